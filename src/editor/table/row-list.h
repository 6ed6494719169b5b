/* The rows that a table lists, filtered and sorted. As a GListModel it has an item that stays with
 * each row, so a selection follows its rows. Views show it through an MwRowWindow. */
#pragma once

#include <gtk/gtk.h>

#include "document/row.h"

G_BEGIN_DECLS

/* Orders items by one field, for MwRowQuery. Empty cells come last. */
GtkSorter *mw_row_sorter_new (const MwField *field);

typedef struct MwRowQuery {
  const MwRow *owner; /* NULL lists nothing */
  const MwField *list;
  const char *filter;      /* words that must all be in a row's `fields`, folder or notes */
  const char *folder;      /* that the records must be in; "" for none, NULL for any */
  const GPtrArray *fields; /* of const MwField */
  MwRowId keep;            /* listed whatever the filter says */
  GtkSorter *sorter;
} MwRowQuery;

#define MW_TYPE_ROW_LIST (mw_row_list_get_type ())
G_DECLARE_FINAL_TYPE (MwRowList, mw_row_list, MW, ROW_LIST, GObject)

MwRowList *mw_row_list_new (void);
void mw_row_list_update (MwRowList *self, const MwRowQuery *query);

guint mw_row_list_get_length (MwRowList *self);
/* 0 past the end. */
MwRowId mw_row_list_get_id (MwRowList *self, guint position);
/* GTK_INVALID_LIST_POSITION if the row is not listed. */
guint mw_row_list_find (MwRowList *self, MwRowId row);

G_END_DECLS
