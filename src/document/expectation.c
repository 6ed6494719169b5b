#include "config.h"

#include "document/expectation.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/node-wording.h"
#include "document/row-private.h"

/* A clause for the expectations that pass `when`, and its denial. */
typedef struct Phrase {
  const char *when; /* in the language of MwField.when */
  const char *does, *never;
} Phrase;

static const Phrase phrases[] = {
  /* Translators: in these, keep each word in braces as it is; it stands for a value. */
  { "event=task_started", N_ ("{agent} starts {task}"), N_ ("{agent} never starts {task}") },
  { "event=task_ended how=finished", N_ ("{agent} finishes {task}"),
    N_ ("{agent} never finishes {task}") },
  { "event=task_ended how=failed", N_ ("{agent} fails at {task}"),
    N_ ("{agent} never fails at {task}") },
  { "event=task_ended how=interrupted", N_ ("{agent} breaks off {task}"),
    N_ ("{agent} never breaks off {task}") },
  { "event=task_ended", N_ ("{agent} ends {task}"), N_ ("{agent} never ends {task}") },
  { "event=seen", N_ ("{agent} sees {target}"), N_ ("{agent} never sees {target}") },
  { "event=lost", N_ ("{agent} loses sight of {target}"),
    N_ ("{agent} never loses sight of {target}") },
  { "event=heard", N_ ("{agent} hears {noise}"), N_ ("{agent} never hears {noise}") },
  { "event=severity_changed", N_ ("{agent}’s severity changes to {severity}"),
    N_ ("{agent}’s severity never changes to {severity}") },
  { "event=alertness_changed", N_ ("{agent}’s alertness changes to {severity}"),
    N_ ("{agent}’s alertness never changes to {severity}") },
  { "event=waypoint_reached waypoint", N_ ("{agent} reaches waypoint {waypoint} of {route}"),
    N_ ("{agent} never reaches waypoint {waypoint} of {route}") },
  { "event=waypoint_reached", N_ ("{agent} reaches a waypoint of {route}"),
    N_ ("{agent} never reaches a waypoint of {route}") },
  { "event=said", N_ ("{agent} says {text}"), N_ ("{agent} never says {text}") },
  { "event=variable_changed agent", N_ ("{agent}’s {variable} changes to {value}"),
    N_ ("{agent}’s {variable} never changes to {value}") },
  { "event=variable_changed object", N_ ("{object}’s {variable} changes to {value}"),
    N_ ("{object}’s {variable} never changes to {value}") },
  { "event=variable_changed faction", N_ ("The {variable} of {faction} changes to {value}"),
    N_ ("The {variable} of {faction} never changes to {value}") },
  { "event=variable_changed variable", N_ ("{variable} changes to {value}"),
    N_ ("{variable} never changes to {value}") },
  { "event=variable_changed", N_ ("A variable changes to {value}"),
    N_ ("No variable changes to {value}") },
  { "event=died", N_ ("{agent} dies"), N_ ("{agent} never dies") },
  { "event=strategy_adopted", N_ ("{agent} adopts {strategy}"),
    N_ ("{agent} never adopts {strategy}") },
  { "event=strategy_ended how=finished", N_ ("{agent} carries out {strategy}"),
    N_ ("{agent} never carries out {strategy}") },
  { "event=strategy_ended how=failed", N_ ("{agent} fails at {strategy}"),
    N_ ("{agent} never fails at {strategy}") },
  { "event=strategy_ended how=irrelevant", N_ ("{agent} loses interest in {strategy}"),
    N_ ("{agent} never loses interest in {strategy}") },
  { "event=strategy_ended how=replaced", N_ ("{agent} drops {strategy} for another"),
    N_ ("{agent} never drops {strategy} for another") },
  { "event=strategy_ended", N_ ("{agent} ends {strategy}"), N_ ("{agent} never ends {strategy}") },
  { "event=action result=success", N_ ("{agent} succeeds at {action}"),
    N_ ("{agent} never succeeds at {action}") },
  { "event=action result=failure", N_ ("{agent} fails at {action}"),
    N_ ("{agent} never fails at {action}") },
  { "event=action result", N_ ("{agent} holds back from {action} as “{result}”"),
    N_ ("{agent} never holds back from {action} as “{result}”") },
  { "event=action", N_ ("{agent} tries {action}"), N_ ("{agent} never tries {action}") },
  { "event=attitude_changed", N_ ("{agent}’s attitude to {to} changes to {value}"),
    N_ ("{agent}’s attitude to {to} never changes to {value}") },
  { "event=item_moved", N_ ("{agent} parts with {item} to {to}"),
    N_ ("{agent} never parts with {item} to {to}") },
  { "event=noun_changed", N_ ("{object} turns into {noun}"),
    N_ ("{object} never turns into {noun}") },
  { "event=effect_added", N_ ("{object} gains {effect}"), N_ ("{object} never gains {effect}") },
  { "event=effect_removed", N_ ("{object} loses {effect}"), N_ ("{object} never loses {effect}") },
  { "event=fire_spread", N_ ("{object} sets fire to {to}"),
    N_ ("{object} never sets fire to {to}") },
};

