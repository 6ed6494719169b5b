/* Changes that a game asks for from a callback in the middle of a phase. */
#include "support/play.h"

#include <math.h>

#define PROJECT                                                                                    \
  "{'variables': [{'name': 'Need'}, {'name': 'Fear'}], 'noises': [{'name': 'Bang'}],"              \
  " 'nouns': [{'name': 'Tree'}, {'name': 'Rock'}],"                                                \
  " 'items': [{'name': 'Coin', 'divisible': true}], 'actions': [{'name': 'Wave'}],"                \
  " 'goals': [{'name': 'Never', 'limits': [{'value': 'wealth', 'low': 99}]}],"                     \
  " 'strategies': [{'name': 'Plan', 'goal': 'Never',"                                              \
  "                 'steps': [{'action': 'Wave'}, {'action': 'Wave'}, {'action': 'Wave'}]}],"      \
  " 'tasks': [{'name': 'Dance', 'tree': [{'node': 'wait', 'seconds': 9}],"                         \
  "   'conditions': [{'input': 'host', 'handler': 'music', 'low': 1}]}, {'name': 'Rest'}],"        \
  " 'brains': [{'name': 'Mind', 'tasks': ['Dance']}],"                                             \
  " 'characters': [{'name': 'Dancer', 'brain': 'Mind'}, {'name': 'Man', 'social': true}],"         \
  " 'scenes': [{'name': 'Hall', 'agents': [{'name': 'Ann', 'character': 'Dancer'},"                \
  "   {'name': 'Bo', 'character': 'Man', 'x': 3}, {'name': 'Cy', 'character': 'Man', 'x': 6},"     \
  "   {'name': 'Di', 'character': 'Man', 'x': 9}, {'name': 'Ed', 'character': 'Man', 'y': 3}]}]}"

typedef struct Game {
  MwTestPlay *play;
  void (*act) (MwTestPlay *play); /* once, when an input is read */
} Game;

static bool
read_input (const MwWorld *world, const MwInputQuery *query, float *out_value, void *user_data)
{
  Game *game = user_data;
  uint64_t hash = mw_world_hash (world);

  if (game->act != NULL)
    game->act (game->play);
  game->act = NULL;
  g_assert_cmpuint (mw_world_hash (world), ==, hash);
  *out_value = 1;
  return true;
}

static MwTestPlay *
given_game (Game *game)
{
  MwHost host = { .size = sizeof host, .read_input = read_input, .user_data = game };

  game->play = mw_test_play_new (PROJECT);
  mw_assert_ok (mw_world_set_host (game->play->world, &host));
  return game->play;
}

static void
kill_and_set (MwTestPlay *play)
{
  MwAgentId ann = mw_test_play_agent (play, "Ann");

  mw_assert_ok (mw_variable_set (play->world, ann, 1, 0.5f));
  mw_assert_ok (mw_agent_destroy (play->world, ann));
  mw_assert_ok (mw_agent_kill (play->world, ann));
}

static void
changes_are_made_in_order_when_the_phase_ends (void)
{
  Game game = { .act = kill_and_set };
  g_autoptr (MwTestPlay) play = given_game (&game);

  g_assert_cmpstr (mw_test_play_run (play, 1, NULL), ==,
                   "0 Ann task_started Dance; 0 Ann variable_changed Need 0.5; "
                   "0 Ann task_ended Dance interrupted");
}

/* What it passes is gone by the time that the calls are made. Ids count from 1 in a new world. */
static void
change_scenery (MwWorld *world)
{
  g_autofree char *name = g_strdup ("Thing");
  g_autofree MwVec3 *points = g_new0 (MwVec3, 2);
  g_autofree MwWaypoint *waypoints = g_new0 (MwWaypoint, 2);
  MwWallDef wall = MW_WALL_DEF_INIT;
  MwRouteDef route = MW_ROUTE_DEF_INIT;
  MwObjectDef object = MW_OBJECT_DEF_INIT;

  wall.points = points;
  route.waypoints = waypoints;
  wall.point_count = route.waypoint_count = 2;
  route.name = object.name = name;
  for (int i = 0; i < 3; i++) {
    points[1].y = waypoints[1].wait = object.position.x = (float) i + 1;
    mw_assert_ok (i < 2 ? mw_wall_create (world, &wall, NULL)
                        : mw_wall_change (world, (MwWallId){ 0, 1 }, &wall));
    mw_assert_ok (i < 2 ? mw_route_create (world, &route, NULL)
                        : mw_route_change (world, (MwRouteId){ 0, 1 }, &route));
    mw_assert_ok (i < 2 ? mw_object_create (world, &object, NULL)
                        : mw_object_change (world, (MwObjectId){ 0, 1 }, &object));
  }
  mw_assert_ok (mw_wall_destroy (world, (MwWallId){ 1, 2 }));
  mw_assert_ok (mw_route_destroy (world, (MwRouteId){ 1, 2 }));
  mw_assert_ok (mw_object_destroy (world, (MwObjectId){ 1, 2 }));
}

