/* Nodes that went from one branch of a tree to another. A pairing knows only one list at a time, so
 * it takes such a node for one removed and another added, and a merge could end up with two. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/document-private.h"
#include "document/merge-plan.h"

/* Pairs of nodes; beyond these, comparing each with each is left out. */
#define MOST_TO_WEIGH 100000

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

/* Adds to `travelers` the nodes that are the same in both lists, and takes them from `afters`. */
static void
match_equal_nodes (const MwPairing *pairing, GPtrArray *befores, GPtrArray *afters,
                   GHashTable *travelers)
{
  g_autoptr (GHashTable) waiting = mw_digest_queues_new ();

  for (guint i = 0; i < befores->len; i++)
    mw_digest_queues_push (waiting, mw_pairing_digest_row (pairing, befores->pdata[i]),
                           befores->pdata[i]);
  for (guint i = 0; i < afters->len; i++) {
    const MwRow *before =
      mw_digest_queues_pop (waiting, mw_pairing_digest_row (pairing, afters->pdata[i]));

    if (before)
      g_hash_table_insert (travelers, (gpointer) before, g_steal_pointer (&afters->pdata[i]));
  }
}

static gboolean
are_of_one_kind (const MwRow *node, const MwRow *other)
{
  return other && g_str_equal (mw_row_get_text (node, "node"), mw_row_get_text (other, "node"));
}

/* Whether the node has no other version, or only one of another kind that stands in its place. */
static gboolean
is_stray (const MwPairing *pairing, const MwRow *node)
{
  return node && !are_of_one_kind (node, mw_pairing_get_other (pairing, node));
}

/* Takes from `afters` the stray node of the same kind that is most like `before`, if any. */
static const MwRow *
take_likest_node (const MwPairing *pairing, const MwRow *before, GPtrArray *afters)
{
  gpointer *likest = NULL;
  double most = 0;

  for (guint i = 0; i < afters->len; i++) {
    if (!is_stray (pairing, afters->pdata[i]) || !are_of_one_kind (before, afters->pdata[i]))
      continue;

    double likeness = mw_pairing_weigh_likeness (pairing, before, afters->pdata[i]);

    if (likeness > most) {
      most = likeness;
      likest = &afters->pdata[i];
    }
  }
  return likest ? g_steal_pointer (likest) : NULL;
}

/* The nodes of the base's record that one side has somewhere else, changed or not → those
 * versions. */
static GHashTable *
find_travelers (const MwPairing *pairing, const MwRow *base)
{
  g_autoptr (GPtrArray) befores = g_ptr_array_new ();
  g_autoptr (GPtrArray) afters = g_ptr_array_new ();
  GHashTable *travelers = g_hash_table_new (NULL, NULL);

  list_touched_nodes (pairing, base, befores);
  list_touched_nodes (pairing, mw_pairing_get_other (pairing, base), afters);
  match_equal_nodes (pairing, befores, afters, travelers);
  if ((gsize) befores->len * afters->len > MOST_TO_WEIGH)
    return travelers;

  for (guint i = 0; i < befores->len; i++) {
    const MwRow *before = befores->pdata[i];
    const MwRow *after = is_stray (pairing, before) && !g_hash_table_contains (travelers, before)
                           ? take_likest_node (pairing, before, afters)
                           : NULL;

    if (after)
      g_hash_table_insert (travelers, (gpointer) before, (gpointer) after);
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
  const MwRow *torn;    /* our version of a node that both moved, or one moved and one changed */
  gboolean has_refugee; /* one moved a node that the other deleted */
} Search;

static void
look_at_node (const MwRow *base, gpointer user_data)
{
  Search *self = user_data;
  const MwMergePlan *plan = self->plan;
  const MwRow *ours = g_hash_table_lookup (self->our_travelers, base);
  const MwRow *theirs = g_hash_table_lookup (self->their_travelers, base);

  if (self->torn)
    return;
  if (ours && theirs)
    self->torn = mw_merge_plan_find_ours (plan, theirs) != ours ? ours : NULL;
  else if (ours && is_held_back (plan->to_ours, plan->to_theirs, base))
    self->torn = ours;
  else if (theirs && is_held_back (plan->to_theirs, plan->to_ours, base))
    self->torn = mw_pairing_get_other (plan->to_ours, base);
  else if (ours || theirs)
    self->has_refugee |= !mw_pairing_get_other (ours ? plan->to_theirs : plan->to_ours, base);
}

const MwRow *
mw_merge_plan_find_tear (const MwMergePlan *self, const MwRow *base, const char **out_cause)
{
  g_autoptr (GHashTable) ours = find_travelers (self->to_ours, base);
  g_autoptr (GHashTable) theirs = find_travelers (self->to_theirs, base);
  Search search = { self, ours, theirs, NULL, FALSE };

  mw_row_walk (base, look_at_node, &search);
  if (search.torn) {
    *out_cause = _ ("One moved this to another branch, and the other moved or changed it");
    return search.torn;
  }
  *out_cause = _ ("One moved a node to another branch, and the other deleted it");
  return search.has_refugee ? mw_pairing_get_other (self->to_ours, base) : NULL;
}
