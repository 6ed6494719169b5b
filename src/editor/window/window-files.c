/* New, Open, Save, Export and Close, and the questions on the way. */
#include "config.h"

#include "editor/window/window-private.h"

#include <glib/gi18n.h>

#include "document/problems.h"
#include "document/starter.h"
#include "editor/dialogs.h"
#include "editor/window/recent.h"
#include "formats/data-file.h"
#include "formats/examples.h"
#include "formats/file.h"
#include "formats/level/level-file.h"
#include "formats/project-file.h"

struct MwIntent {
  void (*carry_out) (MwWindow *self, const char *argument);
  char *argument; /* a file's URI, an example's name, or NULL */
};

enum {
  ANSWER_CANCEL,
  ANSWER_DISCARD,
  ANSWER_SAVE
};

static void save_as (MwWindow *self);

/* --- Intents --- */

static void
intent_free (MwIntent *intent)
{
  g_free (intent->argument);
  g_free (intent);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwIntent, intent_free)

void
mw_window_drop_intent (MwWindow *self)
{
  g_clear_pointer (&self->intent, intent_free);
}

static void
carry_out_intent (MwWindow *self)
{
  g_autoptr (MwIntent) intent = g_steal_pointer (&self->intent);

  if (intent)
    intent->carry_out (self, intent->argument);
}

/* --- Saving --- */

static void
on_failed_save_answered (guint answer, gpointer self)
{
  if (answer == 0)
    mw_window_drop_intent (self);
  else
    save_as (self);
}

static void
save_to (MwWindow *self, GFile *file)
{
  const MwDialogAnswer answers[] = {
    { _ ("_Cancel"), MW_ANSWER_PLAIN },
    { _ ("Save _As…"), MW_ANSWER_SUGGESTED },
    { 0 },
  };
  MwDocument *document = mw_window_get_document (self);
  g_autoptr (GError) error = NULL;

  if (!mw_project_save (document, file, &error)) {
    mw_ask (GTK_WIDGET (self), _ ("Could Not Save the Project"), error->message, answers,
            on_failed_save_answered, self);
    return;
  }
  mw_document_mark_saved (document);
  mw_window_set_file (self, file, NULL);
  mw_recent_add (file);
  mw_window_update (self);
  mw_window_export_after_save (self);
  carry_out_intent (self);
}

static void
export_to (MwWindow *self, GFile *file)
{
  g_autoptr (GError) error = NULL;

  if (mw_project_save (mw_window_get_document (self), file, &error))
    mw_window_note_export (self, file);
  else
    mw_alert (GTK_WIDGET (self), _ ("Could Not Export the Pack"), error->message);
}

static void
write_to (MwWindow *self, GFile *file)
{
  if (mw_project_get_file_kind (file) == MW_FILE_PACK)
    export_to (self, file);
  else
    save_to (self, file);
}

static void
on_replace_answered (guint answer, gpointer user_data)
{
  MwWindow *self = user_data;
  g_autoptr (GFile) file = g_steal_pointer (&self->to_replace);

  if (answer == 0)
    mw_window_drop_intent (self);
  else
    write_to (self, file);
}

/* The file chooser asked only about replacing the name as it was typed. */
static void
write_with_ending (MwWindow *self, GFile *typed, const char *ending)
{
  const MwDialogAnswer answers[] = {
    { _ ("_Cancel"), MW_ANSWER_PLAIN },
    { _ ("_Replace"), MW_ANSWER_DESTRUCTIVE },
    { 0 },
  };
  g_autofree char *typed_uri = g_file_get_uri (typed);
  g_autofree char *uri = g_strconcat (typed_uri, ending, NULL);
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *name = mw_file_dup_display_name (file);
  g_autofree char *body = g_strdup_printf (_ ("“%s” already exists in that folder."), name);

  if (!g_file_query_exists (file, NULL)) {
    write_to (self, file);
    return;
  }
  g_set_object (&self->to_replace, file);
  mw_ask (GTK_WIDGET (self), _ ("Replace File?"), body, answers, on_replace_answered, self);
}

static void
on_save_file_chosen (GFile *file, gpointer self)
{
  MwFileKind kind = file ? mw_project_get_file_kind (file) : MW_FILE_UNKNOWN;

  if (!file)
    mw_window_drop_intent (self);
  else if (kind == MW_FILE_MIND || kind == MW_FILE_JSON)
    save_to (self, file);
  else
    write_with_ending (self, file, ".mind");
}

/* The name of the project's file, or else of the project, with another ending. */
static char *
dup_name_to_offer (MwWindow *self, const char *ending)
{
  g_autofree char *stem =
    self->file ? mw_file_dup_display_name (self->file) : mw_window_dup_project_name (self);
  char *dot = strrchr (stem, '.');

  if (self->file && dot)
    *dot = '\0';
  return g_strconcat (g_strdelimit (stem, "/", '-'), ending, NULL);
}

