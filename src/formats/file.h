/* Reading and writing whole files safely, for every format. Errors do not name the file until they
 * pass through mw_file_prefix_error(). */
#pragma once

#include <gio/gio.h>

#include "formats/error.h"

/* Fails for more than MW_MAX_FILE_SIZE bytes. */
gboolean mw_file_check_size (guint64 size, GError **error);

/* The contents, within the size limit. */
GBytes *mw_file_read (GFile *file, GError **error);
/* The same through mw_text_decode(). */
char *mw_file_read_text (GFile *file, GError **error);

/* The file that `holder` names by a relative or absolute path, with either kind of slash. */
GFile *mw_file_new_beside (GFile *holder, const char *path);

/* Writes all or nothing, keeping the file's permissions and following a link. */
gboolean mw_file_replace (GFile *file, GBytes *contents, GError **error);
/* Writes all or nothing, and fails with G_IO_ERROR_EXISTS if anything has that name. */
gboolean mw_file_create (GFile *file, GBytes *contents, GError **error);
/* Deletes what writes that were killed left in the file's folder. Each write does so too. */
void mw_file_sweep_beside (GFile *file);

/* The path at the end of any links, which need not exist; NULL if the file has no path. */
char *mw_file_dup_real_path (GFile *file);

/* Its name without the folder, in UTF-8. */
char *mw_file_dup_display_name (GFile *file);

/* Puts "NAME: " before the message, if there is an error. */
void mw_file_prefix_error (GError **error, GFile *file);

/* UTF-8 text from UTF-8, UTF-16 or UTF-32, without its byte order mark. Anything else, and a NUL,
 * is an error that names the line. */
char *mw_text_decode (GBytes *bytes, GError **error);

/* The line, from 1, that `place` is on. Lines end in LF, CR or both. */
guint mw_text_count_lines (const char *text, const char *place);
