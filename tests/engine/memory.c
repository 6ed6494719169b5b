/* What the engine allocates, and what it does when it cannot. */
#include "document/compile.h"
#include "support/play.h"

static bool
has_failed (const MwTestMemory *memory)
{
  return memory->allocations >= memory->failing_allocation;
}

static void
fail_soon (MwTestMemory *memory, guint allocation)
{
  memory->failing_allocation = memory->allocations + allocation;
}

static void
loading_survives_each_failure (void)
{
  g_autoptr (MwDocument) document = mw_test_document_load (mw_test_get_case_path ("yard.json"));
  g_autoptr (GBytes) pack = mw_document_compile (document, NULL);
  MwLibrary *library = NULL;
  MwTestMemory memory;

  mw_test_memory_init (&memory);
  for (guint n = 1; library == NULL; n++) {
    g_assert_cmpuint (memory.bytes_held, ==, 0);
    fail_soon (&memory, n);
    MwResult result = mw_library_load (g_bytes_get_data (pack, NULL), g_bytes_get_size (pack),
                                       &memory.allocator, &library);
    g_assert_cmpint (result, ==, has_failed (&memory) ? MW_ERROR_OUT_OF_MEMORY : MW_OK);
  }
  mw_library_destroy (library);
  g_assert_cmpuint (memory.bytes_held, ==, 0);
}

/* Returns the first error. A world that was made must step on whatever happened. */
static MwResult
run_yard (const MwLibrary *library, MwTestMemory *memory)
{
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwWorld *world;

  def.allocator = &memory->allocator;
  def.scene = 1;
  MwResult result = mw_world_create (library, &def, &world);
  if (result != MW_OK)
    return result;
  result = mw_world_trace_agent (world, mw_world_get_agent (world, 0));
  for (guint step = 0; result == MW_OK && step < 125; step++)
    result = mw_world_step (world);

  bool had_failed = has_failed (memory);
  for (guint step = 0; had_failed && step < 5; step++)
    mw_assert_ok (mw_world_step (world));
  if (had_failed)
    mw_assert_ok (mw_world_swap_library (world, library));
  mw_world_destroy (world);
  return result;
}

static void
a_run_survives_each_failure (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new_from_case ("yard.json");
  MwTestMemory memory;
  guint n = 0;

  mw_test_memory_init (&memory);
  do {
    fail_soon (&memory, ++n);
    MwResult result = run_yard (play->library, &memory);
    g_assert_true (result == MW_OK || (result == MW_ERROR_OUT_OF_MEMORY && has_failed (&memory)));
    g_assert_cmpuint (memory.bytes_held, ==, 0);
  } while (has_failed (&memory));
  g_assert_cmpuint (n, >, 50);
}

static MwResult
swap (MwTestPlay *play)
{
  return mw_world_swap_library (play->world, play->library);
}

static MwResult
add_agent (MwTestPlay *play)
{
  MwAgentDef def = MW_AGENT_DEF_INIT;

  def.character = mw_test_play_find (play, MW_RECORD_CHARACTER, "Guard");
  return mw_agent_create (play->world, &def, NULL);
}

static MwResult
change_agent (MwTestPlay *play)
{
  MwAgentDef def = MW_AGENT_DEF_INIT;

  def.character = mw_test_play_find (play, MW_RECORD_CHARACTER, "Guard");
  return mw_agent_change (play->world, mw_test_play_agent (play, "Ox"), &def);
}

static MwResult
change_wall (MwTestPlay *play)
{
  const MwVec3 points[] = { { -90, 0, 0 }, { 0, 90, 0 }, { 90, 0, 0 } };
  MwWallDef def = { sizeof def, 0, points, G_N_ELEMENTS (points), true, true, true };

  return mw_wall_change (play->world, mw_world_get_wall (play->world, 0), &def);
}

/* Eve sees Al over Ox, unless Ox becomes a giant. */
static MwTestPlay *
given_market (void)
{
  return mw_test_play_new (
    "{'items': [{'name': 'Hat'}], 'nouns': [{'name': 'Giant', 'blocks_sight': true}],"
    " 'cones': [{'name': 'Eyes'}], 'brains': [{'name': 'Mind', 'cones': ['Eyes']}],"
    " 'characters': [{'name': 'Beast'}, {'name': 'Beggar', 'social': true, 'brain': 'Mind'},"
    "   {'name': 'Guard', 'social': true, 'noun': 'Giant', 'items': [{'item': 'Hat'}]}],"
    " 'scenes': [{'name': 'Market', 'agents': [{'name': 'Ox', 'character': 'Beast'},"
    "   {'name': 'Al', 'character': 'Beggar', 'x': 2},"
    "   {'name': 'Eve', 'character': 'Beggar', 'x': -2}]}]}");
}

