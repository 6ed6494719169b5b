#include "config.h"

#include "editor/canvas/selection-actions.h"

#include <glib/gi18n.h>

#include "editor/canvas/clipping.h"
#include "editor/canvas/cones.h"
#include "editor/canvas/doors.h"
#include "editor/canvas/handles.h"
#include "editor/canvas/knobs.h"
#include "editor/canvas/name-popover.h"
#include "editor/canvas/scene-rows.h"
#include "editor/canvas/wait-popover.h"
#include "editor/preview/preview.h"

/* A copy that would hide its original moves this many steps of the grid. */
#define COPY_OFFSET 2

struct _MwSelectionActions {
  GSimpleActionGroup parent_instance;

  MwCanvas *canvas; /* weak; it holds the popovers */
  GtkPopover *menu;
  MwWaitPopover *wait_popover;
  MwNamePopover *name_popover;

  MwSpot aim;     /* pixels: where the menu was opened, or a paste was asked for */
  gboolean aimed; /* the paste goes there */
};

G_DEFINE_FINAL_TYPE (MwSelectionActions, mw_selection_actions, G_TYPE_SIMPLE_ACTION_GROUP)

/* NULL unless there is a scene to edit, and no gesture is under way in it. */
static MwTool *
get_tool (MwSelectionActions *self)
{
  MwTool *tool = self->canvas ? mw_canvas_get_tool (self->canvas) : NULL;

  if (!tool || tool->class->plays || mw_canvas_is_dragging (self->canvas))
    return NULL;
  return mw_tool_get_scene (tool) ? tool : NULL;
}

static GArray *
dup_selected (MwTool *tool)
{
  return mw_preview_dup_selected (mw_tool_get_preview (tool));
}

static void
select_rows (MwTool *tool, const GArray *rows)
{
  mw_preview_set_selected (mw_tool_get_preview (tool), (const MwRowId *) rows->data, rows->len);
}

static void
take_select_tool (MwSelectionActions *self)
{
  if (get_tool (self) && get_tool (self)->class != &mw_select_tool)
    gtk_widget_activate_action (GTK_WIDGET (self->canvas), "scene.tool", "s", mw_select_tool.name);
}

/* --- The clipboard --- */

/* Says why, if there is nothing to copy. */
static char *
dup_clipping (MwTool *tool)
{
  g_autoptr (GArray) rows = dup_selected (tool);
  char *text = mw_clipping_dup_text (mw_tool_get_document (tool), rows);

  if (!text)
    mw_workspace_say (tool->workspace, _ ("A point cannot be copied alone. Select its line."));
  return text;
}

static gboolean
copy_to_clipboard (MwTool *tool)
{
  g_autofree char *text = dup_clipping (tool);

  if (text)
    gdk_clipboard_set_text (gtk_widget_get_clipboard (tool->canvas), text);
  return text != NULL;
}

/* To `aim` if that is not NULL. Else it stays where it was if that is in view, and steps aside from
 * whatever it would hide. */
static MwSpot
find_shift (MwTool *tool, const MwRow *clipping, const MwSpot *aim)
{
  double step = COPY_OFFSET * mw_tool_get_snap (tool);
  MwSpot by = { 0, 0 };
  MwSpot center;

  if (!mw_clipping_get_center (clipping, &center))
    return by;
  if (aim || !mw_scene_view_shows (tool->view, mw_scene_view_to_pixels (tool->view, center), 0)) {
    MwSpot to = aim ? mw_scene_view_to_meters (tool->view, *aim) : tool->view->center;

    by = mw_tool_snap (tool, (MwSpot){ to.x - center.x, to.y - center.y });
  }
  while (mw_clipping_would_hide (clipping, mw_tool_get_scene (tool), by))
    by = (MwSpot){ by.x + step, by.y + step };
  return by;
}

static void
paste_text (MwTool *tool, const char *text, const MwSpot *aim)
{
  g_autoptr (MwRow) clipping = text ? mw_clipping_read (text) : NULL;
  g_autoptr (GArray) rows = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;

  if (clipping)
    rows = mw_clipping_paste (clipping, mw_tool_get_document (tool),
                              mw_row_get_id (mw_tool_get_scene (tool)),
                              find_shift (tool, clipping, aim), &news, &error);
  if (!rows) {
    mw_workspace_say (tool->workspace,
                      error ? error->message : _ ("The clipboard holds nothing for this scene."));
    return;
  }

  select_rows (tool, rows);
  if (news)
    mw_workspace_say (tool->workspace, news);
}

static void
text_arrived (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MwSelectionActions) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  take_select_tool (self);
  if (get_tool (self))
    paste_text (get_tool (self), text, self->aimed ? &self->aim : NULL);
}

static void
read_clipboard (MwSelectionActions *self, gboolean aimed)
{
  self->aimed = aimed;
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self->canvas)), NULL,
                                 text_arrived, g_object_ref (self));
}

