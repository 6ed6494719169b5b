/* Rows of cells, to and from the text that spreadsheets save and put on the clipboard. */
#pragma once

#include "formats/error.h"

#define MW_GRID_MAX_COLUMNS 16384
#define MW_GRID_MAX_CELLS 16000000
#define MW_GRID_HEAD_ROWS 50 /* within which a header must come */

typedef struct MwGrid MwGrid;

/* Reads a file, whose cells may be apart by commas, semicolons, tabs or bars. `rate` says how well
 * its first rows look when split each way, and the highest wins. */
typedef int (*MwGridRating) (const MwGrid *head, gconstpointer user_data);
MwGrid *mw_grid_read (const char *text, MwGridRating rate, gconstpointer user_data, GError **error);
/* Only those first rows; NULL if they pass a limit. */
MwGrid *mw_grid_read_head (const char *text, MwGridRating rate, gconstpointer user_data);

/* Reads tab-separated text. It fails only past a limit: a quote that is never closed is text. */
MwGrid *mw_grid_read_pasted (const char *text, GError **error);

void mw_grid_free (MwGrid *self);

char mw_grid_get_separator (const MwGrid *self);
/* Empty rows count, so that row 0 is a spreadsheet's row 1. */
guint mw_grid_count_rows (const MwGrid *self);
/* At least 1, and without empty cells that only pad the row. */
guint mw_grid_count_cells (const MwGrid *self, guint row);
/* With the empty cells at its end. */
guint mw_grid_count_all_cells (const MwGrid *self, guint row);
/* Without spaces around it, and with LF for line ends. "" past the end of the row. */
const char *mw_grid_get_cell (const MwGrid *self, guint row, guint column);
gboolean mw_grid_row_is_empty (const MwGrid *self, guint row);

/* "Row 3, column C (range): ", as a spreadsheet counts. `title` may be NULL. */
char *mw_grid_dup_place (guint row, guint column, const char *title);
/* The start of a long cell, on one line, to repeat in a message. */
char *mw_grid_dup_excerpt (const char *cell);

/* Adds a row of NULL-terminated `cells`, quoting those that need it, and a line end. */
void mw_grid_append_row (GString *text, const char *const *cells, char separator);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwGrid, mw_grid_free)
