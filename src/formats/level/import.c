#include "config.h"

#include "formats/level/import.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/level/import-private.h"
#include "formats/level/report.h"

const MwRow *
mw_import_get_scene (const MwImport *import)
{
  return mw_document_get_row (import->document, import->scene);
}

/* To a tenth of a millimeter, so that a third of a tile does not take seventeen digits. */
static double
to_meters (const MwLevelSet *set, double pixels)
{
  return round (pixels / set->pixels_per_tile * set->meters_per_tile * 1e4) / 1e4 + 0.0;
}

MwLevelPoint
mw_import_to_meters (const MwImport *import, MwLevelPoint pixels)
{
  return (MwLevelPoint){ to_meters (import->set, pixels.x), to_meters (import->set, pixels.y) };
}

void
mw_import_set_place (const MwImport *import, MwRow *draft, MwLevelPoint pixels)
{
  MwLevelPoint place = mw_import_to_meters (import, pixels);

  mw_row_set_number (draft, "x", place.x);
  mw_row_set_number (draft, "y", place.y);
}

static gboolean
add_scene (MwImport *import, const GArray *walls, GError **error)
{
  MwRow *scene = mw_row_new (MW_ROW_SCENE);

  mw_row_set_text (scene, "name", import->level->name);
  mw_row_set_text (scene, "imported_from", import->level->origin);
  for (guint i = 0; i < walls->len; i++)
    mw_row_append (scene, "walls",
                   mw_import_new_wall (import, &g_array_index (walls, MwLevelWall, i)));
  import->scene = mw_document_add_record (import->document, scene, error);
  return import->scene != 0;
}

static gboolean
import_level (const MwLevelSet *set, const MwLevel *level, MwDocument *document, GString *report,
              guint *wall_count, GError **error)
{
  g_autoptr (GArray) walls = mw_level_trace_walls (level, error);
  g_autofree char *choices = mw_level_set_dup_choices (set);
  MwRowId earlier = mw_row_get_id (mw_level_find_scene (level, document));
  MwImport import = { document, set, level, earlier };

  if (!walls
      || !(earlier ? mw_import_update_walls (&import, walls, error)
                   : add_scene (&import, walls, error))
      || !mw_import_update_things (&import, error)
      || !mw_document_set_text (document, import.scene, "import_choices", choices, error))
    return FALSE;

  g_autofree char *summary = mw_level_dup_summary (level, walls->len);
  g_string_append_printf (
    report, earlier ? _ ("Updated the scene “%s”: %s") : _ ("Made the scene “%s”: %s"),
    mw_row_get_name (mw_import_get_scene (&import)), summary);
  g_string_append_c (report, '\n');
  *wall_count += walls->len;
  return TRUE;
}

char *
mw_level_set_import (const MwLevelSet *set, MwDocument *document, GError **error)
{
  g_autoptr (GString) report = g_string_new (NULL);
  guint wall_count = 0;

  if (!mw_level_set_check_chosen (set, error))
    return NULL;
  mw_document_begin_step (document);
  for (guint i = 0; i < set->levels->len; i++) {
    const MwLevel *level = g_ptr_array_index (set->levels, i);
    if (level->is_chosen && !import_level (set, level, document, report, &wall_count, error)) {
      mw_document_cancel_step (document);
      g_prefix_error (error, _ ("Level “%s”: "), level->name);
      g_prefix_error (error, "%s: ", set->name);
      return NULL;
    }
  }
  mw_document_end_step (document);

  g_autofree char *skipped = mw_level_set_dup_skipped (set);
  if (skipped)
    g_string_append_printf (report, "%s\n", skipped);
  if (wall_count == 0) {
    g_autofree char *layers = mw_level_set_dup_layer_names (set);
    g_string_append_printf (report, _ ("No walls were found. Layers to choose from: %s"), layers);
  }
  return g_strchomp (g_string_free (g_steal_pointer (&report), FALSE));
}
