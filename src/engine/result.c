/* The words for the engine's codes. */
#include "engine/mindwright.h"

#define NAME_IN(names, code, fallback)                                                             \
  ((size_t) (code) < sizeof (names) / sizeof *(names) ? (names)[code] : (fallback))

const char *
mw_result_get_message (MwResult result)
{
  static const char *const messages[] = {
    [MW_OK] = "No error",
    [MW_ERROR_OUT_OF_MEMORY] = "There is not enough memory",
    [MW_ERROR_INVALID_ARGUMENT] = "An argument is missing or out of range",
    [MW_ERROR_NOT_FOUND] = "What was asked for does not exist",
    [MW_ERROR_DAMAGED] = "The data is damaged or of another kind",
    [MW_ERROR_NEWER_VERSION] = "The data is from a newer version of Mindwright",
    [MW_ERROR_LIMIT] = "A limit was passed",
    [MW_ERROR_BUFFER_TOO_SMALL] = "The buffer is too small",
    [MW_ERROR_STEPPING] = "This cannot be done from inside a callback",
    [MW_ERROR_DEAD] = "The agent is dead",
    [MW_ERROR_NOT_SOCIAL] = "The agent is not social",
  };

  return NAME_IN (messages, result, "Unknown error");
}

const char *
mw_event_kind_get_name (MwEventKind kind)
{
  static const char *const names[] = {
    [MW_EVENT_TASK_STARTED] = "task_started",
    [MW_EVENT_TASK_ENDED] = "task_ended",
    [MW_EVENT_SEEN] = "seen",
    [MW_EVENT_LOST] = "lost",
    [MW_EVENT_HEARD] = "heard",
    [MW_EVENT_SEVERITY_CHANGED] = "severity_changed",
    [MW_EVENT_ALERTNESS_CHANGED] = "alertness_changed",
    [MW_EVENT_WAYPOINT_REACHED] = "waypoint_reached",
    [MW_EVENT_SAID] = "said",
    [MW_EVENT_VARIABLE_CHANGED] = "variable_changed",
    [MW_EVENT_DIED] = "died",
    [MW_EVENT_STRATEGY_ADOPTED] = "strategy_adopted",
    [MW_EVENT_STRATEGY_ENDED] = "strategy_ended",
    [MW_EVENT_ACTION] = "action",
    [MW_EVENT_ATTITUDE_CHANGED] = "attitude_changed",
    [MW_EVENT_ITEM_MOVED] = "item_moved",
    [MW_EVENT_NOUN_CHANGED] = "noun_changed",
    [MW_EVENT_EFFECT_ADDED] = "effect_added",
    [MW_EVENT_EFFECT_REMOVED] = "effect_removed",
    [MW_EVENT_FIRE_SPREAD] = "fire_spread",
  };

  return NAME_IN (names, kind, NULL);
}

const char *
mw_ending_get_name (MwEnding ending)
{
  static const char *const names[] = {
    [MW_ENDING_FINISHED] = "finished",       [MW_ENDING_FAILED] = "failed",
    [MW_ENDING_INTERRUPTED] = "interrupted", [MW_ENDING_IRRELEVANT] = "irrelevant",
    [MW_ENDING_REPLACED] = "replaced",
  };

  return NAME_IN (names, ending, NULL);
}

const char *
mw_action_result_get_name (MwActionResult result)
{
  static const char *const names[] = {
    [MW_ACTION_SUCCESS] = "success",
    [MW_ACTION_FAILURE] = "failure",
    [MW_ACTION_NOT_PRIMED] = "not_primed",
    [MW_ACTION_PAST_FAILURE] = "past_failure",
    [MW_ACTION_LOW_INTELLIGENCE] = "low_intelligence",
    [MW_ACTION_TOO_FOREIGN] = "too_foreign",
    [MW_ACTION_ATTITUDE_TOO_HIGH] = "attitude_too_high",
    [MW_ACTION_ATTITUDE_TOO_LOW] = "attitude_too_low",
    [MW_ACTION_TOO_EVIL] = "too_evil",
    [MW_ACTION_TOO_GOOD] = "too_good",
    [MW_ACTION_TOO_CHAOTIC] = "too_chaotic",
    [MW_ACTION_TOO_LAWFUL] = "too_lawful",
    [MW_ACTION_BAD_ODDS] = "bad_odds",
    [MW_ACTION_LOW_COURAGE] = "low_courage",
  };

  return NAME_IN (names, result, NULL);
}
