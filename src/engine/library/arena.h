/* Memory that is handed out piece by piece, never moves, and is given back all at once. */
#pragma once

#include "engine/mindwright.h"

typedef struct MwArenaBlock MwArenaBlock;

/* Start with mw_arena_init. */
typedef struct MwArena {
  MwAllocator host; /* a copy; its `size` is 0 for malloc */
  MwArenaBlock *newest;
  size_t total;
} MwArena;

/* Whether it is NULL or has all that it needs. */
bool mw_allocator_is_usable (const MwAllocator *allocator);

void mw_arena_init (MwArena *arena, const MwAllocator *allocator);
void mw_arena_clear (MwArena *arena);
const MwAllocator *mw_arena_get_allocator (const MwArena *arena);

/* Zeroed room for `count` items, or NULL. An arena holds a gigabyte at most. */
void *mw_arena_allocate (MwArena *arena, size_t count, size_t item_size);
/* A copy of so many bytes, with a NUL after them. */
const char *mw_arena_copy_text (MwArena *arena, const char *text, size_t length);
