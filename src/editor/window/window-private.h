/* What the files of the window share. */
#pragma once

#include "editor/navigate/palette.h"
#include "editor/window/changes-window.h"
#include "editor/window/project-view.h"
#include "editor/window/window.h"
#include "formats/journal/journal.h"

G_BEGIN_DECLS

/* What the user asked for, which waits until unsaved work has been saved or given up. */
typedef struct MwIntent MwIntent;

struct _MwWindow {
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  GtkWidget *history_buttons;
  GtkWidget *save_button;
  GtkWidget *pane_buttons;
  MwPalette *palette;
  GMenuModel *main_menu, *commands, *project_commands; /* all of which the palette offers */

  MwWorkspace *workspace; /* NULL while the start page shows */
  MwProjectView *view;    /* likewise */

  GFile *file;
  GBytes *saved; /* the file as last read or written; with no file, the project as it began */
  gboolean file_is_lost; /* it has since gone, or become unreadable */
  GFileMonitor *monitor;
  guint look_source;
  MwJournal *journal;
  MwChangesWindow *changes_window; /* while it is open */
  GPtrArray *recoveries;           /* while the user is asked about the first */

  AdwToast *toast;          /* the latest */
  GtkWindow *import_dialog; /* while it is open */
  MwRowId import_owner;     /* with `import_list`, what a file is being chosen for; or 0 */
  const MwField *import_list;
  MwIntent *intent;
  GFile *to_replace;              /* while the user is asked whether it may be */
  GFile *pack;                    /* exported on each save; NULL for none */
  gboolean awaits_pack;           /* the next export is to become that */
  GFile *last_pack, *last_module; /* chosen for this project, to offer again; or NULL */

  gboolean show_sidebar, show_preview, show_timeline;
};

/* --- window.c --- */

MwDocument *mw_window_get_document (MwWindow *self);
/* As mw_window_set_project(), with `saved` as for mw_window_set_file(). */
void mw_window_show_project (MwWindow *self, MwDocument *document, GFile *file, GBytes *saved);
char *mw_window_dup_project_name (MwWindow *self);
/* Brings the title and the actions up to date. */
void mw_window_update (MwWindow *self);
void mw_window_say (MwWindow *self, const char *text);
/* The same with a button that shows Problems; it stays until it is dismissed. */
void mw_window_point_to_problems (MwWindow *self, const char *text);
/* Makes the cell or entry that is being typed in hand its text to the document. */
void mw_window_commit_typing (MwWindow *self);

/* --- window-disk.c --- */

void mw_window_init_disk (MwWindow *self);
/* Says that the project was read from or written to `file`, which may be NULL, and that this held
 * `saved`. With `saved` NULL it is read again. */
void mw_window_set_file (MwWindow *self, GFile *file, GBytes *saved);
/* Also deletes the journal. */
void mw_window_forget_file (MwWindow *self);
/* Merges in whatever has changed in the file. Fails if that is gone or cannot be read. */
gboolean mw_window_catch_up (MwWindow *self, GError **error);

/* --- window-files.c --- */

void mw_window_add_file_actions (MwWindow *self);
/* Whether the window may close now. If not, it asks, and closes when it may. */
gboolean mw_window_request_close (MwWindow *self);
void mw_window_drop_intent (MwWindow *self);

/* --- window-game.c --- */

/* After the file actions. */
void mw_window_add_game_actions (MwWindow *self);
/* Call when another project has opened. */
void mw_window_reset_game (MwWindow *self);
/* Tells the user that `pack` has been exported. */
void mw_window_note_export (MwWindow *self, GFile *pack);
void mw_window_export_after_save (MwWindow *self);

/* --- window-history.c --- */

void mw_window_add_history_actions (MwWindow *self);

/* --- window-navigation.c --- */

void mw_window_init_navigation (MwWindow *self);

/* --- window-recipes.c --- */

void mw_window_add_recipe_actions (MwWindow *self);

/* --- window-import.c --- */

void mw_window_add_import_action (MwWindow *self);
/* Opens the import dialog, in a new project if none is open; or says why the file cannot be read.
 */
void mw_window_import_level (MwWindow *self, GFile *file);
/* The same for a file of rows or curves. */
void mw_window_import_data (MwWindow *self, GFile *file);
void mw_window_close_import (MwWindow *self);

G_END_DECLS
