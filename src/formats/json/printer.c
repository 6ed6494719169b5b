#include "formats/json/printer.h"

#include <string.h>

MwJsonPrinter
mw_json_printer_begin (void)
{
  return (MwJsonPrinter){ .text = g_string_new (NULL) };
}

char *
mw_json_printer_finish (MwJsonPrinter *self)
{
  return g_string_free (g_steal_pointer (&self->text), FALSE);
}

static void
print_line_end (MwJsonPrinter *self)
{
  g_string_append_c (self->text, '\n');
  for (guint i = 0; i < 2 * self->depth; i++)
    g_string_append_c (self->text, ' ');
}

static void
print_string (MwJsonPrinter *self, const char *string)
{
  static const char special[] = "\"\\\n\r\t", escapes[] = "\"\\nrt";

  g_string_append_c (self->text, '"');
  for (const char *c = string; *c; c++) {
    const char *found = strchr (special, *c);
    if (found)
      g_string_append_printf (self->text, "\\%c", escapes[found - special]);
    else if (g_ascii_iscntrl (*c))
      g_string_append_printf (self->text, "\\u%04x", (guint) *c);
    else
      g_string_append_c (self->text, *c);
  }
  g_string_append_c (self->text, '"');
}

void
mw_json_print_open (MwJsonPrinter *self, char bracket)
{
  g_string_append_c (self->text, bracket);
  self->depth++;
  self->has_members = FALSE;
}

void
mw_json_print_close (MwJsonPrinter *self, char bracket)
{
  self->depth--;
  if (self->has_members)
    print_line_end (self);
  g_string_append_c (self->text, bracket);
  self->has_members = TRUE;
}

void
mw_json_print_member (MwJsonPrinter *self, const char *key)
{
  if (self->has_members)
    g_string_append_c (self->text, ',');
  self->has_members = TRUE;
  print_line_end (self);
  if (key) {
    print_string (self, key);
    g_string_append (self->text, ": ");
  }
}

void
mw_json_print_value (MwJsonPrinter *self, MwValue value)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  if (value.kind == MW_VALUE_TEXT)
    print_string (self, value.text);
  else if (value.kind == MW_VALUE_NUMBER)
    g_string_append (self->text, mw_number_to_text (value.number, buffer));
  else if (value.kind == MW_VALUE_BOOLEAN)
    g_string_append (self->text, value.boolean ? "true" : "false");
  else
    g_string_append (self->text, "null");
}

void
mw_json_print_text (MwJsonPrinter *self, const char *json)
{
  for (const char *c = json; *c; c++) {
    if (*c == '\n')
      print_line_end (self);
    else
      g_string_append_c (self->text, *c);
  }
}

static void
print_parsed_object (MwJsonPrinter *self, json_object *object)
{
  mw_json_print_open (self, '{');
  for (struct lh_entry *entry = mw_json_get_first_member (object); entry;
       entry = lh_entry_next (entry)) {
    mw_json_print_member (self, lh_entry_k (entry));
    mw_json_print_parsed (self, lh_entry_v (entry));
  }
  mw_json_print_close (self, '}');
}

static void
print_parsed_array (MwJsonPrinter *self, json_object *array)
{
  mw_json_print_open (self, '[');
  for (size_t i = 0; i < json_object_array_length (array); i++) {
    mw_json_print_member (self, NULL);
    mw_json_print_parsed (self, json_object_array_get_idx (array, i));
  }
  mw_json_print_close (self, ']');
}

void
mw_json_print_parsed (MwJsonPrinter *self, json_object *value)
{
  if (json_object_is_type (value, json_type_object))
    print_parsed_object (self, value);
  else if (json_object_is_type (value, json_type_array))
    print_parsed_array (self, value);
  else if (json_object_is_type (value, json_type_string))
    print_string (self, json_object_get_string (value));
  else if (json_object_is_type (value, json_type_double) && !json_object_get_userdata (value))
    mw_json_print_value (self, mw_value_number (json_object_get_double (value)));
  else
    g_string_append (self->text, json_object_to_json_string (value));
}
