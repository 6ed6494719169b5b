/* Bringing records from one project into another. */
#include "document/bringing.h"

#include "document/files.h"
#include "document/needs.h"
#include "document/problems.h"
#include "formats/examples.h"
#include "formats/parcel.h"
#include "formats/recipes.h"
#include "support/random-edits.h"
#include "support/runs.h"

/* Eat and Nap refer to each other, and only Eat to Hunger. */
static const char kitchen[] =
  "{'variables': [{'name': 'Hunger', 'drift': 1}, {'name': 'Unused'}],"
  " 'noises': [{'name': 'Gong'}],"
  " 'tasks': [{'name': 'Eat', 'conditions': [{'variable': 'Hunger', 'low': 50}],"
  "            'tree': [{'node': 'give_task', 'task': 'Nap'}, {'node': 'wait', 'variable': "
  "'Unused'}]},"
  "           {'name': 'Nap', 'conditions': [{'input': 'time_since', 'task': 'Eat', 'low': 1}],"
  "            'tree': [{'node': 'wait'}]}],"
  " 'brains': [{'name': 'Mind', 'tasks': ['Eat']}],"
  " 'characters': [{'name': 'Person', 'brain': 'Mind'}],"
  " 'scenes': [{'name': 'Hall', 'agents': [{'name': 'Ann', 'character': 'Person'}]}],"
  " 'expectations': [{'name': 'Eats', 'scene': 'Hall', 'agent': 'Ann', 'target': 'Gong'}]}";

/* The names that the arrivals have, marked: +new, ~renamed, =reused. */
static char *
bring (MwDocument *from, const char *path, MwDocument *to)
{
  MwRowId record = mw_test_find_row (from, path);
  g_autoptr (MwBringing) plan = mw_bringing_new (from, &record, 1, to);
  GString *names = g_string_new (NULL);

  g_assert_true (mw_bringing_apply (plan, NULL));
  for (guint i = 0; i < mw_bringing_get_length (plan); i++) {
    const MwArrival *arrival = mw_bringing_get (plan, i);

    g_assert_cmpstr (mw_row_get_name (mw_document_get_row (to, arrival->row)), ==, arrival->name);
    g_string_append_printf (names, "%s%c%s", i > 0 ? " " : "", "+~="[arrival->kind],
                            arrival -> name);
  }
  return g_string_free (names, FALSE);
}

#define assert_brings(from, path, to, expected)                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *brought = bring (from, path, to);                                             \
    g_assert_cmpstr (brought, ==, expected);                                                       \
  }                                                                                                \
  G_STMT_END

static void
a_record_comes_with_its_needs_in_one_step (void)
{
  g_autoptr (MwDocument) from = mw_test_document_new (kitchen);
  g_autoptr (MwDocument) to = mw_document_new ();

  assert_brings (from, "expectations/Eats", to,
                 "+Hunger +Eat +Nap +Mind +Gong +Person +Hall +Eats");
  g_assert_cmpuint (mw_document_get_problems (to)->len, ==, 0);
  g_assert_true (mw_row_get_target (mw_test_get_row (to, "expectations/Eats"), "agent")
                 == mw_test_get_row (to, "scenes/Hall/agents/Ann"));

  mw_document_undo (to);
  g_assert_false (mw_document_is_modified (to));
  g_assert_false (mw_document_can_undo (from));
}

static void
what_is_there_is_reused_whatever_its_notes (void)
{
  g_autoptr (MwDocument) from = mw_test_document_new (kitchen);
  g_autoptr (MwDocument) to = mw_test_document_new (kitchen);

  mw_test_set_text (from, "tasks/Eat", "notes", "Yum");
  mw_test_set_text (from, "tasks/Nap", "name", "NAP");
  assert_brings (from, "brains/Mind", to, "=Hunger =Eat =Nap =Mind");
  g_assert_false (mw_document_can_undo (to));
}

/* Two factions of guards would take each other for intruders. */
static void
a_color_makes_no_second_faction (void)
{
  g_autoptr (MwDocument) from =
    mw_test_document_new ("{'factions': [{'name': 'Guards', 'color': '#3584e4'}]}");
  g_autoptr (MwDocument) to =
    mw_test_document_new ("{'factions': [{'name': 'Guards', 'color': '#e5a50a'}]}");

  assert_brings (from, "factions/Guards", to, "=Guards");
  g_assert_false (mw_document_can_undo (to));
}

