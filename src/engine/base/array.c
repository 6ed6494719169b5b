#include "engine/base/array.h"

#include <string.h>

/* Bytes. A larger array grows by an eighth, so that little of a large world is spare room. */
#define DOUBLES_UP_TO 16384

bool
mw_array_grow (const MwAllocator *allocator, void *items_address, uint32_t *capacity, size_t wanted,
               size_t item_size)
{
  if (wanted > INT32_MAX)
    return false;

  size_t larger = *capacity;
  larger += larger * item_size <= DOUBLES_UP_TO ? larger : larger / 8;
  if (larger < wanted || larger > INT32_MAX)
    larger = wanted;

  void *grown = mw_allocate (allocator, larger, item_size);
  if (!grown)
    return false;

  /* The pointer has the caller's item type, so it is copied and not cast. */
  void *items;
  memcpy (&items, items_address, sizeof items);
  if (items)
    memcpy (grown, items, *capacity * item_size);
  mw_release (allocator, items, *capacity, item_size);
  memcpy (items_address, &grown, sizeof grown);
  *capacity = (uint32_t) larger;
  return true;
}

bool
mw_array_set_count (void *items, uint32_t *count, size_t wanted, size_t item_size)
{
  if (wanted > *count)
    memset ((char *) items + *count * item_size, 0, (wanted - *count) * item_size);
  *count = (uint32_t) wanted;
  return true;
}

void
mw_array_close_gap (void *items, uint32_t *count, uint32_t index, size_t item_size)
{
  char *gap = (char *) items + index * item_size;

  --*count;
  memmove (gap, gap + item_size, (*count - index) * item_size);
}
