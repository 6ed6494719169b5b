#include "editor/import/table-chooser.h"

#include "editor/drop-down.h"

#define TABLE_KEY "mw-table"

void
mw_table_chooser_fill (GtkDropDown *chooser, const char *other, const MwCsvTable *selected)
{
  const GPtrArray *tables = mw_csv_get_tables ();
  g_autoptr (GtkStringList) titles = gtk_string_list_new ((const char *[]){ other, NULL });
  g_autoptr (GtkExpression) title =
    gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string");
  guint chosen = 0;

  for (guint i = 0; i < tables->len; i++) {
    guint position = g_list_model_get_n_items (G_LIST_MODEL (titles));

    gtk_string_list_append (titles, ((const MwCsvTable *) tables->pdata[i])->title);

    g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (titles), position);
    g_object_set_data (item, TABLE_KEY, tables->pdata[i]);
    chosen = tables->pdata[i] == selected ? position : chosen;
  }
  gtk_drop_down_set_expression (chooser, title);
  if (!gtk_drop_down_get_enable_search (chooser))
    mw_drop_down_search_by_typing (chooser);
  gtk_drop_down_set_enable_search (chooser, TRUE);
  gtk_drop_down_set_model (chooser, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (chooser, chosen);
}

const MwCsvTable *
mw_table_chooser_get_table (GtkDropDown *chooser)
{
  GObject *item = gtk_drop_down_get_selected_item (chooser);

  return item ? g_object_get_data (item, TABLE_KEY) : NULL;
}
