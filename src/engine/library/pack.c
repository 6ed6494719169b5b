/* Reads a pack into records, trusting none of it. */
#include "engine/base/bytes.h"
#include "engine/base/checksum.h"
#include "engine/library/layout.h"
#include "engine/library/loading.h"
#include "engine/library/pack-format.h"

#include <float.h>
#include <string.h>

/* Tree nodes nest deepest; the rows above and below them add a few levels. */
#define DEEPEST_ROW (MW_MAX_NESTING + 8)
#define EMPTY_ROW_SIZE 2

typedef struct Loader {
  MwReader reader;
  MwArena *arena;
  MwResult cause; /* of the reader's failure, if that is not damage */
  uint32_t depth;
  uint32_t highest_reference[MW_N_ROW_KINDS];
} Loader;

static void read_row (Loader *loader, MwRowKind kind, void *record);

static bool
require (Loader *loader, bool holds, MwResult otherwise)
{
  if (!holds && !loader->reader.failed) {
    loader->reader.failed = true;
    loader->cause = otherwise;
  }
  return !loader->reader.failed;
}

/* The length of the character that starts here, or 0 if it is NUL or not UTF-8. */
static size_t
measure_character (const uint8_t *bytes, size_t size)
{
  static const uint32_t lowest[] = { 0, 0, 0x80, 0x800, 0x10000 };

  if (bytes[0] < 0x80)
    return bytes[0] != 0;
  size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
  if (bytes[0] < 0xc0 || bytes[0] >= 0xf8 || length > size)
    return 0;

  uint32_t code = bytes[0] & (0x7fu >> length);
  for (size_t i = 1; i < length; i++) {
    if ((bytes[i] & 0xc0) != 0x80)
      return 0;
    code = code << 6 | (bytes[i] & 0x3f);
  }
  bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
  return code >= lowest[length] && code <= 0x10ffff && !is_surrogate ? length : 0;
}

static const char *
read_text (Loader *loader)
{
  uint32_t size = mw_read_count (&loader->reader, 1);
  const uint8_t *bytes = mw_read_bytes (&loader->reader, size);

  for (size_t at = 0; at < size && !loader->reader.failed;) {
    size_t length = measure_character (bytes + at, size - at);

    require (loader, length > 0, MW_ERROR_DAMAGED);
    at += length;
  }
  if (size == 0 || loader->reader.failed)
    return "";
  const char *text = mw_arena_copy_text (loader->arena, (const char *) bytes, size);
  return require (loader, text != NULL, MW_ERROR_OUT_OF_MEMORY) ? text : "";
}

static float
read_real (Loader *loader, double min, double max)
{
  double value = mw_read_f64 (&loader->reader);

  return require (loader, value >= min && value <= max, MW_ERROR_DAMAGED) ? (float) value : 0;
}

static int32_t
read_integer (Loader *loader, const MwFieldSlot *slot)
{
  int32_t value = mw_read_i32 (&loader->reader);

  return require (loader, value >= slot->min && value <= slot->max, MW_ERROR_DAMAGED) ? value : 0;
}

/* A table may come after what refers to it, so the highest reference is checked later. */
static uint32_t
read_reference (Loader *loader, const MwFieldSlot *slot)
{
  uint32_t id = (uint32_t) read_integer (loader, slot) + 1;

  if (id > loader->highest_reference[slot->kind])
    loader->highest_reference[slot->kind] = id;
  return id;
}

static MwOptionalLevel
read_level (Loader *loader, MwWire wire)
{
  if (wire == MW_WIRE_TEXT)
    return (MwOptionalLevel){ .set = true, .name = read_text (loader) };
  return (MwOptionalLevel){ .set = true, .value = read_real (loader, -FLT_MAX, FLT_MAX) };
}

