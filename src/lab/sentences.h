/* Boards and their sentences, in words. All of it is translated. */
#pragma once

#include <glib.h>

#include "engine/mindwright.h"

/* "TREE", or "?" for a word that has been deleted. */
char *mw_lab_dup_word (const MwLibrary *library, MwWord word);
/* "TREE IS ROCK"; empty for an empty board. */
char *mw_lab_dup_sentence (const MwWorld *world, MwBoardId board);
/* Its name, or one that stands in for it. */
const char *mw_lab_name_board (const MwWorld *world, MwBoardId board);

/* A few words on how it stands: "In force", "Overruled by Gate", "Needs a verb". */
char *mw_lab_dup_verdict (const MwWorld *world, MwBoardId board);
/* A whole sentence on what it does, or why it does nothing. */
char *mw_lab_dup_meaning (const MwWorld *world, MwBoardId board);

/* The board that came from this row; all zero if there is none. */
MwBoardId mw_lab_find_board (const MwWorld *world, guint32 source);
/* The noun or verb that came from this row; neither if there is none. */
MwWord mw_lab_find_word (const MwLibrary *library, guint32 source);
