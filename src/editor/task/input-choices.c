#include "config.h"

#include "editor/task/input-choices.h"

#include <glib/gi18n.h>

#include "document/input-traits.h"
#include "document/starter.h"
#include "engine/library/choices.h"

/* A choice's code is its MwInputKind, or this plus its MwStat. A variable comes with its row, and
 * the choice to make a new one comes with none. */
#define FIRST_STAT 1000

static const MwOption *
get_options (const char *key)
{
  return mw_schema_get_field (MW_ROW_CONSIDERATION, key)->options;
}

static void
add_plain_inputs (MwCatalog *catalog, gboolean sensed)
{
  const MwOption *inputs = get_options ("input");

  for (int input = 0; inputs[input].key; input++)
    if (input != MW_INPUT_VARIABLE && input != MW_INPUT_STAT
        && mw_input_get_traits (input)->is_sensed == sensed)
      mw_catalog_add (catalog, _ (inputs[input].label), _ (inputs[input].help), input, 0);
}

void
mw_input_choices_fill (MwCatalog *catalog, MwDocument *document)
{
  const MwOption *stats = get_options ("stat");

  mw_catalog_start_group (catalog, _ ("Variables"));
  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_VARIABLE); i++) {
    const MwRow *variable = mw_document_get_record (document, MW_ROW_VARIABLE, i);
    mw_catalog_add (catalog, mw_row_get_name (variable), NULL, MW_INPUT_VARIABLE,
                    mw_row_get_id (variable));
  }
  mw_catalog_add (catalog, _ ("New Variable"), _ ("A need, a mood or a counter of your own"),
                  MW_INPUT_VARIABLE, 0);

  mw_catalog_start_group (catalog, _ ("Senses"));
  add_plain_inputs (catalog, TRUE);
  mw_catalog_start_group (catalog, _ ("Other Inputs"));
  add_plain_inputs (catalog, FALSE);
  mw_catalog_start_group (catalog, _ ("Stats"));
  for (int stat = 0; stats[stat].key; stat++)
    mw_catalog_add (catalog, _ (stats[stat].label), NULL, FIRST_STAT + stat, 0);
}

static gboolean
set_variable (MwDocument *document, const MwRow *row, MwRowId variable, GError **error)
{
  if (!variable)
    variable = mw_document_add_record (document, mw_row_new (MW_ROW_VARIABLE), error);
  return variable
         && mw_document_set (document, mw_row_get_id (row), mw_row_get_field (row, "variable"),
                             mw_value_row (variable), error);
}

static gboolean
set_input (MwDocument *document, const MwRow *row, int code, MwRowId picked, GError **error)
{
  MwRowId id = mw_row_get_id (row);
  MwInputKind input = code >= FIRST_STAT ? MW_INPUT_STAT : code;

  if (!mw_document_set_text (document, id, "input", get_options ("input")[input].key, error))
    return FALSE;
  if (input == MW_INPUT_VARIABLE)
    return set_variable (document, row, picked, error);
  /* A variable left behind would count as a use of it. */
  if (!mw_document_reset (document, id, mw_row_get_field (row, "variable"), error))
    return FALSE;
  if (input == MW_INPUT_IS_DEAD)
    return mw_document_set_text (document, id, "of", "target", error);
  return input != MW_INPUT_STAT
         || mw_document_set_text (document, id, "stat", get_options ("stat")[code - FIRST_STAT].key,
                                  error);
}

static gboolean
set_usual_range (MwDocument *document, const MwRow *row, GError **error)
{
  double from, to;

  mw_starter_get_input_range (row, &from, &to);
  return mw_document_set_number (document, mw_row_get_id (row), "from", from, error)
         && mw_document_set_number (document, mw_row_get_id (row), "to", to, error);
}

gboolean
mw_input_choices_apply (MwWorkspace *workspace, MwRowId row, int code, MwRowId picked,
                        GError **error)
{
  MwDocument *document = mw_workspace_get_document (workspace);
  const MwRow *response = mw_document_get_row (document, row);
  guint64 revision = mw_document_get_revision (document);

  mw_document_begin_step (document);
  if (set_input (document, response, code, picked, error)
      && (revision == mw_document_get_revision (document)
          || set_usual_range (document, response, error))) {
    mw_document_end_step (document);
    if (code == MW_INPUT_VARIABLE && !picked)
      mw_workspace_say (workspace,
                        _ ("The new variable’s name and range are on the Variables page"));
    return TRUE;
  }
  mw_document_cancel_step (document);
  return FALSE;
}
