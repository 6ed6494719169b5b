#include "config.h"

#include "editor/import/export-dialog.h"

#include <glib/gi18n.h>

#include "document/files.h"
#include "document/wording.h"
#include "editor/dialogs.h"
#include "editor/import/table-chooser.h"
#include "formats/csv/csv.h"
#include "formats/csv/numbers.h"
#include "formats/file.h"

#define SAMPLE_LINES 8
#define SAMPLE_WIDTH 200 /* characters */

struct _MwExportDialog {
  AdwWindow parent_instance;

  GtkDropDown *chooser;
  GtkCheckButton *only_owner, *decimal_comma;
  GtkLabel *only_owner_label, *sample;

  MwWorkspace *workspace; /* NULL until it is set up */
  MwRowId owner;
  const MwField *list;
};

G_DEFINE_FINAL_TYPE (MwExportDialog, mw_export_dialog, ADW_TYPE_WINDOW)

/* The row that the dialog was opened for, while the chosen table is its list and others have one.
 */
static const MwRow *
get_owner (MwExportDialog *self)
{
  const MwCsvTable *table = mw_table_chooser_get_table (self->chooser);
  const MwRow *owner = mw_workspace_get_row (self->workspace, self->owner);

  return owner && table->n_owners > 0 && table == mw_csv_get_table_of (owner, self->list) ? owner
                                                                                          : NULL;
}

static char *
dup_text (MwExportDialog *self)
{
  return mw_csv_write (mw_workspace_get_document (self->workspace),
                       mw_table_chooser_get_table (self->chooser),
                       gtk_check_button_get_active (self->only_owner) ? get_owner (self) : NULL,
                       gtk_check_button_get_active (self->decimal_comma) ? ',' : '.');
}

static void
update (MwExportDialog *self)
{
  if (!self->workspace || !mw_table_chooser_get_table (self->chooser))
    return;

  const MwRow *owner = get_owner (self);
  g_autofree char *text = dup_text (self);
  g_auto (GStrv) lines = g_strsplit (g_utf8_next_char (text), "\n", SAMPLE_LINES + 1);
  g_autoptr (GString) sample = g_string_new (NULL);

  for (guint i = 0; lines[i] && i < SAMPLE_LINES; i++) {
    g_autofree char *start =
      g_utf8_substring (lines[i], 0, MIN (g_utf8_strlen (lines[i], -1), SAMPLE_WIDTH));

    g_string_append_printf (sample, "%s%s", i > 0 ? "\n" : "", start);
  }
  if (g_strv_length (lines) > SAMPLE_LINES && *lines[SAMPLE_LINES])
    g_string_append (sample, "\n…");
  gtk_label_set_text (self->sample, sample->str);

  gtk_widget_set_visible (GTK_WIDGET (self->only_owner), owner != NULL);
  if (owner) {
    g_autofree char *title = mw_row_dup_title (owner);
    g_autofree char *label = g_strdup_printf (_ ("Only those of “%s”"), title);

    gtk_label_set_text (self->only_owner_label, label);
  }
}

static void
on_file_chosen (GFile *chosen, gpointer user_data)
{
  MwExportDialog *self = user_data;
  g_autoptr (GError) error = NULL;

  if (!chosen)
    return;

  g_autofree char *text = dup_text (self);
  g_autofree char *name = mw_file_dup_display_name (chosen);
  if (!mw_csv_save (text, chosen, &error)) {
    mw_alert (GTK_WIDGET (self), _ ("Could Not Export the Table"), error->message);
    return;
  }

  g_autofree char *message = g_strdup_printf (_ ("Exported “%s”"), name);
  mw_workspace_say (self->workspace, message);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_export (MwExportDialog *self)
{
  const MwFileFilter filters[] = { { _ ("CSV files"), "csv" }, { 0 } };
  const char *path = mw_document_get_folder (mw_workspace_get_document (self->workspace));
  g_autoptr (GFile) folder = path ? g_file_new_for_path (path) : NULL;
  g_autofree char *name =
    g_strconcat (mw_table_chooser_get_table (self->chooser)->name, ".csv", NULL);

  mw_choose_file_to_save (GTK_WIDGET (self), _ ("Export Table"), filters, folder, name,
                          on_file_chosen, self);
}

static void
mw_export_dialog_dispose (GObject *object)
{
  g_clear_object (&MW_EXPORT_DIALOG (object)->workspace);
  G_OBJECT_CLASS (mw_export_dialog_parent_class)->dispose (object);
}

static void
mw_export_dialog_class_init (MwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_export_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, chooser);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, only_owner);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, only_owner_label);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, decimal_comma);
  gtk_widget_class_bind_template_child (widget_class, MwExportDialog, sample);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_export_dialog_init (MwExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
mw_export_dialog_new (GtkWindow *parent, MwWorkspace *workspace, MwRowId owner, const MwField *list)
{
  MwExportDialog *self = g_object_new (MW_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  const MwRow *holder = list ? mw_workspace_get_row (workspace, owner) : NULL;

  self->owner = mw_row_get_id (holder);
  self->list = list;
  mw_table_chooser_fill (self->chooser, NULL,
                         holder ? mw_csv_get_table_of (holder, list)
                                : mw_csv_find_table ("tasks", NULL));
  gtk_check_button_set_active (self->decimal_comma, mw_decimal_mark_get_local () == ',');

  self->workspace = g_object_ref (workspace);
  update (self);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
