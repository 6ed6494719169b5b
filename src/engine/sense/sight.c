/* Who sees whom. The search goes outward from whichever are fewer: the watchers, or those that any
 * watcher has an interest in. */
#include "engine/sense/senses.h"
#include "engine/world/game-sight.h"

/* In a cosine and in meters: a target exactly on a cone's edge is inside it. */
#define EDGE 1e-6f
#define RIM 1e-4f

/* What is known of a character on this step. */
enum {
  WATCHES = 1 << 0,
  IS_JUDGED = 1 << 1,
  IS_OF_INTEREST = 1 << 2,
};

bool
mw_agent_sees (const MwAgent *agent, MwAgentId other)
{
  for (uint32_t i = 0; i < agent->memory.in_sight.count; i++)
    if (mw_agent_id_equal (agent->memory.in_sight.items[i].agent, other))
      return true;
  return false;
}

float
mw_sight_interest (const MwWorld *world, const MwAgent *watcher, const MwAgent *target)
{
  MwFactionId faction = target->faction;

  if (faction == 0)
    return 1;
  for (uint32_t i = 0; i < watcher->brain->interests.count; i++)
    if (watcher->brain->interests.items[i].faction == faction)
      return watcher->brain->interests.items[i].factor;
  return faction == watcher->faction ? 0 : 1;
}

float
mw_sight_visibility (const MwWorld *world, const MwAgent *target)
{
  return target->traits->visibility;
}

MwSightVerdict
mw_cone_judge (const MwConePlan *cone, MwVec2 facing, MwVec2 offset, float distance, bool was_seen)
{
  if (distance - cone->row->range - RIM > (was_seen ? cone->row->lose_margin : 0))
    return MW_SIGHT_OUT_OF_RANGE;
  if (mw_vec2_dot (mw_cone_get_axis (cone, facing), offset) < (cone->cosine - EDGE) * distance)
    return MW_SIGHT_OUTSIDE_CONE;
  return MW_SIGHT_SEEN;
}

/* The strength of the strongest cone that covers the target, walls aside. */
static float
strongest_cone (const MwBrainPlan *plan, const MwAgent *watcher, const MwAgent *target,
                bool was_seen)
{
  MwVec2 offset = mw_vec2_subtract (mw_ground (target->position), mw_ground (watcher->position));
  float distance = mw_vec2_length (offset), strongest = 0;

  for (const MwConePlan *cone = plan->cones; cone < plan->cones + plan->cone_count; cone++)
    if (mw_cone_judge (cone, watcher->facing, offset, distance, was_seen) == MW_SIGHT_SEEN)
      strongest = mw_max (strongest, mw_fall_off (cone->row->rate, distance, cone->row->falloff));
  return strongest;
}

float
mw_sight_measure (MwWorld *world, const MwAgent *watcher, const MwAgent *target, bool was_seen)
{
  const MwBrainPlan *plan = &world->library->brain_plans[watcher->brain_id];
  float strength = mw_sight_interest (world, watcher, target) * mw_sight_visibility (world, target);

  if (watcher == target || strength == 0)
    return 0;
  if (mw_game_has_sight (world))
    return strength * mw_game_sight_measure (plan, watcher, target, was_seen);
  strength *= strongest_cone (plan, watcher, target, was_seen);
  return strength > 0
             && mw_space_sees (world->space, mw_ground (watcher->position),
                               mw_ground (target->position), watcher->obstacle, target->obstacle)
           ? strength
           : 0;
}

static void
look (MwWorld *world, const MwAgent *watcher, const MwAgent *target)
{
  float strength = mw_sight_measure (world, watcher, target, mw_agent_sees (watcher, target->id));

  if (strength > 0)
    mw_world_push (
      world, &world->scratch.sights,
      (MwRanked){ watcher->id.generation, target->id.generation, target->id.index, strength });
}

/* Lists the watchers, and one of each character among them. Returns the farthest any can see. */
static float
list_watchers (MwWorld *world)
{
  MwScratch *scratch = &world->scratch;
  const MwAgent *agent;
  float reach = 0;

  for (uint32_t i = 0; (agent = mw_world_next_living (world, &i));) {
    const MwBrainPlan *plan = &world->library->brain_plans[agent->brain_id];
    uint8_t *marks = &scratch->character_marks.items[agent->character];

    if (plan->cone_count == 0)
      continue;
    mw_world_push (world, &scratch->watchers, agent->id.index);
    if (!(*marks & WATCHES)) {
      *marks |= WATCHES;
      mw_world_push (world, &scratch->watching_characters, agent->id.index);
      reach = mw_max (reach, plan->reach);
    }
  }
  return reach;
}

static bool
interests_anyone (const MwWorld *world, const MwAgent *target)
{
  const MwScratch *scratch = &world->scratch;

  for (uint32_t i = 0; i < scratch->watching_characters.count; i++) {
    const MwAgent *watcher = mw_pool_slot (&world->agents, scratch->watching_characters.items[i]);

    if (mw_sight_interest (world, watcher, target) > 0)
      return true;
  }
  return false;
}

static void
list_visible (MwWorld *world)
{
  const MwAgent *agent;

  for (uint32_t i = 0; (agent = mw_world_next_living (world, &i));) {
    uint8_t *marks = &world->scratch.character_marks.items[agent->character];

    if (!(*marks & IS_JUDGED))
      *marks |= IS_JUDGED | (interests_anyone (world, agent) ? IS_OF_INTEREST : 0);
    if ((*marks & IS_OF_INTEREST) && mw_sight_visibility (world, agent) > 0)
      mw_world_push (world, &world->scratch.visible, agent->id.index);
  }
}

static void
match_up (MwWorld *world, float reach)
{
  MwScratch *scratch = &world->scratch;
  bool from_watchers = scratch->watchers.count <= scratch->visible.count;
  const MwSlots *few = from_watchers ? &scratch->watchers : &scratch->visible;
  const MwSlots *many = from_watchers ? &scratch->visible : &scratch->watchers;
  MwPointGrid *grid = &scratch->sight_grid;

  if (few->count == 0
      || !mw_world_got_memory (world, mw_point_grid_clear (grid, world->allocator, many->count)))
    return;
  for (uint32_t i = 0; i < many->count; i++) {
    const MwAgent *agent = mw_pool_slot (&world->agents, many->items[i]);

    mw_point_grid_add (grid, mw_ground (agent->position), agent->id.index);
  }
  mw_point_grid_sort (grid, mw_max (reach, 1));

  for (uint32_t i = 0; i < few->count; i++) {
    const MwAgent *agent = mw_pool_slot (&world->agents, few->items[i]);
    MwPointSearch search =
      mw_point_grid_search (grid, mw_ground (agent->position), reach + 2 * RIM);

    for (const MwGridPoint *point; (point = mw_point_search_next (&search));) {
      const MwAgent *other = mw_pool_slot (&world->agents, point->item);

      look (world, from_watchers ? agent : other, from_watchers ? other : agent);
    }
  }
}

void
mw_sight_gather (MwWorld *world)
{
  MwScratch *scratch = &world->scratch;
  uint32_t characters = world->library->project.characters.count + 1;

  scratch->sights.count = scratch->watchers.count = scratch->visible.count = 0;
  scratch->watching_characters.count = scratch->character_marks.count = 0;
  if (!mw_world_got_memory (
        world, mw_array_resize (world->allocator, &scratch->character_marks, characters)))
    return;

  float reach = list_watchers (world);
  if (scratch->watchers.count == 0)
    return;
  list_visible (world);
  match_up (world, reach);
  mw_ranking_sort (&scratch->sights);
}
