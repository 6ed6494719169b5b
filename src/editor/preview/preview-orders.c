/* What the preview tells its player: edits, moves in time and cues. */

#include "editor/preview/preview-private.h"

#include "lab/kept-cues.h"

/* After compiling, the window gets this many times as long to itself. */
#define REST_FACTOR 3

void
mw_preview_send (MwPreview *self, MwOrder order)
{
  order.settings = (MwPlayerSettings){
    .scene = self->scene,
    .agent = self->agent,
    .seed = self->seed,
    .speed = self->speed,
    .performance = self->playing ? self->performance : 0,
  };
  order.module = self->module;
  mw_player_send (self->player, &order);
}

/* --- Edits --- */

static void
set_baseline_pack (MwPreview *self, GBytes *pack)
{
  g_bytes_unref (self->baseline_pack);
  self->baseline_pack = pack ? g_bytes_ref (pack) : NULL;
}

/* A drag is compared with the run before it began, and taking an edit back ends the comparison. */
static MwBaseline
choose_baseline (MwPreview *self, GBytes *pack)
{
  if (self->baseline_pack && self->is_pinned)
    return MW_BASELINE_KEEP;
  if (!self->pack || (self->baseline_pack && g_bytes_equal (pack, self->baseline_pack))) {
    set_baseline_pack (self, NULL);
    return MW_BASELINE_DROP;
  }
  if (self->baseline_pack && !self->has_new_step)
    return MW_BASELINE_KEEP;
  set_baseline_pack (self, self->pack);
  return MW_BASELINE_RENEW;
}

static void
send_pack (MwPreview *self)
{
  gint64 began = g_get_monotonic_time ();
  g_autoptr (GBytes) pack = mw_compiler_compile (self->compiler);
  gint64 ended = g_get_monotonic_time ();

  self->rested_at = ended + (ended - began) * REST_FACTOR;
  g_clear_handle_id (&self->compile_source, g_source_remove);
  if (self->pack && g_bytes_equal (pack, self->pack)) {
    mw_preview_send (self, (MwOrder){ .kind = MW_ORDER_SETTINGS });
    return;
  }

  mw_preview_send (self, (MwOrder){ MW_ORDER_EDIT, .baseline = choose_baseline (self, pack),
                                    .bytes = pack, .from_start = self->from_start });
  self->has_new_step = FALSE;
  g_bytes_unref (self->pack);
  self->pack = g_steal_pointer (&pack);
}

GBytes *
mw_preview_dup_pack (MwPreview *self)
{
  return mw_compiler_compile (self->compiler);
}

typedef struct Question {
  MwPlayerConsult consult;
  GTask *task;
} Question;

void
mw_preview_send_questions (MwPreview *self)
{
  for (Question *question; (question = g_queue_pop_head (&self->questions));) {
    mw_player_consult (self->player, question->consult, question->task);
    g_object_unref (question->task);
    g_free (question);
  }
}

void
mw_preview_compile (MwPreview *self)
{
  send_pack (self);
  mw_preview_send_questions (self);
}

static gboolean
has_unsent_edits (MwPreview *self)
{
  return self->follow_source || self->compile_source;
}

static void
send_edits (MwPreview *self)
{
  if (has_unsent_edits (self))
    mw_preview_compile (self);
}

void
mw_preview_send_after_edits (MwPreview *self, MwOrder order)
{
  send_edits (self);
  mw_preview_send (self, order);
}

/* The edits so far reach back too, so that the switch shows what it does. */
void
mw_preview_change_reach (MwPreview *self, gboolean from_start)
{
  gboolean reaches_back = from_start && !self->from_start;

  send_edits (self);
  self->from_start = from_start;
  if (reaches_back)
    mw_preview_send (self, (MwOrder){ MW_ORDER_EDIT, .bytes = self->pack, .from_start = TRUE });
}

void
mw_preview_set_module (MwPreview *self, MwGameModule *module)
{
  g_autoptr (MwGameModule) old = self->module;

  self->module = module ? mw_game_module_ref (module) : NULL;
  g_clear_pointer (&self->pack, g_bytes_unref);
  mw_preview_compile (self);
}

MwGameModule *
mw_preview_get_module (MwPreview *self)
{
  return self->module;
}

