/* Edits a project of 10,000 records: one field, and then thousands of rows at once. */
#include <time.h>

#include "document/problems.h"

#define EACH 2000 /* variables, tasks, brains, goals and strategies */
#define EDIT_TARGET 0.05
#define BULK_TARGET 1.0

static MwRow *
append_record (MwRow *project, const char *table, const char *stem, guint number)
{
  g_autofree char *name = g_strdup_printf ("%s %u", stem, number);
  MwRow *record = mw_row_append_new (project, table);

  mw_row_set_text (record, "name", name);
  return record;
}

/* Every record but the brains and strategies is in use, and one reference matches nothing. */
static MwDocument *
make_project (void)
{
  MwRow *project = mw_row_new (MW_ROW_PROJECT);

  for (guint i = 1; i <= EACH; i++) {
    const MwRow *variable = append_record (project, "variables", "Variable", i);
    const MwRow *goal = append_record (project, "goals", "Goal", i);
    MwRow *task = append_record (project, "tasks", "Task", i);
    MwRow *brain = append_record (project, "brains", "Brain", i);
    MwRow *consideration = mw_row_append_new (task, "considerations");

    mw_row_set_text (consideration, "input", "variable");
    mw_row_set_text (consideration, "variable", i > 1 ? mw_row_get_name (variable) : "Missing");
    mw_row_set_text (mw_row_append_new (brain, "tasks"), "task", mw_row_get_name (task));
    mw_row_set_text (append_record (project, "strategies", "Strategy", i), "goal",
                     mw_row_get_name (goal));
  }
  return mw_document_new_from_draft (project, NULL);
}

static GArray *
list_variables (MwDocument *document)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (MwRowId));

  for (guint i = 0; i < EACH; i++) {
    MwRowId id = mw_row_get_id (mw_document_get_record (document, MW_ROW_VARIABLE, i));
    g_array_append_val (rows, id);
  }
  return rows;
}

static void
edit_one (MwDocument *document, const GArray *variables)
{
  mw_document_set_number (document, g_array_index (variables, MwRowId, 0), "max", 7, NULL);
}

static void
rename_all (MwDocument *document, const GArray *variables)
{
  for (guint i = 0; i < variables->len; i++) {
    g_autofree char *name = g_strdup_printf ("Need %u", i);
    mw_document_set_text (document, g_array_index (variables, MwRowId, i), "name", name, NULL);
  }
}

static void
duplicate_all (MwDocument *document, const GArray *variables)
{
  for (guint i = 0; i < variables->len; i++)
    mw_document_duplicate (document, g_array_index (variables, MwRowId, i), NULL);
}

static void
remove_all (MwDocument *document, const GArray *variables)
{
  for (guint i = variables->len; i-- > 0;)
    mw_document_remove (document, g_array_index (variables, MwRowId, i));
}

/* The edit is one step, after which the window lists the problems again. */
static gboolean
measure (const char *what, void (*edit) (MwDocument *, const GArray *), double target)
{
  g_autoptr (MwDocument) document = make_project ();
  g_autoptr (GArray) variables = list_variables (document);
  clock_t start = clock ();

  mw_document_begin_step (document);
  edit (document, variables);
  mw_document_end_step (document);
  mw_document_get_problems (document);

  double seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
  g_print ("%s takes %.3f s; the target is %g s\n", what, seconds, target);
  return seconds < target;
}

int
main (void)
{
  gboolean met = measure ("Editing one field among 10,000 records", edit_one, EDIT_TARGET);

  met &= measure ("Renaming 2,000 of them", rename_all, BULK_TARGET);
  met &= measure ("Duplicating 2,000 of them", duplicate_all, BULK_TARGET);
  met &= measure ("Deleting 2,000 of them", remove_all, BULK_TARGET);
  return met ? 0 : 1;
}
