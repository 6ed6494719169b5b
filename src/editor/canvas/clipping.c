#include "editor/canvas/clipping.h"

#include "editor/canvas/scene-rows.h"
#include "formats/json/json.h"

static const char *const lists[] = { "walls",   "zones",  "routes", "agents",
                                     "objects", "boards", "cues" };

/* --- Copying --- */

typedef struct Copy {
  MwRow *project;
  GHashTable *records; /* those of the document that it has */
} Copy;

static void
copy_used_records (const MwRow *row, gpointer user_data)
{
  Copy *copy = user_data;
  const MwRowType *type = mw_row_get_type (row);

  for (guint i = 0; i < type->n_fields; i++) {
    const MwField *field = &type->fields[i];
    const MwRow *record =
      field->type == MW_FIELD_REFERENCE ? mw_row_get_target (row, field->key) : NULL;

    if (record && g_hash_table_add (copy->records, (gpointer) record)) {
      mw_row_append (copy->project, mw_row_get_owner_field (record)->key, mw_row_copy (record));
      mw_row_walk (record, copy_used_records, copy);
    }
  }
}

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
copy_list (Copy *copy, MwRow *to, const MwRow *from, const char *list, GHashTable *chosen)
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
    mw_row_walk (row, copy_used_records, copy);
  }
  return mw_row_get_n_children (to, list);
}

char *
mw_clipping_dup_text (MwDocument *document, const GArray *rows)
{
  g_autoptr (MwRow) project = mw_row_new (MW_ROW_PROJECT);
  g_autoptr (GHashTable) records = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) chosen = mw_scene_rows_collect (document, rows);
  const MwRow *first =
    rows->len ? mw_document_get_row (document, g_array_index (rows, MwRowId, 0)) : NULL;
  MwRow *scene = mw_row_append_new (project, "scenes");
  guint count = 0;

  for (guint i = 0; first && i < G_N_ELEMENTS (lists); i++)
    count +=
      copy_list (&(Copy){ project, records }, scene, mw_row_get_record (first), lists[i], chosen);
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
  GHashTable *twins; /* from a row of `contents` to the id of what was made of it */
  GArray *rows;      /* those ids, in order */
  GArray *loose;     /* the ids of rows that name something which is not there */
} Paste;

static gboolean
paste_records (MwDocument *document, const MwRow *clipping, guint *out_count, GError **error)
{
  const MwRowType *type = mw_row_get_type (clipping);

  for (guint i = 0; i < type->n_fields; i++) {
    const MwField *table = &type->fields[i];

    if (table->type != MW_FIELD_LIST || table->kind == MW_ROW_SCENE
        || mw_schema_get_table (table->kind) != table)
      continue;
    for (guint j = 0; j < mw_row_count (clipping, table); j++) {
      const MwRow *record = mw_row_at (clipping, table, j);

      if (mw_document_find_record (document, table->kind, mw_row_get_name (record)))
        continue;
      if (!mw_document_add_record (document, mw_row_copy (record), error))
        return FALSE;
      ++*out_count;
    }
  }
  return TRUE;
}

static gboolean
paste_list (Paste *paste, const MwRow *scene, const MwField *list, GError **error)
{
  for (guint i = 0; mw_row_applies (scene, list) && i < mw_row_count (paste->contents, list); i++) {
    const MwRow *row = mw_row_at (paste->contents, list, i);
    MwRowId twin = mw_document_insert (paste->document, mw_row_get_id (scene), list, MW_AT_END,
                                       mw_row_copy (row), error);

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

    if (twin)
      mw_document_set (paste->document, id, field, mw_value_row (twin), NULL);
    else if (!mw_row_get_target (row, field->key))
      g_array_append_val (paste->loose, id);
  }
}

GArray *
mw_clipping_paste (const MwRow *clipping, MwDocument *document, MwRowId scene, MwSpot by,
                   guint *out_n_records, GError **error)
{
  g_autoptr (GHashTable) twins = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MwRowId));
  g_autoptr (GArray) loose = g_array_new (FALSE, FALSE, sizeof (MwRowId));
  Paste paste = { document, get_contents (clipping), twins, rows, loose };
  gboolean done;

  *out_n_records = 0;
  mw_document_begin_step (document);
  done = paste_records (document, clipping, out_n_records, error);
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
  return g_steal_pointer (&rows);
}
