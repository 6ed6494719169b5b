/* mindwright-cli render. */
#include "support/cli.h"
#include "support/yard.h"

static GBytes *
render (const char *name, const char *option, const char *value)
{
  const char *project = mw_test_write_project ("yard.json", MW_TEST_YARD);
  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("render", project, name, option, value, NULL);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  return mw_test_read_bytes (mw_test_get_path (name));
}

static void
the_ending_chooses_the_format (void)
{
  g_assert_cmpmem (g_bytes_get_data (render ("a.PNG", NULL, NULL), NULL), 4, "\x89PNG", 4);
  render ("a.svg", NULL, NULL);
  mw_assert_contains (mw_test_read_file (mw_test_get_path ("a.svg")), "</svg>");
}

static void
the_picture_follows_the_scene_and_the_time (void)
{
  GBytes *start = render ("start.png", NULL, NULL);

  g_assert_true (g_bytes_equal (start, render ("same.png", "--scene", "yard")));
  g_assert_false (g_bytes_equal (start, render ("later.png", "--at", "3")));
  g_assert_false (g_bytes_equal (start, render ("court.png", "--scene", "Court")));
}

static void
a_backdrop_is_drawn_or_said_to_be_missing (void)
{
  const char *project = mw_test_write_project (
    "traced.json", "{'scenes': [{'name': 'S', 'backdrop': {'image': 'floor.png'}}]}");
  g_autoptr (MwTestOutcome) without = mw_test_run_cli ("render", project, "without.svg", NULL);

  g_assert_cmpint (without->status, ==, 0);
  mw_assert_contains (without->err, "floor.png");
  render ("floor.png", NULL, NULL);

  g_autoptr (MwTestOutcome) with = mw_test_run_cli ("render", project, "with.svg", NULL);

  g_assert_cmpstr (with->err, ==, "");
  mw_assert_contains (mw_test_read_file (mw_test_get_path ("with.svg")), "<image");
}

static void
a_mistake_is_named_and_writes_nothing (void)
{
  static const char *const mistakes[][4] = {
    { "a.jpg", "--at", "1", ".png or .svg" },
    { "a.png", "--at", "-1", "--at" },
    { "a.png", "--scene", "Moon", "Moon" },
    { "missing/a.png", "--at", "1", "a.png: Its folder does not exist" },
  };
  const char *project = mw_test_write_project ("yard.json", MW_TEST_YARD);

  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    const char *const *mistake = mistakes[i];
    g_autoptr (MwTestOutcome) run =
      mw_test_run_cli ("render", project, mistake[0], mistake[1], mistake[2], NULL);

    g_assert_cmpint (run->status, ==, 2);
    mw_assert_contains (run->err, mistake[3]);
    g_assert_cmpuint (mw_test_count_files (), ==, 1);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/the-ending-chooses-the-format", the_ending_chooses_the_format);
  g_test_add_func ("/render/the-picture-follows-the-scene-and-the-time",
                   the_picture_follows_the_scene_and_the_time);
  g_test_add_func ("/render/a-mistake-is-named-and-writes-nothing",
                   a_mistake_is_named_and_writes_nothing);
  g_test_add_func ("/render/a-backdrop-is-drawn-or-said-to-be-missing",
                   a_backdrop_is_drawn_or_said_to_be_missing);
  return g_test_run ();
}
