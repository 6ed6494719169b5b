/* A process is really killed, at many points of editing and of saving, and nothing is lost. */
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "document/merge.h"
#include "formats/examples.h"
#include "formats/file.h"
#include "formats/journal/journal-file.h"
#include "formats/journal/journal.h"
#include "formats/json/json.h"
#include "formats/project-file.h"
#include "support/project.h"
#include "support/random-edits.h"

static const char manor[] = "{'name': 'Manor', 'cones': [{'name': 'Near', 'range': 4}]}";

/* --- Killing --- */

typedef void (*Work) (gpointer data);

static void
assert_was_killed (int status)
{
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);
}

/* Does the work in a child, which is held on entering or leaving its `stop`th system call, from 0.
 * Only a system call changes a file, so these are all the moments that differ. Gives the child, or
 * 0 if the work ended first. A child kills itself when its work ends. */
static pid_t
hold_at (guint stop, Work work, gpointer data)
{
  mw_test_get_folder (); /* is made now, so that both have the same */

  pid_t child = fork ();
  int status = 0;

  if (child == 0) {
    if (ptrace (PTRACE_TRACEME, 0, NULL, NULL) != 0)
      _exit (EXIT_FAILURE);
    raise (SIGSTOP);
    work (data);
    raise (SIGKILL);
  }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSTOPPED (status));

  for (guint i = 0; i <= stop && WIFSTOPPED (status); i++) {
    ptrace (PTRACE_SYSCALL, child, NULL, NULL);
    waitpid (child, &status, 0);

    /* Going on withholds a signal. That suits a full disk, but would hide a failed assertion. */
    if (WIFSTOPPED (status) && WSTOPSIG (status) != SIGTRAP && WSTOPSIG (status) != SIGXFSZ) {
      kill (child, SIGKILL);
      g_error ("The child failed: %s", g_strsignal (WSTOPSIG (status)));
    }
  }

  if (WIFSTOPPED (status))
    return child;
  assert_was_killed (status);
  return 0;
}

static void
wait_for_death (pid_t child)
{
  int status = 0;

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  assert_was_killed (status);
}

/* FALSE if the work ended first. */
static gboolean
kill_at (guint stop, Work work, gpointer data)
{
  pid_t child = hold_at (stop, work, data);

  if (child) {
    kill (child, SIGKILL);
    wait_for_death (child);
  }
  return child != 0;
}

static void
kill_after (Work work, gpointer data)
{
  g_assert_false (kill_at (G_MAXUINT - 1, work, data));
}

/* --- Saving --- */

typedef struct Saving {
  MwDocument *document;
  GFile *file;
} Saving;

static void
save (gpointer data)
{
  const Saving *saving = data;

  g_assert_true (mw_project_save (saving->document, saving->file, NULL));
}

static void
a_killed_save_leaves_the_old_project_or_the_new (gconstpointer name)
{
  const char *path = mw_test_get_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (MwDocument) old = mw_test_document_new (manor);
  g_autoptr (MwDocument) new = mw_test_document_new ("{'name': 'Castle'}");
  guint n_old = 0, n_new = 0;

  mw_test_document_save (old, path);
  for (guint stop = 0; kill_at (stop, save, &(Saving){ new, file }); stop += 2) {
    g_autoptr (MwDocument) found = mw_test_document_load (path);

    if (g_str_equal (mw_row_get_name (mw_document_get_project (found)), "Castle")) {
      n_new++;
      mw_test_document_save (old, path);
    } else {
      n_old++;
      g_assert_nonnull (mw_document_find_record (found, MW_ROW_CONE, "Near"));
    }
  }
  g_assert_cmpuint (n_old, >, 5);
  g_assert_cmpuint (n_new, >, 0);
}

static guint
count_files (const char *path, const char *ending)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint count = 0;

  for (const char *name; folder && (name = g_dir_read_name (folder));)
    count += g_str_has_suffix (name, ending);
  return count;
}

