/* A game that moves its own agents. */
#include "support/play.h"

#include <math.h>

/* Ann runs one tree at Bo, who stands 10 m away behind a wall. */
#define PROJECT(tree)                                                                              \
  "{'tasks': [{'name': 'Go', 'target': 'agent', 'cooldown': 99, 'tree': [" tree "]}],"             \
  " 'brains': [{'name': 'Mind', 'tasks': ['Go']}],"                                                \
  " 'characters': [{'name': 'Walker', 'brain': 'Mind', 'speed': 2}, {'name': 'Post'}],"            \
  " 'scenes': [{'name': 'Hall', 'tick_rate': 10,"                                                  \
  "   'walls': [{'points': [{'x': 5, 'y': -2}, {'x': 5, 'y': 2}]}],"                               \
  "   'agents': [{'name': 'Ann', 'character': 'Walker'},"                                          \
  "              {'name': 'Bo', 'character': 'Post', 'x': 10}]}]}"
#define CHASE "{'node': 'move_to', 'where': 'target', 'within': 1, 'pace': 1.5}"

#define ANN mw_test_play_agent (play, "Ann")
#define BO mw_test_play_agent (play, "Bo")

typedef struct Game {
  bool declines;
  float west_edge; /* no place beyond it can be reached */
  MwTicket ticket;
  guint begun, abandoned, asked;
} Game;

static bool
begin_move (MwWorld *world, const MwTicket *ticket, void *user_data)
{
  Game *game = user_data;

  game->ticket = *ticket;
  game->begun++;
  return !game->declines;
}

static void
abandon_ticket (MwWorld *world, MwTicketId ticket, void *user_data)
{
  Game *game = user_data;

  g_assert_cmpuint (ticket.number, ==, game->ticket.id.number);
  game->abandoned++;
}

/* Its ground is 3 m up. */
static bool
find_place (const MwWorld *world, const MwPlaceQuery *query, MwVec3 *out_place, void *user_data)
{
  Game *game = user_data;

  game->asked++;
  *out_place = (MwVec3){ query->position.x, query->position.y, 3 };
  return query->position.x >= game->west_edge;
}

static MwTestPlay *
given_game (const char *project, Game *game)
{
  MwTestPlay *play = mw_test_play_new (project);
  MwHost host = { .size = sizeof host,
                  .abandon_ticket = abandon_ticket,
                  .user_data = game,
                  .begin_move = begin_move,
                  .find_place = find_place };

  mw_assert_ok (mw_world_set_host (play->world, &host));
  return play;
}

static void
put (MwTestPlay *play, MwAgentId agent, float x, float z)
{
  mw_assert_ok (mw_agent_set_pose (play->world, agent, (MwVec3){ x, 0, z }, (MwVec3){ 0 }));
}

static void
a_move_is_one_ticket_that_only_the_game_ends (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (PROJECT (CHASE), &game);

  put (play, BO, 10, 4);
  g_assert_cmpstr (mw_test_play_run (play, 20, "task_ended"), ==, "");
  g_assert_cmpfloat (mw_test_play_state (play, "Ann").position.x, ==, 0);
  g_assert_cmpstr (game.ticket.target.name, ==, "Bo");
  g_assert_true (game.ticket.position.x == 10 && game.ticket.position.z == 4);
  g_assert_true (game.ticket.within == 1 && game.ticket.speed == 3);

  put (play, ANN, 9.5f, 4);
  g_assert_cmpstr (mw_test_play_run (play, 5, "task_ended"), ==, "");
  mw_assert_ok (mw_ticket_finish (play->world, game.ticket.id, true));
  g_assert_cmpstr (mw_test_play_run (play, 1, NULL), ==, "25 Ann task_ended Go Bo finished");
  g_assert_true (game.begun == 1 && game.abandoned == 0);
}

static void
a_move_that_the_game_fails_fails_its_node (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (PROJECT (CHASE), &game);

  mw_test_play_run (play, 2, NULL);
  mw_assert_ok (mw_ticket_finish (play->world, game.ticket.id, false));
  g_assert_cmpstr (mw_test_play_run (play, 1, NULL), ==, "2 Ann task_ended Go Bo failed");
}

