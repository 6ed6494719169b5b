/* Zones, owners, claims and the like in the lab: edits to a running scene, frames, and Why. */
#include "support/play.h"
#include "support/runs.h"

/* Ann and Bob share one task, which has these fields. Ann owns the bed, and the Wolf is an enemy
 * whom nobody can see. The world's Hour is 12, and Bob stands in the Nook. */
static MwDocument *
document_new (const char *task)
{
  return mw_test_document_new (mw_test_format (
    "{'variables': [{'name': 'Hour', 'scope': 'world', 'initial': 12, 'drift': -1}, {'name': "
    "'Straw'},"
    "   {'name': 'Health', 'initial': 100, 'dies_at': 0}, {'name': 'Alarm', 'scope': 'faction'}],"
    " 'factions': [{'name': 'Folk', 'enemies': ['Wolves']}, {'name': 'Wolves'}],"
    " 'effects': [{'name': 'Damp', 'kind': 'wet'}],"
    " 'nouns': [{'name': 'Bed', 'use_at': {'x': 2}, 'variables': [{'variable': 'Straw', 'value': "
    "5}]}],"
    " 'tasks': [{'name': 'Use', %s}], 'brains': [{'name': 'Folk', 'tasks': ['Use']}],"
    " 'characters': [{'name': 'Folk', 'brain': 'Folk', 'faction': 'Folk'},"
    "   {'name': 'Wolf', 'faction': 'Wolves', 'variables': [{'variable': 'Health', 'value': 40}]}],"
    " 'scenes': [{'name': 'Home',"
    "   'zones': [{'name': 'Nook', 'points': [{'x': -1, 'y': 1}, {'x': 1, 'y': 1}, {'y': 4}]}],"
    "   'agents': [{'name': 'Ann', 'character': 'Folk'}, {'name': 'Bob', 'character': 'Folk', 'y': "
    "2},"
    "              {'name': 'Wolf', 'character': 'Wolf', 'x': -5}],"
    "   'objects': [{'name': 'Cot', 'noun': 'Bed', 'x': 4, 'owner': 'Ann'}],"
    "   'cues': [{'time': 0.5, 'cue': 'set_variable', 'object': 'Cot', 'variable': 'Straw', "
    "'value': 2},"
    "            {'time': 0.5, 'cue': 'set_variable', 'agent': 'Ann', 'variable': 'Alarm', "
    "'value': 9}]}]}",
    task));
}

#define OBJECT "'target': 'object', "
#define WHEN(condition) "'conditions': [{" condition "}]"
#define HOUR "'input': 'variable', 'variable': 'Hour', "

static void
why_gives_each_reason_its_numbers (void)
{
  static const struct {
    const char *task;
    double time;
    const char *reason, *field; /* of Bob's first candidate */
  } cases[] = {
    { OBJECT "'max_per_target': 1", 0, "Cannot run: taken by Ann, and the limit is 1",
      "max_per_target" },
    { OBJECT "'target_owned': true", 0, "Cannot run: Cot belongs to Ann", "target_owned" },
    { OBJECT "'target_known': true", 0, "Cannot run: it has not sensed Cot, or has forgotten",
      "target_known" },
    { "'target': 'agent', 'target_relation': 'enemy'", 0,
      "Cannot run: Ann is an ally, and must be an enemy", "target_relation" },
    { OBJECT "'cooldown': 5, 'cooldown_per_target': true, 'tree': [{'node': 'wait'}]", 1.1,
      "Cannot run: cooling down on Cot for another 4.9 s", "cooldown" },
    { "'hold_score': true, 'considerations': [{" HOUR "'to': 24}]", 6.04,
      "Nothing else can run. It holds the 0.50 that it started with, and would now score 0.25",
      "hold_score" },
    { WHEN (HOUR "'low': 6, 'high': 22, 'not': true"), 0,
      "Cannot run: Hour is 12, needs to be outside 6 to 22", NULL },
    { WHEN (HOUR "'low': 6, 'not': true"), 0, "Cannot run: Hour is 12, needs less than 6", NULL },
    { WHEN ("'input': 'in_zone', 'zone': 'Nook', 'low': 1, 'not': true"), 0,
      "Cannot run: it is in Nook", NULL },
    { WHEN ("'input': 'in_zone', 'zone': 'Attic', 'high': 0"), 0,
      "Cannot run: the scene has no zone called Attic", NULL },
    { "'target': 'agent', " WHEN ("'input': 'is_dead', 'of': 'target', 'low': 1"), 0,
      "Cannot run: the target is not dead", NULL },
    { WHEN ("'input': 'exposed', 'low': 1"), 0,
      "Cannot run: the place is not in line of sight of the top signal", NULL },
    { WHEN ("'input': 'has_effect', 'effect': 'Damp', 'low': 1"), 0,
      "Cannot run: it lacks the effect Damp", NULL },
    { "'considerations': [{'input': 'has_effect', 'effect': 'Damp'}]", 0,
      "Ruled out: it lacks the effect Damp, which scores 0", NULL },
    { WHEN ("'input': 'count', 'relation': 'enemy', 'low': 3"), 0,
      "Cannot run: “Enemies within 10 m” is 1, needs at least 3", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwDocument) document = document_new (cases[i].task);
    g_autoptr (MwRun) run = mw_test_run_new (document, "Home");

    mw_test_go_to (run, cases[i].time);
    g_autoptr (MwWhy) why =
      mw_run_explain (run, mw_world_find_agent (mw_run_get_world (run), "Bob"));
    g_assert_cmpstr (why->candidates[0].reason, ==, cases[i].reason);
    if (cases[i].field)
      g_assert_cmpstr (why->candidates[0].reason_field, ==, cases[i].field);
  }
}

