/* One table of the project, above the editor of its selected record. */
#pragma once

#include <adwaita.h>

#include "editor/table/table.h"
#include "editor/window/pages.h"
#include "editor/window/record-editor.h"

G_BEGIN_DECLS

#define MW_TYPE_RECORD_PAGE (mw_record_page_get_type ())
G_DECLARE_FINAL_TYPE (MwRecordPage, mw_record_page, MW, RECORD_PAGE, AdwBin)

GtkWidget *mw_record_page_new (MwWorkspace *workspace, const MwPage *page);

/* Adds a record to one of the project's tables, and has the window go to it. */
void mw_record_page_add_record (MwWorkspace *workspace, const MwField *table);

/* Selects the record that is or holds `row`, and goes to `field`, which may be NULL. */
void mw_record_page_reveal (MwRecordPage *self, const MwRow *row, const MwField *field);

/* The table, which the page owns. */
MwTable *mw_record_page_get_table (MwRecordPage *self);
/* Likewise. */
MwRecordEditor *mw_record_page_get_editor (MwRecordPage *self);

G_END_DECLS
