/* Why and why not, and the pictures of tuning, through the real window. */
#include "editor/curve/curve-area.h"
#include "editor/pictures/decision-map-view.h"
#include "editor/pictures/exposure-legend.h"
#include "editor/pictures/exposure-overlay.h"
#include "editor/preview/why-view.h"
#include "support/canvas.h"
#include "support/cells.h"
#include "support/runs.h"
#include "support/watch.h"

static MwDesktop *
open_paused (const char *json)
{
  MwDesktop *desktop = mw_desktop_open_project (json);

  mw_desktop_hold_at_start (desktop);
  mw_desktop_take_steps (desktop, 1);
  return desktop;
}

static const MwRow *
find_row (MwDesktop *desktop, const char *path)
{
  MwDocument *document = mw_desktop_get_document (desktop);

  return mw_document_get_row (document, mw_test_find_row (document, path));
}

static void
many_variables_are_shown_when_asked_for (void)
{
  g_autoptr (GString) json = g_string_new (
    "{'characters': [{'name': 'Guard'}],"
    " 'scenes': [{'name': 'Yard', 'agents': [{'name': 'Gus', 'character': 'Guard'}]}],"
    " 'variables': [{'name': 'Need 1'}");

  for (int i = 2; i <= 42; i++)
    g_string_append_printf (json, ", {'name': 'Need %d'}", i);

  g_autoptr (MwDesktop) desktop = open_paused (g_string_append (json, "]}")->str);
  GtkWidget *why = mw_find_type (NULL, MW_TYPE_WHY_VIEW, NULL);

  mw_find_in (why, "Need 40");
  g_assert_null (mw_peek (why, "Need 41"));
  mw_click (mw_find_in (why, "Show More Variables"));
  mw_find_in (why, "Need 42");
  g_assert_null (mw_peek (why, "Show More Variables"));
}

static void
a_line_leads_to_the_field_to_change (void)
{
  g_autoptr (MwDesktop) desktop = open_paused (MW_TEST_WATCH);

  mw_click (mw_find ("Would win if Hunger were over 56"));
  mw_wait_until (MW_IS_CURVE_AREA (mw_get_focus ()));
  g_assert_true (mw_curve_state_get_row (mw_curve_area_get_state (MW_CURVE_AREA (mw_get_focus ())))
                 == find_row (desktop, "tasks/Eat/considerations/1"));

  mw_click (mw_find ("Show All Considerations"));
  mw_click (mw_find ("Would win if its weight were over 2.78"));
  mw_key ("F2 ctrl+a");
  mw_type ("2.78\n");
  g_assert_cmpfloat_with_epsilon (mw_row_get_number (find_row (desktop, "tasks/Eat"), "weight"),
                                  2.78, 0.001);
  mw_preview_restart (mw_desktop_get_preview (desktop));
  mw_preview_step (mw_desktop_get_preview (desktop));
  mw_find ("Why Gus chose Eat");
}

static void
an_unseen_target_leads_to_the_wall_or_the_cone (void)
{
  g_autoptr (MwDesktop) desktop = open_paused (MW_TEST_WATCH);

  /* This line is worked out last, and moves those below it. */
  mw_find_containing (NULL, "Would win if");
  mw_click (mw_find ("Tess is behind the wall at x 4, y 2"));
  mw_wait_until (mw_preview_get_selection (mw_desktop_get_preview (desktop))
                 == mw_row_get_id (find_row (desktop, "scenes/Yard/walls/1")));

  mw_test_set_number (mw_desktop_get_document (desktop), "cones/Eyes", "range", 5);
  mw_click (mw_find ("Why"));
  mw_find_containing (NULL, "Tess is out of range");
  mw_find_containing (NULL, "Would win if");
  mw_click (mw_find_containing (NULL, "Tess is out of range: 8.9 m away"));
  mw_find ("Lose margin");
  mw_key ("F2 ctrl+a");
  mw_type ("12\n");
  mw_find ("Tess is behind the wall at x 4, y 2");
}

static double
get_top (GtkWidget *widget)
{
  double top = 0;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (gtk_widget_get_root (widget)), 0, 0, NULL,
                                    &top);
  return top;
}

static void
an_idle_townsman_shows_his_tasks_first (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_example ("Market Town");
  const MwFrameAgent *idle = NULL;

  mw_desktop_hold_at_start (desktop);
  mw_desktop_take_steps (desktop, 30);
  const MwFrame *frame = mw_desktop_get_frame (desktop);
  for (guint i = 0; i < frame->n_agents; i++)
    if (frame->agents[i].social && frame->agents[i].label && !frame->agents[i].step_source)
      idle = &frame->agents[i];
  g_assert_nonnull (idle);

  g_autofree char *headline = g_strdup_printf ("Why %s chose %s", idle->name, idle->label);
  mw_preview_set_agent (mw_desktop_get_preview (desktop), idle->source);
  double top = get_top (mw_find (headline));
  mw_settle ();
  g_assert_cmpfloat (get_top (mw_find ("Scores")), <, top + 60);
  g_assert_cmpfloat (get_top (mw_find ("Scores")), <,
                     get_top (mw_find_containing (NULL, "fits nobody")));
}

static guint
count_in_last_bin (MwCurveArea *area)
{
  const MwHistogram *histogram = mw_curve_tally_get (mw_curve_area_get_tally (area));

  return histogram ? histogram->bins[MW_HISTOGRAM_BINS - 1] : G_MAXUINT;
}

static double
get_share_of_eat (MwDecisionMapView *view)
{
  const MwDecisionMap *map = mw_decision_map_view_get_map (view);

  for (guint i = 0; map && i < map->n_winners; i++)
    if (g_str_equal (map->winners[i].name, "Eat"))
      return map->winners[i].share;
  return 0;
}

