#include "editor/table/row-list.h"

#include "document/cell.h"
#include "editor/table/row-sieve.h"

#define MW_TYPE_ROW_ENTRY (mw_row_entry_get_type ())
G_DECLARE_FINAL_TYPE (MwRowEntry, mw_row_entry, MW, ROW_ENTRY, GObject)

struct _MwRowEntry {
  GObject parent_instance;
  MwRowId id;
  guint position;

  /* These mean something only during an update. */
  const MwRow *row;
  const MwField *key_field;
  double key_number;
  char *key_text; /* NULL for a number */
};

G_DEFINE_FINAL_TYPE (MwRowEntry, mw_row_entry, G_TYPE_OBJECT)

static void
mw_row_entry_finalize (GObject *object)
{
  g_free (MW_ROW_ENTRY (object)->key_text);
  G_OBJECT_CLASS (mw_row_entry_parent_class)->finalize (object);
}

static void
mw_row_entry_class_init (MwRowEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_row_entry_finalize;
}

static void
mw_row_entry_init (MwRowEntry *self)
{
}

/* Numbers come first, then texts, then blanks. */
static void
make_sort_key (MwRowEntry *self, const MwField *field)
{
  if (self->key_field == field)
    return;
  self->key_field = field;
  self->key_number = G_MAXDOUBLE;
  g_clear_pointer (&self->key_text, g_free);

  if (!mw_row_applies (self->row, field))
    return;
  if (!mw_field_has_value (field)) {
    self->key_number = mw_row_count (self->row, field);
    return;
  }

  MwValue value = mw_row_get (self->row, field);
  if (value.kind == MW_VALUE_NUMBER) {
    self->key_number = value.number;
  } else if (value.kind == MW_VALUE_BOOLEAN) {
    self->key_number = value.boolean;
  } else if (value.kind != MW_VALUE_EMPTY) {
    g_autofree char *text = mw_cell_dup_display (self->row, field);
    g_autofree char *folded = g_utf8_casefold (text, -1);

    /* The key for file names puts "Guard 2" before "Guard 10". */
    if (*text)
      self->key_text = g_utf8_collate_key_for_filename (folded, -1);
  }
}

static int
compare_by_field (gconstpointer first, gconstpointer second, gpointer field)
{
  MwRowEntry *a = (MwRowEntry *) first;
  MwRowEntry *b = (MwRowEntry *) second;

  make_sort_key (a, field);
  make_sort_key (b, field);
  if (a->key_number != b->key_number)
    return a->key_number < b->key_number ? -1 : 1;
  if (a->key_text && b->key_text)
    return strcmp (a->key_text, b->key_text);
  return !a->key_text - !b->key_text;
}

GtkSorter *
mw_row_sorter_new (const MwField *field)
{
  return GTK_SORTER (gtk_custom_sorter_new (compare_by_field, (gpointer) field, NULL));
}

struct _MwRowList {
  GObject parent_instance;
  GPtrArray *items; /* each stays with its row, for sorting and finding */
  GHashTable *items_by_id;
};

static GType
mw_row_list_get_item_type (GListModel *model)
{
  return MW_TYPE_ROW_ENTRY;
}

static guint
mw_row_list_get_n_items (GListModel *model)
{
  return MW_ROW_LIST (model)->items->len;
}

static gpointer
mw_row_list_get_item (GListModel *model, guint position)
{
  GPtrArray *items = MW_ROW_LIST (model)->items;

  return position < items->len ? g_object_ref (items->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = mw_row_list_get_item_type;
  iface->get_n_items = mw_row_list_get_n_items;
  iface->get_item = mw_row_list_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MwRowList, mw_row_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
mw_row_list_finalize (GObject *object)
{
  MwRowList *self = MW_ROW_LIST (object);

  g_ptr_array_unref (self->items);
  g_hash_table_unref (self->items_by_id);
  G_OBJECT_CLASS (mw_row_list_parent_class)->finalize (object);
}

static void
mw_row_list_class_init (MwRowListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_row_list_finalize;
}

static void
mw_row_list_init (MwRowList *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  self->items_by_id = g_hash_table_new (NULL, NULL);
}

MwRowList *
mw_row_list_new (void)
{
  return g_object_new (MW_TYPE_ROW_LIST, NULL);
}

static gboolean
passes_filter (const MwRow *row, const MwRowQuery *query, MwRowSieve *sieve)
{
  if (mw_row_get_id (row) == query->keep)
    return TRUE;
  if (query->folder && !g_str_equal (mw_row_get_text (row, "folder"), query->folder))
    return FALSE;
  return mw_row_sieve_passes (sieve, row);
}

static MwRowEntry *
dup_item (MwRowList *self, const MwRow *row)
{
  MwRowEntry *item =
    g_hash_table_lookup (self->items_by_id, GUINT_TO_POINTER (mw_row_get_id (row)));

  item = item ? g_object_ref (item) : g_object_new (MW_TYPE_ROW_ENTRY, NULL);
  item->id = mw_row_get_id (row);
  item->row = row;
  item->key_field = NULL;
  return item;
}

static int
compare_items (gconstpointer a, gconstpointer b, gpointer sorter)
{
  return gtk_sorter_compare (sorter, *(MwRowEntry *const *) a, *(MwRowEntry *const *) b);
}

static GPtrArray *
run_query (MwRowList *self, const MwRowQuery *query)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (MwRowSieve) sieve = mw_row_sieve_new (query->filter, query->list->kind, query->fields);
  guint n_rows = query->owner ? mw_row_count (query->owner, query->list) : 0;

  for (guint i = 0; i < n_rows; i++) {
    const MwRow *row = mw_row_at (query->owner, query->list, i);

    if (passes_filter (row, query, sieve))
      g_ptr_array_add (items, dup_item (self, row));
  }
  if (gtk_sorter_get_order (query->sorter) != GTK_SORTER_ORDER_NONE)
    g_ptr_array_sort_with_data (items, compare_items, query->sorter);
  return items;
}

void
mw_row_list_update (MwRowList *self, const MwRowQuery *query)
{
  g_autoptr (GPtrArray) old = self->items;
  GPtrArray *items = self->items = run_query (self, query);
  guint same = 0;

  while (same < MIN (old->len, items->len) && old->pdata[same] == items->pdata[same])
    same++;
  if (same == old->len && same == items->len)
    return;

  g_hash_table_remove_all (self->items_by_id);
  for (guint i = 0; i < items->len; i++) {
    MwRowEntry *item = items->pdata[i];

    item->position = i;
    g_hash_table_insert (self->items_by_id, GUINT_TO_POINTER (item->id), item);
  }
  g_list_model_items_changed (G_LIST_MODEL (self), same, old->len - same, items->len - same);
}

guint
mw_row_list_get_length (MwRowList *self)
{
  return self->items->len;
}

MwRowId
mw_row_list_get_id (MwRowList *self, guint position)
{
  return position < self->items->len ? MW_ROW_ENTRY (self->items->pdata[position])->id : 0;
}

guint
mw_row_list_find (MwRowList *self, MwRowId row)
{
  MwRowEntry *item = g_hash_table_lookup (self->items_by_id, GUINT_TO_POINTER (row));

  return item ? item->position : GTK_INVALID_LIST_POSITION;
}
