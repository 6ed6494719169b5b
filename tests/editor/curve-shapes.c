/* Presets, flips, tracing and the handles of formulas, with no window. */
#include <math.h>

#include "editor/curve/curve-formulas.h"
#include "editor/curve/curve-handle.h"
#include "editor/curve/curve-presets.h"
#include "editor/curve/curve-trace.h"
#include "support/project.h"

static MwCurveValue
given_preset (MwCurvePreset preset)
{
  MwCurveValue curve = { .shape = MW_SHAPE_LINEAR, .slope = 1 };

  mw_curve_preset_apply (&curve, preset);
  return curve;
}

static MwCurveValue
given_any_formula (GRand *random)
{
  return (MwCurveValue){
    .shape = g_rand_int_range (random, MW_SHAPE_LINEAR, MW_SHAPE_SINE + 1),
    .slope = g_rand_int_range (random, -20, 21) / 10.0,
    .exponent = g_rand_int_range (random, 2, 9) / 2.0,
    .x_shift = g_rand_int_range (random, -4, 5) / 10.0,
    .y_shift = g_rand_int_range (random, -3, 10) / 10.0,
  };
}

static MwCurveValue
given_any_keys (GRand *random)
{
  MwCurveValue curve = { .shape = MW_SHAPE_KEYS };

  for (int i = g_rand_int_range (random, 1, 7); i > 0; i--) {
    int key =
      mw_curve_keys_add (&curve, g_rand_int_range (random, 0, 11) / 10.0, g_rand_double (random));
    if (key >= 0)
      curve.keys[key].mode = g_rand_int_range (random, 0, 3);
  }
  return curve;
}

/* Between round numbers, where the curves of these tests have their jumps. */
static double
get_sample (int step)
{
  return (step + 0.5) / 100;
}

static void
the_s_curve_reaches_both_ends (void)
{
  MwCurveValue curve = given_preset (MW_PRESET_S_CURVE);

  g_assert_cmpfloat (mw_curve_value_at (&curve, 0), ==, 0);
  g_assert_cmpfloat (mw_curve_value_at (&curve, 1), ==, 1);
  g_assert_cmpfloat_with_epsilon (mw_curve_value_at (&curve, 0.5), 0.5, 1e-4);
  g_assert_cmpfloat (mw_curve_value_at (&curve, 0.01), >, 0);
}

static void
the_s_curve_keeps_its_ends_while_it_is_reshaped (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  MwCurveValue curve = given_preset (MW_PRESET_S_CURVE);

  for (int i = 0; i < 300; i++) {
    mw_handle_move ((MwHandle){ MW_HANDLE_FORMULA, 1 + i % 2 }, &curve,
                    (MwPlotPoint){ g_rand_double (random), g_rand_double (random) });
    g_assert_cmpfloat (mw_curve_value_at (&curve, 0), ==, 0);
    g_assert_cmpfloat (mw_curve_value_at (&curve, 1), ==, 1);
  }
}

static void
every_preset_is_known_again_even_flipped (void)
{
  for (MwCurvePreset preset = 0; preset < MW_N_PRESETS; preset++) {
    MwCurveValue curve = given_preset (preset);

    g_assert_cmpint (mw_curve_preset_identify (&curve), ==, preset);
    mw_curve_invert (&curve);
    g_assert_cmpint (mw_curve_preset_identify (&curve), ==, preset);
    mw_curve_mirror (&curve);
    g_assert_cmpint (mw_curve_preset_identify (&curve), ==, preset);
  }
}

static void
a_preset_keeps_a_falling_curve_falling (void)
{
  MwCurveValue curve = { .shape = MW_SHAPE_LINEAR, .slope = -1, .y_shift = 1 };

  mw_curve_preset_apply (&curve, MW_PRESET_S_CURVE);
  g_assert_cmpfloat (mw_curve_value_at (&curve, 0), ==, 1);
  g_assert_cmpfloat (mw_curve_value_at (&curve, 1), ==, 0);
}

