/* Select: picks, drags, turns, nudges and deletes what is in the scene. */

#include "config.h"

#include <glib/gi18n.h>

#include "editor/canvas/handles.h"
#include "editor/canvas/scene-rows.h"
#include "editor/canvas/tool.h"
#include "editor/preview/preview.h"

/* A press that moves less than this many pixels is a click. */
#define DRAG_THRESHOLD 4.0

typedef struct SelectTool {
  MwTool tool;
  MwHandle hovered, grabbed;
  MwSpot pressed_at; /* meters, as is the next */
  MwSpot anchor;     /* where the grabbed row was */
  gboolean dragging; /* an undo step is open */
} SelectTool;

static const MwRow *
get_selection (MwTool *tool)
{
  return mw_workspace_get_row (tool->workspace,
                               mw_preview_get_selection (mw_tool_get_preview (tool)));
}

static gboolean
has_space (MwTool *tool)
{
  return mw_scene_row_has_space (mw_tool_get_scene (tool));
}

static MwHandle
pick (MwTool *tool)
{
  MwHandles handles = { mw_tool_get_scene (tool), get_selection (tool),
                        mw_preview_get_frame (mw_tool_get_preview (tool)), tool->view };

  return handles.scene ? mw_handles_pick (&handles, tool->pointer.pixels) : (MwHandle){ 0 };
}

static void
move_row (MwTool *tool, MwRowId row, MwSpot place)
{
  g_autoptr (GError) error = NULL;

  mw_scene_row_move (mw_tool_get_document (tool), row, place, &error);
  mw_workspace_report (tool->workspace, error);
}

static gboolean
press (MwTool *tool)
{
  SelectTool *self = (SelectTool *) tool;
  MwHandle handle = pick (tool);
  const MwRow *row = mw_workspace_get_row (tool->workspace, handle.row);

  if (handle.kind == MW_HANDLE_WALKER)
    mw_preview_set_agent (mw_tool_get_preview (tool), handle.row);
  else
    mw_preview_set_selection (mw_tool_get_preview (tool), handle.row);
  if (!row || !has_space (tool) || !mw_scene_row_get_anchor (row, &self->anchor))
    return FALSE;

  self->grabbed = handle;
  self->pressed_at = mw_scene_view_to_meters (tool->view, tool->pointer.pixels);
  return TRUE;
}

/* Where the grabbed row's anchor goes. A line keeps its shape and its place on the grid; an agent
 * caught away from its start gets a new start under the pointer. */
static MwSpot
find_destination (SelectTool *self)
{
  MwTool *tool = &self->tool;
  MwSpot at = mw_scene_view_to_meters (tool->view, tool->pointer.pixels);
  MwSpot by = { at.x - self->pressed_at.x, at.y - self->pressed_at.y };

  if (self->grabbed.kind == MW_HANDLE_WALKER)
    return mw_tool_get_place (tool);
  if (self->grabbed.kind == MW_HANDLE_POINT)
    return mw_tool_snap (tool, (MwSpot){ self->anchor.x + by.x, self->anchor.y + by.y });
  by = mw_tool_snap (tool, by);
  return (MwSpot){ self->anchor.x + by.x, self->anchor.y + by.y };
}

static void
move (MwTool *tool)
{
  SelectTool *self = (SelectTool *) tool;
  MwSpot pressed = mw_scene_view_to_pixels (tool->view, self->pressed_at);

  self->hovered = self->grabbed.kind ? (MwHandle){ 0 } : pick (tool);
  if (!self->grabbed.kind)
    return;
  if (!self->dragging) {
    if (mw_spot_distance (pressed, tool->pointer.pixels) < DRAG_THRESHOLD)
      return;
    self->dragging = TRUE;
    mw_document_begin_step (mw_tool_get_document (tool));
  }
  if (self->grabbed.kind == MW_HANDLE_FACING)
    mw_tool_turn_agent (tool, self->grabbed.row);
  else
    move_row (tool, self->grabbed.row, find_destination (self));
}

static void
release (MwTool *tool)
{
  SelectTool *self = (SelectTool *) tool;

  if (self->dragging)
    mw_document_end_step (mw_tool_get_document (tool));
  self->dragging = FALSE;
  self->grabbed = (MwHandle){ 0 };
}

