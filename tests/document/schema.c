/* The field descriptions, and the words made from them. */
#include "document/cell.h"
#include "document/problems.h"
#include "document/starter.h"
#include "document/wording.h"
#include "support/project.h"

static void
keys_and_tags_are_unique_and_explained (void)
{
  for (MwRowKind kind = MW_ROW_NONE + 1; kind < MW_N_ROW_KINDS; kind++) {
    const MwRowType *type = mw_schema_get_type (kind);

    for (guint i = 0; i < type->n_fields; i++) {
      const MwField *field = &type->fields[i];

      g_assert_true (mw_row_type_find_field (type, field->key) == field);
      g_assert_cmpstr (field->label, >, "");
      g_assert_cmpstr (field->help, >, "");
      for (guint j = 0; j < i && field->tag; j++)
        g_assert_cmpuint (type->fields[j].tag, !=, field->tag);
    }
  }
}

static void
every_new_record_has_no_error (void)
{
  g_autoptr (MwDocument) document = mw_starter_new_document ("Test");
  const MwRow *project = mw_document_get_project (document);
  const MwRowType *type = mw_row_get_type (project);

  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_MINDSET), ==, 9);
  for (guint i = 0; i < type->n_fields; i++) {
    if (type->fields[i].type != MW_FIELD_LIST)
      continue;
    g_assert_cmpuint (
      mw_document_add_record (document, mw_starter_new_row (project, &type->fields[i]), NULL), !=,
      0);
    g_assert_cmpuint (mw_document_count_errors (document), ==, 0);
  }
}

static void
numbers_are_read_as_people_type_them (void)
{
  static const char *const twelve_and_a_half[] = { "12.5", "12,5", " 12.5 m ", "12.5m", "1.25e1" };
  static const char *const refused[] = { "", "m", "12 cm", "0x10", "nan", "inf", "1,250", "1.2.3" };
  double number = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (twelve_and_a_half); i++) {
    g_assert_true (mw_parse_number (twelve_and_a_half[i], "m", &number, NULL));
    g_assert_cmpfloat (number, ==, 12.5);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (mw_parse_number (refused[i], "m", &number, NULL));
  g_assert_true (mw_parse_number ("−3", NULL, &number, NULL));
  g_assert_cmpfloat (number, ==, -3);
}

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
numbers_are_shown_plainly (void)
{
  assert_text (mw_format_quantity (100, 2, "m"), "100 m");
  assert_text (mw_format_quantity (-0.5, 2, "°"), "−0.5°");
  assert_text (mw_format_number (-0.001, 2), "0");
  assert_text (mw_format_number (20, 0), "20");
}

static void
rows_read_in_words (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'variables': [{'name': 'Heat', 'unit': 'K'}], 'tasks': [{'name': 'Cool', 'tree': ["
    " {'node': 'if', 'conditions': [{'variable': 'Heat', 'low': 50},"
    "                               {'input': 'sees_target', 'low': 1}]},"
    " {'node': 'say', 'text': '{text} 100%s'}, {'node': 'look_around'}]}]}");
  const MwRow *task = mw_document_get_record (document, MW_ROW_TASK, 0);
  const MwRow *look = mw_row_get_child (task, "tree", 2);

  assert_text (mw_row_dup_title (mw_row_get_child (task, "tree", 0)),
               "If Heat is at least 50 K and Sees target");
  assert_text (mw_row_dup_title (mw_row_get_child (task, "tree", 1)), "Say “{text} 100%s”");
  assert_text (mw_row_dup_place (look, mw_row_get_field (look, "angle")),
               "Tasks › Cool › Look around for 3 s › Angle");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/schema/unique-and-explained", keys_and_tags_are_unique_and_explained);
  g_test_add_func ("/starter/no-error", every_new_record_has_no_error);
  g_test_add_func ("/cell/typed-numbers", numbers_are_read_as_people_type_them);
  g_test_add_func ("/cell/shown-numbers", numbers_are_shown_plainly);
  g_test_add_func ("/wording/rows", rows_read_in_words);
  return g_test_run ();
}
