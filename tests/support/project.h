/* Projects and files, for tests. Whatever goes wrong here fails the test. */
#pragma once

#include <gio/gio.h>

#include "document/document.h"
#include "engine/mindwright.h"

/* --- Projects --- */

/* A document from JSON in which ' may stand for ", and "format" and "version" may be left out:
 *   mw_test_document_new ("{'cones': [{'name': 'Near', 'range': 4}]}")
 * An apostrophe is kept inside "double quotes". */
MwDocument *mw_test_document_new (const char *json);
/* A document from a .json or .mind file. */
MwDocument *mw_test_document_load (const char *path);
void mw_test_document_save (MwDocument *document, const char *path);
/* Its canonical text. */
char *mw_test_document_dup_text (MwDocument *document);

/* The library that a game would load. If the project has errors, the test fails and lists them. */
MwLibrary *mw_test_library_new (const char *json);
MwLibrary *mw_test_library_new_from_document (MwDocument *document);
MwLibrary *mw_test_library_new_from_pack (GBytes *pack);
/* The pack that the preview would play, which has sources and leaves out what has errors. */
GBytes *mw_test_compile_for_preview (MwDocument *document);

/* Why a file cannot be loaded. It lasts until the test case ends. */
const GError *mw_test_get_load_error (const char *path);

/* These fail unless the document has this canonical text, or is the project of this JSON. */
void mw_test_assert_document_text (MwDocument *document, const char *expected);
void mw_test_assert_project (MwDocument *document, const char *json);

/* --- Files. These paths last until the test case ends. --- */

/* A file in tests/cases. */
const char *mw_test_get_case_path (const char *name);
/* A file under $MINDWRIGHT_SAMPLES. Without it, marks the test as skipped and gives NULL. */
const char *mw_test_get_sample_path (const char *relative_path);
/* The test case's own empty folder, removed with its contents when the case ends. */
const char *mw_test_get_folder (void);
/* A path in that folder. */
const char *mw_test_get_path (const char *name);
/* Writes a file in that folder, and gives its path. The second takes JSON as above. */
const char *mw_test_write_file (const char *name, const char *contents);
const char *mw_test_write_project (const char *name, const char *json);
const char *mw_test_write_bytes (const char *name, const void *data, gsize size);
/* How many files that folder holds, hidden ones included. */
guint mw_test_count_files (void);
/* The contents, which also last until the test case ends. */
const char *mw_test_read_file (const char *path);
GBytes *mw_test_read_bytes (const char *path);

/* --- The environment --- */

/* Sets an environment variable until the test case ends. */
void mw_test_set_variable (const char *name, const char *value);

/* --- Text --- */

/* As g_strdup_printf(), but it lasts until the test case ends. */
const char *mw_test_format (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Fails unless the two are the same, and shows where they first differ. */
void mw_test_assert_same_text (const char *actual, const char *expected);

/* Fails, showing both, unless `text` contains `part`. */
#define mw_assert_contains(text, part) mw_test_check_contains (text, part, __FILE__, __LINE__)
void mw_test_check_contains (const char *text, const char *part, const char *file, int line);
