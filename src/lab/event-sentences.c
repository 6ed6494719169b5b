/* An event as a sentence, for people. */

#include "config.h"

#include "lab/events.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"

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
  /* Translators: a task, strategy or action, and its target. */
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
describe_strategy (const MwRunEvent *event, const char *agent)
{
  g_autofree char *strategy =
    dup_aim (event->record ? event->record : _ ("a promise"), event->target);

  if (event->kind == MW_EVENT_STRATEGY_ADOPTED)
    return g_strdup_printf (_ ("%s sets out on %s."), agent, strategy);
  if (event->how == MW_ENDING_FINISHED)
    return g_strdup_printf (_ ("%s has carried out %s."), agent, strategy);
  if (event->how == MW_ENDING_FAILED)
    return g_strdup_printf (_ ("%s fails at %s."), agent, strategy);
  if (event->how == MW_ENDING_IRRELEVANT)
    return g_strdup_printf (_ ("%s drops %s, which no longer matters."), agent, strategy);
  return g_strdup_printf (_ ("%s drops %s for something more important."), agent, strategy);
}

static const char *
get_obstacle (MwActionResult result)
{
  static const char *const obstacles[] = {
    [MW_ACTION_NOT_PRIMED] = N_ ("someone or something that it needs is missing"),
    [MW_ACTION_PAST_FAILURE] = N_ ("it has failed before"),
    [MW_ACTION_LOW_INTELLIGENCE] = N_ ("it takes more intelligence"),
    [MW_ACTION_TOO_FOREIGN] = N_ ("the target is too foreign"),
    [MW_ACTION_ATTITUDE_TOO_HIGH] = N_ ("the target is liked too much"),
    [MW_ACTION_ATTITUDE_TOO_LOW] = N_ ("the target is disliked too much"),
    [MW_ACTION_TOO_EVIL] = N_ ("it is too evil"),
    [MW_ACTION_TOO_GOOD] = N_ ("it is too good"),
    [MW_ACTION_TOO_CHAOTIC] = N_ ("it is too chaotic"),
    [MW_ACTION_TOO_LAWFUL] = N_ ("it is too lawful"),
    [MW_ACTION_BAD_ODDS] = N_ ("the odds are bad"),
    [MW_ACTION_LOW_COURAGE] = N_ ("it takes more courage"),
  };
  return _ (obstacles[result]);
}

static char *
describe_action (const MwRunEvent *event, const char *agent)
{
  g_autofree char *action = dup_aim (event->record, event->target);

  if (event->result == MW_ACTION_SUCCESS)
    return g_strdup_printf (_ ("%s tries %s and succeeds."), agent, action);
  if (event->result == MW_ACTION_FAILURE)
    return g_strdup_printf (_ ("%s tries %s and fails."), agent, action);
  /* Translators: an agent, an action, and a reason such as "the odds are bad". */
  return g_strdup_printf (_ ("%s does not try %s: %s."), agent, action,
                          get_obstacle (event->result));
}

static char *
describe_variable (const MwRunEvent *event, const char *agent)
{
  g_autofree char *value = mw_format_quantity (event->value, 2, event->text);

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
    return describe_strategy (self, agent);
  case MW_EVENT_ACTION:
    return describe_action (self, agent);
  case MW_EVENT_ATTITUDE_CHANGED:
    return g_strdup_printf (_ ("%s’s attitude to %s is now %.0f."), agent, target, self->value);
  case MW_EVENT_ITEM_MOVED:
    return describe_gift (self, agent, target);
  }
  g_return_val_if_reached (NULL);
}
