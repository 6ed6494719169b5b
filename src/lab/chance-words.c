#include "config.h"

#include "lab/chance-words.h"

#include <glib/gi18n.h>

#include "document/wording.h"
#include "lab/events.h"

gboolean
mw_stretch_is_open_below (const MwStretch *self)
{
  return self->low == self->dial.first && self->low < self->high;
}

gboolean
mw_stretch_is_open_above (const MwStretch *self)
{
  return self->high == self->dial.last && self->low < self->high && !self->dial.ends_short;
}

static char *
dup_subject (const MwStretch *stretch, const MwLibrary *library)
{
  const MwSupposition *supposition = &stretch->dial.supposition;
  const char *task = mw_library_get_name (library, MW_RECORD_TASK, supposition->task);
  g_autofree char *plain = mw_dial_dup_title (&stretch->dial, library);
  gboolean is_statement = stretch->dial.input && mw_input_is_yes_or_no (stretch->dial.input->input);
  g_autofree char *title = is_statement ? g_strdup_printf (_ ("“%s”"), plain) : g_strdup (plain);

  if (supposition->kind == MW_SUPPOSE_WEIGHT)
    return g_strdup (_ ("its weight"));
  if (!stretch->is_rivals || mw_dial_is_general (&stretch->dial))
    return g_steal_pointer (&title);
  /* Translators: an input, a task and perhaps a target: "Signal weight for Chase (Intruder)". */
  return supposition->target.name ? g_strdup_printf (_ ("%s for %s (%s)"), title, task,
                                                     mw_name_or_someone (supposition->target.name))
                                  : g_strdup_printf (_ ("%s for %s"), title, task);
}

static char *
dup_clause (const MwStretch *stretch, const MwLibrary *library, const MwBrainRecord *brain)
{
  const MwDial *dial = &stretch->dial;

  if (dial->supposition.kind == MW_SUPPOSE_RESTED)
    return g_strdup (_ ("it were not cooling down"));
  if (dial->input && dial->input->input == MW_INPUT_SEES_TARGET && !stretch->is_rivals)
    return g_strdup (stretch->nearest ? _ ("the target were in sight")
                                      : _ ("the target were out of sight"));

  g_autofree char *subject = dup_subject (stretch, library);
  g_autofree char *low = mw_dial_dup_reading (dial, library, brain, stretch->low);
  g_autofree char *high = mw_dial_dup_reading (dial, library, brain, stretch->high);

  if (dial->input && mw_input_is_yes_or_no (dial->input->input))
    return g_strdup_printf (stretch->nearest ? _ ("%s were true") : _ ("%s were false"), subject);
  if (stretch->low == stretch->high)
    /* Translators: these clauses follow "Would win if". First comes an input, then its values. */
    return g_strdup_printf (_ ("%s were %s"), subject, low);
  if (mw_stretch_is_open_above (stretch))
    return g_strdup_printf (dial->is_whole ? _ ("%s were at least %s") : _ ("%s were over %s"),
                            subject, low);
  if (mw_stretch_is_open_below (stretch))
    return g_strdup_printf (dial->is_whole ? _ ("%s were at most %s") : _ ("%s were under %s"),
                            subject, high);
  return g_strdup_printf (_ ("%s were between %s and %s"), subject, low, high);
}

char *
mw_stretches_dup_sentence (const MwStretch *stretches, guint count, gboolean must_wait,
                           const MwLibrary *library, const MwBrainRecord *brain)
{
  g_autofree char *clauses = dup_clause (&stretches[0], library, brain);

  for (guint i = 1; i < count; i++) {
    g_autofree char *before = g_steal_pointer (&clauses);
    g_autofree char *clause = dup_clause (&stretches[i], library, brain);

    clauses = g_strdup_printf (
      /* Translators: these join clauses, such as "Hunger were over 60". */
      i + 1 < count ? C_ ("clauses", "%s, %s") : C_ ("clauses", "%s and %s"), before, clause);
  }
  return g_strdup_printf (must_wait ? _ ("Would be next if %s") : _ ("Would win if %s"), clauses);
}
