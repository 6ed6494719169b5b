#include "lab/store.h"

void
mw_store_init (MwStore *self)
{
  self->blocks = g_ptr_array_new_with_free_func (g_free);
  self->texts = g_string_chunk_new (512);
}

void
mw_store_clear (MwStore *self)
{
  g_ptr_array_unref (self->blocks);
  g_string_chunk_free (self->texts);
}

typedef struct Stored {
  MwStore store;
  max_align_t value[];
} Stored;

static Stored *
find_holder (gpointer value)
{
  return (Stored *) ((char *) value - offsetof (Stored, value));
}

gpointer
mw_stored_new (gsize size, MwStore **out_store)
{
  Stored *holder = g_atomic_rc_box_alloc0 (sizeof (Stored) + size);

  mw_store_init (&holder->store);
  *out_store = &holder->store;
  return holder->value;
}

gpointer
mw_stored_ref (gpointer value)
{
  return ((Stored *) g_atomic_rc_box_acquire (find_holder (value)))->value;
}

void
mw_stored_unref (gpointer value)
{
  g_atomic_rc_box_release_full (find_holder (value), (GDestroyNotify) mw_store_clear);
}

gpointer
mw_store_take (MwStore *self, gpointer block)
{
  g_ptr_array_add (self->blocks, block);
  return block;
}

const char *
mw_store_copy_text (MwStore *self, const char *text)
{
  return text ? g_string_chunk_insert (self->texts, text) : NULL;
}
