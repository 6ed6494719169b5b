/* Any moment of a run can be reached again, however it was played and edited. */

#include "support/runs.h"
#include "document/compile.h"
#include "formats/examples.h"

#define SECONDS 20
#define TICK_RATE 30
#define STEPS (SECONDS * TICK_RATE)

static const char patrol_key[] = "tasks/Patrol/considerations/1/curve/keys/2";

static MwDocument *
load_night_watch (void)
{
  return mw_examples_load ("Night Watch", NULL);
}

static void
go_to_step (MwRun *run, guint step)
{
  mw_test_go_to (run, (double) step / TICK_RATE);
}

/* Seeks to steps from `first` on in a seeded order, and finds each as it was. */
static void
check_seeking (MwRun *run, const guint64 hashes[static STEPS], guint first)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autofree char *log = mw_test_dup_log (run);

  for (guint i = 0; i < 20; i++) {
    guint step = g_rand_int_range (random, (gint32) first, STEPS);
    go_to_step (run, step);
    g_assert_cmphex (mw_test_get_hash (run), ==, hashes[step]);
  }
  go_to_step (run, STEPS - 1);
  g_autofree char *log_again = mw_test_dup_log (run);
  g_assert_cmpstr (log_again, ==, log);
}

static void
play_noting_hashes (MwRun *run, guint64 hashes[static STEPS])
{
  for (guint step = 0; step < STEPS; step++) {
    go_to_step (run, step);
    hashes[step] = mw_test_get_hash (run);
  }
}

static void
seeking_works_with_no_room_for_snapshots (void)
{
  g_autoptr (MwDocument) document = load_night_watch ();
  g_autoptr (MwRun) run = mw_test_run_new (document, "Manor");
  guint64 hashes[STEPS];

  mw_run_set_budget (run, 0);
  play_noting_hashes (run, hashes);
  check_seeking (run, hashes, 0);
}

static void
meddle (MwRun *run, MwDocument *document, GRand *random)
{
  MwLiveCue stone = {
    .kind = MW_LIVE_CUE_NOISE,
    .record = mw_test_find_row (document, "noises/Thrown stone"),
    .vector = { g_rand_int_range (random, 1, 35), 9, 0 },
  };
  static const struct {
    const char *path, *key;
    double from, to;
  } edits[] = {
    { patrol_key, "y", 0, 1 },
    { "scenes/Manor/agents/Guard Bo", "x", 26, 35 },
    { "scenes/Manor/routes/1/waypoints/2", "y", 1, 4 },
    { "scenes/Manor/walls/2/points/2", "y", 5, 8 },
  };

  for (gint32 count = g_rand_int_range (random, 1, 4); count > 0; count--) {
    gsize choice = g_rand_int_range (random, 0, G_N_ELEMENTS (edits) + 1);
    if (choice == G_N_ELEMENTS (edits)) {
      g_assert_true (mw_run_cue (run, &stone, NULL));
      continue;
    }
    mw_test_set_number (document, edits[choice].path, edits[choice].key,
                        g_rand_double_range (random, edits[choice].from, edits[choice].to));
    mw_test_swap (run, document);
  }
}

static void
play_meddling (MwRun *run, MwDocument *document, guint64 hashes[static STEPS])
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint step = 0; step < STEPS; step++) {
    go_to_step (run, step);
    if (g_rand_int_range (random, 0, 40) == 0)
      meddle (run, document, random);
    hashes[step] = mw_test_get_hash (run);
  }
}

static void
a_run_with_edits_and_cues_replays_exactly (void)
{
  g_autoptr (MwDocument) document = load_night_watch ();
  g_autoptr (MwRun) run = mw_test_run_new (document, "Manor");
  guint64 hashes[STEPS];

  play_meddling (run, document, hashes);
  check_seeking (run, hashes, 0);
}

static void
collect_removable (const MwRow *row, gpointer user_data)
{
  const MwField *list = mw_row_get_owner_field (row);
  MwRowKind kind = mw_row_get_kind (row);

  /* Records and agents are few among the rows, but matter most. */
  gboolean is_major =
    mw_row_get_record (row) == row || kind == MW_ROW_AGENT || kind == MW_ROW_ROUTE;
  for (guint i = 0;
       list && list->type == MW_FIELD_LIST && kind != MW_ROW_SCENE && i < (is_major ? 5 : 1); i++)
    g_ptr_array_add (user_data, (gpointer) row);
}

static void
remove_disable_or_undo (MwDocument *document, GRand *random)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  mw_row_walk (mw_document_get_project (document), collect_removable, rows);
  MwRowId row = mw_row_get_id (rows->pdata[g_rand_int_range (random, 0, (gint32) rows->len)]);
  gint32 choice = g_rand_int_range (random, 0, 4);

  if (choice == 0)
    mw_document_remove (document, row);
  else if (choice == 1)
    mw_document_set_boolean (document, row, "enabled", FALSE, NULL);
  else
    mw_document_undo (document);
}

