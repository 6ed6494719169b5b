/* Strategies that cannot be carried out, and goals and criteria that nothing can meet. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/checks.h"
#include "document/reading.h"
#include "document/references.h"
#include "document/steps.h"
#include "engine/library/bounds.h"

#define warn(self, ...) mw_checker_report ((self), MW_PROBLEM_WARNING, __VA_ARGS__)

/* --- Goals and criteria --- */

static gboolean
is_about_items (const MwRow *filter)
{
  return mw_row_get_choice (filter, "subject") == MW_SUBJECT_ITEM;
}

/* Its own limits, and then those of the criteria that it includes. */
static GPtrArray *
list_limits (MwChecker *self, const MwRow *filter)
{
  GPtrArray *limits = g_ptr_array_new ();

  for (guint depth = 0; filter && depth < MW_MAX_NESTING; depth++) {
    for (guint i = 0; i < mw_row_get_n_children (filter, "limits"); i++)
      g_ptr_array_add (limits, (gpointer) mw_row_get_child (filter, "limits", i));
    filter = mw_row_get_target (filter, "includes");
    if (filter)
      mw_checker_consult (self, MW_ROW_CRITERION);
    if (filter && (!mw_row_is_enabled (filter) || g_hash_table_contains (self->loops, filter)))
      break;
  }
  return limits;
}

static gboolean
is_about_step_target (const MwRow *limit)
{
  int value = mw_row_get_choice (limit, "value");

  return value == MW_LIMIT_STEP_TARGET_TO_TARGET || value == MW_LIMIT_TARGET_TO_STEP_TARGET;
}

/* Limits that measure the same thing have the same number, which is below N_MEASURES. Each named
 * character is another thing, so those limits have none. */
#define N_COMPARISONS (MW_COMPARE_RELATIVE_TO_INITIATOR + 1)
#define N_MEASURES (MW_LIMIT_TARGET_TO_NAMED * N_COMPARISONS)

static int
get_measure (const MwRow *limit)
{
  int value = mw_row_get_choice (limit, "value");
  int compare = value >= MW_LIMIT_EVALUATOR_TO_TARGET
                  ? MW_COMPARE_TARGET
                  : mw_row_get_choice (mw_row_get_owner (limit), "compare");

  if (value < 0 || value == MW_LIMIT_TARGET_TO_NAMED || compare < 0)
    return -1;
  return value * N_COMPARISONS + compare;
}

/* Why the limit has nothing to measure, or NULL. */
static const char *
explain_no_value (const MwRow *filter, const MwRow *limit)
{
  int value = mw_row_get_choice (limit, "value");
  int compare = mw_row_get_choice (filter, "compare");

  if (value == MW_LIMIT_INFLUENCE && (!is_about_items (filter) || compare != MW_COMPARE_TARGET))
    return _ ("Only items have influence, so nothing can meet this");
  if (value == MW_LIMIT_COURAGE && is_about_items (filter) && compare != MW_COMPARE_EVALUATOR)
    return _ ("Items have no courage, so nothing can meet this");
  if (value == MW_LIMIT_TARGET_TO_NAMED && !mw_row_has (filter, "named_character"))
    return _ ("No character is named, so nothing can meet this");
  if (is_about_step_target (limit) && mw_row_get_kind (filter) == MW_ROW_GOAL)
    return _ ("A goal has no step target, so nothing can meet this");
  return NULL;
}

static void
check_limit (MwChecker *self, const MwRow *filter, const MwRow *limit)
{
  const char *explanation = explain_no_value (filter, limit);
  double low = 0, high = 0;
  int least = 0, most = 0;

  mw_limit_get_ends (limit, &low, &high);
  mw_limit_get_scale (limit, &least, &most);
  if (explanation) {
    warn (self, limit, "value", "%s", explanation);
  } else if (low <= high && (low > most || high < least)) {
    g_autofree char *scale = mw_range_dup_phrase (least, most);

    warn (self, limit, low > most ? "low" : "high",
          _ ("This value is always %s, so nothing can meet this"), scale);
  }
}

/* Goes from the last limit to the first, so that a clash is laid at a limit of its own. */
static void
check_overlap (MwChecker *self, const MwRow *filter)
{
  g_autoptr (GPtrArray) limits = list_limits (self, filter);
  struct {
    gboolean is_set;
    double low, high;
  } left[N_MEASURES] = { 0 };

  for (guint i = limits->len; i-- > 0;) {
    const MwRow *limit = limits->pdata[i];
    int measure = get_measure (limit);
    double low = 0, high = 0;

    mw_limit_get_ends (limit, &low, &high);
    if (measure < 0 || low > high)
      continue;
    if (left[measure].is_set) {
      low = MAX (low, left[measure].low);
      high = MIN (high, left[measure].high);
    }
    if (low > high) {
      if (mw_row_get_owner (limit) == filter)
        warn (
          self, limit, "value",
          _ ("This does not overlap another limit on the same value, so nothing can meet both"));
      continue;
    }
    left[measure].is_set = TRUE;
    left[measure].low = low;
    left[measure].high = high;
  }
}

void
mw_check_filter (MwChecker *self, const MwRow *filter)
{
  for (guint i = 0; i < mw_row_get_n_children (filter, "limits"); i++)
    check_limit (self, filter, mw_row_get_child (filter, "limits", i));
  check_overlap (self, filter);
}

