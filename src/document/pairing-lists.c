/* Pairs the rows of two versions of one list, from the surest evidence to the weakest. */
#include "document/pairing.h"
#include "document/row-private.h"

/* Pairs of rows; beyond these, comparing each with each is left out. */
#define MOST_TO_ALIGN 1000000
#define MOST_TO_WEIGH 10000

/* The rows of one version that are still unpaired, in order. */
typedef struct Side {
  const MwRow **rows;
  guint64 *digests;
  guint count;
} Side;

static Side
list_unpaired (const MwPairing *pairing, const MwRow *owner, const MwField *list)
{
  guint count = mw_row_count (owner, list);
  Side side = { g_new (const MwRow *, count), g_new (guint64, count), 0 };

  for (guint i = 0; i < count; i++) {
    const MwRow *row = mw_row_at (owner, list, i);

    if (!mw_pairing_get_other (pairing, row)) {
      side.digests[side.count] = mw_pairing_digest_row (pairing, row);
      side.rows[side.count++] = row;
    }
  }
  return side;
}

static void
drop_paired (const MwPairing *pairing, Side *side)
{
  guint kept = 0;

  for (guint i = 0; i < side->count; i++) {
    if (!mw_pairing_get_other (pairing, side->rows[i])) {
      side->digests[kept] = side->digests[i];
      side->rows[kept++] = side->rows[i];
    }
  }
  side->count = kept;
}

static void
side_clear (Side *side)
{
  g_free (side->rows);
  g_free (side->digests);
}

/* --- By key or name --- */

static void
pair_by_text (MwPairing *pairing, const MwRow *before, const MwRow *after, const MwField *list,
              const char *key)
{
  g_autoptr (GHashTable) waiting = g_hash_table_new (g_str_hash, g_str_equal);
  const MwField *field = mw_schema_get_field (list->kind, key);

  for (guint i = mw_row_count (before, list); i-- > 0;) {
    const MwRow *row = mw_row_at (before, list, i);
    const char *text = mw_row_get (row, field).text;

    if (*text && !mw_pairing_get_other (pairing, row))
      g_hash_table_insert (waiting, (gpointer) text, (gpointer) row);
  }
  for (guint i = 0; i < mw_row_count (after, list); i++) {
    const MwRow *row = mw_row_at (after, list, i);
    gpointer found = NULL;

    if (!mw_pairing_get_other (pairing, row)
        && g_hash_table_steal_extended (waiting, mw_row_get (row, field).text, NULL, &found))
      mw_pairing_join (pairing, found, row);
  }
}

/* --- By equal content --- */

/* The longest common subsequence, for which the ends that agree need no table. */
static void
pair_in_order (MwPairing *pairing, Side old, Side new)
{
  guint first = 0;

  for (; first < MIN (old.count, new.count) && old.digests[first] == new.digests[first]; first++)
    mw_pairing_join (pairing, old.rows[first], new.rows[first]);
  while (first < MIN (old.count, new.count)
         && old.digests[old.count - 1] == new.digests[new.count - 1])
    mw_pairing_join (pairing, old.rows[--old.count], new.rows[--new.count]);

  gsize height = old.count - first + 1, width = new.count - first + 1;

  if (height == 1 || width == 1 || height * width > MOST_TO_ALIGN)
    return;

  guint *lengths = g_new0 (guint, height * width);

  for (gsize i = height - 1; i-- > 0;) {
    for (gsize j = width - 1; j-- > 0;) {
      guint *here = &lengths[i * width + j];

      *here = old.digests[first + i] == new.digests[first + j] ? here[width + 1] + 1
                                                               : MAX (here[1], here[width]);
    }
  }
  for (gsize i = 0, j = 0; i < height - 1 && j < width - 1;) {
    if (old.digests[first + i] == new.digests[first + j])
      mw_pairing_join (pairing, old.rows[first + i++], new.rows[first + j++]);
    else if (lengths[(i + 1) * width + j] >= lengths[i * width + j + 1])
      i++;
    else
      j++;
  }
  g_free (lengths);
}

