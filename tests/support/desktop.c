/* The application under test, its windows, and waiting for them. */
#include "config.h"

#include "support/desktop.h"

#include <locale.h>

#include "editor/application.h"
#include "editor/window/sidebar.h"
#include "support/desktop-input.h"
#include "support/desktop-leaks.h"
#include "support/project.h"

#define TURN_MS 20
#define MOST_BUSY_FRAMES 30

struct MwDesktop {
  GtkWindow *window; /* weak */
};

static GtkApplication *application;
/* Generous, since it matters only when a test fails, and the machine may be busy. */
static int patience = 30; /* seconds */

void
mw_desktop_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  if (!g_getenv ("MINDWRIGHT_TEST_DESKTOP"))
    g_error ("Run this through tests/support/on-desktop, which keeps it off your own desktop.");
  setlocale (LC_ALL, "");

  application = GTK_APPLICATION (mw_application_new ());
  g_application_set_flags (G_APPLICATION (application),
                           g_application_get_flags (G_APPLICATION (application))
                             | G_APPLICATION_NON_UNIQUE);
  g_application_set_default (G_APPLICATION (application));
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  /* Not sooner: as it starts, GTK abandons a record for each media module that is installed. */
  mw_desktop_watch_for_leaks ();
}

/* --- Waiting --- */

void
mw_set_patience (int seconds)
{
  patience = seconds;
}

void
mw_take_screenshot (const char *path)
{
  const char *argv[] = { "import", "-window", "root", path, NULL };
  g_autoptr (GError) error = NULL;

  if (!g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                     &error))
    g_test_message ("No screenshot: %s", error->message);
}

static void
give_up (const char *awaited)
{
  g_autofree char *name =
    g_strdelimit (g_strconcat ("failed", g_test_get_path (), ".png", NULL), "/", '-');
  g_autofree char *path = g_test_build_filename (G_TEST_BUILT, name, NULL);

  mw_take_screenshot (path);
  g_error ("Waited in vain for %s. The screen is in %s", awaited, path);
}

static gboolean
keep_waking (gpointer user_data)
{
  return G_SOURCE_CONTINUE;
}

void
mw_wait_a_little (gint64 since, const char *awaited)
{
  guint alarm = g_timeout_add (TURN_MS, keep_waking, NULL);

  g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
  if (g_get_monotonic_time () - since > patience * G_TIME_SPAN_SECOND)
    give_up (awaited);
}

static gboolean
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

static gint64
count_frames (GList *windows)
{
  gint64 count = 0;

  for (GList *l = windows; l; l = l->next) {
    if (gtk_widget_get_mapped (l->data))
      count += gdk_frame_clock_get_frame_counter (gtk_widget_get_frame_clock (l->data));
  }
  return count;
}

/* On a slow machine a window that plays is always painting, and what ranks lower never runs. So
 * this also ends once `windows` have painted many frames. */
static void
run_sources_above (int priority, GList *windows)
{
  gboolean reached = FALSE;
  gint64 last_frame = count_frames (windows) + MOST_BUSY_FRAMES;
  guint source = g_idle_add_full (priority, raise_flag, &reached, NULL);

  mw_wait_until (reached || count_frames (windows) > last_frame);
  if (!reached)
    g_source_remove (source);
}

/* Asks each time, since a frame that had begun already may answer the request. */
static gboolean
has_passed (GdkFrameClock *clock, gint64 frame)
{
  if (gdk_frame_clock_get_frame_counter (clock) > frame)
    return TRUE;
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
  return FALSE;
}

static void
wait_for_frame (GtkWidget *window)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (window));
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  mw_wait_until (!gtk_widget_get_mapped (window) || has_passed (clock, frame));
}

void
mw_settle (void)
{
  g_autolist (GtkWindow) windows = NULL;

  gdk_display_sync (gdk_display_get_default ());
  run_sources_above (GDK_PRIORITY_REDRAW, NULL);

  windows = gtk_window_list_toplevels ();
  for (GList *l = windows; l; l = l->next)
    g_object_ref (l->data);
  for (GList *l = windows; l; l = l->next) {
    if (gtk_widget_get_mapped (l->data))
      wait_for_frame (l->data);
  }
  run_sources_above (G_PRIORITY_DEFAULT_IDLE, windows);
}

/* --- Windows --- */

