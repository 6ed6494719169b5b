#include "engine/world/archive.h"

#include <float.h>

/* Meters. A goal or a direction may lie well outside the world, but not so far as to overflow. */
#define FARTHEST (16 * MW_MAX_COORDINATE)

bool
mw_archive_require (MwArchive *archive, bool makes_sense)
{
  if (!makes_sense && mw_archive_is_reading (archive))
    archive->reader.failed = true;
  return !archive->reader.failed;
}

bool
mw_archive_got_memory (MwArchive *archive, bool got)
{
  if (!got && !archive->reader.failed)
    archive->short_of_memory = true;
  return mw_archive_require (archive, got);
}

uint32_t
mw_archive_small (MwArchive *archive, uint32_t value, uint32_t last)
{
  if (archive->mode == MW_ARCHIVE_WRITING)
    mw_write_u8 (&archive->writer, (uint8_t) value);
  else if (archive->mode == MW_ARCHIVE_HASHING)
    archive->hash = mw_hash_number (archive->hash, value);
  else
    value = mw_read_u8 (&archive->reader);
  return mw_archive_require (archive, value <= last) ? value : 0;
}

void
mw_archive_bool (MwArchive *archive, bool *value)
{
  mw_archive_enum (archive, value, true);
}

void
mw_archive_u32 (MwArchive *archive, uint32_t *value)
{
  if (archive->mode == MW_ARCHIVE_WRITING)
    mw_write_u32 (&archive->writer, *value);
  else if (archive->mode == MW_ARCHIVE_HASHING)
    archive->hash = mw_hash_number (archive->hash, *value);
  else
    *value = mw_read_u32 (&archive->reader);
}

void
mw_archive_i32 (MwArchive *archive, int32_t *value)
{
  mw_archive_u32 (archive, (uint32_t *) value);
}

void
mw_archive_u64 (MwArchive *archive, uint64_t *value)
{
  if (archive->mode == MW_ARCHIVE_WRITING)
    mw_write_u64 (&archive->writer, *value);
  else if (archive->mode == MW_ARCHIVE_HASHING)
    archive->hash = mw_hash_number (archive->hash, *value);
  else
    *value = mw_read_u64 (&archive->reader);
}

void
mw_archive_float_within (MwArchive *archive, float *value, float low, float high)
{
  uint32_t bits = mw_float_to_bits (*value);

  mw_archive_u32 (archive, &bits);
  if (mw_archive_is_reading (archive)) {
    float read = mw_float_from_bits (bits);

    *value = mw_archive_require (archive, read >= low && read <= high) ? read : 0;
  }
}

void
mw_archive_float (MwArchive *archive, float *value)
{
  mw_archive_float_within (archive, value, -FLT_MAX, FLT_MAX);
}

void
mw_archive_vec2 (MwArchive *archive, MwVec2 *value)
{
  mw_archive_float_within (archive, &value->x, -FARTHEST, FARTHEST);
  mw_archive_float_within (archive, &value->y, -FARTHEST, FARTHEST);
}

void
mw_archive_direction (MwArchive *archive, MwVec2 *direction)
{
  mw_archive_vec2 (archive, direction);
  mw_archive_require (archive, mw_vec2_length_squared (*direction) < 2);
}

