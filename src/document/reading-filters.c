/* Limits, goals and criteria in plain words. */
#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "document/reading.h"

/* An attitude this far from indifference is love or hate. */
#define STRONG_FEELING 60

char *
mw_range_dup_phrase (double low, double high)
{
  g_autofree char *from = mw_format_number (low, 0);
  g_autofree char *to = mw_format_number (high, 0);

  if (isinf (low) && isinf (high))
    return g_strdup (_ ("anything"));
  if (isinf (low))
    return g_strdup_printf (_ ("at most %s"), to);
  if (isinf (high))
    return g_strdup_printf (_ ("at least %s"), from);
  if (low == high)
    return g_strdup_printf (_ ("exactly %s"), from);
  /* Translators: a range of numbers. */
  return g_strdup_printf (_ ("%s to %s"), from, to);
}

const char *
mw_limit_value_get_noun (MwLimitValue value)
{
  static const char *const nouns[] = {
    [MW_LIMIT_WICKEDNESS] = N_ ("wickedness"),   [MW_LIMIT_ANARCHY] = N_ ("anarchy"),
    [MW_LIMIT_FOREIGNNESS] = N_ ("foreignness"), [MW_LIMIT_MEANNESS] = N_ ("meanness"),
    [MW_LIMIT_WEALTH] = N_ ("wealth"),           [MW_LIMIT_INTELLIGENCE] = N_ ("intelligence"),
    [MW_LIMIT_BEAUTY] = N_ ("beauty"),           [MW_LIMIT_COURAGE] = N_ ("courage"),
    [MW_LIMIT_USER_1] = N_ ("User 1"),           [MW_LIMIT_USER_2] = N_ ("User 2"),
    [MW_LIMIT_USER_3] = N_ ("User 3"),           [MW_LIMIT_PERSONALITY] = N_ ("personality"),
    [MW_LIMIT_INFLUENCE] = N_ ("influence"),
  };

  return value < G_N_ELEMENTS (nouns) ? _ (nouns[value]) : _ ("attitude");
}

void
mw_limit_get_ends (const MwRow *limit, double *out_low, double *out_high)
{
  *out_low = mw_row_has (limit, "low") ? mw_row_get_number (limit, "low") : -INFINITY;
  *out_high = mw_row_has (limit, "high") ? mw_row_get_number (limit, "high") : INFINITY;
}

void
mw_limit_get_scale (const MwRow *limit, int *out_least, int *out_most)
{
  int value = mw_row_get_choice (limit, "value");
  gboolean is_attitude = value >= MW_LIMIT_EVALUATOR_TO_TARGET;

  *out_least = is_attitude || value <= MW_LIMIT_FOREIGNNESS ? -100 : 0;
  *out_most = 100;
  if (!is_attitude
      && mw_row_get_choice (mw_row_get_owner (limit), "compare") > MW_COMPARE_EVALUATOR) {
    *out_most -= *out_least;
    *out_least = -*out_most;
  }
}

static gboolean
is_about_items (const MwRow *filter)
{
  return mw_row_get_choice (filter, "subject") == MW_SUBJECT_ITEM;
}

static char *
read_stat (const MwRow *filter, const char *stat, const char *range)
{
  gboolean is_item = is_about_items (filter);

  switch (mw_row_get_choice (filter, "compare")) {
  case MW_COMPARE_EVALUATOR:
    /* Translators: in each of these, a stat such as "meanness" and a range such as "at least 5". */
    return g_strdup_printf (_ ("my own %s is %s"), stat, range);
  case MW_COMPARE_RELATIVE_TO_EVALUATOR:
    return g_strdup_printf (
      is_item ? _ ("its %s minus mine is %s") : _ ("their %s minus mine is %s"), stat, range);
  case MW_COMPARE_RELATIVE_TO_OBJECTIVE:
    return g_strdup_printf (is_item ? _ ("its %s minus the objective’s is %s")
                                    : _ ("their %s minus the objective’s is %s"),
                            stat, range);
  case MW_COMPARE_RELATIVE_TO_INITIATOR:
    return g_strdup_printf (is_item ? _ ("its %s minus that of whoever last acted on me is %s")
                                    : _ ("their %s minus that of whoever last acted on me is %s"),
                            stat, range);
  default:
    return g_strdup_printf (is_item ? _ ("its %s is %s") : _ ("their %s is %s"), stat, range);
  }
}

