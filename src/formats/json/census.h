/* Counting what a project's text holds before any of it is built. */
#pragma once

#include "formats/error.h"

/* Fails if a list, or the whole, is past its limit. Parsing first would take gigabytes to find that
 * out. Bad syntax passes, for the parser to explain. */
gboolean mw_json_check_project_counts (const char *text, GError **error);
