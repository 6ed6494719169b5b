/* What tables/nodes.def says of each kind of node. */
#pragma once

#include "engine/library/choices.h"

typedef enum MwNodeTraits {
  MW_IS_PARENT = 1 << 0,  /* of the nodes in its `children` */
  MW_ONLY_TESTS = 1 << 1, /* it changes nothing, unless its children do */
  MW_TAKES_TIME = 1 << 2, /* it may outlast the step that it begins on, even if no child does */

  /* These two only save time, and can always be left out. */
  MW_IS_PATIENT = 1 << 3, /* unless reactive, it does nothing while its one running child goes on */
  MW_ONLY_WALKS = 1 << 4, /* until it arrives, it asks for the same walk on every step */
} MwNodeTraits;

static inline bool
mw_node_kind_has (MwNodeKind kind, MwNodeTraits trait)
{
  static const uint8_t all[] = {
#define MW_NODE(CONSTANT, key, label, help, GROUP, traits) [CONSTANT] = (traits),
#include "engine/library/tables/nodes.def"
#undef MW_NODE
  };

  return (all[kind] & trait) != 0;
}
