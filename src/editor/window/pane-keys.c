#include "editor/window/pane-keys.h"

/* Adds the sides of dividers that hold no further divider, in order. Returns whether it added any.
 */
static gboolean
collect_panes (GtkWidget *widget, GPtrArray *panes)
{
  guint n_before = panes->len;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child)) {
    gboolean is_side = GTK_IS_PANED (widget)
                       && (child == gtk_paned_get_start_child (GTK_PANED (widget))
                           || child == gtk_paned_get_end_child (GTK_PANED (widget)));

    if (gtk_widget_get_mapped (child) && !collect_panes (child, panes) && is_side)
      g_ptr_array_add (panes, child);
  }
  return panes->len > n_before;
}

static gboolean
focus_next_pane (GtkWidget *window, GVariant *forward, gpointer user_data)
{
  g_autoptr (GPtrArray) panes = g_ptr_array_new ();
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));

  if (!collect_panes (window, panes))
    return FALSE;

  guint step = g_variant_get_boolean (forward) ? 1 : panes->len - 1;
  guint position = g_variant_get_boolean (forward) ? panes->len - 1 : 0;

  while (focus && !g_ptr_array_find (panes, focus, &position))
    focus = gtk_widget_get_parent (focus);
  for (guint i = 0; i < panes->len; i++) {
    position = (position + step) % panes->len;
    if (gtk_widget_child_focus (panes->pdata[position], GTK_DIR_TAB_FORWARD))
      break;
  }
  gtk_window_set_focus_visible (GTK_WINDOW (window), TRUE);
  return TRUE;
}

static gboolean
focus_next_divider (GtkWidget *window, GVariant *forward, gpointer user_data)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));
  GtkWidget *paned = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_PANED) : NULL;
  gboolean handled = FALSE;

  if (paned)
    g_signal_emit_by_name (paned, "cycle-handle-focus", !g_variant_get_boolean (forward), &handled);
  return handled;
}

void
mw_window_add_pane_keys (GtkWindow *window)
{
  static const struct {
    const char *trigger;
    GtkShortcutFunc function;
    gboolean forward;
  } keys[] = {
    { "<Control>F6", focus_next_pane, TRUE },
    { "<Control><Shift>F6", focus_next_pane, FALSE },
    { "<Control>F8", focus_next_divider, TRUE },
    { "<Control><Shift>F8", focus_next_divider, FALSE },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys[i].trigger),
                                       gtk_callback_action_new (keys[i].function, NULL, NULL), "b",
                                       keys[i].forward));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
