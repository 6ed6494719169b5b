/* The curve editor, on a consideration that runs from 0 to 20 m. */
#include <math.h>

#include "document/problems.h"
#include "editor/curve/curve-area.h"
#include "editor/curve/curve-source.h"
#include "editor/preview/preview.h"
#include "lab/frame.h"
#include "support/desktop.h"
#include "support/preview.h"

#define THREE_KEYS(mode)                                                                           \
  "{'keys': [{'x': 0, 'y': 0, 'mode': '" mode "'}, {'x': 0.5, 'y': 0.5, 'mode': '" mode "'},"      \
  " {'x': 1, 'y': 1}]}"

static MwDocument *document;
static MwCurveArea *area;

static MwDesktop *
given_range_and_curve (int from, int to, const char *curve)
{
  g_autofree char *json = g_strdup_printf (
    "{'variables': [{'name': 'Gap', 'initial': 5, 'unit': 'm'}],"
    " 'tasks': [{'name': 'Near', 'considerations':"
    "   [{'input': 'variable', 'variable': 'Gap', 'from': %d, 'to': %d, 'curve': %s}]}],"
    " 'brains': [{'name': 'B', 'tasks': ['Near']}], 'characters': [{'name': 'C', 'brain': 'B'}],"
    " 'scenes': [{'name': 'S', 'agents': [{'name': 'Ada', 'character': 'C'}]}]}",
    from, to, curve);
  MwDesktop *desktop = mw_desktop_open_project (json);

  document = mw_desktop_get_document (desktop);
  mw_go_to ("Tasks");
  area = mw_find_type (NULL, MW_TYPE_CURVE_AREA, NULL);
  return desktop;
}

static MwDesktop *
given_curve (const char *curve)
{
  return given_range_and_curve (0, 20, curve);
}

static const MwRow *
get_consideration (void)
{
  return mw_row_get_child (mw_document_get_record (document, MW_ROW_TASK, 0), "considerations", 0);
}

/* What the document holds now. */
static const MwCurveValue *
get_curve (void)
{
  static MwCurveValue value;

  mw_curve_value_read (&value, mw_curve_source_get_curve (get_consideration ()));
  return &value;
}

static void
assert_key_near (guint key, double x, double y)
{
  g_assert_cmpfloat_with_epsilon (get_curve ()->keys[key].x, x, 0.015);
  g_assert_cmpfloat_with_epsilon (get_curve ()->keys[key].y, y, 0.015);
}

static void
assert_one_undo_step (void)
{
  g_assert_true (mw_document_can_undo (document));
  mw_key ("ctrl+z");
  g_assert_false (mw_document_can_undo (document));
}

static void
click_handle (MwHandleKind kind, guint index)
{
  MwPlotPoint at = mw_curve_area_locate_handle (area, (MwHandle){ kind, index });

  mw_click_at (GTK_WIDGET (area), at.x, at.y);
}

static void
pull_from (MwPlotPoint from, double x, double y)
{
  MwPlotPoint to = mw_curve_area_locate_point (area, x, y);

  mw_move_to (GTK_WIDGET (area), from.x, from.y);
  mw_button_down (1);
  mw_glide_to (GTK_WIDGET (area), to.x, to.y);
}

/* Leaves the button down. */
static void
pull_handle (MwHandleKind kind, guint index, double x, double y)
{
  pull_from (mw_curve_area_locate_handle (area, (MwHandle){ kind, index }), x, y);
}

static void
drag_handle (MwHandleKind kind, guint index, double x, double y)
{
  pull_handle (kind, index, x, y);
  mw_button_up (1);
}

static GtkEditable *
find_entry (const char *name)
{
  return mw_find_type (NULL, GTK_TYPE_ENTRY, name);
}

static void
type_into (const char *name, const char *text)
{
  mw_retype (GTK_WIDGET (find_entry (name)), text);
  mw_key ("Return");
}

static double
get_score_in_preview (MwDesktop *desktop)
{
  MwFrame *frame = mw_preview_get_frame (mw_desktop_get_preview (desktop));

  return frame && frame->mind ? frame->mind->why->candidates[0].considerations[0].score : NAN;
}

static void
a_drag_is_one_undo_step_and_leaves_a_ghost (void)
{
  g_autoptr (MwDesktop) desktop = given_curve (THREE_KEYS ("linear"));
  MwCurveState *state = mw_curve_area_get_state (area);

  drag_handle (MW_HANDLE_KEY, 1, 0.3, 0.8);
  assert_key_near (1, 0.3, 0.8);
  g_assert_cmpfloat_with_epsilon (mw_curve_at (mw_curve_state_get_ghost (state), 0.3), 0.3, 1e-6);

  assert_one_undo_step ();
  assert_key_near (1, 0.5, 0.5);
  g_assert_null (mw_curve_state_get_ghost (state));
}

