/* Noise and Control, which play in the run and leave the scene as it is. */

#include "config.h"

#include <glib/gi18n.h>

#include "editor/canvas/tool.h"
#include "editor/preview/preview.h"
#include "engine/library/choices.h"

#define SNEAK_PACE 0.4f
#define DIAGONAL 0.707f
#define RING_RADIUS 17.0 /* pixels */

/* --- Noise --- */

/* To the centimeter. */
static MwSpot
get_aim (MwTool *tool)
{
  tool->pointer.snaps = FALSE;
  return mw_tool_get_place (tool);
}

static gboolean
throw_noise (MwTool *tool)
{
  const MwRow *noise = mw_tool_obtain_record (tool);
  MwSpot aim = get_aim (tool);
  MwLiveCue cue = { MW_LIVE_CUE_NOISE, .record = mw_row_get_id (noise),
                    .vector = { aim.x, aim.y } };

  if (noise) {
    mw_preview_cue (mw_tool_get_preview (tool), &cue);
    mw_preview_set_playing (mw_tool_get_preview (tool), TRUE);
  }
  return TRUE;
}

static void
draw_reach (MwTool *tool, MwPainter *painter)
{
  const MwRow *noise = mw_workspace_get_row (tool->workspace, tool->record);

  if (!noise || !tool->has_pointer)
    return;
  mw_painter_add_circle (painter, tool->pointer.pixels,
                         mw_row_get_number (noise, "radius") * tool->view->scale);
  mw_painter_dash (painter, painter->palette->accent, 0.6, 1, 4);
}

static char *
dup_noise_hint (MwTool *tool)
{
  if (!mw_workspace_get_row (tool->workspace, tool->record))
    return g_strdup (_ ("There are no noises yet. Click to make one and throw it."));
  return g_strdup (_ ("Click to throw it."));
}

const MwToolClass mw_noise_tool = {
  .name = "noise",
  .label = NC_ ("canvas tool", "Noise"),
  .tooltip = N_ ("Throw Noises"),
  .key = GDK_KEY_n,
  .size = sizeof (MwTool),
  .needs_space = TRUE,
  .plays = TRUE,
  .places = TRUE,
  .record_kind = MW_ROW_NOISE,
  .press = throw_noise,
  .draw = draw_reach,
  .dup_hint = dup_noise_hint,
};

/* --- Control --- */

typedef struct ControlTool {
  MwTool tool;
  MwRowId agent;       /* the one that walks, which need not be the one whose mind is shown */
  gboolean is_held;    /* it has been steered, and not let go */
  gboolean is_waiting; /* for the first frame that shows it steered */
  guint held_keys;     /* a bit for each of `keys` */
  MwVec3 direction;    /* the last sent */
} ControlTool;

/* One with no direction is for sneaking. */
static const struct {
  guint key;
  int x, y;
} keys[] = {
  { GDK_KEY_Left, -1, 0 },   { GDK_KEY_Right, 1, 0 }, { GDK_KEY_Up, 0, -1 },
  { GDK_KEY_Down, 0, 1 },    { GDK_KEY_a, -1, 0 },    { GDK_KEY_d, 1, 0 },
  { GDK_KEY_w, 0, -1 },      { GDK_KEY_s, 0, 1 },     { GDK_KEY_Shift_L, 0, 0 },
  { GDK_KEY_Shift_R, 0, 0 },
};

static MwVec3
read_keys (const ControlTool *self)
{
  int x = 0, y = 0;
  float pace = 1;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (!(self->held_keys & (1U << i)))
      continue;
    x += keys[i].x;
    y += keys[i].y;
    if (keys[i].x == 0 && keys[i].y == 0)
      pace = SNEAK_PACE;
  }
  if (x != 0 && y != 0)
    pace *= DIAGONAL;
  return (MwVec3){ CLAMP (x, -1, 1) * pace, CLAMP (y, -1, 1) * pace, 0 };
}

static void
steer (ControlTool *self)
{
  self->direction = read_keys (self);
  self->is_held = self->is_waiting = TRUE;
  mw_preview_cue (mw_tool_get_preview (&self->tool),
                  &(MwLiveCue){ MW_LIVE_CUE_STEER, self->agent, .vector = self->direction });
}

static void
steer_if_changed (ControlTool *self)
{
  MwVec3 direction = read_keys (self);

  if (!self->agent || (direction.x == self->direction.x && direction.y == self->direction.y))
    return;
  steer (self);
  if (direction.x != 0 || direction.y != 0)
    mw_preview_set_playing (mw_tool_get_preview (&self->tool), TRUE);
}

/* Returns FALSE, so that Escape goes on to put the tool down. */
static gboolean
let_go (MwTool *tool)
{
  ControlTool *self = (ControlTool *) tool;

  if (self->is_held)
    mw_preview_cue (mw_tool_get_preview (tool),
                    &(MwLiveCue){ MW_LIVE_CUE_LET_GO, .agent = self->agent });
  *self = (ControlTool){ .tool = *tool, .held_keys = self->held_keys };
  return FALSE;
}

