/* Working beside a running game: exporting its pack on each save, and previewing with its handlers.
 *
 * Both paths come only from the user. A project that could name them could make the editor write
 * over any file, or run any code. */
#include "config.h"

#include "editor/window/window-private.h"

#include <glib/gi18n.h>

#include "document/problems.h"
#include "editor/dialogs.h"
#include "editor/expect/examiner.h"
#include "editor/preview/preview.h"
#include "editor/remember.h"
#include "formats/file.h"
#include "formats/project-file.h"

#define PACKS_KEY "exported-packs"

static void
show_switch (MwWindow *self, const char *name, gboolean is_on)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), name);

  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_boolean (is_on));
}

/* --- The pack --- */

static void
set_pack (MwWindow *self, GFile *pack)
{
  g_set_object (&self->pack, pack);
  self->awaits_pack = FALSE;
  show_switch (self, "export-on-save", pack != NULL);
}

static void
remember_pack (MwWindow *self)
{
  g_autoptr (GSettings) settings = self->file ? mw_settings_new (PACKS_KEY) : NULL;

  if (!settings)
    return;
  g_autoptr (GVariant) before = g_settings_get_value (settings, PACKS_KEY);
  g_autoptr (GVariantDict) packs = g_variant_dict_new (before);
  g_autofree char *project = g_file_get_uri (self->file);

  if (self->pack)
    g_variant_dict_insert_value (packs, project,
                                 g_variant_new_take_string (g_file_get_uri (self->pack)));
  else
    g_variant_dict_remove (packs, project);
  g_settings_set_value (settings, PACKS_KEY, g_variant_dict_end (packs));
}

static GFile *
recall_pack (MwWindow *self)
{
  g_autoptr (GSettings) settings = self->file ? mw_settings_new (PACKS_KEY) : NULL;

  if (!settings)
    return NULL;
  g_autoptr (GVariant) packs = g_settings_get_value (settings, PACKS_KEY);
  g_autofree char *project = g_file_get_uri (self->file);
  const char *pack = NULL;

  return g_variant_lookup (packs, project, "&s", &pack) ? g_file_new_for_uri (pack) : NULL;
}

void
mw_window_note_export (MwWindow *self, GFile *pack)
{
  g_autofree char *name = mw_file_dup_display_name (pack);
  g_autofree char *news = g_strdup_printf (
    self->awaits_pack ? _ ("Exported “%s”, as each save now will") : _ ("Exported “%s”"), name);

  mw_window_say (self, news);
  g_set_object (&self->last_pack, pack);
  if (!self->awaits_pack)
    return;
  set_pack (self, pack);
  remember_pack (self);
}

void
mw_window_export_after_save (MwWindow *self)
{
  if (!self->pack)
    return;
  MwDocument *document = mw_window_get_document (self);
  guint n_errors = mw_document_count_errors (document);
  g_autofree char *name = mw_file_dup_display_name (self->pack);
  g_autofree char *news = NULL;
  g_autoptr (GError) error = NULL;

  remember_pack (self);
  if (n_errors > 0)
    news =
      g_strdup_printf (ngettext ("Saved, but “%s” was not exported: there is %u error",
                                 "Saved, but “%s” was not exported: there are %u errors", n_errors),
                       name, n_errors);
  else if (mw_project_save (document, self->pack, &error))
    news = g_strdup_printf (_ ("Saved, and exported “%s”"), name);

  if (error)
    mw_alert (GTK_WIDGET (self), _ ("Could Not Export the Pack"), error->message);
  else if (n_errors > 0)
    mw_window_point_to_problems (self, news);
  else
    mw_window_say (self, news);
}

/* It comes on once the pack has been exported. */
static void
on_export_on_save (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwWindow *self = user_data;

  if (self->pack) {
    g_autofree char *name = mw_file_dup_display_name (self->pack);
    g_autofree char *news = g_strdup_printf (_ ("Saving no longer exports “%s”"), name);

    mw_window_say (self, news);
    set_pack (self, NULL);
    remember_pack (self);
  } else {
    g_action_group_activate_action (G_ACTION_GROUP (self), "export-pack", NULL);
    self->awaits_pack = TRUE;
  }
}

static void
stop_awaiting_pack (MwWindow *self)
{
  self->awaits_pack = FALSE;
}

/* --- The module --- */

static void
set_module (MwWindow *self, MwGameModule *module)
{
  mw_preview_set_module (mw_workspace_get_preview (self->workspace), module);
  mw_examiner_check_again (mw_workspace_get_examiner (self->workspace));
  show_switch (self, "use-module", module != NULL);
}

static void
on_module_chosen (GFile *file, gpointer user_data)
{
  MwWindow *self = user_data;

  if (!file || !self->workspace)
    return;
  g_autofree char *path = g_file_is_native (file) ? g_file_get_path (file) : g_file_get_uri (file);
  g_autofree char *name = mw_file_dup_display_name (file);
  g_autofree char *news = g_strdup_printf (_ ("The preview now uses the handlers in “%s”"), name);
  g_autoptr (GError) error = NULL;
  g_autoptr (MwGameModule) module = mw_game_module_open (path, &error);

  g_set_object (&self->last_module, file);
  if (!module) {
    mw_alert (GTK_WIDGET (self), _ ("Could Not Load the Handlers"), error->message);
    return;
  }
  set_module (self, module);
  mw_window_say (self, news);
}

static void
choose_module (MwWindow *self)
{
  const MwFileFilter filters[] = { { _ ("Modules"), "so dll dylib" }, { 0 } };
  GFile *neighbor = self->last_module ? self->last_module : self->file;
  g_autoptr (GFile) folder = neighbor ? g_file_get_parent (neighbor) : NULL;

  mw_choose_file_to_open_in (GTK_WIDGET (self), _ ("Choose the Game’s Module, Whose Code Will Run"),
                             filters, folder, on_module_chosen, self);
}

static void
on_use_module (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GVariant) is_on = g_action_get_state (G_ACTION (action));

  if (g_variant_get_boolean (is_on)) {
    set_module (self, NULL);
    mw_window_say (self, _ ("The preview no longer uses the game’s handlers"));
  } else {
    choose_module (self);
  }
}

/* --- The window --- */

void
mw_window_reset_game (MwWindow *self)
{
  g_autoptr (GFile) pack = recall_pack (self);

  set_pack (self, pack);
  g_set_object (&self->last_pack, pack);
  g_clear_object (&self->last_module);
  show_switch (self, "use-module", FALSE);
}

void
mw_window_add_game_actions (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "export-on-save", .activate = on_export_on_save, .state = "false" },
    { .name = "use-module", .activate = on_use_module, .state = "false" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (g_action_map_lookup_action (G_ACTION_MAP (self), "export-pack"),
                            "activate", G_CALLBACK (stop_awaiting_pack), self);
}
