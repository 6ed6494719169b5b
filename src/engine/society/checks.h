/* Whether an agent would try an action, judged by itself. */
#pragma once

#include "engine/society/social.h"

typedef enum MwRigor {
  MW_RIGOR_FULL,
  MW_RIGOR_NO_MORALS, /* after a sudden change */
  MW_RIGOR_NONE,      /* only that it can be done at all */
} MwRigor;

/* The first check that fails, or MW_ACTION_SUCCESS if none does. */
MwActionResult mw_try_check (const MwWorld *world, const MwTry *attempt, MwRigor rigor);

/* Its meanness, and at least 1. */
double mw_agent_get_might (const MwAgent *agent);
