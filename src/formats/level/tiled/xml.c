#include "config.h"

#include "formats/level/tiled/xml.h"

#include <glib/gi18n.h>

#include "formats/error.h"
#include "formats/level/tiled/tree.h"

/* Room for groups at their deepest, so that those are refused by name. */
#define MAX_DEPTH 100

typedef enum Form {
  FORM_ITEM,    /* an object in the parent's list `key` */
  FORM_MEMBER,  /* an object that is the parent's `key` */
  FORM_MERGED,  /* its attributes and children are the parent's own */
  FORM_FLAG,    /* the parent's `key` is true */
  FORM_POINTS,  /* the parent's `key` is a list of points */
  FORM_IMAGE,   /* the parent has its size */
  FORM_TILE_ID, /* one id of a layer's data */
} Form;

typedef struct Rule {
  const char *element;
  const char *parent; /* NULL for any */
  Form form;
  const char *key;
  const char *type;
} Rule;

/* The first that fits applies. Elements that none fits are left out. */
static const Rule rules[] = {
  { "tile", "data", .form = FORM_TILE_ID },
  { "tile", "chunk", .form = FORM_TILE_ID },
  { "tile", "tileset", FORM_ITEM, .key = "tiles" },
  { "tileset", "template", FORM_MEMBER, .key = "tileset" },
  { "tileset", "map", FORM_ITEM, .key = "tilesets" },
  { "tileoffset", "tileset", FORM_MEMBER, .key = "tileoffset" },
  { "grid", "tileset", FORM_MEMBER, .key = "grid" },
  { "image", "tile", .form = FORM_IMAGE },
  { "objectgroup", "tile", FORM_MEMBER, .key = "objectgroup" },
  { "objectgroup", NULL, FORM_ITEM, "layers", "objectgroup" },
  { "layer", NULL, FORM_ITEM, "layers", "tilelayer" },
  { "group", NULL, FORM_ITEM, "layers", "group" },
  { "data", "layer", .form = FORM_MERGED },
  { "chunk", "data", FORM_ITEM, .key = "chunks" },
  { "object", "template", FORM_MEMBER, .key = "object" },
  { "object", "objectgroup", FORM_ITEM, .key = "objects" },
  { "ellipse", "object", FORM_FLAG, .key = "ellipse" },
  { "point", "object", FORM_FLAG, .key = "point" },
  { "text", "object", FORM_MEMBER, .key = "text" },
  { "polygon", "object", FORM_POINTS, .key = "polygon" },
  { "polyline", "object", FORM_POINTS, .key = "polyline" },
  { "properties", NULL, .form = FORM_MERGED },
  { "property", "properties", FORM_ITEM, .key = "properties" },
};

static const char *const numeric_attributes[] = {
  "id",      "x",         "y",          "width",    "height",   "gid", "offsetx",
  "offsety", "tilewidth", "tileheight", "rotation", "firstgid", NULL,
};

typedef struct Parser {
  json_object *root;
  json_object *open[MAX_DEPTH]; /* where each open element's children go; NULL to leave them out */
  guint depth;
  GString *ids; /* the text of the open <data> or <chunk> */
  gsize *weight;
} Parser;

/* What is not a number stays text, for the reader to refuse with its place. */
static json_object *
new_number (const char *text)
{
  char *end;
  double number = g_ascii_strtod (text, &end);

  if (end == text || end[strspn (end, " ")] != '\0')
    return json_object_new_string (text);
  return json_object_new_double (number);
}

static const char *
find_attribute (const char **names, const char **values, const char *name, const char *fallback)
{
  for (; *names; names++, values++)
    if (g_str_equal (*names, name))
      return *values;
  return fallback;
}

static json_object *
add_attributes (Parser *parser, json_object *json, const char **names, const char **values)
{
  for (; *names; names++, values++) {
    json_object_object_add (json, *names,
                            g_strv_contains (numeric_attributes, *names)
                              ? new_number (*values)
                              : json_object_new_string (*values));
    ++*parser->weight;
  }
  return json;
}

static json_object *
add_member (json_object *parent, const char *key, json_object *member)
{
  json_object_object_add (parent, key, member);
  return member;
}

static json_object *
add_item (json_object *parent, const char *key)
{
  json_object *list = json_object_object_get (parent, key), *item = json_object_new_object ();

  if (!json_object_is_type (list, json_type_array))
    list = add_member (parent, key, json_object_new_array ());
  json_object_array_add (list, item);
  return item;
}

/* From "0,0 16,8". */
static void
add_points (Parser *parser, json_object *parent, const char *key, const char *text)
{
  add_member (parent, key, json_object_new_array ());
  for (text += strspn (text, " "); *text && mw_tiled_check_weight (*parser->weight, NULL);
       text += strspn (text, " ")) {
    gsize length = strcspn (text, " ");
    g_autofree char *pair = g_strndup (text, length);
    char *comma = strchr (pair, ',');
    json_object *point = add_item (parent, key);

    if (comma) {
      *comma = '\0';
      add_member (point, "y", new_number (comma + 1));
    }
    add_member (point, "x", new_number (pair));
    *parser->weight += MW_TILED_OBJECT_WEIGHT + 2;
    text += length;
  }
}

