/* The last column of the Tasks table: each task's score for the selected agent, as it thinks. */
#pragma once

#include "editor/preview/preview.h"
#include "editor/table/table.h"

G_BEGIN_DECLS

void mw_score_column_add (MwTable *tasks, MwPreview *preview);

G_END_DECLS
