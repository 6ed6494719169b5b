/* Working out who a strategy needs: a role for each pick, with the limits of its goal, criteria and
 * actions, and wishes that make each step likely to work. */
#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cast.h"
#include "document/reading.h"
#include "document/steps.h"
#include "engine/library/bounds.h"

#define HIGH_STAT 80
#define LOW_STAT 30
#define TRUST 60       /* a listener's attitude to the speaker */
#define PRIZE_WORTH 60 /* above what a new mindset wants */
#define COURAGE_UNIT 10

/* `stat` minus `base` must lie within a range. */
typedef struct Difference {
  MwLeeway *stat, *base;
  double low, high;
} Difference;

typedef struct Casting {
  MwCast *cast;
  MwRole *doer, *objective;
  GHashTable *targets; /* MwRole by step */
  GArray *differences;
  gboolean is_prologue; /* of another strategy, whose limits ask for an earlier deed */
} Casting;

static void cast_strategy (Casting *self, const MwRow *strategy);

static MwRole *
add_role (Casting *self, const char *name, MwRowKind kind)
{
  MwRole *role = mw_role_new (name, kind);

  g_ptr_array_add (self->cast->roles, role);
  return role;
}

/* The wish that is furthest from 0 holds. */
static void
wish_for (MwLeeway *leeway, double wish)
{
  if (fabs (wish) > fabs (leeway->wish))
    leeway->wish = wish;
}

/* --- Earlier deeds, which come about by another strategy of the project --- */

static gboolean
is_deed_wanted (const MwRow *action, const MwRow *filter)
{
  double change = mw_row_get_number (action, "attitude_change");
  MwTreatment kind = change < 0   ? MW_TREATMENT_HOSTILE
                     : change > 0 ? MW_TREATMENT_FRIENDLY
                                  : MW_TREATMENT_NEUTRAL;

  if (mw_row_has (filter, "last_action"))
    return action == mw_row_get_target (filter, "last_action");
  return mw_row_get_choice (action, "outcome") != MW_OUTCOME_KILL
         && (int) kind == mw_row_get_choice (filter, "last_treatment");
}

/* One that needs no past itself, and starts by doing the deed to its objective; or NULL. */
static const MwRow *
find_prologue (const MwRow *filter)
{
  const MwRow *project = mw_row_get_owner (filter);

  for (guint i = 0; i < mw_row_get_n_children (project, "strategies"); i++) {
    const MwRow *strategy = mw_row_get_child (project, "strategies", i);
    const MwRow *goal = mw_row_get_target (strategy, "goal");
    const MwRow *step = mw_strategy_find_step (strategy, 0);
    const MwRow *action = step ? mw_row_get_target (step, "action") : NULL;

    if (goal && action && mw_row_is_enabled (strategy) && mw_row_is_enabled (goal)
        && !mw_row_has (goal, "last_action") && !mw_row_has (goal, "last_treatment")
        && !mw_row_has (mw_row_get_part (step, "on"), "criterion")
        && is_deed_wanted (action, filter))
      return strategy;
  }
  return NULL;
}

static void
cast_prologue (Casting *self, const MwRow *filter, MwRole *target)
{
  const MwRow *strategy = self->is_prologue ? NULL : find_prologue (filter);
  Casting prologue = *self;

  if (!strategy) {
    self->cast->needs_past = TRUE;
    return;
  }
  prologue.is_prologue = TRUE;
  prologue.doer = prologue.objective = target;
  if (mw_row_has (filter, "last_treatment"))
    prologue.objective = self->doer;
  else if (mw_row_get_choice (filter, "last_action_role") == MW_DEED_INITIATOR)
    prologue.objective = add_role (self, _ ("Victim"), MW_ROW_CHARACTER);
  else
    prologue.doer = add_role (self, _ ("Culprit"), MW_ROW_CHARACTER);
  cast_strategy (&prologue, strategy);
}

/* --- Goals and criteria --- */

static MwRole *
get_named_role (Casting *self, const MwRow *character)
{
  for (guint i = 0; character && i < self->cast->roles->len; i++) {
    if (((MwRole *) self->cast->roles->pdata[i])->character == character)
      return self->cast->roles->pdata[i];
  }
  if (!character)
    return NULL;

  MwRole *role = add_role (self, mw_row_get_name (character), MW_ROW_CHARACTER);

  role->character = character;
  return role;
}

/* NULL if someone is missing. */
static MwLeeway *
find_attitude (Casting *self, const MwRow *limit, MwRole *target, MwRole *step_target)
{
  MwRole *named =
    get_named_role (self, mw_row_get_target (mw_row_get_owner (limit), "named_character"));
  MwRole *const pairs[][2] = {
    [MW_LIMIT_EVALUATOR_TO_TARGET] = { self->doer, target },
    [MW_LIMIT_TARGET_TO_EVALUATOR] = { target, self->doer },
    [MW_LIMIT_OBJECTIVE_TO_TARGET] = { self->objective, target },
    [MW_LIMIT_TARGET_TO_OBJECTIVE] = { target, self->objective },
    [MW_LIMIT_STEP_TARGET_TO_TARGET] = { step_target, target },
    [MW_LIMIT_TARGET_TO_STEP_TARGET] = { target, step_target },
    [MW_LIMIT_TARGET_TO_NAMED] = { target, named },
  };
  MwRole *const *pair = pairs[mw_row_get_choice (limit, "value")];

  return pair[0] && pair[1] ? mw_role_get_attitude (pair[0], pair[1]) : NULL;
}

