#include "config.h"

#include "formats/curve/scanner.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/csv/grid.h"
#include "formats/file.h"

char
mw_scanner_peek (MwScanner *self)
{
  while (g_unichar_isspace (g_utf8_get_char (self->at)))
    self->at = g_utf8_next_char (self->at);
  return *self->at;
}

gboolean
mw_scanner_take (MwScanner *self, const char *token)
{
  if (!mw_scanner_peek (self) || g_ascii_strncasecmp (self->at, token, strlen (token)) != 0)
    return FALSE;
  self->at += strlen (token);
  return TRUE;
}

/* `token` is NULL for a number. */
static gboolean
fail_to_find (const MwScanner *self, const char *token, GError **error)
{
  g_autofree char *found = mw_grid_dup_excerpt (self->at);

  if (!*self->at)
    return mw_format_fail (
      error, MW_FORMAT_ERROR_DAMAGED,
      _ ("The text ends too soon; it is cut off, or a closing bracket is missing"));
  if (!token)
    return mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("Expected a number, but found “%s”"),
                           found);
  return mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("Expected “%s”, but found “%s”"), token,
                         found);
}

gboolean
mw_scanner_expect (MwScanner *self, const char *token, GError **error)
{
  return mw_scanner_take (self, token) || fail_to_find (self, token, error);
}

char *
mw_scanner_dup_word (MwScanner *self)
{
  mw_scanner_peek (self);

  const char *start = self->at;
  while (g_ascii_isalnum (*self->at) || *self->at == '_')
    self->at++;
  return g_strndup (start, self->at - start);
}

gboolean
mw_scanner_read_number (MwScanner *self, double *out_number, GError **error)
{
  char *end;

  mw_scanner_peek (self);
  *out_number = g_ascii_strtod (self->at, &end);
  if (end == self->at)
    return fail_to_find (self, NULL, error);
  self->at = end;
  return TRUE;
}

gboolean
mw_scanner_locate_error (const MwScanner *self, GError **error)
{
  const char *line = self->at;

  while (line > self->text && line[-1] != '\n' && line[-1] != '\r')
    line--;
  g_prefix_error (error, _ ("Line %u, character %ld: "), mw_text_count_lines (self->text, self->at),
                  g_utf8_pointer_to_offset (line, self->at) + 1);
  return FALSE;
}