static void
change_furnishings (MwWorld *world, MwAgentId owner)
{
  const MwVec3 corners[] = { { 0, 0, 0 }, { 1, 0, 0 }, { 0, 1, 0 } };
  const MwWord words[] = { { .noun = 1 }, { .noun = 2 } };
  const MwObjectId object = { 0, 1 };
  MwZoneDef zone = MW_ZONE_DEF_INIT;
  MwBoardDef board = MW_BOARD_DEF_INIT;

  zone.points = corners;
  zone.point_count = 3;
  board.words = words;
  board.word_count = 1;
  for (int i = 0; i < 3; i++) {
    mw_assert_ok (mw_zone_create (world, &zone, NULL));
    mw_assert_ok (mw_board_create (world, &board, NULL));
  }
  zone.visibility = board.ring_speed = 0.5f;
  mw_assert_ok (mw_world_clear_words (world));
  mw_assert_ok (mw_zone_change (world, (MwZoneId){ 0, 1 }, &zone));
  mw_assert_ok (mw_board_change (world, (MwBoardId){ 0, 1 }, &board));
  mw_assert_ok (mw_board_set_words (world, (MwBoardId){ 0, 1 }, words, 2));
  mw_assert_ok (mw_zone_destroy (world, (MwZoneId){ 1, 2 }));
  mw_assert_ok (mw_board_destroy (world, (MwBoardId){ 1, 2 }));
  mw_assert_ok (mw_object_set_facing (world, object, corners[2]));
  mw_assert_ok (mw_object_set_owner (world, object, owner));
  mw_assert_ok (mw_object_initialize_variable (world, object, 1, 3));
  mw_assert_ok (mw_object_initialize_variable (world, object, 2, 4));
  mw_assert_ok (mw_object_set_variable (world, object, 1, 5));
  mw_assert_ok (mw_object_reset_variable (world, object, 2));
}

static void
change_society (MwWorld *world, MwAgentId bo, MwAgentId cy)
{
  MwHistoryEntry entry = { .what.deed = { 1, cy, bo, 0 } };

  mw_assert_ok (mw_agent_set_stat (world, bo, MW_STAT_COURAGE, MW_WHICH_TRUE, 7));
  mw_assert_ok (mw_agent_keep_stats (world, bo));
  mw_assert_ok (mw_agent_set_stat (world, bo, MW_STAT_BEAUTY, MW_WHICH_BOTH, 8));
  mw_assert_ok (mw_agent_reset_stats (world, bo));
  mw_assert_ok (mw_agent_set_attitude (world, bo, cy, MW_WHICH_SEEMED, 9));
  mw_assert_ok (mw_agent_initialize_attitude (world, cy, bo, 11, -12));
  mw_assert_ok (mw_agent_add_item (world, bo, (MwHolding){ 1, 10 }));
  mw_assert_ok (mw_agent_remove_item (world, bo, (MwHolding){ 1, 2 }));
  mw_assert_ok (mw_agent_give_item (world, bo, cy, (MwHolding){ 1, 3 }));
  mw_assert_ok (mw_agent_add_history (world, bo, &entry));
  mw_assert_ok (mw_agent_add_history (world, cy, &entry));
  mw_assert_ok (mw_agent_clear_history (world, cy));
  mw_assert_ok (mw_agent_adopt_strategy (world, bo, 1, cy, 0, 4));
  mw_assert_ok (mw_agent_skip_step (world, bo, true));
  mw_assert_ok (mw_agent_skip_step (world, bo, true));
  mw_assert_ok (mw_agent_step_back (world, bo));
  mw_assert_ok (mw_world_adopt_action (world, entry.what.deed, 6));
  mw_assert_ok (mw_agent_end_strategy (world, cy, MW_ENDING_FAILED));
}