static gboolean
is_steered_by_scene (MwTool *tool, MwRowId agent)
{
  const MwRow *scene = mw_tool_get_scene (tool);

  for (guint i = 0; scene && i < mw_row_get_n_children (scene, "cues"); i++) {
    const MwRow *cue = mw_row_get_child (scene, "cues", i);

    if (mw_row_is_enabled (cue) && mw_row_get_choice (cue, "cue") == MW_CUE_STEER
        && mw_row_get_id (mw_row_get_target (cue, "agent")) == agent)
      return TRUE;
  }
  return FALSE;
}

static guint
count_cones (MwTool *tool, const MwFrameAgent *agent)
{
  const MwRow *row = mw_workspace_get_row (tool->workspace, agent->source);
  const MwRow *character = row ? mw_row_get_target (row, "character") : NULL;
  const MwRow *brain = character ? mw_row_get_target (character, "brain") : NULL;

  return brain ? mw_row_get_n_children (brain, "cones") : 0;
}

/* The one that the user has selected, or else the least watchful, who is likely the player. */
static const MwFrameAgent *
choose_agent (MwTool *tool, const MwFrame *frame)
{
  const MwFrameAgent *chosen =
    mw_frame_find_agent (frame, mw_preview_get_selection (mw_tool_get_preview (tool)));

  if (chosen)
    return chosen;
  for (guint i = 0; i < frame->n_agents; i++) {
    const MwFrameAgent *agent = &frame->agents[i];

    if (agent->alive && (!chosen || count_cones (tool, agent) < count_cones (tool, chosen)))
      chosen = agent;
  }
  return chosen;
}

/* Takes hold at first and after a restart, unless that would spoil a replay of kept cues. */
static gboolean
follow (MwTool *tool, const MwFrame *frame, MwSpot *out_place)
{
  ControlTool *self = (ControlTool *) tool;
  const MwFrameAgent *agent = mw_frame_find_agent (frame, self->agent);

  if (!agent) {
    let_go (tool);
    agent = choose_agent (tool, frame);
  }
  if (!agent)
    return FALSE;

  self->agent = agent->source;
  if (agent->steered) {
    self->is_waiting = FALSE;
  } else if (!self->is_waiting) {
    self->is_held = FALSE;
    if (agent->alive && !is_steered_by_scene (tool, self->agent))
      steer (self);
  }
  *out_place = (MwSpot){ agent->position.x, agent->position.y };
  return TRUE;
}

static gboolean
hold_key (MwTool *tool, guint key, gboolean is_down)
{
  ControlTool *self = (ControlTool *) tool;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (keys[i].key != gdk_keyval_to_lower (key))
      continue;
    self->held_keys = is_down ? self->held_keys | 1U << i : self->held_keys & ~(1U << i);
    steer_if_changed (self);
    return TRUE;
  }
  return FALSE;
}

static void
lose_keys (MwTool *tool)
{
  ((ControlTool *) tool)->held_keys = 0;
  steer_if_changed ((ControlTool *) tool);
}

/* A click on an agent takes that one instead, and one on the ground throws a noise. */
static gboolean
take_or_throw (MwTool *tool)
{
  ControlTool *self = (ControlTool *) tool;
  const MwFrameAgent *agent = mw_scene_pick_agent (
    mw_preview_get_frame (mw_tool_get_preview (tool)), tool->view, tool->pointer.pixels);

  if (!agent)
    return mw_workspace_get_row (tool->workspace, tool->record) && throw_noise (tool);
  if (agent->source != self->agent) {
    let_go (tool);
    self->agent = agent->source;
    steer (self);
  }
  return TRUE;
}

static void
draw_ring (MwTool *tool, MwPainter *painter)
{
  const MwFrameAgent *agent = mw_frame_find_agent (
    mw_preview_get_frame (mw_tool_get_preview (tool)), ((ControlTool *) tool)->agent);

  if (!agent)
    return;
  mw_painter_add_circle (
    painter, mw_scene_view_to_pixels (tool->view, (MwSpot){ agent->position.x, agent->position.y }),
    MAX (RING_RADIUS, agent->radius * tool->view->scale * 2));
  mw_painter_stroke (painter, painter->palette->accent, 1, 2);
}

static char *
dup_control_hint (MwTool *tool)
{
  const MwFrame *frame = mw_preview_get_frame (mw_tool_get_preview (tool));

  if (!frame || frame->n_agents == 0)
    return g_strdup (_ ("There is nobody to control. Place a character first."));
  if (!mw_workspace_get_row (tool->workspace, tool->record))
    return g_strdup (_ ("Arrows or WASD walk, and Shift sneaks. Click another agent to take it."));
  return g_strdup (
    _ ("Arrows or WASD walk, Shift sneaks. Click to throw, or to take another agent."));
}

const MwToolClass mw_control_tool = {
  .name = "control",
  .label = NC_ ("canvas tool", "Control"),
  .tooltip = N_ ("Walk an Agent with the Keyboard"),
  .key = GDK_KEY_k,
  .size = sizeof (ControlTool),
  .needs_space = TRUE,
  .plays = TRUE,
  .places = TRUE,
  .record_kind = MW_ROW_NOISE,
  .press = take_or_throw,
  .cancel = let_go,
  .hold_key = hold_key,
  .lose_keys = lose_keys,
  .follow = follow,
  .draw = draw_ring,
  .dup_hint = dup_control_hint,
};
