/* mindwright-cli: finds the command, runs it, and turns its outcome into an exit status. */
#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "cli/command.h"
#include "document/language.h"

typedef enum ExitStatus {
  EXIT_FINE = 0,
  EXIT_PROBLEMS = 1,
  EXIT_BAD_INPUT = 2,
} ExitStatus;

static const MwCommand *const commands[] = {
  &mw_command_new,    &mw_command_check,  &mw_command_convert, &mw_command_run,
  &mw_command_why,    &mw_command_test,   &mw_command_curve,   &mw_command_render,
  &mw_command_import, &mw_command_export, &mw_command_diff,    &mw_command_merge,
};

static void
print_overview (FILE *stream)
{
  fprintf (stream, "%s\n\n", _ ("Usage: mindwright-cli COMMAND [OPTION…] ARGUMENT…"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-9s%s\n", commands[i]->name, _ (commands[i]->summary));
  fprintf (
    stream, "\n%s\n",
    _ ("A project is a .mind or .json file. For a command’s arguments and options, run\n"
       "“mindwright-cli COMMAND --help”; for this release, “mindwright-cli --version”.\n"
       "\n"
       "Exit status: 0 if all is well, 1 if the project has errors or an expectation fails,\n"
       "and 2 for bad usage or a file that cannot be read or written."));
}

static const MwCommand *
find_command (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i];
  return NULL;
}

static ExitStatus
run_command (const char *const *argv)
{
  const MwCommand *command = find_command (argv[0]);
  g_autoptr (GError) error = NULL;

  if (!command) {
    g_autofree char *name = g_utf8_make_valid (argv[0], -1);
    g_printerr (_ ("There is no command “%s”.\n\n"), name);
    print_overview (stderr);
    return EXIT_BAD_INPUT;
  }
  if (command->run (command, argv, &error))
    return EXIT_FINE;

  fflush (stdout);
  g_printerr ("%s\n", error->message);
  if (error->domain == G_OPTION_ERROR)
    g_printerr (_ ("Usage: mindwright-cli %s %s\nAdd --help to see more.\n"), command->name,
                _ (command->usage));
  return g_error_matches (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_PROBLEMS) ? EXIT_PROBLEMS
                                                                                : EXIT_BAD_INPUT;
}

static ExitStatus
dispatch (const char *const *argv)
{
  if (!argv[0]) {
    print_overview (stderr);
    return EXIT_BAD_INPUT;
  }
  if (g_str_equal (argv[0], "--version")) {
    g_print ("mindwright-cli %s\n", MW_VERSION);
    return EXIT_FINE;
  }
  if (!g_strv_contains ((const char *[]){ "--help", "-h", "help", NULL }, argv[0]))
    return run_command (argv);
  if (argv[1])
    return run_command ((const char *[]){ argv[1], "--help", NULL });
  print_overview (stdout);
  return EXIT_FINE;
}

/* In UTF-8, and without the codes in a project's text that a terminal would obey. */
static void
put_safely (const char *text, FILE *stream)
{
  g_autofree char *safe = g_strdup (text);

  for (char *c = safe; *c; c++)
    if (g_ascii_iscntrl (*c) && *c != '\n' && *c != '\t')
      *c = ' ';
  fputs (safe, stream);
}

static void
print_result (const char *text)
{
  put_safely (text, stdout);
}

static void
print_message (const char *text)
{
  put_safely (text, stderr);
}

static void
set_up_language (void)
{
  setlocale (LC_ALL, "");
  /* Scripts often run with no locale, where a name such as Zoë could be neither given nor shown. */
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    setlocale (LC_CTYPE, "C.UTF-8");
  g_set_print_handler (print_result);
  g_set_printerr_handler (print_message);
  mw_language_bind_translations ();
}

int
main (int argc, char **argv)
{
  set_up_language ();
  /* A limit on file size should fail a save, which cleans up, and not kill the program. */
  signal (SIGXFSZ, SIG_IGN);

  ExitStatus status = dispatch ((const char *const *) argv + MIN (argc, 1));
  if (fflush (stdout) != 0 || ferror (stdout)) {
    g_printerr (_ ("The results could not be written: %s\n"), g_strerror (errno));
    return EXIT_BAD_INPUT;
  }
  return status;
}