static void
the_next_save_clears_up_after_a_killed_one (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (mw_test_get_path ("p.json"));
  g_autoptr (MwDocument) old = mw_test_document_new (manor);
  g_autoptr (MwDocument) new = mw_test_document_new ("{'name': 'Castle'}");
  guint n_littered = 0;

  mw_test_document_save (old, mw_test_get_path ("p.json"));
  for (guint stop = 0; kill_at (stop, save, &(Saving){ new, file }); stop += 2) {
    n_littered += count_files (mw_test_get_folder (), "") > 1;
    mw_test_document_save (old, mw_test_get_path ("other.json"));
    g_assert_cmpuint (count_files (mw_test_get_folder (), ""), ==, 2);
    g_assert_no_errno (g_remove (mw_test_get_path ("other.json")));
    mw_test_document_save (old, mw_test_get_path ("p.json"));
  }
  g_assert_cmpuint (n_littered, >, 0);
}

static void
a_save_under_way_and_the_users_files_are_not_cleared_up (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (manor);
  int writer = open (mw_test_get_path (".mindwright-abcdef.part"), O_WRONLY | O_CREAT, 0600);

  g_assert_no_errno (flock (writer, LOCK_EX));
  mw_test_write_file (".mindwright-backup", "Mine");
  mw_test_document_save (document, mw_test_get_path ("p.json"));

  g_assert_cmpuint (count_files (mw_test_get_folder (), ""), ==, 3);
  close (writer);
}

static void
a_save_outlasts_a_clearing_up_at_any_moment (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (mw_test_get_path ("p.json"));
  g_autoptr (MwDocument) document = mw_test_document_new (manor);
  guint n_spared = 0;
  pid_t child;

  for (guint stop = 0; (child = hold_at (stop, save, &(Saving){ document, file })); stop += 2) {
    mw_file_sweep_beside (file);
    n_spared += count_files (mw_test_get_folder (), ".part");
    g_assert_no_errno (ptrace (PTRACE_DETACH, child, NULL, NULL));
    wait_for_death (child);

    g_assert_cmpuint (count_files (mw_test_get_folder (), ""), ==, 1);
    g_assert_no_errno (g_remove (g_file_peek_path (file)));
  }
  g_assert_cmpuint (n_spared, >, 0);
}

/* --- Editing --- */

static GBytes *
dup_bytes (MwDocument *document)
{
  char *text = mw_json_write_project (document);

  return g_bytes_new_take (text, strlen (text));
}

static MwJournal *
start_journal (MwDocument *document)
{
  MwJournal *journal = mw_journal_new (document, mw_test_get_path ("journals"));
  g_autoptr (GBytes) saved = dup_bytes (document);

  mw_journal_restart (journal, NULL, saved);
  return journal;
}

/* NULL if there is nothing to recover. */
static MwDocument *
recover (void)
{
  g_autoptr (GPtrArray) found = mw_recovery_list (mw_test_get_path ("journals"));
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GError) error = NULL;

  if (found->len == 0)
    return NULL;
  g_assert_cmpuint (found->len, ==, 1);

  MwDocument *document = mw_recovery_load (found->pdata[0], &saved, &error);

  g_assert_no_error (error);
  g_assert_no_error (((MwRecovery *) found->pdata[0])->damage);
  g_assert_true (mw_document_is_modified (document));
  mw_recovery_discard (found->pdata[0]);
  return document;
}

static void
set_cone (MwDocument *document, double value)
{
  MwRowId cone = mw_row_get_id (mw_document_get_record (document, MW_ROW_CONE, 0));

  mw_document_begin_step (document);
  mw_document_set_number (document, cone, "range", value, NULL);
  mw_document_set_number (document, cone, "angle", value, NULL);
  mw_document_end_step (document);
}

