/* Memory for an immutable value with many parts, all freed together. */
#pragma once

#include <glib.h>

typedef struct MwStore {
  GPtrArray *blocks;
  GStringChunk *texts;
} MwStore;

void mw_store_init (MwStore *self);
void mw_store_clear (MwStore *self);

/* A zeroed value that any thread may hold, and a store that lasts as long as it does. */
gpointer mw_stored_new (gsize size, MwStore **out_store);
gpointer mw_stored_ref (gpointer value);
void mw_stored_unref (gpointer value);

/* Takes a block from g_malloc(), which may be NULL, and returns it. */
gpointer mw_store_take (MwStore *self, gpointer block);
/* A copy; NULL for NULL. */
const char *mw_store_copy_text (MwStore *self, const char *text);

/* An array of zeroed items, and a copy of one. */
#define mw_store_new(self, Type, count) ((Type *) mw_store_take (self, g_new0 (Type, count)))
#define mw_store_copy(self, items, count)                                                          \
  mw_store_take (self, g_memdup2 (items, sizeof *(items) * (count)))
