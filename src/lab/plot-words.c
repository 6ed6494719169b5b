#include "config.h"

#include "lab/plot-words.h"

#include <glib/gi18n.h>
#include <math.h>

const char *
mw_lab_name_row (MwDocument *document, MwRowId id)
{
  const MwRow *row = mw_document_get_row (document, id);

  if (!row)
    return _ ("(deleted)");
  if (!*mw_row_get_name (row)
      && (mw_row_get_kind (row) == MW_ROW_AGENT || mw_row_get_kind (row) == MW_ROW_CUE))
    return mw_row_get_text (row, "character");
  return mw_row_get_name (row);
}

char *
mw_plot_dup_title (const MwPlotSubject *subject, MwDocument *document)
{
  MwRowId row = subject->other ? subject->other : subject->record;
  const char *name = mw_lab_name_row (document, row);

  switch (subject->kind) {
  case MW_PLOT_TOTAL:
    /* Translators: %s is a task. */
    return g_strdup_printf (_ ("%s: total"), name);
  case MW_PLOT_SIGNAL:
    /* Translators: %s is an agent or a noise. */
    return row ? g_strdup_printf (_ ("%s: signal"), name) : g_strdup (_ ("Strongest signal"));
  case MW_PLOT_ATTITUDE:
    return g_strdup_printf (_ ("Attitude to %s"), name);
  case MW_PLOT_VARIABLE:
    break;
  }
  return g_strdup (name);
}

char *
mw_plot_dup_reading (float value)
{
  float size = fabsf (value);

  if (isnan (value))
    return g_strdup ("–");
  return g_strdup_printf ("%.*f",
                          value == roundf (value) || size >= 100 ? 0
                          : size >= 10                           ? 1
                                                                 : 2,
                          value);
}
