/* Expectations and the report over seeds, in the real window. */
#include "editor/expect/examiner.h"
#include "editor/window/sidebar.h"
#include "support/canvas.h"
#include "support/cells.h"
#include "support/errands.h"

/* Ann eats once she is hungry at 2 s. Bob tosses a coin, and Dream is never worth his while. */
#define INN                                                                                        \
  "'variables': [{'name': 'Hunger'}],"                                                             \
  "'tasks': [{'name': 'Idle', 'weight': 0.3, 'tree': [{'node': 'wait', 'seconds': 99}]},"          \
  "  {'name': 'Eat', 'conditions': [{'variable': 'Hunger', 'low': 50}],"                           \
  "   'tree': [{'node': 'wait', 'seconds': 99}]},"                                                 \
  "  {'name': 'Dream', 'weight': 0.1, 'tree': [{'node': 'wait'}]},"                                \
  "  {'name': 'Toss', 'tree': [{'node': 'say', 'text': 'Heads\\nTails'},"                          \
  "                            {'node': 'wait', 'seconds': 99}]}],"                                \
  "'brains': [{'name': 'Mind', 'tasks': ['Idle', 'Eat'], 'think_interval': 0.1},"                  \
  "           {'name': 'Luck', 'tasks': ['Toss', 'Dream']}],"                                      \
  "'characters': [{'name': 'Person', 'brain': 'Mind'}, {'name': 'Gambler', 'brain': 'Luck'}],"     \
  "'scenes': [{'name': 'Inn', 'duration': 7.9, 'tick_rate': 10, 'agents': ["                       \
  "   {'name': 'Ann', 'character': 'Person'}, {'name': 'Bob', 'character': 'Gambler', 'x': 5}],"   \
  "  'cues': [{'time': 2, 'cue': 'set_variable', 'agent': 'Ann', 'variable': 'Hunger',"            \
  "            'value': 60}]},"                                                                    \
  " {'name': 'Cellar', 'agents': [{'name': 'Ann', 'character': 'Person'},"                         \
  "                               {'name': 'Cy', 'character': 'Gambler', 'x': 5}]}]"

static void
an_event_is_expected_and_an_edit_breaks_it (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{" INN "}");
  MwPreview *preview = mw_desktop_get_preview (desktop);

  mw_preview_open (preview, mw_preview_get_scene (preview), MW_SCENE_SEED, 3);
  mw_click (mw_find ("Log"));
  mw_click (mw_find_in (gtk_widget_get_parent (mw_find ("Ann starts Eat.")), "Expect This"));
  mw_find ("Expecting: Ann starts Eat in the first 4 s.");
  mw_find ("The expectation passes.");

  GtkWidget *sidebar = mw_find_type (NULL, MW_TYPE_SIDEBAR, NULL);
  int width = gtk_widget_get_width (sidebar);

  mw_click (mw_find_cell (mw_desktop_get_row (desktop, "tasks/Eat"), "weight"));
  mw_type ("0.2\n");
  mw_find ("The expectation fails.");
  mw_go_to ("Expectations");
  g_assert_cmpint (gtk_widget_get_width (sidebar), ==, width);
  mw_find ("Fails. It did not happen. Instead, at 0:00.00: Ann starts Idle.");

  mw_key ("ctrl+z");
  mw_find ("The expectation passes.");
}

