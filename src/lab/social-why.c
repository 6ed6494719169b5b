#include "config.h"

#include "lab/social-why.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "lab/agents.h"
#include "lab/social-words.h"
#include "lab/store.h"

/* In a crowd, so many goals that fit are shown, and for each goal so many agents who do not. */
#define MOST_SHOWN 12

typedef struct Writer {
  const MwWorld *world;
  const MwLibrary *library;
  const MwScan *scan;
  MwStore *store;
  GArray *lines;
} Writer;

/* Takes `text`. */
static void
add (const Writer *self, MwWhyLineKind kind, MwWhyTone tone, guint32 source, char *text)
{
  MwWhyLine line = { kind, tone, mw_store_take (self->store, text), source };

  g_array_append_val (self->lines, line);
}

static void
add_detail (const Writer *self, guint32 source, char *text)
{
  add (self, MW_WHY_LINE_DETAIL, MW_WHY_TONE_PLAIN, source, text);
}

static void
add_promise (const Writer *self, guint place)
{
  const MwPromise *promise = &self->scan->promises[place];
  gboolean is_chosen = (gint32) place == self->scan->chosen_promise;
  g_autofree char *deed = mw_lab_dup_deed (self->world, &promise->deed);

  add (self, MW_WHY_LINE_PROMISE, is_chosen ? MW_WHY_TONE_YES : MW_WHY_TONE_PLAIN,
       mw_library_get_source (self->library, MW_RECORD_ACTION, promise->deed.action),
       g_strdup_printf (is_chosen ? _ ("Promise to %s, importance %d: taken up")
                                  : _ ("Promise to %s, importance %d"),
                        deed, promise->importance));
}

/* ---- Strategies ----------------------------------------------------------------------------- */

static void
add_pick (const Writer *self, const MwTracedGoal *goal, const MwTracedStep *steps,
          const MwStrategyRecord *strategy, guint place)
{
  const MwStepRecord *step = &strategy->steps.items[place];
  const MwCriterionRecord *criterion = mw_library_criterion (self->library, step->on.criterion);
  guint referenced = step->on.referenced_step;

  if (!criterion)
    return;

  MwAppraisal appraisal = {
    .world = self->world,
    .fit = &steps[place].fit,
    .filter = &criterion->filter,
    .evaluator = self->scan->agent,
    .target = steps[place].attempt.deed.target,
    .objective = goal->objective,
    .step_target = referenced > 0 && referenced <= place ? steps[referenced - 1].attempt.deed.target
                                                         : (MwAgentId){ 0 },
  };
  guint32 limit = 0;
  g_autofree char *reasons = mw_appraisal_dup_reasons (&appraisal, &limit);
  const char *target = mw_lab_name_agent (self->world, appraisal.target);

  add_detail (self, step->source,
              *reasons
                ? g_strdup_printf (_ ("%s fits “%s”: %s"), target, criterion->heading.name, reasons)
                : g_strdup_printf (_ ("%s fits “%s”"), target, criterion->heading.name));
}

static void
add_steps (const Writer *self, const MwTracedGoal *goal, const MwTracedStrategy *traced)
{
  const MwStrategyRecord *strategy = mw_library_strategy (self->library, traced->strategy);

  if (strategy->steps.count == 0)
    add_detail (self, strategy->source, g_strdup (_ ("It has no steps")));
  if (traced->waives_morals && traced->step_count > 0)
    add_detail (self, strategy->source, g_strdup (_ ("A sudden change sets morals aside")));

  for (guint i = 0; i < traced->step_count; i++) {
    const MwTracedStep *steps = &self->scan->steps[traced->first_step];
    guint32 source = strategy->steps.items[i].source;

    if (steps[i].is_assumed)
      add_detail (self, source, g_strdup_printf (_ ("Step %u is assumed to be possible"), i + 1));
    else if (steps[i].check.result != MW_ACTION_SUCCESS)
      add_detail (self, source,
                  mw_lab_dup_stop (self->world, i, &steps[i].attempt, &steps[i].check));
    else
      add_pick (self, goal, steps, strategy, i);
  }
}

