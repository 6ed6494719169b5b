/* Making an agent social, from its character. */
#include "engine/society/history.h"
#include "engine/society/holdings.h"
#include "engine/society/pursuit.h"
#include "engine/society/society.h"

static MwStats
get_given_stats (const MwCharacterRecord *character)
{
  MwStats stats = { .real = {
                      [MW_STAT_WICKEDNESS] = character->wickedness,
                      [MW_STAT_ANARCHY] = character->anarchy,
                      [MW_STAT_FOREIGNNESS] = character->foreignness,
                      [MW_STAT_MEANNESS] = character->meanness,
                      [MW_STAT_WEALTH] = character->wealth,
                      [MW_STAT_INTELLIGENCE] = character->intelligence,
                      [MW_STAT_BEAUTY] = character->beauty,
                      [MW_STAT_COURAGE] = character->courage,
                      [MW_STAT_USER_1] = character->user_1,
                      [MW_STAT_USER_2] = character->user_2,
                      [MW_STAT_USER_3] = character->user_3,
                    } };

  memcpy (stats.seemed, stats.real, sizeof stats.seemed);
  if (character->seemed_meanness.set)
    stats.seemed[MW_STAT_MEANNESS] = character->seemed_meanness.value;
  if (character->seemed_wealth.set)
    stats.seemed[MW_STAT_WEALTH] = character->seemed_wealth.value;
  if (character->seemed_intelligence.set)
    stats.seemed[MW_STAT_INTELLIGENCE] = character->seemed_intelligence.value;
  return stats;
}

/* Only what was edited changes, so the rest stays as play has left it. */
static void
follow_stats (MwSocial *social, const MwCharacterRecord *character)
{
  MwStats given = get_given_stats (character);

  for (MwStat stat = 0; stat < MW_N_STATS; stat++) {
    if (given.real[stat] != social->given_stats.real[stat])
      social->stats.real[stat] = social->original.real[stat] = given.real[stat];
    if (given.seemed[stat] != social->given_stats.seemed[stat])
      social->stats.seemed[stat] = social->original.seemed[stat] = given.seemed[stat];
  }
  social->given_stats = given;
}

/* Never 0, which a new agent has. It goes by keys, so a rename is no change. */
static uint32_t
hash_items (const MwLibrary *library, const MwCharacterRecord *character)
{
  uint64_t hash = 1;

  for (uint32_t i = 0; i < character->items.count; i++) {
    const MwHoldingRecord *holding = &character->items.items[i];
    const MwItemRecord *item = mw_library_item (library, holding->item);

    if (item != NULL)
      hash = mw_hash_number (mw_hash_text (hash, item->heading.key), (uint64_t) holding->amount);
  }
  return (uint32_t) hash | 1;
}

/* False, with nothing changed, if memory runs out. */
static bool
follow_items (MwWorld *world, MwAgent *agent)
{
  const MwCharacterRecord *character = agent->traits;
  MwSocial *social = agent->social;
  uint32_t hash = hash_items (world->library, character);

  if (hash == social->given_items)
    return true;
  if (!mw_array_reserve (world->allocator, &social->holdings, character->items.count))
    return false;

  social->holdings.count = 0;
  for (uint32_t i = 0; i < character->items.count; i++) {
    const MwHoldingRecord *holding = &character->items.items[i];

    mw_holding_add (world, agent, (MwHolding){ holding->item, holding->amount });
  }
  social->given_items = hash;
  return true;
}

static const MwMindsetRecord *
find_mindset (const MwLibrary *library, const MwCharacterRecord *character)
{
  const MwMindsetRecord *nearest = mw_library_mindset (library, character->mindset);
  int32_t least = INT32_MAX;

  if (nearest != NULL)
    return nearest;

  for (MwRecordId id = 1; id <= library->project.mindsets.count; id++) {
    const MwMindsetRecord *mindset = mw_library_mindset (library, id);

    if (mindset == NULL)
      continue;

    int32_t across = mindset->wickedness - character->wickedness;
    int32_t along = mindset->anarchy - character->anarchy;

    if (across * across + along * along < least) {
      least = across * across + along * along;
      nearest = mindset;
    }
  }
  return nearest != NULL ? nearest : &library->default_mindset;
}

bool
mw_social_create (MwWorld *world, MwAgent *agent)
{
  agent->social = mw_allocate (world->allocator, 1, sizeof (MwSocial));
  if (agent->social == NULL)
    return false;
  world->scratch.watchers_are_current = false;
  *agent->social = (MwSocial){ .mindset = &world->library->default_mindset,
                               .wants_scan = true,
                               .scanned_at = MW_NEVER };
  return true;
}

bool
mw_social_bind (MwWorld *world, MwAgent *agent)
{
  if (!agent->traits->social) {
    mw_social_leave (world, agent);
    mw_social_release (world, agent);
    return true;
  }

  bool is_new = agent->social == NULL;

  if (is_new && !mw_social_create (world, agent))
    return false;
  if (!follow_items (world, agent)) {
    if (is_new)
      mw_social_release (world, agent);
    return false;
  }

  agent->social->mindset = find_mindset (world->library, agent->traits);
  follow_stats (agent->social, agent->traits);
  mw_history_trim (world, agent);
  return true;
}

void
mw_social_leave (MwWorld *world, MwAgent *agent)
{
  if (agent->social == NULL)
    return;
  mw_pursuit_end (world, agent, MW_ENDING_FAILED);
  agent->social->promises.count = 0;
  mw_social_stir (world, agent);
}

void
mw_social_release (MwWorld *world, MwAgent *agent)
{
  MwSocial *social = agent->social;

  if (social == NULL)
    return;
  world->scratch.watchers_are_current = false;
  mw_array_release (world->allocator, &social->holdings);
  mw_array_release (world->allocator, &social->acquaintances);
  mw_array_release (world->allocator, &social->noticed);
  mw_array_release (world->allocator, &social->watchers);
  mw_array_release (world->allocator, &social->history);
  mw_array_release (world->allocator, &social->promises);
  mw_array_release (world->allocator, &social->rests);
  mw_pursuit_release (world, &social->pursuit);
  mw_release (world->allocator, social, 1, sizeof *social);
  agent->social = NULL;
}
