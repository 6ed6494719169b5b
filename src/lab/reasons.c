#include "config.h"

#include "lab/reasons.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/wording.h"
#include "lab/events.h"
#include "lab/failures.h"
#include "lab/inputs.h"
#include "lab/target-reasons.h"

/* A difference that two decimal places would show as nothing. */
#define HAIR 0.005f

static char *
dup_seconds (float seconds)
{
  return mw_format_quantity (seconds, seconds < 1 ? 2 : 1, mw_unit_get_symbol (MW_UNIT_SECONDS));
}

/* With its target, which is all that tells apart two candidates of one task. */
static char *
dup_name (const MwReasoning *self, gint32 place)
{
  if (place < 0)
    return g_strdup (_ ("the running task"));
  const MwWhyCandidate *candidate = &self->candidates[place];
  if (!candidate->target)
    return g_strdup (candidate->task);
  return g_strdup_printf (_ ("%s (%s)"), candidate->task, mw_name_or_someone (candidate->target));
}

static float
get_lead (const MwReasoning *self, gint32 ahead, gint32 behind)
{
  return self->candidates[ahead].total - (behind < 0 ? 0 : self->candidates[behind].total);
}

/* The one that cost it most, or NULL if none cost it anything. */
static const MwWhyConsideration *
find_weakest (const MwWhyCandidate *candidate)
{
  const MwWhyConsideration *weakest = NULL;
  for (guint i = 0; i < candidate->n_considerations; i++)
    if (candidate->considerations[i].score < (weakest ? weakest->score : 1 - HAIR))
      weakest = &candidate->considerations[i];
  return weakest;
}

/* Between two targets of one task, what they score alike decides nothing, however low it is. NULL
 * if it is behind on none. */
static const MwWhyConsideration *
find_furthest_behind (const MwWhyCandidate *candidate, const MwWhyCandidate *winner)
{
  const MwWhyConsideration *furthest = NULL;
  float least_share = 1;

  for (guint i = 0; i < MIN (candidate->n_considerations, winner->n_considerations); i++) {
    float own = candidate->considerations[i].score, other = winner->considerations[i].score;

    if (own < least_share * other) {
      furthest = &candidate->considerations[i];
      least_share = own / other;
    }
  }
  return furthest;
}

/* ---- Those that could not run --------------------------------------------------------------- */

static char *
explain_yes_or_no (const MwReasoning *self, const MwInputRecord *input, float raw)
{
  g_autofree char *fact = mw_lab_dup_fact (self->library, self->brain, input, raw);

  /* Translators: %s is a clause, such as "the target is out of sight". */
  return g_strdup_printf (_ ("Cannot run: %s"), fact);
}

static char *
explain_missed_level (const MwReasoning *self, const MwInputRecord *input, const char *title,
                      float raw, float needed)
{
  g_autofree char *reading = mw_lab_dup_reading (self->library, self->brain, input, raw);
  g_autofree char *limit = mw_lab_dup_reading (self->library, self->brain, input, needed);
  gboolean is_too_low = raw < needed;

  if (input->input == MW_INPUT_SIGNAL_IS)
    return g_strdup (_ ("Cannot run: it is the wrong kind of signal"));
  if (mw_input_is_yes_or_no (input->input))
    return explain_yes_or_no (self, input, raw);
  if (input->input == MW_INPUT_SEVERITY && is_too_low)
    return g_strdup_printf (_ ("Cannot run: severity is %s, needs %s"), reading, limit);
  if (input->input == MW_INPUT_ALERTNESS && is_too_low)
    return g_strdup_printf (_ ("Cannot run: alertness is %s, needs %s"), reading, limit);
  if (is_too_low)
    return g_strdup_printf (_ ("Cannot run: %s is %s, needs at least %s"), title, reading, limit);
  return g_strdup_printf (_ ("Cannot run: %s is %s, needs at most %s"), title, reading, limit);
}

