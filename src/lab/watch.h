/* Events to look out for, so that playing can pause at them. */
#pragma once

#include "lab/run.h"

typedef struct MwWatch {
  MwEventKind kind;
  guint32 agent, record; /* source row ids, or 0 for any */
} MwWatch;

/* The first event of the run's last step that one of the watches fits, or NULL. */
const MwRunEvent *mw_watches_check (const MwWatch *watches, guint count, const MwRun *run);
