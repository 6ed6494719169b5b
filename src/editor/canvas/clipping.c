#include "editor/canvas/clipping.h"

#include "document/bringing.h"
#include "document/needs.h"
#include "editor/canvas/scene-rows.h"
#include "formats/json/json.h"

#define ORIGIN_KEY "mw-clipping-origin"

static const char *const lists[] = { "walls",   "zones",  "routes", "agents",
                                     "objects", "boards", "cues" };

/* The name of the scene in every clipping from this document, and in no others. */
static const char *
get_origin (MwDocument *document)
{
  if (!g_object_get_data (G_OBJECT (document), ORIGIN_KEY))
    g_object_set_data_full (G_OBJECT (document), ORIGIN_KEY, g_uuid_string_random (), g_free);
  return g_object_get_data (G_OBJECT (document), ORIGIN_KEY);
}

/* --- Copying --- */

/* NULL unless two or more of its points are chosen. */
static MwRow *
copy_part_of_line (const MwRow *line, GHashTable *chosen)
{
  const MwField *points = mw_scene_row_get_points (line);
  g_autoptr (MwRow) part = NULL;

  for (guint i = 0; points && i < mw_row_count (line, points); i++) {
    const MwRow *point = mw_row_at (line, points, i);

    if (!g_hash_table_contains (chosen, point))
      continue;
    if (!part) {
      part = mw_row_copy (line);
      mw_row_clear_list (part, points->key);
    }
    mw_row_append (part, points->key, mw_row_copy (point));
  }
  return part && mw_row_count (part, points) > 1 ? g_steal_pointer (&part) : NULL;
}

static guint
copy_list (MwRow *to, const MwRow *from, const char *list, GHashTable *chosen)
{
  for (guint i = 0; i < mw_row_get_n_children (from, list); i++) {
    const MwRow *row = mw_row_get_child (from, list, i);
    MwRow *draft =
      g_hash_table_contains (chosen, row) ? mw_row_copy (row) : copy_part_of_line (row, chosen);

    if (!draft)
      continue;
    /* Or importing the level again would take the copy away. */
    if (mw_row_type_find_field (mw_row_get_type (draft), "imported_from"))
      mw_row_set_text (draft, "imported_from", "");
    mw_row_append (to, list, draft);
  }
  return mw_row_get_n_children (to, list);
}

char *
mw_clipping_dup_text (MwDocument *document, const GArray *rows)
{
  g_autoptr (MwDocument) needs =
    mw_document_new_excerpt (document, (const MwRowId *) rows->data, rows->len);
  g_autoptr (MwRow) project = mw_row_copy (mw_document_get_project (needs));
  g_autoptr (GHashTable) chosen = mw_scene_rows_collect (document, rows);
  const MwRow *first =
    rows->len ? mw_document_get_row (document, g_array_index (rows, MwRowId, 0)) : NULL;
  MwRow *scene = mw_row_append_new (project, "scenes");
  guint count = 0;

  mw_row_set_text (scene, "name", get_origin (document));
  for (guint i = 0; first && i < G_N_ELEMENTS (lists); i++)
    count += copy_list (scene, mw_row_get_record (first), lists[i], chosen);
  return count ? mw_json_write_row (project) : NULL;
}

static gboolean
is_lone_point (const MwRow *row, GHashTable *chosen)
{
  const MwRow *line = mw_row_get_owner (row);

  if (mw_scene_row_get_points (line) != mw_row_get_owner_field (row)
      || g_hash_table_contains (chosen, line))
    return FALSE;

  g_autoptr (MwRow) part = copy_part_of_line (line, chosen);

  return part == NULL;
}

