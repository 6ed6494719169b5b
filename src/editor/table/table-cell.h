/* One cell of a table, which only shows: text, a check box or a color, and a mark for a problem. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_TABLE_CELL (mw_table_cell_get_type ())
G_DECLARE_FINAL_TYPE (MwTableCell, mw_table_cell, MW, TABLE_CELL, GtkWidget)

/* With `field` NULL it shows the row's number. */
GtkWidget *mw_table_cell_new (MwDocument *document, const MwField *field);

const MwField *mw_table_cell_get_field (MwTableCell *self);
MwRowId mw_table_cell_get_row (MwTableCell *self);
void mw_table_cell_set_row (MwTableCell *self, MwRowId row);

/* Reads the row. A cell that `leads` its row also marks problems in the rest of it. */
void mw_table_cell_refresh (MwTableCell *self, gboolean leads);

/* Whether a point, in the cell's coordinates, is on its check box. */
gboolean mw_table_cell_has_check_at (MwTableCell *self, double x);

G_END_DECLS
