/* Pairing an object that has no owner with an agent that lacks one of its noun. Only agents whose
 * brain has a task that takes just their own objects of that noun are paired. */
#pragma once

#include "editor/workspace.h"

/* Pairs an agent or object that was just placed with the nearest that suits it, and says so. */
void mw_owners_pair (MwWorkspace *workspace, const MwRow *placed);
