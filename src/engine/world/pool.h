/* Things that are found by id and visited in order of creation. */
#pragma once

#include "engine/base/array.h"

/* What each item starts with. The generation is its creation number, from 1; 0 in a vacant slot. */
typedef struct MwPoolId {
  uint32_t index, generation;
} MwPoolId;

typedef MW_ARRAY (uint32_t) MwSlots;

/* Start from all zero, with `item_size`. Adding may move the items. */
typedef struct MwPool {
  size_t item_size;
  char *items;
  uint32_t slot_count, slot_capacity;
  MwSlots order; /* the slots in use, oldest first */
  uint32_t created;
  uint32_t first_vacant; /* none before it is */
} MwPool;

void mw_pool_release (MwPool *pool, const MwAllocator *allocator);

/* A zeroed item with its id, in the lowest vacant slot; NULL if memory runs out. */
void *mw_pool_add (MwPool *pool, const MwAllocator *allocator);
void mw_pool_remove (MwPool *pool, void *item);
/* Removes the item just added, as if it never had been. */
void mw_pool_undo_add (MwPool *pool, void *item);
/* Adds vacant slots until there are so many, for restoring. */
bool mw_pool_extend (MwPool *pool, const MwAllocator *allocator, uint32_t slot_count);

static inline void *
mw_pool_slot (const MwPool *pool, uint32_t index)
{
  return pool->items + index * pool->item_size;
}

/* `position` must be below `order.count`. */
static inline void *
mw_pool_at (const MwPool *pool, uint32_t position)
{
  return mw_pool_slot (pool, pool->order.items[position]);
}

/* NULL for a stale id and for nobody. */
static inline void *
mw_pool_find (const MwPool *pool, uint32_t index, uint32_t generation)
{
  if (generation == 0 || index >= pool->slot_count)
    return NULL;
  MwPoolId *id = mw_pool_slot (pool, index);
  return id->generation == generation ? id : NULL;
}
