/* How a scene has one agent start out feeling about another. Both are rows of the scene: agents, or
 * cues that spawn them. */
#pragma once

#include "document/document.h"

/* The row of `from`'s attitudes that is in force, or NULL. */
const MwRow *mw_starting_attitude_find (const MwRow *from, const MwRow *to);

/* One undo step. If `to` has no name to be known by, it gets one. */
gboolean mw_starting_attitude_set (MwDocument *document, const MwRow *from, const MwRow *to,
                                   int value, int seemed, GError **error);
