/* Long work that other threads watch and can stop, and a way to share it among processors. */
#pragma once

#include "lab/run.h"

/* Start it at zero. Every function here accepts NULL for it, and may be called on any thread. */
typedef struct MwProgress {
  MwCancel cancel;
  gint done, total; /* in whatever units the work counts */
} MwProgress;

void mw_progress_set_total (MwProgress *self, guint total);
void mw_progress_advance (MwProgress *self, guint count);
/* From 0 to 1. */
double mw_progress_get_fraction (const MwProgress *self);
/* FALSE, with MW_LAB_ERROR_CANCELLED, once a stop has been asked for. */
gboolean mw_progress_check (const MwProgress *self, GError **error);

typedef gboolean (*MwPartFunc) (guint part, gpointer user_data, GError **error);

/* Calls `work` for each part from 0 to `n_parts` - 1, on up to `n_threads` threads of which the
 * caller's is one, and returns when all are done. After a part fails no more are begun, and the
 * error is that of the lowest part that failed. */
gboolean mw_share_out (guint n_parts, guint n_threads, MwPartFunc work, gpointer user_data,
                       GError **error);
