/* Going to what a study found. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

typedef struct MwOccasion {
  MwRowId scene;
  guint64 seed;
  double time;
  MwRowId agent; /* to select; may be 0 */
} MwOccasion;

/* Pauses the preview there, and brings its pane back in the window of `widget` if it is hidden. */
void mw_occasion_show (const MwOccasion *self, MwWorkspace *workspace, GtkWidget *widget);

G_END_DECLS
