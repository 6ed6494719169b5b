/* What the files of the table share. */
#pragma once

#include "editor/navigate/commands.h"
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
  GtkWidget *popover; /* the latest that was asked for */

  /* From the template */
  GMenuModel *menu;
  GMenuModel *toolbar_commands;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkImage *problem;
  GtkWidget *folder_button;
  GtkLabel *folder_label;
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
/* Makes `popover`, a child of the table, its only one, and points it at `anchor`. */
void mw_table_hold_popover (MwTable *self, GtkWidget *anchor, GtkPopover *popover);
/* Shows `content` in a popover beneath the toolbar's `button`. */
void mw_table_show_popover (MwTable *self, GtkWidget *button, GtkWidget *content);
/* Selects rows that were just added, dropping a filter that would hide them. */
void mw_table_select_new_rows (MwTable *self, const MwRowId *rows, guint n_rows);

/* table-actions.c */
void mw_table_install_actions (GtkWidgetClass *klass);
void mw_table_init_commander (MwCommanderInterface *interface);
void mw_table_add_shortcuts (MwTable *self);
void mw_table_update_actions (MwTable *self);

/* table-folders.c */
gboolean mw_table_has_folders (MwTable *self);
/* Whether the current row is a record, and whether it is one in a folder. */
gboolean mw_table_is_at_record (MwTable *self);
gboolean mw_table_is_in_folder (MwTable *self);
void mw_table_update_folders (MwTable *self);
void mw_table_choose_folder (MwTable *self);
void mw_table_move_to_folder (MwTable *self);
/* That of the current record. */
void mw_table_rename_folder (MwTable *self);

/* table-popovers.c */
/* A box for a popover, with a heading above `list`, which scrolls and may be NULL. */
GtkWidget *mw_table_page_new (const char *heading, GtkWidget *list);
void mw_table_choose_columns (MwTable *self);
void mw_table_find_uses (MwTable *self);