static void
flips_are_mirror_images (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = 0; i < 400; i++) {
    MwCurveValue curve = i % 2 ? given_any_formula (random) : given_any_keys (random);
    MwCurveValue mirrored = curve, inverted = curve;

    mw_curve_mirror (&mirrored);
    mw_curve_invert (&inverted);
    for (int step = 0; step < 100; step++) {
      double x = get_sample (step);
      double y = mw_curve_value_at (&curve, x);
      g_assert_cmpfloat_with_epsilon (mw_curve_value_at (&mirrored, 1 - x), y, 0.02);
      g_assert_cmpfloat_with_epsilon (mw_curve_value_at (&inverted, x), 1 - y, 1e-4);
    }
    for (guint key = 1; key < mirrored.n_keys; key++)
      g_assert_cmpfloat (mirrored.keys[key - 1].x, <, mirrored.keys[key].x);
  }
}

static void
a_formula_keeps_its_look_as_keys (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int i = 0; i < 150; i++) {
    MwCurveValue formula = given_any_formula (random), keys = formula;

    mw_curve_trace (&keys);
    g_assert_cmpint (keys.shape, ==, MW_SHAPE_KEYS);
    g_assert_cmpuint (keys.n_keys, <=, 20);
    for (int step = 0; step < 100; step++)
      g_assert_cmpfloat_with_epsilon (mw_curve_value_at (&keys, get_sample (step)),
                                      mw_curve_value_at (&formula, get_sample (step)), 0.01);
  }
}

static void
a_line_becomes_two_plain_keys (void)
{
  MwCurveValue curve = given_preset (MW_PRESET_LINEAR);

  mw_curve_trace (&curve);
  g_assert_cmpuint (curve.n_keys, ==, 2);
  g_assert_cmpint (curve.keys[0].mode, ==, MW_KEY_LINEAR);
  g_assert_true (isnan (curve.keys[0].leave));
}

static void
assert_handle_goes (MwCurvePreset preset, const char *label, double x, double y)
{
  MwCurveValue curve = given_preset (preset);
  MwHandle handle = { MW_HANDLE_FORMULA, 0 };

  while (!g_str_equal (mw_formula_get_handle (curve.shape, handle.index)->label, label))
    handle.index++;
  mw_handle_move (handle, &curve, (MwPlotPoint){ x, y });
  g_assert_cmpfloat_with_epsilon (mw_curve_value_at (&curve, x), y, 0.012);
}

static void
a_formula_passes_through_its_dragged_handle (void)
{
  assert_handle_goes (MW_PRESET_LINEAR, "Start", 0.3, 0);
  assert_handle_goes (MW_PRESET_LINEAR, "End", 1, 0.4);
  assert_handle_goes (MW_PRESET_EASE, "Start", 0.2, 0.1);
  assert_handle_goes (MW_PRESET_EASE, "Bend", 0.3, 0.7);
  assert_handle_goes (MW_PRESET_EASE, "End", 1, 0.6);
  assert_handle_goes (MW_PRESET_S_CURVE, "Start", 0, 0.2);
  assert_handle_goes (MW_PRESET_S_CURVE, "Middle", 0.6, 0.5);
  assert_handle_goes (MW_PRESET_S_CURVE, "Steepness", 0.55, 0.82);
  assert_handle_goes (MW_PRESET_S_CURVE, "End", 1, 0.7);
  assert_handle_goes (MW_PRESET_BELL, "Peak", 0.2, 0.8);
  assert_handle_goes (MW_PRESET_BELL, "Width", 0.8, 0.5);
  assert_handle_goes (MW_PRESET_BELL, "Foot", 0, 0.3);
  assert_handle_goes (MW_PRESET_LOGIT, "Middle", 0.4, 0.3);
  assert_handle_goes (MW_PRESET_LOGIT, "Slope", 0.8, 0.6);
  assert_handle_goes (MW_PRESET_SINE, "Crest", 0.4, 0.9);
  assert_handle_goes (MW_PRESET_SINE, "Trough", 0.6, 0.2);
}

static void
no_drag_spoils_a_formula (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int i = 0; i < 3000; i++) {
    MwCurveValue curve = given_any_formula (random);
    curve.exponent = g_rand_int_range (random, -4, 9) / 2.0;

    for (int drag = 0; drag < 4; drag++) {
      MwHandle handle = { MW_HANDLE_FORMULA,
                          g_rand_int (random) % mw_formula_count_handles (curve.shape) };
      MwPlotPoint to = { g_rand_int_range (random, -1, 6) / 4.0,
                         g_rand_int_range (random, -1, 6) / 4.0 };
      mw_handle_move (handle, &curve, to);
      to = mw_handle_get_point (handle, &curve);
      g_assert_true (isfinite (curve.slope + curve.exponent + curve.x_shift + curve.y_shift));
      g_assert_true (isfinite (to.x + to.y));
    }
  }
}

