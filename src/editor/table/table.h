/* The one table: any list of rows as a spreadsheet, with columns from the field descriptions.
 *
 * It scrolls by itself, and follows the document. While the list has rows, one is selected.
 *
 * Signals:
 *   selection-changed ()   other rows are selected, or another of them is the current one
 *   columns-changed ()     the user has chosen other columns
 */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_TABLE (mw_table_get_type ())
G_DECLARE_FINAL_TYPE (MwTable, mw_table, MW, TABLE, GtkWidget)

/* Fills the room that it is given, under a title and a toolbar. */
GtkWidget *mw_table_new (MwWorkspace *workspace);
/* For a list inside a form: as tall as its rows, up to a few, with a small toolbar. */
GtkWidget *mw_table_new_compact (MwWorkspace *workspace);

/* Shows the list `list` of the row `owner`. */
void mw_table_set_list (MwTable *self, MwRowId owner, const MwField *list);
/* Shows the project's records of `kind`. */
void mw_table_set_records (MwTable *self, MwRowKind kind);

/* The current row, which is one of those selected; 0 if there is none. */
MwRowId mw_table_get_selected (MwTable *self);
/* Selects only `row` and scrolls to it, dropping a filter that hides it. Leaves the focus alone. */
void mw_table_set_selected (MwTable *self, MwRowId row);
/* Selects `row` and takes the focus. Returns whether `field`, which may be NULL, has a column; if
 * so, that cell is now the current one. */
gboolean mw_table_reveal (MwTable *self, MwRowId row, const MwField *field);

/* Whether a column is showing this field of the rows. */
gboolean mw_table_shows_field (MwTable *self, const MwField *field);

/* Takes a computed column, such as those of text-column.h, and adds it after the others. */
void mw_table_append_column (MwTable *self, GtkColumnViewColumn *column);

/* --- A computed column, with a bar and a number --- */

typedef struct MwGauge {
  double value;
  double fraction;  /* of the bar that is filled, from 0 to 1 */
  gboolean leading; /* drawn so that it stands out */
} MwGauge;

/* Fills in `out_gauge`, or returns FALSE to leave the row's cell blank. */
typedef gboolean (*MwGaugeFunc) (MwRowId row, MwGauge *out_gauge, gpointer user_data);

/* Adds the column after the others. The table owns `user_data`; `destroy` may be NULL. */
void mw_table_set_gauge (MwTable *self, MwGaugeFunc read, gpointer user_data,
                         GDestroyNotify destroy);
/* Reads the rows in sight again; cheap enough for every frame. A NULL `title` hides the column. */
void mw_table_refresh_gauge (MwTable *self, const char *title);

G_END_DECLS
