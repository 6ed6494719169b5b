#include "config.h"

#include "editor/canvas/contents-list.h"

#include <glib/gi18n.h>

#include "document/wording.h"
#include "editor/form/matching.h"
#include "editor/preview/preview.h"

struct _MwContentsList {
  GObject parent_instance;

  MwWorkspace *workspace;
  GArray *lines;      /* MwContentsLine */
  GHashTable *folded; /* of const MwField * */
  GHashTable *marked; /* the ids of the lines that are or hold what is selected */
};

static guint chosen_signal;

/* --- The lines --- */

static void
clear_line (gpointer data)
{
  MwContentsLine *line = data;

  g_free (line->title);
  g_free (line->color);
}

static GArray *
new_lines (void)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (MwContentsLine));

  g_array_set_clear_func (lines, clear_line);
  return lines;
}

static gboolean
are_alike (const GArray *lines, guint position, const GArray *others, guint other_position)
{
  const MwContentsLine *a = &g_array_index (lines, MwContentsLine, position);
  const MwContentsLine *b = &g_array_index (others, MwContentsLine, other_position);

  return a->row == b->row && a->list == b->list && a->count == b->count && a->folded == b->folded
         && g_str_equal (a->title, b->title) && g_str_equal (a->color, b->color);
}

/* The record that a row is made from, or NULL. */
static const MwRow *
get_model (const MwRow *row)
{
  switch (mw_row_get_kind (row)) {
  case MW_ROW_AGENT:
    return mw_row_get_target (row, "character");
  case MW_ROW_OBJECT:
    return mw_row_get_target (row, "noun");
  case MW_ROW_CUE:
    return mw_row_get_target (row, "noise");
  default:
    return NULL;
  }
}

static const char *
get_color (const MwRow *row)
{
  const MwRow *colored = get_model (row) ? get_model (row) : row;

  if (mw_row_get_kind (colored) == MW_ROW_CHARACTER)
    colored = mw_row_get_target (colored, "faction");
  return colored && mw_row_type_find_field (mw_row_get_type (colored), "color")
           ? mw_row_get_text (colored, "color")
           : "";
}

static gboolean
matches (const MwRow *row, const char *title, GStrv words)
{
  const MwRow *model = get_model (row);
  g_autofree char *text = g_strjoin (" ", title, model ? mw_row_get_name (model) : NULL, NULL);

  return mw_search_words_match (words, text);
}

/* `words` is NULL without a search. */
static void
add_group (MwContentsList *self, GArray *lines, const MwRow *scene, const MwField *list,
           GStrv words)
{
  MwContentsLine heading = { .list = list,
                             .folded = !words && g_hash_table_contains (self->folded, list) };
  guint start = lines->len;

  for (guint i = 0; !heading.folded && i < mw_row_count (scene, list); i++) {
    const MwRow *row = mw_row_at (scene, list, i);
    g_autofree char *title = mw_row_dup_title (row);

    if (!words || matches (row, title, words)) {
      MwContentsLine line = { .row = mw_row_get_id (row),
                              .list = list,
                              .title = g_steal_pointer (&title),
                              .color = g_strdup (get_color (row)) };

      g_array_append_val (lines, line);
    }
  }
  heading.count = heading.folded ? mw_row_count (scene, list) : lines->len - start;
  if (heading.count) {
    heading.title = g_strdup (_ (list->label));
    heading.color = g_strdup ("");
    g_array_insert_val (lines, start, heading);
  }
}

static void
replace_lines (MwContentsList *self, GArray *lines)
{
  g_autoptr (GArray) old = self->lines;
  guint most = MIN (old->len, lines->len);
  guint head = 0;
  guint tail = 0;

  while (head < most && are_alike (old, head, lines, head))
    head++;
  while (head + tail < most && are_alike (old, old->len - 1 - tail, lines, lines->len - 1 - tail))
    tail++;
  self->lines = lines;
  if (head + tail < MAX (old->len, lines->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                lines->len - head - tail);
}

/* --- The selection --- */

static MwPreview *
get_preview (MwContentsList *self)
{
  return mw_workspace_get_preview (self->workspace);
}

/* The id of the row in one of the scene's own lists that is or holds `id`. */
static MwRowId
find_listed (MwContentsList *self, MwRowId id)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, id);

  while (row && mw_row_get_owner (row) != mw_row_get_record (row))
    row = mw_row_get_owner (row);
  return mw_row_get_id (row);
}

