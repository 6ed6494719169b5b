/* Curves from Unreal and Godot, and back to Unreal. */
#include <string.h>

#include "document/curve.h"
#include "formats/curve/unreal.h"
#include "support/sheets.h"

/* Gives what was said. `curves` is the JSON of the table. */
static const char *
assert_imports_as (const char *text, const char *curves)
{
  g_autoptr (MwDocument) document = mw_document_new ();
  g_autofree char *json = g_strdup_printf ("{'curves': [%s]}", curves);
  const char *outcome = mw_test_import (document, NULL, text);

  g_test_message ("%s", outcome);
  mw_test_assert_project (document, json);
  return outcome;
}

static void
assert_refused (const char *text, const char *message)
{
  mw_assert_contains (assert_imports_as (text, ""), message);
}

#define CUBIC_KEYS                                                                                 \
  "(Keys=((),(LeaveTangent=2.7,InterpMode=RCIM_Cubic,TangentMode=RCTM_User,Value=0.4,Time=0.4,"    \
  "ArriveTangent=2.7),(Time=1,Value=1))"

static void
unreal_text_reads_however_it_is_wrapped (void)
{
  static const char *const texts[] = {
    CUBIC_KEYS ")",
    "FloatCurve=" CUBIC_KEYS ")\r\n",
    "(EditorCurveData=" CUBIC_KEYS ",DefaultValue=340282346638528859811704183484516925440.000000,"
    "PreInfinityExtrap=RCCE_Constant,PostInfinityExtrap=RCCE_Constant),ExternalCurve=None)",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_cmpstr (assert_imports_as (texts[i],
                                        "{'name': 'sheet', 'keys': [{}, {'x': 0.4, 'y': 0.4,"
                                        " 'mode': 'cubic', 'leave': 2.7},"
                                        " {'x': 1, 'y': 1, 'arrive': 0}]}"),
                     ==, "1 added");
}

static void
keys_outside_are_scaled_with_their_slopes (void)
{
  const char *outcome = assert_imports_as (
    "(Keys=((Time=10,Value=1,ArriveTangent=0.4),(InterpMode=RCIM_Cubic,Time=2,Value=-1,"
    "LeaveTangent=1,TangentWeightMode=RCTWM_WeightedLeave)),PostInfinityExtrap=RCCE_Cycle)",
    "{'name': 'sheet', 'keys': [{'x': 0.2, 'mode': 'cubic', 'leave': 5},"
    " {'x': 1, 'y': 1, 'arrive': 2}]}");

  mw_assert_contains (outcome, "Inputs from 0 to 10 were scaled");
  mw_assert_contains (outcome, "Values from −1 to 1 were scaled");
  mw_assert_contains (outcome, "lost their weights");
  mw_assert_contains (outcome, "now stays level");
}

static void
a_curve_comes_back_from_unreal_the_same (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'curves': [{'name': 'A', 'keys': [{'mode': 'cubic', 'leave': 0.00001},"
    " {'x': 0.3, 'y': 0.8, 'mode': 'cubic'}, {'x': 0.5, 'y': 0.6, 'mode': 'cubic', 'arrive': -2},"
    " {'x': 0.7, 'y': 0.1, 'mode': 'constant'}, {'x': 0.8, 'y': 0.3}, {'x': 1, 'y': 1}]}]}");
  g_autoptr (MwCurve) sent = mw_curve_new (mw_document_get_record (document, MW_ROW_CURVE, 0));
  g_autofree char *text = mw_unreal_write (mw_curve_get_def (sent));

  mw_assert_contains (text, "(Keys=((InterpMode=RCIM_Cubic,TangentMode=RCTM_User,Time=0,Value=0,"
                            "ArriveTangent=0.00001,LeaveTangent=0.00001),");
  mw_assert_contains (text, "RCTM_Break,Time=0.5,Value=0.6,ArriveTangent=-2,");
  mw_test_import (document, NULL, text);

  g_autoptr (MwCurve) back = mw_curve_new (mw_document_get_record (document, MW_ROW_CURVE, 1));
  for (int i = 0; i <= 100; i++)
    g_assert_cmpfloat (mw_curve_at (back, i / 100.0), ==, mw_curve_at (sent, i / 100.0));
}

static void
rows_of_a_time_and_a_value_are_one_curve (void)
{
  static const char *const texts[] = {
    "0,0.5\n0.25,1",
    "0;0,5\r\n0,25;1\r\n",
    "0\t0,5\n0,25\t1",
    "My curve\n\nValue,Note,Time\n0.5,low,0\n\n1,,0.25\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_imports_as (texts[i], "{'name': 'sheet', 'keys': [{'y': 0.5}, {'x': 0.25, 'y': 1}]}");
}

static void
a_curve_table_is_a_curve_a_row (void)
{
  assert_imports_as ("---,0,0.5,1\nFear,1,,0\nfear,0,0.25\n",
                     "{'name': 'Fear', 'keys': [{'y': 1}, {'x': 1}]},"
                     "{'name': 'fear 2', 'keys': [{}, {'x': 0.5, 'y': 0.25}]}");
}

static void
godot_files_of_both_versions_read (void)
{
  const char *curve = "'keys': [{'y': 1, 'mode': 'cubic', 'leave': -0.5},"
                      " {'x': 1, 'y': 0.25, 'mode': 'cubic', 'arrive': -2, 'leave': 0}]";
  g_autofree char *one = g_strdup_printf ("{'name': 'sheet', %s}", curve);
  g_autofree char *two = g_strdup_printf ("%s, {'name': 'sheet 2', %s}", one, curve);

  assert_imports_as (
    "[gd_resource type=\"Curve\" format=2]\n\n[resource]\nmax_value = 9.0\n"
    "_data = [ Vector2( 0, 1 ), 0.0, -0.5, 0, 0, Vector2( 1, 0.25 ), -2.0, 0.0, 0, 0 ]",
    one);
  mw_assert_contains (
    assert_imports_as (
      "[gd_scene format=3]\r\n[sub_resource type=\"Curve2D\" id=\"p\"]\r\n_data = {\r\n\"a\": "
      "1}\r\n"
      "[sub_resource type=\"Curve\" id=\"a\"]\r\n"
      "_data = [Vector2(0, 1), 0.0, -0.5, 0, 0,\r\nVector2(1, 0.25), -2.0, 0.0, 0, 0]\r\n"
      "[sub_resource type=\"Curve\" id=\"empty\"]\r\n"
      "[node name=\"N\"]\r\ntext = \"\r\n[sub_resource type=\\\"Curve\\\"]\r\n_data = 1\"\r\n"
      "[sub_resource id=\"b\" type=\"Curve\"]\r\n"
      "_data = [Vector2(0, 1), 0.0, -0.5, 0, 0, Vector2(1, 0.25), -2.0, 0.0, 0, 0]\r\n",
      two),
    "A curve with no keys was skipped");
}

static void
damage_is_placed_and_explained (void)
{
  g_autoptr (GString) long_curve = g_string_new ("(Keys=(()");

  assert_refused (
    "(Keys=((),\n (Tme=1)))",
    "Line 2, character 3: “Tme” means nothing in a curve’s key. Did you mean “Time”?");
  assert_refused ("(Keys=((Time=0,5)))", "Expected “Time”, but found “5)))”");
  assert_refused ("(Keys=((Time=1", "The text ends too soon");
  assert_refused ("(Keys=((Value=nan)))", "infinite or far too large");
  assert_refused ("[gd_resource type=\"Curve\"]\n[resource]\n_data = [Vector2(0, 1), 0.0, 0.0]",
                  "Line 3, character 33: Expected “,”");
  assert_refused ("[gd_scene]\n[node name=\"N\"]", "It holds no Curve resource");
  assert_refused ("n/a,0.1\n0.5,1\n", "Row 1, column A: “n/a” is not a number");
  assert_refused ("0,0\n0,5,1\n", "Row 2, column C: A row of a curve has only a time and a value");
  assert_refused ("Name,0,1\nFear,1,x\n", "Row 2, column C: “x” is not a number");

  for (guint i = 0; i < 256; i++)
    g_string_append (long_curve, ",()");
  assert_refused (long_curve->str, "limited to 256 keys");
}

static guint
count_in (const char *text, const char *part)
{
  guint count = 0;

  for (; (text = strstr (text, part)); text++)
    count++;
  return count;
}

static void
every_godot_sample_imports (void)
{
  const char *path = mw_test_get_sample_path ("godot");
  g_autoptr (GDir) folder = path ? g_dir_open (path, 0, NULL) : NULL;
  guint n_files = 0;

  for (const char *name; folder && (name = g_dir_read_name (folder));) {
    if (!g_str_has_suffix (name, ".tres") && !g_str_has_suffix (name, ".tscn"))
      continue;

    g_autofree char *file = g_build_filename (path, name, NULL);
    const char *text = mw_test_read_file (file);
    g_autoptr (MwDocument) document = mw_document_new ();

    mw_assert_contains (mw_test_import (document, NULL, text), "added");
    g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_CURVE), ==,
                      count_in (text, "resource type=\"Curve\""));
    g_autofree char *data =
      g_strndup (strstr (text, "\n_data") + 1, strcspn (strstr (text, "\n_data") + 1, "\n"));
    g_assert_cmpuint (
      mw_row_get_n_children (mw_document_get_record (document, MW_ROW_CURVE, 0), "keys"), ==,
      count_in (data, "Vector2"));
    mw_library_destroy (mw_test_library_new_from_document (document));
    n_files++;
  }
  g_assert_true (!path || n_files > 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/curves/unreal-text-reads-however-it-is-wrapped",
                   unreal_text_reads_however_it_is_wrapped);
  g_test_add_func ("/curves/keys-outside-are-scaled-with-their-slopes",
                   keys_outside_are_scaled_with_their_slopes);
  g_test_add_func ("/curves/a-curve-comes-back-from-unreal-the-same",
                   a_curve_comes_back_from_unreal_the_same);
  g_test_add_func ("/curves/rows-of-a-time-and-a-value-are-one-curve",
                   rows_of_a_time_and_a_value_are_one_curve);
  g_test_add_func ("/curves/a-curve-table-is-a-curve-a-row", a_curve_table_is_a_curve_a_row);
  g_test_add_func ("/curves/godot-files-of-both-versions-read", godot_files_of_both_versions_read);
  g_test_add_func ("/curves/damage-is-placed-and-explained", damage_is_placed_and_explained);
  g_test_add_func ("/curves/every-godot-sample-imports", every_godot_sample_imports);
  return g_test_run ();
}
