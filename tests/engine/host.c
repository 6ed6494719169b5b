/* A game's own inputs and actions, and its mistakes. */
#include "support/play.h"

#include <math.h>

#define PROJECT(tree)                                                                              \
  "{'variables': [{'name': 'Need'}],"                                                              \
  " 'tasks': [{'name': 'Dance', 'cooldown': 99, 'tree': [" tree "],"                               \
  "   'conditions': [{'input': 'host', 'handler': 'music', 'preview_value': 1, 'low': 1}]}],"      \
  " 'brains': [{'name': 'Mind', 'tasks': ['Dance'], 'think_interval': 0.1}],"                      \
  " 'characters': [{'name': 'Dancer', 'brain': 'Mind'}],"                                          \
  " 'scenes': [{'name': 'Hall', 'tick_rate': 10,"                                                  \
  "             'agents': [{'name': 'Ann', 'character': 'Dancer'}]}]}"
#define WALTZ "{'node': 'host', 'handler': 'animate', 'argument': 'waltz'}"

typedef struct Game {
  MwTestPlay *play;
  float music;
  bool declines, removes_the_dancer;
  MwTicketId ticket;
  guint begun, abandoned;
} Game;

static bool
read_input (const MwWorld *world, const MwInputQuery *query, float *out_value, void *user_data)
{
  Game *game = user_data;

  g_assert_cmpstr (query->handler, ==, "music");
  g_assert_cmpint (mw_agent_think (game->play->world, query->agent), ==, MW_ERROR_STEPPING);
  *out_value = game->music;
  return true;
}

static bool
begin_ticket (MwWorld *world, const MwTicket *ticket, void *user_data)
{
  Game *game = user_data;

  g_assert_cmpstr (ticket->handler, ==, "animate");
  g_assert_cmpstr (ticket->argument, ==, "waltz");
  g_assert_cmpint (mw_world_step (world), ==, MW_ERROR_STEPPING);
  game->ticket = ticket->id;
  game->begun++;
  if (game->removes_the_dancer)
    mw_assert_ok (mw_agent_destroy (world, ticket->id.agent));
  return !game->declines;
}

static void
abandon_ticket (MwWorld *world, MwTicketId ticket, void *user_data)
{
  Game *game = user_data;

  g_assert_cmpuint (ticket.number, ==, game->ticket.number);
  game->abandoned++;
}

static MwTestPlay *
given_game (Game *game)
{
  MwHost host = { .size = sizeof host,
                  .read_input = read_input,
                  .begin_ticket = begin_ticket,
                  .abandon_ticket = abandon_ticket,
                  .user_data = game };

  game->play = mw_test_play_new (PROJECT (WALTZ));
  game->music = 1;
  mw_assert_ok (mw_world_set_host (game->play->world, &host));
  return game->play;
}

static void
a_finished_ticket_is_not_abandoned (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (&game);

  g_assert_cmpstr (mw_test_play_run (play, 30, "task_ended"), ==, "");
  mw_assert_ok (mw_ticket_finish (play->world, game.ticket, false));
  g_assert_cmpint (mw_ticket_finish (play->world, game.ticket, true), ==, MW_ERROR_NOT_FOUND);
  g_assert_cmpstr (mw_test_play_run (play, 5, NULL), ==, "30 Ann task_ended Dance failed");
  g_assert_true (game.begun == 1 && game.abandoned == 0);
}

static void
an_abandoned_ticket_is_told_once (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (&game);

  mw_test_play_run (play, 3, NULL);
  game.music = NAN;
  g_assert_cmpstr (mw_test_play_run (play, 5, NULL), ==, "3 Ann task_ended Dance interrupted");
  mw_assert_ok (mw_agent_kill (play->world, game.ticket.agent));
  g_assert_true (game.begun == 1 && game.abandoned == 1);
  g_assert_cmpint (mw_ticket_finish (play->world, game.ticket, true), ==, MW_ERROR_NOT_FOUND);
}

static void
a_declined_ticket_waits_as_in_the_preview (void)
{
  Game game = { .declines = true };
  g_autoptr (MwTestPlay) play = given_game (&game);

  g_assert_cmpstr (mw_test_play_run (play, 30, "task_ended"), ==,
                   "10 Ann task_ended Dance finished");
}

