/* Places among the rows of an outline, where a row can be put. */
#pragma once

#include "document/document.h"

/* As mw_document_move() and mw_document_insert() take it. An `owner` of 0 is nowhere. */
typedef struct MwOutlinePlace {
  MwRowId owner;
  const MwField *list;
  guint position;
} MwOutlinePlace;

#define MW_NOWHERE ((MwOutlinePlace){ 0, NULL, 0 })

/* The list in which a row holds others of its kind, or NULL if it cannot. */
const MwField *mw_outline_get_nested_list (const MwRow *row);
/* The row of its own kind that holds it, or NULL. */
const MwRow *mw_outline_get_parent (const MwRow *row);

MwOutlinePlace mw_outline_place_before (const MwRow *row);
MwOutlinePlace mw_outline_place_after (const MwRow *row);
/* `position` may be MW_AT_END. */
MwOutlinePlace mw_outline_place_inside (const MwRow *row, guint position);

/* Where a row goes by one press of a key, or nowhere. Up and down leave a parent at its ends. */
MwOutlinePlace mw_outline_place_up (const MwRow *row);
MwOutlinePlace mw_outline_place_down (const MwRow *row);
MwOutlinePlace mw_outline_place_in (const MwRow *row);
MwOutlinePlace mw_outline_place_out (const MwRow *row);
