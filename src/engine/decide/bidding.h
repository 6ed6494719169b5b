/* Finds an agent's candidates for a task: its targets, less those that are ruled out. */
#pragma once

#include "engine/decide/batch.h"

/* Adds them to the batch. A traced agent's are all added, with their verdicts. */
void mw_bid (MwBatch *batch, uint32_t seat);
