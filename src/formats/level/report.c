#include "config.h"

#include "formats/level/report.h"

#include <glib/gi18n.h>

static guint
count_role (const MwLevel *level, MwEntityRole role)
{
  guint count = 0;

  for (guint i = 0; i < level->entities->len; i++)
    count += g_array_index (level->entities, MwLevelEntity, i).kind->role == role;
  return count;
}

static guint
count_routes (const MwLevel *level)
{
  guint count = 0;

  for (guint i = 0; i < level->routes->len; i++)
    count += !mw_level_route_is_wall (&g_array_index (level->routes, MwLevelRoute, i));
  return count;
}

static GString *
next_item (GString *list)
{
  return list->len > 0 ? g_string_append (list, ", ") : list;
}

char *
mw_level_dup_summary (const MwLevel *level, guint wall_count)
{
  guint routes = count_routes (level);
  guint agents = count_role (level, MW_ENTITY_AGENT),
        objects = count_role (level, MW_ENTITY_OBJECT);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, ngettext ("%u wall", "%u walls", wall_count), wall_count);
  if (routes > 0)
    g_string_append_printf (next_item (text), ngettext ("%u route", "%u routes", routes), routes);
  if (agents > 0)
    g_string_append_printf (next_item (text), ngettext ("%u agent", "%u agents", agents), agents);
  if (objects > 0)
    g_string_append_printf (next_item (text), ngettext ("%u object", "%u objects", objects),
                            objects);
  return g_string_free (text, FALSE);
}

static guint
count_skipped (const MwLevelSet *set, const MwEntityKind *kind)
{
  guint count = 0;

  for (guint i = 0; i < set->levels->len && kind->role == MW_ENTITY_SKIPPED; i++) {
    const MwLevel *level = g_ptr_array_index (set->levels, i);
    for (guint j = 0; j < level->entities->len && level->is_chosen; j++) {
      const MwLevelEntity *entity = &g_array_index (level->entities, MwLevelEntity, j);
      count += entity->kind == kind && !entity->paint->is_wall;
    }
  }
  return count;
}

char *
mw_level_set_dup_skipped (const MwLevelSet *set)
{
  g_autoptr (GString) kinds = g_string_new (NULL);
  guint total = 0;

  for (guint i = 0; i < set->entity_kinds->len; i++) {
    const MwEntityKind *kind = g_ptr_array_index (set->entity_kinds, i);
    guint count = count_skipped (set, kind);
    if (count > 0)
      g_string_append_printf (next_item (kinds), "%s (%u)", kind->name, count);
    total += count;
  }
  if (total == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%u entity has no character or noun, and is skipped: %s",
                                    "%u entities have no character or noun, and are skipped: %s",
                                    total),
                          total, kinds->str);
}
