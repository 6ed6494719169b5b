/* What a merge has to do, worked out before anything changes. Only for src/document. */
#pragma once

#include "document/pairing.h"

/* Our row's field takes the value that it has in `source`, which is their row or ours. */
typedef struct MwMergeValue {
  const MwRow *row, *source;
  const MwField *field;
} MwMergeValue;

/* A row of ours that stays or moves, or one of theirs to copy. */
typedef struct MwMergeEntry {
  const MwRow *row;
  gboolean is_theirs, moves;
} MwMergeEntry;

typedef struct MwMergeList {
  const MwRow *owner;
  const MwField *list;
  GArray *entries; /* MwMergeEntry: the whole list as it will be */
} MwMergeList;

typedef struct MwMergeExtra {
  const MwRow *row;
  const char *key, *json; /* no JSON removes the key */
} MwMergeExtra;

typedef struct MwMergeClash {
  const MwRow *row; /* ours, or one of theirs that is to be copied */
  const MwField *field;
  const MwRow *record_to_keep; /* theirs, if the result does not hold all of it; else NULL */
  char *message;
} MwMergeClash;

typedef struct MwMergePlan {
  MwPairing *to_ours, *to_theirs;
  GHashTable *counterparts; /* their row → ours, for those that the base does not link */
  GPtrArray *removals;      /* our rows */
  GArray *values, *lists, *extras, *clashes;
} MwMergePlan;

MwMergePlan *mw_merge_plan_new (MwDocument *ours, MwDocument *base, MwDocument *theirs);
void mw_merge_plan_free (MwMergePlan *self);

/* Our version of one of their rows, or NULL. */
const MwRow *mw_merge_plan_find_ours (const MwMergePlan *self, const MwRow *theirs);
/* Says that two rows of the same shape, and all within them, are each other's versions. */
void mw_merge_plan_link (MwMergePlan *self, const MwRow *theirs, const MwRow *ours);
/* Takes `message`. `lost` is their row, if the result will not hold it as they have it. */
void mw_merge_plan_clash (MwMergePlan *self, const MwRow *row, const MwField *field,
                          const MwRow *lost, char *message);

/* merge-lists.c: plans which rows a list has and their order, but not what is inside them. */
void mw_merge_plan_list (MwMergePlan *self, const MwRow *base, const MwField *list);

static inline gboolean
mw_field_is_node_list (const MwField *field)
{
  return field->type == MW_FIELD_LIST && field->kind == MW_ROW_NODE;
}

/* merge-moves.c: once a record is planned, finds a node that one side moved to another branch while
 * the other moved, changed or deleted it. Gives our version of it or of the record, or NULL. */
const MwRow *mw_merge_plan_find_tear (const MwMergePlan *self, const MwRow *base,
                                      const char **out_cause);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwMergePlan, mw_merge_plan_free)
