/* Problems that follow from what a row's fields mean together. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/checks.h"
#include "document/curve.h"
#include "document/document-private.h"
#include "engine/library/choices.h"

#define CURVE_SAMPLES 32

static gboolean
has_number (const MwRow *row, const char *key)
{
  const MwField *field = mw_row_get_field (row, key);

  return mw_row_get (row, field).kind == MW_VALUE_NUMBER && mw_row_applies (row, field);
}

static void
check_order (MwChecker *self, MwProblemLevel level, const MwRow *row, const char *low,
             const char *high)
{
  if (has_number (row, low) && has_number (row, high)
      && mw_row_get_number (row, low) > mw_row_get_number (row, high))
    /* Translators: each %s is the label of a field, such as "Minimum". */
    mw_checker_report (self, level, row, high, _ ("“%s” is less than “%s”"),
                       _ (mw_row_get_field (row, high)->label),
                       _ (mw_row_get_field (row, low)->label));
}

/* The first enabled row of a list whose number `key` is below the one before; or NULL. */
static const MwRow *
find_out_of_order (const MwRow *owner, const char *list, const char *key)
{
  const MwRow *previous = NULL;

  for (guint i = 0; i < mw_row_get_n_children (owner, list); i++) {
    const MwRow *row = mw_row_get_child (owner, list, i);

    if (!mw_row_is_enabled (row))
      continue;
    if (previous && mw_row_get_number (row, key) < mw_row_get_number (previous, key))
      return row;
    previous = row;
  }
  return NULL;
}

static gboolean
is_always_zero (const MwRow *row)
{
  g_autoptr (MwCurve) curve = mw_curve_new (row);
  const MwCurveDef *def = mw_curve_get_def (curve);

  for (int i = CURVE_SAMPLES; i >= 0; i--) {
    if (mw_curve_at (curve, (double) i / CURVE_SAMPLES) > 0)
      return FALSE;
  }
  /* A narrow spike could slip between the samples. */
  for (guint i = 0; def->shape == MW_SHAPE_KEYS && i < def->key_count; i++) {
    if (mw_curve_at (curve, CLAMP (def->keys[i].x, 0, 1)) > 0)
      return FALSE;
  }
  return TRUE;
}

static void
check_curve (MwChecker *self, const MwRow *curve)
{
  gboolean has_keys = mw_row_get_choice (curve, "shape") == MW_SHAPE_KEYS;
  const MwRow *key = has_keys ? find_out_of_order (curve, "keys", "x") : NULL;

  if (key)
    mw_checker_report (self, MW_PROBLEM_ERROR, key, "x", _ ("Keys must go from left to right"));
  else if (is_always_zero (curve))
    mw_checker_report (self, MW_PROBLEM_WARNING, curve, has_keys ? "keys" : "shape",
                       _ ("This curve is always 0, so its considerations give no score"));
}

static void
check_brain (MwChecker *self, const MwRow *brain)
{
  const MwRow *severity = find_out_of_order (brain, "severities", "from");

  if (severity)
    mw_checker_report (self, MW_PROBLEM_WARNING, severity, "from",
                       _ ("Severities should go from weakest to strongest"));
}

static gboolean
cue_needs_agent (const MwRow *cue)
{
  const MwRow *variable = mw_row_get_target (cue, "variable");

  if (mw_row_get_choice (cue, "cue") == MW_CUE_SET_VARIABLE)
    return variable && mw_row_get_choice (variable, "scope") != MW_SCOPE_WORLD
           && !mw_row_has (cue, "object");
  return mw_row_applies (cue, mw_row_get_field (cue, "agent"));
}

/* The engine looks this name up as the scene runs, and minds its case. */
static gboolean
scene_has_thing (const MwRow *cue, const char *name)
{
  const MwField *target = mw_row_get_field (cue, "target");
  MwValue bound = mw_row_bind_value (cue, target, mw_value_text (name));

  return bound.kind == MW_VALUE_ROW
         && g_str_equal (mw_row_get_name (mw_row_lookup (cue, bound.row)), name);
}

static void
check_cue (MwChecker *self, const MwRow *cue)
{
  int kind = mw_row_get_choice (cue, "cue");

  if (kind >= 0 && cue_needs_agent (cue) && !mw_row_has (cue, "agent"))
    mw_checker_report (self, MW_PROBLEM_ERROR, cue, "agent", _ ("This cue needs an agent"));
  if (kind == MW_CUE_SPAWN && !mw_row_has (cue, "character") && !mw_row_has (cue, "noun"))
    mw_checker_report (self, MW_PROBLEM_ERROR, cue, "character",
                       _ ("This cue needs a character, or a noun for an object"));
  if (kind == MW_CUE_REMOVE && !scene_has_thing (cue, mw_row_get_name (cue)))
    mw_checker_report (self, MW_PROBLEM_WARNING, cue, "name",
                       _ ("Nothing in this scene is named “%s”"), mw_row_get_name (cue));
}

void
mw_check_meaning (MwChecker *self, const MwRow *row)
{
  mw_check_behavior (self, row);
  mw_check_runes (self, row);
  switch (row->type->kind) {
  case MW_ROW_VARIABLE:
    check_order (self, MW_PROBLEM_ERROR, row, "min", "max");
    break;
  case MW_ROW_CONDITION:
  case MW_ROW_LIMIT:
    check_order (self, MW_PROBLEM_WARNING, row, "low", "high");
    break;
  case MW_ROW_NODE:
    check_order (self, MW_PROBLEM_WARNING, row, "seconds", "up_to");
    break;
  case MW_ROW_ACTION:
    check_order (self, MW_PROBLEM_WARNING, row, "attitude_from", "attitude_to");
    break;
  case MW_ROW_CURVE:
  case MW_ROW_SHAPE:
    check_curve (self, row);
    break;
  case MW_ROW_TASK:
    mw_check_task (self, row);
    break;
  case MW_ROW_BRAIN:
    check_brain (self, row);
    break;
  case MW_ROW_CUE:
    check_cue (self, row);
    break;
  case MW_ROW_CRITERION:
    if (g_hash_table_contains (self->loops, row))
      mw_checker_report (self, MW_PROBLEM_ERROR, row, "includes",
                         _ ("This criterion includes itself"));
    mw_check_filter (self, row);
    break;
  case MW_ROW_GOAL:
    mw_check_goal_is_served (self, row);
    mw_check_filter (self, row);
    break;
  case MW_ROW_STRATEGY:
    mw_check_strategy (self, row);
    break;
  case MW_ROW_EXPECTATION:
    check_order (self, MW_PROBLEM_WARNING, row, "after", "before");
    check_order (self, MW_PROBLEM_WARNING, row, "low", "high");
    mw_check_expectation (self, row);
    break;
  default:
    break;
  }
}
