#include "config.h"

#include "editor/application.h"

#include <glib/gi18n.h>

#include "editor/dialogs.h"
#include "editor/drop-down.h"
#include "editor/popovers.h"
#include "editor/side-buttons.h"
#include "editor/window/window.h"
#include "editor/wrapping.h"
#include "formats/examples.h"

#define EXIT_BAD_USAGE 2
#define CARRY_ON (-1)

struct _MwApplication {
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (MwApplication, mw_application, ADW_TYPE_APPLICATION)

static const struct {
  const char *action;
  const char *accelerators[3];
} shortcuts[] = {
  { "app.new-window", { "<Control><Shift>n" } },
  { "app.quit", { "<Control>q" } },
  { "win.new", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.show-changes", { "<Control><Alt>s" } },
  { "win.export-pack", { "<Control>e" } },
  { "win.close-project", { "<Control>w" } },
  { "win.help", { "F1" } },
  { "win.show-help-overlay", { "<Control>question" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.go-to-anything", { "<Control>k" } },
  { "win.go-back", { "<Alt>Left", "Back" } },
  { "win.go-forward", { "<Alt>Right", "Forward" } },
  { "win.show-page::settings", { "<Control>comma" } },
  { "win.show-page::problems", { "<Control><Shift>m" } },
  { "win.turn-page(-1)", { "<Alt>Page_Up" } },
  { "win.turn-page(1)", { "<Alt>Page_Down" } },
  { "win.show-sidebar", { "F9" } },
  { "win.show-preview", { "<Control>F9" } },
  { "win.show-timeline", { "<Shift>F9" } },
};

static MwWindow *
present_new_window (MwApplication *self)
{
  MwWindow *window = mw_window_new (GTK_APPLICATION (self));

  gtk_window_present (GTK_WINDOW (window));
  return window;
}

/* A window that shows the start page, or else a new one. */
static MwWindow *
present_free_window (MwApplication *self)
{
  for (GList *l = gtk_application_get_windows (GTK_APPLICATION (self)); l; l = l->next) {
    if (MW_IS_WINDOW (l->data) && !mw_window_get_workspace (l->data)) {
      gtk_window_present (l->data);
      return l->data;
    }
  }
  return present_new_window (self);
}

static void
open_file (MwApplication *self, GFile *file)
{
  MwWindow *window = mw_window_find (GTK_APPLICATION (self), file);

  if (window)
    gtk_window_present (GTK_WINDOW (window));
  else
    mw_window_open_file (present_free_window (self), file);
}

static void
offer_recovery (MwApplication *self)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (self));

  if (MW_IS_WINDOW (window))
    mw_window_offer_recovery (MW_WINDOW (window));
}

/* --- Actions --- */

static void
on_new_window (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_new_window (self);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mw_show_about (GTK_WIDGET (gtk_application_get_active_window (self)));
}

/* Each window asks about its own unsaved work, and the program ends with the last. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  for (GList *l = windows; l; l = l->next)
    gtk_window_close (l->data);
}

/* --- Starting --- */

static void
mw_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "new-window", .activate = on_new_window },
    { .name = "about", .activate = on_about },
    { .name = "quit", .activate = on_quit },
  };

  G_APPLICATION_CLASS (mw_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (MW_APPLICATION_ID);
  mw_drop_downs_share_their_names ();
  mw_labels_keep_units_with_numbers ();
  mw_popovers_close_when_stranded ();
  mw_side_buttons_end_their_grabs (gdk_display_get_default ());
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcuts[i].action,
                                           shortcuts[i].accelerators);
}

static void
mw_application_activate (GApplication *application)
{
  mw_window_offer_recovery (present_free_window (MW_APPLICATION (application)));
}

static void
mw_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    open_file (MW_APPLICATION (application), files[i]);
  offer_recovery (MW_APPLICATION (application));
}

/* What needs no display is answered here. */
static int
mw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  const char *example;

  if (g_variant_dict_contains (options, "version")) {
    g_print ("mindwright %s\n", MW_VERSION);
    return EXIT_SUCCESS;
  }
  if (g_variant_dict_lookup (options, "example", "&s", &example)) {
    g_autoptr (GError) error = NULL;
    g_autoptr (MwDocument) document = mw_examples_load (example, &error);

    if (!document) {
      g_printerr ("mindwright: %s\n", error->message);
      return EXIT_BAD_USAGE;
    }
  }
  return CARRY_ON;
}

static int
mw_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  MwApplication *self = MW_APPLICATION (application);
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autofree const char **paths = NULL;
  const char *example = NULL;

  if (g_variant_dict_lookup (options, "example", "&s", &example))
    mw_window_open_example (present_free_window (self), example);

  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &paths);
  for (guint i = 0; paths && paths[i]; i++) {
    g_autoptr (GFile) file =
      g_application_command_line_create_file_for_arg (command_line, paths[i]);

    open_file (self, file);
  }

  if (example || paths)
    offer_recovery (self);
  else
    g_application_activate (application);
  return EXIT_SUCCESS;
}

static void
mw_application_class_init (MwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = mw_application_startup;
  application_class->activate = mw_application_activate;
  application_class->open = mw_application_open;
  application_class->handle_local_options = mw_application_handle_local_options;
  application_class->command_line = mw_application_command_line;
}

static void
mw_application_init (MwApplication *self)
{
  static const GOptionEntry options[] = {
    { "example", 'e', 0, G_OPTION_ARG_STRING, NULL, N_ ("Open a copy of an example"), N_ ("NAME") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version and exit"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[FILE…]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_summary (
    G_APPLICATION (self), _ ("Decide how game characters think, and see the result at once."));
}

MwApplication *
mw_application_new (void)
{
  g_set_application_name (_ ("Mindwright"));
  return g_object_new (MW_TYPE_APPLICATION, "application-id", MW_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN | G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}
