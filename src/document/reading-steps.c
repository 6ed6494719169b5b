/* Picks, steps and strategies in plain words. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/language.h"
#include "document/reading.h"
#include "document/steps.h"

#define UNKNOWN "…"

char *
mw_deed_dup_phrase (const char *action, int outcome, const char *item, const char *target)
{
  g_autofree char *verb = mw_dup_within_sentence (action && *action ? action : UNKNOWN);

  if (outcome == MW_OUTCOME_GIVE_ITEM)
    /* Translators: a deed, with an item and an agent. Deeds stand in many sentences, such as "%s
     * tries to %s, but fails", so give them all one verb form, and one case for the agent. */
    return g_strdup_printf (_ ("give %s to %s"), item ? item : _ ("something"), target);
  if (outcome == MW_OUTCOME_TAKE_ITEM)
    return g_strdup_printf (_ ("take %s from %s"), item ? item : _ ("something"), target);
  /* Translators: a deed: an action's name used as a verb, and its target. */
  return g_strdup_printf (C_ ("deed", "%s %s"), verb, target);
}

char *
mw_speech_dup_phrase (MwSpeech speech, const char *listener)
{
  switch (speech) {
  case MW_SPEECH_STATEMENT:
    /* Translators: these follow "to", as in "tries to". */
    return g_strdup_printf (_ ("convince %s"), listener);
  case MW_SPEECH_REQUEST:
    return g_strdup_printf (_ ("ask a favor of %s"), listener);
  case MW_SPEECH_DEAL:
    return g_strdup_printf (_ ("make a deal with %s"), listener);
  case MW_SPEECH_THREAT:
    return g_strdup_printf (_ ("threaten %s"), listener);
  default:
    return NULL;
  }
}

/* --- Picks --- */

static guint
get_number (const MwRow *step)
{
  return mw_row_get_position (step) + 1;
}

static char *
read_search (const MwRow *pick)
{
  const char *criterion = mw_row_get_text (pick, "criterion");

  switch (mw_row_get_choice (pick, "restriction")) {
  case MW_RESTRICTION_NOT_OBJECTIVE:
    return g_strdup_printf (_ ("someone who fits “%s” (not the objective)"), criterion);
  case MW_RESTRICTION_NOT_LISTED:
    return g_strdup_printf (_ ("someone else who fits “%s”"), criterion);
  case MW_RESTRICTION_SELF_ONLY:
    return g_strdup_printf (_ ("me (if I fit “%s”)"), criterion);
  default:
    return g_strdup_printf (_ ("someone who fits “%s”"), criterion);
  }
}

/* Who it stands for, or -1 if it goes by a criterion or a step. */
static int
get_who (const MwRow *pick)
{
  if (!mw_pick_is_used (pick))
    return (int) mw_pick_get_usual (pick);
  if (mw_row_has (pick, "criterion") || mw_row_has (pick, "step"))
    return -1;

  int who = mw_row_get_choice (pick, "who");

  return who >= 0 ? who : (int) mw_pick_get_usual (pick);
}

char *
mw_pick_dup_reading (const MwRow *pick)
{
  static const char *const known[] = {
    [MW_WHO_OBJECTIVE] = N_ ("the objective"),
    [MW_WHO_SELF] = N_ ("me"),
    [MW_WHO_LISTENER] = N_ ("the listener"),
  };
  const MwRow *step = mw_row_get_target (pick, "step");
  int who = get_who (pick);

  if (who >= 0)
    return g_strdup (_ (known[who]));
  if (mw_row_has (pick, "criterion"))
    return read_search (pick);
  return step ? g_strdup_printf (_ ("step %u’s target"), get_number (step))
              : g_strdup (_ ("a missing step’s target"));
}

/* --- Steps --- */

static char *
read_item (const MwRow *row)
{
  if (!mw_deed_needs_item (row))
    return NULL;
  if (!mw_row_has (row, "item"))
    return g_strdup (_ ("the item"));
  return g_strdup_printf (_ ("something that fits “%s”"), mw_row_get_text (row, "item"));
}

/* Of a step or its content. Within a step's sentence, the listener has been named already. */
static char *
read_deed (const MwRow *row, gboolean follows_listener)
{
  const MwRow *action = mw_row_get_target (row, "action");
  const MwRow *on = mw_row_get_part (row, "on");
  g_autofree char *item = read_item (row);
  g_autofree char *target = follows_listener && get_who (on) == MW_WHO_LISTENER
                              ? g_strdup (_ ("them"))
                              : mw_pick_dup_reading (on);

  if (!mw_row_has (row, "action"))
    return g_strdup (UNKNOWN);
  return mw_deed_dup_phrase (mw_row_get_text (row, "action"),
                             action ? mw_row_get_choice (action, "outcome") : -1, item, target);
}

static char *
read_claim (const MwRow *content, gboolean follows_listener)
{
  const MwRow *by = mw_row_get_part (content, "by");
  gboolean is_mine = get_who (by) == MW_WHO_SELF;
  g_autofree char *doer = mw_pick_dup_reading (by);
  g_autofree char *deed = read_deed (content, follows_listener);
  int tense = mw_row_get_choice (content, "tense");

  if (!mw_row_has (content, "action"))
    return g_strdup (UNKNOWN);
  if (tense == MW_TENSE_FUTURE)
    /* Translators: these follow "that". The last %s is a deed, such as "attack the listener". */
    return is_mine ? g_strdup_printf (_ ("I mean to %s"), deed)
                   : g_strdup_printf (_ ("%s means to %s"), doer, deed);
  if (tense == MW_TENSE_PRESENT)
    return is_mine ? g_strdup_printf (_ ("I am trying to %s"), deed)
                   : g_strdup_printf (_ ("%s is trying to %s"), doer, deed);
  return is_mine ? g_strdup_printf (_ ("I tried to %s"), deed)
                 : g_strdup_printf (_ ("%s tried to %s"), doer, deed);
}

