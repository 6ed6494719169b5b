/* Allocation through the host's allocator. Wherever one is asked for, NULL means malloc and free.
 */
#pragma once

#include <stddef.h>

typedef struct MwAllocator MwAllocator;

/* Zeroed room for `count` items. NULL means failure, and only that: a count of 0 succeeds. A
 * block of 16 KB or more starts on a line of the processor's cache. */
void *mw_allocate (const MwAllocator *allocator, size_t count, size_t item_size);

/* Takes the count and size that `memory` was allocated with, without which even free() would be
 * given the wrong address. `memory` may be NULL. */
void mw_release (const MwAllocator *allocator, void *memory, size_t count, size_t item_size);
