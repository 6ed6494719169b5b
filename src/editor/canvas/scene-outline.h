/* The searchable list of what is in the scene, beside the canvas and sharing its selection. */
#pragma once

#include "editor/canvas/canvas.h"

G_BEGIN_DECLS

#define MW_TYPE_SCENE_OUTLINE (mw_scene_outline_get_type ())
G_DECLARE_FINAL_TYPE (MwSceneOutline, mw_scene_outline, MW, SCENE_OUTLINE, GtkBox)

/* The canvas is panned to what is chosen. `menu` is for a right click. */
GtkWidget *mw_scene_outline_new (MwWorkspace *workspace, MwCanvas *canvas, GMenuModel *menu);

G_END_DECLS
