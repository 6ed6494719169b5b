/* What the rest of the lab may ask of a run. */
#pragma once

#include "lab/chronicle.h"
#include "lab/run.h"

const MwChronicle *mw_run_get_chronicle (const MwRun *self);

/* The world, for those questions that use its scratch memory. Its state must not change. */
MwWorld *mw_run_inspect_world (MwRun *self);
