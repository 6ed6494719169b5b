/* Society, beyond the worked cases: each check, space scenes, nodes and snapshots. */
#include "support/runs.h"

/* Al does Deed to Bo once, from a tree. */
#define ONE_DEED                                                                                   \
  "{'actions': [{'name': 'Deed', %s}], 'mindsets': [{'name': 'M', 'foreign_tolerance': 50}],"      \
  " 'tasks': [{'name': 'T', 'target': 'agent', 'cooldown': 0.5,"                                   \
  "            'tree': [{'node': 'perform', 'action': 'Deed'}]}],"                                 \
  " 'brains': [{'name': 'B', 'tasks': ['T']}],"                                                    \
  " 'characters': [{'name': 'Doer', 'brain': 'B', 'social': true, %s},"                            \
  "                {'name': 'Other', 'social': true}],"                                            \
  " 'scenes': [{'name': 'S', 'agents': [{'name': 'Al', 'character': 'Doer'},"                      \
  "                                     {'name': 'Bo', 'character': 'Other', 'x': 1}]}]}"

/* Brand hates Wat, who stands round a corner of a wall. */
#define FEUD                                                                                       \
  "{'actions': [{'name': 'Attack', 'outcome': 'kill', 'attitude_change': -90}],"                   \
  " 'goals': [{'name': 'Enmity', 'importance': 9,"                                                 \
  "            'limits': [{'value': 'evaluator_to_target', 'high': -75}]}],"                       \
  " 'strategies': [{'name': 'Lethal attack', 'goal': 'Enmity', 'steps': [{'action': 'Attack'}]}]," \
  " 'tasks': [{'name': 'Idle', 'weight': 0.3}], 'brains': [{'name': 'B', 'tasks': ['Idle']}],"     \
  " 'characters': [{'name': 'Man', 'brain': 'B', 'social': true}],"                                \
  " 'scenes': [{'name': 'S',"                                                                      \
  "   'walls': [{'points': [{'x': 3, 'y': -1}, {'x': 3, 'y': 1}]}],"                               \
  "   'agents': [{'name': 'Brand', 'character': 'Man', 'attitudes': [{'to': 'Wat', 'value': "      \
  "-80}]},"                                                                                        \
  "              {'name': 'Wat', 'character': 'Man', 'x': 6}],"                                    \
  "   'cues': [{'time': 2, 'cue': 'place', 'agent': 'Wat', 'x': 6, 'y': 6}]}]}"

typedef struct Case {
  const char *action, *doer;
  MwActionResult result;
} Case;

static const Case cases[] = {
  { "'line': 'Hi'", "'notes': ''", MW_ACTION_SUCCESS },
  { "'success_chance': 0", "'notes': ''", MW_ACTION_FAILURE },
  { "'outcome': 'give_item'", "'notes': ''", MW_ACTION_NOT_PRIMED },
  { "'min_intelligence': 51", "'notes': ''", MW_ACTION_LOW_INTELLIGENCE },
  { "'type': 'verbal'", "'foreignness': 51", MW_ACTION_TOO_FOREIGN },
  { "'attitude_to': -1", "'notes': ''", MW_ACTION_ATTITUDE_TOO_HIGH },
  { "'attitude_from': 1", "'notes': ''", MW_ACTION_ATTITUDE_TOO_LOW },
  { "'wickedness': -11", "'wickedness': 90", MW_ACTION_TOO_EVIL },
  { "'wickedness': 51", "'notes': ''", MW_ACTION_TOO_GOOD },
  { "'anarchy': -11", "'anarchy': 90", MW_ACTION_TOO_CHAOTIC },
  { "'anarchy': 51", "'notes': ''", MW_ACTION_TOO_LAWFUL },
  { "'type': 'vital'", "'meanness': 33", MW_ACTION_BAD_ODDS },
  { "'courage': 7", "'notes': ''", MW_ACTION_LOW_COURAGE },
};

static void
a_check_gives_its_result (gconstpointer data)
{
  const Case *expected = data;
  g_autofree char *json = g_strdup_printf (ONE_DEED, expected->action, expected->doer);
  g_autoptr (MwDocument) document = mw_test_document_new (json);
  g_autoptr (MwRun) run = mw_test_run_new (document, "S");

  mw_test_go_to (run, 2);

  const MwRunEvent *event = mw_test_find_event (run, MW_EVENT_ACTION, "Al", "Deed");

  g_assert_nonnull (event);
  g_assert_cmpint (event->result, ==, expected->result);
  g_assert_cmpfloat (event->time, ==, 1);
}

