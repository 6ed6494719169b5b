/* Moving about in a run, and seeing what an edit changes. */

#include "editor/preview/transport.h"
#include "editor/timeline/summary.h"
#include "support/lanes.h"
#include "support/project.h"
#include "support/rows.h"
#include "support/yard.h"

#define RATE 30
#define ANN 1 /* her lane */

static MwRowId
find (MwDesktop *desktop, const char *path)
{
  return mw_test_find_row (mw_desktop_get_document (desktop), path);
}

/* Ten seconds long, and paused at the start. */
static MwDesktop *
open_yard (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (MW_TEST_YARD);

  mw_test_set_number (document, "scenes/Yard", "duration", 10);
  MwDesktop *desktop = mw_desktop_open_document (document);

  mw_desktop_hold_at_start (desktop);
  mw_wait_until (mw_desktop_get_timeline (desktop)->step_count == 0);
  return desktop;
}

static void
wait_for_step (MwDesktop *desktop, guint step)
{
  mw_wait_until (mw_desktop_get_frame (desktop)->step_count == step + 1);
}

static void
click_ruler (MwDesktop *desktop, guint seconds)
{
  mw_click_at (mw_find_lanes (), mw_locate_time (seconds), MW_TEST_RULER_Y);
  wait_for_step (desktop, seconds * RATE);
}

/* What Ann is doing at the end. */
static const MwSpan *
get_last_span (MwDesktop *desktop)
{
  return mw_desktop_get_timeline (desktop)->now.lanes[ANN].spans;
}

static void
tire_ann_at (MwDesktop *desktop, guint seconds)
{
  click_ruler (desktop, seconds);
  mw_preview_cue (mw_desktop_get_preview (desktop),
                  &(MwLiveCue){ MW_LIVE_CUE_SET_VARIABLE, find (desktop, "scenes/Yard/agents/Ann"),
                                find (desktop, "variables/Tired"), .value = 100 });
  mw_wait_until (g_str_equal (get_last_span (desktop)->label, "Rest"));
}

static void
the_run_is_scrubbed_stepped_and_zoomed (void)
{
  g_autoptr (MwDesktop) desktop = open_yard ();
  GtkWidget *lanes = mw_find_lanes ();

  tire_ann_at (desktop, 6);
  guint rest = get_last_span (desktop)->step;

  mw_drag (lanes, mw_locate_time (8), MW_TEST_RULER_Y, lanes, mw_locate_time (2), MW_TEST_RULER_Y);
  wait_for_step (desktop, 2 * RATE);
  g_assert_true (mw_desktop_is_doing (desktop, "Ann", "Patrol"));
  mw_key ("Left shift+Right");
  wait_for_step (desktop, 3 * RATE - 1);
  mw_key ("F8");
  wait_for_step (desktop, rest);
  mw_find ("Why Ann chose Rest");
  mw_click (mw_find ("Step Back"));
  wait_for_step (desktop, rest - 1);
  mw_key ("shift+F8");
  wait_for_step (desktop, get_last_span (desktop)->previous->step);
  mw_key ("m");
  wait_for_step (desktop, RATE / 2);

  double second = mw_locate_time (1) - mw_locate_time (0);
  mw_key ("plus plus End");
  wait_for_step (desktop, 10 * RATE);
  g_assert_cmpfloat_with_epsilon (mw_locate_time (1) - mw_locate_time (0), 2.25 * second, 0.1);
  g_assert_cmpfloat (mw_locate_time (10), <, gtk_widget_get_width (lanes));
  mw_key ("0");
  g_assert_cmpfloat (mw_locate_time (0), ==, MW_TIMELINE_NAME_WIDTH);
}

