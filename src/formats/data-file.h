/* A file of rows or of curves, read once and ready to be imported or only tried. */
#pragma once

#include <gio/gio.h>

#include "formats/csv/csv.h"

/* The endings that such files have, without dots and apart by spaces. */
#define MW_DATA_FILE_SUFFIXES "csv tsv txt tres tscn"

typedef struct MwDataFile MwDataFile;

/* By its ending. A spreadsheet's own formats count, so that reading them says what to do. */
gboolean mw_data_file_is_recognized (GFile *file);

/* Here and below, each line of an error's message starts with the file's name. */
MwDataFile *mw_data_file_read (GFile *file, GError **error);
/* `name` is the file's, with its ending. */
MwDataFile *mw_data_file_new (const char *name, GBytes *bytes, GError **error);
void mw_data_file_free (MwDataFile *self);

const char *mw_data_file_get_name (const MwDataFile *self);
/* The table to import it as: `wanted`, or if that is NULL the one that its columns leave no doubt
 * of. NULL means curves, which is also the answer for a game engine's curves if Curves is wanted.
 */
const MwCsvTable *mw_data_file_choose_table (const MwDataFile *self, const MwCsvTable *wanted);

/* Imports it as one undo step, or changes nothing. With no table in `options`, it is curves. */
MwImportReport *mw_data_file_import (const MwDataFile *self, const MwCsvOptions *options,
                                     MwDocument *document, GError **error);

/* Curves from text in any of their formats. Its errors name no file. */
GPtrArray *mw_curves_read (const char *text, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDataFile, mw_data_file_free)
