/* mindwright-cli check: lists a project's problems. */
#include "config.h"

#include <glib/gi18n.h>

#include "cli/command.h"

static gboolean
run (const MwCommand *self, const char *const *argv, GError **error)
{
  g_auto (GStrv) arguments = mw_command_parse (self, argv, NULL, error);
  g_autoptr (MwDocument) document = arguments ? mw_cli_load (arguments[0], error) : NULL;

  if (!document)
    return FALSE;

  const GPtrArray *problems = mw_document_get_problems (document);
  for (guint i = 0; i < problems->len; i++) {
    g_autofree char *line = mw_cli_dup_problem_line (problems->pdata[i]);
    g_print ("%s\n", line);
  }
  return mw_cli_check_no_errors (document, error);
}

const MwCommand mw_command_check = {
  .name = "check",
  .usage = N_ ("FILE"),
  .summary = N_ ("List a project’s errors and warnings"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run,
};
