/* What tests of many parts of the real window do. */
#pragma once

#include "support/desktop.h"
#include "support/rows.h"

/* --- The project --- */

/* By a path, as in rows.h. */
const MwRow *mw_desktop_get_row (MwDesktop *desktop, const char *path);
/* NULL if there is none. */
const MwRow *mw_desktop_find_record (MwDesktop *desktop, MwRowKind kind, const char *name);
/* Goes to a row, and to its field unless `key` is NULL, as a link does. */
void mw_desktop_reveal (MwDesktop *desktop, const MwRow *row, const char *key);
void mw_desktop_await_title (MwDesktop *desktop, const char *title);

/* --- Dialogs and menus --- */

/* Clicks a button of the dialog with this heading, and waits until that is gone. */
void mw_respond (const char *heading, const char *button);
/* Types into the searchable menu that is opening, and takes the best match. */
void mw_type_choice (const char *search);
/* The same, after clicking the menu's button. */
void mw_choose_by_typing (GtkWidget *within, const char *button, const char *search);

/* Whether all of its height shows in the nearest ancestor of that type. */
gboolean mw_is_in_sight (GtkWidget *widget, GType view);

/* --- The clipboard --- */

/* Presses Ctrl+V with this text on it. */
void mw_paste (const char *text);
/* Presses Ctrl+C, and gives the text. It lasts until the test case ends. */
const char *mw_copy (void);
