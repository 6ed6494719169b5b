/* What is in the scene that plays, as lines under a heading for each kind. Its selection is the
 * preview's. It is a GtkSelectionModel whose items say nothing: ask for the line at a position.
 *
 * Signals:
 *   chosen (guint row)    the user has selected this one row
 */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

typedef struct MwContentsLine {
  MwRowId row;         /* 0 for a heading */
  const MwField *list; /* of the scene */
  char *title;
  char *color;     /* "" if it has none */
  guint count;     /* of a heading's rows that match the search */
  gboolean folded; /* likewise of a heading */
} MwContentsLine;

#define MW_TYPE_CONTENTS_LIST (mw_contents_list_get_type ())
G_DECLARE_FINAL_TYPE (MwContentsList, mw_contents_list, MW, CONTENTS_LIST, GObject)

MwContentsList *mw_contents_list_new (MwWorkspace *workspace);

/* Reads the scene again, keeping the rows whose title, character, noun or noise has every word of
 * `search`. Only the lines that differ are reported as changed. */
void mw_contents_list_update (MwContentsList *self, const char *search);
/* Hides or shows the rows under a heading, from the next update on. A search shows them anyway. */
void mw_contents_list_toggle_fold (MwContentsList *self, const MwField *list);

/* NULL past the end. It lasts until the next update. */
const MwContentsLine *mw_contents_list_get_line (MwContentsList *self, guint position);
/* The line of the row, or of what holds it; or GTK_INVALID_LIST_POSITION. */
guint mw_contents_list_find (MwContentsList *self, MwRowId row);

G_END_DECLS
