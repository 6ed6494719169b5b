/* Select: picks, boxes, drags, nudges and deletes what is in the scene, and works its knobs. */

#include "config.h"

#include <glib/gi18n.h>

#include "editor/canvas/cones.h"
#include "editor/canvas/handles.h"
#include "editor/canvas/knobs.h"
#include "editor/canvas/scene-rows.h"
#include "editor/preview/preview.h"

typedef enum Gesture {
  GESTURE_NONE,
  GESTURE_BOX,
  GESTURE_MOVE, /* once it drags, this and the next have an undo step open */
  GESTURE_KNOB,
} Gesture;

typedef struct SelectTool {
  MwTool tool;
  MwSceneHandle handle; /* under the pointer or grabbed, as is the next */
  MwKnob knob;
  MwRowId cone; /* the last whose knob was grabbed */

  Gesture gesture;
  gboolean dragging;
  gboolean extends;  /* it began with Shift or Ctrl */
  MwSpot pressed_at; /* meters, as is the next */
  MwSpot anchor;     /* where the grabbed row was */
  GArray *before;    /* the MwRowId of what was selected when it began */
} SelectTool;

static gboolean
has_space (MwTool *tool)
{
  return mw_scene_row_has_space (mw_tool_get_scene (tool));
}

static MwKnobs
get_knobs (SelectTool *self)
{
  return (MwKnobs){ &self->tool, mw_tool_get_subject (&self->tool), self->cone };
}

static void
look_under_pointer (SelectTool *self)
{
  MwHandles handles = mw_handles_for_tool (&self->tool);
  MwKnobs knobs = get_knobs (self);

  self->knob = mw_knobs_pick (&knobs);
  self->handle = handles.scene && !self->knob.kind
                   ? mw_handles_pick (&handles, self->tool.pointer.pixels)
                   : (MwSceneHandle){ 0 };
}

/* --- Selecting --- */

static gboolean
find_id (const GArray *rows, MwRowId row, guint *out_position)
{
  for (*out_position = 0; *out_position < rows->len; ++*out_position)
    if (g_array_index (rows, MwRowId, *out_position) == row)
      return TRUE;
  return FALSE;
}

static void
select_rows (SelectTool *self, const GArray *rows)
{
  mw_preview_set_selected (mw_tool_get_preview (&self->tool), (const MwRowId *) rows->data,
                           rows->len);
}

static gboolean
was_selected (SelectTool *self, MwRowId row)
{
  guint position;

  return find_id (self->before, row, &position);
}

/* A point of a line that is selected among other things drags them all. */
static gboolean
grabs_selection (SelectTool *self)
{
  const MwRow *row = mw_workspace_get_row (self->tool.workspace, self->handle.row);

  return row && self->before->len > 1
         && (was_selected (self, self->handle.row)
             || was_selected (self, mw_row_get_id (mw_row_get_owner (row))));
}

static void
select_grabbed (SelectTool *self)
{
  MwPreview *preview = mw_tool_get_preview (&self->tool);

  if (self->handle.kind == MW_SCENE_HANDLE_WALKER)
    mw_preview_set_agent (preview, self->handle.row);
  else
    mw_preview_set_selection (preview, self->handle.row);
}

static void
toggle_grabbed (SelectTool *self)
{
  guint position;

  if (find_id (self->before, self->handle.row, &position))
    g_array_remove_index (self->before, position);
  else
    g_array_append_val (self->before, self->handle.row);
  select_rows (self, self->before);
}

static MwBox
get_box (SelectTool *self)
{
  MwBox box = MW_BOX_EMPTY;

  mw_box_add (&box, mw_scene_view_to_pixels (self->tool.view, self->pressed_at), 0);
  mw_box_add (&box, self->tool.pointer.pixels, 0);
  return box;
}

static void
select_box (SelectTool *self)
{
  MwHandles handles = mw_handles_for_tool (&self->tool);
  g_autoptr (GArray) boxed = mw_handles_pick_box (&handles, get_box (self));
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MwRowId));

  if (self->extends)
    g_array_append_vals (rows, self->before->data, self->before->len);
  for (guint i = 0; i < boxed->len; i++)
    if (!self->extends || !was_selected (self, g_array_index (boxed, MwRowId, i)))
      g_array_append_val (rows, g_array_index (boxed, MwRowId, i));
  select_rows (self, rows);
}