/* Of a condition whose reading lies within its range. */
static char *
explain_negation (const MwReasoning *self, const MwConditionRecord *condition, const char *title,
                  float raw)
{
  const MwInputRecord *input = &condition->reading;
  float low = 0, high = 0;

  mw_level_resolve (&condition->low, self->brain, &low);
  mw_level_resolve (&condition->high, self->brain, &high);
  g_autofree char *reading = mw_lab_dup_reading (self->library, self->brain, input, raw);
  g_autofree char *from = mw_lab_dup_reading (self->library, self->brain, input, low);
  g_autofree char *to = mw_lab_dup_reading (self->library, self->brain, input, high);

  if (!condition->high.set && !condition->low.set)
    return g_strdup_printf (_ ("Cannot run: its condition on %s never passes"), title);
  if (mw_input_is_yes_or_no (input->input))
    return explain_missed_level (self, input, title, raw, 1 - raw);
  if (!condition->high.set)
    return g_strdup_printf (_ ("Cannot run: %s is %s, needs less than %s"), title, reading, from);
  if (!condition->low.set)
    return g_strdup_printf (_ ("Cannot run: %s is %s, needs more than %s"), title, reading, to);
  return g_strdup_printf (_ ("Cannot run: %s is %s, needs to be outside %s to %s"), title, reading,
                          from, to);
}

static char *
explain_condition (const MwReasoning *self, const MwTracedCandidate *traced)
{
  const MwTaskRecord *task = mw_library_task (self->library, traced->choice.task);
  const MwConditionRecord *condition = &task->conditions.items[traced->condition];
  g_autofree char *title = mw_lab_dup_input_subject (self->library, &condition->reading);
  const MwOptionalLevel *limits[] = { &condition->low, &condition->high };
  float raw = traced->condition_raw;
  gboolean is_within = TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++) {
    float needed = 0;
    if (!limits[i]->set)
      continue;
    if (!mw_level_resolve (limits[i], self->brain, &needed))
      return g_strdup_printf (_ ("Cannot run: its brain has no severity called %s"),
                              limits[i]->name);
    gboolean is_past = limits[i] == &condition->low ? raw < needed : raw > needed;
    if (is_past && !condition->not )
      return explain_missed_level (self, &condition->reading, title, raw, needed);
    is_within &= !is_past;
  }
  if (is_within && condition->not )
    return explain_negation (self, condition, title, raw);
  if (condition->reading.input == MW_INPUT_IN_ZONE)
    return g_strdup_printf (_ ("Cannot run: the scene has no zone called %s"),
                            condition->reading.zone);
  return g_strdup_printf (_ ("Cannot run: its condition on %s does not hold"), title);
}

static char *
explain_no_target (const MwReasoning *self, const MwTracedCandidate *traced)
{
  const MwTaskRecord *task = mw_library_task (self->library, traced->choice.task);
  if (!task || task->target == MW_TARGET_NONE)
    return g_strdup (_ ("Cannot run: its target is gone"));
  if (task->target == MW_TARGET_SIGNAL)
    return g_strdup (_ ("Cannot run: no signal in memory fits"));

  g_autofree char *range =
    mw_format_quantity (task->target_range, 1, mw_unit_get_symbol (MW_UNIT_METERS));
  if (task->target == MW_TARGET_AGENT)
    return g_strdup_printf (_ ("Cannot run: nobody within %s fits"), range);
  return g_strdup_printf (_ ("Cannot run: no object within %s fits"), range);
}

static char *
explain_too_low (const MwReasoning *self, guint place, guint32 *out_source)
{
  const MwWhyCandidate *candidate = &self->candidates[place];
  const MwWhyConsideration *weakest = find_weakest (candidate);

  if (!weakest || weakest->score >= HAIR)
    return g_strdup_printf (_ ("Too low: %.2f is not above the minimum score of %.2f"),
                            candidate->total, self->decision->minimum_score);
  *out_source = weakest->source;
  /* Translators: %s is a clause, such as "Hunger is 20". */
  return g_strdup_printf (_ ("Ruled out: %s, which scores 0"), weakest->fact);
}

static char *
explain_cooldown (const MwTracedCandidate *traced)
{
  g_autofree char *left = dup_seconds (traced->cooldown_left);
  return g_strdup_printf (_ ("Cannot run: cooling down for another %s"), left);
}

