#include "config.h"

#include "lab/unseen.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "lab/agents.h"
#include "lab/events.h"

#define MOST_OF_INTEREST 8
#define MOST_IGNORED 4

typedef struct Other {
  MwAgentId id;
  MwSightReport report;
} Other;

/* With as many decimals as tell it from `other`, so that no sentence has 12 m beyond 12 m. */
static char *
dup_measure (double value, double other, int decimals, MwUnit unit)
{
  while (decimals < 4 && round (value * pow (10, decimals)) == round (other * pow (10, decimals)))
    decimals++;
  return mw_format_quantity (value, decimals, mw_unit_get_symbol (unit));
}

static char *
explain_cone (const MwLibrary *library, MwUnseen *self)
{
  const MwSightReport *report = &self->report;
  const MwConeRecord *cone = mw_library_cone (library, report->cone);

  self->source = cone->source;
  if (report->verdict == MW_SIGHT_OUT_OF_RANGE) {
    g_autofree char *distance = dup_measure (report->distance, cone->range, 1, MW_UNIT_METERS);
    g_autofree char *range = dup_measure (cone->range, report->distance, 1, MW_UNIT_METERS);

    self->field = "range";
    return g_strdup_printf (_ ("%s is out of range: %s away, and “%s” reaches %s"), self->name,
                            distance, cone->heading.name, range);
  }
  if (report->verdict == MW_SIGHT_OUTSIDE_CONE) {
    g_autofree char *bearing = dup_measure (report->bearing, cone->angle / 2, 0, MW_UNIT_DEGREES);
    g_autofree char *half = dup_measure (cone->angle / 2, report->bearing, 0, MW_UNIT_DEGREES);

    self->field = "angle";
    return g_strdup_printf (
      _ ("%s is outside the cone: %s to the side, and “%s” covers %s each way"), self->name,
      bearing, cone->heading.name, half);
  }
  self->field = "rate";
  return g_strdup_printf (_ ("%s is inside “%s”, which gives no weight there"), self->name,
                          cone->heading.name);
}

static char *
explain_blocker (const MwWorld *world, MwUnseen *self)
{
  MwWallDef wall = MW_WALL_DEF_INIT;
  MwObjectDef object = MW_OBJECT_DEF_INIT;
  const char *blocker = NULL;

  if (mw_wall_get (world, self->report.wall, &wall) == MW_OK) {
    g_autofree char *x = mw_format_number (self->report.blocked_at.x, 1);
    g_autofree char *y = mw_format_number (self->report.blocked_at.y, 1);

    self->source = wall.source;
    return g_strdup_printf (_ ("%s is behind the wall at x %s, y %s"), self->name, x, y);
  }
  if (mw_object_get (world, self->report.object, &object) == MW_OK) {
    self->source = object.source;
    blocker = object.name && *object.name
                ? object.name
                : mw_library_get_name (mw_world_get_library (world), MW_RECORD_NOUN, object.noun);
  } else {
    MwAgentState agent = mw_lab_get_agent (world, self->report.agent);

    self->source = agent.source;
    blocker = agent.name;
  }
  return g_strdup_printf (_ ("%s is behind %s"), self->name, mw_name_or_someone (blocker));
}

static char *
explain_invisible (const MwWorld *world, MwAgentId agent, MwUnseen *self)
{
  const MwLibrary *library = mw_world_get_library (world);
  const MwCharacterRecord *character =
    mw_lab_get_character (library, mw_lab_get_agent (world, agent).character);
  MwZoneDef zone = MW_ZONE_DEF_INIT;
  float factor = 1;

  self->source = character->source;
  self->field = "visibility";
  if (character->visibility == 0)
    return g_strdup_printf (_ ("%s is invisible: its visibility is 0"), self->name);
  if (mw_variable_get (world, agent, character->visibility_variable, &factor) == MW_OK
      && factor <= 0) {
    self->field = "visibility_variable";
    return g_strdup_printf (
      _ ("%s is invisible: %s is not above 0"), self->name,
      mw_library_get_name (library, MW_RECORD_VARIABLE, character->visibility_variable));
  }
  for (guint i = 0; mw_zone_get (world, mw_world_get_zone (world, i), &zone) == MW_OK; i++)
    if (zone.visibility == 0
        && mw_zone_contains (world, mw_world_get_zone (world, i), self->position)) {
      self->source = zone.source;
      return g_strdup_printf (_ ("%s is invisible in the zone “%s”"), self->name, zone.name);
    }
  self->field = "noun";
  return g_strdup_printf (_ ("%s is invisible: a world rule hides it"), self->name);
}

