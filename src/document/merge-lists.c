/* Merges one list. Our order is the frame, and each row that they added or moved goes in after the
 * row that it follows in theirs. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/document-private.h"
#include "document/merge-plan.h"

typedef struct Lists {
  MwMergePlan *plan;
  const MwField *list;
  const MwRow *base, *ours, *theirs; /* the owners */
  guint8 *leaves;                    /* by our position: it is removed, or goes elsewhere */
  GArray **arrivals;         /* by our position + 1: the MwMergeEntries to follow it; may be NULL */
  gboolean is_in_shared_gap; /* their next addition stands where both took a nameless row out */
} Lists;

static gboolean
is_our_addition (const Lists *self, guint position)
{
  return position < mw_row_count (self->ours, self->list)
         && !mw_pairing_get_other (self->plan->to_ours,
                                   mw_row_at (self->ours, self->list, position));
}

/* --- Removals --- */

/* Whether one side points at the row from somewhere that did not before. */
static gboolean
has_new_use (MwDocument *document, const MwPairing *pairing, const MwRow *row)
{
  g_autoptr (GArray) uses = mw_document_find_uses (document, row->id);

  for (guint i = 0; i < uses->len; i++) {
    const MwUse *use = &g_array_index (uses, MwUse, i);
    const MwRow *before = mw_pairing_get_other (pairing, mw_row_lookup (row, use->row));

    if (!before || mw_pairing_value_differs (pairing, before, use->field))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_still_wanted (const MwPairing *pairing, const MwRow *base)
{
  return mw_pairing_row_differs (pairing, base)
         || has_new_use (mw_pairing_get_later (pairing), pairing,
                         mw_pairing_get_other (pairing, base));
}

static void
plan_removals (Lists *self)
{
  for (guint i = 0; i < mw_row_count (self->base, self->list); i++) {
    const MwRow *base = mw_row_at (self->base, self->list, i);
    const MwRow *ours = mw_pairing_get_other (self->plan->to_ours, base);

    if (!ours || mw_pairing_get_other (self->plan->to_theirs, base))
      continue;
    if (is_still_wanted (self->plan->to_ours, base)) {
      mw_merge_plan_clash (self->plan, ours, NULL, NULL,
                           g_strdup (_ ("They deleted this, and we changed or used it; it stays")));
    } else {
      self->leaves[ours->position] = TRUE;
      g_ptr_array_add (self->plan->removals, (gpointer) ours);
    }
  }
}

/* --- What both added --- */

/* In these lists the order is what the rows say, so two changes at one place need a person. */
static gboolean
is_sequence (const Lists *self)
{
  MwRowKind kind = self->list->kind;

  return kind == MW_ROW_NODE || kind == MW_ROW_STEP || kind == MW_ROW_WAYPOINT
         || kind == MW_ROW_POINT || kind == MW_ROW_KEY || kind == MW_ROW_WORD;
}

/* The base's place that a row of a sequence follows; in other lists, place does not count. */
static guint64
follow_place (const Lists *self, const MwPairing *pairing, const MwRow *row, guint64 place)
{
  const MwRow *base = mw_pairing_get_other (pairing, row);
  gboolean is_on_both_sides = base && mw_pairing_get_other (self->plan->to_ours, base)
                              && mw_pairing_get_other (self->plan->to_theirs, base);

  return is_on_both_sides && is_sequence (self) ? base->position + 1 : place;
}

/* What both sides added alike is added once. */
static void
link_twins (Lists *self)
{
  g_autoptr (GHashTable) added = mw_digest_queues_new ();
  MwMergePlan *plan = self->plan;
  guint64 place = 0;

  for (guint i = 0; i < mw_row_count (self->ours, self->list); i++) {
    const MwRow *row = mw_row_at (self->ours, self->list, i);

    place = follow_place (self, plan->to_ours, row, place);
    if (is_our_addition (self, i))
      mw_digest_queues_push (added, mw_pairing_digest_row (plan->to_ours, row) + place, row);
  }

  place = 0;
  for (guint i = 0; g_hash_table_size (added) > 0 && i < mw_row_count (self->theirs, self->list);
       i++) {
    const MwRow *row = mw_row_at (self->theirs, self->list, i);

    place = follow_place (self, plan->to_theirs, row, place);
    if (mw_pairing_get_other (plan->to_theirs, row))
      continue;

    const MwRow *twin =
      mw_digest_queues_pop (added, mw_pairing_digest_row (plan->to_theirs, row) + place);

    if (twin)
      mw_merge_plan_link (plan, row, twin);
  }
}

/* Whether we too added a row about the same thing, such as a starting value for one variable. */
static gboolean
has_rival (const Lists *self, const MwRow *theirs)
{
  const MwField *subject = mw_pairing_get_subject (theirs->type);

  if (!subject)
    return FALSE;

  guint64 digest = mw_pairing_digest_field (self->plan->to_theirs, theirs, subject);

  for (guint i = 0; i < mw_row_count (self->ours, self->list); i++) {
    if (is_our_addition (self, i)
        && digest
             == mw_pairing_digest_field (self->plan->to_ours, mw_row_at (self->ours, self->list, i),
                                         subject))
      return TRUE;
  }
  return FALSE;
}

/* A row that both changed beyond recognition looks deleted by both, and would come out twice.
 * This looks at the rows that theirs lacks, from the base's `first` on. */
static gboolean
is_shared_gap (const Lists *self, guint first)
{
  for (guint i = first; i < mw_row_count (self->base, self->list); i++) {
    const MwRow *base = mw_row_at (self->base, self->list, i);

    if (mw_pairing_get_other (self->plan->to_theirs, base))
      break;
    if (!mw_pairing_get_other (self->plan->to_ours, base) && !mw_pairing_get_subject (base->type)
        && !(mw_row_type_get_unique_name (base->type) && *mw_row_get_name (base)))
      return TRUE;
  }
  return FALSE;
}

/* --- Arrivals --- */

/* `slot` is the position in our list before which it lands. Our own additions there go first. */
static void
add_arrival (Lists *self, guint slot, MwMergeEntry entry)
{
  while (is_our_addition (self, slot) && !self->arrivals[slot] && !is_sequence (self))
    slot++;
  if (!self->arrivals[slot])
    self->arrivals[slot] = g_array_new (FALSE, FALSE, sizeof (MwMergeEntry));
  g_array_append_val (self->arrivals[slot], entry);
}

static void
plan_addition (Lists *self, const MwRow *theirs, guint slot)
{
  if (has_rival (self, theirs))
    mw_merge_plan_clash (self->plan, theirs, NULL, NULL,
                         g_strdup (_ ("Both added this, differently; both are kept")));
  else if (is_sequence (self) && is_our_addition (self, slot) && !self->arrivals[slot])
    mw_merge_plan_clash (self->plan, theirs, NULL, NULL,
                         g_strdup (_ ("Both added something at this place; theirs comes first")));
  else if (self->is_in_shared_gap && is_our_addition (self, slot))
    mw_merge_plan_clash (self->plan, theirs, NULL, NULL,
                         g_strdup (_ ("Both replaced what was here, differently; both are kept")));
  self->is_in_shared_gap = FALSE;
  add_arrival (self, slot, (MwMergeEntry){ theirs, .is_theirs = TRUE });
}

static void
plan_return (Lists *self, const MwRow *theirs, guint slot)
{
  mw_merge_plan_clash (self->plan, theirs, NULL, NULL,
                       g_strdup (_ ("We deleted this, and they changed or used it; it is back")));
  add_arrival (self, slot, (MwMergeEntry){ theirs, .is_theirs = TRUE });
}

static gboolean
follows_the_same_row (const Lists *self, const MwRow *ours, const MwRow *theirs)
{
  const MwRow *our_neighbor =
    ours->position > 0 ? mw_row_at (self->ours, self->list, ours->position - 1) : NULL;

  if (theirs->position == 0)
    return !our_neighbor;
  return our_neighbor
         == mw_merge_plan_find_ours (self->plan,
                                     mw_row_at (self->theirs, self->list, theirs->position - 1));
}

static void
plan_arrivals (Lists *self)
{
  MwMergePlan *plan = self->plan;
  guint slot = 0;

  self->is_in_shared_gap = is_shared_gap (self, 0);
  for (guint i = 0; i < mw_row_count (self->theirs, self->list); i++) {
    const MwRow *theirs = mw_row_at (self->theirs, self->list, i);
    const MwRow *base = mw_pairing_get_other (plan->to_theirs, theirs);
    const MwRow *ours = mw_merge_plan_find_ours (plan, theirs);
    gboolean they_moved = base && mw_pairing_has_moved (plan->to_theirs, theirs);
    gboolean we_moved = base && ours && mw_pairing_has_moved (plan->to_ours, ours);

    if (base && !they_moved)
      self->is_in_shared_gap = is_shared_gap (self, base->position + 1);
    if (!ours && !base) {
      plan_addition (self, theirs, slot);
    } else if (!ours) {
      if (is_still_wanted (plan->to_theirs, base))
        plan_return (self, theirs, slot);
    } else if (they_moved && !we_moved) {
      self->leaves[ours->position] = TRUE;
      add_arrival (self, slot, (MwMergeEntry){ ours, .moves = TRUE });
    } else if (they_moved && is_sequence (self) && !follows_the_same_row (self, ours, theirs)) {
      mw_merge_plan_clash (plan, ours, NULL, theirs,
                           g_strdup_printf (_ ("We moved this to place %u, and they to place %u"),
                                            ours->position + 1, i + 1));
    } else if (they_moved || !we_moved) {
      slot = ours->position + 1;
    }
  }
}

void
mw_merge_plan_list (MwMergePlan *self, const MwRow *base, const MwField *list)
{
  const MwRow *ours = mw_pairing_get_other (self->to_ours, base);
  guint count = mw_row_count (ours, list);
  guint8 *leaves = g_new0 (guint8, count + 1);
  GArray **arrivals = g_new0 (GArray *, count + 1);
  Lists lists = { self,   list,     base, ours, mw_pairing_get_other (self->to_theirs, base),
                  leaves, arrivals, FALSE };
  MwMergeList merged = { ours, list, g_array_new (FALSE, FALSE, sizeof (MwMergeEntry)) };

  plan_removals (&lists);
  link_twins (&lists);
  plan_arrivals (&lists);

  for (guint i = 0; i <= count; i++) {
    g_autoptr (GArray) arriving = arrivals[i];

    if (arriving)
      g_array_append_vals (merged.entries, arriving->data, arriving->len);
    if (i < count && !leaves[i])
      g_array_append_vals (merged.entries, &(MwMergeEntry){ .row = mw_row_at (ours, list, i) }, 1);
  }
  g_array_append_val (self->lists, merged);
  g_free (leaves);
  g_free (arrivals);
}
