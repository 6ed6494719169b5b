#include "engine/space/dodge.h"

#define BRAKING_TIME 0.2f  /* seconds before a collision at which a body slows down */
#define EASING_TIME 0.2f   /* seconds that a dodging body takes to change its velocity */
#define LEFT_PENALTY 0.04f /* these two are fractions of the horizon */
#define SWERVE_PENALTY 0.1f

void
mw_dodges_init (MwDodges *dodges, MwSimd simd)
{
  *dodges = (MwDodges){ .simd = simd };
  for (int i = 0; i < MW_DODGE_LANES; i++) {
    int steps = i - MW_DODGES_A_SIDE;
    MwVec2 turn = mw_vec2_from_angle ((float) steps * (MW_PI / 2 / (MW_DODGES_A_SIDE + 1)));

    dodges->cosines[i] = turn.x;
    dodges->sines[i] = turn.y;
    dodges->penalties[i] = i >= MW_DODGES ? INFINITY : steps < 0 ? LEFT_PENALTY : 0;
  }
}

typedef struct Survey {
  MwDodges dodges;
  const MwSurroundings *around;
  MwVec2 heading, course; /* where it wants to go, and where it has been going */
  float horizon;
  float rooms[MW_DODGE_LANES], costs[MW_DODGE_LANES];
} Survey;

static inline MwVec2
get_turn (const Survey *survey, uint32_t i)
{
  return mw_vec2 (survey->dodges.cosines[i], survey->dodges.sines[i]);
}

static inline MwVec2
get_direction (const Survey *survey, uint32_t i)
{
  return mw_vec2_rotate (survey->heading, get_turn (survey, i));
}

/* Less room never costs less. */
static inline float
find_cost (const Survey *survey, uint32_t i)
{
  MwVec2 turn = get_turn (survey, i);
  MwVec2 reached = mw_vec2_scale (turn, mw_min (survey->rooms[i] / survey->horizon, turn.x));

  return mw_vec2_distance (reached, mw_vec2 (1, 0)) + survey->dodges.penalties[i]
         + SWERVE_PENALTY * mw_vec2_distance (get_direction (survey, i), survey->course);
}

/* Tries every direction, as if there were no walls. */
static inline void
survey_neighbors (Survey *work)
{
  const MwSurroundings *around = work->around;
  const MwVec2 before = around->body->walk.velocity;
  const float speed = around->speed;

  for (uint32_t i = 0; i < MW_DODGE_LANES; i++)
    work->rooms[i] = work->horizon;
  for (uint32_t n = 0; n < around->neighbors.count; n++) {
    if (around->neighbors.items[n].is_goal)
      continue;

    MwEncounter encounter = mw_neighbor_encounter (&around->neighbors.items[n], around->body);
    for (uint32_t i = 0; i < MW_DODGE_LANES; i++)
      work->rooms[i] =
        mw_encounter_get_room (encounter, before, get_direction (work, i), speed, work->rooms[i]);
  }
  for (uint32_t i = 0; i < MW_DODGE_LANES; i++)
    work->costs[i] = find_cost (work, i);
}

MW_VECTORIZE (survey_neighbors, Survey)

/* Of equals, the farthest left. Costs are ordered as their bits are, which takes no branch. */
static uint32_t
find_cheapest (const Survey *survey)
{
  uint64_t least = UINT64_MAX;

  for (uint32_t i = 0; i < MW_DODGES; i++) {
    uint64_t key = (uint64_t) mw_float_to_bits (survey->costs[i]) << 32 | i;

    least = key < least ? key : least;
  }
  return (uint32_t) least;
}

/* Walls are held only against the cheapest, until that is one which they have been held against. */
static uint32_t
choose (Survey *survey, MwSurroundings *around)
{
  uint32_t best = find_cheapest (survey);

  for (uint32_t tried = 0; !(tried & 1u << best); best = find_cheapest (survey)) {
    float room = mw_surroundings_room_among_obstacles (around, get_direction (survey, best),
                                                       survey->rooms[best]);

    if (room == survey->rooms[best])
      break;
    tried |= 1u << best;
    survey->rooms[best] = room;
    survey->costs[best] = find_cost (survey, best);
  }
  return best;
}

void
mw_dodge (const MwDodges *dodges, MwSurroundings *around, float horizon, float seconds)
{
  const MwWalk *walk = &around->body->walk;
  Survey survey = {
    .dodges = *dodges,
    .around = around,
    .heading = walk->heading,
    .course = mw_vec2_normalize (walk->velocity),
    .horizon = horizon,
  };

  survey_neighbors_with (dodges->simd, &survey);
  uint32_t best = choose (&survey, around);

  /* Easing in keeps two that answer each other's every move from zigzagging. */
  float speed = mw_min (around->speed, survey.rooms[best] / mw_max (BRAKING_TIME, seconds));
  MwVec2 before =
    mw_vec2_scale (survey.course, mw_min (mw_vec2_length (walk->velocity), around->speed));
  MwVec2 velocity = mw_vec2_mix (before, mw_vec2_scale (get_direction (&survey, best), speed),
                                 mw_min (seconds / EASING_TIME, 1));
  mw_surroundings_slide (around, mw_vec2_advance (around->body->position, velocity, seconds));
}
