#include "config.h"

#include "editor/society/moral-plane.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "editor/form/widgets.h"
#include "editor/society/edit-drag.h"
#include "editor/society/plane-picture.h"

#define GRAB_PIXELS 11
#define LEAST_SIZE 200
#define USUAL_SIZE 355
#define LONG_STEP 10

struct _MwMoralPlane {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  MwRowId selected, hovered;
  MwRowId held;
  MwSpot held_at; /* on the plane, when the drag began */
};

static void form_item_init (MwFormItemInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MwMoralPlane, mw_moral_plane, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (MW_TYPE_FORM_ITEM, form_item_init))

/* --- What is on the plane --- */

static MwSpot
keep_on_plane (MwSpot at)
{
  return (MwSpot){ CLAMP (round (at.x), -MW_PLANE_REACH, MW_PLANE_REACH),
                   CLAMP (round (at.y), -MW_PLANE_REACH, MW_PLANE_REACH) };
}

static MwSpot
get_place (const MwRow *row)
{
  return keep_on_plane (
    (MwSpot){ mw_row_get_number (row, "anarchy"), mw_row_get_number (row, "wickedness") });
}

static void
add_marks (MwMoralPlane *self, MwRowKind kind, GArray *marks)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);
  const MwRow *selected = mw_document_get_row (document, self->selected);

  for (guint i = 0; i < mw_document_get_n_records (document, kind); i++) {
    const MwRow *row = mw_document_get_record (document, kind, i);
    MwPlaneMark mark = {
      .row = mw_row_get_id (row),
      .name = mw_row_get_name (row),
      .at = get_place (row),
      .is_mindset = kind == MW_ROW_MINDSET,
      .is_enabled = mw_row_is_enabled (row),
      .is_movable = selected && mw_row_get_kind (selected) == kind,
    };

    if (mark.is_mindset || mw_row_get_boolean (row, "social"))
      g_array_append_val (marks, mark);
  }
}

/* Of MwPlaneMark, whose names last until the next edit. */
static GArray *
list_marks (MwMoralPlane *self)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (MwPlaneMark));

  add_marks (self, MW_ROW_MINDSET, marks);
  add_marks (self, MW_ROW_CHARACTER, marks);
  return marks;
}

static const MwPlaneMark *
find_mark (const GArray *marks, MwRowId row)
{
  for (guint i = 0; i < marks->len; i++) {
    if (g_array_index (marks, MwPlaneMark, i).row == row)
      return &g_array_index (marks, MwPlaneMark, i);
  }
  return NULL;
}

static MwSceneView
get_view (MwMoralPlane *self)
{
  return mw_plane_get_view (gtk_widget_get_width (GTK_WIDGET (self)),
                            gtk_widget_get_height (GTK_WIDGET (self)));
}

/* The nearest mark within reach of the pointer, or one with no row. One that can be moved goes
 * before one that cannot, and of several in one place the selected goes first. */
static MwPlaneMark
pick (MwMoralPlane *self, double x, double y)
{
  g_autoptr (GArray) marks = list_marks (self);
  MwSceneView view = get_view (self);
  MwPlaneMark best = { 0 };
  double least = INFINITY;

  for (guint i = 0; i < marks->len; i++) {
    MwPlaneMark mark = g_array_index (marks, MwPlaneMark, i);
    double distance = mw_spot_distance (mw_scene_view_to_pixels (&view, mark.at), (MwSpot){ x, y });
    double rank = distance + (mark.is_movable ? 0 : GRAB_PIXELS) - (mark.row == self->selected);

    if (distance <= GRAB_PIXELS && rank < least) {
      best = mark;
      least = rank;
    }
  }
  return best;
}

/* --- Showing --- */

static char *
dup_description (const MwRow *row)
{
  g_autofree char *wickedness = mw_cell_dup_display (row, mw_row_get_field (row, "wickedness"));
  g_autofree char *anarchy = mw_cell_dup_display (row, mw_row_get_field (row, "anarchy"));

  return g_strdup_printf (_ ("%s: wickedness %s, anarchy %s"), mw_row_get_name (row), wickedness,
                          anarchy);
}

static void
mw_moral_plane_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = LEAST_SIZE;
  *natural = USUAL_SIZE;
}

static void
mw_moral_plane_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwMoralPlane *self = MW_MORAL_PLANE (widget);
  const MwRow *row = mw_workspace_get_row (self->workspace, self->selected);
  gboolean is_character = row && mw_row_get_kind (row) == MW_ROW_CHARACTER;
  g_autoptr (GArray) marks = list_marks (self);
  MwSceneView view = get_view (self);
  MwPlanePicture picture = {
    .marks = (const MwPlaneMark *) (gpointer) marks->data,
    .n_marks = marks->len,
    .selected = find_mark (marks, self->selected),
    .hovered = find_mark (marks, self->hovered),
    .tied =
      is_character ? find_mark (marks, mw_row_get_id (mw_row_get_target (row, "mindset"))) : NULL,
  };
  cairo_t *cr =
    gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, view.width, view.height));
  MwPainter painter;

  mw_painter_init (
    &painter, cr, &view,
    mw_scene_palette_get (adw_style_manager_get_dark (adw_style_manager_get_default ())));
  mw_plane_picture_draw (&picture, &painter);
  mw_painter_clear (&painter);
  cairo_destroy (cr);
}

