/* A survey being filled in, by a file for each scope. */
#pragma once

#include "engine/library/library.h"
#include "lab/store.h"
#include "lab/survey.h"

typedef struct MwSurveyDraft {
  MwSurvey survey;
  MwStore store;
  GArray *entries;
  MwRecordType type; /* of the record asked about */
  MwRecordId record;
} MwSurveyDraft;

/* An entry about one or two of a world's agents. `whom` may be nobody. Takes `reason`. The entry is
 * borrowed until the next is added. */
MwSurveyEntry *mw_survey_draft_add (MwSurveyDraft *self, const MwWorld *world, MwAgentId who,
                                    MwAgentId whom, gboolean passes, char *reason,
                                    guint32 reason_source);

void mw_survey_draft_ask_scene (MwSurveyDraft *self, MwWorld *world);
void mw_survey_draft_ask_characters (MwSurveyDraft *self, const MwLibrary *library);
