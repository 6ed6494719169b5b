#include "formats/error.h"

G_DEFINE_QUARK (mw_format_error, mw_format_error)

gboolean
mw_format_fail (GError **error, MwFormatError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* A message may repeat a piece of a damaged file, and a label shows only UTF-8. */
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  g_set_error_literal (error, MW_FORMAT_ERROR, code, valid);
  return FALSE;
}
