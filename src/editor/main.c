#include <locale.h>
#include <signal.h>

#include "document/language.h"
#include "editor/application.h"

int
main (int argc, char **argv)
{
  g_autoptr (MwApplication) application = NULL;

  setlocale (LC_ALL, "");
  mw_language_bind_translations ();
  signal (SIGXFSZ, SIG_IGN); /* a limit on file size should fail a save, not lose the work */

  application = mw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
