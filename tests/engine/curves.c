/* Response curves. */
#include "support/play.h"

#include <math.h>

static MwCurveDef
formula (MwCurveShape shape, float slope, float exponent, float x_shift, float y_shift)
{
  return (MwCurveDef){ sizeof (MwCurveDef), shape, slope, exponent, x_shift, y_shift, NULL, 0 };
}

static float
through_keys (const MwCurveKey *keys, guint count, float x)
{
  MwCurveDef curve = MW_CURVE_DEF_INIT;

  curve.keys = keys;
  curve.key_count = count;
  return mw_curve_evaluate (&curve, x);
}

static MwCurveShape
shape_named (const char *name)
{
  static const char *const names[] = { "keys",  "linear", "polynomial", "logistic",
                                       "logit", "normal", "sine" };
  MwCurveShape shape = 0;

  while (shape < MW_SHAPE_SINE && !g_str_equal (names[shape], name))
    shape++;
  g_assert_cmpstr (names[shape], ==, name);
  return shape;
}

static void
formulas_match_the_reference (void)
{
  g_auto (GStrv) lines =
    g_strsplit (mw_test_read_file (mw_test_get_case_path ("curves.tsv")), "\n", -1);
  guint checked = 0;

  for (char **line = lines + 2; *line != NULL && **line != '\0'; line++, checked++) {
    g_auto (GStrv) cells = g_strsplit (*line, "\t", -1);
    float numbers[6];

    for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
      numbers[i] = (float) g_ascii_strtod (cells[i + 1], NULL);
    MwCurveDef curve =
      formula (shape_named (cells[0]), numbers[0], numbers[1], numbers[2], numbers[3]);
    float y = mw_curve_evaluate (&curve, numbers[4]);
    if (fabsf (y - numbers[5]) > 2e-6f)
      g_error ("%s gave %f", *line, y);
  }
  g_assert_cmpuint (checked, >, 100);
}

static void
limits_are_taken_from_inside (void)
{
  const struct {
    MwCurveDef curve;
    float x, y;
  } cases[] = {
    { formula (MW_SHAPE_LOGIT, 1, 1, 0, 0), 1, 1 },
    { formula (MW_SHAPE_LOGIT, 1, 1, 0, 0), 0, 0 },
    { formula (MW_SHAPE_LOGIT, -1, 1, 0.5f, 0), 0, 1 },
    { formula (MW_SHAPE_LOGIT, 0, 1, 0, 0), 1, 0.5f },
    { formula (MW_SHAPE_POLYNOMIAL, 1, 0, 0, 0), 0, 1 },
    { formula (MW_SHAPE_POLYNOMIAL, 1, -1, 0, 0), 0, 1 },
    { formula (MW_SHAPE_POLYNOMIAL, 0, -1, 0, 0.25f), 0, 0.25f },
    { formula (MW_SHAPE_POLYNOMIAL, 1, 0.5f, 0.5f, 0.25f), 0, 0.25f },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpfloat (mw_curve_evaluate (&cases[i].curve, cases[i].x), ==, cases[i].y);
}

static void
the_left_key_governs_and_the_ends_hold (void)
{
  const MwCurveKey keys[] = {
    { .x = 0.25f, .y = 0.25f, .mode = MW_KEY_CONSTANT },
    { .x = 0.5f, .y = 0.5f },
    { .x = 0.75f, .y = 1 },
  };

  g_assert_cmpfloat (through_keys (keys, 0, 0.5f), ==, 0);
  g_assert_cmpfloat (through_keys (keys, 3, 0), ==, 0.25f);
  g_assert_cmpfloat (through_keys (keys, 3, 0.49f), ==, 0.25f);
  g_assert_cmpfloat (through_keys (keys, 3, 0.5f), ==, 0.5f);
  g_assert_cmpfloat (through_keys (keys, 3, 0.625f), ==, 0.75f);
  g_assert_cmpfloat (through_keys (keys, 3, 2), ==, 1);
}

static void
cubic_keys_follow_their_tangents (void)
{
  MwCurveKey keys[] = { { .mode = MW_KEY_CUBIC }, { .x = 1, .y = 1 } };

  g_assert_cmpfloat (through_keys (keys, 2, 0), ==, 0);
  g_assert_cmpfloat_with_epsilon (through_keys (keys, 2, 0.25f), 0.15625, 1e-6);
  g_assert_cmpfloat (through_keys (keys, 2, 1), ==, 1);

  keys[0].has_leave = keys[1].has_arrive = true;
  keys[0].leave = keys[1].arrive = 1;
  g_assert_cmpfloat_with_epsilon (through_keys (keys, 2, 0.25f), 0.25, 1e-6);
}

static void
a_library_curve_is_found_by_name (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (
    "{'curves': [{'name': 'Other'}, {'name': 'Hill', 'keys': [{'x': 0, 'y': 0, 'mode': 'cubic'},"
    "  {'x': 0.5, 'y': 0.8}, {'x': 1, 'y': 0.6}]}]}");
  MwCurveId hill = mw_test_play_find (play, MW_RECORD_CURVE, "Hill");

  /* The middle key's automatic tangent is 0.6. */
  g_assert_cmpfloat_with_epsilon (mw_library_evaluate_curve (play->library, hill, 0.25f), 0.3625,
                                  1e-6);
  g_assert_cmpfloat (mw_library_evaluate_curve (play->library, hill, NAN), ==, 0);
  g_assert_cmpfloat (mw_library_evaluate_curve (play->library, hill + 1, 1), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/curves/formulas-match-the-reference", formulas_match_the_reference);
  g_test_add_func ("/curves/limits-are-taken-from-inside", limits_are_taken_from_inside);
  g_test_add_func ("/curves/the-left-key-governs-and-the-ends-hold",
                   the_left_key_governs_and_the_ends_hold);
  g_test_add_func ("/curves/cubic-keys-follow-their-tangents", cubic_keys_follow_their_tangents);
  g_test_add_func ("/curves/a-library-curve-is-found-by-name", a_library_curve_is_found_by_name);
  return g_test_run ();
}
