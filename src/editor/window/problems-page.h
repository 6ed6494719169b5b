/* The list of errors and likely slips. A click goes to the field. */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_PROBLEMS_PAGE (mw_problems_page_get_type ())
G_DECLARE_FINAL_TYPE (MwProblemsPage, mw_problems_page, MW, PROBLEMS_PAGE, AdwBin)

GtkWidget *mw_problems_page_new (MwWorkspace *workspace);

G_END_DECLS
