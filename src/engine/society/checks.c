#include "engine/society/checks.h"

#include "engine/society/history.h"
#include "engine/society/holdings.h"
#include "engine/society/regard.h"
#include "engine/society/speech.h"

/* No deed this mild is against anyone's morals. */
#define MILD 10

double
mw_agent_get_might (const MwAgent *agent)
{
  return mw_greater (1, agent->social->stats.real[MW_STAT_MEANNESS]);
}

static const MwCheck passed = { .result = MW_ACTION_SUCCESS };

static bool
has_passed (MwCheck check)
{
  return check.result == MW_ACTION_SUCCESS;
}

static MwCheck
lacking (MwLack lack, MwAgentId subject)
{
  return (MwCheck){ .result = MW_ACTION_NOT_PRIMED, .lack = lack, .subject = subject };
}

static MwCheck
stopped (MwActionResult result, double value, double bound)
{
  return (MwCheck){ .result = result, .value = (float) value, .bound = (float) bound };
}

static MwCheck
check_whole (const MwWorld *world, const MwDeed *deed, bool needs_item)
{
  MwAgent *giver = NULL, *receiver = NULL;

  if (mw_library_action (world->library, deed->action) == NULL)
    return lacking (MW_LACK_ACTION, (MwAgentId){ 0 });
  if (mw_world_social_agent (world, deed->doer) == NULL
      || mw_world_social_agent (world, deed->target) == NULL)
    return lacking (MW_LACK_SOMEONE, (MwAgentId){ 0 });
  if (needs_item && mw_deed_get_hands (world, deed, &giver, &receiver)
      && mw_holding_find (giver, deed->item) == NULL)
    return lacking (MW_LACK_ITEM, giver->id);
  return passed;
}

static MwCheck
check_primed (const MwWorld *world, const MwTry *attempt, bool in_principle)
{
  const MwDeed *deed = &attempt->deed;
  MwCheck check = check_whole (world, deed, !in_principle);

  if (!has_passed (check))
    return check;

  const MwActionRecord *action = mw_library_action (world->library, deed->action);
  uint32_t n_content =
    in_principle ? 0 : mw_action_count_content (action, attempt->a.action, attempt->b.action);

  if (n_content >= 1)
    check = check_whole (world, &attempt->a, !mw_action_is_speech (action, MW_SPEECH_STATEMENT));
  if (n_content == 2 && has_passed (check))
    check = check_whole (world, &attempt->b, true);
  if (!mw_world_known_agent (world, deed->doer)->alive)
    return lacking (MW_LACK_LIFE, deed->doer);
  if (!mw_world_known_agent (world, deed->target)->alive && action->type != MW_ACTION_MECHANIC)
    return lacking (MW_LACK_LIFE, deed->target);
  return check;
}

/* Doing it to someone hostile makes a deed milder. */
static MwCheck
check_axis (const MwAgent *doer, MwStat axis, double deed, double regard)
{
  bool is_wickedness = axis == MW_STAT_WICKEDNESS;
  double own = doer->social->stats.real[axis];
  double least = mw_lesser (-MILD, own - doer->social->mindset->moral_margin);
  double most = mw_greater (MILD, own + doer->social->mindset->moral_margin);
  double weight = mw_greater (-100, mw_lesser (100, deed + fabs (deed) * regard / 100));

  if (mw_is_below (weight, least))
    return stopped (is_wickedness ? MW_ACTION_TOO_EVIL : MW_ACTION_TOO_CHAOTIC, weight, least);
  if (mw_is_below (most, weight))
    return stopped (is_wickedness ? MW_ACTION_TOO_GOOD : MW_ACTION_TOO_LAWFUL, weight, most);
  return passed;
}

/* Content that is left out, as it may be in principle, passes. */
static MwCheck
check_morals (const MwWorld *world, const MwAgent *doer, const MwDeed *deed)
{
  const MwActionRecord *action = mw_library_action (world->library, deed->action);
  const MwAgent *target = mw_world_social_agent (world, deed->target);

  if (action == NULL || target == NULL)
    return passed;

  double regard = mw_attitude (world, doer, target, doer);
  MwCheck check = check_axis (doer, MW_STAT_WICKEDNESS, action->wickedness, regard);

  if (has_passed (check))
    check = check_axis (doer, MW_STAT_ANARCHY, action->anarchy, regard);
  if (!has_passed (check))
    check.action = deed->action;
  return check;
}

