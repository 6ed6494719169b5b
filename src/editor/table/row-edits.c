#include "config.h"

#include "editor/table/row-edits.h"

#include <glib/gi18n.h>

#include "document/references.h"
#include "document/starter.h"
#include "document/wording.h"

gboolean
mw_rows_set (MwDocument *document, const GArray *rows, const MwField *field, MwValue value,
             GError **error)
{
  gboolean ok = TRUE;

  mw_document_begin_step (document);
  for (guint i = 0; ok && i < rows->len; i++) {
    MwRowId id = g_array_index (rows, MwRowId, i);
    const MwRow *row = mw_document_get_row (document, id);

    if (row && mw_row_applies (row, field))
      ok = mw_starter_set (document, id, field, value, error);
  }
  return mw_document_finish_step (document, ok);
}

GArray *
mw_rows_duplicate (MwDocument *document, const GArray *rows, GError **error)
{
  g_autoptr (GArray) copies = g_array_new (FALSE, FALSE, sizeof (MwRowId));
  gboolean ok = TRUE;

  mw_document_begin_step (document);
  for (guint i = 0; ok && i < rows->len; i++) {
    MwRowId copy = mw_document_duplicate (document, g_array_index (rows, MwRowId, i), error);

    g_array_append_val (copies, copy);
    ok = copy != 0;
  }
  return mw_document_finish_step (document, ok) ? g_steal_pointer (&copies) : NULL;
}

static char *
describe_uses (const MwRow *row, const MwRow *first_user, guint n_others)
{
  g_autofree char *title = mw_row_dup_title (row);
  g_autofree char *place = mw_row_dup_place (first_user, NULL);

  if (n_others == 0)
    return g_strdup_printf (_ ("Deleted “%s”, which is used by %s"), title, place);
  return g_strdup_printf (ngettext ("Deleted “%s”, which is used by %s and in %u more place",
                                    "Deleted “%s”, which is used by %s and in %u more places",
                                    n_others),
                          title, place, n_others);
}

static gboolean
is_within_any (const MwRow *row, GHashTable *ids)
{
  for (; row; row = mw_row_get_owner (row))
    if (g_hash_table_contains (ids, GUINT_TO_POINTER (mw_row_get_id (row))))
      return TRUE;
  return FALSE;
}

/* NULL if nothing but the doomed rows uses it. */
static char *
warn_of_uses (MwDocument *document, MwRowId row, GHashTable *doomed)
{
  g_autoptr (GArray) uses = mw_document_find_uses (document, row);
  const MwRow *first = NULL;
  guint count = 0;

  for (guint i = 0; i < uses->len; i++) {
    const MwUse *use = &g_array_index (uses, MwUse, i);
    const MwRow *user = mw_document_get_row (document, use->row);

    if (mw_row_applies (user, use->field) && !is_within_any (user, doomed) && count++ == 0)
      first = user;
  }
  return first ? describe_uses (mw_document_get_row (document, row), mw_row_get_record (first),
                                count - 1)
               : NULL;
}

char *
mw_rows_remove (MwDocument *document, const GArray *rows)
{
  g_autoptr (GHashTable) doomed = g_hash_table_new (NULL, NULL);
  char *warning = NULL;

  for (guint i = 0; i < rows->len; i++)
    g_hash_table_add (doomed, GUINT_TO_POINTER (g_array_index (rows, MwRowId, i)));
  for (guint i = 0; i < rows->len && !warning; i++)
    warning = warn_of_uses (document, g_array_index (rows, MwRowId, i), doomed);

  mw_document_begin_step (document);
  for (guint i = rows->len; i > 0; i--)
    mw_document_remove (document, g_array_index (rows, MwRowId, i - 1));
  mw_document_end_step (document);
  return warning;
}

gboolean
mw_rows_move (MwDocument *document, const GArray *rows, guint position, GError **error)
{
  gboolean ok = TRUE;

  mw_document_begin_step (document);
  for (guint i = 0; ok && i < rows->len; i++) {
    MwRowId id = g_array_index (rows, MwRowId, i);
    const MwRow *row = mw_document_get_row (document, id);
    guint from = mw_row_get_position (row);

    if (position != from && position != from + 1)
      ok = mw_document_move (document, id, mw_row_get_id (mw_row_get_owner (row)),
                             mw_row_get_owner_field (row), position, error);
    position = mw_row_get_position (mw_document_get_row (document, id)) + 1;
  }
  return mw_document_finish_step (document, ok);
}
