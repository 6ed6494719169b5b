#include "config.h"

#include "formats/level/tiled/tree.h"

#include <glib/gi18n.h>

#include "formats/file.h"
#include "formats/level/members.h"
#include "formats/level/tiled/xml.h"

#define MOST_OBJECTS 400000
#define BLANKS " \t\r\n"

gboolean
mw_tiled_check_weight (gsize weight, GError **error)
{
  return weight <= (gsize) MOST_OBJECTS * MW_TILED_OBJECT_WEIGHT
         || mw_format_fail (
           error, MW_FORMAT_ERROR_LIMIT,
           _ ("Apart from its tiles, a map is limited to %u objects, points and properties, "
              "and to fewer if they have many fields"),
           MOST_OBJECTS);
}

/* Rewrites `[1, 2]` as `"1, 2"`, with its line ends after it so that later lines keep their
 * numbers. Gives the last character that it changed, or `list` if that holds more than ids. */
static char *
quote_ids (char *list)
{
  char *end = list + 1 + strspn (list + 1, "0123456789.," BLANKS), *out = list;
  gsize lines = 0;

  if (*end != ']')
    return list;

  *out++ = '"';
  for (const char *c = list + 1; c < end; c++) {
    if (*c == '\n' && !(g_ascii_isdigit (out[-1]) && g_ascii_isdigit (c[1])))
      lines++;
    else
      *out++ = g_ascii_isspace (*c) ? ' ' : *c;
  }
  *out++ = '"';
  memset (out, '\n', lines);
  return end;
}

/* As objects of json-c, a layer's ids would take thirty times the room of their text. Gives the
 * weight of what is left. */
static gsize
pack_layers (char *text)
{
  gsize weight = 0;

  for (char *c = text; *c; c++) {
    weight += *c == '{' ? MW_TILED_OBJECT_WEIGHT : *c == ',' || *c == '[';
    if (*c != '"')
      continue;

    gboolean is_data = strncmp (c, "\"data\"", 6) == 0;
    c += mw_json_find_closing_quote (c) - c;
    if (!*c)
      break;

    char *value = c + 1 + strspn (c + 1, ":" BLANKS);
    if (is_data && *value == '[')
      c = quote_ids (value);
  }
  return weight;
}

json_object *
mw_tiled_load_tree (GFile *file, gsize *weight, GError **error)
{
  g_autofree char *text = mw_file_read_text (file, error);

  if (!text)
    return NULL;
  if (text[strspn (text, BLANKS)] == '<')
    return mw_tiled_parse_xml (text, weight, error);
  if (!strchr ("{[", text[strspn (text, BLANKS)])) {
    mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN, _ ("This is neither XML nor JSON"));
    return NULL;
  }

  *weight += pack_layers (text);
  return mw_tiled_check_weight (*weight, error) ? mw_json_parse (text, error) : NULL;
}

gboolean
mw_tiled_has_type (json_object *json, const char *type)
{
  return g_strcmp0 (json_object_get_string (json_object_object_get (json, "type")), type) == 0;
}

const char *
mw_tiled_get_class (json_object *json, GError **error)
{
  const char *type = mw_member_get_text (json, "type", "", error);

  /* Only Tiled 1.9 writes "class". */
  return *type ? type : mw_member_get_text (json, "class", "", error);
}

guint32
mw_tiled_get_id (json_object *json, const char *key, GError **error)
{
  json_object *member = json_object_object_get (json, key);
  double id = mw_json_is_number (member) ? mw_json_get_number (member) : -1;

  if (id >= 0 && id <= G_MAXUINT32 && id == (guint32) id)
    return (guint32) id;
  if (member && !*error)
    mw_format_fail (error, MW_FORMAT_ERROR_TYPE, _ ("“%s” must be a whole number from 0 to %u"),
                    key, G_MAXUINT32);
  return 0;
}
