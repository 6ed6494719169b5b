/* The histogram and the maps, against what the engine really does. */

#include <math.h>

#include "lab/decision-map.h"
#include "lab/exposure.h"
#include "lab/histogram.h"
#include "support/runs.h"
#include "support/watch.h"

/* ---- The histogram ---- */

static void
a_histogram_counts_each_decision_and_the_cues_played (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (MW_TEST_WATCH);
  g_autoptr (MwRun) run = mw_test_run_new (document, "Yard");
  MwRowId hunger = mw_test_find_row (document, "tasks/Eat/considerations/1");
  MwHistogram histogram;

  mw_test_set_number (document, "variables/Hunger", "initial", 21);
  mw_test_swap (run, document);
  g_autoptr (MwRerun) plain = mw_rerun_new (run);
  g_assert_true (mw_histogram_count (&histogram, plain, hunger, NULL));
  g_assert_cmpuint (histogram.total, ==, 5);
  for (guint value = 21; value <= 61; value += 10)
    g_assert_cmpuint (histogram.bins[value * MW_HISTOGRAM_BINS / 100], ==, 1);

  /* The run then lasts until 10 s after the cue. */
  mw_test_go_to (run, 1.4);
  mw_run_cue (run,
              &(MwLiveCue){ .kind = MW_LIVE_CUE_SET_VARIABLE,
                            .agent = mw_test_find_row (document, MW_TEST_GUS),
                            .record = mw_test_find_row (document, "variables/Hunger"),
                            .value = 100 },
              NULL);
  g_autoptr (MwRerun) played = mw_rerun_new (run);
  g_assert_true (mw_histogram_count (&histogram, played, hunger, NULL));
  g_assert_cmpuint (histogram.bins[MW_HISTOGRAM_BINS - 1], ==, 10);
}

/* ---- The decision map ---- */

static MwDecisionMap *
map_gus (MwDocument *document, const char *x_title, const char *y_title)
{
  g_autoptr (MwRun) run = mw_test_run_new (document, "Yard");
  g_autoptr (MwMoment) moment =
    mw_moment_new_now (run, mw_world_find_agent (mw_run_get_world (run), "Gus"));

  return mw_decision_map_new (moment, mw_test_find_row (document, "tasks/Eat"), x_title, y_title,
                              NULL);
}