static char *
read_attitude (const MwRow *filter, MwLimitValue value, const char *range)
{
  gboolean is_item = is_about_items (filter);
  const char *named = mw_row_has (filter, "named_character")
                        ? mw_row_get_text (filter, "named_character")
                        : _ ("the named character");

  switch (value) {
  case MW_LIMIT_EVALUATOR_TO_TARGET:
    return g_strdup_printf (
      is_item ? _ ("my attitude to its holder is %s") : _ ("my attitude to them is %s"), range);
  case MW_LIMIT_TARGET_TO_EVALUATOR:
    return g_strdup_printf (
      is_item ? _ ("its holder’s attitude to me is %s") : _ ("their attitude to me is %s"), range);
  case MW_LIMIT_OBJECTIVE_TO_TARGET:
    return g_strdup_printf (is_item ? _ ("the objective’s attitude to its holder is %s")
                                    : _ ("the objective’s attitude to them is %s"),
                            range);
  case MW_LIMIT_TARGET_TO_OBJECTIVE:
    return g_strdup_printf (is_item ? _ ("its holder’s attitude to the objective is %s")
                                    : _ ("their attitude to the objective is %s"),
                            range);
  case MW_LIMIT_STEP_TARGET_TO_TARGET:
    return g_strdup_printf (is_item ? _ ("the step target’s attitude to its holder is %s")
                                    : _ ("the step target’s attitude to them is %s"),
                            range);
  case MW_LIMIT_TARGET_TO_STEP_TARGET:
    return g_strdup_printf (is_item ? _ ("its holder’s attitude to the step target is %s")
                                    : _ ("their attitude to the step target is %s"),
                            range);
  default:
    return g_strdup_printf (is_item ? _ ("its holder’s attitude to %s is %s")
                                    : _ ("their attitude to %s is %s"),
                            named, range);
  }
}

char *
mw_limit_dup_reading (const MwRow *limit)
{
  const MwRow *filter = mw_row_get_owner (limit);
  int value = mw_row_get_choice (limit, "value");
  double low = 0, high = 0;

  mw_limit_get_ends (limit, &low, &high);
  g_autofree char *range = mw_range_dup_phrase (low, high);

  if (value >= MW_LIMIT_EVALUATOR_TO_TARGET)
    return read_attitude (filter, value, range);
  return read_stat (filter, value < 0 ? "…" : mw_limit_value_get_noun (value), range);
}

/* What a limit makes of someone, or NULL if it has no short name. */
static const char *
get_epithet (const MwRow *limit)
{
  int value = mw_row_get_choice (limit, "value");
  gboolean is_mine = value == MW_LIMIT_EVALUATOR_TO_TARGET;
  double low = 0, high = 0;

  mw_limit_get_ends (limit, &low, &high);
  if (!is_mine && value != MW_LIMIT_TARGET_TO_EVALUATOR)
    return NULL;
  if (high <= -STRONG_FEELING)
    return is_mine ? _ ("someone I hate") : _ ("someone who hates me");
  if (high < 0)
    return is_mine ? _ ("someone I dislike") : _ ("someone who dislikes me");
  if (low >= STRONG_FEELING)
    return is_mine ? _ ("someone I love") : _ ("someone who loves me");
  if (low > 0)
    return is_mine ? _ ("someone I like") : _ ("someone who likes me");
  return NULL;
}

static const char *
get_subject (const MwRow *filter)
{
  if (is_about_items (filter))
    return mw_row_get_kind (filter) == MW_ROW_GOAL ? _ ("an item that appeals to me")
                                                   : _ ("an item");

  for (guint i = 0; i < mw_row_get_n_children (filter, "limits"); i++) {
    const char *epithet = get_epithet (mw_row_get_child (filter, "limits", i));

    if (epithet)
      return epithet;
  }
  return _ ("someone");
}

static void
add_other_terms (const MwRow *filter, GPtrArray *terms)
{
  static const char *const treatments[] = {
    [MW_TREATMENT_HOSTILE] = N_ ("the last deed done to me was theirs, and hostile"),
    [MW_TREATMENT_NEUTRAL] = N_ ("the last deed done to me was theirs, and neutral"),
    [MW_TREATMENT_FRIENDLY] = N_ ("the last deed done to me was theirs, and friendly"),
  };
  int treatment = mw_row_get_choice (filter, "last_treatment");

  if (mw_row_has (filter, "last_action"))
    g_ptr_array_add (
      terms, g_strdup_printf (mw_row_get_choice (filter, "last_action_role") == MW_DEED_OBJECTIVE
                                ? _ ("the last deed done to them was “%s”")
                                : _ ("their last deed was “%s”"),
                              mw_row_get_text (filter, "last_action")));
  if (treatment >= 0)
    g_ptr_array_add (terms, g_strdup (_ (treatments[treatment])));
  if (mw_row_has (filter, "includes"))
    g_ptr_array_add (
      terms, g_strdup_printf (is_about_items (filter) ? _ ("it fits “%s”") : _ ("they fit “%s”"),
                              mw_row_get_text (filter, "includes")));
}

char *
mw_filter_dup_reading (const MwRow *row)
{
  g_autoptr (GPtrArray) terms = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < mw_row_get_n_children (row, "limits"); i++)
    g_ptr_array_add (terms, mw_limit_dup_reading (mw_row_get_child (row, "limits", i)));
  add_other_terms (row, terms);

  if (terms->len == 0 && !is_about_items (row))
    return g_strdup (_ ("anyone"));
  if (terms->len == 0)
    return g_strdup (mw_row_get_kind (row) == MW_ROW_GOAL ? _ ("any item that appeals to me")
                                                          : _ ("any item"));

  g_ptr_array_add (terms, NULL);
  /* Translators: this stands between terms that must all hold. */
  g_autofree char *all = g_strjoinv (_ (", and "), (char **) terms->pdata);

  /* Translators: a subject such as "someone I hate", and the terms that it must meet. */
  return g_strdup_printf (C_ ("description", "%s: %s"), get_subject (row), all);
}
