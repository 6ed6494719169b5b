/* The nodes that do something, apart from those that walk or turn. A node fails if the record or
 * the target that it needs is not there. */
#include "engine/decide/tree.h"
#include "engine/runes/runes.h"
#include "engine/sense/memory.h"
#include "engine/sense/senses.h"
#include "engine/society/society.h"
#include "engine/world/motion.h"
#include "engine/world/tickets.h"

MwNodeStatus
mw_leaf_idle_until (const MwLeaf *leaf, uint32_t step)
{
  if (leaf->is_lone)
    mw_motion_doze (leaf->view->world, leaf->view->agent, step);
  return MW_NODE_STATUS_RUNNING;
}

/* `count` is its length in steps. */
static MwNodeStatus
run_wait (const MwLeaf *leaf)
{
  if (leaf->is_beginning) {
    float seconds = leaf->row->seconds;

    if (leaf->row->up_to.set)
      seconds = mw_random_between (&leaf->view->agent->random, seconds, leaf->row->up_to.value);
    leaf->state->count = mw_world_seconds_to_steps (leaf->view->world, seconds);
  }
  if (mw_leaf_age (leaf) >= leaf->state->count)
    return MW_NODE_STATUS_SUCCEEDED;
  return mw_leaf_idle_until (leaf, leaf->state->began_at + leaf->state->count);
}

#define LINE_BREAKS "\r\n"

/* The start of the next line that is not empty, or the text's end. */
static const char *
next_line (const char *line)
{
  line += strcspn (line, LINE_BREAKS);
  return line + strspn (line, LINE_BREAKS);
}

static MwNodeStatus
run_say (const MwLeaf *leaf)
{
  MwWorld *world = leaf->view->world;
  const char *line = leaf->row->text + strspn (leaf->row->text, LINE_BREAKS);
  uint32_t count = 0;

  for (const char *other = line; *other != '\0'; other = next_line (other))
    count++;
  if (count == 0)
    return MW_NODE_STATUS_SUCCEEDED;
  for (uint32_t n = count > 1 ? mw_random_below (&leaf->view->agent->random, count) : 0; n > 0; n--)
    line = next_line (line);

  const char *text = mw_names_keep (&world->names, line, strcspn (line, LINE_BREAKS));
  if (mw_world_got_memory (world, text != NULL))
    mw_world_emit (world, leaf->view->agent, (MwEvent){ .kind = MW_EVENT_SAID, .text = text });
  return MW_NODE_STATUS_SUCCEEDED;
}

static MwNodeStatus
status_of_call (const MwLeaf *leaf, MwResult result)
{
  mw_world_got_memory (leaf->view->world, result != MW_ERROR_OUT_OF_MEMORY);
  return mw_succeed_if (result == MW_OK);
}

/* With no target to share, the signal is at the maker. */
static MwNodeStatus
run_make_noise (const MwLeaf *leaf)
{
  const MwViewpoint *view = leaf->view;
  MwWorld *world = view->world;

  if (mw_library_noise (world->library, leaf->row->noise) == NULL)
    return MW_NODE_STATUS_FAILED;
  MwSound sound =
    mw_sound_make (world, leaf->row->noise, mw_agent_position (view->agent), view->agent);
  sound.shares_target =
    leaf->row->shares_target
    && mw_target_locate (world, view->agent, view->target, &sound.shared_position);
  return mw_succeed_if (mw_world_push (world, &world->noises, sound));
}

static MwNodeStatus
fail_for_want_of_variable (const MwLeaf *leaf)
{
  const MwViewpoint *view = leaf->view;
  bool has_owner = mw_viewpoint_agent (view, leaf->row->of) != NULL
                   || mw_world_object (view->world, view->target->object) != NULL;

  return mw_leaf_fail (leaf, has_owner ? MW_FAILURE_OTHER : MW_FAILURE_NO_TARGET);
}

static MwNodeStatus
run_set_variable (const MwLeaf *leaf)
{
  const MwNodeRecord *row = leaf->row;

  if (!mw_viewpoint_store_variable (leaf->view, row->of, row->variable, row->value))
    return fail_for_want_of_variable (leaf);
  mw_viewpoint_report_variable (leaf->view, row->of, row->variable);
  return MW_NODE_STATUS_SUCCEEDED;
}

