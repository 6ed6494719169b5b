#include "engine/world/world.h"

typedef struct MwQueuedCall {
  MwCallKind kind;
  MwCall call;
  union {
    MwAgentDef agent;
    MwDynamicTaskDef task;
    MwWallDef wall;
    MwRouteDef route;
    MwObjectDef object;
    MwZoneDef zone;
    MwBoardDef board;
    MwHistoryEntry history;
  } def;
  void *items; /* its own copy of the array that it was given */
  size_t items_size;
} MwQueuedCall;

/* ---- Keeping a call ---- */

/* Copies what the game may reuse as soon as its call returns. The first failure sticks. */
typedef struct Keeper {
  MwWorld *world;
  MwQueuedCall *queued;
  MwResult result;
} Keeper;

static bool
require (Keeper *keeper, bool holds, MwResult otherwise)
{
  if (keeper->result == MW_OK && !holds)
    keeper->result = otherwise;
  return keeper->result == MW_OK;
}

static bool
check (Keeper *keeper, bool makes_sense)
{
  return require (keeper, makes_sense, MW_ERROR_INVALID_ARGUMENT);
}

static void
keep_name (Keeper *keeper, const char **name)
{
  if (keeper->result != MW_OK)
    return;
  *name = mw_world_keep (keeper->world, *name);
  require (keeper, *name != NULL, MW_ERROR_OUT_OF_MEMORY);
}

static const void *
keep_items (Keeper *keeper, const void *items, uint32_t count, size_t size)
{
  MwQueuedCall *queued = keeper->queued;

  if (count == 0 || !check (keeper, items != NULL))
    return NULL;
  queued->items = mw_allocate (keeper->world->allocator, count, size);
  if (!require (keeper, queued->items != NULL, MW_ERROR_OUT_OF_MEMORY))
    return NULL;
  queued->items_size = count * size;
  return memcpy (queued->items, items, queued->items_size);
}

static void
keep_agent (Keeper *keeper, MwAgentDef *def, const MwAgentDef *given)
{
  *def = (MwAgentDef) MW_AGENT_DEF_INIT;
  check (keeper,
         mw_sized_read (given, def) && mw_is_place (def->position) && mw_is_place (def->facing));
  keep_name (keeper, &def->name);
}

static void
keep_task (Keeper *keeper, MwDynamicTaskDef *def, const MwDynamicTaskDef *given)
{
  *def = (MwDynamicTaskDef) MW_DYNAMIC_TASK_DEF_INIT;
  check (keeper, mw_sized_read (given, def) && isfinite (def->weight));
}

static void
keep_wall (Keeper *keeper, MwWallDef *def, const MwWallDef *given)
{
  *def = (MwWallDef) MW_WALL_DEF_INIT;
  check (keeper, mw_sized_read (given, def) != NULL);
  def->points = keep_items (keeper, def->points, def->point_count, sizeof *def->points);
}

static void
keep_route (Keeper *keeper, MwRouteDef *def, const MwRouteDef *given)
{
  *def = (MwRouteDef) MW_ROUTE_DEF_INIT;
  check (keeper, mw_sized_read (given, def) != NULL);
  def->waypoints = keep_items (keeper, def->waypoints, def->waypoint_count, sizeof *def->waypoints);
  keep_name (keeper, &def->name);
}

static void
keep_object (Keeper *keeper, MwObjectDef *def, const MwObjectDef *given)
{
  *def = (MwObjectDef) MW_OBJECT_DEF_INIT;
  check (keeper, mw_sized_read (given, def) && mw_is_place (def->position));
  def->listens_as =
    keep_items (keeper, def->listens_as, def->listens_as_count, sizeof *def->listens_as);
  keep_name (keeper, &def->name);
}

static void
keep_zone (Keeper *keeper, MwZoneDef *def, const MwZoneDef *given)
{
  *def = (MwZoneDef) MW_ZONE_DEF_INIT;
  check (keeper, mw_sized_read (given, def) != NULL);
  def->points = keep_items (keeper, def->points, def->point_count, sizeof *def->points);
  keep_name (keeper, &def->name);
}

static void
keep_board (Keeper *keeper, MwBoardDef *def, const MwBoardDef *given)
{
  *def = (MwBoardDef) MW_BOARD_DEF_INIT;
  check (keeper, mw_sized_read (given, def) && mw_is_place (def->position));
  def->words = keep_items (keeper, def->words, def->word_count, sizeof *def->words);
  keep_name (keeper, &def->name);
}

