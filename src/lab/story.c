#include "config.h"

#include "lab/story.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/reading.h"
#include "lab/agents.h"

static char *
dup_deed_on (const MwRunDeed *deed, const char *target)
{
  return mw_deed_dup_phrase (deed->action, deed->outcome, deed->item, target);
}

static const char *
name_target (const MwRunDeed *deed)
{
  return deed->target ? mw_name_or_someone (deed->target) : _ ("anyone");
}

static char *
dup_deed (const MwRunDeed *deed)
{
  return dup_deed_on (deed, name_target (deed));
}

static char *
dup_own_deed (const MwRunEvent *event)
{
  char *speech =
    event->is_speech ? mw_speech_dup_phrase (event->speech, name_target (&event->deed)) : NULL;

  return speech ? speech : dup_deed (&event->deed);
}

/* ---- Strategies and attitudes --------------------------------------------------------------- */

static char *
describe_promise (const MwRunEvent *event, const char *agent)
{
  g_autofree char *deed = dup_own_deed (event);

  if (event->kind == MW_EVENT_STRATEGY_ADOPTED)
    return g_strdup_printf (_ ("%s sets out to %s, as promised."), agent, deed);
  if (event->how == MW_ENDING_FINISHED)
    return g_strdup_printf (_ ("%s has kept the promise to %s."), agent, deed);
  if (event->how == MW_ENDING_FAILED)
    return g_strdup_printf (_ ("%s cannot keep the promise to %s."), agent, deed);
  if (event->how == MW_ENDING_IRRELEVANT)
    return g_strdup_printf (_ ("%s’s promise to %s no longer matters."), agent, deed);
  return g_strdup_printf (_ ("%s puts off the promise to %s."), agent, deed);
}

char *
mw_story_dup_strategy (const MwRunEvent *event)
{
  const char *agent = mw_name_or_someone (event->agent);
  const char *target = mw_name_or_someone (event->target);
  const char *strategy = event->record;

  if (!strategy)
    return describe_promise (event, agent);
  if (event->kind == MW_EVENT_STRATEGY_ADOPTED && event->deed.item)
    return g_strdup_printf (_ ("%s wants %s’s %s, and settles on “%s”."), agent, target,
                            event->deed.item, strategy);
  if (event->kind == MW_EVENT_STRATEGY_ADOPTED)
    return g_strdup_printf (_ ("%s settles on “%s”, with %s in mind."), agent, strategy, target);
  if (event->how == MW_ENDING_FINISHED)
    return g_strdup_printf (_ ("%s has carried out “%s”."), agent, strategy);
  if (event->how == MW_ENDING_FAILED)
    return g_strdup_printf (_ ("%s’s “%s” comes to nothing."), agent, strategy);
  if (event->how == MW_ENDING_IRRELEVANT)
    return g_strdup_printf (_ ("%s drops “%s”, which no longer matters."), agent, strategy);
  return g_strdup_printf (_ ("%s drops “%s” for something more important."), agent, strategy);
}

char *
mw_story_dup_attitude (const MwRunEvent *event)
{
  g_autofree char *before = mw_format_number (event->value - (float) event->amount, 0);
  g_autofree char *after = mw_format_number (event->value, 0);

  return g_strdup_printf (event->amount < 0 ? _ ("%s thinks less of %s: %s → %s.")
                                            : _ ("%s thinks better of %s: %s → %s."),
                          mw_name_or_someone (event->agent), mw_name_or_someone (event->target),
                          before, after);
}

/* ---- Actions -------------------------------------------------------------------------------- */

static gboolean
was_tried (const MwRunEvent *event)
{
  return event->result == MW_ACTION_SUCCESS || event->result == MW_ACTION_FAILURE;
}

static char *
describe_holding_back (const MwRunEvent *event, const char *agent, const char *deed)
{
  switch (event->result) {
  case MW_ACTION_PAST_FAILURE:
    return g_strdup_printf (_ ("%s will not try to %s again, having failed before."), agent, deed);
  case MW_ACTION_LOW_INTELLIGENCE:
    return g_strdup_printf (_ ("%s lacks the wits to %s."), agent, deed);
  case MW_ACTION_TOO_FOREIGN:
    return g_strdup_printf (_ ("%s cannot %s, who is too foreign."), agent, deed);
  case MW_ACTION_ATTITUDE_TOO_HIGH:
    return g_strdup_printf (_ ("%s feels too friendly to %s."), agent, deed);
  case MW_ACTION_ATTITUDE_TOO_LOW:
    return g_strdup_printf (_ ("%s feels too unfriendly to %s."), agent, deed);
  case MW_ACTION_TOO_EVIL:
    return g_strdup_printf (_ ("%s is too evil to %s."), agent, deed);
  case MW_ACTION_TOO_GOOD:
    return g_strdup_printf (_ ("%s is too good to %s."), agent, deed);
  case MW_ACTION_TOO_CHAOTIC:
    return g_strdup_printf (_ ("%s is too chaotic to %s."), agent, deed);
  case MW_ACTION_TOO_LAWFUL:
    return g_strdup_printf (_ ("%s is too lawful to %s."), agent, deed);
  case MW_ACTION_BAD_ODDS:
    return g_strdup_printf (_ ("%s will not %s: the odds are bad."), agent, deed);
  case MW_ACTION_LOW_COURAGE:
    return g_strdup_printf (_ ("%s lacks the courage to %s."), agent, deed);
  default:
    return g_strdup_printf (_ ("%s cannot %s: someone or something is missing or out of reach."),
                            agent, deed);
  }
}

