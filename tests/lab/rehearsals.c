/* Looking ahead, comparing two runs, plotting, and moving cues. */

#include <math.h>

#include "formats/examples.h"
#include "lab/time-spent.h"
#include "lab/watch.h"
#include "support/garden.h"
#include "support/runs.h"
#include "support/yard.h"

#define RATE 30
#define STEPS (8 * RATE + 1)

typedef struct Fixture {
  MwDocument *document;
  MwRehearsal *rehearsal;
  MwRun *run;
  MwTimeline *timeline;
  MwRowId ann;
} Fixture;

static MwRowId
find (Fixture *self, const char *path)
{
  return mw_test_find_row (self->document, path);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->document = mw_test_document_new (MW_TEST_YARD);
  mw_test_set_number (self->document, "scenes/Yard", "duration", 8);
  self->run = mw_test_run_new (self->document, "Yard");
  self->rehearsal = mw_rehearsal_new (self->run);
  self->ann = find (self, "scenes/Yard/agents/Ann");
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_clear_pointer (&self->timeline, mw_timeline_unref);
  mw_rehearsal_free (self->rehearsal);
  g_object_unref (self->document);
}

/* A step at a time, as if every slice had run out. */
static const MwTimeline *
finish (Fixture *self)
{
  while (mw_rehearsal_get_progress (self->rehearsal) < 1)
    g_assert_true (mw_rehearsal_work (self->rehearsal, 0, NULL));
  g_clear_pointer (&self->timeline, mw_timeline_unref);
  self->timeline = mw_timeline_new (self->rehearsal, self->ann);
  return self->timeline;
}

static void
go_to (Fixture *self, guint32 step_count)
{
  mw_rehearsal_seek (self->rehearsal, step_count);
  finish (self);
}

static void
edit (Fixture *self, MwBaseline baseline, gboolean from_start)
{
  g_autoptr (MwPack) pack = mw_test_pack_new (self->document);

  mw_rehearsal_set_baseline (self->rehearsal, baseline);
  g_assert_true (mw_rehearsal_edit (self->rehearsal, pack, from_start, NULL));
}

static void
tire_ann (Fixture *self, float value)
{
  MwLiveCue cue = { MW_LIVE_CUE_SET_VARIABLE, self->ann, find (self, "variables/Tired"),
                    .value = value };

  g_assert_true (mw_rehearsal_cue (self->rehearsal, &cue, NULL));
}

static const MwSpan *
get_span (Fixture *self, const MwRunHistory *history, guint32 step)
{
  return mw_lane_find_span (mw_run_history_find_lane (history, self->ann), step);
}

static void
the_run_is_known_ahead_and_stays_where_it_is (Fixture *self, gconstpointer data)
{
  const MwTimeline *timeline = finish (self);
  const MwLane *ann = mw_run_history_find_lane (&timeline->now, self->ann);

  g_assert_cmpuint (timeline->now.step_count, ==, STEPS);
  g_assert_cmpuint (timeline->step_count, ==, 0);
  g_assert_cmpuint (mw_run_count_events (self->run), ==, 0);
  g_assert_cmpuint (timeline->now.n_lanes, ==, 3);
  g_assert_cmpstr (ann->spans->label, ==, "Patrol");
  g_assert_cmpstr (ann->marks->event->record, ==, "Stone");

  go_to (self, STEPS + 1);
  g_assert_cmpuint (self->timeline->now.step_count, ==, STEPS + 10 * RATE);
}

static void
an_edit_from_here_keeps_the_past (Fixture *self, gconstpointer data)
{
  go_to (self, 2 * RATE);
  mw_test_set_number (self->document, "tasks/Patrol", "weight", 0);
  edit (self, MW_BASELINE_RENEW, FALSE);

  const MwTimeline *timeline = finish (self);
  const MwSpan *rest = get_span (self, &timeline->now, STEPS);

  g_assert_cmpstr (rest->label, ==, "Rest");
  g_assert_cmpuint (rest->step, >=, 2UL * RATE);
  g_assert_cmpstr (get_span (self, timeline->before, STEPS)->label, ==, "Patrol");
  g_assert_cmpuint (timeline->difference->step, <=, rest->step);
  g_assert_cmpuint (timeline->difference->step, >=, 2UL * RATE);
  g_assert_cmpstr (timeline->difference->after->record, ==, "Rest");

  g_autoptr (GArray) spent = mw_time_spent_compare (timeline, self->ann);
  const MwTimeSpent *resting = &g_array_index (spent, MwTimeSpent, 0);

  g_assert_cmpstr (resting->label, ==, "Rest");
  g_assert_cmpuint (resting->before, ==, 0);
  g_assert_cmpuint (resting->after, ==, STEPS - rest->step);
  g_assert_cmpuint (g_array_index (spent, MwTimeSpent, 1).after, ==, rest->step);
}

