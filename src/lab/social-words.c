#include "config.h"

#include "lab/social-words.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "document/reading.h"
#include "lab/agents.h"
#include "lab/events.h"

const char *
mw_lab_name_agent (const MwWorld *world, MwAgentId agent)
{
  return mw_name_or_someone (mw_lab_get_agent (world, agent).name);
}

/* A record that an edit has deleted has no name. */
static const char *
name_record (const MwWorld *world, MwRecordType type, MwRecordId record)
{
  const char *name = mw_library_get_name (mw_world_get_library (world), type, record);

  return name ? name : "…";
}

char *
mw_lab_dup_deed (const MwWorld *world, const MwDeed *deed)
{
  const MwLibrary *library = mw_world_get_library (world);
  const MwActionRecord *action = mw_library_action (library, deed->action);
  const char *target = mw_lab_name_agent (world, deed->target);
  char *speech =
    action && action->speech.set ? mw_speech_dup_phrase (action->speech.value, target) : NULL;

  if (speech)
    return speech;
  return mw_deed_dup_phrase (name_record (world, MW_RECORD_ACTION, deed->action),
                             action && action->outcome.set ? (int) action->outcome.value : -1,
                             mw_library_get_name (library, MW_RECORD_ITEM, deed->item), target);
}

char *
mw_lab_dup_memory (const MwWorld *world, const MwHistoryEntry *entry)
{
  const MwDeed *deed = &entry->what.deed;
  g_autofree char *phrase = mw_lab_dup_deed (world, deed);

  switch (entry->kind) {
  case MW_HISTORY_DEED:
    /* Translators: an agent and a deed, as a line of its own. */
    return g_strdup_printf (entry->what.is_future ? C_ ("memory", "%s means to %s")
                                                  : C_ ("memory", "%s tried to %s"),
                            mw_lab_name_agent (world, deed->doer), phrase);
  case MW_HISTORY_GIFT:
    return g_strdup_printf (_ ("Parted with %s"), name_record (world, MW_RECORD_ITEM, deed->item));
  case MW_HISTORY_FAILURE:
    return g_strdup_printf (_ ("Failed at “%s” with %s"),
                            name_record (world, MW_RECORD_ACTION, deed->action),
                            mw_lab_name_agent (world, deed->target));
  default:
    return g_strdup_printf (_ ("Gave up “%s” about %s"),
                            name_record (world, MW_RECORD_STRATEGY, entry->strategy),
                            mw_lab_name_agent (world, deed->target));
  }
}

/* ---- Checks --------------------------------------------------------------------------------- */

static char *
describe_lack (const MwWorld *world, const char *doer, const MwCheck *check)
{
  const char *subject = mw_lab_name_agent (world, check->subject);
  const char *criterion = name_record (world, MW_RECORD_CRITERION, check->criterion);

  switch (check->lack) {
  case MW_LACK_SOMEONE:
    return check->criterion
             ? g_strdup_printf (_ ("%s knows nobody suitable who fits “%s”"), doer, criterion)
             : g_strdup (_ ("someone whom it refers to has not been picked"));
  case MW_LACK_ITEM:
    return check->criterion
             ? g_strdup_printf (_ ("%s holds nothing that fits “%s”"), subject, criterion)
             : g_strdup_printf (_ ("%s does not hold the strategy’s item"), subject);
  case MW_LACK_TRUTH:
    return g_strdup_printf (_ ("%s will not lie, and remembers no such deed"), doer);
  case MW_LACK_LIFE:
    return g_strdup_printf (_ ("%s is dead"), subject);
  default:
    return g_strdup (_ ("its action, or one that it speaks of, is missing"));
  }
}

