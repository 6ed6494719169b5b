/* Bringing records, with all that they need, from one project into another. No record is ever
 * overwritten: one that is already there is reused, and one whose name is taken gets a number. */
#pragma once

#include "document/document.h"

typedef enum MwArrivalKind {
  MW_ARRIVAL_NEW,
  MW_ARRIVAL_RENAMED, /* a different record has its name */
  MW_ARRIVAL_REUSED,  /* the same but for notes, folder and color; its name may be numbered */
} MwArrivalKind;

typedef struct MwArrival {
  const MwRow *record; /* where it comes from */
  MwArrivalKind kind;
  char *name;  /* where it goes */
  MwRowId row; /* likewise; 0 until it is there */
} MwArrival;

/* A plan, which lasts until either document changes. */
typedef struct MwBringing MwBringing;

/* For a row inside a record, such as an agent, it brings only what that needs. */
MwBringing *mw_bringing_new (MwDocument *from, const MwRowId *records, guint n_records,
                             MwDocument *to);
void mw_bringing_free (MwBringing *self);

/* In the order of the project that they come from. */
guint mw_bringing_get_length (const MwBringing *self);
const MwArrival *mw_bringing_get (const MwBringing *self, guint position);
/* That of a record of the project that they come from, or NULL. */
const MwArrival *mw_bringing_find (const MwBringing *self, MwRowId record);
guint mw_bringing_count (const MwBringing *self, MwArrivalKind kind);

/* A draft of any row of the project that they come from, which refers to what they become. */
MwRow *mw_bringing_copy_row (const MwBringing *self, const MwRow *row);

/* Carries it out, once, as one undo step: all of it or nothing. */
gboolean mw_bringing_apply (MwBringing *self, GError **error);

/* What it did, translated: "Added 5 records. 1 has a new name." */
char *mw_bringing_dup_summary (const MwBringing *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwBringing, mw_bringing_free)
