/* Something about a decision that can be supposed otherwise, and the round values worth trying. */
#pragma once

#include <glib.h>

#include "engine/library/library.h"

typedef struct MwDial {
  MwSupposition supposition;  /* with the value that it really has */
  const MwInputRecord *input; /* NULL unless it is one */
  guint32 source;             /* the row that reads it, or else the task */
  const char *field;          /* the key of what to change in that row */

  /* Its notches are the multiples of ten to the `exponent`, from `first` to `last`. */
  int exponent, first, last;
  gboolean is_whole; /* there is nothing between two notches */
  gboolean
    ends_short; /* false: past either end nothing changes. True: the target is out of range */
} MwDial;

/* The dials of a candidate's conditions, and then of its considerations; of MwDial. */
GArray *mw_dial_list (MwWorld *world, MwAgentId agent, const MwDecision *decision, guint place);
/* With notches from 0 to `most`. */
MwDial mw_dial_for_weight (const MwLibrary *library, MwTaskId task, double most);
MwDial mw_dial_for_cooldown (const MwLibrary *library, MwTaskId task);

double mw_dial_get_value (const MwDial *self, int notch);
int mw_dial_find_notch (const MwDial *self, double value);
/* Whether it is read from the agent or the world, and so is the same for every candidate. */
gboolean mw_dial_is_general (const MwDial *self);

/* "Distance to target", "Weight of Patrol" */
char *mw_dial_dup_title (const MwDial *self, const MwLibrary *library);
/* Exactly that notch's value: "6.2 m", "Alarmed". */
char *mw_dial_dup_reading (const MwDial *self, const MwLibrary *library, const MwBrainRecord *brain,
                           int notch);
