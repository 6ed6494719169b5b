#include "config.h"

#include "editor/window/sidebar.h"

#include <glib/gi18n.h>

#include "document/problems.h"
#include "editor/expect/finding-marks.h"

/* Problems are counted once edits pause, so that a drag does not check the project every frame. */
#define COUNT_DELAY_MS 150

struct _MwSidebar {
  AdwBin parent_instance;

  GtkListBox *tables;
  GtkListBox *others;

  MwWorkspace *workspace;
  GPtrArray *rows; /* for each page, its GtkListBoxRow */
  GtkWidget *badge;
  GtkImage *problems_icon;
  guint count_source;
};

G_DEFINE_FINAL_TYPE (MwSidebar, mw_sidebar, ADW_TYPE_BIN)

static GtkWidget *
get_row (MwSidebar *self, const MwPage *page)
{
  return self->rows->pdata[mw_page_get_position (page)];
}

static void
count_problems (MwSidebar *self)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);
  guint count = mw_document_get_problems (document)->len;
  g_autofree char *number = g_strdup_printf ("%u", count);
  g_autofree char *description =
    g_strdup_printf (ngettext ("%u problem", "%u problems", count), count);
  gboolean has_errors = mw_document_count_errors (document) > 0;
  const char *classes[] = { "count-badge", has_errors ? "errors" : "warnings", NULL };

  self->count_source = 0;
  gtk_label_set_text (GTK_LABEL (self->badge), number);
  gtk_widget_set_css_classes (self->badge, classes);
  gtk_image_set_from_icon_name (self->problems_icon,
                                has_errors ? "mw-error-symbolic" : "mw-problems-symbolic");
  gtk_widget_set_visible (self->badge, count > 0);
  gtk_accessible_update_property (GTK_ACCESSIBLE (get_row (self, mw_pages_find (MW_PAGE_PROBLEMS))),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void
queue_count (MwSidebar *self)
{
  g_clear_handle_id (&self->count_source, g_source_remove);
  self->count_source = g_timeout_add_once (COUNT_DELAY_MS, (GSourceOnceFunc) count_problems, self);
}

static void
add_section_title (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  const MwPage *page = mw_pages_get (gtk_list_box_row_get_index (row));
  GtkWidget *label;

  if (!page->section || gtk_list_box_row_get_header (row))
    return;
  label = g_object_new (GTK_TYPE_LABEL, "label", _ (page->section), "xalign", 0.0, NULL);
  gtk_widget_add_css_class (label, "section-title");
  gtk_list_box_row_set_header (row, label);
}

static void
add_row (MwSidebar *self, const MwPage *page)
{
  const MwField *table = mw_page_get_table (page);
  g_autofree char *icon_name = mw_page_dup_icon_name (page);
  GtkWidget *row = gtk_list_box_row_new ();
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));

  gtk_box_append (box, gtk_image_new_from_icon_name (icon_name));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", mw_page_get_title (page), "xalign",
                                     0.0, "hexpand", TRUE, NULL));
  if (g_str_equal (page->id, MW_PAGE_PROBLEMS)) {
    self->problems_icon = GTK_IMAGE (gtk_widget_get_first_child (GTK_WIDGET (box)));
    self->badge = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append (box, self->badge);
  }

  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), GTK_WIDGET (box));
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  mw_page_get_title (page), -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", page->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.show-page");
  if (table)
    gtk_widget_set_tooltip_text (row, _ (table->help));
  /* What has a count to show stays in sight. */
  gtk_list_box_append (table && table->kind != MW_ROW_EXPECTATION ? self->tables : self->others,
                       row);
  g_ptr_array_add (self->rows, row);
}

static void
mw_sidebar_dispose (GObject *object)
{
  MwSidebar *self = MW_SIDEBAR (object);

  g_clear_handle_id (&self->count_source, g_source_remove);
  G_OBJECT_CLASS (mw_sidebar_parent_class)->dispose (object);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_object (&self->workspace);
}

static void
mw_sidebar_class_init (MwSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_sidebar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, MwSidebar, tables);
  gtk_widget_class_bind_template_child (widget_class, MwSidebar, others);
}

static void
mw_sidebar_init (MwSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = g_ptr_array_new ();
  for (guint i = 0; i < mw_pages_count (); i++)
    add_row (self, mw_pages_get (i));
  gtk_list_box_set_header_func (self->tables, add_section_title, NULL, NULL);
}

GtkWidget *
mw_sidebar_new (MwWorkspace *workspace)
{
  MwSidebar *self = g_object_new (MW_TYPE_SIDEBAR, NULL);
  GtkListBoxRow *row = GTK_LIST_BOX_ROW (get_row (self, mw_pages_find (MW_PAGE_EXPECTATIONS)));

  self->workspace = g_object_ref (workspace);
  gtk_box_append (GTK_BOX (gtk_list_box_row_get_child (row)),
                  mw_failure_badge_new (mw_workspace_get_examiner (workspace)));
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (queue_count), self, G_CONNECT_SWAPPED);
  count_problems (self);
  return GTK_WIDGET (self);
}

/* The lists select nothing themselves, or merely tabbing through them would turn the page. */
void
mw_sidebar_set_page (MwSidebar *self, const MwPage *page)
{
  for (guint i = 0; i < self->rows->len; i++) {
    GtkWidget *row = self->rows->pdata[i];
    gboolean is_showing = mw_pages_get (i) == page;

    if (is_showing)
      gtk_widget_set_state_flags (row, GTK_STATE_FLAG_SELECTED, FALSE);
    else
      gtk_widget_unset_state_flags (row, GTK_STATE_FLAG_SELECTED);
    gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED, is_showing,
                                 -1);
  }
}
