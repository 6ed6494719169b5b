/* The game's callbacks, and its handlers by name. */
#pragma once

#include "engine/world/world.h"

/* Who is offered an action; or with NULL, a `host` node that names this handler. Its `begin` is
 * NULL if nobody is. */
MwNamedHandler mw_handlers_find (const MwWorld *world, const char *name,
                                 const MwActionRecord *action);
void mw_handlers_release (MwWorld *world);
