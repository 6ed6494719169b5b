/* One expectation, apart from its document, and how a single run stands with it. */
#pragma once

#include "document/row.h"
#include "lab/events.h"

/* Immutable, and safe to share between threads. */
typedef struct MwExpectation {
  MwRowId source, scene;
  const char *event; /* as mw_event_kind_get_name() gives it */
  GArray *keys;      /* of MwEventKey: what an event must have */
  double low, high;  /* around its value, weight or amount; infinite for no limit */
  double after, before;
  guint least, most;
} MwExpectation;

/* The row must have no error. */
MwExpectation *mw_expectation_new (const MwRow *row);
void mw_expectation_free (MwExpectation *self);

/* A draft of an expectation that this event happens in that scene, at about its time. */
MwRow *mw_expectation_new_draft (const MwRunEvent *event, const MwRow *scene);

/* What a run has shown so far. Start it with only `expectation` set. */
typedef struct MwMatchTally {
  const MwExpectation *expectation;
  guint count; /* of matches in time */
  const MwRunEvent *first, *last, *one_too_many;
  const MwRunEvent *early, *late; /* the matches nearest outside its times */
  const MwRunEvent *nearest;      /* the most alike of those in time that did not match */
  const MwRunEvent *standing;     /* the last of its agent's events of that kind before its times */
  guint likeness;
} MwMatchTally;

void mw_match_tally_clear (MwMatchTally *self);

/* Takes events in order, of its expectation's kind only. */
void mw_match_tally_note (MwMatchTally *self, const MwRunEvent *event);
gboolean mw_match_tally_holds (const MwMatchTally *self);
/* Whether nothing after `time` could change what there is to say. */
gboolean mw_match_tally_is_settled (const MwMatchTally *self, double time);

typedef struct MwShown {
  double time;
  const char *agent; /* borrowed from the tally; may be NULL */
} MwShown;

/* What happened, in translated sentences, and the moment that shows it best. */
char *mw_match_tally_dup_account (const MwMatchTally *self, MwShown *out_shown);
