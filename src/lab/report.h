/* How a scene goes over many seeds: where the time is spent, what is never chosen, who dithers. */
#pragma once

#include "lab/progress.h"

/* An agent dithers if it breaks off what it began within MW_DITHER_HASTE seconds, and does so
 * MW_DITHER_COUNT times within MW_DITHER_SPAN seconds. */
#define MW_DITHER_HASTE 2
#define MW_DITHER_COUNT 4
#define MW_DITHER_SPAN 10

/* Where to see something: on the lowest seed that has it, the first time. */
typedef struct MwReportMoment {
  guint64 seed;
  double time;
  guint32 agent; /* its source */
} MwReportMoment;

/* What the agents of one character spend on one task or strategy, while they live. */
typedef struct MwReportShare {
  const char *character, *label; /* the label is NULL for doing nothing */
  guint32 character_source, source;
  gboolean is_strategy;
  double share;       /* of their time over all seeds, from 0 to 1 */
  double least, most; /* the same on the seeds where it was lowest and highest */
  MwReportMoment first;
} MwReportShare;

/* A task in the brain of someone there, or a strategy where someone is social. */
typedef struct MwReportUnchosen {
  const char *label;
  guint32 source;
  gboolean is_strategy;
} MwReportUnchosen;

typedef struct MwReportDither {
  char *agent;
  const char *one, *other; /* the last two things that it broke off, which may be the same */
  guint n_seeds;           /* on which it dithers */
  MwReportMoment first;
} MwReportDither;

typedef struct MwReport {
  MwPack *pack; /* which holds its constant texts */
  guint32 scene_source;
  guint n_seeds;
  GArray *shares;   /* of MwReportShare: by character, the largest first */
  GArray *unchosen; /* of MwReportUnchosen, in the project's order */
  GArray *dithers;  /* of MwReportDither: on the most seeds first */
} MwReport;

/* Plays the scene for its duration on its own seed and those after it. The report does not depend
 * on `n_threads`. */
MwReport *mw_report_new (MwPack *pack, MwSceneId scene, guint n_seeds, guint n_threads,
                         MwProgress *progress, GError **error);
void mw_report_free (MwReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwReport, mw_report_free)
