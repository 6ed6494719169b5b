/* Edits reach a scene that is being played, and leave the rest of it alone. */

#include "support/runs.h"

static const char yard[] =
  "{'variables': [{'name': 'Hunger', 'drift': 1}, {'name': 'Alarm', 'scope': 'world'}],"
  " 'tasks': [{'name': 'Walk', 'tree': [{'node': 'repeat', 'children': [{'node': "
  "'next_waypoint'}]}]}],"
  " 'cones': [{'name': 'Eyes'}], 'nouns': [{'name': 'Crate'}],"
  " 'brains': [{'name': 'Walker', 'tasks': ['Walk']}, {'name': 'Watcher', 'cones': ['Eyes']}],"
  " 'characters': [{'name': 'Walker', 'brain': 'Walker', 'speed': 1,"
  "                 'variables': [{'variable': 'Hunger', 'value': 10}]},"
  "                {'name': 'Watcher', 'brain': 'Watcher'}, {'name': 'Statue'}],"
  " 'scenes': [{'name': 'Yard',"
  "   'walls': [{'points': [{'x': 3, 'y': 18}, {'x': 3, 'y': 22}]}],"
  "   'routes': [{'name': 'East', 'waypoints': [{'x': 50}]}, {'name': 'West', 'waypoints': [{'x': "
  "-50}]}],"
  "   'objects': [{'name': 'Box', 'noun': 'Crate', 'y': -10}],"
  "   'agents': [{'name': 'Ann', 'character': 'Walker', 'patrols': [{'route': 'East'}]},"
  "              {'name': 'Gus', 'character': 'Watcher', 'y': 20},"
  "              {'name': 'Tess', 'character': 'Statue', 'x': 6, 'y': 20}]}]}";

typedef struct Fixture {
  MwDocument *document;
  MwRun *run;
  MwFrame *frame;
} Fixture;

/* Two seconds in, when Ann has walked about 2 m east. */
static void
set_up (Fixture *self, gconstpointer data)
{
  self->document = mw_test_document_new (yard);
  self->run = mw_test_run_new (self->document, "Yard");
  mw_test_go_to (self->run, 2);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_clear_pointer (&self->frame, mw_frame_unref);
  mw_run_free (self->run);
  g_object_unref (self->document);
}

/* Applies the edits, plays on until `time`, and gives the first agent, whose mind is in the frame.
 */
static const MwFrameAgent *
play_on (Fixture *self, double time)
{
  mw_test_swap (self->run, self->document);
  mw_test_go_to (self->run, time);
  g_clear_pointer (&self->frame, mw_frame_unref);
  self->frame = mw_frame_new (self->run, mw_test_find_row (self->document, "scenes/Yard/agents/1"));
  return self->frame->mind->agent;
}

static void
remove_row (Fixture *self, const char *path)
{
  mw_document_remove (self->document, mw_test_find_row (self->document, path));
}

static void
swapping_in_the_same_project_changes_nothing (Fixture *self, gconstpointer data)
{
  g_autoptr (MwRun) untouched = mw_test_run_new (self->document, "Yard");

  play_on (self, 5);
  mw_test_go_to (untouched, 5);

  g_assert_cmphex (mw_test_get_hash (self->run), ==, mw_test_get_hash (untouched));
}

static void
a_dragged_agent_moves_at_once (Fixture *self, gconstpointer data)
{
  mw_test_set_number (self->document, "scenes/Yard/agents/Ann", "y", 7);
  const MwFrameAgent *ann = play_on (self, 2);

  g_assert_cmpfloat (ann->position.x, ==, 0);
  g_assert_cmpfloat (ann->position.y, ==, 7);
  g_assert_cmpstr (ann->label, ==, "Walk");
}

static void
a_renamed_agent_stays_where_it_is (Fixture *self, gconstpointer data)
{
  mw_test_set_text (self->document, "scenes/Yard/agents/Ann", "name", "Anna");
  const MwFrameAgent *ann = play_on (self, 2);

  g_assert_cmpstr (ann->name, ==, "Anna");
  g_assert_cmpfloat_with_epsilon (ann->position.x, 2, 0.2);
}

static void
a_dragged_waypoint_turns_the_walker (Fixture *self, gconstpointer data)
{
  mw_test_set_number (self->document, "scenes/Yard/routes/East/waypoints/1", "y", 50);

  g_assert_cmpfloat (play_on (self, 5)->position.y, >, 1.5);
}

static void
a_changed_patrol_is_walked (Fixture *self, gconstpointer data)
{
  MwRowId patrol = mw_test_find_row (self->document, "scenes/Yard/agents/Ann/patrols/1");
  mw_document_set_text (self->document, patrol, "route", "West", NULL);

  g_assert_cmpfloat (play_on (self, 7)->position.x, <, 0);
}

static void
a_faster_character_walks_faster (Fixture *self, gconstpointer data)
{
  mw_test_set_number (self->document, "characters/Walker", "speed", 5);

  g_assert_cmpfloat_with_epsilon (play_on (self, 4)->position.x, 12, 0.3);
}

static void
a_removed_wall_no_longer_hides (Fixture *self, gconstpointer data)
{
  g_assert_null (mw_test_find_event (self->run, MW_EVENT_SEEN, "Gus", NULL));
  remove_row (self, "scenes/Yard/walls/1");
  play_on (self, 2.1);

  g_assert_cmpuint (self->frame->n_walls, ==, 0);
  g_assert_nonnull (mw_test_find_event (self->run, MW_EVENT_SEEN, "Gus", NULL));
}

