/* Each list of the scene is compared in the same way, by a loop over its MwRowEditor. */

#include "lab/scene-edits.h"

#include "lab/agent-edits.h"
#include "lab/agents.h"
#include "lab/object-edits.h"
#include "lab/row-editor.h"

static MwVec3
to_vector (MwPositionRecord at)
{
  return (MwVec3){ at.x, at.y, 0 };
}

static gboolean
moved (MwPositionRecord before, MwPositionRecord after)
{
  return before.x != after.x || before.y != after.y;
}

static gboolean
any_moved (const MwPointRecord *before, const MwPointRecord *after, guint count)
{
  for (guint i = 0; i < count; i++)
    if (moved (before[i].at, after[i].at))
      return TRUE;
  return FALSE;
}

static MwVec3 *
dup_points (const MwPointRecord *rows, guint count)
{
  MwVec3 *points = g_new (MwVec3, count);
  for (guint i = 0; i < count; i++)
    points[i] = to_vector (rows[i].at);
  return points;
}

/* ---- Walls ---------------------------------------------------------------------------------- */

static guint32
identify_wall (const MwWorld *world, guint position, MwAnyId *out_id)
{
  MwWallDef def = MW_WALL_DEF_INIT;
  out_id->wall = mw_world_get_wall (world, position);
  mw_wall_get (world, out_id->wall, &def);
  return def.source;
}

static gboolean
walls_differ (const MwSceneEdit *edit, const void *old_row, const void *new_row)
{
  const MwWallRecord *before = old_row;
  const MwWallRecord *after = new_row;

  return before->closed != after->closed || before->blocks_sight != after->blocks_sight
         || before->blocks_movement != after->blocks_movement
         || before->points.count != after->points.count
         || any_moved (before->points.items, after->points.items, after->points.count);
}

static void
put_wall (const MwSceneEdit *edit, MwAnyId id, const void *before, const void *after)
{
  const MwWallRecord *row = after;
  g_autofree MwVec3 *points = dup_points (row->points.items, row->points.count);
  MwWallDef def = {
    .size = sizeof def,
    .source = row->source,
    .points = points,
    .point_count = row->points.count,
    .closed = row->closed,
    .blocks_sight = row->blocks_sight,
    .blocks_movement = row->blocks_movement,
  };
  if (mw_wall_change (edit->world, id.wall, &def) == MW_ERROR_NOT_FOUND)
    mw_wall_create (edit->world, &def, &id.wall);
}

static void
destroy_wall (MwWorld *world, MwAnyId id)
{
  mw_wall_destroy (world, id.wall);
}

/* ---- Zones ---------------------------------------------------------------------------------- */

static guint32
identify_zone (const MwWorld *world, guint position, MwAnyId *out_id)
{
  MwZoneDef def = MW_ZONE_DEF_INIT;
  out_id->zone = mw_world_get_zone (world, position);
  mw_zone_get (world, out_id->zone, &def);
  return def.source;
}

static gboolean
zones_differ (const MwSceneEdit *edit, const void *old_row, const void *new_row)
{
  const MwZoneRecord *before = old_row;
  const MwZoneRecord *after = new_row;

  return !g_str_equal (before->name, after->name) || before->visibility != after->visibility
         || !mw_scene_edit_is_same_record (edit, MW_RECORD_NOISE, before->step_noise,
                                           after->step_noise)
         || before->points.count != after->points.count
         || any_moved (before->points.items, after->points.items, after->points.count);
}

static void
put_zone (const MwSceneEdit *edit, MwAnyId id, const void *before, const void *after)
{
  const MwZoneRecord *row = after;
  g_autofree MwVec3 *points = dup_points (row->points.items, row->points.count);
  MwZoneDef def = {
    .size = sizeof def,
    .source = row->source,
    .name = row->name,
    .points = points,
    .point_count = row->points.count,
    .visibility = row->visibility,
    .step_noise = row->step_noise,
  };
  if (mw_zone_change (edit->world, id.zone, &def) == MW_ERROR_NOT_FOUND)
    mw_zone_create (edit->world, &def, &id.zone);
}

