#include "support/rows.h"

static const MwRow *
find_in_list (const MwRow *owner, const char *key, const char *which)
{
  guint64 position = 0;

  if (g_ascii_string_to_unsigned (which, 10, 1, mw_row_get_n_children (owner, key), &position,
                                  NULL))
    return mw_row_get_child (owner, key, position - 1);
  return mw_row_find_child (owner, key, which);
}

const MwRow *
mw_test_get_row (MwDocument *document, const char *path)
{
  g_auto (GStrv) parts = g_strsplit (path, "/", -1);
  const MwRow *row = mw_document_get_project (document);

  for (guint i = 0; row && parts[i]; i++) {
    const char *key = parts[i];
    if (mw_row_get_field (row, key)->type == MW_FIELD_PART)
      row = mw_row_get_part (row, key);
    else
      row = find_in_list (row, key, parts[++i]);
  }
  if (!row)
    g_error ("There is no row at %s", path);
  return row;
}

MwRowId
mw_test_find_row (MwDocument *document, const char *path)
{
  return mw_row_get_id (mw_test_get_row (document, path));
}

void
mw_test_set_number (MwDocument *document, const char *path, const char *key, double number)
{
  g_autoptr (GError) error = NULL;

  mw_document_set_number (document, mw_test_find_row (document, path), key, number, &error);
  g_assert_no_error (error);
}

void
mw_test_set_text (MwDocument *document, const char *path, const char *key, const char *text)
{
  g_autoptr (GError) error = NULL;

  mw_document_set_text (document, mw_test_find_row (document, path), key, text, &error);
  g_assert_no_error (error);
}