/* What stands for a field that is left empty, and the field whose value follows it in brackets. */
static const struct {
  const char *key, *any, *aim;
} blanks[] = {
  { "task", N_ ("a task"), "target" },      { "strategy", N_ ("a strategy"), "objective" },
  { "action", N_ ("an action"), "target" }, { "noise", N_ ("a noise"), "weight" },
  { "item", N_ ("an item"), "amount" },     { "target", N_ ("anyone"), NULL },
  { "to", N_ ("another"), NULL },           { "severity", N_ ("any level"), NULL },
  { "route", N_ ("any route"), NULL },      { "text", N_ ("anything"), NULL },
  { "variable", N_ ("variable"), NULL },    { "value", N_ ("any value"), NULL },
  { "noun", N_ ("something else"), NULL },  { "effect", N_ ("an effect"), NULL },
};

static guint
get_count (const MwRow *expectation, const char *key)
{
  return (guint) CLAMP (mw_row_get_number (expectation, key), 0, MW_MAX_NUMBER);
}

guint
mw_expectation_get_most (const MwRow *expectation)
{
  return mw_row_has (expectation, "at_most") ? get_count (expectation, "at_most") : G_MAXUINT;
}

guint
mw_expectation_get_least (const MwRow *expectation)
{
  guint least = get_count (expectation, "at_least");

  return least == 1 ? MIN (least, mw_expectation_get_most (expectation)) : least;
}

gboolean
mw_expectation_narrows_by (const MwRow *expectation, const MwField *field)
{
  return field->index > mw_row_get_field (expectation, "event")->index
         && field->index < mw_row_get_field (expectation, "low")->index
         && mw_row_has (expectation, field->key) && mw_row_applies (expectation, field);
}

gboolean
mw_expectation_aims_at_signal (const MwRow *expectation, const MwField *field)
{
  if (field != mw_schema_get_field (MW_ROW_EXPECTATION, "target")
      || mw_row_get (expectation, field).kind != MW_VALUE_TEXT)
    return FALSE;

  const char *name = mw_row_get_text (expectation, "target");
  const MwRow *noise = mw_row_find_child (expectation->owner, "noises", name);
  const MwRow *scene = mw_row_get_target (expectation, "scene");

  for (guint i = 0; scene && i < mw_row_get_n_children (scene, "cues"); i++) {
    const MwRow *cue = mw_row_get_child (scene, "cues", i);

    if (mw_row_passes (cue, "cue=signal") && g_str_equal (mw_row_get_text (cue, "sense"), name))
      return TRUE;
  }
  return noise && g_str_equal (mw_row_get_name (noise), name);
}

/* The value, weight or amount that is asked for: "50", "at least 50". NULL if any will do. */
static char *
dup_number (const MwRow *row, const char *key)
{
  g_autofree char *low = mw_row_dup_word (row, "low");
  g_autofree char *high = mw_row_dup_word (row, "high");

  if (mw_row_has (row, key))
    return mw_row_dup_word (row, key);
  if (mw_row_has (row, "low") && mw_row_has (row, "high"))
    return g_strdup_printf (_ ("between %s and %s"), low, high);
  if (mw_row_has (row, "low"))
    return g_strdup_printf (_ ("at least %s"), low);
  return mw_row_has (row, "high") ? g_strdup_printf (_ ("at most %s"), high) : NULL;
}

/* NULL if the field is empty. */
static char *
dup_given (const MwRow *row, const char *key)
{
  const MwField *field = mw_row_type_find_field (row->type, key);

  if (field && field->type == MW_FIELD_LEVEL
      && mw_value_equal (mw_row_get (row, field), mw_value_number (0)))
    return g_strdup (_ ("none"));
  if (g_strv_contains ((const char *[]){ "value", "weight", "amount", NULL }, key))
    return dup_number (row, key);
  if (!field || !mw_row_has (row, key))
    return NULL;
  if (field->type == MW_FIELD_TEXT)
    return g_strdup_printf (_ ("“%s”"), mw_row_get_text (row, key));
  return mw_row_dup_word (row, key);
}

