/* Adding recipes, and records of other projects, to the window's project. */
#include "editor/window/window-private.h"

#include "editor/recipes/recipe-dialog.h"
#include "editor/recipes/record-clipboard.h"

static void
on_add_recipe (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwWindow *self = user_data;

  mw_recipe_dialog_present (GTK_WIDGET (self->view), self->workspace, FALSE);
}

static void
on_add_from_project (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwWindow *self = user_data;

  mw_recipe_dialog_present (GTK_WIDGET (self->view), self->workspace, TRUE);
}

/* For when nothing else takes the keys, as on the page of an empty table. */
static gboolean
on_paste (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  MwWindow *self = MW_WINDOW (widget);

  return self->workspace && mw_paste_records (widget, self->workspace);
}

void
mw_window_add_recipe_actions (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "add-recipe", .activate = on_add_recipe },
    { .name = "add-from-project", .activate = on_add_from_project },
  };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                      gtk_callback_action_new (on_paste, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
