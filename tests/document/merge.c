/* Comparing and merging versions of a project. */
#include "document/merge.h"
#include "document/diff.h"
#include "document/problems.h"
#include "formats/examples.h"
#include "formats/json/json.h"
#include "support/project.h"
#include "support/random-edits.h"

static void
assert_diff (const char *before_json, const char *after_json, const char *expected)
{
  g_autoptr (MwDocument) before = mw_test_document_new (before_json);
  g_autoptr (MwDocument) after = mw_test_document_new (after_json);
  g_autoptr (GPtrArray) differences = mw_document_diff (before, after);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < differences->len; i++) {
    const MwDifference *difference = differences->pdata[i];

    g_assert_nonnull (mw_document_get_row (after, difference->row));
    g_string_append_printf (text, "%s: %s\n", difference->place, difference->text);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
a_diff_names_records_fields_and_values (void)
{
  assert_diff ("{'cones': [{'name': 'Near', 'range': 4}, {'name': 'Old', 'rate': 2}],"
               " 'tasks': [{'name': 'Eat'}]}",
               "{'cones': [{'name': 'Near', 'range': 4.00001}, {'name': 'Far'}],"
               " 'tasks': [{'name': 'Eat', 'forced': true, 'enabled': false, 'target': 'agent'}]}",
               "Tasks › Eat: Disabled\n"
               "Tasks › Eat: Target changed from “None” to “Agent”\n"
               "Tasks › Eat: Forced switched on\n"
               "Cones: Removed “Old”\n"
               "Cones › Near: Range changed from 4 to 4.00001\n"
               "Cones: Added “Far”\n");
}

static void
a_long_text_is_cut_down_to_its_change (void)
{
  assert_diff ("{'tasks': [{'name': 'A', 'notes': '1 2 3 4 5 6 old 7 8 9 10 11 12'},"
               "           {'name': 'B', 'notes': '1 2 3 4 5 6'},"
               "           {'name': 'C', 'notes': '1 2 3 4 5 old'}]}",
               "{'tasks': [{'name': 'A', 'notes': '1 2 3 4 5 6 new 7 8 9 10 11 12'},"
               "           {'name': 'B', 'notes': '1 2 3 4 5 6\\nmore'},"
               "           {'name': 'C', 'notes': '1 2 3 4 5 new'}]}",
               "Tasks › A: Notes changed from “…5 6 old 7 8…” to “…5 6 new 7 8…”\n"
               "Tasks › B: Notes changed from “…5 6” to “…5 6 more”\n"
               "Tasks › C: Notes changed from “1 2 3 4 5 old” to “1 2 3 4 5 new”\n");
}

static void
a_rename_is_one_difference (void)
{
  static const char before[] =
    "{'tasks': [{'name': 'Eat', 'weight': 2}], 'brains': [{'name': 'B', 'tasks': ['Eat']}]}";

  assert_diff (before,
               "{'tasks': [{'name': 'Dine', 'key': 'Eat', 'weight': 2}],"
               " 'brains': [{'name': 'B', 'tasks': ['Dine']}]}",
               "Tasks › Dine: Renamed from “Eat”\n");
  /* As a text editor leaves it, with no key. */
  assert_diff (before,
               "{'tasks': [{'name': 'Dine', 'weight': 2}],"
               " 'brains': [{'name': 'B', 'tasks': ['Dine']}]}",
               "Tasks › Dine: Renamed from “Eat”\n");
}

static void
a_diff_follows_rows_that_have_no_name (void)
{
  assert_diff ("{'scenes': [{'name': 'S', 'routes': [{'name': 'R', 'waypoints':"
               " [{'x': 1}, {'x': 2}, {'x': 3, 'y': 3}, {'x': 4}, {'x': 5}, {'x': 6}]}]}]}",
               "{'scenes': [{'name': 'S', 'routes': [{'name': 'R', 'waypoints':"
               " [{'x': 2}, {'x': 7, 'y': 8}, {'x': 4}, {'x': 5}, {'x': 6}, {'x': 1}]}]}]}",
               "Scenes › S › R › Waypoint 2: Moved from (3 m, 3 m) to (7 m, 8 m)\n"
               "Scenes › S › R › Waypoints: Moved “Waypoint 6” to place 6\n");
}

/* --- Merging --- */

static MwDocument *
copy_document (MwDocument *document)
{
  g_autofree char *text = mw_json_write_project (document);

  return mw_json_read_project (text, NULL);
}

static void
assert_same (MwDocument *actual, MwDocument *expected)
{
  g_autofree char *actual_text = mw_json_write_project (actual);
  g_autofree char *expected_text = mw_json_write_project (expected);

  mw_test_assert_same_text (actual_text, expected_text);
}

/* `conflicts` is their paths, each followed by a space. */
static MwDocument *
merge (const char *base_json, const char *our_json, const char *their_json, const char *conflicts)
{
  g_autoptr (MwDocument) base = mw_test_document_new (base_json);
  g_autoptr (MwDocument) theirs = mw_test_document_new (their_json);
  MwDocument *ours = mw_test_document_new (our_json);
  g_autoptr (GPtrArray) found = mw_document_merge (ours, base, theirs, NULL);
  g_autoptr (GString) paths = g_string_new (NULL);

  for (guint i = 0; i < found->len; i++)
    g_string_append_printf (paths, "%s ", ((MwConflict *) found->pdata[i])->path);
  g_assert_cmpstr (paths->str, ==, conflicts);
  return ours;
}

static void
assert_merges (const char *base, const char *ours, const char *theirs, const char *expected_json)
{
  g_autoptr (MwDocument) merged = merge (base, ours, theirs, "");
  g_autoptr (MwDocument) expected = mw_test_document_new (expected_json);

  assert_same (merged, expected);
}

static void
assert_merges_both_ways (const char *base, const char *one, const char *other, const char *expected)
{
  assert_merges (base, one, other, expected);
  assert_merges (base, other, one, expected);
}

static void
two_branches_that_each_add_records_merge (void)
{
  assert_merges ("{'cones': [{'name': 'A'}]}",
                 "{'cones': [{'name': 'A'}, {'name': 'Ours'}, {'name': 'Both', 'rate': 2}]}",
                 "{'cones': [{'name': 'A'}, {'name': 'Theirs'}, {'name': 'Both', 'rate': 2}]}",
                 "{'cones': [{'name': 'A'}, {'name': 'Ours'}, {'name': 'Both', 'rate': 2},"
                 " {'name': 'Theirs'}]}");
}

static void
different_fields_of_one_record_merge (void)
{
  assert_merges_both_ways ("{'cones': [{'name': 'A', 'rate': 2, 'old': 1}]}",
                           "{'cones': [{'name': 'A', 'range': 3, 'old': 1}]}",
                           "{'cones': [{'name': 'A', 'rate': 2, 'angle': 30, 'new': [1]}]}",
                           "{'cones': [{'name': 'A', 'range': 3, 'angle': 30, 'new': [1]}]}");
}

static void
undo_takes_back_merged_unknown_keys (void)
{
  static const char base[] = "{'cones': [{'name': 'A', 'gone': 1, 'kept': 2, 'changed': 3}]}";
  static const char theirs[] =
    "{'cones': [{'name': 'A', 'kept': 2, 'changed': 4}], 'a': [], 'b': 5}";
  g_autoptr (MwDocument) before = mw_test_document_new (base);
  g_autoptr (MwDocument) after = mw_test_document_new (theirs);
  g_autoptr (MwDocument) merged = merge (base, base, theirs, "");

  g_assert_true (mw_document_is_modified (merged));
  g_assert_cmpuint (mw_document_get_problems (merged)->len, ==, 4);
  mw_document_undo (merged);
  assert_same (merged, before);
  g_assert_cmpuint (mw_document_get_problems (merged)->len, ==, 3);
  mw_document_redo (merged);
  assert_same (merged, after);
}

static void
a_rename_merges_with_an_edit_and_a_new_use (void)
{
  assert_merges_both_ways (
    "{'tasks': [{'name': 'Eat'}], 'brains': [{'name': 'B'}]}",
    "{'tasks': [{'name': 'Dine', 'key': 'Eat'}], 'brains': [{'name': 'B'}]}",
    "{'tasks': [{'name': 'Eat', 'weight': 2}], 'brains': [{'name': 'B', 'tasks': ['Eat']}]}",
    "{'tasks': [{'name': 'Dine', 'key': 'Eat', 'weight': 2}],"
    " 'brains': [{'name': 'B', 'tasks': ['Dine']}]}");
}

static void
swapped_names_keep_their_uses (void)
{
  assert_merges_both_ways (
    "{'cones': [{'name': 'A'}, {'name': 'B'}]}",
    "{'cones': [{'name': 'B', 'key': 'A'}, {'name': 'A', 'key': 'B'}]}",
    "{'brains': [{'name': 'N', 'cones': ['A']}], 'cones': [{'name': 'A'}, {'name': 'B'}]}",
    "{'brains': [{'name': 'N', 'cones': ['B']}],"
    " 'cones': [{'name': 'B', 'key': 'A'}, {'name': 'A', 'key': 'B'}]}");
}

static void
a_renamed_agent_is_still_the_one_that_cues_mean (void)
{
  assert_merges_both_ways (
    "{'scenes': [{'name': 'S', 'agents': [{'name': 'Al', 'x': 3}]}]}",
    "{'scenes': [{'name': 'S', 'agents': [{'name': 'Bo', 'x': 3}]}]}",
    "{'scenes': [{'name': 'S', 'agents': [{'name': 'Al', 'x': 4}],"
    " 'cues': [{'cue': 'kill', 'agent': 'Al'}, {'cue': 'remove', 'name': 'Al'}]}]}",
    "{'scenes': [{'name': 'S', 'agents': [{'name': 'Bo', 'x': 4}],"
    " 'cues': [{'cue': 'kill', 'agent': 'Bo'}, {'cue': 'remove', 'name': 'Bo'}]}]}");
}

static void
a_new_expectation_follows_a_renamed_agent (void)
{
  assert_merges_both_ways ("{'scenes': [{'name': 'S', 'agents': [{'name': 'Al', 'x': 3}]}]}",
                           "{'scenes': [{'name': 'S', 'agents': [{'name': 'Bo', 'x': 3}]}]}",
                           "{'scenes': [{'name': 'S', 'agents': [{'name': 'Al', 'x': 3}]}],"
                           " 'expectations': [{'name': 'E', 'scene': 'S', 'agent': 'Al'}]}",
                           "{'scenes': [{'name': 'S', 'agents': [{'name': 'Bo', 'x': 3}]}],"
                           " 'expectations': [{'name': 'E', 'scene': 'S', 'agent': 'Bo'}]}");
}

#define TREE(nodes) "{'tasks': [{'name': 'T', 'tree': [" nodes "]}]}"
#define SAY(text) "{'node': 'say', 'text': '" text "'}"

static void
nameless_rows_merge_as_lines_do (void)
{
  assert_merges_both_ways (
    TREE (SAY ("a") "," SAY ("b") "," SAY ("c") "," SAY ("d")),
    TREE (SAY ("new") "," SAY ("a") "," SAY ("b") "," SAY ("d")),
    TREE (SAY ("a") "," SAY ("B") "," SAY ("c") "," SAY ("d") "," SAY ("e")),
    TREE (SAY ("new") "," SAY ("a") "," SAY ("B") "," SAY ("d") "," SAY ("e")));
}

static void
a_moved_row_takes_the_other_sides_edit (void)
{
  assert_merges_both_ways (
    TREE (SAY ("a") "," SAY ("b") "," SAY ("c")), TREE (SAY ("b") "," SAY ("c") "," SAY ("a")),
    TREE (SAY ("A") "," SAY ("b") "," SAY ("c")), TREE (SAY ("b") "," SAY ("c") "," SAY ("A")));
}

static void
a_value_stays_when_its_default_changes (void)
{
  assert_merges (TREE ("{'node': 'wait'}"), TREE ("{'node': 'wait'}"),
                 TREE ("{'node': 'look_around', 'seconds': 1}"),
                 TREE ("{'node': 'look_around', 'seconds': 1}"));
}

#define STEPS(steps) "{'strategies': [{'name': 'S', 'steps': [" steps "]}]}"

static void
references_to_steps_stay_on_the_steps_they_meant (void)
{
  assert_merges_both_ways (
    STEPS ("{'action': 'A'}, {'action': 'B'}"),
    STEPS ("{'action': 'First'}, {'action': 'A'}, {'action': 'B'}"),
    STEPS ("{'action': 'A'}, {'action': 'B', 'on_failure': 1}, {'action': 'C', 'on_failure': 2}"),
    STEPS ("{'action': 'First'}, {'action': 'A'}, {'action': 'B', 'on_failure': 2},"
           "{'action': 'C', 'on_failure': 3}"));
}

static void
a_conflict_keeps_both_sides_and_is_a_problem (void)
{
  g_autoptr (MwDocument) merged =
    merge ("{'cones': [{'name': 'A'}]}", "{'cones': [{'name': 'A', 'range': 3}]}",
           "{'cones': [{'name': 'A', 'range': 5, 'rate': 2}]}", "cones/A/range ");
  const MwRow *ours = mw_document_find_record (merged, MW_ROW_CONE, "A");
  const MwRow *theirs = mw_document_find_record (merged, MW_ROW_CONE, "A (theirs)");
  const MwProblem *problem = mw_document_find_problem (merged, mw_row_get_id (ours), NULL);

  g_assert_cmpfloat (mw_row_get_number (ours, "range"), ==, 3);
  g_assert_cmpfloat (mw_row_get_number (ours, "rate"), ==, 2);
  g_assert_cmpfloat (mw_row_get_number (theirs, "range"), ==, 5);
  g_assert_false (mw_row_is_enabled (theirs));
  mw_assert_contains (problem->message, "Cones › A › Range: We changed it to 3 m, and they to 5 m");

  mw_document_set_text (merged, mw_row_get_id (ours), "notes", "", NULL);
  g_assert_cmpuint (mw_document_get_problems (merged)->len, ==, 0);
}

static void
a_conflict_in_the_settings_is_noted_on_the_project (void)
{
  g_autoptr (MwDocument) merged =
    merge ("{}", "{'settings': {'max_failures': 3}}", "{'settings': {'max_failures': 4}}",
           "settings.max_failures ");

  mw_assert_contains (mw_row_get_text (mw_document_get_project (merged), "notes"), "they to 4");
}

static void
what_one_deleted_and_the_other_changed_or_used_is_kept (void)
{
  static const char base[] = "{'cones': [{'name': 'A'}]}";
  static const char *const others[] = {
    "{'cones': [{'name': 'A', 'range': 3}]}",
    "{'cones': [{'name': 'A'}], 'brains': [{'name': 'B', 'cones': ['A']}]}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (others); i++) {
    g_autoptr (MwDocument) stayed = merge (base, others[i], "{}", "cones/A ");
    g_autoptr (MwDocument) returned = merge (base, "{}", others[i], "cones/A ");

    g_assert_cmpuint (mw_document_get_n_records (stayed, MW_ROW_CONE), ==, 1);
    g_assert_cmpuint (mw_document_get_n_records (returned, MW_ROW_CONE), ==, 1);
    g_assert_cmpuint (mw_document_count_errors (returned), ==, 0);
  }
  assert_merges_both_ways (base, base, "{}", "{}");
}

static void
two_records_of_one_name_each_keep_their_uses (void)
{
  g_autoptr (MwDocument) merged = merge (
    "{}", "{'cones': [{'name': 'A', 'range': 3}], 'brains': [{'name': 'O', 'cones': ['A']}]}",
    "{'cones': [{'name': 'a', 'range': 5}], 'brains': [{'name': 'T', 'cones': ['a']}]}",
    "cones/a (theirs) ");

  for (guint i = 0; i < 2; i++) {
    const MwRow *use =
      mw_row_get_child (mw_document_get_record (merged, MW_ROW_BRAIN, i), "cones", 0);

    g_assert_cmpfloat (mw_row_get_number (mw_row_get_target (use, "cone"), "range"), ==, 3 + 2 * i);
  }
}

static void
additions_at_one_place_of_a_tree_conflict (void)
{
  g_autoptr (MwDocument) merged = merge (TREE (SAY ("a")), TREE (SAY ("a") "," SAY ("ours")),
                                         TREE (SAY ("a") "," SAY ("theirs")), "tasks/T/tree.2 ");

  g_assert_cmpuint (mw_row_get_n_children (mw_document_get_record (merged, MW_ROW_TASK, 0), "tree"),
                    ==, 3);
}

static void
two_starting_values_for_one_variable_conflict (void)
{
  g_autoptr (MwDocument) merged =
    merge ("{'characters': [{'name': 'C'}]}",
           "{'characters': [{'name': 'C', 'variables': [{'variable': 'V', 'value': 1}]}]}",
           "{'characters': [{'name': 'C', 'variables': [{'variable': 'V', 'value': 2}]}]}",
           "characters/C/variables.2 ");

  g_assert_true (mw_document_can_undo (merged));
}

#define VALUES(rows) "{'characters': [{'name': 'C', 'variables': [" rows "]}]}"
#define VALUE(variable, value) "{'variable': '" variable "', 'value': " #value "}"

static void
a_starting_value_stays_with_its_variable (void)
{
  assert_merges_both_ways (VALUES (VALUE ("A", 5) "," VALUE ("B", 7)), VALUES (VALUE ("B", 5)),
                           VALUES (VALUE ("A", 5) "," VALUE ("B", 7) "," VALUE ("C", 1)),
                           VALUES (VALUE ("B", 5) "," VALUE ("C", 1)));
  g_object_unref (merge (VALUES (VALUE ("A", 5) "," VALUE ("B", 7)), VALUES (VALUE ("B", 5)),
                         VALUES (VALUE ("A", 9) "," VALUE ("B", 7)), "characters/C/variables.1 "));
}

static void
an_edit_of_what_became_something_else_conflicts (void)
{
  static const struct {
    const char *base, *sides[2], *path;
  } cases[] = {
    { VALUES (VALUE ("A", 5)),
      { VALUES (VALUE ("B", 5)), VALUES (VALUE ("A", 9)) },
      "characters/C/variables.1 " },
    { TREE ("{'node': 'wait'}"),
      { TREE (SAY ("a")), TREE ("{'node': 'wait', 'seconds': 5}") },
      "tasks/T/tree.1 " },
    { TREE ("{'node': 'sequence'}"),
      { TREE (SAY ("a")), TREE ("{'node': 'sequence', 'children': [" SAY ("b") "]}") },
      "tasks/T/tree.1 " },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    const char *const *sides = cases[i / 2].sides;
    g_autoptr (MwDocument) merged =
      merge (cases[i / 2].base, sides[i % 2], sides[1 - i % 2], cases[i / 2].path);
    g_autofree char *text = mw_json_write_project (merged);

    mw_assert_contains (text, "(theirs)\",");
  }
}

#define BRANCH(kind, nodes) "{'node': '" kind "', 'children': [" nodes "]}"
#define WAIT(seconds) "{'node': 'wait', 'seconds': " #seconds "}"
#define FORK(left, right) BRANCH ("sequence", left) "," BRANCH ("selector", right)
#define UNMOVED TREE (WAIT (7) "," FORK (SAY ("a"), SAY ("b")))
#define MOVED_LEFT TREE (FORK (SAY ("a") "," WAIT (7), SAY ("b")))
#define MOVED_AND_EDITED TREE (FORK (SAY ("a") "," WAIT (9), SAY ("b")))

static void
assert_our_tree_stays (const char *ours_json, const char *theirs_json, const char *cause)
{
  g_autoptr (MwDocument) base = mw_test_document_new (UNMOVED);
  g_autoptr (MwDocument) ours = mw_test_document_new (ours_json);
  g_autoptr (MwDocument) theirs = mw_test_document_new (theirs_json);
  g_autoptr (MwDocument) merged = mw_test_document_new (ours_json);
  const MwRow *task = mw_document_get_record (merged, MW_ROW_TASK, 0);

  mw_document_set_number (theirs, mw_row_get_id (mw_document_get_record (theirs, MW_ROW_TASK, 0)),
                          "weight", 3, NULL);

  g_autoptr (GPtrArray) conflicts = mw_document_merge (merged, base, theirs, NULL);

  g_assert_cmpuint (conflicts->len, ==, 1);

  const MwConflict *conflict = conflicts->pdata[0];
  const MwRow *named = mw_document_get_row (merged, conflict->row);

  mw_assert_contains (conflict->message, cause);
  if (strstr (cause, "deleted"))
    g_assert_true (named == task);
  else
    g_assert_cmpstr (mw_row_get_text (named, "node"), ==, "wait");
  g_assert_cmpfloat (mw_row_get_number (task, "weight"), ==, 3);

  const MwRow *kept = mw_document_find_record (merged, MW_ROW_TASK, "T (theirs)");

  g_assert_nonnull (kept);
  mw_document_remove (merged, mw_row_get_id (kept));
  mw_document_set_text (merged, mw_row_get_id (task), "notes", "", NULL);
  mw_document_set_number (ours, mw_row_get_id (mw_document_get_record (ours, MW_ROW_TASK, 0)),
                          "weight", 3, NULL);
  assert_same (merged, ours);
}

static void
a_node_that_both_moved_is_not_doubled (gconstpointer moved)
{
  static const char *const others[] = {
    TREE (FORK (SAY ("a"), SAY ("b") "," WAIT (7))),                    /* to another branch */
    TREE (FORK (SAY ("a"), SAY ("b") "," WAIT (6))),                    /* there, and changed */
    TREE (FORK (WAIT (7) "," SAY ("a"), SAY ("b"))),                    /* to another place in it */
    TREE (FORK (SAY ("a"), SAY ("b")) "," WAIT (7)),                    /* among its neighbors */
    TREE (BRANCH ("repeat", WAIT (7)) "," FORK (SAY ("a"), SAY ("b"))), /* into a new node */
    TREE (WAIT (8) "," FORK (SAY ("a"), SAY ("b"))),                    /* not moved, but changed */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (others); i++) {
    assert_our_tree_stays (moved, others[i], "the other moved or changed it");
    assert_our_tree_stays (others[i], moved, "the other moved or changed it");
  }
}

static void
a_moved_node_does_not_outlive_its_deletion_in_silence (gconstpointer moved)
{
  assert_our_tree_stays (moved, TREE (FORK (SAY ("a"), SAY ("b"))), "the other deleted it");
  assert_our_tree_stays (TREE (FORK (SAY ("a"), SAY ("b"))), moved, "the other deleted it");
}

static void
a_move_to_another_branch_merges_with_itself_and_with_other_edits (void)
{
  assert_merges (UNMOVED, MOVED_LEFT, MOVED_LEFT, MOVED_LEFT);
  assert_merges_both_ways (UNMOVED, MOVED_LEFT, TREE (WAIT (7) "," FORK (SAY ("a"), SAY ("c"))),
                           TREE (FORK (SAY ("a") "," WAIT (7), SAY ("c"))));
  assert_merges (UNMOVED, MOVED_AND_EDITED, MOVED_AND_EDITED, MOVED_AND_EDITED);
  assert_merges_both_ways (UNMOVED, MOVED_AND_EDITED,
                           TREE (WAIT (7) "," FORK (SAY ("a"), SAY ("c"))),
                           TREE (FORK (SAY ("a") "," WAIT (9), SAY ("c"))));
}

#define ENDING(nodes) "{'tasks': [{'name': 'T', 'on_end': [" nodes "]}]}"

static void
additions_at_one_place_of_an_ending_conflict (void)
{
  g_object_unref (merge (ENDING (""), ENDING (SAY ("a")), ENDING (SAY ("b")), "tasks/T/on_end.1 "));
}

#define SCENE(fields) "{'scenes': [{'name': 'S', " fields "}]}"
#define WALL(x) "{'points': [{'x': " #x "}, {'y': 1}]}"
#define WALLS(walls) SCENE ("'walls': [" walls "]")

static void
a_wall_that_both_redrew_is_not_doubled_in_silence (void)
{
  g_object_unref (merge (WALLS (WALL (1)), WALLS (WALL (2) "," WALL (10)),
                         WALLS (WALL (3) "," WALL (20)), "scenes/S/walls.3 "));
  assert_merges (WALLS (WALL (1)), WALLS (WALL (1) "," WALL (10)), WALLS (WALL (1) "," WALL (20)),
                 WALLS (WALL (1) "," WALL (10) "," WALL (20)));
}

static void
a_zone_is_known_by_its_name (void)
{
  assert_merges_both_ways (
    SCENE ("'zones': [{'name': 'Hall', 'points': [{'x': 1}]}]"),
    SCENE ("'zones': [{'name': 'New'}, {'name': 'Hall', 'points': [{'x': 2}]}]"),
    SCENE ("'zones': [{'name': 'Hall', 'visibility': 2, 'points': [{'x': 1}]}]"),
    SCENE ("'zones': [{'name': 'New'}, {'name': 'Hall', 'visibility': 2, 'points': [{'x': 2}]}]"));
}

#define ZONED(zone, inputs)                                                                        \
  "{'scenes': [{'name': 'S', 'zones': [{'name': '" zone "', 'visibility': 2}]}],"                  \
  " 'tasks': [{'name': 'T', 'considerations': [" inputs "]}]}"
#define IN_ZONE(zone) "{'input': 'in_zone', 'zone': '" zone "'}"
#define SPAWN(name) "{'cue': 'spawn', 'name': '" name "'}"
#define REMOVE(name) "{'cue': 'remove', 'name': '" name "'}"

static void
new_uses_follow_a_renamed_zone_or_spawn (void)
{
  assert_merges_both_ways (ZONED ("Hall", ""), ZONED ("Room", ""), ZONED ("Hall", IN_ZONE ("Hall")),
                           ZONED ("Room", IN_ZONE ("Room")));
  assert_merges_both_ways (SCENE ("'cues': [" SPAWN ("Al") "]"),
                           SCENE ("'cues': [" SPAWN ("Bo") "]"),
                           SCENE ("'cues': [" SPAWN ("Al") "," REMOVE ("Al") "]"),
                           SCENE ("'cues': [" SPAWN ("Bo") "," REMOVE ("Bo") "]"));
}

static void
uses_of_a_deleted_zone_do_not_pass_to_a_new_one (void)
{
#define LAWN "'zones': [{'name': 'Lawn', 'points': [{'x': 1}]}]}],"
#define TASK "'tasks': [{'name': 'T', 'considerations': [" IN_ZONE ("Hall") "]}]}"
  assert_merges_both_ways (ZONED ("Hall", ""), ZONED ("Hall", IN_ZONE ("Hall")),
                           "{'scenes': [{'name': 'S', " LAWN "'tasks': [{'name': 'T'}]}",
                           "{'scenes': [{'name': 'S', " LAWN TASK);
}

#define AL "'agents': [{'name': 'Al', 'x': 3}]"
#define BO "'agents': [{'name': 'Bo', 'x': 3}], 'cues': [" REMOVE ("Al") "]"

static void
uses_of_an_old_name_that_are_meant_stay (void)
{
  assert_merges_both_ways (SCENE (AL), SCENE (AL), SCENE (BO), SCENE (BO));
  assert_merges_both_ways (SCENE (AL), SCENE (AL ", 'seed': 2"),
                           SCENE (BO ", 'objects': [{'name': 'Al'}]"),
                           SCENE (BO ", 'objects': [{'name': 'Al'}], 'seed': 2"));
}

/* --- At random --- */

static MwDocument *
branch (MwDocument *base, GRand *random)
{
  g_autoptr (MwDocument) edited = copy_document (base);

  for (int i = g_rand_int_range (random, 1, 25); i > 0; i--)
    mw_test_edit_at_random (edited, random);
  return copy_document (edited);
}

static void
assert_merge_gives (MwDocument *base, MwDocument *ours, MwDocument *theirs, MwDocument *expected)
{
  g_autoptr (MwDocument) merged = copy_document (ours);
  g_autoptr (GPtrArray) conflicts = mw_document_merge (merged, base, theirs, NULL);

  g_assert_cmpuint (conflicts->len, ==, 0);
  assert_same (merged, expected);
}

static void
random_branches_merge_and_undo (gconstpointer example)
{
  g_autoptr (MwDocument) base = mw_examples_load (example, NULL);

  for (guint32 seed = 0; seed < (g_test_thorough () ? 300 : 6); seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (MwDocument) ours = branch (base, random);
    g_autoptr (MwDocument) theirs = branch (base, random);
    g_autoptr (MwDocument) merged = copy_document (ours);
    g_autoptr (GPtrArray) conflicts = mw_document_merge (merged, base, theirs, NULL);
    g_autoptr (MwDocument) reopened = copy_document (merged);

    g_test_message ("Seed %u: %u conflicts", seed, conflicts->len);
    assert_merge_gives (base, base, theirs, theirs);
    assert_merge_gives (base, theirs, theirs, theirs);
    assert_same (reopened, merged);
    mw_document_undo (merged);
    assert_same (merged, ours);
    mw_document_redo (merged);
    assert_same (merged, reopened);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diff/records-fields-values", a_diff_names_records_fields_and_values);
  g_test_add_func ("/diff/long-text", a_long_text_is_cut_down_to_its_change);
  g_test_add_func ("/diff/rename", a_rename_is_one_difference);
  g_test_add_func ("/diff/nameless-rows", a_diff_follows_rows_that_have_no_name);
  g_test_add_func ("/merge/added-records", two_branches_that_each_add_records_merge);
  g_test_add_func ("/merge/different-fields", different_fields_of_one_record_merge);
  g_test_add_func ("/merge/undo-unknown-keys", undo_takes_back_merged_unknown_keys);
  g_test_add_func ("/merge/rename-and-edit", a_rename_merges_with_an_edit_and_a_new_use);
  g_test_add_func ("/merge/swapped-names", swapped_names_keep_their_uses);
  g_test_add_func ("/merge/renamed-agent", a_renamed_agent_is_still_the_one_that_cues_mean);
  g_test_add_func ("/merge/expectation", a_new_expectation_follows_a_renamed_agent);
  g_test_add_func ("/merge/nameless-rows", nameless_rows_merge_as_lines_do);
  g_test_add_func ("/merge/move-and-edit", a_moved_row_takes_the_other_sides_edit);
  g_test_add_func ("/merge/changed-default", a_value_stays_when_its_default_changes);
  g_test_add_func ("/merge/steps", references_to_steps_stay_on_the_steps_they_meant);
  g_test_add_func ("/merge/conflict/field", a_conflict_keeps_both_sides_and_is_a_problem);
  g_test_add_func ("/merge/conflict/settings", a_conflict_in_the_settings_is_noted_on_the_project);
  g_test_add_func ("/merge/conflict/deleted",
                   what_one_deleted_and_the_other_changed_or_used_is_kept);
  g_test_add_func ("/merge/conflict/name", two_records_of_one_name_each_keep_their_uses);
  g_test_add_func ("/merge/conflict/place", additions_at_one_place_of_a_tree_conflict);
  g_test_add_func ("/merge/conflict/subject", two_starting_values_for_one_variable_conflict);
  g_test_add_func ("/merge/conflict/something-else",
                   an_edit_of_what_became_something_else_conflicts);
  g_test_add_data_func ("/merge/conflict/branch/moved", MOVED_LEFT,
                        a_node_that_both_moved_is_not_doubled);
  g_test_add_data_func ("/merge/conflict/branch/edited", MOVED_AND_EDITED,
                        a_node_that_both_moved_is_not_doubled);
  g_test_add_data_func ("/merge/conflict/deleted-node/moved", MOVED_LEFT,
                        a_moved_node_does_not_outlive_its_deletion_in_silence);
  g_test_add_data_func ("/merge/conflict/deleted-node/edited", MOVED_AND_EDITED,
                        a_moved_node_does_not_outlive_its_deletion_in_silence);
  g_test_add_func ("/merge/branch",
                   a_move_to_another_branch_merges_with_itself_and_with_other_edits);
  g_test_add_func ("/merge/conflict/ending", additions_at_one_place_of_an_ending_conflict);
  g_test_add_func ("/merge/conflict/redrawn", a_wall_that_both_redrew_is_not_doubled_in_silence);
  g_test_add_func ("/merge/subject", a_starting_value_stays_with_its_variable);
  g_test_add_func ("/merge/zone", a_zone_is_known_by_its_name);
  g_test_add_func ("/merge/renamed-zone-or-spawn", new_uses_follow_a_renamed_zone_or_spawn);
  g_test_add_func ("/merge/replaced-zone", uses_of_a_deleted_zone_do_not_pass_to_a_new_one);
  g_test_add_func ("/merge/old-name", uses_of_an_old_name_that_are_meant_stay);
  g_test_add_data_func ("/merge/random/night-watch", "Night Watch", random_branches_merge_and_undo);
  g_test_add_data_func ("/merge/random/market-town", "Market Town", random_branches_merge_and_undo);
  g_test_add_data_func ("/merge/random/rune-garden", "Rune Garden", random_branches_merge_and_undo);
  return g_test_run ();
}
