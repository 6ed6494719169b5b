#include "config.h"

#include "editor/timeline/cue-marks.h"

#include <glib/gi18n.h>

#include "document/wording.h"
#include "editor/preview/preview.h"
#include "lab/kept-cues.h"

static int
compare_times (gconstpointer first, gconstpointer second)
{
  const MwCueMark *a = first, *b = second;

  return (a->time > b->time) - (a->time < b->time);
}

void
mw_cue_marks_list (GArray *marks, MwWorkspace *workspace)
{
  MwPreview *preview = mw_workspace_get_preview (workspace);
  const MwFrame *frame = mw_preview_get_frame (preview);
  const MwRow *scene = mw_workspace_get_row (workspace, mw_preview_get_scene (preview));
  guint count = scene ? mw_row_get_n_children (scene, "cues") : 0;

  g_array_set_size (marks, 0);
  for (guint i = 0; frame && i < frame->n_cues; i++) {
    MwCueMark mark = { (double) frame->cues[i].step / frame->tick_rate, .number = i };

    g_array_append_val (marks, mark);
  }
  for (guint i = 0; i < count; i++) {
    const MwRow *cue = mw_row_get_child (scene, "cues", i);
    MwCueMark mark = { mw_row_get_number (cue, "time"), .source = mw_row_get_id (cue) };

    g_array_append_val (marks, mark);
  }
  g_array_sort (marks, compare_times);
}

char *
mw_cue_mark_dup_title (const MwCueMark *self, MwWorkspace *workspace)
{
  const MwFrame *frame = mw_preview_get_frame (mw_workspace_get_preview (workspace));
  const MwRow *row = mw_workspace_get_row (workspace, self->source);

  if (self->source)
    return row ? mw_row_dup_title (row) : NULL;
  if (!frame || self->number >= frame->n_cues)
    return NULL;

  g_autoptr (MwRow) draft =
    mw_describe_played_cue (mw_workspace_get_document (workspace), frame, self->number);
  g_autofree char *title = mw_row_dup_title (draft);

  return g_strdup_printf (_ ("%s (played by hand)"), title);
}

void
mw_cue_mark_move (MwCueMark *self, MwWorkspace *workspace, guint32 step)
{
  MwPreview *preview = mw_workspace_get_preview (workspace);
  const MwFrame *frame = mw_preview_get_frame (preview);
  guint number = 0;

  if (!frame)
    return;
  self->time = mw_cue_time_for_step (step, frame->tick_rate);
  if (self->source) {
    mw_document_set_number (mw_workspace_get_document (workspace), self->source, "time", self->time,
                            NULL);
    return;
  }

  mw_preview_move_cue (preview, self->number, step);
  /* It comes after the others of its new step. */
  for (guint i = 0; i < frame->n_cues; i++)
    number += i != self->number && frame->cues[i].step <= step;
  self->number = number;
}

void
mw_cue_mark_delete (const MwCueMark *self, MwWorkspace *workspace)
{
  if (!self->source) {
    mw_preview_move_cue (mw_workspace_get_preview (workspace), self->number, MW_NEVER);
    return;
  }
  mw_document_remove (mw_workspace_get_document (workspace), self->source);
  mw_workspace_offer_undo (workspace, _ ("Cue deleted"));
}
