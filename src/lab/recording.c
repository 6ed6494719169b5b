#include "lab/recording.h"

#include "lab/agents.h"
#include "lab/scene-edits.h"
#include "lab/sentences.h"
#include "lab/steps.h"

/* Steps between snapshots, until the budget makes it more. */
#define FIRST_SPACING 60

/* A loaded library takes about this many times the bytes of its pack. */
#define LIBRARY_GROWTH 4

typedef struct Change {
  guint32 step; /* it comes before this step */
  MwPack *pack; /* NULL for a cue */
  MwLiveCue cue;
  gboolean is_kept; /* a cue that later libraries have in their scene */
} Change;

typedef struct Snapshot {
  guint32 step; /* the next to take */
  guint32 changed_at;
  MwPack *pack;
  GBytes *bytes;
} Snapshot;

struct MwRecording {
  GArray *changes;   /* of Change */
  GArray *snapshots; /* of Snapshot */
  guint32 spacing;
  gsize budget;
};

/* ---- Playheads ------------------------------------------------------------------------------ */

gboolean
mw_playhead_start (MwPlayhead *self, MwPack *pack, const MwWorldDef *def, GError **error)
{
  MwWorld *world = NULL;
  if (!mw_lab_check (mw_world_create (mw_pack_get_library (pack), def, &world), error))
    return FALSE;

  MwPlayhead started = { .world = world, .pack = mw_pack_ref (pack) };
  if (mw_pack_get_module (pack))
    started.seat = mw_module_seat_new (mw_pack_get_module (pack), world);
  mw_playhead_clear (self);
  *self = started;
  return TRUE;
}

void
mw_playhead_clear (MwPlayhead *self)
{
  g_clear_pointer (&self->world, mw_world_destroy);
  g_clear_pointer (&self->pack, mw_pack_unref);
  g_clear_pointer (&self->seat, mw_module_seat_free);
}

MwResult
mw_playhead_step (MwPlayhead *self)
{
  return self->seat ? mw_module_seat_step (self->seat) : mw_world_step (self->world);
}

static MwResult
play_words (MwWorld *world, guint32 board, const MwWordList *list)
{
  MwWord words[MW_MAX_WORDS];

  for (guint i = 0; i < list->count; i++)
    words[i] = mw_lab_find_word (mw_world_get_library (world), list->words[i]);
  return mw_board_set_words (world, mw_lab_find_board (world, board), words, list->count);
}

static MwResult
play_cue (MwWorld *world, const MwLiveCue *cue)
{
  const MwLibrary *library = mw_world_get_library (world);
  MwAgentId agent = mw_lab_find_agent (world, cue->agent);

  switch (cue->kind) {
  case MW_LIVE_CUE_NOISE:
    return mw_world_make_noise (
      world, mw_library_find_source (library, MW_RECORD_NOISE, cue->record), cue->vector, agent);
  case MW_LIVE_CUE_SET_VARIABLE:
    return mw_variable_set (
      world, agent, mw_library_find_source (library, MW_RECORD_VARIABLE, cue->record), cue->value);
  case MW_LIVE_CUE_STEER:
    return mw_agent_steer (world, agent, cue->vector);
  case MW_LIVE_CUE_LET_GO:
    return mw_agent_let_go (world, agent);
  case MW_LIVE_CUE_SET_ATTITUDE:
    return mw_agent_set_attitude (world, agent, mw_lab_find_agent (world, cue->to), cue->which,
                                  cue->value);
  case MW_LIVE_CUE_SET_WORDS:
    return play_words (world, cue->record, &cue->words);
  case MW_LIVE_CUE_SET_STAT:
    return mw_agent_set_stat (world, agent, cue->stat, cue->which, cue->value);
  }
  return MW_ERROR_INVALID_ARGUMENT;
}

