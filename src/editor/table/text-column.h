/* A table's computed column of words, for mw_table_append_column(). */
#pragma once

#include "editor/workspace.h"

/* NULL leaves the row's cell blank. */
typedef char *(*MwTextFunc) (gpointer source, MwRowId row);

/* It asks for the width of `chars` characters. The cells are read again whenever `source`, a
 * GObject that the column keeps, emits `signal`. */
GtkColumnViewColumn *mw_text_column_new (const char *title, guint chars, MwTextFunc read,
                                         gpointer source, const char *signal);
