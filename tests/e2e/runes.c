/* Word tiles, boards and the Rules tab, in Rune Garden and in a project of one's own. */

#include "drawing/scene-boards.h"
#include "editor/runes/word-bar.h"
#include "support/canvas.h"
#include "support/rows.h"

/* Meters down: the hedge's gap under the trees ends before this, and the long way lies beyond. */
#define SOUTH_OF_THE_TREES 12

static const MwFrameBoard *
get_board (MwDesktop *desktop, const char *name)
{
  const MwFrame *frame = mw_desktop_get_frame (desktop);

  for (guint i = 0; i < frame->n_boards; i++)
    if (g_str_equal (frame->boards[i].name, name))
      return &frame->boards[i];
  return NULL;
}

static void
await_words (MwDesktop *desktop, const char *board, const char *sentence)
{
  mw_wait_until (get_board (desktop, board)
                 && g_str_equal (get_board (desktop, board)->sentence, sentence));
}

static MwSpot
locate_slot (MwDesktop *desktop, const char *board, guint slot)
{
  const MwSceneView *view = mw_canvas_get_view (mw_find_canvas ());
  MwBoardLayout layout = mw_board_lay_out (get_board (desktop, board), view);

  return mw_box_get_center (&layout.slots[slot]);
}

static GtkWidget *
find_tile (const char *word)
{
  return mw_find_type (mw_find_type (NULL, MW_TYPE_WORD_BAR, NULL), GTK_TYPE_FLOW_BOX_CHILD, word);
}

static void
drag_from_palette (MwDesktop *desktop, const char *word, const char *board, guint slot)
{
  GtkWidget *tile = find_tile (word);
  MwSpot to = locate_slot (desktop, board, slot);

  mw_drag (tile, 12, 12, GTK_WIDGET (mw_find_canvas ()), to.x, to.y);
}

static void
drag_tile (MwSpot from, MwSpot to)
{
  GtkWidget *canvas = GTK_WIDGET (mw_find_canvas ());

  mw_drag (canvas, from.x, from.y, canvas, to.x, to.y);
}

static guint
count_objects (MwDesktop *desktop, const char *noun)
{
  const MwFrame *frame = mw_desktop_get_frame (desktop);
  guint count = 0;

  for (guint i = 0; i < frame->n_objects; i++)
    count += g_str_equal (frame->objects[i].noun, noun);
  return count;
}

/* The gardener stops to talk now and then, so this waits until he walks. */
static gboolean
goes_the_long_way (MwDesktop *desktop)
{
  while (mw_desktop_peek_agent (desktop, "Gil")->n_path == 0)
    mw_desktop_take_steps (desktop, 5);

  const MwFrameAgent *gil = mw_desktop_peek_agent (desktop, "Gil");

  for (guint i = 0; i < gil->n_path; i++)
    if (gil->path[i].y > SOUTH_OF_THE_TREES)
      return TRUE;
  return FALSE;
}

static MwDesktop *
open_garden (void)
{
  MwDesktop *desktop = mw_desktop_open_example ("Rune Garden");

  mw_desktop_hold_at_start (desktop);
  return desktop;
}

static void
trees_become_rocks_and_trees_again (void)
{
  g_autoptr (MwDesktop) desktop = open_garden ();

  mw_desktop_take_steps (desktop, 30);
  g_assert_false (goes_the_long_way (desktop));

  drag_from_palette (desktop, "TREE", "Slate", 0);
  await_words (desktop, "Slate", "TREE");
  drag_from_palette (desktop, "IS", "Slate", 1);
  await_words (desktop, "Slate", "TREE IS");
  drag_from_palette (desktop, "ROCK", "Slate", 2);
  await_words (desktop, "Slate", "TREE IS ROCK");
  mw_find ("Each Tree turns into Rock.");

  /* The ring has to get to them. */
  g_assert_cmpuint (count_objects (desktop, "Tree"), ==, 3);
  mw_desktop_take_steps (desktop, 40);
  g_assert_cmpuint (count_objects (desktop, "Rock"), ==, 3);
  g_assert_true (goes_the_long_way (desktop));
  mw_click_in_scene (12, 6.9);
  mw_find ("It is Rock. At first it was Tree.");
  mw_find ("TREE IS ROCK, on Slate, transforms it.");

  drag_tile (locate_slot (desktop, "Slate", 2), mw_locate_in_scene (15, 15));
  await_words (desktop, "Slate", "TREE IS");
  mw_wait_until (count_objects (desktop, "Tree") == 3);
  mw_desktop_take_steps (desktop, 10);
  g_assert_false (goes_the_long_way (desktop));

  mw_find ("4 cues");
  g_assert_false (mw_document_can_undo (mw_desktop_get_document (desktop)));
}

