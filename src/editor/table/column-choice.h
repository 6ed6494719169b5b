/* Which fields of a kind of row have columns. The user's choice is kept in the settings. */
#pragma once

#include "document/schema.h"

/* Whether the field may have a column at all. */
gboolean mw_column_choice_offers (const MwField *field);

/* The const MwFields to show; at least one. */
GPtrArray *mw_column_choice_load (const MwRowType *type);
void mw_column_choice_save (const MwRowType *type, const GPtrArray *fields);