/* Offers `earlier`, or if that is NULL a file beside the project. */
static void
choose_destination (MwWindow *self, const char *title, const MwFileFilter *filters, GFile *earlier,
                    const char *ending, MwFileChosen chosen)
{
  GFile *neighbor = earlier ? earlier : self->file;
  g_autoptr (GFile) folder = neighbor ? g_file_get_parent (neighbor) : NULL;
  g_autofree char *name =
    earlier ? mw_file_dup_display_name (earlier) : dup_name_to_offer (self, ending);

  mw_choose_file_to_save (GTK_WIDGET (self), title, filters, folder, name, chosen, self);
}

static void
save_as (MwWindow *self)
{
  const MwFileFilter filters[] = {
    { _ ("Projects (.mind, or .json for version control)"), "mind json" },
    { 0 },
  };
  gboolean is_text = self->file && mw_project_get_file_kind (self->file) == MW_FILE_JSON;

  choose_destination (self, _ ("Save Project"), filters, NULL, is_text ? ".json" : ".mind",
                      on_save_file_chosen);
}

static void
on_changed_file_answered (guint answer, gpointer user_data)
{
  MwWindow *self = user_data;

  if (answer == ANSWER_DISCARD)
    save_to (self, self->file);
  else if (answer == ANSWER_SAVE)
    save_as (self);
  else
    mw_window_drop_intent (self);
}

/* Version control, a script or another window may have written the file since this one did. */
static void
save_in_place (MwWindow *self)
{
  const MwDialogAnswer answers[] = {
    [ANSWER_CANCEL] = { _ ("_Cancel"), MW_ANSWER_PLAIN },
    [ANSWER_DISCARD] = { _ ("_Replace"), MW_ANSWER_DESTRUCTIVE },
    [ANSWER_SAVE] = { _ ("Save _As…"), MW_ANSWER_SUGGESTED },
    { 0 },
  };
  g_autoptr (GError) error = NULL;

  /* Escape would take a merge back along with the drag. */
  if (mw_document_is_in_step (mw_window_get_document (self))) {
    mw_window_drop_intent (self);
    mw_window_say (self, _ ("Finish the drag first, then save"));
    return;
  }
  if (mw_window_catch_up (self, &error)
      || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) {
    save_to (self, self->file);
    return;
  }

  g_autofree char *body = g_strdup_printf (
    _ ("The file was changed outside this window, and cannot be merged. Replacing it loses those "
       "changes.\n\n%s"),
    error->message);

  mw_ask (GTK_WIDGET (self), _ ("Replace the Changed File?"), body, answers,
          on_changed_file_answered, self);
}

/* A project opens whatever its file is called, but only its ending says how to write it. */
static void
save (MwWindow *self)
{
  MwFileKind kind = self->file ? mw_project_get_file_kind (self->file) : MW_FILE_UNKNOWN;

  if (kind == MW_FILE_MIND || kind == MW_FILE_JSON)
    save_in_place (self);
  else
    save_as (self);
}

/* --- Exporting --- */

static void
on_pack_file_chosen (GFile *file, gpointer self)
{
  if (file && mw_project_get_file_kind (file) == MW_FILE_PACK)
    export_to (self, file);
  else if (file)
    write_with_ending (self, file, ".mwpack");
}

static void
on_errors_answered (guint answer, gpointer self)
{
  if (answer != 0)
    gtk_widget_activate_action (self, "win.show-page", "s", MW_PAGE_PROBLEMS);
}

static void
refuse_export (MwWindow *self, guint n_errors)
{
  const MwDialogAnswer answers[] = {
    { _ ("_Cancel"), MW_ANSWER_PLAIN },
    { _ ("Show _Problems"), MW_ANSWER_SUGGESTED },
    { 0 },
  };
  g_autofree char *body =
    g_strdup_printf (ngettext ("The project has %u error, which a game could not run.",
                               "The project has %u errors, which a game could not run.", n_errors),
                     n_errors);

  mw_ask (GTK_WIDGET (self), _ ("Could Not Export the Pack"), body, answers, on_errors_answered,
          self);
}

/* --- The question before work is lost --- */

static void
on_unsaved_work_answered (guint answer, gpointer self)
{
  if (answer == ANSWER_SAVE)
    save (self);
  else if (answer == ANSWER_DISCARD)
    carry_out_intent (self);
  else
    mw_window_drop_intent (self);
}

static gboolean
has_unsaved_work (MwWindow *self)
{
  mw_window_commit_typing (self);
  return self->workspace && mw_document_is_modified (mw_window_get_document (self));
}

