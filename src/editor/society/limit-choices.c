#include "config.h"

#include "editor/society/limit-choices.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/reading.h"

typedef enum Need {
  NEEDS_NOTHING,
  NEEDS_AGENT,
  NEEDS_ITEM,
  NEEDS_STRATEGY, /* an objective and steps, which a goal does not have yet */
} Need;

static const struct {
  const char *group; /* starts here; may be NULL */
  MwLimitValue value;
  Need need;
} choices[] = {
  { N_ ("Feelings Between Us"), MW_LIMIT_EVALUATOR_TO_TARGET, NEEDS_NOTHING },
  { NULL, MW_LIMIT_TARGET_TO_EVALUATOR, NEEDS_NOTHING },
  { N_ ("Stats"), MW_LIMIT_MEANNESS, NEEDS_NOTHING },
  { NULL, MW_LIMIT_WEALTH, NEEDS_NOTHING },
  { NULL, MW_LIMIT_INTELLIGENCE, NEEDS_AGENT },
  { NULL, MW_LIMIT_BEAUTY, NEEDS_NOTHING },
  { NULL, MW_LIMIT_COURAGE, NEEDS_AGENT },
  { NULL, MW_LIMIT_PERSONALITY, NEEDS_ITEM },
  { NULL, MW_LIMIT_INFLUENCE, NEEDS_ITEM },
  { N_ ("Morals and Culture"), MW_LIMIT_WICKEDNESS, NEEDS_NOTHING },
  { NULL, MW_LIMIT_ANARCHY, NEEDS_NOTHING },
  { NULL, MW_LIMIT_FOREIGNNESS, NEEDS_NOTHING },
  { N_ ("Feelings With Someone Else"), MW_LIMIT_TARGET_TO_OBJECTIVE, NEEDS_STRATEGY },
  { NULL, MW_LIMIT_OBJECTIVE_TO_TARGET, NEEDS_STRATEGY },
  { NULL, MW_LIMIT_TARGET_TO_STEP_TARGET, NEEDS_STRATEGY },
  { NULL, MW_LIMIT_STEP_TARGET_TO_TARGET, NEEDS_STRATEGY },
  { NULL, MW_LIMIT_TARGET_TO_NAMED, NEEDS_NOTHING },
  { N_ ("Stats of Your Own"), MW_LIMIT_USER_1, NEEDS_NOTHING },
  { NULL, MW_LIMIT_USER_2, NEEDS_NOTHING },
  { NULL, MW_LIMIT_USER_3, NEEDS_NOTHING },
};

static const MwOption *
get_option (int value)
{
  return &mw_schema_get_field (MW_ROW_LIMIT, "value")->options[value];
}

static gboolean
meets (const MwRow *filter, Need need)
{
  switch (need) {
  case NEEDS_AGENT:
    return mw_row_get_choice (filter, "subject") != MW_SUBJECT_ITEM;
  case NEEDS_ITEM:
    return mw_row_get_choice (filter, "subject") == MW_SUBJECT_ITEM;
  case NEEDS_STRATEGY:
    return mw_row_get_kind (filter) != MW_ROW_GOAL;
  default:
    return TRUE;
  }
}

void
mw_limit_choices_fill (MwCatalog *catalog, const MwRow *filter)
{
  for (gsize i = 0; filter && i < G_N_ELEMENTS (choices); i++) {
    int value = (int) choices[i].value;

    if (choices[i].group)
      mw_catalog_start_group (catalog, _ (choices[i].group));
    if (meets (filter, choices[i].need))
      mw_catalog_add (catalog, _ (get_option (value)->label), NULL, value, 0);
  }
}

static gboolean
span_scale (MwDocument *document, MwRowId limit, GError **error)
{
  int least, most;

  mw_limit_get_scale (mw_document_get_row (document, limit), &least, &most);
  return mw_document_set_number (document, limit, "low", least, error)
         && mw_document_set_number (document, limit, "high", most, error);
}

static gboolean
suits_scale (const MwRow *limit)
{
  double low, high;
  int least, most;

  mw_limit_get_ends (limit, &low, &high);
  mw_limit_get_scale (limit, &least, &most);
  return (isinf (low) || (low >= least && low <= most))
         && (isinf (high) || (high >= least && high <= most));
}

/* Takes the error. */
static void
finish_step (MwWorkspace *workspace, GError *error)
{
  mw_document_finish_step (mw_workspace_get_document (workspace), !error);
  mw_workspace_report (workspace, error);
  g_clear_error (&error);
}

void
mw_limit_choices_apply (MwWorkspace *workspace, MwRowId limit, int code)
{
  MwDocument *document = mw_workspace_get_document (workspace);
  GError *error = NULL;

  mw_document_begin_step (document);
  if (mw_document_set_text (document, limit, "value", get_option (code)->key, &error)
      && !suits_scale (mw_document_get_row (document, limit)))
    span_scale (document, limit, &error);
  finish_step (workspace, error);
}

MwRowId
mw_limit_choices_add (MwWorkspace *workspace, MwRowId filter, int code)
{
  MwDocument *document = mw_workspace_get_document (workspace);
  const MwField *list = mw_row_get_field (mw_document_get_row (document, filter), "limits");
  MwRow *draft = mw_row_new (MW_ROW_LIMIT);
  GError *error = NULL;

  mw_row_set_text (draft, "value", get_option (code)->key);
  mw_document_begin_step (document);
  MwRowId limit = mw_document_insert (document, filter, list, MW_AT_END, draft, &error);
  gboolean added = limit && span_scale (document, limit, &error);

  finish_step (workspace, error);
  return added ? limit : 0;
}
