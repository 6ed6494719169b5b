/* One line about a mind: some words, perhaps a bar, and perhaps a figure. */
#pragma once

#include <gtk/gtk.h>

#include "editor/workspace.h"
#include "lab/frame.h"

G_BEGIN_DECLS

typedef enum MwLineKind {
  MW_LINE_CANDIDATE, /* bold, with a bar */
  MW_LINE_DETAIL,    /* under a candidate */
  MW_LINE_REMARK,    /* the same, dim, and as long as it needs to be */
  MW_LINE_AMOUNT,    /* with a bar */
  MW_LINE_SIGNAL,    /* with a bar against the severities */
  MW_LINE_LEGEND,    /* their names */
  MW_LINE_NODE,      /* after a dot */
  MW_LINE_VERDICT,   /* bold, in its tone, and as long as it needs to be */
  MW_LINE_FACT,      /* plain, and as long as it needs to be */
  MW_LINE_CHANCE,    /* like a remark, but it stands out */
} MwLineKind;

/* The color of a bar or a dot. */
typedef enum MwTone {
  MW_TONE_PLAIN,
  MW_TONE_ACTIVE,
  MW_TONE_GOOD,
  MW_TONE_BAD,
  MW_TONE_HEARD,
} MwTone;

typedef struct MwLine {
  MwLineKind kind;
  MwTone tone;
  const char *text, *figure; /* may be NULL */
  double amount;             /* for the bar */
  guint depth;               /* of a node */
  MwFrame *frame;            /* of a signal or a legend */
  MwRowId row;               /* what a click goes to, or 0 */
  const char *field;         /* the static key of a field there, or NULL */

  /* With these the figure can be typed over, which plays the cue with that value. */
  const MwLiveCue *cue;
  MwWorkspace *workspace;
} MwLine;

#define MW_TYPE_MIND_LINE (mw_mind_line_get_type ())
G_DECLARE_FINAL_TYPE (MwMindLine, mw_mind_line, MW, MIND_LINE, GtkListBoxRow)

/* Touches only what differs from the line before. */
void mw_mind_line_show (MwMindLine *self, const MwLine *line);
MwRowId mw_mind_line_get_row (MwMindLine *self);
/* Goes to its row and field, if it has one that is still there. */
void mw_mind_line_follow (MwMindLine *self, MwWorkspace *workspace);

G_END_DECLS