void
mw_preview_pin_baseline (MwPreview *self, gboolean pinned)
{
  self->is_pinned = pinned;
}

void
mw_preview_drop_baseline (MwPreview *self)
{
  mw_preview_send_after_edits (self, (MwOrder){ MW_ORDER_SETTINGS, .baseline = MW_BASELINE_DROP });
  set_baseline_pack (self, NULL);
}

/* --- Time --- */

static void
pause_and_send (MwPreview *self, MwOrderKind kind, int count)
{
  mw_preview_set_playing (self, FALSE);
  mw_preview_send_after_edits (self, (MwOrder){ kind, .count = count });
}

void
mw_preview_step (MwPreview *self)
{
  pause_and_send (self, MW_ORDER_STEP, 1);
}

void
mw_preview_step_by (MwPreview *self, int count)
{
  pause_and_send (self, MW_ORDER_STEP, count);
}

void
mw_preview_jump_to_decision (MwPreview *self, gboolean forward)
{
  pause_and_send (self, MW_ORDER_JUMP, forward ? 1 : -1);
}

void
mw_preview_restart (MwPreview *self)
{
  mw_preview_send_after_edits (self, (MwOrder){ .kind = MW_ORDER_RESTART });
  set_baseline_pack (self, NULL);
}

void
mw_preview_seek (MwPreview *self, double time)
{
  mw_preview_send_after_edits (self, (MwOrder){ MW_ORDER_SEEK, .time = time });
}

gint64
mw_preview_get_seed (MwPreview *self)
{
  return self->seed;
}

void
mw_preview_stop_work (MwPreview *self)
{
  mw_preview_send (self, (MwOrder){ .kind = MW_ORDER_STOP });
}

/* --- Reading the run --- */

void
mw_preview_set_plots (MwPreview *self, const MwPlotSubject *subjects, guint count)
{
  g_autoptr (GBytes) bytes = g_bytes_new (subjects, count * sizeof *subjects);

  mw_preview_send_after_edits (self, (MwOrder){ MW_ORDER_PLOT, .bytes = bytes });
}

void
mw_preview_set_watches (MwPreview *self, const MwWatch *watches, guint count)
{
  g_autoptr (GBytes) bytes = g_bytes_new (watches, count * sizeof *watches);

  mw_preview_send_after_edits (self, (MwOrder){ MW_ORDER_WATCH, .bytes = bytes });
}

/* Every refresh asks, so compiling at once would do so twice for each edit, and with no rest. */
void
mw_preview_consult (MwPreview *self, MwPlayerConsult consult, GTask *task)
{
  Question question = { consult, g_object_ref (task) };

  g_queue_push_tail (&self->questions, g_memdup2 (&question, sizeof question));
  if (!has_unsent_edits (self))
    mw_preview_send_questions (self);
}

/* --- Cues --- */

void
mw_preview_cue (MwPreview *self, const MwLiveCue *cue)
{
  mw_preview_send_after_edits (self, (MwOrder){ MW_ORDER_CUE, .cue = *cue });
  set_baseline_pack (self, NULL);
}

void
mw_preview_move_cue (MwPreview *self, guint number, guint32 step)
{
  send_edits (self);

  gboolean renews = !self->baseline_pack || !self->is_pinned;
  if (renews)
    set_baseline_pack (self, self->pack);
  mw_preview_send (self, (MwOrder){ MW_ORDER_MOVE_CUE, .count = (int) number, .step = step,
                                    .baseline = renews ? MW_BASELINE_RENEW : MW_BASELINE_KEEP });
}

gboolean
mw_preview_keep_cues (MwPreview *self, GError **error)
{
  const MwFrame *frame = self->frame;

  if (!frame || frame->n_cues == 0 || self->is_keeping)
    return TRUE;
  send_edits (self);
  if (!mw_keep_cues (self->document, frame, error))
    return FALSE;
  self->is_keeping = TRUE;
  self->first_kept_step = frame->cues[0].step;
  mw_preview_send (self, (MwOrder){ MW_ORDER_KEEP_CUES, .count = (int) frame->n_cues });
  mw_preview_drop_baseline (self);
  return TRUE;
}
