#include "support/monkey.h"

#include <math.h>

#include "editor/canvas/canvas.h"
#include "editor/preview/preview.h"
#include "editor/window/record-page.h"
#include "editor/window/scenes-page.h"
#include "editor/window/sidebar.h"
#include "formats/examples.h"
#include "support/desktop-input.h"
#include "support/monkey-aim.h"

#define DIALOG_LIFE 10 /* inputs, on average */
#define PLAYING_MS 1500
/* About one input in eight is an edit, so this many without one mean that none arrives. */
#define MOST_IDLE_INPUTS 400

struct MwMonkey {
  GRand *random;
  MwDocument *document;
  MwDesktop *desktop;
  GtkWindow *window; /* weak */
  guint n_inputs, n_edits;
  guint last_edit; /* the number of that input */
  guint pause_source;
};

/* Each is a list of xdotool's names, apart by spaces. */
static const char *const key_families[] = {
  "Left Right Up Down",
  "shift+Left shift+Right shift+Up shift+Down ctrl+Left ctrl+Right ctrl+Up ctrl+Down",
  "alt+Up alt+Down alt+Left alt+Right Home End Page_Up Page_Down shift+Page_Down",
  "Tab shift+Tab ctrl+Tab",
  "Return space Escape F2 Menu shift+F10 shift+Return ctrl+Return",
  "Insert Delete BackSpace ctrl+d ctrl+slash",
  "ctrl+a ctrl+c ctrl+x ctrl+v ctrl+shift+v",
  "ctrl+z ctrl+z ctrl+y",
  "s w z r c o b n k t m d 0 plus minus bracketleft bracketright comma period",
  ("F5 shift+F5 F6 shift+F6 F7 F8 shift+F8 ctrl+bracketleft ctrl+bracketright ctrl+f ctrl+u ctrl+j "
   "ctrl+F6 ctrl+F8 "
   "ctrl+k ctrl+alt+s ctrl+comma ctrl+shift+m F9 ctrl+F9 shift+F9 F1"),
};

/* What often follows a click. */
#define EDITING_KEYS "Insert Delete ctrl+d ctrl+slash alt+Up alt+Down ctrl+v Right Down Return"
#define CANVAS_KEYS "s s w z r c o b t Return period Page_Down Delete ctrl+d Right"

/* What may come while the button is down, when an edit is half made. */
#define INTERRUPTIONS                                                                              \
  "Escape Delete ctrl+z ctrl+y ctrl+d ctrl+v ctrl+x Insert Return Left Tab alt+Page_Down F7 w "    \
  "shift+F5 Menu"

#define TEXTS                                                                                      \
  "0 1 2 -1 0.5 0,25 7 12 90 360 1000 -1e9 1e30 1e-9 nan inf 99999999999 a e Guard Patrol is "     \
  "TREE <b>&amp %s%n \"'; ) {a} #f00 = _x"

static gboolean
one_in (MwMonkey *self, int n)
{
  return g_rand_int_range (self->random, 0, n) == 0;
}

static char *
dup_any_word (MwMonkey *self, const char *words)
{
  g_auto (GStrv) each = g_strsplit (words, " ", -1);

  return g_strdup (each[g_rand_int_range (self->random, 0, (int) g_strv_length (each))]);
}

/* Takes `command`. It is logged first, so that a crash leaves its cause as the last line. */
static void
perform (MwMonkey *self, const MwAim *aim, char *command)
{
  g_test_message ("%u: %s%s%s", self->n_inputs, command, aim ? " on " : "", aim ? aim->words : "");
  mw_xdotool ("%s", command);
  g_free (command);
}

/* As in mw_move_to(), the pointer arrives in two moves. */
static void
perform_at (MwMonkey *self, const MwAim *aim, const char *command)
{
  long x = lroundf (aim->point.x), y = lroundf (aim->point.y);

  perform (self, aim,
           g_strdup_printf ("mousemove %ld %ld mousemove %ld %ld%s%s", x + 1, y, x, y,
                            *command ? " " : "", command));
}

