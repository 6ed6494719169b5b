/* A drag that edits the document as it goes. It is one undo step, which Escape takes back. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

/* Places are in the widget's pixels. */
typedef struct MwEditDragFuncs {
  /* Returns whether there is something to drag, having put the focus within the widget. */
  gboolean (*grab) (GtkWidget *widget, double x, double y);
  /* Edits. It is first called with no offset. */
  void (*move) (GtkWidget *widget, double offset_x, double offset_y);
} MwEditDragFuncs;

void mw_edit_drag_attach (GtkWidget *widget, MwDocument *document, MwEditDragFuncs funcs);

G_END_DECLS