static void
a_remembered_failure_stops_the_same_try (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'actions': [{'name': 'Deed', 'success_chance': 0}], 'goals': [{'name': 'G'}],"
    " 'strategies': [{'name': 'Loop', 'goal': 'G', 'steps': [{'action': 'Deed', 'on_failure': "
    "1}]}],"
    " 'characters': [{'name': 'Man', 'social': true}],"
    " 'scenes': [{'name': 'S', 'mode': 'turns',"
    "             'agents': [{'name': 'Al', 'character': 'Man'}, {'name': 'Bo', 'character': "
    "'Man'}]}]}");
  g_autoptr (MwRun) run = mw_test_run_new (document, "S");

  mw_test_go_to (run, 100);

  g_autofree char *log = mw_test_dup_log (run);
  const MwRunEvent *end = mw_test_find_event (run, MW_EVENT_STRATEGY_ENDED, "Al", "Loop");

  mw_assert_contains (log, "past_failure");
  g_assert_cmpint (end->how, ==, MW_ENDING_FAILED);
  g_assert_cmpfloat (end->time, ==, 2);
}

static void
in_space_a_strategy_waits_to_notice_and_then_walks_up (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (FEUD);
  g_autoptr (MwRun) run = mw_test_run_new (document, "S");

  mw_test_go_to (run, 12);

  const MwRunEvent *adopted = mw_test_find_event (run, MW_EVENT_STRATEGY_ADOPTED, "Brand", NULL);
  const MwRunEvent *interrupted = mw_test_find_event (run, MW_EVENT_TASK_ENDED, "Brand", "Idle");
  const MwRunEvent *died = mw_test_find_event (run, MW_EVENT_DIED, "Wat", NULL);

  g_assert_cmpfloat (adopted->time, ==, 2);
  g_assert_cmpfloat (interrupted->time, ==, 2);
  /* 7 m at 1.5 m/s to come within reach, and a second for the deed. */
  g_assert_cmpfloat_with_epsilon (died->time, 2 + 7 / 1.5 + 1, 0.3);
}

static void
an_unimportant_strategy_loses_to_a_task (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (FEUD);

  mw_test_set_number (document, "goals/Enmity", "importance", 2);

  g_autoptr (MwRun) run = mw_test_run_new (document, "S");

  mw_test_go_to (run, 12);
  g_assert_nonnull (mw_test_find_event (run, MW_EVENT_STRATEGY_ADOPTED, "Brand", NULL));
  g_assert_null (mw_test_find_event (run, MW_EVENT_DIED, NULL, NULL));

  mw_test_set_number (document, "goals/Enmity", "importance", 9);
  mw_test_swap (run, document);
  mw_test_go_to (run, 24);
  g_assert_nonnull (mw_test_find_event (run, MW_EVENT_DIED, "Wat", NULL));
}

static void
a_deleted_strategy_ends_once (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (FEUD);
  g_autoptr (MwRun) run = mw_test_run_new (document, "S");

  mw_test_go_to (run, 3);
  mw_document_remove (document, mw_test_find_row (document, "strategies/Lethal attack"));
  mw_test_swap (run, document);
  mw_test_go_to (run, 12);

  const MwRunEvent *end = mw_test_find_event (run, MW_EVENT_STRATEGY_ENDED, "Brand", NULL);

  g_assert_cmpint (end->how, ==, MW_ENDING_IRRELEVANT);
  g_assert_null (mw_test_find_event (run, MW_EVENT_DIED, NULL, NULL));
}

