/* The examples are sound, and tell the stories that their notes promise. */

#include <math.h>

#include "document/problems.h"
#include "formats/examples.h"
#include "support/runs.h"

static MwRun *
play_example (const char *name, const char *scene, double seconds)
{
  g_autoptr (MwDocument) document = mw_examples_load (name, NULL);
  MwRun *run = mw_test_run_new (document, scene);

  mw_test_go_to (run, seconds);
  return run;
}

typedef struct Beat {
  MwEventKind kind;
  const char *agent, *record;
} Beat;

/* The beats come in this order, with anything in between. */
static void
check_story (const MwRun *run, const Beat *beats, gsize n_beats)
{
  gsize next = 0;

  for (guint i = 0; i < mw_run_count_events (run) && next < n_beats; i++) {
    const MwRunEvent *event = mw_run_get_event (run, i);
    if (event->kind == beats[next].kind && g_strcmp0 (event->agent, beats[next].agent) == 0
        && g_strcmp0 (event->record, beats[next].record) == 0 && event->how == MW_ENDING_FINISHED)
      next++;
  }
  g_assert_cmpuint (next, ==, n_beats);
}

static void
they_are_canonical_and_have_no_problems (void)
{
  for (guint i = 0; i < mw_examples_count (); i++) {
    g_autofree char *name = g_strconcat (mw_examples_get (i)->id, ".json", NULL);
    const char *path = g_test_get_filename (G_TEST_DIST, "..", "data", "examples", name, NULL);
    g_autoptr (MwDocument) document = mw_test_document_load (path);
    g_autofree char *text = mw_test_document_dup_text (document);

    g_assert_cmpuint (mw_document_get_problems (document)->len, ==, 0);
    g_assert_cmpstr (text, ==, mw_test_read_file (path));
  }
}

static void
a_stone_distracts_and_a_thief_is_chased (void)
{
  static const Beat story[] = {
    { MW_EVENT_HEARD, "Guard Ada", "Thrown stone" },
    { MW_EVENT_TASK_STARTED, "Guard Ada", "Investigate" },
    { MW_EVENT_TASK_ENDED, "Intruder", "Steal" },
    { MW_EVENT_TASK_STARTED, "Intruder", "Flee" },
    { MW_EVENT_TASK_STARTED, "Guard Bo", "Chase" },
    { MW_EVENT_TASK_ENDED, "Guard Bo", "Rest" },
  };
  g_autoptr (MwRun) run = play_example ("Night Watch", "Manor", 120);

  check_story (run, story, G_N_ELEMENTS (story));
  g_assert_nonnull (mw_test_find_event (run, MW_EVENT_TASK_STARTED, NULL, "Search"));
}

static void
left_alone_the_thief_is_caught_and_gets_away (void)
{
  g_autoptr (MwRun) run = play_example ("Night Watch", "Manor", 300);

  g_assert_nonnull (mw_test_find_event (run, MW_EVENT_VARIABLE_CHANGED, NULL, "Arrests"));
  g_assert_nonnull (mw_test_find_event (run, MW_EVENT_VARIABLE_CHANGED, NULL, "Haul"));
}

/* Steers the Intruder straight to a place, and has him stand there. */
static void
steer_to (MwRun *run, MwDocument *document, float x, float y, double stay)
{
  MwLiveCue cue = { .kind = MW_LIVE_CUE_STEER,
                    .agent = mw_test_find_row (document, "scenes/Manor/agents/Intruder") };
  const MwWorld *world = mw_run_get_world (run);
  MwAgentState state = { .size = sizeof state };
  double deadline = mw_run_get_time (run) + 30;

  do {
    mw_agent_get_state (world, mw_world_find_agent (world, "Intruder"), &state);
    cue.vector = (MwVec3){ 2 * (x - state.position.x), 2 * (y - state.position.y), 0 };
    g_assert_true (mw_run_cue (run, &cue, NULL) && mw_run_step (run, NULL));
    g_assert_cmpfloat (mw_run_get_time (run), <, deadline);
  } while (hypotf (cue.vector.x, cue.vector.y) > 0.2f);
  cue.vector = (MwVec3){ 0 };
  g_assert_true (mw_run_cue (run, &cue, NULL));
  mw_test_go_to (run, mw_run_get_time (run) + stay);
}

