/* Files that a release wrote must open in every later one. tests/released has a folder for each
 * format version, which never changes. To write that of a new version from source.json:
 *   MINDWRIGHT_RELEASE=1 ./dev test formats-released */
#include <errno.h>
#include <glib/gstdio.h>

#include "document/problems.h"
#include "formats/journal/journal.h"
#include "formats/project-limits.h"
#include "support/findings.h"
#include "support/play.h"

#define SAVED_STEP 50 /* at ten a second */

static const char *
get_path (int version, const char *name)
{
  return mw_test_get_case_path (mw_test_format ("../released/%d/%s", version, name));
}

/* --- Writing --- */

/* Takes `snapshot`. */
static void
write_snapshot (const char *name, GBytes *snapshot)
{
  g_assert_true (g_file_set_contents (get_path (MW_FORMAT_VERSION, name),
                                      g_bytes_get_data (snapshot, NULL),
                                      (gssize) g_bytes_get_size (snapshot), NULL));
  g_bytes_unref (snapshot);
}

static void
copy_file (const char *from, const char *to)
{
  GBytes *bytes = mw_test_read_bytes (from);

  g_assert_true (g_file_set_contents (to, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
}

/* A change of each kind that an edit can make. */
static void
make_unsaved_edits (MwDocument *document)
{
  MwRowId drink = mw_row_get_id (mw_document_find_record (document, MW_ROW_TASK, "Drink"));
  MwRowId thud = mw_row_get_id (mw_document_find_record (document, MW_ROW_NOISE, "Thud"));
  MwRowId project = mw_row_get_id (mw_document_get_project (document));

  mw_document_set_number (document, drink, "cooldown", 45, NULL);
  mw_document_set_text (document, drink, "name", "Sip", NULL);
  mw_document_set_text (document, drink, "target_noun", "Rock", NULL);
  mw_document_add_record (document, mw_row_copy (mw_document_get_row (document, drink)), NULL);
  mw_document_move (document, thud, project, mw_schema_get_table (MW_ROW_NOISE), 0, NULL);
  mw_document_remove (document, mw_row_get_id (mw_document_get_record (document, MW_ROW_CONE, 0)));
}

/* A copy of an open journal is what a crash leaves. Finding it folds its log into it. */
static void
write_journal (void)
{
  const char *saved = get_path (MW_FORMAT_VERSION, "village.json");
  g_autoptr (MwDocument) document = mw_test_document_load (saved);
  g_autoptr (MwJournal) journal = mw_journal_new (document, mw_test_get_path ("open"));

  mw_journal_restart (journal, NULL, mw_test_read_bytes (saved));
  make_unsaved_edits (document);

  g_autoptr (GDir) folder = g_dir_open (mw_test_get_path ("open"), 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder));)
    copy_file (mw_test_get_path (mw_test_format ("open/%s", name)),
               mw_test_get_path (mw_test_format ("unsaved%s", strchr (name, '.'))));
  g_ptr_array_unref (mw_recovery_list (mw_test_get_folder ()));
  copy_file (mw_test_get_path ("unsaved.journal"), get_path (MW_FORMAT_VERSION, "unsaved.journal"));
}

static void
write_this_version (void)
{
  if (g_mkdir (get_path (MW_FORMAT_VERSION, ""), 0777) != 0) {
    g_test_fail_printf ("tests/released/%d is left as it is: %s", MW_FORMAT_VERSION,
                        g_strerror (errno));
    return;
  }

  g_autoptr (MwDocument) document =
    mw_test_document_load (mw_test_get_case_path ("../released/source.json"));
  g_autoptr (MwTestPlay) play = mw_test_play_new_from_case ("../released/source.json");

  mw_test_document_save (document, get_path (MW_FORMAT_VERSION, "village.json"));
  mw_test_document_save (document, get_path (MW_FORMAT_VERSION, "village.mind"));
  mw_test_document_save (document, get_path (MW_FORMAT_VERSION, "village.mwpack"));
  write_journal ();
  mw_test_play_run (play, SAVED_STEP, NULL);
  write_snapshot ("world.snapshot", mw_test_play_save (play));
  write_snapshot ("agent.snapshot", mw_test_play_save_agent (play, "Bo"));
}

/* --- Projects --- */

/* The database spells out the defaults that the text leaves out, so this holds those fast too. */
static void
both_projects_open_as_the_same (gconstpointer data)
{
  int version = GPOINTER_TO_INT (data);
  g_autoptr (MwDocument) text = mw_test_document_load (get_path (version, "village.json"));
  g_autoptr (MwDocument) database = mw_test_document_load (get_path (version, "village.mind"));
  g_autofree char *from_text = mw_test_document_dup_text (text);
  g_autofree char *from_database = mw_test_document_dup_text (database);

  mw_test_assert_same_text (from_database, from_text);
  if (version == MW_FORMAT_VERSION)
    mw_test_assert_same_text (from_text, mw_test_read_file (get_path (version, "village.json")));
}