static void
a_drag_reaches_the_preview_and_escape_takes_it_back (void)
{
  g_autoptr (MwDesktop) desktop = given_curve (THREE_KEYS ("linear"));

  mw_wait_until (g_strcmp0 (mw_curve_area_get_live_label (area), "Ada: 5 m → 0.25") == 0);
  pull_handle (MW_HANDLE_KEY, 1, 0.25, 0.9);
  mw_wait_until (get_score_in_preview (desktop) > 0.85);

  mw_key ("Escape");
  mw_glide_to (GTK_WIDGET (area), 60, 60);
  mw_button_up (1);
  assert_key_near (1, 0.5, 0.5);
  g_assert_false (mw_document_can_undo (document));
  mw_wait_until (get_score_in_preview (desktop) == 0.25);
}

static void
a_key_stops_at_its_neighbor (void)
{
  g_autoptr (MwDesktop) desktop = given_curve (THREE_KEYS ("linear"));

  drag_handle (MW_HANDLE_KEY, 0, 0.9, 0.2);
  assert_key_near (0, 0.5, 0.2);
  g_assert_cmpfloat (get_curve ()->keys[0].x, <, get_curve ()->keys[1].x);
}

static void
double_click_adds_a_key_and_delete_removes_it (void)
{
  g_autoptr (MwDesktop) desktop = given_curve ("{}");
  MwPlotPoint at = mw_curve_area_locate_point (area, 0.3, 0.8);

  mw_double_click_at (GTK_WIDGET (area), at.x, at.y);
  g_assert_cmpuint (get_curve ()->n_keys, ==, 3);
  assert_key_near (1, 0.3, 0.8);

  mw_key ("Delete");
  g_assert_cmpuint (get_curve ()->n_keys, ==, 2);
  assert_key_near (1, 1, 1);
  mw_key ("Delete Delete");
  g_assert_cmpuint (get_curve ()->n_keys, ==, 1);
}

static void
dragging_the_line_pulls_out_a_key (void)
{
  g_autoptr (MwDesktop) desktop = given_curve ("{}");

  pull_from (mw_curve_area_locate_point (area, 0.6, 0.6), 0.7, 0.2);
  mw_button_up (1);
  assert_key_near (1, 0.7, 0.2);
  assert_one_undo_step ();
}

static void
snapping_lands_on_round_inputs (void)
{
  g_autoptr (MwDesktop) desktop = given_curve (THREE_KEYS ("linear"));

  mw_click (mw_find ("Snap Curve"));
  drag_handle (MW_HANDLE_KEY, 1, 0.36, 0.71);
  g_assert_cmpstr (gtk_editable_get_text (find_entry ("At")), ==, "7 m");
  g_assert_cmpfloat (get_curve ()->keys[1].y, ==, 0.7);
}

static void
control_snaps_and_shift_keeps_to_one_direction (void)
{
  g_autoptr (MwDesktop) desktop = given_curve (THREE_KEYS ("linear"));

  mw_key_down ("ctrl");
  mw_key_down ("shift");
  drag_handle (MW_HANDLE_KEY, 1, 0.16, 0.62);
  mw_key_up ("shift");
  mw_key_up ("ctrl");
  g_assert_cmpfloat (get_curve ()->keys[1].x, ==, 0.15);
  g_assert_cmpfloat (get_curve ()->keys[1].y, ==, 0.5);
}

static void
a_key_stays_selected_through_undo_and_the_menu_changes_keys (void)
{
  g_autoptr (MwDesktop) desktop = given_curve (THREE_KEYS ("linear"));

  drag_handle (MW_HANDLE_KEY, 1, 0.3, 0.8);
  mw_key ("ctrl+z");
  mw_click (mw_find ("More Shapes and Changes"));
  mw_click (mw_find ("Delete Key"));
  mw_wait_until (get_curve ()->n_keys == 2);
  assert_key_near (0, 0, 0);
  assert_key_near (1, 1, 1);

  mw_click (mw_find ("More Shapes and Changes"));
  mw_click (mw_find ("Smooth All Keys"));
  mw_wait_until (get_curve ()->keys[0].mode == MW_KEY_CUBIC);
}

