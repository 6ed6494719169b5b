/* What holds for any project after any edits. The seeds are fixed; -m thorough tries many more. */
#include "document/compile.h"
#include "document/problems.h"
#include "document/references.h"
#include "document/starter.h"
#include "formats/examples.h"
#include "formats/json/json.h"
#include "formats/sqlite/database.h"
#include "support/project.h"
#include "support/random-edits.h"

#define N_EDITS 120

/* What only a file can bring about. */
static const char untidy_project[] =
  "{'later': {'n': 1e400}, 'cones': [{'name': 'A'}, {'name': 'a', 'key': 'B'}, {'name': 'A'}, {},"
  "                                  {'name': 'B'}, {'name': 'C', 'key': 'B'}],"
  " 'tasks': [{'name': 'A', 'target': 'moon', 'tree': [{'node': 'subtree', 'task': 'B'}]}, {}],"
  " 'brains': [{'name': 'A', 'cones': ['a', 'Gone', {}], 'tasks': ['A'], 'severities': []}],"
  " 'strategies': [{'name': 'A', 'steps': [{'on_failure': 3}, {'on': {'step': 1}}]}],"
  " 'scenes': [{'name': 'A', 'routes': [{'name': 'A'}, {'name': 'A'}],"
  "             'agents': [{'name': 'A', 'patrols': [{'route': 'A'}]}, {'name': 'A'}, {}],"
  "             'cues': [{'cue': 'spawn', 'name': 'B'}, {'cue': 'kill', 'agent': 'B'}]}]}";

static const char *const cases[] = { "choosing.json", "senses.json", "society.json" };

static guint
count_starts (void)
{
  return 2 + G_N_ELEMENTS (cases) + mw_examples_count ();
}

static MwDocument *
new_start (guint seed)
{
  guint choice = seed % count_starts ();

  if (choice == 0)
    return mw_starter_new_document ("New");
  if (choice == 1)
    return mw_test_document_new (untidy_project);
  if (choice - 2 < G_N_ELEMENTS (cases))
    return mw_test_document_load (mw_test_get_case_path (cases[choice - 2]));
  return mw_examples_load (mw_examples_get (choice - 2 - G_N_ELEMENTS (cases))->id, NULL);
}

static void
undo_and_redo_restore_every_state (MwDocument *document, GRand *random)
{
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (states, mw_json_write_project (document));
  for (guint i = 0; i < N_EDITS; i++) {
    /* The mark shows whether the edit made a step. */
    mw_document_mark_saved (document);
    mw_test_edit_at_random (document, random);
    if (mw_document_is_modified (document))
      g_ptr_array_add (states, mw_json_write_project (document));
    else
      mw_test_assert_document_text (document, states->pdata[states->len - 1]);
  }
  g_assert_cmpuint (states->len, >, N_EDITS / 3);

  for (guint i = states->len - 1; i-- > 0;) {
    mw_document_undo (document);
    mw_test_assert_document_text (document, states->pdata[i]);
  }
  g_assert_false (mw_document_can_undo (document));
  for (guint i = 1; i < states->len; i++) {
    mw_document_redo (document);
    mw_test_assert_document_text (document, states->pdata[i]);
  }
  g_assert_false (mw_document_can_redo (document));
}

/* Now and then it undoes instead, so that edits follow undos and histories branch. */
static void
wander (MwDocument *document, GRand *random)
{
  int roll = g_rand_int_range (random, 0, 20);

  if (roll < 3)
    mw_document_undo (document);
  else if (roll == 3)
    mw_document_redo (document);
  else if (roll == 4)
    mw_document_mark_saved (document);
  else
    mw_test_edit_at_random (document, random);
}

static void
undoing_all_restores_the_start (MwDocument *document, GRand *random)
{
  g_autofree char *start = mw_json_write_project (document);

  for (guint i = 0; i < 3 * N_EDITS; i++)
    wander (document, random);
  while (mw_document_can_undo (document))
    mw_document_undo (document);

  mw_test_assert_document_text (document, start);
}

static char *
dup_problems (MwDocument *document)
{
  const GPtrArray *problems = mw_document_get_problems (document);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++) {
    const MwProblem *problem = problems->pdata[i];
    g_string_append_printf (text, "%s: %s\n", problem->path, problem->message);
  }
  return g_string_free (text, FALSE);
}

static void
assert_survives_files (MwDocument *document)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = mw_json_write_project (document);
  g_autoptr (MwDocument) from_text = mw_json_read_project (text, &error);
  g_assert_no_error (error);
  mw_test_assert_document_text (from_text, text);

  g_autoptr (GBytes) database = mw_database_write (from_text, &error);
  g_assert_no_error (error);
  g_autoptr (MwDocument) from_database = mw_database_read (database, &error);
  g_assert_no_error (error);
  mw_test_assert_document_text (from_database, text);

  /* The same words must also mean the same: no reference is bound in one and dangling in another.
   */
  g_autofree char *problems = dup_problems (document);
  g_autofree char *problems_again = dup_problems (from_database);
  mw_test_assert_same_text (problems_again, problems);
}