static float
read_score (const MwRun *run, const char *name)
{
  const MwWorld *world = mw_run_get_world (run);
  float value = -1;

  mw_variable_get (world, mw_world_find_agent (world, "Intruder"),
                   mw_library_find (mw_world_get_library (world), MW_RECORD_VARIABLE, name),
                   &value);
  return value;
}

static void
a_player_can_rob_the_manor (void)
{
  static const float way[][2] = { { 15, 18.8f }, { 23, 16 }, { 23, 3.2f }, { 27, 3.2f } };
  g_autoptr (MwDocument) document = mw_examples_load ("Night Watch", NULL);
  mw_test_set_number (document, "characters/Intruder", "visibility", 0);
  g_autoptr (MwRun) run = mw_test_run_new (document, "Manor");

  for (gsize i = 0; i < G_N_ELEMENTS (way); i++)
    steer_to (run, document, way[i][0], way[i][1], 0);
  steer_to (run, document, 30.5f, 2, 15);
  g_assert_cmpfloat (read_score (run, "Loot"), ==, 10);

  for (gsize i = G_N_ELEMENTS (way); i-- > 0;)
    steer_to (run, document, way[i][0], way[i][1], 0);
  steer_to (run, document, 1, 19.5f, 4);
  g_assert_cmpfloat (read_score (run, "Haul"), ==, 10);
}

static void
a_player_who_is_caught_loses_all_and_must_go_back (void)
{
  g_autoptr (MwDocument) document = mw_examples_load ("Night Watch", NULL);
  g_autoptr (MwRun) run = mw_test_run_new (document, "Manor");

  steer_to (run, document, 15, 18.8f, 0);
  steer_to (run, document, 19, 20.5f, 2);
  g_assert_cmpfloat (read_score (run, "Loot"), ==, 1);
  steer_to (run, document, 17, 19, 60);
  g_assert_cmpfloat (read_score (run, "Loot"), ==, 0);
  g_assert_cmpfloat (read_score (run, "Caught"), ==, 1);

  steer_to (run, document, 1, 19.5f, 3);
  g_assert_cmpfloat (read_score (run, "Caught"), ==, 0);
}

static void
dragging_a_key_of_patrol_sends_a_guard_to_rest (void)
{
  g_autoptr (MwDocument) document = mw_examples_load ("Night Watch", NULL);
  g_autoptr (MwRun) run = mw_test_run_new (document, "Manor");

  mw_test_go_to (run, 10);
  g_assert_null (mw_test_find_event (run, MW_EVENT_TASK_STARTED, NULL, "Rest"));
  mw_test_set_number (document, "tasks/Patrol/considerations/1/curve/keys/2", "y", 0);
  mw_test_swap (run, document);
  mw_test_go_to (run, 11);

  g_assert_nonnull (mw_test_find_event (run, MW_EVENT_TASK_STARTED, "Guard Ada", "Rest"));
}

/* How often it left a task for under a second, and went straight back. */
static guint
count_waverings (const MwSpan *lane)
{
  guint count = 0;

  for (; lane && lane->previous && lane->previous->previous; lane = lane->previous)
    count += lane->start - lane->previous->start < 1
             && g_strcmp0 (lane->label, lane->previous->previous->label) == 0;
  return count;
}

static void
check_liveliness (const char *example, const char *scene)
{
  g_autoptr (MwRun) run = play_example (example, scene, 0);
  g_autoptr (GArray) walked = g_array_new (FALSE, TRUE, sizeof (float));
  g_autoptr (MwFrame) before = mw_frame_new (run, 0);

  for (guint second = 2; second <= 400; second += 2) {
    mw_test_go_to (run, second);
    MwFrame *frame = mw_frame_new (run, 0);
    g_array_set_size (walked, frame->n_agents);

    for (guint i = 0; i < before->n_agents; i++) {
      MwVec3 from = before->agents[i].position;
      MwVec3 to = frame->agents[i].position;
      float *meters = &g_array_index (walked, float, i);

      *meters += hypotf (to.x - from.x, to.y - from.y);
      if (second % 100 == 0 && frame->agents[i].alive) {
        g_assert_cmpfloat (*meters, >, 10);
        *meters = 0;
      }
    }
    mw_frame_unref (before);
    before = frame;
  }
  for (guint i = 0; i < before->n_agents; i++)
    g_assert_cmpuint (count_waverings (before->agents[i].spans), <=, 4);
}

