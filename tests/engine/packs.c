/* Loading packs, including those that no compiler would write. */
#include "document/compile.h"
#include "engine/base/bytes.h"
#include "engine/base/checksum.h"
#include "engine/library/layout.h"
#include "engine/library/pack-format.h"
#include "support/play.h"

static GByteArray *
compile (MwDocument *document)
{
  return g_bytes_unref_to_array (mw_document_compile (document, NULL));
}

static GByteArray *
compile_text (const char *json)
{
  g_autoptr (MwDocument) document = mw_test_document_new (json);

  return compile (document);
}

/* Makes the header agree with whatever follows it. */
static void
seal (GByteArray *pack)
{
  MwWriter writer = { .bytes = pack->data + MW_PACK_HEADER_SIZE - 8, .capacity = 8 };
  guint32 size = pack->len - MW_PACK_HEADER_SIZE;

  mw_write_u32 (&writer, size);
  mw_write_u32 (&writer, mw_crc32 (pack->data + MW_PACK_HEADER_SIZE, size));
}

/* Loads it and, if that works, runs its first scene for a while. */
static MwResult
try_pack (const guint8 *bytes, gsize size)
{
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwLibrary *library;
  MwWorld *world = NULL;
  MwResult result = mw_library_load (bytes, size, NULL, &library);

  def.scene = 1;
  g_assert_true ((result == MW_OK) == (library != NULL));
  if (result == MW_OK && mw_world_create (library, &def, &world) == MW_OK)
    for (guint step = 0; step < 5; step++)
      mw_assert_ok (mw_world_step (world));
  mw_world_destroy (world);
  mw_library_destroy (library);
  return result;
}

/* Changes the pack's last node that refers to the task at one position to refer to another. */
static void
redirect_subtree (GByteArray *pack, guint8 from, guint8 to)
{
  const MwFieldSlot *slot = mw_layout_of (MW_ROW_NODE).slots;

  while (slot->offset != offsetof (MwNodeRecord, task))
    slot++;
  const guint8 field[] = { slot->tag & 0xff, slot->tag >> 8, MW_WIRE_INTEGER, from, 0, 0, 0 };
  guint8 *at = pack->data + pack->len - sizeof field;
  while (memcmp (at, field, sizeof field) != 0)
    g_assert_true (--at > pack->data);
  at[3] = to;
  seal (pack);
}

#define NESTED                                                                                     \
  "{'tasks': [{'name': 'Outer', 'tree': [{'node': 'subtree', 'task': 'Inner'}]},"                  \
  "           {'name': 'Inner', 'tree': [{'node': 'subtree', 'task': 'Last'}]}, {'name': "         \
  "'Last'}]}"

static void
records_are_listed_and_found (void)
{
  g_autoptr (MwTestPlay) play =
    mw_test_play_new ("{'cones': [{'name': 'Near'}, {'name': 'Fär', 'enabled': false}]}");

  g_assert_cmpuint (mw_library_count (play->library, MW_RECORD_CONE), ==, 2);
  g_assert_cmpuint (mw_library_find (play->library, MW_RECORD_CONE, "Fär"), ==, 2);
  g_assert_cmpuint (mw_library_find (play->library, MW_RECORD_TASK, "Fär"), ==, 0);
  g_assert_cmpstr (mw_library_get_name (play->library, MW_RECORD_CONE, 1), ==, "Near");
  g_assert_null (mw_library_get_name (play->library, MW_RECORD_CONE, 3));
  g_assert_false (mw_library_is_enabled (play->library, MW_RECORD_CONE, 2));
}

static void
a_cut_or_changed_pack_is_refused (void)
{
  g_autoptr (GByteArray) pack = compile_text (NESTED);

  for (guint i = 0; i < pack->len; i++) {
    g_assert_cmpint (try_pack (pack->data, i), ==, MW_ERROR_DAMAGED);
    pack->data[i] ^= 0x10;
    g_assert_cmpint (try_pack (pack->data, pack->len), ==,
                     i / 4 == 2 ? MW_ERROR_NEWER_VERSION : MW_ERROR_DAMAGED);
    pack->data[i] ^= 0x10;
  }
  mw_assert_ok (try_pack (pack->data, pack->len));
}

