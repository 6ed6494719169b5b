/* Structs that start with their `size`, so that a game built against an older header goes on
 * working when they grow. A member added to one that games fill in must begin past its padding. */
#pragma once

#include "engine/mindwright.h"

#define MW_SIZE_THROUGH(Type, member) (offsetof (Type, member) + sizeof ((Type *) NULL)->member)
#define MW_FIRST_ENDED_AT(Type, member)                                                            \
  Type:                                                                                            \
  MW_SIZE_THROUGH (Type, member)

/* The least that a game can have: the struct as it was first released. These never change.
 * One that is not listed must be whole, so list it before it grows, and copy it as below. */
/* clang-format off */
#define mw_least_size(pointer)                                                                     \
  _Generic (*(pointer),                                                                            \
    MW_FIRST_ENDED_AT (MwAgentDef, facing),                                                        \
    MW_FIRST_ENDED_AT (MwAgentState, decided_at),                                                  \
    MW_FIRST_ENDED_AT (MwAgentTasks, target_position),                                             \
    MW_FIRST_ENDED_AT (MwAllocator, user_data),                                                    \
    MW_FIRST_ENDED_AT (MwBoardDef, ring_speed),                                                    \
    MW_FIRST_ENDED_AT (MwBoardState, ring_radius),                                                 \
    MW_FIRST_ENDED_AT (MwCriterionQuery, item),                                                    \
    MW_FIRST_ENDED_AT (MwCurveDef, key_count),                                                     \
    MW_FIRST_ENDED_AT (MwDynamicTaskDef, remove_when_finished),                                    \
    MW_FIRST_ENDED_AT (MwHost, user_data),                                                         \
    MW_FIRST_ENDED_AT (MwObjectDef, position),                                                     \
    MW_FIRST_ENDED_AT (MwRouteDef, waypoint_count),                                                \
    MW_FIRST_ENDED_AT (MwSightReport, segment),                                                    \
    MW_FIRST_ENDED_AT (MwSignalState, is_top),                                                     \
    MW_FIRST_ENDED_AT (MwSocialState, scanned_at),                                                 \
    MW_FIRST_ENDED_AT (MwStrategyState, adopted_at),                                               \
    MW_FIRST_ENDED_AT (MwThingState, is_hidden),                                                   \
    MW_FIRST_ENDED_AT (MwWallDef, blocks_movement),                                                \
    MW_FIRST_ENDED_AT (MwWorldDef, tick_rate),                                                     \
    MW_FIRST_ENDED_AT (MwZoneDef, step_noise),                                                     \
    default: sizeof *(pointer))
/* clang-format on */

/* Whether a struct from the game is there, in this version or another. */
#define mw_is_whole(pointer) ((pointer) != NULL && (pointer)->size >= mw_least_size (pointer))

/* Lays the game's struct over one of this version that holds the defaults, and returns that; or
 * NULL if the game's is not whole.
 *
 *   def = mw_sized_read (def, &(MwAgentDef) MW_AGENT_DEF_INIT);
 */
#define mw_sized_read(given, ...)                                                                  \
  (mw_is_whole (given) ? mw_sized_copy ((__VA_ARGS__), sizeof *(given), (given), (given)->size)    \
                       : NULL)

/* Fills in as much as the game's struct, which must be whole, has room for. */
#define mw_sized_write(out, ...) mw_sized_copy ((out), (out)->size, (__VA_ARGS__), sizeof *(out))

/* Copies what both have, apart from `size` itself. Returns `to`. */
void *mw_sized_copy (void *to, size_t to_size, const void *from, size_t from_size);
