/* Society's deeds, limits and checks in words, translated. None guesses at anyone's gender. */
#pragma once

#include <glib.h>

#include "engine/library/library.h"

/* Borrowed from the world. Someone who is gone is "Someone". */
const char *mw_lab_name_agent (const MwWorld *world, MwAgentId agent);

/* What can follow "to": "attack Wat". */
char *mw_lab_dup_deed (const MwWorld *world, const MwDeed *deed);
/* "Wat tried to attack Edda" */
char *mw_lab_dup_memory (const MwWorld *world, const MwHistoryEntry *entry);

/* What stopped a try: "bad odds. Osric seems 60; Mira dares up to 28". */
char *mw_lab_dup_check (const MwWorld *world, const MwTry *attempt, const MwCheck *check);
/* The same for a step, from 0, of a strategy: "Step 1, Attack: bad odds. …" */
char *mw_lab_dup_stop (const MwWorld *world, guint step, const MwTry *attempt,
                       const MwCheck *check);

/* A verdict on someone, with what it takes to put it in words. */
typedef struct MwAppraisal {
  const MwWorld *world;
  const MwFit *fit;
  const MwFilterRecord *filter;
  guint32 source; /* of the goal or criterion that has the filter */
  gboolean is_goal;
  MwAgentId evaluator, target, objective, step_target;
} MwAppraisal;

MwAppraisal mw_appraisal_of_goal (const MwWorld *world, const MwScan *scan,
                                  const MwTracedGoal *goal);

/* A fit has a reason for each limit that it notes and for its item's appeal, and a misfit has one:
 * "Mira’s attitude to Osric is −90; it needs −100 to −75". */
guint mw_appraisal_count_reasons (const MwAppraisal *self);
char *mw_appraisal_dup_reason (const MwAppraisal *self, guint place, guint32 *out_source);
/* All of them as one text, with the source of the first. */
char *mw_appraisal_dup_reasons (const MwAppraisal *self, guint32 *out_source);
