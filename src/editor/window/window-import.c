/* Importing levels, rows and curves into the window's project, and exporting its tables. */
#include "config.h"

#include "editor/window/window-private.h"

#include <glib/gi18n.h>

#include "editor/dialogs.h"
#include "editor/import/data-dialog.h"
#include "editor/import/export-dialog.h"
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

static void
present (MwWindow *self, GtkWindow *dialog)
{
  mw_window_close_import (self);
  g_set_weak_pointer (&self->import_dialog, dialog);
  gtk_window_present (dialog);
}

static MwWorkspace *
ensure_workspace (MwWindow *self)
{
  if (!self->workspace)
    g_action_group_activate_action (G_ACTION_GROUP (self), "new", NULL);
  return self->workspace;
}

/* --- Levels --- */

void
mw_window_import_level (MwWindow *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  MwLevelSet *levels = mw_level_file_read (file, &error);

  if (!levels) {
    mw_alert (GTK_WIDGET (self), _ ("Could Not Read the Level"), error->message);
    return;
  }
  present (self, mw_import_dialog_new (GTK_WINDOW (self), ensure_workspace (self), levels));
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

/* --- Rows and curves --- */

/* The list that an action's parameter names by its owner and key; NULL without a parameter. */
static const MwField *
get_list (MwWindow *self, GVariant *parameter, MwRowId *out_owner)
{
  const char *key;

  *out_owner = 0;
  if (!parameter || !self->workspace)
    return NULL;
  g_variant_get (parameter, "(u&s)", out_owner, &key);

  const MwRow *owner = mw_workspace_get_row (self->workspace, *out_owner);
  const MwField *list = owner ? mw_row_type_find_field (mw_row_get_type (owner), key) : NULL;
  return list && list->type == MW_FIELD_LIST ? list : NULL;
}

static void
import_data (MwWindow *self, GFile *file, MwRowId owner, const MwField *list)
{
  g_autoptr (GError) error = NULL;
  MwDataFile *data = mw_data_file_read (file, &error);

  if (data)
    present (self,
             mw_data_dialog_new (GTK_WINDOW (self), ensure_workspace (self), data, owner, list));
  else
    mw_alert (GTK_WIDGET (self), _ ("Could Not Read the File"), error->message);
}

void
mw_window_import_data (MwWindow *self, GFile *file)
{
  import_data (self, file, 0, NULL);
}

static void
on_data_chosen (GFile *file, gpointer user_data)
{
  MwWindow *self = user_data;

  if (file)
    import_data (self, file, self->import_owner, self->import_list);
}

static void
on_import_data (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwWindow *self = user_data;
  const MwFileFilter filters[] = {
    { _ ("CSV, and curves from Unreal or Godot"), MW_DATA_FILE_SUFFIXES }, { 0 }
  };

  self->import_list = get_list (self, parameter, &self->import_owner);
  mw_choose_file_to_open (user_data, _ ("Import Table or Curves"), filters, on_data_chosen, self);
}

static void
on_export_table (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwWindow *self = user_data;
  MwRowId owner;
  const MwField *list = get_list (self, parameter, &owner);

  if (self->workspace)
    present (self, mw_export_dialog_new (GTK_WINDOW (self), self->workspace, owner, list));
}

void
mw_window_add_import_action (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "import-level", .activate = on_import_level },
    { .name = "import-data", .activate = on_import_data },
    { .name = "import-list", .activate = on_import_data, .parameter_type = "(us)" },
    { .name = "export-table", .activate = on_export_table },
    { .name = "export-list", .activate = on_export_table, .parameter_type = "(us)" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
