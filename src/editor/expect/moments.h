/* Going to what a study found. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

typedef struct MwMoment {
  MwRowId scene;
  guint64 seed;
  double time;
  MwRowId agent; /* to select; may be 0 */
} MwMoment;

/* Pauses the preview there, and brings its pane back in the window of `widget` if it is hidden. */
void mw_moment_show (const MwMoment *self, MwWorkspace *workspace, GtkWidget *widget);

G_END_DECLS
