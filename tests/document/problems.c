/* Problems, and what the compilers do about them. */
#include "document/problems.h"
#include "document/compile.h"
#include "engine/library/library.h"
#include "support/project.h"
#include "support/rows.h"

#define IN_BRAIN "'brains': [{'name': 'B', 'tasks': ['T']}]"
#define STEPS(steps)                                                                               \
  "{'actions': [{'name': 'Hit'}, {'name': 'Ask', 'speech': 'request'},"                            \
  "             {'name': 'Own', 'speech': 'custom'}, {'name': 'Give', 'outcome': 'give_item'}],"   \
  " 'criteria': [{'name': 'Money', 'subject': 'item'},"                                            \
  "              {'name': 'Friend', 'limits': [{'value': 'step_target_to_target', 'low': 9}]}],"   \
  " 'goals': [{'name': 'G'}], 'strategies': [{'name': 'S', 'goal': 'G', 'steps': [" steps "]}]}"
#define LIMITS(limits) "{'criteria': [{'name': 'C', 'limits': [" limits "]}]}"

typedef struct Case {
  const char *name;
  const char *project;
  MwProblemLevel level;
  const char *path; /* of its only problem; NULL if it has none */
} Case;

static const Case cases[] = {
  { "out-of-range", "{'cones': [{'name': 'C', 'angle': 400}]}", MW_PROBLEM_ERROR, "cones/C/angle" },
  { "not-whole", "{'items': [{'name': 'I', 'wealth': 1.5}]}", MW_PROBLEM_ERROR, "items/I/wealth" },
  { "unknown-choice", "{'curves': [{'name': 'C', 'shape': 'wavy'}]}", MW_PROBLEM_ERROR,
    "curves/C/shape" },
  { "repeated-name", "{'cones': [{'name': 'C'}, {'name': 'c'}]}", MW_PROBLEM_ERROR,
    "cones/c/name" },
  { "no-name", "{'cones': [{}]}", MW_PROBLEM_ERROR, "cones/#1/name" },
  { "missing-record", "{'brains': [{'name': 'B', 'cones': ['X']}]}", MW_PROBLEM_ERROR,
    "brains/B/cones.1.cone" },
  { "required", "{'strategies': [{'name': 'S'}]}", MW_PROBLEM_ERROR, "strategies/S/goal" },
  { "range-inside-out", "{'variables': [{'name': 'V', 'max': -1}]}", MW_PROBLEM_ERROR,
    "variables/V/max" },
  { "keys-out-of-order", "{'curves': [{'name': 'C', 'keys': [{'x': 1}, {'y': 1}]}]}",
    MW_PROBLEM_ERROR, "curves/C/keys.2.x" },
  { "own-subtree", "{'tasks': [{'name': 'T', 'tree': [{'node': 'subtree', 'task': 'T'}]}]}",
    MW_PROBLEM_ERROR, "tasks/T/tree" },
  { "cue-without-agent", "{'scenes': [{'name': 'S', 'cues': [{'cue': 'kill'}]}]}", MW_PROBLEM_ERROR,
    "scenes/S/cues.1.agent" },
  { "removal-in-another-case",
    "{'characters': [{'name': 'C'}], 'scenes': [{'name': 'S',"
    " 'agents': [{'name': 'Ann', 'character': 'C'}], 'cues': [{'cue': 'remove', 'name': 'ann'}]}]}",
    MW_PROBLEM_WARNING, "scenes/S/cues.1.name" },
  { "unknown-key", "{'cones': [{'name': 'C', 'rnage': 3}]}", MW_PROBLEM_WARNING, "cones/C/rnage" },
  { "fatal-out-of-range", "{'variables': [{'name': 'V', 'initial': 9, 'dies_at': -5}]}",
    MW_PROBLEM_WARNING, "variables/V/dies_at" },
  { "fatal-at-once", "{'variables': [{'name': 'V', 'dies_at': 0}]}", MW_PROBLEM_WARNING,
    "variables/V/dies_at" },
  { "shared-variable-of-a-noun",
    "{'variables': [{'name': 'V', 'scope': 'world'}], 'nouns': [{'name': 'N', 'variables': "
    "[{'variable': 'V'}]}]}",
    MW_PROBLEM_WARNING, "nouns/N/variables.1.variable" },
  { "variable-that-no-object-has",
    "{'tasks': [{'name': 'T', 'target': 'object', 'conditions': [{'input': 'variable', 'variable': "
    "'V', 'of': 'target'}]}], 'variables': [{'name': 'V'}], " IN_BRAIN "}",
    MW_PROBLEM_WARNING, "tasks/T/conditions.1.variable" },
  { "unknown-zone",
    "{'tasks': [{'name': 'T', 'conditions': [{'input': 'in_zone', 'zone': 'Z'}]}], " IN_BRAIN "}",
    MW_PROBLEM_WARNING, "tasks/T/conditions.1.zone" },
  { "own-death", "{'tasks': [{'name': 'T', 'conditions': [{'input': 'is_dead'}]}], " IN_BRAIN "}",
    MW_PROBLEM_WARNING, "tasks/T/conditions.1.of" },
  { "no-enemies",
    "{'tasks': [{'name': 'T', 'target': 'agent', 'target_relation': 'enemy'}], " IN_BRAIN "}",
    MW_PROBLEM_WARNING, "tasks/T/target_relation" },
  { "no-object-is-seen",
    "{'tasks': [{'name': 'T', 'target': 'object', 'target_known': true}], " IN_BRAIN "}",
    MW_PROBLEM_WARNING, "tasks/T/target_known" },
  { "no-cooldown-per-target",
    "{'tasks': [{'name': 'T', 'target': 'object', 'cooldown_per_target': true}], " IN_BRAIN "}",
    MW_PROBLEM_WARNING, "tasks/T/cooldown_per_target" },
  { "slow-ending", "{'tasks': [{'name': 'T', 'on_end': [{'node': 'wait'}]}], " IN_BRAIN "}",
    MW_PROBLEM_WARNING, "tasks/T/on_end.1.node" },
  { "ally-and-enemy",
    "{'factions': [{'name': 'F', 'allies': ['G'], 'enemies': ['G']}, {'name': 'G'}]}",
    MW_PROBLEM_WARNING, "factions/F/allies.1.faction" },
  { "used-from-inside", "{'nouns': [{'name': 'N', 'blocks_movement': true, 'use_at': {'x': 0.2}}]}",
    MW_PROBLEM_WARNING, "nouns/N/use_at.x" },
  { "flat-zone", "{'scenes': [{'name': 'S', 'zones': [{'points': [{}, {'x': 1}]}]}]}",
    MW_PROBLEM_WARNING, "scenes/S/zones.1.points" },
  { "nearest-nothing",
    "{'tasks': [{'name': 'T', 'conditions': [{'input': 'nearest'}]}], " IN_BRAIN "}",
    MW_PROBLEM_ERROR, "tasks/T/conditions.1.noun" },
  { "count-anyone-is-fine",
    "{'tasks': [{'name': 'T', 'conditions': [{'input': 'count'}]}], " IN_BRAIN "}", 0, NULL },
  { "in-no-brain", "{'tasks': [{'name': 'T'}]}", MW_PROBLEM_WARNING, "tasks/T/name" },
  { "always-zero", "{'curves': [{'name': 'C', 'shape': 'linear', 'slope': -1}]}",
    MW_PROBLEM_WARNING, "curves/C/shape" },
  { "instant", "{'tasks': [{'name': 'T', 'tree': [{'node': 'say'}]}], " IN_BRAIN "}",
    MW_PROBLEM_WARNING, "tasks/T/cooldown" },
  { "endless",
    "{'tasks': [{'name': 'T', 'interruptible': false,"
    " 'tree': [{'node': 'repeat', 'children': [{'node': 'wait'}]}]}], " IN_BRAIN "}",
    MW_PROBLEM_WARNING, "tasks/T/interruptible" },
  { "unknown-severity",
    "{'tasks': [{'name': 'T', 'conditions': [{'input': 'severity', 'low': 'Huge'}]}], " IN_BRAIN
    "}",
    MW_PROBLEM_WARNING, "tasks/T/conditions.1.low" },
  { "no-steps", STEPS (""), MW_PROBLEM_WARNING, "strategies/S/steps" },
  { "unreachable-step",
    STEPS ("{'action': 'Hit', 'end_on_success': true, 'on_failure': 1}, {'action': 'Hit'}"),
    MW_PROBLEM_WARNING, "strategies/S/steps.2.action" },
  { "later-step", STEPS ("{'action': 'Hit', 'on': {'step': 2}}, {'action': 'Hit'}"),
    MW_PROBLEM_WARNING, "strategies/S/steps.1.on.step" },
  { "own-step", STEPS ("{'action': 'Hit', 'on': {'step': 1}}"), MW_PROBLEM_WARNING,
    "strategies/S/steps.1.on.step" },
  { "own-step-in-content-is-fine",
    STEPS ("{'action': 'Ask', 'a': {'action': 'Hit', 'on': {'criterion': 'Friend'}}}"), 0, NULL },
  { "no-step-target-yet", STEPS ("{'action': 'Hit', 'on': {'criterion': 'Friend'}}"),
    MW_PROBLEM_WARNING, "strategies/S/steps.1.on.referenced_step" },
  { "no-listener-yet", STEPS ("{'action': 'Hit', 'on': {'who': 'listener'}}"), MW_PROBLEM_WARNING,
    "strategies/S/steps.1.on.who" },
  { "missing-content", STEPS ("{'action': 'Ask'}"), MW_PROBLEM_WARNING,
    "strategies/S/steps.1.a.action" },
  { "speech-as-content", STEPS ("{'action': 'Ask', 'a': {'action': 'Ask'}}"), MW_PROBLEM_WARNING,
    "strategies/S/steps.1.a.action" },
  { "bare-custom-speech-is-fine", STEPS ("{'action': 'Own'}"), 0, NULL },
  { "missing-item", STEPS ("{'action': 'Give'}"), MW_PROBLEM_WARNING, "strategies/S/steps.1.item" },
  { "someone-for-an-item", STEPS ("{'action': 'Give', 'item': 'Friend'}"), MW_PROBLEM_WARNING,
    "strategies/S/steps.1.item" },
  { "an-item-for-someone", STEPS ("{'action': 'Hit', 'on': {'criterion': 'Money'}}"),
    MW_PROBLEM_WARNING, "strategies/S/steps.1.on.criterion" },
  { "goal-with-no-strategy", "{'goals': [{'name': 'G'}]}", MW_PROBLEM_WARNING, "goals/G/name" },
  { "off-the-scale", LIMITS ("{'value': 'wealth', 'high': -1}"), MW_PROBLEM_WARNING,
    "criteria/C/limits.1.high" },
  { "limits-apart", LIMITS ("{'value': 'wealth', 'high': 9}, {'value': 'wealth', 'low': 10}"),
    MW_PROBLEM_WARNING, "criteria/C/limits.1.value" },
  { "influence-of-someone", LIMITS ("{'value': 'influence'}"), MW_PROBLEM_WARNING,
    "criteria/C/limits.1.value" },
  { "nobody-named", LIMITS ("{'value': 'target_to_named'}"), MW_PROBLEM_WARNING,
    "criteria/C/limits.1.value" },
  { "apart-from-what-it-includes",
    "{'criteria': [{'name': 'C', 'includes': 'D', 'limits': [{'value': 'wealth', 'high': 9}]},"
    "{'name': 'D', 'limits': [{'value': 'wealth', 'low': 10}]}]}",
    MW_PROBLEM_WARNING, "criteria/C/limits.1.value" },
  { "another-comparison-is-fine",
    "{'criteria': [{'name': 'C', 'includes': 'D', 'compare': 'relative_to_evaluator',"
    " 'limits': [{'value': 'wealth', 'high': -9}]},"
    "{'name': 'D', 'limits': [{'value': 'wealth', 'low': 10}]}]}",
    0, NULL },
  { "disabled-row-is-fine",
    "{'tasks': [{'name': 'T', 'considerations': [{'variable': 'X', 'enabled': false}]}], " IN_BRAIN
    "}",
    0, NULL },
  { "unused-field-is-fine", "{'tasks': [{'name': 'T', 'target_faction': 'X'}], " IN_BRAIN "}", 0,
    NULL },
  { "narrow-spike-is-fine",
    "{'curves': [{'name': 'C', 'keys': [{'x': 0.1}, {'x': 0.101, 'y': 1}, {'x': 0.102}]}]}", 0,
    NULL },
};