static void
a_difference_renames_all_that_rely_on_it_once (void)
{
  g_autoptr (MwDocument) from = mw_test_document_new (kitchen);
  g_autoptr (MwDocument) to = mw_test_document_new (kitchen);

  mw_test_set_number (to, "variables/Hunger", "drift", 2);
  mw_test_set_number (to, "noises/Gong", "radius", 2);
  assert_brings (from, "expectations/Eats", to,
                 "~Hunger 2 ~Eat 2 ~Nap 2 ~Mind 2 ~Gong 2 ~Person 2 ~Hall 2 ~Eats 2");
  g_assert_cmpstr (mw_row_get_text (mw_test_get_row (to, "tasks/Eat 2/tree/1"), "task"), ==,
                   "Nap 2");
  g_assert_cmpstr (mw_row_get_text (mw_test_get_row (to, "tasks/Eat/tree/1"), "task"), ==, "Nap");
  g_assert_cmpstr (mw_row_get_text (mw_test_get_row (to, "expectations/Eats 2"), "target"), ==,
                   "Gong 2");

  assert_brings (from, "brains/Mind", to, "=Hunger 2 =Eat 2 =Nap 2 =Mind 2");
}

static void
records_that_were_apart_stay_apart (void)
{
  static const char two[] =
    "{'variables': [{'name': 'A'}, {'name': 'A 2'}], 'characters': [{'name': 'C',"
    " 'variables': [{'variable': 'A'}, {'variable': 'A 2'}]}]}";
  g_autoptr (MwDocument) from = mw_test_document_new (two);
  g_autoptr (MwDocument) taken = mw_test_document_new ("{'variables': [{'name': 'A', 'max': 5}]}");
  g_autoptr (MwDocument) shifted =
    mw_test_document_new ("{'variables': [{'name': 'A', 'max': 5}, {'name': 'A 2'}]}");

  assert_brings (from, "characters/C", taken, "~A 3 +A 2 +C");
  assert_brings (from, "characters/C", shifted, "=A 2 ~A 2 2 +C");
}

static void
society_comes_with_what_points_back_at_it (void)
{
  g_autoptr (MwDocument) town = mw_examples_load ("Market Town", NULL);
  g_autoptr (MwDocument) to = mw_document_new ();
  const MwRow *goal = mw_row_get_target (mw_test_get_row (town, "strategies/Purchase"), "goal");
  g_autofree char *path = g_strconcat ("goals/", mw_row_get_name (goal), NULL);

  g_free (bring (town, path, to));
  g_assert_nonnull (mw_document_find_record (to, MW_ROW_STRATEGY, "Purchase"));
  g_assert_null (mw_document_find_record (to, MW_ROW_STRATEGY, "Teasing"));

  g_free (bring (town, "scenes/Teasing", to));

  g_autoptr (MwRun) run = mw_test_run_new (to, "Teasing");

  mw_test_go_to (run, 2);
  g_assert_nonnull (mw_test_find_event (run, MW_EVENT_ACTION, "Rolf", "Tease"));
}

static void
files_are_found_from_the_new_folder (void)
{
  g_autoptr (MwDocument) from =
    mw_test_document_new ("{'noises': [{'name': 'Gong', 'sound': 'gong.wav'}]}");
  g_autoptr (MwDocument) to = mw_document_new ();
  const char *path = mw_test_write_file ("gong.wav", "");

  mw_document_set_folder (from, mw_test_get_folder ());
  mw_document_set_folder (to, mw_test_get_path ("deeper"));
  assert_brings (from, "noises/Gong", to, "+Gong");
  g_assert_cmpstr (mw_row_get_text (mw_test_get_row (to, "noises/Gong"), "sound"), ==,
                   "../gong.wav");

  g_autoptr (MwDocument) excerpt =
    mw_document_new_excerpt (from, &(MwRowId){ mw_test_find_row (from, "noises/Gong") }, 1);

  g_assert_cmpstr (mw_row_get_text (mw_test_get_row (excerpt, "noises/Gong"), "sound"), ==, path);
  assert_brings (excerpt, "noises/Gong", to, "=Gong");
}

