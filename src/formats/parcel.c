#include "config.h"

#include "formats/parcel.h"

#include <glib/gi18n.h>

#include "document/needs.h"
#include "formats/file.h"
#include "formats/json/json.h"

GBytes *
mw_parcel_write (MwDocument *document, const GArray *records)
{
  const MwRowId *ids = (const MwRowId *) records->data;
  const MwField *table = mw_row_get_owner_field (mw_document_get_row (document, ids[0]));
  g_autoptr (MwDocument) excerpt = mw_document_new_excerpt (document, ids, records->len);
  g_autofree char *json = mw_json_write_project (excerpt);
  GString *parcel = g_string_new (table->key);

  for (guint i = 0; i < records->len; i++) {
    const char *name = mw_row_get_name (mw_document_get_row (document, ids[i]));
    const MwRow *copy = mw_document_find_record (excerpt, table->kind, name);

    if (copy)
      g_string_append_printf (parcel, " %u", mw_row_get_position (copy) + 1);
  }
  g_string_append_printf (parcel, "\n%s", json);
  return g_string_free_to_bytes (parcel);
}

/* NULL if the line makes no sense. */
static GArray *
read_choices (MwDocument *document, const char *line)
{
  const MwRow *project = mw_document_get_project (document);
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  const MwField *table =
    words[0] ? mw_row_type_find_field (mw_row_get_type (project), words[0]) : NULL;
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (MwRowId));

  if (!table || table->type != MW_FIELD_LIST || mw_row_count (project, table) == 0)
    return NULL;
  for (guint i = 1; words[i]; i++) {
    guint64 place = 0;

    if (!g_ascii_string_to_unsigned (words[i], 10, 1, mw_row_count (project, table), &place, NULL))
      return NULL;

    MwRowId id = mw_row_get_id (mw_row_at (project, table, (guint) place - 1));

    g_array_append_val (records, id);
  }
  return g_steal_pointer (&records);
}

MwDocument *
mw_parcel_read (GBytes *parcel, GArray **out_records, GError **error)
{
  g_autofree char *text = mw_text_decode (parcel, error);

  if (!text)
    return NULL;

  gsize length = strcspn (text, "\n");
  g_autofree char *line = g_strndup (text, length);
  g_autoptr (MwDocument) document = mw_json_read_project (text + length, error);

  if (!document)
    return NULL;
  *out_records = read_choices (document, line);
  if (*out_records)
    return g_steal_pointer (&document);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       _ ("The copy does not say which records it is of"));
  return NULL;
}