static void
destroy_zone (MwWorld *world, MwAnyId id)
{
  mw_zone_destroy (world, id.zone);
}

/* ---- Routes --------------------------------------------------------------------------------- */

static guint32
identify_route (const MwWorld *world, guint position, MwAnyId *out_id)
{
  MwRouteDef def = MW_ROUTE_DEF_INIT;
  out_id->route = mw_world_get_route (world, position);
  mw_route_get (world, out_id->route, &def);
  return def.source;
}

static gboolean
waypoints_differ (const MwWaypointRecord *before, const MwWaypointRecord *after)
{
  return moved (before->at, after->at) || before->wait != after->wait
         || before->facing.set != after->facing.set || before->facing.value != after->facing.value;
}

static gboolean
routes_differ (const MwSceneEdit *edit, const void *old_row, const void *new_row)
{
  const MwRouteRecord *before = old_row;
  const MwRouteRecord *after = new_row;

  if (!g_str_equal (before->name, after->name) || before->mode != after->mode
      || before->waypoints.count != after->waypoints.count)
    return TRUE;
  for (guint i = 0; i < after->waypoints.count; i++)
    if (waypoints_differ (&before->waypoints.items[i], &after->waypoints.items[i]))
      return TRUE;
  return FALSE;
}

static void
put_route (const MwSceneEdit *edit, MwAnyId id, const void *before, const void *after)
{
  const MwRouteRecord *row = after;
  g_autofree MwWaypoint *waypoints = g_new (MwWaypoint, row->waypoints.count);
  for (guint i = 0; i < row->waypoints.count; i++) {
    const MwWaypointRecord *stop = &row->waypoints.items[i];
    waypoints[i] = (MwWaypoint){ .position = to_vector (stop->at), .wait = stop->wait };
    if (stop->facing.set)
      waypoints[i].facing = mw_facing_from_degrees (stop->facing.value);
  }

  MwRouteDef def = {
    .size = sizeof def,
    .source = row->source,
    .name = row->name,
    .mode = row->mode,
    .waypoints = waypoints,
    .waypoint_count = row->waypoints.count,
  };
  if (mw_route_change (edit->world, id.route, &def) == MW_ERROR_NOT_FOUND)
    mw_route_create (edit->world, &def, &id.route);
}

static void
destroy_route (MwWorld *world, MwAnyId id)
{
  mw_route_destroy (world, id.route);
}

/* ---- Objects -------------------------------------------------------------------------------- */

static guint32
identify_object (const MwWorld *world, guint position, MwAnyId *out_id)
{
  MwObjectDef def = MW_OBJECT_DEF_INIT;
  out_id->object = mw_world_get_object (world, position);
  mw_object_get (world, out_id->object, &def);
  return def.source;
}

static gboolean
aliases_differ (const MwSceneEdit *edit, const MwObjectRecord *before, const MwObjectRecord *after)
{
  gboolean differ = before->listens_as.count != after->listens_as.count;

  for (guint i = 0; !differ && i < after->listens_as.count; i++)
    differ = !mw_scene_edit_is_same_record (edit, MW_RECORD_NOUN, before->listens_as.items[i].noun,
                                            after->listens_as.items[i].noun);
  return differ;
}

static gboolean
objects_differ (const MwSceneEdit *edit, const void *old_row, const void *new_row)
{
  const MwObjectRecord *before = old_row;
  const MwObjectRecord *after = new_row;

  return !g_str_equal (before->name, after->name) || moved (before->at, after->at)
         || aliases_differ (edit, before, after)
         || !mw_scene_edit_is_same_record (edit, MW_RECORD_NOUN, before->noun, after->noun);
}

