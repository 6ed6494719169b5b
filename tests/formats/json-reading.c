/* Text as people save it, and what they are told when it cannot be read. */
#include "formats/json/json.h"
#include "formats/project-limits.h"
#include "support/project.h"

#define START "{\"format\": \"mindwright\",\n"

static const char clean_text[] = "{\n"
                                 "  \"format\": \"mindwright\",\n"
                                 "  \"version\": 1,\n"
                                 "  \"name\": \"Zoë 🦉\",\n"
                                 "  \"cones\": [\n"
                                 "    {}\n"
                                 "  ]\n"
                                 "}\n";

typedef struct Refusal {
  const char *text, *message;
} Refusal;

static void
assert_reads_as_clean (const char *data, gsize size)
{
  g_autoptr (MwDocument) document =
    mw_test_document_load (mw_test_write_bytes ("p.json", data, size));
  g_autofree char *text = mw_json_write_project (document);

  g_assert_cmpstr (text, ==, clean_text);
}

static const char *
get_refusal (const char *text)
{
  return mw_test_get_load_error (mw_test_write_file ("p.json", text))->message;
}

static void
assert_refusals (const Refusal *refusals, guint count)
{
  for (guint i = 0; i < count; i++)
    mw_assert_contains (get_refusal (refusals[i].text), refusals[i].message);
}

/* `before`, `count` times `each`, then as often `closing`, and `after`. */
static const char *
get_refusal_of_many (const char *before, const char *each, const char *closing, guint count,
                     const char *after)
{
  g_autoptr (GString) json = g_string_new (before);

  for (guint i = 0; i < count; i++)
    g_string_append (json, each);
  for (guint i = 0; i < count; i++)
    g_string_append (json, closing);
  g_string_append (json, after);
  return mw_test_get_load_error (mw_test_write_project ("p.json", json->str))->message;
}

static void
any_unicode_encoding_reads_alike (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE",
                                           "UTF-32BE" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (encodings); i++) {
    g_autofree char *text = g_strconcat (i % 2 ? "\xef\xbb\xbf" : "", clean_text, NULL);
    gsize size;
    g_autofree char *data = g_convert (text, -1, encodings[i / 2], "UTF-8", NULL, &size, NULL);

    assert_reads_as_clean (data, size);
  }
}

