#include "config.h"

#include "editor/expect/report-view.h"

#include <glib/gi18n.h>

#include "editor/expect/report-lines.h"
#include "editor/form/widgets.h"
#include "editor/preview/preview.h"
#include "editor/study.h"

#define BAR_WIDTH 140
#define DETAIL_CHARS 21

struct _MwReportView {
  AdwBin parent_instance;

  GtkLabel *title, *notice;
  AdwBin *progress_slot;
  GtkWidget *again;
  GtkSpinButton *seeds;
  GListStore *lines;

  MwWorkspace *workspace;
  MwStudy *study;
  MwRowId scene; /* that the lines are about */
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (MwReportView, mw_report_view, ADW_TYPE_BIN)

/* --- Making the report --- */

typedef struct Job {
  MwPack *pack;
  MwSceneId scene;
  guint n_seeds;
  MwReport *report;
  GError *error;
} Job;

static void
show_notice (MwReportView *self, const char *notice)
{
  g_list_store_remove_all (self->lines);
  gtk_label_set_text (self->notice, notice);
}

static gpointer
prepare (gpointer owner)
{
  MwReportView *self = owner;
  MwPreview *preview = mw_workspace_get_preview (self->workspace);
  MwRowId scene = mw_preview_get_scene (preview);
  const MwRow *row = mw_workspace_get_row (self->workspace, scene);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = mw_preview_dup_pack (mw_workspace_get_preview (self->workspace));
  g_autoptr (MwPack) pack = mw_pack_new (bytes, &error);

  gtk_label_set_text (self->title, row ? mw_row_get_name (row) : "");
  if (!pack || !row || !mw_pack_find_scene (pack, scene)) {
    show_notice (self, error ? error->message : _ ("There is no scene to play."));
    return NULL;
  }
  if (scene != self->scene || g_list_model_get_n_items (G_LIST_MODEL (self->lines)) == 0)
    show_notice (self, _ ("Playing the scene on each seed…"));

  Job *job = g_new (Job, 1);

  mw_pack_set_module (pack, mw_preview_get_module (preview));
  *job = (Job){ .pack = mw_pack_ref (pack),
                .scene = mw_pack_find_scene (pack, scene),
                .n_seeds = gtk_spin_button_get_value_as_int (self->seeds) };
  return job;
}

static void
work (gpointer data, MwProgress *progress)
{
  Job *job = data;

  job->report = mw_report_new (job->pack, job->scene, job->n_seeds, mw_study_count_threads (),
                               progress, &job->error);
}

static void
finish (gpointer owner, gpointer data)
{
  MwReportView *self = owner;
  const Job *job = data;

  if (!job->report) {
    show_notice (self, job->error->message);
    return;
  }

  g_autoptr (GPtrArray) lines = mw_report_list_lines (job->report);

  self->scene = job->report->scene_source;
  gtk_label_set_text (self->notice, "");
  g_list_store_splice (self->lines, 0, g_list_model_get_n_items (G_LIST_MODEL (self->lines)),
                       lines->pdata, lines->len);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  mw_report_free (job->report);
  mw_pack_unref (job->pack);
  g_clear_error (&job->error);
  g_free (job);
}

static const MwStudyFuncs funcs = { prepare, work, finish, free_job };

static void
ask_if_stale (MwReportView *self)
{
  if (!self->is_stale || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->is_stale = FALSE;
  gtk_widget_set_visible (self->again, FALSE);
  mw_study_request (self->study);
}

static void
ask_again (MwReportView *self)
{
  self->is_stale = TRUE;
  ask_if_stale (self);
}

static void
note_stop (MwReportView *self)
{
  self->is_stale = TRUE;
  gtk_widget_set_visible (self->again, TRUE);
  show_notice (self, _ ("The report was stopped."));
}

/* --- The list --- */

static void
on_show_clicked (GtkButton *button, GtkListItem *item)
{
  MwReportView *self =
    MW_REPORT_VIEW (gtk_widget_get_ancestor (GTK_WIDGET (button), MW_TYPE_REPORT_VIEW));
  const MwReportLine *line = gtk_list_item_get_item (item);

  mw_occasion_show (&line->occasion, self->workspace, GTK_WIDGET (self));
}

static void
on_activate (MwReportView *self, guint position)
{
  g_autoptr (MwReportLine) line = g_list_model_get_item (G_LIST_MODEL (self->lines), position);

  if (line->record)
    mw_workspace_reveal (self->workspace, line->record, NULL);
  else
    mw_occasion_show (&line->occasion, self->workspace, GTK_WIDGET (self));
}

static void
on_setup (MwReportView *self, GtkListItem *item)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkWidget *show =
    g_object_new (GTK_TYPE_BUTTON, "icon-name", "find-location-symbolic", "has-frame", FALSE,
                  "tooltip-text", _ ("Show the First Time in the Preview"), NULL);

  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                     "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_box_append (row, g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER,
                                     "width-request", BAR_WIDTH, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "width-chars", DETAIL_CHARS,
                                     "css-classes",
                                     (const char *[]){ "dim-label", "numeric", NULL }, NULL));
  gtk_box_append (row, show);
  g_signal_connect_object (show, "clicked", G_CALLBACK (on_show_clicked), item, 0);
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
on_bind (MwReportView *self, GtkListItem *item)
{
  static const char *const classes[] = { [MW_REPORT_LINE_SECTION] = "section",
                                         [MW_REPORT_LINE_CHARACTER] = "character",
                                         [MW_REPORT_LINE_REMARK] = "remark",
                                         [MW_REPORT_LINE_SHARE] = "share" };
  const MwReportLine *line = gtk_list_item_get_item (item);
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *text = gtk_widget_get_first_child (row);
  GtkWidget *bar = gtk_widget_get_next_sibling (text);
  GtkWidget *detail = gtk_widget_get_next_sibling (bar);
  GtkWidget *show = gtk_widget_get_last_child (row);
  g_autofree char *show_label = g_strdup_printf (_ ("Show %s in the Preview"), line->text);

  gtk_widget_set_css_classes (row, (const char *[]){ classes[line->kind], NULL });
  gtk_label_set_text (GTK_LABEL (text), line->text);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar), line->share);
  gtk_widget_set_visible (bar, line->kind == MW_REPORT_LINE_SHARE);
  gtk_label_set_text (GTK_LABEL (detail), line->detail);
  gtk_widget_set_visible (detail, line->detail != NULL);
  /* It keeps its room, so that the details line up. */
  gtk_widget_set_child_visible (show, line->occasion.scene != 0);
  mw_widget_set_label (show, show_label);
  gtk_list_item_set_activatable (item, line->record || line->occasion.scene);
}

