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
static GArray *
match_variables (const MwSceneEdit *edit)
{
  guint count = edit->new_library->project.variables.count;
  GArray *old_ids = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (MwVariableId)), count + 1);

  for (MwVariableId id = 1; id <= count; id++) {
    const MwVariableRecord *after = &edit->new_library->project.variables.items[id - 1];
    MwVariableId old_id =
      mw_library_find_source (edit->old_library, MW_RECORD_VARIABLE, after->source);
    const MwVariableRecord *before = mw_library_variable (edit->old_library, old_id);
    if (before && before->scope == after->scope)
      g_array_index (old_ids, MwVariableId, id) = old_id;
  }
  return old_ids;
}

/* `before` is NULL for a new agent, and both are for the world. */
static void
edit_variables (const MwSceneEdit *edit, const GArray *old_ids, MwAgentId agent,
                const Start *before, const Start *after)
{
  gboolean is_new = after && !before;

  for (MwVariableId id = 1; id <= edit->new_library->project.variables.count; id++) {
    const MwVariableRecord *variable = mw_library_variable (edit->new_library, id);
    if (!variable || (variable->scope == MW_SCOPE_WORLD) != !after)
      continue;
    MwVariableId old_id = g_array_index (old_ids, MwVariableId, id);

    /* What a faction shares starts alike for all, and a newcomer takes it as it is. */
    if (variable->scope == MW_SCOPE_FACTION
        && mw_library_faction (edit->new_library, after->character->faction)) {
      if (old_id == 0 || variable->initial != get_starting_value (edit->old_library, NULL, old_id))
        mw_variable_initialize (edit->world, agent, id, variable->initial);
      continue;
    }
    float value = get_starting_value (edit->new_library, after, id);
    if (is_new || old_id == 0 || value != get_starting_value (edit->old_library, before, old_id))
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
  g_autoptr (GArray) patrols = g_array_new (FALSE, FALSE, sizeof (MwPatrol));

  for (guint i = 0; i < row->patrols.count; i++) {
    const MwPatrolRecord *patrol = &row->patrols.items[i];
    float level = 0;
    MwPatrol found;
    if (!find_route (edit->world, patrol->route, &found.route)
        || !mw_level_resolve (&patrol->alertness, brain, &level))
      continue;
    found.alertness = (uint32_t) ceilf (CLAMP (level, 0, G_MAXUINT16));
    g_array_append_val (patrols, found);
  }
  mw_agent_set_patrols (edit->world, agent, (MwPatrol *) patrols->data, patrols->len);
}

/* ---- Attitudes ------------------------------------------------------------------------------ */

/* The source of the row that goes by this name, or 0. */
static guint32
find_named (const MwSceneRecord *scene, const char *name)
{
  for (guint i = 0; i < scene->agents.count; i++)
    if (g_str_equal (scene->agents.items[i].name, name))
      return scene->agents.items[i].source;
  for (guint i = 0; i < scene->cues.count; i++)
    if (scene->cues.items[i].cue == MW_CUE_SPAWN && g_str_equal (scene->cues.items[i].name, name))
      return scene->cues.items[i].source;
  return 0;
}

typedef struct Attitude {
  gboolean is_set;
  gint32 value, seemed;
} Attitude;

/* What the scene gives `start`, which may be NULL, toward the agent with the source `to`. */
static Attitude
get_starting_attitude (const MwSceneRecord *scene, const Start *start, guint32 to)
{
  Attitude attitude = { 0 };

  for (guint i = 0; start && i < start->row.attitudes.count; i++) {
    const MwAttitudeRecord *row = &start->row.attitudes.items[i];
    if (find_named (scene, row->to) == to)
      attitude = (Attitude){ TRUE, row->value, row->seemed.set ? row->seemed.value : row->value };
  }
  return attitude;
}

/* An attitude that the scene no longer sets goes back to the character's initial one. */
static void
edit_attitude (const MwSceneEdit *edit, MwAgentId agent, const Start *before, const Start *after,
               guint32 to)
{
  Attitude was = get_starting_attitude (edit->old_scene, before, to);
  Attitude is = get_starting_attitude (edit->new_scene, after, to);

  if (was.is_set == is.is_set && was.value == is.value && was.seemed == is.seemed)
    return;
  if (!is.is_set)
    is.value = is.seemed = after->character->initial_attitude;
  mw_agent_initialize_attitude (edit->world, agent, mw_lab_find_agent (edit->world, to), is.value,
                                is.seemed);
}

static void
edit_attitudes (const MwSceneEdit *edit, MwAgentId agent, const Start *before, const Start *after)
{
  if (!after->character->social)
    return;
  if (before && !before->character->social)
    before = NULL;

  for (guint i = 0; before && i < before->row.attitudes.count; i++)
    edit_attitude (edit, agent, before, after,
                   find_named (edit->old_scene, before->row.attitudes.items[i].to));
  for (guint i = 0; i < after->row.attitudes.count; i++)
    edit_attitude (edit, agent, before, after,
                   find_named (edit->new_scene, after->row.attitudes.items[i].to));
}

void
mw_agent_edits_apply (const MwSceneEdit *edit)
{
  g_autoptr (GHashTable) old_starts = list_starts (edit->old_library, edit->old_scene);
  g_autoptr (GHashTable) new_starts = list_starts (edit->new_library, edit->new_scene);
  g_autoptr (GArray) old_variables = match_variables (edit);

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
    edit_attitudes (edit, agent, before, after);
  }
}
