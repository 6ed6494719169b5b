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
