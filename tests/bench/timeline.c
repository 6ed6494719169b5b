/* What rewinding and editing a long run cost, as the preview's thread does them. */

#include <malloc.h>
#include <time.h>

#include "document/compile.h"
#include "formats/examples.h"
#include "lab/timeline.h"
#include "support/barracks.h"
#include "support/runs.h"

#define MINUTES 10
#define SEEKS 200
#define DRAGS 40
#define MOVES_A_DRAG 5
#define RECOMPUTES 20

/* The targets. */
#define SEEK_MILLISECONDS 100
#define EDIT_MILLISECONDS 50
#define RECORDING_MEGABYTES 200
#define MINUTE_MILLISECONDS 50

typedef struct Bench {
  MwDocument *document;
  MwCompiler *compiler;
  MwRehearsal *rehearsal;
  MwRowId agent;
  GRand *random;
} Bench;

static Bench
open_bench (MwDocument *document, const char *scene, const char *agent)
{
  return (Bench){ document, mw_compiler_new (document),
                  mw_rehearsal_new (mw_test_run_new (document, scene)),
                  mw_test_find_row (document, agent), g_rand_new_with_seed (1) };
}

static void
close_bench (Bench *self)
{
  mw_rehearsal_free (self->rehearsal);
  mw_compiler_free (self->compiler);
  g_rand_free (self->random);
  g_object_unref (self->document);
}

/* Of processor time. */
static double
get_milliseconds (void)
{
  return (double) clock () * 1000 / CLOCKS_PER_SEC;
}

/* All that the process has allocated. */
static double
get_megabytes (void)
{
  struct mallinfo2 info = mallinfo2 ();

  return (double) (info.uordblks + info.hblkhd) / 1e6;
}

/* Arrives, and makes all that the window needs, with the selected agent's Why. */
static void
show (Bench *self)
{
  while (mw_rehearsal_is_seeking (self->rehearsal))
    g_assert_true (mw_rehearsal_work (self->rehearsal, G_MAXINT64, NULL));
  mw_frame_unref (mw_frame_new (mw_rehearsal_get_run (self->rehearsal), self->agent));
  mw_timeline_unref (mw_timeline_new (self->rehearsal, self->agent));
}

static void
look_ahead (Bench *self)
{
  g_assert_true (mw_rehearsal_work (self->rehearsal, G_MAXINT64, NULL));
}

static double
time_seek (Bench *self, double time)
{
  double began = get_milliseconds ();

  mw_rehearsal_seek (self->rehearsal,
                     mw_run_count_steps_to (mw_rehearsal_get_run (self->rehearsal), time));
  show (self);
  return get_milliseconds () - began;
}

/* From the change to the document, through compiling and loading, to the frame. */
static double
time_edit (Bench *self, MwBaseline baseline, gboolean from_start)
{
  double began = get_milliseconds ();

  mw_test_set_number (self->document, "tasks/Patrol/considerations/1/curve/keys/2", "y",
                      g_rand_double_range (self->random, 0.5, 1));
  g_autoptr (GBytes) bytes = mw_compiler_compile (self->compiler);
  g_autoptr (MwPack) pack = mw_pack_new (bytes, NULL);

  mw_rehearsal_set_baseline (self->rehearsal, baseline);
  g_assert_true (mw_rehearsal_edit (self->rehearsal, pack, from_start, NULL));
  show (self);
  return get_milliseconds () - began;
}

static int
compare_numbers (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static gboolean
report (const char *name, double *times, gsize count, double target)
{
  qsort (times, count, sizeof *times, compare_numbers);
  g_print ("%s: median %.1f ms, slowest of %zu %.1f ms; target %.0f ms\n", name, times[count / 2],
           count, times[count - 1], target);
  return times[count - 1] < target;
}

static gboolean
measure_barracks (void)
{
  g_autofree char *text = mw_test_dup_barracks (100);
  MwDocument *document = mw_test_document_new (text);
  double seeks[SEEKS], edits[DRAGS * MOVES_A_DRAG];

  mw_test_set_number (document, "scenes/Barracks", "duration", MINUTES * 60);
  double empty = get_megabytes ();
  double began = get_milliseconds ();
  Bench bench = open_bench (document, "Barracks", "scenes/Barracks/agents/Guard 1");

  look_ahead (&bench);
  double recorded = get_megabytes () - empty;
  g_print ("%u agents, %d minutes: worked out in %.0f ms\n",
           mw_world_count_agents (mw_run_get_world (mw_rehearsal_get_run (bench.rehearsal))),
           MINUTES, get_milliseconds () - began);

  for (int i = 0; i < SEEKS; i++)
    seeks[i] = time_seek (&bench, g_rand_double_range (bench.random, 0, MINUTES * 60));

  /* Two whole runs, as after an edit from the start, are the most that is ever held. */
  time_edit (&bench, MW_BASELINE_RENEW, TRUE);
  look_ahead (&bench);
  double compared = get_megabytes () - empty;

  /* Backward, so that each drag has a recorded past behind it. */
  for (int i = 0; i < DRAGS; i++) {
    time_seek (&bench, MINUTES * 60.0 * (DRAGS - i - g_rand_double (bench.random)) / DRAGS);
    for (int j = 0; j < MOVES_A_DRAG; j++)
      edits[i * MOVES_A_DRAG + j] =
        time_edit (&bench, j == 0 ? MW_BASELINE_RENEW : MW_BASELINE_KEEP, FALSE);
  }
  close_bench (&bench);

  g_print ("Recording: %.0f MB, and %.0f MB with an old run beside it; target %d MB\n", recorded,
           compared, RECORDING_MEGABYTES);
  gboolean holds = MAX (recorded, compared) < RECORDING_MEGABYTES;
  holds &= report ("Seek", seeks, G_N_ELEMENTS (seeks), SEEK_MILLISECONDS);
  holds &= report ("Edit from here", edits, G_N_ELEMENTS (edits), EDIT_MILLISECONDS);
  return holds;
}

static gboolean
measure_night_watch (void)
{
  Bench bench =
    open_bench (mw_examples_load ("Night Watch", NULL), "Manor", "scenes/Manor/agents/Guard Ada");
  double times[RECOMPUTES];

  time_seek (&bench, 60);
  for (int i = 0; i < RECOMPUTES; i++)
    times[i] = time_edit (&bench, MW_BASELINE_RENEW, TRUE);
  close_bench (&bench);
  return report ("Night Watch's minute from the start", times, RECOMPUTES, MINUTE_MILLISECONDS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gboolean holds = measure_barracks ();

  holds &= measure_night_watch ();
  return holds ? EXIT_SUCCESS : EXIT_FAILURE;
}
