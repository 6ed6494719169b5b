/* Whatever is done to a project while it plays, the preview's pack loads and the run goes on. */

#include <math.h>

#include "document/compile.h"
#include "formats/examples.h"
#include "support/random-edits.h"
#include "support/runs.h"

#define ROUNDS 60
#define EDITS_A_ROUND 6
#define STEPS_A_ROUND 4

static MwPack *
compile (MwCompiler *compiler)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = mw_compiler_compile (compiler);
  MwPack *pack = mw_pack_new (bytes, &error);

  g_assert_no_error (error);
  return pack;
}

static void
edit (MwDocument *document, GRand *random)
{
  for (guint i = 0; i < EDITS_A_ROUND; i++) {
    if (g_rand_int_range (random, 0, 5) == 0)
      mw_document_undo (document);
    else
      mw_test_edit_at_random (document, random);
  }
}

static void
play_on (MwRun *run, GRand *random)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < STEPS_A_ROUND; i++) {
    mw_run_step (run, &error);
    g_assert_no_error (error);
  }

  g_autoptr (MwFrame) everyone = mw_frame_new (run, 0);
  for (guint i = 0; i < everyone->n_agents; i++) {
    const MwFrameAgent *agent = &everyone->agents[i];

    g_assert_true (isfinite (agent->position.x + agent->position.y + agent->facing));
    if (g_rand_int_range (random, 0, (gint32) everyone->n_agents) == 0)
      mw_frame_unref (mw_frame_new (run, agent->source));
  }
}

static void
a_run_survives_any_edits (gconstpointer example)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (MwDocument) document = mw_examples_load (example, NULL);
  g_autoptr (MwCompiler) compiler = mw_compiler_new (document);
  g_autoptr (MwRun) run = NULL;
  MwRowId scene = 0;
  guint n_swaps = 0;

  for (guint round = 0; round < ROUNDS; round++, edit (document, random)) {
    g_autoptr (MwPack) pack = compile (compiler);
    g_autoptr (GError) error = NULL;

    if (run && mw_pack_find_scene (pack, scene)) {
      n_swaps += mw_run_swap (run, pack, &error);
    } else if (mw_pack_find_scene (pack, 0)) {
      MwSceneId first = mw_pack_find_scene (pack, 0);

      scene = mw_library_get_source (mw_pack_get_library (pack), MW_RECORD_SCENE, first);
      g_clear_pointer (&run, mw_run_free);
      run = mw_run_new (pack, first, MW_SCENE_SEED, &error);
    }
    g_assert_no_error (error);
    play_on (run, random);
  }
  g_assert_cmpuint (n_swaps, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/random-edits/night-watch", "Night Watch", a_run_survives_any_edits);
  g_test_add_data_func ("/random-edits/market-town", "Market Town", a_run_survives_any_edits);
  return g_test_run ();
}
