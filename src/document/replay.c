#include "document/replay.h"

#include "document/document-private.h"

static void
append_address (GString *address, const MwRow *row)
{
  if (!row->owner)
    return;
  append_address (address, row->owner);
  g_string_append_printf (address, "%s%s/%u", address->len > 0 ? "/" : "", row->owner_field->key,
                          row->position);
}

char *
mw_row_dup_address (const MwRow *row)
{
  GString *address = g_string_new (NULL);

  append_address (address, row);
  return g_string_free (address, FALSE);
}

const MwRow *
mw_document_find_address (MwDocument *self, const char *address, const MwRow *absent)
{
  g_auto (GStrv) parts = g_strsplit (address, "/", -1);
  const MwRow *row = self->project;

  for (guint i = 0; parts[i]; i += 2) {
    const MwField *field = mw_row_type_find_field (row->type, parts[i]);
    guint64 position = 0;

    if (!field || !parts[i + 1]
        || !g_ascii_string_to_unsigned (parts[i + 1], 10, 0, G_MAXINT, &position, NULL))
      return NULL;
    if (absent && absent->owner == row && absent->owner_field == field
        && absent->position <= position)
      position++;
    if (position >= mw_row_count (row, field))
      return NULL;
    row = mw_row_at (row, field, position);
  }
  return row;
}

/* Looser than for an edit: halfway through an undo, a cue is pointed at before it spawns again. */
static gboolean
could_point_at (const MwField *field, const MwRow *target)
{
  if (!target || !target->owner)
    return FALSE;
  return field->among ? target->owner->type->kind == MW_ROW_SCENE
                      : target->type->kind == field->kind;
}

gboolean
mw_document_replay_value (MwDocument *self, const MwRow *row, const MwField *field, MwValue value)
{
  if (!mw_field_accepts (field, value) || !mw_check_value_limits (field, value, NULL)
      || (value.kind == MW_VALUE_ROW && !could_point_at (field, mw_row_lookup (row, value.row))))
    return FALSE;
  mw_document_record_value (self, row, field, value);
  return TRUE;
}

void
mw_document_replay_extras (MwDocument *self, const MwRow *row, const MwRow *model)
{
  mw_document_record_extras (self, row, model);
}

static gboolean
can_hold (const MwRow *owner, const MwField *list, const MwRow *row, guint position)
{
  gboolean is_there = row->owner == owner && row->owner_field == list;

  return list->type == MW_FIELD_LIST && list->kind == row->type->kind
         && position <= mw_row_count (owner, list) - is_there && !mw_row_is_within (owner, row);
}

gboolean
mw_document_replay_insertion (MwDocument *self, MwRow *draft, const MwRow *owner,
                              const MwField *list, guint position)
{
  g_autoptr (MwRow) row = draft;

  if (!can_hold (owner, list, row, position))
    return FALSE;
  if (row->type->role == MW_ROLE_RECORD && !mw_row_has (row, "key"))
    mw_row_set_text (row, "key", mw_row_get_name (row));
  mw_document_record_place (self, g_steal_pointer (&row),
                            (MwPlace){ (MwRow *) owner, list, position });
  return TRUE;
}

static gboolean
is_in_a_list (const MwRow *row)
{
  return row->owner && row->owner_field->type == MW_FIELD_LIST;
}

gboolean
mw_document_replay_removal (MwDocument *self, const MwRow *row)
{
  if (!is_in_a_list (row))
    return FALSE;
  mw_document_record_place (self, row, (MwPlace){ NULL, NULL, 0 });
  return TRUE;
}

gboolean
mw_document_replay_move (MwDocument *self, const MwRow *row, const MwRow *owner,
                         const MwField *list, guint position)
{
  if (!is_in_a_list (row) || !can_hold (owner, list, row, position))
    return FALSE;
  mw_document_record_place (self, row, (MwPlace){ (MwRow *) owner, list, position });
  return TRUE;
}
