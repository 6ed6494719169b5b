/* The scene's own cues and those played by hand, handled alike. */
#pragma once

#include "drawing/timeline-view.h"
#include "editor/workspace.h"

/* Fills `marks` with an MwCueMark for each, earliest first. */
void mw_cue_marks_list (GArray *marks, MwWorkspace *workspace);

/* NULL if it is gone. */
char *mw_cue_mark_dup_title (const MwCueMark *self, MwWorkspace *workspace);

/* For one of the scene's these are edits of the project. The mark follows its cue. */
void mw_cue_mark_move (MwCueMark *self, MwWorkspace *workspace, guint32 step);
void mw_cue_mark_delete (const MwCueMark *self, MwWorkspace *workspace);