static MwUnseen
describe (MwStore *store, const MwWorld *world, MwAgentId watcher, const Other *other)
{
  const MwLibrary *library = mw_world_get_library (world);
  MwAgentState state = mw_lab_get_agent (world, other->id);
  MwUnseen self = {
    .name = mw_store_copy_text (store, mw_name_or_someone (state.name)),
    .position = state.position,
    .report = other->report,
  };
  char *text = NULL;

  if (self.report.verdict == MW_SIGHT_IGNORED) {
    self.source = mw_lab_get_brain (world, watcher)->source;
    self.field = "interests";
    text = g_strdup_printf (_ ("%s is ignored: it is of no interest to this agent now"), self.name);
  } else if (self.report.verdict == MW_SIGHT_INVISIBLE) {
    text = explain_invisible (world, other->id, &self);
  } else {
    text = self.report.verdict == MW_SIGHT_BLOCKED ? explain_blocker (world, &self)
                                                   : explain_cone (library, &self);
  }
  self.text = mw_store_take (store, text);
  return self;
}

/* Keeps the nearest so many, in the order that they came. */
static void
add_if_near (GArray *others, const Other *other, guint most)
{
  guint farthest = 0;

  g_array_append_vals (others, other, 1);
  if (others->len <= most)
    return;
  for (guint i = 1; i < others->len; i++)
    if (g_array_index (others, Other, i).report.distance
        >= g_array_index (others, Other, farthest).report.distance)
      farthest = i;
  g_array_remove_index (others, farthest);
}

const MwUnseen *
mw_unseen_list (MwStore *store, MwWorld *world, MwAgentId agent, guint *out_count)
{
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (Other));
  g_autoptr (GArray) ignored = g_array_new (FALSE, FALSE, sizeof (Other));
  gboolean looks = mw_agent_get_cones (world, agent, NULL, 0) > 0
                   && mw_lab_get_scene (world)->mode != MW_SCENE_TURNS;

  for (guint i = 0; looks && i < mw_world_count_agents (world); i++) {
    Other other = { mw_world_get_agent (world, i), { .size = sizeof (MwSightReport) } };

    if (mw_agent_explain_sight (world, agent, other.id, &other.report) != MW_OK)
      continue;
    if (other.report.verdict == MW_SIGHT_IGNORED)
      add_if_near (ignored, &other, MOST_IGNORED);
    else if (other.report.verdict != MW_SIGHT_SEEN && other.report.verdict != MW_SIGHT_DEAD)
      add_if_near (others, &other, MOST_OF_INTEREST);
  }
  g_array_append_vals (others, ignored->data, ignored->len);

  MwUnseen *unseen = mw_store_new (store, MwUnseen, others->len);
  for (guint i = 0; i < others->len; i++)
    unseen[i] = describe (store, world, agent, &g_array_index (others, Other, i));
  *out_count = others->len;
  return unseen;
}

const char *
mw_sight_verdict_get_key (MwSightVerdict verdict)
{
  static const char *const keys[] = {
    [MW_SIGHT_SEEN] = "seen",
    [MW_SIGHT_NO_CONES] = "no_cones",
    [MW_SIGHT_DEAD] = "dead",
    [MW_SIGHT_IGNORED] = "ignored",
    [MW_SIGHT_INVISIBLE] = "invisible",
    [MW_SIGHT_OUT_OF_RANGE] = "out_of_range",
    [MW_SIGHT_OUTSIDE_CONE] = "outside_cone",
    [MW_SIGHT_TOO_FAINT] = "too_faint",
    [MW_SIGHT_BLOCKED] = "blocked",
  };

  return keys[verdict];
}
