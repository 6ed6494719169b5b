#include "config.h"

#include "editor/society/plane-picture.h"

#include <glib/gi18n.h>
#include <math.h>

/* Pixels. */
#define MARGIN 24 /* holds a title, and half of the name of a mark on the edge */
#define MARK_RADIUS 5
#define RING_RADIUS 9
#define NAME_WIDTH 120
#define NAME_GAP 4

/* With more than this, only the selected one is named. */
#define MOST_NAMED 200

MwSceneView
mw_plane_get_view (double width, double height)
{
  double side = MAX (MIN (width, height) - 2 * MARGIN, 1);

  return (MwSceneView){ .scale = side / (2 * MW_PLANE_REACH), .width = width, .height = height };
}

static MwSpot
locate (const MwPainter *painter, MwSpot at)
{
  return mw_scene_view_to_pixels (painter->view, at);
}

/* --- Regions --- */

/* Positive on the side of `own`, and 0 halfway to `other`. */
static double
measure_lead (MwSpot spot, MwSpot own, MwSpot other)
{
  return (spot.x - (own.x + other.x) / 2) * (own.x - other.x)
         + (spot.y - (own.y + other.y) / 2) * (own.y - other.y);
}

/* Cuts from a convex polygon of MwSpot what is nearer to `other` than to `own`. */
static void
cut (GArray *polygon, MwSpot own, MwSpot other)
{
  guint count = polygon->len;

  for (guint i = 0; i < count; i++) {
    MwSpot from = g_array_index (polygon, MwSpot, i);
    MwSpot to = g_array_index (polygon, MwSpot, (i + 1) % count);
    double from_lead = measure_lead (from, own, other), to_lead = measure_lead (to, own, other);

    if (from_lead >= 0)
      g_array_append_val (polygon, from);
    if ((from_lead >= 0) != (to_lead >= 0)) {
      double along = from_lead / (from_lead - to_lead);
      MwSpot crossing = { from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along };

      g_array_append_val (polygon, crossing);
    }
  }
  g_array_remove_range (polygon, 0, count);
}

static gboolean
has_region (const MwPlaneMark *mark)
{
  return mark->is_mindset && mark->is_enabled;
}

static GArray *
new_whole_plane (void)
{
  static const MwSpot corners[] = { { -MW_PLANE_REACH, -MW_PLANE_REACH },
                                    { MW_PLANE_REACH, -MW_PLANE_REACH },
                                    { MW_PLANE_REACH, MW_PLANE_REACH },
                                    { -MW_PLANE_REACH, MW_PLANE_REACH } };

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (MwSpot)), corners,
                              G_N_ELEMENTS (corners));
}

static GArray *
new_region (const MwPlanePicture *picture, const MwPlaneMark *own)
{
  GArray *region = new_whole_plane ();

  for (const MwPlaneMark *other = picture->marks; other < picture->marks + picture->n_marks;
       other++) {
    if (!has_region (other) || region->len == 0)
      continue;
    /* Of two in one place, the earlier has it all. */
    if (other < own && mw_spot_distance (own->at, other->at) == 0)
      g_array_set_size (region, 0);
    else
      cut (region, own->at, other->at);
  }
  return region;
}

static void
add_polygon (MwPainter *painter, const GArray *polygon)
{
  for (guint i = 0; i < polygon->len; i++)
    mw_painter_line_to (painter, locate (painter, g_array_index (polygon, MwSpot, i)));
  cairo_close_path (painter->cr);
}

/* From green for the good to red for the evil, and the stronger the more lawful. */
static MwColor
get_tint (const MwScenePalette *palette, MwSpot at, gboolean selected)
{
  MwColor hue = mw_color_mix (palette->dim, at.y < 0 ? palette->good : palette->bad,
                              fabs (at.y) / MW_PLANE_REACH);

  return selected ? mw_color_mix (palette->ground, palette->accent, 0.3)
                  : mw_color_mix (palette->ground, hue, 0.17 - 0.06 * at.x / MW_PLANE_REACH);
}

static void
draw_regions (const MwPlanePicture *picture, MwPainter *painter)
{
  const MwScenePalette *palette = painter->palette;
  MwColor edge = mw_color_mix (palette->ground, palette->dim, 0.45);
  g_autoptr (GArray) whole = new_whole_plane ();

  add_polygon (painter, whole);
  mw_painter_fill_and_stroke (painter, palette->ground, edge, 1);
  for (guint i = 0; i < picture->n_marks; i++) {
    const MwPlaneMark *mark = &picture->marks[i];
    g_autoptr (GArray) region = has_region (mark) ? new_region (picture, mark) : NULL;

    if (!region)
      continue;
    add_polygon (painter, region);
    mw_painter_fill_and_stroke (painter, get_tint (palette, mark->at, mark == picture->selected),
                                edge, 1);
  }
}

