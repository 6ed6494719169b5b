/* The card on a canvas that says what the exposure map's shades mean, and for whom. It shows only
 * while the map does. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_EXPOSURE_LEGEND (mw_exposure_legend_get_type ())
G_DECLARE_FINAL_TYPE (MwExposureLegend, mw_exposure_legend, MW, EXPOSURE_LEGEND, GtkWidget)

GtkWidget *mw_exposure_legend_new (MwWorkspace *workspace);

G_END_DECLS
