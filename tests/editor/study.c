/* Background studies. */
#include "editor/study.h"

#include "support/desktop.h"

/* What the study's owner wants, and what has come of it. */
static struct {
  guint wanted, finished;
  guint n_prepared, n_freed;
  gboolean hangs;
} state;

typedef struct Job {
  guint number;
  gboolean hangs;
} Job;

static gpointer
prepare (gpointer owner)
{
  state.n_prepared++;
  return g_memdup2 (&(Job){ state.wanted, state.hangs }, sizeof (Job));
}

static void
work (gpointer job, MwProgress *progress)
{
  while (((Job *) job)->hangs && mw_progress_check (progress, NULL))
    g_usleep (1000);
}

static void
finish (gpointer owner, gpointer job)
{
  state.finished = ((Job *) job)->number;
}

static void
free_job (gpointer job)
{
  state.n_freed++;
  g_free (job);
}

static const MwStudyFuncs funcs = { prepare, work, finish, free_job };

/* With its first job under way, which ends only when it is told to. */
static MwStudy *
given_a_hanging_study (GObject *owner)
{
  MwStudy *study = mw_study_new (&funcs, owner);

  memset (&state, 0, sizeof state);
  state.wanted = 1;
  state.hangs = TRUE;
  mw_study_request (study);
  mw_wait_until (state.n_prepared == 1);
  state.hangs = FALSE;
  return study;
}

static void
requests_merge_and_replace_a_long_job (void)
{
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  g_autoptr (MwStudy) study = given_a_hanging_study (owner);

  while (state.wanted < 100) {
    state.wanted++;
    mw_study_request (study);
  }
  mw_wait_until (!mw_study_is_busy (study));
  g_assert_cmpuint (state.finished, ==, 100);
  g_assert_cmpuint (state.n_prepared, ==, 2);
}

static void
a_stopped_job_never_finishes (void)
{
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  g_autoptr (MwStudy) study = given_a_hanging_study (owner);

  g_assert_true (mw_study_is_busy (study));
  mw_study_stop (study);
  g_assert_false (mw_study_is_busy (study));
  mw_wait_until (state.n_freed == 1);
  g_assert_cmpuint (state.finished, ==, 0);
}

static void
a_job_outlives_neither_owner_nor_study (void)
{
  GObject *owner = g_object_new (G_TYPE_OBJECT, NULL);

  g_object_unref (given_a_hanging_study (owner));
  mw_wait_until (state.n_freed == 1);

  g_autoptr (MwStudy) study = given_a_hanging_study (owner);

  g_object_unref (owner);
  mw_wait_until (state.n_freed == 1);
  g_assert_cmpuint (state.finished, ==, 0);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/study/requests-merge", requests_merge_and_replace_a_long_job);
  g_test_add_func ("/study/stop", a_stopped_job_never_finishes);
  g_test_add_func ("/study/lifetimes", a_job_outlives_neither_owner_nor_study);
  return g_test_run ();
}
