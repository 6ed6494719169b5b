#include "config.h"

#include "formats/level/import.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/level/outline.h"
#include "formats/level/report.h"

/* The import of one level. */
typedef struct Import {
  MwDocument *document;
  const MwLevelSet *set;
  const MwLevel *level;
  MwRowId scene;
  GPtrArray *route_names; /* as they turned out in the scene */
} Import;

static gboolean
came_from (const MwRow *row, const MwLevel *level)
{
  return g_str_equal (mw_row_get_text (row, "imported_from"), level->origin);
}

const MwRow *
mw_level_find_scene (const MwLevel *level, MwDocument *document)
{
  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_SCENE); i++) {
    const MwRow *scene = mw_document_get_record (document, MW_ROW_SCENE, i);
    if (came_from (scene, level))
      return scene;
  }
  return NULL;
}

static gboolean
recall_kind (MwEntityKind *kind, const MwLevel *level, const MwRow *scene, MwEntityRole role)
{
  gboolean is_agent = role == MW_ENTITY_AGENT;
  const MwRow *row = mw_row_find_child (scene, is_agent ? "agents" : "objects", kind->name);

  if (!row || !came_from (row, level))
    return FALSE;
  mw_entity_kind_cast (kind, role, mw_row_get_text (row, is_agent ? "character" : "noun"));
  return TRUE;
}

void
mw_level_set_recall_entities (MwLevelSet *set, MwDocument *document)
{
  for (guint i = 0; i < set->levels->len; i++) {
    const MwLevel *level = g_ptr_array_index (set->levels, i);
    const MwRow *scene = mw_level_find_scene (level, document);

    for (guint j = 0; scene && j < set->entity_kinds->len; j++) {
      MwEntityKind *kind = g_ptr_array_index (set->entity_kinds, j);
      if (!recall_kind (kind, level, scene, MW_ENTITY_AGENT))
        recall_kind (kind, level, scene, MW_ENTITY_OBJECT);
    }
  }
}

static const MwRow *
get_scene (const Import *import)
{
  return mw_document_get_row (import->document, import->scene);
}

static MwRow *
new_row (const Import *import, MwRowKind kind)
{
  MwRow *draft = mw_row_new (kind);

  mw_row_set_text (draft, "imported_from", import->level->origin);
  return draft;
}

static MwRowId
insert (const Import *import, const char *list, MwRow *draft, GError **error)
{
  return mw_document_insert (import->document, import->scene,
                             mw_schema_get_field (MW_ROW_SCENE, list), MW_AT_END, draft, error);
}

/* To a tenth of a millimeter, so that a third of a tile does not take seventeen digits. */
static double
to_meters (const MwLevelSet *set, double pixels)
{
  return round (pixels / set->pixels_per_tile * set->meters_per_tile * 1e4) / 1e4 + 0.0;
}

static void
set_place (const Import *import, MwRow *draft, MwLevelPoint point)
{
  mw_row_set_number (draft, "x", to_meters (import->set, point.x));
  mw_row_set_number (draft, "y", to_meters (import->set, point.y));
}

static void
append_points (const Import *import, MwRow *draft, const char *list, const GArray *points)
{
  for (guint i = 0; i < points->len; i++)
    set_place (import, mw_row_append_new (draft, list), g_array_index (points, MwLevelPoint, i));
}

static MwRow *
new_wall (const Import *import, const GArray *corners)
{
  MwRow *wall = new_row (import, MW_ROW_WALL);

  mw_row_set_boolean (wall, "closed", TRUE);
  append_points (import, wall, "points", corners);
  return wall;
}

static gboolean
add_scene (Import *import, const GPtrArray *outlines, GError **error)
{
  MwRow *scene = new_row (import, MW_ROW_SCENE);

  mw_row_set_text (scene, "name", import->level->name);
  for (guint i = 0; i < outlines->len; i++)
    mw_row_append (scene, "walls", new_wall (import, g_ptr_array_index (outlines, i)));
  import->scene = mw_document_add_record (import->document, scene, error);
  return import->scene != 0;
}

