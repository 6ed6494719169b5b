/* The preview's thread: it owns the run, keeps it in time with the clock, looks ahead of it in the
 * time that is left, and sends back frames and timelines.
 *
 * Call all of this from the main thread. An order replaces one like it that is still waiting or
 * under way, so neither side ever waits for the other or falls behind it. */
#pragma once

#include <gio/gio.h>

#include "lab/frame.h"
#include "lab/timeline.h"
#include "lab/watch.h"

typedef struct MwPlayer MwPlayer;

/* These come with every order, and stand until the next. */
typedef struct MwPlayerSettings {
  guint32 scene, agent; /* source row ids */
  gint64 seed;          /* or MW_SCENE_SEED */
  double speed;
  /* 0 while paused, and a new number each time that playing begins. So settings that were on their
   * way as a watch paused it do not start it again. */
  guint performance;
} MwPlayerSettings;

typedef enum MwOrderKind {
  MW_ORDER_SETTINGS,  /* baseline */
  MW_ORDER_EDIT,      /* baseline, bytes (a pack), from_start */
  MW_ORDER_RESTART,   /* nothing more */
  MW_ORDER_SEEK,      /* time */
  MW_ORDER_STEP,      /* count, which may be negative */
  MW_ORDER_JUMP,      /* count: 1 for the agent's next decision, -1 for its last */
  MW_ORDER_CUE,       /* cue */
  MW_ORDER_MOVE_CUE,  /* baseline, count (its place among the run's), step (MW_NEVER deletes it) */
  MW_ORDER_KEEP_CUES, /* count: how many of the run's the next pack has in its scene */
  MW_ORDER_PLOT,      /* bytes, of MwPlotSubject */
  MW_ORDER_WATCH,     /* bytes, of MwWatch */
  MW_ORDER_STOP,      /* the work in hand */
} MwOrderKind;

typedef struct MwOrder {
  MwOrderKind kind;
  MwPlayerSettings settings;
  MwBaseline baseline;
  GBytes *bytes;
  MwGameModule *module; /* that a pack is played with, or NULL; another starts the run again */
  gboolean from_start;
  double time;
  int count;
  guint32 step;
  MwLiveCue cue;
} MwOrder;

/* What has changed. All of it is borrowed. */
typedef struct MwPlayerNews {
  gboolean has_frame;
  MwFrame *frame; /* NULL if nothing can be played */
  char *trouble;  /* NULL unless something went wrong */

  gboolean has_timeline;
  MwTimeline *timeline; /* NULL if nothing can be played */

  const MwRunEvent *watched; /* the event at which this performance paused, or NULL */
  guint performance;
} MwPlayerNews;

/* Called on the main thread. */
typedef void (*MwPlayerReport) (const MwPlayerNews *news, gpointer user_data);

MwPlayer *mw_player_new (MwPlayerReport report, gpointer user_data);
/* Waits for the step in hand, if any. There are no more reports. */
void mw_player_free (MwPlayer *self);

void mw_player_send (MwPlayer *self, const MwOrder *order);

/* Called on the player's thread, to read the run and return `task`. `run` is NULL if nothing can
 * be played. For long work, take a copy of it to another thread. */
typedef void (*MwPlayerConsult) (MwRun *run, GTask *task);

/* Calls `consult` once, after the orders sent so far. It makes no frame. */
void mw_player_consult (MwPlayer *self, MwPlayerConsult consult, GTask *task);
