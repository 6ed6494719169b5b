/* What New makes does something before any of it is edited. */
#include "document/problems.h"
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
  return g_test_run ();
}