static void
press_one_of (MwMonkey *self, const char *keys)
{
  g_autofree char *key = dup_any_word (self, keys);

  perform (self, NULL, g_strdup_printf ("key --delay 0 %s", key));
}

/* --- Inputs. Each returns FALSE if it found nothing to aim at. --- */

static gboolean
aim_anywhere (MwMonkey *self, GtkWidget *within, MwAim *aim)
{
  return (one_in (self, 4) && mw_aim_at_picture (aim, self->random, within))
         || mw_aim_at_control (aim, self->random, within, GTK_TYPE_WIDGET);
}

static gboolean
click (MwMonkey *self, GtkWidget *within)
{
  static const char *const clicks[] = {
    "click --delay 0 3",
    "click --repeat 2 --delay 10 1",
    "keydown shift click --delay 0 1 keyup shift",
    "keydown ctrl click --delay 0 1 keyup ctrl",
  };
  g_auto (MwAim) aim = { 0 };

  if (!aim_anywhere (self, within, &aim))
    return FALSE;
  /* In the title bar, some of these reach the window manager. */
  if (one_in (self, 4) && !gtk_widget_get_ancestor (aim.widget, GTK_TYPE_WINDOW_HANDLE))
    perform_at (self, &aim, MW_RANDOM_ITEM (self->random, clicks));
  else
    perform_at (self, &aim, "click --delay 0 1");
  if (one_in (self, 3))
    press_one_of (self, MW_IS_CANVAS (aim.widget) ? CANVAS_KEYS : EDITING_KEYS);
  return TRUE;
}

static gboolean
drag (MwMonkey *self, GtkWidget *within)
{
  g_auto (MwAim) aim = { 0 };

  if (!(!one_in (self, 4) && mw_aim_at_picture (&aim, self->random, within))
      && !mw_aim_at_control (&aim, self->random, within, GTK_TYPE_WIDGET))
    return FALSE;
  if (gtk_widget_get_ancestor (aim.widget, GTK_TYPE_WINDOW_HANDLE))
    return FALSE;
  perform_at (self, &aim, "mousedown 1");
  for (int leg = 0; leg < 2; leg++) {
    mw_aim_shift (&aim, self->random);
    perform_at (self, &aim, "");
    if (one_in (self, 6))
      press_one_of (self, INTERRUPTIONS);
  }
  perform (self, NULL, g_strdup ("mouseup 1"));
  return TRUE;
}

static gboolean
scroll (MwMonkey *self, GtkWidget *within)
{
  g_auto (MwAim) aim = { 0 };

  if (!aim_anywhere (self, within, &aim))
    return FALSE;
  perform_at (self, &aim,
              one_in (self, 2) ? "click --repeat 3 --delay 1 4" : "click --repeat 3 --delay 1 5");
  return TRUE;
}

static gboolean
press_key (MwMonkey *self, GtkWidget *within)
{
  press_one_of (self, MW_RANDOM_ITEM (self->random, key_families));
  return TRUE;
}

static gboolean
type_text (MwMonkey *self, GtkWidget *within)
{
  g_auto (MwAim) aim = { 0 };
  g_autofree char *text = dup_any_word (self, TEXTS);

  if (!GTK_IS_TEXT (mw_get_focus ()) && one_in (self, 2)
      && mw_aim_at_control (&aim, self->random, within, GTK_TYPE_TEXT))
    perform_at (self, &aim, "click --delay 0 1");
  perform (self, NULL,
           g_strdup_printf ("%stype --delay 1 -- %s",
                            GTK_IS_TEXT (mw_get_focus ()) ? "key --delay 0 ctrl+a " : "", text));
  if (!one_in (self, 4))
    press_one_of (self, "Return Return Tab");
  return TRUE;
}

