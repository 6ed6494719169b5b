/* Playing against a scene: noises, Control and variables, all recorded as cues that can be kept. */
#include "editor/canvas/scene-pane.h"
#include "support/canvas.h"
#include "support/runs.h"
#include "support/yard.h"

static MwDesktop *
open_with_tool (const char *json, const char *page, const char *tool)
{
  MwDesktop *desktop = mw_desktop_open_project (json);

  mw_go_to (page);
  mw_desktop_hold_at_start (desktop);
  mw_click (mw_find_in (mw_find_type (NULL, MW_TYPE_SCENE_PANE, NULL), tool));
  return desktop;
}

static MwVec3
locate (MwDesktop *desktop, const char *agent)
{
  return mw_desktop_peek_agent (desktop, agent)->position;
}

static MwLiveCue
get_last_cue (MwDesktop *desktop)
{
  const MwFrame *frame = mw_desktop_get_frame (desktop);

  return frame->n_cues ? frame->cues[frame->n_cues - 1].cue : (MwLiveCue){ 0 };
}

static gboolean
is_steered_by (MwDesktop *desktop, float x, float y)
{
  MwLiveCue cue = get_last_cue (desktop);

  return cue.kind == MW_LIVE_CUE_STEER && cue.vector.x == x && cue.vector.y == y;
}

static void
play_for (MwDesktop *desktop, double seconds)
{
  double end = mw_desktop_get_frame (desktop)->time + seconds;

  mw_preview_set_playing (mw_desktop_get_preview (desktop), TRUE);
  mw_wait_until (mw_desktop_get_frame (desktop)->time >= end);
}

static void
a_noise_is_thrown_from_any_page_and_discarded (void)
{
  g_autoptr (MwDesktop) desktop = open_with_tool (MW_TEST_YARD, "Tasks", "Noise");

  mw_preview_set_agent (mw_desktop_get_preview (desktop),
                        mw_desktop_peek_agent (desktop, "Bo")->source);
  mw_click_in_scene (16, 8);
  mw_find ("1 cue");
  mw_wait_until (mw_desktop_get_frame (desktop)->mind->n_signals == 1);
  g_assert_cmpfloat_with_epsilon (mw_desktop_get_frame (desktop)->mind->signals[0].position.x, 16,
                                  0.2);
  g_assert_false (mw_document_can_undo (mw_desktop_get_document (desktop)));

  mw_click (mw_find ("Discard"));
  mw_wait_until (!mw_peek (NULL, "Keep in Scene"));
  g_assert_cmpuint (mw_desktop_get_frame (desktop)->mind->n_signals, ==, 0);
}

static void
a_project_with_no_noise_gets_one (void)
{
  g_autoptr (MwDesktop) desktop = open_with_tool ("{'scenes': [{'name': 'S'}]}", "Scenes", "Noise");

  mw_click_in_scene (1, 1);
  mw_find ("1 cue");
  g_assert_cmpuint (mw_document_get_n_records (mw_desktop_get_document (desktop), MW_ROW_NOISE), ==,
                    1);
}

static void
a_controlled_agent_walks_sneaks_stands_and_is_let_go (void)
{
  g_autoptr (MwDesktop) desktop = open_with_tool (MW_TEST_YARD, "Scenes", "Control");

  mw_click_in_scene (4, 4);
  play_for (desktop, 0.3);
  g_assert_cmpfloat (locate (desktop, "Ann").x, ==, 4);
  mw_find ("Steered by Control or a cue, so its own moves wait");

  /* S and W are the keys of other tools too. */
  mw_key_down ("s");
  mw_wait_until (locate (desktop, "Ann").y > 4.3);
  mw_key_down ("shift");
  mw_wait_until (is_steered_by (desktop, 0, 0.4f));
  mw_key_up ("s");
  mw_key_up ("shift");
  mw_wait_until (is_steered_by (desktop, 0, 0));

  MwVec3 stopped = locate (desktop, "Ann");

  play_for (desktop, 0.3);
  g_assert_cmpfloat (locate (desktop, "Ann").x, ==, 4);
  g_assert_cmpfloat (locate (desktop, "Ann").y, ==, stopped.y);

  mw_key ("Escape");
  mw_wait_until (locate (desktop, "Ann").y != stopped.y);
  g_assert_false (mw_desktop_peek_agent (desktop, "Ann")->steered);
}

