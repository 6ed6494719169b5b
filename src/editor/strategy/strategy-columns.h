/* The computed columns of the table of strategies: Difficulty, and Who could use it. */
#pragma once

#include "editor/table/table.h"

void mw_strategy_columns_add (MwTable *strategies, MwWorkspace *workspace);
