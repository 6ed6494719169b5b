/* Pairing a new route with an agent to walk it, and a new agent with a route to walk. Only agents
 * that have no route yet, and whose brain has a task that follows one, are paired. */
#pragma once

#include "drawing/scene-view.h"
#include "editor/workspace.h"

/* Who should walk a route that starts at `place`: `preferred` if it can, else the nearest; or NULL.
 */
const MwRow *mw_patrols_find_walker (const MwRow *scene, MwRowId preferred, MwSpot place);

/* The nearest route that nobody walks, if the agent wants one; or NULL. */
const MwRow *mw_patrols_find_route (const MwRow *agent);

/* Adds the patrol, and says so. */
void mw_patrols_assign (MwWorkspace *workspace, const MwRow *agent, const MwRow *route);