static void
pair_out_of_order (MwPairing *pairing, Side old, Side new)
{
  g_autoptr (GHashTable) waiting = mw_digest_queues_new ();

  for (guint i = 0; i < old.count; i++)
    mw_digest_queues_push (waiting, old.digests[i], old.rows[i]);
  for (guint i = 0; i < new.count; i++) {
    const MwRow *equal = mw_digest_queues_pop (waiting, new.digests[i]);

    if (equal)
      mw_pairing_join (pairing, equal, new.rows[i]);
  }
}

/* --- By subject --- */

const MwField *
mw_pairing_get_subject (const MwRowType *type)
{
  const MwField *first = &type->fields[0];

  /* A strategy may take one action many times. */
  return mw_field_refers (first) && (first->flags & MW_FIELD_REQUIRED) && type->kind != MW_ROW_STEP
           ? first
           : NULL;
}

/* The digest of each value of `field` that is set → the row that has it, or NULL if several do. */
static GHashTable *
index_rows (const MwPairing *pairing, Side side, const MwField *field)
{
  GHashTable *rows = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  for (guint i = 0; i < side.count; i++) {
    guint64 digest = mw_pairing_digest_field (pairing, side.rows[i], field);

    if (!mw_row_is_default (side.rows[i], field))
      g_hash_table_insert (rows, g_memdup2 (&digest, sizeof digest),
                           g_hash_table_contains (rows, &digest) ? NULL : (gpointer) side.rows[i]);
  }
  return rows;
}

/* A name that others may share, as a zone's, serves as a subject. */
static void
pair_by_subject (MwPairing *pairing, Side old, Side new)
{
  const MwRowType *type = old.rows[0]->type;
  const MwField *field = mw_pairing_get_subject (type);

  if (!field && !mw_row_type_get_unique_name (type))
    field = mw_row_type_find_field (type, "name");
  if (!field)
    return;

  g_autoptr (GHashTable) befores = index_rows (pairing, old, field);
  g_autoptr (GHashTable) afters = index_rows (pairing, new, field);
  GHashTableIter iter;
  gpointer digest, before;

  g_hash_table_iter_init (&iter, befores);
  while (g_hash_table_iter_next (&iter, &digest, &before)) {
    const MwRow *after = g_hash_table_lookup (afters, digest);

    if (before && after)
      mw_pairing_join (pairing, before, after);
  }
}

/* --- By likeness --- */

double
mw_pairing_weigh_likeness (const MwPairing *pairing, const MwRow *before, const MwRow *after)
{
  guint set = 0, equal = 0;

  for (guint i = 0; i < before->type->n_fields; i++) {
    const MwField *field = &before->type->fields[i];
    gboolean says_kind = (field->flags & MW_FIELD_ALWAYS_WRITTEN) != 0;

    if ((field->flags & MW_FIELD_NAME)
        || (!says_kind && mw_row_is_default (before, field) && mw_row_is_default (after, field)))
      continue;
    set++;
    equal += mw_pairing_digest_field (pairing, before, field)
             == mw_pairing_digest_field (pairing, after, field);
  }
  return set > 0 ? (double) equal / set : 0;
}

/* A record's key follows a rename, unless that was made in a text editor. */
static double
get_least_likeness (const MwRow *row)
{
  if (row->type->role == MW_ROLE_RECORD)
    return 1;
  return mw_row_type_get_unique_name (row->type) ? 0.6 : 0.5;
}

static void
pair_alike (MwPairing *pairing, Side old, Side new)
{
  gsize count = (gsize) old.count * new.count;

  if (count == 0 || count > MOST_TO_WEIGH)
    return;

  double *likeness = g_new (double, count);

  for (gsize i = 0; i < count; i++)
    likeness[i] =
      mw_pairing_weigh_likeness (pairing, old.rows[i / new.count], new.rows[i % new.count]);
  for (;;) {
    gsize best = count;

    for (gsize i = 0; i < count; i++) {
      if ((best == count || likeness[i] > likeness[best])
          && !mw_pairing_get_other (pairing, old.rows[i / new.count])
          && !mw_pairing_get_other (pairing, new.rows[i % new.count]))
        best = i;
    }
    if (best == count || likeness[best] < get_least_likeness (old.rows[0]))
      break;
    mw_pairing_join (pairing, old.rows[best / new.count], new.rows[best % new.count]);
  }
  g_free (likeness);
}

