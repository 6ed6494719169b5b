/* The window of the manual: contents and search at the left, and an article at the right. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MW_TYPE_MANUAL_WINDOW (mw_manual_window_get_type ())
G_DECLARE_FINAL_TYPE (MwManualWindow, mw_manual_window, MW, MANUAL_WINDOW, AdwWindow)

/* Presents the application's one such window at `address`, as in "docs/rules.md#curves". */
void mw_show_manual (GtkApplication *application, const char *address);

G_END_DECLS
