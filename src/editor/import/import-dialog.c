#include "config.h"

#include "editor/import/import-dialog.h"

#include <glib/gi18n.h>

#include "editor/import/import-choices.h"
#include "editor/import/level-view.h"
#include "editor/preview/preview.h"
#include "formats/level/import.h"
#include "formats/level/outline.h"
#include "formats/level/report.h"

struct _MwImportDialog {
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkButton *import_button;
  MwImportChoices *choices;
  MwLevelView *view;
  GtkLabel *level_name, *summary, *outcome, *skipped, *warning;

  MwWorkspace *workspace;
  MwLevelSet *levels;
};

G_DEFINE_FINAL_TYPE (MwImportDialog, mw_import_dialog, ADW_TYPE_WINDOW)

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static char *
dup_outcome (MwImportDialog *self, const MwLevel *level)
{
  const MwRow *scene = mw_level_find_scene (level, mw_workspace_get_document (self->workspace));

  if (!level->is_chosen)
    return g_strdup (_ ("This level is not ticked, and will be left out."));
  if (!scene)
    return g_strdup (_ ("Becomes a new scene."));
  return g_strdup_printf (_ ("Updates the scene “%s”, and keeps what you added to it."),
                          mw_row_get_name (scene));
}

static void
update_preview (MwImportDialog *self)
{
  const MwLevel *level = mw_import_choices_get_shown_level (self->choices);
  double scale = self->levels->meters_per_tile / self->levels->pixels_per_tile;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) walls = mw_level_trace_walls (level, &error);
  g_autofree char *contents = mw_level_dup_summary (level, walls ? walls->len : 0);
  g_autofree char *summary =
    /* Translators: a level's width and height in meters, then what it holds. */
    g_strdup_printf (_ ("%.5g × %.5g m · %s"), (level->bounds.right - level->bounds.left) * scale,
                     (level->bounds.bottom - level->bounds.top) * scale, contents);
  g_autofree char *outcome = dup_outcome (self, level);

  mw_level_view_set_level (self->view, level, walls);
  show_text (self->level_name, level->name);
  show_text (self->summary, summary);
  show_text (self->outcome, outcome);
  if (level->failure)
    show_text (self->warning, level->failure->message);
  else if (walls && walls->len == 0)
    show_text (self->warning, _ ("No walls here. Under Walls, tick whatever is solid."));
  else
    show_text (self->warning, error ? error->message : NULL);
}

static void
update (MwImportDialog *self)
{
  guint count = mw_level_set_count_chosen (self->levels);
  g_autofree char *skipped = mw_level_set_dup_skipped (self->levels);
  g_autofree char *label =
    g_strdup_printf (ngettext ("_Import %u Level", "_Import %u Levels", count), count);
  gtk_button_set_label (self->import_button, count > 1 ? label : _ ("_Import"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->import_button), count > 0);
  show_text (self->skipped, skipped);
  update_preview (self);
}

/* The level in the preview if it is imported, or else the first that is. */
static const MwLevel *
get_level_to_show (MwImportDialog *self)
{
  const MwLevel *level = mw_import_choices_get_shown_level (self->choices);

  for (guint i = 0; !level->is_chosen && i < self->levels->levels->len; i++)
    level = g_ptr_array_index (self->levels->levels, i);
  return level;
}

/* A toast has room for one sentence, and the dialog has shown the rest. */
static char *
dup_message (MwImportDialog *self, const char *report)
{
  guint count = mw_level_set_count_chosen (self->levels);

  if (count == 1)
    return g_strndup (report, strcspn (report, "\n"));
  return g_strdup_printf (ngettext ("Imported %u level", "Imported %u levels", count), count);
}

static void
on_import (MwImportDialog *self)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);
  g_autoptr (GError) error = NULL;

  mw_import_choices_commit (self->choices);
  g_autofree char *report = mw_level_set_import (self->levels, document, &error);
  if (!report) {
    show_text (self->warning, error->message);
    return;
  }

  MwRowId scene = mw_row_get_id (mw_level_find_scene (get_level_to_show (self), document));
  g_autofree char *message = dup_message (self, report);
  mw_preview_set_scene (mw_workspace_get_preview (self->workspace), scene);
  mw_workspace_reveal (self->workspace, scene, NULL);
  mw_workspace_say (self->workspace, message);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
mw_import_dialog_finalize (GObject *object)
{
  MwImportDialog *self = MW_IMPORT_DIALOG (object);

  g_clear_object (&self->workspace);
  g_clear_pointer (&self->levels, mw_level_set_free);
  G_OBJECT_CLASS (mw_import_dialog_parent_class)->finalize (object);
}

static void
mw_import_dialog_class_init (MwImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_import_dialog_finalize;

  g_type_ensure (MW_TYPE_IMPORT_CHOICES);
  g_type_ensure (MW_TYPE_LEVEL_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, title);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, import_button);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, choices);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, view);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, level_name);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, skipped);
  gtk_widget_class_bind_template_child (widget_class, MwImportDialog, warning);
  gtk_widget_class_bind_template_callback (widget_class, on_import);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_import_dialog_init (MwImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
mw_import_dialog_new (GtkWindow *parent, MwWorkspace *workspace, MwLevelSet *levels)
{
  MwImportDialog *self = g_object_new (MW_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
  MwDocument *document = mw_workspace_get_document (workspace);

  self->workspace = g_object_ref (workspace);
  self->levels = levels;
  mw_level_set_recall (levels, document);
  adw_window_title_set_subtitle (self->title, levels->name);
  mw_import_choices_fill (self->choices, levels, document);
  update (self);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