static void
a_reference_past_its_table_is_refused (void)
{
  g_autoptr (GByteArray) pack = compile_text (NESTED);

  redirect_subtree (pack, 2, 3);
  g_assert_cmpint (try_pack (pack->data, pack->len), ==, MW_ERROR_DAMAGED);
}

static void
a_subtree_that_contains_itself_fails (void)
{
  g_autoptr (GByteArray) pack = compile_text (NESTED);
  g_autoptr (MwTestPlay) play = mw_test_play_new (NESTED);
  MwDynamicTaskDef outer = MW_DYNAMIC_TASK_DEF_INIT;
  MwAgentDef def = MW_AGENT_DEF_INIT;
  MwAgentId agent;

  redirect_subtree (pack, 2, 0);

  g_autoptr (GBytes) looped = g_bytes_new (pack->data, pack->len);

  mw_test_play_swap_to_pack (play, looped);

  outer.task = 1;
  mw_assert_ok (mw_agent_create (play->world, &def, &agent));
  mw_assert_ok (mw_agent_give_task (play->world, agent, &outer, NULL));
  mw_assert_contains (mw_test_play_run (play, 1, NULL), "task_ended Outer failed");
}

/* Adds to the project a field that this version does not know: a part, so many levels deep. */
static void
add_unknown_parts (GByteArray *pack, guint depth)
{
  const guint8 part[] = { 0xff, 0x7f, MW_WIRE_PART }, end[] = { 0, 0 };

  g_byte_array_set_size (pack, pack->len - sizeof end);
  for (guint i = 0; i < depth; i++)
    g_byte_array_append (pack, part, sizeof part);
  for (guint i = 0; i <= depth; i++)
    g_byte_array_append (pack, end, sizeof end);
  seal (pack);
}

static void
unknown_fields_are_skipped_unless_nested_too_deep (void)
{
  g_autoptr (GByteArray) pack = compile_text (NESTED);

  add_unknown_parts (pack, 3);
  mw_assert_ok (try_pack (pack->data, pack->len));
  add_unknown_parts (pack, 100000);
  g_assert_cmpint (try_pack (pack->data, pack->len), ==, MW_ERROR_LIMIT);
}

static void
damage_that_passes_the_checksum_does_no_harm (void)
{
  g_autoptr (MwDocument) document = mw_test_document_load (mw_test_get_case_path ("yard.json"));
  g_autoptr (GByteArray) pack = compile (document);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint refused = 0, tries = 1000;

  for (guint i = 0; i < tries; i++) {
    guint8 *byte = &pack->data[g_rand_int_range (random, MW_PACK_HEADER_SIZE, (gint32) pack->len)];
    guint8 bit = 1 << g_rand_int_range (random, 0, 8);

    *byte ^= bit;
    seal (pack);
    refused += try_pack (pack->data, pack->len) != MW_OK;
    *byte ^= bit;
  }
  g_assert_true (refused > 0 && refused < tries);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/packs/records-are-listed-and-found", records_are_listed_and_found);
  g_test_add_func ("/packs/a-cut-or-changed-pack-is-refused", a_cut_or_changed_pack_is_refused);
  g_test_add_func ("/packs/a-reference-past-its-table-is-refused",
                   a_reference_past_its_table_is_refused);
  g_test_add_func ("/packs/a-subtree-that-contains-itself-fails",
                   a_subtree_that_contains_itself_fails);
  g_test_add_func ("/packs/unknown-fields-are-skipped-unless-nested-too-deep",
                   unknown_fields_are_skipped_unless_nested_too_deep);
  g_test_add_func ("/packs/damage-that-passes-the-checksum-does-no-harm",
                   damage_that_passes_the_checksum_does_no_harm);
  return g_test_run ();
}
