#include "config.h"

#include "lab/failures.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "lab/inputs.h"

static char *
explain_no_way (const MwNodeRecord *node, const char *target)
{
  if (node->node == MW_NODE_NEXT_WAYPOINT)
    return g_strdup (_ ("there is no way to its next waypoint"));
  if (node->node == MW_NODE_FLEE)
    return g_strdup (_ ("it was cornered"));
  if (node->node == MW_NODE_WANDER)
    return g_strdup (_ ("there is no way to any place within its radius"));
  if (node->node == MW_NODE_MOVE_TO && node->where == MW_WHERE_HOME)
    return g_strdup (_ ("there is no way home"));
  if (!target || target[0] == '\0')
    return g_strdup (_ ("there is no way to its target"));
  return g_strdup_printf (_ ("there is no way to %s"), target);
}

/* The node may have been edited since, and lost that condition. */
static char *
explain_check (const MwLibrary *library, const MwNodeRecord *node, guint place)
{
  if (place >= node->conditions.count)
    return g_strdup (_ ("a check did not hold"));
  g_autofree char *title = mw_lab_dup_input_title (library, &node->conditions.items[place].reading);
  return g_strdup_printf (_ ("its check on %s did not hold"), title);
}

static char *
explain_timeout (const MwNodeRecord *node)
{
  g_autofree char *limit =
    mw_format_quantity (node->seconds, 2, mw_unit_get_symbol (MW_UNIT_SECONDS));
  return g_strdup_printf (_ ("it ran out of time after %s"), limit);
}

static const char *
explain_by_kind (MwNodeKind kind)
{
  switch (kind) {
  case MW_NODE_INVERT:
    return _ ("what it inverts succeeded");
  case MW_NODE_SELECTOR:
  case MW_NODE_RANDOM:
  case MW_NODE_PARALLEL:
    return _ ("a node had no children to run");
  case MW_NODE_HOST:
    return _ ("the game said so");
  case MW_NODE_SET_WORDS:
    return _ ("this scene has no board of the name that it writes on");
  case MW_NODE_PERFORM:
    return _ ("its action did not succeed");
  case MW_NODE_SET_STAT:
  case MW_NODE_SET_ATTITUDE:
  case MW_NODE_RESET_STATS:
  case MW_NODE_KEEP_STATS:
    return _ ("a node needs a social character");
  default:
    return _ ("what a node refers to is missing, dead or switched off");
  }
}

char *
mw_failure_dup_words (const MwLibrary *library, MwTaskId task, const MwFailure *failure,
                      guint32 *out_source)
{
  const MwNodeRecord *node = library->task_plans[task].nodes[failure->node].row;

  *out_source = node->source;
  switch (failure->cause) {
  case MW_FAILURE_NO_WAY:
    return explain_no_way (node, failure->target);
  case MW_FAILURE_BLOCKED:
    return g_strdup (_ ("others were in the way"));
  case MW_FAILURE_NO_TARGET:
    return g_strdup (_ ("a node needs a target that it does not have"));
  case MW_FAILURE_NO_WAYPOINT:
    return g_strdup (_ ("it has no route to patrol, or is at the end of it"));
  case MW_FAILURE_CONDITION:
    return explain_check (library, node, failure->condition);
  case MW_FAILURE_TIMEOUT:
    return explain_timeout (node);
  case MW_FAILURE_COOLDOWN:
    return g_strdup (_ ("a node was cooling down"));
  default:
    return g_strdup (explain_by_kind (node->node));
  }
}
