/* mindwright-cli export: writes a table as CSV. */
#include "config.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "formats/csv/csv.h"

static void
print_tables (void)
{
  const GPtrArray *tables = mw_csv_get_tables ();

  for (guint i = 0; i < tables->len; i++)
    g_print ("%s\n", ((const MwCsvTable *) tables->pdata[i])->name);
}

static gboolean
run (const MwCommand *self, const char *const *argv, GError **error)
{
  g_autofree char *name = NULL;
  gboolean decimal_comma = FALSE, list_tables = FALSE;
  const GOptionEntry entries[] = {
    { "table", 0, 0, G_OPTION_ARG_STRING, &name, N_ ("The table or list to write"), N_ ("TABLE") },
    { "decimal-comma", 0, 0, G_OPTION_ARG_NONE, &decimal_comma,
      N_ ("Write decimal commas, with semicolons between cells"), NULL },
    { "list-tables", 0, 0, G_OPTION_ARG_NONE, &list_tables, N_ ("List the tables instead"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = mw_command_parse (self, argv, entries, error);

  if (!arguments)
    return FALSE;
  if (list_tables) {
    print_tables ();
    return TRUE;
  }
  if (!name || !arguments[0]) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         name ? _ ("An argument is missing")
                              : _ ("Say which table with --table; --list-tables lists them"));
    return FALSE;
  }

  const MwCsvTable *table = mw_csv_find_table (name, error);
  g_autoptr (MwDocument) document = table ? mw_cli_load (arguments[0], error) : NULL;
  if (!document)
    return FALSE;

  g_autofree char *text = mw_csv_write (document, table, NULL, decimal_comma ? ',' : '.');
  if (arguments[1] && !g_str_equal (arguments[1], "-")) {
    g_autoptr (GFile) file = g_file_new_for_path (arguments[1]);

    return mw_csv_save (text, file, error);
  }

  /* The byte order mark is for Excel, and would trip the next program in a pipe. */
  g_print ("%s", g_utf8_next_char (text));
  return TRUE;
}

const MwCommand mw_command_export = {
  .name = "export",
  .usage = N_ ("FILE --table TABLE [OUT.csv]"),
  .summary = N_ ("Write a table or a list as CSV"),
  .min_arguments = 0,
  .max_arguments = 2,
  .run = run,
};
