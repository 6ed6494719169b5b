/* Parsed JSON to drafts. Only types are checked here: the document checks limits, and lists what
 * else is wrong as problems. */
#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/wording.h"
#include "formats/json/census.h"
#include "formats/json/json.h"
#include "formats/json/printer.h"
#include "formats/json/tree.h"
#include "formats/project-limits.h"

#define MAX_QUOTED 40 /* characters of a wrong value that an error repeats */
#define QUOTED_FORMAT_NAME "\"" MW_JSON_FORMAT_NAME "\""

static gboolean read_row (MwRow *row, json_object *object, GError **error);

/* --- Wrong types --- */

static char *
dup_excerpt (json_object *value)
{
  if (json_object_is_type (value, json_type_object))
    return g_strdup ("{…}");
  if (json_object_is_type (value, json_type_array))
    return g_strdup ("[…]");

  MwJsonPrinter printer = mw_json_printer_begin ();
  mw_json_print_parsed (&printer, value);
  if (g_utf8_strlen (printer.text->str, -1) > MAX_QUOTED) {
    g_string_truncate (printer.text, g_utf8_offset_to_pointer (printer.text->str, MAX_QUOTED)
                                       - printer.text->str);
    g_string_append (printer.text, "…");
  }
  return mw_json_printer_finish (&printer);
}

static char *
dup_complaint (MwFieldType type, const char *found)
{
  switch (type) {
  case MW_FIELD_REAL:
  case MW_FIELD_INTEGER:
  case MW_FIELD_STEP:
    return g_strdup_printf (_ ("Expected a finite number, without quotes, but found %s"), found);
  case MW_FIELD_LEVEL:
    return g_strdup_printf (_ ("Expected a finite number or a severity’s name, but found %s"),
                            found);
  case MW_FIELD_BOOLEAN:
    return g_strdup_printf (_ ("Expected true or false, without quotes, but found %s"), found);
  case MW_FIELD_PART:
    return g_strdup_printf (_ ("Expected fields in { }, but found %s"), found);
  case MW_FIELD_LIST:
    return g_strdup_printf (_ ("Expected a list in [ ], but found %s"), found);
  default:
    return g_strdup_printf (_ ("Expected text in quotes, but found %s"), found);
  }
}

/* `key` is NULL if it is the row itself that is wrong. */
static gboolean
fail_for_type (const MwRow *row, const char *key, MwFieldType expected, json_object *found,
               GError **error)
{
  g_autofree char *path = mw_row_dup_path (row, key);
  g_autofree char *excerpt = dup_excerpt (found);
  g_autofree char *complaint = dup_complaint (expected, excerpt);

  return mw_format_fail (error, MW_FORMAT_ERROR_TYPE, "%s%s%s", path, *path ? ": " : "", complaint);
}

/* --- Rows --- */

static gboolean
can_hold (const MwField *field, MwValue value)
{
  gboolean is_numeric =
    field->type == MW_FIELD_REAL || field->type == MW_FIELD_INTEGER || field->type == MW_FIELD_STEP;

  if (field->type == MW_FIELD_BOOLEAN)
    return value.kind == MW_VALUE_BOOLEAN;
  if (value.kind == MW_VALUE_NUMBER)
    return (is_numeric || field->type == MW_FIELD_LEVEL) && isfinite (value.number);
  return value.kind == MW_VALUE_TEXT && !is_numeric;
}

gboolean
mw_json_read_value (MwRow *draft, const MwField *field, MwValue value)
{
  if (!can_hold (field, value))
    return FALSE;
  if (!mw_value_equal (value, mw_row_get_default (draft, field)))
    mw_row_set (draft, field, value);
  return TRUE;
}

/* Empty for an object or an array. */
static MwValue
get_value (json_object *json)
{
  if (json_object_is_type (json, json_type_boolean))
    return mw_value_boolean (json_object_get_boolean (json));
  if (json_object_is_type (json, json_type_string))
    return mw_value_text (json_object_get_string (json));
  return mw_json_is_number (json) ? mw_value_number (mw_json_get_number (json)) : mw_value_empty ();
}

static gboolean
read_value (MwRow *row, const MwField *field, json_object *json, GError **error)
{
  return mw_json_read_value (row, field, get_value (json))
         || fail_for_type (row, field->key, field->type, json, error);
}