static void
control_survives_a_restart_and_losing_focus_releases_keys (void)
{
  g_autoptr (MwDesktop) desktop = open_with_tool (MW_TEST_YARD, "Scenes", "Control");

  /* With nobody selected it takes the one who does not look. */
  mw_wait_until (mw_desktop_peek_agent (desktop, "Statue")->steered);
  mw_key_down ("Left");
  mw_wait_until (is_steered_by (desktop, -1, 0));
  gtk_widget_grab_focus (mw_find ("Fit"));
  mw_wait_until (is_steered_by (desktop, 0, 0));
  mw_key_up ("Left");

  mw_click (mw_find ("Discard"));
  mw_wait_until (mw_desktop_get_frame (desktop)->n_cues == 1);
  g_assert_true (mw_desktop_peek_agent (desktop, "Statue")->steered);
}

static void
the_view_follows_a_controlled_agent (void)
{
  g_autoptr (MwDesktop) desktop = open_with_tool (MW_TEST_YARD, "Scenes", "Control");
  const MwSceneView *view = mw_canvas_get_view (mw_find_canvas ());

  mw_key ("plus plus plus plus plus plus plus plus");
  mw_preview_set_speed (mw_desktop_get_preview (desktop), 8);
  mw_key_down ("Up");
  mw_wait_until (locate (desktop, "Statue").y < 2);
  mw_key_up ("Up");
  g_assert_true (mw_scene_view_shows (view, mw_locate_in_scene (26, 2), 0));
  g_assert_false (mw_scene_view_shows (view, mw_locate_in_scene (26, 16), 0));
}

static void
a_variable_typed_in_the_panel_is_a_cue (void)
{
  g_autoptr (MwDesktop) desktop = open_with_tool (MW_TEST_YARD, "Scenes", "Select");
  GtkWidget *entry = mw_find_type (NULL, GTK_TYPE_ENTRY, "Tired");

  mw_click (entry);
  mw_key ("ctrl+a 7 Escape");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, "10");
  mw_click (entry);
  mw_key ("ctrl+a 9 0 Return");
  mw_find ("1 cue");
  g_assert_false (mw_document_can_undo (mw_desktop_get_document (desktop)));

  /* An edit before the first step begins the run anew. */
  mw_test_set_number (mw_desktop_get_document (desktop), "cones/Eyes", "range", 5);
  play_for (desktop, 0.3);
  g_assert_true (mw_desktop_is_doing (desktop, "Ann", "Rest"));

  mw_click (mw_find ("Keep in Scene"));
  mw_click (mw_find ("Restart"));
  mw_wait_until (!mw_peek (NULL, "Keep in Scene"));
  mw_wait_until (mw_desktop_is_doing (desktop, "Ann", "Rest"));
}

static void
overlays_are_remembered (void)
{
  g_autoptr (MwDesktop) first = open_with_tool (MW_TEST_YARD, "Scenes", "Overlays");

  mw_click (mw_find ("Noise Rings"));

  g_autoptr (MwDesktop) second = mw_desktop_open_project (MW_TEST_YARD);

  g_assert_cmphex (mw_preview_get_overlays (mw_desktop_get_preview (second)) & MW_OVERLAY_ALL, ==,
                   MW_OVERLAY_ALL & ~MW_OVERLAY_NOISES);
}

/* The hash of the run that a frame is of, made again from its cues. */
static guint64
play_again (MwDocument *document, const MwFrame *frame)
{
  g_autoptr (MwRun) run = mw_test_run_new (document, "Yard");

  for (guint step = 0, next = 0; step < frame->step_count; step++) {
    for (; next < frame->n_cues && frame->cues[next].step == step; next++)
      g_assert_true (mw_run_cue (run, &frame->cues[next].cue, NULL));
    g_assert_true (mw_run_step (run, NULL));
  }
  return mw_test_get_hash (run);
}

