#include "config.h"

#include "editor/strategy/strategy-columns.h"

#include <glib/gi18n.h>

#include "document/steps.h"
#include "editor/preview/surveyor.h"
#include "editor/table/text-column.h"

#define NUMBER_CHARS 4
#define NAMES_CHARS 24

static MwQuestion
ask_about (MwRowId strategy)
{
  return (MwQuestion){ strategy, MW_SURVEY_CHARACTERS };
}

static char *
read_difficulty (gpointer workspace, MwRowId id)
{
  const MwRow *strategy = mw_workspace_get_row (workspace, id);

  return strategy ? g_strdup_printf ("%u", mw_strategy_get_difficulty (strategy)) : NULL;
}

static char *
read_users (gpointer surveyor, MwRowId strategy)
{
  const MwSurvey *survey = mw_surveyor_get (surveyor, ask_about (strategy));

  return survey ? g_strdup (survey->summary) : NULL;
}

static void
ask_about_all (MwSurveyor *surveyor, MwWorkspace *workspace)
{
  MwDocument *document = mw_workspace_get_document (workspace);
  g_autoptr (GArray) questions = g_array_new (FALSE, FALSE, sizeof (MwQuestion));

  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_STRATEGY); i++) {
    MwQuestion question =
      ask_about (mw_row_get_id (mw_document_get_record (document, MW_ROW_STRATEGY, i)));

    g_array_append_val (questions, question);
  }
  mw_surveyor_ask (surveyor, (const MwQuestion *) questions->data, questions->len);
}

void
mw_strategy_columns_add (MwTable *strategies, MwWorkspace *workspace)
{
  g_autoptr (MwSurveyor) surveyor =
    mw_surveyor_new (mw_workspace_get_preview (workspace), GTK_WIDGET (strategies));

  mw_table_append_column (strategies, mw_text_column_new (_ ("Difficulty"), NUMBER_CHARS,
                                                          read_difficulty, workspace, "refresh"));
  mw_table_append_column (strategies, mw_text_column_new (_ ("Who could use it"), NAMES_CHARS,
                                                          read_users, surveyor, "answered"));
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (ask_about_all), surveyor,
                           G_CONNECT_SWAPPED);
  ask_about_all (surveyor, workspace);
}
