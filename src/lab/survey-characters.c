/* Surveys of a project's characters, each alone with a villager in a world of their own. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/language.h"
#include "document/reading.h"
#include "lab/social-words.h"
#include "lab/survey-private.h"

typedef struct Meeting {
  MwSurveyDraft *draft;
  MwWorld *world;
  MwAgentId doer, villager;
} Meeting;

static MwAgentId
add_agent (MwWorld *world, MwCharacterId character, const char *name, guint32 source)
{
  MwAgentDef def = MW_AGENT_DEF_INIT;
  MwAgentId agent = { 0 };

  def.character = character;
  def.name = name;
  def.source = source;
  mw_agent_create (world, &def, &agent);
  return agent;
}

/* Only a social character makes a social agent, so the villager is one stripped of all its own. */
static MwAgentId
add_villager (MwWorld *world, MwCharacterId character)
{
  const MwCharacterRecord *usual = &mw_world_get_library (world)->default_character;
  const int stats[] = {
    [MW_STAT_FOREIGNNESS] = usual->foreignness,
    [MW_STAT_MEANNESS] = usual->meanness,
  };
  MwAgentId villager = add_agent (world, character, _ ("The villager"), 0);
  MwHolding holding;

  for (MwStat stat = 0; stat < G_N_ELEMENTS (stats); stat++)
    mw_agent_set_stat (world, villager, stat, MW_WHICH_BOTH, (float) stats[stat]);
  do
    holding = mw_agent_get_holding (world, villager, 0);
  while (holding.item != 0 && mw_agent_remove_item (world, villager, holding) == MW_OK);
  return villager;
}

/* The doer's attitude is as near to indifference as the action allows. */
static MwCheck
weigh (const Meeting *self, const MwTry *attempt)
{
  const MwActionRecord *action =
    mw_library_action (mw_world_get_library (self->world), attempt->deed.action);
  int attitude = action ? CLAMP (0, action->attitude_from, action->attitude_to) : 0;
  MwCheck check = { 0 };

  mw_agent_initialize_attitude (self->world, self->doer, self->villager, attitude, attitude);
  mw_world_check_action (self->world, attempt, MW_RIGOR_IN_PRINCIPLE, &check);
  return check;
}

static void
conclude (const Meeting *self, gboolean passes, char *reason, guint32 source)
{
  mw_survey_draft_add (self->draft, self->world, self->doer, (MwAgentId){ 0 }, passes, reason,
                       source);
}

static void
ask_about_action (const Meeting *self)
{
  MwTry attempt = { .deed = { self->draft->record, self->doer, self->villager, 0 } };
  MwCheck check = weigh (self, &attempt);
  g_autofree char *cause = mw_lab_dup_check (self->world, &attempt, &check);

  conclude (self, check.result == MW_ACTION_SUCCESS, mw_dup_capitalized (cause),
            self->draft->survey.question.record);
}

static void
ask_about_strategy (const Meeting *self)
{
  const MwStrategyRecord *strategy =
    mw_library_strategy (mw_world_get_library (self->world), self->draft->record);

  for (guint i = 0; i < strategy->steps.count; i++) {
    const MwStepRecord *step = &strategy->steps.items[i];
    MwTry attempt = {
      .deed = { step->action, self->doer, self->villager, 0 },
      .a = { step->a.action, self->doer, self->villager, 0 },
      .b = { step->b.action, self->doer, self->villager, 0 },
    };
    MwCheck check = weigh (self, &attempt);

    if (check.result != MW_ACTION_SUCCESS && !step->skip_checks) {
      conclude (self, FALSE, mw_lab_dup_stop (self->world, i, &attempt, &check), step->source);
      return;
    }
  }
  conclude (self, strategy->steps.count > 0,
            g_strdup (strategy->steps.count > 0 ? "" : _ ("It has no steps")), strategy->source);
}

void
mw_survey_draft_ask_characters (MwSurveyDraft *self, const MwLibrary *library)
{
  Meeting meeting = { .draft = self };

  if ((self->type != MW_RECORD_ACTION && self->type != MW_RECORD_STRATEGY)
      || mw_world_create (library, &(MwWorldDef) MW_WORLD_DEF_INIT, &meeting.world) != MW_OK)
    return;

  for (MwCharacterId id = 1; id <= library->project.characters.count; id++) {
    const MwCharacterRecord *character = mw_library_character (library, id);

    if (!character || !character->social)
      continue;
    if (meeting.villager.generation == 0)
      meeting.villager = add_villager (meeting.world, id);
    meeting.doer = add_agent (meeting.world, id, character->heading.name, character->source);
    mw_agent_initialize_attitude (meeting.world, meeting.villager, meeting.doer, 0, 0);
    if (self->type == MW_RECORD_ACTION)
      ask_about_action (&meeting);
    else
      ask_about_strategy (&meeting);
  }

  self->survey.note = self->entries->len == 0
                        ? _ ("No character is social yet.")
                        : _ ("Each is alone with an average, indifferent villager, feels as the "
                             "action requires, and has whatever else it takes.");
  mw_world_destroy (meeting.world);
}
