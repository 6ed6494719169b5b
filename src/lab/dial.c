#include "config.h"

#include "lab/dial.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "document/input-traits.h"
#include "lab/agents.h"
#include "lab/inputs.h"

#define MOST_NOTCHES 500
/* A float tells this many notches on either side of zero apart. */
#define FARTHEST_NOTCH 1e6
/* The part of their span by which a dial goes past the values that the tasks name. */
#define OVERSHOOT 0.1

typedef struct Span {
  double low, high;
} Span;

static void
widen (Span *span, double value)
{
  *span = (Span){ MIN (span->low, value), MAX (span->high, value) };
}

static gboolean
are_alike (const MwInputRecord *a, const MwInputRecord *b)
{
  return a->input == b->input && (a->input != MW_INPUT_VARIABLE || a->variable == b->variable)
         && (a->input != MW_INPUT_STAT || a->stat == b->stat)
         && (a->input != MW_INPUT_HOST || g_str_equal (a->handler, b->handler));
}

/* Takes in the ends of the task's curves and the limits of its conditions. */
static void
add_uses (Span *span, const MwLibrary *library, const MwBrainRecord *brain, MwTaskId id,
          const MwInputRecord *input)
{
  const MwTaskRecord *task = mw_library_task (library, id);
  const MwTaskPlan *plan = &library->task_plans[id];

  for (guint i = 0; task && i < plan->factor_count; i++)
    if (are_alike (&plan->factors[i].response->reading, input)) {
      widen (span, plan->factors[i].response->from);
      widen (span, plan->factors[i].response->to);
    }
  for (guint i = 0; task && i < task->conditions.count; i++) {
    const MwConditionRecord *condition = &task->conditions.items[i];
    float limit = 0;

    if (!are_alike (&condition->reading, input))
      continue;
    if (condition->low.set && mw_level_resolve (&condition->low, brain, &limit))
      widen (span, limit);
    if (condition->high.set && mw_level_resolve (&condition->high, brain, &limit))
      widen (span, limit);
  }
}

static void
set_notches (MwDial *self, Span span, Span possible)
{
  double reach = MAX (fabs (span.low), fabs (span.high));
  double finest = MAX ((span.high - span.low) / MOST_NOTCHES, reach / FARTHEST_NOTCH);

  self->exponent = finest > 0 ? (int) ceil (log10 (finest) - 1e-9) : 0;
  self->exponent = MAX (self->exponent, self->is_whole ? 0 : -6);

  /* The slack forgives the floats that the ends were kept in. */
  double size = pow (10, self->exponent), slack = 0.01;
  self->first = (int) MAX (floor (span.low / size + slack), ceil (possible.low / size - slack));
  self->last = (int) MIN (ceil (span.high / size - slack), floor (possible.high / size + slack));
  self->last = MAX (self->first, self->last);
}

static void
fit_notches (MwDial *self, const MwLibrary *library, const MwBrainRecord *brain,
             const MwDecision *decision)
{
  MwInputRange range = mw_lab_get_input_range (library, brain, self->input);
  const MwTaskRecord *task = mw_library_task (library, self->supposition.task);
  Span possible = { range.low, range.high }, span = { INFINITY, -INFINITY };

  for (guint i = 0; i < decision->candidate_count; i++)
    if (i == 0 || decision->candidates[i].choice.task != decision->candidates[i - 1].choice.task)
      add_uses (&span, library, brain, decision->candidates[i].choice.task, self->input);
  if (span.low >= span.high || possible.low == 0)
    widen (&span, 0);

  double overshoot = span.high > span.low ? (span.high - span.low) * OVERSHOOT : 1;
  if (range.is_whole)
    overshoot = MAX (overshoot, 1);
  span = (Span){ span.low - overshoot, span.high + overshoot };
  /* All that is possible, where that is not much more. */
  if (range.has_names || possible.high - possible.low <= 5 * (span.high - span.low))
    span = possible;

  self->ends_short = self->input->input == MW_INPUT_DISTANCE
                     && (task->target == MW_TARGET_AGENT || task->target == MW_TARGET_OBJECT)
                     && task->target_range > 0;
  if (self->ends_short)
    span.high = possible.high = task->target_range;
  self->is_whole = range.is_whole;
  set_notches (self,
               (Span){ CLAMP (span.low, possible.low, possible.high),
                       CLAMP (span.high, possible.low, possible.high) },
               possible);
}

