#include "formats/error.h"

G_DEFINE_QUARK (mw_format_error, mw_format_error)

gboolean
mw_format_fail (GError **error, MwFormatError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (MW_FORMAT_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}
