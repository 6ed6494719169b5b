/* The game's own handlers, from a shared module that the user has named.
 *
 * An answer is recorded under the state of the world that it was given in. So a run that comes to
 * that state again, by seeking or to say why, gets the same answer without the module, and one that
 * was edited asks afresh. Any thread may use a module; a seat belongs to its world's thread. */
#pragma once

#include <glib.h>

#include "engine/mindwright.h"

typedef struct MwGameModule MwGameModule;

/* Runs the file's code. A file that was rebuilt since it was last opened is read anew. */
MwGameModule *mw_game_module_open (const char *path, GError **error);
MwGameModule *mw_game_module_ref (MwGameModule *self);
void mw_game_module_unref (MwGameModule *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwGameModule, mw_game_module_unref)

/* A module as the host of one world, which must not be used once this is freed. */
typedef struct MwModuleSeat MwModuleSeat;

MwModuleSeat *mw_module_seat_new (MwGameModule *module, MwWorld *world);
void mw_module_seat_free (MwModuleSeat *self);
/* Finishes the tickets that the module is done with, and steps the world. */
MwResult mw_module_seat_step (MwModuleSeat *self);