static MwAnyList
read_list (Loader *loader, const MwFieldSlot *slot)
{
  uint32_t count = mw_read_count (&loader->reader, EMPTY_ROW_SIZE);
  size_t size = mw_layout_of (slot->kind).size;

  if (count == 0 || !require (loader, count <= slot->max, MW_ERROR_LIMIT))
    return (MwAnyList){ 0 };
  char *items = mw_arena_allocate (loader->arena, count, size);
  if (!require (loader, items != NULL, MW_ERROR_OUT_OF_MEMORY))
    return (MwAnyList){ 0 };

  for (uint32_t i = 0; i < count && !loader->reader.failed; i++)
    read_row (loader, slot->kind, items + i * size);
  return (MwAnyList){ items, count };
}

static bool
wire_suits (MwWire wire, MwFieldSlotType type)
{
  switch (type) {
  case MW_SLOT_REAL:
  case MW_SLOT_OPTIONAL_REAL:
    return wire == MW_WIRE_REAL;
  case MW_SLOT_LEVEL:
    return wire == MW_WIRE_REAL || wire == MW_WIRE_TEXT;
  case MW_SLOT_TEXT:
    return wire == MW_WIRE_TEXT;
  case MW_SLOT_PART:
    return wire == MW_WIRE_PART;
  case MW_SLOT_LIST:
    return wire == MW_WIRE_LIST;
  default:
    return wire == MW_WIRE_INTEGER;
  }
}

/* Choices and lists have types of their own in each record, so they are copied in as bytes. */
static void
read_member (Loader *loader, const MwFieldSlot *slot, MwWire wire, void *member)
{
  switch (slot->type) {
  case MW_SLOT_REAL:
    *(float *) member = read_real (loader, slot->min, slot->max);
    break;
  case MW_SLOT_OPTIONAL_REAL:
    *(MwOptionalReal *) member = (MwOptionalReal){ true, read_real (loader, slot->min, slot->max) };
    break;
  case MW_SLOT_INTEGER: {
    int32_t value = read_integer (loader, slot);
    memcpy (member, &value, sizeof value);
    break;
  }
  case MW_SLOT_OPTIONAL_INTEGER: {
    MwOptionalInteger value = { true, read_integer (loader, slot) };
    memcpy (member, &value, sizeof value);
    break;
  }
  case MW_SLOT_LEVEL:
    *(MwOptionalLevel *) member = read_level (loader, wire);
    break;
  case MW_SLOT_BOOLEAN:
    *(bool *) member = read_integer (loader, slot) != 0;
    break;
  case MW_SLOT_TEXT:
    *(const char **) member = read_text (loader);
    break;
  case MW_SLOT_REFERENCE:
  case MW_SLOT_STEP:
    *(uint32_t *) member = read_reference (loader, slot);
    break;
  case MW_SLOT_INLINE:
  case MW_SLOT_PART:
    read_row (loader, slot->kind, member);
    break;
  case MW_SLOT_LIST: {
    MwAnyList list = read_list (loader, slot);
    memcpy (member, &list, sizeof list);
    break;
  }
  }
}

static void
skip_member (Loader *loader, MwWire wire)
{
  MwReader *reader = &loader->reader;

  switch (wire) {
  case MW_WIRE_INTEGER:
    mw_read_i32 (reader);
    break;
  case MW_WIRE_REAL:
    mw_read_f64 (reader);
    break;
  case MW_WIRE_TEXT:
    mw_read_bytes (reader, mw_read_count (reader, 1));
    break;
  case MW_WIRE_PART:
    read_row (loader, MW_ROW_NONE, NULL);
    break;
  case MW_WIRE_LIST:
    for (uint32_t n = mw_read_count (reader, EMPTY_ROW_SIZE); n > 0 && !reader->failed; n--)
      read_row (loader, MW_ROW_NONE, NULL);
    break;
  default:
    require (loader, false, MW_ERROR_DAMAGED);
  }
}

