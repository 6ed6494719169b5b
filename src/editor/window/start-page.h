/* What a window shows while it has no project: the examples and the recent files. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MW_TYPE_START_PAGE (mw_start_page_get_type ())
G_DECLARE_FINAL_TYPE (MwStartPage, mw_start_page, MW, START_PAGE, AdwBin)

GtkWidget *mw_start_page_new (void);

G_END_DECLS
