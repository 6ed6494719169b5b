#include "engine/base/checksum.h"

uint32_t
mw_crc32 (const void *bytes, size_t size)
{
  const uint32_t polynomial = 0xedb88320;
  const uint8_t *byte = bytes;

  /* Making the tables takes a few microseconds, and spares the engine a global. Each is of a byte
   * with one more zero byte after it, so that eight can be taken at a time. */
  uint32_t remainders[8][256];
  for (uint32_t i = 0; i < 256; i++) {
    uint32_t remainder = i;
    for (int bit = 0; bit < 8; bit++)
      remainder = (remainder >> 1) ^ (remainder & 1 ? polynomial : 0);
    remainders[0][i] = remainder;
  }
  for (int zeros = 1; zeros < 8; zeros++)
    for (int i = 0; i < 256; i++) {
      uint32_t shorter = remainders[zeros - 1][i];
      remainders[zeros][i] = (shorter >> 8) ^ remainders[0][shorter & 0xff];
    }

  uint32_t crc = UINT32_MAX;
  for (; size >= 8; size -= 8, byte += 8)
    crc = remainders[3][byte[4]] ^ remainders[2][byte[5]] ^ remainders[1][byte[6]]
          ^ remainders[0][byte[7]] ^ remainders[7][(crc ^ byte[0]) & 0xff]
          ^ remainders[6][((crc >> 8) ^ byte[1]) & 0xff]
          ^ remainders[5][((crc >> 16) ^ byte[2]) & 0xff] ^ remainders[4][(crc >> 24) ^ byte[3]];
  for (size_t i = 0; i < size; i++)
    crc = (crc >> 8) ^ remainders[0][(crc ^ byte[i]) & 0xff];
  return ~crc;
}