static void
a_cell_of_the_decision_map_is_what_the_agent_would_do (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (MW_TEST_WATCH);
  g_autoptr (MwDecisionMap) map = map_gus (document, NULL, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  g_assert_cmpstr (map->x.label, ==, "Hunger");
  g_assert_cmpstr (map->y.label, ==, "Distance to target (Pot)");
  g_assert_cmpfloat (map->x.own, ==, 20);
  g_assert_cmpfloat (map->y.own, ==, 9);
  g_assert_cmpstr (map->own_winner, ==, "Idle");
  g_assert_cmpuint (map->n_winners, ==, 2);
  g_assert_null (map->note);
  for (guint i = 0; i < 40; i++) {
    guint cell = (guint) g_rand_int_range (random, 0, (int) (map->x.n_cells * map->y.n_cells));

    mw_test_set_number (document, "variables/Hunger", "initial",
                        mw_map_axis_get_value (&map->x, cell % map->x.n_cells));
    mw_test_set_number (document, "scenes/Yard/objects/Pot", "x",
                        -mw_map_axis_get_value (&map->y, cell / map->x.n_cells));
    g_autoptr (MwRun) run = mw_test_run_new (document, "Yard");
    mw_test_go_to (run, 0);
    g_assert_nonnull (
      mw_test_find_event (run, MW_EVENT_TASK_STARTED, "Gus", map->winners[map->cells[cell]].name));
  }
}

static void
a_decision_map_takes_other_axes_and_says_why_a_task_is_absent (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (MW_TEST_WATCH);

  mw_test_set_number (document, "tasks/Eat", "target_range", 5);
  g_autoptr (MwDecisionMap) map = map_gus (document, "Weight of Eat", "Gone");
  g_assert_cmpstr (map->x.label, ==, "Weight of Eat");
  g_assert_cmpstr (map->y.label, ==, "Hunger");
  g_assert_cmpstr (map->note, ==,
                   "Eat wins nowhere on this map. Cannot run: no object within 5 m fits.");
}

/* ---- The exposure map ---- */

static MwExposure *
expose (MwDocument *document, MwRowId character, MwProgress *progress)
{
  g_autoptr (MwRun) run = mw_test_run_new (document, "Yard");
  g_autoptr (MwRerun) rerun = mw_rerun_new (run);

  return mw_exposure_new (rerun, (MwBounds){ -9, -9, 9, 9 }, character, progress);
}

/* Gus turns on the spot, so that he sees a place by glimpses, which fade in between. */
static MwDocument *
given_turning_guard (void)
{
  g_autoptr (GString) json = g_string_new (MW_TEST_WATCH);

  g_string_replace (json, "'weight': 0.305",
                    "'weight': 2, 'tree': [{'node': 'look_around', 'seconds': 3}]", 1);
  g_string_replace (json, "'duration': 4", "'duration': 9", 1);
  g_string_replace (json, "'falloff': 1", "'falloff': 1, 'rate': 0.5, 'lose_margin': 1", 1);
  return mw_test_document_new (json->str);
}

static void
a_real_intruder_is_noticed_when_the_map_says (void)
{
  g_autoptr (MwDocument) document = given_turning_guard ();
  g_autoptr (MwExposure) map = expose (document, 0, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  guint n_late = 0, n_never = 0;

  g_assert_cmpuint (map->character_source, ==, mw_test_find_row (document, "characters/Thief"));
  for (guint i = 0; i < 120; i++) {
    guint column = (guint) g_rand_int_range (random, (int) map->columns / 3, (int) map->columns);
    guint row = (guint) g_rand_int_range (random, 0, (int) map->rows);
    MwVec3 place = mw_exposure_locate (map, column, row);
    float time = map->times[row * map->columns + column];

    if (hypot (place.x, place.y) < 1)
      continue;
    mw_test_place_tess (document, place.x, place.y);
    g_autoptr (MwRun) run = mw_test_run_new (document, "Yard");
    mw_test_go_to (run, map->seconds);

    const MwRunEvent *noticed = mw_test_find_event (run, MW_EVENT_SEVERITY_CHANGED, "Gus", NULL);
    g_assert_cmpfloat (noticed ? (float) noticed->time : INFINITY, ==, time);
    n_late += noticed && time > 3;
    n_never += !noticed;
  }
  g_assert_cmpuint (n_late, >, 3);
  g_assert_cmpuint (n_never, >, 3);
}

static void
a_friend_is_never_noticed_and_a_map_can_be_stopped (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (MW_TEST_WATCH);
  MwProgress progress = { 0 };
  g_autoptr (MwExposure) map =
    expose (document, mw_test_find_row (document, "characters/Cook"), &progress);

  for (guint i = 0; i < map->columns * map->rows; i++)
    g_assert_true (isinf (map->times[i]));
  g_assert_cmpfloat (mw_progress_get_fraction (&progress), ==, 1);
  mw_cancel_request (&progress.cancel);
  g_assert_null (expose (document, 0, &progress));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tuning/a-histogram-counts-each-decision-and-the-cues-played",
                   a_histogram_counts_each_decision_and_the_cues_played);
  g_test_add_func ("/tuning/a-cell-of-the-decision-map-is-what-the-agent-would-do",
                   a_cell_of_the_decision_map_is_what_the_agent_would_do);
  g_test_add_func ("/tuning/a-decision-map-takes-other-axes-and-says-why-a-task-is-absent",
                   a_decision_map_takes_other_axes_and_says_why_a_task_is_absent);
  g_test_add_func ("/tuning/a-real-intruder-is-noticed-when-the-map-says",
                   a_real_intruder_is_noticed_when_the_map_says);
  g_test_add_func ("/tuning/a-friend-is-never-noticed-and-a-map-can-be-stopped",
                   a_friend_is_never_noticed_and_a_map_can_be_stopped);
  return g_test_run ();
}