static void
the_histogram_and_the_decision_map_follow_edits (void)
{
  g_autoptr (MwDesktop) desktop = open_paused (MW_TEST_WATCH);

  mw_click (mw_find_cell (find_row (desktop, "tasks/Eat"), "name"));
  MwCurveArea *area = mw_find_type (NULL, MW_TYPE_CURVE_AREA, NULL);
  mw_wait_until (count_in_last_bin (area) == 0);
  mw_retype (mw_find ("To"), "35\n");
  mw_wait_until (count_in_last_bin (area) == 3);

  mw_click (mw_find ("Decision Map"));
  MwDecisionMapView *view = mw_find_type (NULL, MW_TYPE_DECISION_MAP_VIEW, NULL);
  mw_wait_until (get_share_of_eat (view) > 0.5);
  mw_test_set_number (mw_desktop_get_document (desktop), "tasks/Eat/considerations/1", "to", 100);
  mw_wait_until (get_share_of_eat (view) < 0.4);
  mw_find ("Gus is at 21 and 9 m, where Idle comes first.");
  mw_choose_from_list ("Input Across", "Distance to target");
  mw_find ("Gus is at 9 m and 21, where Idle comes first.");
}

static guint
count_decisions (MwCurveArea *area)
{
  const MwHistogram *histogram = mw_curve_tally_get (mw_curve_area_get_tally (area));

  return histogram ? histogram->total : 0;
}

/* It has a decision a second, until 10 s after the last cue. */
static void
the_histogram_follows_a_moved_cue (void)
{
  g_autoptr (MwDesktop) desktop = open_paused (MW_TEST_WATCH);
  MwPreview *preview = mw_desktop_get_preview (desktop);

  mw_click (mw_find_cell (find_row (desktop, "tasks/Eat"), "name"));
  MwCurveArea *area = mw_find_type (NULL, MW_TYPE_CURVE_AREA, NULL);
  mw_preview_cue (preview, &(MwLiveCue){ MW_LIVE_CUE_SET_VARIABLE, mw_preview_get_agent (preview),
                                         mw_row_get_id (find_row (desktop, "variables/Hunger")),
                                         .value = 100 });
  mw_wait_until (count_decisions (area) == 11);
  mw_preview_move_cue (preview, 0, 3 * mw_preview_get_timeline (preview)->tick_rate);
  mw_wait_until (count_decisions (area) == 14);
}

static void
show_exposure_map (void)
{
  mw_click (mw_find ("Overlays"));
  mw_click (mw_find_in (mw_find_type (NULL, GTK_TYPE_POPOVER, NULL), "Exposure Map"));
}

static void
the_exposure_map_follows_edits_and_can_be_stopped (void)
{
  g_autoptr (MwDesktop) desktop = open_paused (MW_TEST_WATCH);
  MwExposureOverlay *overlay = mw_exposure_overlay_get (mw_desktop_get_workspace (desktop));
  const char *unseen = "and not in 4 s on 100%";

  show_exposure_map ();
  mw_find_containing (NULL, "and not in 4 s on");
  g_assert_null (mw_peek_containing (NULL, unseen));
  mw_choose_from_list ("Who Stands There", "Cook");
  mw_find_containing (NULL, unseen);

  /* A whole day takes long enough to be stopped. */
  mw_test_set_number (mw_desktop_get_document (desktop), "scenes/Yard", "duration", 86400);
  mw_click (mw_find_in (mw_find_type (NULL, MW_TYPE_EXPOSURE_LEGEND, NULL), "Stop"));
  mw_wait_until (!mw_peek_type (NULL, MW_TYPE_EXPOSURE_LEGEND, NULL));
  g_assert_null (mw_exposure_overlay_get_map (overlay));
  g_assert_false (mw_study_is_busy (mw_exposure_overlay_get_study (overlay)));
}

static void
work_in_progress_leaves_the_headline_its_room (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_example ("Night Watch");

  mw_key ("F5");

  GtkWidget *view = mw_find_type (NULL, MW_TYPE_WHY_VIEW, NULL);
  GtkWidget *headline = mw_find_containing (view, "Why ");
  GtkWidget *bar = gtk_widget_get_last_child (gtk_widget_get_next_sibling (headline));

  mw_wait_until (!gtk_widget_get_visible (bar));
  mw_settle ();

  int width = gtk_widget_get_width (headline);

  gtk_widget_set_visible (bar, TRUE);
  mw_settle ();
  g_assert_cmpstr (gtk_widget_get_css_name (bar), ==, "studybar");
  g_assert_cmpint (gtk_widget_get_width (headline), ==, width);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/why/a-line-leads-to-the-field-to-change", a_line_leads_to_the_field_to_change);
  g_test_add_func ("/why/an-unseen-target-leads-to-the-wall-or-the-cone",
                   an_unseen_target_leads_to_the_wall_or_the_cone);
  g_test_add_func ("/why/an-idle-townsman-shows-his-tasks-first",
                   an_idle_townsman_shows_his_tasks_first);
  g_test_add_func ("/why/the-histogram-follows-a-moved-cue", the_histogram_follows_a_moved_cue);
  g_test_add_func ("/why/the-histogram-and-the-decision-map-follow-edits",
                   the_histogram_and_the_decision_map_follow_edits);
  g_test_add_func ("/why/the-exposure-map-follows-edits-and-can-be-stopped",
                   the_exposure_map_follows_edits_and_can_be_stopped);
  g_test_add_func ("/why/work-in-progress-leaves-the-headline-its-room",
                   work_in_progress_leaves_the_headline_its_room);
  g_test_add_func ("/why/many-variables", many_variables_are_shown_when_asked_for);
  return g_test_run ();
}
