/* The records of a first guard. */

#include "config.h"

#include <glib/gi18n.h>

#include "document/starter.h"

static MwRow *
new_record (MwRowKind kind, const char *name)
{
  MwRow *record = mw_row_new (kind);

  mw_row_set_text (record, "name", name);
  return record;
}

static MwRow *
append_node (MwRow *owner, const char *list, const char *kind)
{
  MwRow *node = mw_row_append_new (owner, list);

  mw_row_set_text (node, "node", kind);
  return node;
}

MwRow *
mw_starter_new_cone (void)
{
  MwRow *cone = new_record (MW_ROW_CONE, _ ("Sight"));

  mw_row_set_number (cone, "range", 6);
  mw_row_set_number (cone, "angle", 70);
  return cone;
}

static MwRow *
new_faction (void)
{
  MwRow *faction = new_record (MW_ROW_FACTION, _ ("Guards"));

  mw_row_set_text (faction, "color", "#e5a50a");
  return faction;
}

static MwRow *
new_patrol (void)
{
  MwRow *task = new_record (MW_ROW_TASK, _ ("Patrol"));

  mw_row_set_number (task, "weight", 0.3);
  append_node (append_node (task, "tree", "repeat"), "children", "next_waypoint");
  return task;
}

/* The base score lets the faintest signal outbid Patrol; of several, the strongest wins. */
static MwRow *
new_investigate (void)
{
  MwRow *task = new_record (MW_ROW_TASK, _ ("Investigate"));
  MwRow *move;

  mw_row_set_text (task, "target", "signal");
  mw_row_set_number (task, "base_score", 0.4);
  mw_row_set_text (mw_row_append_new (task, "considerations"), "input", "signal_weight");
  mw_row_set_text (append_node (task, "tree", "say"), "text", _ ("What was that?"));
  move = append_node (append_node (task, "tree", "succeed"), "children", "move_to");
  mw_row_set_number (move, "within", 1.2);
  mw_row_set_number (move, "pace", 1.4);
  append_node (task, "tree", "look_around");
  append_node (task, "tree", "forget_signal");
  return task;
}

/* Forced, so that no other signal draws the guard away. Out of sight the signal fades, the
 * conditions cease to hold, and Investigate takes over at the last known place. */
static MwRow *
new_chase (void)
{
  MwRow *task = new_record (MW_ROW_TASK, _ ("Chase"));
  MwRow *is_sight = mw_row_append_new (task, "conditions");
  MwRow *is_certain = mw_row_append_new (task, "conditions");
  MwRow *repeat, *move;

  mw_row_set_text (task, "target", "signal");
  mw_row_set_boolean (task, "forced", TRUE);
  mw_row_set_text (is_sight, "input", "signal_is");
  mw_row_set_number (is_sight, "low", 1);
  mw_row_set_text (is_certain, "input", "signal_weight");
  mw_row_set_number (is_certain, "low", 0.6);

  mw_row_set_text (append_node (task, "tree", "say"), "text", _ ("Stop right there!"));
  repeat = append_node (task, "tree", "repeat");
  move = append_node (repeat, "children", "move_to");
  mw_row_set_number (move, "within", 1.2);
  mw_row_set_number (move, "pace", 1.6);
  mw_row_set_number (append_node (repeat, "children", "wait"), "seconds", 1);
  return task;
}

/* Takes `draft`. A record that has its name already stands in for it. */
static const MwRow *
obtain (MwDocument *document, MwRow *draft, GError **error)
{
  g_autoptr (MwRow) owned = draft;
  const MwRow *record =
    mw_document_find_record (document, mw_row_get_kind (draft), mw_row_get_name (draft));

  return record ? record
                : mw_document_get_row (
                  document, mw_document_add_record (document, g_steal_pointer (&owned), error));
}

/* Takes `draft`, and points a field of `user` at it. */
static gboolean
link_to (MwDocument *document, MwRow *user, const char *key, MwRow *draft, GError **error)
{
  const MwRow *record = obtain (document, draft, error);

  if (record)
    mw_row_set_text (user, key, mw_row_get_name (record));
  return record != NULL;
}

static MwRowId
add_guard (MwDocument *document, GError **error)
{
  g_autoptr (MwRow) brain = new_record (MW_ROW_BRAIN, _ ("Guard"));
  g_autoptr (MwRow) guard = new_record (MW_ROW_CHARACTER, _ ("Guard"));

  /* Slow enough that it gets to a noise before it forgets it. */
  mw_row_set_number (brain, "decay", 0.1);
  if (link_to (document, mw_row_append_new (brain, "tasks"), "task", new_patrol (), error)
      && link_to (document, mw_row_append_new (brain, "tasks"), "task", new_investigate (), error)
      && link_to (document, mw_row_append_new (brain, "tasks"), "task", new_chase (), error)
      && link_to (document, mw_row_append_new (brain, "cones"), "cone", mw_starter_new_cone (),
                  error)
      && link_to (document, guard, "brain", g_steal_pointer (&brain), error)
      && link_to (document, guard, "faction", new_faction (), error))
    return mw_document_add_record (document, g_steal_pointer (&guard), error);
  return 0;
}

MwRowId
mw_starter_add_guard (MwDocument *document, GError **error)
{
  mw_document_begin_step (document);

  MwRowId guard = add_guard (document, error);

  if (!guard || !obtain (document, new_record (MW_ROW_CHARACTER, _ ("Intruder")), error)) {
    mw_document_cancel_step (document);
    return 0;
  }
  mw_document_end_step (document);
  return guard;
}
