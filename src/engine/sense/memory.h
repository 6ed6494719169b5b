/* The signals that one agent remembers. */
#pragma once

#include "engine/world/world.h"

/* The signal with this number, even the running task's forgotten one; or NULL. */
const MwSignal *mw_memory_find (const MwMemory *memory, uint32_t number);
/* The heaviest that alerts, or NULL. */
const MwSignal *mw_memory_top (const MwLibrary *library, const MwMemory *memory);
/* The target if it is a signal, and otherwise the top one; or NULL. */
const MwSignal *mw_memory_at_issue (const MwLibrary *library, const MwMemory *memory,
                                    const MwTarget *target);

/* Whether it remembers a signal of any sense from that source. */
bool mw_memory_knows (const MwMemory *memory, MwSensedId source);

/* What has just been sensed is a signal with no number. Its weight is a sight's gain. */

bool mw_signal_is_more_of (const MwSignal *sensed, const MwSignal *known);
/* Feeds the signal that it is more of. False if there is none. */
bool mw_memory_feed (MwMemory *memory, const MwSignal *sensed);
/* Weakens the signals that were not fed on this step, and forgets the faint. */
void mw_memory_decay (MwWorld *world, MwAgent *agent);
/* Remembers it, if there is or can be room. */
void mw_memory_add (MwWorld *world, MwAgent *agent, const MwSignal *sensed);
/* Moves the strong signals to where their sources are. */
void mw_memory_track (const MwWorld *world, MwAgent *agent);

void mw_memory_forget (MwAgent *agent, uint32_t number);
/* For so long, the agent senses nothing that would be more of this signal. */
void mw_memory_ignore (MwWorld *world, const MwAgent *agent, const MwSignal *signal, float seconds);
bool mw_memory_ignores (const MwWorld *world, const MwAgent *agent, const MwSignal *sensed);
bool mw_memory_ignores_sight (const MwWorld *world, const MwAgent *agent, MwSensedId seen);
/* Back to knowing nothing, with no events. */
void mw_memory_clear (MwMemory *memory);
