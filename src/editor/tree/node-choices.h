/* The kinds of node, grouped for picking. */
#pragma once

#include "editor/tree/catalog.h"

/* Each choice's code is its MwNodeKind. */
void mw_node_choices_fill (MwCatalog *catalog, gboolean only_instant);

/* A draft of that kind to go inside `owner`, pointing at a record where it must and can. */
MwRow *mw_node_choices_new_node (const MwRow *owner, int kind);
