/* Edits, undo, references and keys. */
#include <math.h>

#include "document/references.h"
#include "support/project.h"

#define GUARDS                                                                                     \
  "{'cones': [{'name': 'Near', 'range': 20}, {'name': 'Far'}],"                                    \
  " 'tasks': [{'name': 'Shout', 'conditions': [{'input': 'severity', 'low': 'Strong'}],"           \
  "            'tree': [{'node': 'sequence', 'children': [{'node': 'wait'}]}, {'node': "           \
  "'face'}]}],"                                                                                    \
  " 'brains': [{'name': 'Guard', 'cones': ['Near'], 'tasks': ['Shout']}],"                         \
  " 'characters': [{'name': 'Guard', 'brain': 'Guard'}],"                                          \
  " 'scenes': [{'name': 'Yard', 'routes': [{'name': 'Round'}],"                                    \
  "   'agents': [{'name': 'Ada', 'character': 'Guard', 'patrols': [{'route': 'Round'}]}],"         \
  "   'cues': [{'cue': 'think', 'agent': 'Ada'}, {'cue': 'remove', 'name': 'Ada'}]}]}"

#define STEPS                                                                                      \
  "{'strategies': [{'name': 'Plot', 'steps': [{}, {}, {'on_failure': 2, 'on': {'step': 1}}]}]}"

static const MwRow *
record (MwDocument *document, MwRowKind kind, const char *name)
{
  const MwRow *row = mw_document_find_record (document, kind, name);

  g_assert_nonnull (row);
  return row;
}

static const MwRow *
first (const MwRow *row, const char *list)
{
  return mw_row_get_child (row, list, 0);
}

static void
rename_to (MwDocument *document, const MwRow *row, const char *name)
{
  g_assert_true (mw_document_set_text (document, mw_row_get_id (row), "name", name, NULL));
}

static void
drag_range_through (MwDocument *document, const MwRow *cone, const double *ranges, gsize count)
{
  mw_document_begin_step (document);
  for (gsize i = 0; i < count; i++)
    mw_document_set_number (document, mw_row_get_id (cone), "range", ranges[i], NULL);
}

static void
one_drag_is_one_undo_step (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (GUARDS);
  const MwRow *cone = record (document, MW_ROW_CONE, "Near");

  drag_range_through (document, cone, (double[]){ 25, 30, 35 }, 3);
  g_assert_false (mw_document_can_undo (document));
  mw_document_end_step (document);

  g_assert_cmpuint (mw_document_undo (document), ==, mw_row_get_id (cone));
  g_assert_cmpfloat (mw_row_get_number (cone, "range"), ==, 20);
  g_assert_false (mw_document_can_undo (document));
  mw_document_redo (document);
  g_assert_cmpfloat (mw_row_get_number (cone, "range"), ==, 35);
}

static void
a_drag_that_changes_nothing_is_no_step (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (GUARDS);
  const MwRow *cone = record (document, MW_ROW_CONE, "Near");

  rename_to (document, cone, "Close");
  mw_document_undo (document);

  drag_range_through (document, cone, (double[]){ 25, 20 }, 2);
  mw_document_end_step (document);
  drag_range_through (document, cone, (double[]){ 25, 30 }, 2);
  mw_document_cancel_step (document);

  g_assert_cmpfloat (mw_row_get_number (cone, "range"), ==, 20);
  g_assert_false (mw_document_is_modified (document));
  g_assert_true (mw_document_can_redo (document));
}

static void
modified_follows_the_save (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (GUARDS);
  const MwRow *cone = record (document, MW_ROW_CONE, "Near");

  rename_to (document, cone, "Close");
  g_assert_true (mw_document_is_modified (document));
  mw_document_mark_saved (document);
  g_assert_false (mw_document_is_modified (document));

  mw_document_undo (document);
  g_assert_true (mw_document_is_modified (document));
  rename_to (document, cone, "Other");
  g_assert_true (mw_document_is_modified (document));
}

static void
a_rename_updates_every_use (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (GUARDS);
  const MwRow *brain = record (document, MW_ROW_BRAIN, "Guard");
  const MwRow *scene = record (document, MW_ROW_SCENE, "Yard");

  rename_to (document, record (document, MW_ROW_CONE, "Near"), "Close");
  rename_to (document, first (scene, "routes"), "Loop");
  rename_to (document, first (scene, "agents"), "Bo");
  rename_to (document, mw_row_get_child (brain, "severities", 2), "Alarmed");

  g_assert_cmpstr (mw_row_get_text (first (brain, "cones"), "cone"), ==, "Close");
  g_assert_cmpstr (mw_row_get_text (first (first (scene, "agents"), "patrols"), "route"), ==,
                   "Loop");
  g_assert_cmpstr (mw_row_get_text (first (scene, "cues"), "agent"), ==, "Bo");
  g_assert_cmpstr (mw_row_get_name (mw_row_get_child (scene, "cues", 1)), ==, "Bo");
  g_assert_cmpstr (
    mw_row_get_text (first (record (document, MW_ROW_TASK, "Shout"), "conditions"), "low"), ==,
    "Alarmed");
}

