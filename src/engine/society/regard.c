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

/* Where the acquaintance is, or would go. */
static inline uint32_t
find_place (const MwSocial *social, MwAgentId other)
{
  const MwAcquaintance *acquaintances = social->acquaintances.items;
  uint32_t low = 0, left = social->acquaintances.count;

  if (left == 0)
    return 0;
  /* Each halving would otherwise wait for memory in turn. */
  for (uint32_t eighth = 1; eighth < 8; eighth++)
    mw_prefetch (&acquaintances[left * eighth / 8]);
  for (; left > 1; left -= left / 2) {
    uint32_t is_beyond = acquaintances[low + left / 2 - 1].other.generation < other.generation;

    low += left / 2 & (0 - is_beyond);
  }
  return low + (acquaintances[low].other.generation < other.generation);
}

static MwAcquaintance *
find_acquaintance (const MwSocial *social, MwAgentId other)
{
  uint32_t place = find_place (social, other);

  if (place < social->acquaintances.count
      && mw_agent_id_equal (social->acquaintances.items[place].other, other))
    return &social->acquaintances.items[place];
  return NULL;
}

MwAcquaintance
mw_acquaintance_get (const MwWorld *world, const MwAgent *from, const MwAgent *to)
{
  if (from == to)
    return (MwAcquaintance){ to->id, 100, 100 };

  const MwAcquaintance *stored = find_acquaintance (from->social, to->id);

  if (stored != NULL)
    return *stored;

  int32_t first = get_first_attitude (world, from, to);

  return (MwAcquaintance){ to->id, first, first };
}

/* A group is mostly in order of creation, as the acquaintances are, so one walk finds them all. */
void
mw_attitudes_list (const MwWorld *world, const MwAgent *from, const MwAgentId *group,
                   uint32_t count, int32_t *out_attitudes)
{
  const MwAcquaintance *acquaintances = from->social->acquaintances.items;
  uint32_t done = 0, place = 0, known = from->social->acquaintances.count;

  for (uint32_t i = 0; i < count; i++)
    out_attitudes[i] = INT32_MIN;
  while (done < count && place < known) {
    uint32_t wanted = group[done].generation, here = acquaintances[place].other.generation;

    out_attitudes[done] = wanted == here ? acquaintances[place].attitude : INT32_MIN;
    done += wanted <= here;
    place += here <= wanted;
  }
  for (uint32_t i = 0; i < count; i++) {
    if (out_attitudes[i] != INT32_MIN)
      continue;

    const MwAgent *to = mw_world_social_agent (world, group[i]);
    out_attitudes[i] = to != NULL ? mw_acquaintance_get (world, from, to).attitude : 0;
  }
}

static void
forget_the_removed (const MwWorld *world, MwSocial *social)
{
  uint32_t kept = 0;

  for (uint32_t i = 0; i < social->acquaintances.count; i++) {
    if (mw_world_agent (world, social->acquaintances.items[i].other) != NULL)
      social->acquaintances.items[kept++] = social->acquaintances.items[i];
  }
  social->acquaintances.count = kept;
}

MwAcquaintance *
mw_acquaintance_make (MwWorld *world, MwAgent *from, const MwAgent *to)
{
  MwSocial *social = from->social;
  MwAcquaintance *stored = find_acquaintance (social, to->id);

  if (stored != NULL)
    return stored;

  /* Now and then, so that a game that spawns and removes for hours does not fill memory. */
  if ((social->acquaintances.count & (social->acquaintances.count - 1)) == 0)
    forget_the_removed (world, social);

  MwAcquaintance first = mw_acquaintance_get (world, from, to);
  uint32_t place = find_place (social, to->id);

  if (!mw_world_push (world, &social->acquaintances, first))
    return NULL;
  for (uint32_t i = social->acquaintances.count - 1; i > place; i--)
    social->acquaintances.items[i] = social->acquaintances.items[i - 1];
  social->acquaintances.items[place] = first;
  return &social->acquaintances.items[place];
}

double
mw_attitude (const MwWorld *world, const MwAgent *judge, const MwAgent *from, const MwAgent *to)
{
  MwAcquaintance acquaintance = mw_acquaintance_get (world, from, to);

  return judge == from || judge->traits->sees_true_attitude ? acquaintance.attitude
                                                            : acquaintance.seemed;
}

void
mw_attitude_store (MwWorld *world, MwAgent *from, const MwAgent *to, double attitude, double seemed)
{
  MwAcquaintance *acquaintance = from != to ? mw_acquaintance_make (world, from, to) : NULL;

  if (acquaintance == NULL)
    return;

  MwAcquaintance before = *acquaintance;

  acquaintance->attitude = mw_round_within (attitude, -100, 100);
  acquaintance->seemed = mw_round_within (seemed, -100, 100);
  if (acquaintance->attitude != before.attitude)
    mw_world_emit (world, from,
                   (MwEvent){ .kind = MW_EVENT_ATTITUDE_CHANGED,
                              .target = mw_agent_as_target (to),
                              .value = (float) acquaintance->attitude,
                              .amount = acquaintance->attitude - before.attitude });
  if (acquaintance->attitude != before.attitude || acquaintance->seemed != before.seemed)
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

  MwAcquaintance now = mw_acquaintance_get (world, from, to);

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
