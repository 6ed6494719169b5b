/* Each reader as a function of any bytes, for libFuzzer to drive and the ordinary tests to replay.
 *
 * Whatever loads is also checked, compiled and stepped. A broken promise aborts.
 */
#pragma once

#include <glib.h>

typedef struct MwFuzzReader {
  const char *name;
  /* Returns whether the input was accepted. */
  gboolean (*read) (const guint8 *data, gsize size);
  /* Adds sound inputs (GBytes) made from the examples and fixtures. */
  void (*add_seeds) (GPtrArray *seeds);
} MwFuzzReader;

/* Ends with a NULL name. */
extern const MwFuzzReader mw_fuzz_readers[];

/* Its own seeds, and the files in tests/fuzz/seeds/NAME. */
GPtrArray *mw_fuzz_list_seeds (const MwFuzzReader *reader);
/* The files in tests/fuzz/findings/NAME, which once made it fail. */
GPtrArray *mw_fuzz_list_findings (const MwFuzzReader *reader);