static void
change_everything (MwTestPlay *play)
{
  MwWorld *world = play->world;
  MwAgentId bo = mw_test_play_agent (play, "Bo"), cy = mw_test_play_agent (play, "Cy");
  MwAgentDef def = MW_AGENT_DEF_INIT;
  MwDynamicTaskDef task = MW_DYNAMIC_TASK_DEF_INIT;
  const MwVec3 place = { 1, 2, 3 }, north = { 0, 1, 0 };

  change_scenery (world);
  change_furnishings (world, bo);
  change_society (world, bo, cy);
  def.name = "Flo";
  def.character = 2;
  mw_assert_ok (mw_agent_create (world, &def, NULL));
  def.name = "Cyril";
  mw_assert_ok (mw_agent_change (world, cy, &def));
  mw_assert_ok (mw_agent_kill (world, mw_test_play_agent (play, "Di")));
  mw_assert_ok (mw_agent_destroy (world, mw_test_play_agent (play, "Ed")));
  mw_assert_ok (mw_agent_set_pose (world, bo, place, north));
  mw_assert_ok (mw_agent_steer (world, bo, north));
  mw_assert_ok (mw_agent_steer (world, cy, north));
  mw_assert_ok (mw_agent_let_go (world, cy));
  mw_assert_ok (mw_agent_set_patrols (world, bo, &(MwPatrol){ { 0, 1 }, 2 }, 1));
  mw_assert_ok (mw_variable_set (world, bo, 1, 0.25f));
  mw_assert_ok (mw_variable_initialize (world, bo, 2, 0.75f));
  mw_assert_ok (mw_agent_ask_to_think (world, bo));
  mw_assert_ok (mw_agent_set_busy (world, cy, true));
  for (task.task = 1; task.task <= 2; task.task++)
    mw_assert_ok (mw_agent_give_task (world, bo, &task, NULL));
  mw_assert_ok (mw_agent_enable_task (world, bo, 1, false));
  mw_assert_ok (mw_agent_remove_task (world, bo, 2));
  mw_assert_ok (mw_world_make_noise (world, 1, place, bo));
  mw_assert_ok (mw_agent_add_signal (world, bo, "smell", 0.5f, place, cy));
}

static void
a_queued_call_does_what_a_direct_one_does (void)
{
  Game queuing = { .act = change_everything }, waiting = { 0 };
  g_autoptr (MwTestPlay) queued = given_game (&queuing);
  g_autoptr (MwTestPlay) direct = given_game (&waiting);

  mw_assert_ok (mw_agent_think (queued->world, mw_test_play_agent (queued, "Ann")));
  mw_assert_ok (mw_agent_think (direct->world, mw_test_play_agent (direct, "Ann")));
  g_assert_cmpuint (mw_world_hash (queued->world), !=, mw_world_hash (direct->world));
  change_everything (direct);
  g_assert_cmpuint (mw_world_hash (queued->world), ==, mw_world_hash (direct->world));
}

static void
make_mistakes (MwTestPlay *play)
{
  MwWorld *world = play->world;
  MwAgentId ann = mw_test_play_agent (play, "Ann"), made;
  MwAgentDef def = MW_AGENT_DEF_INIT;
  size_t size;

  g_assert_cmpint (mw_agent_create (world, &def, &made), ==, MW_ERROR_STEPPING);
  g_assert_cmpint (mw_agent_think (world, ann), ==, MW_ERROR_STEPPING);
  g_assert_cmpint (mw_world_step (world), ==, MW_ERROR_STEPPING);
  g_assert_cmpint (mw_world_save (world, NULL, 0, &size), ==, MW_ERROR_STEPPING);
  g_assert_cmpint (mw_world_set_host (world, NULL), ==, MW_ERROR_STEPPING);
  g_assert_cmpint (mw_agent_create (world, NULL, NULL), ==, MW_ERROR_INVALID_ARGUMENT);
  g_assert_cmpint (mw_variable_set (world, ann, 1, NAN), ==, MW_ERROR_INVALID_ARGUMENT);
  g_assert_cmpint (mw_agent_kill (world, (MwAgentId){ 0, 99 }), ==, MW_ERROR_NOT_FOUND);
}

