/* Who fits a goal or a criterion, who would do an action, and who could use a strategy, with what
 * stops each of the others. The engine's own checks answer, and the run does not change. */
#pragma once

#include <glib.h>

#include "engine/mindwright.h"

typedef struct MwRun MwRun;

/* In a crowd, a survey of the scene is of its first so many social agents. */
#define MW_SURVEYED_AGENTS 32

typedef enum MwSurveyScope {
  /* The scene's living social agents as they are now, whether or not they notice each other. A
   * goal, a criterion or an action has an entry for each pair; a criterion about items has one for
   * each holding, and a strategy one for each agent. */
  MW_SURVEY_SCENE,
  /* An entry for each of the project's social characters, facing a villager of average stats and
   * feeling as the action requires. Only for an action or a strategy. */
  MW_SURVEY_CHARACTERS,
} MwSurveyScope;

typedef struct MwQuestion {
  guint32 record; /* the row id of a goal, criterion, action or strategy */
  MwSurveyScope scope;
} MwQuestion;

typedef struct MwSurveyEntry {
  const char *title; /* translated: "Mira", "Mira → Osric" or "Osric’s Ring" */
  const char *who;   /* the evaluator, doer or character; for an item criterion, the holder */
  const char *whom;  /* the target; may be NULL */
  guint32 who_source, whom_source; /* the agent's row, or the character */
  gboolean passes;
  const char *reason;    /* translated, with its numbers; may be empty if it passes */
  guint32 reason_source; /* the limit, step or action that the reason is about */
} MwSurveyEntry;

/* Immutable, and safe to share between threads. */
typedef struct MwSurvey {
  MwQuestion question;
  const char *summary; /* translated, for a table's cell: "Brand, Osric", "Everyone", "Nobody" */
  const char *note;    /* a translated sentence on what was assumed or left out; may be empty */
  const MwSurveyEntry *entries; /* those that pass come first */
  guint n_entries, n_passing;
} MwSurvey;

/* A record that the run's library lacks, or has switched off, gives no entries. */
MwSurvey *mw_survey_new (MwRun *run, MwQuestion question);
void mw_survey_unref (MwSurvey *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSurvey, mw_survey_unref)
