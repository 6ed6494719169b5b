/* A list of rows that may nest, to select from and rearrange by pointer and keyboard.
 *
 * It scrolls by itself and follows the document. While it has rows, one is selected.
 *
 * Signals:
 *   selection-changed ()
 */
#pragma once

#include "editor/tree/outline-place.h"
#include "editor/workspace.h"

G_BEGIN_DECLS

/* The style class of a widget in an item that is dragged by itself, and not with its row. */
#define MW_OUTLINE_HANDLE_CLASS "handle"

/* How one row is shown. A widget is reused for any row, and shown again after every change. */
typedef struct MwOutlineItems {
  GtkWidget *(*create) (MwWorkspace *workspace);
  void (*show) (GtkWidget *item, const MwRow *row);
} MwOutlineItems;

#define MW_TYPE_OUTLINE (mw_outline_get_type ())
G_DECLARE_FINAL_TYPE (MwOutline, mw_outline, MW, OUTLINE, GtkWidget)

GtkWidget *mw_outline_new (MwWorkspace *workspace, const MwField *list, MwOutlineItems items);

/* Puts a widget just below the last row, to scroll with them. */
void mw_outline_set_footer (MwOutline *self, GtkWidget *footer);

/* The row whose list it shows. 0 is none. */
void mw_outline_set_owner (MwOutline *self, MwRowId owner);

const MwRow *mw_outline_get_selected (MwOutline *self);
/* Unfolds and scrolls to the row. gtk_widget_grab_focus() focuses the selected row. */
void mw_outline_select (MwOutline *self, MwRowId row);

/* Takes `draft`, and selects it. */
void mw_outline_insert (MwOutline *self, MwOutlinePlace place, MwRow *draft);

/* For the selected row: cut, copy, paste, duplicate, delete, disable, enable, up, down, nest and
 * unnest. */
GActionGroup *mw_outline_get_actions (MwOutline *self);
/* Those, under the prefix "outline". */
GMenuModel *mw_outline_get_menu (MwOutline *self);

/* The line that shows a row, or NULL while it is folded away. */
GtkWidget *mw_outline_find_line (MwOutline *self, MwRowId row);

G_END_DECLS
