/* Who sees whom. The search goes outward from whichever are fewer: the watchers, or those that any
 * watcher has an interest in. */
#include "engine/runes/things.h"
#include "engine/sense/glances.h"
#include "engine/sense/memory.h"
#include "engine/sense/senses.h"
#include "engine/world/game-sight.h"

/* How many searches ahead their places are fetched. */
#define LEAD 4

/* What is known of a character. */
enum {
  WATCHES = 1 << 0,
  IS_JUDGED = 1 << 1,
  IS_OF_INTEREST = 1 << 2,
};

bool
mw_agent_sees (const MwAgent *agent, MwSensedId other)
{
  for (uint32_t i = 0; i < agent->memory.in_sight.count; i++)
    if (mw_agent_id_equal (agent->memory.in_sight.items[i].agent, other))
      return true;
  return false;
}

/* The strength of the strongest cone that covers the target, walls aside. */
static float
strongest_cone (const MwBrainPlan *plan, const MwAgent *watcher, MwVec3 place, bool was_seen)
{
  MwVec2 offset = mw_vec2_subtract (mw_ground (place), watcher->body->position);
  float distance = mw_vec2_length (offset), strongest = 0;

  for (uint32_t i = 0; i < plan->cone_count; i++) {
    const MwConePlan *cone = &plan->cones[i];

    if (mw_cone_judge (cone, watcher->body->facing, offset, distance, was_seen) == MW_SIGHT_SEEN)
      strongest = mw_max (strongest, mw_fall_off (cone->row->rate, distance, cone->row->falloff));
  }
  return strongest;
}

static bool
has_clear_line (MwWorld *world, const MwAgent *watcher, MwVec3 place, MwObstacleId obstacle)
{
  MwObstacleId blocker = mw_space_find_blocker (world->space, watcher->body->position,
                                                mw_ground (place), watcher->obstacle, obstacle);

  if (blocker != 0 && world->scratch.roster.is_current)
    world->scratch.roster.entries.items[watcher->id.index].last_blocker = blocker;
  return blocker == 0;
}

float
mw_sight_measure (MwWorld *world, const MwAgent *watcher, const MwAgent *target, bool was_seen)
{
  const MwBrainPlan *plan = &world->library->brain_plans[watcher->brain_id];

  if (watcher == target || mw_sight_usual_interest (watcher, target) == 0)
    return 0;
  if (mw_game_has_sight (world))
    return mw_sight_interest (world, watcher, target) * mw_sight_visibility (world, target)
           * mw_game_sight_measure (plan, watcher, target, was_seen);
  float strength = strongest_cone (plan, watcher, mw_agent_position (target), was_seen);
  if (strength > 0)
    strength *= mw_sight_interest (world, watcher, target) * mw_sight_visibility (world, target);
  return strength > 0
             && has_clear_line (world, watcher, mw_agent_position (target), target->obstacle)
           ? strength
           : 0;
}

static void
look (MwWorld *world, const MwAgent *watcher, const MwAgent *target)
{
  float strength = mw_sight_measure (world, watcher, target, mw_agent_sees (watcher, target->id));

  if (strength > 0)
    mw_senses_note (world, &world->scratch.sights, watcher, target->id.generation, target->id.index,
                    strength);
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

    if (mw_sight_usual_interest (watcher, target) > 0)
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
    /* Agents of one character may have come to differ in their nouns. */
    if (((*marks & IS_OF_INTEREST) || world->library->watched_nouns[agent->noun])
        && agent->traits->visibility > 0)
      mw_world_push (world, &world->scratch.visible, agent->id.index);
  }
}

/* The lists last as long as the roster does. */
static void
list_roles (MwWorld *world)
{
  MwScratch *scratch = &world->scratch;
  uint32_t characters = world->library->project.characters.count + 1;

  scratch->watchers.count = scratch->visible.count = 0;
  scratch->watching_characters.count = scratch->character_marks.count = 0;
  if (!mw_world_got_memory (
        world, mw_array_resize (world->allocator, &scratch->character_marks, characters)))
    return;
  scratch->farthest_sight = list_watchers (world);
  if (scratch->watchers.count > 0)
    list_visible (world);
  if (!world->short_of_memory)
    scratch->watchers_edition = scratch->roster.edition;
}

static void
look_through (MwWorld *world, MwGlances *glances)
{
  mw_glances_sift (glances, world);
  for (uint32_t i = 0; i < glances->count; i++)
    look (world, mw_pool_slot (&world->agents, glances->items[i].watcher),
          mw_pool_slot (&world->agents, glances->items[i].target));
  glances->count = 0;
}