static void
assert_no_unknown_key (const MwRow *row, gpointer unused)
{
  g_assert_cmpuint (mw_row_get_n_extras (row), ==, 0);
}

static void
the_project_means_what_it_did (gconstpointer data)
{
  g_autoptr (MwDocument) document =
    mw_test_document_load (get_path (GPOINTER_TO_INT (data), "village.mind"));
  const MwRow *project = mw_document_get_project (document);
  const MwRow *drink = mw_document_find_record (document, MW_ROW_TASK, "Drink");
  const MwRow *water = mw_document_find_record (document, MW_ROW_VARIABLE, "Water");

  g_assert_cmpuint (mw_document_count_errors (document), ==, 0);
  mw_row_walk (project, assert_no_unknown_key, NULL);
  g_assert_cmpstr (mw_row_get_name (project), ==, "Zoë’s Village");
  g_assert_cmpstr (mw_row_get_text (water, "key"), ==, "Fill");
  g_assert_true (mw_row_get_target (mw_row_get_child (drink, "considerations", 0), "shared_curve")
                 == mw_document_find_record (document, MW_ROW_CURVE, "Urge"));
  g_assert_false (mw_row_is_enabled (mw_row_get_child (drink, "considerations", 3)));

  g_autoptr (MwFindings) findings = mw_test_check_expectations (document, 1);

  g_assert_cmpuint (mw_findings_count (findings, MW_FINDING_PASSED), ==, 1);
}

static void
the_journal_gives_back_its_edits (gconstpointer data)
{
  int version = GPOINTER_TO_INT (data);
  g_autoptr (MwDocument) edited = mw_test_document_load (get_path (version, "village.json"));
  g_autoptr (GBytes) saved = NULL;

  copy_file (get_path (version, "unsaved.journal"), mw_test_get_path ("unsaved.journal"));
  make_unsaved_edits (edited);

  g_autoptr (GPtrArray) found = mw_recovery_list (mw_test_get_folder ());

  g_assert_cmpuint (found->len, ==, 1);

  g_autoptr (MwDocument) recovered = mw_recovery_load (found->pdata[0], &saved, NULL);
  g_autofree char *text = mw_test_document_dup_text (edited);

  mw_test_assert_document_text (recovered, text);
  g_assert_true (g_bytes_equal (saved, mw_test_read_bytes (get_path (version, "village.json"))));
}

/* --- Packs and snapshots --- */

/* The scene at its start, on the project as it compiles today. */
static MwTestPlay *
play_project (int version)
{
  return mw_test_play_new_from_case (mw_test_format ("../released/%d/village.json", version));
}

static MwTestPlay *
play_pack (int version)
{
  MwTestPlay *play = play_project (version);
  GBytes *pack = mw_test_read_bytes (get_path (version, "village.mwpack"));
  MwWorldDef def = MW_WORLD_DEF_INIT;

  play->library = mw_test_library_new_from_pack (pack);
  g_ptr_array_add (play->libraries, play->library);
  mw_world_destroy (play->world);
  def.scene = mw_test_play_find (play, MW_RECORD_SCENE, "Green");
  mw_assert_ok (mw_world_create (play->library, &def, &play->world));
  return play;
}

static void
the_pack_plays_as_its_project_does (gconstpointer data)
{
  g_autoptr (MwTestPlay) pack = play_pack (GPOINTER_TO_INT (data));
  g_autoptr (MwTestPlay) project = play_project (GPOINTER_TO_INT (data));

  for (MwRecordType type = 0; type <= MW_RECORD_EFFECT; type++) {
    g_assert_cmpuint (mw_library_count (pack->library, type), >, 0);
    g_assert_cmpuint (mw_library_count (pack->library, type), ==,
                      mw_library_count (project->library, type));
  }
  g_assert_cmpstr (mw_test_play_run (pack, 4 * SAVED_STEP, NULL), ==,
                   mw_test_play_run (project, 4 * SAVED_STEP, NULL));
  mw_assert_contains (pack->log->str, "Bo said Ah.");
}

static guint
count_rocks (MwTestPlay *play)
{
  MwThingId things[4];

  return mw_world_get_things (play->world, mw_test_play_find (play, MW_RECORD_NOUN, "Rock"), things,
                              G_N_ELEMENTS (things));
}

