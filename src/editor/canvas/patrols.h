/* Pairing a new route with an agent to walk it, and a new agent with a route to walk. Only agents
 * that have no route yet, and whose brain has a task that follows one, are paired. */
#pragma once

#include "drawing/scene-view.h"
#include "editor/workspace.h"

/* The nearest agent to `place` that wants a route, or NULL. */
const MwRow *mw_patrols_find_walker (const MwRow *scene, MwSpot place);

/* The nearest route that nobody walks, if the agent wants one; or NULL. */
const MwRow *mw_patrols_find_route (const MwRow *agent);

/* The ids of the routes that an agent walks, or of the route that is or holds `row`, which may be
 * NULL. */
GArray *mw_patrols_list_routes (const MwRow *row);

/* Adds the patrol, and says so. */
void mw_patrols_assign (MwWorkspace *workspace, const MwRow *agent, const MwRow *route);
