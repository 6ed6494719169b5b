#include "formats/level/recall.h"

#define SCALE_PREFIX "meters per tile: "

const char *
mw_level_get_id_of_row (const MwLevel *level, const MwRow *row)
{
  const char *source = mw_row_get_text (row, "imported_from");

  if (!g_str_has_prefix (source, level->origin))
    return NULL;
  source += strlen (level->origin);
  if (*source == '#')
    return source + 1;
  return *source == '\0' ? source : NULL;
}

char *
mw_level_dup_source (const MwLevel *level, const MwLevelTag *tag)
{
  return g_strconcat (level->origin, "#", tag->id, NULL);
}

const MwRow *
mw_level_find_scene (const MwLevel *level, MwDocument *document)
{
  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_SCENE); i++) {
    const MwRow *scene = mw_document_get_record (document, MW_ROW_SCENE, i);
    if (g_str_equal (mw_row_get_text (scene, "imported_from"), level->origin))
      return scene;
  }
  return NULL;
}

/* The line that says that a paint is the opposite of its guess. */
static char *
dup_exception (const MwLevelLayer *layer, const MwLevelPaint *paint)
{
  const char *state = paint->guessed_wall ? "open" : "wall";
  char *line = paint->number != 0
                 ? g_strdup_printf ("%s: %s #%d", state, layer->name, paint->number)
                 : g_strdup_printf ("%s: %s/%s", state, layer->name, paint->name);

  return g_strdelimit (line, "\n", ' ');
}

char *
mw_level_set_dup_choices (const MwLevelSet *set)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  char scale[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (scale, sizeof scale, "%.15g", set->meters_per_tile);
  if (set->meters_per_tile != 1)
    g_ptr_array_add (lines, g_strconcat (SCALE_PREFIX, scale, NULL));
  for (guint i = 0; i < set->layers->len; i++) {
    const MwLevelLayer *layer = g_ptr_array_index (set->layers, i);
    for (guint j = 0; j < layer->paints->len; j++) {
      const MwLevelPaint *paint = g_ptr_array_index (layer->paints, j);
      if (paint->is_wall != paint->guessed_wall)
        g_ptr_array_add (lines, dup_exception (layer, paint));
    }
  }
  return g_strjoinv ("\n", (char **) lines->pdata);
}

static void
recall_choices (MwLevelSet *set, const char *choices)
{
  g_auto (GStrv) lines = g_strsplit (choices, "\n", -1);

  if (g_str_has_prefix (choices, SCALE_PREFIX)) {
    double scale = g_ascii_strtod (choices + strlen (SCALE_PREFIX), NULL);
    if (scale >= MW_MIN_TILE_METERS && scale <= MW_MAX_TILE_METERS)
      set->meters_per_tile = scale;
  }
  for (guint i = 0; i < set->layers->len; i++) {
    const MwLevelLayer *layer = g_ptr_array_index (set->layers, i);
    for (guint j = 0; j < layer->paints->len; j++) {
      MwLevelPaint *paint = g_ptr_array_index (layer->paints, j);
      g_autofree char *line = dup_exception (layer, paint);
      if (g_strv_contains ((const char *const *) lines, line))
        paint->is_wall = !paint->guessed_wall;
    }
  }
}

/* Casts the kind as the first row that it became, unless it is cast already. */
static void
recall_kind (MwEntityKind *kind, const MwLevel *level, const MwRow *scene, MwEntityRole role)
{
  const char *list = role == MW_ENTITY_AGENT ? "agents" : "objects";
  g_autofree char *prefix = g_strconcat (kind->name, "/", NULL);

  for (guint i = 0; !kind->is_recalled && i < mw_row_get_n_children (scene, list); i++) {
    const MwRow *row = mw_row_get_child (scene, list, i);
    const char *id = mw_level_get_id_of_row (level, row);
    if (id && g_str_has_prefix (id, prefix)) {
      mw_entity_kind_cast (kind, role,
                           mw_row_get_text (row, role == MW_ENTITY_AGENT ? "character" : "noun"));
      kind->is_recalled = TRUE;
    }
  }
}

void
mw_level_set_recall (MwLevelSet *set, MwDocument *document)
{
  gboolean has_choices = FALSE;

  for (guint i = 0; i < set->levels->len; i++) {
    const MwLevel *level = g_ptr_array_index (set->levels, i);
    const MwRow *scene = mw_level_find_scene (level, document);
    if (!scene)
      continue;

    if (level->is_chosen && !has_choices) {
      recall_choices (set, mw_row_get_text (scene, "import_choices"));
      has_choices = TRUE;
    }
    for (guint j = 0; j < set->entity_kinds->len; j++) {
      recall_kind (g_ptr_array_index (set->entity_kinds, j), level, scene, MW_ENTITY_AGENT);
      recall_kind (g_ptr_array_index (set->entity_kinds, j), level, scene, MW_ENTITY_OBJECT);
    }
  }
}
