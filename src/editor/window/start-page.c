#include "config.h"

#include "editor/window/start-page.h"

#include <glib/gi18n.h>

#include "editor/window/recent.h"
#include "formats/examples.h"
#include "formats/file.h"

#define MAX_RECENT_FILES 6

struct _MwStartPage {
  AdwBin parent_instance;

  GtkListBox *examples;
  GtkListBox *recent;
  GtkWidget *recent_group;
};

G_DEFINE_FINAL_TYPE (MwStartPage, mw_start_page, ADW_TYPE_BIN)

static void
append_row (GtkListBox *list, const char *title, const char *subtitle, const char *action,
            const char *target)
{
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle, -1);
  GtkWidget *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup,
                  "title-lines", 1, "subtitle-lines", 2, "activatable", TRUE, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_list_box_append (list, row);
}

static void
list_examples (MwStartPage *self)
{
  for (guint i = 0; i < mw_examples_count (); i++) {
    const MwExample *example = mw_examples_get (i);

    append_row (self->examples, example->name, _ (example->description), "win.open-example",
                example->id);
  }
}

static void
list_recent_files (MwStartPage *self)
{
  g_autoptr (GPtrArray) files = mw_recent_list (MAX_RECENT_FILES);

  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = mw_file_dup_display_name (files->pdata[i]);
    g_autofree char *folder = mw_file_dup_folder_name (files->pdata[i]);
    g_autofree char *uri = g_file_get_uri (files->pdata[i]);

    append_row (self->recent, name, folder, "win.open-uri", uri);
  }
  gtk_widget_set_visible (self->recent_group, files->len > 0);
}

static void
mw_start_page_class_init (MwStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MwStartPage, examples);
  gtk_widget_class_bind_template_child (widget_class, MwStartPage, recent);
  gtk_widget_class_bind_template_child (widget_class, MwStartPage, recent_group);
}

static void
mw_start_page_init (MwStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  list_examples (self);
  list_recent_files (self);
}

GtkWidget *
mw_start_page_new (void)
{
  return g_object_new (MW_TYPE_START_PAGE, NULL);
}
