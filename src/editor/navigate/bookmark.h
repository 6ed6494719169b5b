/* Where each project was left: its page, the record selected there, and the scene that played.
 *
 * That is the user's business and not the project's, so it is kept in the settings.
 */
#pragma once

#include "editor/navigate/journey.h"
#include "editor/workspace.h"

G_BEGIN_DECLS

void mw_bookmark_save (GFile *project, MwWorkspace *workspace, MwProjectPlace place);

/* Plays the scene again and returns the place, as far as they are still there. Its page is NULL if
 * nothing is known. */
MwProjectPlace mw_bookmark_restore (GFile *project, MwWorkspace *workspace);

G_END_DECLS