GArray *
mw_clipping_list_copied (MwDocument *document, const GArray *rows)
{
  g_autoptr (GHashTable) chosen = mw_scene_rows_collect (document, rows);
  GArray *copied = g_array_new (FALSE, FALSE, sizeof (MwRowId));

  for (guint i = 0; i < rows->len; i++) {
    MwRowId id = g_array_index (rows, MwRowId, i);
    const MwRow *row = mw_document_get_row (document, id);

    if (row && !is_lone_point (row, chosen))
      g_array_append_val (copied, id);
  }
  return copied;
}

/* --- Reading --- */

MwRow *
mw_clipping_read (const char *text)
{
  g_autoptr (MwRow) project = mw_json_read_row (text, MW_ROW_PROJECT, NULL);

  return project && mw_row_get_n_children (project, "scenes") == 1 ? g_steal_pointer (&project)
                                                                   : NULL;
}

static const MwRow *
get_contents (const MwRow *clipping)
{
  return mw_row_get_child (clipping, "scenes", 0);
}

static void
add_to_box (const MwRow *row, gpointer box)
{
  MwSpot place;

  if (mw_scene_row_get_anchor (row, &place))
    mw_box_add (box, place, 0);
}

gboolean
mw_clipping_get_center (const MwRow *clipping, MwSpot *out_center)
{
  MwBox box = MW_BOX_EMPTY;

  mw_row_walk (get_contents (clipping), add_to_box, &box);
  *out_center = mw_box_get_center (&box);
  return box.left <= box.right;
}

static gboolean
has_row_at (const MwRow *scene, const char *list, MwSpot place)
{
  MwSpot other;

  for (guint i = 0; i < mw_row_get_n_children (scene, list); i++)
    if (mw_scene_row_get_anchor (mw_row_get_child (scene, list, i), &other)
        && mw_spot_distance (place, other) < 1e-5)
      return TRUE;
  return FALSE;
}

gboolean
mw_clipping_would_hide (const MwRow *clipping, const MwRow *scene, MwSpot by)
{
  const MwRow *contents = get_contents (clipping);
  MwSpot place;

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    if (mw_row_get_n_children (contents, lists[i])
        && mw_scene_row_get_anchor (mw_row_get_child (contents, lists[i], 0), &place))
      return has_row_at (scene, lists[i], (MwSpot){ place.x + by.x, place.y + by.y });
  return FALSE;
}

/* --- Pasting --- */

typedef struct Paste {
  MwDocument *document;
  const MwRow *contents;
  MwBringing *bringing; /* NULL if the rows keep the records that they name */
  GHashTable *twins;    /* from a row of `contents` to the id of what was made of it */
  GArray *rows;         /* those ids, in order */
  GArray *loose;        /* the ids of rows that name something which is not there */
} Paste;

static gboolean
has_needs_of (MwDocument *document, const MwRow *row)
{
  const MwRowType *type = mw_row_get_type (row);

  for (const MwField *field = type->fields; field < type->fields + type->n_fields; field++) {
    const MwRow *need = mw_row_get_need (row, field);

    if (need && !mw_document_find_record (document, mw_row_get_kind (need), mw_row_get_name (need)))
      return FALSE;
    for (guint i = 0; i < mw_row_count (row, field); i++)
      if (!has_needs_of (document, mw_row_at (row, field, i)))
        return FALSE;
  }
  return TRUE;
}

/* NULL where it was copied, as a character that was tuned since then is still the one meant. */
static MwBringing *
plan_bringing (MwDocument *from, MwDocument *to)
{
  const MwRow *contents = get_contents (mw_document_get_project (from));
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MwRowId));

  if (g_str_equal (mw_row_get_name (contents), get_origin (to)) && has_needs_of (to, contents))
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++) {
    for (guint j = 0; j < mw_row_get_n_children (contents, lists[i]); j++) {
      MwRowId id = mw_row_get_id (mw_row_get_child (contents, lists[i], j));

      g_array_append_val (rows, id);
    }
  }
  return mw_bringing_new (from, (const MwRowId *) rows->data, rows->len, to);
}

