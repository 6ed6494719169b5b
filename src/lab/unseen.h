/* Why an agent does not see the others, in words. */
#pragma once

#include "engine/mindwright.h"
#include "lab/store.h"

typedef struct MwUnseen {
  const char *name;
  MwVec3 position;
  MwSightReport report;
  const char *text;  /* translated: "Intruder is 14 m away; Far sight reaches 12 m" */
  guint32 source;    /* the row to change: a cone, a wall, a brain… */
  const char *field; /* the key of the field there, or NULL */
} MwUnseen;

/* The nearest few of the living whom it has an interest in and does not see, and then fewer of
 * those whom it ignores; each in order of creation. None if it is dead or has no cones. */
const MwUnseen *mw_unseen_list (MwStore *store, MwWorld *world, MwAgentId agent, guint *out_count);

/* For scripts: "out_of_range", "blocked" and so on. */
const char *mw_sight_verdict_get_key (MwSightVerdict verdict);
