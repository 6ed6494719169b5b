/* What a game can do with society: handlers, orders, items, history and traces. */
#include "support/play.h"

/* Al has a grudge if `%d` is low enough. Bo stands 3 m away, and Cy far off. */
#define TOWN                                                                                       \
  "{'items': [{'name': 'Coin', 'wealth': 2, 'divisible': true}, {'name': 'Knife'}],"               \
  " 'actions': [{'name': 'Warn', 'speech': 'custom', 'attitude_change': -5},"                      \
  "   {'name': 'Stab', 'outcome': 'kill', 'handler': 'stab', 'module': 'combat', 'duration': 9},"  \
  "   {'name': 'Wave'}, {'name': 'Boast', 'min_intelligence': 70},"                                \
  "   {'name': 'Give', 'outcome': 'give_item'}, {'name': 'Bully', 'speech': 'threat'}],"           \
  " 'criteria': [{'name': 'Rich', 'limits': [{'value': 'wealth', 'low': 60}]}],"                   \
  " 'goals': [{'name': 'Hate', 'limits': [{'value': 'evaluator_to_target', 'high': -75}]}],"       \
  " 'strategies': [{'name': 'Murder', 'goal': 'Hate', 'steps': [{'action': 'Stab'}]},"             \
  "   {'name': 'Slow', 'goal': 'Hate', 'steps': [{'action': 'Warn', 'a': {'action': 'Stab'}},"     \
  "     {'action': 'Wave', 'on_failure': 1}, {'action': 'Wave'}]}],"                               \
  " 'tasks': [{'name': 'T', 'target': 'agent', 'tree': [{'node': 'perform', 'action': 'Stab'}]}]," \
  " 'characters': [{'name': 'Man', 'social': true}, {'name': 'Toad'}],"                            \
  " 'scenes': [{'name': 'S', 'mode': '%s', 'tick_rate': 10, 'agents': ["                           \
  "   {'name': 'Al', 'character': 'Man', 'attitudes': [{'to': 'Bo', 'value': %d}]},"               \
  "   {'name': 'Bo', 'character': 'Man', 'x': 3}, {'name': 'Cy', 'character': 'Man', 'x': 90}]}]}"

#define AL mw_test_play_agent (play, "Al")
#define BO mw_test_play_agent (play, "Bo")
#define CY mw_test_play_agent (play, "Cy")
#define ACTION(name) mw_test_play_find (play, MW_RECORD_ACTION, name)
#define SLOW mw_test_play_find (play, MW_RECORD_STRATEGY, "Slow")
#define COIN 1
#define KNIFE 2

static MwTestPlay *
town_new (const char *mode, int attitude)
{
  g_autofree char *json = g_strdup_printf (TOWN, mode, attitude);

  return mw_test_play_new (json);
}

typedef struct Game {
  gboolean declines;
  guint begun, abandoned;
  MwTicket ticket;
} Game;

static bool
begin (MwWorld *world, const MwTicket *ticket, void *user_data)
{
  Game *game = user_data;

  game->begun++;
  game->ticket = *ticket;
  return !game->declines;
}

static void
abandon (MwWorld *world, MwTicketId ticket, void *user_data)
{
  Game *game = user_data;

  game->abandoned++;
}

static void
attach (MwTestPlay *play, Game *game)
{
  mw_assert_ok (mw_world_set_host (play->world, &(MwHost){ .size = sizeof (MwHost),
                                                           .begin_ticket = begin,
                                                           .abandon_ticket = abandon,
                                                           .user_data = game }));
}

static gboolean
is_alive (MwTestPlay *play, const char *name)
{
  return mw_test_play_state (play, name).alive;
}

/* 0 if it has no strategy. */
static guint
get_step (MwTestPlay *play)
{
  MwStrategyState state = { .size = sizeof state };

  mw_agent_get_strategy (play->world, AL, &state);
  return state.step;
}

