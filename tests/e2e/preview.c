/* The transport, the lanes and the mind pane, through the real window. */
#include "editor/preview/log-view.h"
#include "editor/preview/mind-line.h"
#include "editor/preview/mind-pane.h"
#include "editor/preview/transport.h"
#include "support/canvas.h"
#include "support/rows.h"
#include "support/yard.h"

static GtkWidget *
in_mind (const char *name)
{
  return mw_find_in (mw_find_type (NULL, MW_TYPE_MIND_PANE, NULL), name);
}

static GtkWidget *
in_transport (const char *name)
{
  return mw_find_in (mw_find_type (NULL, MW_TYPE_TRANSPORT, NULL), name);
}

static MwDesktop *
open_yard_beside_its_canvas (void)
{
  MwDesktop *desktop = mw_desktop_open_project (MW_TEST_YARD);

  mw_go_to ("Scenes");
  return desktop;
}

static void
wait_for_agent (MwDesktop *desktop, const char *name)
{
  mw_wait_until (g_str_equal (mw_desktop_get_frame (desktop)->mind->agent->name, name));
}

static void
the_buttons_pause_restart_step_and_play (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MW_TEST_YARD);

  mw_wait_until (mw_desktop_get_frame (desktop)->step_count > 3);
  mw_click (in_transport ("Pause"));
  mw_click (in_transport ("Restart"));
  in_transport ("0:00.00");
  for (int i = 0; i < 4; i++)
    mw_click (in_transport ("Step"));
  in_transport ("0:00.10");

  mw_click (in_transport ("Play"));
  mw_wait_until (mw_desktop_get_frame (desktop)->step_count > 6);
  mw_choose_from_list ("Speed", "4×");
  g_assert_cmpfloat (mw_preview_get_speed (mw_desktop_get_preview (desktop)), ==, 4);
}

static void
the_keys_work_anywhere_in_the_window (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MW_TEST_YARD);
  MwPreview *preview = mw_desktop_get_preview (desktop);

  mw_wait_until (mw_desktop_get_frame (desktop)->step_count > 3);
  mw_go_to ("Cones");
  mw_key ("F5 shift+F5 F6 F6");
  mw_wait_until (mw_desktop_get_frame (desktop)->step_count == 2);
  g_assert_false (mw_preview_get_playing (preview));

  mw_key ("ctrl+bracketright ctrl+bracketright ctrl+bracketleft");
  g_assert_cmpfloat (mw_preview_get_speed (preview), ==, 2);
  in_transport ("2×");

  mw_key ("F7");
  wait_for_agent (desktop, "Bo");
  mw_key ("F7");
  wait_for_agent (desktop, "Statue");
  mw_key ("shift+F7");
  wait_for_agent (desktop, "Bo");
}

static void
the_seed_is_the_scenes (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MW_TEST_YARD);

  mw_click (in_transport ("Seed"));
  mw_key ("ctrl+a 7 Return");
  mw_wait_until (mw_desktop_get_frame (desktop)->seed == 7);
  g_assert_true (mw_document_can_undo (mw_desktop_get_document (desktop)));
}

static void
why_follows_an_edit_in_the_same_widgets (void)
{
  g_autoptr (MwDesktop) desktop = open_yard_beside_its_canvas ();

  in_mind ("Why Ann chose Patrol");
  mw_find_containing (NULL, "Lost by 0.4");

  GtkWidget *first_line = mw_find_type (NULL, MW_TYPE_MIND_LINE, NULL);

  mw_test_set_number (mw_desktop_get_document (desktop), "tasks/Rest", "weight", 9);
  in_mind ("Why Ann chose Rest");
  in_mind ("Tired: 10");
  mw_find_in (first_line, "0.90");
}

static void
why_shows_memory_variables_and_the_tree (void)
{
  g_autoptr (MwDesktop) desktop = open_yard_beside_its_canvas ();

  in_mind ("Stone · heard");
  g_assert_cmpstr (
    gtk_editable_get_text (mw_find_type (in_mind ("Variables"), GTK_TYPE_ENTRY, NULL)), ==, "10");
  mw_find_containing (in_mind ("Tree"), "waypoint");
}

static void
note_row (MwRowId *revealed, MwRowId row)
{
  *revealed = row;
}

