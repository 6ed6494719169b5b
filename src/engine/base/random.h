/* A seeded stream of random numbers (SplitMix64). Any state is a good seed, and it is all that a
 * snapshot needs. */
#pragma once

#include "engine/base/hash.h"

typedef struct MwRandom {
  uint64_t state;
} MwRandom;

static inline uint64_t
mw_random_next (MwRandom *random)
{
  random->state += MW_HASH_STRIDE;
  return mw_hash_mix (random->state);
}

/* From 0 up to, but not including, 1. */
static inline float
mw_random_fraction (MwRandom *random)
{
  return mw_hash_to_fraction (mw_random_next (random));
}

static inline float
mw_random_between (MwRandom *random, float low, float high)
{
  return low + (high - low) * mw_random_fraction (random);
}

/* From 0 to `count` − 1; 0 if `count` is. */
static inline uint32_t
mw_random_below (MwRandom *random, uint32_t count)
{
  return (uint32_t) (((mw_random_next (random) >> 32) * count) >> 32);
}