static void
a_handled_action_waits_for_the_game (void)
{
  static const char *const modes[] = { "turns", "space" };

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++) {
    g_autoptr (MwTestPlay) play = town_new (modes[i], -90);
    Game game = { 0 };

    mw_assert_ok (mw_world_set_handler (play->world, "stab", begin, &game));
    mw_test_play_run (play, 150, NULL);
    g_assert_cmpuint (game.begun, ==, 1);
    g_assert_cmpstr (game.ticket.module, ==, "combat");
    g_assert_cmpstr (game.ticket.target.name, ==, "Bo");

    mw_assert_ok (mw_ticket_finish (play->world, game.ticket.id, false));
    mw_test_play_run (play, 2, NULL);
    g_assert_true (is_alive (play, "Bo"));
    g_assert_cmpuint (game.begun, ==, 2);

    mw_assert_ok (mw_ticket_finish (play->world, game.ticket.id, true));
    mw_test_play_run (play, 1, NULL);
    g_assert_false (is_alive (play, "Bo"));
  }
}

static void
an_action_that_nobody_takes_goes_by_the_rules (void)
{
  g_autoptr (MwTestPlay) alone = town_new ("turns", -90);
  g_autoptr (MwTestPlay) declined = town_new ("turns", -90);
  Game game = { .declines = TRUE };

  attach (declined, &game);
  g_assert_cmpstr (mw_test_play_run (alone, 5, "died"), ==, "0 Bo died");
  g_assert_cmpstr (mw_test_play_run (declined, 5, "died"), ==, "1 Bo died");
  g_assert_cmpuint (game.begun, ==, 1);
}

static void
the_default_handler_gets_what_no_other_names (void)
{
  g_autoptr (MwTestPlay) play = town_new ("turns", 0);
  Game named = { 0 }, usual = { 0 };

  mw_assert_ok (mw_world_set_handler (play->world, "stab", begin, &named));
  mw_assert_ok (mw_world_set_handler (play->world, NULL, begin, &usual));
  mw_assert_ok (mw_world_adopt_action (play->world, (MwDeed){ ACTION ("Wave"), AL, BO, 0 }, 5));
  mw_assert_ok (mw_world_adopt_action (play->world, (MwDeed){ ACTION ("Stab"), BO, CY, 0 }, 5));
  mw_assert_ok (mw_world_adopt_action (play->world, (MwDeed){ ACTION ("Boast"), CY, AL, 0 }, 5));
  mw_test_play_run (play, 3, NULL);
  g_assert_cmpuint (usual.begun, ==, 1);
  g_assert_cmpuint (usual.ticket.attempt.deed.action, ==, ACTION ("Wave"));
  g_assert_cmpuint (named.begun, ==, 1);

  mw_assert_ok (mw_world_set_handler (play->world, "stab", NULL, NULL));
  mw_assert_ok (mw_ticket_finish (play->world, named.ticket.id, false));
  mw_test_play_run (play, 2, NULL);
  g_assert_cmpuint (usual.ticket.attempt.deed.action, ==, ACTION ("Stab"));
}

static void
custom_speech_brings_the_game_its_content (void)
{
  g_autoptr (MwTestPlay) play = town_new ("turns", 0);
  Game game = { 0 };

  attach (play, &game);
  mw_assert_ok (mw_agent_adopt_strategy (play->world, AL, SLOW, BO, 0, 7));
  mw_test_play_run (play, 1, NULL);
  g_assert_cmpuint (game.ticket.attempt.a.action, ==, ACTION ("Stab"));

  mw_assert_ok (mw_ticket_finish (play->world, game.ticket.id, true));
  mw_test_play_run (play, 3, NULL);
  g_assert_cmpint (mw_agent_get_attitude (play->world, BO, AL, MW_WHICH_TRUE), ==, -5);
  g_assert_cmpuint (get_step (play), ==, 0);
  g_assert_cmpuint (game.begun, ==, 1);
}

