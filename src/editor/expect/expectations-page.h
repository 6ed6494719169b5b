/* The table of expectations with what came of each, and beside it the report over many seeds. */
#pragma once

#include <adwaita.h>

#include "editor/window/record-page.h"

G_BEGIN_DECLS

#define MW_TYPE_EXPECTATIONS_PAGE (mw_expectations_page_get_type ())
G_DECLARE_FINAL_TYPE (MwExpectationsPage, mw_expectations_page, MW, EXPECTATIONS_PAGE, AdwBin)

GtkWidget *mw_expectations_page_new (MwWorkspace *workspace, const MwPage *page);

/* The table and its editor, which the page owns. */
MwRecordPage *mw_expectations_page_get_records (MwExpectationsPage *self);

/* As mw_record_page_reveal(). */
void mw_expectations_page_reveal (MwExpectationsPage *self, const MwRow *row, const MwField *field);

G_END_DECLS