static char *
dup_word (const MwRow *row, const char *key)
{
  g_autofree char *word = dup_given (row, key);
  gboolean is_denied = mw_expectation_get_most (row) == 0;

  if (!word && g_str_equal (key, "agent"))
    return g_strdup (is_denied ? _ ("Nobody") : _ ("Someone"));
  if (!word && g_str_equal (key, "object"))
    return g_strdup (is_denied ? _ ("Nothing") : _ ("Something"));

  for (gsize i = 0; i < G_N_ELEMENTS (blanks); i++) {
    if (!g_str_equal (blanks[i].key, key))
      continue;

    const char *name = word ? word : _ (blanks[i].any);
    g_autofree char *aim = blanks[i].aim ? dup_given (row, blanks[i].aim) : NULL;

    /* Translators: a task and its target. */
    return aim ? g_strdup_printf (_ ("%s (%s)"), name, aim) : g_strdup (name);
  }
  return g_steal_pointer (&word);
}

/* "Nobody" is its own denial. */
static gboolean
lacks_subject (const MwRow *row, const Phrase *phrase)
{
  return (g_str_has_prefix (phrase->does, "{agent}") && !mw_row_has (row, "agent"))
         || (g_str_has_prefix (phrase->does, "{object}") && !mw_row_has (row, "object"));
}

char *
mw_expectation_dup_clause (const MwRow *expectation)
{
  for (const Phrase *phrase = phrases; phrase < phrases + G_N_ELEMENTS (phrases); phrase++) {
    if (!mw_row_passes (expectation, phrase->when))
      continue;

    gboolean denies =
      mw_expectation_get_most (expectation) == 0 && !lacks_subject (expectation, phrase);

    return mw_row_dup_phrase (expectation, _ (denies ? phrase->never : phrase->does), dup_word);
  }
  return mw_row_dup_word (expectation, "event");
}

static char *
add_count (const MwRow *row, const char *clause)
{
  guint least = mw_expectation_get_least (row);
  guint most = mw_expectation_get_most (row);

  if (most == 0 || (least == 1 && most == G_MAXUINT))
    return g_strdup (clause);
  if (least == 1 && most == 1)
    /* Translators: in this and the next ones, %s is a clause such as "Ada starts Patrol". */
    return g_strdup_printf (_ ("%s exactly once"), clause);
  if (least == most)
    return g_strdup_printf (ngettext ("%s exactly %u time", "%s exactly %u times", most), clause,
                            most);
  if (most == G_MAXUINT)
    return g_strdup_printf (ngettext ("%s at least %u time", "%s at least %u times", least), clause,
                            least);
  if (least == 0 && most == 1)
    return g_strdup_printf (_ ("%s at most once"), clause);
  if (least == 0)
    return g_strdup_printf (ngettext ("%s at most %u time", "%s at most %u times", most), clause,
                            most);
  return g_strdup_printf (ngettext ("%s %u to %u time", "%s %u to %u times", most), clause, least,
                          most);
}

static char *
add_times (const MwRow *row, const char *clause)
{
  g_autofree char *after = mw_row_dup_word (row, "after");
  g_autofree char *before = mw_row_dup_word (row, "before");
  gboolean has_start = mw_row_get_number (row, "after") > 0;

  if (has_start && mw_row_has (row, "before"))
    return g_strdup_printf (_ ("%s between %s and %s"), clause, after, before);
  if (mw_row_has (row, "before"))
    return g_strdup_printf (_ ("%s in the first %s"), clause, before);
  return has_start ? g_strdup_printf (_ ("%s after %s"), clause, after) : g_strdup (clause);
}

char *
mw_expectation_dup_sentence (const MwRow *expectation, guint n_seeds)
{
  g_autofree char *clause = mw_expectation_dup_clause (expectation);
  g_autofree char *counted = add_count (expectation, clause);
  g_autofree char *timed = add_times (expectation, counted);
  double pass_rate = mw_row_get_number (expectation, "pass_rate");
  g_autofree char *percent = mw_format_number (pass_rate * 100, 1);
  guint count = n_seeds ? n_seeds : get_count (expectation, "seeds");

  if (count <= 1)
    return g_strdup_printf (_ ("%s."), timed);
  if (pass_rate >= 1)
    return g_strdup_printf (ngettext ("%s, on each of %u seed.", "%s, on each of %u seeds.", count),
                            timed, count);
  return g_strdup_printf (
    ngettext ("%s, on at least %s%% of %u seed.", "%s, on at least %s%% of %u seeds.", count),
    timed, percent, count);
}
