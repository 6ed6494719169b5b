/* What engine/library/tables/inputs.def says of each kind of input. */
#pragma once

#include "document/schema.h"

/* What a reading depends on, beside the agent. */
typedef enum MwAbout {
  MW_ABOUT_TARGET, /* the task that asks, or its target */
  MW_ABOUT_SELF,   /* nothing */
  MW_ABOUT_CHOSEN, /* whatever its `of` says */
  MW_ABOUT_TASK,   /* its `task`, or else the one that asks */
} MwAbout;

typedef struct MwInputTraits {
  struct {
    double low, high;
  } usual, possible; /* what a new consideration spans, and all that it can read */
  MwUnit unit;       /* a variable has its own */
  MwAbout about;
  gboolean is_whole, is_yes_or_no, is_severity;
  gboolean is_sensed; /* a menu lists it among the senses */
} MwInputTraits;

/* Of an MwInputKind. A negative one, as of a row with no known input, is any number. */
const MwInputTraits *mw_input_get_traits (int input);
