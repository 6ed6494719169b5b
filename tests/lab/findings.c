/* Checking expectations over seeds. */
#include "support/findings.h"

#include "document/problems.h"
#include "lab/expectation.h"
#include "support/runs.h"

/* Ann idles, eats from 2 s to 3 s and from 6 s to 7 s, and hears a bang at 8 s. Bob tosses a coin.
 */
#define KITCHEN                                                                                    \
  "'variables': [{'name': 'Hunger'}], 'noises': [{'name': 'Bang', 'radius': 3}],"                  \
  "'tasks': [{'name': 'Idle', 'weight': 0.3, 'tree': [{'node': 'wait', 'seconds': 99}]},"          \
  "          {'name': 'Sleep'},"                                                                   \
  "          {'name': 'Eat', 'conditions': [{'variable': 'Hunger', 'low': 50}], 'tree':"           \
  "           [{'node': 'wait'}, {'node': 'set_variable', 'variable': 'Hunger'}]},"                \
  "          {'name': 'Toss', 'tree': [{'node': 'say', 'text': 'Heads\\nTails'},"                  \
  "                                    {'node': 'wait', 'seconds': 99}]}],"                        \
  "'brains': [{'name': 'Mind', 'tasks': ['Idle', 'Eat'], 'think_interval': 0.1, 'calm_after': 1}," \
  "           {'name': 'Luck', 'tasks': ['Toss']}],"                                               \
  "'characters': [{'name': 'Person', 'brain': 'Mind'}, {'name': 'Gambler', 'brain': 'Luck'}],"     \
  "'scenes': [{'name': 'Kitchen', 'duration': 20, 'seed': 5, 'tick_rate': 10,"                     \
  "  'agents': [{'name': 'Ann', 'character': 'Person'},"                                           \
  "             {'name': 'Bob', 'character': 'Gambler', 'x': 50}],"                                \
  "  'cues': [{'time': 2, 'cue': 'set_variable', 'agent': 'Ann', 'variable': 'Hunger',"            \
  "            'value': 60.3},"                                                                    \
  "           {'time': 6, 'cue': 'set_variable', 'agent': 'Ann', 'variable': 'Hunger',"            \
  "            'value': 80},"                                                                      \
  "           {'time': 8, 'cue': 'noise', 'noise': 'Bang'},"                                       \
  "           {'time': 25, 'cue': 'kill', 'agent': 'Bob'}]}]"

static MwDocument *
given (const char *fields)
{
  g_autofree char *json = g_strdup_printf (
    "{" KITCHEN ", 'expectations': [{'name': 'E', 'scene': 'Kitchen', %s}]}", fields);

  return mw_test_document_new (json);
}

static void
events_are_counted_by_keys_and_times (void)
{
  static const struct {
    const char *fields;
    gboolean passes;
  } cases[] = {
    { "'task': 'Eat', 'at_least': 2, 'at_most': 2", TRUE },
    { "'task': 'Eat', 'at_least': 3", FALSE },
    { "'task': 'Eat', 'agent': 'Bob'", FALSE },
    { "'task': 'Eat', 'after': 2, 'before': 2", TRUE },
    { "'task': 'Eat', 'after': 2.1, 'before': 5.9", FALSE },
    { "'task': 'Sleep', 'at_most': 0", TRUE },
    { "'task': 'Sleep', 'at_least': 0, 'at_most': 0", TRUE },
    { "'event': 'task_ended', 'task': 'Idle', 'how': 'interrupted'", TRUE },
    { "'event': 'task_ended', 'task': 'Idle', 'how': 'finished'", FALSE },
    { "'event': 'variable_changed', 'value': 60.3", TRUE },
    { "'event': 'variable_changed', 'value': 60", FALSE },
    { "'event': 'variable_changed', 'low': 60.3, 'high': 79, 'at_most': 1", TRUE },
    { "'event': 'heard', 'noise': 'Bang', 'low': 0.9", FALSE },
    { "'event': 'heard', 'task': 'Sleep'", TRUE },
    { "'event': 'severity_changed', 'severity': 'Weak'", TRUE },
    { "'event': 'severity_changed', 'severity': 1", TRUE },
    { "'event': 'severity_changed', 'severity': 0, 'at_most': 1", TRUE },
    { "'event': 'severity_changed', 'severity': 4", FALSE },
    { "'event': 'died'", FALSE },
    { "'event': 'died', 'before': 30", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwDocument) document = given (cases[i].fields);
    g_autoptr (MwFindings) findings = mw_test_check_expectations (document, 1);

    g_test_message ("%s", cases[i].fields);
    g_assert_cmpint (mw_findings_get (findings, 0)->kind, ==,
                     cases[i].passes ? MW_FINDING_PASSED : MW_FINDING_FAILED);
  }
}

