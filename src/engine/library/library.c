#include "engine/library/library.h"

#include "engine/library/loading.h"

#include <string.h>

MwResult
mw_library_load (const void *pack, size_t size, const MwAllocator *allocator,
                 MwLibrary **out_library)
{
  MwArena arena;

  if (out_library != NULL)
    *out_library = NULL;
  if (pack == NULL || out_library == NULL || !mw_allocator_is_usable (allocator))
    return MW_ERROR_INVALID_ARGUMENT;
  mw_arena_init (&arena, allocator);
  MwLibrary *library = mw_arena_allocate (&arena, 1, sizeof *library);
  if (library == NULL)
    return MW_ERROR_OUT_OF_MEMORY;
  library->arena = arena;

  MwResult result = mw_library_read_pack (library, pack, size);
  if (result == MW_OK && !(mw_library_make_plans (library) && mw_library_list_handlers (library)))
    result = MW_ERROR_OUT_OF_MEMORY;
  if (result == MW_OK)
    *out_library = library;
  else
    mw_library_destroy (library);
  return result;
}

void
mw_library_destroy (MwLibrary *library)
{
  if (library == NULL)
    return;
  MwArena arena = library->arena; /* the library itself lies in it */
  mw_arena_clear (&arena);
}

typedef struct Table {
  const void *records;
  uint32_t count;
  size_t record_size;
} Table;

static Table
get_table (const MwLibrary *library, MwRecordType type)
{
  if (library == NULL)
    return (Table){ 0 };
  switch (type) {
#define TABLE_CASE(TYPE, Type, name, list)                                                         \
  case MW_RECORD_##TYPE:                                                                           \
    return (Table){ library->project.list.items, library->project.list.count,                      \
                    sizeof (Mw##Type##Record) };
    MW_EACH_TABLE (TABLE_CASE)
  }
  return (Table){ 0 };
}

const MwAnyRecord *
mw_library_get_record (const MwLibrary *library, MwRecordType type, MwRecordId record)
{
  Table table = get_table (library, type);

  if (record == 0 || record > table.count)
    return NULL;
  return (const void *) ((const char *) table.records + (record - 1) * table.record_size);
}

uint32_t
mw_library_count (const MwLibrary *library, MwRecordType type)
{
  return get_table (library, type).count;
}

MwRecordId
mw_library_find (const MwLibrary *library, MwRecordType type, const char *name)
{
  const MwAnyRecord *record;

  for (MwRecordId id = 1; name && (record = mw_library_get_record (library, type, id)); id++)
    if (strcmp (record->heading.name, name) == 0)
      return id;
  return 0;
}

MwRecordId
mw_library_find_source (const MwLibrary *library, MwRecordType type, uint32_t source)
{
  const MwAnyRecord *record;

  for (MwRecordId id = 1; source && (record = mw_library_get_record (library, type, id)); id++)
    if (record->source == source)
      return id;
  return 0;
}

const char *
mw_library_get_name (const MwLibrary *library, MwRecordType type, MwRecordId record)
{
  const MwAnyRecord *found = mw_library_get_record (library, type, record);

  return found != NULL ? found->heading.name : NULL;
}

bool
mw_library_is_enabled (const MwLibrary *library, MwRecordType type, MwRecordId record)
{
  const MwAnyRecord *found = mw_library_get_record (library, type, record);

  return found != NULL && found->heading.enabled;
}

uint32_t
mw_library_get_source (const MwLibrary *library, MwRecordType type, MwRecordId record)
{
  const MwAnyRecord *found = mw_library_get_record (library, type, record);

  return found != NULL ? found->source : 0;
}

bool
mw_level_resolve (const MwOptionalLevel *level, const MwBrainRecord *brain, float *out_value)
{
  *out_value = level->value;
  if (level->name == NULL)
    return true;
  for (uint32_t i = 0; brain != NULL && i < brain->severities.count; i++) {
    if (strcmp (brain->severities.items[i].name, level->name) == 0) {
      *out_value = (float) i + 1;
      return true;
    }
  }
  return false;
}
