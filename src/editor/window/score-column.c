#include "config.h"

#include "editor/window/score-column.h"

#include <glib/gi18n.h>

#include "lab/frame.h"

static const MwWhy *
get_why (MwPreview *preview)
{
  const MwFrame *frame = mw_preview_get_frame (preview);

  return frame && frame->mind ? frame->mind->why : NULL;
}

static gboolean
read_score (MwRowId task, MwGauge *out_gauge, gpointer preview)
{
  const MwWhy *why = get_why (preview);
  const MwWhyCandidate *candidate = why ? mw_why_find_task (why, task) : NULL;
  double full = 1; /* weights can lift totals above 1, and then the best fills the bar */

  if (!candidate || !candidate->has_total)
    return FALSE;

  for (guint i = 0; i < why->n_candidates; i++) {
    if (why->candidates[i].has_total)
      full = MAX (full, why->candidates[i].total);
  }
  *out_gauge = (MwGauge){
    .value = candidate->total,
    .fraction = CLAMP (candidate->total / full, 0, 1),
    .leading = candidate->chosen,
  };
  return TRUE;
}

static void
show_scores (MwTable *tasks, MwPreview *preview)
{
  const MwWhy *why = get_why (preview);
  g_autofree char *title = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (tasks)))
    return;
  if (why)
    /* Translators: a column's title; %s is an agent's name. */
    title = g_strdup_printf (_ ("Score · %s"), why->agent);
  mw_table_refresh_gauge (tasks, title);
}

void
mw_score_column_add (MwTable *tasks, MwPreview *preview)
{
  mw_table_set_gauge (tasks, read_score, g_object_ref (preview), g_object_unref);
  g_signal_connect_object (preview, "frame", G_CALLBACK (show_scores), tasks, G_CONNECT_SWAPPED);
  g_signal_connect_object (tasks, "map", G_CALLBACK (show_scores), preview, G_CONNECT_AFTER);
}