static void
a_failure_says_what_happened_instead (void)
{
  static const struct {
    const char *fields, *account;
    double time;
  } cases[] = {
    { "'task': 'Eat', 'before': 1", "It happened too late, at 0:02.00: Ann starts Eat.", 2 },
    { "'task': 'Eat', 'after': 9", "It happened too early, at 0:06.00: Ann starts Eat.", 6 },
    { "'task': 'Eat', 'at_most': 0", "It happened at 0:02.00: Ann starts Eat.", 2 },
    { "'task': 'Eat', 'at_most': 1", "It happened 2 times. The first too many was at 0:06.00", 6 },
    { "'task': 'Eat', 'at_least': 3", "It happened only 2 times, last at 0:06.00", 6 },
    { "'agent': 'Ann', 'task': 'Sleep', 'after': 1", "Instead, at 0:02.00: Ann starts Eat.", 2 },
    { "'agent': 'Bob', 'task': 'Eat', 'after': 1, 'before': 5",
      "The last such event was at 0:00.00: Bob starts Toss.", 3 },
    { "'event': 'task_ended', 'agent': 'Bob'", "neither did anything like it", 10 },
    { "'event': 'seen'", "neither did anything like it", 10 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwDocument) document = given (cases[i].fields);
    g_autoptr (MwFindings) findings = mw_test_check_expectations (document, 1);
    const MwFinding *finding = mw_findings_get (findings, 0);

    g_assert_cmpint (finding->kind, ==, MW_FINDING_FAILED);
    mw_assert_contains (finding->account, cases[i].account);
    g_assert_cmpfloat (finding->time, ==, cases[i].time);
    g_assert_cmpuint (finding->seed, ==, 5);
  }
}

static gboolean
says_heads (MwPack *pack, guint64 seed)
{
  g_autoptr (MwRun) run = mw_run_new (pack, 1, (gint64) seed, NULL);

  mw_test_go_to (run, 1);
  return g_str_equal (mw_test_find_event (run, MW_EVENT_SAID, "Bob", NULL)->text, "Heads");
}

static void
seeds_are_those_that_the_preview_plays_on_any_threads (void)
{
  g_autoptr (MwDocument) document = given ("'event': 'said', 'text': 'Heads', 'seeds': 40");
  g_autoptr (MwPack) pack = mw_test_pack_new (document);
  guint n_heads = 0;
  guint64 first_tails = 0;

  for (guint64 seed = 5 + 40; seed-- > 5;) {
    if (says_heads (pack, seed))
      n_heads++;
    else
      first_tails = seed;
  }
  g_assert_cmpuint (n_heads, >, 5);
  g_assert_cmpuint (n_heads, <, 35);

  for (guint n_threads = 1; n_threads <= 9; n_threads += 4) {
    g_autoptr (MwFindings) findings = mw_test_check_expectations (document, n_threads);
    const MwFinding *finding = mw_findings_get (findings, 0);

    g_assert_cmpint (finding->kind, ==, MW_FINDING_FAILED);
    g_assert_cmpuint (finding->n_held, ==, n_heads);
    g_assert_cmpuint (finding->seed, ==, first_tails);
  }

  for (guint needed = n_heads; needed <= n_heads + 1; needed++) {
    mw_test_set_number (document, "expectations/E", "pass_rate", needed / 40.0);

    g_autoptr (MwFindings) findings = mw_test_check_expectations (document, 2);

    g_assert_cmpuint (mw_findings_count (findings, MW_FINDING_PASSED), ==, needed == n_heads);
  }
}

static void
what_cannot_be_checked_is_skipped (void)
{
  static const char *const cases[][2] = {
    { "'enabled': false", "It is disabled." },
    { "'task': 'Fly'", "It has an error." },
    { "'event': 'sneezed'", "It has an error." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwDocument) document = given (cases[i][0]);
    g_autoptr (MwFindings) findings = mw_test_check_expectations (document, 1);

    g_assert_cmpint (mw_findings_get (findings, 0)->kind, ==, MW_FINDING_SKIPPED);
    g_assert_cmpstr (mw_findings_get (findings, 0)->account, ==, cases[i][1]);
  }
}

