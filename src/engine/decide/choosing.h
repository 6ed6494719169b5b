/* When agents think, and what they do about their scores. */
#pragma once

#include "engine/world/world.h"

/* The whole phase. */
void mw_agents_think (MwWorld *world);