static void
show_row (MwFormItem *item, const MwRow *row)
{
  g_autofree char *description = row ? dup_description (row) : NULL;

  MW_MORAL_PLANE (item)->selected = mw_row_get_id (row);
  gtk_accessible_update_property (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description ? description : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (item));
}

static void
form_item_init (MwFormItemInterface *iface)
{
  iface->show_row = show_row;
}

static void
hover (MwMoralPlane *self, MwPlaneMark mark)
{
  if (mark.row == self->hovered)
    return;
  self->hovered = mark.row;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), mark.is_movable ? "grab" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (MwMoralPlane *self, double x, double y)
{
  hover (self, pick (self, x, y));
}

static void
on_leave (MwMoralPlane *self)
{
  hover (self, (MwPlaneMark){ 0 });
}

static gboolean
mw_moral_plane_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard,
                              GtkTooltip *tooltip)
{
  MwMoralPlane *self = MW_MORAL_PLANE (widget);
  const MwRow *row =
    mw_workspace_get_row (self->workspace, keyboard ? self->selected : pick (self, x, y).row);
  g_autofree char *description = row ? dup_description (row) : NULL;

  gtk_tooltip_set_text (tooltip, description);
  return description != NULL;
}

/* --- Editing --- */

static void
move_to (MwMoralPlane *self, MwRowId row, MwSpot to)
{
  MwDocument *document = mw_workspace_get_document (self->workspace);
  MwSpot at = keep_on_plane (to);
  g_autoptr (GError) error = NULL;

  mw_document_begin_step (document);
  if (mw_document_set_number (document, row, "anarchy", at.x, &error))
    mw_document_set_number (document, row, "wickedness", at.y, &error);
  mw_document_end_step (document);
  mw_workspace_report (self->workspace, error);
}

static gboolean
grab (GtkWidget *widget, double x, double y)
{
  MwMoralPlane *self = MW_MORAL_PLANE (widget);

  /* This commits what is being typed, which may move a mark. */
  gtk_widget_grab_focus (widget);

  MwPlaneMark mark = pick (self, x, y);
  if (!mark.is_movable)
    return FALSE;
  self->held = mark.row;
  self->held_at = mark.at;
  if (mark.row != self->selected)
    mw_workspace_reveal (self->workspace, mark.row, NULL);
  return gtk_widget_grab_focus (widget);
}

static void
drag (GtkWidget *widget, double offset_x, double offset_y)
{
  MwMoralPlane *self = MW_MORAL_PLANE (widget);
  double scale = get_view (self).scale;

  if (offset_x != 0 || offset_y != 0)
    move_to (self, self->held,
             (MwSpot){ self->held_at.x + offset_x / scale, self->held_at.y + offset_y / scale });
}

static gboolean
on_key (MwMoralPlane *self, guint key, guint code, GdkModifierType modifiers)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->selected);
  int step = modifiers & GDK_SHIFT_MASK ? LONG_STEP : 1;
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (!row || (!across && !down) || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  MwSpot at = get_place (row);
  move_to (self, self->selected, (MwSpot){ at.x + across * step, at.y + down * step });
  return GDK_EVENT_STOP;
}

/* --- The type --- */

static void
mw_moral_plane_dispose (GObject *object)
{
  G_OBJECT_CLASS (mw_moral_plane_parent_class)->dispose (object);
  g_clear_object (&MW_MORAL_PLANE (object)->workspace);
}

static void
mw_moral_plane_class_init (MwMoralPlaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_moral_plane_dispose;
  widget_class->measure = mw_moral_plane_measure;
  widget_class->snapshot = mw_moral_plane_snapshot;
  widget_class->query_tooltip = mw_moral_plane_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "moralplane");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mw_moral_plane_init (MwMoralPlane *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_object_set (self, "focusable", TRUE, "has-tooltip", TRUE, "hexpand", TRUE, "vexpand", TRUE,
                NULL);
  mw_widget_set_label (widget, _ ("Wickedness and Anarchy"));
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, keys);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

MwFormItem *
mw_moral_plane_new (MwWorkspace *workspace)
{
  MwMoralPlane *self = g_object_new (MW_TYPE_MORAL_PLANE, NULL);

  self->workspace = g_object_ref (workspace);
  mw_edit_drag_attach (GTK_WIDGET (self), mw_workspace_get_document (workspace),
                       (MwEditDragFuncs){ grab, drag });
  return MW_FORM_ITEM (self);
}