static void
the_dead_spend_no_time (Fixture *self, gconstpointer data)
{
  go_to (self, 2 * RATE);
  mw_test_set_number (self->document, "variables/Tired", "dies_at", 90);
  mw_test_set_number (self->document, "variables/Tired", "drift", 40);
  edit (self, MW_BASELINE_RENEW, TRUE);

  g_autoptr (GArray) spent = mw_time_spent_compare (finish (self), self->ann);
  guint64 steps = 0;

  for (guint i = 0; i < spent->len; i++)
    steps += g_array_index (spent, MwTimeSpent, i).after;
  g_assert_cmpfloat_with_epsilon (steps, 2 * RATE, 2);
}

static void
a_ghost_is_where_the_agent_was (Fixture *self, gconstpointer data)
{
  go_to (self, 4 * RATE + 1);
  g_autoptr (MwFrame) old = mw_frame_new (self->run, 0);

  mw_test_set_number (self->document, "tasks/Patrol", "weight", 0);
  edit (self, MW_BASELINE_RENEW, TRUE);

  const MwTimeline *timeline = finish (self);
  g_assert_cmpuint (timeline->n_ghosts, ==, 1);
  g_assert_true (timeline->ghosts[0].is_apart);
  g_assert_cmpstr (timeline->ghosts[0].label, ==, "Patrol");
  g_assert_cmpfloat (timeline->ghosts[0].position.x, ==,
                     mw_frame_find_agent (old, self->ann)->position.x);
  g_assert_cmpuint (timeline->ghosts[0].n_before, >, 30);
}

/* Each edit cuts short the work of the last, and only the last counts. */
static void
a_drag_from_the_start_ends_as_a_fresh_run (Fixture *self, gconstpointer data)
{
  go_to (self, 5 * RATE);
  for (int x = 11; x > 6; x--) {
    mw_test_set_number (self->document, "scenes/Yard/routes/1/waypoints/3", "x", x);
    edit (self, x == 11 ? MW_BASELINE_RENEW : MW_BASELINE_KEEP, TRUE);
    g_assert_true (mw_rehearsal_work (self->rehearsal, 0, NULL));
    g_assert_true (mw_rehearsal_is_seeking (self->rehearsal));
  }

  const MwTimeline *timeline = finish (self);
  g_autoptr (MwRun) fresh = mw_test_run_new (self->document, "Yard");

  g_assert_true (mw_run_seek_step (fresh, 5 * RATE, NULL, NULL));
  g_assert_cmphex (mw_test_get_hash (self->run), ==, mw_test_get_hash (fresh));
  /* She walks another way before anything else happens differently. */
  g_assert_cmpuint (timeline->difference->lane->source, ==, self->ann);
  g_assert_cmpuint (timeline->difference->step, <, RATE / 2);
  g_assert_null (timeline->difference->after);
}

static void
a_rename_changes_nothing (Fixture *self, gconstpointer data)
{
  go_to (self, RATE);
  mw_test_set_text (self->document, "tasks/Patrol", "name", "Walk");
  mw_test_set_text (self->document, "scenes/Yard/agents/Ann", "name", "Anna");
  edit (self, MW_BASELINE_RENEW, TRUE);
  g_assert_null (finish (self)->difference);
  g_assert_cmpuint (self->timeline->before->step_count, ==, STEPS);
  g_assert_cmpuint (self->timeline->n_ghosts, ==, 0);
}

static void
later_cues_outlast_an_edit (Fixture *self, gconstpointer from_start)
{
  go_to (self, 5 * RATE);
  tire_ann (self, 100);
  go_to (self, RATE);
  mw_test_set_number (self->document, "noises/Stone", "radius", 9);
  edit (self, MW_BASELINE_RENEW, from_start != NULL);

  const MwSpan *rest = get_span (self, &finish (self)->now, STEPS);
  g_assert_cmpstr (rest->label, ==, "Rest");
  g_assert_cmpuint (rest->step / RATE, ==, 5);
}

