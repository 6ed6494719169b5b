/* A stretch of an MwRowList, as a GtkSelectionModel of MwListedRow that only shows what is
 * selected.
 *
 * An item stands for a place on the screen, and other rows pass through it. So a view keeps its
 * widgets through scrolling, filtering and editing, and has no more of them than the longest
 * stretch needed. The items beyond the present stretch are spare, and the view must hide them.
 */
#pragma once

#include "editor/table/row-list.h"

G_BEGIN_DECLS

#define MW_TYPE_LISTED_ROW (mw_listed_row_get_type ())
G_DECLARE_FINAL_TYPE (MwListedRow, mw_listed_row, MW, LISTED_ROW, GObject)

/* 0 while it is spare. */
MwRowId mw_listed_row_get_id (MwListedRow *self);

/* A GtkSignalListItemFactory that binds anew whenever an item stands for another row. */
GtkListItemFactory *mw_row_factory_new (void);

#define MW_TYPE_ROW_WINDOW (mw_row_window_get_type ())
G_DECLARE_FINAL_TYPE (MwRowWindow, mw_row_window, MW, ROW_WINDOW, GObject)

/* `selection` is of an MwRowList. The window is empty at first. */
MwRowWindow *mw_row_window_new (GtkMultiSelection *selection);
/* The stretch must lie within the list. Call this after each change of the list, too. */
void mw_row_window_show (MwRowWindow *self, guint first, guint length);

G_END_DECLS
