/* Why somebody is not seen, against what the engine really does. */
#include "formats/examples.h"
#include "support/runs.h"
#include "support/watch.h"

static void
assert_unseen (MwDocument *document, const char *text, const char *row, const char *field)
{
  g_autoptr (MwRun) run = mw_test_run_new (document, "Yard");

  mw_test_go_to (run, 0);
  g_autoptr (MwFrame) frame = mw_frame_new (run, mw_test_find_row (document, MW_TEST_GUS));
  g_assert_cmpuint (frame->mind->n_unseen, ==, text ? 1 : 0);
  g_assert_cmpint (mw_test_find_event (run, MW_EVENT_SEEN, "Gus", NULL) == NULL, ==, text != NULL);
  if (!text)
    return;
  g_assert_cmpstr (frame->mind->unseen[0].text, ==, text);
  g_assert_cmpuint (frame->mind->unseen[0].source, ==, mw_test_find_row (document, row));
  g_assert_cmpstr (frame->mind->unseen[0].field, ==, field);
}

static void
each_way_of_going_unseen_is_told (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (MW_TEST_WATCH);

  assert_unseen (document, "Tess is behind the wall at x 4, y 2", "scenes/Yard/walls/1", NULL);
  mw_test_place_tess (document, 8, -4);
  assert_unseen (document, "Tess is behind Box", "scenes/Yard/objects/Box", NULL);
  mw_test_place_tess (document, 10.02, 0);
  assert_unseen (document, "Tess is out of range: 10.02 m away, and “Eyes” reaches 10 m",
                 "cones/Eyes", "range");
  mw_test_place_tess (document, 0, -3);
  assert_unseen (document,
                 "Tess is outside the cone: 90° to the side, and “Eyes” covers 45° each way",
                 "cones/Eyes", "angle");
  mw_test_place_tess (document, 6, 0);
  assert_unseen (document, NULL, NULL, NULL);
  mw_test_set_number (document, "cones/Eyes", "rate", 0);
  assert_unseen (document, "Tess is inside “Eyes”, which gives no weight there", "cones/Eyes",
                 "rate");
  mw_test_set_number (document, "characters/Thief", "visibility", 0);
  assert_unseen (document, "Tess is invisible: its visibility is 0", "characters/Thief",
                 "visibility");
}

static void
the_invisible_are_told_what_hides_them (void)
{
  g_autoptr (GString) json = g_string_new (MW_TEST_WATCH);

  g_string_replace (json, "{'name': 'Thief'}", "{'name': 'Thief', 'visibility_variable': 'Hunger'}",
                    1);
  g_string_replace (json, "'walls':",
                    "'zones': [{'name': 'Dark', 'visibility': 0, 'points':"
                    " [{'x': 7, 'y': 0}, {'x': 9, 'y': 0}, {'x': 8, 'y': 9}]}], 'walls':",
                    1);
  g_autoptr (MwDocument) document = mw_test_document_new (json->str);

  assert_unseen (document, "Tess is invisible in the zone “Dark”", "scenes/Yard/zones/1",
                 "visibility");
  mw_test_set_number (document, "variables/Hunger", "initial", 0);
  mw_test_set_number (document, "variables/Hunger", "drift", 0);
  assert_unseen (document, "Tess is invisible: Hunger is not above 0", "characters/Thief",
                 "visibility_variable");
}

static gboolean
is_in_sight (const MwWorld *world, MwAgentId watcher, MwAgentId target)
{
  MwSignalState signal = { .size = sizeof signal };

  for (guint i = 0; mw_agent_get_signal (world, watcher, i, &signal) == MW_OK; i++)
    if (signal.in_sight && signal.target.agent.generation == target.generation)
      return TRUE;
  return FALSE;
}

static void
a_sight_report_foretells_the_next_step (void)
{
  g_autoptr (MwDocument) document = mw_examples_load ("Night Watch", NULL);
  g_autoptr (MwPack) pack = mw_test_pack_new (document);
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwWorld *world = NULL;
  guint counts[MW_SIGHT_BLOCKED + 1] = { 0 };

  def.scene = mw_pack_find_scene (pack, 0);
  g_assert_cmpint (mw_world_create (mw_pack_get_library (pack), &def, &world), ==, MW_OK);
  for (guint step = 0; step < 1800; step++) {
    MwAgentId guard = mw_world_get_agent (world, step % 3),
              intruder = mw_world_find_agent (world, "Intruder");
    MwSightReport report = { .size = sizeof report };

    g_assert_cmpint (mw_agent_explain_sight (world, guard, intruder, &report), ==, MW_OK);
    g_assert_cmpint (report.verdict == MW_SIGHT_BLOCKED, ==,
                     report.wall.generation || report.object.generation || report.agent.generation);
    g_assert_cmpint (mw_world_step (world), ==, MW_OK);
    g_assert_cmpint (report.verdict == MW_SIGHT_SEEN, ==, is_in_sight (world, guard, intruder));
    counts[report.verdict]++;
  }
  g_assert_true (counts[MW_SIGHT_SEEN] && counts[MW_SIGHT_OUT_OF_RANGE]
                 && counts[MW_SIGHT_OUTSIDE_CONE] && counts[MW_SIGHT_BLOCKED]);
  mw_world_destroy (world);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/unseen/each-way-of-going-unseen-is-told", each_way_of_going_unseen_is_told);
  g_test_add_func ("/unseen/the-invisible-are-told-what-hides-them",
                   the_invisible_are_told_what_hides_them);
  g_test_add_func ("/unseen/a-sight-report-foretells-the-next-step",
                   a_sight_report_foretells_the_next_step);
  return g_test_run ();
}