static void
add_strategy (const Writer *self, const MwTracedGoal *goal, guint place)
{
  const MwTracedStrategy *traced = &self->scan->strategies[place];
  const MwStrategyRecord *strategy = mw_library_strategy (self->library, traced->strategy);
  const char *name = strategy->heading.name;
  g_autofree char *rest = mw_format_number (traced->rest_left, 1);
  MwWhyTone tone = MW_WHY_TONE_NO;
  char *text = NULL;

  if ((gint32) place == self->scan->chosen_strategy) {
    tone = MW_WHY_TONE_YES;
    text = g_strdup_printf (_ ("%s, difficulty %u: adopted"), name, traced->difficulty);
  } else if (traced->verdict == MW_STRATEGY_POSSIBLE) {
    tone = MW_WHY_TONE_PLAIN;
    text = g_strdup_printf (_ ("%s, difficulty %u: possible, but something else comes first"), name,
                            traced->difficulty);
  } else if (traced->verdict == MW_STRATEGY_RESTING) {
    text = g_strdup_printf (_ ("%s, difficulty %u: resting for another %s s"), name,
                            traced->difficulty, rest);
  } else if (traced->verdict == MW_STRATEGY_FAILED_BEFORE) {
    text = g_strdup_printf (_ ("%s, difficulty %u: failed before"), name, traced->difficulty);
  } else {
    text = g_strdup_printf (_ ("%s, difficulty %u: not possible"), name, traced->difficulty);
  }
  add (self, MW_WHY_LINE_STRATEGY, tone, strategy->source, text);
  add_steps (self, goal, traced);
}

/* ---- Goals ---------------------------------------------------------------------------------- */

static void
add_reasons (const Writer *self, const MwTracedGoal *goal)
{
  MwAppraisal appraisal = mw_appraisal_of_goal (self->world, self->scan, goal);

  for (guint i = 0; i < mw_appraisal_count_reasons (&appraisal); i++) {
    guint32 source = 0;
    char *reason = mw_appraisal_dup_reason (&appraisal, i, &source);

    add_detail (self, source, reason);
  }
}

static void
add_want (const Writer *self, const MwTracedGoal *goal)
{
  const MwGoalRecord *record = mw_library_goal (self->library, goal->goal);
  g_autofree char *rest = mw_format_number (goal->rest_left, 1);

  add (self, MW_WHY_LINE_GOAL, MW_WHY_TONE_YES, record->source,
       g_strdup_printf (_ ("Goal “%s” fits %s, importance %d"), record->heading.name,
                        mw_lab_name_agent (self->world, goal->objective), goal->importance));
  add_reasons (self, goal);

  if (goal->rest_left > 0)
    add_detail (self, record->source,
                g_strdup_printf (_ ("It was reached, and rests for another %s s"), rest));
  else if (goal->strategy_count == 0)
    add_detail (self, record->source, g_strdup (_ ("No strategy is for this goal")));
  else if (goal->importance <= self->scan->importance)
    add_detail (
      self, record->source,
      g_strdup_printf (_ ("What is under way has importance %d"), self->scan->importance));

  for (guint i = 0; i < goal->strategy_count; i++)
    add_strategy (self, goal, goal->first_strategy + i);
}

static int
compare_importance (gconstpointer a, gconstpointer b)
{
  return (*(const MwTracedGoal *const *) b)->importance
         - (*(const MwTracedGoal *const *) a)->importance;
}

static void
add_wants (const Writer *self)
{
  g_autoptr (GPtrArray) wants = g_ptr_array_new ();
  guint left_out = 0;

  for (guint i = 0; i < self->scan->goal_count; i++)
    if (self->scan->goals[i].importance > 0)
      g_ptr_array_add (wants, (gpointer) &self->scan->goals[i]);
  g_ptr_array_sort (wants, compare_importance);

  for (guint i = 0; i < wants->len; i++) {
    const MwTracedGoal *want = wants->pdata[i];

    if (i < MOST_SHOWN || want - self->scan->goals == self->scan->chosen_goal)
      add_want (self, want);
    else
      left_out++;
  }
  if (left_out > 0)
    add (self, MW_WHY_LINE_GOAL, MW_WHY_TONE_PLAIN, 0,
         g_strdup_printf (ngettext ("%u more goal fits", "%u more goals fit", left_out), left_out));
}

