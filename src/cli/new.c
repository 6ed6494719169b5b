/* mindwright-cli new: starts a project. */
#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "cli/command.h"
#include "document/starter.h"
#include "formats/examples.h"
#include "formats/project-file.h"

/* A project named after its file, which has an ending. */
static MwDocument *
new_starter (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *stem = g_strndup (base, strrchr (base, '.') - base);
  g_autofree char *name = g_filename_display_name (stem);

  return mw_starter_new_document (name);
}

static void
print_examples (void)
{
  for (guint i = 0; i < mw_examples_count (); i++)
    g_print ("%s\n", mw_examples_get (i)->id);
}

static gboolean
run (const MwCommand *self, const char *const *argv, GError **error)
{
  g_autofree char *example = NULL;
  gboolean list_examples = FALSE;
  const GOptionEntry options[] = {
    { "example", 0, 0, G_OPTION_ARG_STRING, &example,
      N_ ("Start from an example, such as “Night Watch”"), N_ ("NAME") },
    { "list-examples", 0, 0, G_OPTION_ARG_NONE, &list_examples, N_ ("List the examples instead"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = mw_command_parse (self, argv, options, error);

  if (!arguments)
    return FALSE;
  if (list_examples) {
    print_examples ();
    return TRUE;
  }
  if (!arguments[0]) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("An argument is missing"));
    return FALSE;
  }

  g_autoptr (GFile) file = g_file_new_for_path (arguments[0]);
  MwFileKind kind = mw_project_get_file_kind (file);
  if (kind != MW_FILE_MIND && kind != MW_FILE_JSON) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("A project’s name must end in .mind or .json"));
    return FALSE;
  }

  g_autoptr (MwDocument) document =
    example ? mw_examples_load (example, error) : new_starter (file);
  return document && mw_project_create (document, file, error);
}

const MwCommand mw_command_new = {
  .name = "new",
  .usage = N_ ("FILE"),
  .summary = N_ ("Start a project, empty or from an example; never overwrites"),
  .min_arguments = 0,
  .max_arguments = 1,
  .run = run,
};
