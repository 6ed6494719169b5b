/* An event as a sentence, for people. */

#include "config.h"

#include "lab/events.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "lab/story.h"

const char *
mw_name_or_someone (const char *name)
{
  return name && *name ? name : _ ("Someone");
}

char *
mw_format_time (double seconds)
{
  gint64 hundredths = llround (seconds * 100);
  return g_strdup_printf ("%" G_GINT64_FORMAT ":%05.2f", hundredths / 6000,
                          (double) (hundredths % 6000) / 100);
}

/* "Investigate (Intruder)", so that one sentence serves with and without a target. */
static char *
dup_aim (const char *name, const char *target)
{
  if (!target)
    return g_strdup (name);
  /* Translators: a task and its target. */
  return g_strdup_printf (_ ("%s (%s)"), name, mw_name_or_someone (target));
}

static char *
describe_task (const MwRunEvent *event, const char *agent)
{
  g_autofree char *task = dup_aim (event->record, event->target);

  if (event->kind == MW_EVENT_TASK_STARTED)
    return g_strdup_printf (_ ("%s starts %s."), agent, task);
  if (event->how == MW_ENDING_FINISHED)
    return g_strdup_printf (_ ("%s finishes %s."), agent, task);
  if (event->how == MW_ENDING_FAILED)
    return g_strdup_printf (_ ("%s fails at %s."), agent, task);
  return g_strdup_printf (_ ("%s breaks off %s."), agent, task);
}

static char *
describe_variable (const MwRunEvent *event, const char *agent)
{
  g_autofree char *value = mw_format_quantity (event->value, 2, event->text);

  if (event->faction || (event->object && *event->object))
    /* Translators: a variable, the object or faction that has it, and a value. */
    return g_strdup_printf (_ ("%s of %s is now %s."), event->record,
                            event->faction ? event->faction : event->object, value);
  if (!event->agent)
    return g_strdup_printf (_ ("%s is now %s."), event->record, value);
  return g_strdup_printf (_ ("%s’s %s is now %s."), agent, event->record, value);
}

static char *
describe_gift (const MwRunEvent *event, const char *agent, const char *target)
{
  if (event->amount == 1)
    return g_strdup_printf (_ ("%s passes from %s to %s."), event->record, agent, target);
  /* Translators: an item, its amount, the giver and the receiver. */
  return g_strdup_printf (_ ("%s × %d passes from %s to %s."), event->record, event->amount, agent,
                          target);
}

static const char *
name_or_something (const char *name)
{
  return name && *name ? name : _ ("Something");
}

static char *
describe_world_rule (const MwRunEvent *event)
{
  const char *thing = name_or_something (event->object);

  if (event->kind == MW_EVENT_FIRE_SPREAD)
    return g_strdup_printf (_ ("Fire spreads from %s to %s."), thing,
                            name_or_something (event->target));
  if (event->kind == MW_EVENT_EFFECT_ADDED)
    return g_strdup_printf (_ ("%s gains the effect %s."), thing, event->record);
  if (event->kind == MW_EVENT_EFFECT_REMOVED)
    return g_strdup_printf (_ ("%s loses the effect %s."), thing, event->record);
  return event->record ? g_strdup_printf (_ ("%s turns into %s."), thing, event->record)
                       : g_strdup_printf (_ ("%s burns away."), thing);
}

char *
mw_run_event_dup_sentence (const MwRunEvent *self)
{
  const char *agent = mw_name_or_someone (self->agent);
  const char *target = mw_name_or_someone (self->target);

  switch (self->kind) {
  case MW_EVENT_TASK_STARTED:
  case MW_EVENT_TASK_ENDED:
    return describe_task (self, agent);
  case MW_EVENT_SEEN:
    return g_strdup_printf (_ ("%s sees %s."), agent, target);
  case MW_EVENT_LOST:
    return g_strdup_printf (_ ("%s loses sight of %s."), agent, target);
  case MW_EVENT_HEARD:
    return g_strdup_printf (_ ("%s hears %s, with weight %.2f."), agent, self->record, self->value);
  case MW_EVENT_SEVERITY_CHANGED:
    return self->text ? g_strdup_printf (_ ("%s’s severity is now %s."), agent, self->text)
                      : g_strdup_printf (_ ("%s no longer senses anything serious."), agent);
  case MW_EVENT_ALERTNESS_CHANGED:
    return self->text ? g_strdup_printf (_ ("%s’s alertness is now %s."), agent, self->text)
                      : g_strdup_printf (_ ("%s is calm again."), agent);
  case MW_EVENT_WAYPOINT_REACHED:
    return g_strdup_printf (_ ("%s reaches waypoint %u of %s."), agent, self->waypoint, self->text);
  case MW_EVENT_SAID:
    return g_strdup_printf (_ ("%s says, “%s”"), agent, self->text);
  case MW_EVENT_VARIABLE_CHANGED:
    return describe_variable (self, agent);
  case MW_EVENT_DIED:
    return g_strdup_printf (_ ("%s dies."), agent);
  case MW_EVENT_STRATEGY_ADOPTED:
  case MW_EVENT_STRATEGY_ENDED:
    return mw_story_dup_strategy (self);
  case MW_EVENT_ACTION:
    return mw_story_dup_action (self);
  case MW_EVENT_ATTITUDE_CHANGED:
    return mw_story_dup_attitude (self);
  case MW_EVENT_ITEM_MOVED:
    return describe_gift (self, agent, target);
  case MW_EVENT_NOUN_CHANGED:
  case MW_EVENT_EFFECT_ADDED:
  case MW_EVENT_EFFECT_REMOVED:
  case MW_EVENT_FIRE_SPREAD:
    return describe_world_rule (self);
  }
  g_return_val_if_reached (NULL);
}
