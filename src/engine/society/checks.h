/* Whether an agent would try an action, judged by itself. */
#pragma once

#include "engine/society/social.h"

MwCheck mw_try_check (const MwWorld *world, const MwTry *attempt, MwRigor rigor);

/* Its meanness, and at least 1. */
double mw_agent_get_might (const MwAgent *agent);