static void
a_cue_in_the_past_brings_later_edits_with_it (Fixture *self, gconstpointer data)
{
  go_to (self, 5 * RATE);
  mw_test_set_number (self->document, "tasks/Patrol", "weight", 0);
  edit (self, MW_BASELINE_RENEW, FALSE);
  go_to (self, RATE);
  tire_ann (self, 20);

  const MwSpan *rest = get_span (self, &finish (self)->now, STEPS);
  g_assert_cmpstr (rest->label, ==, "Rest");
  g_assert_cmpuint (rest->step / RATE, ==, 1);
  g_assert_null (self->timeline->before);
}

static void
a_played_cue_is_moved_and_deleted (Fixture *self, gconstpointer data)
{
  go_to (self, 6 * RATE);
  guint64 untouched = mw_test_get_hash (self->run);

  go_to (self, 4 * RATE);
  tire_ann (self, 100);
  go_to (self, 6 * RATE);
  g_assert_true (mw_rehearsal_move_cue (self->rehearsal, 0, 2 * RATE, NULL));
  g_assert_cmpuint (get_span (self, &finish (self)->now, STEPS)->step / RATE, ==, 2);
  g_assert_cmpuint (self->timeline->step_count, ==, 6UL * RATE);

  g_assert_true (mw_rehearsal_move_cue (self->rehearsal, 0, MW_NEVER, NULL));
  finish (self);
  g_assert_cmphex (mw_test_get_hash (self->run), ==, untouched);
}

static void
moving_a_past_cue_of_the_scene_reaches_back (Fixture *self, gconstpointer data)
{
  go_to (self, 5 * RATE);
  mw_test_set_number (self->document, "scenes/Yard/cues/1", "time", 1);
  edit (self, MW_BASELINE_RENEW, FALSE);

  const MwSpan *marks = mw_run_history_find_lane (&finish (self)->now, self->ann)->marks;
  g_assert_cmpuint (marks->step, ==, RATE);
  g_assert_null (marks->previous);
  g_assert_cmpuint (self->timeline->difference->step, ==, RATE / 2);
  g_assert_cmpuint (self->timeline->step_count, ==, 5UL * RATE);
}

static void
plots_agree_with_the_frames (Fixture *self, gconstpointer data)
{
  MwRowId rest = find (self, "tasks/Rest");
  const MwPlotSubject subjects[] = {
    { MW_PLOT_TOTAL, self->ann, .record = rest },
    { MW_PLOT_VARIABLE, self->ann, .record = find (self, "variables/Tired") },
    { MW_PLOT_SIGNAL, self->ann, .record = find (self, "noises/Stone") },
  };

  mw_rehearsal_set_plots (self->rehearsal, subjects, G_N_ELEMENTS (subjects));
  go_to (self, 3 * RATE);
  tire_ann (self, 80);
  mw_test_set_number (self->document, "tasks/Rest", "weight", 0.5);
  edit (self, MW_BASELINE_RENEW, FALSE);

  const MwPlot *plots = finish (self)->now.plots;
  for (guint32 step = 0; step < STEPS; step += 22) {
    g_assert_true (mw_run_seek_step (self->run, step + 1, NULL, NULL));
    g_autoptr (MwFrame) frame = mw_frame_new (self->run, self->ann);
    const MwFrameMind *mind = frame->mind;

    g_assert_cmpfloat (mw_plot_get_value (&plots[0], step), ==,
                       mw_why_find_task (mind->why, rest)->total);
    g_assert_cmpfloat (mw_plot_get_value (&plots[1], step), ==, mind->variables[0].value);
    g_assert_cmpfloat (mw_plot_get_value (&plots[2], step), ==, mind->agent->top_weight);
  }
  g_assert_cmpfloat (plots[2].high, >, 0);
  g_assert_cmpfloat_with_epsilon (plots[0].high, 0.4, 1e-5);
  g_assert_cmpfloat_with_epsilon (self->timeline->before->plots[0].high, 0.8, 1e-5);
  g_assert_true (isnan (mw_plot_get_value (&plots[0], STEPS)));
}

