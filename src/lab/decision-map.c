#include "config.h"

#include "lab/decision-map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "lab/agents.h"
#include "lab/dial.h"
#include "lab/inputs.h"
#include "lab/store.h"

#define MOST_CELLS 64 /* along an axis */

typedef struct Survey {
  MwDecisionMap *map;
  MwStore *store;
  MwProgress *progress;
  guint32 task_source;
  const char *x_title, *y_title;

  MwWorld *world;
  MwAgentId agent;
  const MwLibrary *library;
  GArray *dials;     /* of MwDial */
  GPtrArray *titles; /* of those; the store has the texts */
} Survey;

/* ---- The inputs ---- */

/* An input that each task has for itself goes by its task too. */
static char *
dup_title (const Survey *survey, const MwDial *dial)
{
  g_autofree char *title = mw_dial_dup_title (dial, survey->library);
  MwInputKind kind = dial->input ? dial->input->input : MW_INPUT_VARIABLE;

  if (mw_dial_is_general (dial)
      || (kind != MW_INPUT_TIME_RUNNING && kind != MW_INPUT_TIME_SINCE && kind != MW_INPUT_RANDOM))
    return g_steal_pointer (&title);
  return g_strdup_printf (
    _ ("%s for %s"), title,
    mw_library_get_name (survey->library, MW_RECORD_TASK, dial->supposition.task));
}

static void
add_dial (Survey *survey, const MwDial *dial)
{
  g_autofree char *title = dup_title (survey, dial);

  if (dial->first == dial->last
      || g_ptr_array_find_with_equal_func (survey->titles, title, g_str_equal, NULL))
    return;
  g_ptr_array_add (survey->titles, mw_store_take (survey->store, g_steal_pointer (&title)));
  g_array_append_vals (survey->dials, dial, 1);
}

/* Considerations come before conditions, as they make the more telling axes. */
static void
add_dials_of (Survey *survey, const MwDecision *decision, const MwWhy *why, guint32 task_source)
{
  const MwWhyCandidate *best = mw_why_find_task (why, task_source);
  if (!best)
    return;

  g_autoptr (GArray) dials =
    mw_dial_list (survey->world, survey->agent, decision, (guint) (best - why->candidates));
  for (MwSuppositionKind kind = MW_SUPPOSE_CONSIDERATION; kind <= MW_SUPPOSE_CONDITION; kind++)
    for (guint i = 0; i < dials->len; i++)
      if (g_array_index (dials, MwDial, i).supposition.kind == kind)
        add_dial (survey, &g_array_index (dials, MwDial, i));
}

static void
list_dials (Survey *survey, const MwDecision *decision, const MwWhy *why)
{
  MwTaskId id = mw_library_find_source (survey->library, MW_RECORD_TASK, survey->task_source);
  const MwTaskRecord *task = mw_library_task (survey->library, id);

  add_dials_of (survey, decision, why, survey->task_source);
  for (guint i = 0; i < why->n_candidates; i++)
    if (i == 0 || why->candidates[i].task_source != why->candidates[i - 1].task_source)
      add_dials_of (survey, decision, why, why->candidates[i].task_source);
  if (task && mw_why_find_task (why, survey->task_source)) {
    MwDial weight = mw_dial_for_weight (survey->library, id, MAX (2, ceil (2.0 * task->weight)));

    add_dial (survey, &weight);
  }
}

/* The input with this title, or else the first; but never the one that is taken. */
static guint
pick_input (const Survey *survey, const char *title, guint taken)
{
  guint place = 0;

  if (title && g_ptr_array_find_with_equal_func (survey->titles, title, g_str_equal, &place)
      && place != taken)
    return place;
  return taken == 0 ? 1 : 0;
}

static MwMapAxis
describe_axis (const Survey *survey, guint input)
{
  const MwDial *dial = &g_array_index (survey->dials, MwDial, input);
  const MwBrainRecord *brain = mw_lab_get_brain (survey->world, survey->agent);
  const char *title = survey->titles->pdata[input];
  const char *target = mw_dial_is_general (dial) ? NULL : dial->supposition.target.name;
  float own = dial->supposition.value;
  MwMapAxis axis = {
    .input = input,
    .label = target ? mw_store_take (
               survey->store, g_strdup_printf (_ ("%s (%s)"), title, mw_name_or_someone (target)))
                    : title,
    .unit = mw_store_copy_text (
      survey->store, dial->input ? mw_lab_get_input_unit (survey->library, dial->input) : ""),
    .low = mw_dial_get_value (dial, dial->first),
    .high = mw_dial_get_value (dial, dial->last),
    .n_cells = MOST_CELLS,
    .own = own,
    .own_reading = mw_store_take (
      survey->store, dial->input ? mw_lab_dup_reading (survey->library, brain, dial->input, own)
                                 : mw_format_number (own, 2)),
  };

  /* Each of a few whole values gets a cell, with the value in its middle. */
  if (dial->is_whole && dial->exponent == 0 && dial->last - dial->first < 16) {
    axis.n_cells = (guint) (dial->last - dial->first + 1);
    axis.low -= 0.5;
    axis.high += 0.5;

    const char **names = mw_store_new (survey->store, const char *, axis.n_cells);
    for (guint i = 0; i < axis.n_cells; i++)
      names[i] = mw_store_take (
        survey->store, mw_dial_dup_reading (dial, survey->library, brain, dial->first + (int) i));
    axis.names = names;
  }
  return axis;
}

/* ---- The cells ---- */

