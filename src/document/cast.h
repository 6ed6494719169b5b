/* Agents and items whose numbers are still being worked out, from limits and from wishes. */
#pragma once

#include "document/row.h"

/* One number. It ends up as near to `wish` as its limits allow. */
typedef struct MwLeeway {
  double low, high, wish;
} MwLeeway;

/* A limit that contradicts the earlier ones is ignored. */
void mw_leeway_narrow (MwLeeway *self, double low, double high);
/* Keeps a little away from the limits, so that a small change does not cross them. */
double mw_leeway_settle (const MwLeeway *self);

typedef struct MwRole MwRole;
struct MwRole {
  const char *name;       /* borrowed */
  MwRowKind kind;         /* a character or an item */
  const MwRow *character; /* one of the project's own that must play it, or NULL */
  MwRole *holder;         /* of an item */
  gboolean is_money;      /* an item to pay a price with */
  GHashTable *stats;      /* MwLeeway by MwField */
  GHashTable *attitudes;  /* MwLeeway by MwRole */
  GPtrArray *grudges;     /* the MwRoles that a statement will have turned it against */
};

MwRole *mw_role_new (const char *name, MwRowKind kind);
void mw_role_free (MwRole *self);

/* NULL if its kind has no such stat. */
MwLeeway *mw_role_get_stat (MwRole *self, const char *key);
MwLeeway *mw_role_get_attitude (MwRole *self, MwRole *to);
/* A character or an item with its settled stats, and no name. */
MwRow *mw_role_new_draft (const MwRole *self);

typedef struct MwCast {
  GPtrArray *roles;    /* MwRole; the first is the doer and the second the objective */
  gboolean needs_past; /* a limit asks for an earlier deed, which no strategy brings about */
} MwCast;

/* Those that a strategy with a goal needs in order to be adopted and to work. */
MwCast *mw_cast_new_for_strategy (const MwRow *strategy);
void mw_cast_free (MwCast *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCast, mw_cast_free)