static void
a_failure_opens_its_scene_at_its_seed_and_moment (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (
    "{" INN ", 'expectations': [{'name': 'Fine', 'scene': 'Inn', 'task': 'Eat'},"
    " {'name': 'Heads', 'scene': 'Cellar', 'event': 'said', 'text': 'Heads', 'before': 1,"
    "  'seeds': 9},"
    " {'name': 'Tails', 'scene': 'Cellar', 'event': 'said', 'text': 'Tails', 'before': 1,"
    "  'seeds': 9},"
    " {'name': 'Fasts', 'scene': 'Inn', 'task': 'Eat', 'at_most': 0}]}");
  MwExaminer *examiner = mw_workspace_get_examiner (mw_desktop_get_workspace (desktop));
  MwPreview *preview = mw_desktop_get_preview (desktop);
  static const char *const tosses[] = { "expectations/Heads", "expectations/Tails" };

  mw_find_in (mw_find ("3 of 4 expectations fail."), "3");
  mw_go_to ("Expectations");

  for (gsize i = 0; i < G_N_ELEMENTS (tosses); i++) {
    guint64 seed =
      mw_examiner_find (examiner, mw_row_get_id (mw_desktop_get_row (desktop, tosses[i])))->seed;

    mw_click (mw_find ("Next Failure"));
    mw_click (mw_find ("Show in Preview"));
    mw_wait_until (mw_desktop_get_frame (desktop)->seed == seed
                   && mw_desktop_peek_agent (desktop, "Cy"));
    g_assert_cmpuint (mw_preview_get_agent (preview), ==,
                      mw_row_get_id (mw_desktop_get_row (desktop, "scenes/Cellar/agents/Cy")));
  }

  mw_click (mw_find ("Next Failure"));
  mw_find ("Nobody starts Eat.");
  mw_click (mw_find ("Show in Preview"));
  mw_wait_until (mw_desktop_get_frame (desktop)->time == 2);
  g_assert_true (mw_desktop_is_doing (desktop, "Ann", "Eat"));
  g_assert_false (mw_preview_get_playing (preview));
}

/* A drag edits at every frame, and its step stays open. */
static void
findings_follow_a_drag (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (
    "{" INN ", 'expectations': [{'name': 'Eats', 'scene': 'Inn', 'task': 'Eat'}]}");
  MwDocument *document = mw_desktop_get_document (desktop);
  gint64 since = g_get_monotonic_time ();

  mw_find ("The expectation passes.");
  mw_document_begin_step (document);
  for (guint i = 0; !mw_peek (NULL, "The expectation fails."); i++) {
    mw_test_set_number (document, "tasks/Eat", "weight", 0.1 + 0.1 * (i % 2));
    mw_settle ();
    mw_wait_a_little (since, "a failure during the drag");
  }
  mw_document_cancel_step (document);
  mw_find ("The expectation passes.");
}

static void
long_checking_can_be_stopped (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (
    "{" INN ", 'expectations': [{'name': 'Long', 'scene': 'Inn', 'event': 'died', 'at_most': 0,"
    "                            'before': 1000000, 'seeds': 1000}]}");

  mw_go_to ("Expectations");
  mw_find_type (NULL, GTK_TYPE_PROGRESS_BAR, "Checking expectations");
  mw_click (mw_find ("Stop"));
  mw_find ("Checking was stopped.");
  mw_click (mw_find ("Check Again"));
  mw_find ("Stop");

  mw_test_set_number (mw_desktop_get_document (desktop), "expectations/Long", "before", 0.5);
  mw_test_set_number (mw_desktop_get_document (desktop), "expectations/Long", "seeds", 2);
  mw_find ("The expectation passes.");
}

static void
the_report_leads_to_moments_and_records (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{" INN "}");

  mw_go_to ("Expectations");
  mw_click (mw_find ("Report over Seeds"));
  mw_find_in (mw_find ("Report"), "75%");
  mw_click (mw_find ("Show Eat in the Preview"));
  mw_wait_until (mw_desktop_get_frame (desktop)->time == 2
                 && !mw_preview_get_playing (mw_desktop_get_preview (desktop)));

  mw_test_set_number (mw_desktop_get_document (desktop), "scenes/Inn/cues/1", "time", 4);
  mw_find_in (mw_find ("Report"), "50%");

  mw_click (mw_find_in (mw_find ("Report"), "Dream"));
  mw_wait_until (mw_peek (NULL, "Report") == NULL);
  mw_find_cell (mw_desktop_get_row (desktop, "tasks/Dream"), "name");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/expectations/expect-this", an_event_is_expected_and_an_edit_breaks_it);
  g_test_add_func ("/expectations/show", a_failure_opens_its_scene_at_its_seed_and_moment);
  g_test_add_func ("/expectations/drag", findings_follow_a_drag);
  g_test_add_func ("/expectations/stop", long_checking_can_be_stopped);
  g_test_add_func ("/expectations/report", the_report_leads_to_moments_and_records);
  return g_test_run ();
}