static void
a_parcel_holds_the_chosen_and_refuses_nonsense (void)
{
  static const char *const heads[] = { "", "tasks 3", "tasks 0", "tasks x", "name 1", "cones 1" };
  g_autoptr (MwDocument) from = mw_test_document_new (kitchen);
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (MwRowId));
  g_autoptr (GArray) records = NULL;

  g_array_append_vals (chosen, &(MwRowId){ mw_test_find_row (from, "tasks/Nap") }, 1);

  g_autoptr (GBytes) parcel = mw_parcel_write (from, chosen);
  g_autoptr (MwDocument) read = mw_parcel_read (parcel, &records, NULL);
  g_autofree char *json = mw_test_document_dup_text (read);

  g_assert_cmpuint (g_array_index (records, MwRowId, 0), ==, mw_test_find_row (read, "tasks/Nap"));
  g_assert_cmpuint (mw_document_get_n_records (read, MW_ROW_VARIABLE), ==, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (heads); i++) {
    char *text = g_strconcat (heads[i], "\n", json, NULL);
    g_autoptr (GBytes) bad = g_bytes_new_take (text, strlen (text));
    g_autoptr (GArray) none = NULL;
    g_autoptr (GError) error = NULL;

    g_assert_null (mw_parcel_read (bad, &none, &error));
    mw_assert_contains (error->message, "which records");
  }
}

static void
assert_needs_arrived (const MwBringing *plan, const MwRow *row, const MwRow *copy)
{
  const MwRowType *type = mw_row_get_type (row);

  for (const MwField *field = type->fields; field < type->fields + type->n_fields; field++) {
    const MwRow *need = mw_row_get_need (row, field);

    if (need && field->type == MW_FIELD_REFERENCE)
      g_assert_cmpuint (mw_row_get_id (mw_row_get_need (copy, field)), ==,
                        mw_bringing_find (plan, mw_row_get_id (need))->row);
    for (guint i = 0; mw_row_applies (row, field) && i < mw_row_count (row, field); i++)
      assert_needs_arrived (plan, mw_row_at (row, field, i), mw_row_at (copy, field, i));
  }
}

static void
between_any_two_projects_references_hold_and_undo_restores (void)
{
  for (guint32 seed = 0; seed < 40; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (MwDocument) from = mw_test_document_new (kitchen);
    g_autoptr (MwDocument) to = mw_test_document_new (kitchen);

    for (guint i = 0; i < seed; i++)
      mw_test_edit_at_random (i % 2 ? from : to, random);

    g_autofree char *before = mw_test_document_dup_text (to);
    g_autoptr (GArray) all = mw_recipe_list_records (from, TRUE);
    g_autoptr (MwBringing) plan = mw_bringing_new (from, (MwRowId *) all->data, all->len, to);

    g_assert_true (mw_bringing_apply (plan, NULL));
    for (guint i = 0; i < mw_bringing_get_length (plan); i++) {
      const MwArrival *arrival = mw_bringing_get (plan, i);

      assert_needs_arrived (plan, arrival->record, mw_document_get_row (to, arrival->row));
    }
    if (mw_bringing_count (plan, MW_ARRIVAL_REUSED) < all->len)
      mw_document_undo (to);

    mw_test_assert_document_text (to, before);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bringing/needs", a_record_comes_with_its_needs_in_one_step);
  g_test_add_func ("/bringing/reuse", what_is_there_is_reused_whatever_its_notes);
  g_test_add_func ("/bringing/color", a_color_makes_no_second_faction);
  g_test_add_func ("/bringing/rename", a_difference_renames_all_that_rely_on_it_once);
  g_test_add_func ("/bringing/apart", records_that_were_apart_stay_apart);
  g_test_add_func ("/bringing/society", society_comes_with_what_points_back_at_it);
  g_test_add_func ("/bringing/files", files_are_found_from_the_new_folder);
  g_test_add_func ("/bringing/parcels", a_parcel_holds_the_chosen_and_refuses_nonsense);
  g_test_add_func ("/bringing/at-random",
                   between_any_two_projects_references_hold_and_undo_restores);
  return g_test_run ();
}