static void
a_deleted_record_leaves_its_name_until_another_takes_it (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (GUARDS);
  const MwRow *use = first (record (document, MW_ROW_BRAIN, "Guard"), "cones");
  const MwRow *near = record (document, MW_ROW_CONE, "Near");
  const MwRow *far = record (document, MW_ROW_CONE, "Far");
  g_autoptr (GArray) uses = mw_document_find_uses (document, mw_row_get_id (near));

  g_assert_cmpuint (uses->len, ==, 1);
  g_assert_cmpuint (g_array_index (uses, MwUse, 0).row, ==, mw_row_get_id (use));

  rename_to (document, near, "Close");
  mw_document_undo (document);
  mw_document_remove (document, mw_row_get_id (near));
  g_assert_null (mw_row_get_target (use, "cone"));
  g_assert_cmpstr (mw_row_get_text (use, "cone"), ==, "Near");

  rename_to (document, far, "near");
  g_assert_true (mw_row_get_target (use, "cone") == far);

  mw_document_undo (document);
  mw_document_undo (document);
  g_assert_true (mw_row_get_target (use, "cone") == near);
}

static void
a_duplicate_stands_alone (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (GUARDS);
  const MwRow *scene = record (document, MW_ROW_SCENE, "Yard");
  MwRowId id = mw_document_duplicate (document, mw_row_get_id (scene), NULL);
  const MwRow *copy = mw_document_get_row (document, id);

  g_assert_cmpstr (mw_row_get_name (copy), ==, "Yard 2");
  g_assert_cmpstr (mw_row_get_text (copy, "key"), ==, "Yard 2");
  rename_to (document, first (copy, "routes"), "Loop");
  g_assert_cmpstr (mw_row_get_text (first (first (copy, "agents"), "patrols"), "route"), ==,
                   "Loop");
  g_assert_cmpstr (mw_row_get_text (first (first (scene, "agents"), "patrols"), "route"), ==,
                   "Round");

  id = mw_document_duplicate (document, id, NULL);
  g_assert_cmpstr (mw_row_get_name (mw_document_get_row (document, id)), ==, "Yard 3");
}

static void
a_key_is_the_name_when_first_saved (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (GUARDS);
  const MwRow *old = record (document, MW_ROW_CONE, "Near");
  MwRowId id = mw_document_add_record (document, mw_row_new (MW_ROW_CONE), NULL);
  const MwRow *added = mw_document_get_row (document, id);

  rename_to (document, old, "Close");
  g_assert_cmpstr (mw_row_get_text (old, "key"), ==, "Near");

  rename_to (document, added, "Near");
  g_assert_cmpstr (mw_row_get_text (added, "key"), ==, "Near 2");
  rename_to (document, added, "Wide");
  g_assert_true (mw_row_is_default (added, mw_row_get_field (added, "key")));

  mw_document_mark_saved (document);
  rename_to (document, added, "Broad");
  g_assert_cmpstr (mw_row_get_text (added, "key"), ==, "Wide");
}

static void
step_references_stay_on_their_steps (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (STEPS);
  const MwRow *plot = record (document, MW_ROW_STRATEGY, "Plot");
  const MwField *steps = mw_row_get_field (plot, "steps");
  const MwRow *last = mw_row_at (plot, steps, 2);

  mw_document_move (document, mw_row_get_id (mw_row_at (plot, steps, 1)), mw_row_get_id (plot),
                    steps, 0, NULL);
  g_assert_cmpfloat (mw_row_get_number (last, "on_failure"), ==, 1);
  g_assert_cmpfloat (mw_row_get_number (mw_row_get_part (last, "on"), "step"), ==, 2);

  mw_document_remove (document, mw_row_get_id (mw_row_at (plot, steps, 0)));
  g_assert_null (mw_row_get_target (last, "on_failure"));
  g_assert_cmpfloat (mw_row_get_number (mw_row_get_part (last, "on"), "step"), ==, 1);
}

static void
a_node_cannot_move_into_itself (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (GUARDS);
  const MwRow *task = record (document, MW_ROW_TASK, "Shout");
  const MwRow *sequence = first (task, "tree");
  const MwField *children = mw_row_get_field (sequence, "children");
  g_autoptr (GError) error = NULL;

  g_assert_false (mw_document_move (document, mw_row_get_id (sequence),
                                    mw_row_get_id (first (sequence, "children")), children, 0,
                                    &error));
  g_assert_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_PLACE);

  g_assert_true (mw_document_move (document, mw_row_get_id (mw_row_get_child (task, "tree", 1)),
                                   mw_row_get_id (sequence), children, 0, NULL));
  g_assert_cmpstr (mw_row_get_text (first (sequence, "children"), "node"), ==, "face");
}

