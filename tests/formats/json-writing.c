/* The canonical text of projects and rows. */
#include "formats/json/json.h"
#include "support/decimal-comma.h"
#include "support/project.h"

/* The text of the project, on one line and with single quotes, from its first field on. */
static const char *
rewrite (const char *json)
{
  g_autoptr (MwDocument) document = mw_test_document_new (json);
  g_autofree char *text = mw_json_write_project (document);
  g_autoptr (GRegex) breaks = g_regex_new ("\n *", 0, 0, NULL);
  char *line = g_regex_replace_literal (breaks, text, -1, 0, "", 0, NULL);

  g_test_queue_free (line);
  return g_strdelimit (line, "\"", '\'') + strlen ("{'format': 'mindwright','version': 1,");
}

static void
order_is_fixed_and_each_field_has_a_line (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'cones': [{'rate': 2, 'angle': 90, 'range': 4.50, 'name': 'Near'}], 'name': 'P',"
    " 'brains': [{'name': 'B', 'cones': ['near'], 'severities': []}]}");
  g_autofree char *text = mw_json_write_project (document);

  g_assert_cmpstr (text, ==,
                   "{\n"
                   "  \"format\": \"mindwright\",\n"
                   "  \"version\": 1,\n"
                   "  \"name\": \"P\",\n"
                   "  \"brains\": [\n"
                   "    {\n"
                   "      \"name\": \"B\",\n"
                   "      \"cones\": [\n"
                   "        \"Near\"\n"
                   "      ],\n"
                   "      \"severities\": []\n"
                   "    }\n"
                   "  ],\n"
                   "  \"cones\": [\n"
                   "    {\n"
                   "      \"name\": \"Near\",\n"
                   "      \"range\": 4.5,\n"
                   "      \"rate\": 2\n"
                   "    }\n"
                   "  ]\n"
                   "}\n");
}

static void
numbers_are_short_and_exact (void)
{
  g_assert_cmpstr (
    rewrite ("{'cones': [{'range': 0.10, 'angle': 0.30000000000000004, 'offset': -0.0,"
             " 'rate': 1E2, 'falloff': 100000000000000000000000}]}"),
    ==, "'cones': [{'range': 0.1,'angle': 0.30000000000000004,'rate': 100,'falloff': 1e+23}]}");
}

static void
a_decimal_comma_locale_changes_nothing (void)
{
  mw_test_use_decimal_comma ();

  g_assert_cmpstr (rewrite ("{'cones': [{'range': 1234.5, 'later': 0.25}]}"), ==,
                   "'cones': [{'range': 1234.5,'later': 0.25}]}");
}

static void
a_node_says_what_it_is_and_has_its_own_defaults (void)
{
  g_assert_cmpstr (rewrite ("{'tasks': [{'tree': [{}, {'seconds': 1, 'node': 'look_around'},"
                            " {'seconds': 3, 'node': 'look_around'}]}]}"),
                   ==,
                   "'tasks': [{'tree': [{'node': 'sequence'},{'node': 'look_around','seconds': 1},"
                   "{'node': 'look_around'}]}]}");
}

static void
unknown_keys_keep_their_order_and_spelling (void)
{
  g_assert_cmpstr (
    rewrite ("{'z': [1.50, -0, 7, 123456789012345678901234567890, -9223372036854775809, 1e999],"
             " 'a': {'y': null, '': [true, {}, [], 'é/']}}"),
    ==,
    "'z': [1.50,-0,7,123456789012345678901234567890,-9223372036854775809,1e999],"
    "'a': {'y': null,'': [true,{},[],'é/']}}");
}

static void
what_is_wrong_or_unused_is_kept (void)
{
  static const char *const projects[] = {
    "'tasks': [{'name': 'T','target': 'moon','target_noun': 'Gone','weight': -4}]}",
    "'curves': [{'name': 'C','slope': 2,'keys': []}]}",
    "'cones': [{'name': 'Same'},{'name': 'Same'},{'name': 'New','key': 'Old'}]}",
    "'brains': [{'tasks': ['A',{'task': 'B','enabled': false},{'task': 'C','why': 1},{}]}]}",
    "'tasks': [{'conditions': [{'input': 'severity','low': '2','high': 2}]}]}",
    "'brains': [{'cones': ['a','A']}],'cones': [{'name': 'A'},{'name': 'a'}]}",
    "'strategies': [{'steps': [{'on_failure': 9,'a': {'by': {'later': 1}}}]}]}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (projects); i++) {
    g_autofree char *json = g_strconcat ("{", projects[i], NULL);
    g_assert_cmpstr (rewrite (json), ==, projects[i]);
  }
}

