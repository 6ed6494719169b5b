/* The preview by itself: what it plays, and how it follows the document. */
#include "editor/preview/preview.h"

#include "document/compile.h"
#include "document/problems.h"
#include "editor/preview/stage.h"
#include "support/desktop.h"
#include "support/project.h"
#include "support/rows.h"
#include "support/yard.h"

typedef struct Fixture {
  MwDocument *document;
  MwPreview *preview;
  guint frames;
} Fixture;

static void
count_frame (Fixture *fixture)
{
  fixture->frames++;
}

static const MwFrame *
frame_of (Fixture *fixture)
{
  mw_wait_until (mw_preview_get_frame (fixture->preview));
  return mw_preview_get_frame (fixture->preview);
}

static MwRowId
row (Fixture *fixture, const char *path)
{
  return mw_test_find_row (fixture->document, path);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->document = mw_test_document_new (MW_TEST_YARD);
  fixture->preview = mw_preview_new (fixture->document);
  g_signal_connect_swapped (fixture->preview, "frame", G_CALLBACK (count_frame), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->preview);
  g_assert_finalize_object (fixture->document);
}

static void
pause_after_steps (Fixture *fixture, guint steps)
{
  mw_wait_until (frame_of (fixture)->step_count > steps);
  mw_preview_set_playing (fixture->preview, FALSE);
  mw_preview_restart (fixture->preview);
  for (guint i = 0; i < steps; i++)
    mw_preview_step (fixture->preview);
  mw_wait_until (frame_of (fixture)->step_count == steps);
}

static void
it_starts_on_the_first_scene_and_the_first_brain (Fixture *fixture, gconstpointer data)
{
  g_assert_cmpstr (frame_of (fixture)->scene, ==, "Yard");
  g_assert_cmpstr (frame_of (fixture)->mind->agent->name, ==, "Ann");
}

static void
it_plays_on_past_the_duration (Fixture *fixture, gconstpointer data)
{
  mw_preview_set_speed (fixture->preview, 16);
  mw_wait_until (frame_of (fixture)->time > 2 * frame_of (fixture)->duration);
}

static void
an_edit_does_not_restart_it (Fixture *fixture, gconstpointer data)
{
  pause_after_steps (fixture, 5);
  mw_test_set_number (fixture->document, "tasks/Rest", "weight", 9);
  mw_wait_until (g_strcmp0 (frame_of (fixture)->mind->why->chosen, "Rest") == 0);
  g_assert_cmpuint (frame_of (fixture)->step_count, ==, 5);

  mw_preview_set_playing (fixture->preview, TRUE);
  mw_wait_until (g_strcmp0 (frame_of (fixture)->mind->agent->label, "Rest") == 0);
}

static void
an_invalid_edit_leaves_the_last_good_data_running (Fixture *fixture, gconstpointer data)
{
  pause_after_steps (fixture, 5);
  mw_test_set_number (fixture->document, "tasks/Rest", "weight", 9);
  mw_wait_until (g_strcmp0 (frame_of (fixture)->mind->why->chosen, "Rest") == 0);

  mw_test_set_number (fixture->document, "tasks/Rest", "weight", -1);
  g_assert_cmpuint (mw_document_count_errors (fixture->document), ==, 1);
  mw_preview_set_playing (fixture->preview, TRUE);
  mw_wait_until (frame_of (fixture)->step_count > 15);

  g_assert_cmpstr (frame_of (fixture)->mind->agent->label, ==, "Rest");
}

/* A paused preview has nothing left to do once it has looked ahead to the end. */
static gboolean
has_looked_ahead (Fixture *fixture, const MwTimeline *outdated)
{
  const MwTimeline *timeline = mw_preview_get_timeline (fixture->preview);

  return timeline && timeline != outdated && timeline->progress == 1
         && timeline->step_count == frame_of (fixture)->step_count;
}

static void
many_edits_make_one_frame_and_a_pause_none (Fixture *fixture, gconstpointer data)
{
  pause_after_steps (fixture, 2);
  mw_wait_until (has_looked_ahead (fixture, NULL));

  g_autoptr (MwTimeline) outdated = mw_timeline_ref (mw_preview_get_timeline (fixture->preview));
  guint before = fixture->frames;

  for (int x = 1; x <= 20; x++)
    mw_test_set_number (fixture->document, "scenes/Yard/objects/Box", "x", x);
  mw_wait_until (frame_of (fixture)->objects[0].position.x == 20);
  mw_wait_until (has_looked_ahead (fixture, outdated));
  g_assert_cmpuint (fixture->frames, ==, before + 1);

  mw_preview_step (fixture->preview);
  mw_wait_until (frame_of (fixture)->step_count == 3);
  g_assert_cmpuint (fixture->frames, ==, before + 2);
}