static void
add_misfits (const Writer *self, MwGoalId id)
{
  const MwGoalRecord *record = mw_library_goal (self->library, id);
  g_autoptr (GPtrArray) misfits = g_ptr_array_new ();
  gboolean fits_some = FALSE;

  for (guint i = 0; i < self->scan->goal_count; i++) {
    const MwTracedGoal *goal = &self->scan->goals[i];

    if (goal->goal == id && goal->importance == 0)
      g_ptr_array_add (misfits, (gpointer) goal);
    else if (goal->goal == id)
      fits_some = TRUE;
  }
  if (misfits->len == 0)
    return;

  add (self, MW_WHY_LINE_GOAL, MW_WHY_TONE_PLAIN, record->source,
       g_strdup_printf (fits_some ? _ ("Goal “%s” fits nobody else") : _ ("Goal “%s” fits nobody"),
                        record->heading.name));
  for (guint i = 0; i < MIN (misfits->len, MOST_SHOWN); i++)
    add_reasons (self, misfits->pdata[i]);
  if (misfits->len > MOST_SHOWN) {
    guint more = misfits->len - MOST_SHOWN;

    add_detail (self, record->source,
                g_strdup_printf (ngettext ("And %u more", "And %u more", more), more));
  }
}

/* ---- The whole ------------------------------------------------------------------------------ */

static void
name_choice (const Writer *self, MwSocialWhy *why)
{
  const MwScan *scan = self->scan;
  MwAgentId objective = { 0 };

  if (scan->chosen_strategy >= 0) {
    const MwTracedGoal *goal = &scan->goals[scan->chosen_goal];

    objective = goal->objective;
    why->goal = mw_store_copy_text (
      self->store, mw_library_get_name (self->library, MW_RECORD_GOAL, goal->goal));
    why->strategy = mw_store_copy_text (
      self->store, mw_library_get_name (self->library, MW_RECORD_STRATEGY,
                                        scan->strategies[scan->chosen_strategy].strategy));
  } else if (scan->chosen_promise >= 0) {
    objective = scan->promises[scan->chosen_promise].deed.target;
  }
  if (objective.generation != 0)
    why->objective = mw_store_copy_text (self->store, mw_lab_name_agent (self->world, objective));
}

static char *
dup_headline (const Writer *self, const MwSocialWhy *why)
{
  const char *agent = mw_lab_name_agent (self->world, self->scan->agent);

  if (why->strategy)
    return g_strdup_printf (why->is_forecast ? _ ("Why %s would choose %s, about %s")
                                             : _ ("Why %s chose %s, about %s"),
                            agent, why->strategy, why->objective);
  if (why->objective)
    return g_strdup_printf (_ ("Why %s keeps a promise about %s"), agent, why->objective);
  if (self->library->project.goals.count == 0)
    return g_strdup_printf (_ ("%s has no goals to pursue"), agent);
  if (self->scan->goal_count == 0)
    return g_strdup_printf (_ ("%s notices nobody to have a goal about"), agent);
  return g_strdup_printf (_ ("Why %s takes up no strategy"), agent);
}

MwSocialWhy *
mw_social_why_new (const MwWorld *world, const MwScan *scan, gboolean is_forecast)
{
  MwStore *store = NULL;
  MwSocialWhy *self = mw_stored_new (sizeof *self, &store);
  Writer writer = { world, mw_world_get_library (world), scan, store,
                    g_array_new (FALSE, FALSE, sizeof (MwWhyLine)) };

  for (guint i = 0; i < scan->promise_count; i++)
    add_promise (&writer, i);
  add_wants (&writer);
  for (MwGoalId id = 1; id <= writer.library->project.goals.count; id++)
    add_misfits (&writer, id);

  *self = (MwSocialWhy){
    .agent = mw_store_copy_text (store, mw_lab_name_agent (world, scan->agent)),
    .agent_source = mw_lab_get_agent (world, scan->agent).source,
    .time = (double) scan->step / mw_world_get_tick_rate (world),
    .is_forecast = is_forecast,
    .n_lines = writer.lines->len,
  };
  self->lines = mw_store_take (store, g_array_free (writer.lines, FALSE));
  name_choice (&writer, self);
  self->headline = mw_store_take (store, dup_headline (&writer, self));
  return self;
}

MwSocialWhy *
mw_social_why_ref (MwSocialWhy *self)
{
  return mw_stored_ref (self);
}

void
mw_social_why_unref (MwSocialWhy *self)
{
  mw_stored_unref (self);
}
