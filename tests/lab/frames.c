/* A frame holds all that there is to draw of a moment, and outlasts its run. */

#include "support/runs.h"

static const char hall[] =
  "{'variables': [{'name': 'Fuel', 'initial': 40, 'unit': 'l'}],"
  " 'tasks': [{'name': 'Walk', 'weight': 0.1, 'tree': [{'node': 'next_waypoint'}]},"
  "           {'name': 'Listen', 'target': 'signal', 'cooldown': 60,"
  "            'tree': [{'node': 'say', 'text': 'Hm?'}, {'node': 'wait'}, {'node': 'face'}]}],"
  " 'cones': [{'name': 'Eyes', 'range': 30}], 'noises': [{'name': 'Bang', 'falloff': 0}],"
  " 'factions': [{'name': 'Watch', 'color': '#ff0033'}],"
  " 'brains': [{'name': 'Mind', 'tasks': ['Walk', 'Listen'], 'cones': ['Eyes']}],"
  " 'characters': [{'name': 'Guard', 'brain': 'Mind', 'faction': 'Watch'}],"
  " 'scenes': [{'name': 'Hall',"
  "   'walls': [{'points': [{'x': 20, 'y': -40}, {'x': 20, 'y': 40}]}],"
  "   'routes': [{'name': 'Round', 'color': '#00ff00', 'waypoints': [{'x': 18}]}],"
  "   'agents': [{'name': 'Gus', 'character': 'Guard', 'patrols': [{'route': 'Round'}]}],"
  "   'cues': [{'time': 2, 'cue': 'noise', 'noise': 'Bang', 'x': 3, 'y': 2}]}]}";

/* Nothing else is left by the time that it is returned. */
static MwFrame *
picture_hall (double furthest, double time)
{
  g_autoptr (MwDocument) document = mw_test_document_new (hall);
  g_autoptr (MwRun) run = mw_test_run_new (document, "Hall");

  mw_test_go_to (run, furthest);
  mw_test_go_to (run, time);
  return mw_frame_new (run, mw_test_find_row (document, "scenes/Hall/agents/Gus"));
}

static void
it_shows_the_scene (void)
{
  g_autoptr (MwFrame) frame = picture_hall (1, 1);
  const MwFrameAgent *gus = &frame->agents[0];

  g_assert_cmpfloat (frame->bounds.right, ==, 20);
  g_assert_cmpfloat (frame->bounds.top, ==, -40);
  g_assert_cmpfloat (frame->walls[0].points[1].y, ==, 40);
  g_assert_cmpfloat (frame->routes[0].color.green, ==, 1);
  g_assert_cmpstr (gus->label, ==, "Walk");
  g_assert_cmpfloat (gus->color.blue, ==, 0.2f);
  g_assert_cmpfloat_with_epsilon (gus->path[gus->n_path - 1].x, 18, 0.1);
}

static void
cones_are_clipped_by_walls (void)
{
  g_autoptr (MwFrame) frame = picture_hall (1, 1);
  const MwFrameCone *cone = &frame->agents[0].cones[0];
  float farthest = 0;

  for (guint i = 0; i < cone->n_outline; i++)
    farthest = MAX (farthest, cone->outline[i].x);
  g_assert_cmpfloat_with_epsilon (farthest, 20, 0.01);
}

static void
speech_and_noises_linger_then_go (void)
{
  g_autoptr (MwFrame) before = picture_hall (9, 1.9);
  g_autoptr (MwFrame) during = picture_hall (9, 2.5);
  g_autoptr (MwFrame) after = picture_hall (9, 2 + MW_SPEECH_SECONDS);

  g_assert_cmpstr (during->agents[0].speech, ==, "Hm?");
  g_assert_cmpuint (during->n_noises, ==, 1);
  g_assert_cmpstr (during->noises[0].name, ==, "Bang");
  g_assert_cmpfloat (during->noises[0].age, ==, 0.5);
  g_assert_null (before->agents[0].speech);
  g_assert_null (after->agents[0].speech);
  g_assert_cmpuint (before->n_noises + after->n_noises, ==, 0);
}

static void
it_shows_the_selected_mind (void)
{
  g_autoptr (MwFrame) frame = picture_hall (2.5, 2.5);
  const MwFrameMind *mind = frame->mind;

  g_assert_cmpstr (mind->why->chosen, ==, "Listen");
  g_assert_cmpstr (mind->signals[0].name, ==, "Bang");
  g_assert_cmpstr (mind->severities[2].name, ==, "Strong");
  g_assert_cmpstr (mind->variables[0].unit, ==, "l");
  g_assert_cmpuint (mind->n_nodes, ==, 3);
  g_assert_cmpint (mw_frame_get_node_status (frame, mind->nodes[0].source), ==,
                   MW_NODE_STATUS_SUCCEEDED);
  g_assert_cmpint (mw_frame_get_node_status (frame, mind->nodes[1].source), ==,
                   MW_NODE_STATUS_RUNNING);
  g_assert_cmpint (mw_frame_get_node_status (frame, mind->nodes[2].source), ==,
                   MW_NODE_STATUS_IDLE);
}

static void
lanes_keep_the_future_after_seeking_back (void)
{
  g_autoptr (MwFrame) frame = picture_hall (6, 1);
  const MwSpan *listening = frame->agents[0].spans->previous;

  g_assert_cmpfloat (frame->recorded_time, ==, 6);
  g_assert_cmpstr (listening->label, ==, "Listen");
  g_assert_cmpfloat (listening->start, ==, 2);
  g_assert_cmpstr (listening->previous->label, ==, "Walk");
  g_assert_null (listening->previous->previous);
  g_assert_cmpfloat (frame->last_event->time, <=, 1);
}

static void
an_empty_scene_has_bounds (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new ("{'scenes': [{'name': 'Void'}]}");
  g_autoptr (MwRun) run = mw_test_run_new (document, "Void");
  g_autoptr (MwFrame) frame = mw_frame_new (run, 0);

  g_assert_cmpfloat (frame->bounds.right - frame->bounds.left, >, 0);
  g_assert_cmpfloat (frame->bounds.bottom - frame->bounds.top, >, 0);
  g_assert_null (frame->mind);
}

static void
the_bounds_hold_all_of_a_wide_object (void)
{
  g_autoptr (MwDocument) document =
    mw_test_document_new ("{'nouns': [{'name': 'Lake', 'radius': 9}], 'scenes': [{'name': 'Park',"
                          " 'objects': [{'name': 'Lake', 'noun': 'Lake', 'x': 4}]}]}");
  g_autoptr (MwRun) run = mw_test_run_new (document, "Park");
  g_autoptr (MwFrame) frame = mw_frame_new (run, 0);

  g_assert_cmpfloat (frame->bounds.right, ==, 13);
  g_assert_cmpfloat (frame->bounds.top, ==, -9);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/frames/it-shows-the-scene", it_shows_the_scene);
  g_test_add_func ("/frames/cones-are-clipped-by-walls", cones_are_clipped_by_walls);
  g_test_add_func ("/frames/speech-and-noises-linger-then-go", speech_and_noises_linger_then_go);
  g_test_add_func ("/frames/it-shows-the-selected-mind", it_shows_the_selected_mind);
  g_test_add_func ("/frames/lanes-keep-the-future-after-seeking-back",
                   lanes_keep_the_future_after_seeking_back);
  g_test_add_func ("/frames/an-empty-scene-has-bounds", an_empty_scene_has_bounds);
  g_test_add_func ("/frames/the-bounds-hold-all-of-a-wide-object",
                   the_bounds_hold_all_of_a_wide_object);
  return g_test_run ();
}
