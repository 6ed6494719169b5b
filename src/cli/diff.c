/* mindwright-cli diff: says what changed from one project to another. */
#include "config.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "document/diff.h"

static gboolean
run (const MwCommand *self, const char *const *argv, GError **error)
{
  g_auto (GStrv) arguments = mw_command_parse (self, argv, NULL, error);
  g_autoptr (MwDocument) before = arguments ? mw_cli_load_version (arguments[0], error) : NULL;
  g_autoptr (MwDocument) after = before ? mw_cli_load_version (arguments[1], error) : NULL;

  if (!after)
    return FALSE;

  g_autoptr (GPtrArray) differences = mw_document_diff (before, after);

  for (guint i = 0; i < differences->len; i++) {
    const MwDifference *difference = differences->pdata[i];
    g_autofree char *line = g_strdup_printf ("%s: %s", difference->place, difference->text);

    g_print ("%s\n", g_strdelimit (line, "\n", ' '));
  }
  return TRUE;
}

const MwCommand mw_command_diff = {
  .name = "diff",
  .usage = N_ ("A B"),
  .summary = N_ ("Say what changed from one project to another"),
  .min_arguments = 2,
  .max_arguments = 2,
  .run = run,
};
