/* Saving, restoring, and going on under a changed library. */
#include "document/compile.h"
#include "engine/base/checksum.h"
#include "support/play.h"

#define YARD_STEPS 150

static void
a_run_goes_on_the_same_from_any_step (void)
{
  g_autoptr (MwTestPlay) unbroken = mw_test_play_new_from_case ("yard.json");
  g_autoptr (MwTestPlay) restored = mw_test_play_new_from_case ("yard.json");

  for (guint step = 0; step < YARD_STEPS; step++) {
    g_autoptr (GBytes) snapshot = mw_test_play_save (restored);

    mw_assert_ok (mw_test_play_restore (restored, snapshot));
    g_autoptr (GBytes) again = mw_test_play_save (restored);
    g_assert_true (g_bytes_equal (snapshot, again));
    g_assert_cmpstr (mw_test_play_run (restored, 1, NULL), ==,
                     mw_test_play_run (unbroken, 1, NULL));
    g_assert_cmpuint (mw_world_hash (restored->world), ==, mw_world_hash (unbroken->world));
  }
}

static void
what_was_done_between_steps_is_saved (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new_from_case ("yard.json");
  MwAgentId gus = mw_test_play_agent (play, "Gus"), tess = mw_test_play_agent (play, "Tess");

  mw_test_play_run (play, 5, NULL);
  mw_assert_ok (mw_world_make_noise (play->world, 1, (MwVec3){ 0 }, tess));
  mw_assert_ok (mw_agent_add_signal (play->world, gus, "touch", 1, (MwVec3){ 0 }, tess));
  mw_assert_ok (mw_agent_destroy (play->world, mw_test_play_agent (play, "Hal")));
  g_autoptr (GBytes) snapshot = mw_test_play_save (play);
  g_autofree char *expected = g_strdup (mw_test_play_run (play, 5, NULL));

  mw_assert_contains (expected, "5 Hal task_ended Patrol interrupted; 5 Gus heard Stone Tess");
  mw_assert_ok (mw_test_play_restore (play, snapshot));
  g_assert_cmpstr (mw_test_play_run (play, 5, NULL), ==, expected);
}

static uint64_t
hash_of_run (GBytes *pack, uint64_t seed)
{
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwLibrary *library = mw_test_library_new_from_pack (pack);
  MwWorld *world;

  def.scene = 1;
  def.has_seed = true;
  def.seed = seed;
  mw_assert_ok (mw_world_create (library, &def, &world));
  for (guint step = 0; step < 50; step++)
    mw_assert_ok (mw_world_step (world));
  uint64_t hash = mw_world_hash (world);
  mw_world_destroy (world);
  mw_library_destroy (library);
  return hash;
}

static void
the_preview_has_the_hash_of_the_shipped_pack (void)
{
  g_autoptr (MwDocument) document = mw_test_document_load (mw_test_get_case_path ("yard.json"));
  g_autoptr (GBytes) preview = mw_test_compile_for_preview (document);
  g_autoptr (GBytes) shipped = mw_document_compile (document, NULL);

  g_assert_cmpuint (hash_of_run (preview, 1), ==, hash_of_run (shipped, 1));
  g_assert_cmpuint (hash_of_run (shipped, 2), !=, hash_of_run (shipped, 1));
}

#define PROJECT(variables, tasks, task_names)                                                      \
  "{'variables': [" variables "], 'tasks': [" tasks "],"                                           \
  " 'brains': [{'name': 'Mind', 'tasks': [" task_names "]}],"                                      \
  " 'characters': [{'name': 'Someone', 'brain': 'Mind'}],"                                         \
  " 'scenes': [{'name': 'Stage', 'tick_rate': 10,"                                                 \
  "             'agents': [{'name': 'Ann', 'character': 'Someone'}]}]}"
#define NAP(text) "'cooldown': 99, 'tree': [{'node': 'wait'}, {'node': 'say', 'text': '" text "'}]}"

static MwTestPlay *
given_half_a_nap (void)
{
  MwTestPlay *play = mw_test_play_new (
    PROJECT ("{'name': 'Age', 'drift': 10}", "{'name': 'Nap', " NAP ("Up"), "'Nap'"));

  mw_test_play_run (play, 5, NULL);
  return play;
}