static char *
describe_scruple (const MwWorld *world, const char *doer, const MwCheck *check)
{
  const char *action = name_record (world, MW_RECORD_ACTION, check->action);
  g_autofree char *value = mw_format_number (check->value, 1);
  g_autofree char *bound = mw_format_number (check->bound, 1);

  switch (check->result) {
  case MW_ACTION_TOO_EVIL:
    /* Translators: an action, a number, the doer and a number. */
    return g_strdup_printf (_ ("too evil for it. “%s” has wickedness %s here; %s goes down to %s"),
                            action, value, doer, bound);
  case MW_ACTION_TOO_GOOD:
    return g_strdup_printf (_ ("too good for it. “%s” has wickedness %s here; %s goes up to %s"),
                            action, value, doer, bound);
  case MW_ACTION_TOO_CHAOTIC:
    return g_strdup_printf (_ ("too chaotic for it. “%s” has anarchy %s here; %s goes down to %s"),
                            action, value, doer, bound);
  default:
    return g_strdup_printf (_ ("too lawful for it. “%s” has anarchy %s here; %s goes up to %s"),
                            action, value, doer, bound);
  }
}

char *
mw_lab_dup_check (const MwWorld *world, const MwTry *attempt, const MwCheck *check)
{
  const char *doer = mw_lab_name_agent (world, attempt->deed.doer);
  const char *target = mw_lab_name_agent (world, attempt->deed.target);
  g_autofree char *value = mw_format_number (check->value, 1);
  g_autofree char *bound = mw_format_number (check->bound, 1);
  g_autofree char *alone = mw_format_number (check->value - check->backing, 1);

  switch (check->result) {
  case MW_ACTION_NOT_PRIMED:
    return describe_lack (world, doer, check);
  case MW_ACTION_PAST_FAILURE:
    return g_strdup_printf (_ ("%s remembers failing at this with %s"), doer, target);
  case MW_ACTION_LOW_INTELLIGENCE:
    return g_strdup_printf (_ ("low intelligence. %s has %s; it takes %s"), doer, value, bound);
  case MW_ACTION_TOO_FOREIGN:
    return g_strdup_printf (_ ("too foreign. The gap to %s is %s; %s tolerates up to %s"), target,
                            value, doer, bound);
  case MW_ACTION_ATTITUDE_TOO_HIGH:
    return g_strdup_printf (_ ("too friendly. %s’s attitude to %s is %s; it needs at most %s"),
                            doer, target, value, bound);
  case MW_ACTION_ATTITUDE_TOO_LOW:
    return g_strdup_printf (_ ("too unfriendly. %s’s attitude to %s is %s; it needs at least %s"),
                            doer, target, value, bound);
  case MW_ACTION_BAD_ODDS:
    if (g_str_equal (alone, value))
      return g_strdup_printf (_ ("bad odds. %s seems %s; %s dares up to %s"), target, value, doer,
                              bound);
    return g_strdup_printf (_ ("bad odds. %s seems %s, or %s with bystanders; %s dares up to %s"),
                            target, alone, value, doer, bound);
  case MW_ACTION_LOW_COURAGE:
    return g_strdup_printf (_ ("low courage. %s has %s; it takes %s"), doer, value, bound);
  case MW_ACTION_SUCCESS:
  case MW_ACTION_FAILURE:
    return g_strdup ("");
  default:
    return describe_scruple (world, doer, check);
  }
}

char *
mw_lab_dup_stop (const MwWorld *world, guint step, const MwTry *attempt, const MwCheck *check)
{
  g_autofree char *cause = mw_lab_dup_check (world, attempt, check);

  return g_strdup_printf (_ ("Step %u, %s: %s"), step + 1,
                          name_record (world, MW_RECORD_ACTION, attempt->deed.action), cause);
}

/* ---- Fits ----------------------------------------------------------------------------------- */

MwAppraisal
mw_appraisal_of_goal (const MwWorld *world, const MwScan *scan, const MwTracedGoal *goal)
{
  const MwGoalRecord *record = mw_library_goal (mw_world_get_library (world), goal->goal);

  return (MwAppraisal){
    .world = world,
    .fit = &goal->fit,
    .filter = &record->filter,
    .source = record->source,
    .is_goal = TRUE,
    .evaluator = scan->agent,
    .target = goal->objective,
    .objective = goal->objective,
  };
}

