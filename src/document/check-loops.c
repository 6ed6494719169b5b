/* Finds records that lead back to themselves. Chains can be as long as a table, so nothing here
 * recurses along them. */
#include "document/checks.h"
#include "document/row-private.h"
#include "engine/library/choices.h"

/* Tarjan's strongly connected components. */
typedef struct Vertex {
  GPtrArray *next; /* the records that lead to this one */
  guint n_followed;
  guint order, lowest; /* from 1; 0 until it is reached */
  gboolean is_open;
} Vertex;

typedef struct Search {
  Vertex *vertices; /* by position in the table */
  GPtrArray *open;  /* records whose component is not complete */
  guint n_reached;
  GHashTable *loops;
} Search;

/* Whether it is a node of its task's tree that a pack has, with all the nodes above it. */
static gboolean
is_in_tree (const MwRow *node)
{
  for (; node->type->kind == MW_ROW_NODE; node = node->owner) {
    if (!mw_row_is_enabled (node) || !mw_row_applies (node->owner, node->owner_field))
      return FALSE;
    if (node->owner_field == mw_schema_get_field (MW_ROW_TASK, "tree"))
      return TRUE;
  }
  return FALSE;
}

static gboolean
leads_to (const MwRow *user, const MwRow *record)
{
  if (record->type->kind == MW_ROW_CRITERION)
    return user->type->kind == MW_ROW_CRITERION && mw_row_get_target (user, "includes") == record;
  return user->type->kind == MW_ROW_NODE && mw_row_get_choice (user, "node") == MW_NODE_SUBTREE
         && mw_row_get_target (user, "task") == record && is_in_tree (user);
}

/* A loop is one in either direction, and going backward by uses spares a walk of every tree. */
static GPtrArray *
list_leaders (const MwRow *record)
{
  GPtrArray *leaders = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer user;

  if (!record->uses)
    return leaders;
  g_hash_table_iter_init (&iter, record->uses);
  while (g_hash_table_iter_next (&iter, NULL, &user)) {
    if (leads_to (user, record))
      g_ptr_array_add (leaders, (gpointer) mw_row_get_record (user));
  }
  return leaders;
}

static Vertex *
get_vertex (const Search *search, const MwRow *record)
{
  return &search->vertices[mw_row_get_position (record)];
}

static void
reach (Search *search, const MwRow *record, GPtrArray *path)
{
  Vertex *vertex = get_vertex (search, record);

  vertex->order = vertex->lowest = ++search->n_reached;
  vertex->is_open = TRUE;
  vertex->next = list_leaders (record);

  g_ptr_array_add (search->open, (gpointer) record);
  g_ptr_array_add (path, (gpointer) record);
}

static void
close_component (Search *search, const MwRow *root)
{
  gboolean is_loop = search->open->pdata[search->open->len - 1] != root
                     || g_ptr_array_find (get_vertex (search, root)->next, root, NULL);
  const MwRow *member = NULL;

  while (member != root) {
    member = g_ptr_array_steal_index (search->open, search->open->len - 1);
    get_vertex (search, member)->is_open = FALSE;
    if (is_loop)
      g_hash_table_add (search->loops, (gpointer) member);
  }
}

static void
search_from (Search *search, const MwRow *start)
{
  g_autoptr (GPtrArray) path = g_ptr_array_new ();

  reach (search, start, path);
  while (path->len > 0) {
    const MwRow *record = path->pdata[path->len - 1];
    Vertex *vertex = get_vertex (search, record);

    if (vertex->n_followed == vertex->next->len) {
      if (vertex->lowest == vertex->order)
        close_component (search, record);
      g_clear_pointer (&vertex->next, g_ptr_array_unref);
      g_ptr_array_remove_index (path, path->len - 1);
      continue;
    }

    /* An edge to a new record is met twice: on the way there, and on the way back. */
    const MwRow *next = vertex->next->pdata[vertex->n_followed];
    const Vertex *other = get_vertex (search, next);

    if (other->order == 0) {
      reach (search, next, path);
    } else {
      if (other->is_open)
        vertex->lowest = MIN (vertex->lowest, other->lowest);
      vertex->n_followed++;
    }
  }
}

/* A loop that is new passes through a record that has changed. */
static void
search_table (MwDocument *document, MwRowKind kind, guint64 since, GHashTable *known,
              GHashTable *loops)
{
  guint count = mw_document_get_n_records (document, kind);
  Vertex *vertices = g_new0 (Vertex, count);
  g_autoptr (GPtrArray) open = g_ptr_array_new ();
  Search search = { vertices, open, 0, loops };

  for (guint i = 0; i < count; i++) {
    const MwRow *record = mw_document_get_record (document, kind, i);

    if (vertices[i].order == 0
        && (!known || record->revision > since || g_hash_table_contains (known, record)))
      search_from (&search, record);
  }
  g_free (vertices);
}

GHashTable *
mw_find_loops (MwDocument *document, GHashTable *known, guint64 since)
{
  GHashTable *loops = g_hash_table_new (NULL, NULL);

  search_table (document, MW_ROW_TASK, since, known, loops);
  search_table (document, MW_ROW_CRITERION, since, known, loops);
  return loops;
}
