/* The checks behind problems.h. Only for src/document.
 *
 * A record is checked again only when something that its checks read has changed. A check may read
 * the record, the records that it points at, whether it has uses, and whether it is in a loop. To
 * read any other record, it must call mw_checker_consult(). */
#pragma once

#include "document/problems.h"

typedef struct MwChecker {
  MwDocument *document;
  GPtrArray *problems;
  GHashTable *loops; /* the records that lead back to themselves */
  guint64 consulted; /* a bit for each table, by its field's index */
} MwChecker;

/* Says that the outcome depends on the whole table of `kind`. */
void mw_checker_consult (MwChecker *self, MwRowKind kind);

/* Past this many problems, looking for what each one meant would hold up every edit. */
#define MW_MOST_SUGGESTIONS 50

/* `key` names a field of `row`, or an unknown key. */
G_GNUC_PRINTF (5, 6)
void mw_checker_report (MwChecker *self, MwProblemLevel level, const MwRow *row, const char *key,
                        const char *format, ...);

/* What follows from one field's description. */
void mw_check_field (MwChecker *self, const MwRow *row, const MwField *field);

void mw_check_unknown_key (MwChecker *self, const MwRow *row, const char *key);

/* What follows from the meaning of a row's fields together. */
void mw_check_meaning (MwChecker *self, const MwRow *row);

/* The set of tasks that run their own tree, and of criteria that include themselves. `known` is
 * that set as of the revision `since`, or NULL. */
GHashTable *mw_find_loops (MwDocument *document, GHashTable *known, guint64 since);

/* Likely slips in a task. */
void mw_check_task (MwChecker *self, const MwRow *task);

/* Limits of a goal or a criterion that nothing can meet. */
void mw_check_filter (MwChecker *self, const MwRow *filter);
void mw_check_goal_is_served (MwChecker *self, const MwRow *goal);
/* Steps that cannot be reached or cannot be taken. */
void mw_check_strategy (MwChecker *self, const MwRow *strategy);

/* Expectations that could never pass, or never fail. */
void mw_check_expectation (MwChecker *self, const MwRow *expectation);

/* Slips with zones, mortal variables, relations, objects' variables and `on_end`. Any row. */
void mw_check_behavior (MwChecker *self, const MwRow *row);

/* Likely slips in any row of world rules. */
void mw_check_runes (MwChecker *self, const MwRow *row);
