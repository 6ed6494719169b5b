#include "engine/base/memory.h"

#include "engine/mindwright.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Never 0, because allocators disagree on what that returns. */
static size_t
bytes_for (size_t count, size_t item_size)
{
  size_t bytes = count * item_size;

  return bytes > 0 ? bytes : 1;
}

void *
mw_allocate (const MwAllocator *allocator, size_t count, size_t item_size)
{
  if (item_size > 0 && count > SIZE_MAX / item_size)
    return NULL;

  size_t bytes = bytes_for (count, item_size);
  if (!allocator || !allocator->allocate)
    return calloc (1, bytes);

  void *memory = allocator->allocate (bytes, allocator->user_data);
  return memory ? memset (memory, 0, bytes) : NULL;
}

void
mw_release (const MwAllocator *allocator, void *memory, size_t count, size_t item_size)
{
  if (!allocator || !allocator->allocate)
    free (memory);
  else if (memory && allocator->release)
    allocator->release (memory, bytes_for (count, item_size), allocator->user_data);
}
