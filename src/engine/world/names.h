/* One lasting copy of each name or text that a world uses, so that an event can name what has since
 * been removed, and equal names are equal pointers. */
#pragma once

#include "engine/library/arena.h"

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
