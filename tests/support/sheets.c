#include "support/sheets.h"

#include <string.h>

const char *
mw_test_import_bytes (MwDocument *document, const MwCsvOptions *options, GBytes *bytes)
{
  static char *outcome;
  g_autoptr (GError) error = NULL;
  g_autoptr (MwDataFile) file = mw_data_file_new ("sheet.csv", bytes, &error);
  g_autoptr (MwImportReport) report =
    file ? mw_data_file_import (file, options, document, &error) : NULL;
  g_autofree char *summary = report ? mw_import_report_dup_summary (report) : NULL;
  g_autofree char *notes = report ? mw_import_report_dup_notes (report) : NULL;

  g_free (outcome);
  outcome = g_strjoin ("\n", report ? summary : error->message, notes, NULL);
  return outcome;
}

const char *
mw_test_import (MwDocument *document, const char *table, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  MwCsvOptions options = { .table = table ? mw_csv_find_table (table, NULL) : NULL };

  g_assert_true (!table || options.table);
  return mw_test_import_bytes (document, &options, bytes);
}
