/* Dragging a row of the outline to another place. */
#include <math.h>

#include "editor/tree/outline-private.h"

#define START_PIXELS 6.0
#define SCROLL_EDGE_PIXELS 20.0
#define INSIDE_BAND 0.25 /* how far from its middle, in heights, a line still takes a row in */
#define BAR_PIXELS 3

/* Where a row would land, and how that is shown: a bar between lines, or a ring round one. */
typedef struct Drop {
  MwOutlinePlace place;
  guint depth;
  double top, ring_height;
} Drop;

static GtkAdjustment *
get_adjustment (MwOutline *self)
{
  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller));
}

static guint
get_depth (const MwRow *row)
{
  guint depth = 0;

  while ((row = mw_outline_get_parent (row)))
    depth++;
  return depth;
}

static gboolean
is_last (const MwRow *row)
{
  return mw_row_get_position (row) + 1
         == mw_row_count (mw_row_get_owner (row), mw_row_get_owner_field (row));
}

/* Below the last child of a row, a drop could be at several depths. */
static Drop
drop_below (MwOutline *self, const MwRow *row, double bottom, double wanted_depth)
{
  if (mw_outline_is_open (self, row))
    return (Drop){ mw_outline_place_inside (row, 0), get_depth (row) + 1, bottom, 0 };
  while (get_depth (row) > wanted_depth && mw_outline_get_parent (row) && is_last (row))
    row = mw_outline_get_parent (row);
  return (Drop){ mw_outline_place_after (row), get_depth (row), bottom, 0 };
}

/* `y` is in the list box. */
static Drop
find_drop (MwOutline *self, double y)
{
  for (guint i = 0; i < self->lines->len; i++) {
    const MwOutlineLine *line = &g_array_index (self->lines, MwOutlineLine, i);
    const MwRow *row = mw_workspace_get_row (self->workspace, line->row);
    graphene_rect_t bounds;

    if (!row || !gtk_widget_compute_bounds (line->widget, self->list_box, &bounds))
      break;

    double top = bounds.origin.y, height = bounds.size.height;
    double from_middle = (y - top) / height - 0.5;
    if (from_middle >= 0.5 && i + 1 < self->lines->len)
      continue;
    if (from_middle >= 0.5)
      return drop_below (self, row, top + height, 0);
    if (fabs (from_middle) < INSIDE_BAND && mw_outline_get_nested_list (row))
      return (Drop){ mw_outline_place_inside (row, MW_AT_END), line->depth, top, height };
    if (from_middle < 0)
      return (Drop){ mw_outline_place_before (row), line->depth, top, 0 };

    /* It keeps to the line's depth unless the pointer has gone left. */
    double levels = trunc (MIN (self->drag.right, 0) / MW_OUTLINE_INDENT);
    return drop_below (self, row, top + height, line->depth + levels);
  }
  return (Drop){ .place = MW_NOWHERE };
}

static void
aim (MwOutline *self)
{
  const MwRow *dragged = mw_workspace_get_row (self->workspace, self->drag.row);
  Drop drop = find_drop (self, self->drag.y + gtk_adjustment_get_value (get_adjustment (self)));
  const MwRow *owner = mw_workspace_get_row (self->workspace, drop.place.owner);
  gboolean allowed = dragged && owner && !mw_row_is_within (owner, dragged);
  double lowest = gtk_widget_get_height (self->list_box) - BAR_PIXELS;

  self->drag.drop = allowed ? drop.place : MW_NOWHERE;
  gtk_widget_set_visible (self->indicator, allowed);
  gtk_widget_set_margin_start (self->indicator, (int) drop.depth * MW_OUTLINE_INDENT);
  gtk_widget_set_margin_top (self->indicator, (int) MAX (MIN (drop.top - 1, lowest), 0));
  gtk_widget_set_size_request (self->indicator, -1, (int) MAX (drop.ring_height, BAR_PIXELS));
  gtk_widget_set_css_classes (
    self->indicator,
    (const char *[]){ drop.ring_height > 0 ? "drop-inside" : "drop-between", NULL });
}

static gboolean
scroll_at_edges (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MwOutline *self = MW_OUTLINE (widget);
  double y = self->drag.y;
  double past = MIN (y - SCROLL_EDGE_PIXELS, 0)
                + MAX (y - gtk_widget_get_height (widget) + SCROLL_EDGE_PIXELS, 0);

  if (past != 0) {
    gtk_adjustment_set_value (get_adjustment (self),
                              gtk_adjustment_get_value (get_adjustment (self)) + past / 4);
    aim (self);
  }
  return G_SOURCE_CONTINUE;
}

static void
stop (MwOutline *self)
{
  if (self->drag.tick)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->drag.tick);
  self->drag = (MwOutlineDrag){ 0 };
  gtk_widget_set_visible (self->indicator, FALSE);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
}

static void
drag_began (MwOutline *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (self->scroller, x, y, GTK_PICK_DEFAULT);
  const MwOutlineLine *line =
    mw_outline_get_line_at (self, y + gtk_adjustment_get_value (get_adjustment (self)));

  if (!line || !picked || !gtk_widget_is_ancestor (picked, self->list_box)
      || picked == line->expander || gtk_widget_is_ancestor (picked, line->expander))
    return;

  /* The list box would select only on release, which a drag takes from it. */
  GtkWidget *widget = line->widget;
  self->drag.row = gtk_widget_has_css_class (picked, MW_OUTLINE_HANDLE_CLASS) ? 0 : line->row;
  gtk_widget_grab_focus (widget);
  gtk_list_box_select_row (GTK_LIST_BOX (self->list_box), GTK_LIST_BOX_ROW (widget));
}

static void
drag_moved (MwOutline *self, double right, double down, GtkGestureDrag *gesture)
{
  double start_y;

  if (!self->drag.row || (!self->drag.tick && hypot (right, down) < START_PIXELS))
    return;
  if (!self->drag.tick) {
    gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
    self->drag.tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_at_edges, NULL, NULL);
  }
  gtk_gesture_drag_get_start_point (gesture, NULL, &start_y);
  self->drag.right = right;
  self->drag.y = start_y + down;
  aim (self);
}

static void
drag_ended (MwOutline *self)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->drag.row);
  MwOutlinePlace place = self->drag.drop;

  stop (self);
  if (row)
    mw_outline_move (self, row, place);
}

static gboolean
key_pressed (MwOutline *self, guint keyval)
{
  if (!self->drag.tick)
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_Escape)
    stop (self);
  return GDK_EVENT_STOP;
}

void
mw_outline_init_drag (MwOutline *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_began), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_moved), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (stop), self);
  gtk_widget_add_controller (self->scroller, GTK_EVENT_CONTROLLER (drag));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (self->scroller, keys);
}
