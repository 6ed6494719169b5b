/* Cellar's handlers for Mindwright's preview, so that the designer sees the real dark. */
#include <mindwright.h>

#include <string.h>

#include "level.h"

static bool
read_input (const MwWorld *world, const MwInputQuery *query, float *out_value, void *user_data)
{
  MwAgentState state = { .size = sizeof state };

  if (strcmp (query->handler, "darkness") != 0
      || mw_agent_get_state (world, query->agent, &state) != MW_OK)
    return false;
  *out_value =
    level_is_dark ((Tile){ (int) (state.position.x + 0.5f), (int) (state.position.y + 0.5f) });
  return true;
}

static MwNodeStatus
run_ticket (const MwWorld *world, const MwTicket *ticket, float seconds, void *user_data)
{
  if (strcmp (ticket->handler, "animate") != 0)
    return MW_NODE_STATUS_IDLE;
  return seconds < 1 ? MW_NODE_STATUS_RUNNING : MW_NODE_STATUS_SUCCEEDED;
}

const MwModule *
mindwright_module (void)
{
  static const MwModule module = { sizeof module, read_input, run_ticket, NULL };

  return &module;
}
