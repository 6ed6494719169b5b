#include "config.h"

#include "editor/strategy/detour.h"

#include <glib/gi18n.h>

#include "editor/form/field-editor.h"
#include "editor/window/record-editor.h"

#define NAME_WIDTH 220

struct _MwDetour {
  GtkBox parent_instance;

  MwWorkspace *workspace;
  MwRowId record;
  GtkWidget *editor; /* NULL until the first detour */
};

G_DEFINE_FINAL_TYPE (MwDetour, mw_detour, GTK_TYPE_BOX)

static guint done_signal;

static void
finish (MwDetour *self)
{
  g_signal_emit (self, done_signal, 0);
}

static void
follow_document (MwDetour *self)
{
  if (gtk_widget_get_child_visible (GTK_WIDGET (self))
      && !mw_workspace_get_row (self->workspace, self->record))
    finish (self);
}

static void
mw_detour_finalize (GObject *object)
{
  g_clear_object (&MW_DETOUR (object)->workspace);
  G_OBJECT_CLASS (mw_detour_parent_class)->finalize (object);
}

static void
mw_detour_class_init (MwDetourClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_detour_finalize;
  done_signal =
    g_signal_new ("done", MW_TYPE_DETOUR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "detour");
}

static void
mw_detour_init (MwDetour *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

GtkWidget *
mw_detour_new (MwWorkspace *workspace)
{
  MwDetour *self = g_object_new (MW_TYPE_DETOUR, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static GtkWidget *
new_heading (MwDetour *self, GtkWidget *name)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_BOX, "spacing", 12, "hexpand", TRUE, NULL);
  GtkWidget *back = gtk_button_new_with_label (_ ("Back to the Strategy"));

  gtk_widget_add_css_class (heading, "dense");
  gtk_widget_add_css_class (back, "suggested-action");
  gtk_widget_set_size_request (name, NAME_WIDTH, -1);
  g_signal_connect_swapped (back, "clicked", G_CALLBACK (finish), self);
  gtk_box_append (GTK_BOX (heading), back);
  gtk_box_append (GTK_BOX (heading), name);
  return heading;
}

void
mw_detour_open (MwDetour *self, const MwRow *record)
{
  GtkWidget *name = mw_field_editor_new (self->workspace, mw_row_get_field (record, "name"));

  if (self->editor)
    gtk_box_remove (GTK_BOX (self), self->editor);
  self->record = mw_row_get_id (record);
  self->editor = mw_record_editor_new (self->workspace, mw_row_get_kind (record));
  gtk_box_append (GTK_BOX (self), self->editor);
  mw_record_editor_replace_title (MW_RECORD_EDITOR (self->editor), new_heading (self, name));
  mw_record_editor_set_row (MW_RECORD_EDITOR (self->editor), self->record);
  mw_field_editor_set_row (MW_FIELD_EDITOR (name), self->record);
  gtk_widget_grab_focus (name);
}
