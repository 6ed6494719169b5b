/* The recipes of data/recipes, which are ordinary projects and are compiled into the programs.
 *
 * A recipe's title is its project's name. Its first scene shows it, and has its description for
 * notes and its heading in the gallery for a folder. */
#pragma once

#include "document/document.h"

/* A document for each, by heading and then by title. */
GPtrArray *mw_recipes_load (GError **error);

/* These three are translated; its records are not. */
const char *mw_recipe_get_title (MwDocument *recipe);
const char *mw_recipe_get_heading (MwDocument *recipe);
const char *mw_recipe_get_description (MwDocument *recipe);

/* The MwRowId of each of its records, or of all but its scenes and expectations. */
GArray *mw_recipe_list_records (MwDocument *recipe, gboolean with_scenes);