static void
what_cannot_wait_or_makes_no_sense_is_refused (void)
{
  Game game = { .act = make_mistakes };
  g_autoptr (MwTestPlay) play = given_game (&game);

  g_assert_cmpstr (mw_test_play_run (play, 1, NULL), ==, "0 Ann task_started Dance");
}

static void
add_a_wall (MwTestPlay *play)
{
  MwWallDef wall = MW_WALL_DEF_INIT;

  wall.points = (MwVec3[]){ { 0, 5, 0 }, { 1, 5, 0 } };
  wall.point_count = 2;
  mw_assert_ok (mw_wall_create (play->world, &wall, NULL));
}

static void
reading_an_input_leaves_no_change_waiting (void)
{
  Game game = { .act = add_a_wall };
  g_autoptr (MwTestPlay) play = given_game (&game);
  MwSupposition music = { .size = sizeof music, .kind = MW_SUPPOSE_CONDITION, .task = 1 };

  mw_assert_ok (mw_agent_read_actual (play->world, mw_test_play_agent (play, "Ann"), &music));
  g_assert_cmpuint (mw_world_count_walls (play->world), ==, 1);
}

#define LIFE(tree)                                                                                 \
  "{'tasks': [{'name': 'Live', 'tree': [" tree "], 'on_end': [{'node': 'if',"                      \
  "   'conditions': [{'input': 'host', 'handler': 'music', 'low': 1}]}]}],"                        \
  " 'brains': [{'name': 'Mind', 'tasks': ['Live']}],"                                              \
  " 'characters': [{'name': 'Mortal', 'brain': 'Mind'}],"                                          \
  " 'scenes': [{'name': 'Hall', 'agents': [{'name': 'Ann', 'character': 'Mortal'}]}]}"

static void
an_ending_after_a_swap_leaves_no_change_waiting (void)
{
  Game game = { .act = add_a_wall };
  MwHost host = { .size = sizeof host, .read_input = read_input, .user_data = &game };
  g_autoptr (MwTestPlay) play = game.play = mw_test_play_new (LIFE (""));

  mw_assert_ok (mw_world_set_host (play->world, &host));
  g_assert_cmpstr (mw_test_play_run (play, 1, NULL), ==, "0 Ann task_started Live");
  mw_test_play_swap (play, LIFE ("{'node': 'wait'}"));
  g_assert_cmpuint (mw_world_count_walls (play->world), ==, 1);
}

static void
trace_ann (MwTestPlay *play)
{
  mw_assert_ok (mw_world_trace_agent (play->world, mw_test_play_agent (play, "Ann")));
}

static void
a_trace_can_be_attached_from_a_callback (void)
{
  Game game = { .act = trace_ann };
  g_autoptr (MwTestPlay) play = given_game (&game);

  mw_test_play_run (play, 1, NULL);
  g_assert_null (mw_world_get_traced_decision (play->world));
  mw_assert_ok (mw_agent_think_and_react (play->world, mw_test_play_agent (play, "Ann")));
  g_assert_nonnull (mw_world_get_traced_decision (play->world));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/queue/changes-are-made-in-order-when-the-phase-ends",
                   changes_are_made_in_order_when_the_phase_ends);
  g_test_add_func ("/queue/a-queued-call-does-what-a-direct-one-does",
                   a_queued_call_does_what_a_direct_one_does);
  g_test_add_func ("/queue/what-cannot-wait-or-makes-no-sense-is-refused",
                   what_cannot_wait_or_makes_no_sense_is_refused);
  g_test_add_func ("/queue/reading-an-input-leaves-no-change-waiting",
                   reading_an_input_leaves_no_change_waiting);
  g_test_add_func ("/queue/an-ending-after-a-swap-leaves-no-change-waiting",
                   an_ending_after_a_swap_leaves_no_change_waiting);
  g_test_add_func ("/queue/a-trace-can-be-attached-from-a-callback",
                   a_trace_can_be_attached_from_a_callback);
  return g_test_run ();
}