static void
a_frame_shows_zones_uses_claims_and_wounds (void)
{
  g_autoptr (MwDocument) document = document_new (OBJECT "'max_per_target': 3");
  g_autoptr (MwRun) run = mw_test_run_new (document, "Home");

  mw_test_go_to (run, 1);
  g_autoptr (MwFrame) frame = mw_frame_new (run, 0);
  g_assert_cmpstr (frame->zones[0].name, ==, "Nook");
  g_assert_cmpuint (frame->zones[0].n_points, ==, 3);
  g_assert_cmpstr (frame->objects[0].details, ==, "Ann’s · Straw 2");
  g_assert_cmpfloat (frame->objects[0].use_point.x, ==, 6);
  g_assert_cmpuint (frame->n_claims, ==, 2);
  g_assert_cmpuint (frame->claims[1].seat, ==, 1);
  g_assert_cmpuint (frame->claims[1].n_seats, ==, 3);
  g_assert_false (frame->agents[0].is_wounded);
  g_assert_cmpfloat_with_epsilon (frame->agents[2].health, 0.4, 1e-6);
}

static void
events_name_the_object_or_the_faction (void)
{
  g_autoptr (MwDocument) document = document_new ("'weight': 1");
  g_autoptr (MwRun) run = mw_test_run_new (document, "Home");

  mw_test_go_to (run, 1);
  g_autofree char *log = mw_test_dup_log (run);
  g_autofree char *sentence =
    mw_run_event_dup_sentence (mw_test_find_event (run, MW_EVENT_VARIABLE_CHANGED, NULL, "Alarm"));
  mw_assert_contains (
    log, "\"variable_changed\", \"object\": \"Cot\", \"variable\": \"Straw\", \"value\": 2}");
  mw_assert_contains (log, "\"variable_changed\", \"faction\": \"Folk\", \"variable\": \"Alarm\"");
  g_assert_cmpstr (sentence, ==, "Alarm of Folk is now 9.");
}

/* It lasts until the test case ends. */
static const MwFrame *
play_on (MwRun *run, MwDocument *document, double time)
{
  mw_test_swap (run, document);
  mw_test_go_to (run, time);

  MwFrame *frame = mw_frame_new (run, 0);
  g_test_queue_destroy ((GDestroyNotify) mw_frame_unref, frame);
  return frame;
}

static void
edits_to_a_zone_reach_the_running_scene (void)
{
  g_autoptr (MwDocument) document =
    document_new (WHEN ("'input': 'in_zone', 'zone': 'Nook', 'low': 1"));
  g_autoptr (MwRun) run = mw_test_run_new (document, "Home");

  g_assert_null (play_on (run, document, 1)->agents[0].label);
  mw_test_set_number (document, "scenes/Home/zones/1/points/1", "y", -4);
  mw_test_set_number (document, "scenes/Home/zones/1", "visibility", 0.5);
  g_assert_cmpstr (play_on (run, document, 2)->agents[0].label, ==, "Use");
  g_assert_cmpfloat (play_on (run, document, 3)->zones[0].visibility, ==, 0.5);
  mw_document_remove (document, mw_test_find_row (document, "scenes/Home/zones/1"));
  g_assert_null (play_on (run, document, 4)->agents[0].label);
  mw_document_undo (document);
  g_assert_cmpstr (play_on (run, document, 5)->agents[0].label, ==, "Use");
}

