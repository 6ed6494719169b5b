#include "document/value.h"

gboolean
mw_value_equal (MwValue a, MwValue b)
{
  if (a.kind != b.kind)
    return FALSE;

  switch (a.kind) {
  case MW_VALUE_BOOLEAN:
    return a.boolean == b.boolean;
  case MW_VALUE_NUMBER:
    return a.number == b.number;
  case MW_VALUE_TEXT:
    return g_str_equal (a.text, b.text);
  case MW_VALUE_ROW:
    return a.row == b.row;
  case MW_VALUE_EMPTY:
    break;
  }
  return TRUE;
}

MwValue
mw_value_copy (MwValue value)
{
  return value.kind == MW_VALUE_TEXT ? mw_value_take_text (g_strdup (value.text)) : value;
}

MwValue
mw_value_take_text (char *text)
{
  return mw_value_text (text);
}

void
mw_value_clear (MwValue *value)
{
  if (value->kind == MW_VALUE_TEXT)
    g_free ((char *) value->text);
  *value = mw_value_empty ();
}

const char *
mw_number_to_text (double number, char buffer[static G_ASCII_DTOSTR_BUF_SIZE])
{
  /* %g drops trailing zeros, so 15 digits is already the shortest for any number that has fewer. */
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++) {
    g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, formats[i], number);
    if (g_ascii_strtod (buffer, NULL) == number)
      break;
  }
  return buffer;
}