static void
draw_side (MwPainter *painter, const char *text, MwSpot way)
{
  MwSpot size = mw_painter_set_text (painter, text, MW_TEXT_PLAIN, NAME_WIDTH);
  double reach = MW_PLANE_REACH + (MARGIN - size.y / 2) / painter->view->scale;
  MwSpot center = locate (painter, (MwSpot){ way.x * reach, way.y * reach });
  MwSpot half =
    way.x == 0 ? (MwSpot){ size.x / 2, size.y / 2 } : (MwSpot){ size.y / 2, size.x / 2 };

  cairo_save (painter->cr);
  cairo_translate (painter->cr, round (center.x), round (center.y));
  cairo_rotate (painter->cr, way.x * G_PI / 2);
  mw_painter_show_text (painter, (MwSpot){ 0, 0 }, painter->palette->dim);
  cairo_restore (painter->cr);
  mw_painter_take_room (painter, &(MwBox){ center.x - half.x, center.y - half.y, center.x + half.x,
                                           center.y + half.y });
}

/* --- Marks --- */

static MwColor
get_color (const MwPlanePicture *picture, const MwScenePalette *palette, const MwPlaneMark *mark)
{
  if (mark == picture->selected)
    return palette->accent;
  return mark->is_movable ? palette->text : palette->dim;
}

/* A character is a dot and a mindset a diamond; one that is disabled is hollow. */
static void
draw_mark (const MwPlanePicture *picture, MwPainter *painter, const MwPlaneMark *mark)
{
  MwSpot center = locate (painter, mark->at);
  MwColor color = get_color (picture, painter->palette, mark);
  double radius = mark->is_movable ? MARK_RADIUS : MARK_RADIUS - 2;

  if (mark->is_mindset) {
    for (int corner = 0; corner < 4; corner++)
      mw_painter_line_to (painter, mw_spot_step (center, corner * G_PI / 2, radius + 1));
    cairo_close_path (painter->cr);
  } else {
    mw_painter_add_circle (painter, center, radius - 0.5);
  }
  mw_painter_fill_and_stroke (painter, mark->is_enabled ? color : painter->palette->ground, color,
                              1);

  if (mark == picture->selected || (mark == picture->hovered && mark->is_movable)) {
    mw_painter_add_circle (painter, center, RING_RADIUS);
    mw_painter_stroke (painter, color, mark == picture->selected ? 1 : 0.5, 1.5);
  }
  if (picture->n_marks <= MOST_NAMED)
    mw_painter_reserve (painter, center, mark == picture->selected ? RING_RADIUS : radius);
}

/* Names all round one small mark would seem to belong to its neighbors. */
static gboolean
repeats_a_place (const MwPlanePicture *picture, const MwPlaneMark *mark)
{
  for (const MwPlaneMark *other = picture->marks; other < mark; other++)
    if (!other->is_movable && mw_spot_distance (other->at, mark->at) == 0)
      return TRUE;
  return FALSE;
}

static void
draw_name (const MwPlanePicture *picture, MwPainter *painter, const MwPlaneMark *mark)
{
  gboolean is_selected = mark == picture->selected;
  MwSpot center = locate (painter, mark->at);
  MwSpot size = mw_painter_set_text (painter, mark->name,
                                     is_selected ? MW_TEXT_STRONG : MW_TEXT_PLAIN, NAME_WIDTH);
  MwBox box;

  if (!mark->is_movable && !is_selected && repeats_a_place (picture, mark))
    return;
  size.x += NAME_GAP;
  if (mw_painter_find_room (painter, center, is_selected ? RING_RADIUS : MARK_RADIUS, size, &box)
      || is_selected)
    mw_painter_show_text (painter,
                          (MwSpot){ (box.left + box.right) / 2, (box.top + box.bottom) / 2 },
                          mark->is_movable ? painter->palette->text : painter->palette->dim);
}

typedef void (*MarkFunc) (const MwPlanePicture *picture, MwPainter *painter,
                          const MwPlaneMark *mark);

static void
draw_unselected (const MwPlanePicture *picture, MwPainter *painter, gboolean movable, MarkFunc draw)
{
  for (guint i = 0; i < picture->n_marks; i++) {
    if (picture->marks[i].is_movable == movable && &picture->marks[i] != picture->selected)
      draw (picture, painter, &picture->marks[i]);
  }
}

void
mw_plane_picture_draw (const MwPlanePicture *picture, MwPainter *painter)
{
  draw_regions (picture, painter);
  draw_side (painter, _ ("Good"), (MwSpot){ 0, -1 });
  draw_side (painter, _ ("Evil"), (MwSpot){ 0, 1 });
  draw_side (painter, _ ("Lawful"), (MwSpot){ -1, 0 });
  draw_side (painter, _ ("Chaotic"), (MwSpot){ 1, 0 });

  if (picture->selected && picture->tied) {
    mw_painter_add_line (painter, locate (painter, picture->selected->at),
                         locate (painter, picture->tied->at));
    mw_painter_dash (painter, painter->palette->accent, 1, 1.5, 4);
  }

  /* What matters most is drawn last, and has first pick of the room for names. */
  draw_unselected (picture, painter, FALSE, draw_mark);
  draw_unselected (picture, painter, TRUE, draw_mark);
  if (picture->selected) {
    draw_mark (picture, painter, picture->selected);
    draw_name (picture, painter, picture->selected);
  }
  if (picture->n_marks <= MOST_NAMED) {
    draw_unselected (picture, painter, TRUE, draw_name);
    draw_unselected (picture, painter, FALSE, draw_name);
  }
}
