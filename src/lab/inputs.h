/* A library's inputs and their readings, in words. */
#pragma once

#include <glib.h>

#include "engine/library/library.h"

/* "Distance to target" */
char *mw_lab_dup_input_title (const MwLibrary *library, const MwInputRecord *input);
/* The same before "is", which a plural cannot be without quotes: "“Enemies within 10 m”". */
char *mw_lab_dup_input_subject (const MwLibrary *library, const MwInputRecord *input);
/* A symbol, or "". */
const char *mw_lab_get_input_unit (const MwLibrary *library, const MwInputRecord *input);
/* "11 m", "Suspicious" or "yes", for an agent with this brain. */
char *mw_lab_dup_reading (const MwLibrary *library, const MwBrainRecord *brain,
                          const MwInputRecord *input, float raw);
/* The same as a clause: "Hunger is 20", "the target is out of sight". */
char *mw_lab_dup_fact (const MwLibrary *library, const MwBrainRecord *brain,
                       const MwInputRecord *input, float raw);

typedef struct MwInputRange {
  double low, high; /* may be infinite */
  gboolean is_whole;
  gboolean has_names; /* each value is a word, such as "yes" or a severity */
} MwInputRange;

/* What the input can read. */
MwInputRange mw_lab_get_input_range (const MwLibrary *library, const MwBrainRecord *brain,
                                     const MwInputRecord *input);