static void
remove_imported (const Import *import, const char *list)
{
  for (guint i = mw_row_get_n_children (get_scene (import), list); i-- > 0;) {
    const MwRow *row = mw_row_get_child (get_scene (import), list, i);
    if (came_from (row, import->level))
      mw_document_remove (import->document, mw_row_get_id (row));
  }
}

static gboolean
renew_scene (const Import *import, const GPtrArray *outlines, GError **error)
{
  remove_imported (import, "walls");
  for (guint i = 0; i < outlines->len; i++)
    if (!insert (import, "walls", new_wall (import, g_ptr_array_index (outlines, i)), error))
      return FALSE;

  /* What uses these keeps their names, and so finds the new ones. */
  remove_imported (import, "objects");
  remove_imported (import, "agents");
  remove_imported (import, "routes");
  return TRUE;
}

static gboolean
add_routes (Import *import, GError **error)
{
  for (guint i = 0; i < import->level->routes->len; i++) {
    const MwLevelRoute *route = &g_array_index (import->level->routes, MwLevelRoute, i);
    MwRow *draft = new_row (import, MW_ROW_ROUTE);

    mw_row_set_text (draft, "name", route->name);
    append_points (import, draft, "waypoints", route->points);
    MwRowId id = insert (import, "routes", draft, error);
    if (id == 0)
      return FALSE;
    g_ptr_array_add (import->route_names,
                     g_strdup (mw_row_get_name (mw_document_get_row (import->document, id))));
  }
  return TRUE;
}

/* An agent patrols the first route of its entity. */
static void
add_patrol (const Import *import, MwRow *agent, guint entity)
{
  for (guint i = 0; i < import->level->routes->len; i++) {
    if (g_array_index (import->level->routes, MwLevelRoute, i).entity == entity) {
      mw_row_set_text (mw_row_append_new (agent, "patrols"), "route",
                       g_ptr_array_index (import->route_names, i));
      return;
    }
  }
}

static gboolean
add_entities (const Import *import, GError **error)
{
  for (guint i = 0; i < import->level->entities->len; i++) {
    const MwLevelEntity *entity = &g_array_index (import->level->entities, MwLevelEntity, i);
    gboolean is_agent = entity->kind->role == MW_ENTITY_AGENT;
    if (entity->kind->role == MW_ENTITY_SKIPPED)
      continue;

    MwRow *draft = new_row (import, is_agent ? MW_ROW_AGENT : MW_ROW_OBJECT);
    mw_row_set_text (draft, "name", entity->kind->name);
    mw_row_set_text (draft, is_agent ? "character" : "noun", entity->kind->record);
    set_place (import, draft, entity->center);
    if (is_agent)
      add_patrol (import, draft, i);
    if (!insert (import, is_agent ? "agents" : "objects", draft, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
import_level (const MwLevelSet *set, const MwLevel *level, MwDocument *document, GString *report,
              guint *wall_count, GError **error)
{
  g_autoptr (GPtrArray) outlines = mw_level_trace_walls (level, error);
  g_autoptr (GPtrArray) route_names = g_ptr_array_new_with_free_func (g_free);
  MwRowId earlier = mw_row_get_id (mw_level_find_scene (level, document));
  Import import = { document, set, level, earlier, route_names };

  if (!outlines
      || !(earlier ? renew_scene (&import, outlines, error) : add_scene (&import, outlines, error))
      || !add_routes (&import, error) || !add_entities (&import, error))
    return FALSE;

  g_autofree char *summary = mw_level_dup_summary (level, outlines->len);
  g_string_append_printf (
    report, earlier ? _ ("Updated the scene “%s”: %s") : _ ("Made the scene “%s”: %s"),
    mw_row_get_name (get_scene (&import)), summary);
  g_string_append_c (report, '\n');
  *wall_count += outlines->len;
  return TRUE;
}

char *
mw_level_set_import (const MwLevelSet *set, MwDocument *document, GError **error)
{
  g_autoptr (GString) report = g_string_new (NULL);
  guint wall_count = 0;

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
