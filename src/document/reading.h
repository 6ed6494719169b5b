/* Society's rows read aloud in plain words, translated. An action's name is read as a verb. */
#pragma once

#include "document/row.h"
#include "engine/library/choices.h"

/* --- Goals and criteria --- */

/* "my attitude to them is −100 to −75" */
char *mw_limit_dup_reading (const MwRow *limit);
/* Of a goal or a criterion: "someone I hate: my attitude to them is −100 to −75". */
char *mw_filter_dup_reading (const MwRow *row);
/* An open end is infinite. */
void mw_limit_get_ends (const MwRow *limit, double *out_low, double *out_high);
/* All the values that a limit can measure, given what its goal or criterion compares. */
void mw_limit_get_scale (const MwRow *limit, int *out_least, int *out_most);

/* --- Strategies --- */

/* "step 1’s target", "someone who fits “Assassin” (not the objective)". An empty pick reads as
 * whoever is usual in its place. */
char *mw_pick_dup_reading (const MwRow *pick);
/* Of a step's `a` or `b`: "claims that the objective tried to attack me", "offers to …". */
char *mw_content_dup_reading (const MwRow *content);
/* A sentence: "Ask step 1’s target to attack the objective." */
char *mw_step_dup_reading (const MwRow *step);
/* A line for each step, with where its success or failure leads if that is not the usual way. */
char *mw_strategy_dup_reading (const MwRow *strategy);

/* --- Phrases for those who hold no rows --- */

/* "−100 to −75", "at least 1", "at most 5", "exactly 3" or "anything". An open end is infinite. */
char *mw_range_dup_phrase (double low, double high);
/* What can follow "to": "attack Wat", "give Ring to Wat". `outcome` is an MwOutcome, or -1 for
 * none. `item` may be NULL. */
char *mw_deed_dup_phrase (const char *action, int outcome, const char *item, const char *target);
/* The same for speech, which is seldom named by a verb: "threaten Wat". NULL for teasing and custom
 * speech. */
char *mw_speech_dup_phrase (MwSpeech speech, const char *listener);
/* The name of a stat as it stands within a sentence: "meanness". */
const char *mw_limit_value_get_noun (MwLimitValue value);
