/* The real application on a virtual desktop, used with a real pointer and keyboard.
 *
 *   int
 *   main (int argc, char **argv)
 *   {
 *     mw_desktop_init (&argc, &argv);
 *     g_test_add_func ("/goals/a-cell-is-edited", a_cell_is_edited);
 *     return g_test_run ();
 *   }
 *
 *   g_autoptr (MwDesktop) desktop = mw_desktop_open_example ("Night Watch");
 *   mw_go_to ("Goals");
 *   mw_click (mw_find ("Duplicate"));
 *   mw_wait_until (mw_document_can_undo (mw_desktop_get_document (desktop)));
 *
 * Every call runs the main loop. Input returns once GTK has handled it and drawn a frame; wait for
 * anything that takes longer. Whatever never happens fails the test, with a screenshot in the
 * build's tests folder. Programs that use this run inside tests/support/on-desktop.
 */
#pragma once

#include "editor/window/window.h"

G_BEGIN_DECLS

/* In place of g_test_init(). */
void mw_desktop_init (int *argc, char ***argv);

/* --- One test's window, 1366×768. Freeing it destroys every window and resets the settings. --- */

typedef struct MwDesktop MwDesktop;

MwDesktop *mw_desktop_open_start_page (void);
MwDesktop *mw_desktop_open_example (const char *name);
MwDesktop *mw_desktop_open_file (const char *path);
MwDesktop *mw_desktop_open_document (MwDocument *document);
/* From JSON, as mw_test_document_new() takes it. */
MwDesktop *mw_desktop_open_project (const char *json);
/* One widget alone in a plain window, which has no workspace. */
MwDesktop *mw_desktop_open_widget (GtkWidget *widget, int width, int height);
void mw_desktop_free (MwDesktop *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwDesktop, mw_desktop_free)

/* NULL once it has been closed. */
GtkWindow *mw_desktop_get_window (MwDesktop *self);
/* Those of the project that is open now; NULL on the start page. */
MwWorkspace *mw_desktop_get_workspace (MwDesktop *self);
MwDocument *mw_desktop_get_document (MwDesktop *self);

/* --- Waiting --- */

#define mw_wait_until(condition)                                                                   \
  for (gint64 mw_since = g_get_monotonic_time (); !(condition);)                                   \
  mw_wait_a_little (mw_since, G_STRLOC ": " #condition)

/* One turn of the main loop. Fails, naming `awaited`, if `since` is too long ago. */
void mw_wait_a_little (gint64 since, const char *awaited);
/* Returns once the input so far has been handled, and the windows laid out and drawn. */
void mw_settle (void);
/* Writes the whole screen to a PNG file. */
void mw_take_screenshot (const char *path);

/* --- Finding widgets that are showing ---
 *
 * A widget's name is its accessible label, or else its text, its label's text or its tooltip. A
 * control is preferred to a label of the same name. A NULL `within` is every window, the newest
 * first, or only the modal one if there is one. mw_find…() waits for the widget; mw_peek…() gives
 * NULL if it is not there now.
 */

GtkWidget *mw_find (const char *name);
GtkWidget *mw_find_in (GtkWidget *within, const char *name);
/* The first widget of that type; of any name if `name` is NULL. */
gpointer mw_find_type (GtkWidget *within, GType type, const char *name);
/* The first whose name contains `part`. */
GtkWidget *mw_find_containing (GtkWidget *within, const char *part);

GtkWidget *mw_peek (GtkWidget *within, const char *name);
gpointer mw_peek_type (GtkWidget *within, GType type, const char *name);
GtkWidget *mw_peek_containing (GtkWidget *within, const char *part);
/* Every widget of that type that is showing, in order. Free the array. */
GPtrArray *mw_peek_all (GtkWidget *within, GType type);

/* NULL if it has none. */
char *mw_widget_dup_name (GtkWidget *widget);
/* The widget with the keyboard focus in the active window, or NULL. */
GtkWidget *mw_get_focus (void);
/* Whether that is `widget` or lies inside it. */
gboolean mw_has_focus (GtkWidget *widget);

/* --- The pointer. Positions are in the widget's own pixels. --- */

/* These aim at the middle of the widget, after scrolling it into sight. */
void mw_click (GtkWidget *widget);
void mw_double_click (GtkWidget *widget);
void mw_right_click (GtkWidget *widget);

void mw_click_at (GtkWidget *widget, double x, double y);
void mw_double_click_at (GtkWidget *widget, double x, double y);
void mw_right_click_at (GtkWidget *widget, double x, double y);

void mw_move_to (GtkWidget *widget, double x, double y);
/* Buttons are 1 (left), 2 (middle) and 3 (right). */
void mw_button_down (int button);
void mw_button_up (int button);
/* Moves there in several steps, as a hand does. */
void mw_glide_to (GtkWidget *widget, double x, double y);
/* Press, glide and release with the left button. */
void mw_drag (GtkWidget *from, double from_x, double from_y, GtkWidget *to, double to_x,
              double to_y);
/* Turns the wheel where the pointer is; a negative number is up. */
void mw_scroll (int clicks);

/* --- The keyboard --- */

/* xdotool's names, apart by spaces: "ctrl+a Delete Return". */
void mw_key (const char *keys);
/* A line end is the Return key. */
void mw_type (const char *text);
/* Clicks an entry and types in place of what it holds. */
void mw_retype (GtkWidget *entry, const char *text);
/* For a modifier to hold through a click: "shift". */
void mw_key_down (const char *key);
void mw_key_up (const char *key);

/* --- Errands --- */

/* Clicks a page in the sidebar. */
void mw_go_to (const char *title);
/* Opens the main menu and clicks an item. */
void mw_choose_from_menu (const char *item);
/* Waits for the file chooser, types a path into it, and accepts. */
void mw_choose_file (const char *path);

G_END_DECLS
