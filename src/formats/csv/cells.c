#include "config.h"

#include "formats/csv/cells.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "document/cell.h"
#include "document/spelling.h"
#include "formats/csv/grid.h"

#define LONGEST_WORD 64 /* bytes; no truth value, choice or date is longer */

/* A spreadsheet saves a truth value in its own language. */
static const char *const truths[] = { "true", "wahr", "vrai",   "verdadero", "verdadeiro", "vero",
                                      "waar", "sant", "prawda", "истина",    NULL };
static const char *const falsehoods[] = { "false",  "falsch", "faux", "falso", "onwaar",
                                          "falskt", "fałsz",  "ложь", NULL };

static gboolean
is_among (const char *text, const char *const *words)
{
  if (strnlen (text, LONGEST_WORD) == LONGEST_WORD)
    return FALSE;

  g_autofree char *lower = g_utf8_strdown (text, -1);
  return g_strv_contains (words, lower);
}

/* --- Text --- */

static gboolean
starts_with_month (const char *text)
{
  static const char *const months[] = { "jan", "feb", "mar", "mär", "apr", "may", "mai", "jun",
                                        "jul", "aug", "sep", "oct", "okt", "nov", "dec", "dez" };

  for (guint i = 0; i < G_N_ELEMENTS (months); i++) {
    if (g_ascii_strncasecmp (text, months[i], strlen (months[i])) == 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
may_be_number_or_date (const char *text)
{
  if (!strpbrk (text, "0123456789") || *text == '#')
    return FALSE;
  return !g_unichar_isalpha (g_utf8_get_char (text)) || starts_with_month (text);
}

/* Apostrophes that a text starts with are passed over, so that taking one away is never wrong. */
static gboolean
needs_guard (const char *text)
{
  text += strspn (text, "'");
  return strchr ("=+-@", *text) || g_unichar_isspace (g_utf8_get_char (text))
         || may_be_number_or_date (text) || is_among (text, truths) || is_among (text, falsehoods);
}

/* Space at the end of a cell is dropped as stray, unless an apostrophe closes it in. */
static gboolean
needs_closing (const char *text, gsize length)
{
  while (length > 0 && text[length - 1] == '\'')
    length--;
  return length > 0 && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (text + length)));
}

char *
mw_csv_dup_guarded (const char *text)
{
  if (needs_closing (text, strlen (text)))
    return g_strconcat ("'", text, "'", NULL);
  return g_strconcat (*text && needs_guard (text) ? "'" : "", text, NULL);
}

char *
mw_csv_dup_unguarded (const char *cell)
{
  gsize length = strlen (cell);

  /* ="007" is how other programs keep a cell as text. */
  if (length > 2 && g_str_has_prefix (cell, "=\"") && strchr (cell + 2, '"') == cell + length - 1)
    return g_strndup (cell + 2, length - 3);
  if (*cell != '\'')
    return g_strdup (cell);
  if (length > 2 && cell[length - 1] == '\'' && needs_closing (cell + 1, length - 2))
    return g_strndup (cell + 1, length - 2);
  return g_strdup (cell + needs_guard (cell + 1));
}

/* --- Writing --- */

char *
mw_csv_dup_cell (const MwRow *row, const MwField *field, char decimal_mark)
{
  MwValue value = mw_row_get_portable (row, field);
  gboolean is_default = mw_row_is_default (row, field);

  if (value.kind == MW_VALUE_EMPTY || (is_default && !mw_row_applies (row, field)))
    return g_strdup ("");
  if (value.kind == MW_VALUE_BOOLEAN)
    return g_strdup (value.boolean ? "true" : "false");
  if (value.kind == MW_VALUE_NUMBER)
    return mw_csv_dup_number (value.number, decimal_mark);
  return *value.text || is_default ? mw_csv_dup_guarded (value.text) : g_strdup ("'");
}

/* --- Reading --- */

gboolean
mw_csv_field_is_numeric (const MwField *field)
{
  return field->type == MW_FIELD_REAL || field->type == MW_FIELD_INTEGER
         || field->type == MW_FIELD_STEP || field->type == MW_FIELD_LEVEL;
}

static gboolean
read_number (const MwRow *row, const MwField *field, const char *cell, const MwDecimalMark *mark,
             MwValue *out_value, GError **error)
{
  MwValue present = mw_row_get_portable (row, field);
  double number;

  if (!mw_csv_read_number (cell, mw_cell_get_unit (row, field), mark, &number, error))
    return FALSE;

  if (present.kind == MW_VALUE_NUMBER && mw_csv_numbers_match (number, present.number))
    number = present.number;
  else if ((field->type == MW_FIELD_INTEGER || field->type == MW_FIELD_STEP)
           && number != floor (number))
    return mw_format_fail (error, MW_FORMAT_ERROR_TYPE, _ ("“%s” is not a whole number"), cell);
  *out_value = mw_value_number (number);
  return TRUE;
}

static gboolean
read_boolean (const MwRow *row, const MwField *field, const char *cell, MwValue *out_value,
              GError **error)
{
  gboolean yes = is_among (cell, truths)
                 || is_among (cell, (const char *[]){ "y", "t", "x", "ja", "oui", "1.0", NULL });

  if (yes || is_among (cell, falsehoods)
      || is_among (cell, (const char *[]){ "n", "f", "nein", "non", "0.0", NULL })) {
    *out_value = mw_value_boolean (yes);
    return TRUE;
  }

  g_autofree char *excerpt = mw_grid_dup_excerpt (cell);
  return mw_cell_parse (row, field, excerpt, out_value, error);
}

static const MwOption *
find_option (const MwField *field, const char *text)
{
  g_autofree char *wanted = mw_spelling_squeeze (text);

  for (const MwOption *option = field->options; option->key; option++) {
    g_autofree char *key = mw_spelling_squeeze (option->key);

    if (g_str_equal (wanted, key))
      return option;
  }
  for (const MwOption *option = field->options; option->key; option++) {
    if (mw_names_match (text, option->label) || mw_names_match (text, _ (option->label)))
      return option;
  }
  return NULL;
}

static gboolean
read_choice (const MwField *field, const char *text, MwValue *out_value, GError **error)
{
  g_autofree char *excerpt = mw_grid_dup_excerpt (text);
  const MwOption *option = strlen (text) < LONGEST_WORD ? find_option (field, text) : NULL;

  /* The choice "true" comes back from a spreadsheet as its own word for that. */
  if (!option && is_among (text, truths))
    option = find_option (field, "true");
  if (option) {
    *out_value = mw_value_copy (mw_value_text (option->key));
    return TRUE;
  }

  g_autoptr (GString) choices = g_string_new (NULL);
  for (option = field->options; option->key; option++)
    g_string_append_printf (choices, "%s%s", choices->len ? ", " : "", option->key);

  g_autofree char *message =
    mw_spelling_dup_message (mw_spelling_suggest_option (excerpt, field),
                             _ ("“%s” is not one of the choices: %s"), excerpt, choices->str);
  return mw_format_fail (error, MW_FORMAT_ERROR_TYPE, "%s", message);
}

/* A level that is no number is a severity's name; but 1,250 is neither. */
static gboolean
is_severity_name (const char *cell, const char *unit)
{
  double number;

  return *cell == '\''
         || !mw_csv_read_number (cell, unit, &(MwDecimalMark){ .saw_point = TRUE }, &number, NULL);
}

gboolean
mw_csv_read_cell (const MwRow *row, const MwField *field, const char *cell,
                  const MwDecimalMark *mark, MwValue *out_value, GError **error)
{
  *out_value = mw_value_empty ();
  if (!*cell)
    return TRUE;

  g_autofree char *text = mw_csv_dup_unguarded (cell);
  if (field->type == MW_FIELD_BOOLEAN)
    return read_boolean (row, field, text, out_value, error);
  if (mw_csv_field_is_numeric (field)
      && (field->type != MW_FIELD_LEVEL || !is_severity_name (cell, mw_cell_get_unit (row, field))))
    return read_number (row, field, text, mark, out_value, error);
  if (field->type == MW_FIELD_CHOICE
      && !mw_value_equal (mw_row_get (row, field), mw_value_text (text)))
    return read_choice (field, text, out_value, error);

  *out_value = mw_value_take_text (g_steal_pointer (&text));
  return TRUE;
}
