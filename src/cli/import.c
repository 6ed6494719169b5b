/* mindwright-cli import: adds the levels of a level editor's file to a project, as scenes. */
#include "config.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "formats/level/import.h"
#include "formats/level/level-file.h"

typedef struct Options {
  GStrv walls, levels, agents, objects;
  char *tile_size;
} Options;

static void
clear_options (Options *options)
{
  g_strfreev (options->walls);
  g_strfreev (options->levels);
  g_strfreev (options->agents);
  g_strfreev (options->objects);
  g_free (options->tile_size);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

/* Applies each ENTITY=NAME. */
static gboolean
cast_entities (MwLevelSet *set, MwDocument *document, char **pairs, MwEntityRole role,
               GError **error)
{
  MwRowKind kind = role == MW_ENTITY_AGENT ? MW_ROW_CHARACTER : MW_ROW_NOUN;

  for (; pairs && *pairs; pairs++) {
    g_auto (GStrv) sides = g_strsplit (*pairs, "=", 2);
    if (g_strv_length (sides) != 2) {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("“%s” should be an entity and a name, as in Enemy=Guard"), *pairs);
      return FALSE;
    }

    const MwRow *record = mw_cli_find_record (document, kind, sides[1], error);
    if (!record || !mw_level_set_cast_entity (set, sides[0], role, mw_row_get_name (record), error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
apply_options (const Options *options, MwLevelSet *set, MwDocument *document, GError **error)
{
  if (options->levels && !mw_level_set_choose_levels (set, (const char **) options->levels, error))
    return FALSE;
  mw_level_set_recall (set, document);
  if (options->walls && !mw_level_set_choose_walls (set, (const char **) options->walls, error))
    return FALSE;
  return mw_cli_parse_number ("--tile-size", options->tile_size, MW_MIN_TILE_METERS,
                              MW_MAX_TILE_METERS, &set->meters_per_tile, error)
         && cast_entities (set, document, options->agents, MW_ENTITY_AGENT, error)
         && cast_entities (set, document, options->objects, MW_ENTITY_OBJECT, error);
}

static gboolean
run (const MwCommand *self, const char *const *argv, GError **error)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "walls", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.walls,
      N_ ("Make walls of everything in this layer, instead of guessing"), N_ ("LAYER") },
    { "level", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.levels,
      N_ ("Import this level, instead of all"), N_ ("NAME") },
    { "tile-size", 0, 0, G_OPTION_ARG_STRING, &options.tile_size,
      N_ ("The width of a tile; 1 unless given"), N_ ("METERS") },
    { "agent", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.agents,
      N_ ("Make agents of this kind of entity"), N_ ("ENTITY=CHARACTER") },
    { "object", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.objects,
      N_ ("Make objects of this kind of entity"), N_ ("ENTITY=NOUN") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = mw_command_parse (self, argv, entries, error);
  g_autoptr (MwDocument) document = arguments ? mw_cli_load (arguments[0], error) : NULL;

  if (!document)
    return FALSE;

  g_autoptr (GFile) source = g_file_new_for_path (arguments[1]);
  g_autoptr (MwLevelSet) set = mw_level_file_read (source, error);
  if (!set || !apply_options (&options, set, document, error))
    return FALSE;

  g_autofree char *report = mw_level_set_import (set, document, error);
  if (!report || !mw_cli_save (document, arguments[0], error))
    return FALSE;
  g_print ("%s\n", report);
  return TRUE;
}

const MwCommand mw_command_import = {
  .name = "import",
  .usage = N_ ("FILE SOURCE"),
  .summary = N_ ("Add the levels of a Tiled map or an LDtk project as scenes"),
  .min_arguments = 2,
  .max_arguments = 2,
  .run = run,
};