static void
finds_the_one_problem (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (MwDocument) document = mw_test_document_new (expected->project);
  const GPtrArray *problems = mw_document_get_problems (document);
  g_autoptr (GBytes) pack = mw_document_compile (document, NULL);

  g_assert_cmpuint (problems->len, ==, expected->path ? 1 : 0);
  g_assert_cmpint (pack == NULL, ==, expected->level == MW_PROBLEM_ERROR);
  if (!expected->path)
    return;

  const MwProblem *problem = problems->pdata[0];

  g_assert_cmpstr (problem->path, ==, expected->path);
  g_assert_cmpint (problem->level, ==, expected->level);
  g_assert_true (mw_document_find_problem (document, problem->record, NULL) == problem);
}

static void
only_the_members_of_a_loop_are_blamed (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'criteria': [{'name': 'A', 'includes': 'B'}, {'name': 'B', 'includes': 'C'},"
    " {'name': 'C', 'includes': 'B'}, {'name': 'D', 'includes': 'A'}]}");
  const GPtrArray *problems = mw_document_get_problems (document);

  g_assert_cmpuint (problems->len, ==, 2);
  g_assert_cmpstr (((MwProblem *) problems->pdata[0])->path, ==, "criteria/B/includes");
  g_assert_cmpstr (((MwProblem *) problems->pdata[1])->path, ==, "criteria/C/includes");
}

