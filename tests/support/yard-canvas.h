/* Editing the Yard of yard.h on the Scenes page. Paths are within the scene: "agents/Ann". */
#pragma once

#include "support/canvas.h"
#include "support/yard.h"

G_BEGIN_DECLS

/* Any project, on the Scenes page and paused at its start. */
MwDesktop *mw_desktop_open_on_canvas (const char *json);

/* "" is the scene itself. */
const MwRow *mw_yard_get (MwDesktop *desktop, const char *path);
guint mw_yard_count (MwDesktop *desktop, const char *path, const char *list);

void mw_yard_assert_at (MwDesktop *desktop, const char *path, double x, double y);
/* The project is MW_TEST_YARD, with nothing to undo. */
void mw_yard_assert_untouched (MwDesktop *desktop);
/* Presses Ctrl+Z, after which it must be untouched. */
void mw_yard_assert_was_one_step (MwDesktop *desktop);

G_END_DECLS
