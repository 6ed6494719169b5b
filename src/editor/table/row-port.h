/* Scrolls a GtkColumnView through a list of any length while giving it only the rows in sight.
 *
 * Left to itself, the view holds widgets for 200 rows, and takes many frames to make, measure or
 * destroy them. All rows must be equally tall.
 */
#pragma once

#include "editor/table/row-window.h"

G_BEGIN_DECLS

#define MW_TYPE_ROW_PORT (mw_row_port_get_type ())
G_DECLARE_FINAL_TYPE (MwRowPort, mw_row_port, MW, ROW_PORT, GtkWidget)

/* A GtkScrollable that holds `view`, and sets its model. `selection` is of an MwRowList. */
MwRowPort *mw_row_port_new (GtkColumnView *view, GtkMultiSelection *selection);

/* The part of the view below its header, whose children are the rows. */
GtkWidget *mw_row_port_get_list_view (MwRowPort *self);
/* Scrolls as little as shows that row whole. */
void mw_row_port_scroll_to (MwRowPort *self, guint position);

G_END_DECLS
