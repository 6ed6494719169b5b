/* The inputs that take stock of an agent's surroundings. */
#pragma once

#include "engine/decide/inputs.h"

bool mw_survey_zone (const MwViewpoint *view, const MwInputRecord *input);
bool mw_survey_death (const MwViewpoint *view, const MwInputRecord *input);
bool mw_survey_exposure (const MwViewpoint *view);
float mw_survey_count (const MwViewpoint *view, const MwInputRecord *input);
float mw_survey_odds (const MwViewpoint *view, const MwInputRecord *input);