static gboolean
cancel (MwTool *tool)
{
  SelectTool *self = (SelectTool *) tool;
  gboolean was_dragging = self->dragging;

  self->dragging = FALSE;
  self->grabbed = (MwHandle){ 0 };
  if (was_dragging)
    mw_document_cancel_step (mw_tool_get_document (tool));
  return was_dragging;
}

/* Adds a point to the line under the pointer. */
static void
double_click (MwTool *tool)
{
  g_autoptr (GError) error = NULL;
  MwHandle handle = pick (tool);

  if (handle.kind != MW_HANDLE_SEGMENT)
    return;

  const MwField *points =
    mw_scene_row_get_points (mw_workspace_get_row (tool->workspace, handle.row));
  MwRow *point = mw_row_new (points->kind);

  mw_scene_row_set_place (point, mw_tool_get_place (tool));
  mw_preview_set_selection (mw_tool_get_preview (tool),
                            mw_document_insert (mw_tool_get_document (tool), handle.row, points,
                                                handle.segment + 1, point, &error));
  mw_workspace_report (tool->workspace, error);
}

static gboolean
erase (MwTool *tool)
{
  const MwRow *selection = get_selection (tool);

  if (!selection || ((SelectTool *) tool)->grabbed.kind)
    return FALSE;

  guint others = mw_scene_row_remove (mw_tool_get_document (tool), mw_row_get_id (selection));
  g_autofree char *news =
    g_strdup_printf (ngettext ("Also deleted %u patrol, attitude or cue that used it.",
                               "Also deleted %u patrols, attitudes or cues that used it.", others),
                     others);

  if (others)
    mw_workspace_say (tool->workspace, news);
  return TRUE;
}

static gboolean
nudge (MwTool *tool, MwSpot direction)
{
  const MwRow *selection = get_selection (tool);
  double step = mw_tool_get_snap (tool);
  MwSpot anchor;

  if (!selection || !has_space (tool) || !mw_scene_row_get_anchor (selection, &anchor))
    return FALSE;
  move_row (tool, mw_row_get_id (selection),
            (MwSpot){ anchor.x + direction.x * step, anchor.y + direction.y * step });
  return TRUE;
}

static void
draw (MwTool *tool, MwPainter *painter)
{
  SelectTool *self = (SelectTool *) tool;
  const MwRow *hovered = mw_workspace_get_row (tool->workspace, self->hovered.row);

  if (hovered && tool->has_pointer && has_space (tool))
    mw_handles_draw_hover (painter, hovered);
}

static gboolean
is_empty (const MwRow *scene)
{
  return !mw_row_get_n_children (scene, "walls") && !mw_row_get_n_children (scene, "routes")
         && !mw_row_get_n_children (scene, "agents") && !mw_row_get_n_children (scene, "objects");
}

static char *
dup_hint (MwTool *tool)
{
  const MwRow *selection = get_selection (tool);

  if (((SelectTool *) tool)->dragging)
    return g_strdup (_ ("Hold Ctrl not to snap. Escape puts it back."));
  if (!has_space (tool))
    return g_strdup (_ ("This scene takes turns, so nothing in it has a place. Click an agent to "
                        "select it."));
  if (is_empty (mw_tool_get_scene (tool)))
    return g_strdup (_ ("This scene is empty. Draw a wall, place a character, or import a level."));
  if (!selection)
    return g_strdup (_ ("Click to select, and drag to move. Dashed rings are where agents start."));
  if (mw_row_get_kind (selection) == MW_ROW_AGENT)
    return g_strdup_printf (_ ("Drag the blue ring to change where %s starts, and its knob to turn "
                               "it."),
                            mw_row_get_name (selection));
  if (mw_scene_row_get_points (selection))
    return g_strdup (_ ("Drag the line or one of its points. Double-click it to add a point."));
  return g_strdup (_ ("Drag it, or nudge it with the arrow keys. Delete removes it."));
}

const MwToolClass mw_select_tool = {
  .name = "select",
  .size = sizeof (SelectTool),
  .press = press,
  .move = move,
  .release = release,
  .double_click = double_click,
  .cancel = cancel,
  .erase = erase,
  .nudge = nudge,
  .draw = draw,
  .dup_hint = dup_hint,
};