static void
a_ticket_callback_may_change_the_world (void)
{
  Game game = { .removes_the_dancer = true };
  g_autoptr (MwTestPlay) play = given_game (&game);

  g_assert_cmpstr (mw_test_play_run (play, 3, NULL), ==,
                   "0 Ann task_started Dance; 1 Ann task_ended Dance interrupted");
  g_assert_cmpuint (game.abandoned, ==, 1);
}

static void
open_tickets_are_issued_again_after_restoring (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (&game);

  mw_test_play_run (play, 3, NULL);
  mw_test_play_reload (play);
  g_assert_true (game.begun == 2 && game.abandoned == 0);
  mw_assert_ok (mw_ticket_finish (play->world, game.ticket, true));
  g_assert_cmpstr (mw_test_play_run (play, 1, NULL), ==, "3 Ann task_ended Dance finished");
}

static void
a_swap_abandons_a_ticket_only_if_its_tree_changed (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (&game);

  mw_test_play_run (play, 3, NULL);
  mw_test_play_swap (play, PROJECT (WALTZ));
  g_assert_true (game.begun == 1 && game.abandoned == 0);
  mw_test_play_swap (play, PROJECT ("{'node': 'wait'}"));
  g_assert_true (game.begun == 1 && game.abandoned == 1);
}

static void
an_id_goes_stale_even_if_its_place_is_taken (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (PROJECT (""));
  MwAgentId ann = mw_test_play_agent (play, "Ann"), newcomer;
  MwAgentDef def = MW_AGENT_DEF_INIT;
  MwAgentState state = { .size = sizeof state };

  def.key = 42;
  mw_assert_ok (mw_agent_destroy (play->world, ann));
  mw_assert_ok (mw_agent_create (play->world, &def, &newcomer));
  g_assert_cmpuint (newcomer.index, ==, ann.index);
  g_assert_cmpint (mw_agent_kill (play->world, ann), ==, MW_ERROR_NOT_FOUND);
  mw_assert_ok (mw_agent_get_state (play->world, newcomer, &state));
  g_assert_true (state.alive && state.key == 42);
}

static void
bad_arguments_are_refused_and_change_nothing (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (PROJECT (""));
  MwWorld *world = play->world, *other;
  MwAgentId ann = mw_test_play_agent (play, "Ann");
  const MwVec3 nowhere = { NAN, 0, 0 }, too_far = { 1e9f, 0, 0 }, origin = { 0 };
  uint64_t hash = mw_world_hash (world);
  const MwResult invalid[] = {
    mw_world_step (NULL),
    mw_world_create (play->library, &(MwWorldDef){ .size = sizeof (MwWorldDef) }, &other),
    mw_agent_create (world, NULL, NULL),
    mw_agent_create (world, &(MwAgentDef){ .size = 4 }, NULL),
    mw_agent_set_pose (world, ann, nowhere, origin),
    mw_agent_steer (world, ann, nowhere),
    mw_agent_add_signal (world, ann, NULL, 1, origin, ann),
    mw_variable_set (world, ann, 1, INFINITY),
    mw_wall_create (
      world, &(MwWallDef){ .size = sizeof (MwWallDef), .points = &too_far, .point_count = 1 },
      NULL),
    mw_route_create (world, &(MwRouteDef){ .size = sizeof (MwRouteDef), .waypoint_count = 1 },
                     NULL),
    mw_object_create (world, &(MwObjectDef){ .size = sizeof (MwObjectDef), .position = nowhere },
                      NULL),
    mw_world_swap_library (world, NULL),
  };
  const MwResult missing[] = {
    mw_variable_set (world, ann, 2, 0),
    mw_variable_set (world, (MwAgentId){ 0 }, 1, 0),
    mw_world_make_noise (world, 1, origin, ann),
    mw_agent_think (world, (MwAgentId){ 99, 1 }),
    mw_agent_set_patrols (world, ann, &(MwPatrol){ { 0, 1 }, 0 }, 1),
    mw_wall_destroy (world, (MwWallId){ 0, 1 }),
  };

  for (guint i = 0; i < G_N_ELEMENTS (invalid); i++)
    g_assert_cmpint (invalid[i], ==, MW_ERROR_INVALID_ARGUMENT);
  for (guint i = 0; i < G_N_ELEMENTS (missing); i++)
    g_assert_cmpint (missing[i], ==, MW_ERROR_NOT_FOUND);
  g_assert_cmpuint (mw_world_hash (world), ==, hash);
}