static void
tangents_turn_together_until_they_are_broken (void)
{
  g_autoptr (MwDesktop) desktop = given_curve (THREE_KEYS ("cubic"));

  click_handle (MW_HANDLE_KEY, 1);
  drag_handle (MW_HANDLE_LEAVE, 1, 0.8, 0.2);
  double joined = get_curve ()->keys[1].arrive;
  g_assert_cmpfloat_with_epsilon (joined, -1, 0.1);
  g_assert_cmpfloat (get_curve ()->keys[1].leave, ==, joined);

  mw_click (mw_find ("Join Slopes"));
  drag_handle (MW_HANDLE_LEAVE, 1, 0.8, 0.5);
  g_assert_cmpfloat (get_curve ()->keys[1].arrive, ==, joined);
  g_assert_cmpfloat_with_epsilon (get_curve ()->keys[1].leave, 0, 0.1);

  type_into ("Slope in", "");
  g_assert_true (isnan (get_curve ()->keys[1].arrive));
  type_into ("Slope out", "2.5");
  g_assert_cmpfloat (get_curve ()->keys[1].leave, ==, 2.5);
}

static void
a_key_is_typed_in_the_units_of_a_backward_range (void)
{
  g_autoptr (MwDesktop) desktop = given_range_and_curve (20, 0, THREE_KEYS ("linear"));

  click_handle (MW_HANDLE_KEY, 1);
  type_into ("At", "15 m");
  type_into ("Score", "0,8");
  g_assert_cmpfloat (get_curve ()->keys[1].x, ==, 0.25);
  g_assert_cmpfloat (get_curve ()->keys[1].y, ==, 0.8);

  type_into ("Score", "lots");
  g_assert_cmpstr (gtk_editable_get_text (find_entry ("Score")), ==, "0.8");

  mw_click (mw_find_type (NULL, GTK_TYPE_DROP_DOWN, "Segment"));
  mw_click (mw_find ("Cubic"));
  mw_wait_until (get_curve ()->keys[1].mode == MW_KEY_CUBIC);
}

static void
typing_goes_to_the_key_that_it_was_meant_for (void)
{
  g_autoptr (MwDesktop) desktop = given_curve (THREE_KEYS ("linear"));

  click_handle (MW_HANDLE_KEY, 1);
  mw_click (GTK_WIDGET (find_entry ("Score")));
  mw_key ("ctrl+a");
  mw_type ("0.9");
  click_handle (MW_HANDLE_KEY, 0);
  assert_key_near (0, 0, 0);
  assert_key_near (1, 0.5, 0.9);
}

static void
the_keyboard_selects_nudges_and_adds (void)
{
  g_autoptr (MwDesktop) desktop = given_curve (THREE_KEYS ("linear"));

  click_handle (MW_HANDLE_KEY, 0);
  mw_key ("ctrl+Right Right Up Up shift+Down");
  g_assert_cmpfloat (get_curve ()->keys[1].x, ==, 0.51);
  g_assert_cmpfloat (get_curve ()->keys[1].y, ==, 0.42);

  mw_key ("Home Insert");
  g_assert_cmpuint (get_curve ()->n_keys, ==, 4);
  assert_key_near (1, 0.255, 0.21);
  g_assert_true (mw_document_can_undo (document));
}

static void
a_formula_is_dragged_typed_and_turned_into_keys (void)
{
  g_autoptr (MwDesktop) desktop = given_curve ("{}");

  mw_click (mw_find ("Bell"));
  drag_handle (MW_HANDLE_FORMULA, 0, 0.3, 0.8);
  g_assert_cmpint (get_curve ()->shape, ==, MW_SHAPE_NORMAL);
  g_assert_cmpfloat_with_epsilon (mw_curve_value_at (get_curve (), 0.3), 0.8, 0.015);

  type_into ("At", "14");
  type_into ("Exponent", "2");
  g_assert_cmpfloat (get_curve ()->x_shift, ==, 0.2);
  g_assert_cmpfloat (get_curve ()->exponent, ==, 2);

  mw_click (mw_find_type (NULL, GTK_TYPE_TOGGLE_BUTTON, "Keys"));
  g_assert_cmpint (get_curve ()->shape, ==, MW_SHAPE_KEYS);
  g_assert_cmpfloat_with_epsilon (mw_curve_value_at (get_curve (), 0.7), 0.8, 0.02);
}

static void
a_curve_is_flipped_and_given_other_shapes (void)
{
  g_autoptr (MwDesktop) desktop = given_curve ("{}");

  mw_click (mw_find ("S-curve"));
  mw_click (mw_find ("Flip Upside Down"));
  g_assert_cmpfloat (mw_curve_value_at (get_curve (), 0), ==, 1);
  g_assert_cmpfloat (mw_curve_value_at (get_curve (), 1), ==, 0);
  g_assert_true (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (mw_find ("S-curve"))));

  mw_click (mw_find ("More Shapes and Changes"));
  mw_click (mw_find ("Sine"));
  mw_wait_until (get_curve ()->shape == MW_SHAPE_SINE);
}