static void
a_step_comes_after_the_edit_before_it (Fixture *fixture, gconstpointer data)
{
  mw_wait_until (frame_of (fixture)->step_count > 1);
  mw_preview_set_playing (fixture->preview, FALSE);
  mw_test_set_number (fixture->document, "variables/Tired", "initial", 90);
  mw_preview_restart (fixture->preview);
  mw_preview_step (fixture->preview);
  mw_wait_until (frame_of (fixture)->step_count == 1);
  g_assert_cmpstr (frame_of (fixture)->mind->agent->label, ==, "Rest");
}

static void
it_outlives_its_scene (Fixture *fixture, gconstpointer data)
{
  mw_document_remove (fixture->document, row (fixture, "scenes/Yard"));
  mw_wait_until (g_str_equal (frame_of (fixture)->scene, "Court"));
  g_assert_cmpuint (mw_preview_get_agent (fixture->preview), ==,
                    row (fixture, "scenes/Court/agents/Cy"));

  mw_document_remove (fixture->document, row (fixture, "scenes/Court"));
  mw_wait_until (!mw_preview_get_frame (fixture->preview));
  mw_assert_contains (mw_preview_get_trouble (fixture->preview), "no scene");

  mw_document_undo (fixture->document);
  mw_wait_until (frame_of (fixture)->step_count > 0);
  g_assert_null (mw_preview_get_trouble (fixture->preview));
}

static void
a_deleted_agent_is_selected_again_after_undo (Fixture *fixture, gconstpointer data)
{
  MwRowId bo = row (fixture, "scenes/Yard/agents/Bo");

  mw_preview_set_agent (fixture->preview, bo);
  mw_document_remove (fixture->document, bo);
  mw_wait_until (frame_of (fixture)->n_agents == 2);
  g_assert_cmpstr (frame_of (fixture)->mind->agent->name, ==, "Ann");

  mw_document_undo (fixture->document);
  mw_wait_until (frame_of (fixture)->n_agents == 3);
  g_assert_cmpstr (frame_of (fixture)->mind->agent->name, ==, "Bo");
}

static void
a_disabled_scene_says_so (Fixture *fixture, gconstpointer data)
{
  mw_document_set_boolean (fixture->document, row (fixture, "scenes/Yard"), "enabled", FALSE, NULL);
  mw_wait_until (mw_preview_get_trouble (fixture->preview));
  mw_assert_contains (mw_preview_get_trouble (fixture->preview), "disabled");
}

/* It is tear_down() that checks this. */
static void
it_can_end_with_work_in_hand (Fixture *fixture, gconstpointer data)
{
  mw_test_set_number (fixture->document, "tasks/Rest", "weight", 2);
  mw_preview_restart (fixture->preview);
  mw_test_set_number (fixture->document, "tasks/Rest", "weight", 3);
}

static void
a_drag_lets_each_seek_run_for_a_while (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GBytes) pack = mw_test_compile_for_preview (fixture->document);
  MwPlayerSettings settings = { .scene = row (fixture, "scenes/Yard"), .speed = 1 };
  MwOrder edit = { MW_ORDER_EDIT, settings, .bytes = pack, .from_start = TRUE };
  gint64 began = g_get_monotonic_time ();
  MwStage stage = { 0 };

  mw_stage_obey (&stage, &edit);
  mw_stage_obey (&stage, &(MwOrder){ MW_ORDER_SEEK, settings, .time = 1 });
  mw_stage_obey (&stage, &edit);
  g_assert_cmpint (stage.edit_due, >, began);

  stage.edit_due = 0;
  g_assert_true (mw_stage_can_obey (&stage, &edit));
  stage.edit_due = G_MAXINT64;
  g_assert_false (mw_stage_can_obey (&stage, &edit));
  mw_stage_work (&stage, G_MAXINT64);
  g_assert_true (mw_stage_can_obey (&stage, &edit));
  mw_stage_clear (&stage);
}

static void
add (const char *path, void (*test) (Fixture *fixture, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  add ("/preview/it-starts-on-the-first-scene-and-the-first-brain",
       it_starts_on_the_first_scene_and_the_first_brain);
  add ("/preview/it-can-end-with-work-in-hand", it_can_end_with_work_in_hand);
  add ("/preview/it-plays-on-past-the-duration", it_plays_on_past_the_duration);
  add ("/preview/an-edit-does-not-restart-it", an_edit_does_not_restart_it);
  add ("/preview/an-invalid-edit-leaves-the-last-good-data-running",
       an_invalid_edit_leaves_the_last_good_data_running);
  add ("/preview/many-edits-make-one-frame-and-a-pause-none",
       many_edits_make_one_frame_and_a_pause_none);
  add ("/preview/a-step-comes-after-the-edit-before-it", a_step_comes_after_the_edit_before_it);
  add ("/preview/it-outlives-its-scene", it_outlives_its_scene);
  add ("/preview/a-deleted-agent-is-selected-again-after-undo",
       a_deleted_agent_is_selected_again_after_undo);
  add ("/preview/a-disabled-scene-says-so", a_disabled_scene_says_so);
  add ("/preview/a-drag-lets-each-seek-run-for-a-while", a_drag_lets_each_seek_run_for_a_while);
  return g_test_run ();
}