/* Writes a byte to the pipe after each finished edit. */
static void
count_upward (gpointer pipe_end)
{
  MwDocument *document = mw_test_document_new (manor);

  start_journal (document);
  for (int i = 1; i <= 3; i++) {
    set_cone (document, 10 + i);
    g_assert_cmpint (write (*(int *) pipe_end, "", 1), ==, 1);
  }
}

static void
a_kill_at_any_moment_loses_no_finished_edit (void)
{
  gboolean was_at_work = TRUE;
  gssize n_finished = 0;

  for (guint stop = 0; was_at_work; stop += 2) {
    int ends[2];
    char marks[8];

    g_assert_no_errno (pipe (ends));
    was_at_work = kill_at (stop, count_upward, &ends[1]);
    close (ends[1]);
    n_finished = read (ends[0], marks, sizeof marks);
    close (ends[0]);

    g_autoptr (MwDocument) document = recover ();
    const MwRow *cone = document ? mw_document_get_record (document, MW_ROW_CONE, 0) : NULL;
    double n_recovered = cone ? mw_row_get_number (cone, "range") - 10 : 0;

    g_assert_true (n_recovered == n_finished || n_recovered == n_finished + 1);
    g_assert_true (!cone || mw_row_get_number (cone, "angle") == 10 + n_recovered);
  }
  g_assert_cmpint (n_finished, ==, 3);
}

typedef struct Session {
  MwDocument *document;
  guint32 seed;
} Session;

static void
edit_at_random (const Session *session)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (session->seed);

  for (guint i = 0; i < 80; i++) {
    int choice = g_rand_int_range (random, 0, 10);

    if (choice < 3 && i > 10)
      mw_document_undo (session->document);
    else if (choice == 3)
      mw_document_redo (session->document);
    else
      mw_test_edit_at_random (session->document, random);
  }
}

static void
edit_with_journal (gpointer data)
{
  const Session *session = data;

  start_journal (session->document);
  edit_at_random (session);
  mw_document_begin_step (session->document);
  mw_document_set_text (session->document,
                        mw_row_get_id (mw_document_get_project (session->document)), "name",
                        "In the middle of a drag", NULL);
}

static void
every_kind_of_edit_is_recovered_and_can_be_undone (gconstpointer example)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 100 : 3); seed++) {
    g_autoptr (MwDocument) expected = mw_examples_load (example, NULL);
    g_autofree char *original = mw_json_write_project (expected);
    Session session = { expected, seed };

    kill_after (edit_with_journal, &session);
    edit_at_random (&session);

    g_autoptr (MwDocument) recovered = recover ();
    g_autofree char *expected_text = mw_json_write_project (expected);
    g_autofree char *recovered_text = mw_json_write_project (recovered);

    mw_test_assert_same_text (recovered_text, expected_text);
    while (mw_document_can_undo (recovered))
      mw_document_undo (recovered);

    mw_test_assert_document_text (recovered, original);
  }
}

static void
merge_unknown_keys_and_undo (gpointer unused)
{
  MwDocument *base = mw_test_document_new ("{'cones': [{'name': 'Near', 'old': 1}]}");
  MwDocument *theirs = mw_test_document_new ("{'cones': [{'name': 'Near'}], 'new': 2}");
  MwDocument *document = mw_test_document_new ("{'cones': [{'name': 'Near', 'old': 1}]}");

  set_cone (document, 9);
  mw_document_merge (document, base, theirs, NULL);
  start_journal (document);
  mw_document_undo (document);
}

static void
an_undone_merge_of_unknown_keys_is_recovered (void)
{
  kill_at (G_MAXUINT - 1, merge_unknown_keys_and_undo, NULL);

  g_autoptr (MwDocument) document = recover ();

  g_assert_cmpstr (mw_row_find_extra (mw_document_get_record (document, MW_ROW_CONE, 0), "old"), ==,
                   "1");
  g_assert_cmpuint (mw_row_get_n_extras (mw_document_get_project (document)), ==, 0);
}

static guint
count_journals (void)
{
  return count_files (mw_test_get_path ("journals"), ".journal");
}

