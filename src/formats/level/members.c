#include "config.h"

#include "formats/level/members.h"

#include <glib/gi18n.h>
#include <math.h>

#include "engine/library/bounds.h"
#include "formats/error.h"

static json_object *
find_member (json_object *object, const char *key, gboolean required, GError **error)
{
  json_object *member = NULL;

  if (*error)
    return NULL;
  json_object_object_get_ex (object, key, &member);
  if (!member && required)
    mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("“%s” is missing"), key);
  return member;
}

static json_object *
check_type (json_object *member, const char *key, json_type type, GError **error)
{
  if (!member || json_object_is_type (member, type))
    return member;

  if (type == json_type_array)
    mw_format_fail (error, MW_FORMAT_ERROR_TYPE, _ ("“%s” must be a list"), key);
  else if (type == json_type_string)
    mw_format_fail (error, MW_FORMAT_ERROR_TYPE, _ ("“%s” must be text"), key);
  else
    mw_format_fail (error, MW_FORMAT_ERROR_TYPE, _ ("“%s” must be an object"), key);
  return NULL;
}

json_object *
mw_member_get (json_object *object, const char *key, json_type type, GError **error)
{
  return check_type (find_member (object, key, FALSE, error), key, type, error);
}

size_t
mw_member_count_objects (json_object *object, const char *key, GError **error)
{
  json_object *list = mw_member_get (object, key, json_type_array, error);
  size_t count = list ? json_object_array_length (list) : 0;

  for (size_t i = 0; i < count; i++) {
    if (!json_object_is_type (json_object_array_get_idx (list, i), json_type_object)) {
      mw_format_fail (error, MW_FORMAT_ERROR_TYPE, _ ("Item %u of “%s” must be an object"),
                      (guint) i + 1, key);
      return 0;
    }
  }
  return count;
}

json_object *
mw_member_get_object_at (json_object *object, const char *key, size_t position)
{
  return json_object_array_get_idx (json_object_object_get (object, key), position);
}

const char *
mw_member_get_text (json_object *object, const char *key, const char *fallback, GError **error)
{
  json_object *member =
    check_type (find_member (object, key, !fallback, error), key, json_type_string, error);

  if (member)
    return json_object_get_string (member);
  return fallback ? fallback : "";
}

static gboolean
is_number_from (json_object *value, double min)
{
  return mw_json_is_number (value) && mw_json_get_number (value) >= min
         && mw_json_get_number (value) <= MW_MAX_NUMBER;
}

gboolean
mw_json_is_count (json_object *value)
{
  return is_number_from (value, 0) && fmod (mw_json_get_number (value), 1) == 0;
}

double
mw_member_get_number (json_object *object, const char *key, double min, GError **error)
{
  json_object *member = find_member (object, key, TRUE, error);

  if (is_number_from (member, min))
    return mw_json_get_number (member);
  if (member)
    mw_format_fail (error, MW_FORMAT_ERROR_TYPE, _ ("“%s” must be a number from %.0f to %.0f"), key,
                    min, MW_MAX_NUMBER);
  return min;
}

double
mw_member_get_number_or (json_object *object, const char *key, double fallback, GError **error)
{
  if (!find_member (object, key, FALSE, error))
    return fallback;
  return mw_member_get_number (object, key, -MW_MAX_NUMBER, error);
}

gboolean
mw_member_get_pair (json_object *object, const char *key, gboolean required, double *out_x,
                    double *out_y, GError **error)
{
  json_object *pair =
    check_type (find_member (object, key, required, error), key, json_type_array, error);

  if (!pair)
    return FALSE;

  json_object *x = json_object_array_get_idx (pair, 0), *y = json_object_array_get_idx (pair, 1);
  if (!is_number_from (x, -MW_MAX_NUMBER) || !is_number_from (y, -MW_MAX_NUMBER))
    return mw_format_fail (error, MW_FORMAT_ERROR_TYPE, _ ("“%s” must hold two numbers"), key);
  *out_x = mw_json_get_number (x);
  *out_y = mw_json_get_number (y);
  return TRUE;
}
