#include "editor/tree/outline-place.h"

const MwField *
mw_outline_get_nested_list (const MwRow *row)
{
  const MwField *list = mw_row_type_find_field (mw_row_get_type (row), "children");

  return list && mw_row_applies (row, list) ? list : NULL;
}

const MwRow *
mw_outline_get_parent (const MwRow *row)
{
  const MwRow *owner = mw_row_get_owner (row);

  return mw_row_get_kind (owner) == mw_row_get_kind (row) ? owner : NULL;
}

MwOutlinePlace
mw_outline_place_before (const MwRow *row)
{
  return (MwOutlinePlace){ mw_row_get_id (mw_row_get_owner (row)), mw_row_get_owner_field (row),
                           mw_row_get_position (row) };
}

MwOutlinePlace
mw_outline_place_after (const MwRow *row)
{
  MwOutlinePlace place = mw_outline_place_before (row);

  place.position++;
  return place;
}

MwOutlinePlace
mw_outline_place_inside (const MwRow *row, guint position)
{
  const MwField *list = mw_outline_get_nested_list (row);

  if (!list)
    return MW_NOWHERE;
  return (MwOutlinePlace){ mw_row_get_id (row), list, MIN (position, mw_row_count (row, list)) };
}

static const MwRow *
get_sibling (const MwRow *row, int offset)
{
  const MwRow *owner = mw_row_get_owner (row);
  const MwField *list = mw_row_get_owner_field (row);
  gint64 position = (gint64) mw_row_get_position (row) + offset;

  return position >= 0 && position < mw_row_count (owner, list) ? mw_row_at (owner, list, position)
                                                                : NULL;
}

MwOutlinePlace
mw_outline_place_up (const MwRow *row)
{
  const MwRow *passed = get_sibling (row, -1) ? get_sibling (row, -1) : mw_outline_get_parent (row);

  return passed ? mw_outline_place_before (passed) : MW_NOWHERE;
}

MwOutlinePlace
mw_outline_place_down (const MwRow *row)
{
  const MwRow *next = get_sibling (row, 1);

  return next ? mw_outline_place_after (next) : mw_outline_place_out (row);
}

MwOutlinePlace
mw_outline_place_in (const MwRow *row)
{
  const MwRow *previous = get_sibling (row, -1);

  return previous ? mw_outline_place_inside (previous, MW_AT_END) : MW_NOWHERE;
}

MwOutlinePlace
mw_outline_place_out (const MwRow *row)
{
  const MwRow *parent = mw_outline_get_parent (row);

  return parent ? mw_outline_place_after (parent) : MW_NOWHERE;
}