static void
put_object (const MwSceneEdit *edit, MwAnyId id, const void *before, const void *after)
{
  const MwObjectRecord *old_row = before, *row = after;
  g_autofree MwNounId *aliases = g_new (MwNounId, row->listens_as.count);
  for (guint i = 0; i < row->listens_as.count; i++)
    aliases[i] = row->listens_as.items[i].noun;

  MwObjectDef now = MW_OBJECT_DEF_INIT;
  MwObjectDef def = {
    .size = sizeof def,
    .source = row->source,
    .name = row->name,
    .noun = row->noun,
    .position = to_vector (row->at),
    .listens_as = aliases,
    .listens_as_count = row->listens_as.count,
  };
  /* One that an effect has moved stays there, unless its own place was edited. */
  if (old_row && !moved (old_row->at, row->at)
      && mw_object_get (edit->world, id.object, &now) == MW_OK)
    def.position = now.position;
  if (mw_object_change (edit->world, id.object, &def) == MW_ERROR_NOT_FOUND)
    mw_object_create (edit->world, &def, &id.object);
}

static void
destroy_object (MwWorld *world, MwAnyId id)
{
  mw_object_destroy (world, id.object);
}

/* ---- Boards --------------------------------------------------------------------------------- */

static guint32
identify_board (const MwWorld *world, guint position, MwAnyId *out_id)
{
  MwBoardDef def = MW_BOARD_DEF_INIT;
  out_id->board = mw_world_get_board (world, position);
  mw_board_get (world, out_id->board, &def);
  return def.source;
}

static gboolean
words_differ (const MwSceneEdit *edit, const MwBoardRecord *before, const MwBoardRecord *after)
{
  gboolean differ = before->words.count != after->words.count;

  for (guint i = 0; !differ && i < after->words.count; i++) {
    const MwWordRecord *a = &before->words.items[i], *b = &after->words.items[i];

    differ = !mw_scene_edit_is_same_record (edit, MW_RECORD_NOUN, a->noun, b->noun)
             || !mw_scene_edit_is_same_record (edit, MW_RECORD_VERB, a->verb, b->verb);
  }
  return differ;
}

static gboolean
boards_differ (const MwSceneEdit *edit, const void *old_row, const void *new_row)
{
  const MwBoardRecord *before = old_row;
  const MwBoardRecord *after = new_row;

  return !g_str_equal (before->name, after->name) || moved (before->at, after->at)
         || before->ring_speed != after->ring_speed || words_differ (edit, before, after);
}

/* It keeps the words that were played, unless those that it starts with were edited. */
static void
put_board (const MwSceneEdit *edit, MwAnyId id, const void *before, const void *after)
{
  const MwBoardRecord *row = after;
  MwBoardDef def = MW_BOARD_DEF_INIT;
  MwWord words[MW_MAX_WORDS];

  if (mw_board_get (edit->world, id.board, &def) != MW_OK || !before
      || words_differ (edit, before, row)) {
    def.words = words;
    def.word_count = MIN (row->words.count, MW_MAX_WORDS);
    for (guint i = 0; i < def.word_count; i++)
      words[i] = (MwWord){ row->words.items[i].noun, row->words.items[i].verb };
  }
  def.source = row->source;
  def.name = row->name;
  def.position = to_vector (row->at);
  def.ring_speed = row->ring_speed;
  if (mw_board_change (edit->world, id.board, &def) == MW_ERROR_NOT_FOUND)
    mw_board_create (edit->world, &def, &id.board);
}

static void
destroy_board (MwWorld *world, MwAnyId id)
{
  mw_board_destroy (world, id.board);
}

/* ---- Agents --------------------------------------------------------------------------------- */

static guint32
identify_agent (const MwWorld *world, guint position, MwAnyId *out_id)
{
  out_id->agent = mw_world_get_agent (world, position);
  return mw_lab_get_agent (world, out_id->agent).source;
}