static void
an_attitude_is_plotted_by_the_round (Fixture *self, gconstpointer data)
{
  MwPlotSubject subject = { MW_PLOT_ATTITUDE, find (self, "scenes/Court/agents/Cy"),
                            .other = find (self, "scenes/Court/agents/Di") };
  MwLiveCue cue = { MW_LIVE_CUE_SET_ATTITUDE, subject.agent, .value = 30, .to = subject.other,
                    .which = MW_WHICH_BOTH };

  mw_rehearsal_free (self->rehearsal);
  self->rehearsal = mw_rehearsal_new (mw_test_run_new (self->document, "Court"));
  mw_rehearsal_set_plots (self->rehearsal, &subject, 1);
  go_to (self, 3);
  g_assert_true (mw_rehearsal_cue (self->rehearsal, &cue, NULL));
  g_assert_cmpfloat (mw_plot_get_value (finish (self)->now.plots, 2), ==, -90);
  g_assert_cmpfloat (mw_plot_get_value (self->timeline->now.plots, 3), ==, 30);
}

static void
a_watch_fits_its_event_on_that_step_alone (Fixture *self, gconstpointer data)
{
  MwWatch hers = { MW_EVENT_HEARD, self->ann, find (self, "noises/Stone") };
  MwWatch his = { MW_EVENT_HEARD, find (self, "scenes/Yard/agents/Bo"), 0 };

  for (guint step = 0; step < RATE; step++) {
    g_assert_true (mw_run_step (self->run, NULL));
    g_assert_cmpint (mw_watches_check (&hers, 1, self->run) != NULL, ==, step == RATE / 2);
    g_assert_null (mw_watches_check (&his, 1, self->run));
  }
}

static void
stopped_work_waits_for_the_next_seek (Fixture *self, gconstpointer data)
{
  mw_rehearsal_seek (self->rehearsal, STEPS);
  g_assert_true (mw_rehearsal_work (self->rehearsal, 0, NULL));
  mw_rehearsal_stop (self->rehearsal);
  g_assert_cmpuint (finish (self)->now.step_count, ==, 1);
  go_to (self, 2);
  g_assert_cmpuint (self->timeline->now.step_count, ==, STEPS);
}

static void
world_rules_are_marked_in_a_lane_of_their_own (Fixture *self, gconstpointer data)
{
  g_autoptr (MwDocument) garden = mw_examples_load ("Rune Garden", NULL);
  const MwRow *scene = mw_document_get_record (garden, MW_ROW_SCENE, 0);

  mw_document_set_number (garden, mw_row_get_id (scene), "duration", 20, NULL);
  mw_rehearsal_free (self->rehearsal);
  self->rehearsal = mw_rehearsal_new (mw_test_run_new (garden, mw_row_get_name (scene)));

  const MwRunHistory *history = &finish (self)->now;
  const MwLane *world = &history->lanes[history->n_lanes - 1];

  g_assert_cmpstr (world->name, ==, "World");
  g_assert_null (world->spans);
  g_assert_nonnull (world->marks->event->object);
}

static void
open_garden (Fixture *self, const char *scene)
{
  g_autofree char *json = mw_test_dup_garden (scene);

  tear_down (self, NULL);
  self->document = mw_test_document_new (json);
  self->run = mw_test_run_new (self->document, "Garden");
  self->rehearsal = mw_rehearsal_new (self->run);
}

static void
another_object_is_a_difference (Fixture *self, gconstpointer data)
{
  open_garden (self, "'duration': 1, 'objects': [{'name': 'Spare', 'noun': 'Ash'},"
                     "  {'name': 'Oak', 'noun': 'Tree', 'x': 3}, {'name': 'Elm', 'noun': 'Ash'}],"
                     "'boards': [{'words': [{'noun': 'Tree'}, {'verb': 'Float'}]}]");
  go_to (self, 5);
  mw_document_remove (self->document, find (self, "scenes/Garden/objects/Spare"));
  edit (self, MW_BASELINE_RENEW, TRUE);
  g_assert_null (finish (self)->difference);

  mw_test_set_text (self->document, "scenes/Garden/objects/Oak", "noun", "Ash");
  mw_test_set_text (self->document, "scenes/Garden/objects/Elm", "noun", "Tree");
  edit (self, MW_BASELINE_RENEW, TRUE);
  g_assert_nonnull (finish (self)->difference);
  g_assert_cmpstr (self->timeline->difference->before->object, ==, "Oak");
  g_assert_cmpstr (self->timeline->difference->after->object, ==, "Elm");
}