static void
a_ticket_is_issued_again_after_restoring_and_abandoned_once (void)
{
  g_autoptr (MwTestPlay) play = town_new ("space", -90);
  Game game = { 0 };

  attach (play, &game);
  mw_test_play_run (play, 30, NULL);

  guint32 number = game.ticket.id.number;
  mw_test_play_reload (play);
  g_assert_cmpuint (game.begun, ==, 2);
  g_assert_cmpuint (game.ticket.id.number, ==, number);
  g_assert_cmpuint (game.abandoned, ==, 0);

  mw_assert_ok (mw_agent_destroy (play->world, BO));
  mw_test_play_run (play, 5, NULL);
  g_assert_cmpuint (game.abandoned, ==, 1);
  g_assert_cmpint (mw_ticket_finish (play->world, game.ticket.id, true), ==, MW_ERROR_NOT_FOUND);
}

static void
a_perform_node_is_a_ticket_too (void)
{
  g_autoptr (MwTestPlay) play = town_new ("space", 0);
  MwDynamicTaskDef task = MW_DYNAMIC_TASK_DEF_INIT;
  Game game = { 0 };

  task.task = 1;
  task.target_agent = BO;
  attach (play, &game);
  mw_assert_ok (mw_agent_give_task (play->world, AL, &task, NULL));
  mw_test_play_run (play, 30, NULL);

  mw_test_play_reload (play);
  g_assert_cmpstr (game.ticket.handler, ==, "stab");
  mw_assert_ok (mw_ticket_finish (play->world, game.ticket.id, true));
  mw_test_play_run (play, 1, NULL);
  g_assert_false (is_alive (play, "Bo"));
}

static void
the_game_steers_a_strategy (void)
{
  g_autoptr (MwTestPlay) play = town_new ("turns", 0);

  g_assert_cmpint (mw_agent_skip_step (play->world, AL, true), ==, MW_ERROR_NOT_FOUND);
  g_assert_cmpint (mw_agent_adopt_strategy (play->world, AL, SLOW, BO, 0, 11), ==,
                   MW_ERROR_INVALID_ARGUMENT);
  mw_assert_ok (mw_agent_adopt_strategy (play->world, AL, SLOW, BO, 0, 7));
  g_assert_cmpint (mw_agent_step_back (play->world, AL), ==, MW_ERROR_LIMIT);

  mw_assert_ok (mw_agent_skip_step (play->world, AL, true));
  mw_assert_ok (mw_agent_skip_step (play->world, AL, true));
  mw_assert_ok (mw_agent_step_back (play->world, AL));
  g_assert_cmpuint (get_step (play), ==, 2);
  mw_assert_ok (mw_agent_skip_step (play->world, AL, false));
  g_assert_cmpuint (get_step (play), ==, 1);

  mw_assert_ok (mw_agent_end_strategy (play->world, AL, MW_ENDING_FAILED));
  g_assert_cmpstr (mw_test_play_run (play, 3, "action"), ==, "");
}

static void
attitudes_are_kept_only_for_those_who_have_met (void)
{
  g_autoptr (MwTestPlay) play = town_new ("space", 0);
  MwAgentId group[] = { AL, CY };
  const MwScan *scan = NULL;

  mw_test_play_run (play, 5, NULL);
  mw_assert_ok (mw_agent_preview_scan (play->world, CY, group, 2, &scan));
  g_assert_cmpuint (scan->goal_count, ==, 1);
  g_assert_cmpuint (mw_agent_get_acquaintance (play->world, AL, 1).generation, ==, 0);
  g_assert_cmpuint (mw_agent_get_acquaintance (play->world, CY, 0).generation, ==, 0);

  mw_assert_ok (mw_agent_scan_group (play->world, CY, group, 2));
  g_assert_cmpuint (mw_agent_get_acquaintance (play->world, CY, 0).generation, ==, AL.generation);
}

