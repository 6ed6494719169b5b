#include "config.h"

#include "formats/data-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/library/bounds.h"
#include "formats/curve/godot.h"
#include "formats/curve/unreal.h"
#include "formats/file.h"

struct MwDataFile {
  char *name;
  char *stem; /* without the ending, and short enough for a record's name */
  char *text;
  gboolean is_windows_text;
};

gboolean
mw_data_file_is_recognized (GFile *file)
{
  static const char *const endings[] = { ".csv", ".tsv",  ".txt", ".tres", ".tscn",
                                         ".ods", ".xlsx", ".xls", NULL };
  g_autofree char *name = mw_file_dup_display_name (file);
  const char *dot = strrchr (name, '.');
  g_autofree char *ending = g_ascii_strdown (dot ? dot : "", -1);

  return g_strv_contains (endings, ending);
}

static void
name_file_in_error (const char *name, GError **error)
{
  if (!error || !*error)
    return;

  g_auto (GStrv) lines = g_strsplit ((*error)->message, "\n", -1);
  g_autofree char *joint = g_strconcat ("\n", name, ": ", NULL);

  g_free ((*error)->message);
  (*error)->message = g_strjoinv (joint, lines);
  g_prefix_error (error, "%s: ", name);
}

static gboolean
starts_with (GBytes *bytes, const char *start)
{
  return g_bytes_get_size (bytes) >= strlen (start)
         && memcmp (g_bytes_get_data (bytes, NULL), start, strlen (start)) == 0;
}

/* Excel on Windows saves plain "CSV" in Windows-1252, and says so nowhere. */
static gboolean
decode (MwDataFile *self, GBytes *bytes, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (starts_with (bytes, "PK\3\4") || starts_with (bytes, "\xd0\xcf\x11\xe0"))
    return mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN,
                           _ ("This is a spreadsheet’s own format; save the sheet as CSV"));

  self->text = mw_text_decode (bytes, &cause);
  if (!self->text && !memchr (data, '\0', size) && !starts_with (bytes, "\xef\xbb\xbf")) {
    self->text = g_convert (data, (gssize) size, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
    self->is_windows_text = TRUE;
  }
  if (!self->text) {
    g_propagate_error (error, g_steal_pointer (&cause));
    return FALSE;
  }

  /* Old programs end a file with Ctrl+Z. */
  if (g_str_has_suffix (self->text, "\x1a"))
    self->text[strlen (self->text) - 1] = '\0';
  return self->text[strspn (self->text, " \t\r\n")]
         || mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("The file is empty"));
}

MwDataFile *
mw_data_file_new (const char *name, GBytes *bytes, GError **error)
{
  MwDataFile *self = g_new0 (MwDataFile, 1);
  const char *dot = strrchr (name, '.');
  glong length = g_utf8_strlen (name, dot && dot > name ? dot - name : -1);

  self->name = g_strdup (name);
  self->stem = g_utf8_substring (name, 0, MIN (length, MW_MAX_NAME));
  if (decode (self, bytes, error))
    return self;
  mw_data_file_free (self);
  name_file_in_error (name, error);
  return NULL;
}

MwDataFile *
mw_data_file_read (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = mw_file_read (file, error);
  g_autofree char *name = mw_file_dup_display_name (file);

  if (bytes)
    return mw_data_file_new (name, bytes, error);
  mw_file_prefix_error (error, file);
  return NULL;
}

void
mw_data_file_free (MwDataFile *self)
{
  g_free (self->name);
  g_free (self->stem);
  g_free (self->text);
  g_free (self);
}

const char *
mw_data_file_get_name (const MwDataFile *self)
{
  return self->name;
}

GPtrArray *
mw_curves_read (const char *text, const char *name, GError **error)
{
  if (mw_godot_recognize (text))
    return mw_godot_read (text, name, error);
  if (mw_unreal_recognize (text))
    return mw_unreal_read (text, name, error);
  return mw_unreal_read_csv (text, name, error);
}

const MwCsvTable *
mw_data_file_choose_table (const MwDataFile *self, const MwCsvTable *wanted)
{
  if (wanted && wanted->list->kind != MW_ROW_CURVE)
    return wanted;
  if (mw_godot_recognize (self->text))
    return NULL;

  const MwCsvTable *guess = mw_csv_guess_table (self->text, self->stem);
  if (!wanted || guess)
    return wanted ? wanted : guess;

  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) curves = mw_curves_read (self->text, self->stem, &error);
  return !curves && g_error_matches (error, MW_FORMAT_ERROR, MW_FORMAT_ERROR_FOREIGN) ? wanted
                                                                                      : NULL;
}

static gboolean
import (const MwDataFile *self, const MwCsvOptions *options, MwDocument *document,
        MwImportReport *report, GError **error)
{
  if (options->table) {
    g_autoptr (MwGrid) grid = mw_csv_read_grid (self->text, options->table, error);

    return grid && mw_csv_import (grid, options, document, report, error);
  }

  g_autoptr (GPtrArray) curves = mw_curves_read (self->text, self->stem, error);
  return curves && mw_foreign_curves_import (curves, document, report, error);
}

static void
warn_of_sum (MwImportReport *report)
{
  const char *const sums[] = { "Total", "Totals", "Grand Total", "Sum", "Average", _ ("Total") };

  if (report->changes->len == 0)
    return;

  const MwImportChange *last =
    &g_array_index (report->changes, MwImportChange, report->changes->len - 1);
  for (guint i = 0; last->kind == MW_IMPORT_ADDED && i < G_N_ELEMENTS (sums); i++) {
    if (mw_names_match (last->title, sums[i])) {
      mw_import_report_note (
        report, _ ("The last row, “%s”, is taken as a record; if it only sums up, leave it out"),
        last->title);
      return;
    }
  }
}

MwImportReport *
mw_data_file_import (const MwDataFile *self, const MwCsvOptions *options, MwDocument *document,
                     GError **error)
{
  g_autoptr (MwImportReport) report = mw_import_report_new ();

  if (self->is_windows_text)
    mw_import_report_note (
      report, "%s", _ ("The file is not UTF-8, and was read as Windows-1252; check its accents"));
  if (!import (self, options, document, report, error)) {
    name_file_in_error (self->name, error);
    return NULL;
  }
  warn_of_sum (report);
  return g_steal_pointer (&report);
}
