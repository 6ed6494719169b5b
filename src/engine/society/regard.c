#include "engine/society/regard.h"

#include "engine/base/prefetch.h"

int32_t
mw_round_within (double value, int32_t low, int32_t high)
{
  double rounded = value < 0 ? -mw_floor (0.5 + MW_HAIR - value) : mw_floor (value + 0.5 + MW_HAIR);

  return rounded < low ? low : rounded > high ? high : (int32_t) rounded;
}

static bool
sees_through (const MwAgent *judge, MwStat stat)
{
  switch (stat) {
  case MW_STAT_MEANNESS:
    return judge->traits->sees_true_meanness;
  case MW_STAT_WEALTH:
    return judge->traits->sees_true_wealth;
  case MW_STAT_INTELLIGENCE:
    return judge->traits->sees_true_intelligence;
  case MW_STAT_BEAUTY:
    return false;
  default:
    return true;
  }
}

static double
get_show (const MwItemRecord *item, MwStat stat)
{
  switch (stat) {
  case MW_STAT_MEANNESS:
    return item->meanness;
  case MW_STAT_WEALTH:
    return item->wealth;
  case MW_STAT_BEAUTY:
    return item->beauty;
  default:
    return item->personality;
  }
}

double
mw_impression (const MwWorld *world, const MwAgent *judge, const MwAgent *subject, MwStat stat)
{
  const MwSocial *social = subject->social;

  if (judge == subject || sees_through (judge, stat))
    return social->stats.real[stat];

  double value = social->stats.seemed[stat];

  for (uint32_t i = 0; i < social->holdings.count; i++) {
    const MwItemRecord *item = mw_library_item (world->library, social->holdings.items[i].item);

    if (item != NULL)
      value += (get_show (item, stat) - value) * item->influence / 100;
  }
  return value;
}

static double
get_strangeness (const MwSocial *judge, int32_t foreignness)
{
  return judge->mindset->dislike_foreign
         * fabs ((double) judge->stats.real[MW_STAT_FOREIGNNESS] - foreignness) / 200;
}

static int32_t
get_first_attitude (const MwWorld *world, const MwAgent *from, const MwAgent *to)
{
  const MwMindsetRecord *mindset = from->social->mindset;
  double liking =
    mindset->taste_meanness * (mw_impression (world, from, to, MW_STAT_MEANNESS) - 50);

  liking += mindset->taste_wealth * (mw_impression (world, from, to, MW_STAT_WEALTH) - 50);
  liking += mindset->taste_beauty * (mw_impression (world, from, to, MW_STAT_BEAUTY) - 50);
  liking +=
    mindset->taste_intelligence * (mw_impression (world, from, to, MW_STAT_INTELLIGENCE) - 50);

  return mw_round_within (
    from->traits->initial_attitude + liking / 100
      - get_strangeness (from->social, to->social->stats.real[MW_STAT_FOREIGNNESS]),
    -100, 100);
}

/* Where the relation is, or would go. */
static inline uint32_t
find_place (const MwSocial *social, MwAgentId other)
{
  const MwRelation *relations = social->relations.items;
  uint32_t low = 0, left = social->relations.count;

  if (left == 0)
    return 0;
  /* Each halving would otherwise wait for memory in turn. */
  for (uint32_t eighth = 1; eighth < 8; eighth++)
    mw_prefetch (&relations[left * eighth / 8]);
  for (; left > 1; left -= left / 2) {
    uint32_t is_beyond = relations[low + left / 2 - 1].other.generation < other.generation;

    low += left / 2 & (0 - is_beyond);
  }
  return low + (relations[low].other.generation < other.generation);
}

static MwRelation *
find_relation (const MwSocial *social, MwAgentId other)
{
  uint32_t place = find_place (social, other);

  if (place < social->relations.count
      && mw_agent_id_equal (social->relations.items[place].other, other))
    return &social->relations.items[place];
  return NULL;
}

MwRelation
mw_relation_get (const MwWorld *world, const MwAgent *from, const MwAgent *to)
{
  if (from == to)
    return (MwRelation){ to->id, 100, 100 };

  const MwRelation *stored = find_relation (from->social, to->id);

  if (stored != NULL)
    return *stored;

  int32_t first = get_first_attitude (world, from, to);

  return (MwRelation){ to->id, first, first };
}

