/* Words: moves tiles onto, between and off boards, in the run and not in the scene. */

#include "config.h"

#include "editor/runes/words-tool.h"

#include <glib/gi18n.h>

#include "drawing/scene-boards.h"
#include "editor/preview/preview.h"

#define SENTENCE_LENGTH 3

typedef struct WordsTool {
  MwTool tool;
  MwFrame *frame;           /* as it was when a tile was grabbed; NULL while none is */
  const MwFrameBoard *from; /* in that frame */
  guint slot;
  MwSpot pressed_at; /* pixels */
  gboolean is_dragging;
  gboolean is_hovered; /* by a tile from the palette */
} WordsTool;

/* Where a tile would go. */
typedef struct Landing {
  const MwFrameBoard *board; /* NULL for the ground */
  guint position;
  gboolean replaces;
} Landing;

/* --- Playing words --- */

const MwFrameBoard *
mw_workspace_get_board (MwWorkspace *workspace)
{
  MwPreview *preview = mw_workspace_get_preview (workspace);
  const MwFrame *frame = mw_preview_get_frame (preview);
  const MwFrameBoard *selected = mw_frame_find_board (frame, mw_preview_get_selection (preview));

  return selected || !frame || frame->n_boards == 0 ? selected : &frame->boards[0];
}

MwWordList
mw_frame_board_list_words (const MwFrameBoard *board)
{
  MwWordList list = { .count = board->n_words };

  for (guint i = 0; i < board->n_words; i++)
    list.words[i] = board->words[i].source;
  return list;
}

static void
cue_words (MwPreview *preview, MwRowId board, const MwWordList *words)
{
  mw_preview_cue (preview, &(MwLiveCue){ MW_LIVE_CUE_SET_WORDS, .record = board, .words = *words });
}

void
mw_workspace_play_words (MwWorkspace *workspace, MwRowId board, const MwWordList *words)
{
  MwPreview *preview = mw_workspace_get_preview (workspace);

  cue_words (preview, board, words);
  if (!mw_preview_get_playing (preview))
    mw_preview_step (preview);
  mw_preview_set_selection (preview, board);
}

static void
take_out (MwWordList *list, guint position)
{
  list->count--;
  memmove (&list->words[position], &list->words[position + 1],
           (list->count - position) * sizeof (MwRowId));
}

static void
put_in (MwWordList *list, guint position, MwRowId word)
{
  position = MIN (position, list->count);
  memmove (&list->words[position + 1], &list->words[position],
           (list->count++ - position) * sizeof (MwRowId));
  list->words[position] = word;
}

/* --- Landing --- */

static const MwFrame *
get_frame (MwTool *tool)
{
  return mw_preview_get_frame (mw_tool_get_preview (tool));
}

static gboolean
comes_from (const WordsTool *self, const MwFrameBoard *board)
{
  return self->frame && board && self->from->source == board->source;
}

/* On a full board it takes another's place, and on any other it goes between those there. */
static Landing
find_landing (WordsTool *self, MwSpot pixels)
{
  const MwFrameBoard *board =
    mw_scene_pick_board (get_frame (&self->tool), self->tool.view, pixels);

  if (!board)
    return (Landing){ 0 };

  MwBoardLayout layout = mw_board_lay_out (board, self->tool.view);
  guint slot = mw_board_layout_pick_slot (&layout, pixels);

  if (comes_from (self, board))
    return (Landing){ board, MIN (slot, MAX (board->n_words, 1) - 1), FALSE };
  if (board->n_words >= SENTENCE_LENGTH)
    return (Landing){ board, slot, TRUE };
  slot += pixels.x > mw_box_get_center (&layout.slots[slot]).x;
  return (Landing){ board, MIN (slot, board->n_words), FALSE };
}

/* Returns the word that it displaces, or 0. */
static MwRowId
land (const Landing *landing, MwRowId word, MwWordList *out_list)
{
  MwRowId displaced = landing->replaces ? landing->board->words[landing->position].source : 0;

  *out_list = mw_frame_board_list_words (landing->board);
  if (landing->replaces)
    take_out (out_list, landing->position);
  put_in (out_list, landing->position, word);
  return displaced;
}