static void
add_image_size (json_object *parent, const char **names, const char **values)
{
  const char *width = find_attribute (names, values, "width", NULL);
  const char *height = find_attribute (names, values, "height", NULL);

  if (width && height) {
    add_member (parent, "imagewidth", new_number (width));
    add_member (parent, "imageheight", new_number (height));
  }
}

static void
add_tile_id (Parser *parser, const char *id)
{
  g_string_append (parser->ids, id);
  g_string_append_c (parser->ids, ',');
}

/* Gives the object that the element's children go into, or NULL. */
static json_object *
apply_rule (Parser *parser, const Rule *rule, json_object *parent, const char **names,
            const char **values)
{
  *parser->weight += rule->form == FORM_TILE_ID ? 0 : MW_TILED_OBJECT_WEIGHT;
  switch (rule->form) {
  case FORM_ITEM:
    return add_attributes (parser, add_item (parent, rule->key), names, values);
  case FORM_MEMBER:
    return add_attributes (parser, add_member (parent, rule->key, json_object_new_object ()), names,
                           values);
  case FORM_MERGED:
    return add_attributes (parser, parent, names, values);
  case FORM_FLAG:
    add_member (parent, rule->key, json_object_new_boolean (TRUE));
    break;
  case FORM_POINTS:
    add_points (parser, parent, rule->key, find_attribute (names, values, "points", ""));
    break;
  case FORM_IMAGE:
    add_image_size (parent, names, values);
    break;
  case FORM_TILE_ID:
    add_tile_id (parser, find_attribute (names, values, "gid", "0"));
    break;
  }
  return NULL;
}

static const Rule *
find_rule (const char *element, const char *parent)
{
  for (const Rule *rule = rules; rule < rules + G_N_ELEMENTS (rules); rule++)
    if (g_str_equal (rule->element, element)
        && (!rule->parent || g_str_equal (rule->parent, parent)))
      return rule;
  return NULL;
}

static gboolean
holds_ids (const char *element)
{
  return g_str_equal (element, "data") || g_str_equal (element, "chunk");
}

static void
on_start (GMarkupParseContext *context, const char *element, const char **names,
          const char **values, gpointer user_data, GError **error)
{
  Parser *parser = user_data;
  const GSList *above = g_markup_parse_context_get_element_stack (context)->next;
  json_object *parent = above ? parser->open[parser->depth - 1] : NULL, *json = NULL;
  const Rule *rule = parent ? find_rule (element, above->data) : NULL;

  if (parser->depth == MAX_DEPTH) {
    mw_format_fail (error, MW_FORMAT_ERROR_LIMIT, _ ("Elements are limited to a nesting of %u"),
                    MAX_DEPTH);
    return;
  }
  if (!above && parser->root) {
    mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("There is more after the last closing tag"));
    return;
  }

  if (!above) {
    json = parser->root = add_attributes (parser, json_object_new_object (), names, values);
    add_member (json, "type", json_object_new_string (element));
  } else if (rule) {
    json = apply_rule (parser, rule, parent, names, values);
    if (rule->type)
      add_member (json, "type", json_object_new_string (rule->type));
  }
  if (holds_ids (element))
    g_string_truncate (parser->ids, 0);
  parser->open[parser->depth++] = json;
  mw_tiled_check_weight (*parser->weight, error);
}

static void
on_end (GMarkupParseContext *context, const char *element, gpointer user_data, GError **error)
{
  Parser *parser = user_data;
  json_object *json = parser->open[--parser->depth];

  if (json && holds_ids (element)) {
    add_member (json, "data", json_object_new_string (parser->ids->str));
    g_string_truncate (parser->ids, 0);
  }
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer user_data,
         GError **error)
{
  Parser *parser = user_data;

  if (holds_ids (g_markup_parse_context_get_element (context)))
    g_string_append_len (parser->ids, text, (gssize) length);
}

json_object *
mw_tiled_parse_xml (const char *text, gsize *weight, GError **error)
{
  static const GMarkupParser callbacks = { on_start, on_end, .text = on_text };
  g_autoptr (GString) ids = g_string_new (NULL);
  Parser parser = { .ids = ids, .weight = weight };
  g_autoptr (GMarkupParseContext) context =
    g_markup_parse_context_new (&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, &parser, NULL);
  g_autoptr (GError) failure = NULL;
  int line;

  if (g_markup_parse_context_parse (context, text, -1, &failure)
      && g_markup_parse_context_end_parse (context, &failure) && parser.root)
    return parser.root;

  json_object_put (parser.root);
  g_markup_parse_context_get_position (context, &line, NULL);
  if (!failure)
    mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("The file is empty"));
  else if (failure->domain == G_MARKUP_ERROR) /* these name the line themselves */
    mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, "%s", failure->message);
  else
    mw_format_fail (error, failure->code, _ ("Line %u: %s"), (guint) line, failure->message);
  return NULL;
}