static void
a_shared_curve_is_edited_on_its_own_page (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{'curves': [{'name': 'Ramp'}]}");
  const MwRow *ramp = mw_document_get_record (mw_desktop_get_document (desktop), MW_ROW_CURVE, 0);

  mw_go_to ("Curves");
  area = mw_find_type (NULL, MW_TYPE_CURVE_AREA, NULL);
  drag_handle (MW_HANDLE_KEY, 1, 0.6, 0.5);
  g_assert_cmpfloat_with_epsilon (mw_row_get_number (mw_row_get_child (ramp, "keys", 1), "x"), 0.6,
                                  0.015);
}

static void
an_interrupted_drag_is_still_one_undo_step (void)
{
  const char *keys[] = { "alt+Page_Down", "ctrl+z", "Delete", "Tab" };
  g_autoptr (MwDesktop) desktop = given_curve (THREE_KEYS ("linear"));

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    pull_handle (MW_HANDLE_KEY, 1, 0.3, 0.8);
    mw_key (keys[i]);
    mw_button_up (1);
    assert_key_near (1, 0.3, 0.8);
    assert_one_undo_step ();
  }

  pull_handle (MW_HANDLE_KEY, 1, 0.3, 0.8);
  mw_key ("ctrl+w");
  mw_button_up (1);
  mw_click (mw_find ("Cancel"));
  mw_wait_until (gtk_window_is_active (mw_desktop_get_window (desktop)));
  assert_one_undo_step ();
}

static void
a_curve_far_out_of_range_is_drawn_and_mended (void)
{
  const char *curves[] = {
    "{'keys': [{'x': -1e300, 'y': 1e300, 'mode': 'cubic', 'leave': 1e308}, {'x': 1e300, 'y': "
    "-1e300}]}",
    "{'shape': 'logistic', 'slope': 1e300, 'exponent': -1e300, 'x_shift': 1e300}",
    "{'shape': 'normal', 'slope': 0, 'exponent': 0, 'y_shift': -1e300}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (curves); i++) {
    g_autoptr (MwDesktop) desktop = given_range_and_curve (3, 3, curves[i]);

    mw_click (GTK_WIDGET (area));
    mw_key ("Home Up Right End Left Insert");
    mw_click (mw_find ("Linear"));
    g_assert_cmpuint (mw_document_count_errors (document), ==, 0);
  }
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/curves/a-drag-is-one-undo-step-and-leaves-a-ghost",
                   a_drag_is_one_undo_step_and_leaves_a_ghost);
  g_test_add_func ("/curves/a-drag-reaches-the-preview-and-escape-takes-it-back",
                   a_drag_reaches_the_preview_and_escape_takes_it_back);
  g_test_add_func ("/curves/a-key-stops-at-its-neighbor", a_key_stops_at_its_neighbor);
  g_test_add_func ("/curves/double-click-adds-a-key-and-delete-removes-it",
                   double_click_adds_a_key_and_delete_removes_it);
  g_test_add_func ("/curves/dragging-the-line-pulls-out-a-key", dragging_the_line_pulls_out_a_key);
  g_test_add_func ("/curves/snapping-lands-on-round-inputs", snapping_lands_on_round_inputs);
  g_test_add_func ("/curves/control-snaps-and-shift-keeps-to-one-direction",
                   control_snaps_and_shift_keeps_to_one_direction);
  g_test_add_func ("/curves/a-key-stays-selected-through-undo-and-the-menu-changes-keys",
                   a_key_stays_selected_through_undo_and_the_menu_changes_keys);
  g_test_add_func ("/curves/tangents-turn-together-until-they-are-broken",
                   tangents_turn_together_until_they_are_broken);
  g_test_add_func ("/curves/a-key-is-typed-in-the-units-of-a-backward-range",
                   a_key_is_typed_in_the_units_of_a_backward_range);
  g_test_add_func ("/curves/typing-goes-to-the-key-that-it-was-meant-for",
                   typing_goes_to_the_key_that_it_was_meant_for);
  g_test_add_func ("/curves/the-keyboard-selects-nudges-and-adds",
                   the_keyboard_selects_nudges_and_adds);
  g_test_add_func ("/curves/a-formula-is-dragged-typed-and-turned-into-keys",
                   a_formula_is_dragged_typed_and_turned_into_keys);
  g_test_add_func ("/curves/a-curve-is-flipped-and-given-other-shapes",
                   a_curve_is_flipped_and_given_other_shapes);
  g_test_add_func ("/curves/a-shared-curve-is-edited-on-its-own-page",
                   a_shared_curve_is_edited_on_its_own_page);
  g_test_add_func ("/curves/an-interrupted-drag-is-still-one-undo-step",
                   an_interrupted_drag_is_still_one_undo_step);
  g_test_add_func ("/curves/a-curve-far-out-of-range-is-drawn-and-mended",
                   a_curve_far_out_of_range_is_drawn_and_mended);
  return g_test_run ();
}
