#include "config.h"

#include "editor/runes/word-bar.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"
#include "editor/preview/preview.h"
#include "editor/preview/row-chooser.h"
#include "editor/runes/word-completion.h"
#include "editor/runes/words-tool.h"

/* The rest are reached by typing. */
#define MOST_TILES 200

struct _MwWordBar {
  GtkBox parent_instance;

  MwWorkspace *workspace;
  MwCanvas *canvas;
  char *vocabulary; /* what the tiles were made from */
  MwRowId board;
  char *sentence; /* that board's, when it was last put in the entry */

  MwRowChooser *board_chooser;
  GtkEntry *entry;
  GtkWidget *start_button;
  GtkFlowBox *tiles;
};

G_DEFINE_FINAL_TYPE (MwWordBar, mw_word_bar, GTK_TYPE_BOX)

static MwTool *
get_words_tool (MwWordBar *self)
{
  MwTool *tool = self->workspace ? mw_canvas_get_tool (self->canvas) : NULL;

  return tool && tool->class == &mw_words_tool ? tool : NULL;
}

/* --- The palette --- */

static void
tile_activated (MwWordBar *self, GtkFlowBoxChild *tile)
{
  const MwFrameBoard *board = mw_workspace_get_board (self->workspace);

  if (!board || board->n_words == MW_MAX_WORDS)
    return;

  MwWordList list = mw_frame_board_list_words (board);

  list.words[list.count++] = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (tile), "word"));
  mw_workspace_play_words (self->workspace, board->source, &list);
}

static void
drag_began (GtkDragSource *source, GdkDrag *drag, GtkWidget *face)
{
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (face);
  g_autoptr (GdkPaintable) icon = gdk_paintable_get_current_image (live);

  gtk_drag_source_set_icon (source, icon, gtk_widget_get_width (face) / 2,
                            gtk_widget_get_height (face) / 2);
}

static GtkWidget *
tile_new (const MwRow *word)
{
  gboolean is_noun = mw_row_get_kind (word) == MW_ROW_NOUN;
  g_autofree char *text = mw_word_dup_spelling (mw_row_get_name (word));
  g_autoptr (GdkContentProvider) content =
    gdk_content_provider_new_typed (G_TYPE_UINT, mw_row_get_id (word));
  GtkWidget *face = g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", 14, NULL);
  GtkWidget *tile = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", face, NULL);
  GtkDragSource *source = gtk_drag_source_new ();

  gtk_widget_add_css_class (face, is_noun ? "noun" : "verb");
  gtk_widget_set_cursor_from_name (tile, "grab");
  mw_widget_set_label (tile, text);
  if (mw_row_has (word, "notes"))
    gtk_widget_set_tooltip_text (tile, mw_row_get_text (word, "notes"));
  g_object_set_data (G_OBJECT (tile), "word", GUINT_TO_POINTER (mw_row_get_id (word)));
  gtk_drag_source_set_content (source, content);
  g_signal_connect (source, "drag-begin", G_CALLBACK (drag_began), face);
  gtk_widget_add_controller (tile, GTK_EVENT_CONTROLLER (source));
  return tile;
}

static void
offer_tiles (MwWordBar *self)
{
  g_autoptr (GPtrArray) words =
    mw_document_list_words (mw_workspace_get_document (self->workspace));
  g_autoptr (GString) vocabulary = g_string_new (NULL);
  GtkFlowBoxChild *tile;

  /* The verbs come last, and are kept. */
  if (words->len > MOST_TILES)
    g_ptr_array_remove_range (words, MOST_TILES / 2, words->len - MOST_TILES);
  for (guint i = 0; i < words->len; i++)
    g_string_append_printf (vocabulary, "%u %s %s\n", mw_row_get_id (words->pdata[i]),
                            mw_row_get_name (words->pdata[i]),
                            mw_row_get_text (words->pdata[i], "notes"));
  if (g_strcmp0 (vocabulary->str, self->vocabulary) == 0)
    return;
  g_free (self->vocabulary);
  self->vocabulary = g_strdup (vocabulary->str);

  while ((tile = gtk_flow_box_get_child_at_index (self->tiles, 0)))
    gtk_flow_box_remove (self->tiles, GTK_WIDGET (tile));
  for (guint i = 0; i < words->len; i++)
    gtk_flow_box_append (self->tiles, tile_new (words->pdata[i]));
}

static GdkDragAction
tile_hovered (MwWordBar *self, double x, double y)
{
  if (!get_words_tool (self))
    return 0;
  mw_words_tool_hover (get_words_tool (self), (MwSpot){ x, y }, TRUE);
  return GDK_ACTION_COPY;
}

static void
tile_left (MwWordBar *self)
{
  if (get_words_tool (self))
    mw_words_tool_hover (get_words_tool (self), (MwSpot){ 0, 0 }, FALSE);
}

