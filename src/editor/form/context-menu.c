#include "editor/form/context-menu.h"

#include "editor/form/widgets.h"

#define MENU_KEY "mw-context-menu"

typedef struct ContextMenu {
  GtkWidget *holder, *target;
  GMenuModel *model;
  MwMenuAim aim;
  GtkWidget *popover; /* the latest */
} ContextMenu;

static void
context_menu_free (ContextMenu *self)
{
  g_object_unref (self->model);
  g_free (self);
}

static void
drop_popover (ContextMenu *self)
{
  g_clear_pointer (&self->popover, gtk_widget_unparent);
}

static gboolean
open_at (ContextMenu *self, gboolean by_pointer, graphene_point_t at)
{
  graphene_point_t in_holder;

  if (!self->aim (self->holder, by_pointer, &at)
      || !gtk_widget_compute_point (self->target, self->holder, &at, &in_holder))
    return FALSE;
  drop_popover (self);

  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self->holder));

  self->popover = mw_widget_open_menu (
    self->holder, self->model, &(GdkRectangle){ (int) in_holder.x, (int) in_holder.y, 1, 1 });
  /* GTK would give it to whatever comes first in the holder. */
  if (focus)
    g_signal_connect_object (self->popover, "closed", G_CALLBACK (gtk_widget_grab_focus), focus,
                             G_CONNECT_SWAPPED);
  return TRUE;
}

static void
on_pressed (GtkGesture *click, int n_presses, double x, double y, ContextMenu *self)
{
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  open_at (self, TRUE, GRAPHENE_POINT_INIT ((float) x, (float) y));
  /* The menu takes the release. */
  gtk_event_controller_reset (GTK_EVENT_CONTROLLER (click));
}

static gboolean
on_key (GtkWidget *target, GVariant *arguments, gpointer self)
{
  return open_at (self, FALSE,
                  GRAPHENE_POINT_INIT ((float) gtk_widget_get_width (target) / 2,
                                       (float) gtk_widget_get_height (target) / 2));
}

void
mw_context_menu_attach (GtkWidget *holder, GtkWidget *target, GMenuModel *model, MwMenuAim aim)
{
  ContextMenu *self = g_new (ContextMenu, 1);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY,
                                            "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  *self = (ContextMenu){ holder, target, g_object_ref (model), aim, NULL };
  g_object_set_data_full (G_OBJECT (holder), MENU_KEY, self, (GDestroyNotify) context_menu_free);
  g_signal_connect_swapped (holder, "unrealize", G_CALLBACK (drop_popover), self);

  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (target, click);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Menu|<Shift>F10"),
                      gtk_callback_action_new (on_key, self, NULL)));
  gtk_widget_add_controller (target, keys);
}
