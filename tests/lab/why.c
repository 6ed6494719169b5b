/* Why gives each candidate its own true reason, and asking changes nothing. */

#include "formats/examples.h"
#include "support/runs.h"

#define HUNGRY "'considerations': [{'input': 'variable', 'variable': 'Hunger', 'to': 100}]"

/* Ann has two tasks, A and B. Her hunger is 20, and from 1 s on it is 60. */
static MwDocument *
document_new (const char *a, const char *b)
{
  g_autofree char *json = g_strdup_printf (
    "{'variables': [{'name': 'Hunger', 'initial': 20}],"
    " 'tasks': [{'name': 'A', %s}, {'name': 'B', %s}],"
    " 'brains': [{'name': 'Mind', 'tasks': ['A', 'B'], 'think_interval': 0.5}],"
    " 'characters': [{'name': 'Person', 'brain': 'Mind'}],"
    " 'scenes': [{'name': 'Room', 'agents': [{'name': 'Ann', 'character': 'Person'}], 'cues':"
    "   [{'time': 1, 'cue': 'set_variable', 'agent': 'Ann', 'variable': 'Hunger', 'value': 60}]}]}",
    a, b);
  return mw_test_document_new (json);
}

static MwWhy *
explain_ann (MwRun *run, double time)
{
  mw_test_go_to (run, time);
  return mw_run_explain (run, mw_world_find_agent (mw_run_get_world (run), "Ann"));
}

static void
each_candidate_has_its_own_reason (void)
{
  static const struct {
    const char *a, *b;
    double time;
    const char *reason_a, *reason_b;
  } cases[] = {
    { "'weight': 0.5", "'weight': 0.14", 0, "Won by 0.36 over B", "Lost by 0.36" },
    { "'weight': 0.5", "'weight': 0.5", 0, "Tied with B, and comes first",
      "Tied with A, which comes first" },
    { "'weight': 0.5", HUNGRY, 0, "Won by 0.30 over B",
      "Lost by 0.30: Hunger is 20, which scores 0.20" },
    { "'weight': 0.5", HUNGRY, 1, "Keeps running: B leads by 0.10, within the margin of 0.15",
      "Leads by 0.10, but needs more than 0.15 to take over from A" },
    { "'weight': 0.598", HUNGRY, 1,
      "Keeps running: B leads by less than 0.01, within the margin of 0.15",
      "Leads by less than 0.01, but needs more than 0.15 to take over from A" },
    { "'weight': 0.3", HUNGRY, 1, "Lost by 0.30",
      "Took over from A, with a lead of 0.30 over a margin of 0.15" },
    { "'weight': 0.3, 'interruptible': false", HUNGRY, 1, "Keeps running: it cannot be interrupted",
      "Pending: A cannot be interrupted" },
    { "'weight': 0.3, 'min_duration': 3", HUNGRY, 1,
      "Keeps running: its minimum duration lasts another 2 s",
      "Pending: A must run for another 2 s" },
    { "'weight': 1", "'weight': 0.1, 'forced': true", 0, "Lost to B, which is forced",
      "Forced: it wins whatever the scores" },
    { "'cooldown': 5, 'tree': [{'node': 'wait'}]", "'weight': 0.1", 2,
      "Cannot run: cooling down for another 4 s", "Nothing else can run" },
    { "'conditions': [{'input': 'severity', 'low': 'Strong'}]",
      "'conditions': [{'input': 'variable', 'variable': 'Hunger', 'high': 5}]", 0,
      "Cannot run: severity is none, needs Strong", "Cannot run: Hunger is 20, needs at most 5" },
    { "'target': 'signal'", "'target': 'agent'", 0, "Cannot run: no signal in memory fits",
      "Cannot run: nobody within 20 m fits" },
    { "'weight': 0",
      "'considerations': [{'input': 'variable', 'variable': 'Hunger', 'from': 50, 'to': 100}]", 0,
      "Too low: 0.00 is not above the minimum score of 0.00",
      "Ruled out: Hunger is 20, which scores 0" },
    { "'enabled': false", "'weight': 1", 0, "Cannot run: it is switched off",
      "Nothing else can run" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwDocument) document = document_new (cases[i].a, cases[i].b);
    g_autoptr (MwRun) run = mw_test_run_new (document, "Room");
    g_autoptr (MwWhy) why = explain_ann (run, cases[i].time);

    g_assert_cmpuint (why->n_candidates, ==, 2);
    g_assert_cmpstr (why->candidates[0].reason, ==, cases[i].reason_a);
    g_assert_cmpstr (why->candidates[1].reason, ==, cases[i].reason_b);
  }
}

