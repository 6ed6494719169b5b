/* Expectations as rows: their sentences, their references and their problems. */
#include "document/compile.h"
#include "document/expectation.h"
#include "document/problems.h"
#include "document/references.h"
#include "support/project.h"
#include "support/rows.h"

#define WORLD                                                                                      \
  "'variables': [{'name': 'Heat', 'unit': 'K'}], 'noises': [{'name': 'Bang'}],"                    \
  "'tasks': [{'name': 'Eat', 'tree': [{'node': 'wait'}]}],"                                        \
  "'brains': [{'name': 'Mind', 'tasks': ['Eat']}],"                                                \
  "'characters': [{'name': 'Person', 'brain': 'Mind'}],"                                           \
  "'scenes': [{'name': 'Hall', 'agents': [{'name': 'Ann', 'character': 'Person'},"                 \
  "                                       {'name': 'Bob', 'character': 'Person'}],"                \
  "            'cues': [{'cue': 'spawn', 'name': 'Cy', 'character': 'Person'}]},"                  \
  "           {'name': 'Yard', 'agents': [{'name': 'Ann', 'character': 'Person'}]}]"

static MwDocument *
given (const char *fields)
{
  g_autofree char *json =
    g_strdup_printf ("{" WORLD ", 'expectations': [{'name': 'E', 'scene': 'Hall', %s}]}", fields);

  return mw_test_document_new (json);
}

static const MwRow *
get_expectation (MwDocument *document)
{
  return mw_document_get_record (document, MW_ROW_EXPECTATION, 0);
}

static MwRowId
get_agent (MwDocument *document)
{
  return mw_row_get_id (mw_row_get_target (get_expectation (document), "agent"));
}

static void
each_reads_as_a_sentence (void)
{
  static const char *const cases[][2] = {
    { "'event': 'task_started'", "Someone starts a task." },
    { "'agent': 'Ann', 'task': 'Eat', 'target': 'Bob', 'after': 2, 'before': 4.5",
      "Ann starts Eat (Bob) between 2 s and 4.5 s." },
    { "'event': 'task_ended', 'agent': 'Ann', 'how': 'interrupted', 'at_most': 0",
      "Ann never breaks off a task." },
    { "'event': 'died', 'at_least': 0, 'at_most': 0, 'before': 9",
      "Nobody dies in the first 9 s." },
    { "'event': 'heard', 'noise': 'Bang', 'low': 0.5, 'at_least': 3",
      "Someone hears Bang (at least 0.5) at least 3 times." },
    { "'event': 'alertness_changed', 'agent': 'Bob', 'severity': 0, 'after': 5, 'at_most': 1",
      "Bob’s alertness changes to none exactly once after 5 s." },
    { "'event': 'variable_changed', 'variable': 'Heat', 'value': 300, 'seeds': 20",
      "Heat changes to 300 K, on each of 20 seeds." },
    { "'event': 'said', 'text': '{agent} 100%s', 'at_least': 2, 'at_most': 4, 'seeds': 10,"
      "'pass_rate': 0.9",
      "Someone says “{agent} 100%s” 2 to 4 times, on at least 90% of 10 seeds." },
    { "'event': 'fire_spread', 'to': 'Ann', 'at_most': 0", "Nothing sets fire to Ann." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwDocument) document = given (cases[i][0]);
    g_autofree char *sentence = mw_expectation_dup_sentence (get_expectation (document), 0);

    g_assert_cmpstr (sentence, ==, cases[i][1]);
  }
}

static void
every_event_has_words_both_ways (void)
{
  for (const MwOption *event = mw_schema_get_field (MW_ROW_EXPECTATION, "event")->options;
       event->key; event++) {
    g_autoptr (MwRow) draft = mw_row_new (MW_ROW_EXPECTATION);

    mw_row_set_text (draft, "event", event->key);
    g_autofree char *does = mw_expectation_dup_clause (draft);
    mw_row_set_number (draft, "at_most", 0);
    g_autofree char *never = mw_expectation_dup_clause (draft);

    g_assert_cmpstr (does, !=, never);
    g_assert_null (strchr (does, '{'));
    g_assert_null (strchr (never, '{'));
  }
}

