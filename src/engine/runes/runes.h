/* World rules, as the rest of the engine sees them.
 *
 * Nouns and effects follow from the sentences in force, so nothing is ever undone: a thing that a
 * change may concern is judged anew from its original noun, and the difference is reported. */
#pragma once

#include "engine/runes/things.h"

struct MwArchive;

/* False if memory runs out. */
bool mw_runes_init (MwWorld *world);
void mw_runes_release (MwWorld *world);

static inline bool
mw_runes_are_used (const MwWorld *world)
{
  return world->library->project.verbs.count + world->library->project.effects.count > 0;
}

/* The phase of sentences and fire. */
void mw_runes_apply (MwWorld *world);
/* What effects do in the phases of moving and of drift. */
void mw_runes_move_things (MwWorld *world);
void mw_runes_change_variables (MwWorld *world);

/* Call before an object moves, so that it stays reached by the rings that it is inside. Returns
 * whether any has newly reached it. */
bool mw_thing_note_rings (MwWorld *world, MwThing thing);

/* For a scene, a cue or a tree. */
MwResult mw_scene_add_board (MwWorld *world, const MwBoardRecord *row);
MwResult mw_board_write (MwWorld *world, const char *board, const MwWordRecord *rows,
                         uint32_t count);

/* The first follows each thing's own state, and `given` is its noun by its def or character. */
void mw_nature_archive (struct MwArchive *archive, MwThing thing, MwNounId given);
void mw_board_archive (struct MwArchive *archive, void *item);
/* Follows all things and boards. */
void mw_runes_archive (struct MwArchive *archive);
