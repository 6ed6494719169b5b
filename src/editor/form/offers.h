/* The values that a field offers to choose from, so that nobody has to type or remember them. */
#pragma once

#include "document/document.h"

G_BEGIN_DECLS

typedef enum MwOfferKind {
  MW_OFFER_VALUE,
  MW_OFFER_TYPED,  /* `value` is text, to be read as if typed into the cell */
  MW_OFFER_CREATE, /* `value` is the name of a row to add and point at; it may be "" */
} MwOfferKind;

#define MW_TYPE_OFFER (mw_offer_get_type ())
G_DECLARE_FINAL_TYPE (MwOffer, mw_offer, MW, OFFER, GObject)

struct _MwOffer {
  GObject parent_instance;
  MwOfferKind kind;
  MwValue value;
  char *label;
  const char *help;   /* translated; may be NULL */
  gboolean is_chosen; /* the field has this value now */
};

gboolean mw_field_has_offers (const MwRow *row, const MwField *field);
/* What to call the field's empty value: "Any", "None". */
const char *mw_field_get_empty_label (const MwField *field);

/* The MwOffers that match what was `typed`, the best first, then those that make use of it. */
GPtrArray *mw_field_list_offers (MwDocument *document, const MwRow *row, const MwField *field,
                                 const char *typed);

/* The value to set, which may take an edit to make. Clear `out_value` afterward. */
gboolean mw_offer_accept (MwOffer *self, MwDocument *document, const MwRow *row,
                          const MwField *field, MwValue *out_value, GError **error);

G_END_DECLS
