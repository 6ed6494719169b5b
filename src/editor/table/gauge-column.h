/* A table's computed column: a bar and a number for each row. */
#pragma once

#include "editor/table/table.h"

typedef struct MwGaugeColumn MwGaugeColumn;

MwGaugeColumn *mw_gauge_column_new (MwGaugeFunc read, gpointer user_data, GDestroyNotify destroy);
void mw_gauge_column_free (MwGaugeColumn *self);

GtkColumnViewColumn *mw_gauge_column_get_column (MwGaugeColumn *self);

/* Reads every cell again, and redraws those that differ. A NULL `title` hides the column. */
void mw_gauge_column_refresh (MwGaugeColumn *self, const char *title);
