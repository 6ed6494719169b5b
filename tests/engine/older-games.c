/* Games that were built against another version of the header. Each struct lies in a block of just
 * its size, so the sanitizers see a byte too many. */
#include "engine/base/sized.h"
#include "support/play.h"

#define PROJECT                                                                                    \
  "{'tasks': [{'name': 'Dance', 'tree': [{'node': 'wander'}],"                                     \
  "   'conditions': [{'input': 'host', 'handler': 'music', 'low': 1}]}],"                          \
  " 'brains': [{'name': 'Mind', 'tasks': ['Dance']}],"                                             \
  " 'characters': [{'name': 'Dancer', 'brain': 'Mind', 'social': true}],"                          \
  " 'scenes': [{'name': 'Hall', 'agents': [{'name': 'Ann', 'character': 'Dancer'}]}]}"

static void *
cut_down (const void *whole, size_t used, size_t alignment, GPtrArray *blocks)
{
  uint32_t size = (uint32_t) ((used + alignment - 1) / alignment * alignment);
  void *block = memset (g_malloc (size), 0xff, size);

  memcpy (block, whole, used);
  memcpy (block, &size, sizeof size);
  g_ptr_array_add (blocks, block);
  return block;
}

/* The struct as it was first released, with rubbish in the padding at its end. */
#define FIRST(Type, whole)                                                                         \
  ((Type *) cut_down ((whole), mw_least_size ((Type *) NULL), _Alignof(Type), blocks))

static bool
read_input (const MwWorld *world, const MwInputQuery *query, float *out_value, void *user_data)
{
  *out_value = 1;
  return true;
}

static void
a_host_from_before_it_grew_still_works (void)
{
  struct {
    uint32_t size;
    bool (*read_input) (const MwWorld *, const MwInputQuery *, float *, void *);
    void (*begin_ticket) (void), (*abandon_ticket) (void);
    void *user_data;
  } old = { .size = sizeof old, .read_input = read_input };
  g_autoptr (MwTestPlay) play = mw_test_play_new (PROJECT);
  g_autofree MwHost *host = g_memdup2 (&old, sizeof old);

  g_assert_cmpuint (sizeof old, <, sizeof (MwHost));
  mw_assert_ok (mw_world_set_host (play->world, host));
  mw_assert_contains (mw_test_play_run (play, 10, NULL), "task_started Dance");
  g_assert_cmpfloat (mw_test_play_state (play, "Ann").position.x, !=, 0);

  host->size = sizeof old - 1;
  g_assert_cmpint (mw_world_set_host (play->world, host), ==, MW_ERROR_INVALID_ARGUMENT);
}

static uint64_t
hash_after_filling (bool is_old)
{
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MwTestPlay) play = mw_test_play_new (PROJECT);
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwAgentDef agent = MW_AGENT_DEF_INIT;
  MwObjectDef object = MW_OBJECT_DEF_INIT;
  MwWallDef wall = MW_WALL_DEF_INIT;
  MwRouteDef route = MW_ROUTE_DEF_INIT;
  MwDynamicTaskDef task = MW_DYNAMIC_TASK_DEF_INIT;
  MwWorld *world;
  MwAgentId id;

#define EITHER(Type, whole) (is_old ? FIRST (Type, whole) : (whole))
  agent.character = task.task = 1;
  def.allocator = EITHER (MwAllocator, &play->memory.allocator);
  mw_assert_ok (mw_world_create (play->library, EITHER (MwWorldDef, &def), &world));
  mw_assert_ok (mw_agent_create (world, EITHER (MwAgentDef, &agent), &id));
  mw_assert_ok (mw_agent_change (world, id, EITHER (MwAgentDef, &agent)));
  mw_assert_ok (mw_object_create (world, EITHER (MwObjectDef, &object), NULL));
  mw_assert_ok (mw_wall_create (world, EITHER (MwWallDef, &wall), NULL));
  mw_assert_ok (mw_route_create (world, EITHER (MwRouteDef, &route), NULL));
  mw_assert_ok (mw_agent_give_task (world, id, EITHER (MwDynamicTaskDef, &task), NULL));
  mw_assert_ok (mw_agent_add_signal (world, id, "smell", 1, agent.position, (MwAgentId){ 0 }));
  mw_assert_ok (mw_world_step (world));

  mw_assert_ok (mw_object_get (world, (MwObjectId){ 0, 1 }, FIRST (MwObjectDef, &object)));
  mw_assert_ok (mw_wall_get (world, (MwWallId){ 0, 1 }, FIRST (MwWallDef, &wall)));
  mw_assert_ok (mw_route_get (world, (MwRouteId){ 0, 1 }, FIRST (MwRouteDef, &route)));
  mw_assert_ok (mw_agent_get_state (world, id, FIRST (MwAgentState, &(MwAgentState){ 0 })));
  mw_assert_ok (mw_agent_get_tasks (world, id, FIRST (MwAgentTasks, &(MwAgentTasks){ 0 })));
  mw_assert_ok (mw_agent_get_signal (world, id, 0, FIRST (MwSignalState, &(MwSignalState){ 0 })));
  mw_assert_ok (
    mw_agent_get_social_state (world, id, FIRST (MwSocialState, &(MwSocialState){ 0 })));
  g_assert_true (mw_agent_get_dynamic_task (world, id, 0, FIRST (MwDynamicTaskDef, &task)));

  uint64_t hash = mw_world_hash (world);
  mw_world_destroy (world);
  return hash;
}

static void
what_a_first_release_lacks_takes_its_default (void)
{
  g_assert_cmpuint (hash_after_filling (true), ==, hash_after_filling (false));
}

static void
what_a_later_release_adds_is_left_alone (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (PROJECT);
  struct {
    MwAgentState known;
    uint64_t later;
  } state = { { .size = sizeof state }, 42 };

  mw_assert_ok (mw_agent_get_state (play->world, mw_test_play_agent (play, "Ann"), &state.known));
  g_assert_true (state.known.size == sizeof state && state.known.alive && state.later == 42);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/older-games/a-host-from-before-it-grew-still-works",
                   a_host_from_before_it_grew_still_works);
  g_test_add_func ("/older-games/what-a-first-release-lacks-takes-its-default",
                   what_a_first_release_lacks_takes_its_default);
  g_test_add_func ("/older-games/what-a-later-release-adds-is-left-alone",
                   what_a_later_release_adds_is_left_alone);
  return g_test_run ();
}
