/* Carrying edits of what agents start with into a scene that is being played. */
#pragma once

#include <glib.h>

#include "engine/library/library.h"

/* A world that has just been swapped, with what it played before and what it plays now. */
typedef struct MwSceneEdit {
  MwWorld *world;
  const MwLibrary *old_library, *new_library;
  const MwSceneRecord *old_scene, *new_scene;
} MwSceneEdit;

/* Whether an id of the old library and one of the new stand for the same record, or both for none.
 */
gboolean mw_scene_edit_is_same_record (const MwSceneEdit *self, MwRecordType type,
                                       MwRecordId before, MwRecordId after);

/* Gives each agent the starting values that changed, whether in its row, its character or the
 * variable itself, its patrols and its attitudes. The engine follows a character’s stats and items
 * itself. */
void mw_agent_edits_apply (const MwSceneEdit *edit);
