#include "engine/base/memory.h"

#include "engine/base/prefetch.h"
#include "engine/mindwright.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Bytes. A block this large starts on a line of the processor's cache, so that no more of its items
 * straddle two lines than must. The byte before it tells how far it was moved for that. */
#define LARGE 16384

/* Never 0, because allocators disagree on what that returns. */
static size_t
bytes_for (size_t count, size_t item_size)
{
  size_t bytes = count * item_size;

  return bytes >= LARGE ? bytes + MW_CACHE_LINE : bytes > 0 ? bytes : 1;
}

static unsigned char *
allocate_bytes (const MwAllocator *allocator, size_t bytes)
{
  if (!allocator || !allocator->allocate)
    return calloc (1, bytes);

  void *memory = allocator->allocate (bytes, allocator->user_data);
  return memory ? memset (memory, 0, bytes) : NULL;
}

void *
mw_allocate (const MwAllocator *allocator, size_t count, size_t item_size)
{
  if (item_size > 0 && count > (SIZE_MAX - MW_CACHE_LINE) / item_size)
    return NULL;

  size_t bytes = bytes_for (count, item_size);
  unsigned char *block = allocate_bytes (allocator, bytes);
  if (block == NULL || bytes < LARGE)
    return block;

  size_t shift = MW_CACHE_LINE - (uintptr_t) block % MW_CACHE_LINE;
  block[shift - 1] = (unsigned char) shift;
  return block + shift;
}

void
mw_release (const MwAllocator *allocator, void *memory, size_t count, size_t item_size)
{
  size_t bytes = bytes_for (count, item_size);
  unsigned char *block = memory;

  if (block == NULL)
    return;
  if (bytes >= LARGE)
    block -= block[-1];
  if (!allocator || !allocator->allocate)
    free (block);
  else if (allocator->release)
    allocator->release (block, bytes, allocator->user_data);
}
