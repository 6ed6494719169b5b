#include "config.h"

#include "formats/level/ldtk-layer.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/error.h"
#include "formats/level/members.h"

/* One layer of one level. */
typedef struct Sheet {
  MwLevelSet *set;
  MwLevel *level;
  MwLevelLayer *layer;
  json_object *json;
  double cell_size;
  MwLevelPoint offset;
  guint64 columns, rows;
  const MwLevelPaint *last_paint;
} Sheet;

static gboolean
is_int_grid (json_object *layer, GError **error)
{
  return g_str_equal (mw_member_get_text (layer, "__type", NULL, error), "IntGrid");
}

void
mw_ldtk_read_layer_definition (MwLevelSet *set, json_object *definition, GError **error)
{
  const char *name = mw_member_get_text (definition, "identifier", NULL, error);
  MwLevelLayer *layer = mw_level_set_ensure_layer (set, name);
  size_t count = is_int_grid (definition, error)
                   ? mw_member_count_objects (definition, "intGridValues", error)
                   : 0;

  for (size_t i = 0; i < MIN (count, MW_MAX_LEVEL_CHOICES); i++) {
    json_object *value = mw_member_get_object_at (definition, "intGridValues", i);
    /* Early versions number the values by position. */
    double number = mw_member_get_number_or (value, "value", (double) i + 1, error);
    const char *value_name = mw_member_get_text (value, "identifier", "", error);
    mw_level_layer_ensure_paint (layer, (int) number, value_name,
                                 mw_member_get_text (value, "color", "", error));
  }
  if (*name)
    g_prefix_error (error, _ ("Layer “%s”: "), name);
}

static MwLevelBox
box_at (const Sheet *sheet, double x, double y, double width, double height)
{
  return (MwLevelBox){ sheet->offset.x + x, sheet->offset.y + y, sheet->offset.x + x + width,
                       sheet->offset.y + y + height };
}

static void
paint_cell (Sheet *sheet, guint64 cell, int value, GError **error)
{
  guint64 column = cell % sheet->columns, row = cell / sheet->columns;
  double size = sheet->cell_size;

  if (!sheet->last_paint || sheet->last_paint->number != value)
    sheet->last_paint = mw_level_layer_ensure_paint (sheet->layer, value, "", "");
  mw_level_add_patch (sheet->level, box_at (sheet, column * size, row * size, size, size),
                      sheet->last_paint);
  if (mw_level_check_size (sheet->level, error))
    mw_level_set_check_variety (sheet->set, sheet->layer, error);
}

static void
read_dense_grid (Sheet *sheet, json_object *cells, GError **error)
{
  size_t count = json_object_array_length (cells);

  if (count != sheet->columns * sheet->rows)
    mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED,
                    _ ("The length of “intGridCsv” is %u, which does not fit a grid of %u by %u"),
                    (guint) count, (guint) sheet->columns, (guint) sheet->rows);

  for (size_t i = 0; i < count && !*error; i++) {
    json_object *value = json_object_array_get_idx (cells, i);
    if (!mw_json_is_count (value))
      mw_format_fail (error, MW_FORMAT_ERROR_TYPE,
                      _ ("Item %u of “intGridCsv” must be a whole number, 0 or more"),
                      (guint) i + 1);
    else if (json_object_get_int (value) != 0)
      paint_cell (sheet, i, json_object_get_int (value), error);
  }
}

/* In early versions only painted cells are listed, and their values count from 0. */
static void
read_sparse_grid (Sheet *sheet, GError **error)
{
  size_t count = mw_member_count_objects (sheet->json, "intGrid", error);

  for (size_t i = 0; i < count && !*error; i++) {
    json_object *item = mw_member_get_object_at (sheet->json, "intGrid", i);
    guint64 cell = (guint64) mw_member_get_number (item, "coordId", 0, error);
    int value = (int) mw_member_get_number (item, "v", -1, error) + 1;

    if (*error || value == 0)
      continue;
    if (cell < sheet->columns * sheet->rows)
      paint_cell (sheet, cell, value, error);
    else
      mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED,
                      _ ("Item %u of “intGrid” lies outside the layer"), (guint) i + 1);
  }
}

static void
read_grid (Sheet *sheet, GError **error)
{
  json_object *dense = mw_member_get (sheet->json, "intGridCsv", json_type_array, error);

  sheet->columns = (guint64) mw_member_get_number (sheet->json, "__cWid", 1, error);
  sheet->rows = (guint64) mw_member_get_number (sheet->json, "__cHei", 1, error);
  if (*error)
    return;

  if (dense)
    read_dense_grid (sheet, dense, error);
  else if (json_object_object_get (sheet->json, "intGrid"))
    read_sparse_grid (sheet, error);
  else
    mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("“%s” is missing"), "intGridCsv");
}