/* ---- Those that could ----------------------------------------------------------------------- */

static gint32
find_runner_up (const MwReasoning *self)
{
  gint32 best = -1;
  for (gint32 i = 0; i < (gint32) self->decision->candidate_count; i++)
    if (i != self->decision->winner && self->candidates[i].verdict == MW_VERDICT_CANDIDATE
        && (best < 0 || get_lead (self, i, best) > 0))
      best = i;
  return best;
}

static char *
dup_lead (float lead)
{
  /* Translators: a lead in score, as in "Leads by less than 0.01". */
  return lead < HAIR ? g_strdup (_ ("less than 0.01")) : g_strdup_printf ("%.2f", lead);
}

static char *
explain_win (const MwReasoning *self)
{
  const MwDecision *decision = self->decision;
  if (decision->candidates[decision->winner].forced)
    return g_strdup (_ ("Forced: it wins whatever the scores"));

  gint32 rival =
    decision->outcome == MW_DECISION_BEATEN ? decision->previous : find_runner_up (self);
  if (rival < 0)
    return g_strdup (_ ("Nothing else can run"));

  g_autofree char *name = dup_name (self, rival);
  float lead = get_lead (self, decision->winner, rival);
  if (decision->outcome == MW_DECISION_BEATEN) {
    g_autofree char *amount = dup_lead (lead);
    return g_strdup_printf (_ ("Took over from %s, with a lead of %s over a margin of %.2f"), name,
                            amount, decision->switch_margin);
  }
  if (lead == 0)
    return g_strdup_printf (_ ("Tied with %s, and comes first"), name);
  if (lead < HAIR)
    return g_strdup_printf (_ ("Won by less than 0.01 over %s"), name);
  return g_strdup_printf (_ ("Won by %.2f over %s"), lead, name);
}

/* It runs, though it did not win. */
static char *
explain_holding_on (const MwReasoning *self)
{
  const MwDecision *decision = self->decision;
  if (decision->outcome == MW_DECISION_STARTED_PENDING)
    return g_strdup (_ ("It was pending, and now has its turn"));
  if (decision->outcome == MW_DECISION_NOT_INTERRUPTIBLE)
    return g_strdup (_ ("Keeps running: it cannot be interrupted"));
  if (decision->outcome == MW_DECISION_MIN_DURATION) {
    g_autofree char *left = dup_seconds (decision->min_duration_left);
    return g_strdup_printf (_ ("Keeps running: its minimum duration lasts another %s"), left);
  }

  g_autofree char *winner = dup_name (self, decision->winner);
  g_autofree char *lead = dup_lead (get_lead (self, decision->winner, decision->chosen));
  return g_strdup_printf (_ ("Keeps running: %s leads by %s, within the margin of %.2f"), winner,
                          lead, decision->switch_margin);
}

/* It won, but does not run. */
static char *
explain_waiting (const MwReasoning *self)
{
  const MwDecision *decision = self->decision;
  g_autofree char *running = dup_name (self, decision->chosen);

  if (decision->outcome == MW_DECISION_STARTED_PENDING)
    return g_strdup_printf (_ ("Scored highest, but %s was pending and goes first"), running);
  if (decision->outcome == MW_DECISION_NOT_INTERRUPTIBLE)
    return g_strdup_printf (_ ("Pending: %s cannot be interrupted"), running);
  if (decision->outcome == MW_DECISION_MIN_DURATION) {
    g_autofree char *left = dup_seconds (decision->min_duration_left);
    return g_strdup_printf (_ ("Pending: %s must run for another %s"), running, left);
  }

  g_autofree char *lead = dup_lead (get_lead (self, decision->winner, decision->chosen));
  return g_strdup_printf (_ ("Leads by %s, but needs more than %.2f to take over from %s"), lead,
                          decision->switch_margin, running);
}

