/* The first tutorial, step by step. */
#include "editor/task/task-editor.h"
#include "editor/window/record-editor.h"
#include "editor/window/scenes-page.h"
#include "support/cells.h"
#include "support/errands.h"
#include "support/lanes.h"
#include "support/tutorial.h"

static void
use_tool (const char *tool, const MwSpot *clicks, guint n_clicks)
{
  MwSpot center = mw_canvas_get_view (mw_find_canvas ())->center;

  mw_tutorial_read_step (tool, NULL);
  mw_take_tool (tool);
  for (guint i = 0; i < n_clicks; i++)
    mw_click_in_scene (center.x + clicks[i].x, center.y + clicks[i].y);
}

static void
add_and_name (const char *button, const char *name)
{
  mw_tutorial_read_step (button, name);
  mw_click (mw_find (button));
  mw_type (name);
  mw_key ("Return");
}

static void
pick (const char *button, const char *choice)
{
  mw_tutorial_read_step (button, choice);
  mw_choose_by_typing (NULL, button, choice);
}

/* By steps, so that a slow machine misses nothing, and by few at the start of a chase. */
static void
play_until (MwDesktop *desktop, const char *task)
{
  while (!mw_desktop_is_doing (desktop, "Guard", task))
    mw_desktop_take_steps (desktop, g_str_equal (task, "Chase") ? 15 : 45);
}

static void
patrol_and_notice (MwDesktop *desktop)
{
  static const MwSpot room[] = { { -10, -7 }, { 10, -7 }, { 10, 7 }, { -10, 7 }, { -10, -7 } };
  static const MwSpot route[] = { { -7, -4 }, { 7, -4 }, { -7, 4 }, { -7, -4 } };

  mw_tutorial_read_step ("Ctrl+N", NULL);
  mw_key ("ctrl+n");
  mw_wait_until (mw_desktop_get_workspace (desktop));
  mw_desktop_hold_at_start (desktop);
  /* Noise and Control set the scene playing, which must not run away on a slow machine. */
  mw_preview_set_speed (mw_desktop_get_preview (desktop), MW_PREVIEW_MIN_SPEED);
  use_tool ("Wall", room, G_N_ELEMENTS (room));
  use_tool ("Route", route, G_N_ELEMENTS (route));
  use_tool ("Character", &(MwSpot){ -8, -4 }, 1);
  mw_wait_until (mw_desktop_peek_agent (desktop, "Guard"));
  mw_desktop_take_steps (desktop, 60);
  g_assert_true (mw_desktop_is_doing (desktop, "Guard", "Patrol"));

  use_tool ("Noise", &(MwSpot){ -3, -2 }, 1);
  mw_wait_until (mw_desktop_is_doing (desktop, "Guard", "Investigate"));
  mw_preview_set_playing (mw_desktop_get_preview (desktop), FALSE);
  mw_settle ();
  play_until (desktop, "Patrol");
}

static double
measure_gap (MwDesktop *desktop)
{
  const MwFrameAgent *guard = mw_desktop_peek_agent (desktop, "Guard");
  const MwFrameAgent *intruder = mw_desktop_peek_agent (desktop, "Intruder");

  return mw_spot_distance ((MwSpot){ guard->position.x, guard->position.y },
                           (MwSpot){ intruder->position.x, intruder->position.y });
}

static void
chase (MwDesktop *desktop)
{
  MwPreview *preview = mw_desktop_get_preview (desktop);
  MwSpot center = mw_canvas_get_view (mw_find_canvas ())->center;

  mw_tutorial_read_step ("Character", "Intruder");
  mw_take_tool ("Character");
  mw_choose_from_list ("What to Place", "Intruder");
  mw_tutorial_read_step ("Intruder", NULL);
  mw_click_in_scene (center.x + 8, center.y - 3);
  mw_wait_until (mw_desktop_peek_agent (desktop, "Intruder"));
  use_tool ("Control", NULL, 0);
  mw_key ("Left");
  mw_preview_set_playing (preview, FALSE);
  mw_settle ();

  play_until (desktop, "Chase");
  g_assert_cmpfloat (measure_gap (desktop), >, 2);
  mw_preview_set_agent (preview, mw_desktop_peek_agent (desktop, "Guard")->source);
  mw_find_containing (NULL, "Chase · Intruder");
  mw_tutorial_illustrate ("chase.png", mw_find_type (NULL, MW_TYPE_SCENES_PAGE, NULL));
  mw_preview_set_agent (preview, mw_desktop_peek_agent (desktop, "Intruder")->source);

  mw_desktop_take_steps (desktop, 90);
  g_assert_true (mw_desktop_is_doing (desktop, "Guard", "Chase"));
  g_assert_cmpfloat (measure_gap (desktop), <, 1.5);
}

static void
get_tired (MwDesktop *desktop)
{
  mw_tutorial_read_step ("Escape", "Delete");
  mw_key ("Escape Delete");
  mw_wait_until (!mw_desktop_peek_agent (desktop, "Intruder"));
  mw_tutorial_go_to ("Variables");
  add_and_name ("Add a Variable", "Tiredness");
  mw_tutorial_enter (mw_find_type (NULL, MW_TYPE_RECORD_EDITOR, NULL), "Drift", "5");
  mw_tutorial_go_to ("Tasks");
  add_and_name ("New", "Rest");
  pick ("Add Consideration", "Tiredness");
  mw_tutorial_click ("S-curve");
  pick ("Add to a Brain", "Guard");
  mw_wait_until (!mw_peek (NULL, "Add to a Brain"));
  play_until (desktop, "Rest");
  mw_tutorial_illustrate ("rest.png", mw_find_type (NULL, MW_TYPE_TASK_EDITOR, NULL));

  mw_tutorial_click ("Tree");
  pick ("Add Node", "Set variable");
  play_until (desktop, "Patrol");
  play_until (desktop, "Rest");
}

static void
a_guard_of_your_own (void)
{
  mw_tutorial_begin ("tutorial.md");

  g_autoptr (MwDesktop) desktop = mw_desktop_open_start_page ();

  patrol_and_notice (desktop);
  chase (desktop);
  get_tired (desktop);
  mw_tutorial_end (desktop);
}

static void
night_watch_as_the_readme_shows_it (void)
{
  mw_tutorial_begin ("../README.md");

  g_autoptr (MwDesktop) desktop = mw_desktop_open_example ("Night Watch");
  MwDocument *document = mw_desktop_get_document (desktop);

  mw_desktop_hold_at_start (desktop);
  mw_preview_seek (mw_desktop_get_preview (desktop), 5);
  mw_click (mw_find_cell (mw_document_find_record (document, MW_ROW_TASK, "Investigate"), "name"));
  mw_click (mw_find ("Distance to target"));
  mw_wait_until (mw_desktop_is_doing (desktop, "Guard Ada", "Investigate"));
  mw_desktop_get_timeline (desktop);
  mw_tutorial_illustrate ("tasks.png", mw_desktop_get_window (desktop));
  mw_tutorial_end (desktop);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/guard-tutorial/a-guard-of-your-own", a_guard_of_your_own);
  if (mw_tutorial_takes_pictures ())
    g_test_add_func ("/guard-tutorial/night-watch-as-the-readme-shows-it",
                     night_watch_as_the_readme_shows_it);
  return g_test_run ();
}
