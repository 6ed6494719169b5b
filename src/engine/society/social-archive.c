/* A social agent's state, described once; and what restoring it against a changed library drops. */
#include "engine/society/pursuit.h"
#include "engine/society/society.h"

static void
archive_within (MwArchive *archive, int32_t *value, int32_t low, int32_t high)
{
  mw_archive_i32 (archive, value);
  mw_archive_require (archive, *value >= low && *value <= high);
}

static void
archive_stats (MwArchive *archive, MwStats *stats)
{
  for (MwStat stat = 0; stat < MW_N_STATS; stat++) {
    archive_within (archive, &stats->real[stat], -100, 100);
    archive_within (archive, &stats->seemed[stat], -100, 100);
  }
}

static void
archive_ids (MwArchive *archive, MwAgentIds *ids)
{
  mw_archive_array (archive, ids);
  for (uint32_t i = 0; i < ids->count; i++)
    mw_archive_id (archive, &ids->items[i]);
}

static void
archive_try (MwArchive *archive, MwTry *attempt)
{
  mw_archive_deed (archive, &attempt->deed);
  mw_archive_deed (archive, &attempt->a);
  mw_archive_deed (archive, &attempt->b);
  mw_archive_bool (archive, &attempt->is_future);
}

static bool
archive_holding (MwArchive *archive, void *item)
{
  MwHolding *holding = item;

  mw_archive_record (archive, MW_RECORD_ITEM, &holding->item);
  archive_within (archive, &holding->amount, 1, INT32_MAX);
  return holding->item != 0;
}

static void
archive_acquaintances (MwArchive *archive, MwSocial *social)
{
  mw_archive_array (archive, &social->acquaintances);
  for (uint32_t i = 0; i < social->acquaintances.count; i++) {
    MwAcquaintance *acquaintance = &social->acquaintances.items[i];

    mw_archive_id (archive, &acquaintance->other);
    archive_within (archive, &acquaintance->attitude, -100, 100);
    archive_within (archive, &acquaintance->seemed, -100, 100);
  }
  archive_ids (archive, &social->noticed);
  archive_ids (archive, &social->watchers);
}

static bool
archive_history_entry (MwArchive *archive, void *item)
{
  MwHistoryEntry *entry = item;

  mw_archive_enum (archive, &entry->kind, MW_HISTORY_FAILED_STRATEGY);
  archive_try (archive, &entry->what);
  mw_archive_record (archive, MW_RECORD_STRATEGY, &entry->strategy);
  return archive->lost == NULL;
}

static bool
archive_promise (MwArchive *archive, void *item)
{
  MwPromise *promise = item;

  mw_archive_u32 (archive, &promise->number);
  mw_archive_require (archive, promise->number != 0);
  mw_archive_deed (archive, &promise->deed);
  archive_within (archive, &promise->importance, 1, MW_MOST_IMPORTANCE);
  return archive->lost == NULL;
}

static bool
archive_rest (MwArchive *archive, void *item)
{
  MwRest *rest = item;

  mw_archive_record (archive, MW_RECORD_GOAL, &rest->goal);
  mw_archive_record (archive, MW_RECORD_STRATEGY, &rest->strategy);
  mw_archive_id (archive, &rest->objective);
  mw_archive_u32 (archive, &rest->until);
  return archive->lost == NULL;
}

/* Returns what was saved about its strategy. */
static const MwSavedRecord *
archive_pursuit (MwArchive *archive, MwPursuit *pursuit)
{
  const MwSavedRecord *saved = mw_archive_record (archive, MW_RECORD_STRATEGY, &pursuit->strategy);

  mw_archive_u32 (archive, &pursuit->promise);
  if (saved == NULL && !mw_pursuit_exists (pursuit))
    return NULL;

  mw_archive_id (archive, &pursuit->objective);
  mw_archive_name (archive, &pursuit->objective_name);
  mw_archive_record (archive, MW_RECORD_ITEM, &pursuit->item);
  archive_within (archive, &pursuit->importance, 1, MW_MOST_IMPORTANCE);
  mw_archive_bool (archive, &pursuit->waives_morals);
  mw_archive_bool (archive, &pursuit->may_lie);
  mw_archive_u32 (archive, &pursuit->adopted_at);
  mw_archive_enum (archive, &pursuit->step, MW_MAX_STEPS);
  mw_archive_u32 (archive, &pursuit->retries);
  mw_archive_u32 (archive, &pursuit->jumps);
  mw_archive_bool (archive, &pursuit->is_settled);

  mw_archive_array (archive, &pursuit->casts);
  for (uint32_t i = 0; i < pursuit->casts.count; i++) {
    for (MwPart part = 0; part < MW_N_PARTS; part++)
      mw_archive_id (archive, &pursuit->casts.items[i].parts[part]);
  }
  archive_ids (archive, &pursuit->spurned);
  archive_try (archive, &pursuit->attempt);
  mw_archive_bool (archive, &pursuit->is_under_way);
  mw_archive_u32 (archive, &pursuit->doing.mark);
  mw_archive_u32 (archive, &pursuit->doing.count);
  mw_archive_u32 (archive, &pursuit->doing.began_at);
  mw_archive_ticket (archive, &pursuit->doing);
  return saved;
}

void
mw_social_archive (MwArchive *archive, MwAgent *agent)
{
  MwWorld *world = archive->world;
  bool is_social = agent->social != NULL;

  mw_archive_bool (archive, &is_social);
  if (!is_social
      || (agent->social == NULL
          && !mw_archive_got_memory (archive, mw_social_create (world, agent))))
    return;

  MwSocial *social = agent->social;

  archive_stats (archive, &social->stats);
  archive_stats (archive, &social->original);
  archive_stats (archive, &social->given_stats);
  mw_archive_source (archive, &social->given_items); /* it goes by keys, so it is not hashed */
  mw_archive_items (archive, &social->holdings, archive_holding);
  archive_acquaintances (archive, social);
  mw_archive_items (archive, &social->history, archive_history_entry);
  mw_archive_deed (archive, &social->last_done);
  mw_archive_deed (archive, &social->last_suffered);
  mw_archive_u32 (archive, &social->promises_made);
  mw_archive_items (archive, &social->promises, archive_promise);
  mw_archive_items (archive, &social->rests, archive_rest);
  mw_archive_bool (archive, &social->wants_scan);
  mw_archive_u32 (archive, &social->scanned_at);

  archive->lost = NULL;
  const MwSavedRecord *strategy = archive_pursuit (archive, &social->pursuit);

  if (!mw_archive_is_reading (archive) || archive->reader.failed)
    return;
  if (strategy != NULL
      && !(strategy->same_shape && mw_library_strategy (world->library, strategy->id)))
    mw_pursuit_abandon (world, agent, strategy->name);
  else if (social->pursuit.promise != 0 && mw_pursuit_find_promise (social) == NULL)
    mw_pursuit_abandon (world, agent, archive->lost);
}
