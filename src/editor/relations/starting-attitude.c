#include "editor/relations/starting-attitude.h"

const MwRow *
mw_starting_attitude_find (const MwRow *from, const MwRow *to)
{
  for (guint i = mw_row_get_n_children (from, "attitudes"); i > 0; i--) {
    const MwRow *attitude = mw_row_get_child (from, "attitudes", i - 1);

    if (mw_row_is_enabled (attitude) && mw_row_get_target (attitude, "to") == to)
      return attitude;
  }
  return NULL;
}

static MwRowId
add_attitude (MwDocument *document, const MwRow *from, const MwRow *to, GError **error)
{
  if (!*mw_row_get_name (to)) {
    g_autofree char *name = mw_row_dup_free_name (
      mw_row_get_owner (to), mw_row_get_owner_field (to), mw_row_get_text (to, "character"));

    if (!mw_document_set_text (document, mw_row_get_id (to), "name", name, error))
      return 0;
  }

  MwRow *draft = mw_row_new (MW_ROW_ATTITUDE);

  mw_row_set_text (draft, "to", mw_row_get_name (to));
  return mw_document_insert (document, mw_row_get_id (from), mw_row_get_field (from, "attitudes"),
                             MW_AT_END, draft, error);
}

static gboolean
set_values (MwDocument *document, MwRowId attitude, int value, int seemed, GError **error)
{
  if (!mw_document_set_number (document, attitude, "value", value, error))
    return FALSE;
  if (seemed != value)
    return mw_document_set_number (document, attitude, "seemed", seemed, error);
  return mw_document_reset (document, attitude, mw_schema_get_field (MW_ROW_ATTITUDE, "seemed"),
                            error);
}

gboolean
mw_starting_attitude_set (MwDocument *document, const MwRow *from, const MwRow *to, int value,
                          int seemed, GError **error)
{
  MwRowId attitude = mw_row_get_id (mw_starting_attitude_find (from, to));

  mw_document_begin_step (document);
  if (!attitude)
    attitude = add_attitude (document, from, to, error);
  if (!attitude || !set_values (document, attitude, value, seemed, error)) {
    mw_document_cancel_step (document);
    return FALSE;
  }
  mw_document_end_step (document);
  return TRUE;
}
