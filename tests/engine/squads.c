/* Allies and enemies, death by a variable, counting, cover, and variables that a faction shares. */
#include "support/play.h"

/* Only Red, at the origin, has a brain, with one task of these fields. In front of him are an ally,
 * someone neutral and an enemy; another enemy is behind him. */
static const char *
field (const char *task, const char *cues)
{
  return mw_test_format (
    "{'variables': [{'name': 'Health', 'initial': 100, 'dies_at': 0},"
    "   {'name': 'Poison', 'dies_at': 50}, {'name': 'Alarm', 'scope': 'faction', 'drift': 1}],"
    " 'factions': [{'name': 'Reds', 'allies': ['Pinks'], 'enemies': ['Blues']}, {'name': 'Pinks'},"
    "              {'name': 'Blues'}],"
    " 'cones': [{'name': 'Eyes'}], 'noises': [{'name': 'Bang'}],"
    " 'nouns': [{'name': 'Crate', 'blocks_sight': true, 'use_at': {'x': 1}}],"
    " 'tasks': [{'name': 'Act', %s}, {'name': 'Shout', 'tree': [{'node': 'say', 'text': 'Hey'}]}],"
    " 'brains': [{'name': 'Red', 'cones': ['Eyes'], 'tasks': ['Act'], 'think_interval': 0.1,"
    "             'interests': [{'faction': 'Pinks', 'factor': 0}]}],"
    " 'characters': [{'name': 'Red', 'brain': 'Red', 'faction': 'Reds'},"
    "   {'name': 'Pink', 'faction': 'Pinks'}, {'name': 'Grey', 'visibility': 0},"
    "   {'name': 'Blue', 'faction': 'Blues'}],"
    " 'scenes': [{'name': 'Field', 'tick_rate': 10, 'cues': [%s],"
    "   'agents': [{'name': 'Red', 'character': 'Red'}, {'name': 'Pink', 'character': 'Pink', 'x': "
    "2},"
    "              {'name': 'Grey', 'character': 'Grey', 'x': 3}, {'name': 'Rear', 'character': "
    "'Blue', 'x': -4},"
    "              {'name': 'Front', 'character': 'Blue', 'x': 9}],"
    "   'objects': [{'name': 'Facing', 'noun': 'Crate', 'y': 3},"
    "               {'name': 'Behind', 'noun': 'Crate', 'x': -2, 'y': -1, 'facing': 185}]}]}",
    task, cues);
}

static void
targets_go_by_relation (void)
{
  mw_assert_plays (field ("'target': 'agent', 'target_relation': 'ally'", ""), 1, "task_started",
                   "0 Red task_started Act Pink");
  mw_assert_plays (field ("'target': 'agent', 'target_relation': 'neutral'", ""), 1, "task_started",
                   "0 Red task_started Act Grey");
  mw_assert_plays (field ("'target': 'agent', 'target_relation': 'enemy'", ""), 1, "task_started",
                   "0 Red task_started Act Rear");
  mw_assert_plays (
    field ("'target': 'signal', 'target_relation': 'neutral'", "{'cue': 'noise', 'noise': 'Bang'}"),
    1, "task_started", "");
}

static void
each_faction_has_its_own_view (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (field ("'weight': 1", ""));
  MwAgentId red = mw_test_play_agent (play, "Red"), rear = mw_test_play_agent (play, "Rear");

  g_assert_cmpint (mw_agent_get_relation (play->world, red, rear), ==, MW_RELATION_ENEMY);
  g_assert_cmpint (mw_agent_get_relation (play->world, rear, red), ==, MW_RELATION_NEUTRAL);
  g_assert_cmpint (mw_agent_get_relation (play->world, rear, mw_test_play_agent (play, "Front")),
                   ==, MW_RELATION_ALLY);
}

static void
a_target_must_be_remembered_to_be_known (void)
{
  mw_assert_plays (field ("'target': 'agent', 'target_known': true",
                          "{'time': 0.1, 'cue': 'place', 'agent': 'Front', 'x': -9}"),
                   60, "task_started task_ended",
                   "0 Red task_started Act Front; 47 Red task_ended Act Front interrupted");
}

