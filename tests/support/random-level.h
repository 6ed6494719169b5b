/* Whole worlds on random levels, with a plain list of their obstacles for brute force. */
#pragma once

#include "support/ground.h"
#include "support/play.h"

/* Meters: the level is closed, and reaches this far from the origin in +x and +y. */
#define LEVEL_SIZE 21

typedef struct Level {
  MwTestPlay *play;
  Ground *ground;
  MwRandom random;
} Level;

/* `tables` are members of a project, which gets nouns and a scene beside them. An even seed gives a
 * maze of tiles, and an odd one walls at all angles, some of which block only one thing. */
Level *level_new (const char *tables, guint seed);
void level_free (Level *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Level, level_free)

/* At a random place that is clear of the other agents too, facing any way. */
MwAgentId level_add_agent (Level *level, const char *character, float clearance);

MwAgentState level_get_agent (const Level *level, MwAgentId agent);
MwVec2 level_locate (const Level *level, MwAgentId agent);

/* Whether the line cuts anything that blocks any of `blocks`. */
bool level_cuts (const Level *level, MwVec2 from, MwVec2 to, uint32_t blocks);
