/* Sets its children side by side in equal columns, as many as its width has room for. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MW_TYPE_FIELD_GRID (mw_field_grid_get_type ())
G_DECLARE_FINAL_TYPE (MwFieldGrid, mw_field_grid, MW, FIELD_GRID, GtkWidget)

/* A `compact` grid has narrower columns, closer together. */
MwFieldGrid *mw_field_grid_new (gboolean compact);

/* A `wide` child has a line to itself. */
void mw_field_grid_append (MwFieldGrid *self, GtkWidget *child, gboolean wide);

/* Starts a new line for `child` rather than part it from the one after it. */
void mw_field_grid_keep_with_next (GtkWidget *child);

G_END_DECLS