/* --- Moving --- */

static void
shift_selected (MwTool *tool, MwSpot by)
{
  g_autoptr (GArray) rows = mw_preview_dup_selected (mw_tool_get_preview (tool));
  g_autoptr (GError) error = NULL;

  mw_scene_rows_shift (mw_tool_get_document (tool), rows, by, &error);
  mw_workspace_report (tool->workspace, error);
}

/* Where the grabbed row's anchor goes. A line or a group keeps its shape and its place on the grid;
 * an agent caught away from its start gets a new start under the pointer. */
static MwSpot
find_destination (SelectTool *self)
{
  MwTool *tool = &self->tool;
  MwSpot at = mw_scene_view_to_meters (tool->view, tool->pointer.pixels);
  MwSpot by = { at.x - self->pressed_at.x, at.y - self->pressed_at.y };

  if (self->handle.kind == MW_SCENE_HANDLE_SEGMENT || grabs_selection (self)) {
    by = mw_tool_snap (tool, by);
    return (MwSpot){ self->anchor.x + by.x, self->anchor.y + by.y };
  }
  if (self->handle.kind == MW_SCENE_HANDLE_WALKER)
    return mw_tool_get_place (tool);
  return mw_tool_snap (tool, (MwSpot){ self->anchor.x + by.x, self->anchor.y + by.y });
}

static void
move_selected (SelectTool *self)
{
  const MwRow *grabbed = mw_workspace_get_row (self->tool.workspace, self->handle.row);
  MwSpot to = find_destination (self);
  MwSpot from;

  if (grabbed && mw_scene_row_get_anchor (grabbed, &from))
    shift_selected (&self->tool, (MwSpot){ to.x - from.x, to.y - from.y });
}

/* --- The gesture --- */

static gboolean
has_step_open (SelectTool *self)
{
  return self->dragging && self->gesture != GESTURE_BOX;
}

static void
end_gesture (SelectTool *self)
{
  self->gesture = GESTURE_NONE;
  self->dragging = FALSE;
  self->handle = (MwSceneHandle){ 0 };
  self->knob = (MwKnob){ 0 };
  g_clear_pointer (&self->before, g_array_unref);
}

static gboolean
press (MwTool *tool)
{
  SelectTool *self = (SelectTool *) tool;

  end_gesture (self);
  look_under_pointer (self);
  self->before = mw_preview_dup_selected (mw_tool_get_preview (tool));
  self->extends = tool->pointer.extends;
  self->pressed_at = mw_scene_view_to_meters (tool->view, tool->pointer.pixels);

  const MwRow *row = mw_workspace_get_row (tool->workspace, self->handle.row);

  if (self->knob.kind) {
    self->gesture = GESTURE_KNOB;
    if (self->knob.kind == MW_KNOB_RANGE)
      self->cone = self->knob.row;
    return TRUE;
  }
  self->gesture = row ? GESTURE_MOVE : GESTURE_BOX;
  if (row)
    mw_scene_row_get_anchor (row, &self->anchor);
  if (!self->extends && !grabs_selection (self))
    select_grabbed (self);
  return TRUE;
}

static gboolean
begin_drag (SelectTool *self)
{
  MwTool *tool = &self->tool;
  MwSpot pressed = mw_scene_view_to_pixels (tool->view, self->pressed_at);

  if (mw_spot_distance (pressed, tool->pointer.pixels) < MW_DRAG_THRESHOLD
      || self->knob.kind == MW_KNOB_WAIT || (self->gesture == GESTURE_MOVE && !has_space (tool)))
    return FALSE;
  if (self->gesture == GESTURE_MOVE && !grabs_selection (self))
    select_grabbed (self);
  self->dragging = TRUE;
  if (has_step_open (self))
    mw_document_begin_step (mw_tool_get_document (tool));
  return TRUE;
}