void
mw_archive_place (MwArchive *archive, MwVec3 *value)
{
  mw_archive_float_within (archive, &value->x, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
  mw_archive_float_within (archive, &value->y, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
  mw_archive_float_within (archive, &value->z, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
}

void
mw_archive_walk (MwArchive *archive, MwWalk *walk)
{
  if (archive->mode == MW_ARCHIVE_WRITING) {
    mw_walk_write (walk, &archive->writer);
  } else if (archive->mode == MW_ARCHIVE_READING) {
    mw_walk_read (walk, &archive->reader);
  } else {
    uint8_t bytes[MW_WALK_MOST_BYTES];
    MwWriter writer = { .bytes = bytes, .capacity = sizeof bytes };

    mw_walk_write (walk, &writer);
    archive->hash = mw_hash_bytes (archive->hash, bytes, writer.size);
  }
}

bool
mw_archive_section (MwArchive *archive, bool is_there)
{
  if (archive->mode == MW_ARCHIVE_HASHING && !is_there)
    return false;
  return mw_archive_small (archive, is_there, true);
}

uint32_t
mw_archive_count (MwArchive *archive, uint32_t count)
{
  if (mw_archive_is_reading (archive))
    return mw_read_count (&archive->reader, 1);
  mw_archive_u32 (archive, &count);
  return count;
}

void
mw_archive_count_items (MwArchive *archive, void *items_address, uint32_t *count,
                        uint32_t *capacity, size_t item_size)
{
  uint32_t wanted = mw_archive_count (archive, *count);
  void *items;

  if (!mw_archive_is_reading (archive))
    return;
  *count = 0;
  if (wanted > *capacity
      && !mw_archive_got_memory (archive, mw_array_grow (archive->world->allocator, items_address,
                                                         capacity, wanted, item_size)))
    return;
  memcpy (&items, items_address, sizeof items);
  mw_array_set_count (items, count, wanted, item_size);
}

void
mw_archive_describe_items (MwArchive *archive, void *items_address, uint32_t *count,
                           uint32_t *capacity, size_t item_size,
                           bool (*describe) (MwArchive *archive, void *item))
{
  char *items;

  mw_archive_count_items (archive, items_address, count, capacity, item_size);
  memcpy (&items, items_address, sizeof items);
  for (uint32_t i = 0; i < *count;) {
    archive->lost = NULL;
    if (describe (archive, items + i * item_size) || !mw_archive_is_reading (archive)) {
      i++;
    } else {
      /* Those after it are still blank, so the next is read in its place. */
      memset (items + i * item_size, 0, item_size);
      --*count;
    }
  }
}

const char *
mw_archive_borrow_text (MwArchive *archive, uint32_t *out_length)
{
  uint32_t length = mw_read_count (&archive->reader, 1);
  const char *text = (const char *) mw_read_bytes (&archive->reader, length);
  bool is_sound = mw_archive_require (archive, text != NULL && !memchr (text, '\0', length));

  *out_length = is_sound ? length : 0;
  return is_sound ? text : "";
}

void
mw_archive_name (MwArchive *archive, const char **name)
{
  if (archive->mode == MW_ARCHIVE_WRITING) {
    size_t length = strlen (*name);

    mw_write_u32 (&archive->writer, (uint32_t) length);
    mw_write_bytes (&archive->writer, *name, length);
  } else if (archive->mode == MW_ARCHIVE_HASHING) {
    archive->hash = mw_hash_text (archive->hash, *name);
  } else {
    uint32_t length;
    const char *text = mw_archive_borrow_text (archive, &length);
    const char *kept = mw_names_keep (&archive->world->names, text, length);

    *name = mw_archive_got_memory (archive, kept != NULL) ? kept : "";
  }
}

void
mw_archive_text (MwArchive *archive, const char **text)
{
  bool was_saved = mw_archive_small (archive, *text != NULL, true);

  if (mw_archive_is_reading (archive) ? was_saved : *text != NULL)
    mw_archive_name (archive, text);
}

void
mw_archive_source (MwArchive *archive, uint32_t *source)
{
  if (archive->mode != MW_ARCHIVE_HASHING)
    mw_archive_u32 (archive, source);
}

void
mw_archive_key (MwArchive *archive, uint64_t *key)
{
  mw_archive_u64 (archive, archive->mode == MW_ARCHIVE_HASHING ? &(uint64_t){ 0 } : key);
}

void
mw_archive_id_parts (MwArchive *archive, MwIdKind kind, uint32_t *index, uint32_t *generation)
{
  if (archive->traveler != NULL) {
    mw_traveler_archive_id (archive, kind, index, generation);
    return;
  }
  mw_archive_u32 (archive, index);
  mw_archive_u32 (archive, generation);
}

void
mw_archive_target (MwArchive *archive, MwTarget *target)
{
  mw_archive_id (archive, &target->agent);
  mw_archive_id (archive, &target->object);
  mw_archive_u32 (archive, &target->signal);
  mw_archive_text (archive, &target->name);
}

const MwSavedRecord *
mw_archive_record (MwArchive *archive, MwRecordType type, MwRecordId *id)
{
  MwWorld *world = archive->world;

  mw_archive_u32 (archive, id);
  if (!mw_archive_is_reading (archive) || *id == 0)
    return NULL;
  if (!mw_archive_require (archive, *id <= archive->tables[type].count)) {
    *id = 0;
    return NULL;
  }

  MwSavedRecord *saved = &archive->tables[type].items[*id - 1];
  *id = saved->id;
  if (saved->id == 0)
    archive->lost = saved->name;
  if (saved->id == 0 && !saved->is_reported) {
    saved->is_reported = true;
    mw_archive_got_memory (
      archive, mw_array_push (world->allocator, &world->dropped, (MwDropped){ type, saved->name }));
  }
  return saved;
}

void
mw_archive_deed (MwArchive *archive, MwDeed *deed)
{
  mw_archive_record (archive, MW_RECORD_ACTION, &deed->action);
  mw_archive_id (archive, &deed->doer);
  mw_archive_id (archive, &deed->target);
  mw_archive_record (archive, MW_RECORD_ITEM, &deed->item);
}

/* After restoring, the game has forgotten the tickets that it took, and is not to hear that they
 * are abandoned. */
void
mw_archive_ticket (MwArchive *archive, MwNodeState *holder)
{
  mw_archive_enum (archive, &holder->ticket, MW_TICKET_FAILED);
  if (mw_archive_is_reading (archive) && archive->swapped_from == NULL
      && holder->ticket == MW_TICKET_TAKEN)
    holder->ticket = MW_TICKET_OFFERED;
}
