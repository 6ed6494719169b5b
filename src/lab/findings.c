/* Each scene is played once for each seed, for all of its expectations together. */
#include "config.h"

#include "lab/findings.h"

#include <glib/gi18n.h>

#include "document/problems.h"
#include "lab/agents.h"
#include "lab/dry-run.h"
#include "lab/expectation.h"

/* So that 0.9 of 20 seeds is 18, whatever the rounding. */
#define RATE_SLACK 1e-9

/* What the lowest seed of one outcome showed. */
typedef struct Witness {
  guint64 seed;
  double time;
  char *account; /* NULL until there is such a seed */
  char *agent;
} Witness;

typedef struct Case {
  MwFinding finding;
  MwExpectation *expectation; /* NULL if it is skipped */
  double pass_rate;
  Witness held, broke;
} Case;

/* The cases of one scene. */
typedef struct Sitting {
  MwSceneId scene;
  GPtrArray *cases;
  guint n_seeds;
} Sitting;

struct MwFindings {
  MwPack *pack;
  GPtrArray *cases;
  GHashTable *by_source;
  GArray *sittings;

  MwProgress *progress;
  GMutex lock; /* over the cases, while threads play */
};

static void
case_free (gpointer data)
{
  Case *self = data;

  mw_expectation_free (self->expectation);
  g_free (self->finding.account);
  g_free (self->finding.agent);
  g_free (self->held.account);
  g_free (self->held.agent);
  g_free (self->broke.account);
  g_free (self->broke.agent);
  g_free (self);
}

static void
sitting_clear (gpointer data)
{
  g_ptr_array_unref (((Sitting *) data)->cases);
}

static const char *
find_reason_to_skip (MwDocument *document, const MwRow *row)
{
  const MwProblem *problem = mw_document_find_problem (document, mw_row_get_id (row), NULL);
  const MwRow *scene = mw_row_get_target (row, "scene");

  if (!mw_row_is_enabled (row))
    return _ ("It is disabled.");
  if (problem && problem->level == MW_PROBLEM_ERROR)
    return _ ("It has an error.");
  return mw_row_is_enabled (scene) ? NULL : _ ("Its scene is disabled.");
}

static void
seat_case (MwFindings *self, Case *added)
{
  MwSceneId scene = mw_pack_find_scene (self->pack, added->finding.scene);
  guint i = 0;

  if (!scene) {
    g_clear_pointer (&added->expectation, mw_expectation_free);
    g_clear_pointer (&added->finding.agent, g_free);
    added->finding.n_seeds = 0;
    added->finding.account = g_strdup (_ ("Its scene has an error."));
    return;
  }
  while (i < self->sittings->len && g_array_index (self->sittings, Sitting, i).scene != scene)
    i++;
  if (i == self->sittings->len)
    g_array_append_vals (self->sittings, &(Sitting){ scene, g_ptr_array_new (), 0 }, 1);

  Sitting *sitting = &g_array_index (self->sittings, Sitting, i);

  g_ptr_array_add (sitting->cases, added);
  sitting->n_seeds = MAX (sitting->n_seeds, added->finding.n_seeds);
}

static void
add_case (MwFindings *self, MwDocument *document, const MwRow *row, guint n_seeds)
{
  Case *added = g_new0 (Case, 1);
  MwFinding *finding = &added->finding;

  finding->expectation = mw_row_get_id (row);
  finding->scene = mw_row_get_id (mw_row_get_target (row, "scene"));
  finding->account = g_strdup (find_reason_to_skip (document, row));
  g_ptr_array_add (self->cases, added);
  g_hash_table_insert (self->by_source, &finding->expectation, added);
  if (finding->account)
    return;

  finding->n_seeds = n_seeds ? n_seeds : (guint) mw_row_get_number (row, "seeds");
  finding->agent = mw_row_has (row, "agent") ? g_strdup (mw_row_get_text (row, "agent")) : NULL;
  added->expectation = mw_expectation_new (row);
  added->pass_rate = mw_row_get_number (row, "pass_rate");
}

void
mw_findings_set_pack (MwFindings *self, MwPack *pack)
{
  self->pack = mw_pack_ref (pack);
  for (guint i = 0; i < self->cases->len; i++) {
    Case *each = self->cases->pdata[i];

    if (each->expectation)
      seat_case (self, each);
  }
}

