/* Finds the sections of the manual that have every word of a query, in any case. */
#pragma once

#include "editor/manual/manual.h"

G_BEGIN_DECLS

typedef struct MwManualHit {
  const MwChapter *chapter;
  const MwPassage *heading; /* of the section */
  const MwPassage *passage; /* the first in it with the most of the words */
  guint rank;               /* higher is better */
} MwManualHit;

/* Of MwManualHit, the best first. They point into the manual. */
GArray *mw_manual_search (MwManual *manual, const char *query);

/* Matches any word of the query; NULL if it has none. */
GRegex *mw_manual_query_to_regex (const char *query);

/* The hit's text, from a little before the first match of `words`. */
char *mw_manual_hit_dup_excerpt (const MwManualHit *hit, const GRegex *words);

G_END_DECLS
