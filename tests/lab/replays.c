/* What rewinding and asking why rest on, tried on every scene of every example. */

#include "document/compile.h"
#include "formats/examples.h"
#include "lab/agents.h"
#include "support/random-edits.h"
#include "support/runs.h"

/* Each test takes so many steps of an example's first scene, and of each of its others. */
#define FIRST_STEPS 400
#define OTHER_STEPS 70
#define SEEKS 6

typedef struct Trial {
  MwDocument *document;
  MwRun *run;
  GRand *random;
  guint steps;
  guint64 hashes[FIRST_STEPS + 1]; /* by step count */
} Trial;

/* Returns how many times it checked what it is about. */
typedef guint (*Property) (Trial *trial);

static guint
draw (Trial *trial, guint count)
{
  return g_rand_int_range (trial->random, 0, (gint32) count);
}

static void
go_to (MwRun *run, guint step_count)
{
  g_assert_true (mw_run_seek_step (run, step_count, NULL, NULL));
}

static void
run_straight (Trial *trial)
{
  g_autoptr (MwRun) straight = mw_run_copy (trial->run, NULL);

  for (guint i = 1; i <= trial->steps; i++) {
    g_assert_true (mw_run_step (straight, NULL));
    trial->hashes[i] = mw_test_get_hash (straight);
  }
}

static guint
check_seeks (Trial *trial, MwRun *run)
{
  for (guint i = 0; i < SEEKS; i++) {
    guint step_count = 1 + draw (trial, trial->steps);

    go_to (run, step_count);
    g_assert_cmphex (mw_test_get_hash (run), ==, trial->hashes[step_count]);
  }
  return SEEKS;
}

/* Half of it has been looked at beforehand, and half is new. */
static guint
seeking_equals_running_straight (Trial *trial)
{
  run_straight (trial);
  while (mw_run_count_known_steps (trial->run) < trial->steps / 2)
    g_assert_true (mw_run_look_ahead (trial->run, NULL));
  return check_seeks (trial, trial->run);
}

static MwAgentId
draw_agent (Trial *trial)
{
  const MwWorld *world = mw_run_get_world (trial->run);

  return mw_world_get_agent (world, draw (trial, MAX (mw_world_count_agents (world), 1)));
}

/* A frame asks all that the window does: why, why that strategy, and what it would do now. */
static guint
asking_why_changes_no_hash (Trial *trial)
{
  guint n_answers = 0;

  run_straight (trial);
  for (guint i = 1; i <= trial->steps; i++) {
    go_to (trial->run, i);
    if (draw (trial, 25) == 0) {
      MwAgentId agent = draw_agent (trial);
      g_autoptr (MwWhy) why = mw_run_explain (trial->run, agent);

      mw_frame_unref (
        mw_frame_new (trial->run, mw_lab_get_agent (mw_run_get_world (trial->run), agent).source));
      n_answers += why != NULL;
    }
    g_assert_cmphex (mw_test_get_hash (trial->run), ==, trial->hashes[i]);
  }
  return n_answers;
}

/* By the events alone: the last that it started by then, unless that was over before. */
static const char *
find_task_done (const MwRun *run, MwAgentId agent, guint32 step)
{
  const char *task = NULL;

  for (guint i = 0; i < mw_run_count_events (run); i++) {
    const MwRunEvent *event = mw_run_get_event (run, i);

    if (event->step > step || !mw_agent_ids_equal (event->agent_id, agent))
      continue;
    if (event->kind == MW_EVENT_TASK_STARTED)
      task = event->record;
    if (event->kind == MW_EVENT_TASK_ENDED
        && (event->step < step || event->how == MW_ENDING_INTERRUPTED))
      task = NULL;
  }
  return task;
}

static guint
the_winner_is_what_the_agent_did (Trial *trial)
{
  guint n_winners = 0;

  for (guint i = 1; i <= trial->steps; i += 1 + draw (trial, 30)) {
    go_to (trial->run, i);

    MwAgentId agent = draw_agent (trial);
    guint32 step = mw_lab_get_agent (mw_run_get_world (trial->run), agent).decided_at;
    g_autoptr (MwWhy) why = mw_run_explain (trial->run, agent);
    const MwWhyCandidate *first =
      why && why->n_candidates ? &why->candidates[why->ranking[0]] : NULL;

    if (!why)
      continue;
    g_assert_cmpstr (find_task_done (trial->run, agent, step), ==,
                     first && first->chosen && first->is_strategy ? NULL : why->chosen);
    n_winners += why->chosen != NULL;
  }
  return n_winners;
}

