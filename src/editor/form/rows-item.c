/* A list in a form: a small table, and beneath it what the columns leave out of the current row. */
#include "document/wording.h"
#include "editor/form/form-item.h"
#include "editor/form/form.h"
#include "editor/form/widgets.h"
#include "editor/table/table.h"

struct _MwRowsItem {
  GtkBox parent_instance;
  MwWorkspace *workspace;
  const MwField *field;
  MwRowId owner;

  MwTable *table;
  GtkWidget *details;
  GtkWidget *title;
  MwForm *form;
};

static void form_item_init (MwFormItemInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwRowsItem, mw_rows_item, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_FORM_ITEM, form_item_init))

/* The table itself switches rows on and off. A field whose column comes when it is set stays in the
 * form too, so that it does not vanish from under the pointer. */
static gboolean
is_edited_in_table (MwRowsItem *self, const MwField *field)
{
  return g_str_equal (field->key, "enabled")
         || (mw_field_has_value (field) && !(field->flags & MW_FIELD_COLUMN_IF_SET)
             && mw_table_shows_field (self->table, field));
}

static gboolean
has_details (MwRowsItem *self, const MwRow *row)
{
  const MwRowType *type = mw_row_get_type (row);

  for (guint i = 0; i < type->n_fields; i++) {
    const MwField *field = &type->fields[i];

    if (!is_edited_in_table (self, field) && mw_row_applies (row, field)
        && (!(field->flags & MW_FIELD_RARE) || (field->flags & MW_FIELD_COLUMN_IF_SET)
            || !mw_row_is_default (row, field)))
      return TRUE;
  }
  return FALSE;
}

static void
leave_out_columns (MwRowsItem *self)
{
  const MwRowType *type = mw_schema_get_type (self->field->kind);
  g_autoptr (GString) keys = g_string_new (NULL);

  for (guint i = 0; i < type->n_fields; i++)
    if (is_edited_in_table (self, &type->fields[i]))
      g_string_append_printf (keys, "%s ", type->fields[i].key);
  mw_form_leave_out (self->form, keys->str);
}

static void
show_details (MwRowsItem *self)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, mw_table_get_selected (self->table));
  gboolean shown = row && has_details (self, row);

  if (shown) {
    g_autofree char *title = mw_row_dup_title (row);

    gtk_label_set_text (GTK_LABEL (self->title), title);
    leave_out_columns (self);
  }
  mw_form_set_row (self->form, shown ? mw_row_get_id (row) : 0);
  gtk_widget_set_visible (self->details, shown);
}

static void
show_row (MwFormItem *item, const MwRow *row)
{
  MwRowsItem *self = MW_ROWS_ITEM (item);

  self->owner = mw_row_get_id (row);
  mw_table_set_list (self->table, self->owner, self->field);
  show_details (self);
}

static gboolean
reveal (MwFormItem *item, const MwRow *row, const MwField *field)
{
  MwRowsItem *self = MW_ROWS_ITEM (item);
  MwRowId child = mw_row_get_id (mw_row_find_child_toward (self->owner, row));
  gboolean is_whole_child = child == mw_row_get_id (row) && !field;

  mw_table_set_selected (self->table, child);
  if (child && !is_whole_child && mw_form_reveal (self->form, mw_row_get_id (row), field))
    return TRUE;

  mw_table_reveal (self->table, child, field);
  mw_widget_scroll_into_view (GTK_WIDGET (self->table));
  return TRUE;
}

static void
form_item_init (MwFormItemInterface *iface)
{
  iface->show_row = show_row;
  iface->reveal = reveal;
}

static void
mw_rows_item_dispose (GObject *object)
{
  g_clear_object (&MW_ROWS_ITEM (object)->workspace);
  G_OBJECT_CLASS (mw_rows_item_parent_class)->dispose (object);
}

static void
mw_rows_item_class_init (MwRowsItemClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_rows_item_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "rowsitem");
}

static void
mw_rows_item_init (MwRowsItem *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

MwFormItem *
mw_rows_item_new (MwWorkspace *workspace, const MwField *field, gboolean compact)
{
  MwRowsItem *self = g_object_new (MW_TYPE_ROWS_ITEM, NULL);

  self->workspace = g_object_ref (workspace);
  self->field = field;
  self->table = MW_TABLE (mw_table_new_compact (workspace));
  self->details = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  self->title = mw_heading_new (NULL);
  self->form = MW_FORM (mw_form_new (workspace));
  mw_form_set_compact (self->form, compact);

  gtk_widget_add_css_class (self->details, "details");
  gtk_box_append (GTK_BOX (self->details), self->title);
  gtk_box_append (GTK_BOX (self->details), GTK_WIDGET (self->form));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->table));
  gtk_box_append (GTK_BOX (self), self->details);

  g_signal_connect_object (self->table, "selection-changed", G_CALLBACK (show_details), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->table, "columns-changed", G_CALLBACK (show_details), self,
                           G_CONNECT_SWAPPED);
  return MW_FORM_ITEM (self);
}
