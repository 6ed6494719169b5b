#include "lab/object-edits.h"

static void
add_row (GHashTable *rows, const MwObjectRecord *row)
{
  MwObjectRecord *copy = g_memdup2 (row, sizeof *row);
  g_hash_table_replace (rows, &copy->source, copy);
}

/* A scene's objects by source, with those that its cues spawn. */
static GHashTable *
list_rows (const MwSceneRecord *scene)
{
  GHashTable *rows = g_hash_table_new_full (g_int_hash, g_int_equal, NULL, g_free);
  for (guint i = 0; i < scene->objects.count; i++)
    add_row (rows, &scene->objects.items[i]);

  for (guint i = 0; i < scene->cues.count; i++) {
    const MwCueRecord *cue = &scene->cues.items[i];
    MwObjectRecord row = {
      .source = cue->source,
      .noun = cue->noun,
      .facing = cue->facing.value,
      .owner = cue->owner,
      .variables = { cue->variables.items, cue->variables.count },
    };
    if (cue->cue == MW_CUE_SPAWN && cue->character == 0)
      add_row (rows, &row);
  }
  return rows;
}

static const MwVariableValueRecord *
find_last (const MwVariableValueRecord *values, guint count, MwVariableId variable)
{
  while (count-- > 0)
    if (values[count].variable == variable)
      return &values[count];
  return NULL;
}

/* The row's own starting value, or else its noun's; NULL if it has no such variable. */
static const MwVariableValueRecord *
find_start (const MwLibrary *library, const MwObjectRecord *row, MwVariableId id)
{
  const MwVariableRecord *variable = mw_library_variable (library, id);
  if (!row || !variable || variable->scope != MW_SCOPE_AGENT)
    return NULL;

  const MwNounRecord *noun = mw_library_noun (library, row->noun);
  const MwVariableValueRecord *own = find_last (row->variables.items, row->variables.count, id);
  return own || !noun ? own : find_last (noun->variables.items, noun->variables.count, id);
}

static void
edit_variable (const MwSceneEdit *edit, MwObjectId object, const MwObjectRecord *before,
               const MwObjectRecord *after, MwVariableId id)
{
  guint32 source = mw_library_get_source (edit->new_library, MW_RECORD_VARIABLE, id);
  MwVariableId old_id = mw_library_find_source (edit->old_library, MW_RECORD_VARIABLE, source);
  const MwVariableValueRecord *was = find_start (edit->old_library, before, old_id);
  const MwVariableValueRecord *is = find_start (edit->new_library, after, id);

  if (is && (!was || was->value != is->value))
    mw_object_initialize_variable (edit->world, object, id, is->value);
  else if (was && !is)
    mw_object_reset_variable (edit->world, object, id);
}

static gboolean
has_variables (const MwLibrary *library, const MwObjectRecord *row)
{
  return library->has_noun_variables || (row && row->variables.count > 0);
}

/* `before` is NULL for a new row. */
static void
edit_object (const MwSceneEdit *edit, MwObjectId object, const MwObjectRecord *before,
             const MwObjectRecord *after)
{
  if (after->facing != (before ? before->facing : 0))
    mw_object_set_facing (edit->world, object, mw_facing_from_degrees (after->facing));
  /* The same name may have come to mean another agent, as when a deletion is undone. */
  if (*after->owner || (before && *before->owner))
    mw_object_set_owner (edit->world, object, mw_world_find_agent (edit->world, after->owner));
  if (has_variables (edit->old_library, before) || has_variables (edit->new_library, after))
    for (MwVariableId id = 1; id <= edit->new_library->project.variables.count; id++)
      edit_variable (edit, object, before, after, id);
}

void
mw_object_edits_apply (const MwSceneEdit *edit, MwObjectId newest)
{
  g_autoptr (GHashTable) before = list_rows (edit->old_scene);
  g_autoptr (GHashTable) after = list_rows (edit->new_scene);

  for (guint i = 0; i < mw_world_count_objects (edit->world); i++) {
    MwObjectId object = mw_world_get_object (edit->world, i);
    MwObjectDef def = MW_OBJECT_DEF_INIT;
    mw_object_get (edit->world, object, &def);

    const MwObjectRecord *row = g_hash_table_lookup (after, &def.source);
    gboolean is_new = object.generation > newest.generation;
    if (row)
      edit_object (edit, object, is_new ? NULL : g_hash_table_lookup (before, &def.source), row);
  }
}
