/* Keeps the leaks of GLib and GTK out of LeakSanitizer's report. Without frame pointers in GLib all
 * that it allocates has the same short stack, so system-leaks.txt cannot tell theirs from ours. */
#include "support/desktop-leaks.h"

#include <glib-object.h>
#include <sanitizer/lsan_interface.h>

/* GLib makes its table of quarks as it loads, and abandons it once a window has filled it. */
static void
overlook_leaks (void)
{
#ifdef __SANITIZE_ADDRESS__
  __lsan_disable ();
#endif
}

__attribute__ ((section (".preinit_array"),
                used)) static void (*before_libraries_load) (void) = overlook_leaks;

void
mw_desktop_watch_for_leaks (void)
{
#ifdef __SANITIZE_ADDRESS__
  __lsan_enable ();
#endif
}

/* The file chooser of GTK 4.8 leaks on several threads, so a program that has shown it goes
 * unchecked, as does one that has loaded GStreamer. Such tests are best kept in programs of their
 * own. */
int
__lsan_is_turned_off (void)
{
  return g_type_class_peek (g_type_from_name ("GtkFileChooserWidget")) != NULL
         || g_type_from_name ("GtkGstMediaFile") != 0;
}
