#include "config.h"

#include "editor/expect/expectations-page.h"

#include <glib/gi18n.h>

#include "document/expectation.h"
#include "editor/expect/finding-card.h"
#include "editor/expect/finding-marks.h"
#include "editor/expect/report-view.h"
#include "editor/table/text-column.h"
#include "editor/window/record-page.h"

#define SENTENCE_CHARS 40

struct _MwExpectationsPage {
  AdwBin parent_instance;

  GtkStack *stack;
  AdwBin *records_slot, *report_slot;
  GtkBox *status;
  GtkLabel *summary;
  GtkWidget *again, *next;

  MwWorkspace *workspace;
  MwRecordPage *records;
  MwFindingCard *card;
};

G_DEFINE_FINAL_TYPE (MwExpectationsPage, mw_expectations_page, ADW_TYPE_BIN)

static void
show_summary (MwExpectationsPage *self, MwExaminer *examiner)
{
  const MwFindings *findings = mw_examiner_get_findings (examiner);
  const char *trouble = mw_examiner_get_trouble (examiner);
  g_autofree char *summary = findings ? mw_findings_dup_summary (findings) : g_strdup ("");

  gtk_label_set_text (self->summary, trouble ? trouble : summary);
  gtk_widget_set_visible (self->again, trouble != NULL);
  gtk_widget_set_visible (self->next,
                          findings && mw_findings_count (findings, MW_FINDING_FAILED) > 0);
}

static void
on_next_clicked (MwExpectationsPage *self)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);
  MwExaminer *examiner = mw_workspace_get_examiner (self->workspace);
  MwTable *table = mw_record_page_get_table (self->records);
  const MwRow *selected = mw_document_get_row (document, mw_table_get_selected (table));
  guint count = mw_document_get_n_records (document, MW_ROW_EXPECTATION);

  for (guint i = 1; selected && i <= count; i++) {
    MwRowId row = mw_row_get_id (mw_document_get_record (
      document, MW_ROW_EXPECTATION, (mw_row_get_position (selected) + i) % count));
    const MwFinding *finding = mw_examiner_find (examiner, row);

    if (finding && finding->kind == MW_FINDING_FAILED) {
      mw_table_set_selected (table, row);
      return;
    }
  }
}

static void
on_again_clicked (MwExpectationsPage *self)
{
  mw_examiner_check_again (mw_workspace_get_examiner (self->workspace));
}

/* The report has a bar of its own. */
static void
follow_tab (MwExpectationsPage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->status), gtk_stack_get_visible_child (self->stack)
                                                       == GTK_WIDGET (self->records_slot));
}

static void
follow_selection (MwFindingCard *card, MwTable *table)
{
  mw_finding_card_set_row (card, mw_table_get_selected (table));
}

static char *
read_sentence (gpointer workspace, MwRowId id)
{
  const MwRow *row = mw_workspace_get_row (workspace, id);

  return row ? mw_expectation_dup_sentence (row, 0) : NULL;
}

static void
build_records (MwExpectationsPage *self, const MwPage *page, MwExaminer *examiner)
{
  self->records = MW_RECORD_PAGE (mw_record_page_new (self->workspace, page));
  self->card = MW_FINDING_CARD (mw_finding_card_new (self->workspace));
  adw_bin_set_child (self->records_slot, GTK_WIDGET (self->records));
  mw_record_editor_replace_title (mw_record_page_get_editor (self->records),
                                  GTK_WIDGET (self->card));

  MwTable *table = mw_record_page_get_table (self->records);

  mw_table_append_column (table, mw_finding_column_new (examiner));
  mw_table_append_column (table, mw_text_column_new (_ ("Expects"), SENTENCE_CHARS, read_sentence,
                                                     self->workspace, "refresh"));
  g_signal_connect_object (table, "selection-changed", G_CALLBACK (follow_selection), self->card,
                           G_CONNECT_SWAPPED);
  follow_selection (self->card, table);
}

static void
mw_expectations_page_dispose (GObject *object)
{
  MwExpectationsPage *self = MW_EXPECTATIONS_PAGE (object);

  if (self->workspace)
    g_signal_handlers_disconnect_by_data (self->stack, self);
  G_OBJECT_CLASS (mw_expectations_page_parent_class)->dispose (object);
  g_clear_object (&self->workspace);
}

static void
mw_expectations_page_class_init (MwExpectationsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_expectations_page_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/expectations-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MwExpectationsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MwExpectationsPage, records_slot);
  gtk_widget_class_bind_template_child (widget_class, MwExpectationsPage, report_slot);
  gtk_widget_class_bind_template_child (widget_class, MwExpectationsPage, status);
  gtk_widget_class_bind_template_child (widget_class, MwExpectationsPage, summary);
  gtk_widget_class_bind_template_child (widget_class, MwExpectationsPage, again);
  gtk_widget_class_bind_template_child (widget_class, MwExpectationsPage, next);
  gtk_widget_class_bind_template_callback (widget_class, on_again_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
}

static void
mw_expectations_page_init (MwExpectationsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_expectations_page_new (MwWorkspace *workspace, const MwPage *page)
{
  MwExpectationsPage *self = g_object_new (MW_TYPE_EXPECTATIONS_PAGE, NULL);
  MwExaminer *examiner = mw_workspace_get_examiner (workspace);

  self->workspace = g_object_ref (workspace);
  build_records (self, page, examiner);
  adw_bin_set_child (self->report_slot, mw_report_view_new (workspace));
  gtk_box_prepend (
    self->status, mw_study_bar_new (mw_examiner_get_study (examiner), _ ("Checking expectations")));

  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (follow_tab), self);
  g_signal_connect_object (examiner, "changed", G_CALLBACK (show_summary), self, G_CONNECT_SWAPPED);
  show_summary (self, examiner);
  return GTK_WIDGET (self);
}

MwRecordPage *
mw_expectations_page_get_records (MwExpectationsPage *self)
{
  return self->records;
}

void
mw_expectations_page_reveal (MwExpectationsPage *self, const MwRow *row, const MwField *field)
{
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->records_slot));
  mw_record_page_reveal (self->records, row, field);
}
