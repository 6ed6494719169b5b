/* mindwright-cli import: adds levels as scenes, curves, or a table's rows to a project. */
#include "config.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "formats/data-file.h"
#include "formats/level/import.h"
#include "formats/level/level-file.h"

typedef struct Options {
  GStrv walls, levels, agents, objects;
  char *tile_size, *table;
  gboolean remove_missing, dry_run;
} Options;

static void
clear_options (Options *options)
{
  g_strfreev (options->walls);
  g_strfreev (options->levels);
  g_strfreev (options->agents);
  g_strfreev (options->objects);
  g_free (options->tile_size);
  g_free (options->table);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

/* --- Levels --- */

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
  if (!mw_level_set_check_chosen (set, error))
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
refuse_usage (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, message);
  return FALSE;
}

static char *
import_levels (const Options *options, GFile *source, MwDocument *document, GError **error)
{
  if (options->table || options->remove_missing) {
    refuse_usage (error, _ ("--table and --remove-missing are for CSV, and this is a level"));
    return NULL;
  }

  g_autoptr (MwLevelSet) set = mw_level_file_read (source, error);
  return set && apply_options (options, set, document, error)
           ? mw_level_set_import (set, document, error)
           : NULL;
}

/* --- Rows and curves --- */

static char *
dup_report_text (const MwImportReport *report, const MwCsvTable *table)
{
  GString *text = g_string_new (NULL);
  g_autofree char *notes = mw_import_report_dup_notes (report);
  g_autofree char *summary = mw_import_report_dup_summary (report);

  for (guint i = 0; i < report->changes->len; i++) {
    const MwImportChange *change = &g_array_index (report->changes, MwImportChange, i);
    g_auto (GStrv) details = g_strsplit (change->detail, "\n", -1);

    g_string_append_printf (text, "%s “%s”\n", mw_import_change_get_verb (change), change->title);
    for (guint line = 0; details[line]; line++)
      g_string_append_printf (text, "  %s\n", details[line]);
  }
  if (notes)
    g_string_append_printf (text, "%s\n", notes);
  g_string_append_printf (
    text, "%s: %s", table ? table->title : _ (mw_schema_get_table (MW_ROW_CURVE)->label), summary);
  return g_string_free (text, FALSE);
}

static char *
import_data (const Options *options, GFile *source, MwDocument *document, GError **error)
{
  if (options->walls || options->levels || options->agents || options->objects
      || options->tile_size) {
    refuse_usage (error, _ ("--walls, --level, --tile-size, --agent and --object are for levels"));
    return NULL;
  }

  const MwCsvTable *wanted = options->table ? mw_csv_find_table (options->table, error) : NULL;
  g_autoptr (MwDataFile) file =
    wanted || !options->table ? mw_data_file_read (source, error) : NULL;
  if (!file)
    return NULL;

  MwCsvOptions choice = { .table = mw_data_file_choose_table (file, wanted),
                          .remove_missing = options->remove_missing };
  g_autoptr (GError) cause = NULL;
  g_autoptr (MwImportReport) report = mw_data_file_import (file, &choice, document, &cause);
  if (report)
    return dup_report_text (report, choice.table);

  if (!options->table && g_error_matches (cause, MW_FORMAT_ERROR, MW_FORMAT_ERROR_FOREIGN))
    g_set_error (error, cause->domain, cause->code, "%s\n%s", cause->message,
                 _ ("If it holds the rows of a table, say which with --table."));
  else
    g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

/* --- The command --- */

static gboolean
run (const MwCommand *self, const char *const *argv, GError **error)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "table", 0, 0, G_OPTION_ARG_STRING, &options.table,
      N_ ("The table or list that a CSV file’s rows are for"), N_ ("TABLE") },
    { "remove-missing", 0, 0, G_OPTION_ARG_NONE, &options.remove_missing,
      N_ ("Remove the rows that a CSV file leaves out"), NULL },
    { "dry-run", 0, 0, G_OPTION_ARG_NONE, &options.dry_run, N_ ("Only show what would change"),
      NULL },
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
  gboolean is_data =
    mw_data_file_is_recognized (source) || (options.table && !mw_level_file_is_recognized (source));
  g_autofree char *report = is_data ? import_data (&options, source, document, error)
                                    : import_levels (&options, source, document, error);

  if (!report
      || (!options.dry_run && mw_document_is_modified (document)
          && !mw_cli_save (document, arguments[0], error)))
    return FALSE;
  g_print ("%s\n", report);
  if (options.dry_run)
    g_printerr ("%s\n", _ ("This was a dry run, and nothing was saved."));
  return TRUE;
}

const MwCommand mw_command_import = {
  .name = "import",
  .usage = N_ ("FILE SOURCE"),
  .summary = N_ ("Add Tiled or LDtk levels, Unreal or Godot curves, or rows from CSV"),
  .min_arguments = 2,
  .max_arguments = 2,
  .run = run,
};
