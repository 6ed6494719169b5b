/* One scan of one social agent, in words and numbers: its promises, which goals fitted whom, which
 * strategies it tried, and the check that stopped each. */
#pragma once

#include <glib.h>

#include "engine/mindwright.h"

typedef enum MwWhyLineKind {
  /* Headings. A strategy belongs to the goal above it. */
  MW_WHY_LINE_PROMISE,  /* "Promise to attack Wat, importance 9: taken up" */
  MW_WHY_LINE_GOAL,     /* "Goal “Enmity” fits Osric, importance 9" */
  MW_WHY_LINE_STRATEGY, /* "Lethal attack, difficulty 30: not possible" */
  /* About the heading above: "Mira’s attitude to Osric is −90; it needs −100 to −75". */
  MW_WHY_LINE_DETAIL,
} MwWhyLineKind;

typedef enum MwWhyTone {
  MW_WHY_TONE_PLAIN,
  MW_WHY_TONE_YES, /* it fits, or was adopted */
  MW_WHY_TONE_NO,  /* it is not possible, or is what stands in the way */
} MwWhyTone;

typedef struct MwWhyLine {
  MwWhyLineKind kind;
  MwWhyTone tone;
  const char *text; /* translated */
  guint32 source;   /* the row that it is about: a goal, limit, strategy, step or action; or 0 */
} MwWhyLine;

/* Immutable, and safe to share between threads. */
typedef struct MwSocialWhy {
  const char *agent;
  guint32 agent_source;
  double time;          /* of the scan */
  gboolean is_forecast; /* what it would take up now if it were free, as the run has been changed */
  const char *headline; /* translated: "Why Mira chose Conspiracy, about Osric" */
  const char *goal, *strategy, *objective; /* what it took up; each may be NULL */
  /* In reading order: promises, the goals that fit by falling importance, then those that do not.
   */
  const MwWhyLine *lines;
  guint n_lines;
} MwSocialWhy;

/* Puts in words a scan that was just traced or previewed in `world`. */
MwSocialWhy *mw_social_why_new (const MwWorld *world, const MwScan *scan, gboolean is_forecast);
MwSocialWhy *mw_social_why_ref (MwSocialWhy *self);
void mw_social_why_unref (MwSocialWhy *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwSocialWhy, mw_social_why_unref)
