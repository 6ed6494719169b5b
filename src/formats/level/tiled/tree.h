/* Loads any of Tiled's files, in either syntax, as the tree that its JSON syntax has. The one
 * difference is that a layer's list of tile ids is always text. */
#pragma once

#include <gio/gio.h>

#include "formats/json/parse.h"

/* A tree's weight is what its memory comes to: this much for an object, and 1 for any other value.
 */
#define MW_TILED_OBJECT_WEIGHT 10

/* `weight` adds up over a map and the files that it names. */
json_object *mw_tiled_load_tree (GFile *file, gsize *weight, GError **error);

/* Fails if that is more than a map and its files may hold. */
gboolean mw_tiled_check_weight (gsize weight, GError **error);

/* Whether the "type" of a file or a layer is this. */
gboolean mw_tiled_has_type (json_object *json, const char *type);

/* The class of an object or a tile, or "". Failure sticks in `error`, as in members.h. */
const char *mw_tiled_get_class (json_object *json, GError **error);

/* A tile id with its flips, or 0 if it is missing. */
guint32 mw_tiled_get_id (json_object *json, const char *key, GError **error);
