#include "config.h"

#include "editor/window/changes-window.h"

#include <glib/gi18n.h>

#include "document/diff.h"
#include "editor/window/notice-list.h"
#include "formats/project-file.h"

/* The projects are compared once edits pause, so that a drag does not do it every frame. */
#define COMPARE_DELAY_MS 150

struct _MwChangesWindow {
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkStack *stack;
  MwNoticeList *list;

  MwWorkspace *workspace;
  MwDocument *saved;
  guint compare_source;
};

G_DEFINE_FINAL_TYPE (MwChangesWindow, mw_changes_window, ADW_TYPE_WINDOW)

static const MwNoticeKind kinds[] = {
  [MW_DIFFERENCE_ADDED] = { "list-add-symbolic", "success", N_ ("Added") },
  [MW_DIFFERENCE_REMOVED] = { "list-remove-symbolic", "error", N_ ("Removed") },
  [MW_DIFFERENCE_CHANGED] = { "document-edit-symbolic", "accent", N_ ("Changed") },
};

static void
compare (MwChangesWindow *self)
{
  g_autoptr (GPtrArray) differences =
    mw_document_diff (self->saved, mw_workspace_get_document (self->workspace));
  g_autoptr (GArray) notices = g_array_new (FALSE, FALSE, sizeof (MwNotice));
  guint count = differences->len;
  g_autofree char *summary = g_strdup_printf (ngettext ("%u change", "%u changes", count), count);

  self->compare_source = 0;
  for (guint i = 0; i < count; i++) {
    const MwDifference *difference = differences->pdata[i];
    MwNotice notice = { &kinds[difference->kind], difference->row, difference->field,
                        difference->text, difference->place };

    g_array_append_val (notices, notice);
  }
  mw_notice_list_set (self->list, notices);
  adw_window_title_set_subtitle (self->title, count > 0 ? summary : "");
  gtk_stack_set_visible_child_name (self->stack, count > 0 ? "list" : "none");
}

static void
queue_compare (MwChangesWindow *self)
{
  g_clear_handle_id (&self->compare_source, g_source_remove);
  if (self->saved)
    self->compare_source = g_timeout_add_once (COMPARE_DELAY_MS, (GSourceOnceFunc) compare, self);
}

void
mw_changes_window_set_saved (MwChangesWindow *self, GBytes *saved)
{
  MwDocument *document = mw_project_decode (saved, NULL);

  g_clear_handle_id (&self->compare_source, g_source_remove);
  g_clear_object (&self->saved);
  self->saved = document ? document : mw_document_new ();
  compare (self);
}

static void
mw_changes_window_dispose (GObject *object)
{
  MwChangesWindow *self = MW_CHANGES_WINDOW (object);

  g_clear_handle_id (&self->compare_source, g_source_remove);
  g_clear_object (&self->saved);
  G_OBJECT_CLASS (mw_changes_window_parent_class)->dispose (object);
  g_clear_object (&self->workspace);
}

static void
mw_changes_window_class_init (MwChangesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_changes_window_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/changes-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MwChangesWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MwChangesWindow, stack);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
mw_changes_window_init (MwChangesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MwChangesWindow *
mw_changes_window_new (GtkWindow *parent, MwWorkspace *workspace)
{
  MwChangesWindow *self = g_object_new (MW_TYPE_CHANGES_WINDOW, "transient-for", parent, NULL);

  self->workspace = g_object_ref (workspace);
  self->list = mw_notice_list_new (workspace, _ ("List of Changes"));
  gtk_stack_add_named (self->stack, GTK_WIDGET (self->list), "list");
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (queue_compare), self,
                           G_CONNECT_SWAPPED);
  return self;
}
