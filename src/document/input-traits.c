#include "config.h"

#include "document/input-traits.h"

#include <math.h>

#include "engine/library/choices.h"

const MwInputTraits *
mw_input_get_traits (int input)
{
  static const MwInputTraits unknown = { .usual = { 0, 1 }, .possible = { -INFINITY, INFINITY } };
  static const MwInputTraits all[] = {
#define MW_INPUT(CONSTANT, key, label, help, ...) [CONSTANT] = { __VA_ARGS__ },
#include "engine/library/tables/inputs.def"
#undef MW_INPUT
  };

  return input >= 0 ? &all[input] : &unknown;
}
