/* What every example allocates, and how it fares when each allocation fails in turn. */
#include "scenes.h"

typedef struct Memory {
  MwAllocator allocator;
  guint allocations, failing; /* the second counts from 1, and is 0 for none */
  gsize held;
} Memory;

static void *
allocate (size_t size, void *user_data)
{
  Memory *memory = user_data;

  if (++memory->allocations == memory->failing)
    return NULL;
  memory->held += size;
  return g_malloc (size);
}

static void
release (void *block, size_t size, void *user_data)
{
  ((Memory *) user_data)->held -= size;
  g_free (block);
}

static void
memory_init (Memory *memory, guint failing)
{
  *memory = (Memory){ { sizeof (MwAllocator), allocate, release, memory }, .failing = failing };
}

static bool
has_failed (const Memory *memory)
{
  return memory->allocations >= memory->failing;
}

static void
fail_loading (const MwTestPack *pack)
{
  Memory memory;

  for (guint n = 1; n == 1 || has_failed (&memory); n++) {
    MwLibrary *library;

    memory_init (&memory, n);
    MwResult result = mw_library_load (g_bytes_get_data (pack->bytes, NULL),
                                       g_bytes_get_size (pack->bytes), &memory.allocator, &library);
    g_assert_cmpint (result, ==, has_failed (&memory) ? MW_ERROR_OUT_OF_MEMORY : MW_OK);
    mw_library_destroy (library);
    g_assert_cmpuint (memory.held, ==, 0);
  }
}

/* A game that takes every ticket and finishes it at once, and sees through walls. */
static bool
take_ticket (MwWorld *world, const MwTicket *ticket, void *user_data)
{
  return mw_ticket_finish (world, ticket->id, true) == MW_OK;
}

static void
test_sight_lines (const MwWorld *world, MwSightLine *lines, uint32_t count, void *own_world)
{
  mw_agent_ask_to_think (own_world, lines[0].watcher);
}

static MwResult
send_traveler (MwWorld *world)
{
  if (mw_world_count_agents (world) == 0)
    return MW_OK;
  g_autoptr (GByteArray) saved = mw_test_save (world, mw_world_get_agent (world, 0));

  return mw_agent_restore (world, (MwAgentId){ 0 }, saved->data, saved->len, NULL);
}

/* Stops at the first failure. The last few steps are with a game of its own. */
static MwResult
live (MwWorld *world, const Memory *memory, guint steps)
{
  MwHost host = { .size = sizeof host,
                  .begin_ticket = take_ticket,
                  .user_data = world,
                  .begin_move = take_ticket,
                  .test_sight_lines = test_sight_lines };
  MwResult result = mw_world_trace_agent (world, mw_world_get_agent (world, 0));

  for (guint step = 0; step < steps && !has_failed (memory); step++) {
    if (step == steps - 3)
      result = send_traveler (world);
    else if (step == steps - 2)
      result = mw_world_set_host (world, &host);
    if (result == MW_OK)
      result = mw_world_step (world);
  }
  return has_failed (memory) ? result : mw_world_swap_library (world, mw_world_get_library (world));
}

/* Under the sanitizers a sample has to do. */
static void
fail_playing (const MwLibrary *library, MwSceneId scene)
{
  Memory memory;

  for (guint n = 1; n == 1 || has_failed (&memory); n += MW_EFFORT (1 + n / 12, 1)) {
    MwWorld *world;

    memory_init (&memory, n);
    MwResult result = mw_test_create_world (library, scene, &memory.allocator, &world);
    if (result == MW_OK)
      result = live (world, &memory, MW_EFFORT (12, 120));
    g_assert_true (result == MW_OK || (result == MW_ERROR_OUT_OF_MEMORY && has_failed (&memory)));

    if (world && has_failed (&memory)) {
      mw_assert_ok (mw_world_step (world));
      mw_assert_ok (mw_world_swap_library (world, library));
      mw_assert_ok (mw_world_step (world));
    }
    mw_world_destroy (world);
    g_assert_cmpuint (memory.held, ==, 0);
  }
}

/* A step may allocate only room that the world keeps, and none for its own use. That can
 * come late, as when a guard first walks into some corner, but it must die away: each scene has to
 * go a whole stretch without it. */
static void
count_steady_steps (const MwLibrary *library, MwSceneId scene)
{
  const guint stretch = MW_EFFORT (600, 3000);
  MwWorld *world;
  Memory memory;
  guint quiet = 0, events = 0;

  memory_init (&memory, 0);
  mw_assert_ok (mw_test_create_world (library, scene, &memory.allocator, &world));
  for (guint step = 0; quiet < stretch; step++) {
    guint before = memory.allocations;
    gsize held = memory.held;

    g_assert_cmpuint (step, <, 30000);
    mw_assert_ok (mw_world_step (world));
    if (memory.allocations == before) {
      quiet++;
      events += mw_world_count_events (world);
    } else {
      g_assert_cmpuint (memory.held, >, held);
      quiet = events = 0;
    }
  }
  g_test_message ("steady from step %u, through %u events",
                  mw_world_get_step_count (world) - stretch, events);
  mw_world_destroy (world);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mw_test_add_packs ("/allocations/loading-survives-each-failure", fail_loading);
  mw_test_add_scenes ("/allocations/playing-survives-each-failure", fail_playing);
  mw_test_add_scenes ("/allocations/a-steady-step-makes-none", count_steady_steps);
  return g_test_run ();
}
