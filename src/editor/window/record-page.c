#include "config.h"

#include "editor/window/record-page.h"

#include <glib/gi18n.h>

#include "document/starter.h"
#include "editor/remember.h"

struct _MwRecordPage {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkPaned *paned;
  AdwStatusPage *empty;
  GtkButton *start_button;

  MwWorkspace *workspace;
  const MwField *list;
  MwTable *table;
  MwRecordEditor *editor;
};

G_DEFINE_FINAL_TYPE (MwRecordPage, mw_record_page, ADW_TYPE_BIN)

static void
show_selected_record (MwRecordPage *self)
{
  mw_record_editor_set_row (self->editor, mw_table_get_selected (self->table));
}

static void
refresh (MwRecordPage *self)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);
  gboolean is_empty = mw_document_get_n_records (document, self->list->kind) == 0;

  gtk_stack_set_visible_child (self->stack,
                               is_empty ? GTK_WIDGET (self->empty) : GTK_WIDGET (self->paned));
}

void
mw_record_page_add_record (MwWorkspace *workspace, const MwField *table)
{
  MwDocument *document = mw_workspace_get_document (workspace);
  MwRow *draft = mw_starter_new_row (mw_document_get_project (document), table);
  g_autoptr (GError) error = NULL;
  MwRowId record = mw_document_add_record (document, draft, &error);

  mw_workspace_report (workspace, error);
  if (record)
    mw_workspace_reveal (workspace, record, mw_schema_get_field (table->kind, "name"));
}

static void
on_start_clicked (MwRecordPage *self)
{
  mw_record_page_add_record (self->workspace, self->list);
}

static void
mw_record_page_dispose (GObject *object)
{
  MwRecordPage *self = MW_RECORD_PAGE (object);

  if (self->table)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->table), self);
  G_OBJECT_CLASS (mw_record_page_parent_class)->dispose (object);
  g_clear_object (&self->workspace);
}

static void
mw_record_page_class_init (MwRecordPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_record_page_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/record-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MwRecordPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MwRecordPage, paned);
  gtk_widget_class_bind_template_child (widget_class, MwRecordPage, empty);
  gtk_widget_class_bind_template_child (widget_class, MwRecordPage, start_button);
  gtk_widget_class_bind_template_callback (widget_class, on_start_clicked);
}

static void
mw_record_page_init (MwRecordPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_remember_property (self->paned, "position", "table-height");
}

static void
describe_empty_table (MwRecordPage *self, const MwPage *page)
{
  g_autofree char *icon_name = mw_page_dup_icon_name (page);

  adw_status_page_set_icon_name (self->empty, icon_name);
  adw_status_page_set_title (self->empty, _ (page->empty));
  adw_status_page_set_description (self->empty, _ (page->purpose));
  gtk_button_set_label (self->start_button, _ (page->start));
}

GtkWidget *
mw_record_page_new (MwWorkspace *workspace, const MwPage *page)
{
  MwRecordPage *self = g_object_new (MW_TYPE_RECORD_PAGE, NULL);

  self->workspace = g_object_ref (workspace);
  self->list = mw_page_get_table (page);
  self->table = MW_TABLE (mw_table_new (workspace));
  self->editor = MW_RECORD_EDITOR (mw_record_editor_new (workspace, self->list->kind));
  mw_table_set_records (self->table, self->list->kind);
  gtk_paned_set_start_child (self->paned, GTK_WIDGET (self->table));
  gtk_paned_set_end_child (self->paned, GTK_WIDGET (self->editor));
  describe_empty_table (self, page);

  g_signal_connect_swapped (self->table, "selection-changed", G_CALLBACK (show_selected_record),
                            self);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  show_selected_record (self);
  refresh (self);
  return GTK_WIDGET (self);
}

void
mw_record_page_reveal (MwRecordPage *self, const MwRow *row, const MwField *field)
{
  const MwRow *record = mw_row_get_record (row);

  if (!record)
    return;

  if (row == record
      && (!field || (mw_field_has_value (field) && mw_table_shows_field (self->table, field)))) {
    mw_table_reveal (self->table, mw_row_get_id (record), field);
    return;
  }
  mw_table_set_selected (self->table, mw_row_get_id (record));
  show_selected_record (self);
  mw_record_editor_reveal (self->editor, row, field);
}

MwTable *
mw_record_page_get_table (MwRecordPage *self)
{
  return self->table;
}

MwRecordEditor *
mw_record_page_get_editor (MwRecordPage *self)
{
  return self->editor;
}