static MwResult
play_swap (MwPlayhead *playhead, MwPack *pack)
{
  const MwSceneRecord *old_scene = mw_lab_get_scene (playhead->world);
  MwResult result = mw_world_swap_library (playhead->world, mw_pack_get_library (pack));
  if (result != MW_OK)
    return result;

  g_autoptr (MwPack) old_pack = g_steal_pointer (&playhead->pack);
  playhead->pack = mw_pack_ref (pack);
  mw_scene_edits_apply (playhead->world, mw_pack_get_library (old_pack), old_scene);
  return MW_OK;
}

static gboolean
play_change (MwPlayhead *playhead, const Change *change, GError **error)
{
  MwResult result =
    change->pack ? play_swap (playhead, change->pack) : play_cue (playhead->world, &change->cue);
  if (!mw_lab_check (result, error))
    return FALSE;
  playhead->changed_at = change->step;
  return TRUE;
}

/* ---- The budget ----------------------------------------------------------------------------- */

static Snapshot *
get_snapshot (const MwRecording *self, guint place)
{
  return &g_array_index (self->snapshots, Snapshot, place);
}

static Change *
get_change (const MwRecording *self, guint place)
{
  return &g_array_index (self->changes, Change, place);
}

static gboolean
is_played_cue (const Change *change)
{
  return !change->pack && !change->is_kept;
}

static gsize
measure_snapshots (const MwRecording *self)
{
  gsize size = 0;
  for (guint i = 0; i < self->snapshots->len; i++)
    size += g_bytes_get_size (get_snapshot (self, i)->bytes);
  return size;
}

static gsize
measure_libraries (const MwRecording *self)
{
  gsize size = 0;
  for (guint i = 0; i < self->changes->len; i++)
    if (get_change (self, i)->pack)
      size += LIBRARY_GROWTH * mw_pack_get_size (get_change (self, i)->pack);
  return size;
}

/* Drops every other one, but neither the first nor the last. */
static void
thin_snapshots (MwRecording *self)
{
  for (guint i = 1; i + 1 < self->snapshots->len; i++)
    g_array_remove_index (self->snapshots, i);
  self->spacing = MIN (self->spacing, G_MAXUINT32 / 2) * 2;
}

/* Played cues stay, as they may yet be kept in the scene. */
static void
forget_oldest_past (MwRecording *self)
{
  g_array_remove_index (self->snapshots, 0);
  for (guint i = mw_count_before_step (self->changes, get_snapshot (self, 0)->step); i > 0; i--)
    if (!is_played_cue (get_change (self, i - 1)))
      g_array_remove_index (self->changes, i - 1);
}

/* Libraries and snapshots each get half of the budget. */
static void
limit_libraries (MwRecording *self)
{
  while (self->snapshots->len > 1 && measure_libraries (self) > self->budget / 2)
    forget_oldest_past (self);
}

static void
limit_snapshots (MwRecording *self)
{
  while (self->snapshots->len > 2 && measure_snapshots (self) > self->budget / 2)
    thin_snapshots (self);
}

/* ---- The recording -------------------------------------------------------------------------- */

static void
change_clear (gpointer data)
{
  Change *change = data;
  g_clear_pointer (&change->pack, mw_pack_unref);
}

static void
snapshot_clear (gpointer data)
{
  Snapshot *snapshot = data;
  mw_pack_unref (snapshot->pack);
  g_bytes_unref (snapshot->bytes);
}

MwRecording *
mw_recording_new (gsize budget)
{
  MwRecording *self = g_new0 (MwRecording, 1);
  self->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (self->changes, change_clear);
  self->snapshots = g_array_new (FALSE, FALSE, sizeof (Snapshot));
  g_array_set_clear_func (self->snapshots, snapshot_clear);
  self->spacing = FIRST_SPACING;
  self->budget = budget;
  return self;
}

MwRecording *
mw_recording_copy (const MwRecording *self)
{
  MwRecording *copy = mw_recording_new (self->budget);

  copy->spacing = self->spacing;
  g_array_append_vals (copy->changes, self->changes->data, self->changes->len);
  g_array_append_vals (copy->snapshots, self->snapshots->data, self->snapshots->len);
  for (guint i = 0; i < copy->changes->len; i++)
    if (get_change (copy, i)->pack)
      mw_pack_ref (get_change (copy, i)->pack);
  for (guint i = 0; i < copy->snapshots->len; i++) {
    mw_pack_ref (get_snapshot (copy, i)->pack);
    g_bytes_ref (get_snapshot (copy, i)->bytes);
  }
  return copy;
}

