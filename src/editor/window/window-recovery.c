/* Offers back the edits that a crash left unsaved, one project at a time. */
#include "config.h"

#include "editor/window/window-private.h"

#include <glib/gi18n.h>

#include "editor/dialogs.h"
#include "formats/file.h"

enum {
  ANSWER_LATER,
  ANSWER_DISCARD,
  ANSWER_RECOVER
};

static void offer_next (MwWindow *self);

static gboolean
has_edits (MwWindow *window)
{
  return window->workspace && mw_document_is_modified (mw_window_get_document (window));
}

/* The window that has the same file with no edits, or this one if it is free, or a new one. */
static MwWindow *
choose_window (MwWindow *self, GFile *file)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  MwWindow *holder = file ? mw_window_find (application, file) : NULL;

  if (holder && !has_edits (holder))
    return holder;
  return self->workspace ? mw_window_new (application) : self;
}

static void
recover (MwWindow *self, MwRecovery *recovery)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (MwDocument) document = mw_recovery_load (recovery, &saved, &error);

  if (!document) {
    mw_alert (GTK_WIDGET (self), _ ("Could Not Recover the Edits"), error->message);
    return;
  }

  MwWindow *window = choose_window (self, recovery->file);

  mw_window_show_project (window, document, recovery->file, saved);
  gtk_window_present (GTK_WINDOW (window));
  if (mw_journal_is_whole (window->journal))
    mw_recovery_discard (recovery);
  if (recovery->file)
    mw_window_catch_up (window, NULL);
  if (recovery->damage) {
    /* Translators: %s is the cause. */
    g_autofree char *body = g_strdup_printf (
      _ (
        "The record of your edits is damaged. Those before the damage are back, and the later ones "
        "are lost.\n\n%s"),
      recovery->damage->message);

    mw_alert (GTK_WIDGET (window), _ ("Only Some Edits Were Recovered"), body);
  }
}

static void
on_answered (guint answer, gpointer user_data)
{
  MwWindow *self = user_data;
  g_autoptr (MwRecovery) recovery = g_ptr_array_steal_index (self->recoveries, 0);

  if (answer == ANSWER_RECOVER)
    recover (self, recovery);
  else if (answer == ANSWER_DISCARD)
    mw_recovery_discard (recovery);
  offer_next (self);
}

static char *
dup_project_name (const MwRecovery *recovery)
{
  if (recovery->file)
    return mw_file_dup_display_name (recovery->file);
  return g_strdup (*recovery->name ? recovery->name : _ ("Untitled Project"));
}

static void
offer_next (MwWindow *self)
{
  const MwDialogAnswer answers[] = {
    [ANSWER_LATER] = { _ ("_Later"), MW_ANSWER_PLAIN },
    [ANSWER_DISCARD] = { _ ("_Discard"), MW_ANSWER_DESTRUCTIVE },
    [ANSWER_RECOVER] = { _ ("_Recover"), MW_ANSWER_SUGGESTED },
    { 0 },
  };

  if (self->recoveries->len == 0) {
    g_clear_pointer (&self->recoveries, g_ptr_array_unref);
    return;
  }

  const MwRecovery *recovery = self->recoveries->pdata[0];
  g_autofree char *name = dup_project_name (recovery);
  /* Translators: a date and a time, in the format of g_date_time_format(). */
  g_autofree char *time = g_date_time_format (recovery->time, _ ("%B %-d at %H:%M"));
  g_autofree char *body = g_strdup_printf (
    _ ("Mindwright stopped while “%s” had unsaved edits. The last was made on %s."), name, time);

  mw_ask (GTK_WIDGET (self), _ ("Recover Unsaved Edits?"), body, answers, on_answered, self);
}

void
mw_window_offer_recovery (MwWindow *self)
{
  g_autofree char *folder = mw_journal_dup_default_folder ();

  if (self->recoveries)
    return;
  self->recoveries = mw_recovery_list (folder);
  offer_next (self);
}