static void
files_lose_nothing (MwDocument *document, GRand *random)
{
  for (guint i = 0; i <= 3 * N_EDITS; i++) {
    if (i % (N_EDITS / 2) == 0)
      assert_survives_files (document);
    wander (document, random);
  }
}

static void
the_preview_always_has_a_library (MwDocument *document, GRand *random)
{
  g_autoptr (MwCompiler) compiler = mw_compiler_new (document);

  for (guint i = 0; i < N_EDITS; i++) {
    g_autoptr (GBytes) pack = mw_compiler_compile (compiler);

    mw_library_destroy (mw_test_library_new_from_pack (pack));
    wander (document, random);
  }
}

static void
kept_problems_are_those_of_a_fresh_look (MwDocument *document, GRand *random)
{
  for (guint i = 0; i < N_EDITS / 2; i++) {
    g_autoptr (MwDocument) copy =
      mw_document_new_from_draft (mw_row_copy (mw_document_get_project (document)), NULL);
    g_autofree char *kept = dup_problems (document);
    g_autofree char *fresh = dup_problems (copy);

    mw_test_assert_same_text (kept, fresh);
    wander (document, random);
  }
}

/* An edit that brings an error is undone, since only an old compiler has a last good version. */
static void
a_pack_made_in_pieces_is_that_of_a_fresh_compiler (MwDocument *document, GRand *random)
{
  g_autoptr (MwCompiler) old = mw_compiler_new (document);

  for (guint i = 0; i < N_EDITS / 2; i++) {
    g_autoptr (GBytes) kept = mw_compiler_compile (old);

    if (mw_document_count_errors (document) > 0) {
      mw_document_undo (document);
      continue;
    }

    g_autoptr (MwCompiler) new = mw_compiler_new (document);
    g_autoptr (GBytes) fresh = mw_compiler_compile (new);

    g_assert_true (g_bytes_equal (kept, fresh));
    mw_test_edit_at_random (document, random);
  }
}

/* `met` counts, for each target, the uses that the walk has come to. */
typedef struct Audit {
  MwDocument *document;
  GHashTable *met;
} Audit;

static void
assert_uses_are_listed (const MwRow *row, gpointer user_data)
{
  const Audit *audit = user_data;
  const MwRowType *type = mw_row_get_type (row);

  for (const MwField *field = type->fields; field < type->fields + type->n_fields; field++) {
    const MwRow *target = mw_field_refers (field) ? mw_row_get_target (row, field->key) : NULL;
    if (!target || mw_row_is_within (row, target))
      continue;

    g_autoptr (GArray) uses = mw_document_find_uses (audit->document, mw_row_get_id (target));
    guint place = GPOINTER_TO_UINT (g_hash_table_lookup (audit->met, target));

    g_assert_cmpuint (place, <, uses->len);
    g_assert_cmpuint (g_array_index (uses, MwUse, place).row, ==, mw_row_get_id (row));
    g_assert_true (g_array_index (uses, MwUse, place).field == field);
    g_hash_table_insert (audit->met, (gpointer) target, GUINT_TO_POINTER (place + 1));
  }
}

static void
assert_no_other_uses (const MwRow *row, gpointer user_data)
{
  const Audit *audit = user_data;
  g_autoptr (GArray) uses = mw_document_find_uses (audit->document, mw_row_get_id (row));

  g_assert_cmpuint (uses->len, ==, GPOINTER_TO_UINT (g_hash_table_lookup (audit->met, row)));
}

static void
uses_are_those_that_a_walk_finds (MwDocument *document, GRand *random)
{
  g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);
  Audit audit = { document, met };

  for (guint i = 0; i < 3 * N_EDITS; i++)
    wander (document, random);
  mw_row_walk (mw_document_get_project (document), assert_uses_are_listed, &audit);
  mw_row_walk (mw_document_get_project (document), assert_no_other_uses, &audit);
}

typedef struct Property {
  const char *path;
  void (*check) (MwDocument *document, GRand *random);
} Property;

static void
check_property (gconstpointer data)
{
  const Property *property = data;
  guint n_seeds = g_test_thorough () ? 210 : count_starts ();

  for (guint seed = 0; seed < n_seeds; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (MwDocument) document = new_start (seed);

    g_test_message ("Seed %u", seed);
    property->check (document, random);
  }
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "/any-edits/undo-and-redo-restore-every-state", undo_and_redo_restore_every_state },
    { "/any-edits/undoing-all-restores-the-start", undoing_all_restores_the_start },
    { "/any-edits/files-lose-nothing", files_lose_nothing },
    { "/any-edits/the-preview-always-has-a-library", the_preview_always_has_a_library },
    { "/any-edits/kept-problems-are-those-of-a-fresh-look",
      kept_problems_are_those_of_a_fresh_look },
    { "/any-edits/a-pack-made-in-pieces-is-that-of-a-fresh-compiler",
      a_pack_made_in_pieces_is_that_of_a_fresh_compiler },
    { "/any-edits/uses-are-those-that-a-walk-finds", uses_are_those_that_a_walk_finds },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].path, &properties[i], check_property);
  return g_test_run ();
}
