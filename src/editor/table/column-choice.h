/* Which fields of a kind of row have columns, and how wide. The user's choices are kept in the
 * settings. */
#pragma once

#include <gtk/gtk.h>

#include "document/schema.h"

/* Whether the field may have a column at all. */
gboolean mw_column_choice_offers (const MwField *field);

/* The const MwFields to show; at least one. */
GPtrArray *mw_column_choice_load (const MwRowType *type);
void mw_column_choice_save (const MwRowType *type, const GPtrArray *fields);

/* Gives the column the width to which that of `field` was last dragged, and stores the next. */
void mw_column_choice_remember_width (GtkColumnViewColumn *column, const MwField *field);
