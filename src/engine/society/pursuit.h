/* Carrying out a strategy or a promise, try by try. */
#pragma once

#include "engine/society/checks.h"

/* Starts what `plan` describes, after ending any pursuit as replaced. Its arrays are not used. */
void mw_pursuit_adopt (MwWorld *world, MwAgent *agent, const MwPursuit *plan);
/* Does nothing if there is none. */
void mw_pursuit_end (MwWorld *world, MwAgent *agent, MwEnding how);
/* Ends one whose strategy is gone or changed. `name` is that strategy's, if it is gone. */
void mw_pursuit_abandon (MwWorld *world, MwAgent *agent, const char *name);
/* Takes up its goal's importance again, which may have been edited. */
void mw_pursuit_follow_goal (const MwWorld *world, MwAgent *agent);
void mw_pursuit_end_if_irrelevant (MwWorld *world, MwAgent *agent);

/* Picks for the next try, into `attempt`. */
void mw_pursuit_prepare (MwWorld *world, MwAgent *agent);
/* Makes that try, and goes on, back or out by its result. */
void mw_pursuit_try (MwWorld *world, MwAgent *agent);

MwRigor mw_pursuit_get_rigor (const MwPursuit *pursuit, const MwStepRecord *step);

/* ---- scan.c ---- */

/* If it has cause to scan, it does, and adopts anything more important that it finds. */
void mw_agent_scan (MwWorld *world, MwAgent *agent);
