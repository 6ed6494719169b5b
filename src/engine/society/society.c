/* Society's part of a step, in turns and in space, and its inputs. */
#include "engine/society/society.h"

#include "engine/society/deeds.h"
#include "engine/society/pursuit.h"
#include "engine/society/regard.h"
#include "engine/society/scan.h"
#include "engine/world/fetching.h"

void
mw_society_reconsider (MwWorld *world)
{
  MwAgent *agent;

  for (uint32_t i = 0; (agent = mw_world_next_living (world, &i));) {
    if (agent->social == NULL)
      continue;
    agent->social->wants_scan = true;
    mw_pursuit_follow_goal (world, agent);
  }
}

static void
take_turn (MwWorld *world, MwAgent *agent)
{
  MwPursuit *pursuit = &agent->social->pursuit;

  mw_pursuit_end_if_irrelevant (world, agent);
  mw_agent_scan (world, agent);
  if (!mw_pursuit_exists (pursuit))
    return;

  mw_pursuit_prepare (world, agent);
  if (!mw_try_waits_for_game (world, agent, &pursuit->attempt,
                              mw_pursuit_get_rigor (world, pursuit), &pursuit->doing))
    mw_pursuit_try (world, agent);
}

void
mw_society_take_turns (MwWorld *world)
{
  MwAgent *agent;

  mw_society_notice (world);
  for (uint32_t i = 0; (agent = mw_world_next_living (world, &i));) {
    if (agent->social != NULL)
      take_turn (world, agent);
  }
}

void
mw_society_scan (MwWorld *world)
{
  mw_society_notice (world);
  for (uint32_t i = 0; i < world->scratch.roster.social.count; i++) {
    MwAgent *agent = mw_pool_slot (&world->agents, world->scratch.roster.social.items[i]);

    mw_fetch_for_scanning (world, &world->scratch.roster.social, i);
    if (agent->alive)
      mw_agent_scan (world, agent);
  }
}

float
mw_society_read_input (const MwViewpoint *view, const MwInputRecord *input)
{
  const MwAgent *self = view->agent;
  const MwAgent *target = mw_world_social_agent (view->world, view->target->agent);
  bool is_own = input->of == MW_OF_SELF;

  if (input->input == MW_INPUT_STAT && is_own)
    return self->social != NULL ? (float) self->social->stats.real[input->stat] : 0;
  if (target == NULL)
    return 0;
  if (input->input == MW_INPUT_STAT)
    return (float) mw_impression (view->world, self, target, input->stat);
  if (self->social == NULL)
    return 0;
  return (float) mw_attitude (view->world, self, is_own ? self : target, is_own ? target : self);
}