static void
each_reason_leads_to_its_field (void)
{
  static const struct {
    const char *a, *b;
    double time;
    const char *row, *field;
  } cases[] = {
    { "'weight': 0.5", "'weight': 0.1", 0, "tasks/B", "weight" },
    { "'weight': 0.5", HUNGRY, 0, "tasks/B/considerations/1", "curve" },
    { "'weight': 0.5", HUNGRY, 1, "brains/Mind", "switch_margin" },
    { "'weight': 0.3, 'interruptible': false", HUNGRY, 1, "tasks/A", "interruptible" },
    { "'weight': 0.3, 'min_duration': 3", HUNGRY, 1, "tasks/A", "min_duration" },
    { "'forced': true", HUNGRY, 0, "tasks/A", "forced" },
    { "'weight': 0.1", "'cooldown': 5, 'tree': [{'node': 'wait'}]", 2, "tasks/B", "cooldown" },
    { "'weight': 0.1",
      "'conditions': [{'input': 'variable', 'variable': 'Hunger', 'low': 1, 'high': 5}]", 0,
      "tasks/B/conditions/1", "high" },
    { "'weight': 0.1", "'target': 'agent'", 0, "tasks/B", "target_range" },
    { "'weight': 0.1", "'enabled': false", 0, "tasks/B", "enabled" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwDocument) document = document_new (cases[i].a, cases[i].b);
    g_autoptr (MwRun) run = mw_test_run_new (document, "Room");
    g_autoptr (MwWhy) why = explain_ann (run, cases[i].time);

    g_assert_cmpuint (why->candidates[1].reason_source, ==,
                      mw_test_find_row (document, cases[i].row));
    g_assert_cmpstr (why->candidates[1].reason_field, ==, cases[i].field);
  }
}

static void
a_past_decision_keeps_its_inputs (void)
{
  g_autoptr (MwDocument) document = document_new ("'weight': 0.3", HUNGRY);
  g_autoptr (MwRun) run = mw_test_run_new (document, "Room");
  g_autoptr (MwWhy) late = explain_ann (run, 5);
  g_autoptr (MwWhy) early = explain_ann (run, 0.9);
  MwRowId hunger = mw_test_find_row (document, "tasks/B/considerations/1");

  g_assert_cmpfloat (early->time, ==, 0.5);
  g_assert_cmpstr (early->headline, ==, "Why Ann chose A");
  g_assert_cmpfloat (mw_why_find_consideration (early, hunger)->raw, ==, 20);
  g_assert_cmpuint (early->candidates[1].reason_source, ==, hunger);
  g_assert_cmpfloat (mw_why_find_consideration (late, hunger)->raw, ==, 60);
  g_assert_cmpstr (late->candidates[late->ranking[0]].task, ==, "B");
}

static void
scores_follow_a_drag_while_paused (void)
{
  g_autoptr (MwDocument) document = document_new ("'weight': 0.3", HUNGRY);
  g_autoptr (MwRun) run = mw_test_run_new (document, "Room");
  MwRowId ann = mw_test_find_row (document, "scenes/Room/agents/Ann");
  MwRowId task = mw_test_find_row (document, "tasks/B");

  mw_test_go_to (run, 2.2);
  for (int tenths = 9; tenths > 0; tenths--) {
    mw_test_set_number (document, "tasks/B/considerations/1/curve/keys/2", "y", tenths / 10.0);
    mw_test_swap (run, document);
    g_autoptr (MwFrame) frame = mw_frame_new (run, ann);

    g_assert_true (frame->mind->why->is_forecast);
    g_assert_cmpfloat_with_epsilon (mw_why_find_task (frame->mind->why, task)->total, 0.06 * tenths,
                                    0.001);
  }

  mw_test_go_to (run, 2.5);
  g_autoptr (MwFrame) frame = mw_frame_new (run, ann);
  g_assert_false (frame->mind->why->is_forecast);
  g_assert_cmpstr (frame->mind->why->chosen, ==, "A");
}

