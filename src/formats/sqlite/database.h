/* Projects as SQLite databases.
 *
 * Both ways work on a database in memory, so reading cannot change a file, and saving puts a whole
 * new one in its place.
 */
#pragma once

#include <gio/gio.h>

#include "document/document.h"
#include "formats/error.h"

/* Whether the bytes start as any SQLite database does. */
gboolean mw_database_recognize (GBytes *bytes);

/* Fails if another program has changes to the database in a journal beside it. Without them the
 * file is incomplete, and SQLite would apply them to whatever took its place. */
gboolean mw_database_check_at_rest (GFile *file, GError **error);

MwDocument *mw_database_read (GBytes *bytes, GError **error);
GBytes *mw_database_write (MwDocument *document, GError **error);
/* Whether `bytes` are as untouched a work of this release's mw_database_write() as `written` is.
 * Two such databases hold the same project only if they are the same bytes. */
gboolean mw_database_is_written_alike (GBytes *bytes, GBytes *written);
