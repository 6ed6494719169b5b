/* Areas of the ground, and the footsteps that they change. */
#pragma once

#include "engine/world/archive.h"

typedef struct MwZone {
  MwZoneId id;
  uint32_t source;
  const char *name;
  float visibility;
  MwNoiseId step_noise;
  MW_ARRAY (MwVec3) points;
  MwVec2 least, most; /* the box round them */
} MwZone;

/* The visibilities of the zones at a place, multiplied together. */
float mw_zones_get_visibility (const MwWorld *world, MwVec2 place);
/* Whether there is a zone of that name; and whether the place is in one. */
bool mw_zones_have (const MwWorld *world, const char *name);
bool mw_zones_hold (const MwWorld *world, const char *name, MwVec2 place);

/* Whether anybody's steps could make a noise. */
static inline bool
mw_footsteps_matter (const MwWorld *world)
{
  return world->library->has_step_noises || world->zones.order.count > 0;
}

/* The agent has just walked so far, to where it is now. */
void mw_footsteps_take (MwWorld *world, const MwAgent *agent, float meters, float pace);

void mw_zone_archive (MwArchive *archive, void *item);
void mw_zones_release (MwWorld *world);