void
mw_check_goal_is_served (MwChecker *self, const MwRow *goal)
{
  g_autoptr (GArray) uses = mw_document_find_uses (self->document, mw_row_get_id (goal));

  mw_checker_consult (self, MW_ROW_STRATEGY);
  for (guint i = 0; i < uses->len; i++) {
    const MwRow *user = mw_document_get_row (self->document, g_array_index (uses, MwUse, i).row);

    if (mw_row_get_kind (user) == MW_ROW_STRATEGY && mw_row_is_enabled (user))
      return;
  }
  if (mw_row_is_enabled (goal))
    warn (self, goal, "name", _ ("No strategy is for this goal, so nobody acts on it"));
}

/* --- Strategies --- */

/* Whether the step that `key` means has no target yet when the pick is made. An empty one means
 * the pick's own step. */
static gboolean
comes_too_late (const MwRow *pick, const char *key)
{
  const MwRow *own = mw_row_get_ancestor (pick, MW_ROW_STEP);
  const MwRow *meant = mw_row_has (pick, key) ? mw_row_get_target (pick, key) : own;

  if (meant == own)
    return mw_row_get_owner (pick) == own;
  return meant && mw_row_get_position (meant) > mw_row_get_position (own);
}

static gboolean
mentions_step_target (MwChecker *self, const MwRow *criterion)
{
  g_autoptr (GPtrArray) limits = list_limits (self, criterion);

  for (guint i = 0; i < limits->len; i++) {
    if (is_about_step_target (limits->pdata[i]))
      return TRUE;
  }
  return FALSE;
}

static void
check_pick (MwChecker *self, const MwRow *pick)
{
  const MwRow *criterion = mw_row_get_target (pick, "criterion");

  if (!mw_pick_is_used (pick))
    return;

  if (mw_row_has (pick, "criterion")) {
    if (criterion && is_about_items (criterion))
      warn (self, pick, "criterion", _ ("“%s” describes an item, and someone is needed here"),
            mw_row_get_name (criterion));
    else if (mentions_step_target (self, criterion) && comes_too_late (pick, "referenced_step"))
      warn (self, pick, "referenced_step",
            _ ("“%s” is about a step’s target, so this must name an earlier step"),
            mw_row_get_name (criterion));
  } else if (mw_row_has (pick, "step")) {
    if (comes_too_late (pick, "step"))
      warn (self, pick, "step", _ ("That step has no target yet; choose an earlier one"));
  } else if (mw_row_get_choice (pick, "who") == MW_WHO_LISTENER
             && mw_row_get_kind (mw_row_get_owner (pick)) == MW_ROW_STEP) {
    warn (self, pick, "who", _ ("The listener is whoever is chosen here, so choose someone else"));
  }
}

/* Of a step or its content. */
static void
check_item (MwChecker *self, const MwRow *deed)
{
  const MwRow *goal = mw_row_get_target (mw_row_get_record (deed), "goal");
  const MwRow *criterion = mw_row_get_target (deed, "item");

  if (!mw_deed_needs_item (deed))
    return;
  if (criterion && !is_about_items (criterion))
    warn (self, deed, "item", _ ("“%s” describes someone, and an item is needed here"),
          mw_row_get_name (criterion));
  else if (!mw_row_has (deed, "item") && goal && !is_about_items (goal))
    warn (self, deed, "item", _ ("The goal is not about an item, so say which item this is"));
}

static const char *
ask_for_content (int speech, gboolean is_first)
{
  if (speech == MW_SPEECH_STATEMENT)
    return _ ("Say what is claimed, or this step cannot be taken");
  if (speech == MW_SPEECH_REQUEST || !is_first)
    return _ ("Say what is asked for, or this step cannot be taken");
  if (speech == MW_SPEECH_DEAL)
    return _ ("Say what is offered, or this step cannot be taken");
  return _ ("Say what is threatened, or this step cannot be taken");
}

static void
check_step (MwChecker *self, const MwRow *step)
{
  int speech = mw_step_get_speech (step);

  check_pick (self, mw_row_get_part (step, "on"));
  check_item (self, step);
  for (guint i = 0; i < mw_step_count_content (step); i++) {
    const MwRow *content = mw_row_get_part (step, i == 0 ? "a" : "b");
    const MwRow *action = mw_row_get_target (content, "action");

    if (!mw_row_has (content, "action") && speech != MW_SPEECH_CUSTOM)
      warn (self, content, "action", "%s", ask_for_content (speech, i == 0));
    if (action && speech != MW_SPEECH_STATEMENT && speech != MW_SPEECH_CUSTOM
        && mw_row_has (action, "speech") && mw_row_get_choice (action, "speech") < MW_SPEECH_TEASE)
      warn (self, content, "action",
            _ ("“%s” needs something to say in its turn, so it cannot be promised"),
            mw_row_get_name (action));
    check_pick (self, mw_row_get_part (content, "by"));
    check_pick (self, mw_row_get_part (content, "on"));
    check_item (self, content);
  }
}

static void
reach (const MwRow *step, GHashTable *reached)
{
  if (step && g_hash_table_add (reached, (gpointer) step)) {
    reach (mw_step_get_after_success (step), reached);
    reach (mw_step_get_after_failure (step), reached);
  }
}

void
mw_check_strategy (MwChecker *self, const MwRow *strategy)
{
  const MwRow *first = mw_strategy_find_step (strategy, 0);
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);

  if (first)
    reach (first, reached);
  else if (mw_row_has (strategy, "goal"))
    warn (self, strategy, "steps", _ ("This strategy has no steps, so nobody uses it"));

  for (const MwRow *step = first; step; step = mw_step_get_next (step)) {
    if (!g_hash_table_contains (reached, step))
      warn (self, step, "action", _ ("Neither success nor failure leads to this step"));
    check_step (self, step);
  }
}
