/* What a frame's selected agent is, holds, owes and remembers as a member of society. */
#include "config.h"

#include "lab/frame-private.h"

#include <glib/gi18n.h>

#include "document/language.h"
#include "document/reading.h"
#include "lab/agents.h"
#include "lab/social-words.h"

static void
add_strategy (MwStore *store, const MwWorld *world, MwFrameMind *mind)
{
  const MwLibrary *library = mw_world_get_library (world);
  MwStrategyState state = { .size = sizeof state };

  if (mw_agent_get_strategy (world, mind->agent->id, &state) != MW_OK)
    return;

  const MwStrategyRecord *record = mw_library_strategy (library, state.strategy);
  MwGoalId goal = record ? record->goal : 0;
  MwActivity named = mw_lab_get_strategy (world, mind->agent->id);

  mind->strategy = (MwFrameStrategy){
    .name = mw_store_copy_text (store, named.label),
    .source = named.source,
    .objective = mw_store_copy_text (store, mw_name_or_someone (named.target)),
    .step = state.step,
    .importance = state.importance,
    .n_steps = record ? record->steps.count : 1,
    .step_source = mind->agent->step_source,
    .goal = mw_store_copy_text (store, mw_library_get_name (library, MW_RECORD_GOAL, goal)),
    .goal_source = mw_library_get_source (library, MW_RECORD_GOAL, goal),
    .item = mw_store_copy_text (store, mw_library_get_name (library, MW_RECORD_ITEM, state.item)),
  };
}

static void
add_stats (MwStore *store, const MwWorld *world, MwAgentId agent, MwFrameSociety *society)
{
  MwFrameStat *stats = mw_store_new (store, MwFrameStat, MW_STAT_USER_3 + 1);

  for (MwStat stat = 0; stat <= MW_STAT_USER_3; stat++)
    stats[society->n_stats++] = (MwFrameStat){
      .stat = stat,
      .name =
        mw_store_take (store, mw_dup_capitalized (mw_limit_value_get_noun ((MwLimitValue) stat))),
      .value = mw_agent_get_stat (world, agent, stat, MW_WHICH_TRUE),
      .seemed = mw_agent_get_stat (world, agent, stat, MW_WHICH_SEEMED),
    };
  society->stats = stats;
}

static void
add_holdings (MwStore *store, const MwWorld *world, MwAgentId agent, MwFrameSociety *society)
{
  GArray *holdings = g_array_new (FALSE, FALSE, sizeof (MwFrameHolding));
  MwHolding holding;

  for (guint i = 0; (holding = mw_agent_get_holding (world, agent, i)).item != 0; i++) {
    const MwItemRecord *item = mw_library_item (mw_world_get_library (world), holding.item);

    if (item) {
      MwFrameHolding shown = { item->source, mw_store_copy_text (store, item->heading.name),
                               holding.amount };

      g_array_append_val (holdings, shown);
    }
  }
  society->n_holdings = holdings->len;
  society->holdings = mw_store_take (store, g_array_free (holdings, FALSE));
}

static void
add_promises (MwStore *store, const MwWorld *world, MwAgentId agent, MwFrameSociety *society)
{
  while (mw_agent_get_promise (world, agent, society->n_promises))
    society->n_promises++;

  MwFrameNote *notes = mw_store_new (store, MwFrameNote, society->n_promises);

  for (guint i = 0; i < society->n_promises; i++) {
    const MwPromise *promise = mw_agent_get_promise (world, agent, i);
    g_autofree char *deed = mw_lab_dup_deed (world, &promise->deed);

    notes[i] = (MwFrameNote){
      mw_store_take (store,
                     g_strdup_printf (_ ("To %s, importance %d"), deed, promise->importance)),
      mw_library_get_source (mw_world_get_library (world), MW_RECORD_ACTION, promise->deed.action),
    };
  }
  society->promises = notes;
}

static guint32
get_subject (const MwLibrary *library, const MwHistoryEntry *entry)
{
  if (entry->kind == MW_HISTORY_FAILED_STRATEGY)
    return mw_library_get_source (library, MW_RECORD_STRATEGY, entry->strategy);
  if (entry->kind == MW_HISTORY_GIFT)
    return mw_library_get_source (library, MW_RECORD_ITEM, entry->what.deed.item);
  return mw_library_get_source (library, MW_RECORD_ACTION, entry->what.deed.action);
}

static void
add_history (MwStore *store, const MwWorld *world, MwAgentId agent, MwFrameSociety *society)
{
  while (mw_agent_get_history_entry (world, agent, society->n_history))
    society->n_history++;

  MwFrameNote *notes = mw_store_new (store, MwFrameNote, society->n_history);

  for (guint i = 0; i < society->n_history; i++) {
    const MwHistoryEntry *entry =
      mw_agent_get_history_entry (world, agent, society->n_history - 1 - i);

    notes[i] = (MwFrameNote){ mw_store_take (store, mw_lab_dup_memory (world, entry)),
                              get_subject (mw_world_get_library (world), entry) };
  }
  society->history = notes;
}

void
mw_frame_draft_add_society (MwFrameDraft *self, MwRun *run, MwFrameMind *mind)
{
  MwStore *store = &self->store;
  const MwWorld *world = mw_run_get_world (run);
  const MwLibrary *library = mw_world_get_library (world);
  MwAgentId agent = mind->agent->id;
  MwSocialState state = { .size = sizeof state };

  if (mw_agent_get_social_state (world, agent, &state) != MW_OK)
    return;

  mind->society = (MwFrameSociety){
    .why = mw_run_explain_scan_live (run, agent),
    .mindset =
      mw_store_copy_text (store, mw_library_get_name (library, MW_RECORD_MINDSET, state.mindset)),
    .mindset_source = mw_library_get_source (library, MW_RECORD_MINDSET, state.mindset),
  };
  add_strategy (store, world, mind);
  add_stats (store, world, agent, &mind->society);
  add_holdings (store, world, agent, &mind->society);
  add_promises (store, world, agent, &mind->society);
  add_history (store, world, agent, &mind->society);
}
