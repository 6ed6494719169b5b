/* What an agent has been doing over time: one lane of a timeline. */
#pragma once

#include "lab/events.h"

/* A lane is its newest span, from which `previous` leads back to the start. A span lasts until the
 * next one starts. Spans are immutable, so frames and threads share them. */
typedef struct MwSpan MwSpan;
struct MwSpan {
  const MwSpan *previous;
  guint32 step;
  double start;      /* seconds */
  const char *label; /* the task or strategy; NULL while it does nothing */
  guint32 source;    /* that record's row id */
  gboolean is_strategy;
  const MwRunEvent *event; /* in a lane of marks, where a span has no length and no label */
};

/* Copies `span` and its label, and keeps its event and its previous one alive. */
const MwSpan *mw_span_new (const MwSpan *span);
/* Both accept NULL. */
const MwSpan *mw_span_ref (const MwSpan *self);
void mw_span_unref (const MwSpan *self);
