/* Chooses a way round the neighbors, among a fan of directions about a body's heading. */
#pragma once

#include "engine/base/simd.h"
#include "engine/space/surroundings.h"

enum {
  MW_DODGES_A_SIDE = 11, /* in a quarter turn */
  MW_DODGES = 2 * MW_DODGES_A_SIDE + 1,
  MW_DODGE_LANES = 24, /* whole vectors of them */
};

/* The turns, from the widest to the left. */
typedef struct MwDodges {
  MwSimd simd;
  float cosines[MW_DODGE_LANES], sines[MW_DODGE_LANES];
  float penalties[MW_DODGE_LANES];
} MwDodges;

void mw_dodges_init (MwDodges *dodges, MwSimd simd);

/* Takes a step in the direction that gets nearest to the place `horizon` meters along the body's
 * heading. Bodies that meet head-on both keep to the right. */
void mw_dodge (const MwDodges *dodges, MwSurroundings *around, float horizon, float seconds);
