#include "engine/space/surroundings.h"

#define SLIDE_LIFT 0.0002f   /* meters; keeps rounding from making a slide go deeper */
#define LEAST_OVERLAP 0.002f /* meters; less is only touching */
#define LEAST_SEARCH 1.5f    /* meters round a body that obstacles are looked for */
#define GOLDEN_ANGLE 2.39996f

enum {
  MOST_SLIDES = 3
};

static inline MwBearings *
get_bearings (const MwSurroundings *around)
{
  if (around->bearings->layout != around->layout)
    *around->bearings = (MwBearings){ .layout = around->layout };
  return around->bearings;
}

bool
mw_surroundings_lead_to (const MwSurroundings *around, MwVec2 corner)
{
  const MwBody *body = around->body;
  MwShortSearch search;

  mw_short_search_begin (&search, &get_bearings (around)->ahead, around->space, body->position,
                         corner, body->radius);
  for (const MwObstacle *obstacle; (obstacle = mw_short_search_next (&search));)
    if (mw_obstacle_stops_disc (obstacle, body->position, corner, body->radius))
      return false;
  return true;
}

bool
mw_surroundings_open_to (const MwSurroundings *around, MwVec2 corner)
{
  const MwBody *body = around->body;
  MwBearings *bearings = get_bearings (around);

  if (bearings->stop.blocks != 0
      && mw_obstacle_stops_disc (&bearings->stop, body->position, corner, body->radius))
    return false;

  const MwObstacle *stop = mw_space_find_stop (around->space, body->position, corner, body->radius);
  if (stop == NULL)
    return true;
  bearings->stop = *stop;
  return false;
}

static inline bool
holds_move (MwDisc disc, const MwBody *body, MwVec2 to)
{
  float room = disc.radius - body->radius - MW_COORDINATE_ERROR;

  return room > 0 && mw_vec2_distance_squared (disc.center, body->position) < room * room
         && mw_vec2_distance_squared (disc.center, to) < room * room;
}

static bool
search_round_body (MwSurroundings *around, float radius)
{
  MwVec2 center = around->body->position;
  MwShortSearch search;

  mw_short_search_begin (&search, &get_bearings (around)->near, around->space, center, center,
                         radius);
  around->searched.radius = 0;
  around->obstacles.count = 0;
  for (const MwObstacle *obstacle; (obstacle = mw_short_search_next (&search));) {
    if (!mw_array_push (around->allocator, &around->obstacles, *obstacle)) {
      around->is_short_of_memory = true;
      return false;
    }
    /* Whether it is near enough to keep cannot be predicted, so that takes no branch. */
    around->obstacles.count -=
      mw_obstacle_box_gap (obstacle, center, center) >= radius + obstacle->radius;
  }
  around->searched = (MwDisc){ center, radius };
  return true;
}

/* The obstacles that could stop the body on its way to `to`; NULL if memory runs out. */
static inline const MwObstacles *
list_obstacles (MwSurroundings *around, MwVec2 to)
{
  const MwBody *body = around->body;

  if (holds_move (around->searched, body, to))
    return &around->obstacles;

  float reach = mw_vec2_distance (body->position, to) + body->radius + 2 * MW_COORDINATE_ERROR;
  return search_round_body (around, mw_max (reach, LEAST_SEARCH)) ? &around->obstacles : NULL;
}

float
mw_surroundings_room_among_neighbors (const MwSurroundings *around, MwVec2 direction, float limit)
{
  for (uint32_t i = 0; i < around->neighbors.count; i++) {
    const MwNeighbor *neighbor = &around->neighbors.items[i];

    if (!neighbor->is_goal)
      limit = mw_encounter_get_room (mw_neighbor_encounter (neighbor, around->body),
                                     around->body->walk.velocity, direction, around->speed, limit);
  }
  return limit;
}

float
mw_surroundings_room_among_obstacles (MwSurroundings *around, MwVec2 direction, float room)
{
  const MwBody *body = around->body;
  MwVec2 end = mw_vec2_advance (body->position, direction, room);
  const MwObstacles *obstacles = list_obstacles (around, end);

  if (obstacles == NULL)
    return 0;
  for (uint32_t i = 0; i < obstacles->count; i++) {
    const MwObstacle *obstacle = &obstacles->items[i];

    if (mw_obstacle_stops_disc (obstacle, body->position, end, body->radius))
      room =
        mw_min (mw_obstacle_cast_disc (obstacle, body->position, direction, body->radius), room);
  }
  return room;
}

/* The nearest thing that stops a move. */
typedef struct Contact {
  float gap; /* infinite if nothing does */
  MwVec2 normal;
} Contact;

static void
note_contact (Contact *contact, const MwBody *body, MwVec2 to, const MwObstacle *obstacle)
{
  if (!mw_obstacle_stops_disc (obstacle, body->position, to, body->radius))
    return;

  MwVec2 nearest = mw_segment_nearest_point (obstacle->a, obstacle->b, body->position);
  MwVec2 normal = mw_vec2_direction (nearest, body->position);
  float gap = mw_obstacle_distance (obstacle, body->position) - body->radius;
  if (gap < contact->gap || (gap == contact->gap && mw_vec2_precedes (normal, contact->normal)))
    *contact = (Contact){ gap, normal };
}

static Contact
find_contact (const MwSurroundings *around, const MwObstacles *obstacles, MwVec2 to)
{
  const MwBody *body = around->body;
  Contact contact = { .gap = INFINITY };

  for (uint32_t i = 0; i < obstacles->count; i++)
    note_contact (&contact, body, to, &obstacles->items[i]);
  for (uint32_t i = 0; i < around->neighbors.count; i++)
    note_contact (&contact, body, to, &around->neighbors.items[i].circle);
  return contact;
}

bool
mw_surroundings_slide (MwSurroundings *around, MwVec2 to)
{
  MwBody *body = around->body;

  for (int slides = 0; slides <= MOST_SLIDES; slides++) {
    const MwObstacles *obstacles = list_obstacles (around, to);
    if (obstacles == NULL)
      return false;

    Contact contact = find_contact (around, obstacles, to);
    if (contact.gap == INFINITY) {
      body->position = to;
      return slides == 0;
    }

    float approach = -mw_vec2_dot (mw_vec2_subtract (to, body->position), contact.normal);
    float excess = mw_max (approach - mw_max (contact.gap, 0), 0);
    to = mw_vec2_advance (to, contact.normal, excess + SLIDE_LIFT);
  }
  return false;
}

bool
mw_surroundings_part (MwSurroundings *around, float seconds)
{
  const MwBody *body = around->body;
  MwVec2 push = { 0, 0 };
  bool overlaps = false;

  for (uint32_t i = 0; i < around->neighbors.count; i++) {
    const MwNeighbor *neighbor = &around->neighbors.items[i];
    float depth = -mw_neighbor_gap (neighbor, body);
    if (depth < LEAST_OVERLAP)
      continue;

    MwVec2 away = mw_vec2_equal (neighbor->circle.a, body->position)
                    ? mw_vec2_from_angle (GOLDEN_ANGLE * (float) (body->number % 1024))
                    : mw_vec2_direction (neighbor->circle.a, body->position);
    push = mw_vec2_advance (push, away, depth);
    overlaps = true;
  }
  if (overlaps)
    mw_surroundings_slide (
      around, mw_vec2_advance (body->position, mw_vec2_normalize (push),
                               mw_min (mw_vec2_length (push), around->speed * seconds)));
  return overlaps;
}
