/* Surveys of the agents in a scene, as they are now. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/language.h"
#include "document/reading.h"
#include "lab/agents.h"
#include "lab/social-words.h"
#include "lab/survey-private.h"

static const MwAgentId nobody = { 0 };

typedef struct Canvass {
  MwSurveyDraft *draft;
  MwWorld *world;
  const MwLibrary *library;
  MwAgentId agents[MW_SURVEYED_AGENTS];
  guint n_agents;
} Canvass;

static void
add_appraisal (const Canvass *self, const MwAppraisal *appraisal)
{
  guint32 source = 0;
  char *reasons = mw_appraisal_dup_reasons (appraisal, &source);

  mw_survey_draft_add (self->draft, self->world, appraisal->evaluator, appraisal->target,
                       appraisal->fit->verdict == MW_FIT_YES, reasons, source);
}

/* ---- Goals and strategies ------------------------------------------------------------------- */

static const MwScan *
scan_everyone (const Canvass *self, MwAgentId agent)
{
  static const MwScan nothing = { 0 };
  const MwScan *scan = NULL;

  return mw_agent_preview_scan (self->world, agent, self->agents, self->n_agents, &scan) == MW_OK
           ? scan
           : &nothing;
}

static void
ask_about_goal (const Canvass *self, MwAgentId agent)
{
  const MwScan *scan = scan_everyone (self, agent);

  for (guint i = 0; i < scan->goal_count; i++) {
    if (scan->goals[i].goal == self->draft->record) {
      MwAppraisal appraisal = mw_appraisal_of_goal (self->world, scan, &scan->goals[i]);

      add_appraisal (self, &appraisal);
    }
  }
}

/* How far a strategy got with one objective. */
typedef struct Prospect {
  const MwTracedGoal *goal;
  const MwTracedStrategy *strategy; /* NULL while the goal rests */
} Prospect;

static guint
rate (Prospect prospect)
{
  if (!prospect.strategy)
    return prospect.goal ? 1 : 0;
  return prospect.strategy->verdict == MW_STRATEGY_POSSIBLE ? G_MAXUINT
                                                            : 2 + prospect.strategy->step_count;
}

static Prospect
find_best_prospect (const MwScan *scan, MwGoalId goal, MwStrategyId strategy)
{
  Prospect best = { 0 };

  for (guint i = 0; i < scan->goal_count; i++) {
    Prospect prospect = { .goal = &scan->goals[i] };

    if (prospect.goal->goal != goal || prospect.goal->importance == 0)
      continue;
    for (guint j = 0; j < prospect.goal->strategy_count; j++)
      if (scan->strategies[prospect.goal->first_strategy + j].strategy == strategy)
        prospect.strategy = &scan->strategies[prospect.goal->first_strategy + j];
    if (rate (prospect) > rate (best))
      best = prospect;
  }
  return best;
}

static char *
describe_prospect (const Canvass *self, const MwScan *scan, Prospect prospect, guint32 *out_source)
{
  const MwStrategyRecord *record = mw_library_strategy (self->library, self->draft->record);
  const MwTracedStrategy *traced = prospect.strategy;

  *out_source = record->source;
  if (!traced)
    *out_source = mw_library_get_source (self->library, MW_RECORD_GOAL, record->goal);

  if (!prospect.goal)
    return g_strdup (_ ("Its goal fits nobody"));
  if (!traced || traced->verdict == MW_STRATEGY_RESTING)
    return g_strdup (_ ("It is resting for its goal’s cooldown"));
  if (traced->verdict == MW_STRATEGY_FAILED_BEFORE)
    return g_strdup (_ ("It has failed before"));
  if (traced->verdict == MW_STRATEGY_POSSIBLE)
    return g_strdup (traced->waives_morals ? _ ("A sudden change sets morals aside") : "");
  if (traced->step_count == 0)
    return g_strdup (_ ("It has no steps"));

  guint last = traced->step_count - 1;
  const MwTracedStep *step = &scan->steps[traced->first_step + last];

  *out_source = record->steps.items[last].source;
  return mw_lab_dup_stop (self->world, last, &step->attempt, &step->check);
}

static void
ask_about_strategy (const Canvass *self, MwAgentId agent)
{
  MwStrategyId id = self->draft->record;
  const MwScan *scan = scan_everyone (self, agent);
  Prospect best = find_best_prospect (scan, mw_library_strategy (self->library, id)->goal, id);
  guint32 source = 0;
  char *reason = describe_prospect (self, scan, best, &source);

  mw_survey_draft_add (self->draft, self->world, agent, best.goal ? best.goal->objective : nobody,
                       rate (best) == G_MAXUINT, reason, source);
}

/* ---- Criteria ------------------------------------------------------------------------------- */

