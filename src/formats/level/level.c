#include "config.h"

#include "formats/level/level.h"

#include <glib/gi18n.h>

#include "formats/error.h"

/* Patches, points of shapes and links together: twenty times what a scene's walls can hold. */
#define MOST_PIECES 4000000

MwLevelBox
mw_level_box_join (MwLevelBox a, MwLevelBox b)
{
  return (MwLevelBox){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                       MAX (a.bottom, b.bottom) };
}

static void
clear_route (gpointer route)
{
  g_array_unref (((MwLevelRoute *) route)->points);
}

MwLevel *
mw_level_new (const char *name, const char *origin)
{
  MwLevel *level = g_new0 (MwLevel, 1);

  level->name = g_strdup (name);
  level->origin = g_strdup (origin);
  level->patches = g_array_new (FALSE, FALSE, sizeof (MwLevelPatch));
  level->shapes = g_array_new (FALSE, FALSE, sizeof (MwLevelShape));
  level->shape_points = g_array_new (FALSE, FALSE, sizeof (MwLevelPoint));
  level->entities = g_array_new (FALSE, FALSE, sizeof (MwLevelEntity));
  level->routes = g_array_new (FALSE, FALSE, sizeof (MwLevelRoute));
  g_array_set_clear_func (level->routes, clear_route);
  level->links = g_ptr_array_new ();
  level->texts = g_string_chunk_new (1024);
  level->is_chosen = TRUE;
  return level;
}

void
mw_level_free (MwLevel *level)
{
  g_free (level->name);
  g_free (level->origin);
  g_array_unref (level->patches);
  g_array_unref (level->shapes);
  g_array_unref (level->shape_points);
  g_array_unref (level->entities);
  g_array_unref (level->routes);
  g_ptr_array_unref (level->links);
  g_string_chunk_free (level->texts);
  g_clear_error (&level->failure);
  g_free (level);
}

void
mw_level_add_patch (MwLevel *level, MwLevelBox box, const MwLevelPaint *paint)
{
  MwLevelPatch patch = { box, paint };

  /* A run of tiles is one patch. */
  if (level->patches->len > 0) {
    MwLevelPatch *last = &g_array_index (level->patches, MwLevelPatch, level->patches->len - 1);
    if (last->paint == paint && last->box.right == box.left && last->box.top == box.top
        && last->box.bottom == box.bottom) {
      last->box.right = box.right;
      return;
    }
  }
  g_array_append_val (level->patches, patch);
}

/* What has no id goes by its place in the file. */
static MwLevelTag
make_tag (MwLevel *level, const char *prefix, const char *id, guint position, const char *name,
          const char *fallback_name)
{
  g_autofree char *full_id =
    *id ? g_strconcat (prefix, id, NULL) : g_strdup_printf ("%s(%u)", prefix, position + 1);
  g_autofree char *line = g_strdelimit (g_strdup (*name ? name : fallback_name), "\t\r\n", ' ');

  return (MwLevelTag){
    .id = g_string_chunk_insert (level->texts, full_id),
    .name = g_string_chunk_insert_const (level->texts, line),
    .is_named = *name != '\0',
  };
}

MwLevelEntity *
mw_level_add_entity (MwLevel *level, const MwEntityKind *kind, const char *id, const char *name,
                     const MwLevelPaint *paint, MwLevelPoint center)
{
  g_autofree char *prefix = g_strdup_printf ("%s/", kind->name);
  guint position = level->entities->len;
  MwLevelEntity entity = { make_tag (level, prefix, id, position, name, kind->name), kind, paint,
                           center, .first_link = level->links->len };

  return &g_array_index (g_array_append_val (level->entities, entity), MwLevelEntity, position);
}

MwLevelRoute *
mw_level_add_route (MwLevel *level, const char *id, const char *name, const char *fallback_name,
                    GArray *points)
{
  guint position = level->routes->len;
  MwLevelRoute route = { make_tag (level, "", id, position, name, fallback_name),
                         .points = g_array_ref (points) };

  return &g_array_index (g_array_append_val (level->routes, route), MwLevelRoute, position);
}

void
mw_level_add_link (MwLevel *level, const char *id)
{
  g_ptr_array_add (level->links, g_string_chunk_insert_const (level->texts, id));
  g_array_index (level->entities, MwLevelEntity, level->entities->len - 1).link_count++;
}

void
mw_level_extend (MwLevel *level, MwLevelBox box)
{
  level->bounds = mw_level_box_join (level->bounds, box);
}

gboolean
mw_level_check_size (const MwLevel *level, GError **error)
{
  return level->patches->len + level->shape_points->len + level->links->len <= MOST_PIECES
         || mw_format_fail (error, MW_FORMAT_ERROR_LIMIT,
                            _ ("A level is limited to %u runs of tiles and points of shapes"),
                            MOST_PIECES);
}

gboolean
mw_level_route_is_wall (const MwLevelRoute *route)
{
  return route->paint && route->paint->is_wall;
}