/* --- The actions --- */

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy_to_clipboard (get_tool (self));
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MwTool *tool = get_tool (self);
  g_autoptr (GArray) rows = dup_selected (tool);
  g_autoptr (GArray) copied = mw_clipping_list_copied (mw_tool_get_document (tool), rows);

  if (!copy_to_clipboard (tool))
    return;
  select_rows (tool, copied);
  mw_tool_delete_selected (tool);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwSelectionActions *self = user_data;

  self->aim = get_tool (self)->pointer.pixels;
  read_clipboard (self, get_tool (self)->has_pointer);
}

static void
paste_here (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  read_clipboard (self, TRUE);
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *text = dup_clipping (get_tool (self));

  take_select_tool (self);
  if (text)
    paste_text (get_tool (self), text, NULL);
}

static void
delete_selected (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_tool_delete_selected (get_tool (self));
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  take_select_tool (self);

  MwHandles handles = mw_handles_for_tool (get_tool (self));
  g_autoptr (GArray) rows =
    mw_handles_pick_box (&handles, (MwBox){ -G_MAXDOUBLE, -G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE });

  select_rows (get_tool (self), rows);
}

static MwSceneHandle
pick_at_aim (MwSelectionActions *self)
{
  MwHandles handles = mw_handles_for_tool (get_tool (self));

  return mw_handles_pick (&handles, self->aim);
}

/* NULL unless `handle` is a segment of a wall. */
static const MwRow *
get_picked_wall (MwTool *tool, MwSceneHandle handle)
{
  const MwRow *row = mw_workspace_get_row (tool->workspace, handle.row);

  return row && handle.kind == MW_SCENE_HANDLE_SEGMENT && mw_row_get_kind (row) == MW_ROW_WALL
           ? row
           : NULL;
}

static void
add_point (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwSelectionActions *self = user_data;
  MwSceneHandle handle = pick_at_aim (self);

  if (handle.kind == MW_SCENE_HANDLE_SEGMENT)
    mw_tool_add_point (get_tool (self), handle.row, handle.segment, self->aim);
}

static void
cut_door (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwSelectionActions *self = user_data;
  MwTool *tool = get_tool (self);
  MwSceneHandle handle = pick_at_aim (self);
  const MwRow *wall = get_picked_wall (tool, handle);
  g_autoptr (GError) error = NULL;

  if (wall)
    mw_doors_cut (mw_tool_get_document (tool), wall, handle.segment,
                  mw_tool_snap (tool, mw_scene_view_to_meters (tool->view, self->aim)), &error);
  mw_workspace_report (tool->workspace, error);
}

static void
add_cone (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GError) error = NULL;
  const MwRow *agent = mw_tool_get_subject (get_tool (self));

  /* Putting a tool down may finish a line, and that selects the line. */
  take_select_tool (self);
  mw_preview_set_selection (mw_tool_get_preview (get_tool (self)), mw_row_get_id (agent));

  MwTool *tool = get_tool (self);
  const MwRow *cone = mw_workspace_get_row (
    tool->workspace, mw_cones_add (mw_tool_get_document (tool), agent, &error));
  g_autofree char *news =
    /* Translators: a brain’s name, then a cone’s. */
    cone ? g_strdup_printf (_ ("Everyone with the brain “%s” now sees with “%s”."),
                            mw_row_get_text (mw_row_get_target (agent, "character"), "brain"),
                            mw_row_get_name (cone))
         : g_strdup (error->message);

  mw_workspace_say (tool->workspace, news);
  gtk_widget_grab_focus (tool->canvas);
}

static void
point_at (GtkPopover *popover, MwSpot pixels, int radius)
{
  gtk_popover_set_pointing_to (
    popover,
    &(GdkRectangle){ (int) pixels.x - radius, (int) pixels.y - radius, 2 * radius, 2 * radius });
}

static void
edit_wait (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwSelectionActions *self = user_data;
  MwTool *tool = get_tool (self);
  const MwRow *waypoint = mw_tool_get_subject (tool);
  MwSpot label = mw_knobs_locate_wait (tool->view, waypoint);
  MwSpot center = mw_scene_view_to_pixels (tool->view, mw_scene_row_get_place (waypoint));

  gtk_popover_set_position (GTK_POPOVER (self->wait_popover),
                            label.y < center.y ? GTK_POS_TOP : GTK_POS_BOTTOM);
  point_at (GTK_POPOVER (self->wait_popover), label, 8);
  mw_wait_popover_open (self->wait_popover, mw_row_get_id (waypoint));
}

/* What is selected, or the line of a selected point, if that has a name to change; else NULL. */
static const MwRow *
get_named (MwTool *tool)
{
  const MwRow *row = tool ? mw_tool_get_subject (tool) : NULL;

  if (row && mw_scene_row_get_points (mw_row_get_owner (row)))
    row = mw_row_get_owner (row);
  if (!row || mw_row_get_kind (row) == MW_ROW_CUE)
    return NULL;
  return mw_row_type_find_field (mw_row_get_type (row), "name") ? row : NULL;
}

