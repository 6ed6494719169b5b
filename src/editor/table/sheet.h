/* The cells of a table: its columns, its selection and current cell, and editing in place.
 *
 * The sheet itself holds the focus, so that the rows beneath it may come and go.
 *
 * Signals:
 *   selection-changed ()   other rows are selected, or another is the current one
 *   updated ()             the rows have been read again
 */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_SHEET (mw_sheet_get_type ())
G_DECLARE_FINAL_TYPE (MwSheet, mw_sheet, MW, SHEET, GtkWidget)

/* A `compact` sheet is as tall as its rows, up to MW_SHEET_COMPACT_ROWS. `menu` is its context
 * menu. */
MwSheet *mw_sheet_new (MwWorkspace *workspace, gboolean compact, GMenuModel *menu);

#define MW_SHEET_COMPACT_ROWS 8

/* --- Rows and columns --- */

void mw_sheet_set_list (MwSheet *self, MwRowId owner, const MwField *list);
/* Catches up with the document at once, rather than before the next frame. */
void mw_sheet_update (MwSheet *self);
/* Those that pass the filter. */
guint mw_sheet_count_rows (MwSheet *self);

void mw_sheet_set_filter (MwSheet *self, const char *filter);
/* For records: the one folder that is listed, "" for those in none, or NULL for all. */
const char *mw_sheet_get_folder (MwSheet *self);
void mw_sheet_set_folder (MwSheet *self, const char *folder);
/* Gives the field a column if it has none. */
void mw_sheet_sort_by (MwSheet *self, const MwField *field);
gboolean mw_sheet_is_sorted (MwSheet *self);
/* By the column of the current cell. */
void mw_sheet_sort (MwSheet *self, GtkSortType direction);
void mw_sheet_unsort (MwSheet *self);

gboolean mw_sheet_shows_field (MwSheet *self, const MwField *field);
/* The last column stays. */
void mw_sheet_show_field (MwSheet *self, const MwField *field, gboolean shown);
/* Adds a column that stays after those of the fields, and that the current cell never enters. */
void mw_sheet_append_column (MwSheet *self, GtkColumnViewColumn *column);

/* --- Selection --- */

MwRowId mw_sheet_get_current_row (MwSheet *self);
const MwField *mw_sheet_get_current_field (MwSheet *self);
/* MwRowId, from the top. */
GArray *mw_sheet_dup_selection (MwSheet *self);

/* Selects these rows alone, and scrolls to the first. All folders are listed if one of them is in
 * another. Returns FALSE if none of them is listed. */
gboolean mw_sheet_select (MwSheet *self, const MwRowId *rows, guint n_rows);
/* Returns FALSE if the field has no column. */
gboolean mw_sheet_go_to_field (MwSheet *self, const MwField *field);

/* --- Editing --- */

/* Edits the current cell, for all selected rows. `typed` replaces its text, unless NULL. */
void mw_sheet_edit (MwSheet *self, const char *typed);
/* Commits what is being typed, or says why not and drops it. */
void mw_sheet_finish_editing (MwSheet *self);
/* Puts the current field of the selected rows back to its default. */
void mw_sheet_reset_cells (MwSheet *self);

/* Moves the selected rows past the row above (-1) or below (1). */
void mw_sheet_move_rows (MwSheet *self, int direction);

void mw_sheet_copy (MwSheet *self);
/* Pastes from the current cell on, or as new rows. */
void mw_sheet_paste (MwSheet *self, gboolean as_new_rows);

G_END_DECLS
