/* Areas of the ground, which change what shows and how footsteps sound. */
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
/* That of the oldest zone at the place that has one, or 0. */
MwNoiseId mw_zones_get_step_noise (const MwWorld *world, MwVec2 place);

void mw_zone_archive (MwArchive *archive, void *item);
void mw_zones_release (MwWorld *world);
