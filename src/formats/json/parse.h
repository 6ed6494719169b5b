/* JSON text to json-c's objects, for any format that is built on JSON. */
#pragma once

#include <glib.h>
#include <json.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_object, json_object_put)

/* Parses UTF-8 text that holds one object or array; an error names the line. What json-c alone
 * would drop without a word, such as a repeated key, is an error too. */
json_object *mw_json_parse (const char *text, GError **error);

/* From an opening quote to its closing one, or to the end of the text. */
const char *mw_json_find_closing_quote (const char *c);

/* Goes through the keys of a text's outermost object without parsing it, so the text may be damaged
 * or of any size. Start with only `place` set. */
typedef struct MwJsonSkimmer {
  const char *place; /* the start of the text, and then of the latest key's value */
  int depth;
} MwJsonSkimmer;

/* The next key as it is written, or NULL after the last. */
char *mw_json_skimmer_dup_next_key (MwJsonSkimmer *self);

gboolean mw_json_is_number (json_object *value);
/* Right even for an integer beyond 64 bits. Infinite if no double is that large. */
double mw_json_get_number (json_object *number);

/* An object's members, in order: go on with lh_entry_next(). */
static inline struct lh_entry *
mw_json_get_first_member (json_object *object)
{
  return lh_table_head (json_object_get_object (object));
}
