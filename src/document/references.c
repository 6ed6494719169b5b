/* References are ids in memory and names in files. A name that matches nothing stays a name, and
 * is bound as soon as something has it. */
#include "document/references.h"

#include <math.h>

#include "document/document-private.h"
#include "document/words.h"
#include "engine/library/choices.h"

static gboolean
is_cue (const MwRow *row, MwCueKind kind)
{
  return row->type->kind == MW_ROW_CUE && mw_row_get_choice (row, "cue") == (int) kind;
}

/* The row whose lists hold what `field` of `row` can point at. */
static const MwRow *
get_holder (const MwRow *row, const MwField *field)
{
  if (field->type == MW_FIELD_STEP)
    return mw_row_get_ancestor (row, MW_ROW_STRATEGY);
  if (field->type == MW_FIELD_SCENE_NAME && row->type->kind == MW_ROW_EXPECTATION)
    return mw_row_get_target (row, "scene");
  if (field->type == MW_FIELD_SCENE_NAME)
    return mw_row_get_ancestor (row, MW_ROW_SCENE);
  return mw_row_get_ancestor (row, MW_ROW_PROJECT);
}

static gboolean
is_target_list (const MwField *field, const MwField *list)
{
  if (list->type != MW_FIELD_LIST)
    return FALSE;
  return field->among ? strstr (field->among, list->key) != NULL : list->kind == field->kind;
}

gboolean
mw_row_can_point_at (const MwRow *row, const MwField *field, const MwRow *target)
{
  if (!target || !target->owner || target->owner != get_holder (row, field)
      || !is_target_list (field, target->owner_field))
    return FALSE;
  if (target->type->kind == MW_ROW_CUE && !is_cue (target, MW_CUE_SPAWN))
    return FALSE;
  return field->type == MW_FIELD_STEP || *mw_row_get_name (target);
}

static const MwRow *
find_spawn_cue (const MwRow *scene, const MwField *cues, const char *name)
{
  for (guint i = 0; i < mw_row_count (scene, cues); i++) {
    const MwRow *cue = mw_row_at (scene, cues, i);

    if (is_cue (cue, MW_CUE_SPAWN) && mw_names_match (mw_row_get_name (cue), name))
      return cue;
  }
  return NULL;
}

static const MwRow *
find_target (const MwRow *holder, const MwField *list, MwValue value)
{
  if (value.kind == MW_VALUE_TEXT) {
    return list->kind == MW_ROW_CUE ? find_spawn_cue (holder, list, value.text)
                                    : mw_row_find_child (holder, list->key, value.text);
  }
  if (value.number >= 1 && value.number <= mw_row_count (holder, list)
      && value.number == floor (value.number))
    return mw_row_at (holder, list, (guint) value.number - 1);
  return NULL;
}

/* Where names differ only in case, the one spelled as `name` is meant. Otherwise saving and opening
 * would move a reference from one to the other. */
static const MwRow *
prefer_same_spelling (const MwRow *row, const MwField *field, const MwRow *found, const char *name)
{
  if (g_str_equal (mw_row_get_name (found), name)
      || (!field->among && !mw_row_has_repeated_names (found->owner, found->owner_field)))
    return found;

  g_autoptr (GPtrArray) targets = mw_row_list_targets (row, field);

  for (guint i = 0; i < targets->len; i++) {
    if (g_str_equal (mw_row_get_name (targets->pdata[i]), name))
      return targets->pdata[i];
  }
  return found;
}

MwValue
mw_row_bind_value (const MwRow *row, const MwField *field, MwValue value)
{
  if (!mw_field_refers (field) || (value.kind != MW_VALUE_TEXT && value.kind != MW_VALUE_NUMBER))
    return value;

  const MwRow *holder = get_holder (row, field);

  for (guint i = 0; holder && i < holder->type->n_fields; i++) {
    const MwField *list = &holder->type->fields[i];
    const MwRow *target = is_target_list (field, list) ? find_target (holder, list, value) : NULL;

    if (target && value.kind == MW_VALUE_TEXT)
      target = prefer_same_spelling (row, field, target, value.text);
    if (target)
      return mw_value_row (target->id);
  }
  return value;
}

