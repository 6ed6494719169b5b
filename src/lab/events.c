#include "lab/events.h"

#include "engine/library/library.h"

typedef struct SharedEvent {
  MwRunEvent event;
  gatomicrefcount references;
} SharedEvent;

typedef struct Record {
  MwRecordType type;
  MwRecordId id;
} Record;

static Record
get_record (const MwEvent *event)
{
  switch (event->kind) {
  case MW_EVENT_TASK_STARTED:
  case MW_EVENT_TASK_ENDED:
    return (Record){ MW_RECORD_TASK, event->task };
  case MW_EVENT_HEARD:
    return (Record){ MW_RECORD_NOISE, event->noise };
  case MW_EVENT_VARIABLE_CHANGED:
    return (Record){ MW_RECORD_VARIABLE, event->variable };
  case MW_EVENT_STRATEGY_ADOPTED:
  case MW_EVENT_STRATEGY_ENDED:
    return (Record){ MW_RECORD_STRATEGY, event->strategy };
  case MW_EVENT_ACTION:
    return (Record){ MW_RECORD_ACTION, event->action };
  case MW_EVENT_ITEM_MOVED:
    return (Record){ MW_RECORD_ITEM, event->item };
  default:
    return (Record){ 0 };
  }
}

static const char *
get_text (const MwLibrary *library, const MwEvent *event)
{
  if (event->kind != MW_EVENT_VARIABLE_CHANGED)
    return event->text;
  const MwVariableRecord *variable = mw_library_variable (library, event->variable);
  return variable ? variable->unit : NULL;
}

const MwRunEvent *
mw_run_event_new (const MwWorld *world, const MwEvent *event, const MwRunEvent *previous)
{
  const MwLibrary *library = mw_world_get_library (world);
  Record record = get_record (event);
  const char *name = mw_library_get_name (library, record.type, record.id);

  /* A task that an edit deleted ends under the name that it had. */
  if (!name && event->kind == MW_EVENT_TASK_ENDED)
    name = event->text;

  SharedEvent *self = g_new (SharedEvent, 1);
  g_atomic_ref_count_init (&self->references);
  self->event = (MwRunEvent){
    .previous = mw_run_event_ref (previous),
    .number = previous ? previous->number + 1 : 0,
    .kind = event->kind,
    .step = event->step,
    .time = (double) event->step / mw_world_get_tick_rate (world),
    .agent_id = event->agent,
    .agent = g_strdup (event->agent_name),
    .target = g_strdup (event->target.name),
    .record = g_strdup (name),
    .record_source = mw_library_get_source (library, record.type, record.id),
    .text = g_strdup (get_text (library, event)),
    .value = event->value,
    .amount = event->amount,
    .waypoint = event->waypoint,
    .how = event->how,
    .result = event->result,
  };
  return &self->event;
}

const MwRunEvent *
mw_run_event_ref (const MwRunEvent *self)
{
  if (self)
    g_atomic_ref_count_inc (&((SharedEvent *) self)->references);
  return self;
}

/* A loop, since a run can have more events than the stack is deep. */
void
mw_run_event_unref (const MwRunEvent *self)
{
  while (self && g_atomic_ref_count_dec (&((SharedEvent *) self)->references)) {
    const MwRunEvent *previous = self->previous;
    g_free ((char *) self->agent);
    g_free ((char *) self->target);
    g_free ((char *) self->record);
    g_free ((char *) self->text);
    g_free ((SharedEvent *) self);
    self = previous;
  }
}
