#include "config.h"

#include "lab/kept-cues.h"

#include <glib/gi18n.h>
#include <math.h>

#include "engine/library/choices.h"

typedef struct Keeper {
  MwDocument *document;
  const MwFrame *frame;
  guint position; /* in the scene's cues, of the next to add */
  gboolean only_reads;
} Keeper;

/* 0.7 rather than 0.699999988, where the engine reads both as the same. */
static double
shorten (float value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  double shorter = g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.6g", value), NULL);

  return (float) shorter == value ? shorter : value;
}

static void
set_choice (MwRow *draft, const char *key, int value)
{
  const MwField *field = mw_row_get_field (draft, key);

  mw_row_set_text (draft, key, field->options[value].key);
}

/* FALSE if the row is gone. */
static gboolean
refer (Keeper *self, MwRow *draft, const char *key, MwRowId id)
{
  const MwRow *row = mw_document_get_row (self->document, id);

  if (row && !*mw_row_get_name (row) && !self->only_reads) {
    const char *kind = mw_row_get_kind (row) == MW_ROW_BOARD ? _ (mw_row_get_type (row)->label)
                                                             : mw_row_get_text (row, "character");
    g_autofree char *name =
      mw_row_dup_free_name (mw_row_get_owner (row), mw_row_get_owner_field (row), kind);

    mw_document_set_text (self->document, id, "name", name, NULL);
  }
  if (row)
    mw_row_set_text (draft, key, mw_row_get_name (row));
  return row != NULL;
}

static void
set_vector (MwRow *draft, MwVec3 vector)
{
  mw_row_set_number (draft, "x", shorten (vector.x));
  mw_row_set_number (draft, "y", shorten (vector.y));
}

static gboolean
describe (Keeper *self, MwRow *draft, const MwLiveCue *cue)
{
  mw_row_set_number (draft, "value", shorten (cue->value));
  set_vector (draft, cue->vector);
  if (cue->agent && !refer (self, draft, "agent", cue->agent))
    return FALSE;

  switch (cue->kind) {
  case MW_LIVE_CUE_NOISE:
    set_choice (draft, "cue", MW_CUE_NOISE);
    return refer (self, draft, "noise", cue->record);
  case MW_LIVE_CUE_SET_VARIABLE:
    set_choice (draft, "cue", MW_CUE_SET_VARIABLE);
    return refer (self, draft, "variable", cue->record);
  case MW_LIVE_CUE_STEER:
  case MW_LIVE_CUE_LET_GO:
    set_choice (draft, "cue", MW_CUE_STEER);
    mw_row_set_boolean (draft, "let_go", cue->kind == MW_LIVE_CUE_LET_GO);
    return TRUE;
  case MW_LIVE_CUE_SET_ATTITUDE:
    set_choice (draft, "cue", MW_CUE_SET_ATTITUDE);
    set_choice (draft, "which", cue->which);
    return refer (self, draft, "to", cue->to);
  case MW_LIVE_CUE_SET_WORDS:
    set_choice (draft, "cue", MW_CUE_SET_WORDS);
    return mw_row_set_words (draft, self->document, &cue->words)
           && refer (self, draft, "board", cue->record);
  case MW_LIVE_CUE_SET_STAT:
    set_choice (draft, "cue", MW_CUE_SET_STAT);
    set_choice (draft, "which", cue->which);
    set_choice (draft, "stat", cue->stat);
    return TRUE;
  }
  return FALSE;
}

/* What is played by hand comes before the scene's own cues of the same step. */
static void
pass_earlier_cues (Keeper *self, guint32 step)
{
  const MwRow *scene = mw_document_get_row (self->document, self->frame->scene_source);

  for (; self->position < mw_row_get_n_children (scene, "cues"); self->position++) {
    double time = mw_row_get_number (mw_row_get_child (scene, "cues", self->position), "time");

    if (ceil (time * self->frame->tick_rate - 0.001) >= step)
      break;
  }
}

/* A time is rounded up to its step, so this one is rounded down. */
double
mw_cue_time_for_step (guint32 step, guint tick_rate)
{
  return floor (step * 1000.0 / tick_rate) / 1000;
}

MwRow *
mw_describe_played_cue (MwDocument *document, const MwFrame *frame, guint number)
{
  Keeper keeper = { document, frame, .only_reads = TRUE };
  MwRow *draft = mw_row_new (MW_ROW_CUE);

  describe (&keeper, draft, &frame->cues[number].cue);
  mw_row_set_number (draft, "time",
                     mw_cue_time_for_step (frame->cues[number].step, frame->tick_rate));
  return draft;
}

static gboolean
keep (Keeper *self, const MwPlayedCue *played, GError **error)
{
  g_autoptr (MwRow) draft = mw_row_new (MW_ROW_CUE);

  if (!describe (self, draft, &played->cue))
    return TRUE;
  mw_row_set_number (draft, "time", mw_cue_time_for_step (played->step, self->frame->tick_rate));
  pass_earlier_cues (self, played->step);
  return mw_document_insert (self->document, self->frame->scene_source,
                             mw_schema_get_field (MW_ROW_SCENE, "cues"), self->position++,
                             g_steal_pointer (&draft), error)
         != 0;
}

gboolean
mw_keep_cues (MwDocument *document, const MwFrame *frame, GError **error)
{
  Keeper keeper = { document, .frame = frame };

  if (!mw_document_get_row (document, frame->scene_source))
    return TRUE;
  mw_document_begin_step (document);
  for (guint i = 0; i < frame->n_cues; i++) {
    if (!keep (&keeper, &frame->cues[i], error)) {
      mw_document_cancel_step (document);
      return FALSE;
    }
  }
  mw_document_end_step (document);
  return TRUE;
}
