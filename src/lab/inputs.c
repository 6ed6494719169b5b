#include "config.h"

#include "lab/inputs.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "document/input-traits.h"
#include "document/wording.h"

static const char *
get_argument (const MwLibrary *library, const MwInputRecord *input)
{
  switch (input->input) {
  case MW_INPUT_VARIABLE:
    return mw_library_get_name (library, MW_RECORD_VARIABLE, input->variable);
  case MW_INPUT_STAT:
    return _ (mw_schema_get_field (MW_ROW_CONDITION, "stat")->options[input->stat].label);
  case MW_INPUT_SIGNAL_IS:
    return input->noise ? mw_library_get_name (library, MW_RECORD_NOISE, input->noise)
                        : input->sense;
  case MW_INPUT_TIME_RUNNING:
  case MW_INPUT_TIME_SINCE:
    return mw_library_get_name (library, MW_RECORD_TASK, input->task);
  case MW_INPUT_NEAREST:
    return mw_library_get_name (library, MW_RECORD_NOUN, input->noun);
  case MW_INPUT_HAS_EFFECT:
    return mw_library_get_name (library, MW_RECORD_EFFECT, input->effect);
  case MW_INPUT_IN_ZONE:
    return input->zone;
  case MW_INPUT_HOST:
    return input->handler;
  default:
    return NULL;
  }
}

char *
mw_lab_dup_input_title (const MwLibrary *library, const MwInputRecord *input)
{
  if (input->input == MW_INPUT_ODDS)
    return mw_odds_dup_title (input->range, input->known);
  if (input->input == MW_INPUT_COUNT)
    return mw_count_dup_title (input->relation,
                               mw_library_get_name (library, MW_RECORD_NOUN, input->noun),
                               input->range, input->known, input->of);
  return mw_input_dup_title (input->input, get_argument (library, input), input->of);
}

char *
mw_lab_dup_input_subject (const MwLibrary *library, const MwInputRecord *input)
{
  g_autofree char *title = mw_lab_dup_input_title (library, input);

  return input->input == MW_INPUT_COUNT ? g_strdup_printf (_ ("“%s”"), title)
                                        : g_steal_pointer (&title);
}

const char *
mw_lab_get_input_unit (const MwLibrary *library, const MwInputRecord *input)
{
  if (input->input != MW_INPUT_VARIABLE)
    return mw_unit_get_symbol (mw_input_get_unit (input->input));
  const MwVariableRecord *variable = mw_library_variable (library, input->variable);
  return variable ? variable->unit : "";
}

/* A word for a reading that has one, or NULL. */
static const char *
name_reading (const MwBrainRecord *brain, MwInputKind input, float raw)
{
  if (raw < 0 || raw != floorf (raw))
    return NULL;
  if (mw_input_is_yes_or_no (input) && raw <= 1)
    return raw == 1 ? _ ("yes") : _ ("no");
  if (mw_input_get_traits (input)->is_severity && raw <= (float) brain->severities.count)
    return raw == 0 ? C_ ("severity", "none") : brain->severities.items[(guint) raw - 1].name;
  return NULL;
}

char *
mw_lab_dup_reading (const MwLibrary *library, const MwBrainRecord *brain,
                    const MwInputRecord *input, float raw)
{
  const char *word = name_reading (brain, input->input, raw);
  if (word)
    return g_strdup (word);
  return mw_format_quantity (raw, fabsf (raw) < 10 ? 2 : 1, mw_lab_get_input_unit (library, input));
}

static char *
dup_yes_or_no (const MwInputRecord *input, const char *argument, gboolean is_so)
{
  gboolean of_target = input->of == MW_OF_TARGET;

  if (input->input == MW_INPUT_SEES_TARGET)
    /* Translators: this and the next clauses follow a colon, as in "Cannot run: it is dead". */
    return g_strdup (is_so ? _ ("the target is in sight") : _ ("the target is out of sight"));
  if (input->input == MW_INPUT_EXPOSED)
    return g_strdup (is_so ? _ ("the place is in line of sight of the top signal")
                           : _ ("the place is not in line of sight of the top signal"));
  if (input->input == MW_INPUT_IS_DEAD && of_target)
    return g_strdup (is_so ? _ ("the target is dead") : _ ("the target is not dead"));
  if (input->input == MW_INPUT_IS_DEAD)
    return g_strdup (is_so ? _ ("it is dead") : _ ("it is not dead"));
  if (input->input == MW_INPUT_SIGNAL_IS && !argument)
    return g_strdup (is_so ? _ ("there is a signal") : _ ("there is no signal"));
  if (input->input == MW_INPUT_SIGNAL_IS)
    return g_strdup_printf (is_so ? _ ("the signal is %s") : _ ("the signal is not %s"), argument);

  const char *name = argument ? argument : "…";

  if (input->input == MW_INPUT_IN_ZONE && of_target)
    return g_strdup_printf (is_so ? _ ("the target is in %s") : _ ("the target is not in %s"),
                            name);
  if (input->input == MW_INPUT_IN_ZONE)
    return g_strdup_printf (is_so ? _ ("it is in %s") : _ ("it is not in %s"), name);
  if (of_target)
    return g_strdup_printf (
      is_so ? _ ("the target has the effect %s") : _ ("the target lacks the effect %s"), name);
  return g_strdup_printf (is_so ? _ ("it has the effect %s") : _ ("it lacks the effect %s"), name);
}

char *
mw_lab_dup_fact (const MwLibrary *library, const MwBrainRecord *brain, const MwInputRecord *input,
                 float raw)
{
  const char *argument = get_argument (library, input);

  if (mw_input_is_yes_or_no (input->input))
    return dup_yes_or_no (input, argument && *argument ? argument : NULL, raw > 0);

  g_autofree char *title = mw_lab_dup_input_subject (library, input);
  g_autofree char *reading = mw_lab_dup_reading (library, brain, input, raw);

  /* Translators: an input and its value. */
  return g_strdup_printf (_ ("%s is %s"), title, reading);
}

MwInputRange
mw_lab_get_input_range (const MwLibrary *library, const MwBrainRecord *brain,
                        const MwInputRecord *input)
{
  const MwVariableRecord *variable = mw_library_variable (library, input->variable);
  const MwInputTraits *traits = mw_input_get_traits (input->input);
  guint names = 0;

  while (name_reading (brain, input->input, (float) names))
    names++;
  if (names > 0)
    return (MwInputRange){ 0, names - 1, TRUE, TRUE };

  if (input->input == MW_INPUT_VARIABLE)
    return (MwInputRange){ .low = variable ? variable->min : 0,
                           .high = variable ? variable->max : 0 };
  return (MwInputRange){ .low = traits->possible.low,
                         .high = traits->possible.high,
                         .is_whole = traits->is_whole };
}
