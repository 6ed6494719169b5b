/* Likely slips in a task and its tree. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/checks.h"
#include "document/row-private.h"
#include "engine/library/node-traits.h"

typedef gboolean (*NodeTest) (const MwRow *node);

static guint
count_nodes (const MwRow *owner, const char *list, NodeTest test)
{
  guint count = 0;

  if (!mw_row_applies (owner, mw_row_get_field (owner, list)))
    return 0;
  for (guint i = 0; i < mw_row_get_n_children (owner, list); i++) {
    const MwRow *node = mw_row_get_child (owner, list, i);

    count += mw_row_is_enabled (node) && (!test || test (node));
  }
  return count;
}

/* Whether it can run for longer than the step on which it starts. */
static gboolean
takes_time (const MwRow *node)
{
  int kind = mw_row_get_choice (node, "node");

  switch (kind) {
  case MW_NODE_WAIT:
    return mw_row_get_number (node, "seconds") > 0 || mw_row_get_number (node, "up_to") > 0;
  case MW_NODE_LOOK_AROUND:
  case MW_NODE_CHANGE_VARIABLE:
    return mw_row_get_number (node, "seconds") > 0;
  case MW_NODE_REPEAT:
  case MW_NODE_SUBTREE:
    return TRUE;
  default:
    if (kind < 0 || mw_node_kind_has (kind, MW_IS_PARENT))
      return count_nodes (node, "children", takes_time) > 0;
    return mw_node_kind_has (kind, MW_TAKES_TIME);
  }
}

/* Whether it has a way out that the designer put there. */
static gboolean
has_way_out (const MwRow *node)
{
  int kind = mw_row_get_choice (node, "node");

  return kind == MW_NODE_IF || kind == MW_NODE_TIMEOUT || kind == MW_NODE_INVERT
         || kind == MW_NODE_COOLDOWN || count_nodes (node, "children", has_way_out) > 0;
}

static gboolean
never_ends (const MwRow *node)
{
  guint endless = count_nodes (node, "children", never_ends);

  switch (mw_row_get_choice (node, "node")) {
  case MW_NODE_REPEAT:
    return endless > 0 || (!mw_row_has (node, "times") && !has_way_out (node));
  case MW_NODE_SEQUENCE:
  case MW_NODE_SUCCEED:
  case MW_NODE_INVERT:
  case MW_NODE_COOLDOWN:
    return endless > 0;
  case MW_NODE_SELECTOR:
  case MW_NODE_RANDOM:
  case MW_NODE_PARALLEL:
    return endless > 0 && endless == count_nodes (node, "children", NULL);
  default:
    return FALSE;
  }
}

void
mw_check_task (MwChecker *self, const MwRow *task)
{
  gboolean has_tree = count_nodes (task, "tree", NULL) > 0;

  if (g_hash_table_contains (self->loops, task))
    mw_checker_report (self, MW_PROBLEM_ERROR, task, "tree",
                       _ ("This tree runs itself, through a subtree"));
  if (!mw_row_is_enabled (task))
    return;

  if (!task->uses)
    mw_checker_report (self, MW_PROBLEM_WARNING, task, "name",
                       _ ("This task is in no brain, so nobody can choose it"));
  if (has_tree && count_nodes (task, "tree", takes_time) == 0
      && mw_row_get_number (task, "cooldown") == 0)
    mw_checker_report (self, MW_PROBLEM_WARNING, task, "cooldown",
                       _ ("This task ends at once and has no cooldown, so it can repeat on every "
                          "step"));
  if (!mw_row_get_boolean (task, "interruptible")
      && (!has_tree || count_nodes (task, "tree", never_ends) > 0))
    mw_checker_report (
      self, MW_PROBLEM_WARNING, task, "interruptible",
      _ ("This task never ends and cannot be interrupted, so nothing can follow it"));
}
