/* What is wrong with a project, and what is likely a slip. */
#pragma once

#include "document/document.h"

typedef enum MwProblemLevel {
  MW_PROBLEM_WARNING,
  MW_PROBLEM_ERROR, /* the record cannot run */
} MwProblemLevel;

typedef struct MwProblem {
  MwProblemLevel level;
  MwRowId record;       /* 0 for the project and its settings */
  MwRowId row;          /* the record, or a row inside it */
  const MwField *field; /* of `row`; NULL for an unknown key */
  char *path;           /* "tasks/Eat/considerations.2.variable" */
  char *message;        /* translated */
} MwProblem;

/* Every MwProblem, in the project's order. Worked out once for each revision, and borrowed until
 * the next call after a change. */
const GPtrArray *mw_document_get_problems (MwDocument *document);

guint mw_document_count_errors (MwDocument *document);

/* The worst problem with one field, or with `field` NULL anywhere within the row; or NULL. */
const MwProblem *mw_document_find_problem (MwDocument *document, MwRowId row, const MwField *field);
