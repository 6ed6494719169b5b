/* Where the plane of wickedness and anarchy puts its names, with no window. */
#include "editor/society/plane-picture.h"

/* The MwBox of each title, mark and name in a picture of `marks`. */
static GArray *
list_boxes (const MwPlaneMark *marks, guint n_marks)
{
  MwSceneView view = mw_plane_get_view (320, 320);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 320, 320);
  cairo_t *cr = cairo_create (surface);
  MwPainter painter;

  mw_painter_init (&painter, cr, &view, mw_scene_palette_get (FALSE));
  mw_plane_picture_draw (&(MwPlanePicture){ .marks = marks, .n_marks = n_marks }, &painter);

  GArray *boxes = g_array_ref (painter.taken);

  mw_painter_clear (&painter);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return boxes;
}

static void
a_mark_on_the_edge_keeps_off_the_title (void)
{
  const MwPlaneMark marks[] = { { .name = "Top", .at = { 0, -100 }, .is_movable = TRUE },
                                { .name = "Left", .at = { -100, 0 }, .is_movable = TRUE } };
  g_autoptr (GArray) boxes = list_boxes (marks, G_N_ELEMENTS (marks));

  g_assert_cmpuint (boxes->len, ==, 4 + 2 * G_N_ELEMENTS (marks));
  for (guint i = 0; i < boxes->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_false (
        mw_box_overlaps (&g_array_index (boxes, MwBox, i), &g_array_index (boxes, MwBox, j)));
}

static void
small_marks_in_one_place_get_one_name (void)
{
  const MwPlaneMark marks[] = { { .name = "Ann" }, { .name = "Ben" }, { .name = "Cora" } };
  g_autoptr (GArray) boxes = list_boxes (marks, G_N_ELEMENTS (marks));

  g_assert_cmpuint (boxes->len, ==, 4 + G_N_ELEMENTS (marks) + 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plane-picture/a-mark-on-the-edge-keeps-off-the-title",
                   a_mark_on_the_edge_keeps_off_the_title);
  g_test_add_func ("/plane-picture/small-marks-in-one-place-get-one-name",
                   small_marks_in_one_place_get_one_name);
  return g_test_run ();
}
