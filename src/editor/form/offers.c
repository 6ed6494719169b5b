#include "config.h"

#include "editor/form/offers.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/input-traits.h"
#include "document/references.h"
#include "document/starter.h"
#include "document/wording.h"
#include "editor/form/matching.h"

static const struct {
  const char *label;
  const char *color;
} palette[] = {
  { N_ ("Blue"), "#62a0ea" },   { N_ ("Green"), "#57c98a" }, { N_ ("Yellow"), "#f5c211" },
  { N_ ("Orange"), "#ff8a3d" }, { N_ ("Red"), "#ed5b5b" },   { N_ ("Purple"), "#b784e0" },
  { N_ ("Brown"), "#b5835a" },  { N_ ("Gray"), "#9a9996" },
};

G_DEFINE_FINAL_TYPE (MwOffer, mw_offer, G_TYPE_OBJECT)

static void
mw_offer_finalize (GObject *object)
{
  MwOffer *self = MW_OFFER (object);

  mw_value_clear (&self->value);
  g_free (self->label);
  G_OBJECT_CLASS (mw_offer_parent_class)->finalize (object);
}

static void
mw_offer_class_init (MwOfferClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_offer_finalize;
}

static void
mw_offer_init (MwOffer *self)
{
}

static gboolean
takes_severities (const MwRow *row, const MwField *field)
{
  if (field->type != MW_FIELD_LEVEL)
    return FALSE;
  if (!mw_row_type_find_field (field->owner, "input"))
    return TRUE;

  return mw_input_get_traits (mw_row_get_choice (row, "input"))->is_severity;
}

static gboolean
is_folder (const MwField *field)
{
  return g_str_equal (field->key, "folder");
}

/* The scenes' list in which a text is looked up as a scene runs, or NULL. */
static const char *
get_scene_list (const MwField *field)
{
  return g_str_equal (field->key, "zone")    ? "zones"
         : g_str_equal (field->key, "board") ? "boards"
                                             : NULL;
}

gboolean
mw_field_has_offers (const MwRow *row, const MwField *field)
{
  return field->type == MW_FIELD_CHOICE || field->type == MW_FIELD_COLOR || mw_field_refers (field)
         || field->suggestions || is_folder (field) || get_scene_list (field)
         || takes_severities (row, field);
}

const char *
mw_field_get_empty_label (const MwField *field)
{
  return field->empty ? _ (field->empty) : _ ("None");
}

typedef struct Listing {
  GPtrArray *offers;
  GHashTable *texts; /* those already offered */
  GStrv words;
  char *typed; /* stripped */
  char *folded;
  MwValue chosen;
  gboolean has_exact; /* an offer is called just what was typed */
} Listing;

static MwOffer *
offer_new (MwOfferKind kind, MwValue value, const char *label)
{
  MwOffer *offer = g_object_new (MW_TYPE_OFFER, NULL);

  offer->kind = kind;
  offer->value = mw_value_copy (value);
  offer->label = g_strdup (label);
  return offer;
}

static void
offer_value (Listing *listing, MwValue value, const char *label, const char *help)
{
  if (!mw_search_words_match (listing->words, label))
    return;

  MwOffer *offer = offer_new (MW_OFFER_VALUE, value, label);
  g_autofree char *folded = g_utf8_casefold (label, -1);
  gboolean is_exact = g_str_equal (folded, listing->folded);

  offer->help = help;
  offer->is_chosen = mw_value_equal (value, listing->chosen)
                     || (value.kind == MW_VALUE_EMPTY && listing->chosen.kind == MW_VALUE_TEXT
                         && !*listing->chosen.text);
  g_ptr_array_insert (listing->offers, is_exact ? 0 : -1, offer);
  listing->has_exact |= is_exact;
}

static void
offer_text (Listing *listing, const char *text)
{
  if (*text && g_hash_table_add (listing->texts, g_utf8_casefold (text, -1)))
    offer_value (listing, mw_value_text (text), text, NULL);
}

static char *
dup_target_label (const MwRow *target)
{
  if (mw_row_get_kind (target) != MW_ROW_STEP)
    return g_strdup (mw_row_get_name (target));

  g_autofree char *title = mw_row_dup_title (target);
  return g_strdup_printf (_ ("Step %u: %s"), mw_row_get_position (target) + 1, title);
}

static void
offer_targets (Listing *listing, const MwRow *row, const MwField *field)
{
  g_autoptr (GPtrArray) targets = mw_row_list_targets (row, field);

  for (guint i = 0; i < targets->len; i++) {
    const MwRow *target = targets->pdata[i];
    g_autofree char *title = dup_target_label (target);

    offer_value (listing, mw_value_row (mw_row_get_id (target)), title,
                 mw_row_is_enabled (target) ? NULL : _ ("Disabled"));
  }
}

static void
offer_severities (Listing *listing, MwDocument *document)
{
  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_BRAIN); i++) {
    const MwRow *brain = mw_document_get_record (document, MW_ROW_BRAIN, i);

    for (guint level = 0; level < mw_row_get_n_children (brain, "severities"); level++)
      offer_text (listing, mw_row_get_name (mw_row_get_child (brain, "severities", level)));
  }
}

/* A noise that nobody made is a target too. */
static void
offer_noises (Listing *listing, MwDocument *document)
{
  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_NOISE); i++)
    offer_text (listing, mw_row_get_name (mw_document_get_record (document, MW_ROW_NOISE, i)));
}