static void
names_follow_renames (void)
{
  g_autoptr (MwDocument) document = given ("'agent': 'Ann', 'task': 'Eat', 'target': 'Bang'");

  mw_test_set_text (document, "scenes/Yard/agents/Ann", "name", "Other");
  mw_test_set_text (document, "scenes/Hall/agents/Ann", "name", "Anna");
  mw_test_set_text (document, "tasks/Eat", "name", "Dine");
  mw_test_set_text (document, "noises/Bang", "name", "Boom");

  g_autofree char *sentence = mw_expectation_dup_sentence (get_expectation (document), 0);
  g_autoptr (GArray) uses = mw_document_find_uses (document, get_agent (document));

  g_assert_cmpstr (sentence, ==, "Anna starts Dine (Boom).");
  g_assert_cmpuint (uses->len, ==, 1);
  g_assert_cmpuint (mw_document_get_problems (document)->len, ==, 0);
}

static void
names_mean_things_in_its_scene (void)
{
  g_autoptr (MwDocument) document = given ("'agent': 'Ann'");
  MwRowId in_hall = get_agent (document);

  mw_test_set_text (document, "expectations/E", "scene", "Yard");
  g_assert_cmpuint (get_agent (document), ==, mw_test_find_row (document, "scenes/Yard/agents/1"));

  g_autoptr (MwRow) yard = mw_row_copy (mw_document_get_record (document, MW_ROW_SCENE, 1));
  mw_document_remove (document, mw_test_find_row (document, "scenes/Yard"));
  g_assert_cmpuint (get_agent (document), ==, 0);
  g_assert_cmpstr (mw_row_get_text (get_expectation (document), "agent"), ==, "Ann");

  mw_document_add_record (document, g_steal_pointer (&yard), NULL);
  g_assert_cmpuint (get_agent (document), ==, mw_test_find_row (document, "scenes/Yard/agents/1"));

  for (guint i = 0; i < 3; i++)
    mw_document_undo (document);
  g_assert_cmpuint (get_agent (document), ==, in_hall);
}

static void
a_name_is_bound_while_something_has_it (void)
{
  g_autoptr (MwDocument) document = given ("'agent': 'Cy'");

  g_assert_cmpuint (get_agent (document), !=, 0);
  mw_test_set_text (document, "scenes/Hall/cues/1", "cue", "think");
  g_assert_cmpuint (get_agent (document), ==, 0);
  mw_test_set_text (document, "scenes/Hall/agents/Bob", "name", "Cy");
  g_assert_cmpuint (get_agent (document), ==, mw_test_find_row (document, "scenes/Hall/agents/2"));
}

static void
slips_are_problems (void)
{
  static const char *const cases[][2] = {
    { "'agent': 'Zed'", "Nothing in this scene is named “Zed”" },
    { "'task': 'Fly'", "Nothing in Tasks is named “Fly”" },
    { "'at_least': 3, 'at_most': 2", "can never pass" },
    { "'at_least': 0", "can never fail" },
    { "'pass_rate': 0", "can never fail" },
    { "'after': 9, 'before': 3", "“Before” is less than “After”" },
    { "'after': 61", "The scene is over by then" },
    { "'event': 'task_ended', 'how': 'replaced'", "Only a strategy ends this way" },
    { "'event': 'strategy_ended', 'how': 'interrupted'", "Only a task ends this way" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwDocument) document = given (cases[i][0]);
    const GPtrArray *problems = mw_document_get_problems (document);

    g_assert_cmpuint (problems->len, ==, 1);
    mw_assert_contains (((const MwProblem *) problems->pdata[0])->message, cases[i][1]);
  }
}

static void
a_pack_leaves_them_out (void)
{
  g_autoptr (MwDocument) with = given ("'agent': 'Ann'");
  g_autoptr (MwDocument) without = mw_test_document_new ("{" WORLD "}");
  g_autoptr (GBytes) one = mw_document_compile (with, NULL);
  g_autoptr (GBytes) other = mw_document_compile (without, NULL);

  g_assert_true (g_bytes_equal (one, other));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/expectations/sentences", each_reads_as_a_sentence);
  g_test_add_func ("/expectations/every-event-has-words", every_event_has_words_both_ways);
  g_test_add_func ("/expectations/renames", names_follow_renames);
  g_test_add_func ("/expectations/names-in-its-scene", names_mean_things_in_its_scene);
  g_test_add_func ("/expectations/late-binding", a_name_is_bound_while_something_has_it);
  g_test_add_func ("/expectations/slips", slips_are_problems);
  g_test_add_func ("/expectations/not-in-packs", a_pack_leaves_them_out);
  return g_test_run ();
}
