/* Reads the journals that a crash left. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/replay.h"
#include "formats/journal/journal-file.h"
#include "formats/journal/journal.h"
#include "formats/json/json.h"
#include "formats/project-file.h"

/* Never NULL, and valid UTF-8. */
static const char *
get_text (sqlite3_stmt *statement, int column)
{
  const char *text = (const char *) sqlite3_column_text (statement, column);

  return text && g_utf8_validate (text, -1, NULL) ? text : "";
}

static gint64
query_number (sqlite3 *database, const char *sql)
{
  g_autoptr (sqlite3_stmt) query = mw_sql_prepare (database, NULL, "%s", sql);

  return query && sqlite3_step (query) == SQLITE_ROW ? sqlite3_column_int64 (query, 0) : -1;
}

/* --- Listing --- */

void
mw_recovery_free (MwRecovery *self)
{
  sqlite3_close_v2 (self->database);
  g_free (self->path);
  g_free (self->name);
  g_clear_error (&self->damage);
  g_clear_object (&self->file);
  g_clear_pointer (&self->time, g_date_time_unref);
  g_free (self);
}

void
mw_recovery_discard (MwRecovery *self)
{
  mw_journal_file_delete (self->path, g_steal_pointer (&self->database));
}

static gboolean
read_about (MwRecovery *self)
{
  g_autoptr (sqlite3_stmt) about =
    mw_sql_prepare (self->database, NULL, "SELECT name, uri, time FROM about");

  if (!about || sqlite3_step (about) != SQLITE_ROW)
    return FALSE;
  self->name = g_strdup (get_text (about, 0));
  self->file = *get_text (about, 1) ? g_file_new_for_uri (get_text (about, 1)) : NULL;
  self->time = g_date_time_new_from_unix_local (sqlite3_column_int64 (about, 2));
  return self->time != NULL;
}

/* One that is in use, or that a later release wrote, is left alone. */
static MwRecovery *
take_hold (const char *folder, const char *name)
{
  MwRecovery *self = g_new0 (MwRecovery, 1);

  self->path = g_build_filename (folder, name, NULL);
  self->database = mw_journal_file_open (self->path, FALSE, NULL);

  gint64 version = self->database ? query_number (self->database, "PRAGMA user_version") : -1;

  if (version == MW_JOURNAL_VERSION && read_about (self))
    return self;
  /* Its editor died before any edit was finished. */
  if (version == 0)
    mw_recovery_discard (self);
  mw_recovery_free (self);
  return NULL;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(MwRecovery **) b)->time, (*(MwRecovery **) a)->time);
}

GPtrArray *
mw_recovery_list (const char *folder)
{
  GPtrArray *recoveries = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_recovery_free);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries && (name = g_dir_read_name (entries));) {
    MwRecovery *found =
      g_str_has_suffix (name, MW_JOURNAL_ENDING) ? take_hold (folder, name) : NULL;

    if (found)
      g_ptr_array_add (recoveries, found);
  }
  g_ptr_array_sort (recoveries, compare_times);
  return recoveries;
}

/* --- Replaying --- */

enum {
  STEP,
  VERB,
  ADDRESS,
  KEY,
  POSITION,
  VALUE
};

static MwValue
get_value (sqlite3_stmt *change)
{
  switch (sqlite3_column_type (change, VALUE)) {
  case SQLITE_INTEGER:
    return mw_value_boolean (sqlite3_column_int (change, VALUE));
  case SQLITE_FLOAT:
    return mw_value_number (sqlite3_column_double (change, VALUE));
  case SQLITE_TEXT:
    return mw_value_text (get_text (change, VALUE));
  default:
    return mw_value_empty ();
  }
}

static gboolean
replay_extras (MwDocument *document, const MwRow *row, const char *json)
{
  g_autoptr (MwRow) model = mw_json_read_row (json, mw_row_get_kind (row), NULL);

  /* A project's text has these two already. */
  if (!model
      || (!mw_row_get_owner (row)
          && (mw_row_find_extra (model, "format") || mw_row_find_extra (model, "version"))))
    return FALSE;
  mw_document_replay_extras (document, row, model);
  return TRUE;
}