MwFindings *
mw_findings_new (MwDocument *document, MwPack *pack, guint n_seeds)
{
  MwFindings *self = g_new0 (MwFindings, 1);

  self->cases = g_ptr_array_new_with_free_func (case_free);
  self->by_source = g_hash_table_new (g_int_hash, g_int_equal);
  self->sittings = g_array_new (FALSE, FALSE, sizeof (Sitting));
  g_array_set_clear_func (self->sittings, sitting_clear);
  g_mutex_init (&self->lock);

  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_EXPECTATION); i++)
    add_case (self, document, mw_document_get_record (document, MW_ROW_EXPECTATION, i), n_seeds);
  if (pack)
    mw_findings_set_pack (self, pack);
  return self;
}

void
mw_findings_free (MwFindings *self)
{
  if (!self)
    return;
  g_mutex_clear (&self->lock);
  g_array_unref (self->sittings);
  g_hash_table_unref (self->by_source);
  g_ptr_array_unref (self->cases);
  g_clear_pointer (&self->pack, mw_pack_unref);
  g_free (self);
}

/* ---- One run -------------------------------------------------------------------------------- */

static void
note_event (GArray *tallies, const MwWorld *world, const MwEvent *event)
{
  const char *kind = mw_event_kind_get_name (event->kind);
  const MwRunEvent *named = NULL;

  for (guint i = 0; i < tallies->len; i++) {
    MwMatchTally *tally = &g_array_index (tallies, MwMatchTally, i);

    if (!g_str_equal (tally->expectation->event, kind))
      continue;
    if (!named)
      named = mw_run_event_new (world, event, NULL);
    mw_match_tally_note (tally, named);
  }
  mw_run_event_unref (named);
}

static gboolean
watch_step (const MwWorld *world, gpointer user_data)
{
  GArray *tallies = user_data;
  double time = (double) (mw_world_get_step_count (world) - 1) / mw_world_get_tick_rate (world);

  for (guint i = 0; i < mw_world_count_events (world); i++)
    note_event (tallies, world, mw_world_get_event (world, i));
  for (guint i = 0; i < tallies->len; i++) {
    if (!mw_match_tally_is_settled (&g_array_index (tallies, MwMatchTally, i), time))
      return TRUE;
  }
  return FALSE;
}

static void
count_tally (MwFindings *self, const MwMatchTally *tally, guint64 seed)
{
  Case *counted = g_hash_table_lookup (self->by_source, &tally->expectation->source);
  Witness *witness = mw_match_tally_holds (tally) ? &counted->held : &counted->broke;

  counted->finding.n_held += mw_match_tally_holds (tally);
  if (witness->account && witness->seed < seed)
    return;

  MwShown shown;
  char *account = mw_match_tally_dup_account (tally, &shown);

  g_free (witness->account);
  g_free (witness->agent);
  *witness = (Witness){ seed, shown.time, account, g_strdup (shown.agent) };
}

static gboolean
play_part (guint part, gpointer user_data, GError **error)
{
  MwFindings *self = user_data;
  const Sitting *sitting = &g_array_index (self->sittings, Sitting, 0);

  for (; part >= sitting->n_seeds; sitting++)
    part -= sitting->n_seeds;

  const MwSceneRecord *scene = mw_library_scene (mw_pack_get_library (self->pack), sitting->scene);
  g_autoptr (GArray) tallies = g_array_new (FALSE, FALSE, sizeof (MwMatchTally));
  MwDryRun run = { self->pack,      sitting->scene, (guint64) scene->seed + part,
                   scene->duration, watch_step,     tallies };

  g_array_set_clear_func (tallies, (GDestroyNotify) mw_match_tally_clear);
  for (guint i = 0; i < sitting->cases->len; i++) {
    const Case *tried = sitting->cases->pdata[i];

    if (part < tried->finding.n_seeds) {
      g_array_append_vals (tallies, &(MwMatchTally){ .expectation = tried->expectation }, 1);
      run.seconds = MAX (run.seconds, tried->expectation->before);
    }
  }
  if (!mw_dry_run_play (&run, self->progress, error))
    return FALSE;

  g_mutex_lock (&self->lock);
  for (guint i = 0; i < tallies->len; i++)
    count_tally (self, &g_array_index (tallies, MwMatchTally, i), run.seed);
  g_mutex_unlock (&self->lock);
  return TRUE;
}

/* ---- All of them ---------------------------------------------------------------------------- */

