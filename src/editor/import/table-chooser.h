/* A searchable drop-down of the project's tables and lists. */
#pragma once

#include <gtk/gtk.h>

#include "formats/csv/table.h"

/* `other` labels a first item that stands for no table, unless it is NULL. */
void mw_table_chooser_fill (GtkDropDown *chooser, const char *other, const MwCsvTable *selected);
/* NULL for that first item. */
const MwCsvTable *mw_table_chooser_get_table (GtkDropDown *chooser);
