/* Tickets: the `host` nodes, actions and walks that the game carries out. */
#pragma once

#include "engine/world/world.h"

static inline bool
mw_ticket_is_open (const MwNodeState *node)
{
  return node->ticket == MW_TICKET_OFFERED || node->ticket == MW_TICKET_TAKEN;
}

/* Offers the game a ticket for this node, if there is a game to take it. */
void mw_ticket_offer (MwWorld *world, MwAgent *agent, MwNodeState *node);
/* Closes the node's ticket, if it has one, and has the game told if it took it. */
void mw_ticket_abandon (MwWorld *world, const MwAgent *agent, MwNodeState *node);
/* Offers an agent's open tickets again, under their old numbers. */
void mw_tickets_reissue (MwWorld *world, MwAgent *agent);

/* How many tickets of each kind the game has been told of. Start from zero. */
typedef struct MwDelivery {
  uint32_t abandoned, begun;
} MwDelivery;

/* Makes one call of a ticket callback, which may change the world. False once all are made. */
bool mw_tickets_deliver_next (MwWorld *world, MwDelivery *delivery);