static void
a_goal_that_strays_renews_the_ticket (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (PROJECT (CHASE), &game);

  mw_test_play_run (play, 2, NULL);
  put (play, BO, 10.9f, 0);
  mw_test_play_run (play, 2, NULL);
  g_assert_true (game.begun == 1 && game.abandoned == 0);
  put (play, BO, 12, 0);
  mw_test_play_run (play, 2, NULL);
  g_assert_true (game.begun == 2 && game.abandoned == 1 && game.ticket.position.x == 12);
}

static void
whatever_stops_a_move_abandons_it_once (void)
{
  for (guint way = 0; way < 5; way++) {
    Game game = { 0 };
    g_autoptr (MwTestPlay) play =
      given_game (PROJECT ("{'node': 'timeout', 'seconds': 1, 'children': [" CHASE "]}"), &game);

    mw_test_play_run (play, 2, NULL);
    if (way == 0)
      mw_test_play_run (play, 10, NULL);
    else if (way == 1)
      mw_assert_ok (mw_agent_kill (play->world, ANN));
    else if (way == 2)
      mw_assert_ok (mw_agent_destroy (play->world, ANN));
    else if (way == 3)
      mw_assert_ok (mw_agent_steer (play->world, ANN, (MwVec3){ 0 }));
    else
      mw_test_play_swap (play, PROJECT ("{'node': 'wait'}"));
    g_assert_cmpuint (game.abandoned, ==, 1);
    mw_test_play_run (play, 20, NULL);
    g_assert_true (game.begun == 1 && game.abandoned == 1);
  }
}

static void
a_declined_move_is_walked_by_the_engine (void)
{
  Game game = { .declines = true };
  g_autoptr (MwTestPlay) play = given_game (PROJECT (CHASE), &game);

  mw_assert_contains (mw_test_play_run (play, 60, "task_ended"), "finished");
  g_assert_cmpfloat (mw_test_play_state (play, "Ann").position.x, >, 8.9);
  g_assert_true (game.begun == 1 && game.abandoned == 0);
}

static void
a_move_is_issued_again_after_restoring_but_not_swapping (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (PROJECT (CHASE), &game);

  mw_test_play_run (play, 2, NULL);
  mw_test_play_swap (play, PROJECT (CHASE));
  g_assert_cmpuint (game.begun, ==, 1);
  mw_test_play_reload (play);
  g_assert_true (game.begun == 2 && game.abandoned == 0);
  g_assert_true (game.ticket.position.x == 10 && game.ticket.speed == 3);
  mw_assert_ok (mw_ticket_finish (play->world, game.ticket.id, true));
  mw_assert_contains (mw_test_play_run (play, 1, NULL), "finished");
}

static void
the_engine_pushes_nobody_aside (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (PROJECT ("{'node': 'wait'}"), &game);

  put (play, BO, 0.1f, 0);
  mw_test_play_run (play, 20, NULL);
  g_assert_cmpfloat (mw_test_play_state (play, "Ann").position.x, ==, 0);
  g_assert_cmpfloat (mw_test_play_state (play, "Bo").position.x, ==, 0.1f);
}

static void
its_walks_have_footsteps (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (
    "{'tasks': [{'name': 'Go', 'tree': [{'node': 'wander', 'pace': 2}]}], 'noises': [{'name': "
    "'Step'}],"
    " 'brains': [{'name': 'Mind', 'tasks': ['Go']}],"
    " 'characters': [{'name': 'Walker', 'brain': 'Mind', 'step_noise': 'Step'}],"
    " 'scenes': [{'name': 'Hall', 'agents': [{'name': 'Ann', 'character': 'Walker', 'x': 20}]}]}",
    &game);
  guint sounds = 0;

  for (int i = 0; i <= 8; i++) {
    put (play, ANN, 20 + (float) i / 4, 0);
    mw_test_play_run (play, 1, NULL);
    sounds += mw_world_count_sounds (play->world);
  }
  g_assert_cmpuint (sounds, ==, 2);
  g_assert_cmpfloat (mw_world_get_sound (play->world, 0)->radius_factor, ==, 2);
}

