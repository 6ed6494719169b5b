/* How a scene's ground and things are used: zones, use points, claims and wounds. */

#include <math.h>

#include "document/cell.h"
#include "drawing/scene-layers.h"

/* Pixels to a meter, below which these are too small to help. */
#define DETAIL_SCALE 10.0

/* Pixels. */
#define SPECK_SPACING 9
#define SEAT_GAP 3.5
#define BAR_WIDTH 20.0

#define MOST_SEATS 8
#define MOST_LABELS 64

/* ---- Zones ---- */

/* Specks, as of gravel. They keep their place on the ground as the view pans. */
static void
fill_with_specks (MwPainter *painter, MwColor color)
{
  cairo_surface_t *tile =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SPECK_SPACING, SPECK_SPACING);
  cairo_t *cr = cairo_create (tile);
  MwSpot origin = mw_scene_view_to_pixels (painter->view, (MwSpot){ 0, 0 });

  cairo_set_source_rgba (cr, color.red, color.green, color.blue, 0.5);
  cairo_arc (cr, 2, 2, 1.1, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_arc (cr, 6.5, 6, 0.8, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_destroy (cr);

  cairo_set_source_surface (painter->cr, tile, round (fmod (origin.x, SPECK_SPACING)),
                            round (fmod (origin.y, SPECK_SPACING)));
  cairo_pattern_set_extend (cairo_get_source (painter->cr), CAIRO_EXTEND_REPEAT);
  cairo_fill (painter->cr);
  cairo_surface_destroy (tile);
}

static void
add_zone (MwPainter *painter, const MwFrameZone *zone)
{
  mw_painter_add_polyline (painter, zone->points, zone->n_points, TRUE);
}

/* The darker it is drawn, the better it hides. On a dark ground it needs an edge as well. */
static void
draw_zone (MwPainter *painter, const MwFrameZone *zone)
{
  const MwScenePalette *palette = painter->palette;
  MwColor shade = palette->dark ? (MwColor){ 0, 0, 0.02f } : (MwColor){ 0.12f, 0.13f, 0.26f };

  add_zone (painter, zone);
  if (zone->visibility < 1)
    mw_painter_fill (painter, shade, (palette->dark ? 0.85 : 0.38) * (1 - 0.8 * zone->visibility));
  else if (zone->visibility > 1)
    mw_painter_fill (painter, (MwColor){ 1, 0.82f, 0.2f }, 0.32 - 0.24 / zone->visibility);
  else
    mw_painter_fill (painter, palette->dim, 0.06);

  if (zone->step_noise) {
    add_zone (painter, zone);
    fill_with_specks (painter, palette->noise);
  }
  add_zone (painter, zone);
  if (zone->visibility == 1)
    mw_painter_dash (painter, palette->dim, 0.55, 1, 4);
  else
    mw_painter_stroke (painter, palette->dim, palette->dark ? 0.25 : 0.12, 1);
}

void
mw_scene_draw_zones (MwPainter *painter, const MwFrame *frame)
{
  cairo_save (painter->cr);
  cairo_set_fill_rule (painter->cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (guint i = 0; i < frame->n_zones; i++)
    draw_zone (painter, &frame->zones[i]);
  cairo_restore (painter->cr);
}

static void
label_zone (MwPainter *painter, const MwFrameZone *zone)
{
  g_autofree char *factor = mw_format_number (zone->visibility, 2);
  g_autofree char *text =
    zone->visibility == 1 ? g_strdup (zone->name) : g_strdup_printf ("%s ×%s", zone->name, factor);
  MwBox bounds = MW_BOX_EMPTY;

  for (guint i = 0; i < zone->n_points; i++)
    mw_box_add (&bounds, mw_painter_locate (painter, zone->points[i]), 0);

  MwSpot size = mw_painter_set_text (painter, g_strstrip (text), MW_TEXT_TINY, MW_LABEL_WIDTH);
  double middle = mw_box_get_center (&bounds).x;
  const double tops[] = { bounds.top + 6, bounds.bottom - 6 - size.y };

  for (gsize i = 0; size.x < bounds.right - bounds.left && i < G_N_ELEMENTS (tops); i++) {
    MwBox box = { middle - size.x / 2, tops[i], middle + size.x / 2, tops[i] + size.y };

    if (mw_painter_take_room (painter, &box)) {
      mw_painter_show_text (painter, mw_box_get_center (&box),
                            mw_color_mix (painter->palette->dim, painter->palette->text, 0.4));
      return;
    }
  }
}

void
mw_scene_label_zones (MwPainter *painter, const MwFrame *frame)
{
  for (guint i = 0; painter->view->scale >= DETAIL_SCALE && i < MIN (frame->n_zones, MOST_LABELS);
       i++)
    if (frame->zones[i].n_points > 2)
      label_zone (painter, &frame->zones[i]);
}

/* ---- Objects and agents ---- */

/* A small ring on a stalk. */
void
mw_scene_draw_use_points (MwPainter *painter, const MwFrame *frame)
{
  for (guint i = 0; painter->view->scale >= DETAIL_SCALE && i < frame->n_objects; i++) {
    const MwFrameObject *object = &frame->objects[i];
    MwSpot spot = mw_painter_locate (painter, object->use_point);

    if (!object->has_use_point || !mw_scene_view_shows (painter->view, spot, 4))
      continue;
    MwColor color = mw_scene_palette_adapt (painter->palette, object->color);
    mw_painter_add_line (painter, mw_painter_locate (painter, object->position), spot);
    mw_painter_stroke (painter, color, 0.8, 1.25);
    mw_painter_add_circle (painter, spot, 3.5);
    mw_painter_fill_and_stroke (painter, painter->palette->ground, color, 1.25);
  }
}

static void
add_seat (MwPainter *painter, MwSpot center, double radius, guint seat, guint n_seats)
{
  double share = 2 * G_PI / n_seats, gap = n_seats > 1 ? SEAT_GAP / radius : 0;
  double start = seat * share - G_PI_2;

  cairo_new_sub_path (painter->cr);
  cairo_arc (painter->cr, center.x, center.y, radius, start + gap, start + share - gap);
}

/* A ring round the target has an arc for each place: thick where it is taken, with a dotted line to
 * whoever has it. */
static void
draw_claim (MwPainter *painter, const MwFrame *frame, const MwFrameClaim *claim)
{
  const MwFrameAgent *agent = &frame->agents[claim->agent];
  MwColor color = mw_scene_palette_adapt (painter->palette, agent->color);
  MwSpot center = mw_painter_locate (painter, claim->target);
  MwSpot holder = mw_painter_locate (painter, agent->position);
  double radius = MAX (claim->target_radius * painter->view->scale + 4, 16);
  guint n_seats = MIN (claim->n_seats, MOST_SEATS);

  if (claim->seat == 0) {
    for (guint seat = 1; seat < n_seats; seat++)
      add_seat (painter, center, radius, seat, n_seats);
    mw_painter_stroke (painter, color, 0.4, 1);
  }
  add_seat (painter, center, radius, MIN (claim->seat, n_seats - 1), n_seats);
  mw_painter_stroke (painter, color, 0.9, 2.5);
  if (mw_spot_distance (center, holder) > radius) {
    mw_painter_add_line (painter, holder,
                         mw_spot_step (center, mw_spot_direction (center, holder), radius));
    mw_painter_dash (painter, color, 0.85, 1.5, 3);
  }
}

void
mw_scene_draw_claims (MwPainter *painter, const MwFrame *frame)
{
  for (guint i = 0;
       painter->view->scale >= DETAIL_SCALE && i < MIN (frame->n_claims, MW_DETAILED_AGENTS); i++)
    draw_claim (painter, frame, &frame->claims[i]);
}

void
mw_scene_draw_wounds (MwPainter *painter, const MwFrame *frame)
{
  const MwScenePalette *palette = painter->palette;

  for (guint i = 0; painter->view->scale >= DETAIL_SCALE && i < frame->n_agents; i++) {
    const MwFrameAgent *agent = &frame->agents[i];
    MwSpot spot = mw_painter_locate (painter, agent->position);

    if (!agent->is_wounded || !mw_scene_view_shows (painter->view, spot, BAR_WIDTH))
      continue;
    double left = round (spot.x - BAR_WIDTH / 2);
    double top = round (spot.y + mw_scene_measure_agent (frame, painter->view, agent) + 8);
    cairo_rectangle (painter->cr, left, top, BAR_WIDTH, 3);
    mw_painter_fill (painter, palette->dim, 0.35);
    cairo_rectangle (painter->cr, left, top, ceil (BAR_WIDTH * agent->health), 3);
    mw_painter_fill (painter, agent->health > 1 / 3.0 ? palette->good : palette->bad, 1);
    mw_painter_reserve (painter, (MwSpot){ spot.x, top }, 4);
  }
}
