/* 64-bit hashes that are the same on every platform. They tell accidents apart, not attacks. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Scrambles a number, one to one. This is the finalizer of SplitMix64. */
static inline uint64_t
mw_hash_mix (uint64_t value)
{
  value = (value ^ (value >> 30)) * UINT64_C (0xbf58476d1ce4e5b9);
  value = (value ^ (value >> 27)) * UINT64_C (0x94d049bb133111eb);
  return value ^ (value >> 31);
}

/* 2⁶⁴ divided by the golden ratio: adding it again and again spreads numbers evenly. */
#define MW_HASH_STRIDE UINT64_C (0x9e3779b97f4a7c15)

/* Each of these continues `hash`, which may start as any number. Order matters. */
static inline uint64_t
mw_hash_number (uint64_t hash, uint64_t value)
{
  return mw_hash_mix (mw_hash_mix (hash + MW_HASH_STRIDE) ^ value);
}

uint64_t mw_hash_bytes (uint64_t hash, const void *bytes, size_t size);
uint64_t mw_hash_text (uint64_t hash, const char *text);

/* A bucket for a grid cell, among a power of two. Near cells get near buckets. */
static inline uint32_t
mw_hash_cell (int32_t x, int32_t y, uint32_t buckets)
{
  /* Cells go in tiles of 4 by 4 and tiles in rows, which the golden ratio spreads evenly. */
  uint32_t column = (uint32_t) x, row = (uint32_t) y;
  uint32_t row_start = (uint32_t) ((uint64_t) ((row >> 2) * 0x9e3779b1u) * buckets >> 36);

  return ((row_start + (column >> 2)) << 4 | (row & 3) << 2 | (column & 3)) & (buckets - 1);
}

/* From 0 up to, but not including, 1. */
static inline float
mw_hash_to_fraction (uint64_t hash)
{
  return (float) (uint32_t) (hash >> 40) * 0x1p-24f;
}