static void
only_what_must_be_is_escaped (void)
{
  g_autoptr (MwRow) cone = mw_row_new (MW_ROW_CONE);

  mw_row_set_text (cone, "notes", "Zoë 🦉 a/b \"\\\n\t\x01");
  g_autofree char *text = mw_json_write_row (cone);

  g_assert_cmpstr (text, ==, "{\n  \"notes\": \"Zoë 🦉 a/b \\\"\\\\\\n\\t\\u0001\"\n}");
}

static void
rows_go_through_text_with_references_as_names (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'noises': [{'name': 'Bang'}], 'tasks': [{'name': 'T', 'tree': [{'node': 'wait'},"
    " {'node': 'invert', 'children': [{'node': 'make_noise', 'noise': 'Bang'}]}]}]}");
  const MwRow *task = mw_document_get_record (document, MW_ROW_TASK, 0);
  g_autofree char *text = mw_json_write_row (mw_row_get_child (task, "tree", 1));
  g_autoptr (MwRow) draft = mw_json_read_row (text, MW_ROW_NODE, NULL);

  g_assert_cmpstr (mw_row_get_text (draft, "node"), ==, "invert");
  g_assert_cmpstr (mw_row_get_text (mw_row_get_child (draft, "children", 0), "noise"), ==, "Bang");
}

static void
other_text_is_not_taken_for_rows (void)
{
  static const char *const texts[] = { "", "Name\tRange", "[1]", "{\"range\": []}" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (mw_json_read_row (texts[i], MW_ROW_CONE, &error));
    g_assert_nonnull (error);
  }
}

static void
a_new_record_changes_no_other_line (void)
{
  const char *base = rewrite ("{'cones': [{'name': 'A'}], 'noises': [{'name': 'N'}]}");
  g_autoptr (MwDocument) document =
    mw_test_document_new ("{'cones': [{'name': 'A'}], 'noises': [{'name': 'N'}]}");
  g_autoptr (GString) added = NULL;

  mw_document_add_record (document, mw_row_new (MW_ROW_CONE), NULL);
  mw_document_mark_saved (document);
  g_autofree char *text = mw_json_write_project (document);
  added = g_string_new (rewrite (text));

  /* With no counter or id anywhere, the record is the whole of the difference. */
  g_assert_cmpuint (g_string_replace (added, ",{'name': 'Cone'}", "", 0), ==, 1);
  g_assert_cmpstr (added->str, ==, base);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json-writing/order-is-fixed-and-each-field-has-a-line",
                   order_is_fixed_and_each_field_has_a_line);
  g_test_add_func ("/json-writing/numbers-are-short-and-exact", numbers_are_short_and_exact);
  g_test_add_func ("/json-writing/a-decimal-comma-locale-changes-nothing",
                   a_decimal_comma_locale_changes_nothing);
  g_test_add_func ("/json-writing/a-node-says-what-it-is-and-has-its-own-defaults",
                   a_node_says_what_it_is_and_has_its_own_defaults);
  g_test_add_func ("/json-writing/unknown-keys-keep-their-order-and-spelling",
                   unknown_keys_keep_their_order_and_spelling);
  g_test_add_func ("/json-writing/what-is-wrong-or-unused-is-kept",
                   what_is_wrong_or_unused_is_kept);
  g_test_add_func ("/json-writing/only-what-must-be-is-escaped", only_what_must_be_is_escaped);
  g_test_add_func ("/json-writing/rows-go-through-text-with-references-as-names",
                   rows_go_through_text_with_references_as_names);
  g_test_add_func ("/json-writing/other-text-is-not-taken-for-rows",
                   other_text_is_not_taken_for_rows);
  g_test_add_func ("/json-writing/a-new-record-changes-no-other-line",
                   a_new_record_changes_no_other_line);
  return g_test_run ();
}