static void
a_moved_wall_no_longer_hides (Fixture *self, gconstpointer data)
{
  mw_test_set_number (self->document, "scenes/Yard/walls/1/points/1", "y", 21);
  play_on (self, 2.1);

  g_assert_nonnull (mw_test_find_event (self->run, MW_EVENT_SEEN, "Gus", NULL));
}

static void
objects_move_come_and_go (Fixture *self, gconstpointer data)
{
  mw_test_set_number (self->document, "scenes/Yard/objects/1", "x", 4);
  mw_document_duplicate (self->document, mw_test_find_row (self->document, "scenes/Yard/objects/1"),
                         NULL);
  play_on (self, 3);
  g_assert_cmpuint (self->frame->n_objects, ==, 2);
  g_assert_cmpfloat (self->frame->objects[0].position.x, ==, 4);

  remove_row (self, "scenes/Yard/objects/1");
  play_on (self, 3);
  g_assert_cmpuint (self->frame->n_objects, ==, 1);
  g_assert_cmpuint (self->frame->objects[0].source, ==,
                    mw_test_find_row (self->document, "scenes/Yard/objects/1"));
}

static void
an_added_agent_starts_with_its_values_and_patrols (Fixture *self, gconstpointer data)
{
  mw_document_duplicate (self->document,
                         mw_test_find_row (self->document, "scenes/Yard/agents/Ann"), NULL);
  remove_row (self, "scenes/Yard/agents/Ann");
  const MwFrameAgent *copy = play_on (self, 3);

  g_assert_cmpuint (self->frame->n_agents, ==, 3);
  g_assert_cmpfloat_with_epsilon (copy->position.x, 1, 0.2);
  g_assert_cmpfloat_with_epsilon (self->frame->mind->variables[0].value, 11, 0.1);
}

static void
only_changed_starting_values_are_set (Fixture *self, gconstpointer data)
{
  mw_test_set_number (self->document, "variables/Alarm", "initial", 30);
  play_on (self, 2);
  g_assert_cmpfloat_with_epsilon (self->frame->mind->variables[0].value, 12, 0.1);
  g_assert_cmpfloat (self->frame->mind->variables[1].value, ==, 30);

  mw_test_set_number (self->document, "characters/Walker/variables/1", "value", 70);
  play_on (self, 2);
  g_assert_cmpfloat (self->frame->mind->variables[0].value, ==, 70);
}

static void
an_edit_undone_while_paused_leaves_no_trace (Fixture *self, gconstpointer data)
{
  guint64 hash = mw_test_get_hash (self->run);

  remove_row (self, "scenes/Yard/agents/Ann");
  play_on (self, 2);
  g_assert_cmpuint (self->frame->n_agents, ==, 2);
  mw_document_undo (self->document);
  play_on (self, 2);

  g_assert_cmphex (mw_test_get_hash (self->run), ==, hash);
}

static void
another_seed_restarts_the_run (Fixture *self, gconstpointer data)
{
  mw_test_set_number (self->document, "scenes/Yard", "seed", 9);
  mw_test_swap (self->run, self->document);

  g_assert_cmpuint (mw_run_get_seed (self->run), ==, 9);
  g_assert_cmpuint (mw_run_count_events (self->run), ==, 0);
}

static void
without_its_scene_the_run_stays_as_it_was (Fixture *self, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  guint64 hash = mw_test_get_hash (self->run);
  remove_row (self, "scenes/Yard");
  g_autoptr (MwPack) pack = mw_test_pack_new (self->document);

  g_assert_false (mw_run_swap (self->run, pack, &error));
  g_assert_error (error, MW_LAB_ERROR, MW_LAB_ERROR_NO_SCENE);
  g_assert_cmphex (mw_test_get_hash (self->run), ==, hash);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/edits/swapping-in-the-same-project-changes-nothing",
       swapping_in_the_same_project_changes_nothing);
  add ("/edits/a-dragged-agent-moves-at-once", a_dragged_agent_moves_at_once);
  add ("/edits/a-renamed-agent-stays-where-it-is", a_renamed_agent_stays_where_it_is);
  add ("/edits/a-dragged-waypoint-turns-the-walker", a_dragged_waypoint_turns_the_walker);
  add ("/edits/a-changed-patrol-is-walked", a_changed_patrol_is_walked);
  add ("/edits/a-faster-character-walks-faster", a_faster_character_walks_faster);
  add ("/edits/a-removed-wall-no-longer-hides", a_removed_wall_no_longer_hides);
  add ("/edits/a-moved-wall-no-longer-hides", a_moved_wall_no_longer_hides);
  add ("/edits/objects-move-come-and-go", objects_move_come_and_go);
  add ("/edits/an-added-agent-starts-with-its-values-and-patrols",
       an_added_agent_starts_with_its_values_and_patrols);
  add ("/edits/only-changed-starting-values-are-set", only_changed_starting_values_are_set);
  add ("/edits/an-edit-undone-while-paused-leaves-no-trace",
       an_edit_undone_while_paused_leaves_no_trace);
  add ("/edits/another-seed-restarts-the-run", another_seed_restarts_the_run);
  add ("/edits/without-its-scene-the-run-stays-as-it-was",
       without_its_scene_the_run_stays_as_it_was);
  return g_test_run ();
}
