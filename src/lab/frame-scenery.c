/* The parts of a frame that are not agents. */

#include "lab/frame-private.h"

#include <math.h>

#include "lab/agents.h"

/* Meters: the least width and height of a frame's bounds. */
#define MIN_SPAN 10.0f

/* Meters: about half the width of a board as it is drawn. */
#define BOARD_REACH 2.5f

/* Of an object with no noun. */
#define MARKER_RADIUS 0.2f

static void
include_point (MwBounds *bounds, MwPositionRecord at)
{
  bounds->left = fminf (bounds->left, at.x);
  bounds->top = fminf (bounds->top, at.y);
  bounds->right = fmaxf (bounds->right, at.x);
  bounds->bottom = fmaxf (bounds->bottom, at.y);
}

static void
include_circle (MwBounds *bounds, MwPositionRecord at, float radius)
{
  include_point (bounds, (MwPositionRecord){ .x = at.x - radius, .y = at.y - radius });
  include_point (bounds, (MwPositionRecord){ .x = at.x + radius, .y = at.y + radius });
}

static void
widen (float *low, float *high)
{
  if (*low > *high)
    *low = *high = 0;
  float missing = fmaxf (MIN_SPAN - (*high - *low), 0);
  *low -= missing / 2;
  *high += missing / 2;
}

static MwBounds
measure_scene (const MwLibrary *library, const MwSceneRecord *scene)
{
  MwBounds bounds = { INFINITY, INFINITY, -INFINITY, -INFINITY };

  for (guint i = 0; i < scene->walls.count; i++)
    for (guint j = 0; j < scene->walls.items[i].points.count; j++)
      include_point (&bounds, scene->walls.items[i].points.items[j].at);
  for (guint i = 0; i < scene->zones.count; i++)
    for (guint j = 0; j < scene->zones.items[i].points.count; j++)
      include_point (&bounds, scene->zones.items[i].points.items[j].at);
  for (guint i = 0; i < scene->routes.count; i++)
    for (guint j = 0; j < scene->routes.items[i].waypoints.count; j++)
      include_point (&bounds, scene->routes.items[i].waypoints.items[j].at);
  for (guint i = 0; i < scene->agents.count; i++)
    include_point (&bounds, scene->agents.items[i].at);
  for (guint i = 0; i < scene->objects.count; i++) {
    const MwNounRecord *noun = mw_library_noun (library, scene->objects.items[i].noun);

    include_circle (&bounds, scene->objects.items[i].at, noun ? noun->radius : 0);
  }
  for (guint i = 0; i < scene->boards.count; i++) {
    MwPositionRecord at = scene->boards.items[i].at;

    include_point (&bounds, (MwPositionRecord){ .x = at.x - BOARD_REACH, .y = at.y });
    include_point (&bounds, (MwPositionRecord){ .x = at.x + BOARD_REACH, .y = at.y });
  }
  for (guint i = 0; i < scene->cues.count; i++) {
    const MwCueRecord *cue = &scene->cues.items[i];
    if (cue->cue == MW_CUE_SPAWN || cue->cue == MW_CUE_PLACE)
      include_point (&bounds, (MwPositionRecord){ .x = cue->x, .y = cue->y });
  }

  widen (&bounds.left, &bounds.right);
  widen (&bounds.top, &bounds.bottom);
  return bounds;
}

static void
add_walls (MwFrameDraft *self, const MwWorld *world)
{
  guint count = mw_world_count_walls (world);
  MwFrameWall *walls = mw_store_new (&self->store, MwFrameWall, count);

  for (guint i = 0; i < count; i++) {
    MwWallDef def = MW_WALL_DEF_INIT;
    mw_wall_get (world, mw_world_get_wall (world, i), &def);
    walls[i] = (MwFrameWall){
      .source = def.source,
      .points = mw_store_copy (&self->store, def.points, def.point_count),
      .n_points = def.point_count,
      .closed = def.closed,
      .blocks_sight = def.blocks_sight,
      .blocks_movement = def.blocks_movement,
    };
  }
  self->frame.walls = walls;
  self->frame.n_walls = count;
}

