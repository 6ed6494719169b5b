/* A layout for a bin around panes whose text wraps. */
#pragma once

#include <gtk/gtk.h>

/* As GtkBinLayout, but the width that it asks for does not depend on the height. Newer GTK asks how
 * wide a pane must be at its least height, which is as wide as its longest sentence on one line,
 * and makes the window that wide, even beyond the screen. */
GtkLayoutManager *mw_pane_layout_new (void);
