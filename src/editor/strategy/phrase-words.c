#include "config.h"

#include "editor/strategy/phrase-words.h"

#include <glib/gi18n.h>

#include "document/reading.h"
#include "document/steps.h"

static gboolean
is_part (const MwRow *row, const char *key)
{
  return g_str_equal (mw_row_get_owner_field (row)->key, key);
}

static const MwRow *
get_step (const MwRow *row)
{
  return mw_row_get_ancestor (row, MW_ROW_STEP);
}

/* Of a step or its content. */
static gboolean
is_deed_chosen (const MwRow *deed)
{
  return deed == get_step (deed)
         || (mw_row_has (deed, "action")
             && mw_step_count_content (get_step (deed)) >= (is_part (deed, "a") ? 1 : 2));
}

static char *
word_goal (const MwRow *strategy)
{
  return mw_row_has (strategy, "goal")
           ? g_strdup_printf (_ ("for %s"), mw_row_get_text (strategy, "goal"))
           : g_strdup (_ ("choose a goal"));
}

static char *
word_steps (const MwRow *strategy)
{
  return g_strdup (_ ("Append Step"));
}

static char *
word_action (const MwRow *deed)
{
  int speech = mw_step_get_speech (get_step (deed));
  const char *name = mw_row_has (deed, "action") ? mw_row_get_text (deed, "action") : _ ("what?");

  if (deed == get_step (deed))
    return mw_row_get_boolean (deed, "skip_checks") ? g_strdup_printf (_ ("%s, unchecked"), name)
                                                    : g_strdup (name);
  if (speech == MW_SPEECH_STATEMENT)
    return g_strdup_printf (_ ("claims %s"), name);
  if (speech == MW_SPEECH_THREAT)
    return g_strdup_printf (is_part (deed, "a") ? _ ("threatens %s") : _ ("demands %s"), name);
  if (speech == MW_SPEECH_REQUEST || is_part (deed, "b"))
    return g_strdup_printf (_ ("asks for %s"), name);
  return g_strdup_printf (_ ("offers %s"), name);
}

static char *
word_who (const MwRow *pick)
{
  const MwRow *deed = mw_row_get_owner (pick);
  const MwRow *action = mw_row_get_target (deed, "action");
  int outcome = action ? mw_row_get_choice (action, "outcome") : -1;

  if (!mw_pick_is_used (pick))
    return NULL;

  g_autofree char *who =
    mw_row_has (pick, "criterion")
      ? g_strdup_printf (_ ("someone who fits “%s”"), mw_row_get_text (pick, "criterion"))
      : mw_pick_dup_reading (pick);

  if (is_part (pick, "by"))
    /* Translators: these four follow an action's name. %s is someone, such as "the objective". */
    return g_strdup_printf (_ ("by %s"), who);
  if (outcome == MW_OUTCOME_TAKE_ITEM)
    return g_strdup_printf (_ ("from %s"), who);
  if (outcome == MW_OUTCOME_GIVE_ITEM || (action && mw_row_has (action, "speech")))
    return g_strdup_printf (_ ("to %s"), who);
  return g_strdup_printf (_ ("on %s"), who);
}

static char *
word_restriction (const MwRow *pick)
{
  static const char *const words[] = {
    [MW_RESTRICTION_ALL_BUT_SELF] = N_ ("but not me"),
    [MW_RESTRICTION_NOT_OBJECTIVE] = N_ ("but not the objective"),
    [MW_RESTRICTION_NOT_LISTED] = N_ ("but nobody involved"),
    [MW_RESTRICTION_SELF_ONLY] = N_ ("but only me"),
  };
  const MwRow *referenced = mw_row_get_target (pick, "referenced_step");

  if (!mw_pick_is_used (pick) || !mw_row_has (pick, "criterion"))
    return NULL;

  const char *among = _ (words[MAX (mw_row_get_choice (pick, "restriction"), 0)]);

  if (!referenced || referenced == get_step (pick))
    return g_strdup (among);
  /* Translators: %s is a restriction, such as "but not me". */
  return g_strdup_printf (_ ("going by step %u, %s"), mw_row_get_position (referenced) + 1, among);
}

static char *
word_item (const MwRow *deed)
{
  if (!is_deed_chosen (deed) || !mw_deed_needs_item (deed))
    return NULL;
  return mw_row_has (deed, "item")
           ? g_strdup_printf (_ ("(one that fits “%s”)"), mw_row_get_text (deed, "item"))
           : g_strdup (_ ("(the wanted one)"));
}

static char *
word_tense (const MwRow *content)
{
  static const char *const words[] = {
    [MW_TENSE_PAST] = N_ ("in the past"),
    [MW_TENSE_PRESENT] = N_ ("right now"),
    [MW_TENSE_FUTURE] = N_ ("in the future"),
  };

  if (!is_deed_chosen (content) || mw_step_get_speech (get_step (content)) != MW_SPEECH_STATEMENT)
    return NULL;
  return g_strdup (_ (words[MAX (mw_row_get_choice (content, "tense"), 0)]));
}

static char *
word_success (const MwRow *step)
{
  if (!mw_row_is_enabled (step))
    return g_strdup (_ ("left out"));
  if (mw_step_get_after_success (step))
    return g_strdup (_ ("if it works, go on"));
  return g_strdup (mw_row_get_boolean (step, "end_on_success") ? _ ("if it works, stop here")
                                                               : _ ("if it works, that is all"));
}

static char *
word_failure (const MwRow *step)
{
  const MwRow *next = mw_step_get_after_failure (step);

  if (!next || next == step)
    return g_strdup (_ ("if it fails,\ntry again"));
  return g_strdup_printf (_ ("if it fails,\ngo to step %u"), mw_row_get_position (next) + 1);
}

char *
mw_phrase_dup_words (const MwRow *row, const MwField *field)
{
  static const struct {
    const char *key;
    char *(*word) (const MwRow *row);
  } phrases[] = {
    { "goal", word_goal },          { "steps", word_steps },
    { "action", word_action },      { "who", word_who },
    { "item", word_item },          { "restriction", word_restriction },
    { "tense", word_tense },        { "end_on_success", word_success },
    { "on_failure", word_failure },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++) {
    if (g_str_equal (phrases[i].key, field->key))
      return phrases[i].word (row);
  }
  g_return_val_if_reached (NULL);
}

char *
mw_phrase_dup_name (const MwRow *row, const MwField *field)
{
  if (!get_step (row))
    return field->type == MW_FIELD_LIST ? word_steps (row) : g_strdup (_ ("Goal of the Strategy"));

  GString *path = g_string_new (g_str_equal (field->key, "who") ? "" : _ (field->label));

  for (; row != get_step (row); row = mw_row_get_owner (row)) {
    g_string_prepend (path, path->len > 0 ? ", " : "");
    g_string_prepend (path, _ (mw_row_get_owner_field (row)->label));
  }

  g_autofree char *within = g_string_free (path, FALSE);

  return g_strdup_printf (_ ("Step %u: %s"), mw_row_get_position (row) + 1, within);
}

gboolean
mw_phrase_covers (const MwField *shown, const MwField *field)
{
  static const char *const covered[][2] = {
    { "who", "step" },
    { "who", "criterion" },
    { "restriction", "referenced_step" },
    { "action", "skip_checks" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (covered); i++) {
    if (g_str_equal (shown->key, covered[i][0]) && g_str_equal (field->key, covered[i][1]))
      return TRUE;
  }
  return shown == field;
}