static void
a_journal_exists_only_while_there_are_unsaved_edits (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (manor);
  g_autoptr (MwJournal) journal = start_journal (document);

  g_assert_cmpuint (count_journals (), ==, 0);
  set_cone (document, 9);
  g_assert_cmpuint (count_journals (), ==, 1);
  g_assert_null (recover ()); /* it is in use */
  mw_document_undo (document);
  g_assert_cmpuint (count_journals (), ==, 0);
  mw_document_redo (document);
  g_assert_cmpuint (count_journals (), ==, 1);
  g_clear_object (&journal);
  g_assert_cmpuint (count_journals (), ==, 0);
}

static void
count_failure (guint *count)
{
  (*count)++;
}

static void
a_full_disk_is_told_once_and_editing_goes_on (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (manor);
  g_autoptr (MwJournal) journal = start_journal (document);
  g_autoptr (GBytes) saved = dup_bytes (document);
  guint n_failures = 0;
  struct rlimit usual;

  g_signal_connect_swapped (journal, "failed", G_CALLBACK (count_failure), &n_failures);
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 60000, usual.rlim_max });
  for (int i = 0; i < 30; i++)
    set_cone (document, 10 + i);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_cmpuint (n_failures, ==, 1);
  g_assert_false (mw_journal_is_whole (journal));
  mw_journal_restart (journal, NULL, saved);
  g_assert_true (mw_journal_is_whole (journal));
  g_assert_cmpuint (count_journals (), ==, 1);
}

static void
restart_on_a_full_disk (gpointer unused)
{
  MwDocument *document = mw_test_document_new (manor);
  GBytes *saved = dup_bytes (document);
  MwJournal *journal = start_journal (document);

  set_cone (document, 9);
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 5000, 5000 });
  mw_journal_restart (journal, NULL, saved);
  g_assert_false (mw_journal_is_whole (journal));
}

static void
a_journal_that_cannot_be_replaced_stays (void)
{
  kill_after (restart_on_a_full_disk, NULL);

  g_autoptr (MwDocument) document = recover ();

  g_assert_nonnull (document);
  g_assert_cmpfloat (mw_row_get_number (mw_document_get_record (document, MW_ROW_CONE, 0), "range"),
                     ==, 9);
}

static void
a_damaged_journal_is_passed_over_and_left (void)
{
  g_assert_no_errno (g_mkdir (mw_test_get_path ("journals"), 0700));
  mw_test_write_file ("journals/odd.journal", "This is no database, but it is somebody’s file.");

  g_assert_null (recover ());
  g_assert_cmpuint (count_journals (), ==, 1);
}

static void
make_three_edits (gpointer unused)
{
  MwDocument *document = mw_test_document_new (manor);

  start_journal (document);
  for (int i = 1; i <= 3; i++)
    set_cone (document, 10 + i);
}

/* Spoils the second of the step's two changes. */
static void
spoil_step (MwRecovery *recovery, int step)
{
  g_assert_true (mw_sql_execute (
    recovery->database, NULL,
    "UPDATE changes SET address = 'cones/7' WHERE step = %d AND key = 'angle'", step));
}

static void
the_edits_before_a_bad_one_are_recovered (void)
{
  kill_after (make_three_edits, NULL);

  g_autoptr (GPtrArray) found = mw_recovery_list (mw_test_get_path ("journals"));
  MwRecovery *recovery = found->pdata[0];
  g_autoptr (GBytes) no_bytes = NULL;
  g_autoptr (GError) error = NULL;

  for (int step = 2; step > 0; step--) {
    g_autoptr (GBytes) saved = NULL;

    spoil_step (recovery, step);

    g_autoptr (MwDocument) document = mw_recovery_load (recovery, &saved, &error);

    g_assert_no_error (error);
    g_assert_error (recovery->damage, MW_FORMAT_ERROR, MW_FORMAT_ERROR_DAMAGED);
    g_assert_cmpfloat (
      mw_row_get_number (mw_document_get_record (document, MW_ROW_CONE, 0), "range"), ==,
      10 + step);
  }

  spoil_step (recovery, 0);
  g_assert_null (mw_recovery_load (recovery, &no_bytes, &error));
  g_assert_error (error, MW_FORMAT_ERROR, MW_FORMAT_ERROR_DAMAGED);
}