/* Each allocation fails in turn, in a new world, since room that was found is kept. */
static void
check_failures_of (MwResult (*call) (MwTestPlay *))
{
  g_autoptr (MwTestPlay) untouched = given_market ();
  MwResult result = MW_ERROR_OUT_OF_MEMORY;
  guint n = 0;

  mw_assert_ok (mw_world_step (untouched->world));
  while (result != MW_OK) {
    g_autoptr (MwTestPlay) play = given_market ();

    fail_soon (&play->memory, ++n);
    result = call (play);
    play->memory.failing_allocation = 0;
    mw_assert_ok (mw_world_step (play->world));
    if (result != MW_OK) {
      g_assert_cmpint (result, ==, MW_ERROR_OUT_OF_MEMORY);
      g_assert_cmpuint (mw_world_hash (play->world), ==, mw_world_hash (untouched->world));
    }
  }
  g_assert_cmpuint (n, >, 1);
}

static MwResult
add_item (MwTestPlay *play)
{
  return mw_agent_add_item (play->world, mw_test_play_agent (play, "Al"), (MwHolding){ 1, 1 });
}

static void
a_social_call_that_fails_changes_nothing (void)
{
  check_failures_of (add_agent);
  check_failures_of (change_agent);
  check_failures_of (add_item);
}

static void
a_call_that_fails_changes_nothing (void)
{
  MwResult (*const calls[]) (MwTestPlay *) = { swap, add_agent, change_agent, change_wall };
  g_autoptr (MwTestPlay) play = mw_test_play_new_from_case ("yard.json");

  mw_test_play_run (play, 45, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (calls); i++) {
    uint64_t hash = mw_world_hash (play->world);
    MwResult result;
    guint n = 1;

    for (fail_soon (&play->memory, n); (result = calls[i](play)) != MW_OK;
         fail_soon (&play->memory, ++n)) {
      g_assert_cmpint (result, ==, MW_ERROR_OUT_OF_MEMORY);
      g_assert_cmpuint (mw_world_hash (play->world), ==, hash);
    }
    g_assert_cmpuint (n, >, 1);
  }
}

static void
a_steady_step_allocates_nothing (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new_from_case ("yard.json");

  mw_test_play_run (play, 1500, "");
  guint allocations = play->memory.allocations;
  mw_assert_contains (mw_test_play_run (play, 600, NULL), "heard");
  g_assert_cmpuint (play->memory.allocations, ==, allocations);
}

static void
a_guard_takes_under_two_kilobytes (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new_from_case ("yard.json");
  MwAgentDef def = MW_AGENT_DEF_INIT;
  gsize before = play->memory.bytes_held, guards = 1000;

  def.character = mw_test_play_find (play, MW_RECORD_CHARACTER, "Guard");
  for (guint i = 0; i < guards; i++) {
    def.position.x = 20 + (float) i;
    mw_assert_ok (mw_agent_create (play->world, &def, NULL));
  }
  mw_test_play_run (play, 10, "");
  g_assert_cmpuint ((play->memory.bytes_held - before) / guards, <=, 2048);
}

static void
a_line_that_is_lost_for_want_of_memory_is_an_error (void)
{
  g_autofree char *speech = g_strnfill (9000, 'a');
  const char *json = mw_test_format (
    "{'actions': [{'name': 'Orate', 'line': '%s'}], 'characters': [{'name': 'Man', 'social': "
    "true}],"
    " 'scenes': [{'name': 'Hall', 'agents': [{'name': 'Al', 'character': 'Man'}]}]}",
    speech);
  MwResult result = MW_ERROR_OUT_OF_MEMORY;

  for (guint n = 1; result != MW_OK; n++) {
    g_autoptr (MwTestPlay) play = mw_test_play_new (json);
    MwAgentId al = mw_test_play_agent (play, "Al");
    MwActionResult outcome;

    fail_soon (&play->memory, n);
    result = mw_world_execute_action (play->world, &(MwTry){ .deed = { 1, al, al, 0 } },
                                      MW_RIGOR_NONE, &outcome);
    play->memory.failing_allocation = 0;
    if (result == MW_OK)
      mw_assert_contains (mw_test_play_run (play, 1, "said"), speech);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/memory/loading-survives-each-failure", loading_survives_each_failure);
  g_test_add_func ("/memory/a-run-survives-each-failure", a_run_survives_each_failure);
  g_test_add_func ("/memory/a-call-that-fails-changes-nothing", a_call_that_fails_changes_nothing);
  g_test_add_func ("/memory/a-steady-step-allocates-nothing", a_steady_step_allocates_nothing);
  g_test_add_func ("/memory/a-guard-takes-under-two-kilobytes", a_guard_takes_under_two_kilobytes);
  g_test_add_func ("/memory/a-social-call-that-fails-changes-nothing",
                   a_social_call_that_fails_changes_nothing);
  g_test_add_func ("/memory/a-line-that-is-lost-for-want-of-memory-is-an-error",
                   a_line_that_is_lost_for_want_of_memory_is_an_error);
  return g_test_run ();
}