static void
close_case (Case *self)
{
  MwFinding *finding = &self->finding;
  gboolean passes = finding->n_held >= self->pass_rate * finding->n_seeds - RATE_SLACK;
  Witness *witness = passes && self->held.account ? &self->held : &self->broke;

  finding->kind = passes ? MW_FINDING_PASSED : MW_FINDING_FAILED;
  finding->seed = witness->seed;
  finding->time = witness->time;
  finding->account = g_steal_pointer (&witness->account);
  if (!finding->agent)
    finding->agent = g_steal_pointer (&witness->agent);
}

gboolean
mw_findings_reach (MwFindings *self, guint n_threads, MwProgress *progress, GError **error)
{
  guint64 n_runs = 0;

  for (guint i = 0; i < self->sittings->len; i++)
    n_runs += g_array_index (self->sittings, Sitting, i).n_seeds;
  if (n_runs > G_MAXINT / MW_DRY_RUN_UNITS) {
    g_set_error_literal (error, MW_LAB_ERROR, MW_LAB_ERROR_ENGINE,
                         _ ("That is too many runs; try fewer seeds."));
    return FALSE;
  }

  self->progress = progress;
  mw_progress_set_total (progress, (guint) n_runs * MW_DRY_RUN_UNITS);
  if (!mw_share_out ((guint) n_runs, n_threads, play_part, self, error))
    return FALSE;

  for (guint i = 0; i < self->cases->len; i++) {
    if (((Case *) self->cases->pdata[i])->expectation)
      close_case (self->cases->pdata[i]);
  }
  return TRUE;
}

guint
mw_findings_get_length (const MwFindings *self)
{
  return self->cases->len;
}

const MwFinding *
mw_findings_get (const MwFindings *self, guint position)
{
  return &((const Case *) self->cases->pdata[position])->finding;
}

const MwFinding *
mw_findings_find (const MwFindings *self, MwRowId expectation)
{
  const Case *found = g_hash_table_lookup (self->by_source, &expectation);

  return found ? &found->finding : NULL;
}

guint
mw_findings_count (const MwFindings *self, MwFindingKind kind)
{
  guint count = 0;

  for (guint i = 0; i < self->cases->len; i++)
    count += mw_findings_get (self, i)->kind == kind;
  return count;
}

/* ---- In words ------------------------------------------------------------------------------- */

char *
mw_findings_dup_summary (const MwFindings *self)
{
  guint n_failed = mw_findings_count (self, MW_FINDING_FAILED);
  guint n_checked = n_failed + mw_findings_count (self, MW_FINDING_PASSED);

  if (n_checked == 0)
    return g_strdup (_ ("There is no expectation to check."));
  if (n_checked == 1)
    return g_strdup (n_failed ? _ ("The expectation fails.") : _ ("The expectation passes."));
  if (n_failed == 0)
    return g_strdup_printf (
      ngettext ("All %u expectation passes.", "All %u expectations pass.", n_checked), n_checked);
  return g_strdup_printf (
    ngettext ("%u of %u expectations fails.", "%u of %u expectations fail.", n_failed), n_failed,
    n_checked);
}

char *
mw_finding_dup_summary (const MwFinding *self)
{
  guint n_seeds = self->n_seeds;

  if (self->kind == MW_FINDING_SKIPPED)
    return g_strdup (_ ("Not checked"));
  if (self->kind == MW_FINDING_PASSED && self->n_held == n_seeds)
    return g_strdup (_ ("Passes"));
  if (self->kind == MW_FINDING_PASSED)
    return g_strdup_printf (
      ngettext ("Passes on %u of %u seed", "Passes on %u of %u seeds", n_seeds), self->n_held,
      n_seeds);
  if (n_seeds == 1)
    return g_strdup (_ ("Fails"));
  return g_strdup_printf (ngettext ("Fails on %u of %u seed", "Fails on %u of %u seeds", n_seeds),
                          n_seeds - self->n_held, n_seeds);
}

char *
mw_finding_dup_text (const MwFinding *self)
{
  g_autofree char *summary = mw_finding_dup_summary (self);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, self->seed);

  /* Translators: a finding such as "Fails on 3 of 20 seeds", a seed, and what happened on it. */
  return self->n_seeds > 1 ? g_strdup_printf (_ ("%s. Seed %s: %s"), summary, seed, self->account)
                           : g_strdup_printf (_ ("%s. %s"), summary, self->account);
}
