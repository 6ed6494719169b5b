/* The inputs that a consideration can measure, for picking: each variable and stat by its name. */
#pragma once

#include "editor/tree/catalog.h"

void mw_input_choices_fill (MwCatalog *catalog, MwDocument *document);

/* Gives a consideration or shared consideration the picked input and a range that suits it, as one
 * undo step. Picking the input that it has leaves its range alone. */
gboolean mw_input_choices_apply (MwWorkspace *workspace, MwRowId row, int code, MwRowId picked,
                                 GError **error);
