#include "engine/library/arena.h"

#include "engine/base/sized.h"

#include "engine/base/memory.h"

#include <string.h>

#define SMALLEST_BLOCK 2048
#define LARGEST_SHARED_BLOCK 262144
#define MOST_BYTES ((size_t) 1 << 30)

struct MwArenaBlock {
  MwArenaBlock *older;
  size_t size, used; /* in words */
  uint64_t words[];
};

bool
mw_allocator_is_usable (const MwAllocator *allocator)
{
  return allocator == NULL
         || (mw_is_whole (allocator) && allocator->allocate && allocator->release);
}

void
mw_arena_init (MwArena *arena, const MwAllocator *allocator)
{
  *arena = (MwArena){ 0 };
  if (mw_sized_read (allocator, &arena->host))
    arena->host.size = sizeof arena->host;
}

const MwAllocator *
mw_arena_get_allocator (const MwArena *arena)
{
  return arena->host.size > 0 ? &arena->host : NULL;
}

static size_t
block_bytes (size_t words)
{
  return sizeof (MwArenaBlock) + words * sizeof (uint64_t);
}

void
mw_arena_clear (MwArena *arena)
{
  while (arena->newest != NULL) {
    MwArenaBlock *block = arena->newest;

    arena->newest = block->older;
    mw_release (mw_arena_get_allocator (arena), block, 1, block_bytes (block->size));
  }
  arena->total = 0;
}

static MwArenaBlock *
add_block (MwArena *arena, size_t words)
{
  size_t usual = arena->total < LARGEST_SHARED_BLOCK ? arena->total : LARGEST_SHARED_BLOCK;
  size_t size = words + (usual + SMALLEST_BLOCK) / sizeof (uint64_t);

  if (arena->total + block_bytes (size) > MOST_BYTES)
    return NULL;
  MwArenaBlock *block = mw_allocate (mw_arena_get_allocator (arena), 1, block_bytes (size));
  if (block == NULL)
    return NULL;
  block->older = arena->newest;
  block->size = size;
  arena->newest = block;
  arena->total += block_bytes (size);
  return block;
}

void *
mw_arena_allocate (MwArena *arena, size_t count, size_t item_size)
{
  if (count > MOST_BYTES / item_size)
    return NULL;
  size_t words = (count * item_size + sizeof (uint64_t) - 1) / sizeof (uint64_t);
  MwArenaBlock *block = arena->newest;

  if (block == NULL || words > block->size - block->used)
    block = add_block (arena, words);
  if (block == NULL)
    return NULL;
  block->used += words;
  return block->words + block->used - words;
}

const char *
mw_arena_copy_text (MwArena *arena, const char *text, size_t length)
{
  char *copy = mw_arena_allocate (arena, length + 1, 1);

  if (copy != NULL && length > 0)
    memcpy (copy, text, length);
  return copy;
}
