/* JSON text to json-c's objects, for any format that is built on JSON. */
#pragma once

#include <glib.h>
#include <json.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_object, json_object_put)

/* Parses UTF-8 text that holds one object or array; an error names the line. What json-c alone
 * would drop without a word, such as a repeated key, is an error too. */
json_object *mw_json_parse (const char *text, GError **error);
