/* Importing levels into the window's project. */
#include "config.h"

#include "editor/window/window-private.h"

#include <glib/gi18n.h>

#include "editor/dialogs.h"
#include "editor/import/import-dialog.h"
#include "formats/level/level-file.h"

void
mw_window_close_import (MwWindow *self)
{
  GtkWindow *dialog = self->import_dialog;

  g_clear_weak_pointer (&self->import_dialog);
  if (dialog)
    gtk_window_destroy (dialog);
}

void
mw_window_import_level (MwWindow *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  MwLevelSet *levels = mw_level_file_read (file, &error);

  if (!levels) {
    mw_alert (GTK_WIDGET (self), _ ("Could Not Read the Level"), error->message);
    return;
  }
  if (!self->workspace)
    g_action_group_activate_action (G_ACTION_GROUP (self), "new", NULL);

  mw_window_close_import (self);
  g_set_weak_pointer (&self->import_dialog,
                      mw_import_dialog_new (GTK_WINDOW (self), self->workspace, levels));
  gtk_window_present (self->import_dialog);
}

static void
on_level_chosen (GFile *file, gpointer self)
{
  if (file)
    mw_window_import_level (self, file);
}

static void
on_import_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const MwFileFilter filters[] = { { _ ("Tiled maps and LDtk projects"), MW_LEVEL_FILE_SUFFIXES },
                                   { 0 } };

  mw_choose_file_to_open (self, _ ("Import Level"), filters, on_level_chosen, self);
}

void
mw_window_add_import_action (MwWindow *self)
{
  static const GActionEntry action = { .name = "import-level", .activate = on_import_level };

  g_action_map_add_action_entries (G_ACTION_MAP (self), &action, 1, self);
}
