/* Translates Tiled's XML syntax into the tree of tree.h. */
#pragma once

#include "formats/json/parse.h"

/* Leaves out what importing has no use for. An error names the line. */
json_object *mw_tiled_parse_xml (const char *text, gsize *weight, GError **error);
