/* The pictures and sounds that a project names, as GTK reads them. */
#pragma once

#include <gtk/gtk.h>

#include "document/document.h"

G_BEGIN_DECLS

/* A file of the project's, or one of the editor's own such as "builtin:stone"; NULL if there is
 * none by that name. */
GFile *mw_media_find (MwDocument *document, const char *name);

/* An MwImageReader for all that GTK can read. */
cairo_surface_t *mw_media_read_image (const char *path);

G_END_DECLS
