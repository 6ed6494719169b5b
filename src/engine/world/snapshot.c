/* Saving, restoring and hashing a world, and swapping its library.
 *
 *   snapshot  magic[8], u32 version, u32 CRC-32 of the rest, a table for each type, the state
 *   table     u32 count, then for each record: u32 source, u64 shape, key, name
 *
 * The state refers to records by their place in these tables, which are matched to the library on
 * restoring. */
#include "engine/world/snapshot.h"

#include "engine/base/checksum.h"
#include "engine/society/society.h"

#define MAGIC_SIZE 8
#define HEADER_SIZE 16
#define VERSION 1

static const MwSnapshotKind world_snapshot = { "MWSNAP\r\n", mw_world_archive };

static const char *
key_of (const MwAnyRecord *record)
{
  return record->heading.key[0] != '\0' ? record->heading.key : record->heading.name;
}

/* What must stay the same for something that is running to go on. */
static uint64_t
shape_of (const MwLibrary *library, MwRecordType type, MwRecordId id)
{
  if (type == MW_RECORD_TASK)
    return library->task_plans[id].shape;
  return type == MW_RECORD_STRATEGY ? library->project.strategies.items[id - 1].steps.count : 0;
}

uint64_t
mw_world_hash (const MwWorld *world)
{
  MwArchive archive = mw_archive_of (world, MW_ARCHIVE_HASHING);

  if (world != NULL)
    mw_world_archive (&archive);
  return archive.hash;
}

/* ---- Saving ---- */

static void
write_table (MwArchive *archive, MwRecordType type)
{
  const MwLibrary *library = archive->world->library;
  uint32_t count = mw_library_count (library, type);

  mw_write_u32 (&archive->writer, count);
  for (MwRecordId id = 1; id <= count; id++) {
    const MwAnyRecord *record = mw_library_get_record (library, type, id);
    const char *key = key_of (record), *name = record->heading.name;

    mw_write_u32 (&archive->writer, record->source);
    mw_write_u64 (&archive->writer, shape_of (library, type, id));
    mw_archive_name (archive, &key);
    mw_archive_name (archive, &name);
  }
}

MwResult
mw_snapshot_write (const MwSnapshotKind *kind, MwArchive *archive, void *buffer, size_t capacity,
                   size_t *out_size)
{
  static const uint8_t room_for_header[HEADER_SIZE];

  archive->writer = (MwWriter){ .bytes = buffer, .capacity = buffer != NULL ? capacity : 0 };
  mw_write_bytes (&archive->writer, room_for_header, HEADER_SIZE);
  for (MwRecordType type = 0; type < MW_N_RECORD_TYPES; type++)
    write_table (archive, type);
  kind->describe (archive);
  *out_size = archive->writer.size;
  if (buffer == NULL)
    return MW_OK;
  if (*out_size > capacity)
    return MW_ERROR_BUFFER_TOO_SMALL;

  MwWriter header = { .bytes = buffer, .capacity = HEADER_SIZE };
  mw_write_bytes (&header, kind->magic, MAGIC_SIZE);
  mw_write_u32 (&header, VERSION);
  mw_write_u32 (&header, mw_crc32 (header.bytes + HEADER_SIZE, *out_size - HEADER_SIZE));
  return MW_OK;
}

MwResult
mw_world_save (const MwWorld *world, void *buffer, size_t capacity, size_t *out_size)
{
  MwArchive archive = mw_archive_of (world, MW_ARCHIVE_WRITING);

  if (world == NULL || out_size == NULL)
    return MW_ERROR_INVALID_ARGUMENT;
  if (world->is_stepping || world->is_being_read)
    return MW_ERROR_STEPPING;
  return mw_snapshot_write (&world_snapshot, &archive, buffer, capacity, out_size);
}

/* ---- Restoring ---- */

typedef struct SavedKey {
  uint32_t source;
  const char *key;
  uint32_t length;
} SavedKey;

static bool
is_same_record (const MwAnyRecord *record, const SavedKey *saved)
{
  const char *key = key_of (record);

  if (record->source != 0 && saved->source != 0)
    return record->source == saved->source;
  return strncmp (key, saved->key, saved->length) == 0 && key[saved->length] == '\0';
}

/* Starts after the last match, since records mostly keep their order. */
static MwRecordId
find_match (const MwLibrary *library, MwRecordType type, const SavedKey *saved, MwRecordId last)
{
  uint32_t count = mw_library_count (library, type);

  for (uint32_t i = 0; i < count; i++) {
    MwRecordId id = (last + i) % count + 1;

    if (is_same_record (mw_library_get_record (library, type, id), saved))
      return id;
  }
  return 0;
}

