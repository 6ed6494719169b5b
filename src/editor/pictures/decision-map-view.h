/* A task's Decision Map tab: two inputs to choose, and the map of them for the selected agent. */
#pragma once

#include "editor/workspace.h"
#include "lab/decision-map.h"

G_BEGIN_DECLS

#define MW_TYPE_DECISION_MAP_VIEW (mw_decision_map_view_get_type ())
G_DECLARE_FINAL_TYPE (MwDecisionMapView, mw_decision_map_view, MW, DECISION_MAP_VIEW, GtkWidget)

GtkWidget *mw_decision_map_view_new (MwWorkspace *workspace);
/* The axes go back to that task's own inputs. */
void mw_decision_map_view_set_task (MwDecisionMapView *self, MwRowId task);
/* What it shows, or NULL. */
const MwDecisionMap *mw_decision_map_view_get_map (MwDecisionMapView *self);

G_END_DECLS
