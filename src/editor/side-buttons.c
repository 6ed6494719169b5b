#include "editor/side-buttons.h"

#ifdef GDK_WINDOWING_X11
#include <X11/extensions/XInput2.h>
#include <gdk/x11/gdkx.h>

static gboolean
on_xevent (GdkDisplay *display, XEvent *event, gpointer input_extension)
{
  if (event->type != GenericEvent || event->xcookie.extension != GPOINTER_TO_INT (input_extension)
      || event->xcookie.evtype != XI_ButtonRelease || !event->xcookie.data)
    return GDK_EVENT_PROPAGATE;

  XIDeviceEvent *release = event->xcookie.data;
  unsigned char *held = release->buttons.mask;

  if (release->detail >= MW_BUTTON_BACK && release->buttons.mask_len > 0
      && !XIMaskIsSet (held, GDK_BUTTON_MIDDLE) && !XIMaskIsSet (held, GDK_BUTTON_SECONDARY))
    XISetMask (held, GDK_BUTTON_PRIMARY);
  return GDK_EVENT_PROPAGATE;
}
#endif

void
mw_side_buttons_end_their_grabs (GdkDisplay *display)
{
#ifdef GDK_WINDOWING_X11
  int extension, first_event, first_error;

  if (GDK_IS_X11_DISPLAY (display)
      && XQueryExtension (gdk_x11_display_get_xdisplay (display), "XInputExtension", &extension,
                          &first_event, &first_error))
    g_signal_connect (display, "xevent", G_CALLBACK (on_xevent), GINT_TO_POINTER (extension));
#endif
}
