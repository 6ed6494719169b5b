/* Asks the processor to fetch memory that will soon be needed. It changes no result, and any
 * address will do. */
#pragma once

#include <stddef.h>

#define MW_CACHE_LINE 64

#ifdef __GNUC__
#define mw_prefetch(address) __builtin_prefetch (address)
#else
#define mw_prefetch(address) ((void) (address))
#endif

/* Being a macro keeps a compiler from dropping it as a call with no effect. */
#define mw_prefetch_bytes(start, size)                                                             \
  do {                                                                                             \
    const char *bytes_ = (const char *) (start);                                                   \
    size_t size_ = (size);                                                                         \
    for (size_t offset_ = 0; offset_ < size_; offset_ += MW_CACHE_LINE)                            \
      mw_prefetch (bytes_ + offset_);                                                              \
    if (size_ > 0)                                                                                 \
      mw_prefetch (bytes_ + size_ - 1);                                                            \
  } while (0)
