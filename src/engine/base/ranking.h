/* Puts what a grid found, in whatever order, into the order that the rules ask for. */
#pragma once

#include "engine/base/array.h"

typedef struct MwRanked {
  uint32_t major, minor; /* the lowest go first */
  uint32_t item;
  float value;
} MwRanked;

typedef MW_ARRAY (MwRanked) MwRanking;

/* Unlike qsort, it never allocates. */
void mw_ranking_sort (MwRanking *ranking);
