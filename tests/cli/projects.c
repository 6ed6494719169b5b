/* The commands new, check, convert and curve. */
#include "support/cli.h"
#include "support/decimal-comma.h"

static const char curves[] =
  "{'curves': [{'name': 'Rise'}, {'name': 'Square', 'shape': 'polynomial', 'exponent': 2},"
  "            {'name': 'Broken', 'shape': 'spiral'}, {'name': 'Off', 'enabled': false}]}";

static void
new_starts_a_sound_project_named_after_its_file (void)
{
  mw_test_assert_prints (mw_test_run_cli ("new", "Old Mill.mind", NULL), "");
  mw_test_assert_prints (mw_test_run_cli ("check", "Old Mill.mind", NULL), "");

  g_autoptr (MwDocument) document = mw_test_document_load (mw_test_get_path ("Old Mill.mind"));
  g_assert_cmpstr (mw_row_get_name (mw_document_get_project (document)), ==, "Old Mill");
}

static void
new_copies_an_example (void)
{
  mw_test_assert_prints (mw_test_run_cli ("new", "--example", "Night Watch", "p.json", NULL), "");

  mw_assert_contains (mw_test_read_file (mw_test_get_path ("p.json")), "\"Night Watch\"");
}

static void
new_neither_overwrites_nor_guesses (void)
{
  const char *path = mw_test_write_file ("p.json", "mine");

  mw_test_assert_fails (mw_test_run_cli ("new", "p.json", NULL), 2,
                        "p.json: This file already exists");
  mw_test_assert_fails (mw_test_run_cli ("new", "p", NULL), 2, ".mind or .json");
  mw_test_assert_fails (mw_test_run_cli ("new", "q.json", "--example=Nope", NULL), 2,
                        "Night Watch");
  mw_test_assert_fails (mw_test_run_cli ("new", "--example=night-watch", NULL), 2, "missing");

  g_assert_cmpstr (mw_test_read_file (path), ==, "mine");
  g_assert_cmpuint (mw_test_count_files (), ==, 1);
}

static void
check_fails_for_errors_but_not_for_warnings (void)
{
  mw_test_write_project ("odd.json", "{'cones': [{'name': 'Near', 'tilt': 1}]}");
  mw_test_write_project ("bad.json", "{'cones': [{'name': 'Two\\nlines', 'range': -1}]}");

  g_autoptr (MwTestOutcome) odd = mw_test_run_cli ("check", "odd.json", NULL);
  g_autoptr (MwTestOutcome) bad = mw_test_run_cli ("check", "bad.json", NULL);

  g_assert_cmpint (odd->status, ==, 0);
  mw_assert_contains (odd->out, "cones/Near/tilt: warning: ");
  g_assert_cmpint (bad->status, ==, 1);
  mw_assert_contains (bad->out, "cones/Two lines/range: ");
  g_assert_cmpstr (bad->err, ==, "The project has 1 error\n");
}

static void
convert_goes_both_ways_with_nothing_lost (void)
{
  mw_test_assert_prints (
    mw_test_run_cli ("convert", mw_test_get_case_path ("senses.json"), "a.json", NULL), "");
  mw_test_assert_prints (mw_test_run_cli ("convert", "a.json", "b.mind", NULL), "");
  mw_test_assert_prints (mw_test_run_cli ("convert", "b.mind", "c.json", NULL), "");

  g_assert_cmpstr (mw_test_read_file (mw_test_get_path ("b.mind")), ==, "SQLite format 3");
  mw_test_assert_same_text (mw_test_read_file (mw_test_get_path ("c.json")),
                            mw_test_read_file (mw_test_get_path ("a.json")));
}

