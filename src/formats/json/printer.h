/* JSON's punctuation and layout: a member a line, indented by two spaces. */
#pragma once

#include "document/value.h"
#include "formats/json/parse.h"

typedef struct MwJsonPrinter {
  GString *text;
  guint depth;
  gboolean has_members; /* whether the innermost open bracket has any yet */
} MwJsonPrinter;

MwJsonPrinter mw_json_printer_begin (void);
/* Gives the text, with no final line end. */
char *mw_json_printer_finish (MwJsonPrinter *self);

void mw_json_print_open (MwJsonPrinter *self, char bracket);
void mw_json_print_close (MwJsonPrinter *self, char bracket);
/* Comes before each value within brackets. In an array, `key` is NULL. */
void mw_json_print_member (MwJsonPrinter *self, const char *key);

/* Any value but a row. An empty one is null. */
void mw_json_print_value (MwJsonPrinter *self, MwValue value);
/* Text that is JSON already, indented to fit. */
void mw_json_print_text (MwJsonPrinter *self, const char *json);
/* What was parsed, with each number spelled as it was. */
void mw_json_print_parsed (MwJsonPrinter *self, json_object *value);
