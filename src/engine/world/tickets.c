#include "engine/world/tickets.h"

#include "engine/decide/inputs.h"
#include "engine/society/society.h"
#include "engine/world/host.h"
#include "engine/world/motion.h"

static void
offer_under_its_number (MwWorld *world, const MwAgent *agent, MwNodeState *node)
{
  const MwAttachments *game = &world->attached;
  bool has_taker = node == &agent->motion.errand
                     ? game->host.begin_move != NULL
                     : game->host.begin_ticket != NULL || game->handlers.count > 0;
  bool is_offered =
    has_taker
    && mw_world_push (world, &world->begun_tickets, (MwTicketId){ agent->id, node->count });

  node->ticket = is_offered ? MW_TICKET_OFFERED : MW_TICKET_NONE;
}

/* All that can hold a ticket: the nodes of its tree, its walk, and its strategy's try. NULL after.
 */
static MwNodeState *
get_holder (MwAgent *agent, uint32_t position)
{
  if (position < agent->mind.nodes.count)
    return &agent->mind.nodes.items[position];
  if (position == agent->mind.nodes.count)
    return &agent->motion.errand;
  return position == agent->mind.nodes.count + 1 ? mw_society_get_doing (agent) : NULL;
}

void
mw_ticket_offer (MwWorld *world, MwAgent *agent, MwNodeState *node)
{
  node->count = ++agent->mind.tickets_made;
  node->began_at = world->step;
  offer_under_its_number (world, agent, node);
}

void
mw_tickets_reissue (MwWorld *world, MwAgent *agent)
{
  MwNodeState *node;

  for (uint32_t i = 0; (node = get_holder (agent, i)); i++)
    if (mw_ticket_is_open (node))
      offer_under_its_number (world, agent, node);
}

void
mw_ticket_abandon (MwWorld *world, const MwAgent *agent, MwNodeState *node)
{
  if (node->ticket == MW_TICKET_TAKEN)
    mw_world_push (world, &world->abandoned_tickets, (MwTicketId){ agent->id, node->count });
  node->ticket = MW_TICKET_NONE;
}

static MwNodeState *
find_open (const MwWorld *world, MwTicketId id)
{
  MwAgent *agent = mw_world_agent (world, id.agent);
  MwNodeState *node;

  for (uint32_t i = 0; agent != NULL && (node = get_holder (agent, i)); i++) {
    if (mw_ticket_is_open (node) && node->count == id.number)
      return node;
  }
  return NULL;
}

static MwTicket
describe_action (const MwWorld *world, MwTicketId id, MwTry attempt)
{
  const MwActionRecord *action = mw_library_action (world->library, attempt.deed.action);
  const MwAgent *target = mw_world_agent (world, attempt.deed.target);

  if (action == NULL || target == NULL)
    return (MwTicket){ 0 };
  return (MwTicket){ .id = id,
                     .handler = action->handler,
                     .argument = "",
                     .target = mw_agent_as_target (target),
                     .position = mw_agent_position (target),
                     .module = action->module,
                     .attempt = attempt };
}

static MwTicket
describe_move (const MwWorld *world, MwTicketId id, const MwAgent *agent)
{
  const MwMotion *motion = &agent->motion;
  MwTicket ticket = { .id = id,
                      .handler = "",
                      .argument = "",
                      .target = agent->mind.current.target,
                      .position = mw_node_get_place (&motion->errand),
                      .module = "",
                      .within = motion->within,
                      .speed = agent->traits->speed * motion->pace };

  if (motion->owner == MW_STRATEGY_WALK && agent->social != NULL) {
    const MwAgent *target = mw_world_agent (world, mw_society_get_strategy_try (agent).deed.target);

    ticket.target = target != NULL ? mw_agent_as_target (target) : (MwTarget){ 0 };
  }
  return ticket;
}

/* It has no handler if what it was for is gone. */
static MwTicket
describe (const MwWorld *world, MwTicketId id, const MwNodeState *node)
{
  const MwAgent *agent = mw_world_agent (world, id.agent);
  const MwChoice *current = &agent->mind.current;

  if (node == &agent->motion.errand)
    return describe_move (world, id, agent);
  if (node == mw_society_get_doing (agent))
    return describe_action (world, id, mw_society_get_strategy_try (agent));

  const MwNodeRecord *row =
    world->library->task_plans[current->task].nodes[node - agent->mind.nodes.items].row;
  if (row->node == MW_NODE_PERFORM)
    return describe_action (world, id,
                            mw_society_get_node_try (world, agent, row, current->target.agent));

  MwTicket ticket = { .id = id,
                      .handler = row->handler,
                      .argument = row->argument,
                      .target = current->target,
                      .position = mw_agent_position (agent),
                      .module = "" };
  mw_target_locate (world, agent, &current->target, &ticket.position);
  return ticket;
}

static bool
hand_over (MwWorld *world, const MwTicket *ticket, bool is_move)
{
  const MwHost *host = &world->attached.host;

  if (ticket->handler == NULL)
    return false;
  if (is_move)
    return host->begin_move != NULL && host->begin_move (world, ticket, host->user_data);

  MwNamedHandler handler = mw_handlers_find (
    world, ticket->handler, mw_library_action (world->library, ticket->attempt.deed.action));
  return handler.begin != NULL && handler.begin (world, ticket, handler.user_data);
}

static void
tell_of_beginning (MwWorld *world, MwTicketId id)
{
  MwNodeState *node = find_open (world, id);

  if (node == NULL)
    return;
  MwTicket ticket = describe (world, id, node);
  ticket.began_at = node->began_at;
  node->ticket = MW_TICKET_TAKEN;
  if (hand_over (world, &ticket, node == &mw_world_agent (world, id.agent)->motion.errand))
    return;

  /* The callback may have done anything to the agent. */
  node = find_open (world, id);
  if (node != NULL)
    node->ticket = MW_TICKET_NONE;
}

/* What is abandoned is told first, so that the game stops one thing before it starts the next. */
bool
mw_tickets_deliver_next (MwWorld *world, MwDelivery *delivery)
{
  const MwHost *host = &world->attached.host;
  MwTicketIds *abandoned = &world->abandoned_tickets, *begun = &world->begun_tickets;

  if (delivery->abandoned < abandoned->count) {
    MwTicketId id = abandoned->items[delivery->abandoned++];

    if (host->abandon_ticket != NULL)
      host->abandon_ticket (world, id, host->user_data);
    return true;
  }
  if (delivery->begun < begun->count) {
    tell_of_beginning (world, begun->items[delivery->begun++]);
    return true;
  }
  abandoned->count = begun->count = 0;
  return false;
}

MwResult
mw_ticket_finish (MwWorld *world, MwTicketId ticket, bool success)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (
      world, MW_CALL_TICKET_FINISH,
      (MwCall){ .agent = ticket.agent, .number = ticket.number, .flag = success });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  MwNodeState *node = find_open (world, ticket);
  if (node == NULL)
    return MW_ERROR_NOT_FOUND;
  node->ticket = success ? MW_TICKET_SUCCEEDED : MW_TICKET_FAILED;
  return MW_OK;
}
