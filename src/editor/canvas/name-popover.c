#include "editor/canvas/name-popover.h"

struct _MwNamePopover {
  GtkPopover parent_instance;

  MwWorkspace *workspace;
  MwRowId row; /* 0 once there is nothing to keep */
  GtkEditable *entry;
};

G_DEFINE_FINAL_TYPE (MwNamePopover, mw_name_popover, GTK_TYPE_POPOVER)

/* FALSE, having said why, if the name is refused. */
static gboolean
keep_name (MwNamePopover *self)
{
  const MwRow *row = self->workspace ? mw_workspace_get_row (self->workspace, self->row) : NULL;
  g_autofree char *name = row ? g_strstrip (g_strdup (gtk_editable_get_text (self->entry))) : NULL;

  return !row
         || mw_workspace_set (self->workspace, self->row, mw_row_get_field (row, "name"),
                              mw_value_text (name));
}

static void
dismiss (MwNamePopover *self)
{
  self->row = 0;
  gtk_popover_popdown (GTK_POPOVER (self));
}

static void
activated (MwNamePopover *self)
{
  if (keep_name (self))
    dismiss (self);
  else
    gtk_editable_select_region (self->entry, 0, -1);
}

static gboolean
key_pressed (MwNamePopover *self, guint key)
{
  if (key != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  dismiss (self);
  return GDK_EVENT_STOP;
}

static void
closed (MwNamePopover *self)
{
  keep_name (self);
  self->row = 0;
}

static void
mw_name_popover_dispose (GObject *object)
{
  g_clear_object (&MW_NAME_POPOVER (object)->workspace);
  G_OBJECT_CLASS (mw_name_popover_parent_class)->dispose (object);
}

static void
mw_name_popover_class_init (MwNamePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_name_popover_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/name-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, MwNamePopover, entry);
  gtk_widget_class_bind_template_callback (widget_class, activated);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, closed);
}

static void
mw_name_popover_init (MwNamePopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_name_popover_new (MwWorkspace *workspace)
{
  MwNamePopover *self = g_object_new (MW_TYPE_NAME_POPOVER, NULL);

  self->workspace = g_object_ref (workspace);
  return GTK_WIDGET (self);
}

void
mw_name_popover_open (MwNamePopover *self, MwRowId row)
{
  self->row = row;
  gtk_editable_set_text (self->entry,
                         mw_row_get_name (mw_workspace_get_row (self->workspace, row)));
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
}
