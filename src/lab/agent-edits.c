#include "lab/agent-edits.h"

#include <math.h>

#include "lab/agents.h"

/* What an agent starts with, by one library. */
typedef struct Start {
  const MwCharacterRecord *character;
  MwAgentRecord row; /* its own, or made from its spawn cue */
} Start;

gboolean
mw_scene_edit_is_same_record (const MwSceneEdit *self, MwRecordType type, MwRecordId before,
                              MwRecordId after)
{
  return mw_library_get_source (self->old_library, type, before)
           == mw_library_get_source (self->new_library, type, after)
         && mw_library_is_enabled (self->old_library, type, before)
              == mw_library_is_enabled (self->new_library, type, after);
}

static void
add_start (GHashTable *starts, const MwLibrary *library, const MwAgentRecord *row)
{
  Start *start = g_new (Start, 1);
  *start = (Start){ mw_lab_get_character (library, row->character), *row };
  g_hash_table_replace (starts, &start->row.source, start);
}

/* Each Start of a scene, by source. */
static GHashTable *
list_starts (const MwLibrary *library, const MwSceneRecord *scene)
{
  GHashTable *starts = g_hash_table_new_full (g_int_hash, g_int_equal, NULL, g_free);
  for (guint i = 0; i < scene->agents.count; i++)
    add_start (starts, library, &scene->agents.items[i]);

  for (guint i = 0; i < scene->cues.count; i++) {
    const MwCueRecord *cue = &scene->cues.items[i];
    MwAgentRecord row = {
      .source = cue->source,
      .character = cue->character,
      .variables = { cue->variables.items, cue->variables.count },
      .patrols = { cue->patrols.items, cue->patrols.count },
      .attitudes = { cue->attitudes.items, cue->attitudes.count },
    };
    if (cue->cue == MW_CUE_SPAWN)
      add_start (starts, library, &row);
  }
  return starts;
}

/* ---- Variables ------------------------------------------------------------------------------ */

static float
override_value (float value, MwVariableId variable, const MwVariableValueRecord *rows, guint count)
{
  for (guint i = 0; i < count; i++)
    if (rows[i].variable == variable)
      value = rows[i].value;
  return value;
}

/* `start` is NULL for the world. */
static float
get_starting_value (const MwLibrary *library, const Start *start, MwVariableId variable)
{
  float value = mw_library_variable (library, variable)->initial;
  if (!start)
    return value;
  value = override_value (value, variable, start->character->variables.items,
                          start->character->variables.count);
  return override_value (value, variable, start->row.variables.items, start->row.variables.count);
}

/* For each variable of the new library, by id: the same one in the old library, or 0. */
static MwVariableId *
match_variables (const MwSceneEdit *edit)
{
  guint count = edit->new_library->project.variables.count;
  MwVariableId *old_ids = g_new0 (MwVariableId, count + 1);

  for (MwVariableId id = 1; id <= count; id++) {
    const MwVariableRecord *after = &edit->new_library->project.variables.items[id - 1];
    MwVariableId old_id =
      mw_library_find_source (edit->old_library, MW_RECORD_VARIABLE, after->source);
    const MwVariableRecord *before = mw_library_variable (edit->old_library, old_id);
    if (before && before->scope == after->scope)
      old_ids[id] = old_id;
  }
  return old_ids;
}

/* `before` is NULL for a new agent, and both are for the world. */
static void
edit_variables (const MwSceneEdit *edit, const MwVariableId *old_ids, MwAgentId agent,
                const Start *before, const Start *after)
{
  gboolean is_new = after && !before;

  for (MwVariableId id = 1; id <= edit->new_library->project.variables.count; id++) {
    const MwVariableRecord *variable = mw_library_variable (edit->new_library, id);
    if (!variable || variable->scope != (after ? MW_SCOPE_AGENT : MW_SCOPE_WORLD))
      continue;
    float value = get_starting_value (edit->new_library, after, id);
    if (is_new || old_ids[id] == 0
        || value != get_starting_value (edit->old_library, before, old_ids[id]))
      mw_variable_initialize (edit->world, agent, id, value);
  }
}

/* ---- Patrols -------------------------------------------------------------------------------- */

static gboolean
find_route (const MwWorld *world, const char *name, MwRouteId *out_route)
{
  for (guint i = 0; i < mw_world_count_routes (world); i++) {
    MwRouteDef def = MW_ROUTE_DEF_INIT;
    *out_route = mw_world_get_route (world, i);
    if (mw_route_get (world, *out_route, &def) == MW_OK && g_strcmp0 (def.name, name) == 0)
      return TRUE;
  }
  return FALSE;
}

/* Setting them again costs an agent nothing, so there is no need to compare. */
static void
edit_patrols (const MwSceneEdit *edit, MwAgentId agent, const MwAgentRecord *row)
{
  const MwBrainRecord *brain = mw_lab_get_brain (edit->world, agent);
  g_autofree MwPatrol *patrols = g_new (MwPatrol, row->patrols.count);
  guint count = 0;

  for (guint i = 0; i < row->patrols.count; i++) {
    const MwPatrolRecord *patrol = &row->patrols.items[i];
    float level = 0;
    MwRouteId route;
    if (find_route (edit->world, patrol->route, &route)
        && (!patrol->alertness.set || mw_level_resolve (&patrol->alertness, brain, &level)))
      patrols[count++] = (MwPatrol){ route, (uint32_t) ceilf (CLAMP (level, 0, G_MAXUINT16)) };
  }
  mw_agent_set_patrols (edit->world, agent, patrols, count);
}

void
mw_agent_edits_apply (const MwSceneEdit *edit)
{
  g_autoptr (GHashTable) old_starts = list_starts (edit->old_library, edit->old_scene);
  g_autoptr (GHashTable) new_starts = list_starts (edit->new_library, edit->new_scene);
  g_autofree MwVariableId *old_variables = match_variables (edit);

  edit_variables (edit, old_variables, (MwAgentId){ 0 }, NULL, NULL);
  for (guint i = 0; i < mw_world_count_agents (edit->world); i++) {
    MwAgentId agent = mw_world_get_agent (edit->world, i);
    guint32 source = mw_lab_get_agent (edit->world, agent).source;
    const Start *before = g_hash_table_lookup (old_starts, &source);
    const Start *after = g_hash_table_lookup (new_starts, &source);
    if (!after)
      continue;
    edit_variables (edit, old_variables, agent, before, after);
    edit_patrols (edit, agent, &after->row);
  }
}
