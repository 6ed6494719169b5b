/* The limits of engine/library/bounds.h, checked alike for a file that is read and for an edit. */
#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/document-private.h"
#include "document/wording.h"

static gboolean
refuse_count (GError **error, const char *what, guint limit)
{
  g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_LIMIT,
               /* Translators: %s is the title of a list, such as "Keys". */
               _ ("%s: the limit is %u"), what, limit);
  return FALSE;
}

static gboolean
refuse (GError **error, MwDocumentError code, const char *message)
{
  g_set_error_literal (error, MW_DOCUMENT_ERROR, (int) code, message);
  return FALSE;
}

gboolean
mw_check_value_limits (const MwField *field, MwValue value, GError **error)
{
  if (value.kind == MW_VALUE_NUMBER) {
    gboolean is_coordinate = field->unit == MW_UNIT_METERS && field->min < 0;

    if (!isfinite (value.number))
      return refuse (error, MW_DOCUMENT_ERROR_LIMIT, _ ("A number must be finite"));
    if (is_coordinate && fabs (value.number) > MW_MAX_METERS)
      return refuse (error, MW_DOCUMENT_ERROR_LIMIT,
                     _ ("A place must be within the limit of 100 km from the origin"));
  } else if (value.kind == MW_VALUE_TEXT) {
    gboolean is_name = (field->flags & MW_FIELD_NAME) || mw_field_refers (field);

    if (!g_utf8_validate (value.text, -1, NULL))
      return refuse (error, MW_DOCUMENT_ERROR_VALUE, _ ("Text must be valid UTF-8"));
    if (is_name && g_utf8_strlen (value.text, -1) > MW_MAX_NAME)
      return refuse_count (error, _ ("Characters in a name"), MW_MAX_NAME);
  }
  return TRUE;
}

static guint
count_wall_points (const MwRow *scene)
{
  const MwField *walls = mw_schema_get_field (MW_ROW_SCENE, "walls");
  const MwField *points = mw_schema_get_field (MW_ROW_WALL, "points");
  guint total = 0;

  for (guint i = 0; i < mw_row_count (scene, walls); i++)
    total += mw_row_count (mw_row_at (scene, walls, i), points);
  return total;
}

static guint
count_records (const MwRow *project)
{
  guint total = 0;

  for (guint i = 0; i < project->type->n_fields; i++) {
    if (project->type->fields[i].type == MW_FIELD_LIST)
      total += mw_row_count (project, &project->type->fields[i]);
  }
  return total;
}

static gboolean
check_totals (const MwRow *row, guint added, GError **error)
{
  if (row->type->kind == MW_ROW_PROJECT && count_records (row) + added > MW_MAX_RECORDS)
    return refuse_count (error, _ ("Records in a project"), MW_MAX_RECORDS);
  if (row->type->kind == MW_ROW_SCENE && count_wall_points (row) + added > MW_MAX_WALL_POINTS)
    return refuse_count (error, _ ("Wall points in a scene"), MW_MAX_WALL_POINTS);
  return TRUE;
}

static gboolean
check_field (const MwRow *row, const MwField *field, GError **error)
{
  if (mw_field_has_value (field))
    return mw_check_value_limits (field, row->slots[field->index].value, error);
  if (field->type == MW_FIELD_LIST && mw_row_count (row, field) > field->limit)
    return refuse_count (error, _ (field->label), field->limit);
  return TRUE;
}

static gboolean
name_place (const MwRow *row, const MwField *field, GError **error)
{
  g_autofree char *path = row ? mw_row_dup_path (row, field ? field->key : NULL) : NULL;

  if (path && *path)
    g_prefix_error (error, "%s: ", path);
  return FALSE;
}

/* `depth` counts the tree nodes above `row`. */
static gboolean
check_row (const MwRow *row, guint depth, GError **error)
{
  if (row->type->kind == MW_ROW_NODE && ++depth > MW_MAX_NESTING) {
    refuse_count (error, _ ("Depth of nesting in a tree"), MW_MAX_NESTING);
    return name_place (mw_row_get_record (row), NULL, error);
  }

  for (guint i = 0; i < row->type->n_fields; i++) {
    const MwField *field = &row->type->fields[i];

    if (!check_field (row, field, error))
      return name_place (row, field, error);

    for (guint position = 0; position < mw_row_count (row, field); position++) {
      if (!check_row (mw_row_at (row, field, position), depth, error))
        return FALSE;
    }
  }
  return check_totals (row, 0, error) || name_place (row, NULL, error);
}

gboolean
mw_check_project_limits (const MwRow *project, GError **error)
{
  return check_row (project, 0, error);
}

gboolean
mw_check_place_limits (const MwRow *row, const MwRow *owner, const MwField *list, GError **error)
{
  gboolean is_new = row->owner == NULL;
  const MwRow *scene = mw_row_get_ancestor (owner, MW_ROW_SCENE);
  guint depth = 0;

  for (const MwRow *above = owner; above->type->kind == MW_ROW_NODE; above = above->owner)
    depth++;

  if ((row->owner != owner || row->owner_field != list)
      && mw_row_count (owner, list) >= list->limit)
    return refuse_count (error, _ (list->label), list->limit);
  if (!check_row (row, depth, error))
    return FALSE;

  if (is_new && row->type->role == MW_ROLE_RECORD)
    return check_totals (owner, 1, error);
  if (is_new && row->type->kind == MW_ROW_WALL)
    return check_totals (scene, mw_row_get_n_children (row, "points"), error);
  if (is_new && row->type->kind == MW_ROW_POINT)
    return check_totals (scene, 1, error);
  return TRUE;
}

gboolean
mw_check_scene_limits (const GPtrArray *drafts, const MwRow *scene, const MwField *list,
                       GError **error)
{
  guint points = 0;

  if (mw_row_count (scene, list) + drafts->len > list->limit)
    return refuse_count (error, _ (list->label), list->limit);
  for (guint i = 0; i < drafts->len; i++) {
    if (!check_row (drafts->pdata[i], 0, error))
      return FALSE;
    if (list->kind == MW_ROW_WALL)
      points += mw_row_get_n_children (drafts->pdata[i], "points");
  }
  return check_totals (scene, points, error);
}