static void
an_agent_is_explained_on_the_step_it_is_spawned (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'tasks': [{'name': 'Wait'}], 'brains': [{'name': 'Mind', 'tasks': ['Wait']}],"
    " 'characters': [{'name': 'Person', 'brain': 'Mind'}], 'scenes': [{'name': 'Room',"
    "   'cues': [{'time': 1, 'cue': 'spawn', 'name': 'Ann', 'character': 'Person'}]}]}");
  g_autoptr (MwRun) run = mw_test_run_new (document, "Room");
  g_autoptr (MwWhy) before = explain_ann (run, 0.5);
  g_autoptr (MwWhy) why = explain_ann (run, 1);

  g_assert_null (before);
  g_assert_nonnull (why);
  g_assert_cmpstr (why->chosen, ==, "Wait");
}

/* Asks about whoever has just started a task, and gives how many did. */
static guint
check_starts (MwRun *run, guint first_event)
{
  guint starts = 0;

  for (guint i = first_event; i < mw_run_count_events (run); i++) {
    const MwRunEvent *event = mw_run_get_event (run, i);
    if (event->kind != MW_EVENT_TASK_STARTED)
      continue;
    g_autoptr (MwWhy) why = mw_run_explain (run, event->agent_id);
    const MwWhyCandidate *first = &why->candidates[why->ranking[0]];

    g_assert_cmpfloat (why->time, ==, event->time);
    g_assert_cmpstr (why->chosen, ==, event->record);
    g_assert_true (first->chosen);
    g_assert_cmpuint (first->task_source, ==, event->record_source);
    g_assert_cmpstr (first->target, ==, event->target);
    starts++;
  }
  return starts;
}

static void
the_winner_is_what_the_agent_did_and_asking_changes_no_hash (void)
{
  for (guint i = 0; i < mw_examples_count (); i++) {
    g_autoptr (MwDocument) document = mw_examples_load (mw_examples_get (i)->id, NULL);
    const MwRow *scene = mw_document_get_record (document, MW_ROW_SCENE, 0);
    g_autoptr (MwRun) asked = mw_test_run_new (document, mw_row_get_name (scene));
    g_autoptr (MwRun) left_alone = mw_test_run_new (document, mw_row_get_name (scene));
    guint starts = 0;

    for (guint step = 0; mw_run_get_time (asked) < 30; step++) {
      guint first_event = mw_run_count_events (asked);
      g_assert_true (mw_run_step (asked, NULL));
      starts += check_starts (asked, first_event);
      if (step % 20 == 0) {
        const MwRow *agent =
          mw_row_get_child (scene, "agents", step / 60 % mw_row_get_n_children (scene, "agents"));
        mw_frame_unref (mw_frame_new (asked, mw_row_get_id (agent)));
      }
    }
    mw_test_go_to (left_alone, 30);
    g_assert_cmpuint (starts, >, 10);
    g_assert_cmphex (mw_test_get_hash (asked), ==, mw_test_get_hash (left_alone));
  }
}

#define BOX                                                                                        \
  "{'closed': true, 'points': [{'x': 4, 'y': -2}, {'x': 8, 'y': -2}, {'x': 8, 'y': 2},"            \
  " {'x': 4, 'y': 2}]}"

