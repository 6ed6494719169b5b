/* The packs that `with-packs` compiled, for tests that know the engine only as a game does. */
#pragma once

#include <glib.h>
#include <mindwright.h>

#define mw_assert_ok(call) g_assert_cmpint ((call), ==, MW_OK)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLibrary, mw_library_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwWorld, mw_world_destroy)

typedef struct MwTestPack {
  GBytes *bytes;
  MwLibrary *library;
} MwTestPack;

typedef void (*MwPackTest) (const MwTestPack *pack);
typedef void (*MwSceneTest) (const MwLibrary *library, MwSceneId scene);

/* Each adds a test case for every pack, or for every pack's scenes, under `path`. */
void mw_test_add_packs (const char *path, MwPackTest test);
void mw_test_add_scenes (const char *path, MwSceneTest test);

MwLibrary *mw_test_load_pack (const char *name);
/* `allocator` may be NULL. */
MwResult mw_test_create_world (const MwLibrary *library, MwSceneId scene,
                               const MwAllocator *allocator, MwWorld **out_world);
/* The world's snapshot; or unless `agent` is nobody, that agent's. */
GByteArray *mw_test_save (const MwWorld *world, MwAgentId agent);

/* How much to do: more with `-m thorough`, as in the release build. */
#define MW_EFFORT(quick, thorough) (g_test_thorough () ? (thorough) : (quick))
