/* A game's handlers in a run: their answers are recorded, so that it replays. */
#include "support/fair.h"
#include "support/runs.h"

#define STEPS 400

static MwPack *
pack_with (MwDocument *document, MwGameModule *module)
{
  MwPack *pack = mw_test_pack_new (document);

  mw_pack_set_module (pack, module);
  return pack;
}

static MwRun *
play_fair (MwDocument *document)
{
  g_autoptr (MwGameModule) module = mw_game_module_open (MW_TEST_MODULE, NULL);
  g_autoptr (MwPack) pack = pack_with (document, module);

  g_assert_nonnull (module);
  return mw_run_new (pack, 1, MW_SCENE_SEED, NULL);
}

static void
seeking_replays_what_the_module_answered (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (MW_TEST_FAIR);
  g_autoptr (MwRun) run = play_fair (document);
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  guint64 hashes[STEPS];

  for (guint step = 1; step < STEPS; step++) {
    g_assert_true (mw_run_step (run, NULL));
    hashes[step] = mw_test_get_hash (run);
  }
  g_autofree char *log = mw_test_dup_log (run);
  mw_assert_contains (log, "failed");

  g_autoptr (MwRun) copy = mw_run_copy (run, NULL);
  for (guint i = 0; i < 30; i++) {
    guint step = g_rand_int_range (random, 1, STEPS);

    g_assert_true (mw_run_seek_step (i % 2 ? run : copy, step, NULL, NULL));
    g_assert_cmphex (mw_test_get_hash (i % 2 ? run : copy), ==, hashes[step]);
  }
}

static void
why_shows_the_answer_that_was_acted_on (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (MW_TEST_FAIR);
  g_autoptr (MwRun) run = play_fair (document);
  MwAgentId ann = mw_world_find_agent (mw_run_get_world (run), "Ann");
  MwAgentTasks tasks = { .size = sizeof tasks };

  mw_test_go_to (run, 7.1);
  mw_agent_get_tasks (mw_run_get_world (run), ann, &tasks);
  g_autoptr (MwWhy) why = mw_run_explain (run, ann);
  g_assert_cmpfloat (why->candidates[1].considerations[0].raw, >=, 0.5);
  g_assert_cmpfloat (why->candidates[1].total, ==, tasks.best.total);
}

/* The edit makes the rest of the run new, from a snapshot in which the ticket was open. */
static void
a_ticket_keeps_its_age_and_a_declined_one_waits (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (MW_TEST_FAIR);
  g_autoptr (MwRun) run = play_fair (document);

  mw_test_go_to (run, 10);
  mw_test_go_to (run, 3);
  mw_test_set_number (document, "characters/Statue", "speed", 2);
  mw_test_set_number (document, "tasks/Pose", "weight", 2);
  g_autoptr (MwPack) edited = pack_with (document, mw_pack_get_module (mw_run_get_pack (run)));
  g_assert_true (mw_run_swap (run, edited, NULL));
  mw_test_go_to (run, 10);
  g_assert_cmpfloat (mw_test_find_event (run, MW_EVENT_TASK_ENDED, "Bo", "Pose")->time, ==, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-module/seeking-replays-what-the-module-answered",
                   seeking_replays_what_the_module_answered);
  g_test_add_func ("/game-module/why-shows-the-answer-that-was-acted-on",
                   why_shows_the_answer_that_was_acted_on);
  g_test_add_func ("/game-module/a-ticket-keeps-its-age-and-a-declined-one-waits",
                   a_ticket_keeps_its_age_and_a_declined_one_waits);
  return g_test_run ();
}
