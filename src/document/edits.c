/* The edits of document.h. Each checks first, and then records its changes as one step. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/document-private.h"

static const MwRow *
find_row (MwDocument *self, MwRowId id, GError **error)
{
  const MwRow *row = mw_document_get_row (self, id);

  if (!row)
    g_set_error_literal (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_PLACE,
                         _ ("That is no longer in the project"));
  return row;
}

static gboolean
check_name (const MwRow *row, const char *name, GError **error)
{
  if (!*name && (row->type->role == MW_ROLE_RECORD || row->uses)) {
    g_set_error_literal (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_NAME,
                         _ ("The name cannot be empty"));
    return FALSE;
  }
  if (!mw_row_type_get_unique_name (row->type))
    return TRUE;

  const MwRow *other = mw_row_find_child (row->owner, row->owner_field->key, name);

  if (other && other != row) {
    g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_NAME,
                 _ ("The name “%s” is already taken"), mw_row_get_name (other));
    return FALSE;
  }
  return TRUE;
}

static gboolean
rename_row (MwDocument *self, const MwRow *row, const MwField *field, const char *name,
            GError **error)
{
  g_autofree char *old_name = g_strdup (mw_row_get_name (row));

  if (!check_name (row, name, error))
    return FALSE;

  mw_document_begin_step (self);
  mw_document_record_value (self, row, field, mw_value_text (name));
  if (row->type->role == MW_ROLE_RECORD
      && (row->has_provisional_key || mw_record_shares_key (row))) {
    g_autofree char *key = mw_record_dup_free_key (self->project, row);

    mw_document_record_value (self, row, mw_row_get_field (row, "key"), mw_value_text (key));
  }
  mw_document_follow_rename (self, row, old_name);
  mw_document_bind_within (self, mw_row_get_scope (row));
  mw_document_end_step (self);
  return TRUE;
}

static gboolean
check_value (const MwRow *row, const MwField *field, MwValue value, GError **error)
{
  if (!mw_field_accepts (field, value) || (field->flags & MW_FIELD_HIDDEN)
      || (value.kind == MW_VALUE_ROW
          && !mw_row_can_point_at (row, field, mw_row_lookup (row, value.row)))) {
    g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_VALUE,
                 _ ("“%s” cannot hold that value"), _ (field->label));
    return FALSE;
  }
  return mw_check_value_limits (field, value, error);
}

gboolean
mw_document_set (MwDocument *self, MwRowId row, const MwField *field, MwValue value, GError **error)
{
  const MwRow *edited = find_row (self, row, error);

  if (!edited)
    return FALSE;
  g_return_val_if_fail (field->owner == edited->type, FALSE);
  if (!check_value (edited, field, value, error))
    return FALSE;

  value = mw_row_bind_value (edited, field, mw_field_normalize (field, value));

  MwValue result = value.kind == MW_VALUE_EMPTY ? mw_row_get_default (edited, field) : value;

  if (mw_value_equal (result, mw_row_get (edited, field)))
    return TRUE;
  if (g_str_equal (field->key, "name"))
    return rename_row (self, edited, field, result.text, error);

  mw_document_begin_step (self);
  mw_document_record_value (self, edited, field, value);
  mw_document_follow_scene (self, edited, field);
  /* Only while a cue spawns something does it have a name that others can use. */
  if (edited->type->kind == MW_ROW_CUE && field->type == MW_FIELD_CHOICE) {
    mw_document_unbind_unfit (self, edited->owner);
    mw_document_bind_within (self, edited->owner);
  }
  mw_document_end_step (self);
  return TRUE;
}

static gboolean
set_by_key (MwDocument *self, MwRowId id, const char *key, MwValue value, GError **error)
{
  const MwRow *row = find_row (self, id, error);

  return row && mw_document_set (self, id, mw_row_get_field (row, key), value, error);
}

gboolean
mw_document_set_number (MwDocument *self, MwRowId row, const char *key, double number,
                        GError **error)
{
  return set_by_key (self, row, key, mw_value_number (number), error);
}

gboolean
mw_document_set_boolean (MwDocument *self, MwRowId row, const char *key, gboolean boolean,
                         GError **error)
{
  return set_by_key (self, row, key, mw_value_boolean (boolean), error);
}

gboolean
mw_document_set_text (MwDocument *self, MwRowId row, const char *key, const char *text,
                      GError **error)
{
  return set_by_key (self, row, key, mw_value_text (text), error);
}

