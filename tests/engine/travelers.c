/* One agent, saved in one world and restored in another. */
#include "support/play.h"

#define PROJECT(variables, rate, agents)                                                           \
  "{'variables': [" variables "], 'items': [{'name': 'Coin', 'divisible': true}],"                 \
  " 'actions': [{'name': 'Wave'}],"                                                                \
  " 'tasks': [{'name': 'Yawn', 'cooldown': 4, 'tree': [{'node': 'wait', 'seconds': 1}]},"          \
  "           {'name': 'Greet', 'target': 'agent'}],"                                              \
  " 'brains': [{'name': 'Mind', 'tasks': ['Yawn'], 'think_interval': 0.01}],"                      \
  " 'characters': [{'name': 'Hero', 'brain': 'Mind', 'social': true},"                             \
  "                {'name': 'Man', 'social': true}],"                                              \
  " 'scenes': [{'name': 'S', 'tick_rate': " rate ", 'agents': [" agents "]}]}"
#define MAN(name, x) "{'name': '" name "', 'character': 'Man', 'x': " x "}"
#define HOME                                                                                       \
  PROJECT ("{'name': 'Need'}, {'name': 'Luck'}", "10",                                             \
           "{'name': 'Ann', 'character': 'Hero', 'attitudes': [{'to': 'Bo', 'value': 40},"         \
           " {'to': 'Cy', 'value': -30}, {'to': 'Di', 'value': 90}]}," MAN ("Bo", "2") "," MAN (   \
             "Cy", "4") "," MAN ("Di", "6"))
#define ABROAD                                                                                     \
  PROJECT ("{'name': 'Luck'}", "20", MAN ("Cy", "50") "," MAN ("Ed", "60") "," MAN ("Bo", "70"))

static MwAgentId
restore_agent (MwTestPlay *play, MwAgentId in_place_of, GBytes *saved)
{
  MwAgentId agent;

  mw_assert_ok (mw_agent_restore (play->world, in_place_of, g_bytes_get_data (saved, NULL),
                                  g_bytes_get_size (saved), &agent));
  return agent;
}

static MwAgentId
send_ann (MwTestPlay *from, MwTestPlay *to)
{
  uint64_t hash = mw_world_hash (from->world);
  g_autoptr (GBytes) saved = mw_test_play_save_agent (from, "Ann");

  g_assert_cmpuint (mw_world_hash (from->world), ==, hash);
  return restore_agent (to, (MwAgentId){ 0 }, saved);
}

static int
attitude (MwTestPlay *play, const char *from, const char *to)
{
  return mw_agent_get_attitude (play->world, mw_test_play_agent (play, from),
                                mw_test_play_agent (play, to), MW_WHICH_TRUE);
}

static void
it_takes_what_it_is_and_has (void)
{
  g_autoptr (MwTestPlay) home = mw_test_play_new (HOME);
  g_autoptr (MwTestPlay) abroad = mw_test_play_new (ABROAD);
  MwAgentId ann = mw_test_play_agent (home, "Ann");

  mw_assert_ok (mw_variable_set (home->world, ann, 2, 0.5f));
  mw_assert_ok (mw_agent_set_stat (home->world, ann, MW_STAT_COURAGE, MW_WHICH_TRUE, 7));
  mw_assert_ok (mw_agent_add_item (home->world, ann, (MwHolding){ 1, 12 }));
  mw_test_play_run (home, 3, NULL);

  ann = send_ann (home, abroad);
  g_assert_cmpfloat (mw_test_play_variable (abroad, "Ann", "Luck"), ==, 0.5);
  g_assert_cmpint (mw_agent_get_stat (abroad->world, ann, MW_STAT_COURAGE, MW_WHICH_TRUE), ==, 7);
  g_assert_cmpint (mw_agent_get_holding (abroad->world, ann, 0).amount, ==, 12);
  g_assert_cmpstr (mw_world_get_dropped (abroad->world, 0)->name, ==, "Need");
  g_assert_cmpstr (mw_test_play_run (abroad, 1, NULL), ==, "0 Ann task_started Yawn");
}

static void
others_are_found_by_name_and_the_absent_are_forgotten (void)
{
  g_autoptr (MwTestPlay) home = mw_test_play_new (HOME);
  g_autoptr (MwTestPlay) abroad = mw_test_play_new (ABROAD);
  MwAgentId ann = mw_test_play_agent (home, "Ann");
  MwDynamicTaskDef def = MW_DYNAMIC_TASK_DEF_INIT;

  def.task = 2;
  for (uint32_t i = 1; i <= 3; i += 2) {
    def.target_agent = mw_world_get_agent (home->world, i);
    mw_assert_ok (mw_agent_give_task (home->world, ann, &def, NULL));
    mw_assert_ok (mw_agent_add_history (
      home->world, ann, &(MwHistoryEntry){ .what.deed = { 1, def.target_agent, ann, 0 } }));
  }

  ann = send_ann (home, abroad);
  MwAgentId bo = mw_test_play_agent (abroad, "Bo");
  g_assert_true (attitude (abroad, "Ann", "Bo") == 40 && attitude (abroad, "Ann", "Cy") == -30);
  g_assert_cmpint (attitude (abroad, "Ann", "Ed"), ==, 0);
  g_assert_cmpuint (mw_agent_get_acquaintance (abroad->world, ann, 2).generation, ==, 0);
  g_assert_true (
    mw_agent_remembers (abroad->world, ann, &(MwHistoryEntry){ .what.deed = { 1, bo, ann, 0 } }));
  g_assert_null (mw_agent_get_history_entry (abroad->world, ann, 1));
  g_assert_cmpuint (mw_agent_get_dynamic_task (abroad->world, ann, 0, &def), !=, 0);
  g_assert_cmpuint (def.target_agent.generation, ==, bo.generation);
  g_assert_cmpuint (mw_agent_get_dynamic_task (abroad->world, ann, 1, NULL), ==, 0);
}

