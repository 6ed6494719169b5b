/* What keys and the pointer do on the sheet. */
#include "editor/form/widgets.h"
#include "editor/table/sheet-private.h"

static void
open_menu (MwSheet *self, const GdkRectangle *at)
{
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  self->menu = mw_widget_open_menu (GTK_WIDGET (self), self->menu_model, at);
}

/* --- Keys --- */

gboolean
mw_sheet_tab (MwSheet *self, gboolean backward)
{
  int width = self->fields->len;
  int cell = (int) (mw_sheet_get_position (self) * width + self->column) + (backward ? -1 : 1);

  if (cell < 0 || cell >= (int) mw_sheet_count_rows (self) * width)
    return FALSE;
  mw_sheet_go_to (self, cell / width, cell % width, MW_REACH_KEEP);
  return TRUE;
}

static gboolean
navigate (MwSheet *self, guint key, gboolean shift, gboolean control)
{
  int position = mw_sheet_get_position (self);
  int column = self->column;
  int far = mw_sheet_count_rows (self) + self->fields->len;
  int step = control ? far : 1;
  int page = MAX (1, gtk_widget_get_height (self->list_view) / MW_SHEET_ROW_HEIGHT - 1);
  int rightward = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -step : step;
  MwReach reach = MW_REACH_ONLY;

  switch (key) {
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    position += key == GDK_KEY_Down ? step : -step;
    break;
  case GDK_KEY_Page_Up:
  case GDK_KEY_Page_Down:
    position += key == GDK_KEY_Page_Down ? page : -page;
    break;
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    column += key == GDK_KEY_Right ? rightward : -rightward;
    reach = MW_REACH_KEEP;
    break;
  case GDK_KEY_Home:
  case GDK_KEY_End:
    column = key == GDK_KEY_End ? far : 0;
    position = control ? column : position;
    reach = control ? MW_REACH_ONLY : MW_REACH_KEEP;
    break;
  default:
    return FALSE;
  }
  mw_sheet_go_to (self, position, column, shift ? MW_REACH_EXTEND : reach);
  return TRUE;
}

static gboolean
start_with_character (MwSheet *self, guint key)
{
  gunichar character = gdk_keyval_to_unicode (key);
  char typed[8] = "";

  if (!g_unichar_isgraph (character))
    return FALSE;
  g_unichar_to_utf8 (character, typed);
  mw_sheet_edit (self, typed);
  return TRUE;
}

static gboolean
on_key (MwSheet *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean shift = (modifiers & GDK_SHIFT_MASK) != 0;
  gboolean control = (modifiers & GDK_CONTROL_MASK) != 0;
  GdkRectangle area = { 0 };

  if (!gtk_widget_is_focus (GTK_WIDGET (self)) || !self->current
      || (modifiers & (GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)))
    return GDK_EVENT_PROPAGATE;
  if (navigate (self, key, shift, control))
    return GDK_EVENT_STOP;
  if (control && gdk_keyval_to_lower (key) == GDK_KEY_a) {
    mw_sheet_select_all (self);
    return GDK_EVENT_STOP;
  }
  if (control)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Menu || (shift && key == GDK_KEY_F10)) {
    mw_sheet_locate_current (self, &area);
    open_menu (self, &area);
    return GDK_EVENT_STOP;
  }

  switch (key) {
  case GDK_KEY_Tab:
  case GDK_KEY_ISO_Left_Tab:
    return mw_sheet_tab (self, shift);
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
  case GDK_KEY_F2:
  case GDK_KEY_space:
    mw_sheet_edit (self, NULL);
    return GDK_EVENT_STOP;
  default:
    return start_with_character (self, key);
  }
}

/* --- Clicks --- */

static MwTableCell *
find_cell_in (GtkWidget *widget)
{
  while (widget && !MW_IS_TABLE_CELL (widget))
    widget = gtk_widget_get_first_child (widget);
  return (MwTableCell *) widget;
}

/* The row under a point, as its first cell; NULL if the point is on no row. */
static MwTableCell *
find_row_under (MwSheet *self, GtkWidget *picked)
{
  while (picked && gtk_widget_get_parent (picked) != self->list_view)
    picked = gtk_widget_get_parent (picked);
  return find_cell_in (picked);
}

static MwReach
reach_of_click (GtkGesture *gesture)
{
  GdkModifierType modifiers =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  if (modifiers & GDK_SHIFT_MASK)
    return MW_REACH_EXTEND;
  /* The other rows stay selected until the release, in case this is the start of a drag. */
  return modifiers & GDK_CONTROL_MASK ? MW_REACH_TOGGLE : MW_REACH_KEEP;
}

static gboolean
is_on_check_box (MwSheet *self, MwTableCell *cell, double x, double y)
{
  graphene_point_t inside;

  return gtk_widget_compute_point (GTK_WIDGET (self), GTK_WIDGET (cell),
                                   &GRAPHENE_POINT_INIT (x, y), &inside)
         && mw_table_cell_has_check_at (cell, inside.x);
}

static gboolean
is_for_the_sheet (MwSheet *self, GtkGesture *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));

  /* The sheet's popovers are its children too. */
  return event && gdk_event_get_surface (event) == gtk_native_get_surface (native);
}

