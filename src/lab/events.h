/* What happened in a run, kept by name so that it outlasts the world and the library. */
#pragma once

#include <glib.h>

#include "engine/library/choices.h"
#include "engine/mindwright.h"

/* Of an attitude. Every witness of every deed has a smaller one. */
#define MW_NOTABLE_CHANGE 5

/* A deed that is done, promised or spoken of, by name. What it does not have is NULL. */
typedef struct MwRunDeed {
  const char *action, *doer, *target, *item;
  MwAgentId doer_id, target_id;
  int outcome; /* an MwOutcome, or -1 */
} MwRunDeed;

/* Immutable, and safe to share between threads. It keeps all earlier events alive. Which members a
 * kind sets is as for MwEvent; a text that it does not set is NULL. */
typedef struct MwRunEvent MwRunEvent;
struct MwRunEvent {
  const MwRunEvent *previous; /* NULL for the run's first */
  guint number;               /* its place in the run, from 0 */
  MwEventKind kind;
  guint32 step;
  double time;
  MwAgentId agent_id;
  const char *agent;
  const char *target;
  const char *record;    /* the name of its task, noise, variable, strategy, noun, and so on */
  guint32 record_source; /* and that record's row id */
  const char *text;      /* what was said, a severity, a route, or a variable's unit */
  const char *object;    /* the name of the thing that a world rule changed, */
  MwThingId object_id;   /* and which it is */
  guint32 object_source, target_source; /* their row ids, or 0 if they have gone or have none */
  const char *faction;                  /* whose variable it is */
  float value;
  gint32 amount;
  guint waypoint;
  guint level;
  MwEnding how;
  MwActionResult result;
  MwRunDeed deed, a, b; /* of any event, `deed` has the target's id and the item */
  gboolean is_speech, has_line, is_future, is_invented;
  MwSpeech speech;
};

/* Copies an event of the world's last step. `previous` may be NULL. */
const MwRunEvent *mw_run_event_new (const MwWorld *world, const MwEvent *event,
                                    const MwRunEvent *previous);
/* Both accept NULL. */
const MwRunEvent *mw_run_event_ref (const MwRunEvent *self);
void mw_run_event_unref (const MwRunEvent *self);

/* Whether it belongs in the story of a society, as tasks, senses and slight changes of attitude do
 * not. */
gboolean mw_run_event_is_story (const MwRunEvent *self);
/* Whether the agent did it, is its target or is spoken of in it. */
gboolean mw_run_event_involves (const MwRunEvent *self, MwAgentId agent);

#define MW_MAX_EVENT_KEYS 6

typedef enum MwEventKeyType {
  MW_EVENT_KEY_TEXT,
  MW_EVENT_KEY_REAL,
  MW_EVENT_KEY_INTEGER,
} MwEventKeyType;

typedef struct MwEventKey {
  const char *key;
  MwEventKeyType type;
  const char *text; /* NULL for none */
  double number;
} MwEventKey;

typedef struct MwEventKeys {
  MwEventKey items[MW_MAX_EVENT_KEYS];
  guint count;
} MwEventKeys;

/* All that its JSON has but the time and the kind. The texts are borrowed from the event. */
MwEventKeys mw_run_event_list_keys (const MwRunEvent *self);

/* Translated, without the time: "Guard Ada starts Investigate on Intruder." */
char *mw_run_event_dup_sentence (const MwRunEvent *self);
/* One JSON object, with no line end. */
char *mw_run_event_dup_json (const MwRunEvent *self);

/* A time as a clock shows it: "1:02.25". */
char *mw_format_time (double seconds);

/* Numbers as JSON has them, in any locale. Each returns `buffer`. The first is the shortest text
 * that reads back as a finite `number`. */
const char *mw_float_to_text (float number, char buffer[static G_ASCII_DTOSTR_BUF_SIZE]);
const char *mw_time_to_text (double seconds, char buffer[static G_ASCII_DTOSTR_BUF_SIZE]);

/* A name to put in a sentence, even for an agent that has none. */
const char *mw_name_or_someone (const char *name);