static const MwFilterRecord *
get_filter (const MwAppraisal *self, MwCriterionId included)
{
  const MwCriterionRecord *criterion =
    mw_library_criterion (mw_world_get_library (self->world), included);

  return criterion ? &criterion->filter : self->filter;
}

static const char *
name_party (const MwAppraisal *self, MwAgentId agent, const char *role)
{
  return agent.generation != 0 ? mw_lab_name_agent (self->world, agent) : role;
}

static char *
name_attitude (const MwAppraisal *self, const MwFilterRecord *filter, MwLimitValue value)
{
  const char *target = mw_lab_name_agent (self->world, self->target);
  const char *other = name_record (self->world, MW_RECORD_CHARACTER, filter->named_character);
  gboolean is_to_target = value == MW_LIMIT_EVALUATOR_TO_TARGET
                          || value == MW_LIMIT_OBJECTIVE_TO_TARGET
                          || value == MW_LIMIT_STEP_TARGET_TO_TARGET;

  if (value <= MW_LIMIT_TARGET_TO_EVALUATOR)
    other = mw_lab_name_agent (self->world, self->evaluator);
  else if (value <= MW_LIMIT_TARGET_TO_OBJECTIVE)
    other = name_party (self, self->objective, _ ("the objective"));
  else if (value <= MW_LIMIT_TARGET_TO_STEP_TARGET)
    other = name_party (self, self->step_target, _ ("the step target"));
  return g_strdup_printf (_ ("%s’s attitude to %s"), is_to_target ? other : target,
                          is_to_target ? target : other);
}

static char *
name_stat (const MwAppraisal *self, MwCompare compare, MwLimitValue value)
{
  const char *stat = mw_limit_value_get_noun (value);
  const char *evaluator = mw_lab_name_agent (self->world, self->evaluator);
  const char *subject = self->fit->item ? name_record (self->world, MW_RECORD_ITEM, self->fit->item)
                                        : mw_lab_name_agent (self->world, self->target);

  if (compare == MW_COMPARE_TARGET || compare == MW_COMPARE_EVALUATOR)
    /* Translators: an agent or an item, and a stat. */
    return g_strdup_printf (C_ ("stat", "%s’s %s"),
                            compare == MW_COMPARE_TARGET ? subject : evaluator, stat);
  if (compare == MW_COMPARE_RELATIVE_TO_INITIATOR)
    return g_strdup_printf (_ ("%s’s %s minus that of whoever last acted on %s"), subject, stat,
                            evaluator);
  return g_strdup_printf (_ ("%s’s %s minus %s’s"), subject, stat,
                          compare == MW_COMPARE_RELATIVE_TO_EVALUATOR
                            ? evaluator
                            : name_party (self, self->objective, _ ("the objective")));
}

static char *
describe_limit (const MwAppraisal *self, const MwTracedLimit *traced, guint32 *out_source)
{
  const MwFilterRecord *filter = get_filter (self, traced->included);
  const MwLimitRecord *limit = &filter->limits.items[traced->position];
  g_autofree char *measure = limit->value >= MW_LIMIT_EVALUATOR_TO_TARGET
                               ? name_attitude (self, filter, limit->value)
                               : name_stat (self, filter->compare, limit->value);
  g_autofree char *value = mw_format_number (traced->value, 1);
  g_autofree char *range =
    mw_range_dup_phrase (limit->low.set ? (double) limit->low.value : -INFINITY,
                         limit->high.set ? (double) limit->high.value : INFINITY);

  *out_source = limit->source;
  if (!traced->is_known)
    return g_strdup_printf (_ ("There is no telling %s"), measure);
  /* Translators: what is measured, such as "Mira’s wealth", a number and a range. */
  return g_strdup_printf (_ ("%s is %s; it needs %s"), measure, value, range);
}

