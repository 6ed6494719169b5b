/* Sight, hearing, and the memory of signals that they feed. */
#pragma once

#include "engine/world/world.h"

/* The whole phase. */
void mw_senses_update (MwWorld *world);
/* In its place where there is no space: what was to be sensed is not. */
void mw_senses_discard (MwWorld *world);

/* Each fills its list in the world's scratch. In both, `major` is the generation of the agent that
 * senses. A sight's `item` is the slot of who or what is seen, its `minor` the generation of that
 * MwSensedId, and its `value` the strength; a hearing's
 * `item` is a place in the world's `sounds`, and its `value` the weight. */
void mw_sight_gather (MwWorld *world);
void mw_hearing_gather (MwWorld *world);

/* Adds to one of those lists. The phase visits only the agents that this has marked. */
static inline void
mw_senses_note (MwWorld *world, MwRanking *list, const MwAgent *agent, uint32_t minor,
                uint32_t item, float value)
{
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_MINDFUL);
  mw_world_push (world, list, (MwRanked){ agent->id.generation, minor, item, value });
}

bool mw_agent_sees (const MwAgent *agent, MwSensedId other);

/* A plain sound of a noise that exists. The maker may be NULL. */
MwSound mw_sound_make (const MwWorld *world, MwNoiseId noise, MwVec3 position,
                       const MwAgent *maker);

/* The first of the brain's interests that names this faction or this noun, or NULL. */
const MwInterestRecord *mw_brain_find_interest (const MwBrainRecord *brain, MwFactionId faction,
                                                MwNounId noun);
float mw_sight_object_visibility (const MwWorld *world, const MwObject *object);

/* The weight that a second of seeing the target gives; 0 if it is not seen. The target may be a
 * stand-in, which has no id and no variables. */
float mw_sight_measure (MwWorld *world, const MwAgent *watcher, const MwAgent *target,
                        bool was_seen);

/* The parts of that, which also say why somebody is not seen. */
float mw_sight_interest (const MwWorld *world, const MwAgent *watcher, const MwAgent *target);
float mw_sight_visibility (const MwWorld *world, const MwAgent *target);

/* That of a brain of the faction `own` in someone living. */
static inline float
mw_brain_get_interest (const MwBrainRecord *brain, MwFactionId own, MwFactionId faction,
                       MwNounId noun)
{
  const MwInterestRecord *interest =
    brain->interests.count > 0 ? mw_brain_find_interest (brain, faction, noun) : NULL;

  if (interest != NULL)
    return interest->factor;
  return faction != 0 && faction == own ? 0 : 1;
}

/* The interest that the watcher's character has, whatever the watcher is ignoring for now. */
static inline float
mw_sight_usual_interest (const MwAgent *watcher, const MwAgent *target)
{
  return target->alive
           ? mw_brain_get_interest (watcher->brain, watcher->faction, target->faction, target->noun)
           : watcher->brain->dead_interest;
}

static inline MwVec2
mw_cone_get_axis (const MwConePlan *cone, MwVec2 facing)
{
  return mw_vec2_rotate (facing, mw_vec2 (cone->offset_x, cone->offset_y));
}

/* In a cosine and in meters: a target exactly on a cone's edge is inside it. */
#define MW_CONE_EDGE 1e-6f
#define MW_CONE_RIM 1e-4f

/* Which it is cannot be predicted, so this need take no branch. */
static inline MwSightVerdict
mw_cone_judge (const MwConePlan *cone, MwVec2 facing, MwVec2 offset, float distance, bool was_seen)
{
  bool is_beyond =
    distance - cone->row->range - MW_CONE_RIM > (was_seen ? cone->row->lose_margin : 0);
  bool is_aside = mw_vec2_dot (mw_cone_get_axis (cone, facing), offset)
                  < (cone->cosine - MW_CONE_EDGE) * distance;

  if (!(is_beyond | is_aside))
    return MW_SIGHT_SEEN;
  return is_beyond ? MW_SIGHT_OUT_OF_RANGE : MW_SIGHT_OUTSIDE_CONE;
}

/* A weight this close to a severity's threshold has reached it. */
#define MW_NEARLY 0.00001f

/* What is left of a strength at a distance. Within a meter, nothing is lost. */
static inline float
mw_fall_off (float strength, float distance, float falloff)
{
  return falloff == 0 || distance <= 1 ? strength : strength / mw_pow (distance, falloff);
}

/* The agent or object that made it; nobody if neither did. */
static inline MwSensedId
mw_sound_get_source (const MwSound *sound)
{
  return sound->object.generation != 0 ? mw_sensed_object (sound->object) : sound->maker;
}
