/* The sentence that says what would have made a candidate win. */
#pragma once

#include "lab/dial.h"

/* The notches of a dial that win, and the one of them nearest to what is so. */
typedef struct MwStretch {
  MwDial dial;
  int low, high, nearest;
  gboolean is_rivals; /* the dial is another candidate's */
} MwStretch;

/* Whether every lower, or every higher, value wins too. */
gboolean mw_stretch_is_open_below (const MwStretch *self);
gboolean mw_stretch_is_open_above (const MwStretch *self);

char *mw_stretches_dup_sentence (const MwStretch *stretches, guint count, gboolean must_wait,
                                 const MwLibrary *library, const MwBrainRecord *brain);
