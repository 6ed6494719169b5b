#include "formats/journal/journal.h"

#include <errno.h>

#include "document/replay.h"
#include "formats/journal/journal-file.h"
#include "formats/json/json.h"
#include "formats/json/tree.h"

struct _MwJournal {
  GObject parent_instance;

  MwDocument *document;
  char *folder;
  GFile *file;
  GBytes *saved; /* packed; NULL while it rests */

  char *path; /* these three only while there is a file */
  sqlite3 *database;
  sqlite3_stmt *add_change;
  guint step;
  MwRowId removed;       /* by the latest change, which may be the first half of a move */
  char *removed_address; /* NULL once that has been written */
};

static guint failed_signal;

G_DEFINE_FINAL_TYPE (MwJournal, mw_journal, G_TYPE_OBJECT)

char *
mw_journal_dup_default_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "mindwright", "journals", NULL);
}

/* --- The file --- */

static void
delete_file (MwJournal *self)
{
  g_clear_pointer (&self->add_change, sqlite3_finalize);
  if (self->path)
    mw_journal_file_delete (self->path, g_steal_pointer (&self->database));
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->removed_address, g_free);
}

/* What it holds so far stays, as the best that there is. */
static void
fail (MwJournal *self, const char *cause)
{
  g_autofree char *folder = g_filename_display_name (self->folder);
  g_autofree char *message = g_strdup_printf ("%s: %s", folder, cause);

  g_clear_pointer (&self->saved, g_bytes_unref);
  g_signal_emit (self, failed_signal, 0, message);
}

static gboolean
check (MwJournal *self, gboolean succeeded)
{
  if (!succeeded && self->saved)
    fail (self, sqlite3_errmsg (self->database));
  return succeeded;
}

static gboolean
execute (MwJournal *self, const char *sql)
{
  return self->saved
         && check (self, sqlite3_exec (self->database, sql, NULL, NULL, NULL) == SQLITE_OK);
}

static gboolean
write_versions (MwJournal *self, const char *start)
{
  g_autoptr (sqlite3_stmt) insert =
    mw_sql_prepare (self->database, NULL, "INSERT INTO versions VALUES (?, ?)");

  if (!check (self, insert != NULL))
    return FALSE;
  sqlite3_bind_blob64 (insert, 1, g_bytes_get_data (self->saved, NULL),
                       g_bytes_get_size (self->saved), SQLITE_STATIC);
  sqlite3_bind_text (insert, 2, start, -1, SQLITE_STATIC);
  return check (self, sqlite3_step (insert) == SQLITE_DONE);
}

/* Leaves a transaction open. `start` is the project's text, or NULL if it is as saved. */
static gboolean
create_file (MwJournal *self, const char *start)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autoptr (GError) error = NULL;

  if (g_mkdir_with_parents (self->folder, 0700) != 0) {
    fail (self, g_strerror (errno));
    return FALSE;
  }
  self->path = g_strconcat (self->folder, G_DIR_SEPARATOR_S, id, MW_JOURNAL_ENDING, NULL);
  self->database = mw_journal_file_open (self->path, TRUE, &error);
  if (!self->database) {
    fail (self, error->message);
    return FALSE;
  }
  if (!execute (self, "BEGIN; PRAGMA user_version = " G_STRINGIFY (MW_JOURNAL_VERSION))
      || !execute (self, "CREATE TABLE about (name, uri, time); INSERT INTO about DEFAULT VALUES;"
                         "CREATE TABLE versions (saved, start);"
                         "CREATE TABLE changes (step, verb, address, key, position, value)")
      || !write_versions (self, start))
    return FALSE;
  self->add_change =
    mw_sql_prepare (self->database, NULL, "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)");
  return check (self, self->add_change != NULL);
}

/* --- Changes --- */

static void
add (MwJournal *self, MwJournalVerb verb, const char *address, const char *key, guint position,
     MwValue value)
{
  sqlite3_stmt *insert = self->add_change;

  if (!self->saved)
    return;
  sqlite3_bind_int64 (insert, 1, self->step);
  sqlite3_bind_int (insert, 2, verb);
  sqlite3_bind_text (insert, 3, address, -1, SQLITE_STATIC);
  sqlite3_bind_text (insert, 4, key, -1, SQLITE_STATIC);
  sqlite3_bind_int64 (insert, 5, position);
  if (value.kind == MW_VALUE_BOOLEAN)
    sqlite3_bind_int (insert, 6, value.boolean);
  else if (value.kind == MW_VALUE_NUMBER)
    sqlite3_bind_double (insert, 6, value.number);
  else if (value.kind == MW_VALUE_TEXT)
    sqlite3_bind_text (insert, 6, value.text, -1, SQLITE_STATIC);
  check (self, sqlite3_step (insert) == SQLITE_DONE);
  sqlite3_reset (insert);
  sqlite3_clear_bindings (insert);
}

static void
add_value (MwJournal *self, const MwRow *row, const MwField *field)
{
  g_autofree char *address = mw_row_dup_address (row);
  MwValue value = mw_row_get (row, field);

  if (value.kind == MW_VALUE_ROW) {
    g_autofree char *target = mw_row_dup_address (mw_document_get_row (self->document, value.row));

    add (self, MW_JOURNAL_POINT, address, field->key, 0, mw_value_text (target));
  } else {
    add (self, MW_JOURNAL_SET, address, field->key, 0, value);
  }
}