static void
lanes_select_their_agents_and_scroll_to_them (void)
{
  g_autoptr (MwDesktop) desktop = open_yard ();
  MwPreview *preview = mw_desktop_get_preview (desktop);
  GtkWidget *lanes = mw_find_lanes ();
  int height = gtk_widget_get_height (lanes);
  MwRowId last = find (desktop, "scenes/Yard/agents/Bo");

  mw_click_at (lanes, 40, mw_locate_lane (2));
  g_assert_cmpuint (mw_preview_get_agent (preview), ==, last);
  mw_key ("Up Up");
  g_assert_cmpuint (mw_preview_get_agent (preview), ==,
                    find (desktop, "scenes/Yard/agents/Statue"));

  for (int i = 0; i < 200; i++)
    last = mw_document_duplicate (mw_desktop_get_document (desktop), last, NULL);
  mw_preview_set_agent (preview, last);
  mw_wait_until (mw_locate_lane (202) < height);
  g_assert_cmpfloat (mw_locate_lane (202), >, MW_TIMELINE_HEAD_HEIGHT);
  g_assert_cmpint (gtk_widget_get_height (lanes), ==, height);

  mw_click (mw_find_type (NULL, GTK_TYPE_TOGGLE_BUTTON, "Lanes"));
  mw_wait_until (gtk_widget_get_height (mw_find_type (NULL, MW_TYPE_TRANSPORT, NULL)) < 50);
}

static void
cues_are_moved_and_deleted (void)
{
  g_autoptr (MwDesktop) desktop = open_yard ();
  MwDocument *document = mw_desktop_get_document (desktop);
  MwRowId stone = find (desktop, "scenes/Yard/cues/1");
  GtkWidget *lanes = mw_find_lanes ();

  tire_ann_at (desktop, 6);
  mw_drag (lanes, mw_locate_time (6), MW_TEST_CUES_Y, lanes, mw_locate_time (3), MW_TEST_CUES_Y);
  mw_wait_until (get_last_span (desktop)->step / RATE == 3);
  mw_key ("shift+Right");
  mw_wait_until (get_last_span (desktop)->step / RATE == 4);
  mw_key ("Delete");
  mw_wait_until (g_str_equal (get_last_span (desktop)->label, "Patrol"));

  mw_drag (lanes, mw_locate_time (0.5), MW_TEST_CUES_Y, lanes, mw_locate_time (1), MW_TEST_CUES_Y);
  mw_wait_until (mw_desktop_get_timeline (desktop)->now.lanes[ANN].marks->step == RATE);
  mw_key ("ctrl+z");
  g_assert_cmpfloat (mw_row_get_number (mw_document_get_row (document, stone), "time"), ==, 0.5);
  /* The lanes widen as the comparison with the earlier run ends. */
  mw_wait_until (mw_desktop_get_timeline (desktop)->now.lanes[ANN].marks->step == RATE / 2);
  mw_settle ();

  mw_right_click_at (lanes, mw_locate_time (0.5), MW_TEST_CUES_Y);
  mw_click (mw_find ("Delete Cue"));
  mw_wait_until (!mw_desktop_get_timeline (desktop)->now.lanes[ANN].marks);
  g_assert_null (mw_document_get_row (document, stone));
}

static void
a_mark_is_expected_plotted_and_paused_at (void)
{
  g_autoptr (MwDesktop) desktop = open_yard ();
  GtkWidget *lanes = mw_find_lanes ();

  mw_click (mw_find ("Pause When"));
  mw_type ("anyone hears stone\n");
  mw_key ("F5");
  mw_find_containing (NULL, "Paused: Ann hears Stone");
  wait_for_step (desktop, RATE / 2);
  g_assert_false (mw_preview_get_playing (mw_desktop_get_preview (desktop)));

  mw_click (mw_find ("Plot"));
  mw_type ("tired\n");
  mw_wait_until (mw_desktop_get_timeline (desktop)->now.n_plots == 1);
  g_assert_cmpfloat (mw_desktop_get_timeline (desktop)->now.plots[0].high, ==, 10);
  mw_settle ();
  mw_click_at (lanes, MW_TIMELINE_NAME_WIDTH - 12, gtk_widget_get_height (lanes) - 36);
  mw_wait_until (mw_desktop_get_timeline (desktop)->now.n_plots == 0);

  mw_right_click_at (lanes, mw_locate_time (0.5), mw_locate_lane (ANN) - MW_TEST_MARK_RISE);
  mw_click (mw_find ("Expect This"));
  mw_wait_until (mw_document_get_n_records (mw_desktop_get_document (desktop), MW_ROW_EXPECTATION));
  g_assert_cmpstr (
    mw_row_get_text (
      mw_document_get_record (mw_desktop_get_document (desktop), MW_ROW_EXPECTATION, 0), "noise"),
    ==, "Stone");
}

