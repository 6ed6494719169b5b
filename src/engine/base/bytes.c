#include "engine/base/bytes.h"

#include "engine/base/maths.h"

#include <string.h>

const uint8_t *
mw_read_bytes (MwReader *reader, size_t size)
{
  if (!reader->bytes || size > reader->size - reader->position)
    reader->failed = true;
  if (reader->failed)
    return NULL;

  reader->position += size;
  return reader->bytes + reader->position - size;
}

static uint64_t
read_number (MwReader *reader, size_t size)
{
  const uint8_t *bytes = mw_read_bytes (reader, size);
  uint64_t value = 0;

  for (size_t i = 0; bytes && i < size; i++)
    value |= (uint64_t) bytes[i] << (8 * i);
  return value;
}

uint8_t
mw_read_u8 (MwReader *reader)
{
  return (uint8_t) read_number (reader, sizeof (uint8_t));
}

uint16_t
mw_read_u16 (MwReader *reader)
{
  return (uint16_t) read_number (reader, sizeof (uint16_t));
}

uint32_t
mw_read_u32 (MwReader *reader)
{
  return (uint32_t) read_number (reader, sizeof (uint32_t));
}

int32_t
mw_read_i32 (MwReader *reader)
{
  return (int32_t) read_number (reader, sizeof (int32_t));
}

uint64_t
mw_read_u64 (MwReader *reader)
{
  return (uint64_t) read_number (reader, sizeof (uint64_t));
}

float
mw_read_f32 (MwReader *reader)
{
  return mw_float_from_bits (mw_read_u32 (reader));
}

double
mw_read_f64 (MwReader *reader)
{
  uint64_t bits = mw_read_u64 (reader);
  double value;

  memcpy (&value, &bits, sizeof value);
  return value;
}

uint32_t
mw_read_count (MwReader *reader, size_t item_size)
{
  uint32_t count = mw_read_u32 (reader);

  if (item_size > 0 && count > (reader->size - reader->position) / item_size)
    reader->failed = true;
  return reader->failed ? 0 : count;
}

void
mw_write_bytes (MwWriter *writer, const void *bytes, size_t size)
{
  if (writer->size > writer->capacity || size > writer->capacity - writer->size)
    writer->failed = true;
  if (!writer->failed && size > 0)
    memcpy (writer->bytes + writer->size, bytes, size);
  writer->size += size;
}

static void
write_number (MwWriter *writer, uint64_t value, size_t size)
{
  uint8_t bytes[sizeof value];

  for (size_t i = 0; i < sizeof bytes; i++)
    bytes[i] = (uint8_t) (value >> (8 * i));
  mw_write_bytes (writer, bytes, size);
}

void
mw_write_u8 (MwWriter *writer, uint8_t value)
{
  write_number (writer, value, sizeof value);
}

void
mw_write_u32 (MwWriter *writer, uint32_t value)
{
  write_number (writer, value, sizeof value);
}

void
mw_write_u64 (MwWriter *writer, uint64_t value)
{
  write_number (writer, value, sizeof value);
}

void
mw_write_f32 (MwWriter *writer, float value)
{
  mw_write_u32 (writer, mw_float_to_bits (value));
}