static void
a_failed_task_says_what_went_wrong (void)
{
  static const struct {
    const char *tree, *node, *words;
  } cases[] = {
    { "{'node': 'move_to'}", "1", "there is no way to Intruder" },
    { "{'node': 'face'}, {'node': 'next_waypoint'}", "2",
      "it has no route to patrol, or is at the end of it" },
    { "{'node': 'timeout', 'seconds': 0.5, 'children': [{'node': 'wait', 'seconds': 9}]}", "1",
      "it ran out of time after 0.5 s" },
    { "{'node': 'succeed', 'children': [{'node': 'move_to'}]},"
      "{'node': 'if', 'conditions': [{'input': 'distance', 'high': 1}]}",
      "2", "its check on Distance to target did not hold" },
    { "{'node': 'selector', 'children': [{'node': 'next_waypoint'}, {'node': 'move_to'}]}",
      "1/children/2", "there is no way to Intruder" },
    { "{'node': 'parallel', 'children': [{'node': 'wait'}, {'node': 'move_to'}, {'node': 'wait'}]}",
      "1/children/2", "there is no way to Intruder" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *json = g_strdup_printf (
      "{'tasks': [{'name': 'Chase', 'target': 'agent', 'cooldown': 9, 'tree': [%s]}],"
      " 'brains': [{'name': 'Mind', 'tasks': ['Chase']}],"
      " 'characters': [{'name': 'Guard', 'brain': 'Mind'}, {'name': 'Thief'}],"
      " 'scenes': [{'name': 'Room', 'walls': [" BOX "], 'agents': [{'name': 'Ann',"
      "   'character': 'Guard'}, {'name': 'Intruder', 'character': 'Thief', 'x': 6}]}]}",
      cases[i].tree);
    g_autofree char *ending = g_strconcat (". Its last try failed: ", cases[i].words, NULL);
    g_autofree char *node = g_strconcat ("tasks/Chase/tree/", cases[i].node, NULL);
    g_autoptr (MwDocument) document = mw_test_document_new (json);
    g_autoptr (MwRun) run = mw_test_run_new (document, "Room");
    g_autoptr (MwWhy) why = explain_ann (run, 5);

    mw_assert_contains (why->candidates[0].reason, ending);
    g_assert_cmpuint (why->candidates[0].reason_source, ==, mw_test_find_row (document, node));
  }
}

static void
a_target_loses_by_what_sets_it_apart (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'variables': [{'name': 'Hunger', 'initial': 20}], 'nouns': [{'name': 'Pie'}],"
    " 'tasks': [{'name': 'Eat', 'target': 'object', 'considerations': ["
    "   {'input': 'variable', 'variable': 'Hunger', 'to': 100},"
    "   {'input': 'distance', 'from': 20, 'to': 0}]}],"
    " 'brains': [{'name': 'Mind', 'tasks': ['Eat']}],"
    " 'characters': [{'name': 'Person', 'brain': 'Mind'}],"
    " 'scenes': [{'name': 'Room', 'agents': [{'name': 'Ann', 'character': 'Person'}],"
    "   'objects': [{'name': 'Near', 'noun': 'Pie', 'x': 2},"
    "               {'name': 'Far', 'noun': 'Pie', 'x': 10}]}]}");
  g_autoptr (MwRun) run = mw_test_run_new (document, "Room");
  g_autoptr (MwWhy) why = explain_ann (run, 0);

  g_assert_cmpstr (why->candidates[1].target, ==, "Far");
  g_assert_true (
    g_str_has_suffix (why->candidates[1].reason, "Distance to target is 10 m, which scores 0.50"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/why/each-candidate-has-its-own-reason", each_candidate_has_its_own_reason);
  g_test_add_func ("/why/each-reason-leads-to-its-field", each_reason_leads_to_its_field);
  g_test_add_func ("/why/a-past-decision-keeps-its-inputs", a_past_decision_keeps_its_inputs);
  g_test_add_func ("/why/scores-follow-a-drag-while-paused", scores_follow_a_drag_while_paused);
  g_test_add_func ("/why/an-agent-is-explained-on-the-step-it-is-spawned",
                   an_agent_is_explained_on_the_step_it_is_spawned);
  g_test_add_func ("/why/the-winner-is-what-the-agent-did-and-asking-changes-no-hash",
                   the_winner_is_what_the_agent_did_and_asking_changes_no_hash);
  g_test_add_func ("/why/a-failed-task-says-what-went-wrong", a_failed_task_says_what_went_wrong);
  g_test_add_func ("/why/a-target-loses-by-what-sets-it-apart",
                   a_target_loses_by_what_sets_it_apart);
  return g_test_run ();
}