static void
a_named_group_is_scanned_however_far_away (void)
{
  g_autoptr (MwTestPlay) play = town_new ("space", 0);
  MwAgentId far = CY;

  mw_assert_ok (mw_agent_set_attitude (play->world, AL, far, MW_WHICH_BOTH, -80));
  mw_test_play_run (play, 5, NULL);
  g_assert_cmpuint (get_step (play), ==, 0);

  mw_assert_ok (mw_world_trace_agent (play->world, AL));
  mw_assert_ok (mw_agent_scan_group (play->world, AL, &far, 1));

  const MwScan *scan = mw_world_get_traced_scan (play->world);

  g_assert_cmpuint (get_step (play), ==, 1);
  g_assert_cmpfloat (scan->goals[scan->chosen_goal].fit.limits[0].value, ==, -80);
  g_assert_cmpuint (scan->goals[scan->chosen_goal].strategy_count, ==, 2);
}

static void
actions_and_criteria_are_checked_with_their_numbers (void)
{
  g_autoptr (MwTestPlay) play = town_new ("turns", 0);
  MwTry boast = { .deed = { ACTION ("Boast"), AL, BO, 0 } };
  MwCriterionQuery query = { sizeof query, 1, AL, .target = BO };
  MwActionResult result = MW_ACTION_FAILURE;
  MwCheck check;
  MwFit fit;

  mw_assert_ok (mw_world_check_action (play->world, &boast, MW_RIGOR_FULL, &check));
  g_assert_cmpint (check.result, ==, MW_ACTION_LOW_INTELLIGENCE);
  g_assert_cmpfloat (check.bound, ==, 70);
  mw_assert_ok (mw_world_execute_action (play->world, &boast, MW_RIGOR_NONE, &result));
  g_assert_cmpint (result, ==, MW_ACTION_SUCCESS);
  boast.a.action = 99;
  g_assert_cmpint (mw_world_execute_action (play->world, &boast, MW_RIGOR_NONE, &result), ==,
                   MW_ERROR_INVALID_ARGUMENT);

  mw_assert_ok (mw_agent_set_stat (play->world, BO, MW_STAT_WEALTH, MW_WHICH_SEEMED, 59));
  mw_assert_ok (mw_world_match_criterion (play->world, &query, &fit));
  g_assert_cmpint (fit.verdict, ==, MW_FIT_OUT_OF_LIMIT);
  g_assert_cmpfloat (fit.limits[0].value, ==, 59);
  g_assert_cmpfloat (mw_agent_get_impression (play->world, AL, BO, MW_STAT_WEALTH), ==, 59);
}

static void
items_are_made_moved_and_valued (void)
{
  g_autoptr (MwTestPlay) play = town_new ("turns", 0);

  mw_assert_ok (mw_agent_add_item (play->world, AL, (MwHolding){ COIN, 10 }));
  mw_assert_ok (mw_agent_give_item (play->world, AL, BO, (MwHolding){ COIN, 4 }));
  g_assert_cmpfloat (mw_agent_value_item (play->world, CY, (MwHolding){ COIN, 4 }), ==, 8);
  g_assert_cmpfloat (
    mw_agent_value_action (play->world, AL, (MwDeed){ ACTION ("Give"), AL, BO, COIN }), ==, -12);

  mw_assert_ok (mw_agent_remove_item (play->world, BO, (MwHolding){ COIN, 99 }));
  g_assert_cmpuint (mw_agent_get_holding (play->world, BO, 0).item, ==, 0);
  g_assert_cmpint (mw_agent_remove_item (play->world, BO, (MwHolding){ COIN, 1 }), ==,
                   MW_ERROR_NOT_FOUND);
  g_assert_cmpint (mw_agent_add_item (play->world, BO, (MwHolding){ COIN, 0 }), ==,
                   MW_ERROR_INVALID_ARGUMENT);
}

static void
history_from_the_game_counts_as_its_own (void)
{
  g_autoptr (MwTestPlay) play = town_new ("turns", -90);
  MwHistoryEntry failure = { MW_HISTORY_FAILURE, .what.deed = { ACTION ("Stab"), AL, BO, 0 } };

  mw_assert_ok (mw_agent_add_history (play->world, AL, &failure));
  g_assert_true (mw_agent_remembers (play->world, AL, &failure));
  g_assert_cmpstr (mw_test_play_run (play, 5, "died"), ==, "");

  mw_assert_ok (mw_agent_clear_history (play->world, AL));
  g_assert_null (mw_agent_get_history_entry (play->world, AL, 0));
  mw_test_play_run (play, 40, NULL);
  g_assert_false (is_alive (play, "Bo"));
}

