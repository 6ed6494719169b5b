/* The manual's reference is made from the field descriptions, and must not fall behind them.
 * To rewrite it: MINDWRIGHT_UPDATE=1 ./dev test document-reference */
#include <string.h>

#include "document/cell.h"
#include "support/project.h"

static const char *const plain_kinds[] = {
  [MW_FIELD_LEVEL] = "number, or a severity’s name",
  [MW_FIELD_BOOLEAN] = "true or false",
  [MW_FIELD_TEXT] = "text",
  [MW_FIELD_COLOR] = "`#rrggbb`",
  [MW_FIELD_SCENE_NAME] = "name in the scene",
  [MW_FIELD_STEP] = "number of a step",
};

static void
append_kind (GString *page, const MwRow *row, const MwField *field)
{
  g_autofree char *range = mw_cell_dup_range (row, field);
  const char *other = field->kind ? mw_schema_get_type (field->kind)->key : NULL;

  switch (field->type) {
  case MW_FIELD_REAL:
  case MW_FIELD_INTEGER:
    g_string_append (page, field->type == MW_FIELD_REAL ? "number" : "whole number");
    if (range)
      g_string_append_printf (page, ", %s", range);
    break;
  case MW_FIELD_CHOICE:
    for (const MwOption *option = field->options; option->key; option++)
      g_string_append_printf (page, "%s`%s`", option == field->options ? "" : ", ", option->key);
    break;
  case MW_FIELD_REFERENCE:
    g_string_append_printf (page, "[%s](#%s), by name", other, other);
    break;
  case MW_FIELD_PART:
    g_string_append_printf (page, "[%s](#%s)", other, other);
    break;
  case MW_FIELD_LIST:
    g_string_append_printf (page, "list of [%s](#%s)", other, other);
    break;
  default:
    g_string_append (page, plain_kinds[field->type]);
  }
}

static void
append_default (GString *page, const MwRow *row, const MwField *field)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  MwValue value = mw_field_has_value (field) ? mw_row_get_default (row, field) : mw_value_empty ();

  if (value.kind == MW_VALUE_NUMBER)
    g_string_append (page, mw_number_to_text (value.number, digits));
  else if (value.kind == MW_VALUE_BOOLEAN)
    g_string_append (page, value.boolean ? "true" : "false");
  else if (value.kind == MW_VALUE_TEXT && *value.text)
    g_string_append_printf (page, "`%s`", value.text);
  else if (field->fallback_rows)
    g_string_append_printf (page, "`%s`", field->fallback_rows);
  else if (field->empty)
    g_string_append_printf (page, "*%s*", field->empty);

  if (field->fallback_by)
    g_string_append_printf (page, ", but by `%s`", field->fallback_by);
}

/* One term of MwField.when, such as "!shared" or "cue=place|spawn". */
static void
append_term (GString *page, const MwRow *row, const char *term)
{
  g_auto (GStrv) words = g_strsplit_set (term + (*term == '!'), "=|", -1);
  gboolean is_negated = strchr (term, '!') != NULL;
  const char *key = g_strchomp (g_strdelimit (words[0], "!", ' '));

  g_string_append_printf (page, "`%s` is ", key);
  if (!words[1] && mw_row_get_field (row, key)->type == MW_FIELD_BOOLEAN)
    g_string_append (page, is_negated ? "false" : "true");
  else if (is_negated)
    g_string_append (page, words[1] ? "not " : "empty");
  else if (!words[1])
    g_string_append (page, "set");
  for (guint i = 1; words[i]; i++)
    g_string_append_printf (page, "%s`%s`", i == 1 ? "" : words[i + 1] ? ", " : " or ", words[i]);
}

static void
append_condition (GString *page, const MwRow *row, const char *when)
{
  g_auto (GStrv) terms = g_strsplit (when, " ", -1);
  guint n_terms = 0;

  for (guint i = 0; terms[i]; i++) {
    /* Rows of two types may share a field, and one of them lack what it depends on. */
    if (*terms[i] == '!' && !mw_row_type_find_field (mw_row_get_type (row), terms[i] + 1))
      continue;
    g_string_append (page, n_terms++ == 0 ? " Only when " : " and ");
    append_term (page, row, terms[i]);
  }
  if (n_terms > 0)
    g_string_append_c (page, '.');
}

static void
append_field (GString *page, const MwRow *row, const MwField *field)
{
  g_string_append_printf (page, "| `%s` | ", field->key);
  append_kind (page, row, field);
  g_string_append (page, " | ");
  append_default (page, row, field);
  g_string_append_printf (page, " | **%s.** %s.", field->label, field->help);

  if (field->when)
    append_condition (page, row, field->when);
  g_string_append (page, " |\n");
}

static gboolean
is_common (const MwField *field)
{
  MwRowKind group = field->owner->role == MW_ROLE_RECORD ? MW_ROW_HEADING : MW_ROW_SWITCH;

  return mw_row_type_find_field (mw_schema_get_type (group), field->key) != NULL;
}

static void
append_type (GString *page, MwRowKind kind)
{
  const MwRowType *type = mw_schema_get_type (kind);
  g_autoptr (MwRow) row = mw_row_new (kind);

  g_string_append_printf (
    page, "\n## %s\n\n%s.\n\n| Key | Holds | Default | Meaning |\n|---|---|---|---|\n", type->key,
    type->help);
  for (guint i = 0; i < type->n_fields; i++) {
    if (kind == MW_ROW_HEADING || !is_common (&type->fields[i]))
      append_field (page, row, &type->fields[i]);
  }
}

static void
the_reference_is_current (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "docs", "reference.md", NULL);
  g_autoptr (GString) page =
    g_string_new ("# Reference\n\n"
                  "Every field of a project, by the key that it has in "
                  "`.json` and `.mind` files. This page is made\n"
                  "from the field descriptions. Every record also has the "
                  "fields of [heading](#heading), and every\n"
                  "row of a list has `enabled`. A default in italics is "
                  "what an empty field means. `!key` means that\n"
                  "the field `key` is empty or false. In bold is its label in the editor.\n");

  append_type (page, MW_ROW_PROJECT);
  append_type (page, MW_ROW_HEADING);
  for (MwRowKind kind = MW_ROW_NONE + 1; kind < MW_N_ROW_KINDS; kind++) {
    if (kind != MW_ROW_PROJECT && mw_schema_get_type (kind)->role != MW_ROLE_GROUP)
      append_type (page, kind);
  }

  if (g_getenv ("MINDWRIGHT_UPDATE"))
    g_assert_true (g_file_set_contents (path, page->str, -1, NULL));
  if (!g_str_equal (mw_test_read_file (path), page->str))
    g_test_fail_printf ("docs/reference.md is behind; run this test with MINDWRIGHT_UPDATE=1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reference/is-current", the_reference_is_current);
  return g_test_run ();
}
