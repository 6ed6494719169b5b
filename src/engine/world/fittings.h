/* An object's facing, owner and variables. Most objects have none, so they are kept apart. */
#pragma once

#include "engine/world/archive.h"

typedef struct MwKeptValue {
  MwVariableId variable;
  float value;
} MwKeptValue;

typedef struct MwFitting {
  uint32_t generation; /* of its object; one of a removed object is left until the slot is reused */
  MwVec2 facing;
  MwAgentId owner;
  MW_ARRAY (MwKeptValue) values; /* a noun's variable is at its starting value until it is here */
} MwFitting;

bool mw_object_is_owned_by (const MwWorld *world, const MwObject *object, MwAgentId agent);
/* From its center to where it is used from; zero if its noun has no such place. */
MwVec2 mw_object_get_use_offset (const MwWorld *world, const MwObject *object);

/* Both are false if the object has no such variable. Storing keeps it in range, with no event. */
bool mw_object_read_variable (const MwWorld *world, const MwObject *object, MwVariableId id,
                              float *out_value);
bool mw_object_store_variable (MwWorld *world, const MwObject *object, MwVariableId id,
                               float value);
/* The event for a variable that it has. */
void mw_object_report_variable (MwWorld *world, const MwObject *object, MwVariableId id);
/* Adds to a variable in every object that has it. */
void mw_objects_drift (MwWorld *world, MwVariableId id, float change);

void mw_fitting_archive (MwArchive *archive, const MwObject *object);
void mw_fittings_release (MwWorld *world);