static void
reset_rows (MwDocument *self, const MwRow *row, const MwField *field)
{
  if (field->type == MW_FIELD_PART) {
    const MwRow *part = mw_row_at (row, field, 0);

    for (guint i = 0; i < part->type->n_fields; i++)
      mw_document_reset (self, part->id, &part->type->fields[i], NULL);
    return;
  }

  g_autoptr (MwRow) blank = mw_row_new (row->type->kind);

  for (guint i = mw_row_count (row, field); i-- > 0;)
    mw_document_remove (self, mw_row_at (row, field, i)->id);
  for (guint i = 0; i < mw_row_count (blank, field); i++)
    mw_document_insert (self, row->id, field, i, mw_row_copy (mw_row_at (blank, field, i)), NULL);
}

gboolean
mw_document_reset (MwDocument *self, MwRowId row, const MwField *field, GError **error)
{
  if (mw_field_has_value (field))
    return mw_document_set (self, row, field, mw_value_empty (), error);

  const MwRow *owner = find_row (self, row, error);

  if (owner && !mw_row_is_default (owner, field)) {
    mw_document_begin_step (self);
    reset_rows (self, owner, field);
    mw_document_end_step (self);
  }
  return owner != NULL;
}

static void
name_new_row (MwDocument *self, MwRow *draft, const MwRow *owner, const MwField *list)
{
  gboolean is_record = draft->type->role == MW_ROLE_RECORD;
  const char *wanted = mw_row_get_name (draft);

  if (!mw_row_type_get_unique_name (draft->type) || (!*wanted && !is_record))
    return;

  g_autofree char *name =
    mw_row_dup_free_name (owner, list, *wanted ? wanted : _ (draft->type->label));

  mw_row_set_text (draft, "name", name);
  if (is_record) {
    g_autofree char *key = mw_document_may_have_key (self, name)
                             ? mw_record_dup_free_key (owner, draft)
                             : g_strdup (name);

    mw_row_set_text (draft, "key", key);
    draft->has_provisional_key = TRUE;
  }
}

/* A draft that points at rows by id could point at anything, so those become names first. */
static void
spell_out_references (const MwRow *row, gpointer self)
{
  for (guint i = 0; i < row->type->n_fields; i++) {
    const MwField *field = &row->type->fields[i];

    if (!mw_field_refers (field) || row->slots[i].value.kind != MW_VALUE_ROW)
      continue;

    const MwRow *target = mw_document_get_row (self, row->slots[i].value.row);
    MwValue spelled = mw_value_empty ();

    if (target && field->type == MW_FIELD_STEP)
      spelled = mw_value_number (target->position + 1);
    else if (target)
      spelled = mw_value_text (mw_row_get_name (target));
    mw_row_set ((MwRow *) row, field, spelled);
  }
}

/* A new step's references count the steps as they were before it came in. */
static void
shift_step_numbers (const MwRow *row, gpointer user_data)
{
  guint position = *(guint *) user_data;

  for (guint i = 0; i < row->type->n_fields; i++) {
    const MwField *field = &row->type->fields[i];

    if (field->type == MW_FIELD_STEP && row->slots[i].value.kind == MW_VALUE_NUMBER
        && row->slots[i].value.number > position)
      mw_row_set ((MwRow *) row, field, mw_value_number (row->slots[i].value.number + 1));
  }
}

MwRowId
mw_document_insert (MwDocument *self, MwRowId owner, const MwField *list, guint position,
                    MwRow *draft, GError **error)
{
  g_autoptr (MwRow) row = draft;
  MwPlace place = { (MwRow *) find_row (self, owner, error), list, position };

  if (!place.owner)
    return 0;
  g_return_val_if_fail (list->owner == place.owner->type && list->type == MW_FIELD_LIST, 0);
  g_return_val_if_fail (list->kind == row->type->kind && !row->id && !row->owner, 0);
  if (!mw_check_place_limits (row, place.owner, list, error))
    return 0;

  place.position = MIN (position, mw_row_count (place.owner, list));
  name_new_row (self, row, place.owner, list);
  mw_row_walk (row, spell_out_references, self);
  if (row->type->kind == MW_ROW_STEP && place.position < mw_row_count (place.owner, list))
    mw_row_walk (row, shift_step_numbers, &place.position);

  mw_document_begin_step (self);
  mw_document_record_place (self, g_steal_pointer (&row), place);
  mw_document_bind_within (self, draft);
  mw_document_bind_within (self, mw_row_get_scope (draft));
  mw_document_end_step (self);
  return draft->id;
}