/* Looks through inline rows too, and adds the slot's place in the record to `offset`. */
static const MwFieldSlot *
find_slot (MwRowKind kind, uint16_t tag, size_t *offset)
{
  MwLayout layout = mw_layout_of (kind);

  for (const MwFieldSlot *slot = layout.slots; slot < layout.slots + layout.slot_count; slot++) {
    const MwFieldSlot *found = slot->type == MW_SLOT_INLINE ? find_slot (slot->kind, tag, offset)
                               : slot->tag == tag           ? slot
                                                            : NULL;
    if (found != NULL) {
      *offset += slot->offset;
      return found;
    }
  }
  return NULL;
}

static void
read_field (Loader *loader, MwRowKind kind, void *record, uint16_t tag)
{
  MwWire wire = mw_read_u8 (&loader->reader);
  size_t offset = 0;
  const MwFieldSlot *slot = record != NULL ? find_slot (kind, tag, &offset) : NULL;

  if (record != NULL && tag == MW_PACK_TAG_SOURCE && wire == MW_WIRE_INTEGER)
    *(uint32_t *) record = mw_read_u32 (&loader->reader);
  else if (slot == NULL)
    skip_member (loader, wire);
  else if (require (loader, wire_suits (wire, slot->type), MW_ERROR_DAMAGED))
    read_member (loader, slot, wire, (char *) record + offset);
}

static void
check_step_references (Loader *loader, const MwStrategyRecord *strategy)
{
  require (loader, loader->highest_reference[MW_ROW_STEP] <= strategy->steps.count,
           MW_ERROR_DAMAGED);
  loader->highest_reference[MW_ROW_STEP] = 0;
}

/* With no record, the row is one that this version does not know, and is skipped. */
static void
read_row (Loader *loader, MwRowKind kind, void *record)
{
  if (record != NULL)
    mw_record_set_defaults (kind, record);
  if (!require (loader, loader->depth < DEEPEST_ROW, MW_ERROR_LIMIT))
    return;

  loader->depth++;
  for (uint16_t tag; (tag = mw_read_u16 (&loader->reader)) != MW_PACK_TAG_END;)
    read_field (loader, kind, record, tag);
  loader->depth--;

  if (record != NULL && kind == MW_ROW_STRATEGY)
    check_step_references (loader, record);
}

static void
check_references (Loader *loader, const MwProjectRecord *project)
{
#define CHECK_TABLE(TYPE, Type, name, list)                                                        \
  require (loader, loader->highest_reference[MW_ROW_##TYPE] <= project->list.count,                \
           MW_ERROR_DAMAGED);
  MW_EACH_TABLE (CHECK_TABLE)
}

static void
read_header (Loader *loader)
{
  MwReader *reader = &loader->reader;
  const uint8_t *magic = mw_read_bytes (reader, MW_PACK_MAGIC_SIZE);

  require (loader, magic && memcmp (magic, MW_PACK_MAGIC, MW_PACK_MAGIC_SIZE) == 0,
           MW_ERROR_DAMAGED);
  uint32_t version = mw_read_u32 (reader);
  require (loader, version > 0, MW_ERROR_DAMAGED);
  require (loader, version <= MW_PACK_VERSION, MW_ERROR_NEWER_VERSION);
  require (loader, reader->size <= MW_MAX_FILE_SIZE, MW_ERROR_LIMIT);

  uint32_t size = mw_read_u32 (reader);
  uint32_t checksum = mw_read_u32 (reader);
  if (require (loader, size == reader->size - reader->position, MW_ERROR_DAMAGED))
    require (loader, checksum == mw_crc32 (reader->bytes + reader->position, size),
             MW_ERROR_DAMAGED);
}

MwResult
mw_library_read_pack (MwLibrary *library, const void *pack, size_t size)
{
  Loader loader = {
    .reader = { .bytes = pack, .size = size },
    .arena = &library->arena,
    .cause = MW_ERROR_DAMAGED,
  };

  read_header (&loader);
  read_row (&loader, MW_ROW_PROJECT, &library->project);
  require (&loader, loader.reader.position == size, MW_ERROR_DAMAGED);
  check_references (&loader, &library->project);
  return loader.reader.failed ? loader.cause : MW_OK;
}
