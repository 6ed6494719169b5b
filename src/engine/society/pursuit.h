/* Carrying out a strategy or a promise, try by try. */
#pragma once

#include "engine/society/checks.h"

/* Frees its arrays. */
void mw_pursuit_release (MwWorld *world, MwPursuit *pursuit);

/* Starts what `plan` describes, after ending any pursuit as replaced. Its arrays are not used. */
void mw_pursuit_adopt (MwWorld *world, MwAgent *agent, const MwPursuit *plan);
/* Does nothing if there is none. */
void mw_pursuit_end (MwWorld *world, MwAgent *agent, MwEnding how);
/* Ends one that a change of library has spoiled. `name` is of the record that is gone, if any. */
void mw_pursuit_abandon (MwWorld *world, MwAgent *agent, const char *name);
/* Takes up its goal's importance again, which may have been edited, unless it is settled. */
void mw_pursuit_follow_goal (const MwWorld *world, MwAgent *agent);
void mw_pursuit_end_if_irrelevant (MwWorld *world, MwAgent *agent);

/* Picks for the next try, into `attempt`, unless one is under way. */
void mw_pursuit_prepare (MwWorld *world, MwAgent *agent);
/* The try under way will begin again. */
void mw_pursuit_drop_try (MwWorld *world, MwAgent *agent);
/* Makes that try, and goes on, back or out by its result. */
void mw_pursuit_try (MwWorld *world, MwAgent *agent);
/* Goes on from the present step, as after its success or its last failure. */
void mw_pursuit_move_on (MwWorld *world, MwAgent *agent, bool has_succeeded);
void mw_pursuit_go_to_step (MwWorld *world, MwAgent *agent, uint32_t step);

/* The promise that is under way, or NULL. */
const MwPromise *mw_pursuit_find_promise (const MwSocial *social);

/* The plan that keeps a promise, whose target must be there. */
MwPursuit mw_pursuit_of_promise (const MwWorld *world, const MwPromise *promise);
/* Of its present step. */
MwRigor mw_pursuit_get_rigor (const MwWorld *world, const MwPursuit *pursuit);
