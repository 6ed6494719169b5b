/* What the files of the sheet share. */
#pragma once

#include "editor/form/picker.h"
#include "editor/table/row-port.h"
#include "editor/table/sheet.h"
#include "editor/table/table-cell.h"

#define MW_SHEET_ROW_HEIGHT 27 /* pixels, as table.css makes it */

struct _MwSheet {
  GtkWidget parent_instance;
  MwWorkspace *workspace;
  MwDocument *document;
  gboolean compact;

  MwRowId owner;
  const MwField *list;
  char *filter;
  char *folder;
  MwRowList *rows;

  GtkWidget *scroller;
  MwRowPort *port;
  GtkColumnView *view;
  GtkWidget *list_view; /* inside `view` */
  GPtrArray *fields;    /* of const MwField, one for each column that the current cell can be in */
  GPtrArray *columns;   /* their GtkColumnViewColumns */
  GtkColumnViewColumn *numbers; /* before those, or NULL */
  gboolean has_own_columns;     /* the user has hidden one that came by itself */
  GHashTable *cells;            /* the MwTableCells that have a row */

  GtkSelectionModel *selection;
  MwRowId current; /* with `column`, the current cell */
  guint column;
  MwRowId anchor; /* with `anchor_column`, the corner from which Shift extends */
  guint anchor_column;
  gboolean all_columns;
  guint scroll_tick; /* brings the current cell into view once it is laid out */

  GtkWidget *entry; /* lies over the current cell while it is typed in */
  MwPicker *picker;
  const MwField *edited_field;
  GArray *edited_rows;
  gboolean typing;
  gboolean has_typed; /* the entry no longer holds just what it opened with */

  GMenuModel *menu_model;
  GtkWidget *menu;
  MwRowId pressed;      /* the row under the pointer while its button is down */
  gboolean press_edits; /* letting go will edit the cell */
  double press_y;       /* in the window */
  gboolean dragging;
  double drag_y;
  guint drop_position; /* among the listed rows */
};

typedef enum MwReach {
  MW_REACH_ONLY,   /* selects just that row */
  MW_REACH_EXTEND, /* selects from the anchor to it */
  MW_REACH_TOGGLE, /* adds it to the selection, or takes it out */
  MW_REACH_KEEP,   /* leaves the selection alone, if that row is in it */
} MwReach;

/* sheet.c */
void mw_sheet_present_cell (MwSheet *self, MwTableCell *cell);
/* In the sheet's coordinates. Returns FALSE if the cell has not been laid out. */
gboolean mw_sheet_locate_current (MwSheet *self, GdkRectangle *out_area);
void mw_sheet_place_picker (MwSheet *self);

/* sheet-columns.c */
void mw_sheet_build_columns (MwSheet *self);
/* Adds those of MW_FIELD_COLUMN_IF_SET that are now due. */
void mw_sheet_add_used_columns (MwSheet *self);

/* sheet-selection.c */
guint mw_sheet_get_position (MwSheet *self);
/* Both are clamped to what there is. */
void mw_sheet_go_to (MwSheet *self, int position, int column, MwReach reach);
void mw_sheet_select_all (MwSheet *self);
/* After the rows changed. The current row was at `old_position`. */
void mw_sheet_mend_selection (MwSheet *self, guint old_position);
/* The columns that a copy takes. */
void mw_sheet_get_marked_columns (MwSheet *self, guint *out_first, guint *out_count);
void mw_sheet_mark_cell (MwSheet *self, MwTableCell *cell);
void mw_sheet_scroll_to (MwSheet *self, guint position);

/* sheet-editing.c */
void mw_sheet_init_editing (MwSheet *self);
/* Drops what is being typed. */
void mw_sheet_stop_typing (MwSheet *self);
/* Before the listed row at `position`, or after the last. */
void mw_sheet_drop_rows (MwSheet *self, guint position);

/* sheet-input.c */
void mw_sheet_init_input (MwSheet *self);
/* Moves to the next or previous cell, row after row. Returns FALSE at either end. */
gboolean mw_sheet_tab (MwSheet *self, gboolean backward);