char *
mw_content_dup_reading (const MwRow *content)
{
  const MwRow *step = mw_row_get_owner (content);
  int speech = mw_step_get_speech (step);
  g_autofree char *said =
    speech == MW_SPEECH_STATEMENT ? read_claim (content, FALSE) : read_deed (content, FALSE);

  if (content == mw_row_get_part (step, "b"))
    return g_strdup_printf (
      speech == MW_SPEECH_THREAT ? _ ("unless they agree to %s") : _ ("if they agree to %s"), said);

  switch (speech) {
  case MW_SPEECH_STATEMENT:
    return g_strdup_printf (_ ("claims that %s"), said);
  case MW_SPEECH_REQUEST:
    return g_strdup_printf (_ ("asks them to %s"), said);
  case MW_SPEECH_THREAT:
    return g_strdup_printf (_ ("threatens to %s"), said);
  default:
    return g_strdup_printf (_ ("offers to %s"), said);
  }
}

static char *
read_step (const MwRow *step)
{
  g_autofree char *listener = mw_pick_dup_reading (mw_row_get_part (step, "on"));
  g_autofree char *claim = read_claim (mw_row_get_part (step, "a"), TRUE);
  g_autofree char *a = read_deed (mw_row_get_part (step, "a"), TRUE);
  g_autofree char *b = read_deed (mw_row_get_part (step, "b"), TRUE);
  g_autofree char *deed = read_deed (step, FALSE);

  switch (mw_step_get_speech (step)) {
  case MW_SPEECH_STATEMENT:
    return g_strdup_printf (_ ("Tell %s that %s."), listener, claim);
  case MW_SPEECH_REQUEST:
    return g_strdup_printf (_ ("Ask %s to %s."), listener, a);
  case MW_SPEECH_DEAL:
    return g_strdup_printf (_ ("Offer %s a deal: I will %s if they %s."), listener, a, b);
  case MW_SPEECH_THREAT:
    return g_strdup_printf (_ ("Threaten %s: I will %s unless they %s."), listener, a, b);
  default:
    /* Translators: a deed as an order, such as "attack the objective". */
    return g_strdup_printf (C_ ("order", "%s."), deed);
  }
}

char *
mw_step_dup_reading (const MwRow *step)
{
  g_autofree char *sentence = read_step (step);

  return mw_dup_capitalized (sentence);
}

/* --- Strategies --- */

/* NULL if failure takes the usual way. */
static char *
read_failure (const MwRow *step)
{
  const MwRow *next = mw_row_get_target (step, "on_failure");

  if (!next || !mw_row_is_enabled (next))
    return NULL;
  if (get_number (next) > get_number (step))
    return g_strdup_printf (_ ("If that fails, go on to step %u."), get_number (next));

  gboolean picks_anew = mw_row_has (mw_row_get_part (next, "on"), "criterion");

  if (next == step)
    return g_strdup (picks_anew ? _ ("If that fails, try someone else.")
                                : _ ("If that fails, try again."));
  if (get_number (next) == 1)
    return g_strdup (picks_anew ? _ ("If that fails, start again with someone else.")
                                : _ ("If that fails, start again."));
  return g_strdup_printf (picks_anew ? _ ("If that fails, go back to step %u with someone else.")
                                     : _ ("If that fails, go back to step %u."),
                          get_number (next));
}

/* Its sentence, led into from the step before. */
static char *
read_in_turn (const MwRow *step, const MwRow *previous)
{
  g_autofree char *sentence = mw_step_dup_reading (step);
  g_autofree char *clause = mw_dup_within_sentence (sentence);

  if (previous && mw_step_get_after_success (previous) == step)
    /* Translators: a step's sentence, with its first letter in lower case. */
    return g_strdup_printf (_ ("Then %s"), clause);
  if (previous && mw_step_get_after_failure (previous) == step)
    return g_strdup_printf (_ ("Otherwise %s"), clause);
  return g_steal_pointer (&sentence);
}

char *
mw_strategy_dup_reading (const MwRow *strategy)
{
  const MwRow *first = mw_strategy_find_step (strategy, 0);
  GString *text = g_string_new (!first ? _ ("It has no steps yet.") : NULL);
  const MwRow *previous = NULL;

  for (const MwRow *step = first; step; step = mw_step_get_next (step)) {
    g_autofree char *sentence = read_in_turn (step, previous);
    g_autofree char *failure = read_failure (step);

    g_string_append_printf (text, "%s%s", previous ? "\n" : "", sentence);
    if (mw_row_get_boolean (step, "end_on_success") && mw_step_get_next (step))
      g_string_append_printf (text, " %s", _ ("If that works, stop."));
    if (failure)
      g_string_append_printf (text, " %s", failure);
    previous = step;
  }
  return g_string_free (text, FALSE);
}
