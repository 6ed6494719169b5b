/* The preview's thread: it owns the run, keeps it in time with the clock, and sends back frames.
 *
 * Call all of this from the main thread. Orders that the thread has not got to yet are merged, so
 * neither side ever waits for the other or falls behind it. */
#pragma once

#include <gio/gio.h>

#include "lab/frame.h"

typedef struct MwPlayer MwPlayer;

typedef struct MwPlayerOrders {
  /* These stand until the next orders. */
  guint32 scene, agent; /* source row ids */
  gint64 seed;          /* or MW_SCENE_SEED */
  gboolean playing;
  double speed;

  /* These are carried out once, in this order. */
  guint kept_cues; /* how many of the run's the next pack has in its scene */
  GBytes *pack;    /* a newer one, or NULL */
  gboolean restart;
  gboolean seek;
  double time; /* to seek */
  guint steps;
} MwPlayerOrders;

/* Called on the main thread. `frame` is NULL if nothing can be played, and `trouble` is NULL unless
 * something went wrong; both are borrowed. */
typedef void (*MwPlayerReport) (MwFrame *frame, const char *trouble, gpointer user_data);

MwPlayer *mw_player_new (MwPlayerReport report, gpointer user_data);
/* Waits for the step in hand, if any. There are no more reports. */
void mw_player_free (MwPlayer *self);

void mw_player_send (MwPlayer *self, const MwPlayerOrders *orders);
/* Plays it after the orders so far. A restart or another scene drops those that still wait. */
void mw_player_cue (MwPlayer *self, const MwLiveCue *cue);

/* Called on the player's thread, to read the run and return `task`. `run` is NULL if nothing can
 * be played. */
typedef void (*MwPlayerConsult) (MwRun *run, GTask *task);

/* Calls `consult` once, after the orders sent so far. It makes no frame. */
void mw_player_consult (MwPlayer *self, MwPlayerConsult consult, GTask *task);
