/* A library's inputs and their readings, in words. */
#pragma once

#include <glib.h>

#include "engine/library/library.h"

/* "Distance to target" */
char *mw_lab_dup_input_title (const MwLibrary *library, const MwInputRecord *input);
/* A symbol, or "". */
const char *mw_lab_get_input_unit (const MwLibrary *library, const MwInputRecord *input);
/* "11 m", "Suspicious" or "yes", for an agent with this brain. */
char *mw_lab_dup_reading (const MwLibrary *library, const MwBrainRecord *brain,
                          const MwInputRecord *input, float raw);
