#include "engine/world/tickets.h"

#include "engine/decide/inputs.h"

static bool
is_open (const MwNodeState *node)
{
  return node->ticket == MW_TICKET_OFFERED || node->ticket == MW_TICKET_TAKEN;
}

static void
offer_under_its_number (MwWorld *world, const MwAgent *agent, MwNodeState *node)
{
  bool is_offered =
    world->attached.host.begin_ticket != NULL
    && mw_world_push (world, &world->begun_tickets, (MwTicketId){ agent->id, node->count });

  node->ticket = is_offered ? MW_TICKET_OFFERED : MW_TICKET_NONE;
}

void
mw_ticket_offer (MwWorld *world, MwAgent *agent, MwNodeState *node)
{
  node->count = ++agent->mind.tickets_made;
  offer_under_its_number (world, agent, node);
}

void
mw_tickets_reissue (MwWorld *world, MwAgent *agent)
{
  for (uint32_t i = 0; i < agent->mind.nodes.count; i++)
    if (is_open (&agent->mind.nodes.items[i]))
      offer_under_its_number (world, agent, &agent->mind.nodes.items[i]);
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
  const MwAgent *agent = mw_world_agent (world, id.agent);

  for (uint32_t i = 0; agent != NULL && i < agent->mind.nodes.count; i++) {
    MwNodeState *node = &agent->mind.nodes.items[i];

    if (is_open (node) && node->count == id.number)
      return node;
  }
  return NULL;
}

static MwTicket
describe (const MwWorld *world, MwTicketId id, const MwNodeState *node)
{
  const MwAgent *agent = mw_world_agent (world, id.agent);
  const MwChoice *current = &agent->mind.current;
  const MwNodeRecord *row =
    world->library->task_plans[current->task].nodes[node - agent->mind.nodes.items].row;
  MwTicket ticket = { id, row->handler, row->argument, current->target, agent->position };

  mw_target_locate (world, agent, &current->target, &ticket.position);
  return ticket;
}

static void
tell_of_beginning (MwWorld *world, MwTicketId id)
{
  const MwHost *host = &world->attached.host;
  MwNodeState *node = find_open (world, id);

  if (node == NULL)
    return;
  MwTicket ticket = describe (world, id, node);
  node->ticket = MW_TICKET_TAKEN;
  if (host->begin_ticket != NULL && host->begin_ticket (world, &ticket, host->user_data))
    return;

  /* The callback may have done anything to the agent. */
  node = find_open (world, id);
  if (node != NULL)
    node->ticket = MW_TICKET_NONE;
}

/* What is abandoned is told first, so that the game stops one thing before it starts the next. */
void
mw_tickets_deliver (MwWorld *world)
{
  const MwHost *host = &world->attached.host;
  MwTicketIds *abandoned = &world->abandoned_tickets, *begun = &world->begun_tickets;

  for (uint32_t told = 0, offered = 0; told < abandoned->count || offered < begun->count;) {
    if (told == abandoned->count)
      tell_of_beginning (world, begun->items[offered++]);
    else if (host->abandon_ticket != NULL)
      host->abandon_ticket (world, abandoned->items[told++], host->user_data);
    else
      told++;
  }
  abandoned->count = begun->count = 0;
}

MwResult
mw_ticket_finish (MwWorld *world, MwTicketId ticket, bool success)
{
  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  MwNodeState *node = find_open (world, ticket);
  if (node == NULL)
    return MW_ERROR_NOT_FOUND;
  node->ticket = success ? MW_TICKET_SUCCEEDED : MW_TICKET_FAILED;
  return MW_OK;
}

MwResult
mw_world_set_host (MwWorld *world, const MwHost *host)
{
  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  if (host != NULL && !mw_is_whole (host))
    return MW_ERROR_INVALID_ARGUMENT;
  world->attached.host = host != NULL ? *host : (MwHost){ 0 };
  return MW_OK;
}
