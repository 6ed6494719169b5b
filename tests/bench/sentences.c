/* What a sentence over 100 objects costs among few other objects and among many. */

#include <math.h>
#include <time.h>

#include "support/garden.h"

enum {
  N_SUBJECTS = 100,
  N_ROUNDS = 500,
  N_TRIES = 5,
};

#define SPACING 3.0f /* meters */
#define MOST_RATIO 2.0

/* The others block movement, and the trees are spread evenly among them, in space and in memory. */
static MwTestPlay *
plant (guint others)
{
  MwTestPlay *play = mw_test_garden_new ("'boards': [{'name': 'A'}]");
  MwNounId tree = mw_test_play_find (play, MW_RECORD_NOUN, "Tree");
  MwNounId rock = mw_test_play_find (play, MW_RECORD_NOUN, "Rock");
  guint count = others + N_SUBJECTS, side = (guint) sqrt (count);
  MwObjectDef def = MW_OBJECT_DEF_INIT;

  for (guint i = 0; i < count; i++) {
    guint row = i / side;

    def.noun = i % (count / N_SUBJECTS) == 0 ? tree : rock;
    def.position = (MwVec3){ (float) (i % side) * SPACING, (float) row * SPACING, 0 };
    mw_assert_ok (mw_object_create (play->world, &def, NULL));
  }
  g_assert_cmpuint (mw_world_get_things (play->world, tree, NULL, 0), ==, N_SUBJECTS);
  mw_assert_ok (mw_world_step (play->world));
  return play;
}

static void
write_and_step (MwTestPlay *play, const char *sentence, guint events)
{
  mw_test_write (play, "A", sentence);
  mw_assert_ok (mw_world_step (play->world));
  g_assert_cmpuint (mw_world_count_events (play->world), ==, events);
}

/* Microseconds of processor time to make it, step, break it and step: the best of a few tries. */
static double
measure (MwTestPlay *play, const char *sentence)
{
  guint events = *sentence ? N_SUBJECTS : 0;
  double best = INFINITY;

  for (guint try = 0; try < N_TRIES; try++) {
    clock_t start = clock ();

    for (guint i = 0; i < N_ROUNDS; i++) {
      write_and_step (play, sentence, events);
      write_and_step (play, "", events);
    }
    best = MIN (best, (double) (clock () - start) * 1e6 / CLOCKS_PER_SEC / N_ROUNDS);
  }
  return best;
}

int
main (int argc, char **argv)
{
  static const char *const sentences[] = { "Tree Is Rock", "Tree Float", "Tree Burn", "" };

  g_test_init (&argc, &argv, NULL);
  g_autoptr (MwTestPlay) small = plant (1000);
  g_autoptr (MwTestPlay) large = plant (100000);
  gboolean is_flat = TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (sentences); i++) {
    double few = measure (small, sentences[i]), many = measure (large, sentences[i]);

    g_print ("%s: %.1f us among 1,000 objects, %.1f us among 100,000 (ratio %.2f)\n",
             *sentences[i] ? sentences[i] : "No change", few, many, many / few);
    is_flat &= many <= few * MOST_RATIO;
  }
  return is_flat ? EXIT_SUCCESS : EXIT_FAILURE;
}
