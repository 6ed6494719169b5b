#include "config.h"

#include "formats/csv/numbers.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>
#include <string.h>

#include "document/value.h"

#define DIGITS "0123456789"
#define LONGEST_NUMBER 80 /* bytes; Unreal writes its largest with 46 */

/* A number's text in ASCII, with ' for any space or apostrophe between its digits. */
typedef struct Spelling {
  char text[LONGEST_NUMBER + 1];
  gboolean is_percent;
} Spelling;

static gboolean
spell (const char *cell, const char *unit, Spelling *out)
{
  const char *end = cell + strnlen (cell, LONGEST_NUMBER + 1);
  gsize length = 0;

  *out = (Spelling){ 0 };
  if (end - cell > LONGEST_NUMBER)
    return FALSE;
  if (unit && *unit && g_str_has_suffix (cell, unit)) {
    end -= strlen (unit);
  } else if (g_str_has_suffix (cell, "%")) {
    end--;
    out->is_percent = TRUE;
  }

  for (const char *at = cell; at < end; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    if (g_unichar_isspace (c) || c == '\'' || c == 0x2019) {
      if (length > 0 && g_ascii_isdigit (out->text[length - 1])
          && g_ascii_isdigit (*g_utf8_next_char (at)))
        out->text[length++] = '\'';
    } else if (c == 0x2212 || c == 0x2013) { /* a true minus, or a dash */
      out->text[length++] = '-';
    } else if (c < 0x80 && strchr (DIGITS ".,+-eE", (int) c)) {
      out->text[length++] = (char) c;
    } else {
      return FALSE;
    }
  }
  return TRUE;
}

static const char *
skip_sign (const char *text)
{
  return text + (*text == '-' || *text == '+');
}

/* Where the groups of thousands that `text` starts with end; or NULL if it has none. */
static const char *
skip_groups (const char *text, char mark)
{
  const char *first = skip_sign (text);
  const char *c = first + strspn (first, DIGITS);

  if (c == first || c - first > 3 || *first == '0' || *c != mark)
    return NULL;
  for (; *c == mark; c += 4) {
    if (strspn (c + 1, DIGITS) != 3)
      return NULL;
  }
  return c;
}

/* Reads it with `decimal` as its decimal mark. Any other mark must then group thousands. */
static gboolean
read_as (const char *text, char decimal, double *out_number)
{
  const char *groups_end = skip_groups (text, decimal == '.' ? ',' : '.');
  char plain[LONGEST_NUMBER + 1];
  gsize length = 0;
  char *end;

  groups_end = groups_end ? groups_end : skip_groups (text, '\'');
  if (groups_end && *groups_end && *groups_end != decimal)
    return FALSE;
  for (const char *c = text; *c; c++) {
    if (*c == decimal)
      plain[length++] = '.';
    else if (!strchr (".,'", *c))
      plain[length++] = *c;
    else if (!groups_end || c >= groups_end)
      return FALSE;
  }
  plain[length] = '\0';
  *out_number = g_ascii_strtod (plain, &end);
  return end > plain && !*end && isfinite (*out_number);
}

MwDecimalMark
mw_decimal_mark_begin (const MwGrid *grid, char otherwise)
{
  char separator = mw_grid_get_separator (grid);

  return (MwDecimalMark){ .presumed = separator == ',' ? '.' : separator == ';' ? ',' : otherwise };
}

void
mw_decimal_mark_observe (MwDecimalMark *self, const char *cell)
{
  Spelling spelling;
  double number;

  if (!strpbrk (cell, ".,") || !spell (cell, NULL, &spelling))
    return;

  gboolean with_point = read_as (spelling.text, '.', &number);
  gboolean with_comma = read_as (spelling.text, ',', &number);

  self->saw_point |= with_point && !with_comma;
  self->saw_comma |= with_comma && !with_point;
}

char
mw_decimal_mark_get_local (void)
{
  return g_str_equal (localeconv ()->decimal_point, ",") ? ',' : '.';
}

/* The decimal mark for a number that reads both ways, or 0 if there is no telling. */
static char
settle (const MwDecimalMark *mark, const char *text)
{
  if (mark->saw_point != mark->saw_comma)
    return mark->saw_point ? '.' : ',';
  return !mark->saw_point && mark->presumed && strchr (text, mark->presumed) ? mark->presumed : 0;
}

gboolean
mw_csv_read_number (const char *cell, const char *unit, const MwDecimalMark *mark,
                    double *out_number, GError **error)
{
  Spelling spelling;
  double by_point = 0, by_comma = 0;
  gboolean is_spelled = spell (cell, unit, &spelling);
  gboolean with_point = is_spelled && read_as (spelling.text, '.', &by_point);
  gboolean with_comma = is_spelled && read_as (spelling.text, ',', &by_comma);

  if (!with_point && !with_comma) {
    g_autofree char *excerpt = error ? mw_grid_dup_excerpt (cell) : NULL;

    return error
           && mw_format_fail (error, MW_FORMAT_ERROR_TYPE, _ ("“%s” is not a number"), excerpt);
  }
  if (with_point && with_comma && by_point != by_comma) {
    char decimal = settle (mark, spelling.text);

    if (!decimal)
      return mw_format_fail (error, MW_FORMAT_ERROR_TYPE,
                             _ ("“%s” could be read in two ways; leave out a mark for thousands, "
                                "or put a 0 after the decimals"),
                             cell);
    with_point = decimal == '.';
  }
  *out_number = (with_point ? by_point : by_comma) / (spelling.is_percent ? 100 : 1);
  return TRUE;
}

/* A spreadsheet shows a number that came with an exponent to three digits, and saves it so. */
static void
spell_without_exponent (double number, char digits[static LONGEST_NUMBER])
{
  for (int places = 0; places <= LONGEST_NUMBER / 2; places++) {
    char format[8], plain[LONGEST_NUMBER];

    g_snprintf (format, sizeof format, "%%.%df", places);
    if (g_ascii_strtod (g_ascii_formatd (plain, sizeof plain, format, number), NULL) == number) {
      g_strlcpy (digits, plain, LONGEST_NUMBER);
      return;
    }
  }
}

char *
mw_csv_dup_number (double number, char decimal_mark)
{
  char digits[LONGEST_NUMBER];

  if (strchr (mw_number_to_text (number, digits), 'e'))
    spell_without_exponent (number, digits);

  const char *point = strchr (digits, '.');
  gboolean looks_grouped = point && strlen (point + 1) == 3;

  return g_strconcat (g_strdelimit (digits, ".", decimal_mark), looks_grouped ? "0" : "", NULL);
}

gboolean
mw_csv_numbers_match (double read, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (read == number)
    return TRUE;
  g_ascii_formatd (digits, sizeof digits, "%.15g", read);
  return g_ascii_strtod (digits, NULL) == read && fabs (read - number) <= fabs (number) * 1e-14;
}