static void
edits_to_an_object_reach_it_and_leave_what_play_changed (void)
{
  g_autoptr (MwDocument) document = document_new (OBJECT "'target_owned': true");
  g_autoptr (MwRun) run = mw_test_run_new (document, "Home");
  MwRowId cot = mw_test_find_row (document, "scenes/Home/objects/Cot");

  mw_test_go_to (run, 1);
  g_assert_true (mw_document_set_text (document, cot, "owner", "Bob", NULL));
  mw_test_set_number (document, "scenes/Home/objects/Cot", "facing", 90);
  mw_test_set_number (document, "scenes/Home/objects/Cot", "x", 3);
  const MwFrame *frame = play_on (run, document, 2);
  g_assert_cmpstr (frame->objects[0].details, ==, "Bob’s · Straw 2");
  g_assert_cmpfloat_with_epsilon (frame->objects[0].use_point.y, 2, 1e-5);
  g_assert_null (frame->agents[0].label);
  g_assert_cmpstr (frame->agents[1].label, ==, "Use");

  mw_test_set_number (document, "nouns/Bed/variables/1", "value", 7);
  g_assert_cmpstr (play_on (run, document, 3)->objects[0].details, ==, "Bob’s · Straw 7");
  mw_document_remove (document, mw_test_find_row (document, "nouns/Bed/variables/1"));
  g_assert_cmpstr (play_on (run, document, 4)->objects[0].details, ==, "Bob’s");
}

static float
get_alarm (const MwRun *run)
{
  const MwWorld *world = mw_run_get_world (run);
  float value = 0;

  mw_assert_ok (mw_variable_get (
    world, mw_world_find_agent (world, "Bob"),
    mw_library_find (mw_world_get_library (world), MW_RECORD_VARIABLE, "Alarm"), &value));
  return value;
}

static void
a_faction_keeps_its_value_until_the_initial_one_is_edited (void)
{
  g_autoptr (MwDocument) document = document_new ("'weight': 1");
  g_autoptr (MwRun) run = mw_test_run_new (document, "Home");

  mw_test_go_to (run, 1);
  mw_document_remove (document, mw_test_find_row (document, "scenes/Home/agents/Ann"));
  play_on (run, document, 2);
  mw_document_undo (document);
  play_on (run, document, 3);
  g_assert_cmpfloat (get_alarm (run), ==, 9);
  mw_test_set_number (document, "variables/Alarm", "initial", 3);
  play_on (run, document, 4);
  g_assert_cmpfloat (get_alarm (run), ==, 3);
}

static void
a_variable_from_0_to_1_reads_as_a_switch (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'variables': [{'name': 'Open', 'max': 1}], 'nouns': [{'name': 'Door'}],"
    " 'scenes': [{'name': 'Hall', 'objects': ["
    " {'name': 'A', 'noun': 'Door', 'variables': [{'variable': 'Open'}]},"
    " {'name': 'B', 'noun': 'Door', 'variables': [{'variable': 'Open', 'value': 0.5}]},"
    " {'name': 'C', 'noun': 'Door', 'variables': [{'variable': 'Open', 'value': 1}]}]}]}");
  g_autoptr (MwRun) run = mw_test_run_new (document, "Hall");
  g_autoptr (MwFrame) frame = mw_frame_new (run, 0);

  g_assert_null (frame->objects[0].details);
  g_assert_cmpstr (frame->objects[1].details, ==, "Open 0.5");
  g_assert_cmpstr (frame->objects[2].details, ==, "Open");
}

static void
a_task_is_explained_by_a_target_of_the_right_kind (void)
{
  g_autoptr (MwDocument) document =
    document_new ("'target': 'agent', 'target_relation': 'enemy', " WHEN (HOUR "'high': 1"));
  g_autoptr (MwRun) run = mw_test_run_new (document, "Home");

  mw_test_go_to (run, 0);
  g_autoptr (MwWhy) why = mw_run_explain (run, mw_world_find_agent (mw_run_get_world (run), "Bob"));
  g_assert_cmpstr (mw_why_find_task (why, mw_test_find_row (document, "tasks/Use"))->target, ==,
                   "Wolf");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/behaviors/why-gives-each-reason-its-numbers",
                   why_gives_each_reason_its_numbers);
  g_test_add_func ("/behaviors/a-frame-shows-zones-uses-claims-and-wounds",
                   a_frame_shows_zones_uses_claims_and_wounds);
  g_test_add_func ("/behaviors/events-name-the-object-or-the-faction",
                   events_name_the_object_or_the_faction);
  g_test_add_func ("/behaviors/edits-to-a-zone-reach-the-running-scene",
                   edits_to_a_zone_reach_the_running_scene);
  g_test_add_func ("/behaviors/edits-to-an-object-reach-it-and-leave-what-play-changed",
                   edits_to_an_object_reach_it_and_leave_what_play_changed);
  g_test_add_func ("/behaviors/a-faction-keeps-its-value-until-the-initial-one-is-edited",
                   a_faction_keeps_its_value_until_the_initial_one_is_edited);
  g_test_add_func ("/behaviors/a-variable-from-0-to-1-reads-as-a-switch",
                   a_variable_from_0_to_1_reads_as_a_switch);
  g_test_add_func ("/behaviors/a-task-is-explained-by-a-target-of-the-right-kind",
                   a_task_is_explained_by_a_target_of_the_right_kind);
  return g_test_run ();
}
