#include "lab/events.h"

#include "engine/library/library.h"
#include "lab/agents.h"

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
  case MW_EVENT_NOUN_CHANGED:
    return (Record){ MW_RECORD_NOUN, event->noun };
  case MW_EVENT_EFFECT_ADDED:
  case MW_EVENT_EFFECT_REMOVED:
  case MW_EVENT_FIRE_SPREAD:
    return (Record){ MW_RECORD_EFFECT, event->effect };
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

static guint32
get_source (const MwWorld *world, const MwTarget *target)
{
  MwObjectDef def = MW_OBJECT_DEF_INIT;

  if (target->agent.generation != 0)
    return mw_lab_get_agent (world, target->agent).source;
  return mw_object_get (world, target->object, &def) == MW_OK ? def.source : 0;
}

static MwRunDeed
copy_deed (const MwWorld *world, const MwDeed *deed, const char *doer, const char *target)
{
  const MwLibrary *library = mw_world_get_library (world);
  const MwActionRecord *action = mw_library_action (library, deed->action);

  return (MwRunDeed){
    .action = g_strdup (mw_library_get_name (library, MW_RECORD_ACTION, deed->action)),
    .doer = g_strdup (doer),
    .target = g_strdup (target),
    .item = g_strdup (mw_library_get_name (library, MW_RECORD_ITEM, deed->item)),
    .doer_id = deed->doer,
    .target_id = deed->target,
    .outcome = action && action->outcome.set ? (int) action->outcome.value : -1,
  };
}

static MwRunDeed
copy_content (const MwWorld *world, const MwDeed *deed)
{
  return copy_deed (world, deed, mw_lab_get_agent (world, deed->doer).name,
                    mw_lab_get_agent (world, deed->target).name);
}

static void
clear_deed (const MwRunDeed *deed)
{
  g_free ((char *) deed->action);
  g_free ((char *) deed->doer);
  g_free ((char *) deed->target);
  g_free ((char *) deed->item);
}

const MwRunEvent *
mw_run_event_new (const MwWorld *world, const MwEvent *event, const MwRunEvent *previous)
{
  const MwLibrary *library = mw_world_get_library (world);
  Record record = get_record (event);
  const char *name = mw_library_get_name (library, record.type, record.id);
  const MwActionRecord *action = mw_library_action (library, event->action);
  MwDeed deed = { event->action, event->agent, event->target.agent, event->item };

  /* A task, a strategy or an effect that an edit deleted ends under the name that it had. */
  if (!name
      && (event->kind == MW_EVENT_TASK_ENDED || event->kind == MW_EVENT_STRATEGY_ENDED
          || event->kind == MW_EVENT_EFFECT_REMOVED))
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
    .object = g_strdup (event->thing.name),
    .object_id = { event->thing.agent, event->thing.object },
    .object_source = get_source (world, &event->thing),
    .target_source = get_source (world, &event->target),
    .faction = g_strdup (mw_library_get_name (library, MW_RECORD_FACTION, event->faction)),
    .value = event->value,
    .amount = event->amount,
    .waypoint = event->waypoint,
    .level = event->level,
    .how = event->how,
    .result = event->result,
    .deed = copy_deed (world, &deed, event->agent_name, event->target.name),
    .a = copy_content (world, &event->a),
    .b = copy_content (world, &event->b),
    .is_speech = action && action->speech.set,
    .has_line = action && *action->line,
    .is_future = event->is_future,
    .is_invented = event->is_invented,
    .speech = action ? action->speech.value : 0,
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
    g_free ((char *) self->object);
    g_free ((char *) self->faction);
    clear_deed (&self->deed);
    clear_deed (&self->a);
    clear_deed (&self->b);
    g_free ((SharedEvent *) self);
    self = previous;
  }
}

gboolean
mw_run_event_is_story (const MwRunEvent *self)
{
  if (self->kind == MW_EVENT_ATTITUDE_CHANGED)
    return ABS (self->amount) >= MW_NOTABLE_CHANGE;
  return self->kind == MW_EVENT_SAID
         || (self->kind >= MW_EVENT_DIED && self->kind <= MW_EVENT_ITEM_MOVED);
}

gboolean
mw_run_event_involves (const MwRunEvent *self, MwAgentId agent)
{
  const MwAgentId parties[] = { self->agent_id,    self->deed.target_id, self->a.doer_id,
                                self->a.target_id, self->b.target_id,    self->object_id.agent };

  for (gsize i = 0; i < G_N_ELEMENTS (parties); i++)
    if (agent.generation != 0 && mw_agent_ids_equal (parties[i], agent))
      return TRUE;
  return FALSE;
}
