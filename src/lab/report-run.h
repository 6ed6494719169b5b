/* What one run adds to a report. Only for report.c. */
#pragma once

#include "lab/report.h"

typedef struct MwRunShare {
  MwReportShare about; /* all but its numbers */
  MwCharacterId character;
  guint64 steps;
} MwRunShare;

typedef struct MwReportRun {
  GPtrArray *shares;  /* of MwRunShare */
  GArray *dithers;    /* of MwReportDither, one for each agent that does */
  GHashTable *chosen; /* the records of the tasks and strategies that were */
  GHashTable *brains; /* the MwBrainRecords of those who were there */
  gboolean has_society;
} MwReportRun;

/* Fills in `self`, which must be cleared even on failure. */
gboolean mw_report_run_play (MwReportRun *self, MwPack *pack, MwSceneId scene, guint64 seed,
                             MwProgress *progress, GError **error);
void mw_report_run_clear (MwReportRun *self);

/* Of an array of MwReportDither that frees their names. */
GArray *mw_report_dithers_new (void);

/* For sets of MwRunShare, which are alike if they have the same character and activity. */
guint mw_run_share_hash (gconstpointer share);
gboolean mw_run_share_equal (gconstpointer a, gconstpointer b);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwReportRun, mw_report_run_clear)