static void
convert_makes_a_pack_that_the_engine_loads (void)
{
  mw_test_write_project ("p.json", "{'cones': [{'name': 'Near'}]}");
  mw_test_assert_prints (mw_test_run_cli ("convert", "p.json", "p.mwpack", NULL), "");

  MwLibrary *library =
    mw_test_library_new_from_pack (mw_test_read_bytes (mw_test_get_path ("p.mwpack")));

  g_assert_cmpuint (mw_library_find (library, MW_RECORD_CONE, "Near"), ==, 1);
  mw_library_destroy (library);
  mw_test_assert_fails (mw_test_run_cli ("check", "p.mwpack", NULL), 2, "only for games");
}

static void
a_failed_convert_leaves_nothing (void)
{
  mw_test_write_project ("p.json", curves);

  mw_test_assert_fails (mw_test_run_cli ("convert", "p.json", "p.mwpack", NULL), 1,
                        "curves/Broken/shape: ");
  mw_test_assert_fails (mw_test_run_cli ("convert", "p.json", "p.txt", NULL), 2,
                        "p.txt: The name must end");
  mw_test_assert_fails (mw_test_run_cli ("convert", "p.json", "no/q.mind", NULL), 2,
                        "q.mind: Its folder");

  g_assert_cmpuint (mw_test_count_files (), ==, 1);
}

static void
curve_prints_a_value_for_each_x (void)
{
  mw_test_write_project ("p.json", curves);

  mw_test_assert_prints (mw_test_run_cli ("curve", "p.json", "square", "0.5", "0.1", "1", NULL),
                         "0.25\n0.01\n1\n");
  mw_test_assert_prints (
    mw_test_run_cli ("curve", "p.json", "Rise", "-0.5", "-.5", "1e300", "0.3", NULL),
    "0\n0\n1\n0.3\n");
}

static void
curve_refuses_what_it_cannot_answer (void)
{
  mw_test_write_project ("p.json", curves);

  mw_test_assert_fails (mw_test_run_cli ("curve", "p.json", "Fall", "0", NULL), 2, "Rise, Square");
  mw_test_assert_fails (mw_test_run_cli ("curve", "p.json", "Off", "0", NULL), 2,
                        "“Off” is disabled");
  mw_test_assert_fails (mw_test_run_cli ("curve", "p.json", "Rise", "1", "0,5", NULL), 2,
                        "not “0,5”");
  mw_test_assert_fails (mw_test_run_cli ("curve", "p.json", "Rise", "nan", NULL), 2,
                        "must be a number");
  mw_test_assert_fails (mw_test_run_cli ("curve", "p.json", "Broken", "0", NULL), 1,
                        "curves/Broken/shape");
}

static void
numbers_have_a_point_in_any_locale (void)
{
  mw_test_write_project ("p.json", curves);
  mw_test_pass_on_decimal_comma ();

  mw_test_assert_prints (mw_test_run_cli ("curve", "p.json", "Square", "0.5", NULL), "0.25\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/projects/new-starts-a-sound-project-named-after-its-file",
                   new_starts_a_sound_project_named_after_its_file);
  g_test_add_func ("/projects/new-copies-an-example", new_copies_an_example);
  g_test_add_func ("/projects/new-neither-overwrites-nor-guesses",
                   new_neither_overwrites_nor_guesses);
  g_test_add_func ("/projects/check-fails-for-errors-but-not-for-warnings",
                   check_fails_for_errors_but_not_for_warnings);
  g_test_add_func ("/projects/convert-goes-both-ways-with-nothing-lost",
                   convert_goes_both_ways_with_nothing_lost);
  g_test_add_func ("/projects/convert-makes-a-pack-that-the-engine-loads",
                   convert_makes_a_pack_that_the_engine_loads);
  g_test_add_func ("/projects/a-failed-convert-leaves-nothing", a_failed_convert_leaves_nothing);
  g_test_add_func ("/projects/curve-prints-a-value-for-each-x", curve_prints_a_value_for_each_x);
  g_test_add_func ("/projects/curve-refuses-what-it-cannot-answer",
                   curve_refuses_what_it_cannot_answer);
  g_test_add_func ("/projects/numbers-have-a-point-in-any-locale",
                   numbers_have_a_point_in_any_locale);
  return g_test_run ();
}
