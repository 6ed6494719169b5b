/* Tab-separated text, as spreadsheets put it on the clipboard. */
#pragma once

#include <glib.h>

/* Adds a line of NULL-terminated `cells`, quoting those that hold a tab, line end or quote. */
void mw_tsv_append_line (GString *text, const char *const *cells);

/* The lines, each a GStrv of at least one cell. Any text can be read: a quote that does not enclose
 * a whole cell is part of it. */
GPtrArray *mw_tsv_parse (const char *text);