static void
a_click_in_why_goes_to_the_row (void)
{
  MwRowId revealed = 0;
  g_autoptr (MwDesktop) desktop = open_yard_beside_its_canvas ();
  MwDocument *document = mw_desktop_get_document (desktop);

  g_signal_connect_swapped (mw_desktop_get_workspace (desktop), "reveal", G_CALLBACK (note_row),
                            &revealed);
  mw_desktop_hold_at_start (desktop);
  mw_click (in_mind ("Show All Considerations"));
  mw_click (in_mind ("Tired: 10"));
  g_assert_cmpuint (revealed, ==, mw_test_find_row (document, "tasks/Rest/considerations/1"));
  mw_click (in_mind ("Patrol"));
  g_assert_cmpuint (revealed, ==, mw_test_find_row (document, "tasks/Patrol"));
}

static void
an_agent_is_chosen_from_the_list (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MW_TEST_YARD);

  mw_choose_from_list ("Agent", "Statue");
  in_mind ("Statue has no tasks to choose from");
}

static void
properties_edit_what_is_selected (void)
{
  g_autoptr (MwDesktop) desktop = open_yard_beside_its_canvas ();

  mw_desktop_hold_at_start (desktop);
  mw_click (in_mind ("Properties"));
  mw_click_in_scene (12, 10);
  mw_click (in_mind ("Wait"));
  mw_key ("ctrl+a 3 Return");
  mw_wait_until (mw_desktop_get_frame (desktop)->routes[0].waypoints[1].wait == 3);

  mw_click (in_mind ("Round"));
  in_mind ("Mode");
}

static void
the_log_tells_the_run_and_keeps_to_its_end (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MW_TEST_YARD);

  mw_click (in_mind ("Log"));
  in_mind ("Bo starts Patrol.");
  mw_click (in_mind ("Only the selected agent"));
  in_mind ("Ann starts Patrol.");
  g_assert_null (mw_peek (NULL, "Bo starts Patrol."));

  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (
    mw_find_type (mw_find_type (NULL, MW_TYPE_LOG_VIEW, NULL), GTK_TYPE_LIST_VIEW, NULL));

  mw_click (in_mind ("Only the selected agent"));
  mw_wait_until (gtk_adjustment_get_upper (scroll) > 2 * gtk_adjustment_get_page_size (scroll));
  mw_key ("F5");
  mw_wait_until (gtk_adjustment_get_value (scroll) + gtk_adjustment_get_page_size (scroll) + 5
                 > gtk_adjustment_get_upper (scroll));

  mw_move_to (mw_find_type (NULL, MW_TYPE_LOG_VIEW, NULL), 100, 60);
  mw_scroll (-3);

  double length = gtk_adjustment_get_upper (scroll);

  mw_key ("F5");
  mw_wait_until (gtk_adjustment_get_upper (scroll) > length + 60);
  mw_key ("F5");
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll) + gtk_adjustment_get_page_size (scroll), <,
                     length);

  mw_key ("shift+F5");
  in_mind ("Nothing has happened yet");
}

static void
a_turns_scene_counts_rounds_and_shows_attitudes (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MW_TEST_YARD);

  mw_desktop_hold_at_start (desktop);
  mw_choose_from_list ("Scene", "Court");
  mw_key ("F6");
  in_transport ("Round 1");
  mw_click (in_mind ("Status"));
  g_assert_cmpstr (
    gtk_editable_get_text (mw_find_type (in_mind ("Attitudes"), GTK_TYPE_ENTRY, NULL)), ==, "−90");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/preview/the-buttons-pause-restart-step-and-play",
                   the_buttons_pause_restart_step_and_play);
  g_test_add_func ("/preview/the-keys-work-anywhere-in-the-window",
                   the_keys_work_anywhere_in_the_window);
  g_test_add_func ("/preview/the-seed-is-the-scenes", the_seed_is_the_scenes);
  g_test_add_func ("/preview/why-follows-an-edit-in-the-same-widgets",
                   why_follows_an_edit_in_the_same_widgets);
  g_test_add_func ("/preview/why-shows-memory-variables-and-the-tree",
                   why_shows_memory_variables_and_the_tree);
  g_test_add_func ("/preview/a-click-in-why-goes-to-the-row", a_click_in_why_goes_to_the_row);
  g_test_add_func ("/preview/an-agent-is-chosen-from-the-list", an_agent_is_chosen_from_the_list);
  g_test_add_func ("/preview/properties-edit-what-is-selected", properties_edit_what_is_selected);
  g_test_add_func ("/preview/the-log-tells-the-run-and-keeps-to-its-end",
                   the_log_tells_the_run_and_keeps_to_its_end);
  g_test_add_func ("/preview/a-turns-scene-counts-rounds-and-shows-attitudes",
                   a_turns_scene_counts_rounds_and_shows_attitudes);
  return g_test_run ();
}