static void
match_up (MwWorld *world, float reach)
{
  MwScratch *scratch = &world->scratch;
  bool from_watchers = scratch->watchers.count <= scratch->visible.count;
  const MwSlots *few = from_watchers ? &scratch->watchers : &scratch->visible;
  const MwPointGrid *grid = few->count > 0 ? mw_world_agent_grid (world) : NULL;
  MwSlots *near = &scratch->near;
  MwGlances glances;

  if (grid == NULL
      || !mw_world_got_memory (world,
                               mw_array_reserve (world->allocator, near, grid->sorted.count)))
    return;
  mw_glances_begin (&glances, world);
  for (uint32_t i = 0; i < few->count; i++) {
    uint32_t slot = few->items[i];

    if (i + LEAD < few->count)
      mw_prefetch (&glances.bodies[few->items[i + LEAD]]);
    if (i + LEAD / 2 < few->count)
      mw_point_grid_prefetch (grid, glances.bodies[few->items[i + LEAD / 2]].position, reach);
    near->count = mw_point_grid_list (grid, glances.bodies[slot].position, reach, near->items);
    for (uint32_t j = 0; j < near->count; j++) {
      uint32_t other = near->items[j];

      if (other != slot
          && mw_glances_add (&glances, from_watchers ? slot : other, from_watchers ? other : slot))
        look_through (world, &glances);
    }
  }
  look_through (world, &glances);
}

/* ---- Bodies and objects ---- */

static void
look_at_object (MwWorld *world, const MwAgent *watcher, const MwObject *object, float visibility)
{
  const MwBrainPlan *plan = &world->library->brain_plans[watcher->brain_id];
  const MwInterestRecord *interest = mw_brain_find_interest (watcher->brain, 0, object->noun);
  MwSensedId id = mw_sensed_object (object->id);

  if (interest == NULL || mw_memory_ignores_sight (world, watcher, id))
    return;
  bool was_seen = mw_agent_sees (watcher, id), asks_game = mw_game_has_sight (world);
  float strength = interest->factor * visibility
                   * (asks_game ? mw_game_sight_measure_object (plan, watcher, object, was_seen)
                                : strongest_cone (plan, watcher, object->position, was_seen));
  if (strength > 0
      && (asks_game || has_clear_line (world, watcher, object->position, object->obstacle)))
    mw_senses_note (world, &world->scratch.sights, watcher, id.generation, id.index, strength);
}

static void
match_up_objects (MwWorld *world, MwNounId noun, float reach)
{
  const MwPointGrid *grid = mw_world_agent_grid (world);

  for (MwThing thing = mw_things_of_noun (world, noun, MW_ROLL_NOW);
       grid != NULL && thing.handle != 0; thing = mw_things_next (world, thing, MW_ROLL_NOW)) {
    const MwObject *object = thing.object;
    if (object == NULL)
      continue;

    float visibility = mw_sight_object_visibility (world, object);
    if (visibility == 0)
      continue;
    MwPointSearch search = mw_point_grid_search (grid, mw_ground (object->position), reach);
    for (const MwGridPoint *point; (point = mw_point_search_next (&search));)
      look_at_object (world, mw_pool_slot (&world->agents, point->item), object, visibility);
  }
}

static void
match_up_bodies (MwWorld *world, float reach)
{
  for (uint32_t i = 0; i < world->agents.order.count; i++) {
    const MwAgent *corpse = mw_pool_at (&world->agents, i);
    const MwPointGrid *grid = corpse->alive ? NULL : mw_world_agent_grid (world);

    if (grid == NULL)
      continue;
    MwPointSearch search = mw_point_grid_search (grid, corpse->body->position, reach);
    for (const MwGridPoint *point; (point = mw_point_search_next (&search));)
      look (world, mw_pool_slot (&world->agents, point->item), corpse);
  }
}

void
mw_sight_gather (MwWorld *world)
{
  MwScratch *scratch = &world->scratch;

  scratch->sights.count = 0;
  if (scratch->watchers_edition != mw_world_get_roster (world)->edition)
    list_roles (world);
  if (scratch->watchers.count == 0)
    return;

  float reach = scratch->farthest_sight + 2 * MW_CONE_RIM;
  match_up (world, reach);
  if (world->library->watches_the_dead)
    match_up_bodies (world, reach);
  for (MwNounId id = 1; world->library->watches_nouns && id < world->runes.nouns.count; id++)
    if (world->library->watched_nouns[id])
      match_up_objects (world, id, reach);
  mw_ranking_sort (&scratch->sights);
}
