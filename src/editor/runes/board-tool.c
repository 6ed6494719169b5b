/* Board: a click places one. */

#include "config.h"

#include <glib/gi18n.h>

#include "document/starter.h"
#include "drawing/scene-boards.h"
#include "editor/canvas/scene-rows.h"
#include "editor/runes/words-tool.h"

/* Meters a second: slow enough to watch. */
#define RING_SPEED 10

static gboolean
press (MwTool *tool)
{
  MwDocument *document = mw_tool_get_document (tool);
  gboolean needs_verbs = mw_document_get_n_records (document, MW_ROW_VERB) == 0;
  g_autoptr (GError) error = NULL;
  MwRow *draft = mw_row_new (MW_ROW_BOARD);

  mw_row_set_text (draft, "name", _ (mw_row_get_type (draft)->label));
  mw_row_set_number (draft, "ring_speed", RING_SPEED);
  mw_scene_row_set_place (draft, mw_tool_get_place (tool));

  mw_document_begin_step (document);
  gboolean done = mw_tool_add (tool, "boards", draft)
                  && (!needs_verbs || mw_starter_add_verbs (document, &error));
  if (mw_document_finish_step (document, done) && needs_verbs)
    mw_workspace_say (tool->workspace, _ ("Made some verbs to start with, and their effects."));
  mw_workspace_report (tool->workspace, error);
  return TRUE;
}

static void
draw (MwTool *tool, MwPainter *painter)
{
  MwSpot place = mw_tool_get_place (tool);
  MwBoardLayout layout =
    mw_board_lay_out (&(MwFrameBoard){ .position = { place.x, place.y, 0 } }, tool->view);

  if (!tool->has_pointer)
    return;
  mw_painter_add_rounded (painter, layout.plank, 7 * layout.zoom);
  mw_painter_fill (painter, painter->palette->accent, 0.3);
}

static char *
dup_hint (MwTool *tool)
{
  return g_strdup (_ ("Click to place a board. Then lay words on it with the Words tool."));
}

const MwToolClass mw_board_tool = {
  .name = "board",
  .label = NC_ ("canvas tool", "Board"),
  .tooltip = N_ ("Place Boards for Sentences"),
  .key = GDK_KEY_b,
  .size = sizeof (MwTool),
  .needs_space = TRUE,
  .press = press,
  .draw = draw,
  .dup_hint = dup_hint,
};
