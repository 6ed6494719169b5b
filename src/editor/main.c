#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

#include "editor/application.h"

int
main (int argc, char **argv)
{
  g_autoptr (MwApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, MW_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  signal (SIGXFSZ, SIG_IGN); /* a limit on file size should fail a save, not lose the work */

  application = mw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
