#include "editor/form/relevance.h"

#include "document/problems.h"
#include "engine/library/choices.h"

/* The MwSpeech of the step that is or holds `row`; -1 if there is none. */
static int
get_speech (const MwRow *row)
{
  const MwRow *step = mw_row_get_ancestor (row, MW_ROW_STEP);
  const MwRow *action = step ? mw_row_get_target (step, "action") : NULL;

  return action ? mw_row_get_choice (action, "speech") : -1;
}

static gboolean
is_unspoken (const MwRow *row, const MwField *field)
{
  int speech = get_speech (row);

  if (speech == MW_SPEECH_CUSTOM)
    return FALSE;
  if (field == mw_schema_get_field (MW_ROW_STEP, "a"))
    return speech < 0 || speech == MW_SPEECH_TEASE;
  if (field == mw_schema_get_field (MW_ROW_STEP, "b"))
    return speech != MW_SPEECH_DEAL && speech != MW_SPEECH_THREAT;
  if (field == mw_schema_get_field (MW_ROW_CONTENT, "by")
      || field == mw_schema_get_field (MW_ROW_CONTENT, "tense"))
    return speech != MW_SPEECH_STATEMENT;
  return FALSE;
}

gboolean
mw_field_is_relevant (MwDocument *document, const MwRow *row, const MwField *field)
{
  if (!mw_row_applies (row, field))
    return FALSE;
  return !is_unspoken (row, field) || !mw_row_is_default (row, field)
         || mw_document_find_problem (document, mw_row_get_id (row), field);
}
