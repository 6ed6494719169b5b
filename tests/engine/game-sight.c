/* A game that tests its own lines of sight. */
#include "support/play.h"

/* Ann faces Bo and Cy, who are behind a wall. Di is behind her. */
#define PROJECT(cone, social)                                                                      \
  "{'cones': [{'name': 'Eye', 'range': 12" cone "}],"                                              \
  " 'brains': [{'name': 'Mind', 'cones': ['Eye']}],"                                               \
  " 'characters': [{'name': 'Guard', 'brain': 'Mind', 'eye_height': 2, 'social': " social "},"     \
  "                {'name': 'Man', 'social': " social "}],"                                        \
  " 'scenes': [{'name': 'Hall', 'walls': [{'points': [{'x': 2, 'y': -9}, {'x': 2, 'y': 9}]}],"     \
  "   'agents': [{'name': 'Ann', 'character': 'Guard'}, {'name': 'Bo', 'character': 'Man', 'x': "  \
  "5},"                                                                                            \
  "     {'name': 'Cy', 'character': 'Man', 'x': 5, 'y': 2},"                                       \
  "     {'name': 'Di', 'character': 'Man', 'x': -30}]}]}"

typedef struct Game {
  MwAgentId hidden;
  guint calls, count;
  MwSightLine first;
} Game;

static void
test_sight_lines (const MwWorld *world, MwSightLine *lines, uint32_t count, void *user_data)
{
  Game *game = user_data;

  game->calls++;
  game->count = count;
  game->first = lines[0];
  for (uint32_t i = 0; i < count; i++)
    lines[i].blocked = lines[i].target.generation == game->hidden.generation;
}

static MwTestPlay *
given_game (const char *project, Game *game)
{
  MwTestPlay *play = mw_test_play_new (project);
  MwHost host = { .size = sizeof host, .user_data = game, .test_sight_lines = test_sight_lines };

  game->hidden = mw_test_play_agent (play, "Cy");
  mw_assert_ok (mw_world_set_host (play->world, &host));
  return play;
}

static const char *
look_with_bo_at_height (MwTestPlay *play, float z)
{
  mw_assert_ok (mw_agent_set_pose (play->world, mw_test_play_agent (play, "Bo"),
                                   (MwVec3){ 5, 0, z }, (MwVec3){ 0 }));
  return mw_test_play_run (play, 1, "seen lost");
}

static void
one_call_a_step_replaces_the_walls (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (PROJECT ("", "false"), &game);

  g_assert_cmpstr (mw_test_play_run (play, 4, "seen lost"), ==, "0 Ann seen Bo");
  g_assert_true (game.calls == 4 && game.count == 2);
  g_assert_true (game.first.from.z == 2 && game.first.to.x == 5 && game.first.to.z == 1.6f);

  game.hidden = mw_test_play_agent (play, "Bo");
  g_assert_cmpstr (mw_test_play_run (play, 1, "seen lost"), ==, "4 Ann lost Bo; 4 Ann seen Cy");
  mw_assert_ok (mw_world_set_host (play->world, NULL));
  g_assert_cmpstr (mw_test_play_run (play, 1, "seen lost"), ==, "5 Ann lost Cy");
}

static void
a_cone_has_a_top_and_a_bottom (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (PROJECT (", 'vertical_angle': 90", "false"), &game);

  g_assert_cmpstr (look_with_bo_at_height (play, 5.3f), ==, "0 Ann seen Bo");
  g_assert_cmpstr (look_with_bo_at_height (play, 5.5f), ==, "1 Ann lost Bo");
  g_assert_cmpstr (look_with_bo_at_height (play, -4.5f), ==, "2 Ann seen Bo");
  g_assert_cmpstr (look_with_bo_at_height (play, -4.7f), ==, "3 Ann lost Bo");
}

static void
height_counts_toward_range (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (PROJECT ("", "false"), &game);

  g_assert_cmpstr (look_with_bo_at_height (play, 10.8f), ==, "0 Ann seen Bo");
  g_assert_cmpstr (look_with_bo_at_height (play, 11), ==, "1 Ann lost Bo");
}

static void
society_notices_by_the_same_call (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (PROJECT ("", "true"), &game);
  MwAgentId ann = mw_test_play_agent (play, "Ann"), bo = mw_test_play_agent (play, "Bo");

  mw_test_play_run (play, 1, NULL);
  g_assert_true (game.calls == 1 && game.count == 6);
  g_assert_cmpuint (mw_agent_get_acquaintance (play->world, ann, 0).generation, ==, bo.generation);
  g_assert_cmpuint (mw_agent_get_acquaintance (play->world, ann, 1).generation, ==, 0);
}

