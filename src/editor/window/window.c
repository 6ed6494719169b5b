#include "config.h"

#include "editor/window/window-private.h"

#include <glib/gi18n.h>

#include "editor/form/widgets.h"
#include "editor/manual/manual-window.h"
#include "editor/manual/manual.h"
#include "editor/navigate/bookmark.h"
#include "editor/remember.h"
#include "editor/window/held-button.h"
#include "editor/window/pane-keys.h"
#include "editor/window/recent.h"
#include "editor/window/start-page.h"
#include "formats/file.h"

/* A toast stays for a moment, and longer for each so many characters. */
#define TOAST_SECONDS 2
#define TOAST_CHARACTERS_PER_SECOND 20

G_DEFINE_FINAL_TYPE (MwWindow, mw_window, ADW_TYPE_APPLICATION_WINDOW)

enum {
  PROP_SHOW_SIDEBAR = 1,
  PROP_SHOW_PREVIEW,
  PROP_SHOW_TIMELINE
};

/* Each is a property, an action, and a key of the settings. */
static const char *const pane_switches[] = { "show-sidebar", "show-preview", "show-timeline" };

static const char *const project_actions[] = {
  "save",           "save-as",     "show-changes",  "import-level",     "import-data",
  "export-table",   "export-pack", "close-project", "show-page",        "turn-page",
  "export-on-save", "use-module",  "add-recipe",    "add-from-project", "add-record",
};

MwDocument *
mw_window_get_document (MwWindow *self)
{
  return self->workspace ? mw_workspace_get_document (self->workspace) : NULL;
}

/* --- The title and the actions --- */

char *
mw_window_dup_project_name (MwWindow *self)
{
  const char *name =
    mw_row_get_text (mw_document_get_project (mw_window_get_document (self)), "name");

  if (*name)
    return g_strdup (name);
  return self->file ? mw_file_dup_display_name (self->file) : g_strdup (_ ("Untitled Project"));
}

static char *
dup_location (MwWindow *self)
{
  g_autofree char *folder = NULL;
  g_autofree char *name = NULL;

  if (!self->file)
    return g_strdup (_ ("Not saved yet"));
  folder = mw_file_dup_folder_name (self->file);
  name = mw_file_dup_display_name (self->file);
  return g_build_filename (folder, name, NULL);
}

static void
update_title (MwWindow *self)
{
  MwDocument *document = mw_window_get_document (self);
  g_autofree char *name =
    document ? mw_window_dup_project_name (self) : g_strdup (_ ("Mindwright"));
  g_autofree char *location = document ? dup_location (self) : g_strdup ("");
  gboolean modified = document && mw_document_is_modified (document);
  g_autofree char *title = g_strconcat (modified ? "• " : "", name, NULL);

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, location);

  mw_widget_set_css_class (self->save_button, "suggested-action", modified);
}

static void
enable_action (MwWindow *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

static void
update_ways (MwWindow *self)
{
  enable_action (self, "go-back", self->view && mw_project_view_can_go (self->view, MW_WAY_BACK));
  enable_action (self, "go-forward",
                 self->view && mw_project_view_can_go (self->view, MW_WAY_FORWARD));
}

void
mw_window_update (MwWindow *self)
{
  MwDocument *document = mw_window_get_document (self);

  update_title (self);
  update_ways (self);
  for (guint i = 0; i < G_N_ELEMENTS (project_actions); i++)
    enable_action (self, project_actions[i], document != NULL);
  enable_action (self, "undo", document && mw_document_can_undo (document));
  enable_action (self, "redo", document && mw_document_can_redo (document));
  gtk_widget_set_visible (self->history_buttons, document != NULL);
  gtk_widget_set_visible (self->save_button, document != NULL);
  gtk_widget_set_visible (self->pane_buttons, document != NULL);
}

static void
on_show_page (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  MwWindow *self = user_data;
  const MwPage *page = mw_pages_find (g_variant_get_string (id, NULL));

  if (page)
    mw_project_view_set_page (self->view, page);
}

static void
on_turn_page (GSimpleAction *action, GVariant *by, gpointer user_data)
{
  MwWindow *self = user_data;
  guint position = mw_page_get_position (mw_project_view_get_page (self->view));

  position += mw_pages_count () + g_variant_get_int32 (by);
  mw_project_view_set_page (self->view, mw_pages_get (position % mw_pages_count ()));
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MwWindow *self = user_data;

  mw_show_manual (gtk_window_get_application (GTK_WINDOW (self)),
                  self->view ? mw_project_view_get_page (self->view)->manual : MW_MANUAL_TUTORIAL);
}

/* Left to itself, GTK would build this along with every window, which takes as long as a page. */
static void
on_show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!gtk_application_window_get_help_overlay (self)) {
    g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/mindwright/Editor/shortcuts.ui");

    gtk_application_window_set_help_overlay (
      self, GTK_SHORTCUTS_WINDOW (gtk_builder_get_object (builder, "help_overlay")));
  }
  gtk_window_present (GTK_WINDOW (gtk_application_window_get_help_overlay (self)));
}

/* --- Toasts and typing --- */

