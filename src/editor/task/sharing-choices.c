#include "config.h"

#include "editor/task/sharing-choices.h"

#include <glib/gi18n.h>

#include "editor/curve/curve-source.h"
#include "editor/task/sharing.h"

static gboolean
uses_shared_consideration (const MwRow *row)
{
  return mw_row_get_kind (row) == MW_ROW_CONSIDERATION && mw_row_has (row, "shared");
}

static void
add_records (MwCatalog *catalog, MwDocument *document, MwRowKind kind, const MwRow *in_use,
             MwSharingChoice choice)
{
  for (guint i = 0; i < mw_document_get_n_records (document, kind); i++) {
    const MwRow *record = mw_document_get_record (document, kind, i);
    if (record != in_use)
      mw_catalog_add (catalog, mw_row_get_name (record), NULL, choice, mw_row_get_id (record));
  }
}

void
mw_sharing_choices_fill (MwCatalog *catalog, MwDocument *document, const MwRow *row)
{
  const MwRow *response = mw_curve_source_get_response (row);
  gboolean in_task = mw_row_get_kind (row) == MW_ROW_CONSIDERATION;

  mw_catalog_start_group (catalog, _ ("Sharing"));
  if (response && mw_row_has (response, "shared_curve"))
    mw_catalog_add (catalog, _ ("Unshare the Curve"), _ ("Keeps a copy that nothing else uses"),
                    MW_SHARING_UNSHARE_CURVE, 0);
  else if (response)
    mw_catalog_add (catalog, _ ("Share the Curve"), _ ("Lets other considerations use this shape"),
                    MW_SHARING_SHARE_CURVE, 0);
  if (uses_shared_consideration (row))
    mw_catalog_add (catalog, _ ("Unshare the Consideration"),
                    _ ("Keeps a copy for this task alone"), MW_SHARING_UNSHARE_CONSIDERATION, 0);
  else if (in_task)
    mw_catalog_add (catalog, _ ("Share the Consideration"),
                    _ ("Lets other tasks use this input, range and curve"),
                    MW_SHARING_SHARE_CONSIDERATION, 0);

  mw_catalog_start_group (catalog, _ ("Use a Shared Curve"));
  if (response)
    add_records (catalog, document, MW_ROW_CURVE, mw_curve_source_get_curve (row),
                 MW_SHARING_USE_CURVE);
  mw_catalog_start_group (catalog, _ ("Use a Shared Consideration"));
  if (in_task)
    add_records (catalog, document, MW_ROW_SHARED_CONSIDERATION, response,
                 MW_SHARING_USE_CONSIDERATION);
}

void
mw_sharing_choices_apply (MwWorkspace *workspace, const MwRow *row, MwSharingChoice choice,
                          MwRowId shared)
{
  MwDocument *document = mw_workspace_get_document (workspace);
  const MwRow *response = mw_curve_source_get_response (row);
  g_autoptr (GError) error = NULL;

  switch (choice) {
  case MW_SHARING_SHARE_CURVE:
    mw_share_curve (document, response, &error);
    break;
  case MW_SHARING_UNSHARE_CURVE:
    mw_unshare_curve (document, response, &error);
    break;
  case MW_SHARING_USE_CURVE:
    mw_workspace_set (workspace, mw_row_get_id (response),
                      mw_row_get_field (response, "shared_curve"), mw_value_row (shared));
    break;
  case MW_SHARING_SHARE_CONSIDERATION:
    mw_share_consideration (document, row, &error);
    break;
  case MW_SHARING_UNSHARE_CONSIDERATION:
    mw_unshare_consideration (document, row, &error);
    break;
  case MW_SHARING_USE_CONSIDERATION:
    mw_workspace_set (workspace, mw_row_get_id (row), mw_row_get_field (row, "shared"),
                      mw_value_row (shared));
    break;
  }
  mw_workspace_report (workspace, error);
}

static char *
dup_consideration_notice (MwDocument *document, const MwRow *row)
{
  const MwRow *shared = mw_row_get_target (row, "shared");

  if (!shared)
    return g_strdup_printf (_ ("There is no shared consideration “%s”."),
                            mw_row_get_text (row, "shared"));

  guint count = mw_count_sharers (document, shared);
  return g_strdup_printf (ngettext ("“%s” is shared: edits change its %u use.",
                                    "“%s” is shared: edits change all %u uses.", count),
                          mw_row_get_name (shared), count);
}

static char *
dup_curve_notice (MwDocument *document, const MwRow *response)
{
  const MwRow *shared = mw_row_get_target (response, "shared_curve");

  if (!shared)
    return g_strdup_printf (_ ("There is no shared curve “%s”."),
                            mw_row_get_text (response, "shared_curve"));

  guint count = mw_count_sharers (document, shared);
  return g_strdup_printf (ngettext ("The curve “%s” is shared: edits change its %u use.",
                                    "The curve “%s” is shared: edits change all %u uses.", count),
                          mw_row_get_name (shared), count);
}

char *
mw_sharing_dup_notice (MwDocument *document, const MwRow *row)
{
  const MwRow *response = mw_curve_source_get_response (row);
  g_autofree char *whole =
    uses_shared_consideration (row) ? dup_consideration_notice (document, row) : NULL;
  g_autofree char *curve = response && mw_row_has (response, "shared_curve")
                             ? dup_curve_notice (document, response)
                             : NULL;

  if (whole && curve)
    return g_strjoin ("\n", whole, curve, NULL);
  return g_strdup (whole ? whole : curve);
}
