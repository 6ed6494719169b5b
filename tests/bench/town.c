/* How the cost of a town grows: Market Town's people and stalls, at one density, by the hundred and
 * by the thousand. */
#include <math.h>
#include <time.h>

#include "formats/examples.h"
#include "support/play.h"

#define AREA_EACH 50.0 /* square meters, as in Market Town's square */
#define SECONDS 30
#define TICK_RATE 30
#define ROUNDS 3
#define MOST_GROWTH 12

typedef struct Cost {
  double seconds; /* of processor time */
  double deeds, attitudes;
} Cost;

static MwVec3
pick_place (GRand *random, double side)
{
  float x = (float) g_rand_double_range (random, 0, side);

  return (MwVec3){ x, (float) g_rand_double_range (random, 0, side), 0 };
}

static void
add_furniture (MwWorld *world, GRand *random, guint count, double side)
{
  static const char *const nouns[] = { "Stall", "Table", "Well", "Stall", "Table" };

  for (guint i = 0; i < count; i++) {
    MwObjectDef def = MW_OBJECT_DEF_INIT;

    def.noun = mw_library_find (mw_world_get_library (world), MW_RECORD_NOUN,
                                nouns[i % G_N_ELEMENTS (nouns)]);
    def.position = pick_place (random, side);
    mw_assert_ok (mw_object_create (world, &def, NULL));
  }
}

/* Neighbors come in tens, each of whom has feelings about the one before. */
static void
add_people (MwWorld *world, GRand *random, guint count, double side)
{
  static const char *const characters[] = { "Jeweler", "Cutthroat", "Trader", "Schemer",
                                            "Urchin",  "Bully",     "Gossip", "Rich customer",
                                            "Friar",   "Farmer" };
  MwAgentId previous = { 0 };
  MwVec3 corner = { 0 };

  for (guint i = 0; i < count; i++) {
    g_autofree char *name = g_strdup_printf ("Agent %u", i);
    guint kind = i % G_N_ELEMENTS (characters);
    MwVec3 offset = pick_place (random, 10);
    MwAgentDef def = MW_AGENT_DEF_INIT;
    MwAgentId agent;
    int attitude = g_rand_int_range (random, -90, 60);

    if (kind == 0)
      corner = pick_place (random, side - 10);
    def.name = name;
    def.character =
      mw_library_find (mw_world_get_library (world), MW_RECORD_CHARACTER, characters[kind]);
    def.position = (MwVec3){ corner.x + offset.x, corner.y + offset.y, 0 };
    mw_assert_ok (mw_agent_create (world, &def, &agent));
    if (kind > 0)
      mw_assert_ok (mw_agent_initialize_attitude (world, agent, previous, attitude, attitude));
    previous = agent;
  }
}

static guint
count_attitudes (const MwWorld *world)
{
  guint count = 0;

  for (guint i = 0; i < mw_world_count_agents (world); i++) {
    MwAgentId agent = mw_world_get_agent (world, i);

    for (guint j = 0; mw_agent_get_acquaintance (world, agent, j).generation != 0; j++)
      count++;
  }
  return count;
}

/* Adds one of so many towns to the mean. */
static void
measure (const MwLibrary *library, guint size, guint32 seed, double n_towns, Cost *mean)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  double side = sqrt (size * AREA_EACH);
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwWorld *world = NULL;

  def.tick_rate = TICK_RATE;
  mw_assert_ok (mw_world_create (library, &def, &world));
  add_furniture (world, random, size / 2, side);
  add_people (world, random, size, side);

  clock_t began = clock ();

  for (guint step = 0; step < SECONDS * TICK_RATE; step++) {
    mw_assert_ok (mw_world_step (world));
    for (guint i = 0; i < mw_world_count_events (world); i++)
      mean->deeds += (mw_world_get_event (world, i)->kind == MW_EVENT_ACTION) / n_towns;
  }
  mean->seconds += (double) (clock () - began) / CLOCKS_PER_SEC / n_towns;
  mean->attitudes += (double) count_attitudes (world) / n_towns;
  mw_world_destroy (world);
}

static void
report (guint size, Cost cost)
{
  g_print ("Town of %4u: %.3f ms a step, %.0f deeds, %.1f attitudes each\n", size,
           cost.seconds * 1000 / (SECONDS * TICK_RATE), cost.deeds, cost.attitudes / size);
}

int
main (void)
{
  g_autoptr (MwDocument) document = mw_examples_load ("Market Town", NULL);
  MwLibrary *library = mw_test_library_new_from_document (document);
  Cost small = { 0 }, large = { 0 };

  /* Ten small towns to each large one, in turn, so that a busy machine slows both alike. */
  for (guint32 round = 0; round < ROUNDS; round++) {
    for (guint32 i = 0; i < 10; i++)
      measure (library, 100, round * 10 + i, ROUNDS * 10, &small);
    measure (library, 1000, round, ROUNDS, &large);
  }
  mw_library_destroy (library);

  report (100, small);
  report (1000, large);
  g_print ("Ten times the town costs %.1f times as much; the aim is at most %d.\n",
           large.seconds / small.seconds, MOST_GROWTH);
  return large.seconds > MOST_GROWTH * small.seconds;
}