static void
tiles_move_along_and_between_boards (void)
{
  g_autoptr (MwDesktop) desktop = open_garden ();

  drag_tile (locate_slot (desktop, "Gate", 0), locate_slot (desktop, "Rose Bed", 0));
  await_words (desktop, "Rose Bed", "WEED IS WET");
  await_words (desktop, "Gate", "ROSE IS BRAMBLE");

  drag_tile (locate_slot (desktop, "Stone", 0), locate_slot (desktop, "Stone", 1));
  await_words (desktop, "Stone", "FLOAT BOULDER");
  mw_find_containing (NULL, "a verb comes first only to be redefined");

  drag_tile (locate_slot (desktop, "Riddle", 2), locate_slot (desktop, "Slate", 0));
  await_words (desktop, "Slate", "HIDE");
  await_words (desktop, "Riddle", "FLOAT IS");
  mw_key ("Delete");
  await_words (desktop, "Slate", "");
}

static void
a_sentence_is_typed_with_completion (void)
{
  g_autoptr (MwDesktop) desktop = open_garden ();
  GtkWidget *entry = mw_find ("Sentence");

  /* The offered ending outlasts the loss of the primary selection. */
  mw_click (entry);
  mw_type ("we");
  mw_wait_until (g_str_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), "WEED"));
  gdk_clipboard_set_text (gtk_widget_get_primary_clipboard (entry), "elsewhere");
  g_assert_cmpint (gtk_editable_get_position (GTK_EDITABLE (entry)), ==, 2);
  mw_type (" bu\n");
  await_words (desktop, "Slate", "WEED BURN");
  mw_find ("It rests while the newer WEED BURN, on Slate, owns WEED.");

  mw_type ("weed xyzzy\n");
  mw_find ("There is no noun or verb “XYZZY”");

  mw_click (mw_find ("Start with This"));
  MwDocument *document = mw_desktop_get_document (desktop);
  g_autofree char *words =
    mw_row_dup_words (mw_test_get_row (document, "scenes/Garden/boards/Slate"));
  g_assert_cmpstr (words, ==, "WEED BURN");
}

static void
a_first_board_comes_with_verbs (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (
    "{'nouns': [{'name': 'Crate'}],"
    " 'scenes': [{'name': 'Yard', 'objects': [{'name': 'Box', 'noun': 'Crate'}]}]}");

  mw_desktop_hold_at_start (desktop);
  mw_take_tool ("Board");
  mw_click_in_scene (0, 3);
  await_words (desktop, "Board", "");

  mw_click (mw_find ("Properties"));
  mw_click (mw_find_type (NULL, GTK_TYPE_ENTRY, "Words"));
  mw_type ("cr hi\n");
  await_words (desktop, "Board", "CRATE HIDE");
  mw_desktop_take_steps (desktop, 15);
  g_assert_true (mw_desktop_get_frame (desktop)->objects[0].nature.is_hidden);

  mw_take_tool ("Select");
  mw_drag_in_scene (0.5, 3, 2.5, 3);
  mw_wait_until (get_board (desktop, "Board")->position.x == 2);

  mw_click (mw_find_type (NULL, GTK_TYPE_TOGGLE_BUTTON, "Words"));
  mw_click (find_tile ("IS"));
  await_words (desktop, "Board", "CRATE HIDE IS");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/runes/trees-become-rocks-and-trees-again", trees_become_rocks_and_trees_again);
  g_test_add_func ("/runes/tiles-move-along-and-between-boards",
                   tiles_move_along_and_between_boards);
  g_test_add_func ("/runes/a-sentence-is-typed-with-completion",
                   a_sentence_is_typed_with_completion);
  g_test_add_func ("/runes/a-first-board-comes-with-verbs", a_first_board_comes_with_verbs);
  return g_test_run ();
}