static char *
dup_news (const MwBringing *bringing)
{
  return bringing
             && mw_bringing_count (bringing, MW_ARRIVAL_REUSED) < mw_bringing_get_length (bringing)
           ? mw_bringing_dup_summary (bringing)
           : NULL;
}

static gboolean
paste_list (Paste *paste, const MwRow *scene, const MwField *list, GError **error)
{
  for (guint i = 0; mw_row_applies (scene, list) && i < mw_row_count (paste->contents, list); i++) {
    const MwRow *row = mw_row_at (paste->contents, list, i);
    MwRow *draft =
      paste->bringing ? mw_bringing_copy_row (paste->bringing, row) : mw_row_copy (row);
    MwRowId twin =
      mw_document_insert (paste->document, mw_row_get_id (scene), list, MW_AT_END, draft, error);

    if (!twin)
      return FALSE;
    g_hash_table_insert (paste->twins, (gpointer) row, GUINT_TO_POINTER (twin));
    g_array_append_val (paste->rows, twin);
  }
  return TRUE;
}

/* What was made of the row of the clipping that a field names; or 0. */
static MwRowId
find_twin (const Paste *paste, const MwRow *row, const MwField *field)
{
  g_auto (GStrv) among = g_strsplit (field->among, " ", -1);

  for (guint i = 0; among[i]; i++) {
    const MwRow *named =
      mw_row_find_child (paste->contents, among[i], mw_row_get_text (row, field->key));

    if (named)
      return GPOINTER_TO_UINT (g_hash_table_lookup (paste->twins, named));
  }
  return 0;
}

static void
point_at_twins (const MwRow *row, gpointer user_data)
{
  Paste *paste = user_data;
  const MwRowType *type = mw_row_get_type (row);
  MwRowId id = mw_row_get_id (row);

  for (guint i = 0; i < type->n_fields; i++) {
    const MwField *field = &type->fields[i];

    if (field->type != MW_FIELD_SCENE_NAME || !mw_row_has (row, field->key)
        || !mw_row_applies (row, field))
      continue;

    MwRowId twin = find_twin (paste, row, field);
    gboolean is_missing = !mw_row_get_target (row, field->key);

    if (twin)
      mw_document_set (paste->document, id, field, mw_value_row (twin), NULL);
    else if (is_missing && mw_scene_row_depends_on (row, field))
      g_array_append_val (paste->loose, id);
    else if (is_missing)
      mw_document_reset (paste->document, id, field, NULL);
  }
}

GArray *
mw_clipping_paste (const MwRow *clipping, MwDocument *document, MwRowId scene, MwSpot by,
                   char **out_news, GError **error)
{
  g_autoptr (MwDocument) from = mw_document_new_from_draft (mw_row_copy (clipping), error);

  if (!from)
    return NULL;

  g_autoptr (MwBringing) bringing = plan_bringing (from, document);
  g_autoptr (GHashTable) twins = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MwRowId));
  g_autoptr (GArray) loose = g_array_new (FALSE, FALSE, sizeof (MwRowId));
  Paste paste = { document, get_contents (mw_document_get_project (from)), bringing, twins, rows,
                  loose };
  gboolean done;

  mw_document_begin_step (document);
  done = !bringing || mw_bringing_apply (bringing, error);
  for (guint i = 0; done && i < G_N_ELEMENTS (lists); i++)
    done = paste_list (&paste, mw_document_get_row (document, scene),
                       mw_schema_get_field (MW_ROW_SCENE, lists[i]), error);
  if (!done || !rows->len || !mw_scene_rows_shift (document, rows, by, error)) {
    mw_document_cancel_step (document);
    return NULL;
  }

  for (guint i = 0; i < rows->len; i++)
    mw_row_walk (mw_document_get_row (document, g_array_index (rows, MwRowId, i)), point_at_twins,
                 &paste);
  mw_scene_rows_remove (document, loose);
  mw_document_end_step (document);
  *out_news = dup_news (bringing);
  return g_steal_pointer (&rows);
}
