#include "editor/expect/occasion.h"

#include "editor/preview/preview.h"
#include "editor/window/window.h"

void
mw_occasion_show (const MwOccasion *self, MwWorkspace *workspace, GtkWidget *widget)
{
  MwPreview *preview = mw_workspace_get_preview (workspace);
  const MwRow *scene = mw_workspace_get_row (workspace, self->scene);
  GtkRoot *window = gtk_widget_get_root (widget);

  if (!scene)
    return;

  gboolean is_own_seed = self->seed == (guint64) mw_row_get_number (scene, "seed");

  mw_preview_open (preview, self->scene, is_own_seed ? MW_SCENE_SEED : (gint64) self->seed,
                   self->time);
  if (mw_workspace_get_row (workspace, self->agent))
    mw_preview_set_agent (preview, self->agent);
  if (MW_IS_WINDOW (window))
    g_object_set (window, "show-preview", TRUE, NULL);
}