gboolean
mw_document_append_to_scene (MwDocument *self, MwRowId scene, const MwField *list,
                             GPtrArray *drafts, GError **error)
{
  MwRow *owner = (MwRow *) find_row (self, scene, error);

  if (!owner)
    return FALSE;
  g_return_val_if_fail (owner->type->kind == MW_ROW_SCENE && list->owner == owner->type, FALSE);
  if (!mw_check_scene_limits (drafts, owner, list, error))
    return FALSE;

  gsize count;
  g_autofree MwRow **rows = (MwRow **) g_ptr_array_steal (drafts, &count);

  mw_document_begin_step (self);
  for (gsize i = 0; i < count; i++) {
    name_new_row (self, rows[i], owner, list);
    mw_row_walk (rows[i], spell_out_references, self);
    mw_document_record_place (self, rows[i], (MwPlace){ owner, list, mw_row_count (owner, list) });
  }
  mw_document_bind_within (self, owner);
  mw_document_end_step (self);
  return TRUE;
}

MwRowId
mw_document_add_record (MwDocument *self, MwRow *draft, GError **error)
{
  return mw_document_insert (self, self->project->id, mw_schema_get_table (draft->type->kind),
                             MW_AT_END, draft, error);
}

static gboolean
is_in_a_list (const MwRow *row)
{
  return row->owner && row->owner_field->type == MW_FIELD_LIST;
}

MwRowId
mw_document_duplicate (MwDocument *self, MwRowId row, GError **error)
{
  const MwRow *original = find_row (self, row, error);

  if (!original)
    return 0;
  g_return_val_if_fail (is_in_a_list (original), 0);

  MwRow *copy = mw_row_copy (original);

  if (mw_row_type_get_unique_name (original->type) && *mw_row_get_name (original)) {
    g_autofree char *name = mw_row_dup_name_for_copy (original);

    mw_row_set_text (copy, "name", name);
  }
  /* The copy is the designer's own, so importing the level again must not replace it. */
  if (mw_row_type_find_field (copy->type, "imported_from"))
    mw_row_set_text (copy, "imported_from", NULL);

  return mw_document_insert (self, original->owner->id, original->owner_field,
                             original->position + 1, copy, error);
}

void
mw_document_remove (MwDocument *self, MwRowId row)
{
  const MwRow *removed = mw_document_get_row (self, row);

  if (!removed)
    return;
  g_return_if_fail (is_in_a_list (removed));

  g_autoptr (GArray) uses = mw_document_find_uses (self, row);

  mw_document_begin_step (self);
  mw_document_unbind_uses (self, uses, removed);
  mw_document_record_place (self, removed, (MwPlace){ NULL, NULL, 0 });
  /* Another row may have the same name, and then takes over its uses. */
  mw_document_bind_uses (self, uses);
  mw_document_end_step (self);
}

gboolean
mw_document_move (MwDocument *self, MwRowId row, MwRowId owner, const MwField *list, guint position,
                  GError **error)
{
  const MwRow *moved = find_row (self, row, error);
  MwPlace place = { moved ? (MwRow *) find_row (self, owner, error) : NULL, list, position };

  if (!moved || !place.owner)
    return FALSE;
  g_return_val_if_fail (list->owner == place.owner->type && list->type == MW_FIELD_LIST, FALSE);

  if (!is_in_a_list (moved) || list->kind != moved->type->kind
      || mw_row_is_within (place.owner, moved)
      || mw_row_get_record (place.owner) != mw_row_get_record (moved->owner)) {
    g_set_error_literal (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_PLACE,
                         _ ("That cannot be moved there"));
    return FALSE;
  }
  if (!mw_check_place_limits (moved, place.owner, list, error))
    return FALSE;

  place.position = MIN (position, mw_row_count (place.owner, list));
  if (place.owner == moved->owner && list == moved->owner_field) {
    if (place.position > moved->position)
      place.position--;
    if (place.position == moved->position)
      return TRUE;
  }

  mw_document_begin_step (self);
  mw_document_record_place (self, moved, place);
  mw_document_end_step (self);
  return TRUE;
}
