/* Why somebody is not seen, and the pictures of tuning, against what the engine really does. */

#include <math.h>

#include "formats/examples.h"
#include "lab/decision-map.h"
#include "lab/exposure.h"
#include "lab/histogram.h"
#include "support/runs.h"
#include "support/watch.h"

#define GUS "scenes/Yard/agents/Gus"
#define TESS "scenes/Yard/agents/Tess"

static void
place_tess (MwDocument *document, double x, double y)
{
  mw_test_set_number (document, TESS, "x", x);
  mw_test_set_number (document, TESS, "y", y);
}

/* ---- Not seen ---- */

static void
assert_unseen (MwDocument *document, const char *text, const char *row, const char *field)
{
  g_autoptr (MwRun) run = mw_test_run_new (document, "Yard");

  mw_test_go_to (run, 0);
  g_autoptr (MwFrame) frame = mw_frame_new (run, mw_test_find_row (document, GUS));
  g_assert_cmpuint (frame->mind->n_unseen, ==, text ? 1 : 0);
  g_assert_cmpint (mw_test_find_event (run, MW_EVENT_SEEN, "Gus", NULL) == NULL, ==, text != NULL);
  if (!text)
    return;
  g_assert_cmpstr (frame->mind->unseen[0].text, ==, text);
  g_assert_cmpuint (frame->mind->unseen[0].source, ==, mw_test_find_row (document, row));
  g_assert_cmpstr (frame->mind->unseen[0].field, ==, field);
}

static void
each_way_of_going_unseen_is_told (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (MW_TEST_WATCH);

  assert_unseen (document, "Tess is behind the wall at x 4, y 2", "scenes/Yard/walls/1", NULL);
  place_tess (document, 8, -4);
  assert_unseen (document, "Tess is behind Box", "scenes/Yard/objects/Box", NULL);
  place_tess (document, 10.02, 0);
  assert_unseen (document, "Tess is out of range: 10.02 m away, and “Eyes” reaches 10 m",
                 "cones/Eyes", "range");
  place_tess (document, 0, -3);
  assert_unseen (document,
                 "Tess is outside the cone: 90° to the side, and “Eyes” covers 45° each way",
                 "cones/Eyes", "angle");
  place_tess (document, 6, 0);
  assert_unseen (document, NULL, NULL, NULL);
  mw_test_set_number (document, "cones/Eyes", "rate", 0);
  assert_unseen (document, "Tess is inside “Eyes”, which gives no weight there", "cones/Eyes",
                 "rate");
  mw_test_set_number (document, "characters/Thief", "visibility", 0);
  assert_unseen (document, "Tess is invisible: its visibility is 0", "characters/Thief",
                 "visibility");
}

static void
the_invisible_are_told_what_hides_them (void)
{
  g_autoptr (GString) json = g_string_new (MW_TEST_WATCH);

  g_string_replace (json, "{'name': 'Thief'}", "{'name': 'Thief', 'visibility_variable': 'Hunger'}",
                    1);
  g_string_replace (json, "'walls':",
                    "'zones': [{'name': 'Dark', 'visibility': 0, 'points':"
                    " [{'x': 7, 'y': 0}, {'x': 9, 'y': 0}, {'x': 8, 'y': 9}]}], 'walls':",
                    1);
  g_autoptr (MwDocument) document = mw_test_document_new (json->str);

  assert_unseen (document, "Tess is invisible in the zone “Dark”", "scenes/Yard/zones/1",
                 "visibility");
  mw_test_set_number (document, "variables/Hunger", "initial", 0);
  mw_test_set_number (document, "variables/Hunger", "drift", 0);
  assert_unseen (document, "Tess is invisible: Hunger is not above 0", "characters/Thief",
                 "visibility_variable");
}

static gboolean
is_in_sight (const MwWorld *world, MwAgentId watcher, MwAgentId target)
{
  MwSignalState signal = { .size = sizeof signal };

  for (guint i = 0; mw_agent_get_signal (world, watcher, i, &signal) == MW_OK; i++)
    if (signal.in_sight && signal.target.agent.generation == target.generation)
      return TRUE;
  return FALSE;
}

static void
a_sight_report_foretells_the_next_step (void)
{
  g_autoptr (MwDocument) document = mw_examples_load ("Night Watch", NULL);
  g_autoptr (MwPack) pack = mw_test_pack_new (document);
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwWorld *world = NULL;
  guint counts[MW_SIGHT_BLOCKED + 1] = { 0 };

  def.scene = mw_pack_find_scene (pack, 0);
  g_assert_cmpint (mw_world_create (mw_pack_get_library (pack), &def, &world), ==, MW_OK);
  for (guint step = 0; step < 1800; step++) {
    MwAgentId guard = mw_world_get_agent (world, step % 3),
              intruder = mw_world_find_agent (world, "Intruder");
    MwSightReport report = { .size = sizeof report };

    g_assert_cmpint (mw_agent_explain_sight (world, guard, intruder, &report), ==, MW_OK);
    g_assert_cmpint (report.verdict == MW_SIGHT_BLOCKED, ==,
                     report.wall.generation || report.object.generation || report.agent.generation);
    mw_world_step (world);
    g_assert_cmpint (report.verdict == MW_SIGHT_SEEN, ==, is_in_sight (world, guard, intruder));
    counts[report.verdict]++;
  }
  g_assert_true (counts[MW_SIGHT_SEEN] && counts[MW_SIGHT_OUT_OF_RANGE]
                 && counts[MW_SIGHT_OUTSIDE_CONE] && counts[MW_SIGHT_BLOCKED]);
  mw_world_destroy (world);
}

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
                            .agent = mw_test_find_row (document, GUS),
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
    place_tess (document, place.x, place.y);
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
  g_test_add_func ("/pictures/each-way-of-going-unseen-is-told", each_way_of_going_unseen_is_told);
  g_test_add_func ("/pictures/the-invisible-are-told-what-hides-them",
                   the_invisible_are_told_what_hides_them);
  g_test_add_func ("/pictures/a-sight-report-foretells-the-next-step",
                   a_sight_report_foretells_the_next_step);
  g_test_add_func ("/pictures/a-histogram-counts-each-decision-and-the-cues-played",
                   a_histogram_counts_each_decision_and_the_cues_played);
  g_test_add_func ("/pictures/a-cell-of-the-decision-map-is-what-the-agent-would-do",
                   a_cell_of_the_decision_map_is_what_the_agent_would_do);
  g_test_add_func ("/pictures/a-decision-map-takes-other-axes-and-says-why-a-task-is-absent",
                   a_decision_map_takes_other_axes_and_says_why_a_task_is_absent);
  g_test_add_func ("/pictures/a-real-intruder-is-noticed-when-the-map-says",
                   a_real_intruder_is_noticed_when_the_map_says);
  g_test_add_func ("/pictures/a-friend-is-never-noticed-and-a-map-can-be-stopped",
                   a_friend_is_never_noticed_and_a_map_can_be_stopped);
  return g_test_run ();
}
