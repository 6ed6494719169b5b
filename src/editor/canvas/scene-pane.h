/* The canvas under its toolbar: the scene chooser, Overlays and Fit, and the tools if `editing`.
 *
 * A window may move one pane between its side and its middle, or have one in each place. With the
 * tools comes an Import button, which activates the action "win.import-level".
 *
 * Properties: editing.
 */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_SCENE_PANE (mw_scene_pane_get_type ())
G_DECLARE_FINAL_TYPE (MwScenePane, mw_scene_pane, MW, SCENE_PANE, GtkWidget)

GtkWidget *mw_scene_pane_new (MwWorkspace *workspace);

/* Set while the pane has the wide middle of the Scenes page. */
void mw_scene_pane_set_editing (MwScenePane *self, gboolean editing);

/* Shows the scene that is or holds `row`, and selects the row in it. */
void mw_scene_pane_reveal (MwScenePane *self, MwRowId row);

G_END_DECLS
