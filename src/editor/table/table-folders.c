/* A table's folders: showing one alone, moving records into one, and renaming one.
 *
 * A folder is only the text that its records have in the field `folder`, so it comes and goes with
 * them, and changing it is an edit like any other. */
#include "config.h"

#include <glib/gi18n.h>

#include "editor/form/picker.h"
#include "editor/form/widgets.h"
#include "editor/table/row-edits.h"
#include "editor/table/table-private.h"

#define FOLDER_KEY "mw-folder"

/* NULL unless the rows are records. */
static const MwField *
get_field (MwTable *self)
{
  return self->list ? mw_row_type_find_field (mw_schema_get_type (self->list->kind), "folder")
                    : NULL;
}

static guint
count_records (MwTable *self)
{
  return get_field (self) ? mw_document_get_n_records (self->document, self->list->kind) : 0;
}

static const MwRow *
get_record (MwTable *self, guint position)
{
  return mw_document_get_record (self->document, self->list->kind, position);
}

/* "" if it is in none. */
static const char *
get_folder (const MwRow *record)
{
  return mw_row_get_text (record, "folder");
}

/* NULL if there is no current record. */
static const char *
get_current_folder (MwTable *self)
{
  const MwRow *row = mw_document_get_row (self->document, mw_sheet_get_current_row (self->sheet));

  return row && get_field (self) ? get_folder (row) : NULL;
}

/* The MwRowId of each record in it. */
static GArray *
dup_contents (MwTable *self, const char *folder)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (MwRowId));

  for (guint i = 0; i < count_records (self); i++) {
    MwRowId id = mw_row_get_id (get_record (self, i));

    if (g_str_equal (get_folder (get_record (self, i)), folder))
      g_array_append_val (rows, id);
  }
  return rows;
}

static const char *
get_title (const char *folder)
{
  if (!folder)
    return _ ("All Folders");
  return *folder ? folder : _ ("No Folder");
}

gboolean
mw_table_has_folders (MwTable *self)
{
  const MwField *field = get_field (self);

  for (guint i = 0, n = count_records (self); i < n; i++)
    if (!mw_row_is_default (get_record (self, i), field))
      return TRUE;
  return FALSE;
}

gboolean
mw_table_is_at_record (MwTable *self)
{
  return get_current_folder (self) != NULL;
}

gboolean
mw_table_is_in_folder (MwTable *self)
{
  return mw_table_is_at_record (self) && *get_current_folder (self);
}

void
mw_table_update_folders (MwTable *self)
{
  const char *shown = mw_sheet_get_folder (self->sheet);
  gboolean has_folders = mw_table_has_folders (self);
  g_autoptr (GArray) contents = shown ? dup_contents (self, shown) : NULL;

  gtk_widget_set_visible (self->folder_button, has_folders);
  gtk_label_set_text (self->folder_label, get_title (shown));
  mw_widget_set_css_class (self->folder_button, "narrowed", shown != NULL);

  /* When a folder goes, as by a rename or its undoing, the table follows the current record. */
  if (shown && (contents->len == 0 || !has_folders))
    mw_sheet_set_folder (self->sheet,
                         mw_table_is_in_folder (self) ? get_current_folder (self) : NULL);
}

/* --- Showing one --- */

static void
close_popover (MwTable *self)
{
  gtk_popover_popdown (GTK_POPOVER (self->popover));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_folder_clicked (MwTable *self, GObject *button)
{
  mw_sheet_set_folder (self->sheet, g_object_get_data (button, FOLDER_KEY));
  close_popover (self);
}

static void
group_by_folder (MwTable *self)
{
  mw_sheet_set_folder (self->sheet, NULL);
  mw_sheet_sort_by (self->sheet, get_field (self));
  g_signal_emit_by_name (self, "columns-changed");
  close_popover (self);
}

static void
add_folder_button (MwTable *self, GtkBox *list, const char *folder, guint count)
{
  gboolean is_shown = g_strcmp0 (folder, mw_sheet_get_folder (self->sheet)) == 0;
  g_autofree char *number = g_strdup_printf ("%u", count);
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", line, "has-frame", FALSE,
                                    "active", is_shown, NULL);

  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", get_title (folder), "xalign", 0.0,
                                      "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                      "max-width-chars", 40, NULL));
  gtk_box_append (line, mw_caption_new (number));
  mw_widget_set_label (button, get_title (folder));
  g_object_set_data_full (G_OBJECT (button), FOLDER_KEY, g_strdup (folder), g_free);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_folder_clicked), self);
  gtk_box_append (list, button);
}

