#include "config.h"

#include "document/cell.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

#include "document/document.h"
#include "document/row-private.h"
#include "document/wording.h"
#include "document/words.h"

#define MINUS "−"
#define SHOWN_DECIMALS 3
#define MOST_NAMES_SHOWN 8

static gboolean
locale_has_decimal_comma (void)
{
  return g_str_equal (localeconv ()->decimal_point, ",");
}

char *
mw_format_number (double number, int decimals)
{
  if (isinf (number))
    return g_strdup (number > 0 ? "∞" : MINUS "∞");

  g_autofree char *digits = g_strdup_printf ("%.*f", decimals, fabs (number));
  gsize length = strlen (digits);

  if (decimals > 0) {
    while (digits[length - 1] == '0')
      length--;
    while (length > 1 && !g_ascii_isdigit (digits[length - 1]))
      length--;
    digits[length] = '\0';
  }
  return g_strconcat (number < 0 && !g_str_equal (digits, "0") ? MINUS : "", digits, NULL);
}

char *
mw_format_quantity (double number, int decimals, const char *unit)
{
  g_autofree char *digits = mw_format_number (number, decimals);

  if (!unit || !*unit || isinf (number))
    return g_steal_pointer (&digits);

  gboolean is_tight = g_str_has_prefix (unit, "°") || g_str_equal (unit, "%")
                      || g_str_equal (unit, "×") || *unit == '/';

  return g_strconcat (digits, is_tight ? "" : " ", unit, NULL);
}

/* Without spaces, and with a true minus as a hyphen. */
static char *
dup_compact (const char *text)
{
  GString *compact = g_string_new (NULL);

  for (const char *at = text; *at; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);

    if (!g_unichar_isspace (c))
      g_string_append_unichar (compact, c == g_utf8_get_char (MINUS) ? '-' : c);
  }
  return g_string_free (compact, FALSE);
}

/* "1,250" is a thousand and more to someone whose decimal mark is the point. */
static gboolean
may_group_thousands (const char *text)
{
  return g_regex_match_simple (locale_has_decimal_comma () ? "^[-+]?[1-9]\\d{0,2}\\.\\d{3}$"
                                                           : "^[-+]?[1-9]\\d{0,2},\\d{3}$",
                               text, 0, 0);
}

gboolean
mw_parse_number (const char *text, const char *unit, double *out_number, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *digits = dup_compact (valid);
  g_autofree char *suffix = dup_compact (unit ? unit : "");
  char *end = NULL;

  if (g_str_has_suffix (digits, suffix))
    digits[strlen (digits) - strlen (suffix)] = '\0';

  if (may_group_thousands (digits)) {
    g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_VALUE,
                 _ ("“%s” could be read in two ways; write it with no mark for thousands"), valid);
    return FALSE;
  }

  g_strdelimit (digits, ",", '.');
  *out_number = g_ascii_strtod (digits, &end);
  if (end == digits || *end || digits[strspn (digits, "0123456789.+-eE")]
      || !isfinite (*out_number)) {
    g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_VALUE, _ ("“%s” is not a number"),
                 valid);
    return FALSE;
  }
  return TRUE;
}

const char *
mw_unit_get_symbol (MwUnit unit)
{
  switch (unit) {
  case MW_UNIT_METERS:
    return C_ ("meters", "m");
  case MW_UNIT_SECONDS:
    return C_ ("seconds", "s");
  case MW_UNIT_DEGREES:
    return "°";
  case MW_UNIT_PER_SECOND:
    return C_ ("per second", "/s");
  case MW_UNIT_METERS_PER_SECOND:
    return C_ ("meters per second", "m/s");
  case MW_UNIT_DEGREES_PER_SECOND:
    return C_ ("degrees per second", "°/s");
  case MW_UNIT_PERCENT:
    return "%";
  case MW_UNIT_FACTOR:
    return "×";
  default:
    return "";
  }
}

static const char *
get_variable_unit (const MwRow *row)
{
  if (mw_row_get_kind (row) == MW_ROW_VARIABLE)
    return mw_row_get_text (row, "unit");

  const MwRow *variable = mw_row_get_target (row, "variable");

  if (variable && mw_row_applies (row, mw_row_get_field (row, "variable")))
    return mw_row_get_text (variable, "unit");
  return "";
}

const char *
mw_cell_get_unit (const MwRow *row, const MwField *field)
{
  if (field->unit == MW_UNIT_OF_VARIABLE)
    return get_variable_unit (row);
  if (field->unit != MW_UNIT_OF_INPUT)
    return mw_unit_get_symbol (field->unit);

  int input = mw_row_get_choice (row, "input");

  if (input == MW_INPUT_VARIABLE)
    return get_variable_unit (row);
  return input < 0 ? "" : mw_unit_get_symbol (mw_input_get_unit (input));
}

static const char *
get_option_label (const MwField *field, const char *key)
{
  int option = mw_field_find_option (field, key);

  return option < 0 ? key : _ (field->options[option].label);
}

static char *
dup_list_display (const MwRow *row, const MwField *field)
{
  guint count = mw_row_count (row, field);

  if (field->type == MW_FIELD_PART)
    return mw_row_dup_title (mw_row_at (row, field, 0));
  if (count == 0)
    return g_strdup ("");
  if (field->kind == MW_ROW_WORD)
    return mw_row_dup_words (row);
  if (!(field->flags & MW_FIELD_BARE) || count > MOST_NAMES_SHOWN)
    return g_strdup_printf ("%u", count);

  GString *names = g_string_new (NULL);

  for (guint i = 0; i < count; i++) {
    g_autofree char *title = mw_row_dup_title (mw_row_at (row, field, i));

    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", title);
  }
  return g_string_free (names, FALSE);
}

