/* The tools of world rules, and how words are played. */
#pragma once

#include "document/words.h"
#include "editor/canvas/tool.h"

G_BEGIN_DECLS

/* The board that typing goes to: the selected one, or else the first. NULL if there is none. */
const MwFrameBoard *mw_workspace_get_board (MwWorkspace *workspace);
MwWordList mw_frame_board_list_words (const MwFrameBoard *board);

/* Plays them as a cue, and selects the board. A paused run takes a step, to show what they do. */
void mw_workspace_play_words (MwWorkspace *workspace, MwRowId board, const MwWordList *words);

/* For a tile that is dragged in from outside the canvas, and is at `pixels`. The second returns
 * whether it was on a board. */
void mw_words_tool_hover (MwTool *tool, MwSpot pixels, gboolean is_there);
gboolean mw_words_tool_drop (MwTool *tool, MwSpot pixels, MwRowId word);

G_END_DECLS