static gboolean
poses_differ (const MwAgentRecord *before, const MwAgentRecord *after)
{
  return moved (before->at, after->at) || before->facing != after->facing;
}

static gboolean
agents_differ (const MwSceneEdit *edit, const void *old_row, const void *new_row)
{
  const MwAgentRecord *before = old_row;
  const MwAgentRecord *after = new_row;

  return !g_str_equal (before->name, after->name) || poses_differ (before, after)
         || !mw_scene_edit_is_same_record (edit, MW_RECORD_CHARACTER, before->character,
                                           after->character);
}

static void
put_agent (const MwSceneEdit *edit, MwAnyId id, const void *before, const void *after)
{
  const MwAgentRecord *row = after;
  MwAgentDef def = {
    .size = sizeof def,
    .source = row->source,
    .name = row->name,
    .character = row->character,
    .position = to_vector (row->at),
    .facing = mw_facing_from_degrees (row->facing),
  };
  if (mw_agent_change (edit->world, id.agent, &def) == MW_ERROR_NOT_FOUND)
    mw_agent_create (edit->world, &def, &id.agent);
  else if (before && poses_differ (before, after))
    mw_agent_set_pose (edit->world, id.agent, def.position, def.facing);
}

static void
destroy_agent (MwWorld *world, MwAnyId id)
{
  mw_agent_destroy (world, id.agent);
}

/* ---- The lists ------------------------------------------------------------------------------ */

static const MwRowEditor wall_editor = {
  sizeof (MwWallRecord), mw_world_count_walls, identify_wall, walls_differ, put_wall, destroy_wall,
};

static const MwRowEditor zone_editor = {
  sizeof (MwZoneRecord), mw_world_count_zones, identify_zone, zones_differ, put_zone, destroy_zone,
};

static const MwRowEditor route_editor = {
  sizeof (MwRouteRecord), mw_world_count_routes, identify_route, routes_differ, put_route,
  destroy_route,
};

static const MwRowEditor object_editor = {
  sizeof (MwObjectRecord), mw_world_count_objects, identify_object, objects_differ, put_object,
  destroy_object,
};

static const MwRowEditor board_editor = {
  sizeof (MwBoardRecord), mw_world_count_boards, identify_board, boards_differ, put_board,
  destroy_board,
};

static const MwRowEditor agent_editor = {
  sizeof (MwAgentRecord), mw_world_count_agents, identify_agent, agents_differ, put_agent,
  destroy_agent,
};

#define ROWS(scene, list) ((MwRows){ (scene)->list.items, (scene)->list.count })

void
mw_scene_edits_apply (MwWorld *world, const MwLibrary *old_library, const MwSceneRecord *old_scene)
{
  const MwSceneRecord *scene = mw_lab_get_scene (world);
  MwSceneEdit edit = { world, old_library, mw_world_get_library (world), old_scene, scene };
  MwObjectId newest = mw_world_get_object (world, mw_world_count_objects (world) - 1);
  if (scene->source == 0 || old_scene->source == 0)
    return;

  if (scene->mode == MW_SCENE_SPACE) {
    mw_row_editor_apply (&edit, &wall_editor, ROWS (old_scene, walls), ROWS (scene, walls));
    mw_row_editor_apply (&edit, &zone_editor, ROWS (old_scene, zones), ROWS (scene, zones));
    mw_row_editor_apply (&edit, &route_editor, ROWS (old_scene, routes), ROWS (scene, routes));
    mw_row_editor_apply (&edit, &object_editor, ROWS (old_scene, objects), ROWS (scene, objects));
    mw_row_editor_apply (&edit, &board_editor, ROWS (old_scene, boards), ROWS (scene, boards));
  }
  mw_row_editor_apply (&edit, &agent_editor, ROWS (old_scene, agents), ROWS (scene, agents));
  mw_agent_edits_apply (&edit);
  mw_object_edits_apply (&edit, newest);
}