static void
every_parameter_that_applies_is_explained (void)
{
  static const char *const keys[] = { "slope", "exponent", "x_shift", "y_shift" };
  g_autoptr (MwRow) row = mw_row_new (MW_ROW_CURVE);
  const MwOption *shapes = mw_row_get_field (row, "shape")->options;

  for (int shape = 0; shapes[shape].key; shape++) {
    mw_row_set_text (row, "shape", shapes[shape].key);
    for (MwFormulaParameter parameter = 0; parameter < MW_N_PARAMETERS; parameter++)
      g_assert_cmpint (mw_formula_explain (shape, parameter) != NULL, ==,
                       mw_row_applies (row, mw_row_get_field (row, keys[parameter])));
  }
}

static void
keys_stay_in_order (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  MwCurveValue curve = { .shape = MW_SHAPE_KEYS };

  for (int i = 0; i < 2000; i++) {
    mw_curve_keys_add (&curve, g_rand_double_range (random, -0.2, 1.2), 0.5);
    mw_curve_keys_move (&curve, g_rand_int (random) % curve.n_keys,
                        g_rand_double_range (random, -1, 2), g_rand_double_range (random, -1, 2));
    for (guint key = 1; key < curve.n_keys; key++)
      g_assert_cmpfloat (curve.keys[key - 1].x, <, curve.keys[key].x);
  }
  g_assert_cmpuint (curve.n_keys, ==, MW_MAX_CURVE_KEYS);
}

static void
writing_sorts_keys_and_spares_disabled_ones (void)
{
  g_autoptr (MwDocument) document =
    mw_test_document_new ("{'curves': [{'name': 'C', 'keys': [{'x': 1, 'y': 1},"
                          " {'x': 0.5, 'y': 0.9, 'enabled': false}, {'x': 0, 'y': 0.2}]}]}");
  const MwRow *row = mw_document_get_record (document, MW_ROW_CURVE, 0);
  MwCurveValue curve;

  mw_curve_value_read (&curve, row);
  g_assert_cmpuint (curve.n_keys, ==, 2);
  g_assert_true (mw_curve_value_write (&curve, document, mw_row_get_id (row), NULL));

  g_assert_cmpfloat (mw_row_get_number (mw_row_get_child (row, "keys", 0), "y"), ==, 0.2);
  g_assert_cmpfloat (mw_row_get_number (mw_row_get_child (row, "keys", 1), "y"), ==, 0.9);
  g_assert_cmpfloat (mw_row_get_number (mw_row_get_child (row, "keys", 2), "y"), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/curve-shapes/the-s-curve-reaches-both-ends", the_s_curve_reaches_both_ends);
  g_test_add_func ("/curve-shapes/the-s-curve-keeps-its-ends-while-it-is-reshaped",
                   the_s_curve_keeps_its_ends_while_it_is_reshaped);
  g_test_add_func ("/curve-shapes/every-preset-is-known-again-even-flipped",
                   every_preset_is_known_again_even_flipped);
  g_test_add_func ("/curve-shapes/a-preset-keeps-a-falling-curve-falling",
                   a_preset_keeps_a_falling_curve_falling);
  g_test_add_func ("/curve-shapes/flips-are-mirror-images", flips_are_mirror_images);
  g_test_add_func ("/curve-shapes/a-formula-keeps-its-look-as-keys",
                   a_formula_keeps_its_look_as_keys);
  g_test_add_func ("/curve-shapes/a-line-becomes-two-plain-keys", a_line_becomes_two_plain_keys);
  g_test_add_func ("/curve-shapes/a-formula-passes-through-its-dragged-handle",
                   a_formula_passes_through_its_dragged_handle);
  g_test_add_func ("/curve-shapes/no-drag-spoils-a-formula", no_drag_spoils_a_formula);
  g_test_add_func ("/curve-shapes/every-parameter-that-applies-is-explained",
                   every_parameter_that_applies_is_explained);
  g_test_add_func ("/curve-shapes/keys-stay-in-order", keys_stay_in_order);
  g_test_add_func ("/curve-shapes/writing-sorts-keys-and-spares-disabled-ones",
                   writing_sorts_keys_and_spares_disabled_ones);
  return g_test_run ();
}
