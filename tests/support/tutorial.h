/* Follows a tutorial of the manual in the real window, so that the two cannot drift apart.
 *
 * Each step that is taken fails unless the page's next numbered step has just its words in bold or
 * as code.
 */
#pragma once

#include "support/desktop.h"

/* `page` is a file in docs. Call this before opening the window. */
void mw_tutorial_begin (const char *page);
/* Fails if steps are left, or if the project has problems. */
void mw_tutorial_end (MwDesktop *desktop);

/* For a step that the caller takes. `second` may be NULL. */
void mw_tutorial_read_step (const char *first, const char *second);

void mw_tutorial_click (const char *name);
void mw_tutorial_go_to (const char *page);
/* These two end with Enter. */
void mw_tutorial_type (const char *text);
void mw_tutorial_enter (GtkWidget *within, const char *box, const char *text);

/* Whether MINDWRIGHT_SCREENSHOTS is set, as it is by `./dev screenshots`. */
gboolean mw_tutorial_takes_pictures (void);
/* Fails unless the page shows docs/images/`name`. If pictures are being taken, that becomes one of
 * `widget` as it is now. */
void mw_tutorial_illustrate (const char *name, gpointer widget);
