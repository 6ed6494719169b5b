#include "editor/society/edit-drag.h"

#include <math.h>

#define START_PIXELS 3 /* a shorter move is a click */

typedef struct Drag {
  GtkWidget *widget;
  MwDocument *document;
  MwEditDragFuncs funcs;
  gboolean held, moving;
} Drag;

static void
begin (Drag *drag, double x, double y, GtkGesture *gesture)
{
  drag->held = drag->funcs.grab (drag->widget, x, y);
  drag->moving = FALSE;
  if (!drag->held)
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  mw_document_begin_step (drag->document);
  drag->funcs.move (drag->widget, 0, 0);
}

static void
update (Drag *drag, double offset_x, double offset_y)
{
  drag->moving |= hypot (offset_x, offset_y) >= START_PIXELS;
  if (drag->held && drag->moving)
    drag->funcs.move (drag->widget, offset_x, offset_y);
}

static void
end (Drag *drag)
{
  if (!drag->held)
    return;
  drag->held = FALSE;
  mw_document_end_step (drag->document);
}

static void
cancel (Drag *drag)
{
  if (!drag->held)
    return;
  drag->held = FALSE;
  mw_document_cancel_step (drag->document);
}

static gboolean
on_key (Drag *drag, guint key)
{
  if (!drag->held || key != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  cancel (drag);
  return GDK_EVENT_STOP;
}

static void
free_drag (gpointer data)
{
  g_object_unref (((Drag *) data)->document);
  g_free (data);
}

void
mw_edit_drag_attach (GtkWidget *widget, MwDocument *document, MwEditDragFuncs funcs)
{
  Drag *drag = g_new (Drag, 1);
  GtkGesture *gesture = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  *drag = (Drag){ .widget = widget, .document = g_object_ref (document), .funcs = funcs };
  g_object_set_data_full (G_OBJECT (widget), "mw-edit-drag", drag, free_drag);
  g_signal_connect_swapped (gesture, "drag-begin", G_CALLBACK (begin), drag);
  g_signal_connect_swapped (gesture, "drag-update", G_CALLBACK (update), drag);
  g_signal_connect_swapped (gesture, "drag-end", G_CALLBACK (end), drag);
  g_signal_connect_swapped (gesture, "cancel", G_CALLBACK (cancel), drag);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), drag);
  g_signal_connect_swapped (widget, "unmap", G_CALLBACK (cancel), drag);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (gesture));
  gtk_widget_add_controller (widget, keys);
}
