#include "config.h"

#include "editor/canvas/toolbox.h"

#include <glib/gi18n.h>

#define ACTION "scene.tool"

static const MwToolClass *const tools[] = {
#define MW_TOOL(name) &(name),
#include "editor/canvas/tools.def"
#undef MW_TOOL
};

const MwToolClass *
mw_toolbox_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    if (g_str_equal (tools[i]->name, name))
      return tools[i];
  return &mw_select_tool;
}

static GtkWidget *
new_button (const MwToolClass *tool)
{
  GtkWidget *button =
    gtk_toggle_button_new_with_label (g_dpgettext2 (NULL, "canvas tool", tool->label));
  g_autofree char *key = gtk_accelerator_get_label (tool->key, 0);
  g_autofree char *tooltip = g_strdup_printf ("%s (%s)", _ (tool->tooltip), key);

  gtk_widget_set_tooltip_text (button, tooltip);
  gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", tool->name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), ACTION);
  return button;
}

void
mw_toolbox_fill (GtkBox *buttons, GtkWidget *stage)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (tools); i++) {
    GtkShortcut *shortcut =
      gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (tools[i]->key, 0),
                                       gtk_named_action_new (ACTION), "s", tools[i]->name);

    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcut);
    gtk_box_append (buttons, new_button (tools[i]));
  }
  gtk_widget_add_controller (stage, keys);
}

const MwToolClass *
mw_toolbox_get_class (GtkWidget *button)
{
  GVariant *name = gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button));

  return mw_toolbox_find (g_variant_get_string (name, NULL));
}

GMenuModel *
mw_toolbox_new_menu (GtkBox *buttons)
{
  GMenu *menu = g_menu_new ();

  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (buttons)); button;
       button = gtk_widget_get_next_sibling (button)) {
    const MwToolClass *tool = mw_toolbox_get_class (button);
    g_autoptr (GMenuItem) item = g_menu_item_new (gtk_button_get_label (GTK_BUTTON (button)), NULL);

    g_menu_item_set_action_and_target (item, ACTION, "s", tool->name);
    g_menu_item_set_attribute (item, "accel", "s", gdk_keyval_name (tool->key));
    if (gtk_widget_get_visible (button))
      g_menu_append_item (menu, item);
  }
  return G_MENU_MODEL (menu);
}
