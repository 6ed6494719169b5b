/* Joining two versions of a project that were changed apart. */
#pragma once

#include "document/document.h"

/* Begins the line that a conflict leaves in a record's notes. It is a problem until deleted. */
#define MW_CONFLICT_MARK "CONFLICT: "

typedef struct MwConflict {
  MwRowId row;          /* in the merged project */
  const MwField *field; /* of that row; may be NULL */
  char *path;           /* as of a problem: "tasks/Eat/weight" */
  char *message;
} MwConflict;

/* Makes in `ours` the changes that lead from `base` to `theirs`, as one undo step in which rows
 * keep their ids. Gives the MwConflicts, or NULL if the result would pass a limit. The three must
 * be different objects.
 *
 * In a conflict our side stays in force and theirs is kept beside it: their version of the record
 * is added, disabled, and the notes of ours say what differs. */
GPtrArray *mw_document_merge (MwDocument *ours, MwDocument *base, MwDocument *theirs,
                              GError **error);
