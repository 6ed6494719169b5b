/* A journal's database.
 *
 *   about (name, uri, time)     one row
 *   versions (saved, start)     one row: the file's bytes, packed, and the text that the changes
 *                               apply to if that is not the same project
 *   changes (step, verb, address, key, position, value)   in order; see MwJournalVerb
 */
#pragma once

#include "formats/sqlite/connection.h"

#define MW_JOURNAL_ENDING ".journal"
#define MW_JOURNAL_VERSION 1

/* Each is done to the row at `address`. */
typedef enum MwJournalVerb {
  MW_JOURNAL_SET = 0,    /* its field `key` gets `value`; a boolean is an integer */
  MW_JOURNAL_POINT = 1,  /* its field `key` points at the row whose address is `value` */
  MW_JOURNAL_INSERT = 2, /* its list `key` gets at `position` the row whose JSON is `value` */
  MW_JOURNAL_REMOVE = 3,
  MW_JOURNAL_ADOPT = 4,  /* its list `key` gets at `position` the row that was at `value` */
  MW_JOURNAL_EXTRAS = 5, /* its unknown keys become those of the JSON object `value` */
} MwJournalVerb;

/* Opens and locks it, so that nobody else can until it is closed or its process dies. */
sqlite3 *mw_journal_file_open (const char *path, gboolean create, GError **error);
/* Closes `database`, which may be NULL. */
void mw_journal_file_delete (const char *path, sqlite3 *database);

/* Compresses a project's file, so that the first edit after a save has little to write. */
GBytes *mw_journal_file_pack (GBytes *saved);
/* Bytes that are not compressed stand for themselves. */
GBytes *mw_journal_file_unpack (GBytes *packed, GError **error);