GPtrArray *
mw_row_list_targets (const MwRow *row, const MwField *field)
{
  GPtrArray *targets = g_ptr_array_new ();
  const MwRow *holder = get_holder (row, field);

  for (guint i = 0; holder && i < holder->type->n_fields; i++) {
    const MwField *list = &holder->type->fields[i];

    if (!is_target_list (field, list))
      continue;
    for (guint position = 0; position < mw_row_count (holder, list); position++) {
      const MwRow *target = mw_row_at (holder, list, position);

      if (mw_row_can_point_at (row, field, target))
        g_ptr_array_add (targets, (gpointer) target);
    }
  }
  return targets;
}

const MwRow *
mw_row_get_scope (const MwRow *row)
{
  if (!row->owner)
    return NULL;

  MwRowKind holder = row->owner->type->kind;

  return holder == MW_ROW_PROJECT || holder == MW_ROW_SCENE || holder == MW_ROW_STRATEGY
           ? row->owner
           : NULL;
}

static MwValue
bind_field (const MwRow *row, const MwField *field)
{
  return mw_row_bind_value (row, field, row->slots[field->index].value);
}

void
mw_document_bind_uses (MwDocument *self, const GArray *uses)
{
  for (guint i = 0; i < uses->len; i++) {
    const MwUse *use = &g_array_index (uses, MwUse, i);
    const MwRow *row = mw_document_get_row (self, use->row);
    MwValue bound = bind_field (row, use->field);

    if (bound.kind == MW_VALUE_ROW) {
      mw_document_record_value (self, row, use->field, bound);
      mw_document_follow_scene (self, row, use->field);
    }
  }
}

static gboolean
binds_within (const MwRow *row, const MwField *field, const MwRow *scope)
{
  return (mw_row_is_within (row, scope) || get_holder (row, field) == scope)
         && bind_field (row, field).kind == MW_VALUE_ROW;
}

void
mw_document_bind_within (MwDocument *self, const MwRow *scope)
{
  if (!scope)
    return;

  g_autoptr (GArray) uses = mw_document_list_uses (self, self->unbound, binds_within, scope);

  mw_document_bind_uses (self, uses);
}

void
mw_document_unbind_uses (MwDocument *self, const GArray *uses, const MwRow *row)
{
  /* A step's number would come to mean the next step, so it becomes 0, which means none. */
  MwValue left =
    row->type->kind == MW_ROW_STEP ? mw_value_number (0) : mw_value_text (mw_row_get_name (row));

  for (guint i = 0; i < uses->len; i++) {
    const MwUse *use = &g_array_index (uses, MwUse, i);
    const MwRow *user = mw_document_get_row (self, use->row);

    mw_document_record_value (self, user, use->field, left);
    mw_document_follow_scene (self, user, use->field);
  }
}

static void
unbind_unfit (const MwRow *row, gpointer self)
{
  for (guint i = 0; i < row->type->n_fields; i++) {
    const MwField *field = &row->type->fields[i];

    if (field->type == MW_FIELD_SCENE_NAME && row->slots[i].value.kind == MW_VALUE_ROW
        && !mw_row_can_point_at (row, field, mw_row_lookup (row, row->slots[i].value.row)))
      mw_document_record_value (self, row, field, mw_row_get_portable (row, field));
  }
}

void
mw_document_unbind_unfit (MwDocument *self, const MwRow *scene)
{
  g_autoptr (GArray) uses = mw_document_find_uses (self, scene->id);

  mw_row_walk (scene, unbind_unfit, self);
  for (guint i = 0; i < uses->len; i++)
    unbind_unfit (mw_document_get_row (self, g_array_index (uses, MwUse, i).row), self);
}

void
mw_document_follow_scene (MwDocument *self, const MwRow *row, const MwField *changed)
{
  if (changed->type != MW_FIELD_REFERENCE || changed->kind != MW_ROW_SCENE)
    return;
  unbind_unfit (row, self);
  if (mw_row_get_target (row, changed->key))
    mw_document_bind_within (self, row);
}

/* Severities, zones, boards and what a cue removes are looked up by name as a scene runs. They are
 * plain text here, and are rewritten when the last thing that had their name takes another. */
