#include "engine/decide/standings.h"

#include "engine/decide/tasks.h"

static bool
has_target (const MwChoice *choice)
{
  return !mw_target_equal (&choice->target, &(MwTarget){ 0 });
}

static void
seat_incumbent (MwIncumbents *incumbents, uint32_t seat, const MwChoice *choice)
{
  incumbents->task[seat] = choice->handle != 0 || has_target (choice) ? 0 : choice->task;
  incumbents->is_candidate[seat] = false;
  incumbents->total[seat] = 0;
}

void
mw_standings_begin (MwStandings *standings, MwTally *tallies, uint32_t count)
{
  standings->tallies = tallies;
  standings->count = count;
  standings->minimum_score = tallies[0].agent->brain->minimum_score;
  for (uint32_t seat = 0; seat < count; seat++) {
    standings->total[seat] = -INFINITY;
    standings->task[seat] = standings->handle[seat] = 0;
    standings->is_forced[seat] = standings->has_target[seat] = false;
    seat_incumbent (&standings->current, seat, &tallies[seat].agent->mind.current);
    seat_incumbent (&standings->pending, seat, &tallies[seat].agent->mind.pending);
  }
}

void
mw_standings_finish (const MwStandings *standings)
{
  for (uint32_t seat = 0; seat < standings->count; seat++) {
    MwTally *tally = &standings->tallies[seat];
    bool has_winner = mw_standings_get_bar (standings, seat) > -INFINITY;

    tally->winner.task = standings->task[seat];
    tally->winner.handle = standings->handle[seat];
    tally->winner.is_strategy = has_winner && standings->task[seat] == 0;
    tally->winner.total = has_winner ? standings->total[seat] : 0;
    if (!standings->has_target[seat])
      tally->winner.target = (MwTarget){ 0 };
    tally->winner_is_forced = standings->is_forced[seat];
    tally->current_is_candidate = standings->current.is_candidate[seat];
    tally->current_total = standings->current.total[seat];
    tally->pending_is_candidate = standings->pending.is_candidate[seat];
    tally->pending_total = standings->pending.total[seat];
  }
}

/* ---- The rules, written without branches ---- */

typedef struct Entrant {
  MwTaskId task;
  MwTaskHandle handle;
  float total;
  uint32_t is_forced, has_target, is_current, is_pending; /* 0 or 1 */
} Entrant;

static inline uint32_t
pick (uint32_t truth, uint32_t yes, uint32_t no)
{
  return no ^ ((yes ^ no) & (0 - truth));
}

static inline float
pick_total (uint32_t truth, float yes, float no)
{
  return mw_float_from_bits (pick (truth, mw_float_to_bits (yes), mw_float_to_bits (no)));
}

static inline uint32_t
qualifies (const MwStandings *standings, Entrant entrant)
{
  return entrant.is_forced | (entrant.total > standings->minimum_score);
}

/* The first forced task keeps the lead, and only its own other targets can take it. */
static inline uint32_t
beats_leader (const MwStandings *standings, size_t seat, Entrant entrant)
{
  uint32_t is_higher = entrant.total > standings->total[seat];
  uint32_t difference =
    (entrant.task ^ standings->task[seat]) | (entrant.handle ^ standings->handle[seat]);

  return pick (standings->is_forced[seat], pick (difference == 0, is_higher, false),
               is_higher | entrant.is_forced);
}

static inline void
note_incumbent (MwIncumbents *incumbents, size_t seat, uint32_t is_it, float total)
{
  incumbents->is_candidate[seat] |= is_it;
  incumbents->total[seat] = pick_total (is_it, total, incumbents->total[seat]);
}

/* Tells whether it took the lead. */
static inline uint32_t
enter (MwStandings *standings, size_t seat, Entrant entrant)
{
  uint32_t is_candidate = qualifies (standings, entrant);
  uint32_t leads = is_candidate & beats_leader (standings, seat, entrant);

  standings->total[seat] = pick_total (leads, entrant.total, standings->total[seat]);
  standings->task[seat] = pick (leads, entrant.task, standings->task[seat]);
  standings->handle[seat] = pick (leads, entrant.handle, standings->handle[seat]);
  standings->is_forced[seat] = pick (leads, entrant.is_forced, standings->is_forced[seat]);
  standings->has_target[seat] = pick (leads, entrant.has_target, standings->has_target[seat]);
  note_incumbent (&standings->current, seat, is_candidate & entrant.is_current, entrant.total);
  note_incumbent (&standings->pending, seat, is_candidate & entrant.is_pending, entrant.total);
  return leads;
}

/* ---- For one seat, and for all ---- */

MwVerdict
mw_standings_enter (MwStandings *standings, uint32_t seat, const MwChoice *choice, bool is_forced)
{
  MwTally *tally = &standings->tallies[seat];
  Entrant entrant = {
    .task = choice->task,
    .handle = choice->handle,
    .total = choice->total,
    .is_forced = is_forced,
    .has_target = has_target (choice),
    .is_current = mw_choice_equal (choice, &tally->agent->mind.current),
    .is_pending = mw_choice_equal (choice, &tally->agent->mind.pending),
  };

  if (!qualifies (standings, entrant))
    return MW_VERDICT_TOO_LOW;
  if (enter (standings, seat, entrant))
    tally->winner.target = choice->target;
  return MW_VERDICT_CANDIDATE;
}

typedef struct Round {
  MwStandings *standings;
  const float *totals;
  Entrant entrant; /* what all seats have in common */
} Round;

static inline void
enter_all (const Round *work)
{
  MwStandings *standings = work->standings;
  const float *totals = work->totals;
  Entrant entrant = work->entrant;

  for (size_t seat = 0, count = standings->count; seat < count; seat++) {
    entrant.total = totals[seat];
    entrant.is_current = entrant.task == standings->current.task[seat];
    entrant.is_pending = entrant.task == standings->pending.task[seat];
    enter (standings, seat, entrant);
  }
}

MW_VECTORIZE (enter_all, const Round)

void
mw_standings_enter_all (MwStandings *standings, MwSimd simd, MwTaskId task, bool is_forced,
                        const float *totals)
{
  enter_all_with (simd, &(Round){ standings, totals, { .task = task, .is_forced = is_forced } });
}