/* A choice decides some defaults, and a file does not tell a default from a value equal to it. */
static void
add_setting (MwJournal *self, const MwRow *row, const MwField *field)
{
  const MwRowType *type = field->owner;

  add_value (self, row, field);
  for (guint i = 0; field->options && i < type->n_fields; i++) {
    if (type->fields[i].fallback_by)
      add_value (self, row, &type->fields[i]);
  }
}

static void
add_references (const MwRow *row, gpointer self)
{
  const MwRowType *type = mw_row_get_type (row);

  for (const MwField *field = type->fields; field < type->fields + type->n_fields; field++) {
    if (mw_field_refers (field) && mw_row_get_target (row, field->key))
      add_value (self, row, field);
  }
}

static void
add_pending_removal (MwJournal *self)
{
  g_autofree char *address = g_steal_pointer (&self->removed_address);

  if (address)
    add (self, MW_JOURNAL_REMOVE, address, NULL, 0, mw_value_empty ());
}

static void
add_insertion (MwJournal *self, const MwChange *change, const char *owner_address)
{
  const MwRow *row = mw_document_get_row (self->document, change->row);
  g_autofree char *from = g_steal_pointer (&self->removed_address);
  g_autofree char *json = from ? NULL : mw_json_write_row (row);

  add (self, from ? MW_JOURNAL_ADOPT : MW_JOURNAL_INSERT, owner_address, change->field->key,
       change->position, mw_value_text (from ? from : json));
  if (!from)
    mw_row_walk (row, add_references, self);
}

static void
add_extras (MwJournal *self, const MwRow *row, const char *address)
{
  g_autofree char *json = mw_json_write_extras (row);

  add (self, MW_JOURNAL_EXTRAS, address, NULL, 0, mw_value_text (json ? json : "{}"));
}

static void
on_changed (MwJournal *self, const MwChange *change)
{
  const MwRow *owner = mw_document_get_row (self->document, change->owner);

  if (!self->saved || (!self->path && !create_file (self, NULL))
      || (sqlite3_get_autocommit (self->database) && !execute (self, "BEGIN")))
    return;
  if (change->kind != MW_CHANGE_INSERTED || change->row != self->removed)
    add_pending_removal (self);
  if (change->kind == MW_CHANGE_SET) {
    add_setting (self, owner, change->field);
    return;
  }

  g_autofree char *address = mw_row_dup_address (owner);

  if (change->kind == MW_CHANGE_INSERTED) {
    add_insertion (self, change, address);
  } else if (change->kind == MW_CHANGE_EXTRAS) {
    add_extras (self, owner, address);
  } else {
    self->removed = change->row;
    self->removed_address = g_strdup_printf ("%s%s%s/%u", address, *address ? "/" : "",
                                             change->field->key, change->position);
  }
}

static void
commit (MwJournal *self)
{
  g_autofree char *uri = self->file ? g_file_get_uri (self->file) : NULL;

  add_pending_removal (self);
  if (self->saved
      && check (self, mw_sql_execute (self->database, NULL,
                                      "UPDATE about SET name = %Q, uri = %Q, time = %lld; COMMIT",
                                      mw_row_get_name (mw_document_get_project (self->document)),
                                      uri, (long long) (g_get_real_time () / G_USEC_PER_SEC))))
    self->step++;
}

/* A step has ended, or been undone or redone. */
static void
on_history_changed (MwJournal *self)
{
  if (mw_document_is_in_step (self->document))
    return;
  if (!mw_document_is_modified (self->document))
    delete_file (self);
  else if (self->database && !sqlite3_get_autocommit (self->database))
    commit (self);
}

void
mw_journal_restart (MwJournal *self, GFile *file, GBytes *saved)
{
  g_autofree char *old_path = g_steal_pointer (&self->path);
  sqlite3 *old_database = g_steal_pointer (&self->database);

  delete_file (self);
  g_set_object (&self->file, file);
  g_clear_pointer (&self->saved, g_bytes_unref);
  self->saved = mw_journal_file_pack (saved);

  if (mw_document_is_modified (self->document)) {
    g_autofree char *start = mw_json_write_project (self->document);

    if (create_file (self, start))
      commit (self);
  }
  /* Only now, so that at every moment one of the two holds the edits. */
  if (old_path && self->saved) {
    mw_journal_file_delete (old_path, old_database);
  } else if (old_path) {
    delete_file (self);
    self->path = g_steal_pointer (&old_path);
    self->database = old_database;
  }
}

gboolean
mw_journal_is_whole (MwJournal *self)
{
  return self->saved != NULL;
}

/* --- The type --- */

static void
mw_journal_finalize (GObject *object)
{
  MwJournal *self = MW_JOURNAL (object);

  delete_file (self);
  g_clear_pointer (&self->saved, g_bytes_unref);
  g_clear_object (&self->file);
  g_free (self->folder);
  g_object_unref (self->document);
  G_OBJECT_CLASS (mw_journal_parent_class)->finalize (object);
}

static void
mw_journal_class_init (MwJournalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_journal_finalize;
  failed_signal = g_signal_new ("failed", MW_TYPE_JOURNAL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mw_journal_init (MwJournal *self)
{
}

MwJournal *
mw_journal_new (MwDocument *document, const char *folder)
{
  MwJournal *self = g_object_new (MW_TYPE_JOURNAL, NULL);

  self->document = g_object_ref (document);
  self->folder = g_strdup (folder);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::modified", G_CALLBACK (on_history_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
