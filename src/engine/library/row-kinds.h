/* Every kind of row in a project. The numbers are never stored. */
#pragma once

#include "engine/library/bounds.h"

typedef enum MwRowKind {
  MW_ROW_NONE,
#define MW_ROW(Type, KIND, ...) MW_ROW_##KIND,
#include "engine/library/tables/all.def"
  MW_N_ROW_KINDS
} MwRowKind;
