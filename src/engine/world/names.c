#include "engine/world/names.h"

#include "engine/base/hash.h"
#include "engine/base/memory.h"

#include <string.h>

static void
release_table (MwNames *names)
{
  mw_release (mw_arena_get_allocator (&names->arena), names->table, names->capacity,
              sizeof *names->table);
}

void
mw_names_release (MwNames *names)
{
  release_table (names);
  mw_arena_clear (&names->arena);
}

/* Where the text is, or would go. The table is never full. */
static const char **
find_entry (const char **table, uint32_t capacity, const char *text, size_t length)
{
  for (uint64_t at = mw_hash_bytes (0, text, length);; at++) {
    const char **entry = &table[at & (capacity - 1)];

    if (*entry == NULL || (strncmp (*entry, text, length) == 0 && (*entry)[length] == '\0'))
      return entry;
  }
}

static bool
grow (MwNames *names)
{
  uint32_t capacity = names->capacity > 0 ? names->capacity * 2 : 64;
  const char **table =
    mw_allocate (mw_arena_get_allocator (&names->arena), capacity, sizeof *table);

  if (table == NULL)
    return false;
  for (uint32_t i = 0; i < names->capacity; i++) {
    const char *name = names->table[i];

    if (name != NULL)
      *find_entry (table, capacity, name, strlen (name)) = name;
  }
  release_table (names);
  names->table = table;
  names->capacity = capacity;
  return true;
}

const char *
mw_names_keep (MwNames *names, const char *text, size_t length)
{
  if (names->count >= names->capacity / 2 && !grow (names))
    return NULL;
  const char **entry = find_entry (names->table, names->capacity, text, length);

  if (*entry == NULL) {
    *entry = mw_arena_copy_text (&names->arena, text, length);
    names->count += *entry != NULL;
  }
  return *entry;
}

const char *
mw_names_find (const MwNames *names, const char *text)
{
  if (names->capacity == 0 || text == NULL)
    return NULL;
  return *find_entry (names->table, names->capacity, text, strlen (text));
}

void *
mw_names_search_pool (const MwNames *names, const MwPool *pool, size_t name_offset,
                      const char *text)
{
  const char *kept = mw_names_find (names, text);

  for (uint32_t i = 0; kept != NULL && kept[0] != '\0' && i < pool->order.count; i++) {
    char *item = mw_pool_at (pool, i);

    if (*(const char **) (void *) (item + name_offset) == kept)
      return item;
  }
  return NULL;
}
