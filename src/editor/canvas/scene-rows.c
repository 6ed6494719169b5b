#include "editor/canvas/scene-rows.h"

#include <math.h>

#include "document/references.h"
#include "engine/library/choices.h"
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
  case MW_ROW_ZONE:
    return mw_row_get_field (row, "points");
  case MW_ROW_ROUTE:
    return mw_row_get_field (row, "waypoints");
  default:
    return NULL;
  }
}

static gboolean
is_closed (const MwRow *line)
{
  if (mw_row_get_kind (line) == MW_ROW_ROUTE)
    return mw_row_get_choice (line, "mode") == MW_ROUTE_LOOP;
  return mw_row_get_kind (line) == MW_ROW_ZONE || mw_row_get_boolean (line, "closed");
}

static guint
count_needed_points (const MwRow *line)
{
  return mw_row_get_kind (line) == MW_ROW_ZONE ? 3 : mw_row_get_kind (line) == MW_ROW_WALL ? 2 : 1;
}

guint
mw_scene_row_count_segments (const MwRow *line)
{
  guint count = mw_row_count (line, mw_scene_row_get_points (line));

  return is_closed (line) && count > 2 ? count : MAX (count, 1) - 1;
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
  case MW_ROW_BOARD:
  case MW_ROW_POINT:
  case MW_ROW_WAYPOINT:
    *out_place = mw_scene_row_get_place (row);
    return TRUE;
  case MW_ROW_CUE:
    *out_place = mw_scene_row_get_place (row);
    return mw_row_applies (row, mw_row_get_field (row, "x"))
           && mw_row_get_choice (row, "cue") != MW_CUE_STEER;
  default:
    return FALSE;
  }
}

const MwRow *
mw_scene_row_get_neighbor (const MwRow *scene, const MwRow *row, gboolean forward)
{
  static const char *const lists[] = { "agents", "objects", "boards", "routes", "zones", "walls" };
  g_autoptr (GPtrArray) things = g_ptr_array_new ();
  guint position;

  for (guint i = 0; scene && i < G_N_ELEMENTS (lists); i++)
    for (guint j = 0; j < mw_row_get_n_children (scene, lists[i]); j++)
      g_ptr_array_add (things, (gpointer) mw_row_get_child (scene, lists[i], j));
  if (things->len == 0)
    return NULL;
  while (row && !g_ptr_array_find (things, row, &position))
    row = mw_row_get_owner (row);
  if (!row)
    return things->pdata[forward ? 0 : things->len - 1];
  return things->pdata[(position + (forward ? 1 : things->len - 1)) % things->len];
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

GHashTable *
mw_scene_rows_collect (MwDocument *document, const GArray *rows)
{
  GHashTable *set = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < rows->len; i++) {
    const MwRow *row = mw_document_get_row (document, g_array_index (rows, MwRowId, i));

    if (row)
      g_hash_table_add (set, (gpointer) row);
  }
  return set;
}

static gboolean
shift_row (MwDocument *document, const MwRow *row, MwSpot by, GError **error)
{
  const MwField *points = mw_scene_row_get_points (row);
  MwSpot anchor;

  if (!points)
    return !mw_scene_row_get_anchor (row, &anchor) || shift_point (document, row, by, error);
  for (guint i = 0; i < mw_row_count (row, points); i++)
    if (!shift_point (document, mw_row_at (row, points, i), by, error))
      return FALSE;
  return TRUE;
}

gboolean
mw_scene_rows_shift (MwDocument *document, const GArray *rows, MwSpot by, GError **error)
{
  g_autoptr (GHashTable) all = mw_scene_rows_collect (document, rows);
  gboolean done = TRUE;

  mw_document_begin_step (document);
  for (guint i = 0; done && i < rows->len; i++) {
    const MwRow *row = mw_document_get_row (document, g_array_index (rows, MwRowId, i));

    if (row && !g_hash_table_contains (all, mw_row_get_owner (row)))
      done = shift_row (document, row, by, error);
  }
  return mw_document_finish_step (document, done);
}

gboolean
mw_scene_row_depends_on (const MwRow *row, const MwField *field)
{
  return mw_row_applies (row, field) && !g_str_equal (field->key, "owner");
}

/* Notes the rows that name it in `users`. */
static void
remove_row (MwDocument *document, const MwRow *row, GArray *users)
{
  const MwRow *owner = mw_row_get_owner (row);
  const MwField *points = mw_scene_row_get_points (owner);

  if (points && mw_row_count (owner, points) <= count_needed_points (owner))
    row = owner;

  g_autoptr (GArray) uses = mw_document_find_uses (document, mw_row_get_id (row));

  g_array_append_vals (users, uses->data, uses->len);
  mw_document_remove (document, mw_row_get_id (row));
}

guint
mw_scene_rows_remove (MwDocument *document, const GArray *rows)
{
  g_autoptr (GArray) users = g_array_new (FALSE, FALSE, sizeof (MwUse));
  guint others = 0;

  mw_document_begin_step (document);
  for (guint i = rows->len; i-- > 0;) {
    const MwRow *row = mw_document_get_row (document, g_array_index (rows, MwRowId, i));

    if (row)
      remove_row (document, row, users);
  }
  for (guint i = 0; i < users->len; i++) {
    MwUse use = g_array_index (users, MwUse, i);
    const MwRow *user = mw_document_get_row (document, use.row);

    /* An expectation is no part of the scene. It stays, and Problems tells of the gap. */
    if (!user || !mw_row_get_ancestor (user, MW_ROW_SCENE))
      continue;
    if (mw_scene_row_depends_on (user, use.field)) {
      mw_document_remove (document, use.row);
      others++;
    } else {
      mw_document_reset (document, use.row, use.field, NULL);
    }
  }
  mw_document_end_step (document);
  return others;
}