static gboolean
turn_page (MwMonkey *self, GtkWidget *within)
{
  GtkWidget *sidebar =
    mw_peek_type (GTK_WIDGET (gtk_widget_get_root (within)), MW_TYPE_SIDEBAR, NULL);
  g_auto (MwAim) aim = { 0 };

  if (sidebar && mw_aim_at_control (&aim, self->random, sidebar, GTK_TYPE_LIST_BOX_ROW))
    perform_at (self, &aim, "click --delay 0 1");
  else
    press_one_of (self, "alt+Page_Up alt+Page_Down F9");
  return TRUE;
}

/* The pages with most to them, which chance would give no more time than any other. */
static gboolean
show_busy_page (MwMonkey *self, GtkWidget *within)
{
  g_autofree char *page =
    dup_any_word (self, "scenes scenes scenes tasks tasks characters strategies");

  if (gtk_widget_get_native (within) != GTK_NATIVE (self->window))
    return FALSE;
  g_test_message ("%u: show the page %s", self->n_inputs, page);
  gtk_widget_activate_action (within, "win.show-page", "s", page);
  mw_settle ();
  return TRUE;
}

static const struct {
  gboolean (*give) (MwMonkey *self, GtkWidget *within);
  int percent;
} inputs[] = {
  { click, 42 }, { press_key, 24 }, { drag, 12 },          { type_text, 12 },
  { scroll, 2 }, { turn_page, 4 },  { show_busy_page, 4 },
};

/* --- Staying in the project's window --- */

/* A file chooser takes no input from the moment that it is made. */
static void
disarm_file_choosers (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

    if (GTK_IS_FILE_CHOOSER (window))
      gtk_widget_set_sensitive (window, FALSE);
  }
}

/* The newest window that shows, or NULL. */
static GtkWindow *
get_front_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

    if (gtk_widget_get_visible (GTK_WIDGET (window)))
      return window;
  }
  return NULL;
}

static void
close_front_window (MwMonkey *self)
{
  GtkWindow *front = get_front_window ();

  g_test_message ("%u: close %s", self->n_inputs, G_OBJECT_TYPE_NAME (front));
  if (MW_IS_WINDOW (front))
    gtk_window_destroy (front);
  else
    gtk_window_close (front);
  mw_settle ();
}

/* Closing the project or its window is an input like any other. The project comes back with its
 * history, which must still lead to where it began. */
static void
reopen_project (MwMonkey *self)
{
  MwWorkspace *workspace;

  if (!self->window || !gtk_widget_get_visible (GTK_WIDGET (self->window))) {
    g_clear_pointer (&self->desktop, mw_desktop_free);
    self->desktop = mw_desktop_open_document (self->document);
    g_set_weak_pointer (&self->window, mw_desktop_get_window (self->desktop));
  }
  workspace = mw_window_get_workspace (MW_WINDOW (self->window));
  if (!workspace || mw_workspace_get_document (workspace) != self->document) {
    g_test_message ("%u: open the project again", self->n_inputs);
    mw_window_set_project (MW_WINDOW (self->window), self->document, NULL);
    mw_settle ();
  }
}

/* The window, page or popover to use next. */
static GtkWidget *
choose_surface (MwMonkey *self)
{
  GtkWindow *front;

  reopen_project (self);
  while ((front = get_front_window ()) != self->window
         && (GTK_IS_FILE_CHOOSER (front) || one_in (self, DIALOG_LIFE))) {
    close_front_window (self);
    reopen_project (self);
  }

  g_autoptr (GPtrArray) popovers = mw_peek_all (GTK_WIDGET (front), GTK_TYPE_POPOVER);

  if (popovers->len > 0 && !one_in (self, 5))
    return popovers->pdata[popovers->len - 1];
  if (popovers->len == 0 && !gtk_window_is_active (front))
    gtk_window_present (front);

  /* Most of what edits is on the page. */
  GtkWidget *page = mw_peek_type (GTK_WIDGET (front), MW_TYPE_RECORD_PAGE, NULL);

  if (mw_peek_type (GTK_WIDGET (front), MW_TYPE_SCENES_PAGE, NULL))
    page = mw_peek_type (GTK_WIDGET (front), MW_TYPE_SCENES_PAGE, NULL);
  return page && one_in (self, 2) ? page : GTK_WIDGET (front);
}

