/* Checking a project's expectations over seeds. */
#pragma once

#include "document/document.h"
#include "lab/progress.h"

typedef enum MwFindingKind {
  MW_FINDING_SKIPPED, /* it or its scene is disabled, or has an error */
  MW_FINDING_PASSED,
  MW_FINDING_FAILED,
} MwFindingKind;

typedef struct MwFinding {
  MwRowId expectation, scene;
  MwFindingKind kind;
  guint n_seeds, n_held;
  /* If it failed, of the first seed on which it did not hold; else of the first on which it did. */
  guint64 seed;
  double time;
  char *account; /* what happened on that seed, or why it was skipped; translated */
  char *agent;   /* whom to watch then, or NULL */
} MwFinding;

/* "Fails on 3 of 20 seeds" */
char *mw_finding_dup_summary (const MwFinding *self);
/* The summary and the account together, with the seed if there were several. */
char *mw_finding_dup_text (const MwFinding *self);

/* A finding for each expectation. Once made, it has no more need of the document. */
typedef struct MwFindings MwFindings;

/* `pack` is the document's, with sources. `n_seeds` stands in for each expectation's own number of
 * seeds unless it is 0. */
MwFindings *mw_findings_new (MwDocument *document, MwPack *pack, guint n_seeds);
/* For findings made with a NULL pack, so that another thread can load it. */
void mw_findings_set_pack (MwFindings *self, MwPack *pack);
void mw_findings_free (MwFindings *self);

/* Plays the scenes, once. The findings do not depend on `n_threads`. */
gboolean mw_findings_reach (MwFindings *self, guint n_threads, MwProgress *progress,
                            GError **error);

/* In the table's order. */
guint mw_findings_get_length (const MwFindings *self);
const MwFinding *mw_findings_get (const MwFindings *self, guint position);
/* NULL if there is none. */
const MwFinding *mw_findings_find (const MwFindings *self, MwRowId expectation);
guint mw_findings_count (const MwFindings *self, MwFindingKind kind);
/* "2 of 9 expectations fail." */
char *mw_findings_dup_summary (const MwFindings *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwFindings, mw_findings_free)