static void
follow_selection (MwContentsList *self)
{
  g_autoptr (GArray) rows = mw_preview_dup_selected (get_preview (self));

  g_hash_table_remove_all (self->marked);
  for (guint i = 0; i < rows->len; i++)
    g_hash_table_add (self->marked,
                      GUINT_TO_POINTER (find_listed (self, g_array_index (rows, MwRowId, i))));
  if (self->lines->len)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), 0, self->lines->len);
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  MwContentsList *self = MW_CONTENTS_LIST (model);
  const MwContentsLine *line = mw_contents_list_get_line (self, position);

  return line && line->row && g_hash_table_contains (self->marked, GUINT_TO_POINTER (line->row));
}

static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  MwContentsList *self = MW_CONTENTS_LIST (model);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MwRowId));

  for (guint i = 0; i < self->lines->len; i++) {
    MwRowId row = mw_contents_list_get_line (self, i)->row;

    if (row
        && (gtk_bitset_contains (mask, i) ? gtk_bitset_contains (selected, i)
                                          : is_selected (model, i)))
      g_array_append_val (rows, row);
  }
  mw_preview_set_selected (get_preview (self), (const MwRowId *) rows->data, rows->len);
  if (rows->len == 1)
    g_signal_emit (self, chosen_signal, 0, g_array_index (rows, MwRowId, 0));
  return TRUE;
}

/* --- The object --- */

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return MW_CONTENTS_LIST (model)->lines->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static void
selection_model_init (GtkSelectionModelInterface *interface)
{
  interface->is_selected = is_selected;
  interface->set_selection = set_selection;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MwContentsList, mw_contents_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                 G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static void
mw_contents_list_finalize (GObject *object)
{
  MwContentsList *self = MW_CONTENTS_LIST (object);

  g_object_unref (self->workspace);
  g_array_unref (self->lines);
  g_hash_table_unref (self->folded);
  g_hash_table_unref (self->marked);
  G_OBJECT_CLASS (mw_contents_list_parent_class)->finalize (object);
}

static void
mw_contents_list_class_init (MwContentsListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_contents_list_finalize;
  chosen_signal = g_signal_new ("chosen", MW_TYPE_CONTENTS_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
mw_contents_list_init (MwContentsList *self)
{
  self->lines = new_lines ();
  self->folded = g_hash_table_new (NULL, NULL);
  self->marked = g_hash_table_new (NULL, NULL);

  /* A minute of play keeps hundreds of cues, which would push all else out of sight. */
  mw_contents_list_toggle_fold (self,
                                mw_row_type_find_field (mw_schema_get_type (MW_ROW_SCENE), "cues"));
}

MwContentsList *
mw_contents_list_new (MwWorkspace *workspace)
{
  MwContentsList *self = g_object_new (MW_TYPE_CONTENTS_LIST, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (get_preview (self), "notify::selection", G_CALLBACK (follow_selection),
                           self, G_CONNECT_SWAPPED);
  follow_selection (self);
  return self;
}

void
mw_contents_list_update (MwContentsList *self, const char *search)
{
  static const char *const keys[] = { "agents", "routes", "objects", "boards",
                                      "zones",  "cues",   "walls" };
  const MwRow *scene =
    mw_workspace_get_row (self->workspace, mw_preview_get_scene (get_preview (self)));
  g_auto (GStrv) words = *search ? mw_search_words_new (search) : NULL;
  GArray *lines = new_lines ();

  for (guint i = 0; scene && i < G_N_ELEMENTS (keys); i++)
    if (mw_row_applies (scene, mw_row_get_field (scene, keys[i])))
      add_group (self, lines, scene, mw_row_get_field (scene, keys[i]), words);
  replace_lines (self, lines);
}

void
mw_contents_list_toggle_fold (MwContentsList *self, const MwField *list)
{
  if (!g_hash_table_remove (self->folded, list))
    g_hash_table_add (self->folded, (gpointer) list);
}

const MwContentsLine *
mw_contents_list_get_line (MwContentsList *self, guint position)
{
  return position < self->lines->len ? &g_array_index (self->lines, MwContentsLine, position)
                                     : NULL;
}

guint
mw_contents_list_find (MwContentsList *self, MwRowId row)
{
  MwRowId listed = find_listed (self, row);

  for (guint i = 0; listed && i < self->lines->len; i++)
    if (mw_contents_list_get_line (self, i)->row == listed)
      return i;
  return GTK_INVALID_LIST_POSITION;
}
