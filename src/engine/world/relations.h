/* Who is whose ally or enemy. */
#pragma once

#include "engine/world/world.h"

/* What `other` is to the agent; never MW_RELATION_ANY. */
MwFactionRelation mw_relation_between (const MwLibrary *library, const MwAgent *agent,
                                       const MwAgent *other);

/* `other` may be NULL, which only MW_RELATION_ANY fits. */
static inline bool
mw_relation_fits (const MwLibrary *library, const MwAgent *agent, const MwAgent *other,
                  MwFactionRelation wanted)
{
  return wanted == MW_RELATION_ANY
         || (other != NULL && mw_relation_between (library, agent, other) == wanted);
}
