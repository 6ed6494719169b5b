#include "engine/base/hash.h"

#include <string.h>

uint64_t
mw_hash_bytes (uint64_t hash, const void *bytes, size_t size)
{
  const uint8_t *byte = bytes;

  for (size_t start = 0; start < size; start += 8) {
    uint64_t word = 0;
    for (size_t i = 0; i < 8 && start + i < size; i++)
      word |= (uint64_t) byte[start + i] << (8 * i);
    hash = mw_hash_number (hash, word);
  }
  return mw_hash_number (hash, size);
}

uint64_t
mw_hash_text (uint64_t hash, const char *text)
{
  return mw_hash_bytes (hash, text, strlen (text));
}
