/* Keeps the window in step with its file, which version control or another program may change. */
#include "config.h"

#include "editor/window/window-private.h"

#include <glib/gi18n.h>

#include "document/diff.h"
#include "document/merge.h"
#include "formats/file.h"
#include "formats/json/json.h"
#include "formats/project-file.h"

/* Git deletes a file and then writes it, so the window waits for the disk to come to rest. */
#define SETTLE_MS 300

static void
remember_saved (MwWindow *self, GBytes *saved)
{
  g_bytes_ref (saved);
  g_clear_pointer (&self->saved, g_bytes_unref);
  self->saved = saved;
  self->file_is_lost = FALSE;
  mw_journal_restart (self->journal, self->file, saved);
  if (self->changes_window)
    mw_changes_window_set_saved (self->changes_window, saved);
}

/* --- Taking in changes --- */

static void
tell_of_merge (MwWindow *self, gboolean had_edits, guint n_conflicts)
{
  g_autofree char *name = mw_file_dup_display_name (self->file);
  g_autofree char *news = NULL;

  if (n_conflicts > 0)
    news =
      g_strdup_printf (ngettext ("“%s” changed on disk; merging it left %u conflict",
                                 "“%s” changed on disk; merging it left %u conflicts", n_conflicts),
                       name, n_conflicts);
  else if (had_edits)
    news = g_strdup_printf (_ ("“%s” changed on disk, and was merged with your edits"), name);
  else
    news = g_strdup_printf (_ ("“%s” changed on disk, and was reloaded"), name);

  if (n_conflicts > 0)
    mw_window_point_to_problems (self, news);
  else
    mw_window_say (self, news);
}

/* A reload is a merge too, so that the preview plays on, selections stay, and it can be undone. */
static gboolean
merge_in (MwWindow *self, GBytes *contents, GError **error)
{
  MwDocument *document = mw_window_get_document (self);
  guint64 revision = mw_document_get_revision (document);
  g_autoptr (MwDocument) theirs = mw_project_read (self->file, contents, error);
  g_autoptr (MwDocument) base = theirs ? mw_project_decode (self->saved, error) : NULL;
  g_autoptr (GPtrArray) conflicts = base ? mw_document_merge (document, base, theirs, error) : NULL;

  if (!conflicts)
    return FALSE;

  g_autoptr (GPtrArray) edits = mw_document_diff (theirs, document);

  if (edits->len > 0)
    mw_document_mark_unsaved (document);
  else
    mw_document_mark_saved (document);
  remember_saved (self, contents);
  if (mw_document_get_revision (document) != revision)
    tell_of_merge (self, edits->len > 0, conflicts->len);
  return TRUE;
}

/* The window now holds the only good copy, so it counts as unsaved. */
static void
lose_file (MwWindow *self, const GError *error)
{
  g_autofree char *news =
    g_strdup_printf (_ ("The file changed on disk and cannot be read. %s"), error->message);

  if (self->file_is_lost)
    return;
  mw_document_mark_unsaved (mw_window_get_document (self));
  remember_saved (self, self->saved);
  self->file_is_lost = TRUE;
  mw_window_say (self, news);
}

gboolean
mw_window_catch_up (MwWindow *self, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) contents = mw_file_read (self->file, &cause);

  if (!contents)
    mw_file_prefix_error (&cause, self->file);
  else if ((!self->file_is_lost && g_bytes_equal (contents, self->saved))
           || merge_in (self, contents, &cause))
    return TRUE;

  lose_file (self, cause);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

/* --- Watching --- */

static gboolean
look_at_file (gpointer user_data)
{
  MwWindow *self = user_data;

  /* Not into the middle of a drag. */
  if (mw_document_is_in_step (mw_window_get_document (self)))
    return G_SOURCE_CONTINUE;
  self->look_source = 0;
  mw_window_catch_up (self, NULL);
  return G_SOURCE_REMOVE;
}

static void
queue_look (MwWindow *self)
{
  g_clear_handle_id (&self->look_source, g_source_remove);
  if (self->file)
    self->look_source = g_timeout_add (SETTLE_MS, look_at_file, self);
}

static void
stop_watching (MwWindow *self)
{
  g_clear_handle_id (&self->look_source, g_source_remove);
  if (self->monitor) {
    g_signal_handlers_disconnect_by_data (self->monitor, self);
    g_file_monitor_cancel (self->monitor);
  }
  g_clear_object (&self->monitor);
}

static void
watch (MwWindow *self)
{
  g_autofree char *path = mw_file_dup_real_path (self->file);
  g_autoptr (GFile) real = path ? g_file_new_for_path (path) : g_object_ref (self->file);

  self->monitor = g_file_monitor_file (real, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor)
    g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (queue_look), self);
}

/* A network folder may tell of no changes. */
static void
on_active_changed (MwWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    queue_look (self);
}

static void
on_journal_failed (MwWindow *self, const char *message)
{
  g_autofree char *news =
    g_strdup_printf (_ ("Unsaved edits are not safe from a crash, so save often. %s"), message);

  mw_window_say (self, news);
}

static GBytes *
dup_contents (MwWindow *self)
{
  GBytes *contents = self->file ? mw_file_read (self->file, NULL) : NULL;
  char *text = contents ? NULL : mw_json_write_project (mw_window_get_document (self));

  return contents ? contents : g_bytes_new_take (text, strlen (text));
}

void
mw_window_set_file (MwWindow *self, GFile *file, GBytes *saved)
{
  stop_watching (self);
  g_set_object (&self->file, file);
  if (file) {
    mw_file_sweep_beside (file);
    watch (self);
  }

  if (!self->journal) {
    g_autofree char *folder = mw_journal_dup_default_folder ();

    self->journal = mw_journal_new (mw_window_get_document (self), folder);
    g_signal_connect_swapped (self->journal, "failed", G_CALLBACK (on_journal_failed), self);
  }

  g_autoptr (GBytes) contents = saved ? g_bytes_ref (saved) : dup_contents (self);

  remember_saved (self, contents);
}

static void
close_changes (MwWindow *self)
{
  if (self->changes_window)
    gtk_window_destroy (GTK_WINDOW (self->changes_window));
  g_clear_weak_pointer (&self->changes_window);
}

void
mw_window_forget_file (MwWindow *self)
{
  stop_watching (self);
  close_changes (self);
  g_clear_object (&self->journal);
  g_clear_pointer (&self->saved, g_bytes_unref);
  g_clear_object (&self->file);
}

/* --- Showing changes --- */

static gboolean
on_changes_closing (MwWindow *self)
{
  close_changes (self);
  return GDK_EVENT_STOP;
}

static void
on_show_changes (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwWindow *self = user_data;

  mw_window_commit_typing (self);
  if (!self->changes_window) {
    g_set_weak_pointer (&self->changes_window,
                        mw_changes_window_new (GTK_WINDOW (self), self->workspace));
    g_signal_connect_swapped (self->changes_window, "close-request",
                              G_CALLBACK (on_changes_closing), self);
    mw_changes_window_set_saved (self->changes_window, self->saved);
  }
  gtk_window_present (GTK_WINDOW (self->changes_window));
}

void
mw_window_init_disk (MwWindow *self)
{
  static const GActionEntry actions[] = { { .name = "show-changes", .activate = on_show_changes } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
}