/* If the criterion is about a third person, everyone else gets a turn at being that. */
static MwAppraisal
match (const Canvass *self, MwAgentId evaluator, MwAgentId target, MwItemId item, MwFit *out_fit)
{
  const MwCriterionRecord *record = mw_library_criterion (self->library, self->draft->record);
  MwCriterionQuery query = { sizeof query, self->draft->record, evaluator, target, .item = item };

  mw_world_match_criterion (self->world, &query, out_fit);
  gboolean needs_third = out_fit->verdict == MW_FIT_OUT_OF_LIMIT && !out_fit->limits[0].is_known;

  for (guint i = 0; needs_third && i < self->n_agents && out_fit->verdict != MW_FIT_YES; i++) {
    if (mw_agent_ids_equal (self->agents[i], evaluator)
        || mw_agent_ids_equal (self->agents[i], target))
      continue;
    query.objective = query.step_target = self->agents[i];
    mw_world_match_criterion (self->world, &query, out_fit);
    self->draft->survey.note = _ ("Each of the others was tried as the objective or step target.");
  }
  return (MwAppraisal){
    .world = self->world,
    .fit = out_fit,
    .filter = &record->filter,
    .source = record->source,
    .evaluator = evaluator,
    .target = target,
    .objective = query.objective,
    .step_target = query.step_target,
  };
}

static void
ask_about_holdings (const Canvass *self, MwAgentId agent)
{
  MwHolding holding;

  for (guint i = 0; (holding = mw_agent_get_holding (self->world, agent, i)).item != 0; i++) {
    const MwItemRecord *item = mw_library_item (self->library, holding.item);
    MwFit fit = { 0 };
    guint32 source = 0;

    if (!item)
      continue;

    MwAppraisal appraisal = match (self, agent, agent, holding.item, &fit);
    char *reasons = mw_appraisal_dup_reasons (&appraisal, &source);
    MwSurveyEntry *entry = mw_survey_draft_add (self->draft, self->world, agent, nobody,
                                                fit.verdict == MW_FIT_YES, reasons, source);

    entry->title =
      mw_store_take (&self->draft->store,
                     g_strdup_printf (C_ ("holding", "%s’s %s"), entry->who, item->heading.name));
  }
}

static void
ask_about_criterion (const Canvass *self, MwAgentId agent)
{
  if (mw_library_criterion (self->library, self->draft->record)->filter.subject
      == MW_SUBJECT_ITEM) {
    ask_about_holdings (self, agent);
    return;
  }

  for (guint i = 0; i < self->n_agents; i++) {
    if (!mw_agent_ids_equal (self->agents[i], agent)) {
      MwFit fit = { 0 };
      MwAppraisal appraisal = match (self, agent, self->agents[i], 0, &fit);

      add_appraisal (self, &appraisal);
    }
  }
}

/* ---- Actions -------------------------------------------------------------------------------- */

static void
ask_about_action (const Canvass *self, MwAgentId agent)
{
  for (guint i = 0; i < self->n_agents; i++) {
    MwTry attempt = { .deed = { self->draft->record, agent, self->agents[i], 0 } };
    MwCheck check = { 0 };

    if (mw_agent_ids_equal (self->agents[i], agent))
      continue;
    mw_world_check_action (self->world, &attempt, MW_RIGOR_IN_PRINCIPLE, &check);

    g_autofree char *cause = mw_lab_dup_check (self->world, &attempt, &check);

    mw_survey_draft_add (self->draft, self->world, agent, self->agents[i],
                         check.result == MW_ACTION_SUCCESS, mw_dup_capitalized (cause),
                         self->draft->survey.question.record);
  }
}

/* FALSE if there are too many to take them all. */
static gboolean
gather (Canvass *self)
{
  for (guint i = 0; i < mw_world_count_agents (self->world); i++) {
    MwAgentId agent = mw_world_get_agent (self->world, i);
    MwAgentState state = mw_lab_get_agent (self->world, agent);

    if (!state.alive || !mw_lab_get_character (self->library, state.character)->social)
      continue;
    if (self->n_agents == MW_SURVEYED_AGENTS)
      return FALSE;
    self->agents[self->n_agents++] = agent;
  }
  return TRUE;
}

void
mw_survey_draft_ask_scene (MwSurveyDraft *self, MwWorld *world)
{
  Canvass canvass = { .draft = self, .world = world, .library = mw_world_get_library (world) };
  gboolean is_whole = gather (&canvass);

  for (guint i = 0; i < canvass.n_agents; i++) {
    if (self->type == MW_RECORD_GOAL)
      ask_about_goal (&canvass, canvass.agents[i]);
    else if (self->type == MW_RECORD_CRITERION)
      ask_about_criterion (&canvass, canvass.agents[i]);
    else if (self->type == MW_RECORD_ACTION)
      ask_about_action (&canvass, canvass.agents[i]);
    else
      ask_about_strategy (&canvass, canvass.agents[i]);
  }

  if (!is_whole)
    self->survey.note = _ ("The scene is crowded, so only its first agents were asked.");
  else if (canvass.n_agents < 2)
    self->survey.note = _ ("Place two or more social characters in the scene to see more.");
}
