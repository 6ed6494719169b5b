/* Two records are the same only if what they refer to is, and references go round in circles. So
 * every record starts with all its namesakes as twins, and twins are struck out until those that
 * are left agree. */
#include "config.h"

#include "document/bringing.h"

#include <glib/gi18n.h>

#include "document/files.h"
#include "document/needs.h"
#include "document/row-private.h"

typedef struct Entry {
  MwArrival arrival;
  GPtrArray *twins; /* the records there that may be the same, the best first */
} Entry;

struct MwBringing {
  MwDocument *from, *to;
  GArray *entries;
  GHashTable *by_record;
};

static Entry *
get_entry (const MwBringing *self, guint position)
{
  return &g_array_index (self->entries, Entry, position);
}

/* What the other project would call a file that this field names. NULL if there is no such file. */
static char *
dup_file_name (const MwBringing *self, const MwRow *row, const MwField *field)
{
  g_autofree char *path =
    field->suffixes ? mw_document_locate_file (self->from, mw_row_get_text (row, field->key))
                    : NULL;

  return path ? mw_document_name_file (self->to, path) : NULL;
}

/* ---- Finding what is already there ---------------------------------------------------------- */

static gboolean
is_label (const MwRow *row, const MwField *field)
{
  if (row->type->role == MW_ROLE_RECORD && (field->flags & MW_FIELD_NAME)
      && (g_str_equal (field->key, "name") || g_str_equal (field->key, "key")))
    return TRUE;
  return field->type == MW_FIELD_COLOR || (field->tag == 0 && !field->suffixes);
}

static gboolean
values_agree (const MwBringing *self, const MwRow *ours, const MwRow *theirs, const MwField *field)
{
  const Entry *need = g_hash_table_lookup (self->by_record, mw_row_get_need (ours, field));
  g_autofree char *file = dup_file_name (self, ours, field);

  if (need)
    return g_ptr_array_find (need->twins, mw_row_get_need (theirs, field), NULL);
  return mw_value_equal (file ? mw_value_text (file) : mw_row_get_portable (ours, field),
                         mw_row_get_portable (theirs, field));
}

static gboolean
rows_agree (const MwBringing *self, const MwRow *ours, const MwRow *theirs)
{
  const MwRowType *type = ours->type;

  for (const MwField *field = type->fields; field < type->fields + type->n_fields; field++) {
    if (is_label (ours, field) || !mw_row_applies (ours, field))
      continue;
    if (mw_field_has_value (field) && !values_agree (self, ours, theirs, field))
      return FALSE;
    if (mw_row_count (ours, field) != mw_row_count (theirs, field))
      return FALSE;
    for (guint i = 0; i < mw_row_count (ours, field); i++) {
      if (!rows_agree (self, mw_row_at (ours, field, i), mw_row_at (theirs, field, i)))
        return FALSE;
    }
  }
  return TRUE;
}

/* The numbered ones are what an earlier bringing may have left. */
static GPtrArray *
list_namesakes (MwDocument *document, const MwRow *record)
{
  GPtrArray *namesakes = g_ptr_array_new ();
  const char *name = mw_row_get_name (record);
  const MwRow *found = mw_document_find_record (document, record->type->kind, name);

  for (guint number = 2; found; number++) {
    g_autofree char *numbered = mw_name_with_number (name, number);

    g_ptr_array_add (namesakes, (gpointer) found);
    found = mw_document_find_record (document, record->type->kind, numbered);
  }
  return namesakes;
}

static void
strike_out_twins (MwBringing *self)
{
  for (gboolean has_struck = TRUE; has_struck;) {
    has_struck = FALSE;
    for (guint i = 0; i < self->entries->len; i++) {
      Entry *entry = get_entry (self, i);

      for (guint j = entry->twins->len; j-- > 0;) {
        if (!rows_agree (self, entry->arrival.record, entry->twins->pdata[j])) {
          g_ptr_array_remove_index (entry->twins, j);
          has_struck = TRUE;
        }
      }
    }
  }
}

/* Leaves each with one twin at most, and no twin with two: records that were apart stay apart. */
static void
choose_twins (MwBringing *self)
{
  g_autoptr (GHashTable) claimed = g_hash_table_new (NULL, NULL);

  strike_out_twins (self);
  for (guint i = 0; i < self->entries->len; i++) {
    GPtrArray *twins = get_entry (self, i)->twins;

    while (twins->len > 0 && !g_hash_table_add (claimed, twins->pdata[0]))
      g_ptr_array_remove_index (twins, 0);
    g_ptr_array_set_size (twins, (gint) MIN (twins->len, 1));
  }
  strike_out_twins (self);
}

/* ---- Naming the rest ------------------------------------------------------------------------ */

/* `claimed` has the names that other arrivals have taken. */
static gboolean
claim_name (const MwBringing *self, GHashTable *claimed, const MwRow *record, const char *name)
{
  g_autofree char *folded = mw_name_fold (name);

  return *name && !mw_document_find_record (self->to, record->type->kind, name)
         && g_hash_table_add (claimed, g_strconcat (record->type->key, "/", folded, NULL));
}

static void
rename_arrival (const MwBringing *self, GHashTable *claimed, MwArrival *arrival)
{
  const char *name = mw_row_get_name (arrival->record);

  arrival->kind = MW_ARRIVAL_RENAMED;
  for (guint number = 2; !arrival->name; number++) {
    g_autofree char *numbered =
      mw_name_with_number (*name ? name : _ (arrival->record->type->label), number);

    if (claim_name (self, claimed, arrival->record, numbered))
      arrival->name = g_steal_pointer (&numbered);
  }
}

