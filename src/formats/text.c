/* Text in the encodings that editors and shells save. */
#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/file.h"

/* Tells a wide encoding by its byte order mark or else by the zeros around an ASCII first
 * character. NULL for UTF-8. */
static const char *
guess_wide_encoding (const guint8 *data, gsize size)
{
  if (size < 4)
    return NULL;
  if (data[0] == 0 && data[1] == 0)
    return "UTF-32BE";
  if (data[0] == 0 || (data[0] == 0xfe && data[1] == 0xff))
    return "UTF-16BE";
  if (data[1] == 0 || (data[0] == 0xff && data[1] == 0xfe))
    return data[2] == 0 && data[3] == 0 ? "UTF-32LE" : "UTF-16LE";
  return NULL;
}

guint
mw_text_count_lines (const char *text, const char *place)
{
  guint line = 1;

  for (const char *c = text; c < place; c++)
    line += *c == '\n' || (*c == '\r' && c[1] != '\n');
  return line;
}

static char *
dup_utf8 (const char *text, gsize size, GError **error)
{
  static const char mark[] = "\xef\xbb\xbf";
  const char *end;

  if (size == 0)
    return g_strdup ("");
  if (!g_utf8_validate_len (text, size, &end)) {
    mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED,
                    *end == '\0' ? _ ("Line %u: There is a zero byte, which text cannot hold")
                                 : _ ("Line %u: The text is not UTF-8; save it in that encoding"),
                    mw_text_count_lines (text, end));
    return NULL;
  }
  while (end - text >= (gssize) strlen (mark) && memcmp (text, mark, strlen (mark)) == 0)
    text += strlen (mark);
  return g_strndup (text, end - text);
}

char *
mw_text_decode (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *encoding = guess_wide_encoding ((const guint8 *) data, size);

  if (!encoding)
    return dup_utf8 (data, size, error);

  g_autofree char *converted = g_convert (data, size, "UTF-8", encoding, NULL, &size, NULL);
  if (!converted) {
    mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED,
                    _ ("This is not text in UTF-8, UTF-16 or UTF-32"));
    return NULL;
  }
  return dup_utf8 (converted, size, error);
}
