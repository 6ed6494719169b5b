#include "config.h"

#include "editor/tree/node-choices.h"

#include <glib/gi18n.h>

#include "document/references.h"
#include "engine/library/library.h"

typedef enum Group {
  MOVE,
  ACT,
  CHANGE,
  ORDER,
  CONTROL,
  N_GROUPS,
} Group;

static const char *const group_titles[N_GROUPS] = {
  N_ ("Move"), N_ ("Act"), N_ ("Change"), N_ ("Order and Choose"), N_ ("Check and Limit"),
};

static Group
get_group (MwNodeKind kind)
{
  switch (kind) {
  case MW_NODE_MOVE_TO:
  case MW_NODE_FLEE:
  case MW_NODE_WANDER:
  case MW_NODE_NEXT_WAYPOINT:
  case MW_NODE_FACE:
  case MW_NODE_LOOK_AROUND:
    return MOVE;
  case MW_NODE_SET_VARIABLE:
  case MW_NODE_CHANGE_VARIABLE:
  case MW_NODE_SET_STAT:
  case MW_NODE_SET_ATTITUDE:
  case MW_NODE_RESET_STATS:
  case MW_NODE_KEEP_STATS:
  case MW_NODE_FORGET_SIGNAL:
    return CHANGE;
  case MW_NODE_SEQUENCE:
  case MW_NODE_SELECTOR:
  case MW_NODE_RANDOM:
  case MW_NODE_PARALLEL:
  case MW_NODE_REPEAT:
  case MW_NODE_SUBTREE:
    return ORDER;
  case MW_NODE_IF:
  case MW_NODE_INVERT:
  case MW_NODE_SUCCEED:
  case MW_NODE_TIMEOUT:
  case MW_NODE_COOLDOWN:
    return CONTROL;
  default:
    return ACT;
  }
}

void
mw_node_choices_fill (MwCatalog *catalog, gboolean only_instant)
{
  const MwOption *kinds = mw_schema_get_field (MW_ROW_NODE, "node")->options;

  for (Group group = only_instant ? ACT : MOVE; group < N_GROUPS; group++) {
    mw_catalog_start_group (catalog, _ (group_titles[group]));
    for (int kind = 0; kinds[kind].key; kind++)
      if (get_group (kind) == group && (!only_instant || mw_node_kind_is_instant (kind)))
        mw_catalog_add (catalog, _ (kinds[kind].label), _ (kinds[kind].help), kind, 0);
  }
}

/* Not at the task that the node is in, which would run itself. */
static void
point_at_something (MwRow *node, const MwField *field, const MwRow *owner)
{
  g_autoptr (GPtrArray) targets = mw_row_list_targets (owner, field);

  for (guint i = 0; i < targets->len; i++)
    if (g_ptr_array_index (targets, i) != mw_row_get_record (owner)) {
      mw_row_set_text (node, field->key, mw_row_get_name (g_ptr_array_index (targets, i)));
      return;
    }
}

MwRow *
mw_node_choices_new_node (const MwRow *owner, int kind)
{
  MwRow *node = mw_row_new (MW_ROW_NODE);
  const MwRowType *type = mw_row_get_type (node);

  mw_row_set_text (node, "node", mw_row_get_field (node, "node")->options[kind].key);
  for (guint i = 0; i < type->n_fields; i++)
    if (type->fields[i].type == MW_FIELD_REFERENCE && mw_row_applies (node, &type->fields[i]))
      point_at_something (node, &type->fields[i], owner);
  return node;
}