static MwDesktop *
desktop_new (GtkWindow *window)
{
  MwDesktop *self = g_new0 (MwDesktop, 1);

  g_set_weak_pointer (&self->window, window);
  gtk_window_present (window);
  mw_wait_until (gtk_window_is_active (window));
  mw_settle ();
  return self;
}

MwDesktop *
mw_desktop_open_start_page (void)
{
  return desktop_new (GTK_WINDOW (mw_window_new (application)));
}

MwDesktop *
mw_desktop_open_example (const char *name)
{
  MwWindow *window = mw_window_new (application);

  mw_window_open_example (window, name);
  g_assert_nonnull (mw_window_get_workspace (window));
  return desktop_new (GTK_WINDOW (window));
}

MwDesktop *
mw_desktop_open_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  MwWindow *window = mw_window_new (application);

  mw_window_open_file (window, file);
  g_assert_nonnull (mw_window_get_workspace (window));
  return desktop_new (GTK_WINDOW (window));
}

MwDesktop *
mw_desktop_open_document (MwDocument *document)
{
  MwWindow *window = mw_window_new (application);

  mw_window_set_project (window, document, NULL);
  return desktop_new (GTK_WINDOW (window));
}

MwDesktop *
mw_desktop_open_project (const char *json)
{
  g_autoptr (MwDocument) document = mw_test_document_new (json);

  return mw_desktop_open_document (document);
}

MwDesktop *
mw_desktop_open_widget (GtkWidget *widget, int width, int height)
{
  return desktop_new (g_object_new (ADW_TYPE_WINDOW, "application", application, "content", widget,
                                    "default-width", width, "default-height", height, NULL));
}

static void
reset_settings (void)
{
  g_autoptr (GSettings) settings = g_settings_new (MW_APPLICATION_ID);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key; key++)
    g_settings_reset (settings, *key);
  gtk_recent_manager_purge_items (gtk_recent_manager_get_default (), NULL);
}

void
mw_desktop_free (MwDesktop *self)
{
  GList *windows;

  while ((windows = gtk_application_get_windows (application)))
    gtk_window_destroy (windows->data);
  mw_settle ();
  reset_settings ();
  g_clear_weak_pointer (&self->window);
  g_free (self);
}

GtkWindow *
mw_desktop_get_window (MwDesktop *self)
{
  return self->window && gtk_widget_get_visible (GTK_WIDGET (self->window)) ? self->window : NULL;
}

MwWorkspace *
mw_desktop_get_workspace (MwDesktop *self)
{
  return mw_window_get_workspace (MW_WINDOW (self->window));
}

MwDocument *
mw_desktop_get_document (MwDesktop *self)
{
  MwWorkspace *workspace = mw_desktop_get_workspace (self);

  return workspace ? mw_workspace_get_document (workspace) : NULL;
}

/* --- Errands --- */

void
mw_go_to (const char *title)
{
  GtkWidget *sidebar = mw_find_type (NULL, MW_TYPE_SIDEBAR, NULL);
  GtkListBoxRow *row = mw_find_type (sidebar, GTK_TYPE_LIST_BOX_ROW, title);

  mw_click (GTK_WIDGET (row));
  mw_wait_until (gtk_widget_get_state_flags (GTK_WIDGET (row)) & GTK_STATE_FLAG_SELECTED);
}

void
mw_choose_from_menu (const char *item)
{
  mw_click (mw_find ("Main Menu"));
  mw_click (mw_find_in (mw_find_type (NULL, GTK_TYPE_POPOVER_MENU, NULL), item));
}

void
mw_choose_file (const char *path)
{
  g_autoptr (GtkWidget) dialog =
    g_object_ref (mw_find_type (NULL, GTK_TYPE_FILE_CHOOSER_DIALOG, NULL));
  GtkWidget *entry;

  mw_wait_until (gtk_window_is_active (GTK_WINDOW (dialog)));
  if (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (dialog)) == GTK_FILE_CHOOSER_ACTION_OPEN)
    mw_key ("ctrl+l");

  /* Set at once, since the chooser's completion races with typing. */
  entry = mw_find_type (dialog, g_type_from_name ("GtkFileChooserEntry"), NULL);
  gtk_editable_set_text (GTK_EDITABLE (entry), path);
  mw_wait_until (gtk_widget_is_sensitive (
    gtk_dialog_get_widget_for_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT)));
  mw_key ("Return");
  mw_wait_until (!gtk_widget_get_mapped (dialog));
}
