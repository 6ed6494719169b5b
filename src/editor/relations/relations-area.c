#include "editor/relations/relations-area.h"

#include <adwaita.h>
#include <math.h>

#include "editor/preview/preview.h"
#include "editor/relations/attitude-popover.h"

#define NOWHERE ((MwSpot){ -1000, -1000 })
#define AGENTS_PER_CLICK 3.0
#define AGENTS_PER_PIXEL 0.1

struct _MwRelationsArea {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  MwPreview *preview;
  GtkWidget *popover;

  const MwRelationsPicture *picture;
  MwFrame *frame; /* which `relations` borrows from */
  MwRelations relations;
  MwRowId other;                 /* the cursor is on the selected agent's attitude to this one */
  GtkAdjustment *adjustments[2]; /* by GtkOrientation, counting agents */

  MwSpot pointer;
  MwSpot drag_start; /* on a name, or NOWHERE */
};

G_DEFINE_FINAL_TYPE (MwRelationsArea, mw_relations_area, GTK_TYPE_WIDGET)

static guint updated_signal;

static MwAxis *
get_axis (MwRelationsArea *self, GtkOrientation orientation)
{
  return orientation == GTK_ORIENTATION_VERTICAL ? &self->relations.rows : &self->relations.columns;
}

/* Between two agents the value stays as it is, so that a touchpad's small steps add up. */
static void
show_scroll (MwRelationsArea *self, GtkOrientation orientation)
{
  const MwAxis *axis = get_axis (self, orientation);
  double value = gtk_adjustment_get_value (self->adjustments[orientation]);

  gtk_adjustment_configure (
    self->adjustments[orientation], lround (value) == axis->scroll ? value : axis->scroll, 0,
    axis->count ? self->relations.n_social : 0, 1, axis->count, axis->count);
}

static void
update (MwRelationsArea *self)
{
  MwFrame *frame = mw_preview_get_frame (self->preview);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  g_clear_pointer (&self->frame, mw_frame_unref);
  self->frame = frame ? mw_frame_ref (frame) : NULL;
  self->picture->gather (&self->relations, frame, self->other);
  show_scroll (self, GTK_ORIENTATION_HORIZONTAL);
  show_scroll (self, GTK_ORIENTATION_VERTICAL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, updated_signal, 0);
}

static void
scrolled (MwRelationsArea *self, GtkAdjustment *adjustment)
{
  MwAxis *axis = get_axis (self, adjustment == self->adjustments[GTK_ORIENTATION_VERTICAL]
                                   ? GTK_ORIENTATION_VERTICAL
                                   : GTK_ORIENTATION_HORIZONTAL);
  int scroll = (int) lround (gtk_adjustment_get_value (adjustment));

  if (scroll == axis->scroll)
    return;
  axis->scroll = scroll;
  update (self);
}

static MwPair
pick (MwRelationsArea *self, MwSpot spot)
{
  return spot.x < 0 || spot.y < 0 ? (MwPair){ -1, -1 }
                                  : self->picture->pick (&self->relations, spot);
}

static void
edit (MwRelationsArea *self, MwPair pair)
{
  MwRowId from = self->relations.shown[pair.from]->source;

  self->other = self->relations.shown[pair.to]->source;
  mw_attitude_popover_edit (MW_ATTITUDE_POPOVER (self->popover), &self->relations, pair,
                            self->picture->locate (&self->relations, pair));
  mw_preview_set_agent (self->preview, from);
  update (self);
}

/* --- The pointer --- */

static void
pointer_moved (MwRelationsArea *self, double x, double y)
{
  self->pointer = (MwSpot){ x, y };
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   pick (self, self->pointer).from >= 0 ? "pointer" : NULL);
  if (self->drag_start.x >= 0)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, updated_signal, 0);
}

static gboolean
wheel_turned (MwRelationsArea *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
  gboolean sideways =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (wheel)) & GDK_SHIFT_MASK;
  double stride = gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_WHEEL
                    ? AGENTS_PER_CLICK
                    : AGENTS_PER_PIXEL;
  double deltas[] = { sideways ? dy : dx, sideways ? dx : dy };

  for (gsize i = 0; i < G_N_ELEMENTS (deltas); i++)
    gtk_adjustment_set_value (self->adjustments[i],
                              gtk_adjustment_get_value (self->adjustments[i]) + deltas[i] * stride);
  return GDK_EVENT_STOP;
}

static void
pointer_left (MwRelationsArea *self)
{
  pointer_moved (self, NOWHERE.x, NOWHERE.y);
}

static void
drag_began (MwRelationsArea *self, double x, double y)
{
  MwPair pair = pick (self, (MwSpot){ x, y });

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pointer = (MwSpot){ x, y };
  self->drag_start = pair.from >= 0 && pair.to < 0 ? self->pointer : NOWHERE;
}

static void
drag_ended (MwRelationsArea *self, double dx, double dy, GtkGestureDrag *drag)
{
  MwSpot start;

  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);

  MwPair first = pick (self, start);
  MwPair last = pick (self, (MwSpot){ start.x + dx, start.y + dy });

  self->drag_start = NOWHERE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (first.from < 0 || last.from < 0)
    return;
  if (first.to >= 0) {
    edit (self, first);
  } else if (last.to < 0 && last.from != first.from) {
    edit (self, (MwPair){ first.from, last.from });
  } else {
    self->other = 0;
    mw_preview_set_agent (self->preview, self->relations.shown[first.from]->source);
    update (self);
  }
}

/* --- The keyboard --- */