static void
state_follows_keys_through_renaming_and_reordering (void)
{
  g_autoptr (MwTestPlay) play = given_half_a_nap ();

  mw_test_play_swap (
    play, PROJECT ("{'name': 'Age', 'key': 'New', 'initial': 70}, {'name': 'Years', 'key': 'Age'}",
                   "{'name': 'Other'}, {'name': 'Doze', 'key': 'Nap', " NAP ("Awake"), "'Doze'"));
  g_assert_cmpuint (mw_world_count_dropped (play->world), ==, 0);
  g_assert_cmpfloat (mw_test_play_variable (play, "Ann", "Years"), ==, 5);
  g_assert_cmpfloat (mw_test_play_variable (play, "Ann", "Age"), ==, 70);
  g_assert_cmpstr (mw_test_play_run (play, 9, NULL), ==,
                   "10 Ann said Awake; 10 Ann task_ended Doze finished");
}

static void
swap_to_preview (MwTestPlay *play, const char *json)
{
  g_autoptr (MwDocument) document = mw_test_document_new (json);
  g_autoptr (GBytes) pack = mw_test_compile_for_preview (document);

  mw_test_play_swap_to_pack (play, pack);
}

static void
state_follows_sources_where_both_sides_have_them (void)
{
  g_autoptr (MwTestPlay) play = given_half_a_nap ();

  swap_to_preview (play, PROJECT ("{'name': 'Age'}", "{'name': 'Nap', " NAP ("Up"), "'Nap'"));
  swap_to_preview (play, PROJECT ("{'name': 'Years'}", "{'name': 'Nap', " NAP ("Up"), "'Nap'"));
  g_assert_cmpfloat (mw_test_play_variable (play, "Ann", "Years"), ==, 5);
}

static void
a_task_whose_tree_changed_ends_once (void)
{
  g_autoptr (MwTestPlay) play = given_half_a_nap ();

  mw_test_play_swap (play, PROJECT ("{'name': 'Age', 'max': 2}", "{'name': 'Nap'}", "'Nap'"));
  g_assert_cmpfloat (mw_test_play_variable (play, "Ann", "Age"), ==, 2);
  g_assert_cmpstr (mw_test_play_run (play, 20, NULL), ==,
                   "5 Ann task_ended Nap interrupted; 5 Ann task_started Nap");
}

static void
state_of_missing_records_is_dropped_and_reported (void)
{
  g_autoptr (MwTestPlay) play = given_half_a_nap ();

  mw_test_play_swap (play, PROJECT ("", "{'name': 'Work'}", "'Work'"));
  g_assert_cmpuint (mw_world_count_dropped (play->world), ==, 2);
  g_assert_cmpstr (mw_world_get_dropped (play->world, 0)->name, ==, "Age");
  g_assert_cmpint (mw_world_get_dropped (play->world, 1)->type, ==, MW_RECORD_TASK);

  mw_test_play_swap (play, PROJECT ("", "{'name': 'Work'}", "'Work'"));
  g_assert_cmpstr (mw_test_play_run (play, 20, NULL), ==,
                   "5 Ann task_ended Nap interrupted; 5 Ann task_started Work");
}

static void
a_world_outlives_the_loss_of_its_whole_library (void)
{
  for (guint steps = 20; steps < YARD_STEPS; steps += 25) {
    g_autoptr (MwTestPlay) play = mw_test_play_new_from_case ("yard.json");

    mw_test_play_run (play, steps, NULL);
    mw_test_play_swap (play, "{}");
    g_assert_null (strstr (mw_test_play_run (play, 20, NULL), "task_started"));
    g_assert_cmpuint (mw_test_play_state (play, "Gus").character, ==, 0);
  }
}

