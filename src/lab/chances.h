/* What would have made each loser of a decision win. Every answer was tried on the engine's own
 * scorer, at each round value that it names or takes in. */
#pragma once

#include "lab/moment.h"
#include "lab/progress.h"

/* One thing that would have to be otherwise. */
typedef struct MwChanceTerm {
  MwSupposition supposition; /* with the winning value nearest to the real one; no target's name */
  const char *title;         /* "Distance to target" */
  double low, high;          /* the values that win, both included; infinite where they go on */
  guint32 source;            /* the row that reads it, or else the task */
  const char *field;         /* the key of what to change there */
} MwChanceTerm;

typedef struct MwChance {
  guint candidate;    /* its place in the decision */
  const char *text;   /* translated: "Would win if Distance to target were under 6.2 m" */
  gboolean must_wait; /* it would be pending, as the running task cannot be interrupted yet */
  const MwChanceTerm *terms; /* all of which must hold */
  guint n_terms;
} MwChance;

/* Immutable, and safe to share between threads. */
typedef struct MwChances {
  guint32 agent_source;
  double time; /* of the decision */
  guint n_candidates;
  const MwChance *items; /* of each candidate, those about its own inputs come first */
  guint n_items;
} MwChances;

/* NULL if it is stopped. */
MwChances *mw_chances_new (const MwMoment *moment, MwProgress *progress);
void mw_chances_unref (MwChances *self);

/* Whether they are about the same decision. Either may be NULL. */
gboolean mw_chances_fit (const MwChances *self, const MwWhy *why);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwChances, mw_chances_unref)
