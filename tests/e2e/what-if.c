/* A designer's whole errand: rewind, ask why, change one thing, and see what it changes. */

#include "editor/curve/curve-area.h"
#include "editor/expect/examiner.h"
#include "formats/examples.h"
#include "support/lanes.h"
#include "support/project.h"
#include "support/rows.h"

#define CURVE_KEY "tasks/Investigate/considerations/2/curve/keys/2"
#define EXPECTATION "A stone draws a guard off"

/* Night Watch with one expectation, and a guard who cares too little for what is not close by. */
static MwDesktop *
open_mistuned_watch (void)
{
  g_autoptr (MwDocument) document = mw_examples_load ("Night Watch", NULL);

  for (guint i = mw_document_get_n_records (document, MW_ROW_EXPECTATION); i-- > 0;) {
    const MwRow *expectation = mw_document_get_record (document, MW_ROW_EXPECTATION, i);

    if (!g_str_equal (mw_row_get_name (expectation), EXPECTATION))
      mw_document_remove (document, mw_row_get_id (expectation));
  }
  mw_test_set_number (document, "scenes/Manor", "duration", 12);
  mw_test_set_number (document, CURVE_KEY, "x", 0.15);
  mw_test_set_number (document, CURVE_KEY, "y", 0.15);
  return mw_desktop_open_document (document);
}

static void
wait_for_finding (MwDesktop *desktop, MwFindingKind kind)
{
  MwExaminer *examiner = mw_workspace_get_examiner (mw_desktop_get_workspace (desktop));
  MwRowId row = mw_test_find_row (mw_desktop_get_document (desktop), "expectations/" EXPECTATION);

  mw_wait_until (mw_examiner_find (examiner, row)
                 && mw_examiner_find (examiner, row)->kind == kind);
}

static void
scrub_back_to_the_stone (MwDesktop *desktop)
{
  GtkWidget *lanes = mw_find_lanes ();

  mw_click_at (lanes, mw_locate_time (9), MW_TEST_RULER_Y);
  mw_wait_until (mw_desktop_get_frame (desktop)->time == 9);
  mw_drag (lanes, mw_locate_time (9), MW_TEST_RULER_Y, lanes, mw_locate_time (3.5),
           MW_TEST_RULER_Y);
  mw_wait_until (mw_desktop_get_frame (desktop)->time == 3.5);
}

/* Leaves the button down. */
static void
drag_the_curve_up (void)
{
  MwCurveArea *area = mw_find_type (NULL, MW_TYPE_CURVE_AREA, NULL);
  MwPlotPoint key = mw_curve_area_locate_handle (area, (MwHandle){ MW_HANDLE_KEY, 1 });
  MwPlotPoint goal = mw_curve_area_locate_point (area, 0.5, 0.7);

  mw_move_to (GTK_WIDGET (area), key.x, key.y);
  mw_button_down (1);
  mw_glide_to (GTK_WIDGET (area), goal.x, goal.y);
}

static void
a_guard_is_tuned_until_she_investigates (void)
{
  g_autoptr (MwDesktop) desktop = open_mistuned_watch ();
  g_autofree char *before = mw_test_document_dup_text (mw_desktop_get_document (desktop));

  mw_desktop_hold_at_start (desktop);
  wait_for_finding (desktop, MW_FINDING_FAILED);
  mw_choose_from_list ("Where Edits Apply", "Edit from the start");

  scrub_back_to_the_stone (desktop);
  g_assert_cmpuint (mw_desktop_get_frame (desktop)->mind->n_signals, >, 0);
  g_assert_false (mw_desktop_is_doing (desktop, "Guard Ada", "Investigate"));
  mw_click (mw_find_containing (NULL, "Distance to target is"));

  /* All of this shows before the drag is over. */
  drag_the_curve_up ();
  mw_wait_until (mw_desktop_is_doing (desktop, "Guard Ada", "Investigate"));
  mw_find_containing (NULL, "First difference at 0:03");
  mw_wait_until (mw_desktop_get_timeline (desktop)->n_ghosts > 0);
  g_assert_cmpstr (mw_desktop_get_timeline (desktop)->difference->after->record, ==, "Investigate");
  g_assert_cmpfloat (mw_desktop_get_frame (desktop)->time, ==, 3.5);
  mw_button_up (1);
  wait_for_finding (desktop, MW_FINDING_PASSED);

  mw_key ("ctrl+z");
  mw_test_assert_document_text (mw_desktop_get_document (desktop), before);
  wait_for_finding (desktop, MW_FINDING_FAILED);
  mw_wait_until (!mw_desktop_is_doing (desktop, "Guard Ada", "Investigate"));
  mw_wait_until (!mw_peek_containing (NULL, "First difference"));
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/what-if/a-guard-is-tuned-until-she-investigates",
                   a_guard_is_tuned_until_she_investigates);
  return g_test_run ();
}
