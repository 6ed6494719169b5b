/* One decision of one agent, in words and numbers. */
#pragma once

#include <glib.h>

#include "engine/mindwright.h"

typedef struct MwWhyConsideration {
  const char *title;     /* "Distance to target" */
  const char *unit;      /* a symbol, or "" */
  const char *reading;   /* `raw` for people: "11 m", "Suspicious" */
  const char *fact;      /* both as a clause: "Hunger is 20", "the target is dead" */
  guint32 source;        /* the consideration's row in its task */
  guint32 shared_source; /* the shared consideration that it uses, or 0 */
  guint32 curve_source;  /* the shared curve that it uses, or 0 */
  float raw;             /* may be infinite */
  float x, score;
} MwWhyConsideration;

typedef struct MwWhyCandidate {
  const char *task;    /* the name of the task, or of the strategy */
  guint32 task_source; /* that record's row */
  gboolean is_strategy;
  const char *target; /* NULL for none */
  MwVerdict verdict;
  gboolean has_total; /* not if disabled, cooling down, failing a condition or without a target */
  float total;
  float utility;         /* the product of its compensated scores */
  gboolean chosen;       /* it runs after the decision */
  gboolean won;          /* it came first, though the running task may have been kept */
  const char *reason;    /* translated: "Lost by 0.36", "Cannot run: …". Never empty */
  guint32 reason_source; /* the row that the reason is about: a condition, say, or else the task */
  const char *reason_field; /* the key of the field to change in that row, or NULL */
  const MwWhyConsideration *considerations; /* the enabled ones; none without a target */
  guint n_considerations;
} MwWhyCandidate;

/* Immutable, and safe to share between threads. */
typedef struct MwWhy {
  const char *agent;
  guint32 agent_source;
  double time;          /* of the decision */
  gboolean is_forecast; /* what it would decide now, as it has not decided since the last edit */
  MwDecisionOutcome outcome;
  const char *chosen;               /* the name of what runs after it, or NULL */
  const char *headline;             /* translated: "Why Guard Ada chose Investigate" */
  const MwWhyCandidate *candidates; /* in the brain's order, which settles ties */
  const guint *ranking; /* places in `candidates`: the chosen one, then by falling total */
  guint n_candidates;
} MwWhy;

/* Puts in words a decision that was just traced or previewed in `world`. */
MwWhy *mw_why_new (const MwWorld *world, const MwDecision *decision, gboolean is_forecast);
MwWhy *mw_why_ref (MwWhy *self);
void mw_why_unref (MwWhy *self);

/* The best-ranked candidate of the task with this row id, or NULL. */
const MwWhyCandidate *mw_why_find_task (const MwWhy *self, guint32 task_source);
/* The best-ranked reading of the consideration, shared consideration or shared curve with this row
 * id, or NULL. */
const MwWhyConsideration *mw_why_find_consideration (const MwWhy *self, guint32 source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwWhy, mw_why_unref)
