#include "document/cast.h"

#include <math.h>

#define MARGIN 5
#define MOST_ATTITUDE 100

static MwLeeway *
add_leeway (GHashTable *table, gconstpointer key, MwLeeway start)
{
  if (!g_hash_table_contains (table, key))
    g_hash_table_insert (table, (gpointer) key, g_memdup2 (&start, sizeof start));
  return g_hash_table_lookup (table, key);
}

void
mw_leeway_narrow (MwLeeway *self, double low, double high)
{
  if (MAX (low, self->low) <= MIN (high, self->high)) {
    self->low = MAX (low, self->low);
    self->high = MIN (high, self->high);
  }
}

double
mw_leeway_settle (const MwLeeway *self)
{
  double margin = MIN (MARGIN, floor ((self->high - self->low) / 2));

  if (self->wish < self->low)
    return self->low + margin;
  return self->wish > self->high ? self->high - margin : self->wish;
}

MwRole *
mw_role_new (const char *name, MwRowKind kind)
{
  MwRole *self = g_new (MwRole, 1);

  *self = (MwRole){ .name = name,
                    .kind = kind,
                    .stats = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                    .attitudes = g_hash_table_new_full (NULL, NULL, NULL, g_free),
                    .grudges = g_ptr_array_new () };
  return self;
}

void
mw_role_free (MwRole *self)
{
  g_hash_table_unref (self->stats);
  g_hash_table_unref (self->attitudes);
  g_ptr_array_unref (self->grudges);
  g_free (self);
}

MwLeeway *
mw_role_get_stat (MwRole *self, const char *key)
{
  const MwField *field = mw_row_type_find_field (mw_schema_get_type (self->kind), key);

  if (!field || field->type != MW_FIELD_INTEGER)
    return NULL;
  return add_leeway (self->stats, field, (MwLeeway){ field->min, field->max, field->fallback });
}

MwLeeway *
mw_role_get_attitude (MwRole *self, MwRole *to)
{
  return add_leeway (self->attitudes, to, (MwLeeway){ -MOST_ATTITUDE, MOST_ATTITUDE, 0 });
}

MwRow *
mw_role_new_draft (const MwRole *self)
{
  MwRow *draft = mw_row_new (self->kind);
  GHashTableIter iter;
  gpointer field, leeway;

  g_hash_table_iter_init (&iter, self->stats);
  while (g_hash_table_iter_next (&iter, &field, &leeway))
    mw_row_set (draft, field, mw_value_number (mw_leeway_settle (leeway)));
  if (self->kind == MW_ROW_CHARACTER)
    mw_row_set_boolean (draft, "social", TRUE);
  else
    mw_row_set_boolean (draft, "divisible", self->is_money);
  return draft;
}

void
mw_cast_free (MwCast *self)
{
  g_ptr_array_unref (self->roles);
  g_free (self);
}