static void
meet_limit (Casting *self, const MwRow *limit, MwRole *role, MwRole *step_target)
{
  const char *key = mw_row_get_text (limit, "value");
  int compare = mw_row_get_choice (mw_row_get_owner (limit), "compare");
  Difference range = { 0 };

  mw_limit_get_ends (limit, &range.low, &range.high);
  if (mw_row_get_choice (limit, "value") >= MW_LIMIT_EVALUATOR_TO_TARGET) {
    range.stat = find_attitude (self, limit, role->holder ? role->holder : role, step_target);
  } else if (compare == MW_COMPARE_RELATIVE_TO_INITIATOR) {
    self->cast->needs_past = TRUE;
  } else {
    range.stat = mw_role_get_stat (compare == MW_COMPARE_EVALUATOR ? self->doer : role, key);
    if (compare == MW_COMPARE_RELATIVE_TO_EVALUATOR)
      range.base = mw_role_get_stat (self->doer, key);
    else if (compare == MW_COMPARE_RELATIVE_TO_OBJECTIVE)
      range.base = mw_role_get_stat (self->objective, key);
  }

  if (range.stat && range.base)
    g_array_append_val (self->differences, range);
  else if (range.stat)
    mw_leeway_narrow (range.stat, range.low, range.high);
}

static void
meet_filter (Casting *self, const MwRow *filter, MwRole *role, MwRole *step_target)
{
  for (guint depth = 0; filter && depth < MW_MAX_NESTING; depth++) {
    for (guint i = 0; i < mw_row_get_n_children (filter, "limits"); i++) {
      const MwRow *limit = mw_row_get_child (filter, "limits", i);

      if (mw_row_is_enabled (limit))
        meet_limit (self, limit, role, step_target);
    }
    if (mw_row_has (filter, "last_action") || mw_row_has (filter, "last_treatment"))
      cast_prologue (self, filter, role->holder ? role->holder : role);
    filter = mw_row_get_target (filter, "includes");
  }
}

/* These come last, when each base is as near to its wish as it will get. */
static void
meet_differences (Casting *self)
{
  for (guint i = 0; i < self->differences->len; i++) {
    const Difference *range = &g_array_index (self->differences, Difference, i);

    mw_leeway_narrow (range->base, range->stat->low - range->high, range->stat->high - range->low);

    double base = mw_leeway_settle (range->base);

    mw_leeway_narrow (range->base, base, base);
    mw_leeway_narrow (range->stat, base + range->low, base + range->high);
  }
}

/* --- Picks --- */

static MwRole *
cast_pick (Casting *self, const MwRow *pick)
{
  const MwRow *step = mw_row_get_ancestor (pick, MW_ROW_STEP);
  const MwRow *criterion = mw_row_get_target (pick, "criterion");
  int who = mw_row_get_choice (pick, "who");
  MwRole *role = NULL;

  if (!mw_pick_is_used (pick) || (!criterion && !mw_row_has (pick, "step") && who < 0))
    who = (int) mw_pick_get_usual (pick);
  else if (criterion) {
    const MwRow *referenced = mw_row_get_target (pick, "referenced_step");

    role = mw_row_get_choice (pick, "restriction") == MW_RESTRICTION_SELF_ONLY
             ? self->doer
             : add_role (self, mw_row_get_name (criterion), MW_ROW_CHARACTER);
    meet_filter (self, criterion, role,
                 g_hash_table_lookup (self->targets, referenced ? referenced : step));
  } else {
    role = g_hash_table_lookup (self->targets, mw_row_get_target (pick, "step"));
  }

  if (!role && who == MW_WHO_SELF)
    role = self->doer;
  else if (!role && who == MW_WHO_LISTENER)
    role = g_hash_table_lookup (self->targets, step);
  return role ? role : self->objective;
}

static MwRole *
cast_item (Casting *self, const char *name, const MwRow *filter, MwRole *holder, double worth)
{
  MwRole *item = add_role (self, name, MW_ROW_ITEM);

  item->holder = holder;
  mw_role_get_stat (item, "wealth")->wish = worth;
  meet_filter (self, filter, item, NULL);
  return item;
}

/* --- Deeds. `deed` is a step or its content. --- */

static void
suit_morals (MwRole *role, const MwRow *action)
{
  wish_for (mw_role_get_stat (role, "wickedness"), mw_row_get_number (action, "wickedness"));
  wish_for (mw_role_get_stat (role, "anarchy"), mw_row_get_number (action, "anarchy"));
}

