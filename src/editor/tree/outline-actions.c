/* The outline's commands, their keys and their menu. */
#include "editor/tree/outline-private.h"

static const struct {
  const char *name;
  MwOutlinePlace (*find_place) (const MwRow *row);
} moves[] = {
  { "up", mw_outline_place_up },
  { "down", mw_outline_place_down },
  { "nest", mw_outline_place_in },
  { "unnest", mw_outline_place_out },
};

static void
move (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwOutline *self = user_data;
  const MwRow *row = mw_outline_get_selected (self);

  for (guint i = 0; row && i < G_N_ELEMENTS (moves); i++)
    if (g_str_equal (moves[i].name, g_action_get_name (G_ACTION (action))))
      mw_outline_move (self, row, moves[i].find_place (row));
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwOutline *self = user_data;
  g_autoptr (GError) error = NULL;

  mw_outline_select (self, mw_document_duplicate (mw_workspace_get_document (self->workspace),
                                                  self->selected, &error));
  mw_workspace_report (self->workspace, error);
}

static void
remove_row (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwOutline *self = user_data;

  mw_document_remove (mw_workspace_get_document (self->workspace), self->selected);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  mw_outline_copy (user_data);
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  mw_outline_copy (user_data);
  remove_row (action, parameter, user_data);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  mw_outline_paste (user_data);
}

static void
switch_row (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwOutline *self = user_data;
  const MwRow *row = mw_outline_get_selected (self);

  if (row)
    mw_workspace_set (self->workspace, self->selected, mw_row_get_field (row, "enabled"),
                      mw_value_boolean (!mw_row_is_enabled (row)));
}

static const GActionEntry action_entries[] = {
  { .name = "cut", .activate = cut },           { .name = "copy", .activate = copy },
  { .name = "paste", .activate = paste },       { .name = "duplicate", .activate = duplicate },
  { .name = "delete", .activate = remove_row }, { .name = "disable", .activate = switch_row },
  { .name = "enable", .activate = switch_row }, { .name = "up", .activate = move },
  { .name = "down", .activate = move },         { .name = "nest", .activate = move },
  { .name = "unnest", .activate = move },
};

static void
set_enabled (MwOutline *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name)), enabled);
}

void
mw_outline_update_actions (MwOutline *self)
{
  const MwRow *row = mw_outline_get_selected (self);

  set_enabled (self, "cut", row != NULL);
  set_enabled (self, "copy", row != NULL);
  set_enabled (self, "duplicate", row != NULL);
  set_enabled (self, "delete", row != NULL);
  set_enabled (self, "disable", row && mw_row_is_enabled (row));
  set_enabled (self, "enable", row && !mw_row_is_enabled (row));
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    set_enabled (self, moves[i].name, row && moves[i].find_place (row).owner);
}

/* --- The menu --- */

static void
open_menu_at (MwOutline *self, double x, double y)
{
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
open_menu_at_selection (MwOutline *self)
{
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (mw_outline_find_line (self, self->selected), GTK_WIDGET (self),
                                 &bounds))
    open_menu_at (self, bounds.size.width / 4, bounds.origin.y + bounds.size.height);
}

static void
secondary_pressed (MwOutline *self, int n_press, double x, double y)
{
  double list_x, list_y;

  if (!gtk_widget_translate_coordinates (GTK_WIDGET (self), self->list_box, x, y, &list_x, &list_y))
    return;

  const MwOutlineLine *line = mw_outline_get_line_at (self, list_y);
  if (line) {
    mw_outline_select (self, line->row);
    gtk_widget_grab_focus (GTK_WIDGET (self));
    open_menu_at (self, x, y);
  }
}

/* --- Keys --- */

static void
step_left (MwOutline *self, const MwRow *row)
{
  if (mw_outline_is_open (self, row))
    mw_outline_set_open (self, self->selected, FALSE);
  else
    mw_outline_select (self, mw_row_get_id (mw_outline_get_parent (row)));
}

static void
step_right (MwOutline *self, const MwRow *row)
{
  if (mw_outline_is_open (self, row))
    mw_outline_select (self, mw_row_get_id (mw_row_at (row, mw_outline_get_nested_list (row), 0)));
  else
    mw_outline_set_open (self, self->selected, TRUE);
}

static const char *
find_action (guint keyval, GdkModifierType modifiers, const MwRow *row)
{
  static const struct {
    guint keyval;
    GdkModifierType modifiers;
    const char *action;
  } shortcuts[] = {
    { GDK_KEY_Delete, 0, "delete" },
    { GDK_KEY_KP_Delete, 0, "delete" },
    { GDK_KEY_x, GDK_CONTROL_MASK, "cut" },
    { GDK_KEY_c, GDK_CONTROL_MASK, "copy" },
    { GDK_KEY_v, GDK_CONTROL_MASK, "paste" },
    { GDK_KEY_d, GDK_CONTROL_MASK, "duplicate" },
    { GDK_KEY_Up, GDK_ALT_MASK, "up" },
    { GDK_KEY_Down, GDK_ALT_MASK, "down" },
    { GDK_KEY_Right, GDK_CONTROL_MASK, "nest" },
    { GDK_KEY_Left, GDK_CONTROL_MASK, "unnest" },
  };

  if (keyval == GDK_KEY_slash && modifiers == GDK_CONTROL_MASK)
    return mw_row_is_enabled (row) ? "disable" : "enable";
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keyval == keyval && shortcuts[i].modifiers == modifiers)
      return shortcuts[i].action;
  return NULL;
}

static gboolean
key_pressed (MwOutline *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  const MwRow *row = mw_outline_get_selected (self);

  if (!row)
    return GDK_EVENT_PROPAGATE;
  modifiers &= gtk_accelerator_get_default_mod_mask ();

  const char *action = find_action (gdk_keyval_to_lower (keyval), modifiers, row);
  if (action)
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), action, NULL);
  else if (keyval == GDK_KEY_Left && !modifiers)
    step_left (self, row);
  else if (keyval == GDK_KEY_Right && !modifiers)
    step_right (self, row);
  else if (keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && modifiers == GDK_SHIFT_MASK))
    open_menu_at_selection (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
mw_outline_init_actions (MwOutline *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), action_entries,
                                   G_N_ELEMENTS (action_entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "outline", G_ACTION_GROUP (self->actions));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (self->list_box, keys);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (secondary_pressed), self);
  gtk_widget_add_controller (self->scroller, GTK_EVENT_CONTROLLER (click));
}

GActionGroup *
mw_outline_get_actions (MwOutline *self)
{
  return G_ACTION_GROUP (self->actions);
}

GMenuModel *
mw_outline_get_menu (MwOutline *self)
{
  return gtk_popover_menu_get_menu_model (GTK_POPOVER_MENU (self->menu));
}