static void
progress_ends_at_one_and_a_stop_is_an_error (void)
{
  g_autoptr (MwDocument) document = given ("'task': 'Eat', 'seeds': 7");
  g_autoptr (MwPack) pack = mw_test_pack_new (document);
  g_autoptr (MwFindings) whole = mw_findings_new (document, pack, 0);
  g_autoptr (MwFindings) stopped = mw_findings_new (document, pack, 0);
  g_autoptr (GError) error = NULL;
  MwProgress progress = { 0 };

  g_assert_true (mw_findings_reach (whole, 3, &progress, NULL));
  g_assert_cmpint (progress.done, ==, progress.total);
  g_assert_cmpfloat (mw_progress_get_fraction (&progress), ==, 1);

  mw_cancel_request (&progress.cancel);
  g_assert_false (mw_findings_reach (stopped, 3, &progress, &error));
  g_assert_error (error, MW_LAB_ERROR, MW_LAB_ERROR_CANCELLED);
}

static void
every_kind_of_event_can_be_expected (void)
{
  const MwField *field = mw_schema_get_field (MW_ROW_EXPECTATION, "event");

  for (MwEventKind kind = 0; mw_event_kind_get_name (kind); kind++)
    g_assert_cmpint (mw_field_find_option (field, mw_event_kind_get_name (kind)), >=, 0);
  for (MwActionResult result = 0; mw_action_result_get_name (result); result++)
    g_assert_cmpstr (mw_schema_get_field (MW_ROW_EXPECTATION, "result")->options[result].key, ==,
                     mw_action_result_get_name (result));
}

static void
an_example_passes (gconstpointer path)
{
  g_autoptr (MwDocument) document = mw_test_document_load (path);

  mw_test_assert_expectations_pass (document);
}

static void
assert_has_fields_for (const MwRow *expectation, const MwRunEvent *event)
{
  MwEventKeys keys = mw_run_event_list_keys (event);

  for (guint i = 0; i < keys.count; i++)
    g_assert_true (mw_row_applies (expectation, mw_row_get_field (expectation, keys.items[i].key)));
}

static void
any_event_of_an_example_makes_one_that_passes (gconstpointer path)
{
  g_autoptr (MwDocument) document = mw_test_document_load (path);
  const MwRow *scene = mw_document_get_record (document, MW_ROW_SCENE, 0);
  g_autoptr (MwRun) run = mw_test_run_new (document, mw_row_get_name (scene));

  mw_test_go_to (run, MIN (mw_run_get_duration (run), 60));
  g_assert_cmpuint (mw_run_count_events (run), >, 0);
  for (guint i = 0; i < MIN (mw_run_count_events (run), 400); i++) {
    MwRow *draft = mw_expectation_new_draft (mw_run_get_event (run, i), scene);

    assert_has_fields_for (draft, mw_run_get_event (run, i));
    g_assert_cmpuint (mw_document_add_record (document, draft, NULL), !=, 0);
  }
  g_assert_cmpuint (mw_document_count_errors (document), ==, 0);
  mw_test_assert_expectations_pass (document);
}

static void
add_examples (void)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "..", "data", "examples", NULL);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (entries));) {
    g_autofree char *own = g_strdup_printf ("/findings/examples/%s", name);
    g_autofree char *made = g_strdup_printf ("/findings/expect-this/%s", name);

    if (!g_str_has_suffix (name, ".json"))
      continue;
    g_test_add_data_func_full (own, g_build_filename (folder, name, NULL), an_example_passes,
                               g_free);
    g_test_add_data_func_full (made, g_build_filename (folder, name, NULL),
                               any_event_of_an_example_makes_one_that_passes, g_free);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/findings/keys-and-times", events_are_counted_by_keys_and_times);
  g_test_add_func ("/findings/instead", a_failure_says_what_happened_instead);
  g_test_add_func ("/findings/seeds", seeds_are_those_that_the_preview_plays_on_any_threads);
  g_test_add_func ("/findings/skipped", what_cannot_be_checked_is_skipped);
  g_test_add_func ("/findings/progress", progress_ends_at_one_and_a_stop_is_an_error);
  g_test_add_func ("/findings/every-kind", every_kind_of_event_can_be_expected);
  add_examples ();
  return g_test_run ();
}
