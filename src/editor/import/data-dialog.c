#include "config.h"

#include "editor/import/data-dialog.h"

#include <glib/gi18n.h>

#include "editor/import/change-list.h"
#include "editor/import/table-chooser.h"

struct _MwDataDialog {
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *import_button, *notes_pane;
  GtkDropDown *chooser;
  GtkCheckButton *remove_missing;
  GtkStack *stack;
  MwChangeList *changes;
  GtkLabel *summary, *notes, *faults;

  MwWorkspace *workspace; /* NULL until it is set up */
  MwDataFile *file;
  MwRowId owner;
  const MwField *list;
  MwDocument *trial; /* a copy of the project, with the import in a step that is still open */
};

G_DEFINE_FINAL_TYPE (MwDataDialog, mw_data_dialog, ADW_TYPE_WINDOW)

/* Into the project, or into a copy of it. */
static MwImportReport *
import_into (MwDataDialog *self, MwDocument *document, GError **error)
{
  const MwCsvTable *table = mw_table_chooser_get_table (self->chooser);
  const MwRow *owner = mw_workspace_get_row (self->workspace, self->owner);
  g_auto (GStrv) owner_cells = owner && table == mw_csv_get_table_of (owner, self->list)
                                 ? mw_csv_dup_owner_cells (table, owner)
                                 : NULL;
  MwCsvOptions options = { .table = table,
                           .owner = (const char *const *) owner_cells,
                           .remove_missing = gtk_check_button_get_active (self->remove_missing) };

  return mw_data_file_import (self->file, &options, document, error);
}

/* The title has the file's name already. */
static void
show_faults (MwDataDialog *self, const GError *error)
{
  g_autoptr (GString) text = g_string_new (error->message);
  g_autofree char *prefix = g_strconcat (mw_data_file_get_name (self->file), ": ", NULL);

  g_string_replace (text, prefix, "", 0);
  gtk_label_set_text (self->faults, text->str);
  gtk_label_set_text (self->summary, "");
  gtk_stack_set_visible_child_name (self->stack, "faults");
  gtk_widget_set_visible (self->notes_pane, FALSE);
  gtk_widget_set_sensitive (self->import_button, FALSE);
}

/* Taking the last try back costs as much as the file is long, and a new copy as the project is. */
static MwImportReport *
try_import (MwDataDialog *self, GError **error)
{
  const MwRow *project = mw_document_get_project (mw_workspace_get_document (self->workspace));

  if (self->trial)
    mw_document_cancel_step (self->trial);
  else
    self->trial = mw_document_new_from_draft (mw_row_copy (project), error);
  if (!self->trial)
    return NULL;
  mw_document_begin_step (self->trial);
  return import_into (self, self->trial, error);
}

static void
update (MwDataDialog *self)
{
  if (!self->workspace)
    return;

  g_autoptr (GError) error = NULL;
  MwImportReport *report = try_import (self, &error);

  gtk_widget_set_visible (GTK_WIDGET (self->remove_missing),
                          mw_table_chooser_get_table (self->chooser) != NULL);
  if (!report) {
    show_faults (self, error);
    return;
  }

  g_autofree char *summary = mw_import_report_dup_summary (report);
  g_autofree char *notes = mw_import_report_dup_notes (report);
  gtk_label_set_text (self->summary, summary);
  gtk_label_set_text (self->notes, notes ? notes : "");
  gtk_widget_set_visible (self->notes_pane, notes != NULL);
  gtk_widget_set_sensitive (self->import_button, report->changes->len > 0);
  gtk_stack_set_visible_child_name (self->stack, report->changes->len > 0 ? "changes" : "same");
  mw_change_list_show (self->changes, report, self->trial);
}

static void
follow_project (MwDataDialog *self)
{
  g_clear_object (&self->trial);
  update (self);
}

static void
on_import (MwDataDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwImportReport) report =
    import_into (self, mw_workspace_get_document (self->workspace), &error);

  if (!report) {
    show_faults (self, error);
    return;
  }

  g_autofree char *summary = mw_import_report_dup_summary (report);
  g_autofree char *message =
    /* Translators: a file's name, and then "2 added, 1 changed". */
    g_strdup_printf (_ ("Imported “%s”: %s"), mw_data_file_get_name (self->file), summary);
  MwRowId first =
    report->changes->len > 0 ? g_array_index (report->changes, MwImportChange, 0).row : 0;

  g_signal_handlers_disconnect_by_data (self->workspace, self);
  if (mw_workspace_get_row (self->workspace, first))
    mw_workspace_reveal (self->workspace, first, NULL);
  mw_workspace_offer_undo (self->workspace, message);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
mw_data_dialog_dispose (GObject *object)
{
  MwDataDialog *self = MW_DATA_DIALOG (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->trial);
  g_clear_pointer (&self->file, mw_data_file_free);
  G_OBJECT_CLASS (mw_data_dialog_parent_class)->dispose (object);
}

static void
mw_data_dialog_class_init (MwDataDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_data_dialog_dispose;

  g_type_ensure (MW_TYPE_CHANGE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/data-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwDataDialog, title);
  gtk_widget_class_bind_template_child (widget_class, MwDataDialog, import_button);
  gtk_widget_class_bind_template_child (widget_class, MwDataDialog, notes_pane);
  gtk_widget_class_bind_template_child (widget_class, MwDataDialog, chooser);
  gtk_widget_class_bind_template_child (widget_class, MwDataDialog, remove_missing);
  gtk_widget_class_bind_template_child (widget_class, MwDataDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, MwDataDialog, changes);
  gtk_widget_class_bind_template_child (widget_class, MwDataDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, MwDataDialog, notes);
  gtk_widget_class_bind_template_child (widget_class, MwDataDialog, faults);
  gtk_widget_class_bind_template_callback (widget_class, on_import);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_data_dialog_init (MwDataDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
mw_data_dialog_new (GtkWindow *parent, MwWorkspace *workspace, MwDataFile *file, MwRowId owner,
                    const MwField *list)
{
  MwDataDialog *self = g_object_new (MW_TYPE_DATA_DIALOG, "transient-for", parent, NULL);
  const MwRow *holder = list ? mw_workspace_get_row (workspace, owner) : NULL;

  self->file = file;
  self->owner = mw_row_get_id (holder);
  self->list = list;
  adw_window_title_set_subtitle (self->title, mw_data_file_get_name (file));
  mw_table_chooser_fill (
    self->chooser, _ ("Curves from Unreal or Godot"),
    mw_data_file_choose_table (file, holder ? mw_csv_get_table_of (holder, list) : NULL));

  self->workspace = g_object_ref (workspace);
  update (self);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (follow_project), self,
                           G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
