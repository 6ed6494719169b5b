/* The limits that the text and the database forms of a project share. */
#pragma once

#include <glib.h>

/* Adding a field or a table needs no new version; changing what one means does. */
#define MW_FORMAT_VERSION 1

/* Rows of every kind in one file. This bounds the memory that reading takes. */
#define MW_MAX_FILE_ROWS 2000000

/* Fails for a version that this release cannot read. */
gboolean mw_format_check_version (double version, GError **error);
gboolean mw_format_check_row_count (gsize rows, GError **error);
