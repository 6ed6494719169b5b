/* Asks the processor to fetch memory that will soon be needed. It changes no result, and any
 * address will do. */
#pragma once

#include <stddef.h>

#define MW_CACHE_LINE 64

/* Items of such a size in a large block each start on a line (memory.c). */
static inline size_t
mw_round_to_lines (size_t bytes)
{
  return (bytes + MW_CACHE_LINE - 1) / MW_CACHE_LINE * MW_CACHE_LINE;
}

static inline void
mw_prefetch (const void *address)
{
#ifdef __GNUC__
  __builtin_prefetch (address);
  /* Or a compiler may drop a function that only prefetches, as having no effect. */
  __asm__ volatile("");
#else
  (void) address;
#endif
}

/* For what is likely to start on a line. */
static inline void
mw_prefetch_lines (const void *start, size_t size)
{
  for (size_t offset = 0; offset < size; offset += MW_CACHE_LINE)
    mw_prefetch ((const char *) start + offset);
}

static inline void
mw_prefetch_bytes (const void *start, size_t size)
{
  mw_prefetch_lines (start, size);
  if (size > 0)
    mw_prefetch ((const char *) start + size - 1);
}