static void
a_loop_comes_stays_and_goes_with_edits (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'criteria': [{'name': 'A', 'includes': 'B'}, {'name': 'B', 'includes': 'C'}, {'name': 'C'},"
    " {'name': 'Other'}]}");
  MwRowId b = mw_test_find_row (document, "criteria/B");

  g_assert_cmpuint (mw_document_count_errors (document), ==, 0);
  mw_test_set_text (document, "criteria/C", "includes", "A");
  g_assert_cmpuint (mw_document_count_errors (document), ==, 3);
  mw_test_set_text (document, "criteria/Other", "notes", "x");
  g_assert_cmpuint (mw_document_count_errors (document), ==, 3);
  mw_document_remove (document, b);
  g_assert_null (
    mw_document_find_problem (document, mw_test_find_row (document, "criteria/C"), NULL));
  mw_document_undo (document);
  g_assert_cmpuint (mw_document_count_errors (document), ==, 3);
}

/* The range of the brain's cone as the preview would have it, or 0 if it has no cone. */
static float
get_previewed_range (MwCompiler *compiler)
{
  g_autoptr (GBytes) pack = mw_compiler_compile (compiler);
  MwLibrary *library = mw_test_library_new_from_pack (pack);

  const MwConeRecord *cone =
    mw_library_cone (library, mw_library_brain (library, 1)->cones.items[0].cone);
  float range = cone ? cone->range : 0;

  mw_library_destroy (library);
  return range;
}

