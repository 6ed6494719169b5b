/* A file is sections, each a heading in brackets and then properties:
 *
 *   [sub_resource type="Curve" id=1]
 *   _data = [Vector2(0, 1), 0.0, 0.0, 0, 0, Vector2(1, 0.5), -1.4, 0.0, 0, 0]
 */
#include "config.h"

#include "formats/curve/godot.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/curve/scanner.h"
#include "formats/json/parse.h"

/* Goes to the end of the line, or past it while quotes or brackets are open. */
static void
skip_statement (MwScanner *scanner)
{
  gssize depth = 0;

  if (mw_scanner_peek (scanner) == ';') {
    scanner->at += strcspn (scanner->at, "\r\n");
    return;
  }
  for (; *scanner->at && (depth > 0 || !strchr ("\r\n", *scanner->at)); scanner->at++) {
    if (*scanner->at == '"' && !*(scanner->at = mw_json_find_closing_quote (scanner->at)))
      return;
    depth += (strchr ("([{", *scanner->at) != NULL) - (strchr (")]}", *scanner->at) != NULL);
  }
}

gboolean
mw_godot_recognize (const char *text)
{
  MwScanner scanner = { text, text };

  while (mw_scanner_peek (&scanner) == ';')
    skip_statement (&scanner);
  return mw_scanner_take (&scanner, "[")
         && (mw_scanner_take (&scanner, "gd_") || mw_scanner_take (&scanner, "sub_resource"));
}

/* Of a scanner just after a heading's tag. */
static gboolean
has_curve_type (MwScanner scanner)
{
  while (g_ascii_isalpha (mw_scanner_peek (&scanner))) {
    g_autofree char *attribute = mw_scanner_dup_word (&scanner);

    if (!mw_scanner_take (&scanner, "="))
      return FALSE;
    if (g_str_equal (attribute, "type"))
      return mw_scanner_take (&scanner, "\"Curve\"");
    if (mw_scanner_peek (&scanner) == '"')
      scanner.at = mw_json_find_closing_quote (scanner.at);
    scanner.at += strcspn (scanner.at, " \t\r\n]");
  }
  return FALSE;
}

static gboolean
read_after (MwScanner *scanner, const char *token, double *out_number, GError **error)
{
  return mw_scanner_expect (scanner, token, error)
         && mw_scanner_read_number (scanner, out_number, error);
}

/* The last two numbers say only how Godot's editor moves the tangents. */
static gboolean
read_point (MwScanner *scanner, MwForeignCurve *curve, GError **error)
{
  MwForeignKey key = { .mode = MW_KEY_CUBIC };
  double editing_mode;

  return mw_scanner_expect (scanner, "Vector2", error) && read_after (scanner, "(", &key.x, error)
         && read_after (scanner, ",", &key.y, error) && mw_scanner_expect (scanner, ")", error)
         && read_after (scanner, ",", &key.arrive, error)
         && read_after (scanner, ",", &key.leave, error)
         && read_after (scanner, ",", &editing_mode, error)
         && read_after (scanner, ",", &editing_mode, error)
         && mw_foreign_curve_add_key (curve, key, error);
}

static gboolean
read_data (MwScanner *scanner, MwForeignCurve *curve, GError **error)
{
  g_array_set_size (curve->keys, 0);
  if (!mw_scanner_expect (scanner, "=", error) || !mw_scanner_expect (scanner, "[", error))
    return FALSE;
  while (!mw_scanner_take (scanner, "]")) {
    if (!read_point (scanner, curve, error)
        || (mw_scanner_peek (scanner) != ']' && !mw_scanner_expect (scanner, ",", error)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_sections (MwScanner *scanner, const char *name, GPtrArray *curves, GError **error)
{
  MwForeignCurve *curve = NULL;
  gboolean file_is_curve = FALSE;

  while (mw_scanner_peek (scanner)) {
    MwScanner ahead = *scanner;
    gboolean is_heading = mw_scanner_take (&ahead, "[");
    g_autofree char *word = mw_scanner_dup_word (&ahead);

    if (is_heading) {
      gboolean is_curve = g_str_equal (word, "resource")
                            ? file_is_curve
                            : g_str_equal (word, "sub_resource") && has_curve_type (ahead);

      file_is_curve |= g_str_equal (word, "gd_resource") && has_curve_type (ahead);
      curve = is_curve ? mw_foreign_curves_add (curves, name, error) : NULL;
      if (is_curve && !curve)
        return FALSE;
    } else if (curve && g_str_equal (word, "_data")) {
      *scanner = ahead;
      if (!read_data (scanner, curve, error))
        return FALSE;
      continue;
    }
    skip_statement (scanner);
  }
  return TRUE;
}

GPtrArray *
mw_godot_read (const char *text, const char *name, GError **error)
{
  g_autoptr (GPtrArray) curves = mw_foreign_curves_new ();
  MwScanner scanner = { text, text };

  if (!read_sections (&scanner, name, curves, error)) {
    mw_scanner_locate_error (&scanner, error);
    return NULL;
  }
  if (curves->len > 0)
    return g_steal_pointer (&curves);
  mw_format_fail (
    error, MW_FORMAT_ERROR_FOREIGN,
    _ ("It holds no Curve resource; one that it only refers to is in a file of its own"));
  return NULL;
}
