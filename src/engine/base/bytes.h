/* Little-endian reading and writing within the bounds of a buffer. Failure sticks, so a run of
 * calls needs one check at its end. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Start with { .bytes = …, .size = … }. Once it has failed, every read gives 0 or NULL. The caller
 * may set `failed` too, on reading a value that makes no sense. */
typedef struct MwReader {
  const uint8_t *bytes;
  size_t size, position;
  bool failed;
} MwReader;

uint8_t mw_read_u8 (MwReader *reader);
uint16_t mw_read_u16 (MwReader *reader);
uint32_t mw_read_u32 (MwReader *reader);
int32_t mw_read_i32 (MwReader *reader);
uint64_t mw_read_u64 (MwReader *reader);
float mw_read_f32 (MwReader *reader);
double mw_read_f64 (MwReader *reader);

/* Borrows the next `size` bytes from the buffer. */
const uint8_t *mw_read_bytes (MwReader *reader, size_t size);

/* A 32-bit count of items that follow, each of at least `item_size` bytes. It fails if they cannot
 * all be there, so a damaged count never becomes a huge allocation. */
uint32_t mw_read_count (MwReader *reader, size_t item_size);

/* Start with { .bytes = …, .capacity = … }. `size` counts on past the capacity, so a writer with
 * no buffer measures what a second pass will need. */
typedef struct MwWriter {
  uint8_t *bytes;
  size_t capacity, size;
  bool failed;
} MwWriter;

void mw_write_u8 (MwWriter *writer, uint8_t value);
void mw_write_u32 (MwWriter *writer, uint32_t value);
void mw_write_u64 (MwWriter *writer, uint64_t value);
void mw_write_f32 (MwWriter *writer, float value);
void mw_write_bytes (MwWriter *writer, const void *bytes, size_t size);
