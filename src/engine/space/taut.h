/* Pulls a way along the roadmap taut, like a string, so that it bends only round obstacles. */
#pragma once

#include "engine/space/roadmap.h"

/* The ends stay. False if memory runs out. */
bool mw_pull_taut (MwRoadmap *roadmap, MwPlaces *way);
