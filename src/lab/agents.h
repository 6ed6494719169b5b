/* Small questions about a world's agents, which several parts of the lab ask. */
#pragma once

#include <glib.h>

#include "engine/library/library.h"

static inline gboolean
mw_agent_ids_equal (MwAgentId a, MwAgentId b)
{
  return a.index == b.index && a.generation == b.generation;
}

/* All zero if there is no such agent. */
MwAgentState mw_lab_get_agent (const MwWorld *world, MwAgentId agent);
/* The agent that came from this row, or nobody. */
MwAgentId mw_lab_find_agent (const MwWorld *world, guint32 source);
/* Its brain, or the default one. */
const MwBrainRecord *mw_lab_get_brain (const MwWorld *world, MwAgentId agent);
/* That character, or the default one. */
const MwCharacterRecord *mw_lab_get_character (const MwLibrary *library, MwCharacterId id);
/* The record of the scene that a run's world plays. */
const MwSceneRecord *mw_lab_get_scene (const MwWorld *world);

/* A task or a strategy, by name. The texts are borrowed from the world. */
typedef struct MwActivity {
  const char *label; /* NULL for nothing */
  const char *target;
  guint32 source;
  gboolean is_strategy;
} MwActivity;

MwActivity mw_lab_name_choice (const MwWorld *world, MwAgentId agent, const MwChoice *choice);
/* The strategy that it has adopted, even if a task comes first for now. */
MwActivity mw_lab_get_strategy (const MwWorld *world, MwAgentId agent);
/* What it is doing now. */
MwActivity mw_lab_get_activity (const MwWorld *world, MwAgentId agent);
/* What to call a strategy whose record has this name. A promise has none. */
const char *mw_lab_name_strategy (const char *record_name);