char *
mw_cell_dup_display (const MwRow *row, const MwField *field)
{
  if (!mw_field_has_value (field))
    return dup_list_display (row, field);

  MwValue value = mw_row_get_portable (row, field);

  if (value.kind == MW_VALUE_NUMBER && field->type == MW_FIELD_STEP)
    return value.number == 0 ? g_strdup (_ ("A deleted step"))
                             : g_strdup_printf (_ ("Step %g"), value.number);
  if (value.kind == MW_VALUE_NUMBER) {
    /* A tiny number that is not 0 must not look like 0. */
    int decimals = fabs (value.number) < 0.01 ? 2 * SHOWN_DECIMALS : SHOWN_DECIMALS;

    return mw_format_quantity (value.number, decimals, mw_cell_get_unit (row, field));
  }
  return mw_cell_dup_text (row, field);
}

char *
mw_cell_dup_text (const MwRow *row, const MwField *field)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (!mw_field_has_value (field))
    return dup_list_display (row, field);

  MwValue value = mw_row_get_portable (row, field);

  switch (value.kind) {
  case MW_VALUE_BOOLEAN:
    return g_strdup (value.boolean ? _ ("Yes") : _ ("No"));
  case MW_VALUE_NUMBER:
    mw_number_to_text (value.number, digits);
    return g_strdup (locale_has_decimal_comma () ? g_strdelimit (digits, ".", ',') : digits);
  case MW_VALUE_TEXT:
    return g_strdup (field->options ? get_option_label (field, value.text) : value.text);
  default:
    return g_strdup ("");
  }
}

char *
mw_cell_dup_entry_text (const MwRow *row, const MwField *field)
{
  g_autofree char *text = mw_cell_dup_text (row, field);

  if (*text == '-' && mw_field_has_value (field)
      && mw_row_get_portable (row, field).kind == MW_VALUE_NUMBER)
    return g_strconcat (MINUS, text + 1, NULL);
  return g_steal_pointer (&text);
}

static gboolean
is_one_of (const char *text, const char *const *words)
{
  for (; *words; words++) {
    if (mw_names_match (text, *words))
      return TRUE;
  }
  return FALSE;
}

static gboolean
parse_boolean (const char *text, MwValue *out_value, GError **error)
{
  gboolean yes =
    is_one_of (text, (const char *[]){ _ ("Yes"), "yes", "true", "on", "1", "✓", NULL });

  if (!yes && !is_one_of (text, (const char *[]){ _ ("No"), "no", "false", "off", "0", NULL })) {
    g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_VALUE,
                 _ ("“%s” is neither yes nor no"), text);
    return FALSE;
  }
  *out_value = mw_value_boolean (yes);
  return TRUE;
}

static gboolean
parse_choice (const MwField *field, const char *text, MwValue *out_value, GError **error)
{
  for (const MwOption *option = field->options; option->key; option++) {
    if (is_one_of (text, (const char *[]){ option->key, option->label, _ (option->label), NULL })) {
      *out_value = mw_value_copy (mw_value_text (option->key));
      return TRUE;
    }
  }
  g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_VALUE,
               _ ("“%s” is not one of the choices for “%s”"), text, _ (field->label));
  return FALSE;
}

static gboolean
parse_number (const MwRow *row, const MwField *field, const char *text, MwValue *out_value,
              GError **error)
{
  double number = 0;

  if (!mw_parse_number (text, mw_cell_get_unit (row, field), &number, error))
    return FALSE;
  if ((field->type == MW_FIELD_INTEGER || field->type == MW_FIELD_STEP)
      && number != floor (number)) {
    g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_VALUE,
                 _ ("“%s” is not a whole number"), text);
    return FALSE;
  }
  *out_value = mw_value_number (number);
  return TRUE;
}

gboolean
mw_cell_parse (const MwRow *row, const MwField *field, const char *text, MwValue *out_value,
               GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_utf8_make_valid (text, -1));

  *out_value = mw_value_empty ();
  if (!*trimmed)
    return TRUE;

  switch (field->type) {
  case MW_FIELD_REAL:
  case MW_FIELD_INTEGER:
  case MW_FIELD_STEP:
    return parse_number (row, field, trimmed, out_value, error);
  case MW_FIELD_BOOLEAN:
    return parse_boolean (trimmed, out_value, error);
  case MW_FIELD_CHOICE:
    return parse_choice (field, trimmed, out_value, error);
  case MW_FIELD_LEVEL:
    if (parse_number (row, field, trimmed, out_value, NULL))
      return TRUE;
    break;
  case MW_FIELD_PART:
  case MW_FIELD_LIST:
    g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_VALUE, _ ("“%s” cannot be typed in"),
                 _ (field->label));
    return FALSE;
  default:
    break;
  }

  *out_value = mw_value_take_text (field->flags & MW_FIELD_MULTILINE ? g_utf8_make_valid (text, -1)
                                                                     : g_steal_pointer (&trimmed));
  return TRUE;
}

char *
mw_cell_dup_range (const MwRow *row, const MwField *field)
{
  if ((field->type != MW_FIELD_REAL && field->type != MW_FIELD_INTEGER)
      || field->min <= -MW_MAX_METERS)
    return NULL;

  const char *unit = mw_cell_get_unit (row, field);
  g_autofree char *low = mw_format_number (field->min, SHOWN_DECIMALS);
  g_autofree char *high = mw_format_quantity (field->max, SHOWN_DECIMALS, unit);

  if (field->max >= MW_MAX_METERS)
    return g_strdup_printf (_ ("%s or more"), low);
  return g_strdup_printf (_ ("%s to %s"), low, high);
}
