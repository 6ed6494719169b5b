#include "config.h"

#include "editor/canvas/owners.h"

#include <glib/gi18n.h>

#include "editor/canvas/scene-rows.h"

static gboolean
wants_own (const MwRow *agent, const MwRow *noun)
{
  const MwRow *character = mw_row_get_target (agent, "character");
  const MwRow *brain = character ? mw_row_get_target (character, "brain") : NULL;

  for (guint i = 0; noun && brain && i < mw_row_get_n_children (brain, "tasks"); i++) {
    const MwRow *task = mw_row_get_target (mw_row_get_child (brain, "tasks", i), "task");

    if (task && mw_row_applies (task, mw_row_get_field (task, "target_owned"))
        && mw_row_get_boolean (task, "target_owned")
        && mw_row_get_target (task, "target_noun") == noun)
      return TRUE;
  }
  return FALSE;
}

static gboolean
owns_one (const MwRow *agent, const MwRow *noun)
{
  const MwRow *scene = mw_row_get_owner (agent);

  for (guint i = 0; i < mw_row_get_n_children (scene, "objects"); i++) {
    const MwRow *object = mw_row_get_child (scene, "objects", i);

    if (mw_row_get_target (object, "owner") == agent && mw_row_get_target (object, "noun") == noun)
      return TRUE;
  }
  return FALSE;
}

static gboolean
suit (const MwRow *agent, const MwRow *object)
{
  const MwRow *noun = mw_row_get_target (object, "noun");

  return mw_row_is_enabled (agent) && mw_row_is_enabled (object) && !mw_row_has (object, "owner")
         && wants_own (agent, noun) && !owns_one (agent, noun);
}

static const MwRow *
find_partner (const MwRow *placed, gboolean is_agent)
{
  const MwRow *scene = mw_row_get_owner (placed);
  const char *list = is_agent ? "objects" : "agents";
  const MwRow *nearest = NULL;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i < mw_row_get_n_children (scene, list); i++) {
    const MwRow *other = mw_row_get_child (scene, list, i);
    double distance =
      mw_spot_distance (mw_scene_row_get_place (placed), mw_scene_row_get_place (other));

    if (distance < least && (is_agent ? suit (placed, other) : suit (other, placed))) {
      nearest = other;
      least = distance;
    }
  }
  return nearest;
}

void
mw_owners_pair (MwWorkspace *workspace, const MwRow *placed)
{
  gboolean is_agent = mw_row_get_kind (placed) == MW_ROW_AGENT;
  const MwRow *partner = find_partner (placed, is_agent);

  if (!partner)
    return;

  const MwRow *agent = is_agent ? placed : partner;
  const MwRow *object = is_agent ? partner : placed;
  /* Translators: an agent’s name, then an object’s. */
  g_autofree char *news =
    g_strdup_printf (_ ("%s now owns “%s”."), mw_row_get_name (agent), mw_row_get_name (object));

  if (mw_workspace_set (workspace, mw_row_get_id (object), mw_row_get_field (object, "owner"),
                        mw_value_row (mw_row_get_id (agent))))
    mw_workspace_say (workspace, news);
}
