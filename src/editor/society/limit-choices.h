/* What a limit can measure, as a menu in words. A choice's code is its MwLimitValue. */
#pragma once

#include "editor/tree/catalog.h"

G_BEGIN_DECLS

/* Offers what makes sense in `filter`, a goal or a criterion. */
void mw_limit_choices_fill (MwCatalog *catalog, const MwRow *filter);

/* Makes a limit measure that, as one undo step. Unless its ends suit the new scale, they go to the
 * ends of it. */
void mw_limit_choices_apply (MwWorkspace *workspace, MwRowId limit, int code);

/* Adds a limit that spans its whole scale, as one undo step. Returns it, or 0. */
MwRowId mw_limit_choices_add (MwWorkspace *workspace, MwRowId filter, int code);

G_END_DECLS
