/* Reads the members of another program's JSON objects, checking their types. The first failure
 * sticks: once `*error` is set, each call gives an empty value. `error` may not be NULL. */
#pragma once

#include "formats/json/parse.h"

/* NULL if it is missing or null, or if `object` is. */
json_object *mw_member_get (json_object *object, const char *key, json_type type, GError **error);

/* A list of objects, which is empty if it is missing. */
size_t mw_member_count_objects (json_object *object, const char *key, GError **error);
json_object *mw_member_get_object_at (json_object *object, const char *key, size_t position);

/* With `fallback` NULL, the member must be there. */
const char *mw_member_get_text (json_object *object, const char *key, const char *fallback,
                                GError **error);

/* A number from `min` to a billion. The first must be there. */
double mw_member_get_number (json_object *object, const char *key, double min, GError **error);
double mw_member_get_number_or (json_object *object, const char *key, double fallback,
                                GError **error);

/* A list of two numbers. FALSE if it is missing, which is an error if `required`. */
gboolean mw_member_get_pair (json_object *object, const char *key, gboolean required, double *out_x,
                             double *out_y, GError **error);

/* A whole number from 0 to a billion. */
gboolean mw_json_is_count (json_object *value);
