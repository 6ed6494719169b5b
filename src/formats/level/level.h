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

/* Holds nothing, so that joining it with a box gives that box. */
#define MW_LEVEL_NO_BOX ((MwLevelBox){ G_MAXDOUBLE, G_MAXDOUBLE, -G_MAXDOUBLE, -G_MAXDOUBLE })

MwLevelBox mw_level_box_join (MwLevelBox a, MwLevelBox b);

/* The numbers of paints that have neither a name nor a grid value. */
enum {
  MW_PAINT_COLLIDING = -1, /* the tiles that have collision shapes or properties */
  MW_PAINT_CLASSLESS = -2, /* the objects that have no class */
};

/* One of the things that a layer is painted with: a grid value, tiles, or a kind of entity. */
typedef struct MwLevelPaint {
  char *name;            /* "" if it has none */
  int number;            /* a grid value, one of the above, or 0 */
  char *color;           /* #rrggbb, or "" */
  gboolean is_wall;      /* choice */
  gboolean guessed_wall; /* what that was at first */
} MwLevelPaint;

typedef struct MwLevelLayer {
  char *name;        /* after those of its groups, as in "Castle/Floor" */
  GPtrArray *paints; /* of MwLevelPaint */
} MwLevelLayer;

/* As walls, patches merge. */
typedef struct MwLevelPatch {
  MwLevelBox box;
  const MwLevelPaint *paint;
} MwLevelPatch;

/* As a wall, a shape stays as it is drawn. */
typedef struct MwLevelShape {
  guint first, count; /* in the level's `shape_points` */
  gboolean is_closed;
  const MwLevelPaint *paint;
} MwLevelShape;

typedef enum MwEntityRole {
  MW_ENTITY_SKIPPED,
  MW_ENTITY_AGENT,
  MW_ENTITY_OBJECT,
} MwEntityRole;

typedef struct MwEntityKind {
  char *name;
  MwEntityRole role;    /* choice */
  char *record;         /* choice: the name of an agent's character or an object's noun */
  gboolean is_recalled; /* those two are from an earlier import */
} MwEntityKind;

/* Tells an entity or a route from the level's others, when it is imported again. */
typedef struct MwLevelTag {
  const char *id; /* an entity's starts with its kind and a slash */
  const char *name;
  gboolean is_named; /* whether that is its own, and not its kind's or its layer's */
} MwLevelTag;

typedef struct MwLevelEntity {
  MwLevelTag tag;
  const MwEntityKind *kind;
  const MwLevelPaint *paint;
  MwLevelPoint center;
  guint first_link, link_count; /* in the level's `links` */
} MwLevelEntity;

typedef struct MwLevelRoute {
  MwLevelTag tag;
  GArray *points;            /* of MwLevelPoint */
  const MwLevelPaint *paint; /* or NULL; if this is a wall, the line is no route */
} MwLevelRoute;

typedef struct MwLevel {
  char *name;
  char *origin; /* tells it from all others, for `imported_from` */
  MwLevelBox bounds;
  GArray *patches;      /* of MwLevelPatch */
  GArray *shapes;       /* of MwLevelShape */
  GArray *shape_points; /* of MwLevelPoint */
  GArray *entities;     /* of MwLevelEntity */
  GArray *routes;       /* of MwLevelRoute */
  GPtrArray *links;     /* the ids of what entities refer to, which may be routes */
  GStringChunk *texts;  /* holds those of the tags and the links */
  GError *failure;      /* why its own file could not be read, which leaves it empty; or NULL */
  gboolean is_chosen;   /* choice */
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
/* Of layers, of kinds of entity, and of a layer's paints: more than anyone has, and few enough to
 * list. */
#define MW_MAX_LEVEL_CHOICES 4096

/* See mw_level_set_add_level() for one that a set owns. */
MwLevel *mw_level_new (const char *name, const char *origin);
void mw_level_free (MwLevel *level);

MwLevelSet *mw_level_set_new (const char *name);
void mw_level_set_free (MwLevelSet *set);

/* --- Filling one in. What these return belongs to the set. --- */

/* `origin` must be unique in the file, and stay the same when the level is edited. It is "" for a
 * file's only level. */
MwLevel *mw_level_set_add_level (MwLevelSet *set, const char *name, const char *origin);
/* Each finds the one with that name, or a paint with that number unless it is 0, or adds it. */
MwLevelLayer *mw_level_set_ensure_layer (MwLevelSet *set, const char *name);
MwEntityKind *mw_level_set_ensure_entity_kind (MwLevelSet *set, const char *name);
MwLevelPaint *mw_level_layer_ensure_paint (MwLevelLayer *layer, int number, const char *name,
                                           const char *color);
void mw_level_add_patch (MwLevel *level, MwLevelBox box, const MwLevelPaint *paint);
/* `id` and `name` are "" if the file gives none. Each result lasts until the next is added. */
MwLevelEntity *mw_level_add_entity (MwLevel *level, const MwEntityKind *kind, const char *id,
                                    const char *name, const MwLevelPaint *paint,
                                    MwLevelPoint center);
MwLevelRoute *mw_level_add_route (MwLevel *level, const char *id, const char *name,
                                  const char *fallback_name, GArray *points);
/* Gives the last entity a link to what has this id. */
void mw_level_add_link (MwLevel *level, const char *id);
void mw_level_extend (MwLevel *level, MwLevelBox box);

/* Readers call these as they go, so that a file cannot take all memory or time. */
gboolean mw_level_check_size (const MwLevel *level, GError **error);
gboolean mw_level_set_check_variety (const MwLevelSet *set, const MwLevelLayer *layer,
                                     GError **error);

/* Whether a layer, value or class of this name is likely to be walls. */
gboolean mw_level_name_suggests_walls (const char *name);

/* --- Choosing. Names ignore case, and an error lists those that there are. --- */

/* Makes walls of everything in these layers or groups, and of nothing else. */
gboolean mw_level_set_choose_walls (MwLevelSet *set, const char *const *layers, GError **error);
gboolean mw_level_set_choose_levels (MwLevelSet *set, const char *const *levels, GError **error);
gboolean mw_level_set_cast_entity (MwLevelSet *set, const char *entity, MwEntityRole role,
                                   const char *record, GError **error);

void mw_entity_kind_cast (MwEntityKind *kind, MwEntityRole role, const char *record);

gboolean mw_level_route_is_wall (const MwLevelRoute *route);

guint mw_level_set_count_chosen (const MwLevelSet *set);
/* Fails, naming the file and the level, if one that is chosen could not be read. */
gboolean mw_level_set_check_chosen (const MwLevelSet *set, GError **error);

/* "Walls, Floor, Props" */
char *mw_level_set_dup_layer_names (const MwLevelSet *set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLevelSet, mw_level_set_free)