static void
dismiss_toast (MwWindow *self)
{
  if (self->toast)
    adw_toast_dismiss (self->toast);
}

static void
on_toast_dismissed (MwWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    self->toast = NULL;
}

static AdwToast *
toast_new (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree char *one_line = g_strjoinv (" · ", lines);
  g_autofree char *markup = g_markup_escape_text (one_line, -1);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_timeout (toast,
                         TOAST_SECONDS + g_utf8_strlen (text, -1) / TOAST_CHARACTERS_PER_SECOND);
  return toast;
}

/* News replaces what came before; a queue would lag behind the user. */
static void
show_toast (MwWindow *self, AdwToast *toast)
{
  dismiss_toast (self);
  self->toast = toast;
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

void
mw_window_say (MwWindow *self, const char *text)
{
  show_toast (self, toast_new (text));
}

static void
show_problems (AdwToast *toast, gpointer self)
{
  gtk_widget_activate_action (self, "win.show-page", "s", MW_PAGE_PROBLEMS);
}

void
mw_window_point_to_problems (MwWindow *self, const char *text)
{
  AdwToast *toast = toast_new (text);

  adw_toast_set_timeout (toast, 0);
  adw_toast_set_button_label (toast, _ ("Show _Problems"));
  g_signal_connect (toast, "button-clicked", G_CALLBACK (show_problems), self);
  show_toast (self, toast);
}

static void
offer_undo (MwWindow *self, const char *text)
{
  AdwToast *toast = toast_new (text);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, "win.undo");
  show_toast (self, toast);
}

/* After another edit, the button would undo that one. */
static void
withdraw_undo_offer (MwWindow *self)
{
  if (self->toast && g_strcmp0 (adw_toast_get_action_name (self->toast), "win.undo") == 0)
    dismiss_toast (self);
}

/* Cells and entries commit when they lose the focus. */
void
mw_window_commit_typing (MwWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  g_autoptr (GPtrArray) path = g_ptr_array_new_with_free_func (g_object_unref);

  if (!GTK_IS_TEXT (focus) && !GTK_IS_TEXT_VIEW (focus))
    return;
  for (GtkWidget *widget = focus; widget; widget = gtk_widget_get_parent (widget))
    g_ptr_array_add (path, g_object_ref (widget));

  gtk_window_set_focus (GTK_WINDOW (self), NULL);

  if (GTK_IS_TEXT (focus) && gtk_widget_get_mapped (focus)) {
    gtk_text_grab_focus_without_selecting (GTK_TEXT (focus));
    return;
  }
  /* A cell's editor is gone by now, so the nearest thing round it takes the focus. */
  for (guint i = 0; i < path->len && !gtk_window_get_focus (GTK_WINDOW (self)); i++) {
    if (gtk_widget_get_mapped (path->pdata[i]))
      gtk_widget_grab_focus (path->pdata[i]);
  }
}

/* --- The project --- */

static void
forget_project (MwWindow *self)
{
  if (self->view && self->file)
    mw_bookmark_save (self->file, self->workspace, mw_project_view_get_place (self->view));
  mw_palette_close (self->palette);
  dismiss_toast (self);
  mw_window_close_import (self);
  mw_window_forget_file (self);
  if (self->workspace) {
    g_signal_handlers_disconnect_by_data (self->view, self);
    g_signal_handlers_disconnect_by_data (self->workspace, self);
    g_signal_handlers_disconnect_by_data (mw_window_get_document (self), self);
  }
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_toast_overlay_set_child (self->toasts, NULL);
  self->view = NULL;
  g_clear_object (&self->workspace);
}

static void
show_project (MwWindow *self, MwDocument *document, GFile *file)
{
  self->workspace = mw_workspace_new (document);
  g_signal_connect_swapped (self->workspace, "message", G_CALLBACK (mw_window_say), self);
  g_signal_connect_swapped (self->workspace, "offer-undo", G_CALLBACK (offer_undo), self);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (withdraw_undo_offer), self);
  g_signal_connect_swapped (self->workspace, "refresh", G_CALLBACK (mw_window_update), self);
  g_signal_connect_swapped (document, "notify", G_CALLBACK (mw_window_update), self);

  MwProjectPlace start = file ? mw_bookmark_restore (file, self->workspace) : (MwProjectPlace){ 0 };

  self->view = MW_PROJECT_VIEW (mw_project_view_new (self->workspace, start));
  g_signal_connect_swapped (self->view, "moved", G_CALLBACK (update_ways), self);
  mw_project_view_bind_panes (self->view, G_OBJECT (self));
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (self->view));
}

void
mw_window_show_project (MwWindow *self, MwDocument *document, GFile *file, GBytes *saved)
{
  forget_project (self);
  if (document) {
    show_project (self, document, file);
    mw_window_set_file (self, file, saved);
  } else {
    adw_toast_overlay_set_child (self->toasts, mw_start_page_new ());
  }
  mw_window_reset_game (self);
  mw_window_update (self);
}

void
mw_window_set_project (MwWindow *self, MwDocument *document, GFile *file)
{
  mw_window_show_project (self, document, file, NULL);
}

