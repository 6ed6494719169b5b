/* Playing a scene once through with nothing recorded, for studies over many seeds. */
#pragma once

#include "lab/progress.h"

/* What each dry run adds to its progress in all. */
#define MW_DRY_RUN_UNITS 32

typedef struct MwDryRun {
  MwPack *pack;
  MwSceneId scene;
  guint64 seed;
  double seconds; /* the time of its last step */
  /* Called after each step. FALSE ends the run early. */
  gboolean (*watch) (const MwWorld *world, gpointer user_data);
  gpointer user_data;
} MwDryRun;

gboolean mw_dry_run_play (const MwDryRun *self, MwProgress *progress, GError **error);