static void
nobody_sticks_or_dithers_for_minutes (void)
{
  check_liveliness ("Night Watch", "Manor");
  check_liveliness ("Market Town", "Square");
  check_liveliness ("Village Day", "Village Day");
}

static void
the_grudge_ends_in_a_killing_that_a_guard_hears (void)
{
  static const Beat story[] = {
    { MW_EVENT_STRATEGY_ADOPTED, "Brand", "Lethal attack" },
    { MW_EVENT_DIED, "Steward", NULL },
    { MW_EVENT_HEARD, "Guard Bo", "Scream" },
    { MW_EVENT_TASK_STARTED, "Guard Bo", "Chase" },
  };
  g_autoptr (MwRun) run = play_example ("Night Watch", "Old Grudge", 45);

  check_story (run, story, G_N_ELEMENTS (story));
}

static void
with_a_less_important_goal_the_steward_lives (void)
{
  g_autoptr (MwDocument) document = mw_examples_load ("Night Watch", NULL);
  mw_test_set_number (document, "goals/Killing out of enmity", "importance", 3);
  g_autoptr (MwRun) run = mw_test_run_new (document, "Old Grudge");

  mw_test_go_to (run, 45);
  g_assert_null (mw_test_find_event (run, MW_EVENT_DIED, NULL, NULL));
}

static void
all_five_strategies_play_in_the_square (void)
{
  static const Beat story[] = {
    { MW_EVENT_STRATEGY_ENDED, "Hugh", "Purchase" },
    { MW_EVENT_STRATEGY_ENDED, "Rolf", "Teasing" },
    { MW_EVENT_STRATEGY_ENDED, "Brand", "Robbery" },
    { MW_EVENT_STRATEGY_ENDED, "Mort", "Conspiracy" },
    { MW_EVENT_DIED, "Wat", NULL },
    { MW_EVENT_STRATEGY_ENDED, "Alys", "Lethal attack" },
    { MW_EVENT_TASK_STARTED, "Tilda", "Carouse" },
    { MW_EVENT_TASK_ENDED, "Alys", "Ring in the day" },
    { MW_EVENT_TASK_STARTED, "Tilda", "Work" },
  };
  g_autoptr (MwRun) run = play_example ("Market Town", "Square", 150);

  check_story (run, story, G_N_ELEMENTS (story));
}

static void
ten_minutes_are_neither_a_massacre_nor_silence (void)
{
  enum {
    MINUTES = 10
  };
  g_autoptr (MwRun) run = play_example ("Market Town", "Square", MINUTES * 60);
  g_autoptr (GHashTable) strategies = g_hash_table_new (g_str_hash, g_str_equal);
  guint deeds[MINUTES + 1] = { 0 }, deaths = 0;

  for (guint i = 0; i < mw_run_count_events (run); i++) {
    const MwRunEvent *event = mw_run_get_event (run, i);

    deaths += event->kind == MW_EVENT_DIED;
    deeds[(guint) event->time / 60] += event->kind == MW_EVENT_ACTION;
    if (event->kind == MW_EVENT_STRATEGY_ENDED && event->how == MW_ENDING_FINISHED && event->record)
      g_hash_table_add (strategies, (gpointer) event->record);
  }

  const MwWorld *world = mw_run_get_world (run);

  g_assert_cmpuint (mw_world_count_agents (world), >=, 12);
  g_assert_cmpuint (deaths, >=, 1);
  g_assert_cmpuint (deaths, <=, mw_world_count_agents (world) / 4);
  g_assert_cmpuint (g_hash_table_size (strategies), ==,
                    mw_library_count (mw_world_get_library (world), MW_RECORD_STRATEGY));
  for (guint minute = 0; minute < MINUTES; minute++) {
    g_assert_cmpuint (deeds[minute], >=, 1);
    g_assert_cmpuint (deeds[minute], <=, 20);
  }
}

