/* Opening and saving projects. Every error's message starts with the file's name. */
#pragma once

#include <gio/gio.h>

#include "document/document.h"
#include "formats/error.h"

typedef enum MwFileKind {
  MW_FILE_UNKNOWN,
  MW_FILE_MIND, /* .mind: SQLite */
  MW_FILE_JSON, /* .json: text */
  MW_FILE_PACK, /* .mwpack: what a game ships, which cannot be opened again */
} MwFileKind;

/* By the file's ending, in any case. */
MwFileKind mw_project_get_file_kind (GFile *file);

/* Reads a .mind or .json project, telling which by its contents. Never changes the file. */
MwDocument *mw_project_load (GFile *file, GError **error);
/* The same, and gives the bytes that it read, if any. */
MwDocument *mw_project_load_with_contents (GFile *file, GBytes **out_contents, GError **error);
/* The same from bytes that were read from the file. */
MwDocument *mw_project_read (GFile *file, GBytes *bytes, GError **error);
/* From bytes that were in a file once. The error names none, and the project is in no folder. */
MwDocument *mw_project_decode (GBytes *bytes, GError **error);
/* Says that the project's sounds and images are named from this file, which may be NULL. */
void mw_project_set_location (MwDocument *document, GFile *file);

/* Writes the kind of file that the ending names; on failure the old file is still whole. A pack is
 * refused if the project has errors. Marking the document as saved is up to the caller.
 * The names of sounds and images change to suit the new folder. */
gboolean mw_project_save (MwDocument *document, GFile *file, GError **error);

/* Writes over the file that it was read from, in the kind that that is, whatever its ending. */
gboolean mw_project_save_in_place (MwDocument *document, GFile *file, GError **error);

/* As mw_project_save(), but fails with G_IO_ERROR_EXISTS rather than overwrite anything. */
gboolean mw_project_create (MwDocument *document, GFile *file, GError **error);
