/* Looking for something to want, and a way to get it. */
#pragma once

#include "engine/society/social.h"

/* If it has cause to scan those whom it notices, it does, and adopts anything more important that
 * it finds. */
void mw_agent_scan (MwWorld *world, MwAgent *agent);

void mw_scan_trace_release (MwScanTrace *trace, const MwAllocator *allocator);