static MwNodeStatus
run_change_variable (const MwLeaf *leaf)
{
  const MwViewpoint *view = leaf->view;
  const MwNodeRecord *row = leaf->row;
  uint32_t steps = leaf->is_ending ? 0 : mw_world_seconds_to_steps (view->world, row->seconds);
  float value;

  if (!mw_viewpoint_read_variable (view, row->of, row->variable, &value))
    return fail_for_want_of_variable (leaf);
  if (steps == 0 && leaf->is_beginning)
    mw_viewpoint_store_variable (view, row->of, row->variable, value + row->value);
  else if (steps > 0 && !leaf->is_beginning)
    mw_viewpoint_store_variable (view, row->of, row->variable, value + row->value / (float) steps);
  if (mw_leaf_age (leaf) < steps)
    return MW_NODE_STATUS_RUNNING;
  mw_viewpoint_report_variable (view, row->of, row->variable);
  return MW_NODE_STATUS_SUCCEEDED;
}

static MwNodeStatus
run_forget_signal (const MwLeaf *leaf)
{
  const MwViewpoint *view = leaf->view;
  const MwSignal *signal =
    mw_memory_at_issue (view->world->library, &view->agent->memory, view->target);

  if (signal != NULL) {
    mw_memory_ignore (view->world, view->agent, signal, leaf->row->ignore_for);
    mw_memory_forget (view->agent, signal->number);
  }
  return MW_NODE_STATUS_SUCCEEDED;
}

static MwNodeStatus
run_give_task (const MwLeaf *leaf)
{
  const MwAgent *receiver = mw_viewpoint_agent (leaf->view, leaf->row->of);
  MwDynamicTaskDef def = MW_DYNAMIC_TASK_DEF_INIT;

  if (receiver == NULL)
    return mw_leaf_fail (leaf, MW_FAILURE_NO_TARGET);
  def.task = leaf->row->task;
  def.remove_when_finished = leaf->row->remove_when_finished;
  return status_of_call (leaf, mw_agent_give_task (leaf->view->world, receiver->id, &def, NULL));
}

static MwNodeStatus
run_host (const MwLeaf *leaf)
{
  MwWorld *world = leaf->view->world;
  MwNodeState *state = leaf->state;

  if (leaf->is_beginning)
    mw_ticket_offer (world, leaf->view->agent, state);
  if (state->ticket == MW_TICKET_NONE)
    return mw_run_until (mw_world_has_waited (world, state->began_at, leaf->row->preview_seconds));
  if (state->ticket == MW_TICKET_FAILED)
    return MW_NODE_STATUS_FAILED;
  return mw_run_until (state->ticket == MW_TICKET_SUCCEEDED);
}

MwNodeStatus
mw_leaf_run (const MwLeaf *leaf)
{
  switch (leaf->row->node) {
  case MW_NODE_WAIT:
    return run_wait (leaf);
  case MW_NODE_MOVE_TO:
    return mw_leaf_move_to (leaf);
  case MW_NODE_FLEE:
    return mw_leaf_flee (leaf);
  case MW_NODE_WANDER:
    return mw_leaf_wander (leaf);
  case MW_NODE_NEXT_WAYPOINT:
    return mw_leaf_next_waypoint (leaf);
  case MW_NODE_FACE:
    return mw_leaf_face (leaf);
  case MW_NODE_LOOK_AROUND:
    return mw_leaf_look_around (leaf);
  case MW_NODE_SAY:
    return run_say (leaf);
  case MW_NODE_MAKE_NOISE:
    return run_make_noise (leaf);
  case MW_NODE_SET_VARIABLE:
    return run_set_variable (leaf);
  case MW_NODE_CHANGE_VARIABLE:
    return run_change_variable (leaf);
  case MW_NODE_FORGET_SIGNAL:
    return run_forget_signal (leaf);
  case MW_NODE_GIVE_TASK:
    return run_give_task (leaf);
  case MW_NODE_SET_WORDS:
    return status_of_call (leaf, mw_board_write (leaf->view->world, leaf->row->board,
                                                 leaf->row->words.items, leaf->row->words.count));
  case MW_NODE_HOST:
    return run_host (leaf);
  case MW_NODE_SET_STAT:
  case MW_NODE_SET_ATTITUDE:
  case MW_NODE_RESET_STATS:
  case MW_NODE_KEEP_STATS:
  case MW_NODE_PERFORM:
    return mw_society_run_leaf (leaf);
  /* These have children, and are run by tree.c. With no default, a new kind cannot be forgotten. */
  case MW_NODE_SEQUENCE:
  case MW_NODE_SELECTOR:
  case MW_NODE_RANDOM:
  case MW_NODE_PARALLEL:
  case MW_NODE_IF:
  case MW_NODE_REPEAT:
  case MW_NODE_INVERT:
  case MW_NODE_SUCCEED:
  case MW_NODE_TIMEOUT:
  case MW_NODE_COOLDOWN:
  case MW_NODE_SUBTREE:
    break;
  }
  return MW_NODE_STATUS_FAILED;
}