static gboolean
tile_dropped (MwWordBar *self, const GValue *value, double x, double y)
{
  const MwRow *word = mw_workspace_get_row (self->workspace, g_value_get_uint (value));

  return get_words_tool (self) && word
         && (mw_row_get_kind (word) == MW_ROW_NOUN || mw_row_get_kind (word) == MW_ROW_VERB)
         && mw_words_tool_drop (get_words_tool (self), (MwSpot){ x, y }, mw_row_get_id (word));
}

/* --- The selected board --- */

static void
board_chosen (MwWordBar *self, MwRowId board)
{
  mw_preview_set_selection (mw_workspace_get_preview (self->workspace), board);
}

static void
entry_activated (MwWordBar *self)
{
  g_autoptr (GError) error = NULL;
  MwWordList list;

  if (self->board
      && mw_words_parse (mw_workspace_get_document (self->workspace),
                         gtk_editable_get_text (GTK_EDITABLE (self->entry)), &list, &error)) {
    mw_workspace_play_words (self->workspace, self->board, &list);
    gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
  }
  mw_workspace_report (self->workspace, error);
}

static void
start_with_words (MwWordBar *self)
{
  const MwFrameBoard *board = mw_workspace_get_board (self->workspace);
  g_autoptr (GError) error = NULL;

  if (!board)
    return;

  MwWordList list = mw_frame_board_list_words (board);

  mw_document_set_words (mw_workspace_get_document (self->workspace), board->source, &list, &error);
  mw_workspace_report (self->workspace, error);
}

static void
offer_boards (MwWordBar *self, const MwFrame *frame)
{
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (MwRowName));

  for (guint i = 0; i < frame->n_boards; i++)
    g_array_append_vals (names, &(MwRowName){ frame->boards[i].source, frame->boards[i].name }, 1);
  mw_row_chooser_offer (self->board_chooser, names);
  mw_row_chooser_set_row (self->board_chooser, self->board);
}

/* What is being typed stays until the board's own words change. */
static void
show_board (MwWordBar *self)
{
  const MwFrameBoard *board =
    get_words_tool (self) ? mw_workspace_get_board (self->workspace) : NULL;
  const MwRow *row = board ? mw_workspace_get_row (self->workspace, board->source) : NULL;
  GtkEditable *entry = GTK_EDITABLE (self->entry);

  if (!row)
    return;
  if (board->source != self->board || g_strcmp0 (board->sentence, self->sentence) != 0) {
    self->board = board->source;
    g_free (self->sentence);
    self->sentence = g_strdup (board->sentence);
    if (!g_str_equal (gtk_editable_get_text (entry), board->sentence))
      gtk_editable_set_text (entry, board->sentence);
  }

  g_autofree char *start = mw_row_dup_words (row);

  gtk_widget_set_sensitive (self->start_button, !g_str_equal (start, board->sentence));
  offer_boards (self, mw_preview_get_frame (mw_workspace_get_preview (self->workspace)));
}

static void
refresh (MwWordBar *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), get_words_tool (self) != NULL);
  if (!get_words_tool (self))
    return;
  offer_tiles (self);
  show_board (self);
}

static void
follow_tool (MwWordBar *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)) != (get_words_tool (self) != NULL))
    refresh (self);
  else
    show_board (self);
}

/* --- The widget --- */

static void
mw_word_bar_dispose (GObject *object)
{
  MwWordBar *self = MW_WORD_BAR (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->canvas);
  g_clear_pointer (&self->vocabulary, g_free);
  g_clear_pointer (&self->sentence, g_free);
  G_OBJECT_CLASS (mw_word_bar_parent_class)->dispose (object);
}

static void
mw_word_bar_class_init (MwWordBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_word_bar_dispose;
  g_type_ensure (MW_TYPE_ROW_CHOOSER);
  gtk_widget_class_set_css_name (widget_class, "wordbar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/word-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwWordBar, board_chooser);
  gtk_widget_class_bind_template_child (widget_class, MwWordBar, entry);
  gtk_widget_class_bind_template_child (widget_class, MwWordBar, start_button);
  gtk_widget_class_bind_template_child (widget_class, MwWordBar, tiles);
  gtk_widget_class_bind_template_callback (widget_class, board_chosen);
  gtk_widget_class_bind_template_callback (widget_class, entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, start_with_words);
  gtk_widget_class_bind_template_callback (widget_class, tile_activated);
}

static void
mw_word_bar_init (MwWordBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_word_bar_new (MwWorkspace *workspace, MwCanvas *canvas)
{
  MwWordBar *self = g_object_new (MW_TYPE_WORD_BAR, NULL);
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_UINT, GDK_ACTION_COPY);

  self->workspace = g_object_ref (workspace);
  self->canvas = g_object_ref (canvas);
  mw_entry_complete_words (self->entry, mw_workspace_get_document (workspace));

  g_signal_connect_object (target, "motion", G_CALLBACK (tile_hovered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "leave", G_CALLBACK (tile_left), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (tile_dropped), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (canvas), GTK_EVENT_CONTROLLER (target));

  g_signal_connect_object (canvas, "tool-used", G_CALLBACK (follow_tool), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mw_workspace_get_preview (workspace), "frame", G_CALLBACK (show_board),
                           self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
