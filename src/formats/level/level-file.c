#include "config.h"

#include "formats/level/level-file.h"

#include <glib/gi18n.h>

#include "formats/file.h"
#include "formats/json/parse.h"
#include "formats/level/ldtk.h"
#include "formats/level/tiled/map.h"

typedef struct Format {
  const char *const *endings; /* with those of its other files, which its reader explains */
  const char *const *keys;    /* any of these at the top of a .json file gives it away */
  MwLevelSet *(*read) (GFile *file, GError **error);
} Format;

static const Format formats[] = {
  { (const char *const[]){ ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", NULL },
    (const char *const[]){ "layers", "orientation", "tiledversion", "tilewidth", NULL },
    mw_tiled_read },
  { (const char *const[]){ ".ldtk", ".ldtkl", NULL },
    (const char *const[]){ "levels", "worlds", "layerInstances", "defs", NULL }, mw_ldtk_read },
};

static const Format *
find_format (const char *word, gboolean is_key)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_strv_contains (is_key ? formats[i].keys : formats[i].endings, word))
      return &formats[i];
  return NULL;
}

/* Needs no parsing, so that a damaged map is still known for one. A project has "format". */
static const Format *
find_format_by_keys (const char *text)
{
  const Format *format = NULL;
  MwJsonSkimmer skimmer = { .place = text };

  for (char *next; (next = mw_json_skimmer_dup_next_key (&skimmer));) {
    g_autofree char *key = next;

    if (g_str_equal (key, "format"))
      return NULL;
    format = format ? format : find_format (key, TRUE);
  }
  return format;
}

static const Format *
identify (GFile *file, GError **error)
{
  g_autofree char *name = mw_file_dup_display_name (file);
  const char *dot = strrchr (name, '.');
  g_autofree char *ending = g_ascii_strdown (dot ? dot : "", -1);
  const Format *format = find_format (ending, FALSE);

  if (g_str_equal (ending, ".json")) {
    g_autofree char *text = mw_file_read_text (file, error);
    format = text ? find_format_by_keys (text) : NULL;
    if (text && !format)
      mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN,
                      _ ("This is neither a Tiled map nor an LDtk project"));
  } else if (!format) {
    mw_format_fail (
      error, MW_FORMAT_ERROR_FOREIGN,
      _ ("Levels come from Tiled maps and LDtk projects, which end in .tmx, .tmj, .ldtk or .json"));
  }
  return format;
}

gboolean
mw_level_file_is_recognized (GFile *file)
{
  return identify (file, NULL) != NULL;
}

static void
note_guess (MwLevelLayer *layer)
{
  for (guint i = 0; i < layer->paints->len; i++) {
    MwLevelPaint *paint = g_ptr_array_index (layer->paints, i);
    paint->guessed_wall = paint->is_wall;
  }
}

static MwLevelSet *
read_levels (GFile *file, GError **error)
{
  const Format *format = identify (file, error);
  g_autoptr (MwLevelSet) set = format ? format->read (file, error) : NULL;

  if (set && set->levels->len == 0) {
    mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("It has no levels"));
    return NULL;
  }
  for (guint i = 0; set && i < set->layers->len; i++)
    note_guess (g_ptr_array_index (set->layers, i));
  return g_steal_pointer (&set);
}

MwLevelSet *
mw_level_file_read (GFile *file, GError **error)
{
  MwLevelSet *set = read_levels (file, error);

  mw_file_prefix_error (error, file);
  return set;
}
