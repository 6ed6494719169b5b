/* Runs are added up in whatever order they end, so only by sums of whole numbers, least and most.
 */
#include "lab/report.h"

#include "lab/agents.h"
#include "lab/dry-run.h"
#include "lab/report-run.h"

/* A share over the runs so far. */
typedef struct Total {
  MwRunShare sum;
  guint n_runs; /* in which it came up */
} Total;

/* The same for all that a character does. */
typedef struct Lifetime {
  guint64 steps;
  guint n_runs;
} Lifetime;

typedef struct Study {
  MwReport *report;
  MwSceneId scene;
  MwProgress *progress;

  GMutex lock;         /* over the rest, and the report */
  GHashTable *totals;  /* a set of Total */
  Lifetime *lifetimes; /* by character */
  GHashTable *chosen, *brains;
  gboolean has_society;
} Study;

static const MwProjectRecord *
get_project (const Study *self)
{
  return &mw_pack_get_library (self->report->pack)->project;
}

static void
add_share (Study *self, const MwRunShare *share, guint64 lifetime)
{
  Total *total = g_hash_table_lookup (self->totals, share);
  double fraction = (double) share->steps / (double) lifetime;

  if (!total) {
    total = g_new (Total, 1);
    *total = (Total){ .sum = { .about = share->about, .character = share->character } };
    total->sum.about.least = fraction;
    g_hash_table_add (self->totals, total);
  }

  MwReportShare *about = &total->sum.about;

  total->n_runs++;
  total->sum.steps += share->steps;
  about->least = MIN (about->least, fraction);
  about->most = MAX (about->most, fraction);
  if (share->about.first.seed < about->first.seed)
    about->first = share->about.first;
}

static void
add_shares (Study *self, const GPtrArray *shares)
{
  guint n_characters = get_project (self)->characters.count + 1;
  guint64 *steps = g_new0 (guint64, n_characters);

  for (guint i = 0; i < shares->len; i++) {
    const MwRunShare *share = shares->pdata[i];

    steps[share->character] += share->steps;
  }
  for (guint i = 0; i < shares->len; i++)
    add_share (self, shares->pdata[i], steps[((const MwRunShare *) shares->pdata[i])->character]);
  for (guint i = 0; i < n_characters; i++) {
    self->lifetimes[i].steps += steps[i];
    self->lifetimes[i].n_runs += steps[i] > 0;
  }
  g_free (steps);
}

static void
add_dither (GArray *dithers, MwReportDither *added)
{
  for (guint i = 0; i < dithers->len; i++) {
    MwReportDither *known = &g_array_index (dithers, MwReportDither, i);

    if (known->first.agent != added->first.agent)
      continue;
    known->n_seeds++;
    if (added->first.seed < known->first.seed) {
      known->one = added->one;
      known->other = added->other;
      known->first = added->first;
    }
    return;
  }
  g_array_append_vals (dithers, added, 1);
  added->agent = NULL;
}

static void
add_to_set (gpointer member, gpointer value, gpointer set)
{
  g_hash_table_add (set, member);
}

