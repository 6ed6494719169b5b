#include "editor/navigate/commands.h"

static gboolean
is_enabled (GtkApplicationWindow *window, const char *action)
{
  GActionMap *map = G_ACTION_MAP (window);

  if (g_str_has_prefix (action, "app."))
    map = G_ACTION_MAP (gtk_window_get_application (GTK_WINDOW (window)));

  GAction *found = g_action_map_lookup_action (map, strchr (action, '.') + 1);

  return !found || g_action_get_enabled (found);
}

/* NULL if it has none. */
static char *
dup_shortcut (GMenuModel *menu, int item, GtkApplicationWindow *window, const char *action,
              GVariant *target)
{
  g_autofree char *detailed = g_action_print_detailed_name (action, target);
  g_auto (GStrv) accelerators = gtk_application_get_accels_for_action (
    gtk_window_get_application (GTK_WINDOW (window)), detailed);
  g_autofree char *own = NULL;
  GdkModifierType modifiers;
  guint key;

  g_menu_model_get_item_attribute (menu, item, "accel", "s", &own);

  const char *accelerator = own ? own : accelerators[0];

  if (!accelerator || !gtk_accelerator_parse (accelerator, &key, &modifiers))
    return NULL;
  return gtk_accelerator_get_label (key, modifiers);
}

static void
add_item (MwDestinations *destinations, GMenuModel *menu, int item, GtkApplicationWindow *window)
{
  g_autoptr (GVariant) target =
    g_menu_model_get_item_attribute_value (menu, item, G_MENU_ATTRIBUTE_TARGET, NULL);
  g_autofree char *label = NULL;
  g_autofree char *action = NULL;

  /* Pages are listed as such. */
  if (!g_menu_model_get_item_attribute (menu, item, G_MENU_ATTRIBUTE_LABEL, "s", &label)
      || !g_menu_model_get_item_attribute (menu, item, G_MENU_ATTRIBUTE_ACTION, "s", &action)
      || g_str_equal (action, "win.show-page") || !is_enabled (window, action))
    return;

  g_autofree char *shortcut = dup_shortcut (menu, item, window, action, target);
  g_autoptr (GString) title = g_string_new (label);

  g_string_replace (title, "_", "", 1);
  mw_destinations_add_command (destinations, title->str, shortcut, action, target);
}

void
mw_commands_add_menu (MwDestinations *destinations, GMenuModel *menu, GtkApplicationWindow *window)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++) {
    g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, i);

    add_item (destinations, menu, i, window);
    while (g_menu_link_iter_next (links)) {
      g_autoptr (GMenuModel) inner = g_menu_link_iter_get_value (links);

      mw_commands_add_menu (destinations, inner, window);
    }
  }
}
