/* A small picture of a curve, with a dot where the selected agent is on it. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_CURVE_THUMBNAIL (mw_curve_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (MwCurveThumbnail, mw_curve_thumbnail, MW, CURVE_THUMBNAIL, GtkDrawingArea)

GtkWidget *mw_curve_thumbnail_new (MwWorkspace *workspace);

/* Takes the same rows as the curve editor. Call it again when the document changes. */
void mw_curve_thumbnail_show (MwCurveThumbnail *self, const MwRow *row);

G_END_DECLS
