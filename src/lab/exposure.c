#include "lab/exposure.h"

#include <math.h>

#include "lab/agents.h"

#define MOST_CELLS 8000
#define SMALLEST_CELL 0.25f /* meters */
#define SLACK 0.05f         /* meters */
#define MARGIN 2            /* meters */

typedef struct Watch {
  MwExposure *exposure;
  float *times;
  MwCharacterId character;
  gboolean has_begun;
  GHashTable *glimpses; /* of Glimpse */
} Watch;

/* What one watcher has seen of the stand-in in one cell, short of noticing it. */
typedef struct Glimpse {
  gint64 key; /* the watcher's generation, then the cell */
  MwStandIn stand_in;
} Glimpse;

static guint
count_watchers (MwWorld *world, MwAgentId target)
{
  guint count = 0;

  for (guint i = 0; i < mw_world_count_agents (world); i++) {
    MwSightReport report = { .size = sizeof report };

    count += mw_agent_explain_sight (world, mw_world_get_agent (world, i), target, &report) == MW_OK
             && report.verdict != MW_SIGHT_NO_CONES && report.verdict != MW_SIGHT_IGNORED;
  }
  return count;
}

static MwCharacterId
find_intruder (MwWorld *world)
{
  g_autoptr (GHashTable) judged = g_hash_table_new (NULL, NULL);
  MwCharacterId intruder = 0;
  guint most = 0;

  for (guint i = 0; i < mw_world_count_agents (world); i++) {
    MwAgentId agent = mw_world_get_agent (world, i);
    MwCharacterId character = mw_lab_get_agent (world, agent).character;
    guint count =
      g_hash_table_add (judged, GUINT_TO_POINTER (character)) ? count_watchers (world, agent) : 0;

    if (count > most && mw_library_character (mw_world_get_library (world), character)) {
      most = count;
      intruder = character;
    }
  }
  return intruder;
}

static void
watch_cell (Watch *watch, MwWorld *world, MwAgentId watcher, guint column, guint row)
{
  guint cell = row * watch->exposure->columns + column;
  guint32 step = mw_world_get_step_count (world);
  Glimpse fresh = { (gint64) watcher.generation * MOST_CELLS + cell, MW_STAND_IN_INIT };
  Glimpse *known = g_hash_table_lookup (watch->glimpses, &fresh.key);
  MwStandIn *stand_in = known ? &known->stand_in : &fresh.stand_in;

  stand_in->character = watch->character;
  stand_in->position = mw_exposure_locate (watch->exposure, column, row);
  if (mw_agent_watch_stand_in (world, watcher, stand_in) != MW_OK || stand_in->seen_at != step)
    return;
  if (stand_in->is_noticed) {
    watch->times[cell] = (float) step / (float) mw_world_get_tick_rate (world);
    g_hash_table_remove (watch->glimpses, &fresh.key);
  } else if (!known) {
    g_hash_table_add (watch->glimpses, g_memdup2 (&fresh, sizeof fresh));
  }
}

static guint
find_line (const MwExposure *self, float meters, guint count)
{
  return (guint) CLAMP (meters / self->cell, 0, (float) count);
}

/* Spares the engine the places that are well clear of every cone. The offset is as the watcher has
 * it: x is ahead. */
static gboolean
may_be_seen (const MwBrainPlan *plan, float x, float y)
{
  float distance = sqrtf (x * x + y * y);

  for (const MwConePlan *cone = plan->cones; cone < plan->cones + plan->cone_count; cone++)
    if (distance <= cone->row->range + cone->row->lose_margin + SLACK
        && x * cone->offset_x + y * cone->offset_y >= cone->cosine * distance - SLACK)
      return TRUE;
  return FALSE;
}

static void
watch_around (Watch *watch, MwWorld *world, MwAgentId watcher)
{
  const MwExposure *self = watch->exposure;
  MwAgentState state = mw_lab_get_agent (world, watcher);
  const MwBrainPlan *plan = &mw_world_get_library (world)->brain_plans[state.brain];
  float x = state.position.x - self->left, y = state.position.y - self->top;
  float reach = plan->reach + self->cell;

  if (!state.alive || plan->cone_count == 0
      || (watch->character && state.character == watch->character))
    return;
  for (guint row = find_line (self, y - reach, self->rows);
       row < find_line (self, y + reach, self->rows); row++) {
    guint end = find_line (self, x + reach, self->columns);
    float dy = ((float) row + 0.5f) * self->cell - y;

    for (guint column = find_line (self, x - reach, self->columns); column < end; column++) {
      float dx = ((float) column + 0.5f) * self->cell - x;

      if (isinf (watch->times[row * self->columns + column])
          && may_be_seen (plan, dx * state.facing.x + dy * state.facing.y,
                          dy * state.facing.x - dx * state.facing.y))
        watch_cell (watch, world, watcher, column, row);
    }
  }
}

static void
watch_step (MwWorld *world, gpointer user_data)
{
  Watch *watch = user_data;

  if (!watch->has_begun) {
    watch->has_begun = TRUE;
    watch->character = watch->character ? watch->character : find_intruder (world);
    watch->exposure->scene_source = mw_lab_get_scene (world)->source;
  }
  for (guint i = 0; i < mw_world_count_agents (world); i++)
    watch_around (watch, world, mw_world_get_agent (world, i));
}

/* Cells keep to multiples of their size, so the picture holds still as the scene grows. */
static void
lay_out (MwExposure *self, MwBounds bounds)
{
  self->cell = SMALLEST_CELL / 2;
  do {
    self->cell *= 2;
    self->left = floorf ((bounds.left - MARGIN) / self->cell) * self->cell;
    self->top = floorf ((bounds.top - MARGIN) / self->cell) * self->cell;
    self->columns = (guint) ceilf ((bounds.right + MARGIN - self->left) / self->cell);
    self->rows = (guint) ceilf ((bounds.bottom + MARGIN - self->top) / self->cell);
  } while ((double) self->columns * self->rows > MOST_CELLS);
}

MwExposure *
mw_exposure_new (const MwRerun *rerun, MwBounds bounds, guint32 character_source,
                 MwProgress *progress)
{
  const MwLibrary *library = mw_rerun_get_library (rerun);
  MwCharacterId character = mw_library_find_source (library, MW_RECORD_CHARACTER, character_source);
  g_autoptr (GHashTable) glimpses =
    g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  MwStore *store = NULL;
  g_autoptr (MwExposure) self = mw_stored_new (sizeof *self, &store);
  Watch watch = { .exposure = self,
                  .character = mw_library_character (library, character) ? character : 0,
                  .glimpses = glimpses };

  lay_out (self, bounds);
  self->seconds = mw_rerun_get_seconds (rerun);
  self->times = watch.times = mw_store_new (store, float, (gsize) self->columns * self->rows);
  for (guint i = 0; i < self->columns * self->rows; i++)
    watch.times[i] = INFINITY;
  if (!mw_rerun_play (rerun, watch_step, &watch, progress))
    return NULL;
  self->character_source = mw_library_get_source (library, MW_RECORD_CHARACTER, watch.character);
  return g_steal_pointer (&self);
}

void
mw_exposure_unref (MwExposure *self)
{
  mw_stored_unref (self);
}

MwVec3
mw_exposure_locate (const MwExposure *self, guint column, guint row)
{
  return (MwVec3){ self->left + ((float) column + 0.5f) * self->cell,
                   self->top + ((float) row + 0.5f) * self->cell, 0 };
}
