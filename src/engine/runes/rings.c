/* The rings in which sentences spread. A ring only grows, so what stands still inside it needs no
 * record of having been reached. */
#include "engine/runes/law.h"

/* Meters: what is exactly on a ring is inside it. */
#define RIM 1e-4f

static bool
has_ring (const MwBoard *board)
{
  return board->ring_speed > 0 && board->word_count > 0;
}

static float
distance_to (const MwBoard *board, MwThing thing)
{
  return mw_vec2_distance (mw_ground (board->position), mw_ground (mw_thing_position (thing)))
         - RIM;
}

static bool
is_inside (const MwBoard *board, MwThing thing)
{
  return board->written_at != MW_NEVER && distance_to (board, thing) <= board->ring_radius;
}

static bool
is_noted (const MwBoard *board, MwThing thing)
{
  const MwNumbers *reached_by = &thing.nature->reached_by;

  for (uint32_t i = 0; i < reached_by->count; i++)
    if (reached_by->items[i] == board->number)
      return true;
  return false;
}

bool
mw_ring_has_reached (const MwWorld *world, const MwBoard *board, MwThing thing, uint32_t *due)
{
  if (!has_ring (board) || is_inside (board, thing) || is_noted (board, thing))
    return true;

  /* A little early, since being judged too soon does no harm. */
  double age = (double) distance_to (board, thing) / board->ring_speed * world->tick_rate;
  double step = board->written_at + age * (1 - 1e-6);
  if (step < *due)
    *due = step > 0 ? (uint32_t) step : 0;
  return false;
}

static void
forget_broken_sentences (const MwWorld *world, MwNumbers *numbers)
{
  const MwPool *boards = &world->runes.boards;

  for (uint32_t i = numbers->count; i-- > 0;) {
    bool stands = false;

    for (uint32_t j = 0; j < boards->order.count && !stands; j++)
      stands = ((const MwBoard *) mw_pool_at (boards, j))->number == numbers->items[i];
    if (!stands)
      mw_array_remove (numbers, i);
  }
}

bool
mw_thing_note_rings (MwWorld *world, MwThing thing)
{
  bool any = false;

  for (uint32_t i = 0; i < world->runes.boards.order.count; i++) {
    const MwBoard *board = mw_pool_at (&world->runes.boards, i);

    if (has_ring (board) && !is_noted (board, thing) && is_inside (board, thing)) {
      forget_broken_sentences (world, &thing.nature->reached_by);
      any |= mw_world_push (world, &thing.nature->reached_by, board->number);
    }
  }
  return any;
}

void
mw_rings_spread (MwWorld *world)
{
  bool any = false;

  for (uint32_t i = 0; i < world->runes.boards.order.count; i++) {
    MwBoard *board = mw_pool_at (&world->runes.boards, i);

    if (board->written_at == MW_NEVER)
      board->written_at = world->step;
    if (!has_ring (board))
      continue;
    board->ring_radius =
      board->ring_speed * mw_world_steps_to_seconds (world, world->step - board->written_at);
    any = true;
  }

  /* Agents move without notice, so each is looked at on every step. */
  for (uint32_t i = 0; any && i < world->agents.order.count; i++) {
    MwThing thing = mw_agent_as_thing (mw_pool_at (&world->agents, i));

    if (thing.nature->original != 0 && mw_thing_note_rings (world, thing))
      mw_thing_unsettle (world, thing);
  }
}
