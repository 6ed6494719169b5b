#include "editor/recipes/bring.h"

#include "document/bringing.h"
#include "editor/preview/preview.h"

/* A scene shows the most; after that, tasks are where tuning happens. */
static int
rank (const MwArrival *arrival)
{
  MwRowKind kind = mw_row_get_kind (arrival->record);

  return kind == MW_ROW_SCENE ? 2 : kind == MW_ROW_TASK;
}

static const MwArrival *
choose_what_to_show (const MwBringing *plan, const GArray *records)
{
  const MwArrival *best = NULL;

  for (guint i = 0; i < records->len; i++) {
    const MwArrival *arrival = mw_bringing_find (plan, g_array_index (records, MwRowId, i));

    if (arrival && (!best || rank (arrival) > rank (best)))
      best = arrival;
  }
  return best;
}

gboolean
mw_workspace_bring (MwWorkspace *workspace, MwDocument *from, const GArray *records, GError **error)
{
  g_autoptr (MwBringing) plan = mw_bringing_new (
    from, (const MwRowId *) records->data, records->len, mw_workspace_get_document (workspace));

  if (!mw_bringing_apply (plan, error))
    return FALSE;

  const MwArrival *shown = choose_what_to_show (plan, records);
  g_autofree char *summary = mw_bringing_dup_summary (plan);

  if (shown && mw_row_get_kind (shown->record) == MW_ROW_SCENE)
    mw_preview_set_scene (mw_workspace_get_preview (workspace), shown->row);
  if (shown)
    mw_workspace_reveal (workspace, shown->row, NULL);
  if (mw_bringing_count (plan, MW_ARRIVAL_REUSED) < mw_bringing_get_length (plan))
    mw_workspace_offer_undo (workspace, summary);
  else
    mw_workspace_say (workspace, summary);
  return TRUE;
}
