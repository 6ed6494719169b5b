/* An agent's cones, which it has through its character's brain and so shares with others. */
#pragma once

#include "document/document.h"

/* The enabled cones (const MwRow *) of an agent; none for any other row, or NULL. */
GPtrArray *mw_cones_list (const MwRow *agent);

/* How many of the scene's agents see with the cone. */
guint mw_cones_count_users (const MwRow *scene, const MwRow *cone);

/* Makes a cone and gives it to the agent's brain, making that too if its character has none. It is
 * one undo step. The agent must have a character. */
MwRowId mw_cones_add (MwDocument *document, const MwRow *agent, GError **error);
