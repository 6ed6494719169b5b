/* What the window remembers from one run to the next, in GSettings.
 *
 * A window reads these once, so that several do not fight over one layout. If the schema is not
 * installed, nothing is remembered and everything keeps the value of its template.
 */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* NULL unless the installed schema has `key`, where g_settings_new() would go on to abort. */
GSettings *mw_settings_new (const char *key);

/* Sets the property from `key` now, and stores it whenever it changes. */
void mw_remember_property (gpointer object, const char *property, const char *key);

/* The same for the size of a paned's end child, which is at first the size that it requests. */
void mw_remember_end_size (GtkPaned *paned, const char *key);

G_END_DECLS
