#include "config.h"

#include "lab/target-reasons.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "lab/events.h"

static char *
dup_holders (const MwTracedCandidate *traced)
{
  guint named = MIN (traced->holder_count, MW_TRACED_HOLDERS), rest = traced->holder_count - named;
  g_autoptr (GString) names = g_string_new (NULL);
  const char *last = mw_name_or_someone (traced->holders[named - 1].name);

  for (guint i = 0; i < named - (rest == 0); i++)
    /* Translators: this stands between names in a list. */
    g_string_append_printf (names, "%s%s", i > 0 ? C_ ("list", ", ") : "",
                            mw_name_or_someone (traced->holders[i].name));
  if (rest > 0)
    return g_strdup_printf (ngettext ("%s and %u other", "%s and %u others", rest), names->str,
                            rest);
  return named == 1 ? g_strdup (last)
                    /* Translators: one or more names, and the last name of the list. */
                    : g_strdup_printf (C_ ("list", "%s and %s"), names->str, last);
}

static char *
explain_taken (const MwTaskRecord *task, const MwTracedCandidate *traced)
{
  g_autofree char *holders = dup_holders (traced);

  return g_strdup_printf (_ ("Cannot run: taken by %s, and the limit is %d"), holders,
                          task->max_per_target.value);
}

static char *
explain_relation (const MwTaskRecord *task, const MwTracedCandidate *traced, const char *target)
{
  static const char *const relations[] = {
    [MW_RELATION_ANY] = NC_ ("relation", "not a person"),
    [MW_RELATION_ALLY] = NC_ ("relation", "an ally"),
    [MW_RELATION_ENEMY] = NC_ ("relation", "an enemy"),
    [MW_RELATION_NEUTRAL] = NC_ ("relation", "neutral"),
  };

  /* Translators: a name, then twice a relation such as "an ally". */
  return g_strdup_printf (_ ("Cannot run: %s is %s, and must be %s"), target,
                          g_dpgettext2 (NULL, "relation", relations[traced->relation]),
                          g_dpgettext2 (NULL, "relation", relations[task->target_relation]));
}

static char *
explain_owner (const MwTracedCandidate *traced, const char *target)
{
  if (traced->holders[0].name == NULL)
    return g_strdup_printf (_ ("Cannot run: %s has no owner, and must be its own"), target);
  return g_strdup_printf (_ ("Cannot run: %s belongs to %s"), target,
                          mw_name_or_someone (traced->holders[0].name));
}

static char *
explain_cooldown (const MwTracedCandidate *traced, const char *target)
{
  g_autofree char *left = mw_format_quantity (
    traced->cooldown_left, traced->cooldown_left < 1 ? 2 : 1, mw_unit_get_symbol (MW_UNIT_SECONDS));

  return g_strdup_printf (_ ("Cannot run: cooling down on %s for another %s"), target, left);
}

char *
mw_target_reason_dup (const MwLibrary *library, const MwTracedCandidate *traced)
{
  const MwTaskRecord *task = mw_library_task (library, traced->choice.task);
  const char *name = traced->choice.target.name;
  const char *target = name && *name ? name : _ ("the target");

  switch (traced->verdict) {
  case MW_VERDICT_TAKEN:
    return explain_taken (task, traced);
  case MW_VERDICT_NOT_KNOWN:
    return g_strdup_printf (_ ("Cannot run: it has not sensed %s, or has forgotten"), target);
  case MW_VERDICT_WRONG_RELATION:
    return explain_relation (task, traced, target);
  case MW_VERDICT_NOT_OWNED:
    return explain_owner (traced, target);
  default:
    return explain_cooldown (traced, target);
  }
}

const char *
mw_target_reason_get_field (MwVerdict verdict)
{
  switch (verdict) {
  case MW_VERDICT_TAKEN:
    return "max_per_target";
  case MW_VERDICT_NOT_KNOWN:
    return "target_known";
  case MW_VERDICT_WRONG_RELATION:
    return "target_relation";
  case MW_VERDICT_NOT_OWNED:
    return "target_owned";
  default:
    return NULL;
  }
}