static void
an_object_that_an_edit_brings_back_is_whole (Fixture *self, gconstpointer data)
{
  open_garden (self, "'duration': 2, 'objects': [{'name': 'Oak', 'noun': 'Tree', 'facing': 90,"
                     "  'variables': [{'variable': 'Health', 'value': 7}]}],"
                     "'boards': [{'words': [{'noun': 'Tree'}, {'verb': 'Flash'}]}]");
  go_to (self, 10);
  g_assert_cmpuint (mw_world_count_objects (mw_run_get_world (self->run)), ==, 0);
  mw_test_set_number (self->document, "scenes/Garden/objects/Oak", "x", 5);
  edit (self, MW_BASELINE_DROP, FALSE);

  const MwWorld *world = mw_run_get_world (self->run);
  MwObjectId oak = mw_world_find_object (world, "Oak");
  MwVariableId id = mw_library_find (mw_world_get_library (world), MW_RECORD_VARIABLE, "Health");
  float health = 0;

  g_assert_cmpfloat_with_epsilon (mw_object_get_facing (world, oak).y, 1, 1e-6);
  mw_assert_ok (mw_object_get_variable (world, oak, id, &health));
  g_assert_cmpfloat (health, ==, 7);
}

static void
a_run_ends_where_it_can_remember_no_more (Fixture *self, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  mw_test_set_number (self->document, "scenes/Yard", "duration", 600);
  edit (self, MW_BASELINE_DROP, TRUE);
  mw_run_set_budget (self->run, 2000);

  guint32 length = finish (self)->length;
  g_assert_cmpuint (length, <, 60UL * RATE);
  g_assert_cmpuint (self->timeline->now.step_count, ==, length);

  go_to (self, length);
  g_assert_false (mw_rehearsal_step (self->rehearsal, &error));
  g_assert_error (error, MW_LAB_ERROR, MW_LAB_ERROR_FULL);
  go_to (self, 1);
  g_assert_true (mw_rehearsal_step (self->rehearsal, NULL));
}

static void
add (const char *name, gconstpointer data, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strconcat ("/rehearsals/", name, NULL);

  g_test_add (path, Fixture, data, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("the-run-is-known-ahead-and-stays-where-it-is", NULL,
       the_run_is_known_ahead_and_stays_where_it_is);
  add ("an-edit-from-here-keeps-the-past", NULL, an_edit_from_here_keeps_the_past);
  add ("the-dead-spend-no-time", NULL, the_dead_spend_no_time);
  add ("a-ghost-is-where-the-agent-was", NULL, a_ghost_is_where_the_agent_was);
  add ("a-drag-from-the-start-ends-as-a-fresh-run", NULL,
       a_drag_from_the_start_ends_as_a_fresh_run);
  add ("a-rename-changes-nothing", NULL, a_rename_changes_nothing);
  add ("later-cues-outlast-an-edit", NULL, later_cues_outlast_an_edit);
  add ("a-cue-in-the-past-brings-later-edits-with-it", NULL,
       a_cue_in_the_past_brings_later_edits_with_it);
  add ("a-played-cue-is-moved-and-deleted", NULL, a_played_cue_is_moved_and_deleted);
  add ("moving-a-past-cue-of-the-scene-reaches-back", NULL,
       moving_a_past_cue_of_the_scene_reaches_back);
  add ("plots-agree-with-the-frames", NULL, plots_agree_with_the_frames);
  add ("an-attitude-is-plotted-by-the-round", NULL, an_attitude_is_plotted_by_the_round);
  add ("a-watch-fits-its-event-on-that-step-alone", NULL,
       a_watch_fits_its_event_on_that_step_alone);
  add ("stopped-work-waits-for-the-next-seek", NULL, stopped_work_waits_for_the_next_seek);
  add ("later-cues-outlast-an-edit-from-the-start", "from the start", later_cues_outlast_an_edit);
  add ("world-rules-are-marked-in-a-lane-of-their-own", NULL,
       world_rules_are_marked_in_a_lane_of_their_own);
  add ("another-object-is-a-difference", NULL, another_object_is_a_difference);
  add ("an-object-that-an-edit-brings-back-is-whole", NULL,
       an_object_that_an_edit_brings_back_is_whole);
  add ("a-run-ends-where-it-can-remember-no-more", NULL, a_run_ends_where_it_can_remember_no_more);
  return g_test_run ();
}
