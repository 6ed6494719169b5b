/* The task that comes first as two inputs sweep their ranges, with all else as an agent finds it.
 * The switch margin, and a running task that cannot be interrupted, play no part. */
#pragma once

#include "lab/moment.h"
#include "lab/progress.h"

typedef struct MwMapAxis {
  guint input;       /* its place among the map's `inputs` */
  const char *label; /* with the target that it is read of, if any */
  const char *unit;
  double low, high; /* at its two ends */
  guint n_cells;
  const char *const *names; /* a word for each cell, or NULL */
  double own;               /* what the agent reads; may be infinite, or off the axis */
  const char *own_reading;
} MwMapAxis;

typedef struct MwMapWinner {
  const char *name; /* "Nothing" where no task can run */
  guint32 source;
  guint number; /* the same for the same task in every map; 0 for nothing */
  double share; /* of the map */
} MwMapWinner;

/* Immutable, and safe to share between threads. */
typedef struct MwDecisionMap {
  const char *agent;
  const char *const *inputs; /* titles, each different; ends with NULL */
  const char
    *note; /* translated: why the task in question wins nowhere, or why there is no map; or NULL */
  MwMapAxis x, y;
  const guint *cells; /* places in `winners`, row by row from the low end of y; NULL for no map */
  const MwMapWinner *winners;
  guint n_winners;
  const char *own_winner;
} MwDecisionMap;

/* The axes are the inputs with these titles. For one that is NULL or absent it picks an input,
 * first from those of the task with this row id. NULL if it is stopped. */
MwDecisionMap *mw_decision_map_new (const MwMoment *moment, guint32 task_source,
                                    const char *x_title, const char *y_title, MwProgress *progress);
void mw_decision_map_unref (MwDecisionMap *self);

/* The value at which a cell was tried. */
double mw_map_axis_get_value (const MwMapAxis *self, guint cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDecisionMap, mw_decision_map_unref)
