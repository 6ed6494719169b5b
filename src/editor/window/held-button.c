#include "editor/window/held-button.h"

static gboolean
key_pressed (GtkEventControllerKey *keys, guint key, guint code, GdkModifierType modifiers)
{
  static const guint opening_keys[] = { GDK_KEY_Menu,   GDK_KEY_F10,    GDK_KEY_F2,
                                        GDK_KEY_Insert, GDK_KEY_Return, GDK_KEY_KP_Enter };

  if (!(modifiers & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)))
    return GDK_EVENT_PROPAGATE;
  for (guint i = 0; i < G_N_ELEMENTS (opening_keys); i++) {
    if (key == opening_keys[i])
      return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

void
mw_window_guard_held_button (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
