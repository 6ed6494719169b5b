#include "editor/navigate/commands.h"

#include "editor/navigate/destinations.h"

G_DEFINE_INTERFACE (MwCommander, mw_commander, GTK_TYPE_WIDGET)

static void
mw_commander_default_init (MwCommanderInterface *interface)
{
}

/* Whose menu is being read. */
typedef struct Source {
  MwDestinations *destinations;
  GtkApplicationWindow *window;
  MwCommander *commander; /* NULL for the window itself */
  const char *subject;    /* may be NULL */
} Source;

static gboolean
is_enabled (const Source *source, const char *action)
{
  const char *name = strchr (action, '.') + 1;
  GActionMap *map = G_ACTION_MAP (source->window);

  if (source->commander)
    return MW_COMMANDER_GET_IFACE (source->commander)->can (source->commander, name);
  if (g_str_has_prefix (action, "app."))
    map = G_ACTION_MAP (gtk_window_get_application (GTK_WINDOW (source->window)));

  GAction *found = g_action_map_lookup_action (map, name);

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

/* "Overlays › Cones", from an item and the `heading` of its submenu. Either may be NULL. */
static char *
dup_title (GMenuModel *menu, int item, const char *heading)
{
  g_autofree char *label = NULL;

  if (!g_menu_model_get_item_attribute (menu, item, G_MENU_ATTRIBUTE_LABEL, "s", &label))
    return g_strdup (heading);

  GString *title = g_string_new (label);

  g_string_replace (title, "_", "", 1);
  if (heading)
    g_string_prepend (g_string_prepend (title, " › "), heading);
  return g_string_free (title, FALSE);
}

static void
add_item (const Source *source, GMenuModel *menu, int item, const char *title)
{
  g_autoptr (GVariant) target =
    g_menu_model_get_item_attribute_value (menu, item, G_MENU_ATTRIBUTE_TARGET, NULL);
  g_autofree char *action = NULL;

  /* Pages are listed as such. */
  if (!title || !g_menu_model_get_item_attribute (menu, item, G_MENU_ATTRIBUTE_ACTION, "s", &action)
      || g_str_equal (action, "win.show-page") || !is_enabled (source, action))
    return;

  g_autofree char *shortcut = dup_shortcut (menu, item, source->window, action, target);
  g_autofree char *detail =
    source->subject ? g_strjoin (" · ", source->subject, shortcut, NULL) : g_strdup (shortcut);

  mw_destinations_add_command (source->destinations, title, detail, (GtkWidget *) source->commander,
                               action, target);
}

static void
add_menu (const Source *source, GMenuModel *menu, const char *heading)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++) {
    g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
    g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
    g_autofree char *title = dup_title (menu, i, heading);

    if (section)
      add_menu (source, section, heading);
    else if (submenu)
      add_menu (source, submenu, title);
    else
      add_item (source, menu, i, title);
  }
}

void
mw_commands_add_menu (MwDestinations *destinations, GMenuModel *menu, GtkApplicationWindow *window)
{
  add_menu (&(Source){ .destinations = destinations, .window = window }, menu, NULL);
}

static void
add_commanders (Source source, GtkWidget *widget)
{
  GtkWidget *focused = gtk_widget_get_focus_child (widget);

  if (!gtk_widget_get_mapped (widget))
    return;
  if (focused)
    add_commanders (source, focused);
  if (MW_IS_COMMANDER (widget)) {
    g_autoptr (GMenu) menu = g_menu_new ();

    source.commander = MW_COMMANDER (widget);
    source.subject = MW_COMMANDER_GET_IFACE (widget)->list (source.commander, menu);
    add_menu (&source, G_MENU_MODEL (menu), NULL);
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (child != focused)
      add_commanders (source, child);
}

void
mw_commands_add_commanders (MwDestinations *destinations, GtkApplicationWindow *window)
{
  add_commanders ((Source){ .destinations = destinations, .window = window }, GTK_WIDGET (window));
}
