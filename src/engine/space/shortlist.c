#include "engine/space/shortlist.h"

#define SPARE 1.0f /* meters by which a list is wider than the search that it was drawn up for */

static bool
holds (const MwShortlist *list, MwVec2 place, float reach)
{
  float room = list->reach - reach - MW_DISTANCE_ERROR;

  return room > 0
         && (mw_vec2_equal (list->from, list->to)
               ? mw_vec2_distance_squared (list->from, place)
               : mw_segment_distance_squared (list->from, list->to, place))
              < room * room;
}

/* Whether the obstacle may reach into the stretch. */
static bool
is_near (const MwObstacle *stretch, const MwObstacle *obstacle)
{
  if (mw_obstacle_is_circle (stretch))
    return mw_obstacle_distance (obstacle, stretch->a) <= stretch->radius;

  float gap = mw_min (mw_min (mw_obstacle_distance (stretch, obstacle->a),
                              mw_obstacle_distance (stretch, obstacle->b))
                        - obstacle->radius,
                      mw_min (mw_obstacle_distance (obstacle, stretch->a),
                              mw_obstacle_distance (obstacle, stretch->b))
                        - stretch->radius);

  return gap <= 0 || mw_obstacle_cuts_line (obstacle, stretch->a, stretch->b);
}

static void
draw_up (MwShortlist *list, MwSpace *space, MwVec2 from, MwVec2 to, float reach)
{
  MwObstacleSearch search = mw_space_search (space, from, to, reach, MW_BLOCKS_MOVEMENT);
  MwObstacle stretch = { .a = from, .b = to, .radius = reach };
  uint32_t count = 0;

  *list = (MwShortlist){ .from = from, .to = to, .reach = reach };
  for (const MwObstacle *obstacle; (obstacle = mw_obstacle_search_next (&search));) {
    if (!is_near (&stretch, obstacle))
      continue;
    if (count == MW_SHORTLIST_ROOM) {
      list->ids[0] = MW_SHORTLIST_OVERFLOW;
      return;
    }
    list->ids[count++] = search.id;
  }
}

void
mw_short_search_begin (MwShortSearch *search, MwShortlist *list, MwSpace *space, MwVec2 from,
                       MwVec2 to, float reach)
{
  if (!holds (list, from, reach)
      || !(mw_vec2_is_copy (from, to) || mw_vec2_is_copy (list->to, to) || holds (list, to, reach)))
    draw_up (list, space, from, to, reach + SPARE);
  search->list = list;
  search->space = space;
  search->visited = 0;
  if (list->ids[0] == MW_SHORTLIST_OVERFLOW)
    search->of_space = mw_space_search (space, from, to, reach, MW_BLOCKS_MOVEMENT);
}