void
mw_recording_free (MwRecording *self)
{
  g_array_unref (self->changes);
  g_array_unref (self->snapshots);
  g_free (self);
}

void
mw_recording_set_budget (MwRecording *self, gsize budget)
{
  self->budget = budget;
  limit_snapshots (self);
}

/* ---- Changes -------------------------------------------------------------------------------- */

/* It goes after the others of its step. */
static void
insert_change (MwRecording *self, Change change)
{
  g_array_insert_val (self->changes, mw_count_before_step (self->changes, change.step + 1), change);
}

gboolean
mw_recording_swap (MwRecording *self, MwPlayhead *playhead, MwPack *pack, GError **error)
{
  Change change = { .step = mw_world_get_step_count (playhead->world), .pack = pack };
  if (!play_change (playhead, &change, error))
    return FALSE;

  mw_pack_ref (pack);
  insert_change (self, change);
  limit_libraries (self);
  return TRUE;
}

static gboolean
is_steering (const MwLiveCue *cue)
{
  return cue->kind == MW_LIVE_CUE_STEER || cue->kind == MW_LIVE_CUE_LET_GO;
}

gboolean
mw_recording_cue (MwRecording *self, MwPlayhead *playhead, const MwLiveCue *cue, GError **error)
{
  Change change = { .step = mw_world_get_step_count (playhead->world), .cue = *cue };
  if (!play_change (playhead, &change, error))
    return FALSE;

  for (guint i = self->changes->len; i > 0 && get_change (self, i - 1)->step > change.step; i--) {
    const MwLiveCue *later = &get_change (self, i - 1)->cue;

    if (is_steering (cue) && is_steering (later) && later->agent == cue->agent)
      g_array_remove_index (self->changes, i - 1);
  }
  insert_change (self, change);
  return TRUE;
}

void
mw_recording_add_cue (MwRecording *self, const MwPlayedCue *played)
{
  insert_change (self, (Change){ .step = played->step, .cue = played->cue });
}

void
mw_recording_remove_cue (MwRecording *self, guint number)
{
  for (guint i = 0; i < self->changes->len; i++)
    if (is_played_cue (get_change (self, i)) && number-- == 0) {
      g_array_remove_index (self->changes, i);
      return;
    }
}

void
mw_recording_hand_over_cues (MwRecording *self, guint count)
{
  for (guint i = 0; i < self->changes->len && count > 0; i++)
    if (is_played_cue (get_change (self, i))) {
      get_change (self, i)->is_kept = TRUE;
      count--;
    }
}

GArray *
mw_recording_list_cues (const MwRecording *self)
{
  GArray *cues = g_array_new (FALSE, FALSE, sizeof (MwPlayedCue));

  for (guint i = 0; i < self->changes->len; i++) {
    const Change *change = get_change (self, i);
    MwPlayedCue played = { change->step, change->cue };

    if (is_played_cue (change))
      g_array_append_val (cues, played);
  }
  return cues;
}

GArray *
mw_recording_list_swaps (const MwRecording *self)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i < self->changes->len; i++)
    if (get_change (self, i)->pack)
      g_array_append_val (steps, get_change (self, i)->step);
  return steps;
}

gboolean
mw_recording_withdraw_swap (MwRecording *self, guint32 step_count)
{
  guint count = mw_count_before_step (self->changes, step_count + 1);
  if (count == 0 || get_change (self, count - 1)->step != step_count
      || !get_change (self, count - 1)->pack)
    return FALSE;
  g_array_remove_index (self->changes, count - 1);
  return TRUE;
}

void
mw_recording_drop_swaps (MwRecording *self, guint32 step_count)
{
  for (guint i = self->changes->len; i > 0 && get_change (self, i - 1)->step > step_count; i--)
    if (!is_played_cue (get_change (self, i - 1)))
      g_array_remove_index (self->changes, i - 1);
}

