/* The parts of the JSON format that other formats build on. */
#pragma once

#include "document/document.h"
#include "formats/json/parse.h"

#define MW_JSON_FORMAT_NAME "mindwright"

/* A project from an object with its fields, and neither "format" nor "version". */
MwDocument *mw_json_read_project_tree (json_object *object, GError **error);

/* Gives a draft a value that a file has for it. FALSE if it is empty or of the wrong type. */
gboolean mw_json_read_value (MwRow *draft, const MwField *field, MwValue value);

/* A row's unknown keys as one object, or NULL if it has none. */
char *mw_json_write_extras (const MwRow *row);