static char *
describe_statement (const MwRunEvent *event, const char *speaker, const char *listener)
{
  g_autofree char *deed = dup_deed (&event->a);
  g_autofree char *claim =
    g_strdup_printf (event->is_future ? _ ("%s means to %s") : _ ("%s tried to %s"),
                     mw_name_or_someone (event->a.doer), deed);
  gboolean is_believed = event->result == MW_ACTION_SUCCESS;

  if (event->is_invented)
    return g_strdup_printf (is_believed ? _ ("%s lies to %s that %s, and is believed.")
                                        : _ ("%s lies to %s that %s, but is not believed."),
                            speaker, listener, claim);
  return g_strdup_printf (is_believed ? _ ("%s tells %s that %s, and is believed.")
                                      : _ ("%s tells %s that %s, but is not believed."),
                          speaker, listener, claim);
}

char *
mw_story_dup_action (const MwRunEvent *event)
{
  const char *agent = mw_name_or_someone (event->agent);
  const char *target = mw_name_or_someone (event->target);
  gboolean works = event->result == MW_ACTION_SUCCESS;
  g_autofree char *deed = dup_own_deed (event);
  g_autofree char *a = dup_deed (&event->a);
  g_autofree char *b = dup_deed (&event->b);

  if (!was_tried (event))
    return describe_holding_back (event, agent, deed);

  switch (event->is_speech ? event->speech : MW_SPEECH_CUSTOM) {
  case MW_SPEECH_STATEMENT:
    return describe_statement (event, agent, target);
  case MW_SPEECH_REQUEST:
    return g_strdup_printf (works ? _ ("%s asks %s to %s, and gets a promise.")
                                  : _ ("%s asks %s to %s, but is refused."),
                            agent, target, a);
  case MW_SPEECH_DEAL:
    return g_strdup_printf (works ? _ ("%s offers to %s if %s will %s. It is a deal.")
                                  : _ ("%s offers to %s if %s will %s. There is no deal."),
                            agent, a, target, b);
  case MW_SPEECH_THREAT:
    return g_strdup_printf (works ? _ ("%s threatens to %s unless %s will %s. %s gives in.")
                                  : _ ("%s threatens to %s unless %s will %s. %s stands firm."),
                            agent, a, target, b, target);
  default:
    return g_strdup_printf (works ? _ ("%s manages to %s.") : _ ("%s tries to %s, but fails."),
                            agent, deed);
  }
}

/* ---- Speech --------------------------------------------------------------------------------- */

gboolean
mw_story_is_line (const MwRunEvent *event)
{
  const MwRunEvent *action = event->previous;

  return event->kind == MW_EVENT_SAID && action && action->kind == MW_EVENT_ACTION
         && action->has_line && was_tried (action);
}

static gboolean
needs_words (const MwRunEvent *event)
{
  return event->kind == MW_EVENT_ACTION && was_tried (event) && event->is_speech
         && !event->has_line;
}

/* As the speaker would put it to the listener. */
static char *
dup_spoken_deed (const MwRunEvent *event, const MwRunDeed *deed)
{
  if (mw_agent_ids_equal (deed->target_id, event->agent_id))
    return dup_deed_on (deed, _ ("me"));
  if (mw_agent_ids_equal (deed->target_id, event->deed.target_id))
    return dup_deed_on (deed, _ ("you"));
  return dup_deed (deed);
}

static char *
dup_spoken_claim (const MwRunEvent *event, const char *deed)
{
  if (mw_agent_ids_equal (event->a.doer_id, event->agent_id))
    return g_strdup_printf (event->is_future ? _ ("I mean to %s.") : _ ("I tried to %s."), deed);
  if (mw_agent_ids_equal (event->a.doer_id, event->deed.target_id))
    return g_strdup_printf (event->is_future ? _ ("You mean to %s!") : _ ("You tried to %s!"),
                            deed);
  return g_strdup_printf (event->is_future ? _ ("%s means to %s!") : _ ("%s tried to %s!"),
                          mw_name_or_someone (event->a.doer), deed);
}

char *
mw_story_dup_speech (const MwRunEvent *event)
{
  if (!needs_words (event))
    return NULL;

  g_autofree char *a = dup_spoken_deed (event, &event->a);
  g_autofree char *b = dup_spoken_deed (event, &event->b);

  switch (event->speech) {
  case MW_SPEECH_STATEMENT:
    return dup_spoken_claim (event, a);
  case MW_SPEECH_REQUEST:
    return g_strdup_printf (_ ("Will you %s?"), a);
  case MW_SPEECH_DEAL:
    return g_strdup_printf (_ ("I will %s if you %s."), a, b);
  case MW_SPEECH_THREAT:
    return g_strdup_printf (_ ("I will %s unless you %s!"), a, b);
  default:
    /* Translators: an action's name, as a stage direction. */
    return g_strdup_printf (C_ ("speech", "(%s)"), event->record);
  }
}

const char *
mw_story_get_answer (const MwRunEvent *event)
{
  gboolean agrees = event->result == MW_ACTION_SUCCESS;

  if (!needs_words (event) || event->speech >= MW_SPEECH_TEASE)
    return NULL;
  if (event->speech == MW_SPEECH_STATEMENT)
    return agrees ? _ ("Is that so?") : _ ("I don’t believe you.");
  return agrees ? _ ("Very well.") : _ ("No.");
}
