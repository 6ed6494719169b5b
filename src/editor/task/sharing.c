#include "editor/task/sharing.h"

#include "document/references.h"
#include "document/wording.h"
#include "editor/curve/curve-value.h"

static gboolean
refer (MwDocument *document, const MwRow *row, const char *key, MwRowId target, GError **error)
{
  return mw_document_set (document, mw_row_get_id (row), mw_row_get_field (row, key),
                          mw_value_row (target), error);
}

static const MwRow *
add_named_after (MwDocument *document, MwRowKind kind, const MwRow *row, GError **error)
{
  MwRow *draft = mw_row_new (kind);
  g_autofree char *title = mw_row_dup_title (row);
  /* Short enough to leave room for a number after it. */
  g_autofree char *name =
    g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MW_MAX_NAME / 2));

  mw_row_set_text (draft, "name", name);
  return mw_document_get_row (document, mw_document_add_record (document, draft, error));
}

static gboolean
copy_curve (MwDocument *document, const MwRow *from, const MwRow *to, GError **error)
{
  MwCurveValue value;

  mw_curve_value_read (&value, from);
  return mw_curve_value_write (&value, document, mw_row_get_id (to), error);
}

/* Copies the input, the range and the curve. */
static gboolean
copy_response (MwDocument *document, const MwRow *from, const MwRow *to, GError **error)
{
  const MwRowType *response = mw_schema_get_type (MW_ROW_RESPONSE);

  for (guint i = 0; i < response->n_fields; i++) {
    const char *key = response->fields[i].key;
    if (mw_field_has_value (&response->fields[i])
        && !mw_document_set (document, mw_row_get_id (to), mw_row_get_field (to, key),
                             mw_row_get (from, mw_row_get_field (from, key)), error))
      return FALSE;
  }
  return copy_curve (document, mw_row_get_part (from, "curve"), mw_row_get_part (to, "curve"),
                     error);
}

gboolean
mw_share_curve (MwDocument *document, const MwRow *row, GError **error)
{
  mw_document_begin_step (document);

  const MwRow *curve = add_named_after (document, MW_ROW_CURVE, row, error);
  return mw_document_finish_step (
    document,
    curve && copy_curve (document, mw_row_get_part (row, "curve"), curve, error)
      && mw_document_reset (document, mw_row_get_id (row), mw_row_get_field (row, "curve"), error)
      && refer (document, row, "shared_curve", mw_row_get_id (curve), error));
}

gboolean
mw_unshare_curve (MwDocument *document, const MwRow *row, GError **error)
{
  const MwRow *curve = mw_row_get_target (row, "shared_curve");

  mw_document_begin_step (document);
  return mw_document_finish_step (
    document, (!curve || copy_curve (document, curve, mw_row_get_part (row, "curve"), error))
                && refer (document, row, "shared_curve", 0, error));
}

gboolean
mw_share_consideration (MwDocument *document, const MwRow *row, GError **error)
{
  g_autoptr (MwRow) blank = mw_row_new (MW_ROW_CONSIDERATION);

  mw_document_begin_step (document);

  const MwRow *shared = add_named_after (document, MW_ROW_SHARED_CONSIDERATION, row, error);
  return mw_document_finish_step (
    document, shared && copy_response (document, row, shared, error)
                && copy_response (document, blank, row, error)
                && refer (document, row, "shared", mw_row_get_id (shared), error));
}

gboolean
mw_unshare_consideration (MwDocument *document, const MwRow *row, GError **error)
{
  const MwRow *shared = mw_row_get_target (row, "shared");

  mw_document_begin_step (document);
  return mw_document_finish_step (document,
                                  (!shared || copy_response (document, shared, row, error))
                                    && refer (document, row, "shared", 0, error));
}

guint
mw_count_sharers (MwDocument *document, const MwRow *shared)
{
  g_autoptr (GArray) uses = mw_document_find_uses (document, mw_row_get_id (shared));
  guint count = 0;

  for (guint i = 0; i < uses->len; i++) {
    const MwUse *use = &g_array_index (uses, MwUse, i);
    const MwRow *user = mw_document_get_row (document, use->row);

    if (mw_row_get_kind (user) == MW_ROW_SHARED_CONSIDERATION)
      count += mw_count_sharers (document, user);
    else if (mw_row_applies (user, use->field))
      count++;
  }
  return count;
}