static char *
explain_loss (const MwReasoning *self, guint place, guint32 *out_source)
{
  const MwDecision *decision = self->decision;
  const MwTracedCandidate *winner = &decision->candidates[decision->winner];
  g_autofree char *name = dup_name (self, decision->winner);
  float gap = get_lead (self, decision->winner, (gint32) place);

  if (winner->forced && winner->choice.task != decision->candidates[place].choice.task)
    return g_strdup_printf (_ ("Lost to %s, which is forced"), name);
  if (gap <= 0)
    return g_strdup_printf (_ ("Tied with %s, which comes first"), name);
  if (gap < HAIR)
    return g_strdup (_ ("Lost by less than 0.01"));

  const MwWhyConsideration *weakest =
    winner->choice.task == decision->candidates[place].choice.task
      ? find_furthest_behind (&self->candidates[place], &self->candidates[decision->winner])
      : find_weakest (&self->candidates[place]);
  if (!weakest)
    return g_strdup_printf (_ ("Lost by %.2f"), gap);
  *out_source = weakest->source;
  /* Translators: %s is a clause, such as "Hunger is 20". */
  return g_strdup_printf (_ ("Lost by %.2f: %s, which scores %.2f"), gap, weakest->fact,
                          weakest->score);
}

static char *
explain (const MwReasoning *self, guint place, guint32 *out_source)
{
  const MwTracedCandidate *traced = &self->decision->candidates[place];
  const MwWhyCandidate *candidate = &self->candidates[place];

  if (candidate->chosen)
    return candidate->won ? explain_win (self) : explain_holding_on (self);
  if (candidate->won)
    return explain_waiting (self);

  switch (traced->verdict) {
  case MW_VERDICT_CANDIDATE:
    return explain_loss (self, place, out_source);
  case MW_VERDICT_TOO_LOW:
    return explain_too_low (self, place, out_source);
  case MW_VERDICT_DISABLED:
    return g_strdup (_ ("Cannot run: it is switched off"));
  case MW_VERDICT_COOLING_DOWN:
    return traced->cools_per_target ? mw_target_reason_dup (self->library, traced)
                                    : explain_cooldown (traced);
  case MW_VERDICT_TAKEN:
  case MW_VERDICT_NOT_KNOWN:
  case MW_VERDICT_WRONG_RELATION:
  case MW_VERDICT_NOT_OWNED:
    return mw_target_reason_dup (self->library, traced);
  case MW_VERDICT_CONDITION_FAILED:
    *out_source = traced->condition_source;
    return explain_condition (self, traced);
  case MW_VERDICT_NO_TARGET:
    return explain_no_target (self, traced);
  }
  g_return_val_if_reached (NULL);
}

/* A failure on one target says nothing of another, unless it is why they all must wait. */
static gboolean
has_failure_to_tell (const MwTracedCandidate *traced)
{
  return traced->last_failure.cause != MW_FAILURE_NONE
         && (traced->verdict == MW_VERDICT_COOLING_DOWN || traced->verdict == MW_VERDICT_NO_TARGET
             || g_strcmp0 (traced->choice.target.name, traced->last_failure.target) == 0);
}

char *
mw_reasoning_dup_reason (const MwReasoning *self, guint place, guint32 *out_source)
{
  const MwWhyCandidate *candidate = &self->candidates[place];
  g_autofree char *reason = explain (self, place, out_source);
  const MwTracedCandidate *traced = &self->decision->candidates[place];

  if (traced->is_held)
    return g_strdup_printf (
      /* Translators: first comes a reason, such as "Won by 0.36 over Patrol". */
      _ ("%s. It holds the %.2f that it started with, and would now score %.2f"), reason,
      traced->choice.total, traced->unheld_total);
  if (has_failure_to_tell (traced)) {
    g_autofree char *words =
      mw_failure_dup_words (self->library, traced->choice.task, &traced->last_failure, out_source);
    /* Translators: first comes a reason, such as "Lost by 0.36", and last a clause, such as "there
     * is no way home". */
    return g_strdup_printf (_ ("%s. Its last try failed: %s"), reason, words);
  }
  if (!candidate->is_strategy)
    return g_steal_pointer (&reason);
  /* Translators: first comes a reason, such as "Lost by 0.36". */
  return g_strdup_printf (_ ("%s. It is a strategy of importance %.0f"), reason,
                          candidate->total * 10);
}