static gboolean
play_part (guint part, gpointer user_data, GError **error)
{
  Study *self = user_data;
  guint64 seed = (guint64) get_project (self)->scenes.items[self->scene - 1].seed + part;
  g_auto (MwReportRun) run = { 0 };

  if (!mw_report_run_play (&run, self->report->pack, self->scene, seed, self->progress, error))
    return FALSE;

  g_mutex_lock (&self->lock);
  add_shares (self, run.shares);
  for (guint i = 0; i < run.dithers->len; i++)
    add_dither (self->report->dithers, &g_array_index (run.dithers, MwReportDither, i));
  g_hash_table_foreach (run.chosen, add_to_set, self->chosen);
  g_hash_table_foreach (run.brains, add_to_set, self->brains);
  self->has_society |= run.has_society;
  g_mutex_unlock (&self->lock);
  return TRUE;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int
compare_totals (gconstpointer first, gconstpointer second)
{
  const MwRunShare *a = first;
  const MwRunShare *b = second;

  if (a->character != b->character)
    return COMPARE (a->character, b->character);
  if (a->steps != b->steps)
    return COMPARE (b->steps, a->steps);
  if (a->about.source != b->about.source)
    return COMPARE (a->about.source, b->about.source);
  return COMPARE (a->about.is_strategy, b->about.is_strategy);
}

static int
compare_dithers (gconstpointer first, gconstpointer second)
{
  const MwReportDither *a = first;
  const MwReportDither *b = second;

  return a->n_seeds != b->n_seeds ? COMPARE (b->n_seeds, a->n_seeds)
                                  : COMPARE (a->first.agent, b->first.agent);
}

static void
list_shares (Study *self)
{
  g_autoptr (GList) totals = g_list_sort (g_hash_table_get_keys (self->totals), compare_totals);

  for (const GList *link = totals; link; link = link->next) {
    const Total *total = link->data;
    const Lifetime *lifetime = &self->lifetimes[total->sum.character];
    MwReportShare share = total->sum.about;

    share.share = (double) total->sum.steps / (double) lifetime->steps;
    if (total->n_runs < lifetime->n_runs)
      share.least = 0;
    g_array_append_val (self->report->shares, share);
  }
}

static void
list_if_unchosen (Study *self, MwRecordType type, MwRecordId id)
{
  const MwLibrary *library = mw_pack_get_library (self->report->pack);
  const MwAnyRecord *record = mw_library_get_record (library, type, id);
  MwReportUnchosen unchosen = { record->heading.name, record->source, type == MW_RECORD_STRATEGY };

  if (record->heading.enabled && !g_hash_table_contains (self->chosen, record))
    g_array_append_val (self->report->unchosen, unchosen);
}

static void
list_unchosen (Study *self)
{
  const MwProjectRecord *project = get_project (self);
  gboolean *is_offered = g_new0 (gboolean, project->tasks.count + 1);

  for (guint i = 0; i < project->brains.count; i++) {
    const MwBrainRecord *brain = &project->brains.items[i];

    for (guint j = 0; j < brain->tasks.count && g_hash_table_contains (self->brains, brain); j++)
      is_offered[brain->tasks.items[j].task] = TRUE;
  }
  for (MwRecordId id = 1; id <= project->tasks.count; id++) {
    if (is_offered[id])
      list_if_unchosen (self, MW_RECORD_TASK, id);
  }
  for (MwRecordId id = 1; self->has_society && id <= project->strategies.count; id++)
    list_if_unchosen (self, MW_RECORD_STRATEGY, id);
  g_free (is_offered);
}

MwReport *
mw_report_new (MwPack *pack, MwSceneId scene, guint n_seeds, guint n_threads, MwProgress *progress,
               GError **error)
{
  const MwLibrary *library = mw_pack_get_library (pack);

  g_return_val_if_fail (mw_library_scene (library, scene) && n_seeds <= MW_MAX_SEEDS, NULL);

  g_autoptr (MwReport) self = g_new (MwReport, 1);
  g_autoptr (GHashTable) totals =
    g_hash_table_new_full (mw_run_share_hash, mw_run_share_equal, g_free, NULL);
  g_autofree Lifetime *lifetimes = g_new0 (Lifetime, library->project.characters.count + 1);
  g_autoptr (GHashTable) chosen = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) brains = g_hash_table_new (NULL, NULL);
  Study study = { .report = self,
                  .scene = scene,
                  .progress = progress,
                  .totals = totals,
                  .lifetimes = lifetimes,
                  .chosen = chosen,
                  .brains = brains };

  *self = (MwReport){
    .pack = mw_pack_ref (pack),
    .scene_source = mw_library_scene (library, scene)->source,
    .n_seeds = n_seeds,
    .shares = g_array_new (FALSE, FALSE, sizeof (MwReportShare)),
    .unchosen = g_array_new (FALSE, FALSE, sizeof (MwReportUnchosen)),
    .dithers = mw_report_dithers_new (),
  };

  mw_progress_set_total (progress, n_seeds * MW_DRY_RUN_UNITS);
  g_mutex_init (&study.lock);
  gboolean has_played = mw_share_out (n_seeds, n_threads, play_part, &study, error);
  g_mutex_clear (&study.lock);
  if (!has_played)
    return NULL;

  list_shares (&study);
  list_unchosen (&study);
  g_array_sort (self->dithers, compare_dithers);
  return g_steal_pointer (&self);
}

void
mw_report_free (MwReport *self)
{
  if (!self)
    return;
  g_array_unref (self->shares);
  g_array_unref (self->unchosen);
  g_array_unref (self->dithers);
  mw_pack_unref (self->pack);
  g_free (self);
}