static char *
describe_appeal (const MwAppraisal *self)
{
  const MwLibrary *library = mw_world_get_library (self->world);
  MwSocialState state = { .size = sizeof state };

  mw_agent_get_social_state (self->world, self->evaluator, &state);

  const MwMindsetRecord *mindset = mw_library_mindset (library, state.mindset);
  g_autofree char *appeal = mw_format_number (self->fit->appeal, 1);
  g_autofree char *least =
    mw_format_number ((mindset ? mindset : &library->default_mindset)->wants_items_from, 0);

  return g_strdup_printf (_ ("%s’s %s has appeal %s; %s wants items from %s"),
                          mw_lab_name_agent (self->world, self->target),
                          name_record (self->world, MW_RECORD_ITEM, self->fit->item), appeal,
                          mw_lab_name_agent (self->world, self->evaluator), least);
}

static char *
describe_misfit (const MwAppraisal *self)
{
  const MwFilterRecord *filter = get_filter (self, self->fit->included);
  const char *evaluator = mw_lab_name_agent (self->world, self->evaluator);
  const char *target = mw_lab_name_agent (self->world, self->target);
  const char *item = name_record (self->world, MW_RECORD_ITEM, self->fit->item);

  switch (self->fit->verdict) {
  case MW_FIT_LAST_ACTION:
    return g_strdup_printf (
      filter->last_action_role == MW_DEED_INITIATOR ? _ ("%s’s last deed was not “%s”")
                                                    : _ ("The last deed done to %s was not “%s”"),
      target, name_record (self->world, MW_RECORD_ACTION, filter->last_action));
  case MW_FIT_LAST_TREATMENT:
    return g_strdup_printf (filter->last_treatment.value == MW_TREATMENT_HOSTILE
                              ? _ ("The last deed done to %s was not a hostile one by %s")
                            : filter->last_treatment.value == MW_TREATMENT_NEUTRAL
                              ? _ ("The last deed done to %s was not a neutral one by %s")
                              : _ ("The last deed done to %s was not a friendly one by %s"),
                            evaluator, target);
  case MW_FIT_DEAD:
    return g_strdup_printf (_ ("%s is dead"), target);
  case MW_FIT_HOLDS_NOTHING:
    return g_strdup_printf (_ ("%s holds nothing"), target);
  case MW_FIT_HAS_ONE:
    return g_strdup_printf (_ ("%s holds %s, which %s has too"), target, item, evaluator);
  case MW_FIT_GAVE_ONE:
    return g_strdup_printf (_ ("%s holds %s, which %s remembers parting with"), target, item,
                            evaluator);
  default:
    return describe_appeal (self);
  }
}

guint
mw_appraisal_count_reasons (const MwAppraisal *self)
{

  gboolean has_appeal = self->is_goal && self->fit->item != 0;

  return self->fit->verdict != MW_FIT_YES ? 1 : self->fit->limit_count + has_appeal;
}

char *
mw_appraisal_dup_reason (const MwAppraisal *self, guint place, guint32 *out_source)
{
  const MwFit *fit = self->fit;

  *out_source = fit->included ? mw_library_get_source (mw_world_get_library (self->world),
                                                       MW_RECORD_CRITERION, fit->included)
                              : self->source;
  if (fit->verdict != MW_FIT_YES && fit->verdict != MW_FIT_OUT_OF_LIMIT)
    return describe_misfit (self);
  return place < fit->limit_count ? describe_limit (self, &fit->limits[place], out_source)
                                  : describe_appeal (self);
}

char *
mw_appraisal_dup_reasons (const MwAppraisal *self, guint32 *out_source)
{
  GString *text = g_string_new (NULL);

  *out_source = self->source;
  for (guint i = 0; i < mw_appraisal_count_reasons (self); i++) {
    guint32 source = 0;
    g_autofree char *reason = mw_appraisal_dup_reason (self, i, i == 0 ? out_source : &source);

    g_string_append_printf (text, "%s%s", i > 0 ? ". " : "", reason);
  }
  return g_string_free (text, FALSE);
}