gboolean
mw_recording_apply_changes (const MwRecording *self, MwPlayhead *playhead, GError **error)
{
  guint32 step = mw_world_get_step_count (playhead->world);

  for (guint i = mw_count_before_step (self->changes, step);
       i < self->changes->len && get_change (self, i)->step == step; i++) {
    const Change *change = get_change (self, i);

    /* After an earlier edit a cue may find its agent gone. Then it does nothing, as in a scene. */
    if (!change->pack)
      play_change (playhead, change, NULL);
    else if (!play_change (playhead, change, error))
      return FALSE;
  }
  return TRUE;
}

/* ---- Snapshots ------------------------------------------------------------------------------ */

void
mw_recording_drop_snapshots (MwRecording *self, guint32 step_count)
{
  g_array_set_size (self->snapshots, mw_count_before_step (self->snapshots, step_count + 1));
}

/* The steps since the last snapshot, which are none if that is still ahead. */
static guint32
count_unsaved_steps (const MwRecording *self, const MwPlayhead *playhead)
{
  guint32 step = mw_world_get_step_count (playhead->world);
  if (self->snapshots->len == 0)
    return G_MAXUINT32;
  return step - MIN (step, get_snapshot (self, self->snapshots->len - 1)->step);
}

/* Libraries can be let go only up to a snapshot, so a run being edited takes them often. */
gboolean
mw_recording_wants_snapshot (const MwRecording *self, const MwPlayhead *playhead)
{
  guint32 unsaved = count_unsaved_steps (self, playhead);
  gboolean was_changed = mw_world_get_step_count (playhead->world) - playhead->changed_at == 1;
  return unsaved >= (was_changed ? FIRST_SPACING / 4 : self->spacing);
}

gboolean
mw_recording_keep_snapshot (MwRecording *self, const MwPlayhead *playhead, GError **error)
{
  if (count_unsaved_steps (self, playhead) == 0)
    return TRUE;

  size_t size = 0;
  if (!mw_lab_check (mw_world_save (playhead->world, NULL, 0, &size), error))
    return FALSE;
  g_autofree void *data = g_malloc (size);
  if (!mw_lab_check (mw_world_save (playhead->world, data, size, &size), error))
    return FALSE;

  Snapshot snapshot = {
    .step = mw_world_get_step_count (playhead->world),
    .changed_at = playhead->changed_at,
    .pack = mw_pack_ref (playhead->pack),
    .bytes = g_bytes_new_take (g_steal_pointer (&data), size),
  };
  g_array_append_val (self->snapshots, snapshot);
  limit_snapshots (self);
  return TRUE;
}

static const Snapshot *
find_snapshot (const MwRecording *self, guint32 step_count)
{
  return get_snapshot (self, MAX (mw_count_before_step (self->snapshots, step_count + 1), 1) - 1);
}

guint32
mw_recording_find_snapshot (const MwRecording *self, guint32 step_count)
{
  return find_snapshot (self, step_count)->step;
}

gboolean
mw_recording_rewind (const MwRecording *self, MwPlayhead *playhead, guint32 step_count,
                     GError **error)
{
  const Snapshot *snapshot = find_snapshot (self, step_count);
  gsize size = 0;
  const void *data = g_bytes_get_data (snapshot->bytes, &size);

  g_auto (MwPlayhead) rewound = { 0 };
  if (!mw_playhead_start (&rewound, snapshot->pack, &(MwWorldDef) MW_WORLD_DEF_INIT, error)
      || !mw_lab_check (mw_world_restore (rewound.world, data, size), error))
    return FALSE;

  mw_playhead_clear (playhead);
  playhead->world = g_steal_pointer (&rewound.world);
  playhead->pack = g_steal_pointer (&rewound.pack);
  playhead->seat = g_steal_pointer (&rewound.seat);
  playhead->changed_at = snapshot->changed_at;
  return TRUE;
}
