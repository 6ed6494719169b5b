/* mindwright-cli merge: joins two versions of a project, as a git merge driver does. */
#include "config.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "document/merge.h"
#include "formats/project-file.h"

static gboolean
run (const MwCommand *self, const char *const *argv, GError **error)
{
  g_auto (GStrv) arguments = mw_command_parse (self, argv, NULL, error);
  g_autoptr (MwDocument) base = arguments ? mw_cli_load_version (arguments[0], error) : NULL;
  g_autoptr (MwDocument) ours = base ? mw_cli_load (arguments[1], error) : NULL;
  g_autoptr (MwDocument) theirs = ours ? mw_cli_load (arguments[2], error) : NULL;
  g_autoptr (GPtrArray) conflicts = theirs ? mw_document_merge (ours, base, theirs, error) : NULL;
  g_autoptr (GFile) file = conflicts ? g_file_new_for_path (arguments[1]) : NULL;

  if (!conflicts || !mw_project_save_in_place (ours, file, error))
    return FALSE;

  for (guint i = 0; i < conflicts->len; i++) {
    const MwConflict *conflict = conflicts->pdata[i];
    g_autofree char *line = g_strdup_printf ("%s: %s", conflict->path, conflict->message);

    g_print ("%s\n", g_strdelimit (line, "\n", ' '));
  }
  if (conflicts->len > 0)
    g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_PROBLEMS,
                 ngettext ("The merge has %u conflict; open the project and see Problems",
                           "The merge has %u conflicts; open the project and see Problems",
                           conflicts->len),
                 conflicts->len);
  return conflicts->len == 0;
}

const MwCommand mw_command_merge = {
  .name = "merge",
  .usage = N_ ("BASE OURS THEIRS"),
  .summary = N_ ("Make in OURS the changes from BASE to THEIRS"),
  .min_arguments = 3,
  .max_arguments = 3,
  .run = run,
};