static void
offer_known_values (Listing *listing, MwDocument *document, const MwRow *row, const MwField *field)
{
  if (field->type == MW_FIELD_CHOICE) {
    for (const MwOption *option = field->options; option->key; option++)
      offer_value (listing, mw_value_text (option->key), _ (option->label),
                   option->help ? _ (option->help) : NULL);
  } else if (field->type == MW_FIELD_COLOR) {
    for (guint i = 0; i < G_N_ELEMENTS (palette); i++)
      offer_value (listing, mw_value_text (palette[i].color), _ (palette[i].label), NULL);
  } else if (mw_field_refers (field)) {
    offer_targets (listing, row, field);
    if (field == mw_schema_get_field (MW_ROW_EXPECTATION, "target"))
      offer_noises (listing, document);
  } else if (field->type == MW_FIELD_LEVEL) {
    offer_severities (listing, document);
  } else if (field->suggestions) {
    g_auto (GStrv) texts = g_strsplit (field->suggestions, " ", -1);

    for (guint i = 0; texts[i]; i++)
      offer_text (listing, texts[i]);
  } else if (get_scene_list (field)) {
    for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_SCENE); i++) {
      const MwRow *scene = mw_document_get_record (document, MW_ROW_SCENE, i);

      for (guint j = 0; j < mw_row_get_n_children (scene, get_scene_list (field)); j++)
        offer_text (listing, mw_row_get_name (mw_row_get_child (scene, get_scene_list (field), j)));
    }
  } else if (is_folder (field)) {
    for (guint i = 0; i < mw_document_get_n_records (document, field->owner->kind); i++)
      offer_text (listing, mw_row_get_text (
                             mw_document_get_record (document, field->owner->kind, i), "folder"));
  }
}

/* The list in which a new target of `field` would go, or NULL. */
static const MwField *
get_list_of_targets (const MwField *field)
{
  if (field->type == MW_FIELD_REFERENCE)
    return mw_schema_get_table (field->kind);
  if (field->type != MW_FIELD_SCENE_NAME || field->owner->kind == MW_ROW_EXPECTATION)
    return NULL;

  g_autofree char *first = g_strndup (field->among, strcspn (field->among, " "));
  return mw_schema_get_field (MW_ROW_SCENE, first);
}

static void
offer_typed_text (Listing *listing, const MwField *field)
{
  const MwField *list = get_list_of_targets (field);
  const char *typed = listing->typed;
  g_autofree char *label = NULL;

  if (list) {
    const char *kind = _ (mw_schema_get_type (list->kind)->label);

    /* Translators: a kind of row, such as Task, and the name to give it. */
    label = *typed ? g_strdup_printf (_ ("New %s “%s”"), kind, typed)
                   : g_strdup_printf (_ ("New %s"), kind);
    g_ptr_array_add (listing->offers, offer_new (MW_OFFER_CREATE, mw_value_text (typed), label));
  } else if (*typed && field->type != MW_FIELD_CHOICE && field->type != MW_FIELD_STEP) {
    label = g_strdup_printf (_ ("Use “%s”"), typed);
    g_ptr_array_add (listing->offers, offer_new (MW_OFFER_TYPED, mw_value_text (typed), label));
  }
}

static gboolean
may_be_empty (const MwRow *row, const MwField *field)
{
  if (mw_row_requires (row, field))
    return FALSE;
  if (field->type == MW_FIELD_CHOICE)
    return field->optional;
  return !field->fallback_text || !*field->fallback_text;
}

GPtrArray *
mw_field_list_offers (MwDocument *document, const MwRow *row, const MwField *field,
                      const char *typed)
{
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) words = mw_search_words_new (typed);
  g_autofree char *stripped = g_strstrip (g_strdup (typed));
  g_autofree char *folded = g_utf8_casefold (stripped, -1);
  Listing listing = { .offers = g_ptr_array_new_with_free_func (g_object_unref),
                      .texts = texts,
                      .words = words,
                      .typed = stripped,
                      .folded = folded,
                      .chosen = mw_row_get (row, field) };

  /* While searching, the empty value must not stand before what is looked for. */
  if (may_be_empty (row, field) && !*stripped)
    offer_value (&listing, mw_value_empty (), mw_field_get_empty_label (field), NULL);
  offer_known_values (&listing, document, row, field);
  if (may_be_empty (row, field) && *stripped)
    offer_value (&listing, mw_value_empty (), mw_field_get_empty_label (field), NULL);
  if (!listing.has_exact)
    offer_typed_text (&listing, field);
  return listing.offers;
}

static MwRowId
create_target (MwDocument *document, const MwRow *row, const MwField *field, const char *name,
               GError **error)
{
  const MwField *list = get_list_of_targets (field);
  const MwRow *owner = mw_row_get_ancestor (row, list->owner->kind);
  MwRow *draft = mw_starter_new_row (owner, list);

  if (*name)
    mw_row_set_text (draft, "name", name);
  return mw_document_insert (document, mw_row_get_id (owner), list, MW_AT_END, draft, error);
}

gboolean
mw_offer_accept (MwOffer *self, MwDocument *document, const MwRow *row, const MwField *field,
                 MwValue *out_value, GError **error)
{
  switch (self->kind) {
  case MW_OFFER_TYPED:
    return mw_cell_parse (row, field, self->value.text, out_value, error);
  case MW_OFFER_CREATE:
    *out_value = mw_value_row (create_target (document, row, field, self->value.text, error));
    return out_value->kind == MW_VALUE_ROW;
  default:
    *out_value = mw_value_copy (self->value);
    return TRUE;
  }
}
