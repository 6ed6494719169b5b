/* A game's handlers that never answer the same way twice, so that only a recording can replay them.
 * The input `whim` is from 0.5 to 1, and the node `juggle` takes a few steps and may fail.
 * Only the node `hold` is steady: it takes five seconds. */
#include "engine/mindwright.h"

#include <string.h>

static uint32_t
draw (uint32_t *state, uint32_t count)
{
  *state = *state * 1664525 + 1013904223;
  return (*state >> 16) % count;
}

static bool
read_input (const MwWorld *world, const MwInputQuery *query, float *out_value, void *state)
{
  *out_value = 0.5f + (float) draw (state, 1000) / 2000;
  return strcmp (query->handler, "whim") == 0;
}

static MwNodeStatus
run_ticket (const MwWorld *world, const MwTicket *ticket, float seconds, void *state)
{
  if (strcmp (ticket->handler, "hold") == 0)
    return seconds < 5 ? MW_NODE_STATUS_RUNNING : MW_NODE_STATUS_SUCCEEDED;
  if (strcmp (ticket->handler, "juggle") != 0)
    return MW_NODE_STATUS_IDLE;
  if (draw (state, 8) > 0)
    return MW_NODE_STATUS_RUNNING;
  return draw (state, 2) ? MW_NODE_STATUS_SUCCEEDED : MW_NODE_STATUS_FAILED;
}

const MwModule *
mindwright_module (void)
{
  static uint32_t state;
  static const MwModule module = { sizeof module, read_input, run_ticket, &state };

  return &module;
}