static void
move (MwTool *tool)
{
  SelectTool *self = (SelectTool *) tool;
  MwKnobs knobs = get_knobs (self);

  if (self->gesture == GESTURE_NONE)
    look_under_pointer (self);
  else if (!self->dragging && !begin_drag (self))
    return;

  if (self->gesture == GESTURE_BOX)
    select_box (self);
  else if (self->gesture == GESTURE_MOVE)
    move_selected (self);
  else if (self->gesture == GESTURE_KNOB)
    mw_knobs_drag (&knobs, self->knob);
}

static void
release (MwTool *tool)
{
  SelectTool *self = (SelectTool *) tool;
  MwRowId waiting = self->knob.kind == MW_KNOB_WAIT ? self->knob.row : 0;

  if (self->gesture == GESTURE_BOX && !self->dragging) {
    MwHandles handles = mw_handles_for_tool (tool);

    self->handle.row = mw_handles_pick_zone (&handles, tool->pointer.pixels);
  }
  if (has_step_open (self))
    mw_document_end_step (mw_tool_get_document (tool));
  else if (self->gesture == GESTURE_MOVE || (self->gesture == GESTURE_BOX && self->handle.row))
    (self->extends ? toggle_grabbed : select_grabbed) (self);
  end_gesture (self);

  if (waiting) {
    mw_preview_set_selection (mw_tool_get_preview (tool), waiting);
    gtk_widget_activate_action (tool->canvas, "selection.edit-wait", NULL);
  }
}

static gboolean
cancel (MwTool *tool)
{
  SelectTool *self = (SelectTool *) tool;
  gboolean was_dragging = self->dragging;
  gboolean had_step_open = has_step_open (self);
  g_autoptr (GArray) before = g_steal_pointer (&self->before);

  end_gesture (self);
  if (had_step_open)
    mw_document_cancel_step (mw_tool_get_document (tool));
  else if (was_dragging)
    select_rows (self, before);
  return was_dragging;
}

static void
double_click (MwTool *tool)
{
  SelectTool *self = (SelectTool *) tool;
  MwHandles handles = mw_handles_for_tool (tool);

  if (!handles.scene || tool->pointer.extends || self->dragging)
    return;

  MwSceneHandle handle = mw_handles_pick (&handles, tool->pointer.pixels);

  end_gesture (self);
  if (handle.kind == MW_SCENE_HANDLE_SEGMENT)
    mw_tool_add_point (tool, handle.row, handle.segment, tool->pointer.pixels);
}

/* --- The keys --- */

static gboolean
erase (MwTool *tool)
{
  return !((SelectTool *) tool)->gesture && mw_tool_delete_selected (tool);
}

static gboolean
nudge (MwTool *tool, MwSpot direction)
{
  double step = mw_tool_get_snap (tool);

  if (!mw_preview_get_selection (mw_tool_get_preview (tool)) || !has_space (tool))
    return FALSE;
  if (!((SelectTool *) tool)->gesture)
    shift_selected (tool, (MwSpot){ direction.x * step, direction.y * step });
  return TRUE;
}

static void
add_stop (MwTool *tool, GArray *stops, MwSpot meters)
{
  MwSpot pixels = mw_scene_view_to_pixels (tool->view, meters);

  g_array_append_val (stops, pixels);
}

/* The points of the selected line with the middle of each segment, where the menu adds a point or
 * a doorway; and then the knobs. */
static void
list_stops (MwTool *tool, GArray *stops)
{
  MwKnobs knobs = get_knobs ((SelectTool *) tool);
  const MwRow *line = knobs.subject;

  if (line && !mw_scene_row_get_points (line))
    line = mw_row_get_owner (line);

  const MwField *points = line ? mw_scene_row_get_points (line) : NULL;

  for (guint i = 0; points && i < mw_row_count (line, points); i++) {
    MwSpot from = mw_scene_row_get_corner (line, i), to = mw_scene_row_get_corner (line, i + 1);

    add_stop (tool, stops, from);
    if (i < mw_scene_row_count_segments (line))
      add_stop (tool, stops, (MwSpot){ (from.x + to.x) / 2, (from.y + to.y) / 2 });
  }
  mw_knobs_list_spots (&knobs, stops);
}

/* --- What it shows --- */

