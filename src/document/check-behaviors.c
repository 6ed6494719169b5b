/* Slips with zones, mortal variables, relations, objects' variables and `on_end`. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/checks.h"
#include "document/document.h"
#include "engine/library/node-traits.h"

#define warn(self, row, key, ...)                                                                  \
  mw_checker_report (self, MW_PROBLEM_WARNING, row, key, __VA_ARGS__)

static gboolean
is_set (const MwRow *row, const char *key)
{
  const MwField *field = mw_row_get_field (row, key);

  return !mw_row_is_default (row, field) && mw_row_applies (row, field);
}

/* Whether an enabled row in a list of `owner`, which may be NULL, has `key` set: to `text`, unless
 * that is NULL. */
static gboolean
lists (const MwRow *owner, const char *list, const char *key, const char *text)
{
  for (guint i = 0; owner && i < mw_row_get_n_children (owner, list); i++) {
    const MwRow *row = mw_row_get_child (owner, list, i);

    if (mw_row_is_enabled (row)
        && (text ? g_str_equal (mw_row_get_text (row, key), text) : is_set (row, key)))
      return TRUE;
  }
  return FALSE;
}

/* The same, in any record of a kind. */
static gboolean
any_lists (MwChecker *self, MwRowKind kind, const char *list, const char *key, const char *text)
{
  mw_checker_consult (self, kind);
  for (guint i = 0; i < mw_document_get_n_records (self->document, kind); i++)
    if (lists (mw_document_get_record (self->document, kind, i), list, key, text))
      return TRUE;
  return FALSE;
}

static gboolean
is_in_ending (const MwRow *row)
{
  for (; row && mw_row_get_owner (row); row = mw_row_get_owner (row))
    if (mw_row_get_owner_field (row) == mw_schema_get_field (MW_ROW_TASK, "on_end"))
      return TRUE;
  return FALSE;
}

/* ---- Variables ---- */

static void
check_mortality (MwChecker *self, const MwRow *variable)
{
  double fatal = mw_row_get_number (variable, "dies_at");

  if (!is_set (variable, "dies_at"))
    return;
  if (fatal < mw_row_get_number (variable, "min") || fatal > mw_row_get_number (variable, "max"))
    warn (self, variable, "dies_at", _ ("This lies outside the variable’s range, so nobody dies"));
  else if (fatal == mw_row_get_number (variable, "initial"))
    warn (self, variable, "dies_at",
          _ ("This is also the initial value, so an agent with no starting value of its own dies "
             "at once"));
}

static void
check_starting_value (MwChecker *self, const MwRow *row)
{
  const MwRow *variable = mw_row_get_target (row, "variable");
  MwRowKind owner = mw_row_get_kind (mw_row_get_owner (row));

  if (variable && (owner == MW_ROW_NOUN || owner == MW_ROW_OBJECT)
      && mw_row_get_choice (variable, "scope") != MW_SCOPE_AGENT)
    warn (self, row, "variable", _ ("“%s” is shared, so an object cannot keep its own"),
          mw_row_get_name (variable));
}

