#include "document/pairing.h"

#include <string.h>

#include "document/document-private.h"

struct MwPairing {
  MwDocument *before, *after;
  /* By row id. */
  const MwRow **afters, **befores;
  guint8 *moved;
};

static gboolean
is_before (const MwPairing *self, const MwRow *row)
{
  return row->registry == self->before->registry;
}

MwDocument *
mw_pairing_get_later (const MwPairing *self)
{
  return self->after;
}

const MwRow *
mw_pairing_get_other (const MwPairing *self, const MwRow *row)
{
  return is_before (self, row) ? self->afters[row->id] : self->befores[row->id];
}

void
mw_pairing_join (MwPairing *self, const MwRow *before, const MwRow *after)
{
  self->afters[before->id] = after;
  self->befores[after->id] = before;
}

void
mw_pairing_mark_moved (MwPairing *self, const MwRow *after)
{
  self->moved[after->id] = TRUE;
}

gboolean
mw_pairing_has_moved (const MwPairing *self, const MwRow *after)
{
  return self->moved[after->id];
}

/* A row's lists are all paired before what is inside them, which may refer to any of them. */
static void
pair_within (MwPairing *self, const MwRow *before, const MwRow *after)
{
  const MwRowType *type = before->type;

  for (const MwField *field = type->fields; field < type->fields + type->n_fields; field++) {
    if (field->type == MW_FIELD_PART)
      mw_pairing_join (self, mw_row_at (before, field, 0), mw_row_at (after, field, 0));
    else if (mw_row_count (before, field) > 0 && mw_row_count (after, field) > 0)
      mw_pairing_pair_lists (self, before, after, field);
  }

  for (const MwField *field = type->fields; field < type->fields + type->n_fields; field++) {
    for (guint i = 0; i < mw_row_count (before, field); i++) {
      const MwRow *child = mw_row_at (before, field, i);

      if (self->afters[child->id])
        pair_within (self, child, self->afters[child->id]);
    }
  }
}

MwPairing *
mw_pairing_new (MwDocument *before, MwDocument *after)
{
  g_return_val_if_fail (before != after, NULL);

  MwPairing *self = g_new (MwPairing, 1);

  *self = (MwPairing){
    .before = before,
    .after = after,
    .afters = g_new0 (const MwRow *, before->registry->len),
    .befores = g_new0 (const MwRow *, after->registry->len),
    .moved = g_new0 (guint8, after->registry->len),
  };
  mw_pairing_join (self, before->project, after->project);
  pair_within (self, before->project, after->project);
  return self;
}

void
mw_pairing_free (MwPairing *self)
{
  g_free (self->afters);
  g_free (self->befores);
  g_free (self->moved);
  g_free (self);
}

/* --- What differs --- */

gboolean
mw_pairing_value_differs (const MwPairing *self, const MwRow *before, const MwField *field)
{
  const MwRow *after = self->afters[before->id];
  MwValue old = mw_row_get (before, field), new = mw_row_get (after, field);

  if (old.kind == MW_VALUE_ROW && self->afters[old.row])
    return !mw_value_equal (mw_value_row (self->afters[old.row]->id), new);
  if (field->type == MW_FIELD_STEP && (old.kind == MW_VALUE_ROW || new.kind == MW_VALUE_ROW))
    return old.kind != MW_VALUE_ROW || !mw_value_equal (new, mw_value_number (0));
  if (new.kind == MW_VALUE_ROW && self->befores[new.row])
    return TRUE;
  return !mw_value_equal (mw_row_get_portable (before, field), mw_row_get_portable (after, field));
}

static gboolean
extras_differ (const MwRow *before, const MwRow *after)
{
  if (mw_row_get_n_extras (before) != mw_row_get_n_extras (after))
    return TRUE;
  for (guint i = 0; i < mw_row_get_n_extras (before); i++) {
    if (g_strcmp0 (mw_row_get_extra_json (before, i),
                   mw_row_find_extra (after, mw_row_get_extra_key (before, i)))
        != 0)
      return TRUE;
  }
  return FALSE;
}

gboolean
mw_pairing_row_differs (const MwPairing *self, const MwRow *before)
{
  const MwRow *after = self->afters[before->id];
  const MwRowType *type = before->type;

  for (const MwField *field = type->fields; field < type->fields + type->n_fields; field++) {
    if (mw_field_has_value (field) && mw_pairing_value_differs (self, before, field))
      return TRUE;
    if (mw_row_count (before, field) != mw_row_count (after, field))
      return TRUE;
    for (guint i = 0; i < mw_row_count (before, field); i++) {
      const MwRow *child = mw_row_at (before, field, i);

      if (self->afters[child->id] != mw_row_at (after, field, i)
          || mw_pairing_row_differs (self, child))
        return TRUE;
    }
  }
  return extras_differ (before, after);
}

/* --- Digests --- */

static guint64
mix (guint64 digest, guint64 more)
{
  digest = (digest ^ more) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return digest ^ digest >> 29;
}

static guint64
mix_text (guint64 digest, const char *text)
{
  for (; *text; text++)
    digest = mix (digest, (guchar) *text);
  return mix (digest, 256);
}

static guint64
digest_value (MwValue value)
{
  guint64 digest = mix (1, value.kind), bits = 0;

  if (value.kind == MW_VALUE_TEXT)
    return mix_text (digest, value.text);
  if (value.kind == MW_VALUE_NUMBER)
    memcpy (&bits, &value.number, sizeof bits);
  return mix (digest, value.kind == MW_VALUE_BOOLEAN ? (guint64) value.boolean : bits);
}

guint64
mw_pairing_digest_field (const MwPairing *self, const MwRow *row, const MwField *field)
{
  guint64 digest = 1;

  if (!mw_field_has_value (field)) {
    for (guint i = 0; i < mw_row_count (row, field); i++)
      digest = mix (digest, mw_pairing_digest_row (self, mw_row_at (row, field, i)));
    return digest;
  }

  MwValue value = mw_row_get (row, field);

  if (value.kind == MW_VALUE_ROW && field->type != MW_FIELD_STEP && !is_before (self, row)
      && self->befores[value.row])
    return digest_value (mw_value_text (mw_row_get_name (self->befores[value.row])));
  return digest_value (value.kind == MW_VALUE_ROW ? mw_row_get_portable (row, field) : value);
}

guint64
mw_pairing_digest_row (const MwPairing *self, const MwRow *row)
{
  guint64 digest = 1;

  for (guint i = 0; i < row->type->n_fields; i++)
    digest = mix (digest, mw_pairing_digest_field (self, row, &row->type->fields[i]));
  for (guint i = 0; i < mw_row_get_n_extras (row); i++)
    digest +=
      mix_text (mix_text (1, mw_row_get_extra_key (row, i)), mw_row_get_extra_json (row, i));
  return digest;
}

GHashTable *
mw_digest_queues_new (void)
{
  return g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) g_queue_free);
}

void
mw_digest_queues_push (GHashTable *queues, guint64 digest, const MwRow *row)
{
  if (!g_hash_table_contains (queues, &digest))
    g_hash_table_insert (queues, g_memdup2 (&digest, sizeof digest), g_queue_new ());
  g_queue_push_tail (g_hash_table_lookup (queues, &digest), (gpointer) row);
}

const MwRow *
mw_digest_queues_pop (GHashTable *queues, guint64 digest)
{
  GQueue *queue = g_hash_table_lookup (queues, &digest);

  return queue ? g_queue_pop_head (queue) : NULL;
}
