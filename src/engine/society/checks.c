#include "engine/society/checks.h"

#include <math.h>

#include "engine/society/history.h"
#include "engine/society/holdings.h"
#include "engine/society/picks.h"
#include "engine/society/regard.h"

/* No deed this mild is against anyone's morals. */
#define MILD 10

double
mw_agent_get_might (const MwAgent *agent)
{
  return fmax (1, agent->social->stats.real[MW_STAT_MEANNESS]);
}

static bool
is_whole (const MwWorld *world, const MwDeed *deed, bool needs_item)
{
  MwAgent *giver = NULL, *receiver = NULL;

  if (mw_library_action (world->library, deed->action) == NULL
      || mw_world_social_agent (world, deed->doer) == NULL
      || mw_world_social_agent (world, deed->target) == NULL)
    return false;
  return !needs_item || !mw_deed_get_hands (world, deed, &giver, &receiver)
         || mw_holding_find (giver, deed->item) != NULL;
}

static bool
is_primed (const MwWorld *world, const MwTry *attempt)
{
  if (!is_whole (world, &attempt->deed, true))
    return false;

  const MwActionRecord *action = mw_library_action (world->library, attempt->deed.action);
  uint32_t n_content = mw_action_count_content (action);

  if (n_content >= 1
      && !is_whole (world, &attempt->a, !mw_action_is_speech (action, MW_SPEECH_STATEMENT)))
    return false;
  if (n_content == 2 && !is_whole (world, &attempt->b, true))
    return false;
  return mw_world_agent (world, attempt->deed.doer)->alive
         && (mw_world_agent (world, attempt->deed.target)->alive
             || action->type == MW_ACTION_MECHANIC);
}

/* −1 if the deed falls short of the doer on this axis, 1 if it goes beyond, else 0. Doing it to
 * someone hostile makes it milder. */
static int
compare_morals (const MwAgent *doer, MwStat axis, double deed, double regard)
{
  double own = doer->social->stats.real[axis];
  double margin = doer->social->mindset->moral_margin;
  double weight = fmax (-100, fmin (100, deed + fabs (deed) * regard / 100));

  if (mw_is_below (weight, fmin (-MILD, own - margin)))
    return -1;
  return mw_is_below (fmax (MILD, own + margin), weight);
}

static MwActionResult
check_morals (const MwWorld *world, const MwAgent *doer, const MwDeed *deed)
{
  const MwActionRecord *action = mw_library_action (world->library, deed->action);
  double regard = mw_attitude (world, doer, mw_world_agent (world, deed->target), doer);
  int wickedness = compare_morals (doer, MW_STAT_WICKEDNESS, action->wickedness, regard);
  int anarchy = compare_morals (doer, MW_STAT_ANARCHY, action->anarchy, regard);

  if (wickedness != 0)
    return wickedness < 0 ? MW_ACTION_TOO_EVIL : MW_ACTION_TOO_GOOD;
  if (anarchy != 0)
    return anarchy < 0 ? MW_ACTION_TOO_CHAOTIC : MW_ACTION_TOO_LAWFUL;
  return MW_ACTION_SUCCESS;
}

static MwActionResult
check_all_morals (const MwWorld *world, const MwAgent *doer, const MwActionRecord *action,
                  const MwTry *attempt)
{
  uint32_t n_content =
    mw_action_is_speech (action, MW_SPEECH_STATEMENT) ? 0 : mw_action_count_content (action);
  MwActionResult result = check_morals (world, doer, &attempt->deed);

  if (result == MW_ACTION_SUCCESS && n_content >= 1)
    result = check_morals (world, doer, &attempt->a);
  if (result == MW_ACTION_SUCCESS && n_content == 2)
    result = check_morals (world, doer, &attempt->b);
  return result;
}

/* The strength that the doer expects to meet: the target's, and that of whoever would take sides.
 */
static double
get_opposition (const MwWorld *world, const MwAgent *doer, const MwAgent *target)
{
  const MwAgentIds *watchers = &doer->social->watchers;
  double strength = mw_impression (world, doer, target, MW_STAT_MEANNESS);

  for (uint32_t i = 0; i < watchers->count && !world->library->project.settings.solo_action; i++) {
    const MwAgent *bystander = mw_world_social_agent (world, watchers->items[i]);

    if (bystander == NULL || bystander == target || !bystander->alive)
      continue;
    strength +=
      mw_impression (world, doer, bystander, MW_STAT_MEANNESS)
      * (mw_attitude (world, doer, bystander, target) - mw_attitude (world, doer, bystander, doer))
      / 200;
  }
  return fmax (0, strength);
}

static MwActionResult
check_nerve (const MwWorld *world, const MwAgent *doer, const MwActionRecord *action,
             const MwAgent *target)
{
  double courage = doer->social->stats.real[MW_STAT_COURAGE];
  double needed = 10.0 * (action->courage - 1);

  if (action->type == MW_ACTION_VITAL) {
    double might = mw_agent_get_might (doer);
    double opposition = get_opposition (world, doer, target);

    if (mw_is_below (might * (1 + courage / 100), opposition))
      return MW_ACTION_BAD_ODDS;
    needed *= opposition / might;
  }
  return mw_is_below (courage, needed) ? MW_ACTION_LOW_COURAGE : MW_ACTION_SUCCESS;
}

static bool
is_too_foreign (const MwAgent *doer, const MwActionRecord *action, const MwAgent *target)
{
  double gap =
    doer->social->stats.real[MW_STAT_FOREIGNNESS] - target->social->stats.real[MW_STAT_FOREIGNNESS];

  return (action->type == MW_ACTION_VERBAL || action->type == MW_ACTION_COMMERCIAL)
         && fabs (gap) > doer->social->mindset->foreign_tolerance;
}

MwActionResult
mw_try_check (const MwWorld *world, const MwTry *attempt, MwRigor rigor)
{
  if (!is_primed (world, attempt))
    return MW_ACTION_NOT_PRIMED;
  if (rigor == MW_RIGOR_NONE)
    return MW_ACTION_SUCCESS;

  const MwActionRecord *action = mw_library_action (world->library, attempt->deed.action);
  const MwAgent *doer = mw_world_agent (world, attempt->deed.doer);
  const MwAgent *target = mw_world_agent (world, attempt->deed.target);
  double attitude = mw_attitude (world, doer, doer, target);

  if (mw_history_holds (doer, mw_entry_failure (attempt)))
    return MW_ACTION_PAST_FAILURE;
  if (doer->social->stats.real[MW_STAT_INTELLIGENCE] < action->min_intelligence)
    return MW_ACTION_LOW_INTELLIGENCE;
  if (is_too_foreign (doer, action, target))
    return MW_ACTION_TOO_FOREIGN;
  if (attitude > action->attitude_to)
    return MW_ACTION_ATTITUDE_TOO_HIGH;
  if (attitude < action->attitude_from)
    return MW_ACTION_ATTITUDE_TOO_LOW;

  MwActionResult morals =
    rigor == MW_RIGOR_FULL ? check_all_morals (world, doer, action, attempt) : MW_ACTION_SUCCESS;

  return morals != MW_ACTION_SUCCESS ? morals : check_nerve (world, doer, action, target);
}