static void
draw (MwTool *tool, MwPainter *painter)
{
  SelectTool *self = (SelectTool *) tool;
  const MwRow *hovered = mw_workspace_get_row (tool->workspace, self->handle.row);
  MwKnobs knobs = get_knobs (self);

  if (hovered && !self->gesture && tool->has_pointer && has_space (tool))
    mw_handles_draw_hover (painter, hovered);
  if (self->gesture != GESTURE_BOX) {
    mw_knobs_draw (&knobs, painter,
                   knobs.subject && (tool->has_pointer || self->gesture) ? self->knob
                                                                         : (MwKnob){ 0 });
  } else if (self->dragging) {
    mw_painter_add_rounded (painter, get_box (self), 0);
    mw_painter_fill (painter, painter->palette->accent, 0.12);
    mw_painter_add_rounded (painter, get_box (self), 0);
    mw_painter_stroke (painter, painter->palette->accent, 1, 1);
  }
}

static gboolean
is_empty (const MwRow *scene)
{
  return !mw_row_get_n_children (scene, "walls") && !mw_row_get_n_children (scene, "zones")
         && !mw_row_get_n_children (scene, "routes") && !mw_row_get_n_children (scene, "agents")
         && !mw_row_get_n_children (scene, "objects") && !mw_row_get_n_children (scene, "boards");
}

static char *
dup_subject_hint (const MwRow *subject)
{
  g_autoptr (GPtrArray) cones = mw_cones_list (subject);

  if (mw_row_get_kind (subject) == MW_ROW_AGENT && cones->len)
    return g_strdup_printf (_ ("The blue ring is where %s starts. Its knobs turn it and shape its "
                               "cones."),
                            mw_row_get_name (subject));
  if (mw_row_get_kind (subject) == MW_ROW_AGENT)
    return g_strdup_printf (
      _ ("The blue ring is where %s starts. It has no cone, so it cannot see."),
      mw_row_get_name (subject));
  if (mw_row_get_kind (subject) == MW_ROW_BOARD)
    return g_strdup (_ ("Drag it to move it. Its tiles are moved with the Words tool."));
  if (mw_row_get_kind (subject) == MW_ROW_WAYPOINT)
    return g_strdup (_ ("Click its label to set the wait, and drag its knob to set the facing."));
  if (mw_row_get_kind (subject) == MW_ROW_ZONE)
    return g_strdup (_ ("Drag its edge to move it, or a corner. Double-click an edge to add one."));
  if (mw_scene_row_get_points (subject))
    return g_strdup (_ ("Drag the line or one of its points. Double-click it to add a point."));
  return g_strdup (_ ("Drag it, or nudge it with the arrow keys. Delete removes it."));
}

static char *
dup_hint (MwTool *tool)
{
  SelectTool *self = (SelectTool *) tool;
  MwKnobs knobs = get_knobs (self);

  if (self->knob.kind && knobs.subject)
    return mw_knobs_dup_hint (&knobs, self->knob);
  if (has_step_open (self))
    return g_strdup (tool->pointer.snaps ? _ ("Hold Ctrl not to snap. Escape puts it back.")
                                         : _ ("Escape puts it back."));
  if (!has_space (tool))
    return g_strdup (_ ("This scene takes turns, so nothing in it has a place. Click an agent to "
                        "select it."));
  if (is_empty (mw_tool_get_scene (tool)))
    return g_strdup (_ ("This scene is empty. Draw a wall, place a character, or import a level."));
  if (knobs.subject)
    return dup_subject_hint (knobs.subject);
  if (mw_preview_get_selection (mw_tool_get_preview (tool)))
    return g_strdup (_ ("Drag one to move them all. Shift-click to add or drop one."));
  return g_strdup (_ ("Click or drag a box to select. Hold Space and drag to look around."));
}

const MwToolClass mw_select_tool = {
  .name = "select",
  .label = NC_ ("canvas tool", "Select"),
  .tooltip = N_ ("Select and Move"),
  .key = GDK_KEY_s,
  .size = sizeof (SelectTool),
  .press = press,
  .move = move,
  .release = release,
  .double_click = double_click,
  .cancel = cancel,
  .erase = erase,
  .nudge = nudge,
  .list_stops = list_stops,
  .draw = draw,
  .dup_hint = dup_hint,
};
