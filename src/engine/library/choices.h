/* The enums of tables/choices.def, such as MwNodeKind. The public ones are in mindwright.h. */
#pragma once

#include "engine/mindwright.h"

#define MW_CHOICES(Set)                                                                            \
  typedef enum Mw##Set                                                                             \
  {
#define MW_OPTION(CONSTANT, ...) CONSTANT,
#define MW_CHOICES_END(Set)                                                                        \
  }                                                                                                \
  Mw##Set;
#include "engine/library/tables/choices.def"
#undef MW_CHOICES
#undef MW_OPTION
#undef MW_CHOICES_END
