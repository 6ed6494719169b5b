/* Tells which rows a table's filter lets through: those that have every typed word in a cell, in
 * their folder or in their notes. */
#pragma once

#include "document/row.h"

typedef struct MwRowSieve MwRowSieve;

/* `fields` are the columns' MwFields, or NULL for one that has none. */
MwRowSieve *mw_row_sieve_new (const char *filter, MwRowKind kind, const GPtrArray *fields);
void mw_row_sieve_free (MwRowSieve *self);

gboolean mw_row_sieve_passes (MwRowSieve *self, const MwRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRowSieve, mw_row_sieve_free)