/* --- The type --- */

static void
mw_report_view_dispose (GObject *object)
{
  MwReportView *self = MW_REPORT_VIEW (object);

  G_OBJECT_CLASS (mw_report_view_parent_class)->dispose (object);
  g_clear_object (&self->study);
  g_clear_object (&self->workspace);
}

static void
mw_report_view_class_init (MwReportViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_report_view_dispose;
  g_type_ensure (MW_TYPE_REPORT_LINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/report-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MwReportView, title);
  gtk_widget_class_bind_template_child (widget_class, MwReportView, notice);
  gtk_widget_class_bind_template_child (widget_class, MwReportView, progress_slot);
  gtk_widget_class_bind_template_child (widget_class, MwReportView, again);
  gtk_widget_class_bind_template_child (widget_class, MwReportView, seeds);
  gtk_widget_class_bind_template_child (widget_class, MwReportView, lines);
  gtk_widget_class_bind_template_callback (widget_class, ask_again);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
mw_report_view_init (MwReportView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_report_view_new (MwWorkspace *workspace)
{
  MwReportView *self = g_object_new (MW_TYPE_REPORT_VIEW, NULL);

  self->workspace = g_object_ref (workspace);
  self->study = mw_study_new (&funcs, self);
  self->is_stale = TRUE;
  adw_bin_set_child (self->progress_slot, mw_study_bar_new (self->study, _ ("Making the report")));

  g_signal_connect_object (self->study, "stopped", G_CALLBACK (note_stop), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (ask_again), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mw_workspace_get_preview (workspace), "notify::scene",
                           G_CALLBACK (ask_again), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (ask_if_stale), NULL);
  g_signal_connect_object (self, "unmap", G_CALLBACK (mw_study_stop), self->study,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