static void
any_row_can_go_and_come_back_while_playing (void)
{
  for (guint i = 0; i < mw_examples_count (); i++) {
    g_autoptr (MwDocument) document = mw_examples_load (mw_examples_get (i)->id, NULL);
    const MwRow *scene = mw_document_get_record (document, MW_ROW_SCENE, 0);
    g_autoptr (MwRun) run = mw_test_run_new (document, mw_row_get_name (scene));
    g_autoptr (MwCompiler) compiler = mw_compiler_new (document);
    g_autoptr (GRand) random = g_rand_new_with_seed (i);
    guint64 hashes[STEPS];

    /* So that it has a good version of each record to fall back on. */
    g_bytes_unref (mw_compiler_compile (compiler));
    for (guint step = 0; step < STEPS; step++) {
      go_to_step (run, step);
      if (step % 8 == 0) {
        remove_disable_or_undo (document, random);
        g_autoptr (GBytes) bytes = mw_compiler_compile (compiler);
        g_autoptr (MwPack) pack = mw_pack_new (bytes, NULL);
        g_assert_true (mw_run_swap (run, pack, NULL));
      }
      guint n_agents = mw_row_get_n_children (scene, "agents");
      if (step % 4 == 0 && n_agents > 0)
        mw_frame_unref (mw_frame_new (
          run, mw_row_get_id (mw_row_get_child (scene, "agents", step / 40 % n_agents))));
      hashes[step] = mw_test_get_hash (run);
    }
    check_seeking (run, hashes, 0);
  }
}

static void
libraries_past_the_budget_cost_the_oldest_past (void)
{
  g_autoptr (MwDocument) document = load_night_watch ();
  g_autoptr (MwRun) run = mw_test_run_new (document, "Manor");
  guint64 hashes[STEPS];

  mw_run_set_budget (run, 50 * mw_pack_get_size (mw_run_get_pack (run)));
  play_meddling (run, document, hashes);
  go_to_step (run, 0);
  guint first = mw_world_get_step_count (mw_run_get_world (run)) - 1;
  g_assert_cmpuint (first, >, 0);

  go_to_step (run, STEPS - 1);
  check_seeking (run, hashes, first);
}

static void
an_edit_in_the_past_replaces_the_future (void)
{
  g_autoptr (MwDocument) document = load_night_watch ();
  g_autoptr (MwRun) rewound = mw_test_run_new (document, "Manor");
  g_autoptr (MwRun) straight = mw_test_run_new (document, "Manor");

  mw_test_go_to (rewound, SECONDS);
  mw_test_set_number (document, patrol_key, "y", 0);
  MwRun *runs[] = { rewound, straight };
  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++) {
    mw_test_go_to (runs[i], 1);
    mw_test_swap (runs[i], document);
    mw_test_go_to (runs[i], SECONDS);
  }

  g_autofree char *rewound_log = mw_test_dup_log (rewound);
  g_autofree char *straight_log = mw_test_dup_log (straight);
  g_assert_cmpstr (rewound_log, ==, straight_log);
  g_assert_cmphex (mw_test_get_hash (rewound), ==, mw_test_get_hash (straight));
}

static void
restarting_plays_the_newest_library_from_the_start (void)
{
  g_autoptr (MwDocument) document = load_night_watch ();
  g_autoptr (MwRun) run = mw_test_run_new (document, "Manor");

  mw_test_go_to (run, 5);
  mw_test_set_number (document, patrol_key, "y", 0);
  mw_test_swap (run, document);
  g_assert_true (mw_run_restart (run, NULL));
  mw_test_go_to (run, 5);

  g_autoptr (MwRun) fresh = mw_test_run_new (document, "Manor");
  mw_test_go_to (fresh, 5);
  g_assert_cmphex (mw_test_get_hash (run), ==, mw_test_get_hash (fresh));
}

static void
a_cancelled_run_stays_where_it_got_to (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwDocument) document = load_night_watch ();
  g_autoptr (MwRun) run = mw_test_run_new (document, "Manor");
  MwCancel cancel = { 0 };

  g_assert_true (mw_run_play_to (run, 1, &cancel, NULL));
  mw_cancel_request (&cancel);

  g_assert_false (mw_run_play_to (run, 1e6, &cancel, &error));
  g_assert_error (error, MW_LAB_ERROR, MW_LAB_ERROR_CANCELLED);
  g_assert_cmpfloat (mw_run_get_time (run), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runs/seeking-works-with-no-room-for-snapshots",
                   seeking_works_with_no_room_for_snapshots);
  g_test_add_func ("/runs/a-run-with-edits-and-cues-replays-exactly",
                   a_run_with_edits_and_cues_replays_exactly);
  g_test_add_func ("/runs/libraries-past-the-budget-cost-the-oldest-past",
                   libraries_past_the_budget_cost_the_oldest_past);
  g_test_add_func ("/runs/an-edit-in-the-past-replaces-the-future",
                   an_edit_in_the_past_replaces_the_future);
  g_test_add_func ("/runs/restarting-plays-the-newest-library-from-the-start",
                   restarting_plays_the_newest_library_from_the_start);
  g_test_add_func ("/runs/a-cancelled-run-stays-where-it-got-to",
                   a_cancelled_run_stays_where_it_got_to);
  g_test_add_func ("/runs/any-row-can-go-and-come-back-while-playing",
                   any_row_can_go_and_come_back_while_playing);
  return g_test_run ();
}
