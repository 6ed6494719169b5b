/* Part of a scene as text, to be pasted into any scene of any project.
 *
 * A clipping is a project in JSON. Its one scene holds what was copied, and its tables the records
 * that those rows use, directly or not. */
#pragma once

#include "document/document.h"
#include "drawing/scene-view.h"

/* `rows` holds the MwRowId of rows in one scene. Two or more points of a line make a line of their
 * own, and a lone one is left out. NULL if that leaves nothing. */
char *mw_clipping_dup_text (MwDocument *document, const GArray *rows);

/* Those of `rows` that the text holds. */
GArray *mw_clipping_list_copied (MwDocument *document, const GArray *rows);

/* A draft of a project; NULL if the text is no clipping. */
MwRow *mw_clipping_read (const char *text);

/* The middle of what it holds, in meters. FALSE if none of that has a place. */
gboolean mw_clipping_get_center (const MwRow *clipping, MwSpot *out_center);
/* Whether, moved `by` that much, its first row would lie exactly on one like it in the scene. */
gboolean mw_clipping_would_hide (const MwRow *clipping, const MwRow *scene, MwSpot by);

/* Adds the rows, moved `by` that much, and brings the records that they need, as one undo step.
 * Pasted rows that named each other still do; a patrol, attitude or cue that names something which
 * is not in the scene is dropped, and so is an absent owner. Returns the new rows' ids, or NULL. If
 * records were added, `out_news` gets a sentence that says so. */
GArray *mw_clipping_paste (const MwRow *clipping, MwDocument *document, MwRowId scene, MwSpot by,
                           char **out_news, GError **error);