/* The social agent after or before `source`, round and round, that is not `skipped`; or 0. */
static MwRowId
find_neighbor (const MwFrame *frame, MwRowId source, int step, MwRowId skipped)
{
  const MwFrameAgent *known = mw_frame_find_agent (frame, source);
  int count = (int) frame->n_agents;
  int place = known ? (int) (known - frame->agents) : MIN (-step, 0);

  for (int i = 0; i < count; i++) {
    place = (place + step + count) % count;
    if (frame->agents[place].social && frame->agents[place].source != skipped)
      return frame->agents[place].source;
  }
  return 0;
}

static gboolean
move_cursor (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  MwRelationsArea *self = MW_RELATIONS_AREA (widget);
  MwRowId selected = mw_preview_get_agent (self->preview);
  int across, down;

  g_variant_get (arguments, "(ii)", &across, &down);
  if (!self->relations.n_shown)
    return GDK_EVENT_PROPAGATE;
  if (down)
    mw_preview_set_agent (self->preview, find_neighbor (self->frame, selected, down, 0));
  else
    self->other = find_neighbor (self->frame, self->other, across, selected);
  self->pointer = NOWHERE;
  update (self);
  return GDK_EVENT_STOP;
}

static gboolean
edit_at_cursor (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  MwRelationsArea *self = MW_RELATIONS_AREA (widget);
  MwPair cursor = self->relations.cursor;

  if (cursor.from < 0 || cursor.to < 0)
    return GDK_EVENT_PROPAGATE;
  edit (self, cursor);
  return GDK_EVENT_STOP;
}

/* --- The widget --- */

static void
mw_relations_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwRelationsArea *self = MW_RELATIONS_AREA (widget);
  MwSpot size = self->relations.size;
  const MwScenePalette *palette =
    mw_scene_palette_get (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, size.x, size.y));
  MwPainter painter;

  mw_painter_init (&painter, cr, NULL, palette);
  cairo_rectangle (cr, 0, 0, size.x, size.y);
  mw_painter_fill (&painter, palette->ground, 1);
  self->picture->draw (&self->relations, &painter);
  if (self->drag_start.x >= 0 && self->pointer.x >= 0) {
    mw_painter_add_line (&painter, self->drag_start, self->pointer);
    mw_painter_stroke (&painter, palette->accent, 1, 2);
  }
  mw_painter_clear (&painter);
  cairo_destroy (cr);
}

static void
mw_relations_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MwRelationsArea *self = MW_RELATIONS_AREA (widget);

  if (width != self->relations.size.x || height != self->relations.size.y) {
    self->relations.size = (MwSpot){ width, height };
    update (self);
  }
  gtk_popover_present (GTK_POPOVER (self->popover));
}

static void
mw_relations_area_dispose (GObject *object)
{
  MwRelationsArea *self = MW_RELATIONS_AREA (object);

  self->picture->gather (&self->relations, NULL, 0);
  g_clear_pointer (&self->popover, gtk_widget_unparent);
  g_clear_pointer (&self->frame, mw_frame_unref);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_relations_area_parent_class)->dispose (object);
}

static void
mw_relations_area_finalize (GObject *object)
{
  MwRelationsArea *self = MW_RELATIONS_AREA (object);

  for (gsize i = 0; i < G_N_ELEMENTS (self->adjustments); i++)
    g_object_unref (self->adjustments[i]);
  G_OBJECT_CLASS (mw_relations_area_parent_class)->finalize (object);
}

static void
mw_relations_area_class_init (MwRelationsAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_relations_area_dispose;
  G_OBJECT_CLASS (klass)->finalize = mw_relations_area_finalize;
  widget_class->snapshot = mw_relations_area_snapshot;
  widget_class->size_allocate = mw_relations_area_size_allocate;

  updated_signal = g_signal_new ("updated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "relationsarea");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, move_cursor, "(ii)", -1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, move_cursor, "(ii)", 1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, move_cursor, "(ii)", 0, -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, move_cursor, "(ii)", 0, 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Return, 0, edit_at_cursor, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Enter, 0, edit_at_cursor, NULL);
}

static void
mw_relations_area_init (MwRelationsArea *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *wheel =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  self->picture = &mw_relations_graph;
  self->relations.cursor = (MwPair){ -1, -1 };
  self->pointer = self->drag_start = NOWHERE;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (pointer_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_began), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (wheel_turned), self);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);

  for (gsize i = 0; i < G_N_ELEMENTS (self->adjustments); i++) {
    self->adjustments[i] = g_object_ref_sink (gtk_adjustment_new (0, 0, 0, 1, 0, 0));
    g_signal_connect_object (self->adjustments[i], "value-changed", G_CALLBACK (scrolled), self,
                             G_CONNECT_SWAPPED);
  }
}

GtkWidget *
mw_relations_area_new (MwWorkspace *workspace)
{
  MwRelationsArea *self = g_object_new (MW_TYPE_RELATIONS_AREA, NULL);

  self->workspace = g_object_ref (workspace);
  self->preview = mw_workspace_get_preview (workspace);
  self->popover = mw_attitude_popover_new (workspace);
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self));

  g_signal_connect_object (self->popover, "closed", G_CALLBACK (gtk_widget_grab_focus), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect_object (self->preview, "frame", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
mw_relations_area_show (MwRelationsArea *self, const MwRelationsPicture *picture,
                        gboolean shows_seemed)
{
  self->picture = picture;
  self->relations.shows_seemed = shows_seemed;
  update (self);
}

GtkAdjustment *
mw_relations_area_get_adjustment (MwRelationsArea *self, GtkOrientation orientation)
{
  return self->adjustments[orientation];
}

const MwRelations *
mw_relations_area_get_relations (MwRelationsArea *self)
{
  return &self->relations;
}

MwPair
mw_relations_area_get_pointed (MwRelationsArea *self)
{
  MwPair pair = pick (self, self->pointer);

  return pair.to >= 0 ? pair : self->relations.cursor;
}
