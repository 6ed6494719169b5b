#include "editor/canvas/doors.h"

#include <math.h>

/* Meters. Nearer points are one. */
#define PRECISION 0.001

typedef struct Door {
  MwSpot start, end; /* in the wall's direction */
} Door;

static MwSpot
go_toward (MwSpot from, MwSpot to, double share)
{
  return (MwSpot){ round ((from.x + (to.x - from.x) * share) * 1000) / 1000,
                   round ((from.y + (to.y - from.y) * share) * 1000) / 1000 };
}

static Door
fit_door (MwSpot from, MwSpot to, MwSpot place)
{
  double length = mw_spot_distance (from, to);

  if (length <= MW_DOOR_WIDTH)
    return (Door){ from, to };

  double middle =
    ((place.x - from.x) * (to.x - from.x) + (place.y - from.y) * (to.y - from.y)) / length;
  double start = CLAMP (middle - MW_DOOR_WIDTH / 2, 0, length - MW_DOOR_WIDTH);

  return (Door){ go_toward (from, to, start / length),
                 go_toward (from, to, (start + MW_DOOR_WIDTH) / length) };
}

/* An open wall like `wall`, with no points yet. */
static MwRow *
new_piece (const MwRow *wall)
{
  MwRow *piece = mw_row_copy (wall);

  mw_row_clear_list (piece, "points");
  mw_row_set_boolean (piece, "closed", FALSE);
  return piece;
}

static void
extend (MwRow *piece, MwSpot place)
{
  guint count = mw_row_get_n_children (piece, "points");

  if (!count || mw_spot_distance (mw_scene_row_get_corner (piece, count - 1), place) > PRECISION)
    mw_scene_row_set_place (mw_row_append_new (piece, "points"), place);
}

static void
extend_along (MwRow *piece, const MwRow *wall, guint first, guint last)
{
  for (guint i = first; i <= last; i++)
    extend (piece, mw_scene_row_get_corner (wall, i));
}

static gboolean
insert_before (MwDocument *document, const MwRow *wall, const MwRow *piece, GError **error)
{
  return mw_row_get_n_children (piece, "points") < 2
         || mw_document_insert (document, mw_row_get_id (mw_row_get_owner (wall)),
                                mw_row_get_owner_field (wall), mw_row_get_position (wall),
                                mw_row_copy (piece), error);
}

gboolean
mw_doors_cut (MwDocument *document, const MwRow *wall, guint segment, MwSpot place, GError **error)
{
  guint n_segments = mw_scene_row_count_segments (wall);
  Door door = fit_door (mw_scene_row_get_corner (wall, segment),
                        mw_scene_row_get_corner (wall, segment + 1), place);
  g_autoptr (MwRow) before = new_piece (wall);
  g_autoptr (MwRow) after = new_piece (wall);
  /* A closed wall runs on from the far side of the door, all the way round to the near one. */
  MwRow *approach = n_segments == mw_row_get_n_children (wall, "points") ? after : before;

  extend (after, door.end);
  extend_along (after, wall, segment + 1, n_segments);
  extend_along (approach, wall, 0, segment);
  extend (approach, door.start);

  mw_document_begin_step (document);

  gboolean is_cut =
    insert_before (document, wall, before, error) && insert_before (document, wall, after, error);

  if (is_cut)
    mw_document_remove (document, mw_row_get_id (wall));
  return mw_document_finish_step (document, is_cut);
}