static void
assert_bo_is_as_saved (MwTestPlay *play)
{
  MwAgentId bo = mw_test_play_agent (play, "Bo");
  MwHolding coins = mw_agent_get_holding (play->world, bo, 0);

  g_assert_cmpfloat (mw_test_play_variable (play, "Bo", "Health"), ==, 64);
  g_assert_cmpuint (coins.item, ==, mw_test_play_find (play, MW_RECORD_ITEM, "Coin"));
  g_assert_cmpint (coins.amount, ==, 75);
  g_assert_cmpint (
    mw_agent_get_attitude (play->world, bo, mw_test_play_agent (play, "Cy"), MW_WHICH_TRUE), ==,
    -8);
  g_assert_nonnull (mw_agent_get_history_entry (play->world, bo, 0));
}

static void
assert_world_is_as_saved (MwTestPlay *play)
{
  MwWorld *world = play->world;
  MwStrategyState strategy = { .size = sizeof strategy };

  g_assert_cmpuint (mw_world_count_dropped (world), ==, 0);
  g_assert_cmpuint (mw_world_get_step_count (world), ==, SAVED_STEP);
  g_assert_cmpuint (mw_world_count_walls (world), ==, 2);
  g_assert_cmpuint (mw_world_count_zones (world), ==, 1);
  g_assert_cmpuint (mw_world_count_boards (world), ==, 2);
  g_assert_cmpuint (count_rocks (play), ==, 1); /* the oak, by a sentence */

  assert_bo_is_as_saved (play);
  g_assert_false (mw_test_play_state (play, "Ed").alive);
  g_assert_cmpfloat (mw_test_play_state (play, "Ada").position.x, >, 18);
  g_assert_cmpuint (mw_agent_count_signals (world, mw_test_play_agent (play, "Flo")), ==, 1);
  mw_assert_ok (mw_agent_get_strategy (world, mw_test_play_agent (play, "Cy"), &strategy));
  g_assert_cmpuint (strategy.step, ==, 2);
}

/* What was under way comes to its end, and what was over is not done again. */
static void
assert_world_goes_on (MwTestPlay *play)
{
  const char *events = mw_test_play_run (play, 2 * SAVED_STEP, NULL);

  mw_assert_contains (events, "70 Bo task_ended Drink Well finished");
  mw_assert_contains (events, "Cy strategy_ended");
  mw_assert_contains (events, "Ada waypoint_reached");
  mw_assert_contains (events, "variable_changed Alarm 1");
  g_assert_null (strstr (events, "Fool!"));
  g_assert_cmpuint (count_rocks (play), ==, 2); /* the nettle has burned */
  mw_assert_contains (mw_test_play_run (play, 5 * SAVED_STEP, NULL), "Di task_ended Nap finished");
}

static void
the_world_is_restored_and_goes_on (gconstpointer data)
{
  int version = GPOINTER_TO_INT (data);
  GBytes *snapshot = mw_test_read_bytes (get_path (version, "world.snapshot"));
  MwTestPlay *plays[] = { play_pack (version), play_project (version) };

  for (gsize i = 0; i < G_N_ELEMENTS (plays); i++) {
    mw_assert_ok (mw_test_play_restore (plays[i], snapshot));
    assert_world_is_as_saved (plays[i]);
    assert_world_goes_on (plays[i]);
    mw_test_play_free (plays[i]);
  }
}

static void
the_agent_is_restored_and_acts (gconstpointer data)
{
  g_autoptr (MwTestPlay) play = play_project (GPOINTER_TO_INT (data));
  GBytes *saved = mw_test_read_bytes (get_path (GPOINTER_TO_INT (data), "agent.snapshot"));

  mw_assert_ok (mw_agent_restore (play->world, mw_test_play_agent (play, "Bo"),
                                  g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), NULL));
  assert_bo_is_as_saved (play);
  mw_assert_contains (mw_test_play_run (play, 2 * SAVED_STEP, "said"), "Bo said Ah.");
}

static void
add_for_each_version (const char *name, GTestDataFunc test)
{
  for (int version = 1; version <= MW_FORMAT_VERSION; version++) {
    g_autofree char *path = g_strdup_printf ("/released/%d/%s", version, name);

    g_test_add_data_func (path, GINT_TO_POINTER (version), test);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  if (g_getenv ("MINDWRIGHT_RELEASE"))
    g_test_add_func ("/released/write-this-version", write_this_version);
  add_for_each_version ("both-projects-open-as-the-same", both_projects_open_as_the_same);
  add_for_each_version ("the-project-means-what-it-did", the_project_means_what_it_did);
  add_for_each_version ("the-journal-gives-back-its-edits", the_journal_gives_back_its_edits);
  add_for_each_version ("the-pack-plays-as-its-project-does", the_pack_plays_as_its_project_does);
  add_for_each_version ("the-world-is-restored-and-goes-on", the_world_is_restored_and_goes_on);
  add_for_each_version ("the-agent-is-restored-and-acts", the_agent_is_restored_and_acts);
  return g_test_run ();
}