void
mw_words_tool_hover (MwTool *tool, MwSpot pixels, gboolean is_there)
{
  tool->pointer.pixels = pixels;
  ((WordsTool *) tool)->is_hovered = is_there;
  gtk_widget_queue_draw (tool->canvas);
}

gboolean
mw_words_tool_drop (MwTool *tool, MwSpot pixels, MwRowId word)
{
  Landing landing = find_landing ((WordsTool *) tool, pixels);
  MwWordList list;

  mw_words_tool_hover (tool, pixels, FALSE);
  if (!landing.board)
    return FALSE;
  land (&landing, word, &list);
  mw_workspace_play_words (tool->workspace, landing.board->source, &list);
  return TRUE;
}

/* Two tiles change places if one displaces the other. The board that it lands on is written last,
 * and so is the newer. */
static void
put_down (WordsTool *self)
{
  MwTool *tool = &self->tool;
  const MwFrameBoard *from = mw_frame_find_board (get_frame (tool), self->from->source);
  Landing landing = find_landing (self, tool->pointer.pixels);
  MwRowId word = self->from->words[self->slot].source;

  /* An agent may have rewritten the board meanwhile. */
  if (!from || self->slot >= from->n_words || from->words[self->slot].source != word)
    return;

  MwWordList left = mw_frame_board_list_words (from), laid;

  take_out (&left, self->slot);
  if (comes_from (self, landing.board))
    put_in (&left, landing.position, word);
  if (!landing.board || comes_from (self, landing.board)) {
    mw_workspace_play_words (tool->workspace, from->source, &left);
    return;
  }

  MwRowId displaced = land (&landing, word, &laid);
  if (displaced)
    put_in (&left, self->slot, displaced);
  cue_words (mw_tool_get_preview (tool), from->source, &left);
  mw_workspace_play_words (tool->workspace, landing.board->source, &laid);
}

/* --- The gesture --- */

static gboolean
cancel (MwTool *tool)
{
  WordsTool *self = (WordsTool *) tool;
  gboolean was_dragging = self->is_dragging;

  g_clear_pointer (&self->frame, mw_frame_unref);
  self->is_dragging = FALSE;
  return was_dragging;
}

static void
select_thing (MwTool *tool)
{
  const MwFrameAgent *agent =
    mw_scene_pick_agent (get_frame (tool), tool->view, tool->pointer.pixels);
  const MwFrameObject *object =
    mw_scene_pick_object (get_frame (tool), tool->view, tool->pointer.pixels);

  if (agent || object)
    mw_preview_set_selection (mw_tool_get_preview (tool), agent ? agent->source : object->source);
}

static gboolean
press (MwTool *tool)
{
  WordsTool *self = (WordsTool *) tool;
  MwFrame *frame = mw_preview_get_frame (mw_tool_get_preview (tool));

  cancel (tool);
  self->from = mw_scene_pick_board (frame, tool->view, tool->pointer.pixels);
  if (!self->from) {
    select_thing (tool);
    return FALSE;
  }

  MwBoardLayout layout = mw_board_lay_out (self->from, tool->view);

  self->slot = mw_board_layout_pick_slot (&layout, tool->pointer.pixels);
  self->pressed_at = tool->pointer.pixels;
  if (self->slot < self->from->n_words)
    self->frame = mw_frame_ref (frame);
  mw_preview_set_selection (mw_tool_get_preview (tool), self->from->source);
  return TRUE;
}

static void
move (MwTool *tool)
{
  WordsTool *self = (WordsTool *) tool;

  if (self->frame && mw_spot_distance (self->pressed_at, tool->pointer.pixels) >= MW_DRAG_THRESHOLD)
    self->is_dragging = TRUE;
}

static void
release (MwTool *tool)
{
  if (((WordsTool *) tool)->is_dragging)
    put_down ((WordsTool *) tool);
  cancel (tool);
}

