/* What the player's thread keeps, and how it carries out orders. No other thread touches it. */
#pragma once

#include "editor/preview/player.h"

/* Microseconds. It is under a thirtieth of a second, so that each step of a scene at the usual
 * tick rate gets a frame of its own. */
#define MW_FRAME_INTERVAL 25000

/* Start it at zero. */
typedef struct MwStage {
  MwPlayerSettings settings;
  GBytes *plots, *watches; /* may be NULL */
  MwPack *pack;
  MwRehearsal *rehearsal; /* NULL if nothing can be played */
  GError *error;          /* stops the run until the next pack, scene or restart */

  guint paused_performance; /* the last that a watch paused */
  gint64 step_due;          /* on the monotonic clock, as is the next */
  gint64 frame_due;
  gint64 edit_due; /* until then, the seek after an edit is not cut short by another */
} MwStage;

void mw_stage_clear (MwStage *self);

/* NULL if nothing can be played. */
MwRun *mw_stage_get_run (const MwStage *self);
gboolean mw_stage_is_playing (const MwStage *self);
gboolean mw_stage_is_seeking (const MwStage *self);
gboolean mw_stage_has_work (const MwStage *self);

/* FALSE for an order that belongs to the moment that is still being sought, and for an edit that
 * comes so soon after another that a drag would never show anything. */
gboolean mw_stage_can_obey (const MwStage *self, const MwOrder *order);
void mw_stage_obey (MwStage *self, const MwOrder *order);

/* Takes the steps that are due. Returns the event at which a watch paused it, or NULL. */
const MwRunEvent *mw_stage_catch_up (MwStage *self);
/* Seeks or looks ahead, until the monotonic clock passes `deadline`. */
void mw_stage_work (MwStage *self, gint64 deadline);