static void
keep_given (Keeper *keeper)
{
  MwQueuedCall *queued = keeper->queued;
  MwCall *call = &queued->call;

  switch (queued->kind) {
  case MW_CALL_AGENT_CREATE:
  case MW_CALL_AGENT_CHANGE:
    keep_agent (keeper, &queued->def.agent, call->given);
    break;
  case MW_CALL_GIVE_TASK:
    keep_task (keeper, &queued->def.task, call->given);
    break;
  case MW_CALL_WALL_CREATE:
  case MW_CALL_WALL_CHANGE:
    keep_wall (keeper, &queued->def.wall, call->given);
    break;
  case MW_CALL_ROUTE_CREATE:
  case MW_CALL_ROUTE_CHANGE:
    keep_route (keeper, &queued->def.route, call->given);
    break;
  case MW_CALL_OBJECT_CREATE:
  case MW_CALL_OBJECT_CHANGE:
    keep_object (keeper, &queued->def.object, call->given);
    break;
  case MW_CALL_ZONE_CREATE:
  case MW_CALL_ZONE_CHANGE:
    keep_zone (keeper, &queued->def.zone, call->given);
    break;
  case MW_CALL_BOARD_CREATE:
  case MW_CALL_BOARD_CHANGE:
    keep_board (keeper, &queued->def.board, call->given);
    break;
  case MW_CALL_SET_WORDS:
    keep_items (keeper, call->given, call->number, sizeof (MwWord));
    break;
  case MW_CALL_SET_PATROLS:
    keep_items (keeper, call->given, call->number, sizeof (MwPatrol));
    break;
  case MW_CALL_ADD_SIGNAL:
    check (keeper, call->text != NULL);
    keep_name (keeper, &call->text);
    break;
  case MW_CALL_ADD_HISTORY:
    if (check (keeper, call->given != NULL))
      queued->def.history = *(const MwHistoryEntry *) call->given;
    break;
  default:
    break;
  }
}

MwResult
mw_queue_add (MwWorld *world, MwCallKind kind, MwCall call)
{
  MwQueuedCall queued = { .kind = kind, .call = call };
  Keeper keeper = { world, &queued, MW_OK };

  check (&keeper,
         isfinite (call.value) && mw_is_place (call.position) && mw_is_place (call.facing));
  require (&keeper, call.agent.generation == 0 || mw_world_agent (world, call.agent) != NULL,
           MW_ERROR_NOT_FOUND);
  keep_given (&keeper);
  if (keeper.result == MW_OK)
    require (&keeper, mw_array_push (world->allocator, &world->queue, queued),
             MW_ERROR_OUT_OF_MEMORY);
  if (keeper.result != MW_OK)
    mw_release (world->allocator, queued.items, queued.items_size, 1);
  return keeper.result;
}

/* ---- Making it ---- */

static MwResult
call_society (MwWorld *world, const MwQueuedCall *queued)
{
  const MwCall *call = &queued->call;
  MwAgentId agent = call->agent;
  MwHolding holding = { call->item, call->amount };

  switch (queued->kind) {
  case MW_CALL_SET_STAT:
    return mw_agent_set_stat (world, agent, call->number, call->which, call->value);
  case MW_CALL_RESET_STATS:
    return mw_agent_reset_stats (world, agent);
  case MW_CALL_KEEP_STATS:
    return mw_agent_keep_stats (world, agent);
  case MW_CALL_SET_ATTITUDE:
    return mw_agent_set_attitude (world, agent, call->other, call->which, call->value);
  case MW_CALL_INITIALIZE_ATTITUDE:
    return mw_agent_initialize_attitude (world, agent, call->other, call->amount, call->seemed);
  case MW_CALL_ADD_ITEM:
    return mw_agent_add_item (world, agent, holding);
  case MW_CALL_REMOVE_ITEM:
    return mw_agent_remove_item (world, agent, holding);
  case MW_CALL_GIVE_ITEM:
    return mw_agent_give_item (world, agent, call->other, holding);
  case MW_CALL_ADD_HISTORY:
    return mw_agent_add_history (world, agent, &queued->def.history);
  case MW_CALL_CLEAR_HISTORY:
    return mw_agent_clear_history (world, agent);
  case MW_CALL_ADOPT_STRATEGY:
    return mw_agent_adopt_strategy (world, agent, call->number, call->other, call->item,
                                    call->amount);
  case MW_CALL_ADOPT_ACTION:
    return mw_world_adopt_action (world, (MwDeed){ call->number, agent, call->other, call->item },
                                  call->amount);
  case MW_CALL_END_STRATEGY:
    return mw_agent_end_strategy (world, agent, call->number);
  case MW_CALL_SKIP_STEP:
    return mw_agent_skip_step (world, agent, call->flag);
  case MW_CALL_STEP_BACK:
    return mw_agent_step_back (world, agent);
  default:
    return MW_ERROR_INVALID_ARGUMENT;
  }
}

