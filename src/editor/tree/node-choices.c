#include "config.h"

#include "editor/tree/node-choices.h"

#include <glib/gi18n.h>

#include "document/references.h"
#include "engine/library/node-traits.h"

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

static const Group groups[] = {
#define MW_NODE(CONSTANT, key, label, help, GROUP, traits) [CONSTANT] = (GROUP),
#include "engine/library/tables/nodes.def"
#undef MW_NODE
};

void
mw_node_choices_fill (MwCatalog *catalog, gboolean only_instant)
{
  const MwOption *kinds = mw_schema_get_field (MW_ROW_NODE, "node")->options;

  for (Group group = only_instant ? ACT : MOVE; group < N_GROUPS; group++) {
    mw_catalog_start_group (catalog, _ (group_titles[group]));
    for (int kind = 0; kinds[kind].key; kind++)
      if (groups[kind] == group && !(only_instant && mw_node_kind_has (kind, MW_TAKES_TIME)))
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
