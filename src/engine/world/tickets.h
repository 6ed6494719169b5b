/* Tickets: the `host` nodes and actions that the game carries out. */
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

/* Calls the game's ticket callbacks, which may change the world. */
void mw_tickets_deliver (MwWorld *world);

/* ---- handlers.c ---- */

/* Who is offered an action; or with NULL, a `host` node that names this handler. Its `begin` is
 * NULL if nobody is. */
MwNamedHandler mw_handlers_find (const MwWorld *world, const char *name,
                                 const MwActionRecord *action);
void mw_handlers_release (MwWorld *world);