static void
a_damaged_snapshot_is_refused_and_changes_nothing (void)
{
  g_autoptr (MwTestPlay) play = given_half_a_nap ();
  g_autoptr (GByteArray) bytes = g_bytes_unref_to_array (mw_test_play_save (play));
  uint64_t hash = mw_world_hash (play->world);
  size_t size;

  for (guint i = 0; i < bytes->len; i++) {
    g_assert_cmpint (mw_world_restore (play->world, bytes->data, i), ==, MW_ERROR_DAMAGED);
    bytes->data[i] ^= 0x10;
    g_assert_cmpint (mw_world_restore (play->world, bytes->data, bytes->len), ==,
                     i / 4 == 2 ? MW_ERROR_NEWER_VERSION : MW_ERROR_DAMAGED);
    bytes->data[i] ^= 0x10;
  }
  g_assert_cmpuint (mw_world_hash (play->world), ==, hash);
  g_assert_cmpint (mw_world_save (play->world, bytes->data, bytes->len - 1, &size), ==,
                   MW_ERROR_BUFFER_TOO_SMALL);
  g_assert_cmpuint (size, ==, bytes->len);
}

static void
damage_that_passes_the_checksum_does_no_harm (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new_from_case ("yard.json");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint refused = 0, tries = 1500;

  mw_test_play_run (play, 45, NULL);
  g_autoptr (GBytes) snapshot = mw_test_play_save (play);
  gsize size = g_bytes_get_size (snapshot);

  for (guint i = 0; i < tries; i++) {
    g_autofree guint8 *bytes = g_memdup2 (g_bytes_get_data (snapshot, NULL), size);

    bytes[g_rand_int_range (random, 16, (gint32) size)] ^= 1 << g_rand_int_range (random, 0, 8);
    guint32 checksum = GUINT32_TO_LE (mw_crc32 (bytes + 16, size - 16));
    memcpy (bytes + 12, &checksum, sizeof checksum);
    if (mw_world_restore (play->world, bytes, size) == MW_OK)
      mw_test_play_run (play, 3, NULL);
    else
      refused++;
  }
  g_assert_true (refused > 0 && refused < tries);
}

static uint64_t
hash_with_key (uint64_t key)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new ("{'scenes': [{'name': 'Yard'}]}");
  MwAgentDef agent = MW_AGENT_DEF_INIT;
  MwObjectDef object = MW_OBJECT_DEF_INIT;

  agent.key = object.key = key;
  mw_assert_ok (mw_agent_create (play->world, &agent, NULL));
  mw_assert_ok (mw_object_create (play->world, &object, NULL));
  return mw_world_hash (play->world);
}

/* They may be addresses, which differ between two machines that play the same game. */
static void
the_games_keys_do_not_bear_on_the_hash (void)
{
  g_assert_cmpuint (hash_with_key (7), ==, hash_with_key (8));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/snapshots/a-run-goes-on-the-same-from-any-step",
                   a_run_goes_on_the_same_from_any_step);
  g_test_add_func ("/snapshots/what-was-done-between-steps-is-saved",
                   what_was_done_between_steps_is_saved);
  g_test_add_func ("/snapshots/the-preview-has-the-hash-of-the-shipped-pack",
                   the_preview_has_the_hash_of_the_shipped_pack);
  g_test_add_func ("/snapshots/state-follows-keys-through-renaming-and-reordering",
                   state_follows_keys_through_renaming_and_reordering);
  g_test_add_func ("/snapshots/state-follows-sources-where-both-sides-have-them",
                   state_follows_sources_where_both_sides_have_them);
  g_test_add_func ("/snapshots/a-task-whose-tree-changed-ends-once",
                   a_task_whose_tree_changed_ends_once);
  g_test_add_func ("/snapshots/state-of-missing-records-is-dropped-and-reported",
                   state_of_missing_records_is_dropped_and_reported);
  g_test_add_func ("/snapshots/a-world-outlives-the-loss-of-its-whole-library",
                   a_world_outlives_the_loss_of_its_whole_library);
  g_test_add_func ("/snapshots/a-damaged-snapshot-is-refused-and-changes-nothing",
                   a_damaged_snapshot_is_refused_and_changes_nothing);
  g_test_add_func ("/snapshots/damage-that-passes-the-checksum-does-no-harm",
                   damage_that_passes_the_checksum_does_no_harm);
  g_test_add_func ("/snapshots/the-games-keys-do-not-bear-on-the-hash",
                   the_games_keys_do_not_bear_on_the_hash);
  return g_test_run ();
}
