#include "document/steps.h"

static int
get_action_choice (const MwRow *row, const char *key)
{
  const MwRow *action = mw_row_get_target (row, "action");

  return action ? mw_row_get_choice (action, key) : -1;
}

int
mw_step_get_speech (const MwRow *step)
{
  return get_action_choice (step, "speech");
}

guint
mw_step_count_content (const MwRow *step)
{
  switch (mw_step_get_speech (step)) {
  case MW_SPEECH_STATEMENT:
  case MW_SPEECH_REQUEST:
    return 1;
  case MW_SPEECH_DEAL:
  case MW_SPEECH_THREAT:
  case MW_SPEECH_CUSTOM:
    return 2;
  default:
    return 0;
  }
}

gboolean
mw_deed_needs_item (const MwRow *step_or_content)
{
  const MwRow *step = mw_row_get_ancestor (step_or_content, MW_ROW_STEP);
  int outcome = get_action_choice (step_or_content, "outcome");

  if (step != step_or_content && mw_step_get_speech (step) == MW_SPEECH_STATEMENT)
    return FALSE;
  return outcome == MW_OUTCOME_GIVE_ITEM || outcome == MW_OUTCOME_TAKE_ITEM;
}

const MwRow *
mw_strategy_find_step (const MwRow *strategy, guint from)
{
  for (guint i = from; strategy && i < mw_row_get_n_children (strategy, "steps"); i++) {
    if (mw_row_is_enabled (mw_row_get_child (strategy, "steps", i)))
      return mw_row_get_child (strategy, "steps", i);
  }
  return NULL;
}

guint
mw_strategy_get_difficulty (const MwRow *strategy)
{
  guint sum = 0;

  for (const MwRow *step = mw_strategy_find_step (strategy, 0); step;
       step = mw_step_get_next (step)) {
    const MwRow *action = mw_row_get_target (step, "action");

    sum += action ? (guint) CLAMP (mw_row_get_number (action, "difficulty"), 0, G_MAXUINT16) : 0;
  }
  return sum;
}

const MwRow *
mw_step_get_next (const MwRow *step)
{
  return mw_strategy_find_step (mw_row_get_owner (step), mw_row_get_position (step) + 1);
}

const MwRow *
mw_step_get_after_success (const MwRow *step)
{
  return mw_row_get_boolean (step, "end_on_success") ? NULL : mw_step_get_next (step);
}

const MwRow *
mw_step_get_after_failure (const MwRow *step)
{
  const MwRow *named = mw_row_get_target (step, "on_failure");

  if (named && mw_row_is_enabled (named))
    return named;
  return mw_row_get_boolean (step, "end_on_success") ? mw_step_get_next (step) : NULL;
}

static gboolean
is_part (const MwRow *row, const char *key)
{
  return g_str_equal (mw_row_get_owner_field (row)->key, key);
}

gboolean
mw_pick_is_used (const MwRow *pick)
{
  const MwRow *owner = mw_row_get_owner (pick);
  const MwRow *step = mw_row_get_ancestor (pick, MW_ROW_STEP);

  if (owner == step)
    return TRUE;
  if (mw_step_count_content (step) < (is_part (owner, "a") ? 1 : 2)
      || !mw_row_has (owner, "action"))
    return FALSE;
  return is_part (pick, "on") || mw_step_get_speech (step) == MW_SPEECH_STATEMENT;
}

MwWho
mw_pick_get_usual (const MwRow *pick)
{
  const MwRow *owner = mw_row_get_owner (pick);
  const MwRow *step = mw_row_get_ancestor (pick, MW_ROW_STEP);
  int speech = mw_step_get_speech (step);
  gboolean is_doer = is_part (pick, "by");

  if (owner == step)
    return MW_WHO_OBJECTIVE;
  if (speech == MW_SPEECH_STATEMENT)
    return is_doer ? MW_WHO_OBJECTIVE : MW_WHO_SELF;
  if (speech == MW_SPEECH_REQUEST)
    return is_doer ? MW_WHO_LISTENER : MW_WHO_OBJECTIVE;
  return is_doer == is_part (owner, "a") ? MW_WHO_SELF : MW_WHO_LISTENER;
}
