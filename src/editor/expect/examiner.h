/* Keeps the findings on a project's expectations up to date, in the background, through every edit.
 *
 * Signals:
 *   changed ()   there are newer findings, or the checking has begun or been stopped
 */
#pragma once

#include "editor/study.h"
#include "editor/workspace.h"
#include "lab/findings.h"

G_BEGIN_DECLS

#define MW_TYPE_EXAMINER (mw_examiner_get_type ())
G_DECLARE_FINAL_TYPE (MwExaminer, mw_examiner, MW, EXAMINER, GObject)

/* The workspace's one. It starts to check when it is first asked for. */
MwExaminer *mw_workspace_get_examiner (MwWorkspace *workspace);

MwStudy *mw_examiner_get_study (MwExaminer *self);
/* The latest, which may be of the project before its last edits; or NULL. These are borrowed until
 * the next "changed". */
const MwFindings *mw_examiner_get_findings (MwExaminer *self);
const MwFinding *mw_examiner_find (MwExaminer *self, MwRowId expectation);

/* A sentence on why the findings are out of date and will stay so; else NULL. */
const char *mw_examiner_get_trouble (MwExaminer *self);
void mw_examiner_check_again (MwExaminer *self);

G_END_DECLS
