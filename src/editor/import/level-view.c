#include "editor/import/level-view.h"

#include "formats/level/outline.h"

/* Screen pixels */
#define MARGIN 12
#define MARKER_RADIUS 5
#define SWATCH_SIZE 12

struct _MwLevelView {
  GtkWidget parent_instance;

  const MwLevel *level;
  GArray *walls;
};

G_DEFINE_FINAL_TYPE (MwLevelView, mw_level_view, GTK_TYPE_WIDGET)

/* These read well on light and on dark. */
static const GdkRGBA unpainted_color = { 0.55f, 0.55f, 0.58f, 1 };
static const GdkRGBA route_color = { 0.21f, 0.52f, 0.89f, 1 };
static const GdkRGBA agent_color = { 0.90f, 0.38f, 0, 1 };
static const GdkRGBA object_color = { 0.15f, 0.64f, 0.41f, 1 };

static void
set_color (cairo_t *cr, const GdkRGBA *color, double alpha)
{
  cairo_set_source_rgba (cr, color->red, color->green, color->blue, alpha);
}

static void
set_paint_color (cairo_t *cr, const MwLevelPaint *paint, double alpha)
{
  GdkRGBA color;

  set_color (cr, gdk_rgba_parse (&color, paint->color) ? &color : &unpainted_color, alpha);
}

static void
add_line (cairo_t *cr, const GArray *points, guint first, guint count, gboolean is_closed)
{
  cairo_new_sub_path (cr);
  for (guint i = first; i < first + count; i++) {
    MwLevelPoint point = g_array_index (points, MwLevelPoint, i);
    cairo_line_to (cr, point.x, point.y);
  }
  if (is_closed)
    cairo_close_path (cr);
}

static void
add_dot (cairo_t *cr, MwLevelPoint center, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
}

static void
draw_patches (cairo_t *cr, const MwLevel *level)
{
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE); /* or seams would show between the rows */
  for (guint i = level->patches->len; i-- > 0;) {
    const MwLevelPatch *patch = &g_array_index (level->patches, MwLevelPatch, i);
    if (patch->paint->is_wall)
      continue;
    set_paint_color (cr, patch->paint, *patch->paint->color ? 0.2 : 0.14);
    cairo_rectangle (cr, patch->box.left, patch->box.top, patch->box.right - patch->box.left,
                     patch->box.bottom - patch->box.top);
    cairo_fill (cr);
  }
  cairo_restore (cr);
}

static void
draw_shapes (cairo_t *cr, const MwLevel *level, double pixel)
{
  set_color (cr, &unpainted_color, 0.45);
  cairo_set_line_width (cr, pixel);
  for (guint i = 0; i < level->shapes->len; i++) {
    const MwLevelShape *shape = &g_array_index (level->shapes, MwLevelShape, i);
    if (!shape->paint->is_wall)
      add_line (cr, level->shape_points, shape->first, shape->count, shape->is_closed);
  }
  cairo_stroke (cr);
}

static void
add_walls (cairo_t *cr, const GArray *walls, gboolean closed)
{
  for (guint i = 0; walls && i < walls->len; i++) {
    const MwLevelWall *wall = &g_array_index (walls, MwLevelWall, i);
    if (!wall->is_closed == !closed)
      add_line (cr, wall->points, 0, wall->points->len, closed);
  }
}

static void
draw_walls (cairo_t *cr, const GArray *walls, const GdkRGBA *ink, double pixel)
{
  add_walls (cr, walls, TRUE);
  set_color (cr, ink, 0.28);
  cairo_fill_preserve (cr);
  add_walls (cr, walls, FALSE);
  set_color (cr, ink, 0.9);
  cairo_set_line_width (cr, 1.5 * pixel);
  cairo_stroke (cr);
}

static void
draw_routes (cairo_t *cr, const MwLevel *level, double pixel)
{
  set_color (cr, &route_color, 1);
  cairo_set_line_width (cr, 2 * pixel);
  for (guint i = 0; i < level->routes->len; i++) {
    const MwLevelRoute *route = &g_array_index (level->routes, MwLevelRoute, i);
    const GArray *points = route->points;
    if (mw_level_route_is_wall (route))
      continue;
    add_line (cr, points, 0, points->len, FALSE);
    cairo_stroke (cr);
    for (guint j = 0; j < points->len; j++)
      add_dot (cr, g_array_index (points, MwLevelPoint, j), 3 * pixel);
    cairo_fill (cr);
  }
}

static void
draw_entities (cairo_t *cr, const MwLevel *level, double pixel)
{
  for (guint i = 0; i < level->entities->len; i++) {
    const MwLevelEntity *entity = &g_array_index (level->entities, MwLevelEntity, i);
    if (entity->kind->role == MW_ENTITY_SKIPPED)
      continue;
    set_color (cr, entity->kind->role == MW_ENTITY_AGENT ? &agent_color : &object_color, 1);
    add_dot (cr, entity->center, MARKER_RADIUS * pixel);
    cairo_fill (cr);
  }
}

static void
mw_level_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwLevelView *self = MW_LEVEL_VIEW (widget);
  const MwLevel *level = self->level;
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  GdkRGBA ink;

  if (!level || MIN (width, height) <= 2 * MARGIN)
    return;

  MwLevelBox box = level->bounds;
  MwLevelPoint size = { MAX (box.right - box.left, 1), MAX (box.bottom - box.top, 1) };
  double scale = MIN ((width - 2 * MARGIN) / size.x, (height - 2 * MARGIN) / size.y);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -box.left - size.x / 2, -box.top - size.y / 2);

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  set_color (cr, &ink, 0.04);
  cairo_rectangle (cr, box.left, box.top, size.x, size.y);
  cairo_fill (cr);
  draw_patches (cr, level);
  draw_shapes (cr, level, 1 / scale);
  draw_walls (cr, self->walls, &ink, 1 / scale);
  draw_routes (cr, level, 1 / scale);
  draw_entities (cr, level, 1 / scale);
  cairo_destroy (cr);
}

static void
mw_level_view_finalize (GObject *object)
{
  g_clear_pointer (&MW_LEVEL_VIEW (object)->walls, g_array_unref);
  G_OBJECT_CLASS (mw_level_view_parent_class)->finalize (object);
}

static void
mw_level_view_class_init (MwLevelViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_level_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = mw_level_view_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mw_level_view_init (MwLevelView *self)
{
}

void
mw_level_view_set_level (MwLevelView *self, const MwLevel *level, GArray *walls)
{
  g_clear_pointer (&self->walls, g_array_unref);
  self->level = level;
  self->walls = walls ? g_array_ref (walls) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer paint)
{
  set_paint_color (cr, paint, 1);
  cairo_paint (cr);
}

GtkWidget *
mw_paint_swatch_new (const MwLevelPaint *paint)
{
  GtkWidget *swatch =
    g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                  SWATCH_SIZE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, (gpointer) paint, NULL);
  return swatch;
}
