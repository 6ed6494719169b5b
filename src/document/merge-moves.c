/* Nodes that went from one branch of a tree to another. A pairing knows only one list at a time, so
 * it takes such a node for one removed and another added, and a merge could end up with two. */
#include "document/document-private.h"
#include "document/merge-plan.h"

/* Whether the node's other version is just the same, with all that it holds. */
static gboolean
is_untouched (const MwPairing *pairing, const MwRow *node)
{
  const MwRow *other = mw_pairing_get_other (pairing, node);

  return other && mw_pairing_digest_row (pairing, node) == mw_pairing_digest_row (pairing, other);
}

/* Each comes before those within it. */
static void
list_touched_nodes (const MwPairing *pairing, const MwRow *owner, GPtrArray *nodes)
{
  for (guint i = 0; i < owner->type->n_fields; i++) {
    const MwField *list = &owner->type->fields[i];

    for (guint j = 0; mw_field_is_node_list (list) && j < mw_row_count (owner, list); j++) {
      const MwRow *node = mw_row_at (owner, list, j);

      if (!is_untouched (pairing, node)) {
        g_ptr_array_add (nodes, (gpointer) node);
        list_touched_nodes (pairing, node, nodes);
      }
    }
  }
}

/* The nodes of the base's record that one side has, unchanged, somewhere else → those versions. */
static GHashTable *
find_travelers (const MwPairing *pairing, const MwRow *base)
{
  g_autoptr (GPtrArray) befores = g_ptr_array_new ();
  g_autoptr (GPtrArray) afters = g_ptr_array_new ();
  g_autoptr (GHashTable) waiting = mw_digest_queues_new ();
  GHashTable *travelers = g_hash_table_new (NULL, NULL);

  list_touched_nodes (pairing, base, befores);
  list_touched_nodes (pairing, mw_pairing_get_other (pairing, base), afters);
  for (guint i = 0; i < befores->len; i++)
    mw_digest_queues_push (waiting, mw_pairing_digest_row (pairing, befores->pdata[i]),
                           befores->pdata[i]);
  for (guint i = 0; i < afters->len; i++) {
    const MwRow *before =
      mw_digest_queues_pop (waiting, mw_pairing_digest_row (pairing, afters->pdata[i]));

    if (before)
      g_hash_table_insert (travelers, (gpointer) before, afters->pdata[i]);
  }
  return travelers;
}

/* Whether `keeper` holds on to a node that `mover` took from its place: it has changed or reordered
 * the node, or the branch around it that `mover` no longer has. */
static gboolean
is_held_back (const MwPairing *mover, const MwPairing *keeper, const MwRow *node)
{
  if (mw_pairing_get_other (mover, node) || !mw_pairing_get_other (keeper, node))
    return FALSE;
  while (!mw_pairing_get_other (mover, node->owner))
    node = node->owner;
  return mw_pairing_row_differs (keeper, node)
         || mw_pairing_has_moved (keeper, mw_pairing_get_other (keeper, node));
}

typedef struct Search {
  const MwMergePlan *plan;
  GHashTable *our_travelers, *their_travelers;
  const MwRow *found;
} Search;

static void
look_at_node (const MwRow *base, gpointer user_data)
{
  Search *self = user_data;
  const MwMergePlan *plan = self->plan;
  const MwRow *ours = g_hash_table_lookup (self->our_travelers, base);
  const MwRow *theirs = g_hash_table_lookup (self->their_travelers, base);

  if (self->found)
    return;
  if (ours && theirs)
    self->found = mw_merge_plan_find_ours (plan, theirs) != ours ? ours : NULL;
  else if (ours && is_held_back (plan->to_ours, plan->to_theirs, base))
    self->found = ours;
  else if (theirs && is_held_back (plan->to_theirs, plan->to_ours, base))
    self->found = mw_pairing_get_other (plan->to_ours, base);
}

const MwRow *
mw_merge_plan_find_torn_node (const MwMergePlan *self, const MwRow *base)
{
  g_autoptr (GHashTable) ours = find_travelers (self->to_ours, base);
  g_autoptr (GHashTable) theirs = find_travelers (self->to_theirs, base);
  Search search = { self, ours, theirs, NULL };

  mw_row_walk (base, look_at_node, &search);
  return search.found;
}
