/* How a frame's ground and things are used: zones, owners, variables, wounds, claims and clocks. */
#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "lab/agents.h"
#include "lab/frame-private.h"

/* With more objects than this, nobody could read their details. */
#define MOST_DETAILED_OBJECTS 512

static void
add_zones (MwFrameDraft *self, const MwWorld *world)
{
  guint count = mw_world_count_zones (world);
  MwFrameZone *zones = mw_store_new (&self->store, MwFrameZone, count);

  for (guint i = 0; i < count; i++) {
    MwZoneDef def = MW_ZONE_DEF_INIT;
    mw_zone_get (world, mw_world_get_zone (world, i), &def);
    const MwNoiseRecord *noise = mw_library_noise (mw_world_get_library (world), def.step_noise);
    zones[i] = (MwFrameZone){
      .source = def.source,
      .name = mw_store_copy_text (&self->store, def.name),
      .points = mw_store_copy (&self->store, def.points, def.point_count),
      .n_points = def.point_count,
      .visibility = def.visibility,
      .step_noise = noise ? mw_store_copy_text (&self->store, noise->heading.name) : NULL,
    };
  }
  self->frame.zones = zones;
  self->frame.n_zones = count;
}

/* ---- Objects -------------------------------------------------------------------------------- */

/* A variable from 0 to 1 reads as a switch at either end: "Stolen", or nothing. */
static void
describe_variable (GString *text, const MwVariableRecord *variable, float value)
{
  gboolean is_switch = variable->min == 0 && variable->max == 1 && (value == 0 || value == 1);
  g_autofree char *amount = mw_format_quantity (value, fabsf (value) < 10, variable->unit);

  if (is_switch && value == 0)
    return;
  g_string_append_printf (text, "%s%s", text->len ? " · " : "", variable->heading.name);
  if (!is_switch)
    g_string_append_printf (text, " %s", amount);
}

/* The owner is left out where the object's name has it already, as in "Ann’s bed". */
static const char *
describe_object (MwStore *store, const MwWorld *world, MwObjectId object, const char *name)
{
  const MwLibrary *library = mw_world_get_library (world);
  const char *owner = mw_lab_get_agent (world, mw_object_get_owner (world, object)).name;
  g_autoptr (GString) text = g_string_new (NULL);

  if (owner && !strstr (name, owner))
    /* Translators: the owner of an object, after the object’s name on the canvas. */
    g_string_printf (text, C_ ("owner", "%s’s"), owner);
  for (MwVariableId id = 1; id <= library->project.variables.count; id++) {
    float value;
    if (mw_object_get_variable (world, object, id, &value) != MW_OK)
      continue;
    describe_variable (text, mw_library_variable (library, id), value);
  }
  return text->len ? mw_store_copy_text (store, text->str) : NULL;
}

static void
detail_objects (MwFrameDraft *self, const MwWorld *world)
{
  MwFrameObject *objects = (MwFrameObject *) self->frame.objects;

  for (guint i = 0; i < self->frame.n_objects; i++) {
    MwFrameObject *object = &objects[i];
    MwObjectId id = mw_world_get_object (world, i);

    object->use_point = mw_object_get_use_point (world, id);
    object->has_use_point =
      object->use_point.x != object->position.x || object->use_point.y != object->position.y;
    if (self->frame.n_objects <= MOST_DETAILED_OBJECTS)
      object->details = describe_object (&self->store, world, id, object->name);
  }
}

/* ---- Agents --------------------------------------------------------------------------------- */

/* Of its mortal variables, the one that has gone farthest from its initial value counts. */
static void
measure_wounds (MwFrameDraft *self, const MwWorld *world)
{
  const MwLibrary *library = mw_world_get_library (world);
  MwFrameAgent *agents = (MwFrameAgent *) self->frame.agents;

  for (MwVariableId id = 1; id <= library->project.variables.count; id++) {
    const MwVariableRecord *variable = mw_library_variable (library, id);
    if (!variable || !variable->dies_at.set || variable->scope != MW_SCOPE_AGENT)
      continue;

    float fatal = variable->dies_at.value;
    float whole = (variable->initial != fatal ? variable->initial : variable->max) - fatal;
    for (guint i = 0; whole != 0 && i < self->frame.n_agents; i++) {
      float value = 0;
      mw_variable_get (world, agents[i].id, id, &value);
      float left = MAX ((value - fatal) / whole, 0);
      if (agents[i].alive && left < (agents[i].is_wounded ? agents[i].health : 1)) {
        agents[i].is_wounded = TRUE;
        agents[i].health = left;
      }
    }
  }
}

static float
measure_target (const MwWorld *world, const MwTarget *target)
{
  MwObjectDef def = MW_OBJECT_DEF_INIT;

  if (mw_object_get (world, target->object, &def) != MW_OK)
    return mw_lab_get_agent (world, target->agent).radius;
  const MwNounRecord *noun = mw_library_noun (mw_world_get_library (world), def.noun);
  return noun ? noun->radius : 0;
}

static void
add_claims (MwFrameDraft *self, const MwWorld *world)
{
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (MwFrameClaim));
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->frame.n_agents; i++) {
    MwAgentTasks tasks = { .size = sizeof tasks };
    mw_agent_get_tasks (world, self->frame.agents[i].id, &tasks);
    const MwTaskRecord *task = mw_library_task (mw_world_get_library (world), tasks.current.task);
    const MwTarget *target = &tasks.current.target;
    if (!task || !task->max_per_target.set || !target->name)
      continue;

    char *key = g_strdup_printf ("%u %u %u", tasks.current.task, target->agent.generation,
                                 target->object.generation);
    MwFrameClaim claim = {
      .agent = i,
      .target = tasks.target_position,
      .target_radius = measure_target (world, target),
      .seat = GPOINTER_TO_UINT (g_hash_table_lookup (taken, key)),
      .n_seats = (guint) task->max_per_target.value,
    };
    g_hash_table_replace (taken, key, GUINT_TO_POINTER (claim.seat + 1));
    g_array_append_val (claims, claim);
  }
  self->frame.claims =
    mw_store_copy (&self->store, (const MwFrameClaim *) claims->data, claims->len);
  self->frame.n_claims = claims->len;
}

static void
add_clocks (MwFrameDraft *self, const MwWorld *world)
{
  const MwLibrary *library = mw_world_get_library (world);
  MwFrameVariable *clocks =
    mw_store_new (&self->store, MwFrameVariable, library->project.variables.count);

  for (MwVariableId id = 1; id <= library->project.variables.count; id++) {
    const MwVariableRecord *record = mw_library_variable (library, id);
    float value = 0;

    if (!record || record->scope != MW_SCOPE_WORLD || !record->wraps || record->max <= record->min
        || mw_variable_get (world, (MwAgentId){ 0 }, id, &value) != MW_OK)
      continue;
    clocks[self->frame.n_clocks++] = mw_frame_picture_variable (&self->store, record, value);
  }
  self->frame.clocks = clocks;
}

void
mw_frame_draft_add_uses (MwFrameDraft *self, const MwWorld *world)
{
  add_zones (self, world);
  detail_objects (self, world);
  measure_wounds (self, world);
  add_claims (self, world);
  add_clocks (self, world);
}