static void
it_pauses_for_an_agent_that_is_not_selected (void)
{
  g_autoptr (MwDesktop) desktop = open_yard ();

  mw_click (mw_find ("Pause When"));
  mw_type ("starts rest");
  mw_find ("Bo starts Rest");
  g_assert_null (mw_peek (NULL, "Statue starts Rest"));

  mw_key ("ctrl+a");
  mw_type ("bo starts any\n");
  mw_key ("F5");
  mw_find_containing (NULL, "Paused: Bo starts");
}

static void
an_edit_applies_from_here_or_from_the_start (void)
{
  g_autoptr (MwDesktop) desktop = open_yard ();

  click_ruler (desktop, 5);
  mw_test_set_number (mw_desktop_get_document (desktop), "tasks/Patrol", "weight", 0);
  mw_find_containing (NULL, "First difference at 0:05");

  mw_choose_from_list ("Where Edits Apply", "Edit from the start");
  mw_find_containing (NULL, "First difference at 0:00");
  mw_wait_until (mw_desktop_is_doing (desktop, "Ann", "Rest"));
  wait_for_step (desktop, 5 * RATE);
  g_assert_cmpuint (mw_desktop_get_timeline (desktop)->n_ghosts, ==, 1);
  mw_find_in (mw_find_type (NULL, MW_TYPE_SUMMARY, NULL), "Rest");

  mw_key ("ctrl+z");
  mw_wait_until (mw_desktop_is_doing (desktop, "Ann", "Patrol"));
  mw_wait_until (!mw_peek_type (NULL, MW_TYPE_SUMMARY, NULL));
}

static void
the_first_difference_is_shown_whole_beside_played_cues (void)
{
  g_autoptr (MwDesktop) desktop = open_yard ();
  MwDocument *document = mw_desktop_get_document (desktop);
  GtkWidget *transport = mw_find_type (NULL, MW_TYPE_TRANSPORT, NULL);

  tire_ann_at (desktop, 6);
  click_ruler (desktop, 2);
  mw_find ("1 cue");

  int height = gtk_widget_get_height (gtk_widget_get_parent (mw_find ("Lanes")));

  mw_test_set_text (document, "scenes/Yard/agents/Ann", "name", "Captain of the Watch");
  mw_test_set_number (document, "tasks/Patrol", "weight", 0);

  GtkWidget *button = mw_find_containing (transport, ", for Captain of the Watch");

  mw_desktop_get_timeline (desktop);
  mw_settle ();
  mw_find_in (button, "Captain of the Watch");

  g_autoptr (GPtrArray) labels = mw_peek_all (button, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (labels->pdata[i])));
  g_assert_cmpint (gtk_widget_get_height (gtk_widget_get_parent (mw_find ("Lanes"))), ==, height);
}

static void
a_scene_opens_at_another_seed_and_goes_back (void)
{
  g_autoptr (MwDesktop) desktop = open_yard ();

  mw_preview_open (mw_desktop_get_preview (desktop), find (desktop, "scenes/Yard"), 9, 3);
  wait_for_step (desktop, 3 * RATE);
  g_assert_cmpuint (mw_desktop_get_frame (desktop)->seed, ==, 9);
  mw_click (mw_find ("Trying 9"));
  mw_wait_until (mw_desktop_get_frame (desktop)->seed == 1);
  wait_for_step (desktop, 3 * RATE);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/timeline/the-run-is-scrubbed-stepped-and-zoomed",
                   the_run_is_scrubbed_stepped_and_zoomed);
  g_test_add_func ("/timeline/lanes-select-their-agents-and-scroll-to-them",
                   lanes_select_their_agents_and_scroll_to_them);
  g_test_add_func ("/timeline/cues-are-moved-and-deleted", cues_are_moved_and_deleted);
  g_test_add_func ("/timeline/a-mark-is-expected-plotted-and-paused-at",
                   a_mark_is_expected_plotted_and_paused_at);
  g_test_add_func ("/timeline/an-edit-applies-from-here-or-from-the-start",
                   an_edit_applies_from_here_or_from_the_start);
  g_test_add_func ("/timeline/a-scene-opens-at-another-seed-and-goes-back",
                   a_scene_opens_at_another_seed_and_goes_back);
  g_test_add_func ("/timeline/it-pauses-for-an-agent-that-is-not-selected",
                   it_pauses_for_an_agent_that_is_not_selected);
  g_test_add_func ("/timeline/the-first-difference-is-shown-whole-beside-played-cues",
                   the_first_difference_is_shown_whole_beside_played_cues);
  return g_test_run ();
}
