/* The rows that a table shows, filtered and sorted, as a GListModel of MwListedRow.
 *
 * A row keeps its item for as long as it is listed, and an update reports only the stretch that
 * differs, so that a view keeps its selection and its place.
 */
#pragma once

#include <gtk/gtk.h>

#include "document/row.h"

G_BEGIN_DECLS

#define MW_TYPE_LISTED_ROW (mw_listed_row_get_type ())
G_DECLARE_FINAL_TYPE (MwListedRow, mw_listed_row, MW, LISTED_ROW, GObject)

MwRowId mw_listed_row_get_id (MwListedRow *self);

/* Orders items by one field, for MwRowQuery. Empty cells come last. */
GtkSorter *mw_row_sorter_new (const MwField *field);

typedef struct MwRowQuery {
  const MwRow *owner; /* NULL lists nothing */
  const MwField *list;
  const char *filter;      /* words that must all be in a row's `fields`, folder or notes */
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