static void
a_time_made_from_a_step_gives_that_step_back (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new ("{'scenes': [{'name': 'S', 'tick_rate': 60}]}");

  for (guint step = 0; step < 2000000; step += 997)
    g_assert_cmpuint (mw_world_seconds_to_steps (play->world, (float) (step / 60.0)), ==, step);
}

static void
a_library_lists_each_handler_once (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (
    "{'actions': [{'name': 'Stab', 'handler': 'stab', 'module': 'combat'}, {'name': 'Wave'}],"
    " 'tasks': [{'name': 'A', 'considerations': [{'input': 'host', 'handler': 'tempo'}],"
    "   'tree': [" WALTZ ", {'node': 'if', 'children': [" WALTZ
    ", {'node': 'host', 'handler': 'bow'}],"
    "     'conditions': [{'input': 'host', 'handler': 'music', 'low': 1}]}]},"
    "   {'name': 'B', 'enabled': false, 'tree': [{'node': 'host', 'handler': 'unused'}]}]}");
  g_autoptr (GString) listed = g_string_new (NULL);
  const MwExpectedHandler *handler;

  for (uint32_t i = 0; (handler = mw_library_get_handler (play->library, i)); i++)
    g_string_append_printf (listed, "%d %s/%s; ", handler->kind, handler->module, handler->name);
  g_assert_cmpstr (listed->str, ==, "0 /music; 0 /tempo; 1 /animate; 1 /bow; 2 combat/stab; ");
  g_assert_cmpuint (mw_library_count_handlers (play->library), ==, 5);
}

#define DUEL                                                                                       \
  "{'variables': [{'name': 'Health', 'initial': 1, 'dies_at': 0}],"                                \
  " 'tasks': [{'name': 'Grapple', 'target': 'agent', 'tree': [" WALTZ "], 'on_end':"               \
  "   [{'node': 'set_variable', 'variable': 'Health', 'of': 'target', 'value': 0}]}],"             \
  " 'brains': [{'name': 'Mind', 'tasks': ['Grapple']}],"                                           \
  " 'characters': [{'name': 'Dancer', 'brain': 'Mind'}, {'name': 'Man'}],"                         \
  " 'scenes': [{'name': 'Hall', 'agents': [{'name': 'Ann', 'character': 'Dancer'},"                \
  "                                        {'name': 'Bo', 'character': 'Man', 'x': 2}]}]}"

/* A snapshot has no list of the dying, so it must be empty between calls. */
static void
a_death_that_a_ticket_callback_causes_does_not_wait (void)
{
  Game game = { .removes_the_dancer = true };
  g_autoptr (MwTestPlay) play = mw_test_play_new (DUEL);

  mw_assert_ok (mw_world_set_handler (play->world, "animate", begin_ticket, &game));
  mw_test_play_run (play, 1, NULL);
  g_assert_false (mw_test_play_state (play, "Bo").alive);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/host/a-finished-ticket-is-not-abandoned", a_finished_ticket_is_not_abandoned);
  g_test_add_func ("/host/an-abandoned-ticket-is-told-once", an_abandoned_ticket_is_told_once);
  g_test_add_func ("/host/a-declined-ticket-waits-as-in-the-preview",
                   a_declined_ticket_waits_as_in_the_preview);
  g_test_add_func ("/host/a-ticket-callback-may-change-the-world",
                   a_ticket_callback_may_change_the_world);
  g_test_add_func ("/host/open-tickets-are-issued-again-after-restoring",
                   open_tickets_are_issued_again_after_restoring);
  g_test_add_func ("/host/a-swap-abandons-a-ticket-only-if-its-tree-changed",
                   a_swap_abandons_a_ticket_only_if_its_tree_changed);
  g_test_add_func ("/host/an-id-goes-stale-even-if-its-place-is-taken",
                   an_id_goes_stale_even_if_its_place_is_taken);
  g_test_add_func ("/host/bad-arguments-are-refused-and-change-nothing",
                   bad_arguments_are_refused_and_change_nothing);
  g_test_add_func ("/host/a-time-made-from-a-step-gives-that-step-back",
                   a_time_made_from_a_step_gives_that_step_back);
  g_test_add_func ("/host/a-library-lists-each-handler-once", a_library_lists_each_handler_once);
  g_test_add_func ("/host/a-death-that-a-ticket-callback-causes-does-not-wait",
                   a_death_that_a_ticket_callback_causes_does_not_wait);
  return g_test_run ();
}
