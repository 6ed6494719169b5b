/* The ways to share or unshare a consideration or its curve, for picking. */
#pragma once

#include "editor/tree/catalog.h"

typedef enum MwSharingChoice {
  MW_SHARING_SHARE_CURVE,
  MW_SHARING_UNSHARE_CURVE,
  MW_SHARING_USE_CURVE,
  MW_SHARING_SHARE_CONSIDERATION,
  MW_SHARING_UNSHARE_CONSIDERATION,
  MW_SHARING_USE_CONSIDERATION,
} MwSharingChoice;

/* `row` is a consideration or a shared consideration. */
void mw_sharing_choices_fill (MwCatalog *catalog, MwDocument *document, const MwRow *row);
/* `shared` is the record to use, for the choices that need one. */
void mw_sharing_choices_apply (MwWorkspace *workspace, const MwRow *row, MwSharingChoice choice,
                               MwRowId shared);

/* A sentence on whom else an edit to the row would reach, or NULL if nobody. */
char *mw_sharing_dup_notice (MwDocument *document, const MwRow *row);
