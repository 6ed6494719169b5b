#include "lab/report-run.h"

#include "lab/agents.h"
#include "lab/dry-run.h"

/* Something that was broken off soon after it began. */
typedef struct Lapse {
  double began;
  const char *label;
} Lapse;

/* What is remembered of the agent in one slot. */
typedef struct Track {
  guint32 generation;
  MwRunShare *share; /* of what it did at the last step */
  double task_began, strategy_began;
  Lapse lapses[MW_DITHER_COUNT]; /* the latest, as a ring */
  guint n_lapses;
  gboolean has_dithered;
} Track;

typedef struct Watch {
  MwReportRun *run;
  guint64 seed;
  double time;
  GArray *tracks;
  GHashTable *shares;
} Watch;

guint
mw_run_share_hash (gconstpointer share)
{
  const MwRunShare *self = share;

  return self->about.source * 31 + self->character;
}

gboolean
mw_run_share_equal (gconstpointer a, gconstpointer b)
{
  const MwRunShare *one = a;
  const MwRunShare *other = b;

  return one->character == other->character && one->about.source == other->about.source
         && one->about.is_strategy == other->about.is_strategy;
}

static Track *
get_track (Watch *self, MwAgentId agent)
{
  if (agent.index >= self->tracks->len)
    g_array_set_size (self->tracks, agent.index + 1);

  Track *track = &g_array_index (self->tracks, Track, agent.index);

  if (track->generation != agent.generation)
    *track = (Track){ .generation = agent.generation };
  return track;
}

static void
note_lapse (Watch *self, const MwWorld *world, const MwEvent *event, Lapse lapse)
{
  Track *track = get_track (self, event->agent);

  if (track->has_dithered || self->time - lapse.began > MW_DITHER_HASTE)
    return;
  track->lapses[track->n_lapses++ % MW_DITHER_COUNT] = lapse;

  const Lapse *oldest = &track->lapses[track->n_lapses % MW_DITHER_COUNT];

  if (track->n_lapses < MW_DITHER_COUNT || self->time - oldest->began > MW_DITHER_SPAN)
    return;

  MwReportDither dither = {
    .agent = g_strdup (mw_name_or_someone (event->agent_name)),
    .one = track->lapses[(track->n_lapses - 2) % MW_DITHER_COUNT].label,
    .other = lapse.label,
    .n_seeds = 1,
    .first = { self->seed, oldest->began, mw_lab_get_agent (world, event->agent).source },
  };

  track->has_dithered = TRUE;
  g_array_append_val (self->run->dithers, dither);
}

static void
note_chosen (Watch *self, const MwLibrary *library, MwRecordType type, MwRecordId record)
{
  g_hash_table_add (self->run->chosen, (gpointer) mw_library_get_record (library, type, record));
}

static void
note_event (Watch *self, const MwWorld *world, const MwEvent *event)
{
  const MwLibrary *library = mw_world_get_library (world);

  if (event->kind == MW_EVENT_TASK_STARTED) {
    get_track (self, event->agent)->task_began = self->time;
    note_chosen (self, library, MW_RECORD_TASK, event->task);
  } else if (event->kind == MW_EVENT_STRATEGY_ADOPTED) {
    get_track (self, event->agent)->strategy_began = self->time;
    note_chosen (self, library, MW_RECORD_STRATEGY, event->strategy);
  } else if (event->kind == MW_EVENT_TASK_ENDED && event->how == MW_ENDING_INTERRUPTED) {
    note_lapse (self, world, event,
                (Lapse){ get_track (self, event->agent)->task_began,
                         mw_library_get_name (library, MW_RECORD_TASK, event->task) });
  } else if (event->kind == MW_EVENT_STRATEGY_ENDED && event->how == MW_ENDING_REPLACED) {
    const char *name = mw_library_get_name (library, MW_RECORD_STRATEGY, event->strategy);

    note_lapse (
      self, world, event,
      (Lapse){ get_track (self, event->agent)->strategy_began, mw_lab_name_strategy (name) });
  }
}

static void
note_agent (Watch *self, const MwWorld *world, MwAgentId agent)
{
  const MwLibrary *library = mw_world_get_library (world);
  MwAgentState state = mw_lab_get_agent (world, agent);
  const MwCharacterRecord *character = mw_lab_get_character (library, state.character);
  const MwBrainRecord *brain = mw_library_brain (library, state.brain);

  if (!state.alive || (!brain && !character->social))
    return;

  MwActivity activity = mw_lab_get_activity (world, agent);
  Track *track = get_track (self, agent);
  MwRunShare now = {
    .about = { .character = character->heading.name,
               .label = activity.label,
               .character_source = character->source,
               .source = activity.source,
               .is_strategy = activity.is_strategy,
               .first = { self->seed, self->time, state.source } },
    .character = state.character,
  };

  if (!track->share || !mw_run_share_equal (track->share, &now)) {
    track->share = g_hash_table_lookup (self->shares, &now);
    self->run->has_society |= character->social;
    if (brain)
      g_hash_table_add (self->run->brains, (gpointer) brain);
  }
  if (!track->share) {
    track->share = g_memdup2 (&now, sizeof now);
    g_ptr_array_add (self->run->shares, track->share);
    g_hash_table_add (self->shares, track->share);
  }
  track->share->steps++;
}

static gboolean
watch_step (const MwWorld *world, gpointer user_data)
{
  Watch *self = user_data;

  self->time = (double) (mw_world_get_step_count (world) - 1) / mw_world_get_tick_rate (world);
  for (guint i = 0; i < mw_world_count_events (world); i++)
    note_event (self, world, mw_world_get_event (world, i));
  for (guint i = 0; i < mw_world_count_agents (world); i++)
    note_agent (self, world, mw_world_get_agent (world, i));
  return TRUE;
}

static void
clear_dither (gpointer dither)
{
  g_free (((MwReportDither *) dither)->agent);
}

GArray *
mw_report_dithers_new (void)
{
  GArray *dithers = g_array_new (FALSE, FALSE, sizeof (MwReportDither));

  g_array_set_clear_func (dithers, clear_dither);
  return dithers;
}

gboolean
mw_report_run_play (MwReportRun *self, MwPack *pack, MwSceneId scene, guint64 seed,
                    MwProgress *progress, GError **error)
{
  g_autoptr (GArray) tracks = g_array_new (FALSE, TRUE, sizeof (Track));
  g_autoptr (GHashTable) shares = g_hash_table_new (mw_run_share_hash, mw_run_share_equal);
  Watch watch = { .run = self, .seed = seed, .tracks = tracks, .shares = shares };
  double duration = mw_library_scene (mw_pack_get_library (pack), scene)->duration;

  *self = (MwReportRun){
    .shares = g_ptr_array_new_with_free_func (g_free),
    .dithers = mw_report_dithers_new (),
    .chosen = g_hash_table_new (NULL, NULL),
    .brains = g_hash_table_new (NULL, NULL),
  };
  return mw_dry_run_play (&(MwDryRun){ pack, scene, seed, duration, watch_step, &watch }, progress,
                          error);
}

void
mw_report_run_clear (MwReportRun *self)
{
  g_clear_pointer (&self->shares, g_ptr_array_unref);
  g_clear_pointer (&self->dithers, g_array_unref);
  g_clear_pointer (&self->chosen, g_hash_table_unref);
  g_clear_pointer (&self->brains, g_hash_table_unref);
}
