/* The palette of word tiles under a canvas, and an entry for the selected board's words. It shows
 * while the canvas has the Words tool. */
#pragma once

#include "editor/canvas/canvas.h"

G_BEGIN_DECLS

#define MW_TYPE_WORD_BAR (mw_word_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwWordBar, mw_word_bar, MW, WORD_BAR, GtkBox)

GtkWidget *mw_word_bar_new (MwWorkspace *workspace, MwCanvas *canvas);

G_END_DECLS
