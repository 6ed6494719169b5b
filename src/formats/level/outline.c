#include "config.h"

#include "formats/level/outline.h"

#include <glib/gi18n.h>

#include "engine/library/bounds.h"
#include "formats/error.h"

enum {
  SOLID = 1 << 0,
  TOP_TRACED = 1 << 1,
};

/* Layers may differ in cell size and offset, so the patches are laid on a raster that has a line
 * wherever one of them has an edge. Cell (x, y) lies right of line x and below line y. */
typedef struct Raster {
  GArray *xs, *ys; /* of double, rising */
  GArray *cells;   /* of guint8 */
} Raster;

static void
clear_raster (Raster *raster)
{
  g_array_unref (raster->xs);
  g_array_unref (raster->ys);
  g_array_unref (raster->cells);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Raster, clear_raster)

static int
compare_lines (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
sort_without_repeats (GArray *lines)
{
  guint kept = 0;

  g_array_sort (lines, compare_lines);
  for (guint i = 0; i < lines->len; i++) {
    double line = g_array_index (lines, double, i);
    if (kept == 0 || line != g_array_index (lines, double, kept - 1))
      g_array_index (lines, double, kept++) = line;
  }
  g_array_set_size (lines, kept);
}

static guint
find_line (GArray *lines, double line)
{
  guint position = 0;

  g_array_binary_search (lines, &line, compare_lines, &position);
  return position;
}

static void
collect_lines (Raster *raster, const MwLevel *level)
{
  for (guint i = 0; i < level->patches->len; i++) {
    const MwLevelPatch *patch = &g_array_index (level->patches, MwLevelPatch, i);
    if (patch->paint->is_wall) {
      g_array_append_vals (raster->xs, (double[]){ patch->box.left, patch->box.right }, 2);
      g_array_append_vals (raster->ys, (double[]){ patch->box.top, patch->box.bottom }, 2);
    }
  }
  sort_without_repeats (raster->xs);
  sort_without_repeats (raster->ys);
}

static guint8 *
cell_at (const Raster *raster, guint x, guint y)
{
  return &g_array_index (raster->cells, guint8, y * raster->xs->len + x);
}

static void
fill_box (Raster *raster, const MwLevelBox *box)
{
  guint left = find_line (raster->xs, box->left), right = find_line (raster->xs, box->right);
  guint bottom = find_line (raster->ys, box->bottom);

  for (guint y = find_line (raster->ys, box->top); y < bottom; y++)
    memset (cell_at (raster, left, y), SOLID, right - left);
}

static gboolean
is_solid (const Raster *raster, int x, int y)
{
  return x >= 0 && y >= 0 && (*cell_at (raster, x, y) & SOLID);
}

/* Follows the edge from the top-left corner of a cell, clockwise, with the solid on its right. */
static GArray *
trace_outline (Raster *raster, int start_x, int start_y)
{
  /* By heading (east, south, west, north): a step, and the cell ahead and to the right. */
  static const int step_x[] = { 1, 0, -1, 0 }, step_y[] = { 0, 1, 0, -1 };
  static const int right_x[] = { 0, -1, -1, 0 }, right_y[] = { 0, 0, -1, -1 };
  GArray *corners = g_array_new (FALSE, FALSE, sizeof (MwLevelPoint));
  int x = start_x, y = start_y, heading = 0, previous = -1;

  do {
    if (heading != previous) {
      MwLevelPoint corner = { g_array_index (raster->xs, double, x),
                              g_array_index (raster->ys, double, y) };
      g_array_append_val (corners, corner);
    }
    if (heading == 0)
      *cell_at (raster, x, y) |= TOP_TRACED;
    x += step_x[heading];
    y += step_y[heading];
    previous = heading;

    int left = (heading + 3) % 4;
    if (!is_solid (raster, x + right_x[heading], y + right_y[heading]))
      heading = (heading + 1) % 4;
    else if (is_solid (raster, x + right_x[left], y + right_y[left]))
      heading = left;
  } while (x != start_x || y != start_y || heading != 0);
  return corners;
}

typedef struct Walls {
  GArray *list; /* of MwLevelWall */
  guint point_count;
} Walls;

/* Takes `points`. */
static gboolean
add_wall (Walls *walls, GArray *points, gboolean is_closed, GError **error)
{
  g_array_append_vals (walls->list, &(MwLevelWall){ points, is_closed }, 1);
  walls->point_count += points->len;
  return walls->point_count <= MW_MAX_WALL_POINTS
         || mw_format_fail (error, MW_FORMAT_ERROR_LIMIT,
                            _ ("The walls have more than the limit of %u points"),
                            MW_MAX_WALL_POINTS);
}

static gboolean
add_outlines (Walls *walls, const MwLevel *level, GError **error)
{
  g_auto (Raster) raster = {
    .xs = g_array_new (FALSE, FALSE, sizeof (double)),
    .ys = g_array_new (FALSE, FALSE, sizeof (double)),
    .cells = g_array_new (FALSE, TRUE, 1),
  };

  collect_lines (&raster, level);
  if ((guint64) raster.xs->len * raster.ys->len > MW_MAX_FILE_SIZE)
    return mw_format_fail (error, MW_FORMAT_ERROR_LIMIT,
                           _ ("The walls span more than the limit of %u tiles"), MW_MAX_FILE_SIZE);

  g_array_set_size (raster.cells, raster.xs->len * raster.ys->len);
  for (guint i = 0; i < level->patches->len; i++) {
    const MwLevelPatch *patch = &g_array_index (level->patches, MwLevelPatch, i);
    if (patch->paint->is_wall)
      fill_box (&raster, &patch->box);
  }

  for (guint y = 0; y < raster.ys->len; y++)
    for (guint x = 0; x < raster.xs->len; x++)
      if (*cell_at (&raster, x, y) == SOLID && !is_solid (&raster, x, (int) y - 1)
          && !add_wall (walls, trace_outline (&raster, x, y), TRUE, error))
        return FALSE;
  return TRUE;
}

static gboolean
add_shapes (Walls *walls, const MwLevel *level, GError **error)
{
  for (guint i = 0; i < level->shapes->len; i++) {
    const MwLevelShape *shape = &g_array_index (level->shapes, MwLevelShape, i);
    if (!shape->paint->is_wall)
      continue;

    GArray *points = g_array_new (FALSE, FALSE, sizeof (MwLevelPoint));
    g_array_append_vals (points, &g_array_index (level->shape_points, MwLevelPoint, shape->first),
                         shape->count);
    if (!add_wall (walls, points, shape->is_closed, error))
      return FALSE;
  }
  return TRUE;
}

static void
clear_wall (gpointer wall)
{
  g_array_unref (((MwLevelWall *) wall)->points);
}

GArray *
mw_level_trace_walls (const MwLevel *level, GError **error)
{
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (MwLevelWall));
  Walls walls = { .list = list };

  g_array_set_clear_func (list, clear_wall);
  if (!add_outlines (&walls, level, error) || !add_shapes (&walls, level, error))
    return NULL;
  return g_steal_pointer (&list);
}
