/* Character and Object: a press places one, and dragging on turns it, or moves an object that has
 * no front. */

#include "config.h"

#include <glib/gi18n.h>

#include "document/starter.h"
#include "editor/canvas/owners.h"
#include "editor/canvas/patrols.h"
#include "editor/canvas/scene-rows.h"
#include "editor/canvas/tool.h"

/* Pixels. */
#define TURN_THRESHOLD 14.0
#define GHOST_RADIUS 7.0

typedef struct PlaceTool {
  MwTool tool;
  MwRowId placed; /* while the button is down, and so an undo step is open */
  gboolean made_guard;
} PlaceTool;

static gboolean
places_agents (const MwTool *tool)
{
  return tool->class == &mw_character_tool;
}

static gboolean
has_front (const MwTool *tool)
{
  const MwRow *record = mw_workspace_get_row (tool->workspace, tool->record);

  if (!record || places_agents (tool))
    return record != NULL;

  MwSpot use = mw_scene_row_get_place (mw_row_get_part (record, "use_at"));
  return use.x != 0 || use.y != 0;
}

static const MwRow *
obtain_record (PlaceTool *self)
{
  MwTool *tool = &self->tool;
  g_autoptr (GError) error = NULL;

  self->made_guard = places_agents (tool) && !mw_workspace_get_row (tool->workspace, tool->record);
  if (!self->made_guard)
    return mw_tool_obtain_record (tool);
  tool->record = mw_starter_add_guard (mw_tool_get_document (tool), &error);
  mw_workspace_report (tool->workspace, error);
  return mw_workspace_get_row (tool->workspace, tool->record);
}

static MwRowId
place (MwTool *tool, const MwRow *record)
{
  MwRow *draft = mw_row_new (places_agents (tool) ? MW_ROW_AGENT : MW_ROW_OBJECT);

  mw_row_set_text (draft, "name", mw_row_get_name (record));
  mw_row_set_text (draft, places_agents (tool) ? "character" : "noun", mw_row_get_name (record));
  mw_scene_row_set_place (draft, mw_tool_get_place (tool));
  return mw_tool_add (tool, places_agents (tool) ? "agents" : "objects", draft);
}

static gboolean
press (MwTool *tool)
{
  PlaceTool *self = (PlaceTool *) tool;

  mw_document_begin_step (mw_tool_get_document (tool));

  const MwRow *record = obtain_record (self);

  self->placed = record ? place (tool, record) : 0;
  if (!self->placed)
    mw_document_cancel_step (mw_tool_get_document (tool));
  return self->placed != 0;
}

static void
move (MwTool *tool)
{
  PlaceTool *self = (PlaceTool *) tool;
  const MwRow *placed = mw_workspace_get_row (tool->workspace, self->placed);
  g_autoptr (GError) error = NULL;

  if (!placed)
    return;

  MwSpot center = mw_scene_view_to_pixels (tool->view, mw_scene_row_get_place (placed));

  if (has_front (tool)) {
    if (mw_spot_distance (center, tool->pointer.pixels) > TURN_THRESHOLD)
      mw_tool_turn (tool, self->placed);
    return;
  }

  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MwRowId));
  MwSpot from = mw_scene_row_get_place (placed);
  MwSpot to = mw_tool_get_place (tool);

  g_array_append_val (rows, self->placed);
  mw_scene_rows_shift (mw_tool_get_document (tool), rows, (MwSpot){ to.x - from.x, to.y - from.y },
                       &error);
  mw_workspace_report (tool->workspace, error);
}

static void
release (MwTool *tool)
{
  PlaceTool *self = (PlaceTool *) tool;
  const MwRow *placed = mw_workspace_get_row (tool->workspace, self->placed);
  const MwRow *route = placed && places_agents (tool) ? mw_patrols_find_route (placed) : NULL;

  if (route)
    mw_patrols_assign (tool->workspace, placed, route);
  if (placed)
    mw_owners_pair (tool->workspace, placed);
  if (placed && self->made_guard)
    mw_workspace_say (
      tool->workspace,
      _ ("Made a guard with a cone, a brain and three tasks, and an intruder to place."));
  if (self->placed)
    mw_document_end_step (mw_tool_get_document (tool));
  self->placed = 0;
}

static gboolean
cancel (MwTool *tool)
{
  PlaceTool *self = (PlaceTool *) tool;

  if (!self->placed)
    return FALSE;
  self->placed = 0;
  mw_document_cancel_step (mw_tool_get_document (tool));
  return TRUE;
}

static void
draw (MwTool *tool, MwPainter *painter)
{
  const MwRow *record = mw_workspace_get_row (tool->workspace, tool->record);
  double radius = record ? mw_row_get_number (record, "radius") * tool->view->scale : 0;

  if (!tool->has_pointer || ((PlaceTool *) tool)->placed)
    return;
  mw_painter_add_circle (painter, mw_scene_view_to_pixels (tool->view, mw_tool_get_place (tool)),
                         MAX (radius, GHOST_RADIUS));
  mw_painter_fill (painter, painter->palette->accent, 0.5);
}

static char *
dup_character_hint (MwTool *tool)
{
  if (!mw_workspace_get_row (tool->workspace, tool->record))
    return g_strdup (
      _ ("There are no characters yet. Click to place a new guard, who patrols and chases."));
  return g_strdup (_ ("Click to place it. Drag before letting go to turn it."));
}

static char *
dup_object_hint (MwTool *tool)
{
  if (!mw_workspace_get_row (tool->workspace, tool->record))
    return g_strdup (_ ("There are no nouns yet. Click to make one and place it."));
  return g_strdup (has_front (tool) ? _ ("Click to place it. Drag before letting go to turn it.")
                                    : _ ("Click to place it."));
}

const MwToolClass mw_character_tool = {
  .name = "character",
  .label = NC_ ("canvas tool", "Character"),
  .tooltip = N_ ("Place Characters"),
  .key = GDK_KEY_c,
  .size = sizeof (PlaceTool),
  .places = TRUE,
  .record_kind = MW_ROW_CHARACTER,
  .press = press,
  .move = move,
  .release = release,
  .cancel = cancel,
  .draw = draw,
  .dup_hint = dup_character_hint,
};

const MwToolClass mw_object_tool = {
  .name = "object",
  .label = NC_ ("canvas tool", "Object"),
  .tooltip = N_ ("Place Objects"),
  .key = GDK_KEY_o,
  .size = sizeof (PlaceTool),
  .needs_space = TRUE,
  .places = TRUE,
  .record_kind = MW_ROW_NOUN,
  .press = press,
  .move = move,
  .release = release,
  .cancel = cancel,
  .draw = draw,
  .dup_hint = dup_object_hint,
};