static void
objects_are_asked_about_too (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (
    "{'cones': [{'name': 'Eye'}], 'nouns': [{'name': 'Gold'}],"
    " 'brains': [{'name': 'Mind', 'cones': ['Eye'], 'interests': [{'noun': 'Gold'}]}],"
    " 'characters': [{'name': 'Guard', 'brain': 'Mind'}],"
    " 'scenes': [{'name': 'Hall', 'walls': [{'points': [{'x': 2, 'y': -9}, {'x': 2, 'y': 9}]}],"
    "   'agents': [{'name': 'Cy', 'character': 'Guard'}],"
    "   'objects': [{'name': 'Cup', 'noun': 'Gold', 'x': 5}]}]}",
    &game);

  g_assert_cmpstr (mw_test_play_run (play, 1, "seen lost"), ==, "0 Cy seen Cup");
  g_assert_true (game.first.object.generation == 1 && game.first.to.x == 5);
  game.hidden = (MwAgentId){ 0 };
  g_assert_cmpstr (mw_test_play_run (play, 1, "seen lost"), ==, "1 Cy lost Cup");
}

static void
an_explanation_agrees_with_the_game (void)
{
  Game game = { 0 };
  g_autoptr (MwTestPlay) play = given_game (PROJECT ("", "false"), &game);
  MwAgentId ann = mw_test_play_agent (play, "Ann"), bo = mw_test_play_agent (play, "Bo");
  MwSightReport report = { .size = sizeof report };

  mw_test_play_run (play, 1, NULL);
  mw_assert_ok (mw_agent_explain_sight (play->world, ann, bo, &report));
  g_assert_cmpint (report.verdict, ==, MW_SIGHT_SEEN);
  mw_assert_ok (mw_agent_explain_sight (play->world, ann, game.hidden, &report));
  g_assert_true (report.verdict == MW_SIGHT_BLOCKED && report.wall.generation == 0);
}

static void
block_from_the_north (const MwWorld *world, MwSightLine *lines, uint32_t count, void *user_data)
{
  for (uint32_t i = 0; i < count; i++) {
    lines[i].blocked = lines[i].from.y > 3;
    if (lines[i].blocked)
      *(MwSightLine *) user_data = lines[i];
  }
}

/* The world's one wall shelters the nearer spot, and the game's level the other. */
static void
cover_is_judged_by_the_game (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (
    "{'cones': [{'name': 'Eye', 'rate': 100}], 'nouns': [{'name': 'Spot'}],"
    " 'tasks': [{'name': 'Hide', 'target': 'object',"
    "            'conditions': [{'input': 'signal_weight', 'low': 0.1},"
    "                           {'input': 'exposed', 'high': 0}]}],"
    " 'brains': [{'name': 'Mind', 'cones': ['Eye'], 'tasks': ['Hide']}],"
    " 'characters': [{'name': 'Guard', 'brain': 'Mind', 'eye_height': 2}, {'name': 'Man'}],"
    " 'scenes': [{'name': 'Hall', 'walls': [{'points': [{'x': -2, 'y': -1}, {'x': 9, 'y': -1}]}],"
    "   'agents': [{'name': 'Ann', 'character': 'Guard'},"
    "              {'name': 'Bo', 'character': 'Man', 'x': 5}],"
    "   'objects': [{'name': 'South', 'noun': 'Spot', 'y': -2},"
    "               {'name': 'North', 'noun': 'Spot', 'y': 4}]}]}");
  MwSightLine line = { 0 };
  MwHost host = { .size = sizeof host,
                  .user_data = &line,
                  .test_sight_lines = block_from_the_north };

  mw_assert_ok (mw_world_set_host (play->world, &host));
  g_assert_cmpstr (mw_test_play_run (play, 1, "task_started"), ==, "0 Ann task_started Hide North");
  g_assert_cmpuint (line.watcher.generation, ==, mw_test_play_agent (play, "Ann").generation);
  g_assert_cmpuint (line.target.generation, ==, mw_test_play_agent (play, "Bo").generation);
  g_assert_true (line.from.z == 2 && line.to.x == 5 && line.to.z == 1.6f);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-sight/one-call-a-step-replaces-the-walls",
                   one_call_a_step_replaces_the_walls);
  g_test_add_func ("/game-sight/a-cone-has-a-top-and-a-bottom", a_cone_has_a_top_and_a_bottom);
  g_test_add_func ("/game-sight/height-counts-toward-range", height_counts_toward_range);
  g_test_add_func ("/game-sight/society-notices-by-the-same-call",
                   society_notices_by_the_same_call);
  g_test_add_func ("/game-sight/objects-are-asked-about-too", objects_are_asked_about_too);
  g_test_add_func ("/game-sight/an-explanation-agrees-with-the-game",
                   an_explanation_agrees_with_the_game);
  g_test_add_func ("/game-sight/cover-is-judged-by-the-game", cover_is_judged_by_the_game);
  return g_test_run ();
}
