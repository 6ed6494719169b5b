/* Finding rows by name, and making up names that are free. */
#include "document/row-private.h"

const MwField *
mw_row_type_get_unique_name (const MwRowType *type)
{
  /* One cue may spawn a thing and another remove it, under the same name. Zones of one name are
   * one area. */
  if (type->role == MW_ROLE_PART || type->kind == MW_ROW_CUE || type->kind == MW_ROW_ZONE)
    return NULL;
  return mw_row_type_find_field (type, "name");
}

char *
mw_name_fold (const char *name)
{
  if (g_str_is_ascii (name) || !g_utf8_validate (name, -1, NULL))
    return g_ascii_strdown (name, -1);

  g_autofree char *folded = g_utf8_casefold (name, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT_COMPOSE);
}

gboolean
mw_names_match (const char *a, const char *b)
{
  g_autofree char *folded_a = mw_name_fold (a);
  g_autofree char *folded_b = mw_name_fold (b);

  return g_str_equal (folded_a, folded_b);
}

char *
mw_name_with_number (const char *name, guint number)
{
  g_autofree char *suffix = g_strdup_printf (" %u", number);
  glong room = MW_MAX_NAME - g_utf8_strlen (suffix, -1);
  g_autofree char *stem = g_utf8_substring (name, 0, MIN (room, g_utf8_strlen (name, -1)));

  return g_strconcat (stem, suffix, NULL);
}

static GHashTable *
get_name_index (const MwRow *row, const MwField *field)
{
  MwChildRows *list =
    (MwChildRows *) &row->slots[field->index].list; /* the index is only a cache */

  if (!list->by_name) {
    list->by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    /* Backward, so that the first of a repeated name is the one that stays. */
    for (guint i = mw_row_count (row, field); i-- > 0;) {
      MwRow *child = list->rows->pdata[i];

      g_hash_table_insert (list->by_name, mw_name_fold (mw_row_get_name (child)), child);
    }
  }
  return list->by_name;
}

const MwRow *
mw_row_find_child (const MwRow *row, const char *key, const char *name)
{
  const MwField *field = mw_row_get_field (row, key);
  g_autofree char *folded = mw_name_fold (name);

  g_return_val_if_fail (field->type == MW_FIELD_LIST, NULL);

  return *name ? g_hash_table_lookup (get_name_index (row, field), folded) : NULL;
}

gboolean
mw_row_has_repeated_names (const MwRow *row, const MwField *list)
{
  return g_hash_table_size (get_name_index (row, list)) < mw_row_count (row, list);
}

/* The length of "Guard" in "Guard 2", so that its copy is "Guard 3" and not "Guard 2 2". */
static gsize
get_stem_length (const char *name)
{
  const char *space = strrchr (name, ' ');

  if (space && space > name && space[1] != '0'
      && g_ascii_string_to_unsigned (space + 1, 10, 2, MW_MAX_ROWS, NULL, NULL))
    return space - name;
  return strlen (name);
}

static char *
dup_numbered_name (const MwRow *row, const MwField *list, const char *stem)
{
  for (guint number = 2;; number++) {
    g_autofree char *name = mw_name_with_number (stem, number);

    if (!mw_row_find_child (row, list->key, name))
      return g_steal_pointer (&name);
  }
}

char *
mw_row_dup_free_name (const MwRow *row, const MwField *list, const char *wanted)
{
  if (!mw_row_find_child (row, list->key, wanted))
    return g_strdup (wanted);

  g_autofree char *stem = g_strndup (wanted, get_stem_length (wanted));

  return dup_numbered_name (row, list, mw_row_find_child (row, list->key, stem) ? stem : wanted);
}

char *
mw_row_dup_name_for_copy (const MwRow *row)
{
  return mw_row_dup_free_name (row->owner, row->owner_field, mw_row_get_name (row));
}