static void
kept_cues_replay_the_very_same_run (void)
{
  g_autoptr (MwDesktop) desktop = open_with_tool (MW_TEST_YARD, "Scenes", "Control");
  MwDocument *document = mw_desktop_get_document (desktop);
  MwPreview *preview = mw_desktop_get_preview (desktop);

  mw_key_down ("Left");
  mw_key_down ("Up");
  play_for (desktop, 0.6);
  mw_click_in_scene (15, 7);
  mw_key_up ("Left");
  mw_key_up ("Up");
  mw_wait_until (is_steered_by (desktop, 0, 0));
  play_for (desktop, 0.2);
  mw_preview_set_playing (preview, FALSE);
  mw_settle ();

  g_autoptr (MwFrame) played = mw_frame_ref (mw_preview_get_frame (preview));
  MwVec3 end = locate (desktop, "Statue");
  guint64 hash = play_again (document, played);

  mw_click (mw_find ("Keep in Scene"));
  mw_wait_until (!mw_peek (NULL, "Keep in Scene"));
  mw_find ("Cues");
  g_assert_null (mw_peek_containing (NULL, "· Steer"));
  mw_click (mw_find ("Cues"));
  mw_find_containing (NULL, "· Steer");

  g_autoptr (MwRun) kept = mw_test_run_new (document, "Yard");

  mw_test_go_to (kept, played->time);
  g_assert_cmphex (mw_test_get_hash (kept), ==, hash);

  mw_click (mw_find ("Restart"));
  for (guint i = 0; i < played->step_count; i++)
    mw_preview_step (preview);
  mw_settle ();
  mw_wait_until (mw_desktop_get_frame (desktop)->step_count == played->step_count);
  g_assert_cmpuint (mw_desktop_get_frame (desktop)->n_cues, ==, 0);
  g_assert_cmpfloat (locate (desktop, "Statue").x, ==, end.x);
  g_assert_cmpfloat (locate (desktop, "Statue").y, ==, end.y);

  mw_key ("ctrl+z");
  g_assert_false (mw_document_can_undo (document));
}

/* on-desktop hides the module. */
static void
the_speaker_says_when_gtk_cannot_play_sounds (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (
    "{'noises': [{'name': 'Stone', 'sound': 'builtin:stone'}], 'scenes': [{'name': 'Yard',"
    " 'cues': [{'time': 0.1, 'cue': 'noise', 'noise': 'Stone'}]}]}");
  GtkWidget *speaker = mw_find ("Mute");

  mw_desktop_hold_at_start (desktop);
  for (guint step = 1; gtk_widget_get_sensitive (speaker); step++) {
    g_assert_cmpuint (step, <, 6);
    mw_preview_step (mw_desktop_get_preview (desktop));
    mw_wait_until (mw_desktop_get_frame (desktop)->step_count == step);
  }
  mw_assert_contains (gtk_widget_get_tooltip_text (speaker), "media module is missing");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/playing/a-noise-is-thrown-from-any-page-and-discarded",
                   a_noise_is_thrown_from_any_page_and_discarded);
  g_test_add_func ("/playing/a-project-with-no-noise-gets-one", a_project_with_no_noise_gets_one);
  g_test_add_func ("/playing/a-controlled-agent-walks-sneaks-stands-and-is-let-go",
                   a_controlled_agent_walks_sneaks_stands_and_is_let_go);
  g_test_add_func ("/playing/control-survives-a-restart-and-losing-focus-releases-keys",
                   control_survives_a_restart_and_losing_focus_releases_keys);
  g_test_add_func ("/playing/the-view-follows-a-controlled-agent",
                   the_view_follows_a_controlled_agent);
  g_test_add_func ("/playing/kept-cues-replay-the-very-same-run",
                   kept_cues_replay_the_very_same_run);
  g_test_add_func ("/playing/a-variable-typed-in-the-panel-is-a-cue",
                   a_variable_typed_in_the_panel_is_a_cue);
  g_test_add_func ("/playing/overlays-are-remembered", overlays_are_remembered);
  g_test_add_func ("/playing/the-speaker-says-when-gtk-cannot-play-sounds",
                   the_speaker_says_when_gtk_cannot_play_sounds);
  return g_test_run ();
}
