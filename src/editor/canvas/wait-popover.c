#include "editor/canvas/wait-popover.h"

#include "editor/form/widgets.h"

struct _MwWaitPopover {
  GtkPopover parent_instance;

  MwWorkspace *workspace;
  MwRowId waypoint; /* 0 once there is nothing to keep */
  GtkSpinButton *seconds;
};

G_DEFINE_FINAL_TYPE (MwWaitPopover, mw_wait_popover, GTK_TYPE_POPOVER)

static const MwField *
get_field (void)
{
  return mw_schema_get_field (MW_ROW_WAYPOINT, "wait");
}

static gboolean
key_pressed (MwWaitPopover *self, guint key)
{
  if (key == GDK_KEY_Escape)
    self->waypoint = 0;
  else if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;
  gtk_popover_popdown (GTK_POPOVER (self));
  return GDK_EVENT_STOP;
}

static void
closed (MwWaitPopover *self)
{
  if (!self->workspace)
    return;
  gtk_spin_button_update (self->seconds);
  if (mw_workspace_get_row (self->workspace, self->waypoint))
    mw_workspace_set (self->workspace, self->waypoint, get_field (),
                      mw_value_number (gtk_spin_button_get_value (self->seconds)));
  self->waypoint = 0;
}

static void
mw_wait_popover_dispose (GObject *object)
{
  g_clear_object (&MW_WAIT_POPOVER (object)->workspace);
  G_OBJECT_CLASS (mw_wait_popover_parent_class)->dispose (object);
}

static void
mw_wait_popover_class_init (MwWaitPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_wait_popover_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/mindwright/Editor/ui/wait-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, MwWaitPopover, seconds);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, closed);
}

static void
mw_wait_popover_init (MwWaitPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mw_spin_button_set_unit (self->seconds, get_field ()->unit);
  gtk_spin_button_set_range (self->seconds, get_field ()->min, get_field ()->max);
}

GtkWidget *
mw_wait_popover_new (MwWorkspace *workspace)
{
  MwWaitPopover *self = g_object_new (MW_TYPE_WAIT_POPOVER, NULL);

  self->workspace = g_object_ref (workspace);
  return GTK_WIDGET (self);
}

void
mw_wait_popover_open (MwWaitPopover *self, MwRowId waypoint)
{
  self->waypoint = waypoint;
  gtk_spin_button_set_value (
    self->seconds, mw_row_get_number (mw_workspace_get_row (self->workspace, waypoint), "wait"));
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->seconds));
  gtk_editable_select_region (GTK_EDITABLE (self->seconds), 0, -1);
}
