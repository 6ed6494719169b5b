#include "engine/space/taut.h"

enum {
  MOST_CATCHES = 16 /* for one bend */
};

/* A bend that the string is being lifted off, and the landmark that would catch it first. */
typedef struct Bend {
  MwVec2 before, at, after;
  float side; /* ±1, which makes the cross products inside the triangle positive */
  bool caught;
  MwVec2 catch_at;
} Bend;

static bool
is_open (const MwRoadmap *roadmap, MwVec2 from, MwVec2 to)
{
  return mw_space_is_passable (roadmap->space, from, to, roadmap->radius);
}

static float
turn_of (MwVec2 from, MwVec2 to, MwVec2 point)
{
  return mw_vec2_cross (mw_vec2_subtract (to, from), mw_vec2_subtract (point, from));
}

static float
angle_from_string (const Bend *bend, MwVec2 place)
{
  MwVec2 string = mw_vec2_subtract (bend->at, bend->before);
  MwVec2 offset = mw_vec2_subtract (place, bend->before);

  return mw_atan2 (fabsf (mw_vec2_cross (string, offset)), mw_vec2_dot (string, offset));
}

static void
offer_catch (Bend *bend, MwVec2 place)
{
  if (bend->side * turn_of (bend->before, bend->at, place) < 0
      || bend->side * turn_of (bend->at, bend->after, place) < 0
      || bend->side * turn_of (bend->after, bend->before, place) <= 0
      || mw_vec2_equal (place, bend->before) || mw_vec2_equal (place, bend->at)
      || mw_vec2_equal (place, bend->after))
    return;

  if (bend->caught) {
    float angle = angle_from_string (bend, place), least = angle_from_string (bend, bend->catch_at);
    if (angle > least || (angle == least && !mw_vec2_precedes (place, bend->catch_at)))
      return;
  }
  bend->caught = true;
  bend->catch_at = place;
}

/* Whether all of a square is on the outer side of one of the triangle's edges. */
static bool
misses_square (const Bend *bend, MwVec2 middle, float width)
{
  const MwVec2 corners[] = { bend->before, bend->at, bend->after, bend->before };

  for (int i = 0; i < 3; i++)
    if (bend->side * turn_of (corners[i], corners[i + 1], middle)
        < -width * mw_vec2_distance (corners[i], corners[i + 1]))
      return true;
  return false;
}

static bool
find_catch (MwRoadmap *roadmap, Bend *bend)
{
  float width = roadmap->edge_length;
  MwVec2 low = mw_vec2_min (bend->before, mw_vec2_min (bend->at, bend->after));
  MwVec2 high = mw_vec2_max (bend->before, mw_vec2_max (bend->at, bend->after));
  int32_t last_x = mw_floor_to_int (high.x / width), last_y = mw_floor_to_int (high.y / width);

  bend->side = turn_of (bend->before, bend->at, bend->after) > 0 ? 1 : -1;
  for (int32_t y = mw_floor_to_int (low.y / width); y <= last_y; y++) {
    for (int32_t x = mw_floor_to_int (low.x / width); x <= last_x; x++) {
      MwRoadPatch patch;
      if (misses_square (bend, mw_vec2 (((float) x + 0.5f) * width, ((float) y + 0.5f) * width),
                         width))
        continue;
      if (!mw_roadmap_patch (roadmap, x, y, &patch))
        return false;
      for (uint32_t i = patch.lattice_count; i < patch.node_count; i++)
        offer_catch (bend, mw_roadmap_place (roadmap, patch.first_node + i));
    }
  }
  return true;
}

static void
drop_needless_bends (const MwRoadmap *roadmap, MwPlaces *way)
{
  uint32_t kept = 1;

  for (uint32_t i = 1; i < way->count; i++) {
    while (kept > 1 && is_open (roadmap, way->items[kept - 2], way->items[i]))
      kept--;
    way->items[kept++] = way->items[i];
  }
  way->count = kept;
}

/* Lifts the string off one bend, onto the landmarks inside it if there are any. */
static bool
lift_bend (MwRoadmap *roadmap, MwPlaces *way, uint32_t *index)
{
  for (int catches = 0; catches < MOST_CATCHES; catches++, ++*index) {
    MwVec2 *at = &way->items[*index];
    Bend bend = { .before = at[-1], .at = at[0], .after = at[1] };

    if (!find_catch (roadmap, &bend))
      return false;
    if (!bend.caught || !is_open (roadmap, bend.before, bend.catch_at))
      return true;
    if (is_open (roadmap, bend.catch_at, bend.after)) {
      *at = bend.catch_at;
      return true;
    }
    if (!is_open (roadmap, bend.catch_at, bend.at))
      return true;

    if (!mw_array_resize (roadmap->allocator, way, way->count + 1))
      return false;
    at = &way->items[*index];
    memmove (at + 1, at, (way->count - 1 - *index) * sizeof *at);
    *at = bend.catch_at;
  }
  return true;
}

bool
mw_pull_taut (MwRoadmap *roadmap, MwPlaces *way)
{
  drop_needless_bends (roadmap, way);
  for (uint32_t i = 1; i + 1 < way->count; i++)
    if (!lift_bend (roadmap, way, &i))
      return false;
  drop_needless_bends (roadmap, way);
  return true;
}
