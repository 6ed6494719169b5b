/* A picture of a level as it would be imported: its walls, routes, agents and objects, over a faint
 * image of all that is left out. */
#pragma once

#include <gtk/gtk.h>

#include "formats/level/level.h"

G_BEGIN_DECLS

#define MW_TYPE_LEVEL_VIEW (mw_level_view_get_type ())
G_DECLARE_FINAL_TYPE (MwLevelView, mw_level_view, MW, LEVEL_VIEW, GtkWidget)

/* Borrows `level`. `walls` is from mw_level_trace_walls(), and may be NULL. */
void mw_level_view_set_level (MwLevelView *self, const MwLevel *level, GArray *walls);

/* A small square in the color that the view gives to `paint`, which it borrows. */
GtkWidget *mw_paint_swatch_new (const MwLevelPaint *paint);

G_END_DECLS