/* An edit that would restart the run, or take its scene away, is taken back. */
static gboolean
edit_from_here (Trial *trial, MwCompiler *compiler)
{
  const MwSceneRecord *old = mw_lab_get_scene (mw_run_get_world (trial->run));

  for (guint i = 0; i < 4; i++)
    mw_test_edit_at_random (trial->document, trial->random);

  g_autoptr (GBytes) bytes = mw_compiler_compile (compiler);
  g_autoptr (MwPack) pack = mw_pack_new (bytes, NULL);
  const MwSceneRecord *next =
    mw_library_scene (mw_pack_get_library (pack), mw_pack_find_scene (pack, old->source));

  if (next && next->mode == old->mode && next->tick_rate == old->tick_rate
      && next->seed == old->seed)
    return mw_run_swap (trial->run, pack, NULL);
  for (guint i = 0; i < 4; i++)
    mw_document_undo (trial->document);
  return FALSE;
}

static guint
a_run_with_edits_replays_exactly (Trial *trial)
{
  g_autoptr (MwCompiler) compiler = mw_compiler_new (trial->document);
  guint n_edits = 0;

  g_bytes_unref (mw_compiler_compile (compiler));
  for (guint i = 1; i <= trial->steps; i++) {
    go_to (trial->run, i);
    if (draw (trial, 40) == 0) {
      /* What was foreseen must leave no trace. */
      for (guint ahead = draw (trial, 20); ahead > 0; ahead--)
        g_assert_true (mw_run_look_ahead (trial->run, NULL));
      n_edits += edit_from_here (trial, compiler);
    }
    trial->hashes[i] = mw_test_get_hash (trial->run);
  }

  g_autoptr (MwRun) again = mw_run_copy_at_start (trial->run, NULL);
  for (guint i = 1; i <= trial->steps; i++) {
    g_assert_true (mw_run_step (again, NULL));
    g_assert_cmphex (mw_test_get_hash (again), ==, trial->hashes[i]);
  }
  check_seeks (trial, trial->run);
  while (mw_document_can_undo (trial->document))
    mw_document_undo (trial->document);
  return n_edits;
}

typedef struct Case {
  const char *example;
  Property property;
} Case;

static void
try_every_scene (gconstpointer data)
{
  const Case *tried = data;
  g_autoptr (MwDocument) document = mw_examples_load (tried->example, NULL);
  g_autoptr (MwPack) pack = mw_test_pack_new (document);
  guint n_checks = 0;

  for (MwSceneId scene = 1; scene <= mw_document_get_n_records (document, MW_ROW_SCENE); scene++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (scene);
    g_autoptr (MwRun) run = mw_run_new (pack, scene, g_rand_int_range (random, 0, 1000), NULL);
    Trial trial = { document, run, random, .steps = scene == 1 ? FIRST_STEPS : OTHER_STEPS };

    n_checks += tried->property (&trial);
  }
  g_assert_cmpuint (n_checks, >, 0);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    Property property;
  } properties[] = {
    { "seeking-equals-running-straight", seeking_equals_running_straight },
    { "asking-why-changes-no-hash", asking_why_changes_no_hash },
    { "the-winner-is-what-the-agent-did", the_winner_is_what_the_agent_did },
    { "a-run-with-edits-replays-exactly", a_run_with_edits_replays_exactly },
  };

  g_test_init (&argc, &argv, NULL);

  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "..", "data", "examples", NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  g_assert_nonnull (files);
  for (const char *file; (file = g_dir_read_name (files));) {
    g_autofree char *id = g_strndup (file, strcspn (file, "."));

    for (gsize i = 0; g_str_has_suffix (file, ".json") && i < G_N_ELEMENTS (properties); i++) {
      Case tried = { g_intern_string (id), properties[i].property };
      g_autofree char *path = g_strdup_printf ("/replays/%s/%s", id, properties[i].name);

      g_test_add_data_func_full (path, g_memdup2 (&tried, sizeof tried), try_every_scene, g_free);
    }
  }
  return g_test_run ();
}