static void
read_tiles (const Sheet *sheet, const char *key, GError **error)
{
  size_t count = mw_member_count_objects (sheet->json, key, error);
  double x, y;

  for (size_t i = 0; i < count; i++)
    if (mw_member_get_pair (mw_member_get_object_at (sheet->json, key, i), "px", TRUE, &x, &y,
                            error))
      mw_level_add_patch (sheet->level, box_at (sheet, x, y, sheet->cell_size, sheet->cell_size),
                          mw_level_layer_ensure_paint (sheet->layer, 0, "", ""));
}

static void
add_cell_center (const Sheet *sheet, GArray *points, double column, double row)
{
  MwLevelPoint center = { sheet->offset.x + (column + 0.5) * sheet->cell_size,
                          sheet->offset.y + (row + 0.5) * sheet->cell_size };

  g_array_append_val (points, center);
}

static void
read_route (const Sheet *sheet, json_object *json, const MwLevelEntity *entity, json_object *field,
            GError **error)
{
  json_object *cells = mw_member_get (field, "__value", json_type_array, error);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (MwLevelPoint));
  double column, row;

  if (!cells || !mw_member_get_pair (json, "__grid", TRUE, &column, &row, error))
    return;

  add_cell_center (sheet, points, column, row);
  for (size_t i = 0; i < json_object_array_length (cells); i++) {
    json_object *cell = json_object_array_get_idx (cells, i);
    if (!cell)
      continue;
    column = mw_member_get_number (cell, "cx", -G_MAXINT, error);
    row = mw_member_get_number (cell, "cy", -G_MAXINT, error);
    add_cell_center (sheet, points, column, row);
  }

  if (points->len > 1) {
    g_autofree char *id = g_strconcat (entity->tag.id, "/",
                                       mw_member_get_text (field, "__identifier", "", error), NULL);
    mw_level_add_route (sheet->level, id, "", entity->kind->name, points);
    mw_level_add_link (sheet->level, id);
  }
}

static void
read_entity (const Sheet *sheet, json_object *json, GError **error)
{
  const char *name = mw_member_get_text (json, "__identifier", NULL, error);
  double width = fabs (mw_member_get_number_or (json, "width", sheet->cell_size, error));
  double height = fabs (mw_member_get_number_or (json, "height", sheet->cell_size, error));
  const char *color = mw_member_get_text (json, "__smartColor", "", error);
  MwLevelPoint place = { 0, 0 }, pivot = { 0, 0 };

  mw_member_get_pair (json, "px", TRUE, &place.x, &place.y, error);
  mw_member_get_pair (json, "__pivot", FALSE, &pivot.x, &pivot.y, error);

  MwLevelBox box =
    box_at (sheet, place.x - pivot.x * width, place.y - pivot.y * height, width, height);
  MwLevelPoint center = { (box.left + box.right) / 2, (box.top + box.bottom) / 2 };
  const MwLevelPaint *paint = mw_level_layer_ensure_paint (sheet->layer, 0, name, color);
  const MwLevelEntity *entity =
    mw_level_add_entity (sheet->level, mw_level_set_ensure_entity_kind (sheet->set, name),
                         mw_member_get_text (json, "iid", "", error), "", paint, center);
  mw_level_add_patch (sheet->level, box, paint);

  size_t count = mw_member_count_objects (json, "fieldInstances", error);
  for (size_t i = 0; i < count; i++) {
    json_object *field = mw_member_get_object_at (json, "fieldInstances", i);
    if (g_str_equal (mw_member_get_text (field, "__type", "", error), "Array<Point>"))
      read_route (sheet, json, entity, field, error);
  }
  if (*name)
    g_prefix_error (error, _ ("Entity “%s”: "), name);
  if (!*error)
    mw_level_set_check_variety (sheet->set, sheet->layer, error);
}

void
mw_ldtk_read_layer (MwLevelSet *set, MwLevel *level, json_object *instance, GError **error)
{
  const char *name = mw_member_get_text (instance, "__identifier", NULL, error);
  Sheet sheet = { set, level, mw_level_set_ensure_layer (set, name), .json = instance };

  sheet.cell_size = mw_member_get_number (instance, "__gridSize", 1, error);
  /* Early versions lack the totals, which add the definition's own offset. */
  sheet.offset.x = mw_member_get_number_or (instance, "pxOffsetX", 0, error);
  sheet.offset.y = mw_member_get_number_or (instance, "pxOffsetY", 0, error);
  sheet.offset.x = mw_member_get_number_or (instance, "__pxTotalOffsetX", sheet.offset.x, error);
  sheet.offset.y = mw_member_get_number_or (instance, "__pxTotalOffsetY", sheet.offset.y, error);

  if (is_int_grid (instance, error)) {
    read_grid (&sheet, error);
  } else {
    read_tiles (&sheet, "gridTiles", error);
    read_tiles (&sheet, "autoLayerTiles", error);
  }

  size_t count = mw_member_count_objects (instance, "entityInstances", error);
  for (size_t i = 0; i < count && !*error; i++)
    read_entity (&sheet, mw_member_get_object_at (instance, "entityInstances", i), error);
  if (*name)
    g_prefix_error (error, _ ("Layer “%s”: "), name);
}