static void
any_spacing_order_and_escaping_reads_alike (void)
{
  static const char *const texts[] = {
    "\r\n{\r\n\t\"format\":\"mindwright\",\r\"name\" : \"Zoë 🦉\",\"cones\":[{}]}\r\n\r\n",
    "{\"cones\": [{\"range\": null}], \"name\": \"Zo\\u00eb \\ud83e\\udd89\", \"version\": 1.0,"
    " \"tasks\": [], \"format\": \"mindwright\"}",
    "{\"name\": \"Zoë 🦉\", \"cones\": [{\"range\": 12, \"enabled\": true}]}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads_as_clean (texts[i], strlen (texts[i]));
}

static void
bad_syntax_is_named_by_line_and_cause (void)
{
  static const Refusal refusals[] = {
    { "", "p.json: The file is empty" },
    { "\n\nname,range", "p.json: Line 3: This is not JSON" },
    { START "\"name\": \"A\",\n}", "p.json: Line 3: There is a comma too many" },
    { START "\"cones\": [{},]}", "Line 2: There is a comma too many" },
    { START "\"name\": \"A\"\r\n\"cones\": []}", "Line 3: A comma or a closing bracket" },
    { START "\"name\": \"A,\n\"cones\": []\n}", "Line 2: A closing quote is missing" },
    { START "\"name\" \"A\"}", "Line 2: A colon is missing" },
    { START "\r\r// why\n}", "Line 4: JSON has no comments" },
    { "// why\n{}", "Line 1: JSON has no comments" },
    { START "<<<<<<< HEAD\n}", "Line 2: A merge conflict" },
    { START "“name”: 1}", "Line 2: A key in straight double quotes" },
    { START "'name': 1}", "Line 2: A key in straight double quotes" },
    { START "\"x\": 0,5}", "a decimal point, not a comma" },
    { START "\"name\": \"C:\\Users\"}", "Line 2: JSON has no such escape" },
    { START "\"cones\": [", "Line 2: The text ends too soon" },
    { START "\"cones\": []}\n}", "Line 3: There is more text" },
    { START "\"name\": \"Zoë\",\n\"é\": \"a\tb\",\n}", "Line 4: There is a comma too many" },
    { START "\"name\": \"\\é\"}", "Line 2: JSON has no such escape" },
    { START "\"name\": \"Zoë", "Line 2: The text ends too soon" },
    { START "\"name\": \"Zoë\"}\n\"é\"", "Line 3: There is more text" },
    { START "\"name\": \"Zo\xeb\"}", "Line 2: The text is not UTF-8" },
  };

  assert_refusals (refusals, G_N_ELEMENTS (refusals));
}

static void
nothing_is_dropped_in_silence (void)
{
  static const Refusal refusals[] = {
    { START "\"cones\": [{\"a\": 1}],\n\"cones\": []}", "Line 3: “cones” is given twice" },
    { START "\"x\": {\"a\": 1, \"\\u0061\": 2}}", "Line 2: “a” is given twice" },
    { START "\"name\": \"A\\u0000B\"}", "Line 2: Text cannot hold the character \\u0000" },
    { START "\"name\\u0000\": 1}", "Line 2: Text cannot hold the character \\u0000" },
    { START "\"name\": \"\\ud83e\"}", "Line 2: A \\u escape is only half" },
    { START "\"x\": NaN}", "Line 2: Numbers must be finite" },
    { START "\"x\": -Infinity}", "Line 2: Numbers must be finite" },
  };
  static const char with_zero[] = START "\"name\": \"A\"}\0{}";

  assert_refusals (refusals, G_N_ELEMENTS (refusals));
  mw_assert_contains (
    mw_test_get_load_error (mw_test_write_bytes ("p.json", with_zero, sizeof with_zero))->message,
    "Line 2: There is a zero byte");
}

static void
text_that_looks_like_syntax_is_only_text (void)
{
  g_autoptr (MwDocument) document = mw_json_read_project (
    START "\"name\": \"{'NaN' \\\"name\\\": \\\\u0000 \\\\\", \"x\": [\"name\", \"name\"]}", NULL);

  g_assert_cmpstr (mw_row_get_name (mw_document_get_project (document)), ==,
                   "{'NaN' \"name\": \\u0000 \\");
}

static void
a_wrong_type_is_named_by_record_and_field (void)
{
  static const Refusal refusals[] = {
    { START "\"cones\": [{\"range\": \"12\", \"name\": \"Near\"}]}",
      "p.json: cones/Near/range: Expected a finite number, without quotes, but found \"12\"" },
    { START "\"cones\": [{\"name\": \"Near\", \"range\": 1e999}]}",
      "cones/Near/range: Expected a f" },
    { START "\"cones\": {}}", "cones: Expected a list in [ ], but found {…}" },
    { START "\"cones\": [null]}", "Expected fields in { }, but found null" },
    { START "\"name\": 7}", "name: Expected text in quotes, but found 7" },
    { START "\"brains\": [{\"name\": \"B\", \"tasks\": [3]}]}", "brains/B/tasks.1" },
    { START "\"tasks\": [{\"tree\": [{}, {\"reactive\": 1}], \"name\": \"Eat\"}]}",
      "tasks/Eat/tree.2.reactive: Expected true or false" },
  };

  assert_refusals (refusals, G_N_ELEMENTS (refusals));
}

static void
a_foreign_or_newer_file_is_refused (void)
{
  static const Refusal refusals[] = {
    { "[]", "p.json: This is not a Mindwright project" },
    { "{\"name\": \"left-pad\", \"version\": \"1.3.0\"}", "not a Mindwright project" },
    { "{\"scenes\": [], \"asset\": {}}", "not a Mindwright project" },
    { "{\"format\": \"other\"}", "not a Mindwright project" },
    { START "\"version\": 2, \"cones\": 3}", "newer Mindwright: its format is version 2" },
    { START "\"version\": \"1\"}", "version must be a whole number" },
  };

  assert_refusals (refusals, G_N_ELEMENTS (refusals));
}

static void
a_limit_is_named_with_its_place (void)
{
  mw_assert_contains (get_refusal_of_many ("{'curves': [{'name': 'C', 'keys': [", "{},", "",
                                           2 * MW_MAX_CURVE_KEYS, "{}]}]}"),
                      "curves/C/keys: Keys: the limit is 256");
  mw_assert_contains (get_refusal_of_many ("{'tasks': [{'name': 'T', 'tree': [", "{'children': [",
                                           "]}", MW_MAX_NESTING + 1, "]}]}"),
                      "tasks/T: Depth of nesting in a tree: the limit is 32");
  mw_assert_contains (get_refusal_of_many ("{'x': ", "[", "]", 100000, "}"), "nested too deeply");
  mw_assert_contains (get_refusal_of_many ("{'name': '", "é", "", MW_MAX_NAME + 1, "'}"),
                      "the limit is 200");
  mw_assert_contains (get_refusal_of_many ("{'x': [", "{},", "", MW_MAX_FILE_ROWS, "1]}"),
                      "limited to 2000000 rows");
}

static void
a_newer_file_is_not_held_to_todays_limits (void)
{
  static const char newer[] = "newer Mindwright: its format is version 2";

  mw_assert_contains (get_refusal_of_many ("{'format': 'mindwright', 'version': 2, 'cones': [",
                                           "{},", "", MW_MAX_RECORDS, "{}]}"),
                      newer);
  mw_assert_contains (get_refusal_of_many ("{'x': {'version': 1}, 'y': ", "[", "]", 1000,
                                           ", 'version' : 2, 'format' : 'mindwright'}"),
                      newer);
  mw_assert_contains (get_refusal_of_many (
                        "{'format': 'mindwright', 'x': {'version': 2}, 'y': ", "[", "]", 1000, "}"),
                      "nested too deeply");
  mw_assert_contains (get_refusal ("{\"format\": \"mindwrights\", \"version\": 2}"),
                      "not a Mindwright project");
}

static void
a_file_cut_off_anywhere_is_refused (void)
{
  for (gsize size = 0; size < strlen (clean_text) - 1; size++)
    g_assert_error (mw_test_get_load_error (mw_test_write_bytes ("p.json", clean_text, size)),
                    MW_FORMAT_ERROR, MW_FORMAT_ERROR_DAMAGED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json-reading/any-unicode-encoding-reads-alike",
                   any_unicode_encoding_reads_alike);
  g_test_add_func ("/json-reading/any-spacing-order-and-escaping-reads-alike",
                   any_spacing_order_and_escaping_reads_alike);
  g_test_add_func ("/json-reading/bad-syntax-is-named-by-line-and-cause",
                   bad_syntax_is_named_by_line_and_cause);
  g_test_add_func ("/json-reading/nothing-is-dropped-in-silence", nothing_is_dropped_in_silence);
  g_test_add_func ("/json-reading/text-that-looks-like-syntax-is-only-text",
                   text_that_looks_like_syntax_is_only_text);
  g_test_add_func ("/json-reading/a-wrong-type-is-named-by-record-and-field",
                   a_wrong_type_is_named_by_record_and_field);
  g_test_add_func ("/json-reading/a-foreign-or-newer-file-is-refused",
                   a_foreign_or_newer_file_is_refused);
  g_test_add_func ("/json-reading/a-limit-is-named-with-its-place",
                   a_limit_is_named_with_its_place);
  g_test_add_func ("/json-reading/a-newer-file-is-not-held-to-todays-limits",
                   a_newer_file_is_not_held_to_todays_limits);
  g_test_add_func ("/json-reading/a-file-cut-off-anywhere-is-refused",
                   a_file_cut_off_anywhere_is_refused);
  return g_test_run ();
}
