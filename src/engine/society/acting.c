/* Actions in space, which take a walk and some time: a strategy's tries, and society's nodes. */
#include "engine/society/deeds.h"
#include "engine/society/holdings.h"
#include "engine/society/pursuit.h"
#include "engine/society/society.h"
#include "engine/world/motion.h"
#include "engine/world/tickets.h"

/* Walks within reach of a deed's target, and stays with it for the action's duration. */
static MwNodeStatus
approach (MwWorld *world, MwAgent *agent, uint32_t walk, const MwDeed *deed, uint32_t *reached_at)
{
  const MwActionRecord *action = mw_library_action (world->library, deed->action);
  const MwAgent *target = mw_world_agent (world, deed->target);

  if (action == NULL || target == NULL)
    return MW_NODE_STATUS_FAILED;

  /* Bodies do not overlap, so touching has to be near enough. */
  float reach = mw_max (action->reach, agent->traits->radius + target->traits->radius + 0.1f);
  MwVec2 there = target->body->position;
  MwNodeStatus status = mw_motion_walk (world, agent, walk, mw_agent_position (target), reach, 1);

  if (status == MW_NODE_STATUS_SUCCEEDED) {
    mw_motion_turn (world, agent, mw_vec2_subtract (there, agent->body->position));
    if (*reached_at == MW_NEVER)
      *reached_at = world->step;
  }
  if (*reached_at == MW_NEVER)
    return status;
  return mw_run_until (world->step - *reached_at
                       >= mw_world_seconds_to_steps (world, action->duration));
}

/* All that comes before a try is made. Once in reach, the game's ticket stands in for the duration.
 */
static MwNodeStatus
lead_up (MwWorld *world, MwAgent *agent, uint32_t walk, const MwTry *attempt, MwRigor rigor,
         MwNodeState *state)
{
  MwNodeStatus status = state->ticket == MW_TICKET_NONE
                          ? approach (world, agent, walk, &attempt->deed, &state->mark)
                          : MW_NODE_STATUS_SUCCEEDED;

  if (state->mark != MW_NEVER && mw_try_waits_for_game (world, agent, attempt, rigor, state))
    return MW_NODE_STATUS_RUNNING;
  return status;
}

void
mw_society_act (MwWorld *world, MwAgent *agent)
{
  if (agent->social == NULL)
    return;

  MwPursuit *pursuit = &agent->social->pursuit;

  if (!pursuit->is_under_way)
    mw_pursuit_end_if_irrelevant (world, agent);
  if (!mw_pursuit_exists (pursuit))
    return;
  mw_pursuit_prepare (world, agent);

  MwNodeStatus status = lead_up (world, agent, MW_STRATEGY_WALK, &pursuit->attempt,
                                 mw_pursuit_get_rigor (world, pursuit), &pursuit->doing);

  if (status == MW_NODE_STATUS_RUNNING)
    return;
  /* A try with no doer is not primed, and still names the target that could not be reached. */
  if (status == MW_NODE_STATUS_FAILED)
    pursuit->attempt.deed.doer = (MwAgentId){ 0 };
  mw_motion_stop (world, agent);
  mw_pursuit_try (world, agent);
}

void
mw_society_pause (MwWorld *world, MwAgent *agent)
{
  if (agent->social != NULL)
    mw_pursuit_drop_try (world, agent);
}

MwNodeState *
mw_society_get_doing (const MwAgent *agent)
{
  return agent->social != NULL ? &agent->social->pursuit.doing : NULL;
}

MwTry
mw_society_get_strategy_try (const MwAgent *agent)
{
  return agent->social->pursuit.attempt;
}

/* ---- Nodes ---- */

MwTry
mw_society_get_node_try (const MwWorld *world, const MwAgent *agent, const MwNodeRecord *row,
                         MwAgentId target)
{
  MwTry attempt = { .deed = { row->action, agent->id, target, 0 } };
  MwAgent *giver = NULL, *receiver = NULL;

  /* With no strategy to name an item, it is whatever the giver has first. */
  if (mw_deed_get_hands (world, &attempt.deed, &giver, &receiver) && giver != NULL
      && giver->social->holdings.count > 0)
    attempt.deed.item = giver->social->holdings.items[0].item;
  return attempt;
}

static MwNodeStatus
perform (const MwLeaf *leaf)
{
  MwWorld *world = leaf->view->world;
  MwAgent *agent = leaf->view->agent;
  MwTry attempt = mw_society_get_node_try (world, agent, leaf->row, leaf->view->target->agent);

  if (agent->social == NULL) {
    mw_ticket_abandon (world, agent, leaf->state);
    return MW_NODE_STATUS_FAILED;
  }
  if (leaf->is_beginning)
    leaf->state->mark = MW_NEVER;

  MwNodeStatus status = lead_up (world, agent, leaf->node, &attempt, MW_RIGOR_FULL, leaf->state);

  if (status != MW_NODE_STATUS_SUCCEEDED)
    return status;
  return mw_succeed_if (mw_try_perform (world, agent, &attempt, MW_RIGOR_FULL,
                                        MW_MIDDLING_IMPORTANCE, leaf->state->ticket)
                        == MW_ACTION_SUCCESS);
}

MwNodeStatus
mw_society_run_leaf (const MwLeaf *leaf)
{
  const MwNodeRecord *row = leaf->row;
  MwWorld *world = leaf->view->world;
  MwAgentId self = leaf->view->agent->id, target = leaf->view->target->agent;
  MwAgentId subject = row->of == MW_OF_SELF ? self : target;

  switch (row->node) {
  case MW_NODE_SET_STAT:
    return mw_succeed_if (mw_agent_set_stat (world, subject, row->stat, row->which, row->value)
                          == MW_OK);
  case MW_NODE_SET_ATTITUDE:
    return mw_succeed_if (mw_agent_set_attitude (world, subject,
                                                 row->of == MW_OF_SELF ? target : self, row->which,
                                                 row->value)
                          == MW_OK);
  case MW_NODE_RESET_STATS:
    return mw_succeed_if (mw_agent_reset_stats (world, self) == MW_OK);
  case MW_NODE_KEEP_STATS:
    return mw_succeed_if (mw_agent_keep_stats (world, self) == MW_OK);
  default:
    return perform (leaf);
  }
}