static gboolean
read_list (MwRow *owner, const MwField *list, json_object *array, GError **error)
{
  if (!json_object_is_type (array, json_type_array))
    return fail_for_type (owner, list->key, MW_FIELD_LIST, array, error);

  /* One row past the limit is enough for the document to refuse the list. */
  size_t count = MIN (json_object_array_length (array), (size_t) list->limit + 1);
  mw_row_clear_list (owner, list->key);
  for (size_t i = 0; i < count; i++) {
    json_object *item = json_object_array_get_idx (array, i);
    MwRow *row = mw_row_append_new (owner, list->key);
    gboolean is_bare =
      (list->flags & MW_FIELD_BARE) && !json_object_is_type (item, json_type_object);

    if (is_bare ? !read_value (row, &mw_row_get_type (row)->fields[0], item, error)
                : !read_row (row, item, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_field (MwRow *row, const MwField *field, json_object *json, GError **error)
{
  if (field->type == MW_FIELD_LIST)
    return read_list (row, field, json, error);
  if (field->type == MW_FIELD_PART)
    return read_row (mw_row_edit_part (row, field->key), json, error);
  return read_value (row, field, json, error);
}

static void
keep_unknown_key (MwRow *row, const char *key, json_object *value)
{
  MwJsonPrinter printer = mw_json_printer_begin ();

  mw_json_print_parsed (&printer, value);
  g_autofree char *json = mw_json_printer_finish (&printer);
  mw_row_add_extra (row, key, json);
}

/* Goes in the schema's order, not the file's, so a record has its name before an error needs it. */
static gboolean
read_row (MwRow *row, json_object *object, GError **error)
{
  const MwRowType *type = mw_row_get_type (row);
  json_object **values = g_newa0 (json_object *, type->n_fields);

  if (!json_object_is_type (object, json_type_object))
    return fail_for_type (row, NULL, MW_FIELD_PART, object, error);

  for (struct lh_entry *entry = mw_json_get_first_member (object); entry;
       entry = lh_entry_next (entry)) {
    const MwField *field = mw_row_type_find_field (type, lh_entry_k (entry));

    if (field)
      values[field->index] = lh_entry_v (entry);
    else
      keep_unknown_key (row, lh_entry_k (entry), lh_entry_v (entry));
  }
  for (guint i = 0; i < type->n_fields; i++) {
    if (values[i] && !read_field (row, &type->fields[i], values[i], error))
      return FALSE;
  }
  return TRUE;
}

static MwRow *
new_draft (MwRowKind kind, json_object *object, GError **error)
{
  g_autoptr (MwRow) draft = mw_row_new (kind);

  return read_row (draft, object, error) ? g_steal_pointer (&draft) : NULL;
}

MwRow *
mw_json_read_row (const char *text, MwRowKind kind, GError **error)
{
  g_autoptr (json_object) root = mw_json_parse (text, error);

  return root ? new_draft (kind, root, error) : NULL;
}

/* --- Projects --- */

/* Whether it has a table, and nothing that a project would not. */
static gboolean
has_only_project_keys (json_object *root)
{
  gboolean has_table = FALSE;

  for (struct lh_entry *entry = mw_json_get_first_member (root); entry;
       entry = lh_entry_next (entry)) {
    const char *key = lh_entry_k (entry);
    const MwField *field = mw_row_type_find_field (mw_schema_get_type (MW_ROW_PROJECT), key);

    if (!field && !g_str_equal (key, "version"))
      return FALSE;
    has_table |= field && field->type == MW_FIELD_LIST;
  }
  return has_table;
}

static gboolean
is_project (json_object *root)
{
  if (!json_object_is_type (root, json_type_object))
    return FALSE;

  json_object *format = json_object_object_get (root, "format");
  return format ? g_str_equal (json_object_get_string (format), MW_JSON_FORMAT_NAME)
                : has_only_project_keys (root);
}

static gboolean
take_header (json_object *root, GError **error)
{
  if (!is_project (root))
    return mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN,
                           _ ("This is not a Mindwright project, which has %s"),
                           "\"format\": " QUOTED_FORMAT_NAME);

  json_object *version = json_object_object_get (root, "version");
  if (version
      && !mw_format_check_version (mw_json_is_number (version) ? mw_json_get_number (version) : 0,
                                   error))
    return FALSE;
  json_object_object_del (root, "format");
  json_object_object_del (root, "version");
  return TRUE;
}

MwDocument *
mw_json_read_project_tree (json_object *object, GError **error)
{
  MwRow *draft = new_draft (MW_ROW_PROJECT, object, error);

  return draft ? mw_document_new_from_draft (draft, error) : NULL;
}

/* The version that the text of a project claims, found without parsing it; else 0. */
static double
skim_version (const char *text)
{
  MwJsonSkimmer skimmer = { .place = text };
  gboolean is_ours = FALSE;
  double version = 0;

  for (char *next; !(is_ours && version > 0) && (next = mw_json_skimmer_dup_next_key (&skimmer));) {
    g_autofree char *key = next;

    if (g_str_equal (key, "format"))
      is_ours = strncmp (skimmer.place, QUOTED_FORMAT_NAME, strlen (QUOTED_FORMAT_NAME)) == 0;
    else if (g_str_equal (key, "version"))
      version = g_ascii_strtod (skimmer.place, NULL);
  }
  return is_ours && isfinite (version) ? version : 0;
}

MwDocument *
mw_json_read_project (const char *text, GError **error)
{
  double version = skim_version (text);

  /* Before all else, as a later release may allow more than this one does. */
  if (version > MW_FORMAT_VERSION && !mw_format_check_version (version, error))
    return NULL;

  g_autoptr (json_object) root =
    mw_json_check_project_counts (text, error) ? mw_json_parse (text, error) : NULL;

  return root && take_header (root, error) ? mw_json_read_project_tree (root, error) : NULL;
}