static gboolean
scene_gives_variable (const MwRow *scene, const char *name)
{
  static const char *const keys[] = { "objects", "cues" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    for (guint j = 0; j < mw_row_get_n_children (scene, keys[i]); j++)
      if (lists (mw_row_get_child (scene, keys[i], j), "variables", "variable", name))
        return TRUE;
  return FALSE;
}

/* Of an input or a node that reads or changes a variable. */
static void
check_object_variable (MwChecker *self, const MwRow *row)
{
  if (!is_set (row, "of") || !is_set (row, "variable"))
    return;

  const MwRow *variable = mw_row_get_target (row, "variable");
  const MwRow *task = mw_row_get_ancestor (row, MW_ROW_TASK);
  if (!variable || !task || mw_row_get_choice (task, "target") != MW_TARGET_OBJECT
      || mw_row_get_choice (variable, "scope") == MW_SCOPE_WORLD)
    return;

  const MwRow *noun = mw_row_get_target (task, "target_noun");
  const char *name = mw_row_get_name (variable);
  gboolean is_kept = noun ? lists (noun, "variables", "variable", name)
                          : any_lists (self, MW_ROW_NOUN, "variables", "variable", name);

  if (!is_kept)
    mw_checker_consult (self, MW_ROW_SCENE);
  for (guint i = 0; !is_kept && i < mw_document_get_n_records (self->document, MW_ROW_SCENE); i++)
    is_kept = scene_gives_variable (mw_document_get_record (self->document, MW_ROW_SCENE, i), name);
  if (!is_kept)
    warn (self, row, "variable",
          _ ("No target of this task has “%s”: add it to the noun’s variables"), name);
}

/* ---- Inputs, nodes and tasks ---- */

static void
check_enemies_exist (MwChecker *self, const MwRow *row, const char *key)
{
  if (is_set (row, key) && mw_row_get_choice (row, key) == MW_RELATION_ENEMY
      && !any_lists (self, MW_ROW_FACTION, "enemies", "faction", NULL))
    warn (self, row, key, _ ("No faction has any enemies yet"));
}

static void
check_input (MwChecker *self, const MwRow *row)
{
  const char *zone = mw_row_get_text (row, "zone");

  if (is_set (row, "zone") && !any_lists (self, MW_ROW_SCENE, "zones", "name", zone))
    warn (self, row, "zone", _ ("No scene has a zone named “%s”"), zone);
  if (is_set (row, "input") && mw_row_get_choice (row, "input") == MW_INPUT_IS_DEAD
      && !is_set (row, "of") && !is_in_ending (row))
    warn (self, row, "of", _ ("An agent that can decide is never dead; ask about its target"));
  check_enemies_exist (self, row, "relation");
  check_object_variable (self, row);
}

static void
check_node (MwChecker *self, const MwRow *node)
{
  int kind = mw_row_get_choice (node, "node");

  if (kind >= 0 && mw_node_kind_has (kind, MW_TAKES_TIME) && is_in_ending (node))
    warn (self, node, "node", _ ("This node takes time, so it is passed over when the task ends"));
  check_object_variable (self, node);
}

static void
check_targets (MwChecker *self, const MwRow *task)
{
  if (is_set (task, "cooldown_per_target") && !is_set (task, "cooldown"))
    warn (self, task, "cooldown_per_target", _ ("This does nothing while the cooldown is 0"));
  if (is_set (task, "target_known") && mw_row_get_choice (task, "target") == MW_TARGET_OBJECT
      && !any_lists (self, MW_ROW_BRAIN, "interests", "noun", NULL))
    warn (self, task, "target_known",
          _ ("No brain has an interest in a noun, so no object is ever seen"));
  check_enemies_exist (self, task, "target_relation");
}

/* ---- Factions, nouns and zones ---- */

static void
check_ally (MwChecker *self, const MwRow *row)
{
  const char *name = mw_row_get_text (row, "faction");

  if (*name && g_str_equal (mw_row_get_owner_field (row)->key, "allies")
      && lists (mw_row_get_owner (row), "enemies", "faction", name))
    warn (self, row, "faction", _ ("“%s” is among the enemies too, and counts as one"), name);
}

static void
check_use_point (MwChecker *self, const MwRow *point)
{
  const MwRow *noun = mw_row_get_owner (point);
  double x = mw_row_get_number (point, "x"), y = mw_row_get_number (point, "y");
  double radius = mw_row_get_number (noun, "radius");

  if ((x != 0 || y != 0) && mw_row_get_boolean (noun, "blocks_movement")
      && x * x + y * y < radius * radius)
    warn (self, point, "x", _ ("This is inside the object, where nobody can stand"));
}

static gboolean
answers_any_signal (const MwRow *brain)
{
  for (guint i = 0; brain && i < mw_row_get_n_children (brain, "tasks"); i++) {
    const MwRow *task = mw_row_get_target (mw_row_get_child (brain, "tasks", i), "task");

    if (task && mw_row_is_enabled (task) && mw_row_get_choice (task, "target") == MW_TARGET_SIGNAL
        && !is_set (task, "target_faction") && !is_set (task, "target_noun")
        && !is_set (task, "target_relation") && !is_set (task, "conditions"))
      return TRUE;
  }
  return FALSE;
}

static void
check_footsteps (MwChecker *self, const MwRow *character)
{
  const MwRow *noise = mw_row_get_target (character, "step_noise");

  if (noise && !is_set (noise, "heard_by") && is_set (character, "faction")
      && answers_any_signal (mw_row_get_target (character, "brain")))
    warn (self, character, "step_noise",
          _ ("Allies hear “%s” too, so these will investigate each other; change whom it is heard "
             "by"),
          mw_row_get_name (noise));
}

void
mw_check_behavior (MwChecker *self, const MwRow *row)
{
  switch (mw_row_get_kind (row)) {
  case MW_ROW_VARIABLE:
    check_mortality (self, row);
    break;
  case MW_ROW_VARIABLE_VALUE:
    check_starting_value (self, row);
    break;
  case MW_ROW_CONDITION:
  case MW_ROW_CONSIDERATION:
  case MW_ROW_SHARED_CONSIDERATION:
    check_input (self, row);
    break;
  case MW_ROW_NODE:
    check_node (self, row);
    break;
  case MW_ROW_TASK:
    check_targets (self, row);
    break;
  case MW_ROW_OTHER_FACTION:
    check_ally (self, row);
    break;
  case MW_ROW_CHARACTER:
    check_footsteps (self, row);
    break;
  case MW_ROW_USE_POINT:
    check_use_point (self, row);
    break;
  case MW_ROW_ZONE:
    if (mw_row_get_n_children (row, "points") < 3)
      warn (self, row, "points", _ ("A zone needs at least three points to hold anything"));
    break;
  default:
    break;
  }
}