typedef struct Rename {
  MwDocument *document;
  const char *from, *to;
} Rename;

static void
rename_levels (const MwRow *row, gpointer user_data)
{
  const Rename *rename = user_data;

  for (guint i = 0; i < row->type->n_fields; i++) {
    const MwField *field = &row->type->fields[i];

    if (field->type == MW_FIELD_LEVEL
        && mw_value_equal (row->slots[i].value, mw_value_text (rename->from)))
      mw_document_record_value (rename->document, row, field, mw_value_text (rename->to));
  }
}

static void
rename_removals (const MwRow *row, gpointer user_data)
{
  const Rename *rename = user_data;

  if (is_cue (row, MW_CUE_REMOVE) && g_str_equal (mw_row_get_name (row), rename->from))
    mw_document_record_value (rename->document, row, mw_row_get_field (row, "name"),
                              mw_value_text (rename->to));
}

static void
rename_writings (const MwRow *row, gpointer user_data)
{
  const Rename *rename = user_data;

  if (row->type->kind == MW_ROW_NODE && g_str_equal (mw_row_get_text (row, "board"), rename->from))
    mw_document_record_value (rename->document, row, mw_row_get_field (row, "board"),
                              mw_value_text (rename->to));
}

static void
rename_zone_inputs (const MwRow *row, gpointer user_data)
{
  const Rename *rename = user_data;
  const MwField *zone = mw_row_type_find_field (row->type, "zone");

  if (zone && mw_value_equal (mw_row_get (row, zone), mw_value_text (rename->from)))
    mw_document_record_value (rename->document, row, zone, mw_value_text (rename->to));
}

static gboolean
has_zone (MwDocument *document, const char *name)
{
  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_SCENE); i++) {
    const MwRow *scene = mw_document_get_record (document, MW_ROW_SCENE, i);

    for (guint j = 0; j < mw_row_get_n_children (scene, "zones"); j++)
      if (g_str_equal (mw_row_get_name (mw_row_get_child (scene, "zones", j)), name))
        return TRUE;
  }
  return FALSE;
}

/* A signal from a noise that nobody made goes by the name of the noise. */
static void
rename_heard_targets (const Rename *rename)
{
  const MwField *target = mw_schema_get_field (MW_ROW_EXPECTATION, "target");

  for (guint i = 0; i < mw_document_get_n_records (rename->document, MW_ROW_EXPECTATION); i++) {
    const MwRow *row = mw_document_get_record (rename->document, MW_ROW_EXPECTATION, i);

    if (mw_value_equal (mw_row_get (row, target), mw_value_text (rename->from)))
      mw_document_record_value (rename->document, row, target,
                                mw_row_bind_value (row, target, mw_value_text (rename->to)));
  }
}

gboolean
mw_document_has_severity (MwDocument *document, const char *name)
{
  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_BRAIN); i++) {
    const MwRow *brain = mw_document_get_record (document, MW_ROW_BRAIN, i);
    const MwRow *severity = mw_row_find_child (brain, "severities", name);

    if (severity && g_str_equal (mw_row_get_name (severity), name))
      return TRUE;
  }
  return FALSE;
}

void
mw_document_follow_rename (MwDocument *self, const MwRow *row, const char *old_name)
{
  Rename rename = { self, old_name, mw_row_get_name (row) };
  MwRowKind kind = row->type->kind;

  if (!*rename.from || !*rename.to)
    return;
  if (kind == MW_ROW_SEVERITY && !mw_document_has_severity (self, old_name))
    mw_row_walk (self->project, rename_levels, &rename);
  else if (kind == MW_ROW_BOARD && !mw_document_has_board (self, old_name))
    mw_row_walk (self->project, rename_writings, &rename);
  else if (kind == MW_ROW_ZONE && !has_zone (self, old_name))
    mw_row_walk (self->project, rename_zone_inputs, &rename);
  else if (kind == MW_ROW_NOISE)
    rename_heard_targets (&rename);
  else if (kind == MW_ROW_AGENT || kind == MW_ROW_OBJECT || is_cue (row, MW_CUE_SPAWN))
    mw_row_walk (row->owner, rename_removals, &rename);
}
