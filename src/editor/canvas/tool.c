#include "config.h"

#include "editor/canvas/tool.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/starter.h"
#include "editor/canvas/scene-rows.h"
#include "editor/preview/preview.h"

#define SMALLEST_SNAP 7.0 /* pixels */
#define TURN_SNAP 15.0    /* degrees */

MwTool *
mw_tool_new (const MwToolClass *class, MwWorkspace *workspace, GtkWidget *canvas,
             const MwSceneView *view)
{
  MwTool *self = g_malloc0 (class->size);

  self->class = class;
  self->workspace = g_object_ref (workspace);
  self->canvas = canvas;
  self->view = view;
  return self;
}

void
mw_tool_free (MwTool *self)
{
  if (self->class->cancel)
    self->class->cancel (self);
  g_object_unref (self->workspace);
  g_free (self);
}

MwDocument *
mw_tool_get_document (MwTool *self)
{
  return mw_workspace_get_document (self->workspace);
}

MwPreview *
mw_tool_get_preview (MwTool *self)
{
  return mw_workspace_get_preview (self->workspace);
}

const MwRow *
mw_tool_get_scene (MwTool *self)
{
  return mw_workspace_get_row (self->workspace, mw_preview_get_scene (mw_tool_get_preview (self)));
}

const MwRow *
mw_tool_get_subject (MwTool *self)
{
  g_autoptr (GArray) rows = mw_preview_dup_selected (mw_tool_get_preview (self));

  if (rows->len != 1 || !mw_scene_row_has_space (mw_tool_get_scene (self)))
    return NULL;
  return mw_workspace_get_row (self->workspace, g_array_index (rows, MwRowId, 0));
}

double
mw_tool_get_snap (MwTool *self)
{
  /* A power of two, so that each is on the coarser ones and on the tiles of a level. */
  return exp2 (ceil (log2 (SMALLEST_SNAP / self->view->scale)));
}

MwSpot
mw_tool_snap (MwTool *self, MwSpot meters)
{
  double per_meter = self->pointer.snaps ? 1 / mw_tool_get_snap (self) : 100;

  return (MwSpot){
    CLAMP (round (meters.x * per_meter) / per_meter, -MW_MAX_COORDINATE, MW_MAX_COORDINATE),
    CLAMP (round (meters.y * per_meter) / per_meter, -MW_MAX_COORDINATE, MW_MAX_COORDINATE),
  };
}

MwSpot
mw_tool_get_place (MwTool *self)
{
  return mw_tool_snap (self, mw_scene_view_to_meters (self->view, self->pointer.pixels));
}

const MwRow *
mw_tool_obtain_record (MwTool *self)
{
  g_autoptr (GError) error = NULL;
  MwDocument *document = mw_tool_get_document (self);

  if (!mw_document_get_row (document, self->record)) {
    MwRow *draft = mw_starter_new_row (mw_document_get_project (document),
                                       mw_schema_get_table (self->class->record_kind));

    self->record = mw_document_add_record (document, draft, &error);
    mw_workspace_report (self->workspace, error);
  }
  return mw_document_get_row (document, self->record);
}

void
mw_tool_turn (MwTool *self, MwRowId point)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, point);
  double step = self->pointer.snaps ? TURN_SNAP : 1;

  if (!row)
    return;

  MwSpot center = mw_scene_view_to_pixels (self->view, mw_scene_row_get_place (row));
  double degrees = mw_spot_direction (center, self->pointer.pixels) * 180 / G_PI;

  mw_workspace_set (self->workspace, point, mw_row_get_field (row, "facing"),
                    mw_value_number (fmod (round (degrees / step) * step + 360, 360)));
}

MwRowId
mw_tool_add (MwTool *self, const char *list, MwRow *draft)
{
  g_autoptr (GError) error = NULL;
  MwPreview *preview = mw_tool_get_preview (self);
  MwRowId row =
    mw_document_insert (mw_tool_get_document (self), mw_preview_get_scene (preview),
                        mw_schema_get_field (MW_ROW_SCENE, list), MW_AT_END, draft, &error);

  mw_workspace_report (self->workspace, error);
  mw_preview_set_selection (preview, row);
  return row;
}

void
mw_tool_add_point (MwTool *self, MwRowId line, guint segment, MwSpot pixels)
{
  g_autoptr (GError) error = NULL;
  const MwField *points = mw_scene_row_get_points (mw_workspace_get_row (self->workspace, line));
  MwRow *point = mw_row_new (points->kind);

  mw_scene_row_set_place (point, mw_tool_snap (self, mw_scene_view_to_meters (self->view, pixels)));
  mw_preview_set_selection (
    mw_tool_get_preview (self),
    mw_document_insert (mw_tool_get_document (self), line, points, segment + 1, point, &error));
  mw_workspace_report (self->workspace, error);
}

gboolean
mw_tool_delete_selected (MwTool *self)
{
  g_autoptr (GArray) rows = mw_preview_dup_selected (mw_tool_get_preview (self));
  guint others = mw_scene_rows_remove (mw_tool_get_document (self), rows);
  g_autofree char *news =
    g_strdup_printf (ngettext ("Also deleted %u patrol, attitude or cue that used it.",
                               "Also deleted %u patrols, attitudes or cues that used it.", others),
                     others);

  if (others)
    mw_workspace_say (self->workspace, news);
  return rows->len > 0;
}
