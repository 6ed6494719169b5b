/* The bytes of a pack, shared by the compiler that writes them and the loader that reads them.
 *
 * Everything is little-endian.
 *
 *   pack   magic[8], u32 version, u32 size of the row, u32 CRC-32 of the row, the project's row
 *   row    field..., then a u16 0
 *   field  u16 tag, u8 MwWire, payload
 *
 * A field that is absent takes its default, and an absent list is empty. A loader skips the tags
 * that it does not know, which the wire type lets it do.
 */
#pragma once

#define MW_PACK_MAGIC "MWPACK\r\n"
#define MW_PACK_MAGIC_SIZE 8
#define MW_PACK_HEADER_SIZE 20
#define MW_PACK_VERSION 1

#define MW_PACK_TAG_END 0
/* An integer on any row: the id of the document row that it came from. Only in a preview's pack. */
#define MW_PACK_TAG_SOURCE 1

typedef enum MwWire {
  /* i32. Integers, booleans, a choice's number, a record's or a step's position from 0. */
  MW_WIRE_INTEGER = 1,
  /* f64, finite. Reals, and a level given as a number. */
  MW_WIRE_REAL = 2,
  /* u32 size, then UTF-8 without a NUL. Texts, colors, scene names, a level given by name. */
  MW_WIRE_TEXT = 3,
  /* A row. */
  MW_WIRE_PART = 4,
  /* u32 count, then that many rows. */
  MW_WIRE_LIST = 5,
} MwWire;