static void
wandering_goes_where_the_game_says (void)
{
  Game game = { .west_edge = -99 }, walled_in = { .west_edge = 99 };
  g_autoptr (MwTestPlay) play = given_game (PROJECT ("{'node': 'wander', 'radius': 4}"), &game);
  g_autoptr (MwTestPlay) other = given_game (PROJECT ("{'node': 'wander'}"), &walled_in);

  mw_test_play_run (play, 5, NULL);
  g_assert_true (game.asked == 1 && game.begun == 1 && game.ticket.position.z == 3);
  g_assert_cmpfloat (hypotf (game.ticket.position.x, game.ticket.position.y), <=, 4);
  mw_assert_contains (mw_test_play_run (other, 2, "task_ended"), "failed");
}

static void
fleeing_tries_other_ways_when_the_game_has_no_place (void)
{
  Game game = { .west_edge = 5 };
  g_autoptr (MwTestPlay) play = given_game (PROJECT ("{'node': 'flee', 'distance': 15}"), &game);

  mw_test_play_run (play, 2, NULL);
  g_assert_cmpuint (game.asked, >, 1);
  g_assert_cmpfloat (game.ticket.position.x, >=, 5);
  g_assert_cmpfloat (hypotf (game.ticket.position.x - 10, game.ticket.position.y), >, 15);
  mw_assert_ok (mw_agent_set_pose (play->world, ANN, game.ticket.position, (MwVec3){ 0 }));
  mw_assert_contains (mw_test_play_run (play, 2, "task_ended"), "finished");
  g_assert_cmpuint (game.abandoned, ==, 1);
}

static void
a_strategy_walks_by_ticket_too (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (
    "{'actions': [{'name': 'Stab', 'outcome': 'kill', 'duration': 0}],"
    " 'goals': [{'name': 'Hate', 'limits': [{'value': 'evaluator_to_target', 'high': -75}]}],"
    " 'strategies': [{'name': 'Murder', 'goal': 'Hate', 'steps': [{'action': 'Stab'}]}],"
    " 'characters': [{'name': 'Man', 'social': true}], 'scenes': [{'name': 'S', 'agents': ["
    "   {'name': 'Ann', 'character': 'Man', 'attitudes': [{'to': 'Bo', 'value': -90}]},"
    "   {'name': 'Bo', 'character': 'Man', 'x': 6}]}]}",
    &game);

  g_assert_cmpstr (mw_test_play_run (play, 30, "died"), ==, "");
  g_assert_cmpstr (game.ticket.target.name, ==, "Bo");
  put (play, ANN, 5.4f, 0);
  mw_assert_ok (mw_ticket_finish (play->world, game.ticket.id, true));
  mw_assert_contains (mw_test_play_run (play, 3, "died"), "Bo died");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-moves/a-move-is-one-ticket-that-only-the-game-ends",
                   a_move_is_one_ticket_that_only_the_game_ends);
  g_test_add_func ("/game-moves/a-move-that-the-game-fails-fails-its-node",
                   a_move_that_the_game_fails_fails_its_node);
  g_test_add_func ("/game-moves/a-goal-that-strays-renews-the-ticket",
                   a_goal_that_strays_renews_the_ticket);
  g_test_add_func ("/game-moves/whatever-stops-a-move-abandons-it-once",
                   whatever_stops_a_move_abandons_it_once);
  g_test_add_func ("/game-moves/a-declined-move-is-walked-by-the-engine",
                   a_declined_move_is_walked_by_the_engine);
  g_test_add_func ("/game-moves/a-move-is-issued-again-after-restoring-but-not-swapping",
                   a_move_is_issued_again_after_restoring_but_not_swapping);
  g_test_add_func ("/game-moves/the-engine-pushes-nobody-aside", the_engine_pushes_nobody_aside);
  g_test_add_func ("/game-moves/its-walks-have-footsteps", its_walks_have_footsteps);
  g_test_add_func ("/game-moves/wandering-goes-where-the-game-says",
                   wandering_goes_where_the_game_says);
  g_test_add_func ("/game-moves/fleeing-tries-other-ways-when-the-game-has-no-place",
                   fleeing_tries_other_ways_when_the_game_has_no_place);
  g_test_add_func ("/game-moves/a-strategy-walks-by-ticket-too", a_strategy_walks_by_ticket_too);
  return g_test_run ();
}