static void
each_strategy_of_the_town_has_a_scene_that_shows_it (void)
{
  g_autoptr (MwDocument) document = mw_examples_load ("Market Town", NULL);

  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_STRATEGY); i++) {
    const char *name = mw_row_get_name (mw_document_get_record (document, MW_ROW_STRATEGY, i));
    g_autoptr (MwRun) run = mw_test_run_new (document, name);

    mw_test_go_to (run, mw_run_get_duration (run));

    const MwRunEvent *end = mw_test_find_event (run, MW_EVENT_STRATEGY_ENDED, NULL, name);

    g_assert_nonnull (end);
    g_assert_cmpint (end->how, ==, MW_ENDING_FINISHED);
  }
}

static gboolean
shoots_beside_another (const MwFrame *frame, const MwFrameAgent *agent)
{
  for (const MwFrameAgent *other = frame->agents; other < frame->agents + frame->n_agents; other++)
    if (other != agent && g_strcmp0 (other->label, "Shoot") == 0
        && hypotf (other->position.x - agent->position.x, other->position.y - agent->position.y)
             < 1)
      return TRUE;
  return FALSE;
}

static void
soldiers_do_not_shoot_shoulder_to_shoulder (void)
{
  g_autoptr (MwDocument) document = mw_examples_load ("Firefight", NULL);
  guint shooting = 0;
  guint crowded = 0;

  for (guint seed = 1; seed <= 8; seed++) {
    mw_test_set_number (document, "scenes/The Yard", "seed", seed);
    g_autoptr (MwRun) run = mw_test_run_new (document, "The Yard");

    for (guint second = 5; second <= 25; second++) {
      mw_test_go_to (run, second);
      g_autoptr (MwFrame) frame = mw_frame_new (run, 0);

      for (guint i = 0; i < frame->n_agents; i++) {
        gboolean shoots = g_strcmp0 (frame->agents[i].label, "Shoot") == 0;

        shooting += shoots;
        crowded += shoots && shoots_beside_another (frame, &frame->agents[i]);
      }
    }
  }
  g_test_message ("%u of %u are crowded", crowded, shooting);
  g_assert_cmpuint (crowded * 20UL, <, shooting);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/examples/they-are-canonical-and-have-no-problems",
                   they_are_canonical_and_have_no_problems);
  g_test_add_func ("/examples/a-stone-distracts-and-a-thief-is-chased",
                   a_stone_distracts_and_a_thief_is_chased);
  g_test_add_func ("/examples/left-alone-the-thief-is-caught-and-gets-away",
                   left_alone_the_thief_is_caught_and_gets_away);
  g_test_add_func ("/examples/a-player-can-rob-the-manor", a_player_can_rob_the_manor);
  g_test_add_func ("/examples/a-player-who-is-caught-loses-all-and-must-go-back",
                   a_player_who_is_caught_loses_all_and_must_go_back);
  g_test_add_func ("/examples/dragging-a-key-of-patrol-sends-a-guard-to-rest",
                   dragging_a_key_of_patrol_sends_a_guard_to_rest);
  g_test_add_func ("/examples/nobody-sticks-or-dithers-for-minutes",
                   nobody_sticks_or_dithers_for_minutes);
  g_test_add_func ("/examples/the-grudge-ends-in-a-killing-that-a-guard-hears",
                   the_grudge_ends_in_a_killing_that_a_guard_hears);
  g_test_add_func ("/examples/with-a-less-important-goal-the-steward-lives",
                   with_a_less_important_goal_the_steward_lives);
  g_test_add_func ("/examples/all-five-strategies-play-in-the-square",
                   all_five_strategies_play_in_the_square);
  g_test_add_func ("/examples/ten-minutes-are-neither-a-massacre-nor-silence",
                   ten_minutes_are_neither_a_massacre_nor_silence);
  g_test_add_func ("/examples/each-strategy-of-the-town-has-a-scene-that-shows-it",
                   each_strategy_of_the_town_has_a_scene_that_shows_it);
  g_test_add_func ("/examples/soldiers-do-not-shoot-shoulder-to-shoulder",
                   soldiers_do_not_shoot_shoulder_to_shoulder);
  return g_test_run ();
}
