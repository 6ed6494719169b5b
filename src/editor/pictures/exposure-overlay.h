/* The exposure map that a workspace's canvases share.
 *
 * Properties: shown.
 * Signals:
 *   changed ()   there is another map to draw, or none
 */
#pragma once

#include "editor/pictures/inquiry.h"
#include "lab/exposure.h"

G_BEGIN_DECLS

#define MW_TYPE_EXPOSURE_OVERLAY (mw_exposure_overlay_get_type ())
G_DECLARE_FINAL_TYPE (MwExposureOverlay, mw_exposure_overlay, MW, EXPOSURE_OVERLAY, GObject)

/* It lasts as long as the workspace. */
MwExposureOverlay *mw_exposure_overlay_get (MwWorkspace *workspace);

/* NULL while it is not shown, and until there is one of the scene that plays. */
const MwExposure *mw_exposure_overlay_get_map (MwExposureOverlay *self);
/* The character to stand on the floor. */
void mw_exposure_overlay_set_intruder (MwExposureOverlay *self, MwRowId character);
MwStudy *mw_exposure_overlay_get_study (MwExposureOverlay *self);

G_END_DECLS