static MwCheck
check_all_morals (const MwWorld *world, const MwAgent *doer, const MwActionRecord *action,
                  const MwTry *attempt)
{
  uint32_t n_content = mw_action_is_speech (action, MW_SPEECH_STATEMENT)
                         ? 0
                         : mw_action_count_content (action, attempt->a.action, attempt->b.action);
  MwCheck check = check_morals (world, doer, &attempt->deed);

  if (has_passed (check) && n_content >= 1)
    check = check_morals (world, doer, &attempt->a);
  if (has_passed (check) && n_content == 2)
    check = check_morals (world, doer, &attempt->b);
  return check;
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
  return mw_greater (0, strength);
}

static MwCheck
check_nerve (const MwWorld *world, const MwAgent *doer, const MwActionRecord *action,
             const MwAgent *target)
{
  double courage = doer->social->stats.real[MW_STAT_COURAGE];
  double needed = 10.0 * (action->courage - 1);

  if (action->type == MW_ACTION_VITAL) {
    double might = mw_agent_get_might (doer);
    double opposition = get_opposition (world, doer, target);
    double dared = might * (1 + courage / 100);

    if (mw_is_below (dared, opposition)) {
      MwCheck check = stopped (MW_ACTION_BAD_ODDS, opposition, dared);

      check.backing = (float) (opposition - mw_impression (world, doer, target, MW_STAT_MEANNESS));
      return check;
    }
    needed *= opposition / might;
  }
  return mw_is_below (courage, needed) ? stopped (MW_ACTION_LOW_COURAGE, courage, needed) : passed;
}

/* Whether the doer has the wits for it, and is on such terms with the target. */
static MwCheck
check_standing (const MwWorld *world, const MwAgent *doer, const MwActionRecord *action,
                const MwAgent *target)
{
  const int32_t *own = doer->social->stats.real;
  double gap =
    fabs ((double) own[MW_STAT_FOREIGNNESS] - target->social->stats.real[MW_STAT_FOREIGNNESS]);
  double tolerance = doer->social->mindset->foreign_tolerance;
  double attitude = mw_attitude (world, doer, doer, target);

  if (own[MW_STAT_INTELLIGENCE] < action->min_intelligence)
    return stopped (MW_ACTION_LOW_INTELLIGENCE, own[MW_STAT_INTELLIGENCE],
                    action->min_intelligence);
  if ((action->type == MW_ACTION_VERBAL || action->type == MW_ACTION_COMMERCIAL) && gap > tolerance)
    return stopped (MW_ACTION_TOO_FOREIGN, gap, tolerance);
  if (attitude > action->attitude_to)
    return stopped (MW_ACTION_ATTITUDE_TOO_HIGH, attitude, action->attitude_to);
  if (attitude < action->attitude_from)
    return stopped (MW_ACTION_ATTITUDE_TOO_LOW, attitude, action->attitude_from);
  return passed;
}

MwCheck
mw_try_check (const MwWorld *world, const MwTry *attempt, MwRigor rigor)
{
  MwCheck check = check_primed (world, attempt, rigor == MW_RIGOR_IN_PRINCIPLE);

  if (!has_passed (check) || rigor == MW_RIGOR_NONE)
    return check;

  const MwActionRecord *action = mw_library_action (world->library, attempt->deed.action);
  const MwAgent *doer = mw_world_known_agent (world, attempt->deed.doer);
  const MwAgent *target = mw_world_known_agent (world, attempt->deed.target);

  if (mw_history_holds (doer, mw_entry_failure (attempt)))
    return stopped (MW_ACTION_PAST_FAILURE, 0, 0);

  check = check_standing (world, doer, action, target);
  if (has_passed (check) && rigor != MW_RIGOR_NO_MORALS)
    check = check_all_morals (world, doer, action, attempt);
  return has_passed (check) ? check_nerve (world, doer, action, target) : check;
}