static void
a_key_counts_before_a_name (void)
{
  g_autoptr (MwTestPlay) home = mw_test_play_new (HOME);
  g_autoptr (MwTestPlay) abroad = mw_test_play_new (ABROAD);
  MwAgentDef def = MW_AGENT_DEF_INIT;

  def.key = 77;
  def.character = 2;
  def.name = "Bo";
  mw_assert_ok (mw_agent_change (home->world, mw_test_play_agent (home, "Bo"), &def));
  def.name = "Ed";
  mw_assert_ok (mw_agent_change (abroad->world, mw_test_play_agent (abroad, "Ed"), &def));
  send_ann (home, abroad);
  g_assert_true (attitude (abroad, "Ann", "Ed") == 40 && attitude (abroad, "Ann", "Bo") == 0);
}

/* It has cooled for one second of four when it leaves. */
static void
a_cooldown_goes_on_by_the_new_clock (void)
{
  g_autoptr (MwTestPlay) home = mw_test_play_new (HOME);
  g_autoptr (MwTestPlay) abroad = mw_test_play_new (ABROAD);

  g_assert_cmpstr (mw_test_play_run (home, 20, "task_ended"), ==,
                   "10 Ann task_ended Yawn finished");
  send_ann (home, abroad);
  g_assert_cmpstr (mw_test_play_run (abroad, 70, "task_started"), ==, "60 Ann task_started Yawn");
}

static void
in_place_of_another_it_keeps_that_id (void)
{
  g_autoptr (MwTestPlay) home = mw_test_play_new (HOME);
  MwAgentId ann = mw_test_play_agent (home, "Ann"), bo = mw_test_play_agent (home, "Bo");
  g_autoptr (GBytes) saved = mw_test_play_save_agent (home, "Ann");

  mw_test_play_run (home, 3, NULL);
  mw_assert_ok (mw_agent_set_attitude (home->world, ann, bo, MW_WHICH_TRUE, 1));
  mw_assert_ok (mw_agent_set_attitude (home->world, bo, ann, MW_WHICH_TRUE, 2));
  g_assert_cmpuint (restore_agent (home, ann, saved).generation, ==, ann.generation);
  g_assert_cmpuint (mw_world_count_agents (home->world), ==, 4);
  g_assert_true (attitude (home, "Ann", "Bo") == 40 && attitude (home, "Bo", "Ann") == 2);
  g_assert_cmpstr (mw_test_play_run (home, 1, "task_started task_ended"), ==,
                   "3 Ann task_ended Yawn interrupted; 3 Ann task_started Yawn");
}

static void
a_world_and_an_agent_are_not_taken_for_each_other (void)
{
  g_autoptr (MwTestPlay) home = mw_test_play_new (HOME);
  g_autoptr (GBytes) agent = mw_test_play_save_agent (home, "Ann");
  g_autoptr (GBytes) world = mw_test_play_save (home);
  uint64_t hash = mw_world_hash (home->world);

  g_assert_cmpint (mw_test_play_restore (home, agent), ==, MW_ERROR_DAMAGED);
  g_assert_cmpint (mw_agent_restore (home->world, (MwAgentId){ 0 }, g_bytes_get_data (world, NULL),
                                     g_bytes_get_size (world), NULL),
                   ==, MW_ERROR_DAMAGED);
  g_assert_cmpuint (mw_world_hash (home->world), ==, hash);
}

static void
it_does_not_die_of_what_the_one_before_did (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (
    "{'variables': [{'name': 'Health', 'initial': 9, 'dies_at': 0}],"
    " 'tasks': [{'name': 'Hold On', 'tree': [{'node': 'wait', 'seconds': 60}],"
    "            'on_end': [{'node': 'set_variable', 'variable': 'Health', 'value': 0}]}],"
    " 'brains': [{'name': 'Mind', 'tasks': ['Hold On']}],"
    " 'characters': [{'name': 'Hero', 'brain': 'Mind'}],"
    " 'scenes': [{'name': 'Cliff', 'agents': [{'name': 'Ann', 'character': 'Hero'}]}]}");
  g_autoptr (GBytes) saved = mw_test_play_save_agent (play, "Ann");

  mw_assert_contains (mw_test_play_run (play, 30, "task_started"), "Hold On");
  restore_agent (play, mw_test_play_agent (play, "Ann"), saved);
  g_assert_true (mw_test_play_state (play, "Ann").alive);
  g_assert_cmpfloat (mw_test_play_variable (play, "Ann", "Health"), ==, 9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/travelers/it-takes-what-it-is-and-has", it_takes_what_it_is_and_has);
  g_test_add_func ("/travelers/others-are-found-by-name-and-the-absent-are-forgotten",
                   others_are_found_by_name_and_the_absent_are_forgotten);
  g_test_add_func ("/travelers/a-key-counts-before-a-name", a_key_counts_before_a_name);
  g_test_add_func ("/travelers/a-cooldown-goes-on-by-the-new-clock",
                   a_cooldown_goes_on_by_the_new_clock);
  g_test_add_func ("/travelers/in-place-of-another-it-keeps-that-id",
                   in_place_of_another_it_keeps_that_id);
  g_test_add_func ("/travelers/a-world-and-an-agent-are-not-taken-for-each-other",
                   a_world_and_an_agent_are_not_taken_for_each_other);
  g_test_add_func ("/travelers/it-does-not-die-of-what-the-one-before-did",
                   it_does_not_die_of_what_the_one_before_did);
  return g_test_run ();
}
