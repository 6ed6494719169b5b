/* Packs and snapshots of every example, damaged and then given the right checksum again. Each is
 * refused, or else runs; a crash or a sanitizer's report fails the test. */
#include "scenes.h"

#define PACK_HEADER 20
#define SNAPSHOT_HEADER 16
#define STEPS_AFTER 3

static guint32
crc32 (const guint8 *bytes, gsize size)
{
  static guint32 table[256];
  guint32 crc = G_MAXUINT32;

  for (guint32 i = table[255] ? 256 : 0; i < 256; i++) {
    table[i] = i;
    for (int bit = 0; bit < 8; bit++)
      table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xedb88320 : 0);
  }
  for (gsize i = 0; i < size; i++)
    crc = crc >> 8 ^ table[(crc ^ bytes[i]) & 0xff];
  return ~crc;
}

/* A copy with one change from `first` on. Both kinds of header end with the checksum. */
static guint8 *
dup_damaged (const guint8 *whole, gsize size, gsize header, gsize first, GRand *random)
{
  static const guint32 words[] = {
    0, 1, 0xffffffff, 0x7fffffff, 0x7fc00000, 0x7f7fffff, 0x47c35000
  };
  guint8 *bytes = g_memdup2 (whole, size);
  guint8 *at = bytes + g_rand_int_range (random, (gint32) first, (gint32) size - 3);
  guint32 word = GUINT32_TO_LE (words[g_rand_int_range (random, 0, G_N_ELEMENTS (words))]);
  int way = g_rand_int_range (random, 0, 4);

  if (way == 0)
    memcpy (at, &word, sizeof word);
  else if (way == 1)
    *at ^= 1 << g_rand_int_range (random, 0, 8);
  else
    *at += way == 2 ? 1 : -1;

  guint32 checksum = GUINT32_TO_LE (crc32 (bytes + header, size - header));
  memcpy (bytes + header - sizeof checksum, &checksum, sizeof checksum);
  return bytes;
}

static void
use (MwWorld *world)
{
  MwAgentId agent = mw_world_get_agent (world, 0);
  const MwDecision *decision;
  const MwScan *scan;

  for (guint step = 0; step < STEPS_AFTER; step++) {
    MwResult result = mw_world_step (world);

    g_assert_true (result == MW_OK || result == MW_ERROR_LIMIT);
  }
  mw_agent_preview_decision (world, agent, &decision);
  mw_agent_preview_scan (world, agent, NULL, 0, &scan);
  mw_world_hash (world);
}

static void
damage_pack (const MwTestPack *pack)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint tries = MW_EFFORT (200, 1500), refused = 0;
  guint scenes = MAX (mw_library_count (pack->library, MW_RECORD_SCENE), 1);
  gsize size;
  const guint8 *whole = g_bytes_get_data (pack->bytes, &size);

  for (guint i = 0; i < tries; i++) {
    g_autofree guint8 *bytes = dup_damaged (whole, size, PACK_HEADER, PACK_HEADER, random);
    g_autoptr (MwLibrary) library = NULL;
    g_autoptr (MwWorld) world = NULL;

    if (mw_library_load (bytes, size, NULL, &library) != MW_OK)
      refused++;
    else if (mw_test_create_world (library, i % scenes + 1, NULL, &world) == MW_OK)
      use (world);
  }
  g_assert_true (refused > 0 && refused < tries);
}

static MwResult
restore (MwWorld *world, MwAgentId agent, const guint8 *bytes, gsize size)
{
  return agent.generation != 0 ? mw_agent_restore (world, agent, bytes, size, NULL)
                               : mw_world_restore (world, bytes, size);
}

/* The tables of records come first, and are much the same in any snapshot. */
static gsize
skip_tables (const GByteArray *snapshot, const MwLibrary *library)
{
  g_autoptr (MwWorld) empty = NULL;
  gsize place = SNAPSHOT_HEADER;

  mw_assert_ok (mw_test_create_world (library, 0, NULL, &empty));
  g_autoptr (GByteArray) other = mw_test_save (empty, (MwAgentId){ 0 });
  while (snapshot->data[place] == other->data[place])
    place++;
  return place;
}

static void
damage_snapshot (MwWorld *world, MwAgentId agent, guint tries, GRand *random)
{
  g_autoptr (GByteArray) snapshot = mw_test_save (world, agent);
  gsize state = skip_tables (snapshot, mw_world_get_library (world));
  uint64_t hash = mw_world_hash (world);

  for (guint i = 0; i < tries; i++) {
    g_autofree guint8 *bytes = dup_damaged (snapshot->data, snapshot->len, SNAPSHOT_HEADER,
                                            i % 8 == 7 ? SNAPSHOT_HEADER : state, random);
    MwResult result = restore (world, agent, bytes, snapshot->len);

    if (result == MW_OK) {
      use (world);
      hash = mw_world_hash (world);
    } else {
      g_assert_true (result == MW_ERROR_DAMAGED || result == MW_ERROR_NOT_FOUND);
      g_assert_cmphex (mw_world_hash (world), ==, hash);
    }
  }
}

static void
damage_snapshots (const MwLibrary *library, MwSceneId scene)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (scene);
  g_autoptr (MwWorld) world = NULL;
  guint tries = MW_EFFORT (300, 3000) / mw_library_count (library, MW_RECORD_SCENE) + 4;

  mw_assert_ok (mw_test_create_world (library, scene, NULL, &world));
  for (guint step = mw_world_seconds_to_steps (world, 4); step > 0; step--)
    mw_assert_ok (mw_world_step (world));

  g_autoptr (GByteArray) sound = mw_test_save (world, (MwAgentId){ 0 });
  damage_snapshot (world, mw_world_get_agent (world, 0), tries / 2, random);
  mw_assert_ok (mw_world_restore (world, sound->data, sound->len));
  damage_snapshot (world, (MwAgentId){ 0 }, tries, random);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  mw_test_add_packs ("/damage/a-pack-does-no-harm", damage_pack);
  mw_test_add_scenes ("/damage/a-snapshot-does-no-harm", damage_snapshots);
  return g_test_run ();
}