static void
a_saved_project_need_not_be_compressed (void)
{
  kill_at (G_MAXUINT - 1, make_three_edits, NULL);

  g_autoptr (GPtrArray) found = mw_recovery_list (mw_test_get_path ("journals"));

  g_assert_true (
    mw_sql_execute (((MwRecovery *) found->pdata[0])->database, NULL,
                    "UPDATE versions SET saved = '{\"cones\": [{\"name\": \"Old\"}]}'"));
  g_ptr_array_set_size (found, 0);

  g_autoptr (MwDocument) document = recover ();

  g_assert_cmpfloat (
    mw_row_get_number (mw_document_find_record (document, MW_ROW_CONE, "Old"), "range"), ==, 13);
}

/* Edits that were made to a damaged start would land on the wrong rows of the saved project. */
static void
a_damaged_version_is_refused (gconstpointer damage)
{
  kill_after (make_three_edits, NULL);

  g_autoptr (GPtrArray) found = mw_recovery_list (mw_test_get_path ("journals"));
  MwRecovery *recovery = found->pdata[0];
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (mw_sql_execute (recovery->database, NULL, "UPDATE versions SET %s", damage));

  g_assert_null (mw_recovery_load (recovery, &saved, &error));
  g_assert_error (error, MW_FORMAT_ERROR, MW_FORMAT_ERROR_DAMAGED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/crashes/save/json", "p.json",
                        a_killed_save_leaves_the_old_project_or_the_new);
  g_test_add_data_func ("/crashes/save/mind", "p.mind",
                        a_killed_save_leaves_the_old_project_or_the_new);
  g_test_add_func ("/crashes/save/cleared-up", the_next_save_clears_up_after_a_killed_one);
  g_test_add_func ("/crashes/save/spared", a_save_under_way_and_the_users_files_are_not_cleared_up);
  g_test_add_func ("/crashes/save/outlasts", a_save_outlasts_a_clearing_up_at_any_moment);
  g_test_add_func ("/crashes/editing", a_kill_at_any_moment_loses_no_finished_edit);
  g_test_add_data_func ("/crashes/random/night-watch", "Night Watch",
                        every_kind_of_edit_is_recovered_and_can_be_undone);
  g_test_add_data_func ("/crashes/random/market-town", "Market Town",
                        every_kind_of_edit_is_recovered_and_can_be_undone);
  g_test_add_data_func ("/crashes/random/rune-garden", "Rune Garden",
                        every_kind_of_edit_is_recovered_and_can_be_undone);
  g_test_add_func ("/crashes/unknown-keys", an_undone_merge_of_unknown_keys_is_recovered);
  g_test_add_func ("/journal/only-while-modified",
                   a_journal_exists_only_while_there_are_unsaved_edits);
  g_test_add_func ("/journal/full-disk", a_full_disk_is_told_once_and_editing_goes_on);
  g_test_add_func ("/journal/full-disk-at-restart", a_journal_that_cannot_be_replaced_stays);
  g_test_add_func ("/journal/damaged", a_damaged_journal_is_passed_over_and_left);
  g_test_add_func ("/journal/bad-edit", the_edits_before_a_bad_one_are_recovered);
  g_test_add_func ("/journal/not-compressed", a_saved_project_need_not_be_compressed);
  g_test_add_data_func ("/journal/bad-start", "start = '{\"cones\": [{}]}' || x'ff'",
                        a_damaged_version_is_refused);
  g_test_add_data_func ("/journal/bad-saved", "saved = substr (saved, 1, length (saved) - 1)",
                        a_damaged_version_is_refused);
  return g_test_run ();
}
