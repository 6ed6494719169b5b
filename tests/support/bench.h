/* Timing, for the programs in tests/bench. */
#pragma once

#include <glib.h>

#include "engine/mindwright.h"

/* Milliseconds of processor time that this thread has used. */
double mw_bench_get_time (void);

typedef struct MwBenchSummary {
  double least, median, mean, most;
} MwBenchSummary;

MwBenchSummary mw_bench_summarize (const double *values, guint count);

/* Prints a figure beside the most that it may be, and tells whether it is within that. */
gboolean mw_bench_check (const char *what, double figure, double most, const char *unit);

/* A world of so many agents of one character, and nothing else. They stand well apart. */
MwWorld *mw_bench_world_new (const MwLibrary *library, guint tick_rate, const char *character,
                             guint count);
/* Takes a step, and gives its milliseconds. */
double mw_bench_time_step (MwWorld *world);
