/* The levels of a level editor's file, in a form that every format shares. Lengths are the file's
 * pixels, from each level's top-left corner.
 *
 * The fields marked "choice" say how to import them. They start as a first guess, which the dialog
 * and the command line change. */
#pragma once

#include <glib.h>

typedef struct MwLevelPoint {
  double x, y;
} MwLevelPoint;

typedef struct MwLevelBox {
  double left, top, right, bottom;
} MwLevelBox;

/* One of the things that a layer is painted with: a grid value, any tile, or a kind of entity. */
typedef struct MwLevelPaint {
  char *name;       /* "" if it has none */
  int number;       /* a grid value; 0 for the others */
  char *color;      /* #rrggbb, or "" */
  gboolean is_wall; /* choice */
} MwLevelPaint;

typedef struct MwLevelLayer {
  char *name;
  GPtrArray *paints; /* of MwLevelPaint */
} MwLevelLayer;

typedef struct MwLevelPatch {
  MwLevelBox box;
  const MwLevelPaint *paint;
} MwLevelPatch;

typedef enum MwEntityRole {
  MW_ENTITY_SKIPPED,
  MW_ENTITY_AGENT,
  MW_ENTITY_OBJECT,
} MwEntityRole;

typedef struct MwEntityKind {
  char *name;
  MwEntityRole role; /* choice */
  char *record;      /* choice: the name of an agent's character or an object's noun */
} MwEntityKind;

typedef struct MwLevelEntity {
  const MwEntityKind *kind;
  const MwLevelPaint *paint;
  MwLevelPoint center;
} MwLevelEntity;

typedef struct MwLevelRoute {
  char *name;
  GArray *points; /* of MwLevelPoint */
  guint entity;   /* the position of the entity that it belongs to */
} MwLevelRoute;

typedef struct MwLevel {
  char *name;
  char *origin; /* tells it from all others, for `imported_from` */
  double width, height;
  GArray *patches;    /* of MwLevelPatch, the topmost layer's first */
  GArray *entities;   /* of MwLevelEntity */
  GArray *routes;     /* of MwLevelRoute */
  gboolean is_chosen; /* choice */
} MwLevel;

typedef struct MwLevelSet {
  char *name; /* the file's */
  double pixels_per_tile;
  double meters_per_tile;  /* choice */
  GPtrArray *layers;       /* of MwLevelLayer, which the levels share */
  GPtrArray *entity_kinds; /* of MwEntityKind */
  GPtrArray *levels;       /* of MwLevel */
} MwLevelSet;

#define MW_MIN_TILE_METERS 0.01
#define MW_MAX_TILE_METERS 1000

MwLevelSet *mw_level_set_new (const char *name);
void mw_level_set_free (MwLevelSet *set);

/* --- Filling one in. What these return belongs to the set. --- */

/* `origin` must be unique in the file, and stay the same when the level is edited. */
MwLevel *mw_level_set_add_level (MwLevelSet *set, const char *name, const char *origin);
/* Each finds the one with that name, or a paint with that number unless it is 0, or adds it. */
MwLevelLayer *mw_level_set_ensure_layer (MwLevelSet *set, const char *name);
MwEntityKind *mw_level_set_ensure_entity_kind (MwLevelSet *set, const char *name);
MwLevelPaint *mw_level_layer_ensure_paint (MwLevelLayer *layer, int number, const char *name,
                                           const char *color);
void mw_level_add_patch (MwLevel *level, MwLevelBox box, const MwLevelPaint *paint);

/* Whether a layer, value or class of this name is likely to be walls. */
gboolean mw_level_name_suggests_walls (const char *name);

/* --- Choosing. Names ignore case, and an error lists those that there are. --- */

/* Makes walls of everything in these layers, and of nothing else. */
gboolean mw_level_set_choose_walls (MwLevelSet *set, const char *const *layers, GError **error);
gboolean mw_level_set_choose_levels (MwLevelSet *set, const char *const *levels, GError **error);
gboolean mw_level_set_cast_entity (MwLevelSet *set, const char *entity, MwEntityRole role,
                                   const char *record, GError **error);

void mw_entity_kind_cast (MwEntityKind *kind, MwEntityRole role, const char *record);

guint mw_level_set_count_chosen (const MwLevelSet *set);

/* "Walls, Floor, Props" */
char *mw_level_set_dup_layer_names (const MwLevelSet *set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLevelSet, mw_level_set_free)
