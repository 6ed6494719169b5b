#include "config.h"

#include "formats/project-limits.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/error.h"

gboolean
mw_format_check_version (double version, GError **error)
{
  if (version < 1 || version != floor (version))
    return mw_format_fail (
      error, MW_FORMAT_ERROR_DAMAGED,
      _ ("The format’s version must be a whole number from 1, without quotes"));
  if (version > MW_FORMAT_VERSION)
    return mw_format_fail (
      error, MW_FORMAT_ERROR_NEWER,
      _ ("This project is from a newer Mindwright: its format is version %.0f, and this release "
         "reads up to version %d"),
      version, MW_FORMAT_VERSION);
  return TRUE;
}

gboolean
mw_format_check_row_count (gsize rows, GError **error)
{
  return rows <= MW_MAX_FILE_ROWS
         || mw_format_fail (error, MW_FORMAT_ERROR_LIMIT,
                            _ ("A file is limited to %d rows of all kinds together"),
                            MW_MAX_FILE_ROWS);
}