static void
what_could_not_be_reopened_is_refused (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (GUARDS);
  MwRowId cone = mw_row_get_id (record (document, MW_ROW_CONE, "Near"));
  MwRowId agent = mw_row_get_id (first (record (document, MW_ROW_SCENE, "Yard"), "agents"));
  g_autofree char *long_name = g_strnfill (MW_MAX_NAME + 1, 'a');

  g_assert_false (mw_document_set_text (document, cone, "name", "FAR", NULL));
  g_assert_false (mw_document_set_text (document, cone, "name", "", NULL));
  g_assert_false (mw_document_set_text (document, cone, "name", long_name, NULL));
  g_assert_false (mw_document_set_text (document, cone, "notes", "\xff", NULL));
  g_assert_false (mw_document_set_number (document, cone, "range", INFINITY, NULL));
  g_assert_false (mw_document_set_number (document, agent, "x", 100001, NULL));
  g_assert_false (mw_document_can_undo (document));
}

static void
nesting_stops_at_its_limit (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (GUARDS);
  MwRowId node = mw_row_get_id (first (record (document, MW_ROW_TASK, "Shout"), "tree"));
  g_autoptr (GError) error = NULL;
  guint depth = 0;

  for (; node; depth++) {
    node = mw_document_insert (document, node, mw_schema_get_field (MW_ROW_NODE, "children"), 0,
                               mw_row_new (MW_ROW_NODE), &error);
  }
  g_assert_cmpuint (depth, ==, MW_MAX_NESTING);
  g_assert_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_LIMIT);
}

static void
a_default_can_depend_on_the_kind_of_node (void)
{
  g_autoptr (MwRow) node = mw_row_new (MW_ROW_NODE);

  mw_row_set_text (node, "node", "wait");
  g_assert_cmpfloat (mw_row_get_number (node, "seconds"), ==, 1);
  mw_row_set_text (node, "node", "look_around");
  g_assert_cmpfloat (mw_row_get_number (node, "seconds"), ==, 3);
  mw_row_set_number (node, "seconds", 1);
  g_assert_false (mw_row_is_default (node, mw_row_get_field (node, "seconds")));
}

static void
a_cue_that_stops_spawning_leaves_its_name (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'scenes': [{'name': 'Yard',"
    "             'cues': [{'cue': 'kill', 'agent': 'Bo'}, {'cue': 'spawn', 'name': 'Bo'}]}]}");
  const MwRow *killing = first (record (document, MW_ROW_SCENE, "Yard"), "cues");
  MwRowId spawning = mw_row_get_id (mw_row_get_target (killing, "agent"));

  mw_document_set_text (document, spawning, "cue", "noise", NULL);
  g_assert_null (mw_row_get_target (killing, "agent"));
  g_assert_cmpstr (mw_row_get_text (killing, "agent"), ==, "Bo");

  mw_document_set_text (document, spawning, "cue", "spawn", NULL);
  g_assert_cmpuint (mw_row_get_id (mw_row_get_target (killing, "agent")), ==, spawning);
}

static void
a_repeated_key_gets_the_next_free_number (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'cones': [{'name': 'A', 'key': 'K'}, {'name': 'B', 'key': 'K 3'}, {'name': 'C', 'key': 'K'},"
    "           {'name': 'D', 'key': 'K'}]}");

  g_assert_cmpstr (mw_row_get_text (record (document, MW_ROW_CONE, "C"), "key"), ==, "K 2");
  g_assert_cmpstr (mw_row_get_text (record (document, MW_ROW_CONE, "D"), "key"), ==, "K 4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/undo/one-drag-is-one-step", one_drag_is_one_undo_step);
  g_test_add_func ("/undo/idle-drag-is-no-step", a_drag_that_changes_nothing_is_no_step);
  g_test_add_func ("/undo/modified-follows-the-save", modified_follows_the_save);
  g_test_add_func ("/references/rename-updates-every-use", a_rename_updates_every_use);
  g_test_add_func ("/references/deleted-record-leaves-its-name",
                   a_deleted_record_leaves_its_name_until_another_takes_it);
  g_test_add_func ("/references/duplicate-stands-alone", a_duplicate_stands_alone);
  g_test_add_func ("/references/steps-stay", step_references_stay_on_their_steps);
  g_test_add_func ("/references/cue-stops-spawning", a_cue_that_stops_spawning_leaves_its_name);
  g_test_add_func ("/keys/repeated", a_repeated_key_gets_the_next_free_number);
  g_test_add_func ("/keys/name-when-first-saved", a_key_is_the_name_when_first_saved);
  g_test_add_func ("/edits/node-cannot-move-into-itself", a_node_cannot_move_into_itself);
  g_test_add_func ("/edits/refused", what_could_not_be_reopened_is_refused);
  g_test_add_func ("/edits/nesting-limit", nesting_stops_at_its_limit);
  g_test_add_func ("/defaults/by-kind-of-node", a_default_can_depend_on_the_kind_of_node);
  return g_test_run ();
}
