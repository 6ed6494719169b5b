/* A designer's whole errand: tune a guard while it walks, edit a goal, save, and come back. */
#include "editor/curve/curve-area.h"
#include "support/canvas.h"
#include "support/cells.h"
#include "support/errands.h"
#include "support/project.h"

#define LEVEL "ldtk/ldtk/tests/oldVersions/0.9.3/Typical_TopDown_example.ldtk"

static void
select_agent (MwDesktop *desktop, const char *name)
{
  const MwFrameAgent *agent = mw_desktop_peek_agent (desktop, name);
  MwRowId row = agent->source;

  mw_click_in_scene (agent->position.x, agent->position.y);
  mw_wait_until (mw_preview_get_agent (mw_desktop_get_preview (desktop)) == row);
}

/* With the middle key of Patrol's Stamina curve on the floor, a guard has little wish to patrol. */
static void
drag_patrol_down_and_undo (MwDesktop *desktop, const char *guard)
{
  g_autofree char *before = mw_test_document_dup_text (mw_desktop_get_document (desktop));
  guint step_count = mw_desktop_get_frame (desktop)->step_count;

  mw_go_to ("Tasks");
  select_agent (desktop, guard);
  mw_click (mw_find_cell (mw_desktop_get_row (desktop, "tasks/Patrol"), "name"));
  g_assert_true (mw_desktop_is_doing (desktop, guard, "Patrol"));

  MwCurveArea *area = mw_find_type (NULL, MW_TYPE_CURVE_AREA, NULL);
  MwPlotPoint key = mw_curve_area_locate_handle (area, (MwHandle){ MW_HANDLE_KEY, 1 });
  MwPlotPoint floor = mw_curve_area_locate_point (area, 0.85, 0);

  mw_drag (GTK_WIDGET (area), key.x, key.y, GTK_WIDGET (area), floor.x, floor.y + 3);
  mw_desktop_take_steps (desktop, 9);
  g_assert_false (mw_desktop_is_doing (desktop, guard, "Patrol"));
  g_assert_cmpuint (mw_desktop_get_frame (desktop)->step_count, ==, step_count + 9);

  mw_key ("ctrl+z");

  mw_test_assert_document_text (mw_desktop_get_document (desktop), before);
  mw_wait_until (mw_why_find_task (mw_desktop_get_frame (desktop)->mind->why,
                                   mw_row_get_id (mw_desktop_get_row (desktop, "tasks/Patrol")))
                   ->total
                 > 0.2);
}

static void
edit_goal_save_and_reopen (MwDesktop *desktop)
{
  const char *path = mw_test_get_path ("watch.mind");

  mw_go_to ("Goals");
  mw_click (
    mw_find_cell (mw_desktop_get_row (desktop, "goals/Killing out of enmity"), "importance"));
  mw_key ("F2 ctrl+a 3 Return");
  mw_assert_column (MW_ROW_GOAL, "importance", "3");

  g_autofree char *left = mw_test_document_dup_text (mw_desktop_get_document (desktop));

  mw_key ("ctrl+s");
  mw_choose_file (path);
  mw_wait_until (!mw_document_is_modified (mw_desktop_get_document (desktop)));
  mw_choose_from_menu ("Close Project");
  mw_wait_until (mw_desktop_get_document (desktop) == NULL);
  mw_key ("ctrl+o");
  mw_choose_file (path);
  mw_wait_until (mw_desktop_get_document (desktop) != NULL);

  mw_test_assert_document_text (mw_desktop_get_document (desktop), left);
  mw_go_to ("Goals");
  mw_assert_column (MW_ROW_GOAL, "importance", "3");
}

static MwDesktop *
open_night_watch (void)
{
  MwDesktop *desktop = mw_desktop_open_start_page ();

  mw_click (mw_find ("Night Watch"));
  mw_wait_until (mw_desktop_get_document (desktop) != NULL);
  mw_desktop_hold_at_start (desktop);
  return desktop;
}

static void
night_watch_is_tuned_saved_and_reopened (void)
{
  g_autoptr (MwDesktop) desktop = open_night_watch ();

  mw_desktop_take_steps (desktop, 30);
  select_agent (desktop, "Guard Bo");
  drag_patrol_down_and_undo (desktop, "Guard Ada");
  edit_goal_save_and_reopen (desktop);
}

static void
a_real_level_is_guarded_tuned_saved_and_reopened (void)
{
  const char *level = mw_test_get_sample_path (LEVEL);

  if (!level)
    return;

  g_autoptr (MwDesktop) desktop = open_night_watch ();

  mw_choose_from_menu ("Import Level…");
  mw_choose_file (level);
  mw_click (mw_find ("Import 2 Levels"));
  mw_wait_until (g_str_equal (mw_desktop_get_frame (desktop)->scene, "Entrance"));
  mw_wait_until (!mw_peek (NULL, "Level preview"));

  mw_go_to ("Scenes");
  mw_take_tool ("Character");
  mw_click_in_scene (5, 5);
  mw_choose_from_list ("What to Place", "Intruder");
  mw_click_in_scene (14, 8);
  mw_take_tool ("Route");
  mw_click_in_scene (8, 5);
  mw_double_click_in_scene (13, 3);

  /* A wall stands between the two waypoints, with a door at its far end. */
  while (mw_desktop_peek_agent (desktop, "Guard")->position.y < 7.5)
    mw_desktop_take_steps (desktop, 5);
  g_assert_true (mw_desktop_is_doing (desktop, "Guard", "Patrol"));
  while (!mw_desktop_is_doing (desktop, "Guard", "Chase"))
    mw_desktop_take_steps (desktop, 5);

  mw_desktop_hold_at_start (desktop);
  mw_desktop_take_steps (desktop, 30);
  drag_patrol_down_and_undo (desktop, "Guard");
  edit_goal_save_and_reopen (desktop);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/tuning/night-watch", night_watch_is_tuned_saved_and_reopened);
  g_test_add_func ("/tuning/a-real-level", a_real_level_is_guarded_tuned_saved_and_reopened);
  return g_test_run ();
}