static MwResult
call_scenery (MwWorld *world, const MwQueuedCall *queued)
{
  const MwCall *call = &queued->call;
  uint32_t index = call->thing.index, generation = call->thing.generation;
  MwObjectId object = { index, generation };
  MwBoardId board = { index, generation };

  switch (queued->kind) {
  case MW_CALL_WALL_CREATE:
    return mw_wall_create (world, &queued->def.wall, NULL);
  case MW_CALL_WALL_CHANGE:
    return mw_wall_change (world, (MwWallId){ index, generation }, &queued->def.wall);
  case MW_CALL_WALL_DESTROY:
    return mw_wall_destroy (world, (MwWallId){ index, generation });
  case MW_CALL_ROUTE_CREATE:
    return mw_route_create (world, &queued->def.route, NULL);
  case MW_CALL_ROUTE_CHANGE:
    return mw_route_change (world, (MwRouteId){ index, generation }, &queued->def.route);
  case MW_CALL_ROUTE_DESTROY:
    return mw_route_destroy (world, (MwRouteId){ index, generation });
  case MW_CALL_OBJECT_CREATE:
    return mw_object_create (world, &queued->def.object, NULL);
  case MW_CALL_OBJECT_CHANGE:
    return mw_object_change (world, object, &queued->def.object);
  case MW_CALL_OBJECT_DESTROY:
    return mw_object_destroy (world, object);
  case MW_CALL_SET_FACING:
    return mw_object_set_facing (world, object, call->facing);
  case MW_CALL_SET_OWNER:
    return mw_object_set_owner (world, object, call->agent);
  case MW_CALL_OBJECT_SET_VARIABLE:
    return mw_object_set_variable (world, object, call->number, call->value);
  case MW_CALL_OBJECT_INITIALIZE_VARIABLE:
    return mw_object_initialize_variable (world, object, call->number, call->value);
  case MW_CALL_OBJECT_RESET_VARIABLE:
    return mw_object_reset_variable (world, object, call->number);
  case MW_CALL_ZONE_CREATE:
    return mw_zone_create (world, &queued->def.zone, NULL);
  case MW_CALL_ZONE_CHANGE:
    return mw_zone_change (world, (MwZoneId){ index, generation }, &queued->def.zone);
  case MW_CALL_ZONE_DESTROY:
    return mw_zone_destroy (world, (MwZoneId){ index, generation });
  case MW_CALL_BOARD_CREATE:
    return mw_board_create (world, &queued->def.board, NULL);
  case MW_CALL_BOARD_CHANGE:
    return mw_board_change (world, board, &queued->def.board);
  case MW_CALL_BOARD_DESTROY:
    return mw_board_destroy (world, board);
  case MW_CALL_SET_WORDS:
    return mw_board_set_words (world, board, queued->items, call->number);
  case MW_CALL_CLEAR_WORDS:
    return mw_world_clear_words (world);
  default:
    return call_society (world, queued);
  }
}

static MwResult
make_call (MwWorld *world, const MwQueuedCall *queued)
{
  const MwCall *call = &queued->call;
  MwAgentId agent = call->agent;

  switch (queued->kind) {
  case MW_CALL_AGENT_CREATE:
    return mw_agent_create (world, &queued->def.agent, NULL);
  case MW_CALL_AGENT_CHANGE:
    return mw_agent_change (world, agent, &queued->def.agent);
  case MW_CALL_AGENT_KILL:
    return mw_agent_kill (world, agent);
  case MW_CALL_AGENT_DESTROY:
    return mw_agent_destroy (world, agent);
  case MW_CALL_SET_POSE:
    return mw_agent_set_pose (world, agent, call->position, call->facing);
  case MW_CALL_STEER:
    return mw_agent_steer (world, agent, call->facing);
  case MW_CALL_LET_GO:
    return mw_agent_let_go (world, agent);
  case MW_CALL_SET_PATROLS:
    return mw_agent_set_patrols (world, agent, queued->items, call->number);
  case MW_CALL_VARIABLE_SET:
    return mw_variable_set (world, call->other, call->number, call->value);
  case MW_CALL_VARIABLE_INITIALIZE:
    return mw_variable_initialize (world, call->other, call->number, call->value);
  case MW_CALL_ASK_TO_THINK:
    return mw_agent_ask_to_think (world, agent);
  case MW_CALL_SET_BUSY:
    return mw_agent_set_busy (world, agent, call->flag);
  case MW_CALL_GIVE_TASK:
    return mw_agent_give_task (world, agent, &queued->def.task, NULL);
  case MW_CALL_ENABLE_TASK:
    return mw_agent_enable_task (world, agent, call->number, call->flag);
  case MW_CALL_REMOVE_TASK:
    return mw_agent_remove_task (world, agent, call->number);
  case MW_CALL_TRACE_AGENT:
    return mw_world_trace_agent (world, call->other);
  case MW_CALL_MAKE_NOISE:
    return mw_world_make_noise (world, call->number, call->position, agent);
  case MW_CALL_ADD_SIGNAL:
    return mw_agent_add_signal (world, agent, call->text, call->value, call->position, call->other);
  case MW_CALL_TICKET_FINISH:
    return mw_ticket_finish (world, (MwTicketId){ agent, call->number }, call->flag);
  default:
    return call_scenery (world, queued);
  }
}

void
mw_queue_run (MwWorld *world)
{
  for (uint32_t i = 0; i < world->queue.count; i++) {
    MwQueuedCall queued = world->queue.items[i];

    mw_world_got_memory (world, make_call (world, &queued) != MW_ERROR_OUT_OF_MEMORY);
    mw_release (world->allocator, queued.items, queued.items_size, 1);
  }
  world->queue.count = 0;
}

void
mw_queue_release (MwWorld *world)
{
  mw_array_release (world->allocator, &world->queue);
}