static void
ask_about_unsaved_work (MwWindow *self)
{
  const MwDialogAnswer answers[] = {
    [ANSWER_CANCEL] = { _ ("_Cancel"), MW_ANSWER_PLAIN },
    [ANSWER_DISCARD] = { _ ("_Discard"), MW_ANSWER_DESTRUCTIVE },
    [ANSWER_SAVE] = { self->file ? _ ("_Save") : _ ("_Save…"), MW_ANSWER_SUGGESTED },
    { 0 },
  };
  g_autofree char *name = mw_window_dup_project_name (self);
  g_autofree char *body =
    g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."), name);

  mw_ask (GTK_WIDGET (self), _ ("Save Changes?"), body, answers, on_unsaved_work_answered, self);
}

static void
once_work_is_safe (MwWindow *self, void (*carry_out) (MwWindow *, const char *),
                   const char *argument)
{
  /* One question at a time. */
  if (self->intent)
    return;

  self->intent = g_new (MwIntent, 1);
  *self->intent = (MwIntent){ carry_out, g_strdup (argument) };
  if (has_unsaved_work (self))
    ask_about_unsaved_work (self);
  else
    carry_out_intent (self);
}

/* --- What replaces the project --- */

static void
start_project (MwWindow *self, const char *unused)
{
  g_autoptr (MwDocument) document = mw_starter_new_document ("");

  mw_window_set_project (self, document, NULL);
}

static void
load_file (MwWindow *self, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (MwDocument) document = mw_project_load_with_contents (file, &contents, &error);

  if (!document) {
    mw_alert (GTK_WIDGET (self), _ ("Could Not Open the Project"), error->message);
    return;
  }
  mw_window_show_project (self, document, file, contents);
  mw_recent_add (file);
}

static void
load_example (MwWindow *self, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwDocument) document = mw_examples_load (name, &error);

  if (document)
    mw_window_set_project (self, document, NULL);
  else
    mw_alert (GTK_WIDGET (self), _ ("Could Not Open the Example"), error->message);
}

static void
close_project (MwWindow *self, const char *unused)
{
  mw_window_set_project (self, NULL, NULL);
}

static void
close_window (MwWindow *self, const char *unused)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

void
mw_window_open_file (MwWindow *self, GFile *file)
{
  MwWindow *holder = mw_window_find (gtk_window_get_application (GTK_WINDOW (self)), file);
  g_autofree char *uri = g_file_get_uri (file);

  /* Two windows on one file would save over each other. */
  if (holder && holder != self)
    gtk_window_present (GTK_WINDOW (holder));
  else if (mw_level_file_is_recognized (file))
    mw_window_import_level (self, file);
  else if (mw_data_file_is_recognized (file))
    mw_window_import_data (self, file);
  else
    once_work_is_safe (self, load_file, uri);
}

void
mw_window_open_example (MwWindow *self, const char *name)
{
  once_work_is_safe (self, load_example, name);
}

gboolean
mw_window_request_close (MwWindow *self)
{
  if (!has_unsaved_work (self))
    return TRUE;
  once_work_is_safe (self, close_window, NULL);
  return FALSE;
}

/* --- Actions --- */

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  once_work_is_safe (self, start_project, NULL);
}

static void
on_open_file_chosen (GFile *file, gpointer self)
{
  if (file)
    mw_window_open_file (self, file);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const MwFileFilter filters[] = { { _ ("Projects"), "mind json" }, { 0 } };

  mw_choose_file_to_open (self, _ ("Open Project"), filters, on_open_file_chosen, self);
}

static void
on_open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  mw_window_open_file (self, file);
}

static void
on_open_example (GSimpleAction *action, GVariant *name, gpointer self)
{
  mw_window_open_example (self, g_variant_get_string (name, NULL));
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_window_commit_typing (self);
  save (self);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_window_commit_typing (self);
  save_as (self);
}

static void
on_export_pack (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const MwFileFilter filters[] = { { _ ("Packs"), "mwpack" }, { 0 } };
  guint n_errors;

  mw_window_commit_typing (self);
  n_errors = mw_document_count_errors (mw_window_get_document (self));
  if (n_errors > 0)
    refuse_export (self, n_errors);
  else
    choose_destination (self, _ ("Export Pack"), filters, MW_WINDOW (self)->last_pack, ".mwpack",
                        on_pack_file_chosen);
}

static void
on_close_project (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  once_work_is_safe (self, close_project, NULL);
}

void
mw_window_add_file_actions (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "new", .activate = on_new },
    { .name = "open", .activate = on_open },
    { .name = "open-uri", .activate = on_open_uri, .parameter_type = "s" },
    { .name = "open-example", .activate = on_open_example, .parameter_type = "s" },
    { .name = "save", .activate = on_save },
    { .name = "save-as", .activate = on_save_as },
    { .name = "export-pack", .activate = on_export_pack },
    { .name = "close-project", .activate = on_close_project },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