static void
read_table (MwArchive *archive, MwRecordType type)
{
  const MwLibrary *library = archive->world->library;
  MwSavedTable *table = &archive->tables[type];
  MwRecordId last = 0;

  mw_archive_array (archive, table);
  for (uint32_t i = 0; i < table->count && !archive->reader.failed; i++) {
    MwSavedRecord *saved = &table->items[i];
    SavedKey key = { .source = mw_read_u32 (&archive->reader) };
    uint64_t shape = mw_read_u64 (&archive->reader);
    uint32_t length;

    key.key = mw_archive_borrow_text (archive, &key.length);
    saved->id = find_match (library, type, &key, last);
    if (saved->id == 0) {
      mw_archive_name (archive, &saved->name);
      continue;
    }
    mw_archive_borrow_text (archive, &length);
    saved->same_shape = shape == shape_of (library, type, saved->id);
    last = saved->id;
  }
}

static MwResult
read_header (const MwSnapshotKind *kind, MwReader *reader)
{
  const uint8_t *magic = mw_read_bytes (reader, MAGIC_SIZE);
  uint32_t version = mw_read_u32 (reader);
  uint32_t checksum = mw_read_u32 (reader);

  if (reader->failed || memcmp (magic, kind->magic, MAGIC_SIZE) != 0 || version == 0)
    return MW_ERROR_DAMAGED;
  if (version > VERSION)
    return MW_ERROR_NEWER_VERSION;
  if (checksum != mw_crc32 (reader->bytes + HEADER_SIZE, reader->size - HEADER_SIZE))
    return MW_ERROR_DAMAGED;
  return MW_OK;
}

MwResult
mw_snapshot_read (const MwSnapshotKind *kind, MwArchive *archive)
{
  MwResult result = read_header (kind, &archive->reader);

  if (result != MW_OK)
    return result;
  for (MwRecordType type = 0; type < MW_N_RECORD_TYPES; type++)
    read_table (archive, type);
  kind->describe (archive);
  mw_archive_require (archive, archive->reader.position == archive->reader.size);
  for (MwRecordType type = 0; type < MW_N_RECORD_TYPES; type++)
    mw_array_release (archive->world->allocator, &archive->tables[type]);

  if (archive->short_of_memory || archive->world->short_of_memory)
    return MW_ERROR_OUT_OF_MEMORY;
  return archive->reader.failed ? MW_ERROR_DAMAGED : MW_OK;
}

/* The new state is read beside the old, so that a failure changes nothing. */
static MwResult
replace_state (MwWorld *world, const MwLibrary *library, MwReader snapshot, bool is_swap)
{
  MwWorld fresh = { .attached = world->attached };
  MwArchive archive = mw_archive_of (&fresh, MW_ARCHIVE_READING);

  archive.reader = snapshot;
  archive.swapped_from = is_swap ? world->library : NULL;
  MwResult result = mw_world_init (&fresh, library, world->allocator)
                      ? mw_snapshot_read (&world_snapshot, &archive)
                      : MW_ERROR_OUT_OF_MEMORY;
  if (result == MW_OK && library != world->library)
    mw_society_reconsider (&fresh);
  if (result != MW_OK) {
    mw_world_release (&fresh);
    return result;
  }
  mw_world_release (world);
  *world = fresh;
  return mw_world_end_change (world);
}

MwResult
mw_world_restore (MwWorld *world, const void *snapshot, size_t size)
{
  if (world == NULL || snapshot == NULL)
    return MW_ERROR_INVALID_ARGUMENT;
  if (world->is_stepping || world->is_being_read)
    return MW_ERROR_STEPPING;
  return replace_state (world, world->library, (MwReader){ .bytes = snapshot, .size = size },
                        false);
}

MwResult
mw_world_swap_library (MwWorld *world, const MwLibrary *library)
{
  size_t size = 0;
  MwResult result = library ? mw_world_save (world, NULL, 0, &size) : MW_ERROR_INVALID_ARGUMENT;

  if (result != MW_OK)
    return result;
  uint8_t *bytes = mw_allocate (world->allocator, size, 1);
  if (bytes == NULL)
    return MW_ERROR_OUT_OF_MEMORY;

  mw_world_save (world, bytes, size, &size);
  result = replace_state (world, library, (MwReader){ .bytes = bytes, .size = size }, true);
  mw_release (world->allocator, bytes, size, 1);
  return result;
}

uint32_t
mw_world_count_dropped (const MwWorld *world)
{
  return world != NULL ? world->dropped.count : 0;
}

const MwDropped *
mw_world_get_dropped (const MwWorld *world, uint32_t index)
{
  return index < mw_world_count_dropped (world) ? &world->dropped.items[index] : NULL;
}