static void
provide_item (Casting *self, const MwRow *deed, MwRole *doer, MwRole *target)
{
  const MwRow *criterion = mw_row_get_target (deed, "item");
  const MwRow *step = mw_row_get_ancestor (deed, MW_ROW_STEP);

  if (!criterion || !mw_deed_needs_item (deed))
    return;

  gboolean gives =
    mw_row_get_choice (mw_row_get_target (deed, "action"), "outcome") == MW_OUTCOME_GIVE_ITEM;
  gboolean pays =
    gives && deed == mw_row_get_part (step, "a") && mw_step_get_speech (step) == MW_SPEECH_DEAL;

  cast_item (self, mw_row_get_name (criterion), criterion, gives ? doer : target, 1)->is_money =
    pays;
}

static void
pass_checks (const MwRow *action, MwRole *doer, MwRole *target)
{
  MwLeeway *courage = mw_role_get_stat (doer, "courage");
  double nerve = COURAGE_UNIT * mw_row_get_number (action, "courage");

  mw_leeway_narrow (mw_role_get_stat (doer, "intelligence"),
                    mw_row_get_number (action, "min_intelligence"), INFINITY);
  mw_leeway_narrow (courage, nerve - COURAGE_UNIT, INFINITY);
  wish_for (courage, nerve);
  suit_morals (doer, action);
  if (!g_ptr_array_find (doer->grudges, target, NULL))
    mw_leeway_narrow (mw_role_get_attitude (doer, target),
                      mw_row_get_number (action, "attitude_from"),
                      mw_row_get_number (action, "attitude_to"));
  if (mw_row_get_choice (action, "type") == MW_ACTION_VITAL) {
    mw_role_get_stat (target, "meanness")->wish = LOW_STAT;
    mw_role_get_stat (doer, "meanness")->wish = HIGH_STAT;
  }
}

static void
cast_content (Casting *self, const MwRow *content, MwRole *listener)
{
  const MwRow *action = mw_row_get_target (content, "action");

  if (!action)
    return;

  MwRole *doer = cast_pick (self, mw_row_get_part (content, "by"));
  MwRole *target = cast_pick (self, mw_row_get_part (content, "on"));

  provide_item (self, content, doer, target);
  if (mw_step_get_speech (mw_row_get_owner (content)) != MW_SPEECH_STATEMENT) {
    suit_morals (self->doer, action);
    pass_checks (action, doer, target);
  } else if (mw_row_get_number (action, "attitude_change") < 0) {
    g_ptr_array_add (listener->grudges, doer);
  }
}

static void
cast_step (Casting *self, const MwRow *step)
{
  const MwRow *action = mw_row_get_target (step, "action");
  MwRole *target = cast_pick (self, mw_row_get_part (step, "on"));
  int speech = mw_step_get_speech (step);

  g_hash_table_insert (self->targets, (gpointer) step, target);
  if (action)
    pass_checks (action, self->doer, target);
  provide_item (self, step, self->doer, target);
  for (guint i = 0; i < mw_step_count_content (step); i++)
    cast_content (self, mw_row_get_part (step, i == 0 ? "a" : "b"), target);

  if (speech == MW_SPEECH_STATEMENT || speech == MW_SPEECH_REQUEST) {
    wish_for (mw_role_get_attitude (target, self->doer), TRUST);
    wish_for (mw_role_get_stat (self->doer, "intelligence"), HIGH_STAT);
  } else if (speech == MW_SPEECH_THREAT) {
    mw_role_get_stat (target, "courage")->wish = LOW_STAT;
  } else if (speech == MW_SPEECH_TEASE) {
    wish_for (mw_role_get_stat (self->doer, "meanness"), HIGH_STAT);
  }
}

static void
cast_strategy (Casting *self, const MwRow *strategy)
{
  const MwRow *goal = mw_row_get_target (strategy, "goal");

  if (mw_row_get_choice (goal, "subject") == MW_SUBJECT_ITEM)
    cast_item (self, _ ("Prize"), goal, self->objective, PRIZE_WORTH);
  else
    meet_filter (self, goal, self->objective, NULL);
  for (const MwRow *step = mw_strategy_find_step (strategy, 0); step;
       step = mw_step_get_next (step))
    cast_step (self, step);
}

MwCast *
mw_cast_new_for_strategy (const MwRow *strategy)
{
  g_autoptr (GHashTable) targets = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) differences = g_array_new (FALSE, FALSE, sizeof (Difference));
  Casting self = { .cast = g_new0 (MwCast, 1), .targets = targets, .differences = differences };

  self.cast->roles = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_role_free);
  self.doer = add_role (&self, _ ("Doer"), MW_ROW_CHARACTER);
  self.objective = add_role (&self, _ ("Objective"), MW_ROW_CHARACTER);

  cast_strategy (&self, strategy);
  meet_differences (&self);
  return self.cast;
}
