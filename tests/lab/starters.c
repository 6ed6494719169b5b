/* What New makes, and the ready-made records, do something before any of it is edited. */
#include "document/problems.h"
#include "document/reading.h"
#include "document/ready-made.h"
#include "document/starter.h"
#include "support/runs.h"

static const MwRow *
press_new (MwDocument *document, const MwRow *owner, const char *key)
{
  const MwField *list = mw_row_get_field (owner, key);
  MwRowId row = mw_document_insert (document, mw_row_get_id (owner), list, MW_AT_END,
                                    mw_starter_new_row (owner, list), NULL);

  g_assert_cmpuint (row, !=, 0);
  return mw_document_get_row (document, row);
}

static const MwRow *
add_record (MwDocument *document, const char *table)
{
  return press_new (document, mw_document_get_project (document), table);
}

static void
new_records_make_someone_who_sees_and_acts (void)
{
  static const char *const tables[] = { "cones", "tasks", "brains", "factions", "characters" };
  g_autoptr (MwDocument) document = mw_document_new ();
  const MwRow *scene = add_record (document, "scenes");

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    add_record (document, tables[i]);
  press_new (document, scene, "agents");

  /* The second finds the brain and the faction taken, and so is a stranger who stands there. */
  g_assert_false (mw_row_has (add_record (document, "characters"), "brain"));
  press_new (document, scene, "agents");
  g_assert_cmpuint (mw_document_get_problems (document)->len, ==, 0);

  g_autoptr (MwRun) run = mw_test_run_new (document, "Scene");

  mw_test_go_to (run, 4);
  g_assert_nonnull (mw_test_find_event (run, MW_EVENT_SEEN, "Character", NULL));
  g_assert_cmpint (mw_test_find_event (run, MW_EVENT_TASK_ENDED, "Character", "Task")->how, ==,
                   MW_ENDING_FINISHED);
}

static void
a_new_verb_gives_the_effect_that_has_none (void)
{
  g_autoptr (MwDocument) document = mw_document_new ();
  const MwRow *effect = add_record (document, "effects");

  g_assert_true (mw_row_get_target (add_record (document, "verbs"), "two_word_effect") == effect);
  g_assert_false (mw_row_has (add_record (document, "verbs"), "two_word_effect"));
}

static void
one_of_every_table_leaves_nothing_to_mend (void)
{
  g_autoptr (MwDocument) document = mw_document_new ();
  const MwRowType *project = mw_schema_get_type (MW_ROW_PROJECT);
  const GPtrArray *problems;

  for (guint i = 0; i < project->n_fields; i++) {
    if (project->fields[i].type == MW_FIELD_LIST)
      add_record (document, project->fields[i].key);
  }
  problems = mw_document_get_problems (document);
  for (guint i = 0; i < problems->len; i++)
    g_test_fail_printf ("%s", ((const MwProblem *) problems->pdata[i])->message);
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
a_new_goal_action_and_strategy_work_together (void)
{
  g_autoptr (MwDocument) document = mw_starter_new_document ("Town");
  const MwRow *goal = add_record (document, "goals");
  g_autofree char *wanted = mw_filter_dup_reading (goal);
  g_autoptr (MwRow) limit = mw_starter_new_row (goal, mw_row_get_field (goal, "limits"));

  add_record (document, "actions");
  g_autofree char *plan = mw_strategy_dup_reading (add_record (document, "strategies"));

  g_assert_cmpstr (wanted, ==, "someone I dislike: my attitude to them is −100 to −50");
  g_assert_cmpstr (mw_row_get_text (limit, "value"), ==, "meanness");
  g_assert_cmpstr (plan, ==, "Action the objective.");
  g_assert_cmpuint (mw_document_get_problems (document)->len, ==, 0);
}

static void
ready_made_records_are_sound_and_offered_once (void)
{
  static const MwRowKind kinds[] = { MW_ROW_ACTION, MW_ROW_GOAL, MW_ROW_CRITERION };
  g_autoptr (MwDocument) document = mw_starter_new_document ("New");

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++) {
    g_autoptr (GPtrArray) drafts = mw_ready_made_list (document, kinds[k]);

    for (guint i = 0; i < drafts->len; i++)
      mw_document_add_record (document, mw_row_copy (drafts->pdata[i]), NULL);

    g_autoptr (GPtrArray) left = mw_ready_made_list (document, kinds[k]);

    g_assert_cmpuint (drafts->len, >, 0);
    g_assert_cmpuint (left->len, ==, 0);
  }
  g_assert_cmpuint (mw_document_count_errors (document), ==, 0);
  g_assert_cmpuint (
    mw_row_get_n_children (mw_document_find_record (document, MW_ROW_GOAL, "Mockery"), "limits"),
    ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/starters/new-records-make-someone-who-sees-and-acts",
                   new_records_make_someone_who_sees_and_acts);
  g_test_add_func ("/starters/a-new-verb-gives-the-effect-that-has-none",
                   a_new_verb_gives_the_effect_that_has_none);
  g_test_add_func ("/starters/one-of-every-table-leaves-nothing-to-mend",
                   one_of_every_table_leaves_nothing_to_mend);
  g_test_add_func ("/starters/every-new-record-has-no-error", every_new_record_has_no_error);
  g_test_add_func ("/starters/a-new-goal-action-and-strategy-work-together",
                   a_new_goal_action_and_strategy_work_together);
  g_test_add_func ("/starters/ready-made-records-are-sound-and-offered-once",
                   ready_made_records_are_sound_and_offered_once);
  return g_test_run ();
}