static gboolean
replay_change (MwDocument *document, sqlite3_stmt *change)
{
  int verb = sqlite3_column_int (change, VERB);
  guint position = sqlite3_column_int (change, POSITION);
  const MwRow *other = verb == MW_JOURNAL_POINT || verb == MW_JOURNAL_ADOPT
                         ? mw_document_find_address (document, get_text (change, VALUE), NULL)
                         : NULL;
  const MwRow *row = mw_document_find_address (document, get_text (change, ADDRESS),
                                               verb == MW_JOURNAL_ADOPT ? other : NULL);
  const MwField *field =
    row ? mw_row_type_find_field (mw_row_get_type (row), get_text (change, KEY)) : NULL;
  MwRow *draft;

  if (row && verb == MW_JOURNAL_EXTRAS)
    return replay_extras (document, row, get_text (change, VALUE));
  if (!field)
    return row && verb == MW_JOURNAL_REMOVE && mw_document_replay_removal (document, row);

  switch (verb) {
  case MW_JOURNAL_SET:
    return mw_document_replay_value (document, row, field, get_value (change));
  case MW_JOURNAL_POINT:
    return other
           && mw_document_replay_value (document, row, field, mw_value_row (mw_row_get_id (other)));
  case MW_JOURNAL_INSERT:
    draft = field->type == MW_FIELD_LIST
              ? mw_json_read_row (get_text (change, VALUE), field->kind, NULL)
              : NULL;
    return draft && mw_document_replay_insertion (document, draft, row, field, position);
  case MW_JOURNAL_ADOPT:
    return other && mw_document_replay_move (document, other, row, field, position);
  default:
    return FALSE;
  }
}

/* Stops at the first edit that is damaged or cannot be read to its end, and takes that one back. */
static gboolean
replay (MwRecovery *self, MwDocument *document, GError **error)
{
  g_autoptr (sqlite3_stmt) change =
    mw_sql_prepare (self->database, error,
                    "SELECT step, verb, address, key, position, value FROM changes ORDER BY rowid");
  int result = change ? sqlite3_step (change) : SQLITE_ERROR;
  gboolean fits = TRUE;

  while (fits && result == SQLITE_ROW) {
    gint64 step = sqlite3_column_int64 (change, STEP);

    mw_document_begin_step (document);
    for (; fits && result == SQLITE_ROW && sqlite3_column_int64 (change, STEP) == step;
         result = sqlite3_step (change))
      fits = replay_change (document, change);
    mw_document_finish_step (document, fits && (result == SQLITE_ROW || result == SQLITE_DONE));
  }
  if (!fits)
    return mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED,
                           _ ("An edit in the journal does not fit the project"));
  return result == SQLITE_DONE || (change && mw_sql_fail (self->database, error));
}

static GBytes *
dup_bytes (sqlite3_stmt *statement, int column)
{
  const void *data = sqlite3_column_blob (statement, column);

  return g_bytes_new (data, sqlite3_column_bytes (statement, column));
}

static MwDocument *
load (MwRecovery *self, GBytes **out_saved, GError **error)
{
  g_autoptr (sqlite3_stmt) versions =
    mw_sql_prepare (self->database, error, "SELECT saved, start FROM versions");

  if (!versions || (sqlite3_step (versions) != SQLITE_ROW && !mw_sql_fail (self->database, error)))
    return NULL;

  g_autoptr (GBytes) packed = dup_bytes (versions, 0);
  g_autoptr (GBytes) saved = mw_journal_file_unpack (packed, error);
  g_autoptr (GBytes) start =
    sqlite3_column_type (versions, 1) != SQLITE_NULL ? dup_bytes (versions, 1) : NULL;
  g_autoptr (MwDocument) document = saved ? mw_project_decode (start ? start : saved, error) : NULL;

  if (!document)
    return NULL;
  if (start)
    mw_document_mark_unsaved (document);
  g_clear_error (&self->damage);
  if (!replay (self, document, &self->damage) && !mw_document_is_modified (document)) {
    g_propagate_error (error, g_steal_pointer (&self->damage));
    return NULL;
  }
  mw_project_set_location (document, self->file);
  *out_saved = g_steal_pointer (&saved);
  return g_steal_pointer (&document);
}

MwDocument *
mw_recovery_load (MwRecovery *self, GBytes **out_saved, GError **error)
{
  MwDocument *document = load (self, out_saved, error);
  g_autofree char *name = g_filename_display_name (self->path);

  g_prefix_error (error, "%s: ", name);
  return document;
}