/* Takes the last word off the selected board. It never falls through to deleting a row. */
static gboolean
erase (MwTool *tool)
{
  const MwFrameBoard *board =
    mw_frame_find_board (get_frame (tool), mw_preview_get_selection (mw_tool_get_preview (tool)));

  if (board && board->n_words > 0) {
    MwWordList list = mw_frame_board_list_words (board);

    list.count--;
    mw_workspace_play_words (tool->workspace, board->source, &list);
  }
  return TRUE;
}

static void
list_stops (MwTool *tool, GArray *stops)
{
  const MwFrame *frame = get_frame (tool);

  for (guint i = 0; i < frame->n_boards; i++) {
    MwBoardLayout layout = mw_board_lay_out (&frame->boards[i], tool->view);

    for (guint slot = 0; slot < layout.n_slots; slot++) {
      MwSpot center = mw_box_get_center (&layout.slots[slot]);

      g_array_append_val (stops, center);
    }
  }
}

/* --- What it shows --- */

static void
draw_landing (WordsTool *self, MwPainter *painter)
{
  Landing landing = find_landing (self, self->tool.pointer.pixels);

  if (!landing.board)
    return;

  MwBoardLayout layout = mw_board_lay_out (landing.board, self->tool.view);
  MwBox box = layout.slots[landing.position];

  if (!landing.replaces && !comes_from (self, landing.board)
      && landing.position < landing.board->n_words)
    box.right = box.left -= 2 * layout.zoom;
  mw_painter_add_rounded (painter, box, MIN (4, (box.right - box.left) / 2));
  mw_painter_stroke (painter, painter->palette->accent, 1, 3);
}

static void
draw_selection (MwTool *tool, MwPainter *painter)
{
  const MwFrame *frame = get_frame (tool);
  const MwFrameBoard *board = mw_workspace_get_board (tool->workspace);
  MwRowId selection = mw_preview_get_selection (mw_tool_get_preview (tool));

  if (board)
    mw_scene_outline_board (painter, board);
  for (guint i = 0; selection && i < frame->n_objects; i++)
    if (frame->objects[i].source == selection)
      mw_painter_add_circle (painter, mw_painter_locate (painter, frame->objects[i].position),
                             frame->objects[i].radius * tool->view->scale + 4);
  mw_painter_stroke (painter, painter->palette->accent, 1, 2);
}

static void
draw (MwTool *tool, MwPainter *painter)
{
  WordsTool *self = (WordsTool *) tool;

  draw_selection (tool, painter);
  if (self->is_dragging || self->is_hovered)
    draw_landing (self, painter);
  if (!self->is_dragging)
    return;

  MwBoardLayout layout = mw_board_lay_out (self->from, tool->view);

  mw_painter_add_rounded (painter, layout.slots[self->slot], 4 * layout.zoom);
  mw_painter_fill (painter, painter->palette->card, 0.75);
  mw_scene_draw_tile (painter, &self->from->words[self->slot], tool->pointer.pixels, 1);
}

static char *
dup_hint (MwTool *tool)
{
  WordsTool *self = (WordsTool *) tool;
  const MwFrameBoard *board =
    tool->has_pointer ? mw_scene_pick_board (get_frame (tool), tool->view, tool->pointer.pixels)
                      : NULL;

  if (self->is_dragging)
    return g_strdup (
      _ ("Drop it on a board, or on the ground to be rid of it. Escape puts it back."));
  if (board && board->n_words > 0)
    return g_strdup (board->meaning);
  return g_strdup (_ ("Drag tiles onto, between and off the boards. Click a thing for its story."));
}

const MwToolClass mw_words_tool = {
  .name = "words",
  .label = NC_ ("canvas tool", "Words"),
  .tooltip = N_ ("Lay Word Tiles on Boards"),
  .key = GDK_KEY_t,
  .size = sizeof (WordsTool),
  .needs_space = TRUE,
  .needs_boards = TRUE,
  .plays = TRUE,
  .press = press,
  .move = move,
  .release = release,
  .cancel = cancel,
  .erase = erase,
  .list_stops = list_stops,
  .draw = draw,
  .dup_hint = dup_hint,
};
