#include "config.h"

#include "formats/level/level.h"

#include <glib/gi18n.h>

#include "formats/error.h"

static void
free_paint (gpointer data)
{
  MwLevelPaint *paint = data;

  g_free (paint->name);
  g_free (paint->color);
  g_free (paint);
}

static void
free_layer (gpointer data)
{
  MwLevelLayer *layer = data;

  g_free (layer->name);
  g_ptr_array_unref (layer->paints);
  g_free (layer);
}

static void
free_entity_kind (gpointer data)
{
  MwEntityKind *kind = data;

  g_free (kind->name);
  g_free (kind->record);
  g_free (kind);
}

MwLevelSet *
mw_level_set_new (const char *name)
{
  MwLevelSet *set = g_new0 (MwLevelSet, 1);

  set->name = g_strdup (name);
  set->pixels_per_tile = set->meters_per_tile = 1;
  set->layers = g_ptr_array_new_with_free_func (free_layer);
  set->entity_kinds = g_ptr_array_new_with_free_func (free_entity_kind);
  set->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_level_free);
  return set;
}

void
mw_level_set_free (MwLevelSet *set)
{
  g_free (set->name);
  g_ptr_array_unref (set->layers);
  g_ptr_array_unref (set->entity_kinds);
  g_ptr_array_unref (set->levels);
  g_free (set);
}

/* Layers, levels and kinds of entity all begin with their name, so one search serves for all. */
G_STATIC_ASSERT (G_STRUCT_OFFSET (MwLevelLayer, name) == 0 && G_STRUCT_OFFSET (MwLevel, name) == 0
                 && G_STRUCT_OFFSET (MwEntityKind, name) == 0);

static const char *
name_at (const GPtrArray *items, guint position)
{
  return *(char **) g_ptr_array_index (items, position);
}

static gpointer
find_named (const GPtrArray *items, const char *name)
{
  for (guint i = 0; i < items->len; i++)
    if (g_str_equal (name_at (items, i), name))
      return g_ptr_array_index (items, i);
  return NULL;
}

static char *
dup_names (const GPtrArray *items)
{
  GString *names = g_string_new (items->len > 0 ? NULL : C_ ("list of names", "none"));

  for (guint i = 0; i < items->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", name_at (items, i));
  return g_string_free (names, FALSE);
}

static char *
dup_folded_path (const char *name)
{
  g_autofree char *path = g_strconcat ("/", name, "/", NULL);

  return g_utf8_casefold (path, -1);
}

/* Adds to `matches` those with this name in any case, where "Castle/Floor" is also named "Castle"
 * and "Floor". If there are none, gives the names to list. */
static char *
match_name (const GPtrArray *items, const char *name, GPtrArray *matches)
{
  g_autofree char *wanted = dup_folded_path (name);
  guint before = matches->len;

  for (guint i = 0; i < items->len; i++) {
    g_autofree char *path = dup_folded_path (name_at (items, i));
    if (strstr (path, wanted))
      g_ptr_array_add (matches, g_ptr_array_index (items, i));
  }
  return matches->len > before ? NULL : dup_names (items);
}

MwLevel *
mw_level_set_add_level (MwLevelSet *set, const char *name, const char *origin)
{
  g_autofree char *full_origin = g_strconcat (set->name, *origin ? "/" : "", origin, NULL);
  MwLevel *level = mw_level_new (name, full_origin);

  g_ptr_array_add (set->levels, level);
  return level;
}

MwLevelLayer *
mw_level_set_ensure_layer (MwLevelSet *set, const char *name)
{
  MwLevelLayer *layer = find_named (set->layers, name);

  if (!layer) {
    layer = g_new0 (MwLevelLayer, 1);
    layer->name = g_strdup (name);
    layer->paints = g_ptr_array_new_with_free_func (free_paint);
    g_ptr_array_add (set->layers, layer);
  }
  return layer;
}

MwEntityKind *
mw_level_set_ensure_entity_kind (MwLevelSet *set, const char *name)
{
  MwEntityKind *kind = find_named (set->entity_kinds, name);

  if (!kind) {
    kind = g_new0 (MwEntityKind, 1);
    kind->name = g_strdup (name);
    g_ptr_array_add (set->entity_kinds, kind);
  }
  return kind;
}

MwLevelPaint *
mw_level_layer_ensure_paint (MwLevelLayer *layer, int number, const char *name, const char *color)
{
  MwLevelPaint *paint;

  for (guint i = 0; i < layer->paints->len; i++) {
    paint = g_ptr_array_index (layer->paints, i);
    if (paint->number == number && (number != 0 || g_str_equal (paint->name, name)))
      return paint;
  }

  paint = g_new0 (MwLevelPaint, 1);
  paint->name = g_strdup (name);
  paint->number = number;
  paint->color = g_strdup (color);
  g_ptr_array_add (layer->paints, paint);
  return paint;
}

gboolean
mw_level_set_check_variety (const MwLevelSet *set, const MwLevelLayer *layer, GError **error)
{
  if (set->layers->len > MW_MAX_LEVEL_CHOICES)
    return mw_format_fail (error, MW_FORMAT_ERROR_LIMIT, _ ("A file is limited to %u layers"),
                           MW_MAX_LEVEL_CHOICES);
  if (layer->paints->len > MW_MAX_LEVEL_CHOICES || set->entity_kinds->len > MW_MAX_LEVEL_CHOICES)
    return mw_format_fail (error, MW_FORMAT_ERROR_LIMIT,
                           _ ("There are more than the limit of %u values or kinds of entity"),
                           MW_MAX_LEVEL_CHOICES);
  return TRUE;
}

gboolean
mw_level_name_suggests_walls (const char *name)
{
  return g_regex_match_simple ("collision|wall|solid", name, G_REGEX_CASELESS, 0);
}

gboolean
mw_level_set_choose_walls (MwLevelSet *set, const char *const *layers, GError **error)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

  for (; *layers; layers++) {
    g_autofree char *others = match_name (set->layers, *layers, chosen);
    if (others)
      return mw_format_fail (error, MW_FORMAT_ERROR_FAILED,
                             _ ("%s has no layer “%s”. Its layers: %s"), set->name, *layers,
                             others);
  }

  for (guint i = 0; i < set->layers->len; i++) {
    MwLevelLayer *layer = g_ptr_array_index (set->layers, i);
    for (guint j = 0; j < layer->paints->len; j++) {
      MwLevelPaint *paint = g_ptr_array_index (layer->paints, j);
      paint->is_wall = g_ptr_array_find (chosen, layer, NULL);
    }
  }
  return TRUE;
}

