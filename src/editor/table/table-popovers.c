/* The table's two lists: the columns to choose from, and the places that use a row. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/references.h"
#include "document/wording.h"
#include "editor/table/column-choice.h"
#include "editor/table/table-private.h"

#define FIELD_KEY "mw-field"
#define ROW_KEY "mw-row"
#define MOST_USES 200 /* listed at once */

GtkWidget *
mw_table_page_new (const char *heading, GtkWidget *list)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 50, NULL);

  gtk_widget_add_css_class (label, "heading");
  gtk_box_append (GTK_BOX (page), label);
  if (list)
    gtk_box_append (GTK_BOX (page),
                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                  "propagate-natural-width", TRUE, "max-content-height", 380,
                                  NULL));
  return page;
}

static void
on_column_toggled (GtkCheckButton *check, MwTable *self)
{
  const MwField *field = g_object_get_data (G_OBJECT (check), FIELD_KEY);

  mw_sheet_show_field (self->sheet, field, gtk_check_button_get_active (check));
  gtk_check_button_set_active (check, mw_sheet_shows_field (self->sheet, field));
  g_signal_emit_by_name (self, "columns-changed");
}

void
mw_table_choose_columns (MwTable *self)
{
  const MwRowType *type = mw_schema_get_type (self->list->kind);
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; i < type->n_fields; i++) {
    const MwField *field = &type->fields[i];
    if (!mw_column_choice_offers (field))
      continue;

    GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (field->label), "active",
                                     mw_sheet_shows_field (self->sheet, field), "tooltip-text",
                                     _ (field->help), NULL);
    g_object_set_data (G_OBJECT (check), FIELD_KEY, (gpointer) field);
    g_signal_connect (check, "toggled", G_CALLBACK (on_column_toggled), self);
    gtk_box_append (GTK_BOX (list), check);
  }
  mw_table_show_popover (self, self->menu_button, mw_table_page_new (_ ("Columns"), list));
}

static void
on_use_clicked (GObject *button, MwTable *self)
{
  gtk_popover_popdown (GTK_POPOVER (self->popover));
  mw_workspace_reveal (self->workspace, GPOINTER_TO_UINT (g_object_get_data (button, ROW_KEY)),
                       g_object_get_data (button, FIELD_KEY));
}

static GtkWidget *
new_use_button (MwTable *self, const MwUse *use)
{
  g_autofree char *place =
    mw_row_dup_place (mw_document_get_row (self->document, use->row), use->field);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", place, "has-frame", FALSE, NULL);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "xalign", 0.0, "ellipsize",
                PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 70, NULL);
  g_object_set_data (G_OBJECT (button), ROW_KEY, GUINT_TO_POINTER (use->row));
  g_object_set_data (G_OBJECT (button), FIELD_KEY, (gpointer) use->field);
  g_signal_connect (button, "clicked", G_CALLBACK (on_use_clicked), self);
  return button;
}

static GtkWidget *
new_use_list (MwTable *self, const GArray *uses)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; i < MIN (uses->len, MOST_USES); i++)
    gtk_box_append (GTK_BOX (list), new_use_button (self, &g_array_index (uses, MwUse, i)));
  if (uses->len > MOST_USES) {
    guint rest = uses->len - MOST_USES;
    g_autofree char *text = g_strdup_printf (ngettext ("and %u more", "and %u more", rest), rest);

    gtk_box_append (GTK_BOX (list), gtk_label_new (text));
  }
  return list;
}

void
mw_table_find_uses (MwTable *self)
{
  MwRowId row = mw_sheet_get_current_row (self->sheet);
  g_autoptr (GArray) uses = mw_document_find_uses (self->document, row);
  g_autofree char *title = mw_row_dup_title (mw_document_get_row (self->document, row));
  g_autofree char *heading = uses->len == 0
                               ? g_strdup_printf (_ ("Nothing uses “%s”"), title)
                               : g_strdup_printf (ngettext ("“%s” is used in %u place",
                                                            "“%s” is used in %u places", uses->len),
                                                  title, uses->len);

  mw_table_show_popover (
    self, self->compact ? self->menu_button : self->uses_button,
    mw_table_page_new (heading, uses->len > 0 ? new_use_list (self, uses) : NULL));
}
