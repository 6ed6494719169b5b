/* Objects that move, go and come, and their variables across a snapshot. */

#include "engine/world/world.h"
#include "support/garden.h"

enum {
  N_OBJECTS = 300,
  N_CHANGES = 600,
};

#define SIDE 80 /* meters */

static MwObjectDef
draw_object (GRand *random)
{
  MwObjectDef def = MW_OBJECT_DEF_INIT;

  def.noun = (MwNounId) g_rand_int_range (random, 1, 3);
  def.position.x = (float) g_rand_int_range (random, 0, SIDE);
  def.position.y = (float) g_rand_int_range (random, 0, SIDE);
  return def;
}

static void
check_search (MwWorld *world, MwVec2 center, float range, MwNounId noun)
{
  const MwRanking *found = mw_world_objects_near (world, center, range, noun);
  guint count = 0;

  for (guint i = 0; i < mw_world_count_objects (world); i++) {
    const MwObject *object = mw_pool_at (&world->objects, i);

    if ((noun != 0 && object->noun != noun)
        || mw_vec2_distance_squared (mw_ground (object->position), center) > range * range)
      continue;
    g_assert_cmpuint (count, <, found->count);
    g_assert_cmpuint (found->items[count++].item, ==, object->id.index);
  }
  g_assert_cmpuint (found->count, ==, count);
}

static void
searches_follow_changes_without_a_new_grid (void)
{
  g_autoptr (MwTestPlay) play = mw_test_garden_new ("'objects': []");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  MwWorld *world = play->world;

  for (guint i = 0; i < N_OBJECTS + N_CHANGES; i++) {
    MwObjectDef def = draw_object (random), asked = draw_object (random);
    MwObjectId some = mw_world_get_object (world, (guint) g_rand_int_range (random, 0, 20));
    int change = i < N_OBJECTS ? 0 : g_rand_int_range (random, 0, 50);

    if (change < 7)
      mw_assert_ok (mw_object_create (world, &def, NULL));
    else if (change < 14)
      mw_assert_ok (mw_object_destroy (world, some));
    else
      mw_assert_ok (mw_object_change (world, some, &def));
    check_search (world, mw_ground (asked.position), 20, i % 3);
  }
  for (MwNounId noun = 0; noun < 3; noun++)
    g_assert_cmpuint (world->scratch.object_grids.items[noun].grid.anchorings, <,
                      (N_OBJECTS + N_CHANGES) / 10);
}

static void
a_waiting_change_of_variable_keeps_its_object (void)
{
  g_autoptr (MwTestPlay) play =
    mw_test_garden_new ("'objects': [{'name': 'Gorse', 'noun': 'Bush'}]");
  MwObjectId gorse = mw_world_find_object (play->world, "Gorse");

  mw_assert_ok (mw_object_set_variable (play->world, gorse,
                                        mw_test_play_find (play, MW_RECORD_VARIABLE, "Health"), 3));
  mw_assert_ok (mw_world_swap_library (play->world, play->library));
  mw_assert_ok (mw_world_step (play->world));

  const MwEvent *event = mw_world_get_event (play->world, 0);
  g_assert_cmpint (event->kind, ==, MW_EVENT_VARIABLE_CHANGED);
  g_assert_cmpstr (event->thing.name, ==, "Gorse");
  g_assert_cmpuint (event->thing.object.generation, ==, gorse.generation);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/objects/searches-follow-changes-without-a-new-grid",
                   searches_follow_changes_without_a_new_grid);
  g_test_add_func ("/objects/a-waiting-change-of-variable-keeps-its-object",
                   a_waiting_change_of_variable_keeps_its_object);
  return g_test_run ();
}