static void
trees_set_and_read_stats_and_attitudes (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'tasks': [{'name': 'T', 'target': 'agent', 'cooldown': 9, 'tree': ["
    "   {'node': 'set_stat', 'stat': 'courage', 'value': 70}, {'node': 'keep_stats'},"
    "   {'node': 'set_stat', 'stat': 'courage', 'value': 5}, {'node': 'reset_stats'},"
    "   {'node': 'set_stat', 'stat': 'wealth', 'of': 'target', 'which': 'seemed', 'value': 99},"
    "   {'node': 'set_attitude', 'value': -30.5},"
    "   {'node': 'if', 'conditions': [{'input': 'stat', 'stat': 'courage', 'low': 70, 'high': 70},"
    "      {'input': 'stat', 'stat': 'wealth', 'of': 'target', 'low': 99},"
    "      {'input': 'attitude', 'low': -31, 'high': -31},"
    "      {'input': 'attitude', 'of': 'target', 'low': 0, 'high': 0}]}]}],"
    " 'brains': [{'name': 'B', 'tasks': ['T']}],"
    " 'characters': [{'name': 'Doer', 'brain': 'B', 'social': true}, {'name': 'Other', 'social': "
    "true}],"
    " 'scenes': [{'name': 'S', 'agents': [{'name': 'Al', 'character': 'Doer'},"
    "                                     {'name': 'Bo', 'character': 'Other', 'x': 1}]}]}");
  g_autoptr (MwRun) run = mw_test_run_new (document, "S");

  mw_test_go_to (run, 1);
  g_assert_cmpint (mw_test_find_event (run, MW_EVENT_TASK_ENDED, "Al", "T")->how, ==,
                   MW_ENDING_FINISHED);
}

static gint64
count_holdings (const MwWorld *world)
{
  gint64 total = 0;

  for (guint i = 0; i < mw_world_count_agents (world); i++) {
    MwHolding holding;

    for (guint j = 0;
         (holding = mw_agent_get_holding (world, mw_world_get_agent (world, i), j)).item; j++)
      total += holding.amount;
  }
  return total;
}

/* One world runs straight on, while the other is restored from its own snapshot at every step. */
static void
check_scene_restores (const MwLibrary *library, MwSceneId scene, guint steps)
{
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwWorld *straight = NULL, *restored = NULL;

  def.scene = scene;
  g_assert_cmpint (mw_world_create (library, &def, &straight), ==, MW_OK);
  g_assert_cmpint (mw_world_create (library, &def, &restored), ==, MW_OK);

  gint64 items = count_holdings (straight);

  for (guint step = 0; step < steps; step++) {
    guint8 snapshot[32768];
    size_t size = 0;

    g_assert_cmpint (mw_world_save (restored, snapshot, sizeof snapshot, &size), ==, MW_OK);
    g_assert_cmpint (mw_world_restore (restored, snapshot, size), ==, MW_OK);
    g_assert_cmpint (mw_world_step (straight), ==, MW_OK);
    g_assert_cmpint (mw_world_step (restored), ==, MW_OK);
    g_assert_cmphex (mw_world_hash (restored), ==, mw_world_hash (straight));
    g_assert_cmpint (count_holdings (straight), ==, items);
  }
  mw_world_destroy (straight);
  mw_world_destroy (restored);
}

static void
a_restored_run_goes_on_identically (void)
{
  g_autoptr (MwDocument) document = mw_test_document_load (mw_test_get_case_path ("society.json"));
  MwLibrary *worked = mw_test_library_new_from_document (document);
  MwLibrary *feud = mw_test_library_new (FEUD);

  for (MwSceneId scene = 1; scene <= mw_library_count (worked, MW_RECORD_SCENE); scene++)
    check_scene_restores (worked, scene, 12);
  check_scene_restores (feud, 1, 270);
  mw_library_destroy (worked);
  mw_library_destroy (feud);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path =
      g_strconcat ("/society/result/", mw_action_result_get_name (cases[i].result), NULL);

    g_test_add_data_func (path, &cases[i], a_check_gives_its_result);
  }
  g_test_add_func ("/society/result/past_failure", a_remembered_failure_stops_the_same_try);
  g_test_add_func ("/society/space/notices-and-walks-up",
                   in_space_a_strategy_waits_to_notice_and_then_walks_up);
  g_test_add_func ("/society/space/importance-competes", an_unimportant_strategy_loses_to_a_task);
  g_test_add_func ("/society/deleted-strategy-ends", a_deleted_strategy_ends_once);
  g_test_add_func ("/society/nodes-and-inputs", trees_set_and_read_stats_and_attitudes);
  g_test_add_func ("/society/restores-identically", a_restored_run_goes_on_identically);
  return g_test_run ();
}