/* Not in the sheet, which a form may scroll under a pointer that stands still. */
static double
get_y_in_window (GtkGesture *gesture)
{
  double x;
  double y = 0;

  gdk_event_get_position (gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture)),
                          &x, &y);
  return y;
}

static void
on_press (GtkGesture *gesture, int n_presses, double x, double y, MwSheet *self)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  self->pressed = 0;
  if (!is_for_the_sheet (self, gesture) || !picked
      || (picked != self->list_view && !gtk_widget_is_ancestor (picked, self->list_view))) {
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
    return;
  }
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  mw_sheet_finish_editing (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));

  MwTableCell *row = find_row_under (self, picked);
  MwTableCell *cell = (MwTableCell *) gtk_widget_get_ancestor (picked, MW_TYPE_TABLE_CELL);
  gboolean on_check_box = cell && is_on_check_box (self, cell, x, y);
  MwReach reach = reach_of_click (gesture);
  guint column = 0;
  gboolean on_field =
    cell && g_ptr_array_find (self->fields, mw_table_cell_get_field (cell), &column);

  if (row)
    mw_sheet_go_to (self, mw_row_list_find (self->rows, mw_table_cell_get_row (row)), column,
                    reach);
  if (gdk_event_triggers_context_menu (
        gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture)))) {
    open_menu (self, &(GdkRectangle){ x, y, 1, 1 });
    gtk_event_controller_reset (GTK_EVENT_CONTROLLER (gesture));
  } else if (row && reach == MW_REACH_KEEP) {
    self->pressed = self->current;
    self->press_y = get_y_in_window (gesture);
    self->press_edits = on_field && (on_check_box || n_presses == 2);
  }
}

static void
on_release (MwSheet *self)
{
  if (!self->pressed || self->dragging)
    return;
  if (self->press_edits)
    mw_sheet_edit (self, NULL);
  else
    mw_sheet_go_to (self, mw_sheet_get_position (self), self->column, MW_REACH_ONLY);
}

/* --- Dragging rows --- */

/* Draws a line where the rows would land. */
static void
mark_drop (MwSheet *self)
{
  MwRowId below = mw_row_list_get_id (self->rows, self->drop_position);
  MwRowId above = below ? 0 : mw_row_list_get_id (self->rows, self->drop_position - 1);

  for (GtkWidget *row = gtk_widget_get_first_child (self->list_view); row;
       row = gtk_widget_get_next_sibling (row)) {
    MwTableCell *cell = find_cell_in (row);
    gboolean shown = cell && self->dragging;

    mw_widget_set_css_class (row, "drop-above", shown && mw_table_cell_get_row (cell) == below);
    mw_widget_set_css_class (row, "drop-below", shown && mw_table_cell_get_row (cell) == above);
  }
}

static void
aim_drop (MwSheet *self, double y)
{
  graphene_rect_t list;

  if (!gtk_widget_compute_bounds (self->list_view, GTK_WIDGET (self), &list))
    return;

  GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller));
  double inside = CLAMP (y - list.origin.y, 0, list.size.height);
  double beyond = y - list.origin.y - inside;
  double gap = (gtk_adjustment_get_value (down) + inside) / MW_SHEET_ROW_HEIGHT + 0.5;

  /* Past an edge it scrolls, the faster the farther. */
  gtk_adjustment_set_value (down, gtk_adjustment_get_value (down) + beyond / 4);
  self->drop_position = MIN ((guint) gap, mw_sheet_count_rows (self));
  mark_drop (self);
}

static gboolean
follow_drag (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MwSheet *self = MW_SHEET (widget);

  if (self->dragging)
    aim_drop (self, self->drag_y);
  return self->dragging;
}

static void
on_drag_update (GtkGestureDrag *gesture, double dx, double dy, MwSheet *self)
{
  gtk_gesture_drag_get_start_point (gesture, NULL, &self->drag_y);
  self->drag_y += dy;
  if (self->dragging || !self->pressed
      || ABS (get_y_in_window (GTK_GESTURE (gesture)) - self->press_y) < MW_SHEET_ROW_HEIGHT / 2.0)
    return;

  self->dragging = TRUE;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  gtk_widget_add_tick_callback (GTK_WIDGET (self), follow_drag, NULL, NULL);
}

static void
stop_dragging (MwSheet *self)
{
  self->dragging = FALSE;
  self->pressed = 0;
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  mark_drop (self);
}

static void
on_drag_end (MwSheet *self)
{
  if (!self->dragging)
    return;
  aim_drop (self, self->drag_y);
  stop_dragging (self);
  mw_sheet_drop_rows (self, self->drop_position);
}

static gboolean
on_key_in_drag (MwSheet *self, guint key)
{
  if (!self->dragging)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Escape)
    stop_dragging (self);
  return GDK_EVENT_STOP;
}

void
mw_sheet_init_input (MwSheet *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, "propagation-phase",
                                    GTK_PHASE_CAPTURE, NULL);
  GtkGesture *drag =
    g_object_new (GTK_TYPE_GESTURE_DRAG, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_in_drag), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect (click, "pressed", G_CALLBACK (on_press), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_release), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);

  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_gesture_group (drag, click);
}
