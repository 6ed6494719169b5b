/* The cells of tables in the real window. */
#pragma once

#include "support/desktop.h"

/* Waits for the cell that shows the field `key` of `row`. */
GtkWidget *mw_find_cell (const MwRow *row, const char *key);

/* Fails unless the cells of `key` that are showing for rows of `kind` read `expected`, from the
 * top and apart by |. */
#define mw_assert_column(kind, key, expected)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *mw_column = mw_dup_column (kind, key);                                        \
    g_assert_cmpstr (mw_column, ==, expected);                                                     \
  }                                                                                                \
  G_STMT_END

char *mw_dup_column (MwRowKind kind, const char *key);

/* Types `search` into the list of choices that is open, and takes the best match. */
void mw_pick (const char *search);