gboolean
mw_level_set_choose_levels (MwLevelSet *set, const char *const *levels, GError **error)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

  for (; *levels; levels++) {
    g_autofree char *others = match_name (set->levels, *levels, chosen);
    if (others)
      return mw_format_fail (error, MW_FORMAT_ERROR_FAILED,
                             _ ("%s has no level “%s”. Its levels: %s"), set->name, *levels,
                             others);
  }

  for (guint i = 0; i < set->levels->len; i++) {
    MwLevel *level = g_ptr_array_index (set->levels, i);
    level->is_chosen = g_ptr_array_find (chosen, level, NULL);
  }
  return TRUE;
}

void
mw_entity_kind_cast (MwEntityKind *kind, MwEntityRole role, const char *record)
{
  kind->role = role;
  kind->is_recalled = FALSE;
  g_free (kind->record);
  kind->record = g_strdup (record);
}

gboolean
mw_level_set_cast_entity (MwLevelSet *set, const char *entity, MwEntityRole role,
                          const char *record, GError **error)
{
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();
  g_autofree char *others = match_name (set->entity_kinds, entity, kinds);

  if (others)
    return mw_format_fail (error, MW_FORMAT_ERROR_FAILED,
                           _ ("%s has no entity “%s”. Its entities: %s"), set->name, entity,
                           others);

  for (guint i = 0; i < kinds->len; i++)
    mw_entity_kind_cast (g_ptr_array_index (kinds, i), role, record);
  return TRUE;
}

guint
mw_level_set_count_chosen (const MwLevelSet *set)
{
  guint count = 0;

  for (guint i = 0; i < set->levels->len; i++)
    count += ((MwLevel *) g_ptr_array_index (set->levels, i))->is_chosen;
  return count;
}

gboolean
mw_level_set_check_chosen (const MwLevelSet *set, GError **error)
{
  for (guint i = 0; i < set->levels->len; i++) {
    const MwLevel *level = g_ptr_array_index (set->levels, i);

    if (level->is_chosen && level->failure) {
      g_propagate_prefixed_error (error, g_error_copy (level->failure), _ ("Level “%s”: "),
                                  level->name);
      g_prefix_error (error, "%s: ", set->name);
      return FALSE;
    }
  }
  return TRUE;
}

char *
mw_level_set_dup_layer_names (const MwLevelSet *set)
{
  return dup_names (set->layers);
}
