#include "editor/canvas/scene-rows.h"

#include <math.h>

#include "document/references.h"
#include "engine/mindwright.h"

gboolean
mw_scene_row_has_space (const MwRow *scene)
{
  return scene && mw_row_applies (scene, mw_row_get_field (scene, "walls"));
}

MwSpot
mw_scene_row_get_place (const MwRow *point)
{
  return (MwSpot){ mw_row_get_number (point, "x"), mw_row_get_number (point, "y") };
}

void
mw_scene_row_set_place (MwRow *draft, MwSpot place)
{
  mw_row_set_number (draft, "x", place.x);
  mw_row_set_number (draft, "y", place.y);
}

const MwField *
mw_scene_row_get_points (const MwRow *row)
{
  switch (mw_row_get_kind (row)) {
  case MW_ROW_WALL:
    return mw_row_get_field (row, "points");
  case MW_ROW_ROUTE:
    return mw_row_get_field (row, "waypoints");
  default:
    return NULL;
  }
}

guint
mw_scene_row_count_segments (const MwRow *line)
{
  guint count = mw_row_count (line, mw_scene_row_get_points (line));
  gboolean closed = mw_row_get_kind (line) == MW_ROW_WALL
                      ? mw_row_get_boolean (line, "closed")
                      : mw_row_get_choice (line, "mode") == MW_ROUTE_LOOP;

  return closed && count > 2 ? count : MAX (count, 1) - 1;
}

MwSpot
mw_scene_row_get_corner (const MwRow *line, guint position)
{
  const MwField *points = mw_scene_row_get_points (line);

  return mw_scene_row_get_place (mw_row_at (line, points, position % mw_row_count (line, points)));
}

gboolean
mw_scene_row_get_anchor (const MwRow *row, MwSpot *out_place)
{
  const MwField *points = mw_scene_row_get_points (row);

  if (points && mw_row_count (row, points))
    row = mw_row_at (row, points, 0);

  switch (mw_row_get_kind (row)) {
  case MW_ROW_AGENT:
  case MW_ROW_OBJECT:
  case MW_ROW_POINT:
  case MW_ROW_WAYPOINT:
    *out_place = mw_scene_row_get_place (row);
    return TRUE;
  default:
    return FALSE;
  }
}

/* Rounds to a micrometer, so that sums do not leave 0.30000000000000004 in the project. */
static double
shift (double meters, double by)
{
  return CLAMP (round ((meters + by) * 1e6) / 1e6, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
}

static gboolean
shift_point (MwDocument *document, const MwRow *point, MwSpot by, GError **error)
{
  MwRowId id = mw_row_get_id (point);
  MwSpot place = mw_scene_row_get_place (point);

  return mw_document_set_number (document, id, "x", shift (place.x, by.x), error)
         && mw_document_set_number (document, id, "y", shift (place.y, by.y), error);
}

gboolean
mw_scene_row_move (MwDocument *document, MwRowId row, MwSpot place, GError **error)
{
  const MwRow *moved = mw_document_get_row (document, row);
  MwSpot anchor;

  if (!moved || !mw_scene_row_get_anchor (moved, &anchor))
    return TRUE;

  const MwField *points = mw_scene_row_get_points (moved);
  MwSpot by = { place.x - anchor.x, place.y - anchor.y };
  gboolean done;

  mw_document_begin_step (document);
  done = points || shift_point (document, moved, by, error);
  for (guint i = 0; done && points && i < mw_row_count (moved, points); i++)
    done = shift_point (document, mw_row_at (moved, points, i), by, error);
  mw_document_end_step (document);
  return done;
}

guint
mw_scene_row_remove (MwDocument *document, MwRowId row)
{
  const MwRow *removed = mw_document_get_row (document, row);
  const MwRow *owner = mw_row_get_owner (removed);
  const MwField *points = mw_scene_row_get_points (owner);

  if (points && mw_row_count (owner, points) <= (mw_row_get_kind (owner) == MW_ROW_WALL ? 2 : 1))
    row = mw_row_get_id (owner);

  g_autoptr (GArray) uses = mw_document_find_uses (document, row);

  mw_document_begin_step (document);
  for (guint i = 0; i < uses->len; i++)
    mw_document_remove (document, g_array_index (uses, MwUse, i).row);
  mw_document_remove (document, row);
  mw_document_end_step (document);
  return uses->len;
}
