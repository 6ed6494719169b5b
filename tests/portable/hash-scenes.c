/* Plays every scene of the packs named, and prints a digest of each for `compare` to hold against
 * those of other builds. */
#include "engine/base/hash.h"
#include "engine/base/maths.h"
#include "engine/library/library.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define LONGEST_RUN 20000 /* steps */

static void
check (MwResult result)
{
  if (result != MW_OK) {
    fprintf (stderr, "%s\n", mw_result_get_message (result));
    exit (EXIT_FAILURE);
  }
}

static void *
allocate (size_t size)
{
  void *memory = malloc (size);

  check (memory != NULL ? MW_OK : MW_ERROR_OUT_OF_MEMORY);
  return memory;
}

static uint64_t
hash_events (uint64_t hash, const MwWorld *world)
{
  for (uint32_t i = 0; i < mw_world_count_events (world); i++) {
    const MwEvent *event = mw_world_get_event (world, i);

    hash = mw_hash_number (hash, (uint64_t) event->kind << 32 | event->agent.generation);
    hash = mw_hash_number (hash, mw_float_to_bits (event->value));
    hash = mw_hash_text (hash, event->text != NULL ? event->text : "");
  }
  return hash;
}

/* Equal bytes mean that a game saved on one platform loads on another. */
static uint64_t
save_and_restore (uint64_t hash, MwWorld *world)
{
  size_t size;

  check (mw_world_save (world, NULL, 0, &size));
  uint8_t *bytes = allocate (size);
  check (mw_world_save (world, bytes, size, &size));
  check (mw_world_restore (world, bytes, size));
  hash = mw_hash_bytes (hash, bytes, size);
  free (bytes);
  return hash;
}

static void
play (const char *path, const MwLibrary *library, MwSceneId scene)
{
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwWorld *world;
  uint64_t hash = 0;
  uint32_t events = 0;

  def.scene = scene;
  check (mw_world_create (library, &def, &world));
  uint32_t steps = mw_world_seconds_to_steps (world, mw_library_scene (library, scene)->duration);
  steps = steps < LONGEST_RUN ? steps : LONGEST_RUN;
  for (uint32_t step = 0; step < steps; step++) {
    check (mw_world_step (world));
    events += mw_world_count_events (world);
    hash = mw_hash_number (hash_events (hash, world), mw_world_hash (world));
    if (step == steps / 2)
      hash = save_and_restore (hash, world);
  }
  printf ("%016" PRIx64 " %s, %s: %" PRIu32 " steps, %" PRIu32 " events\n", hash, path,
          mw_library_get_name (library, MW_RECORD_SCENE, scene), steps, events);
  mw_world_destroy (world);
}

static MwLibrary *
load (const char *path)
{
  FILE *file = fopen (path, "rb");
  MwLibrary *library;

  check (file != NULL && fseek (file, 0, SEEK_END) == 0 ? MW_OK : MW_ERROR_NOT_FOUND);
  size_t size = (size_t) ftell (file);
  void *bytes = allocate (size);
  rewind (file);
  check (mw_library_load (bytes, fread (bytes, 1, size, file), NULL, &library));
  fclose (file);
  free (bytes);
  return library;
}

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++) {
    MwLibrary *library = load (argv[i]);

    for (MwSceneId scene = 1; scene <= mw_library_count (library, MW_RECORD_SCENE); scene++)
      if (mw_library_is_enabled (library, MW_RECORD_SCENE, scene))
        play (argv[i], library, scene);
    mw_library_destroy (library);
  }
  return EXIT_SUCCESS;
}
