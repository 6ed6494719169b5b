/* Finding the people and items for one step of a strategy. */
#pragma once

#include "engine/society/social.h"

/* Picks afresh for the pursuit's present step, forgetting the picks of that step and later ones.
 * If no combination is found, the try has only its action and doer, and the check says what the
 * combination that came nearest lacked. Otherwise the check is left for the caller to make. */
MwTracedStep mw_pick_step (MwWorld *world, const MwAgent *agent, MwPursuit *pursuit,
                           const MwStepRecord *step);

/* Whether any pick that it uses is by a criterion or by another step. */
bool mw_step_needs_others (const MwLibrary *library, const MwStepRecord *step);
