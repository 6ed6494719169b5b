/* The rows that an import would add, change and remove. A curve comes with its picture. */
#pragma once

#include <adwaita.h>

#include "document/document.h"
#include "formats/import-report.h"

G_BEGIN_DECLS

#define MW_TYPE_CHANGE_LIST (mw_change_list_get_type ())
G_DECLARE_FINAL_TYPE (MwChangeList, mw_change_list, MW, CHANGE_LIST, AdwBin)

/* Takes `report`, whose rows are those of `outcome`. */
void mw_change_list_show (MwChangeList *self, MwImportReport *report, MwDocument *outcome);

G_END_DECLS