#define HIT                                                                                        \
  "'target': 'agent', 'target_known': true,"                                                       \
  "'tree': [{'node': 'change_variable', 'variable': 'Health', 'of': 'target', 'value': -60}]"

static void
a_fatal_hit_kills_before_the_victim_acts (void)
{
  mw_assert_plays (
    field (HIT, "{'time': 0.1, 'cue': 'give_task', 'agent': 'Front', 'task': 'Shout'}, {'time': "
                "0.1, 'cue': 'think', 'agent': 'Front'}"),
    5, "variable_changed died said",
    "0 Front variable_changed Health 40; 1 Front variable_changed Health 0; 1 Front died");
}

static void
a_variable_kills_rising_spread_or_set (void)
{
  mw_assert_plays (
    field (
      "'tree': [{'node': 'change_variable', 'variable': 'Poison', 'value': 100, 'seconds': 1}]",
      ""),
    12, "died task_ended", "5 Red died; 5 Red task_ended Act interrupted");
  mw_assert_plays (
    field ("'tree': [{'node': 'set_variable', 'variable': 'Health'}, {'node': 'wait'}]", ""), 12,
    "died task_ended", "0 Red died; 0 Red task_ended Act interrupted");
  mw_assert_plays (
    field ("'weight': 1",
           "{'cue': 'set_variable', 'agent': 'Front', 'variable': 'Poison', 'value': 49},"
           "{'cue': 'set_variable', 'agent': 'Front', 'variable': 'Health'}"),
    2, "died seen", "0 Front died");
}

static void
one_death_can_bring_another (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (field (
    "'target': 'agent', 'on_end': [{'node': 'set_variable', 'variable': 'Health', 'of': 'target'}]",
    ""));

  mw_test_play_run (play, 1, NULL);
  mw_assert_ok (mw_agent_kill (play->world, mw_test_play_agent (play, "Red")));
  g_assert_false (mw_test_play_state (play, "Pink").alive);
}

static float
read_for (const char *target, const char *input, guint candidate)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (
    field (mw_test_format ("'target': '%s', 'considerations': [{%s}]", target, input), ""));
  const MwDecision *decision;

  mw_test_play_run (play, 1, NULL);
  mw_assert_ok (
    mw_agent_preview_decision (play->world, mw_test_play_agent (play, "Red"), &decision));
  return decision->candidates[candidate].considerations[0].raw;
}

static void
count_goes_by_relation_noun_range_and_knowledge (void)
{
  g_assert_cmpfloat (read_for ("none", "'input': 'count'", 0), ==, 4);
  g_assert_cmpfloat (read_for ("none", "'input': 'count', 'relation': 'ally'", 0), ==, 1);
  g_assert_cmpfloat (read_for ("none", "'input': 'count', 'relation': 'enemy', 'range': 9", 0), ==,
                     2);
  g_assert_cmpfloat (read_for ("none", "'input': 'count', 'relation': 'enemy', 'range': 8.9", 0),
                     ==, 1);
  g_assert_cmpfloat (read_for ("none", "'input': 'count', 'known': true", 0), ==, 1);
  g_assert_cmpfloat (read_for ("none", "'input': 'count', 'noun': 'Crate'", 0), ==, 2);
  g_assert_cmpfloat (read_for ("none", "'input': 'count', 'noun': 'Crate', 'range': 2.5", 0), ==,
                     1);
  g_assert_cmpfloat (read_for ("agent", "'input': 'count', 'of': 'target', 'range': 2", 0), ==, 1);
}

static void
odds_count_the_agent_and_allies_that_it_has_not_sensed (void)
{
  g_assert_cmpfloat (read_for ("none", "'input': 'odds'", 0), ==, 1);
  g_assert_cmpfloat (read_for ("none", "'input': 'odds', 'range': 8.9", 0), ==, 0.5);
  g_assert_cmpfloat (read_for ("none", "'input': 'odds', 'known': true", 0), ==, 0.5);
  g_assert_cmpfloat (read_for ("none", "'input': 'odds', 'range': 1", 0), ==, 0);
}

