/* What the files of the table share. */
#pragma once

#include "editor/table/gauge-column.h"
#include "editor/table/sheet.h"
#include "editor/table/table.h"

struct _MwTable {
  GtkWidget parent_instance;
  MwWorkspace *workspace;
  MwDocument *document;
  gboolean compact;
  MwRowId owner;
  const MwField *list;

  MwSheet *sheet;
  MwGaugeColumn *gauge;
  GtkWidget *popover; /* the columns or the uses, once asked for */

  /* From the template */
  GMenuModel *menu;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkImage *problem;
  GtkWidget *filter;
  GtkWidget *unsort_button;
  GtkWidget *uses_button;
  GtkWidget *duplicate_button;
  GtkWidget *delete_button;
  GtkWidget *new_button;
  GtkWidget *menu_button;
  GtkOverlay *body;
  GtkWidget *no_matches;
};

/* table.c */
/* Shows `content` in a popover beneath the toolbar's `button`. */
void mw_table_show_popover (MwTable *self, GtkWidget *button, GtkWidget *content);
/* Selects rows that were just added, dropping a filter that would hide them. */
void mw_table_select_new_rows (MwTable *self, const MwRowId *rows, guint n_rows);

/* table-actions.c */
void mw_table_install_actions (GtkWidgetClass *klass);
void mw_table_add_shortcuts (MwTable *self);
void mw_table_update_actions (MwTable *self);

/* table-popovers.c */
void mw_table_choose_columns (MwTable *self);
void mw_table_find_uses (MwTable *self);