GArray *
mw_dial_list (MwWorld *world, MwAgentId agent, const MwDecision *decision, guint place)
{
  const MwLibrary *library = mw_world_get_library (world);
  const MwChoice *choice = &decision->candidates[place].choice;
  const MwTaskRecord *task = mw_library_task (library, choice->task);
  const MwTaskPlan *plan = &library->task_plans[choice->task];
  GArray *dials = g_array_new (FALSE, FALSE, sizeof (MwDial));

  for (guint i = 0; task && i < task->conditions.count + plan->factor_count; i++) {
    MwDial dial = { .supposition = { .size = sizeof (MwSupposition),
                                     .task = choice->task,
                                     .target = choice->target } };

    if (i < task->conditions.count) {
      const MwConditionRecord *condition = &task->conditions.items[i];

      dial.supposition.kind = MW_SUPPOSE_CONDITION;
      dial.supposition.position = i;
      dial.input = &condition->reading;
      dial.source = condition->source;
      dial.field = condition->high.set && !condition->low.set ? "high" : "low";
    } else {
      const MwFactor *factor = &plan->factors[i - task->conditions.count];

      dial.supposition.position = (guint32) (factor->row - task->considerations.items);
      dial.input = &factor->response->reading;
      dial.source = factor->row->source;
      dial.field = "curve";
    }
    mw_agent_read_actual (world, agent, &dial.supposition);
    fit_notches (&dial, library, mw_lab_get_brain (world, agent), decision);
    g_array_append_val (dials, dial);
  }
  return dials;
}

static MwDial
dial_of_task (const MwLibrary *library, MwTaskId task, MwSuppositionKind kind, const char *field)
{
  return (MwDial){
    .supposition = { .size = sizeof (MwSupposition), .kind = kind, .task = task },
    .source = mw_library_get_source (library, MW_RECORD_TASK, task),
    .field = field,
  };
}

MwDial
mw_dial_for_weight (const MwLibrary *library, MwTaskId task, double most)
{
  MwDial dial = dial_of_task (library, task, MW_SUPPOSE_WEIGHT, "weight");

  dial.supposition.value = mw_library_task (library, task)->weight;
  set_notches (&dial, (Span){ 0, most }, (Span){ 0, most });
  return dial;
}

MwDial
mw_dial_for_cooldown (const MwLibrary *library, MwTaskId task)
{
  return dial_of_task (library, task, MW_SUPPOSE_RESTED, "cooldown");
}

/* Dividing gives the same number as reading its digits would. */
double
mw_dial_get_value (const MwDial *self, int notch)
{
  return self->exponent < 0 ? notch / pow (10, -self->exponent) : notch * pow (10, self->exponent);
}

int
mw_dial_find_notch (const MwDial *self, double value)
{
  return (int) CLAMP (round (value / pow (10, self->exponent)), self->first, self->last);
}

gboolean
mw_dial_is_general (const MwDial *self)
{
  if (!self->input)
    return TRUE;

  MwAbout about = mw_input_get_traits (self->input->input)->about;
  return about == MW_ABOUT_SELF || (about == MW_ABOUT_CHOSEN && self->input->of == MW_OF_SELF)
         || (about == MW_ABOUT_TASK && self->input->task != 0);
}

char *
mw_dial_dup_title (const MwDial *self, const MwLibrary *library)
{
  if (self->input)
    return mw_lab_dup_input_title (library, self->input);
  return g_strdup_printf (self->supposition.kind == MW_SUPPOSE_WEIGHT ? _ ("Weight of %s")
                                                                      : _ ("Cooldown of %s"),
                          mw_library_get_name (library, MW_RECORD_TASK, self->supposition.task));
}

char *
mw_dial_dup_reading (const MwDial *self, const MwLibrary *library, const MwBrainRecord *brain,
                     int notch)
{
  double value = mw_dial_get_value (self, notch);

  if (self->input && mw_lab_get_input_range (library, brain, self->input).has_names)
    return mw_lab_dup_reading (library, brain, self->input, (float) value);
  return mw_format_quantity (value, MAX (-self->exponent, 0),
                             self->input ? mw_lab_get_input_unit (library, self->input) : NULL);
}