static MwMapWinner
describe_winner (const Survey *survey, const MwDecision *decision)
{
  if (!decision || decision->winner < 0)
    return (MwMapWinner){ .name = _ ("Nothing") };

  const MwChoice *choice = &decision->candidates[decision->winner].choice;
  MwActivity activity = mw_lab_name_choice (survey->world, survey->agent, choice);
  guint number = 1;

  for (gint32 i = 1; i <= decision->winner; i++)
    number += decision->candidates[i].choice.task != decision->candidates[i - 1].choice.task;
  return (MwMapWinner){ .name = activity.label, .source = activity.source, .number = number };
}

static guint
count_win (const Survey *survey, GArray *winners, MwMapWinner winner, double share)
{
  guint place = 0;

  while (place < winners->len
         && g_array_index (winners, MwMapWinner, place).number != winner.number)
    place++;
  if (place == winners->len) {
    winner.name = mw_store_copy_text (survey->store, winner.name);
    g_array_append_val (winners, winner);
  }
  g_array_index (winners, MwMapWinner, place).share += share;
  return place;
}

static void
fill_cells (const Survey *survey)
{
  MwDecisionMap *map = survey->map;
  guint n_cells = map->x.n_cells * map->y.n_cells;
  guint *cells = mw_store_new (survey->store, guint, n_cells);
  GArray *winners = g_array_new (FALSE, FALSE, sizeof (MwMapWinner));
  MwSupposition point[] = { g_array_index (survey->dials, MwDial, map->x.input).supposition,
                            g_array_index (survey->dials, MwDial, map->y.input).supposition };

  mw_progress_set_total (survey->progress, n_cells);
  for (guint i = 0; i < n_cells && mw_progress_check (survey->progress, NULL); i++) {
    const MwDecision *decision = NULL;

    point[0].value = (float) mw_map_axis_get_value (&map->x, i % map->x.n_cells);
    point[1].value = (float) mw_map_axis_get_value (&map->y, i / map->x.n_cells);
    mw_agent_suppose (survey->world, survey->agent, point, G_N_ELEMENTS (point), &decision);
    cells[i] = count_win (survey, winners, describe_winner (survey, decision), 1.0 / n_cells);
    mw_progress_advance (survey->progress, 1);
  }
  map->cells = cells;
  map->n_winners = winners->len;
  map->winners = mw_store_take (survey->store, g_array_free (winners, FALSE));
}

static char *
dup_note (const Survey *survey, const MwWhy *why)
{
  const MwDecisionMap *map = survey->map;
  const MwWhyCandidate *best = mw_why_find_task (why, survey->task_source);

  if (!best && survey->task_source)
    return g_strdup_printf (_ ("%s does not have this task. Select an agent who does."),
                            map->agent);
  if (!map->cells)
    return g_strdup_printf (_ ("The tasks of %s read no inputs yet. Add a consideration."),
                            map->agent);
  for (guint i = 0; i < map->n_winners; i++)
    if (map->winners[i].source == survey->task_source)
      return NULL;
  /* Translators: a task, and then a reason such as "Cannot run: no signal in memory fits". */
  return best ? g_strdup_printf (_ ("%s wins nowhere on this map. %s."), best->task, best->reason)
              : NULL;
}

static void
survey_decision (MwWorld *world, MwAgentId agent, void *user_data)
{
  Survey *survey = user_data;
  MwDecisionMap *map = survey->map;
  const MwDecision *decision = NULL;

  if (mw_agent_suppose (world, agent, NULL, 0, &decision) != MW_OK)
    return;
  survey->world = world;
  survey->agent = agent;
  survey->library = mw_world_get_library (world);

  g_autoptr (MwWhy) why = mw_why_new (world, decision, TRUE);
  map->agent = mw_store_copy_text (survey->store, mw_name_or_someone (why->agent));
  map->own_winner = mw_store_copy_text (survey->store, describe_winner (survey, decision).name);
  list_dials (survey, decision, why);
  if (survey->dials->len >= 2) {
    guint y = survey->y_title && !survey->x_title ? pick_input (survey, survey->y_title, G_MAXUINT)
                                                  : G_MAXUINT;

    map->x = describe_axis (survey, pick_input (survey, survey->x_title, y));
    map->y = describe_axis (survey, pick_input (survey, survey->y_title, map->x.input));
    fill_cells (survey);
  }
  map->note = mw_store_take (survey->store, dup_note (survey, why));
}

MwDecisionMap *
mw_decision_map_new (const MwMoment *moment, guint32 task_source, const char *x_title,
                     const char *y_title, MwProgress *progress)
{
  g_autoptr (GArray) dials = g_array_new (FALSE, FALSE, sizeof (MwDial));
  Survey survey = { .progress = progress,
                    .task_source = task_source,
                    .x_title = x_title,
                    .y_title = y_title,
                    .dials = dials,
                    .titles = g_ptr_array_new () };
  g_autoptr (MwDecisionMap) self = mw_stored_new (sizeof *self, &survey.store);

  survey.map = self;
  mw_moment_visit (moment, survey_decision, &survey);
  g_ptr_array_add (survey.titles, NULL);
  self->inputs = mw_store_take (survey.store, g_ptr_array_free (survey.titles, FALSE));
  return mw_progress_check (progress, NULL) ? g_steal_pointer (&self) : NULL;
}

void
mw_decision_map_unref (MwDecisionMap *self)
{
  mw_stored_unref (self);
}

double
mw_map_axis_get_value (const MwMapAxis *self, guint cell)
{
  return self->low + (self->high - self->low) * (cell + 0.5) / self->n_cells;
}
