/* mindwright-cli convert: saves a project as another kind of file. */
#include "config.h"

#include <glib/gi18n.h>

#include "cli/command.h"

static gboolean
run (const MwCommand *self, const char *const *argv, GError **error)
{
  g_auto (GStrv) arguments = mw_command_parse (self, argv, NULL, error);
  g_autoptr (MwDocument) document = arguments ? mw_cli_load (arguments[0], error) : NULL;

  return document && mw_cli_save (document, arguments[1], error);
}

const MwCommand mw_command_convert = {
  .name = "convert",
  .usage = N_ ("IN OUT"),
  .summary = N_ ("Save a project as .mind, .json or .mwpack, by OUT’s ending"),
  .min_arguments = 2,
  .max_arguments = 2,
  .run = run,
};
