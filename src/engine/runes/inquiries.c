/* What a game may ask about things. */
#include "engine/runes/law.h"

MwResult
mw_thing_get_state (const MwWorld *world, MwThingId thing_id, MwThingState *out_state)
{
  if (world == NULL || !mw_is_whole (out_state))
    return MW_ERROR_INVALID_ARGUMENT;
  MwThing thing = mw_world_find_thing (world, thing_id);
  if (thing.handle == 0)
    return MW_ERROR_NOT_FOUND;

  const MwNature *nature = thing.nature;
  MwThingState whole = {
    .noun = *thing.noun,
    .original = nature->original,
    .given = nature->given,
    .burned_by = nature->burned_by,
    .burned_at = nature->burned_at,
    .is_burning = nature->is_burning,
    .is_wet = nature->is_wet,
    .is_floating = nature->is_floating,
    .is_hidden = nature->is_hidden,
  };
  mw_sized_write (out_state, &whole);
  return MW_OK;
}

const MwThingEffect *
mw_thing_get_effect (const MwWorld *world, MwThingId thing_id, uint32_t position)
{
  MwThing thing = mw_world_find_thing (world, thing_id);

  if (thing.handle == 0 || position >= thing.nature->effects.count)
    return NULL;
  return &thing.nature->effects.items[position];
}

/* A question that runs out of memory has a short answer, and is no failure of the next step's. */
static uint32_t
end_inquiry (MwWorld *world, uint32_t count)
{
  world->short_of_memory &= world->is_stepping;
  return count;
}

uint32_t
mw_thing_get_transformations (MwWorld *world, MwThingId thing_id, MwBoardId *boards,
                              uint32_t capacity)
{
  MwThing thing = mw_world_find_thing (world, thing_id);

  if (thing.handle == 0)
    return 0;
  const MwJudgment *judgment = mw_law_judge (world, thing);
  for (uint32_t i = 0; boards != NULL && i < judgment->chain.count && i < capacity; i++)
    boards[i] = judgment->chain.items[i];
  return end_inquiry (world, judgment->chain.count);
}

static bool
add_found (MwWorld *world, MwThing thing)
{
  return mw_world_push (world, &world->runes.found, mw_thing_rank (thing));
}

static bool
is_target (MwWorld *world, MwThing thing, MwBoardId board)
{
  const MwJudgment *judgment = mw_law_judge (world, thing);

  for (uint32_t i = 0; i < judgment->chain.count; i++)
    if (judgment->chain.items[i].generation == board.generation)
      return true;
  for (uint32_t i = 0; i < judgment->grants.count; i++)
    if (judgment->grants.items[i].board.generation == board.generation)
      return true;
  return false;
}

/* Lists what was found, once each; with a board, only its targets. */
static uint32_t
list_found (MwWorld *world, MwBoardId board, MwThingId *things, uint32_t capacity)
{
  MwRanking *found = &world->runes.found;
  uint32_t count = 0;

  mw_ranking_sort (found);
  for (uint32_t i = 0; i < found->count; i++) {
    MwThing thing = mw_world_thing (world, found->items[i].item);
    MwTarget target = mw_thing_as_target (thing);

    if ((i > 0 && found->items[i - 1].item == thing.handle)
        || (board.generation != 0 && !is_target (world, thing, board)))
      continue;
    if (things != NULL && count < capacity)
      things[count] = (MwThingId){ target.agent, target.object };
    count++;
  }
  return end_inquiry (world, count);
}

uint32_t
mw_world_get_things (MwWorld *world, MwNounId noun, MwThingId *things, uint32_t capacity)
{
  if (world == NULL || mw_library_noun (world->library, noun) == NULL)
    return 0;
  world->runes.found.count = 0;
  for (MwThing thing = mw_things_of_noun (world, noun, MW_ROLL_NOW); thing.handle != 0;
       thing = mw_things_next (world, thing, MW_ROLL_NOW))
    add_found (world, thing);
  return list_found (world, (MwBoardId){ 0 }, things, capacity);
}

uint32_t
mw_board_get_targets (MwWorld *world, MwBoardId board_id, MwThingId *things, uint32_t capacity)
{
  const MwBoard *board = world != NULL ? mw_world_board (world, board_id) : NULL;

  if (board == NULL)
    return 0;
  /* The marks that wait for the next step are acted on first, since the search clears them. */
  mw_law_visit_concerned (world, mw_thing_unsettle);
  world->runes.found.count = 0;
  mw_law_mark (world, &board->ruling);
  mw_law_visit_concerned (world, add_found);
  return list_found (world, board_id, things, capacity);
}