/* --- By place --- */

static guint
count_unpaired_run (const MwPairing *pairing, const MwRow *owner, const MwField *list, guint first)
{
  guint end = first;

  while (end < mw_row_count (owner, list)
         && !mw_pairing_get_other (pairing, mw_row_at (owner, list, end)))
    end++;
  return end - first;
}

/* Nameless rows that stand where as many others stood are those rows, changed. */
static void
pair_by_place (MwPairing *pairing, const MwRow *before, const MwRow *after, const MwField *list)
{
  gboolean has_names = mw_row_type_get_unique_name (mw_schema_get_type (list->kind)) != NULL;

  for (guint first = 0; first < mw_row_count (before, list); first++) {
    guint run = count_unpaired_run (pairing, before, list, first);
    guint other =
      first > 0 ? mw_pairing_get_other (pairing, mw_row_at (before, list, first - 1))->position + 1
                : 0;

    if (run > 0 && run == count_unpaired_run (pairing, after, list, other)) {
      for (guint i = 0; i < run; i++) {
        const MwRow *old = mw_row_at (before, list, first + i);
        const MwRow *new = mw_row_at (after, list, other + i);

        if (!has_names || !*mw_row_get_name (old) || !*mw_row_get_name (new))
          mw_pairing_join (pairing, old, new);
      }
    }
    first += run;
  }
}

/* --- What moved --- */

/* All but the longest run of rows that are still in their old order. */
static void
mark_moves (MwPairing *pairing, const MwRow *after, const MwField *list)
{
  guint count = mw_row_count (after, list), longest = 0;
  /* Places counted from 1: where the best run of each length ends, and what precedes each row. */
  guint *ends = g_new0 (guint, count + 1);
  guint *previous = g_new0 (guint, count + 1);
  guint *old_places = g_new0 (guint, count + 1);

  for (guint place = 1; place <= count; place++) {
    const MwRow *before = mw_pairing_get_other (pairing, mw_row_at (after, list, place - 1));
    guint low = 0, high = longest;

    if (!before)
      continue;
    old_places[place] = before->position + 1;
    while (low < high) {
      guint middle = (low + high + 1) / 2;

      if (old_places[ends[middle]] < old_places[place])
        low = middle;
      else
        high = middle - 1;
    }
    previous[place] = ends[low];
    ends[low + 1] = place;
    longest = MAX (longest, low + 1);
  }

  for (guint place = count, kept = ends[longest]; place > 0; place--) {
    if (place == kept)
      kept = previous[place];
    else if (old_places[place] != 0)
      mw_pairing_mark_moved (pairing, mw_row_at (after, list, place - 1));
  }
  g_free (ends);
  g_free (previous);
  g_free (old_places);
}

void
mw_pairing_pair_lists (MwPairing *self, const MwRow *before, const MwRow *after,
                       const MwField *list)
{
  static void (*const passes[]) (MwPairing *, Side, Side) = { pair_in_order, pair_out_of_order,
                                                              pair_by_subject, pair_alike };
  const MwRowType *type = mw_schema_get_type (list->kind);

  if (type->role == MW_ROLE_RECORD)
    pair_by_text (self, before, after, list, "key");
  if (mw_row_type_get_unique_name (type))
    pair_by_text (self, before, after, list, "name");

  Side old = list_unpaired (self, before, list);
  Side new = list_unpaired (self, after, list);

  for (gsize i = 0; i < G_N_ELEMENTS (passes) && old.count > 0 && new.count > 0; i++) {
    passes[i](self, old, new);
    drop_paired (self, &old);
    drop_paired (self, &new);
  }
  side_clear (&old);
  side_clear (&new);
  pair_by_place (self, before, after, list);
  mark_moves (self, after, list);
}