static void
rename_selected (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwSelectionActions *self = user_data;
  MwTool *tool = get_tool (self);
  const MwRow *row = get_named (tool);
  MwSpot place;

  if (!row)
    return;
  if (!mw_scene_row_get_anchor (mw_tool_get_subject (tool), &place)
      || !mw_scene_view_shows (tool->view, mw_scene_view_to_pixels (tool->view, place), 0))
    place = tool->view->center;
  point_at (GTK_POPOVER (self->name_popover), mw_scene_view_to_pixels (tool->view, place), 8);
  mw_name_popover_open (self->name_popover, mw_row_get_id (row));
}

/* --- Which of them can be done --- */

static void
enable (MwSelectionActions *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
update (MwSelectionActions *self)
{
  static const char *const always[] = { "paste", "paste-here", "select-all" };
  static const char *const with_selection[] = { "cut", "copy", "duplicate", "delete" };
  MwTool *tool = get_tool (self);
  const MwRow *subject = tool ? mw_tool_get_subject (tool) : NULL;
  MwRowKind kind = subject ? mw_row_get_kind (subject) : MW_ROW_SCENE;

  for (guint i = 0; i < G_N_ELEMENTS (always); i++)
    enable (self, always[i], tool != NULL);
  for (guint i = 0; i < G_N_ELEMENTS (with_selection); i++)
    enable (self, with_selection[i], tool && mw_preview_get_selection (mw_tool_get_preview (tool)));
  enable (self, "add-cone", kind == MW_ROW_AGENT && mw_row_get_target (subject, "character"));
  enable (self, "edit-wait", kind == MW_ROW_WAYPOINT);
  enable (self, "rename", get_named (tool) != NULL);
  if (!tool) {
    enable (self, "add-point", FALSE);
    enable (self, "cut-door", FALSE);
  }
}

/* What is under the pointer is selected first, unless it is part of the selection. */
static void
open_menu (MwSelectionActions *self)
{
  MwTool *tool = get_tool (self);

  if (!tool)
    return;

  g_autoptr (GArray) rows = dup_selected (tool);
  g_autoptr (GHashTable) selected = mw_scene_rows_collect (mw_tool_get_document (tool), rows);

  self->aim = tool->pointer.pixels;

  MwSceneHandle handle = pick_at_aim (self);

  if (handle.row
      && !g_hash_table_contains (selected, mw_workspace_get_row (tool->workspace, handle.row)))
    mw_preview_set_selection (mw_tool_get_preview (tool), handle.row);
  update (self);
  enable (self, "add-point", handle.kind == MW_SCENE_HANDLE_SEGMENT);
  enable (self, "cut-door", get_picked_wall (tool, handle) != NULL);
  point_at (self->menu, self->aim, 1);
  gtk_popover_popup (self->menu);
}

/* --- The object --- */

static void
mw_selection_actions_dispose (GObject *object)
{
  g_clear_weak_pointer (&MW_SELECTION_ACTIONS (object)->canvas);
  G_OBJECT_CLASS (mw_selection_actions_parent_class)->dispose (object);
}

static void
mw_selection_actions_class_init (MwSelectionActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_selection_actions_dispose;
}

static void
mw_selection_actions_init (MwSelectionActions *self)
{
  static const GActionEntry entries[] = {
    { .name = "cut", .activate = cut },
    { .name = "copy", .activate = copy },
    { .name = "paste", .activate = paste },
    { .name = "paste-here", .activate = paste_here },
    { .name = "duplicate", .activate = duplicate },
    { .name = "delete", .activate = delete_selected },
    { .name = "select-all", .activate = select_all },
    { .name = "add-point", .activate = add_point },
    { .name = "cut-door", .activate = cut_door },
    { .name = "rename", .activate = rename_selected },
    { .name = "add-cone", .activate = add_cone },
    { .name = "edit-wait", .activate = edit_wait },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

MwSelectionActions *
mw_selection_actions_new (MwWorkspace *workspace, MwCanvas *canvas, GMenuModel *menu)
{
  MwSelectionActions *self = g_object_new (MW_TYPE_SELECTION_ACTIONS, NULL);

  g_set_weak_pointer (&self->canvas, canvas);
  self->menu = g_object_new (GTK_TYPE_POPOVER_MENU, "menu-model", menu, "has-arrow", FALSE,
                             "halign", GTK_ALIGN_START, NULL);
  self->wait_popover = MW_WAIT_POPOVER (mw_wait_popover_new (workspace));
  self->name_popover = MW_NAME_POPOVER (mw_name_popover_new (workspace));
  gtk_widget_set_parent (GTK_WIDGET (self->name_popover), GTK_WIDGET (canvas));
  gtk_widget_set_parent (GTK_WIDGET (self->menu), GTK_WIDGET (canvas));
  gtk_widget_set_parent (GTK_WIDGET (self->wait_popover), GTK_WIDGET (canvas));

  g_signal_connect_object (canvas, "menu-requested", G_CALLBACK (open_menu), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "tool-used", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}
