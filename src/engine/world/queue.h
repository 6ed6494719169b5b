/* Changes that the game asks for while a callback of its own is reading the world. They are kept as
 * they were called, and made when the phase ends. A call that does not queue itself is refused. */
#pragma once

#include "engine/base/array.h"
#include "engine/mindwright.h"
#include "engine/world/pool.h"

typedef enum MwCallKind {
  MW_CALL_AGENT_CREATE,
  MW_CALL_AGENT_CHANGE,
  MW_CALL_AGENT_KILL,
  MW_CALL_AGENT_DESTROY,
  MW_CALL_SET_POSE,
  MW_CALL_STEER,
  MW_CALL_LET_GO,
  MW_CALL_SET_PATROLS,
  MW_CALL_VARIABLE_SET,
  MW_CALL_VARIABLE_INITIALIZE,
  MW_CALL_ASK_TO_THINK,
  MW_CALL_SET_BUSY,
  MW_CALL_GIVE_TASK,
  MW_CALL_ENABLE_TASK,
  MW_CALL_REMOVE_TASK,
  MW_CALL_TRACE_AGENT,
  MW_CALL_MAKE_NOISE,
  MW_CALL_ADD_SIGNAL,
  MW_CALL_TICKET_FINISH,

  MW_CALL_WALL_CREATE,
  MW_CALL_WALL_CHANGE,
  MW_CALL_WALL_DESTROY,
  MW_CALL_ROUTE_CREATE,
  MW_CALL_ROUTE_CHANGE,
  MW_CALL_ROUTE_DESTROY,
  MW_CALL_OBJECT_CREATE,
  MW_CALL_OBJECT_CHANGE,
  MW_CALL_OBJECT_DESTROY,
  MW_CALL_SET_FACING,
  MW_CALL_SET_OWNER,
  MW_CALL_OBJECT_SET_VARIABLE,
  MW_CALL_OBJECT_INITIALIZE_VARIABLE,
  MW_CALL_OBJECT_RESET_VARIABLE,
  MW_CALL_ZONE_CREATE,
  MW_CALL_ZONE_CHANGE,
  MW_CALL_ZONE_DESTROY,
  MW_CALL_BOARD_CREATE,
  MW_CALL_BOARD_CHANGE,
  MW_CALL_BOARD_DESTROY,
  MW_CALL_SET_WORDS,
  MW_CALL_CLEAR_WORDS,

  MW_CALL_SET_STAT,
  MW_CALL_RESET_STATS,
  MW_CALL_KEEP_STATS,
  MW_CALL_SET_ATTITUDE,
  MW_CALL_INITIALIZE_ATTITUDE,
  MW_CALL_ADD_ITEM,
  MW_CALL_REMOVE_ITEM,
  MW_CALL_GIVE_ITEM,
  MW_CALL_ADD_HISTORY,
  MW_CALL_CLEAR_HISTORY,
  MW_CALL_ADOPT_STRATEGY,
  MW_CALL_ADOPT_ACTION,
  MW_CALL_END_STRATEGY,
  MW_CALL_SKIP_STEP,
  MW_CALL_STEP_BACK,
} MwCallKind;

/* A call's arguments. queue.c shows which of them each kind has. */
typedef struct MwCall {
  MwAgentId agent, other;
  MwPoolId thing;  /* a wall, route, object, zone or board */
  uint32_t number; /* a record, handle, stat, ending or ticket; or how many patrols or words */
  MwItemId item;
  int32_t amount; /* or an importance, or a true attitude */
  int32_t seemed;
  MwWhich which;
  bool flag;
  float value;
  MwVec3 position, facing;
  const char *text;
  const void *given; /* a def, a history entry, patrols or words */
} MwCall;

typedef MW_ARRAY (struct MwQueuedCall) MwQueue;

/* Keeps a call and all that it points to. It refuses a null, a NaN and an agent that is gone. */
MwResult mw_queue_add (MwWorld *world, MwCallKind kind, MwCall call);
/* Makes the calls in order. One that can no longer be made is dropped. */
void mw_queue_run (MwWorld *world);
void mw_queue_release (MwWorld *world);
