#include "engine/world/pool.h"

#include <string.h>

void
mw_pool_release (MwPool *pool, const MwAllocator *allocator)
{
  mw_release (allocator, pool->items, pool->slot_capacity, pool->item_size);
  mw_array_release (allocator, &pool->order);
  *pool = (MwPool){ .item_size = pool->item_size };
}

bool
mw_pool_extend (MwPool *pool, const MwAllocator *allocator, uint32_t slot_count)
{
  if (slot_count <= pool->slot_count)
    return true;
  if (slot_count > pool->slot_capacity
      && !mw_array_grow (allocator, &pool->items, &pool->slot_capacity, slot_count,
                         pool->item_size))
    return false;
  return mw_array_set_count (pool->items, &pool->slot_count, slot_count, pool->item_size);
}

static uint32_t
generation_in (const MwPool *pool, uint32_t index)
{
  return ((const MwPoolId *) mw_pool_slot (pool, index))->generation;
}

void *
mw_pool_add (MwPool *pool, const MwAllocator *allocator)
{
  uint32_t index = pool->first_vacant;

  while (index < pool->slot_count && generation_in (pool, index) != 0)
    index++;
  if (pool->created == UINT32_MAX || !mw_pool_extend (pool, allocator, index + 1)
      || !mw_array_push (allocator, &pool->order, index))
    return NULL;

  MwPoolId *id = mw_pool_slot (pool, index);
  *id = (MwPoolId){ index, ++pool->created };
  pool->first_vacant = index + 1;
  return id;
}

void
mw_pool_remove (MwPool *pool, void *item)
{
  uint32_t index = ((const MwPoolId *) item)->index;
  uint32_t position = pool->order.count - 1;

  while (pool->order.items[position] != index)
    position--;
  mw_array_remove (&pool->order, position);
  memset (item, 0, pool->item_size);
  if (index < pool->first_vacant)
    pool->first_vacant = index;
}

void
mw_pool_undo_add (MwPool *pool, void *item)
{
  mw_pool_remove (pool, item);
  pool->created--;
}
