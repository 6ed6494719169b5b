/* Growable arrays that keep their capacity, so that a steady step allocates nothing.
 *
 *   typedef MW_ARRAY (MwVec2) MwPoints;
 *   MwPoints points = { 0 };
 *   if (!mw_array_push (allocator, &points, point))
 *     return MW_ERROR_OUT_OF_MEMORY;
 *
 * What can grow returns false when memory runs out, and leaves the array as it was. To empty an
 * array, set its count to 0. The macros evaluate `array` and counts more than once. */
#pragma once

#include "engine/base/memory.h"

#include <stdbool.h>
#include <stdint.h>

#define MW_ARRAY(Type)                                                                             \
  struct {                                                                                         \
    Type *items;                                                                                   \
    uint32_t count, capacity;                                                                      \
  }

/* Makes room for `wanted` items in all. Growing moves the items. */
#define mw_array_reserve(allocator, array, wanted)                                                 \
  ((size_t) (wanted) <= (array)->capacity                                                          \
   || mw_array_grow ((allocator), &(array)->items, &(array)->capacity, (wanted),                   \
                     sizeof *(array)->items))

/* Appends an item, which must not lie in the array itself. */
#define mw_array_push(allocator, array, ...)                                                       \
  (mw_array_reserve ((allocator), (array), (array)->capacity ? (size_t) (array)->count + 1 : 4)    \
   && ((array)->items[(array)->count] = (__VA_ARGS__), (array)->count++, true))

/* Sets the count. Items that this adds are zeroed. */
#define mw_array_resize(allocator, array, wanted)                                                  \
  (mw_array_reserve ((allocator), (array), (wanted))                                               \
   && mw_array_set_count ((array)->items, &(array)->count, (wanted), sizeof *(array)->items))

/* Removes an item, and keeps the others in order. */
#define mw_array_remove(array, index)                                                              \
  mw_array_close_gap ((array)->items, &(array)->count, (index), sizeof *(array)->items)

/* Gives the memory back, and leaves an empty array that can be used again. */
#define mw_array_release(allocator, array)                                                         \
  (mw_release ((allocator), (array)->items, (array)->capacity, sizeof *(array)->items),            \
   (array)->items = NULL, (void) ((array)->count = (array)->capacity = 0))

/* The workings of the macros above. */
bool mw_array_grow (const MwAllocator *allocator, void *items_address, uint32_t *capacity,
                    size_t wanted, size_t item_size);
bool mw_array_set_count (void *items, uint32_t *count, size_t wanted, size_t item_size);
void mw_array_close_gap (void *items, uint32_t *count, uint32_t index, size_t item_size);