/* --- The monkey --- */

/* A scene that played on and on would leave little time for input. */
static gboolean
pause_preview (gpointer user_data)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  for (GList *l = gtk_application_get_windows (application); l; l = l->next) {
    MwWorkspace *workspace = MW_IS_WINDOW (l->data) ? mw_window_get_workspace (l->data) : NULL;

    if (workspace && mw_preview_get_playing (mw_workspace_get_preview (workspace)))
      mw_preview_set_playing (mw_workspace_get_preview (workspace), FALSE);
  }
  return G_SOURCE_CONTINUE;
}

MwMonkey *
mw_monkey_new (const char *example, guint32 seed)
{
  MwMonkey *self = g_new0 (MwMonkey, 1);
  g_autoptr (GError) error = NULL;

  /* on-desktop hides them, so that a link has nothing to open with. */
  g_assert_null (g_app_info_get_all ());
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (disarm_file_choosers),
                    self);

  /* Something to paste from the start. GTK 4.8 leaks a task for each read of an empty clipboard. */
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), "Pasted\t3\n");
  self->pause_source = g_timeout_add (PLAYING_MS, pause_preview, NULL);
  self->random = g_rand_new_with_seed (seed);
  self->document = mw_examples_load (example, &error);
  g_assert_no_error (error);
  reopen_project (self);
  return self;
}

void
mw_monkey_free (MwMonkey *self)
{
  g_signal_handlers_disconnect_by_data (gtk_window_get_toplevels (), self);
  g_source_remove (self->pause_source);
  g_clear_weak_pointer (&self->window);
  mw_desktop_free (self->desktop);
  g_object_unref (self->document);
  g_rand_free (self->random);
  g_free (self);
}

static gboolean
try_an_input (MwMonkey *self)
{
  g_autoptr (GtkWidget) within = g_object_ref (choose_surface (self));
  int roll = g_rand_int_range (self->random, 0, 100);
  guint i = 0;

  while ((roll -= inputs[i].percent) >= 0)
    i++;
  return inputs[i].give (self, within);
}

void
mw_monkey_act (MwMonkey *self)
{
  guint64 revision = mw_document_get_revision (self->document);

  self->n_inputs++;
  while (!try_an_input (self))
    continue;
  if (mw_document_get_revision (self->document) != revision) {
    self->n_edits++;
    self->last_edit = self->n_inputs;
  }
  if (self->n_inputs - self->last_edit > MOST_IDLE_INPUTS)
    g_error ("Nothing has changed since input %u. Does the window still respond?", self->last_edit);

  /* To work out the whole run after every edit would leave little time for input. */
  reopen_project (self);
  if (one_in (self, 2))
    mw_preview_stop_work (mw_workspace_get_preview (mw_desktop_get_workspace (self->desktop)));
}

guint
mw_monkey_count_inputs (MwMonkey *self)
{
  return self->n_inputs;
}

guint
mw_monkey_count_edits (MwMonkey *self)
{
  return self->n_edits;
}

void
mw_monkey_stop (MwMonkey *self)
{
  GtkPopover *popover;

  for (reopen_project (self); get_front_window () != self->window; reopen_project (self))
    close_front_window (self);
  while ((popover = mw_peek_type (NULL, GTK_TYPE_POPOVER, NULL)))
    gtk_popover_popdown (popover);
  gtk_window_set_focus (self->window, NULL);
  mw_settle ();
}

MwDocument *
mw_monkey_get_document (MwMonkey *self)
{
  return self->document;
}

GtkWindow *
mw_monkey_get_window (MwMonkey *self)
{
  return self->window;
}