static gboolean
on_drop (MwWindow *self, const GValue *value)
{
  GFile *file = g_value_get_object (value);

  if (file)
    mw_window_open_file (self, file);
  return file != NULL;
}

/* --- The type --- */

static gboolean
mw_window_close_request (GtkWindow *window)
{
  if (!mw_window_request_close (MW_WINDOW (window)))
    return GDK_EVENT_STOP;
  return GTK_WINDOW_CLASS (mw_window_parent_class)->close_request (window);
}

static gboolean *
locate_switch (MwWindow *self, guint property)
{
  gboolean *switches[] = { &self->show_sidebar, &self->show_preview, &self->show_timeline };

  return switches[property - PROP_SHOW_SIDEBAR];
}

static void
mw_window_get_property (GObject *object, guint property, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, *locate_switch (MW_WINDOW (object), property));
}

static void
mw_window_set_property (GObject *object, guint property, const GValue *value, GParamSpec *pspec)
{
  *locate_switch (MW_WINDOW (object), property) = g_value_get_boolean (value);
}

static void
mw_window_dispose (GObject *object)
{
  MwWindow *self = MW_WINDOW (object);

  if (self->toasts)
    forget_project (self);
  mw_window_drop_intent (self);
  g_clear_object (&self->to_replace);
  g_clear_object (&self->pack);
  g_clear_object (&self->last_pack);
  g_clear_object (&self->last_module);
  g_clear_pointer (&self->recoveries, g_ptr_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), MW_TYPE_WINDOW);
  G_OBJECT_CLASS (mw_window_parent_class)->dispose (object);
}

static void
mw_window_class_init (MwWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = mw_window_dispose;
  object_class->get_property = mw_window_get_property;
  object_class->set_property = mw_window_set_property;
  GTK_WINDOW_CLASS (klass)->close_request = mw_window_close_request;

  for (guint i = 0; i < G_N_ELEMENTS (pane_switches); i++) {
    g_autofree char *action = g_strconcat ("win.", pane_switches[i], NULL);

    g_object_class_install_property (
      object_class, PROP_SHOW_SIDEBAR + i,
      g_param_spec_boolean (pane_switches[i], NULL, NULL, TRUE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    gtk_widget_class_install_property_action (widget_class, action, pane_switches[i]);
  }

  g_type_ensure (MW_TYPE_PALETTE);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/mindwright/Editor/ui/window.ui");
  gtk_widget_class_bind_template_child (widget_class, MwWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, history_buttons);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, pane_buttons);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, palette);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, commands);
  gtk_widget_class_bind_template_child (widget_class, MwWindow, project_commands);
}

static void
add_view_actions (MwWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "show-page", .activate = on_show_page, .parameter_type = "s" },
    { .name = "turn-page", .activate = on_turn_page, .parameter_type = "i" },
    { .name = "help", .activate = on_help },
    { .name = "show-help-overlay", .activate = on_show_shortcuts },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

static void
follow_contrast (MwWindow *self)
{
  mw_widget_set_css_class (GTK_WIDGET (self), "high-contrast",
                           adw_style_manager_get_high_contrast (adw_style_manager_get_default ()));
}

static void
mw_window_init (MwWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  add_view_actions (self);
  mw_window_init_disk (self);
  mw_window_init_navigation (self);
  mw_window_add_file_actions (self);
  mw_window_add_game_actions (self);
  mw_window_add_history_actions (self);
  mw_window_add_import_action (self);
  mw_window_add_recipe_actions (self);
  mw_window_add_pane_keys (GTK_WINDOW (self));
  mw_window_guard_held_button (GTK_WINDOW (self));

  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (follow_contrast), self, G_CONNECT_SWAPPED);
  follow_contrast (self);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));

  mw_remember_property (self, "default-width", "window-width");
  mw_remember_property (self, "default-height", "window-height");
  mw_remember_property (self, "maximized", "window-maximized");
  self->show_sidebar = self->show_preview = self->show_timeline = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (pane_switches); i++)
    mw_remember_property (self, pane_switches[i], pane_switches[i]);

  mw_window_set_project (self, NULL, NULL);
}

MwWindow *
mw_window_new (GtkApplication *application)
{
  return g_object_new (MW_TYPE_WINDOW, "application", application, NULL);
}

/* NULL if the file is not there. */
static char *
dup_identity (GFile *file)
{
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

/* Links give one file several paths. */
static gboolean
are_one_file (GFile *a, GFile *b)
{
  g_autofree char *identity = dup_identity (a);
  g_autofree char *other = dup_identity (b);

  return g_file_equal (a, b) || (identity && g_strcmp0 (identity, other) == 0);
}

MwWindow *
mw_window_find (GtkApplication *application, GFile *file)
{
  for (GList *l = gtk_application_get_windows (application); l; l = l->next) {
    MwWindow *window = MW_IS_WINDOW (l->data) ? l->data : NULL;

    if (window && window->file && are_one_file (window->file, file))
      return window;
  }
  return NULL;
}

MwWorkspace *
mw_window_get_workspace (MwWindow *self)
{
  return self->workspace;
}

GFile *
mw_window_get_file (MwWindow *self)
{
  return self->file;
}