/* Records in no folder come last. */
static int
compare_folders (gconstpointer first, gconstpointer second)
{
  const char *a = first, *b = second;

  if (!*a || !*b)
    return !*a - !*b;

  g_autofree char *folded_a = g_utf8_casefold (a, -1);
  g_autofree char *folded_b = g_utf8_casefold (b, -1);

  return g_utf8_collate (folded_a, folded_b);
}

static GtkWidget *
new_folder_list (MwTable *self)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  GtkBox *list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  for (guint i = 0; i < count_records (self); i++) {
    const char *folder = get_folder (get_record (self, i));
    guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, folder));

    g_hash_table_insert (counts, (gpointer) folder, GUINT_TO_POINTER (count + 1));
  }

  g_autoptr (GList) folders = g_list_sort (g_hash_table_get_keys (counts), compare_folders);

  add_folder_button (self, list, NULL, count_records (self));
  for (GList *l = folders; l; l = l->next)
    add_folder_button (self, list, l->data,
                       GPOINTER_TO_UINT (g_hash_table_lookup (counts, l->data)));
  return GTK_WIDGET (list);
}

void
mw_table_choose_folder (MwTable *self)
{
  GtkWidget *page = mw_table_page_new (_ ("Folders"), new_folder_list (self));
  GtkWidget *group = gtk_button_new_with_label (_ ("Group by Folder"));

  g_signal_connect_swapped (group, "clicked", G_CALLBACK (group_by_folder), self);
  gtk_box_append (GTK_BOX (page), group);
  mw_table_show_popover (self, self->folder_button, page);
}

/* --- Editing --- */

static void
put_in_folder (MwTable *self, const GArray *rows, MwValue folder)
{
  g_autoptr (GError) error = NULL;

  if (rows->len > 0)
    mw_rows_set (self->document, rows, get_field (self), folder, &error);
  mw_workspace_report (self->workspace, error);

  /* The first update lets the table follow a folder that has gone. The second drops the current
   * record, which an update spares, if that has left. */
  mw_sheet_update (self->sheet);
  mw_sheet_set_folder (self->sheet, mw_sheet_get_folder (self->sheet));
}

static void
on_folder_picked (MwTable *self, const MwValue *folder)
{
  g_autoptr (GArray) rows = mw_sheet_dup_selection (self->sheet);

  put_in_folder (self, rows, *folder);
  close_popover (self);
}

void
mw_table_move_to_folder (MwTable *self)
{
  MwPicker *picker = mw_picker_new (self->workspace, GTK_WIDGET (self),
                                    mw_sheet_get_current_row (self->sheet), get_field (self));

  mw_table_hold_popover (self, GTK_WIDGET (self->title), GTK_POPOVER (picker));
  g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_folder_picked), self);
  mw_picker_open (picker, NULL);
}

static void
on_name_entered (MwTable *self, GtkEditable *entry)
{
  g_autoptr (GArray) rows = dup_contents (self, g_object_get_data (G_OBJECT (entry), FOLDER_KEY));
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (entry)));

  put_in_folder (self, rows, mw_value_text (name));
  close_popover (self);
}

void
mw_table_rename_folder (MwTable *self)
{
  GtkWidget *page = mw_table_page_new (_ ("Rename Folder"), NULL);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", get_current_folder (self), NULL);

  mw_widget_set_label (entry, _ ("Folder Name"));
  g_object_set_data_full (G_OBJECT (entry), FOLDER_KEY, g_strdup (get_current_folder (self)),
                          g_free);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_name_entered), self);
  gtk_box_append (GTK_BOX (page), entry);
  mw_table_show_popover (self, self->folder_button, page);
}