/* Looks from `place` on, since the world mostly has its routes in the scene's order. */
static MwColor
get_route_color (const MwSceneRecord *scene, const char *name, guint place)
{
  for (guint tried = 0; tried < scene->routes.count; tried++) {
    guint i = (place + tried) % scene->routes.count;
    if (g_strcmp0 (scene->routes.items[i].name, name) == 0)
      return mw_color_resolve (scene->routes.items[i].color, i);
  }
  return mw_color_resolve ("", 0);
}

static void
add_routes (MwFrameDraft *self, const MwWorld *world)
{
  guint count = mw_world_count_routes (world);
  MwFrameRoute *routes = mw_store_new (&self->store, MwFrameRoute, count);

  for (guint i = 0; i < count; i++) {
    MwRouteDef def = MW_ROUTE_DEF_INIT;
    mw_route_get (world, mw_world_get_route (world, i), &def);
    routes[i] = (MwFrameRoute){
      .source = def.source,
      .name = mw_store_copy_text (&self->store, def.name ? def.name : ""),
      .color = get_route_color (mw_lab_get_scene (world), def.name, i),
      .mode = def.mode,
      .waypoints = mw_store_copy (&self->store, def.waypoints, def.waypoint_count),
      .n_waypoints = def.waypoint_count,
    };
  }
  self->frame.routes = routes;
  self->frame.n_routes = count;
}

static void
add_objects (MwFrameDraft *self, const MwWorld *world)
{
  static const MwNounRecord marker = { .heading.name = "", .color = "", .radius = MARKER_RADIUS };
  guint count = mw_world_count_objects (world);
  MwFrameObject *objects = mw_store_new (&self->store, MwFrameObject, count);

  for (guint i = 0; i < count; i++) {
    MwObjectDef def = MW_OBJECT_DEF_INIT;
    mw_object_get (world, mw_world_get_object (world, i), &def);
    MwFrameNature nature;
    MwNounId now = mw_frame_draft_picture_nature (
      self, world, (MwThingId){ .object = mw_world_get_object (world, i) }, &nature);
    const MwNounRecord *noun = mw_library_noun (mw_world_get_library (world), now);
    noun = noun ? noun : &marker;
    objects[i] = (MwFrameObject){
      .source = def.source,
      .name = mw_store_copy_text (&self->store, def.name ? def.name : ""),
      .noun = mw_store_copy_text (&self->store, noun->heading.name),
      .position = def.position,
      .radius = noun->radius,
      .color = mw_color_of_noun (noun->color, now),
      .nature = nature,
      .blocks_sight = noun->blocks_sight,
      .blocks_movement = noun->blocks_movement,
    };
  }
  self->frame.objects = objects;
  self->frame.n_objects = count;
}

static void
add_noises (MwFrameDraft *self, const MwChronicle *chronicle)
{
  const MwFrame *frame = &self->frame;
  guint32 kept_steps = (guint32) (MW_NOISE_SECONDS * frame->tick_rate);
  guint first =
    mw_chronicle_count_sounds (chronicle, frame->step_count - MIN (frame->step_count, kept_steps));
  guint count = mw_chronicle_count_sounds (chronicle, frame->step_count) - first;
  MwFrameNoise *noises = mw_store_new (&self->store, MwFrameNoise, count);

  for (guint i = 0; i < count; i++) {
    const MwPastSound *sound = mw_chronicle_get_sound (chronicle, first + i);
    noises[i] = (MwFrameNoise){
      .source = sound->source,
      .name = mw_store_copy_text (&self->store, sound->name),
      .position = sound->position,
      .radius = sound->radius,
      .step = sound->step,
      .age = frame->time - (double) sound->step / frame->tick_rate,
      .alerts = sound->alerts,
      .has_maker = sound->has_maker,
    };
  }
  self->frame.noises = noises;
  self->frame.n_noises = count;
}

void
mw_frame_draft_add_scenery (MwFrameDraft *self, MwRun *run)
{
  const MwWorld *world = mw_run_get_world (run);

  self->frame.bounds = measure_scene (mw_world_get_library (world), mw_lab_get_scene (world));
  add_walls (self, world);
  add_routes (self, world);
  add_objects (self, world);
  mw_frame_draft_add_boards (self, world);
  add_noises (self, mw_run_get_chronicle (run));
}