/* A group is mostly in order of creation, as the relations are, so one walk finds them all. */
void
mw_attitudes_list (const MwWorld *world, const MwAgent *from, const MwAgentId *group,
                   uint32_t count, int32_t *out_attitudes)
{
  const MwRelation *relations = from->social->relations.items;
  uint32_t done = 0, place = 0, known = from->social->relations.count;

  for (uint32_t i = 0; i < count; i++)
    out_attitudes[i] = INT32_MIN;
  while (done < count && place < known) {
    uint32_t wanted = group[done].generation, here = relations[place].other.generation;

    out_attitudes[done] = wanted == here ? relations[place].attitude : INT32_MIN;
    done += wanted <= here;
    place += here <= wanted;
  }
  for (uint32_t i = 0; i < count; i++) {
    if (out_attitudes[i] != INT32_MIN)
      continue;

    const MwAgent *to = mw_world_social_agent (world, group[i]);
    out_attitudes[i] = to != NULL ? mw_relation_get (world, from, to).attitude : 0;
  }
}

static void
forget_the_removed (const MwWorld *world, MwSocial *social)
{
  uint32_t kept = 0;

  for (uint32_t i = 0; i < social->relations.count; i++) {
    if (mw_world_agent (world, social->relations.items[i].other) != NULL)
      social->relations.items[kept++] = social->relations.items[i];
  }
  social->relations.count = kept;
}

MwRelation *
mw_relation_meet (MwWorld *world, MwAgent *from, const MwAgent *to)
{
  MwSocial *social = from->social;
  MwRelation *stored = find_relation (social, to->id);

  if (stored != NULL)
    return stored;

  /* Now and then, so that a game that spawns and removes for hours does not fill memory. */
  if ((social->relations.count & (social->relations.count - 1)) == 0)
    forget_the_removed (world, social);

  MwRelation first = mw_relation_get (world, from, to);
  uint32_t place = find_place (social, to->id);

  if (!mw_world_push (world, &social->relations, first))
    return NULL;
  for (uint32_t i = social->relations.count - 1; i > place; i--)
    social->relations.items[i] = social->relations.items[i - 1];
  social->relations.items[place] = first;
  return &social->relations.items[place];
}

double
mw_attitude (const MwWorld *world, const MwAgent *judge, const MwAgent *from, const MwAgent *to)
{
  MwRelation relation = mw_relation_get (world, from, to);

  return judge == from || judge->traits->sees_true_attitude ? relation.attitude : relation.seemed;
}

void
mw_attitude_store (MwWorld *world, MwAgent *from, const MwAgent *to, double attitude, double seemed)
{
  MwRelation *relation = from != to ? mw_relation_meet (world, from, to) : NULL;

  if (relation == NULL)
    return;

  MwRelation before = *relation;

  relation->attitude = mw_round_within (attitude, -100, 100);
  relation->seemed = mw_round_within (seemed, -100, 100);
  if (relation->attitude != before.attitude)
    mw_world_emit (world, from,
                   (MwEvent){ .kind = MW_EVENT_ATTITUDE_CHANGED,
                              .target = mw_agent_as_target (to),
                              .value = (float) relation->attitude,
                              .amount = relation->attitude - before.attitude });
  if (relation->attitude != before.attitude || relation->seemed != before.seemed)
    mw_social_stir (world, from);
}

static double
move_toward_bound (double attitude, double change)
{
  double bound = 10 * change;

  if (change < 0)
    return attitude <= bound ? attitude : mw_greater (attitude + change, bound);
  return attitude >= bound ? attitude : mw_lesser (attitude + change, bound);
}

void
mw_attitude_move (MwWorld *world, MwAgent *from, const MwAgent *to, double change)
{
  if (fabs (change) < MW_HAIR)
    return;

  MwRelation now = mw_relation_get (world, from, to);

  mw_attitude_store (world, from, to, move_toward_bound (now.attitude, change),
                     move_toward_bound (now.seemed, change));
}

double
mw_holding_appeal (const MwWorld *world, const MwAgent *judge, const MwHolding *holding)
{
  const MwItemRecord *item = mw_library_item (world->library, holding->item);
  const MwSocial *social = judge->social;
  const MwMindsetRecord *mindset = social->mindset;

  if (item == NULL)
    return 0;

  double taste = mindset->taste_meanness * item->meanness + mindset->taste_beauty * item->beauty
                 + mindset->taste_intelligence * item->personality;
  double kinship = social->stats.real[MW_STAT_WICKEDNESS] * item->wickedness
                   + social->stats.real[MW_STAT_ANARCHY] * item->anarchy;
  double appeal = (double) item->wealth * holding->amount + taste / 100
                  - get_strangeness (social, item->foreignness) + kinship / 400;

  return mw_greater (-100, mw_lesser (100, appeal));
}
