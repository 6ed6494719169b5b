#include "document/needs.h"

#include "document/expectation.h"
#include "document/files.h"
#include "document/references.h"

typedef struct Search {
  MwDocument *document;
  GHashTable *found;
  GPtrArray *unread; /* found, and not yet looked into */
  gboolean has_society;
} Search;

const MwRow *
mw_row_get_need (const MwRow *row, const MwField *field)
{
  if (!mw_field_refers (field) || !mw_row_applies (row, field))
    return NULL;
  if (mw_expectation_aims_at_signal (row, field))
    return mw_row_find_child (mw_row_get_owner (row), "noises", mw_row_get_text (row, field->key));
  return field->type == MW_FIELD_REFERENCE ? mw_row_get_target (row, field->key) : NULL;
}

static void
add (Search *self, const MwRow *record)
{
  if (record && g_hash_table_add (self->found, (gpointer) record))
    g_ptr_array_add (self->unread, (gpointer) record);
}

static void
add_society (Search *self)
{
  static const MwRowKind kinds[] = { MW_ROW_GOAL, MW_ROW_STRATEGY, MW_ROW_MINDSET };

  for (gsize i = 0; !self->has_society && i < G_N_ELEMENTS (kinds); i++) {
    for (guint position = 0; position < mw_document_get_n_records (self->document, kinds[i]);
         position++)
      add (self, mw_document_get_record (self->document, kinds[i], position));
  }
  self->has_society = TRUE;
}

static void
add_strategies (Search *self, const MwRow *goal)
{
  g_autoptr (GArray) uses = mw_document_find_uses (self->document, mw_row_get_id (goal));

  for (guint i = 0; i < uses->len; i++) {
    const MwRow *user = mw_document_get_row (self->document, g_array_index (uses, MwUse, i).row);

    if (mw_row_get_kind (user) == MW_ROW_STRATEGY)
      add (self, user);
  }
}

static void
add_needs_of_row (const MwRow *row, gpointer self)
{
  const MwRowType *type = mw_row_get_type (row);

  for (guint i = 0; i < type->n_fields; i++) {
    const MwRow *need = mw_row_get_need (row, &type->fields[i]);

    add (self, need);
    if (need && mw_row_get_kind (need) == MW_ROW_CHARACTER && mw_row_get_boolean (need, "social")
        && mw_row_get_ancestor (row, MW_ROW_SCENE))
      add_society (self);
  }
}

GPtrArray *
mw_document_list_needs (MwDocument *document, const MwRowId *records, guint n_records)
{
  g_autoptr (GHashTable) found = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) unread = g_ptr_array_new ();
  Search search = { document, found, unread, FALSE };

  for (guint i = 0; i < n_records; i++) {
    const MwRow *record = mw_document_get_row (document, records[i]);

    add (&search, record);
    if (record && mw_row_get_kind (record) == MW_ROW_GOAL)
      add_strategies (&search, record);
  }
  while (unread->len > 0)
    mw_row_walk (g_ptr_array_steal_index (unread, unread->len - 1), add_needs_of_row, &search);

  const MwRow *project = mw_document_get_project (document);
  const MwRowType *type = mw_row_get_type (project);
  GPtrArray *needs = g_ptr_array_new ();

  for (const MwField *table = type->fields; table < type->fields + type->n_fields; table++) {
    for (guint i = 0; i < mw_row_count (project, table); i++) {
      if (g_hash_table_contains (found, mw_row_at (project, table, i)))
        g_ptr_array_add (needs, (gpointer) mw_row_at (project, table, i));
    }
  }
  return needs;
}

MwDocument *
mw_document_new_excerpt (MwDocument *document, const MwRowId *records, guint n_records)
{
  g_autoptr (GPtrArray) needs = mw_document_list_needs (document, records, n_records);
  MwRow *project = mw_row_new (MW_ROW_PROJECT);

  for (guint i = 0; i < needs->len; i++)
    mw_row_append (project, mw_row_get_owner_field (needs->pdata[i])->key,
                   mw_row_copy (needs->pdata[i]));

  /* A part of a project passes no limit that the whole did not. */
  MwDocument *excerpt = mw_document_new_from_draft (project, NULL);

  mw_document_set_folder (excerpt, mw_document_get_folder (document));
  mw_document_move_to_folder (excerpt, NULL);
  return excerpt;
}
