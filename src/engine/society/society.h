/* Where the rest of the engine meets society. Each of these is safe on any agent. */
#pragma once

#include "engine/decide/tree.h"
#include "engine/world/archive.h"

/* ---- An agent's lifetime ---- */

/* Makes an agent social or not as its character is, and follows edits to that character. False,
 * with nothing changed, if memory runs out. */
bool mw_social_bind (MwWorld *world, MwAgent *agent);
void mw_social_release (MwWorld *world, MwAgent *agent);
void mw_social_archive (MwArchive *archive, MwAgent *agent);
/* It has died, or is about to be removed. */
void mw_social_leave (MwWorld *world, MwAgent *agent);

/* Has everyone scan again, since the library has changed. */
void mw_society_reconsider (MwWorld *world);

/* ---- The step ---- */

/* Updates who notices whom, and fixes first attitudes. */
void mw_society_notice (MwWorld *world);
/* In space: noticing, then the scans. */
void mw_society_scan (MwWorld *world);
/* In space: one step of the strategy, which is the agent's current choice. */
void mw_society_act (MwWorld *world, MwAgent *agent);
/* In space: the strategy is no longer its current choice, so the try under way begins again. */
void mw_society_pause (MwWorld *world, MwAgent *agent);
/* In turns: a whole round. */
void mw_society_take_turns (MwWorld *world);

/* ---- Inputs and nodes ---- */

/* The `stat` and `attitude` inputs. */
float mw_society_read_input (const MwViewpoint *view, const MwInputRecord *input);
/* The set_stat, set_attitude, reset_stats, keep_stats and perform nodes. */
MwNodeStatus mw_society_run_leaf (const MwLeaf *leaf);

/* ---- Tickets ---- */

/* What holds the ticket of its strategy's try; NULL if it is not social. */
MwNodeState *mw_society_get_doing (const MwAgent *agent);
/* That try, and the one that a `perform` node makes. */
MwTry mw_society_get_strategy_try (const MwAgent *agent);
MwTry mw_society_get_node_try (const MwWorld *world, const MwAgent *agent, const MwNodeRecord *row,
                               MwAgentId target);