static void
a_crate_shelters_only_the_side_away_from_the_threat (void)
{
  g_assert_cmpfloat (read_for ("object", "'input': 'exposed'", 0), ==, 1);
  g_assert_cmpfloat (read_for ("object", "'input': 'exposed'", 1), ==, 0);
  g_assert_cmpfloat (read_for ("none", "'input': 'exposed'", 0), ==, 1);
}

static void
a_faction_shares_a_variable (void)
{
  const char *cues = "{'cue': 'set_variable', 'agent': 'Rear', 'variable': 'Alarm', 'value': 30},"
                     "{'cue': 'set_variable', 'agent': 'Grey', 'variable': 'Alarm', 'value': 7}";
  g_autoptr (MwTestPlay) play = mw_test_play_new (field ("'weight': 1", cues));

  mw_assert_plays (field ("'weight': 1", cues), 3, "variable_changed",
                   "0 variable_changed Alarm 30; 0 Grey variable_changed Alarm 7");
  mw_test_play_run (play, 10, NULL);
  mw_test_play_swap (play, field ("'weight': 2", ""));
  g_assert_cmpfloat_with_epsilon (mw_test_play_variable (play, "Front", "Alarm"), 31, 1e-3);
  g_assert_cmpfloat_with_epsilon (mw_test_play_variable (play, "Red", "Alarm"), 1, 1e-3);
  g_assert_cmpfloat_with_epsilon (mw_test_play_variable (play, "Grey", "Alarm"), 8, 1e-3);
}

static void
a_noise_with_no_maker_is_one_target_for_all_who_hear_it (void)
{
  const char *cues = "{'cue': 'remove', 'name': 'Front'}, {'cue': 'spawn', 'name': 'Rufus', "
                     "'character': 'Red', 'y': 1},"
                     "{'cue': 'noise', 'noise': 'Bang', 'x': 5}, {'time': 1, 'cue': 'noise', "
                     "'noise': 'Bang', 'y': 6}";

  mw_assert_plays (field ("'target': 'signal', 'max_per_target': 1", cues), 12, "task_started",
                   "0 Red task_started Act Bang; 10 Rufus task_started Act Bang");
}

static void
with_no_target_the_limit_is_on_the_task (void)
{
  mw_assert_plays (field ("'max_per_target': 2",
                          "{'cue': 'spawn', 'name': 'Rufus', 'character': 'Red', 'y': 1}, "
                          "{'cue': 'spawn', 'name': 'Ruby', 'character': 'Red', 'y': -1}"),
                   3, "task_started", "0 Red task_started Act; 0 Rufus task_started Act");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/squads/targets-go-by-relation", targets_go_by_relation);
  g_test_add_func ("/squads/each-faction-has-its-own-view", each_faction_has_its_own_view);
  g_test_add_func ("/squads/a-target-must-be-remembered-to-be-known",
                   a_target_must_be_remembered_to_be_known);
  g_test_add_func ("/squads/a-fatal-hit-kills-before-the-victim-acts",
                   a_fatal_hit_kills_before_the_victim_acts);
  g_test_add_func ("/squads/a-variable-kills-rising-spread-or-set",
                   a_variable_kills_rising_spread_or_set);
  g_test_add_func ("/squads/one-death-can-bring-another", one_death_can_bring_another);
  g_test_add_func ("/squads/count-goes-by-relation-noun-range-and-knowledge",
                   count_goes_by_relation_noun_range_and_knowledge);
  g_test_add_func ("/squads/odds-count-the-agent-and-allies-that-it-has-not-sensed",
                   odds_count_the_agent_and_allies_that_it_has_not_sensed);
  g_test_add_func ("/squads/a-crate-shelters-only-the-side-away-from-the-threat",
                   a_crate_shelters_only_the_side_away_from_the_threat);
  g_test_add_func ("/squads/a-faction-shares-a-variable", a_faction_shares_a_variable);
  g_test_add_func ("/squads/a-noise-with-no-maker-is-one-target-for-all-who-hear-it",
                   a_noise_with_no_maker_is_one_target_for_all_who_hear_it);
  g_test_add_func ("/squads/with-no-target-the-limit-is-on-the-task",
                   with_no_target_the_limit_is_on_the_task);
  return g_test_run ();
}
