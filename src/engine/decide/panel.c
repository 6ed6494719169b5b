#include "engine/decide/panel.h"

#include "engine/decide/trace.h"
#include "engine/world/fetching.h"
#include "engine/world/variables.h"

static uint32_t
count_seats (uint32_t waiting)
{
  return waiting < MW_LANES ? waiting : MW_LANES;
}

void
mw_panel_begin (MwPanel *panel, MwWorld *world, MwTally *tallies, uint32_t waiting)
{
  uint32_t count = count_seats (waiting);

  panel->world = world;
  panel->brain = tallies[0].agent->brain;
  panel->tallies = tallies;
  panel->count = count;
  panel->next_count = count_seats (waiting - count);
  panel->fetched = 0;
  panel->cooling = 0;
  panel->is_traced = panel->has_given_tasks = false;
  memset (panel->column_variables, 0, sizeof panel->column_variables);

  for (uint32_t seat = 0; seat < count; seat++) {
    MwMind *mind = &tallies[seat].agent->mind;

    panel->slots[seat] = tallies[seat].agent->id.index;
    if (!mind->is_rested)
      panel->cooling |= mw_tasks_find_cooling (world, mind);
    if (tallies[seat].trace != NULL) {
      mw_trace_begin (tallies[seat].trace);
      panel->is_traced = true;
    }
    if (mind->dynamic_tasks.count > 0 || mind->strategy.is_open)
      panel->has_given_tasks = true;
  }
  mw_standings_begin (&panel->standings, tallies, count);
}

void
mw_panel_fetch_next (MwPanel *panel, uint32_t count)
{
  for (; count > 0 && panel->fetched < panel->next_count; count--)
    mw_fetch_for_deciding (panel->world, panel->tallies[panel->count + panel->fetched++].agent);
}

static void
gather (const MwPanel *panel, MwVariableId id, float *restrict column)
{
  const MwWorld *world = panel->world;
  const float *values = &world->agent_variables.items[id - 1];
  size_t width = world->variables.count;

  if (world->library->project.variables.items[id - 1].scope == MW_SCOPE_AGENT)
    for (uint32_t seat = 0; seat < panel->count; seat++)
      column[seat] = values[panel->slots[seat] * width];
  else
    for (uint32_t seat = 0; seat < panel->count; seat++)
      column[seat] = *mw_variable_find (world, panel->tallies[seat].agent, id);
}

const float *
mw_panel_read (MwPanel *panel, const MwInputRecord *input)
{
  uint32_t place = input->variable % MW_PANEL_COLUMNS;

  if (input->input != MW_INPUT_VARIABLE || input->of != MW_OF_SELF || panel->world->supposing
      || mw_library_variable (panel->world->library, input->variable) == NULL)
    return NULL;
  if (panel->column_variables[place] != input->variable) {
    gather (panel, input->variable, panel->columns[place]);
    panel->column_variables[place] = input->variable;
  }
  return panel->columns[place];
}
