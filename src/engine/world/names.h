/* One lasting copy of each name or text that a world uses, so that an event can name what has since
 * been removed, and equal names are equal pointers. */
#pragma once

#include "engine/library/arena.h"
#include "engine/world/pool.h"

/* Start from all zero, then initialize the arena. */
typedef struct MwNames {
  MwArena arena;
  const char **table;
  uint32_t count, capacity;
} MwNames;

void mw_names_release (MwNames *names);

/* `text` need not end at `length`. NULL if memory runs out. */
const char *mw_names_keep (MwNames *names, const char *text, size_t length);

/* The copy that is kept, or NULL if there is none. */
const char *mw_names_find (const MwNames *names, const char *text);

/* The oldest item of a pool whose `name` is this text, or NULL. Nothing goes by an empty name. */
#define mw_names_find_bearer(names, pool, Type, text)                                              \
  ((Type *) mw_names_search_pool ((names), (pool), offsetof (Type, name), (text)))
void *mw_names_search_pool (const MwNames *names, const MwPool *pool, size_t name_offset,
                            const char *text);
