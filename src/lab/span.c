#include "lab/span.h"

#include <string.h>

typedef struct SharedSpan {
  MwSpan span;
  gatomicrefcount references;
  char label[];
} SharedSpan;

const MwSpan *
mw_span_new (const MwSpan *span)
{
  gsize label_size = span->label ? strlen (span->label) + 1 : 0;
  SharedSpan *self = g_malloc (sizeof *self + label_size);
  g_atomic_ref_count_init (&self->references);
  self->span = *span;
  self->span.previous = mw_span_ref (span->previous);
  mw_run_event_ref (span->event);
  if (span->label)
    self->span.label = memcpy (self->label, span->label, label_size);
  return &self->span;
}

const MwSpan *
mw_span_ref (const MwSpan *self)
{
  if (self)
    g_atomic_ref_count_inc (&((SharedSpan *) self)->references);
  return self;
}

/* A loop, since a lane can be longer than the stack is deep. */
void
mw_span_unref (const MwSpan *self)
{
  while (self && g_atomic_ref_count_dec (&((SharedSpan *) self)->references)) {
    const MwSpan *previous = self->previous;
    mw_run_event_unref (self->event);
    g_free ((SharedSpan *) self);
    self = previous;
  }
}
