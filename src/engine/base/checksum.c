#include "engine/base/checksum.h"

uint32_t
mw_crc32 (const void *bytes, size_t size)
{
  const uint32_t polynomial = 0xedb88320;
  const uint8_t *byte = bytes;

  /* Making the table takes a microsecond or two, and spares the engine a global. */
  uint32_t remainders[256];
  for (uint32_t i = 0; i < 256; i++) {
    uint32_t remainder = i;
    for (int bit = 0; bit < 8; bit++)
      remainder = (remainder >> 1) ^ (remainder & 1 ? polynomial : 0);
    remainders[i] = remainder;
  }

  uint32_t crc = UINT32_MAX;
  for (size_t i = 0; i < size; i++)
    crc = (crc >> 8) ^ remainders[(crc ^ byte[i]) & 0xff];
  return ~crc;
}