static void
the_dead_do_not_give_in_to_threats (void)
{
  g_autoptr (MwTestPlay) play = town_new ("turns", 0);
  MwTry threat = { { ACTION ("Bully"), AL, BO, 0 },
                   { ACTION ("Warn"), AL, BO, 0 },
                   { ACTION ("Wave"), BO, AL, 0 },
                   false };
  MwActionResult result = MW_ACTION_FAILURE;

  mw_assert_ok (mw_world_execute_action (play->world, &threat, MW_RIGOR_FULL, &result));
  g_assert_cmpint (result, ==, MW_ACTION_SUCCESS);
  g_assert_cmpint (mw_agent_get_promise (play->world, BO, 0)->importance, ==, 10);

  mw_assert_ok (mw_agent_kill (play->world, BO));
  mw_assert_ok (mw_world_execute_action (play->world, &threat, MW_RIGOR_FULL, &result));
  g_assert_cmpint (result, ==, MW_ACTION_FAILURE);
  g_assert_null (mw_agent_get_promise (play->world, BO, 0));
}

static void
turning_history_off_forgets_it (void)
{
  g_autoptr (MwTestPlay) play = town_new ("turns", -90);
  g_autofree char *town = g_strdup_printf (TOWN, "turns", -90);
  g_autofree char *forgetful =
    g_strconcat ("{'settings': {'use_history': false}, ", town + 1, NULL);

  mw_test_play_run (play, 1, NULL);
  g_assert_nonnull (mw_agent_get_history_entry (play->world, AL, 0));
  mw_test_play_swap (play, forgetful);
  g_assert_null (mw_agent_get_history_entry (play->world, AL, 0));
}

static void
items_that_are_held_apart_are_removed_together (void)
{
  g_autoptr (MwTestPlay) play = town_new ("turns", 0);

  for (int i = 0; i < 3; i++)
    mw_assert_ok (mw_agent_add_item (play->world, AL, (MwHolding){ KNIFE, 1 }));
  mw_assert_ok (mw_agent_remove_item (play->world, AL, (MwHolding){ KNIFE, 2 }));
  g_assert_cmpint (mw_agent_get_holding (play->world, AL, 0).amount, ==, 1);
  g_assert_cmpint (mw_agent_get_holding (play->world, AL, 1).amount, ==, 0);
}

static void
a_swap_keeps_the_importance_that_the_game_gave (void)
{
  g_autoptr (MwTestPlay) play = town_new ("turns", 0);
  MwStrategyState state = { .size = sizeof state };

  mw_assert_ok (mw_agent_adopt_strategy (play->world, AL, SLOW, BO, 0, 9));
  mw_test_play_swap (play, mw_test_format (TOWN, "turns", 0));
  mw_assert_ok (mw_agent_get_strategy (play->world, AL, &state));
  g_assert_cmpint (state.importance, ==, 9);
}

static void
promises_and_memories_of_a_deleted_action_are_dropped (void)
{
  g_autoptr (MwTestPlay) play = town_new ("space", 0);
  g_autoptr (GString) edited = g_string_new (mw_test_format (TOWN, "space", 0));
  MwHistoryEntry boast = { .what.deed = { ACTION ("Boast"), BO, AL, 0 } };
  MwHistoryEntry wave = { .what.deed = { ACTION ("Wave"), BO, AL, 0 } };

  mw_assert_ok (mw_agent_add_history (play->world, AL, &boast));
  mw_assert_ok (mw_agent_add_history (play->world, AL, &wave));
  mw_assert_ok (mw_world_adopt_action (play->world, (MwDeed){ ACTION ("Boast"), AL, CY, 0 }, 5));
  mw_test_play_run (play, 5, NULL);
  g_string_replace (edited, "Boast", "Sing", 0);
  mw_test_play_swap (play, edited->str);

  g_assert_null (mw_agent_get_promise (play->world, AL, 0));
  g_assert_cmpuint (mw_agent_get_history_entry (play->world, AL, 0)->what.deed.action, ==,
                    ACTION ("Wave"));
  g_assert_null (mw_agent_get_history_entry (play->world, AL, 1));
  mw_assert_ok (mw_world_step (play->world));
  g_assert_cmpuint (mw_world_count_events (play->world), ==, 1);
  g_assert_cmpint (mw_world_get_event (play->world, 0)->how, ==, MW_ENDING_IRRELEVANT);
  g_assert_cmpstr (mw_world_get_event (play->world, 0)->text, ==, "Boast");
}

