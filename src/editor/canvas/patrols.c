#include "config.h"

#include "editor/canvas/patrols.h"

#include <glib/gi18n.h>

#include "editor/canvas/scene-rows.h"
#include "engine/library/choices.h"

static void
look_for_waypoint_node (const MwRow *row, gpointer user_data)
{
  gboolean *found = user_data;

  if (mw_row_get_kind (row) == MW_ROW_NODE
      && mw_row_get_choice (row, "node") == MW_NODE_NEXT_WAYPOINT)
    *found = TRUE;
}

static gboolean
wants_route (const MwRow *agent)
{
  const MwRow *character = mw_row_get_target (agent, "character");
  const MwRow *brain = character ? mw_row_get_target (character, "brain") : NULL;
  gboolean found = FALSE;

  if (!brain || !mw_row_is_enabled (agent) || mw_row_get_n_children (agent, "patrols"))
    return FALSE;
  for (guint i = 0; !found && i < mw_row_get_n_children (brain, "tasks"); i++) {
    const MwRow *task = mw_row_get_target (mw_row_get_child (brain, "tasks", i), "task");

    if (task)
      mw_row_walk (task, look_for_waypoint_node, &found);
  }
  return found;
}

const MwRow *
mw_patrols_find_walker (const MwRow *scene, MwSpot place)
{
  const MwRow *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < mw_row_get_n_children (scene, "agents"); i++) {
    const MwRow *agent = mw_row_get_child (scene, "agents", i);
    double distance = mw_spot_distance (place, mw_scene_row_get_place (agent));

    if (distance < least && wants_route (agent)) {
      nearest = agent;
      least = distance;
    }
  }
  return nearest;
}

static GHashTable *
collect_walked_routes (const MwRow *scene)
{
  GHashTable *walked = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < mw_row_get_n_children (scene, "agents"); i++) {
    const MwRow *agent = mw_row_get_child (scene, "agents", i);

    for (guint j = 0; j < mw_row_get_n_children (agent, "patrols"); j++)
      g_hash_table_add (
        walked, (gpointer) mw_row_get_target (mw_row_get_child (agent, "patrols", j), "route"));
  }
  return walked;
}

const MwRow *
mw_patrols_find_route (const MwRow *agent)
{
  if (!wants_route (agent))
    return NULL;

  const MwRow *scene = mw_row_get_owner (agent);
  g_autoptr (GHashTable) walked = collect_walked_routes (scene);
  const MwRow *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < mw_row_get_n_children (scene, "routes"); i++) {
    const MwRow *route = mw_row_get_child (scene, "routes", i);

    if (!mw_row_is_enabled (route) || g_hash_table_contains (walked, route))
      continue;
    for (guint j = 0; j < mw_row_get_n_children (route, "waypoints"); j++) {
      double distance =
        mw_spot_distance (mw_scene_row_get_place (agent), mw_scene_row_get_corner (route, j));

      if (distance < least) {
        nearest = route;
        least = distance;
      }
    }
  }
  return nearest;
}

static void
note_route (GArray *routes, const MwRow *route)
{
  MwRowId id = mw_row_get_id (route);

  if (id)
    g_array_append_val (routes, id);
}

GArray *
mw_patrols_list_routes (const MwRow *row)
{
  GArray *routes = g_array_new (FALSE, FALSE, sizeof (MwRowId));

  if (row && mw_row_get_kind (row) == MW_ROW_AGENT)
    for (guint i = 0; i < mw_row_get_n_children (row, "patrols"); i++)
      note_route (routes, mw_row_get_target (mw_row_get_child (row, "patrols", i), "route"));
  else if (row)
    note_route (routes, mw_row_get_ancestor (row, MW_ROW_ROUTE));
  return routes;
}

void
mw_patrols_assign (MwWorkspace *workspace, const MwRow *agent, const MwRow *route)
{
  g_autoptr (GError) error = NULL;
  MwRow *patrol = mw_row_new (MW_ROW_PATROL);
  g_autofree char *news =
    /* Translators: an agent’s name, then a route’s. */
    g_strdup_printf (_ ("%s now walks “%s”."), mw_row_get_name (agent), mw_row_get_name (route));

  mw_row_set_text (patrol, "route", mw_row_get_name (route));
  mw_document_insert (mw_workspace_get_document (workspace), mw_row_get_id (agent),
                      mw_row_get_field (agent, "patrols"), MW_AT_END, patrol, &error);
  mw_workspace_say (workspace, error ? error->message : news);
}