static void
name_arrivals (MwBringing *self)
{
  g_autoptr (GHashTable) claimed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  /* Those that can keep their names go first, so that no numbered name takes one. */
  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = get_entry (self, i);
    const MwRow *record = entry->arrival.record;
    const MwRow *twin = entry->twins->len > 0 ? entry->twins->pdata[0] : NULL;

    if (twin)
      entry->arrival =
        (MwArrival){ record, MW_ARRIVAL_REUSED, g_strdup (mw_row_get_name (twin)), twin->id };
    else if (claim_name (self, claimed, record, mw_row_get_name (record)))
      entry->arrival.name = g_strdup (mw_row_get_name (record));
  }
  for (guint i = 0; i < self->entries->len; i++) {
    if (!get_entry (self, i)->arrival.name)
      rename_arrival (self, claimed, &get_entry (self, i)->arrival);
  }
}

/* ---- The plan ------------------------------------------------------------------------------- */

static void
entry_clear (gpointer data)
{
  Entry *self = data;

  g_free (self->arrival.name);
  g_ptr_array_unref (self->twins);
}

MwBringing *
mw_bringing_new (MwDocument *from, const MwRowId *records, guint n_records, MwDocument *to)
{
  g_autoptr (GPtrArray) needs = mw_document_list_needs (from, records, n_records);
  MwBringing *self = g_new (MwBringing, 1);

  *self = (MwBringing){ .from = g_object_ref (from),
                        .to = g_object_ref (to),
                        .entries = g_array_new (FALSE, TRUE, sizeof (Entry)),
                        .by_record = g_hash_table_new (NULL, NULL) };
  g_array_set_clear_func (self->entries, entry_clear);
  g_array_set_size (self->entries, needs->len);

  for (guint i = 0; i < needs->len; i++) {
    Entry *entry = get_entry (self, i);

    entry->arrival.record = needs->pdata[i];
    entry->twins = list_namesakes (to, needs->pdata[i]);
    g_hash_table_insert (self->by_record, needs->pdata[i], entry);
  }
  choose_twins (self);
  name_arrivals (self);
  return self;
}

void
mw_bringing_free (MwBringing *self)
{
  if (!self)
    return;
  g_hash_table_unref (self->by_record);
  g_array_unref (self->entries);
  g_object_unref (self->from);
  g_object_unref (self->to);
  g_free (self);
}

guint
mw_bringing_get_length (const MwBringing *self)
{
  return self->entries->len;
}

const MwArrival *
mw_bringing_get (const MwBringing *self, guint position)
{
  return &get_entry (self, position)->arrival;
}

const MwArrival *
mw_bringing_find (const MwBringing *self, MwRowId record)
{
  const Entry *entry =
    g_hash_table_lookup (self->by_record, mw_document_get_row (self->from, record));

  return entry ? &entry->arrival : NULL;
}

guint
mw_bringing_count (const MwBringing *self, MwArrivalKind kind)
{
  guint count = 0;

  for (guint i = 0; i < self->entries->len; i++)
    count += mw_bringing_get (self, i)->kind == kind;
  return count;
}

/* ---- Carrying it out ------------------------------------------------------------------------ */

/* Gives a copy of `row` the names that records and files have in the other project. */
static void
translate (const MwBringing *self, const MwRow *row, MwRow *copy)
{
  const MwRowType *type = row->type;

  for (const MwField *field = type->fields; field < type->fields + type->n_fields; field++) {
    const Entry *need = g_hash_table_lookup (self->by_record, mw_row_get_need (row, field));
    g_autofree char *file = dup_file_name (self, row, field);

    if (need || file)
      mw_row_set (copy, field, mw_value_text (need ? need->arrival.name : file));
    for (guint i = 0; i < mw_row_count (row, field); i++)
      translate (self, mw_row_at (row, field, i), (MwRow *) mw_row_at (copy, field, i));
  }
}

MwRow *
mw_bringing_copy_row (const MwBringing *self, const MwRow *row)
{
  MwRow *draft = mw_row_copy (row);

  translate (self, row, draft);
  return draft;
}

static gboolean
add_arrival (const MwBringing *self, MwArrival *arrival, GError **error)
{
  MwRow *draft = mw_bringing_copy_row (self, arrival->record);

  mw_row_set_text (draft, "name", arrival->name);
  arrival->row = mw_document_add_record (self->to, draft, error);
  return arrival->row != 0;
}

gboolean
mw_bringing_apply (MwBringing *self, GError **error)
{
  gboolean is_well = TRUE;

  mw_document_begin_step (self->to);
  for (guint i = 0; is_well && i < self->entries->len; i++) {
    MwArrival *arrival = &get_entry (self, i)->arrival;

    is_well = arrival->kind == MW_ARRIVAL_REUSED || add_arrival (self, arrival, error);
  }
  return mw_document_finish_step (self->to, is_well);
}

char *
mw_bringing_dup_summary (const MwBringing *self)
{
  guint n_renamed = mw_bringing_count (self, MW_ARRIVAL_RENAMED);
  guint n_added = n_renamed + mw_bringing_count (self, MW_ARRIVAL_NEW);

  if (n_added == 0)
    return g_strdup (_ ("The project has all of that already."));

  g_autofree char *added =
    g_strdup_printf (ngettext ("Added %u record.", "Added %u records.", n_added), n_added);
  g_autofree char *renamed =
    g_strdup_printf (ngettext ("%u has a new name.", "%u have new names.", n_renamed), n_renamed);

  return n_renamed > 0 ? g_strjoin (" ", added, renamed, NULL) : g_steal_pointer (&added);
}
