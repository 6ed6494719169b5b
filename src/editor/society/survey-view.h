/* Who fits a goal or a criterion, or would do an action, and what stops each of the others. It
 * follows the preview. */
#pragma once

#include "editor/form/form-item.h"

G_BEGIN_DECLS

#define MW_TYPE_SURVEY_VIEW (mw_survey_view_get_type ())
G_DECLARE_FINAL_TYPE (MwSurveyView, mw_survey_view, MW, SURVEY_VIEW, GtkBox)

/* For records of `kind`. */
MwFormItem *mw_survey_view_new (MwWorkspace *workspace, MwRowKind kind);

G_END_DECLS