static void
one_who_stops_being_social_abandons_its_ticket_at_once (void)
{
  g_autoptr (MwTestPlay) play = town_new ("turns", -90);
  MwAgentDef toad = MW_AGENT_DEF_INIT;
  Game game = { 0 };

  attach (play, &game);
  mw_assert_ok (mw_world_adopt_action (play->world, (MwDeed){ ACTION ("Stab"), AL, BO, 0 }, 10));
  mw_test_play_run (play, 1, NULL);
  toad.character = mw_test_play_find (play, MW_RECORD_CHARACTER, "Toad");
  mw_assert_ok (mw_agent_change (play->world, AL, &toad));
  g_assert_true (game.begun == 1 && game.abandoned == 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/society-calls/a-handled-action-waits-for-the-game",
                   a_handled_action_waits_for_the_game);
  g_test_add_func ("/society-calls/an-action-that-nobody-takes-goes-by-the-rules",
                   an_action_that_nobody_takes_goes_by_the_rules);
  g_test_add_func ("/society-calls/the-default-handler-gets-what-no-other-names",
                   the_default_handler_gets_what_no_other_names);
  g_test_add_func ("/society-calls/custom-speech-brings-the-game-its-content",
                   custom_speech_brings_the_game_its_content);
  g_test_add_func ("/society-calls/a-ticket-is-issued-again-after-restoring-and-abandoned-once",
                   a_ticket_is_issued_again_after_restoring_and_abandoned_once);
  g_test_add_func ("/society-calls/a-perform-node-is-a-ticket-too", a_perform_node_is_a_ticket_too);
  g_test_add_func ("/society-calls/the-game-steers-a-strategy", the_game_steers_a_strategy);
  g_test_add_func ("/society-calls/attitudes-are-kept-only-for-those-who-have-met",
                   attitudes_are_kept_only_for_those_who_have_met);
  g_test_add_func ("/society-calls/a-named-group-is-scanned-however-far-away",
                   a_named_group_is_scanned_however_far_away);
  g_test_add_func ("/society-calls/actions-and-criteria-are-checked-with-their-numbers",
                   actions_and_criteria_are_checked_with_their_numbers);
  g_test_add_func ("/society-calls/items-are-made-moved-and-valued",
                   items_are_made_moved_and_valued);
  g_test_add_func ("/society-calls/history-from-the-game-counts-as-its-own",
                   history_from_the_game_counts_as_its_own);
  g_test_add_func ("/society-calls/the-dead-do-not-give-in-to-threats",
                   the_dead_do_not_give_in_to_threats);
  g_test_add_func ("/society-calls/turning-history-off-forgets-it", turning_history_off_forgets_it);
  g_test_add_func ("/society-calls/items-that-are-held-apart-are-removed-together",
                   items_that_are_held_apart_are_removed_together);
  g_test_add_func ("/society-calls/a-swap-keeps-the-importance-that-the-game-gave",
                   a_swap_keeps_the_importance_that_the_game_gave);
  g_test_add_func ("/society-calls/promises-and-memories-of-a-deleted-action-are-dropped",
                   promises_and_memories_of_a_deleted_action_are_dropped);
  g_test_add_func ("/society-calls/one-who-stops-being-social-abandons-its-ticket-at-once",
                   one_who_stops_being_social_abandons_its_ticket_at_once);
  return g_test_run ();
}