static void
a_task_is_checked_again_when_severities_come_and_go (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'tasks': [{'name': 'T', 'conditions': [{'input': 'severity', 'low': 'Dire'}]}],"
    " 'brains': [{'name': 'A', 'tasks': ['T']}, {'name': 'B', 'severities': [{'name': 'Dire'}]}]}");
  MwRowId task = mw_row_get_id (mw_document_get_record (document, MW_ROW_TASK, 0));
  const MwRow *brain = mw_document_get_record (document, MW_ROW_BRAIN, 1);
  MwRowId gone[] = { mw_row_get_id (mw_row_get_child (brain, "severities", 0)),
                     mw_row_get_id (brain) };

  for (gsize i = 0; i < G_N_ELEMENTS (gone); i++) {
    g_assert_null (mw_document_find_problem (document, task, NULL));
    mw_document_remove (document, gone[i]);
    g_assert_nonnull (mw_document_find_problem (document, task, NULL));
    mw_document_undo (document);
  }
  g_assert_null (mw_document_find_problem (document, task, NULL));
}

static void
the_preview_keeps_the_last_good_version (void)
{
  g_autoptr (MwDocument) document =
    mw_test_document_new ("{'cones': [{'name': 'Other'}, {'name': 'C', 'range': -1}],"
                          " 'brains': [{'name': 'B', 'cones': ['C']}]}");
  g_autoptr (MwCompiler) compiler = mw_compiler_new (document);
  MwRowId cone = mw_row_get_id (mw_document_find_record (document, MW_ROW_CONE, "C"));

  g_assert_cmpfloat (get_previewed_range (compiler), ==, 0);
  mw_test_set_number (document, "cones/C", "range", 5);
  g_assert_cmpfloat (get_previewed_range (compiler), ==, 5);

  mw_test_set_number (document, "cones/C", "range", -2);
  mw_document_remove (document, mw_row_get_id (mw_document_get_record (document, MW_ROW_CONE, 0)));
  g_assert_cmpfloat (get_previewed_range (compiler), ==, 5);

  mw_document_remove (document, cone);
  g_assert_cmpfloat (get_previewed_range (compiler), ==, 0);
}

static void
guards_who_hear_each_others_steps_are_a_problem (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'noises': [{'name': 'Step'}], 'factions': [{'name': 'Guards'}],"
    " 'tasks': [{'name': 'Look', 'target': 'signal', 'tree': [{'node': 'move_to'}]}],"
    " 'brains': [{'name': 'Guard', 'tasks': ['Look']}],"
    " 'characters': [{'name': 'Guard', 'brain': 'Guard', 'faction': 'Guards',"
    "                 'step_noise': 'Step'}]}");
  const GPtrArray *problems = mw_document_get_problems (document);

  g_assert_cmpuint (problems->len, ==, 1);
  mw_assert_contains (((const MwProblem *) problems->pdata[0])->message, "Allies hear “Step”");
  mw_test_set_text (document, "noises/Step", "heard_by", "others");
  g_assert_cmpuint (mw_document_get_problems (document)->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/problems/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], finds_the_one_problem);
  }
  g_test_add_func ("/problems/loop-and-edits", a_loop_comes_stays_and_goes_with_edits);
  g_test_add_func ("/problems/loop", only_the_members_of_a_loop_are_blamed);
  g_test_add_func ("/problems/severities-come-and-go",
                   a_task_is_checked_again_when_severities_come_and_go);
  g_test_add_func ("/compile/last-good-version", the_preview_keeps_the_last_good_version);
  g_test_add_func ("/problems/guards-who-hear-each-others-steps-are-a-problem",
                   guards_who_hear_each_others_steps_are_a_problem);
  return g_test_run ();
}
