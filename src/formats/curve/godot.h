/* The Curve resources in a .tres or .tscn file of Godot 3 or 4. */
#pragma once

#include "formats/curve/foreign.h"

/* Whether the text starts as those files do. */
gboolean mw_godot_recognize (const char *text);

/* At least one curve, each called `name`. `text` is UTF-8. */
GPtrArray *mw_godot_read (const char *text, const char *name, GError **error);
