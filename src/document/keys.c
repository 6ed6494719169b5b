/* A record's key: its name when it was first saved, and unique in its table. */
#include "document/document-private.h"

static const char *
get_key (const MwRow *record)
{
  return mw_row_get_text (record, "key");
}

/* With each key, `taken` keeps the last number put after it, so a search never starts over. */
static void
claim_key (GHashTable *taken, MwRow *record, const char *wanted)
{
  g_autofree char *key = g_strdup (wanted);
  guint *number = g_hash_table_lookup (taken, wanted);

  while (number && g_hash_table_contains (taken, key)) {
    g_free (key);
    key = mw_name_with_number (wanted, ++*number);
  }
  mw_row_set_text (record, "key", key);
  g_hash_table_insert (taken, g_steal_pointer (&key), g_memdup2 (&(guint){ 1 }, sizeof (guint)));
}

static void
settle_table (MwRow *project, const MwField *table)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  /* A key that the file spells out goes before one that comes from a name. */
  for (guint i = 0; i < mw_row_count (project, table); i++) {
    MwRow *record = (MwRow *) mw_row_at (project, table, i);

    if (!mw_row_is_default (record, mw_row_get_field (record, "key")))
      claim_key (taken, record, get_key (record));
    else
      mw_row_set_text (record, "key", NULL);
  }

  for (guint i = 0; i < mw_row_count (project, table); i++) {
    MwRow *record = (MwRow *) mw_row_at (project, table, i);
    const char *name = mw_row_get_name (record);

    if (*get_key (record))
      continue;
    /* A missing or repeated name is an error, and the rename that mends it also mends the key. */
    if (mw_row_find_child (project, table->key, name) == record)
      claim_key (taken, record, name);
    else
      mw_row_set_text (record, "key", name);
  }
}

void
mw_project_settle_keys (MwRow *project)
{
  for (guint i = 0; i < project->type->n_fields; i++) {
    if (project->type->fields[i].type == MW_FIELD_LIST)
      settle_table (project, &project->type->fields[i]);
  }
}

void
mw_document_note_key (MwDocument *self, const MwRow *record)
{
  g_hash_table_add (self->key_hashes, GUINT_TO_POINTER (g_str_hash (get_key (record))));
}

gboolean
mw_document_may_have_key (MwDocument *self, const char *key)
{
  return g_hash_table_contains (self->key_hashes, GUINT_TO_POINTER (g_str_hash (key)));
}

static gboolean
is_taken (const MwRow *project, const MwRow *record, const char *key)
{
  const MwField *table = mw_schema_get_table (record->type->kind);
  const MwField *field = mw_row_get_field (record, "key");

  for (guint i = 0; i < mw_row_count (project, table); i++) {
    const MwRow *other = mw_row_at (project, table, i);

    if (other != record && g_str_equal (mw_row_get (other, field).text, key))
      return TRUE;
  }
  return FALSE;
}

char *
mw_record_dup_free_key (const MwRow *project, const MwRow *record)
{
  char *key = g_strdup (mw_row_get_name (record));

  for (guint number = 2; is_taken (project, record, key); number++) {
    g_free (key);
    key = mw_name_with_number (mw_row_get_name (record), number);
  }
  return key;
}

gboolean
mw_record_shares_key (const MwRow *record)
{
  return !*get_key (record) || is_taken (record->owner, record, get_key (record));
}
