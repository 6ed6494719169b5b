/* Looking at a scene through the real window: panning, zooming, selecting and overlays. */
#include "support/canvas.h"

#include "editor/canvas/scene-pane.h"
#include "support/rows.h"
#include "support/yard.h"

static MwDesktop *
open_yard (void)
{
  MwDesktop *desktop = mw_desktop_open_project (MW_TEST_YARD);

  mw_desktop_hold_at_start (desktop);
  return desktop;
}

static MwSceneView
get_view (void)
{
  return *mw_canvas_get_view (mw_find_canvas ());
}

static gboolean
shows_the_whole_yard (void)
{
  MwSceneView view = get_view ();

  return mw_scene_view_shows (&view, mw_locate_in_scene (0, 0), 0)
         && mw_scene_view_shows (&view, mw_locate_in_scene (30, 20), 0);
}

/* By how much green exceeds red at a place in the scene, from −255 to 255. */
static int
measure_green (double x, double y)
{
  MwSpot spot = mw_locate_in_scene (x, y);
  GtkWidget *canvas = GTK_WIDGET (mw_find_canvas ());
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (canvas);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (surface);

  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (canvas),
                          gtk_widget_get_height (canvas));

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  cairo_translate (cr, -spot.x, -spot.y);
  gsk_render_node_draw (node, cr);
  cairo_surface_flush (surface);

  const guint32 pixel = *(guint32 *) cairo_image_surface_get_data (surface);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return (int) (pixel >> 8 & 0xff) - (int) (pixel >> 16 & 0xff);
}

static void
the_wheel_zooms_about_the_pointer_and_fit_goes_back (void)
{
  g_autoptr (MwDesktop) desktop = open_yard ();
  MwSpot before = mw_locate_in_scene (20, 8);
  double scale = get_view ().scale;

  g_assert_true (shows_the_whole_yard ());
  mw_move_to (GTK_WIDGET (mw_find_canvas ()), before.x, before.y);
  mw_scroll (-3);
  g_assert_cmpfloat (get_view ().scale, >, scale * 1.3);
  g_assert_cmpfloat (mw_spot_distance (before, mw_locate_in_scene (20, 8)), <, 2);
  g_assert_false (shows_the_whole_yard ());

  mw_click (mw_find ("Fit"));
  g_assert_cmpfloat (get_view ().scale, ==, scale);
  g_assert_true (shows_the_whole_yard ());
}

static void
a_drag_pans_and_edits_nothing_beside_other_pages (void)
{
  g_autoptr (MwDesktop) desktop = open_yard ();

  mw_go_to ("Cones");

  MwSpot goal = mw_locate_in_scene (10, 12);

  mw_drag_in_scene (4, 4, 10, 12);
  g_assert_cmpfloat (mw_spot_distance (goal, mw_locate_in_scene (4, 4)), <, 2);
  g_assert_false (mw_document_can_undo (mw_desktop_get_document (desktop)));
  g_assert_null (mw_peek (mw_find_type (NULL, MW_TYPE_SCENE_PANE, NULL), "Wall"));
}

static void
the_keys_pan_zoom_fit_and_play (void)
{
  g_autoptr (MwDesktop) desktop = open_yard ();
  MwSceneView fitted = get_view ();

  mw_click_in_scene (14, 17);
  mw_key ("plus plus minus Right Down");
  g_assert_cmpfloat (get_view ().scale, >, fitted.scale);
  g_assert_cmpfloat (get_view ().center.x, >, fitted.center.x);
  g_assert_cmpfloat (get_view ().center.y, >, fitted.center.y);
  mw_key ("0 space");
  g_assert_cmpfloat (get_view ().center.x, ==, fitted.center.x);
  g_assert_true (mw_preview_get_playing (mw_desktop_get_preview (desktop)));
}

static void
a_click_selects_an_agent_in_space_and_on_the_ring (void)
{
  g_autoptr (MwDesktop) desktop = open_yard ();

  mw_click_in_scene (26, 16);
  mw_find ("Statue has no tasks to choose from");

  mw_choose_from_list ("Scene", "Court");
  mw_wait_until (mw_desktop_peek_agent (desktop, "Di"));

  MwSceneView view = get_view ();
  MwSpot seat = mw_scene_locate_agent (mw_desktop_get_frame (desktop), &view,
                                       mw_desktop_peek_agent (desktop, "Di"));

  mw_click_at (GTK_WIDGET (mw_find_canvas ()), seat.x, seat.y);
  mw_find ("Di has no goals to pursue");
}

static void
an_overlay_is_switched_off_for_both_canvases (void)
{
  g_autoptr (MwDesktop) desktop = open_yard ();

  mw_go_to ("Scenes");
  g_assert_cmpint (measure_green (8.5, 5.5), >, 8);
  mw_click (mw_find ("Overlays"));
  mw_click (mw_find_in (mw_find_type (NULL, GTK_TYPE_POPOVER, NULL), "Cones"));
  mw_wait_until (measure_green (8.5, 5.5) < 3);
  mw_go_to ("Cones");
  g_assert_cmpint (measure_green (8.5, 5.5), <, 3);
}

static void
an_error_in_the_scene_is_told_on_the_canvas (void)
{
  g_autoptr (MwDesktop) desktop = open_yard ();
  MwDocument *document = mw_desktop_get_document (desktop);

  mw_test_set_number (document, "scenes/Yard/agents/Bo", "facing", 1000);
  mw_find_containing (NULL, "Changes to this scene wait");
  g_assert_nonnull (mw_desktop_peek_agent (desktop, "Bo"));
  mw_document_undo (document);
  mw_wait_until (!mw_peek_containing (NULL, "Changes to this scene wait"));
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/canvas/the-wheel-zooms-about-the-pointer-and-fit-goes-back",
                   the_wheel_zooms_about_the_pointer_and_fit_goes_back);
  g_test_add_func ("/canvas/a-drag-pans-and-edits-nothing-beside-other-pages",
                   a_drag_pans_and_edits_nothing_beside_other_pages);
  g_test_add_func ("/canvas/the-keys-pan-zoom-fit-and-play", the_keys_pan_zoom_fit_and_play);
  g_test_add_func ("/canvas/a-click-selects-an-agent-in-space-and-on-the-ring",
                   a_click_selects_an_agent_in_space_and_on_the_ring);
  g_test_add_func ("/canvas/an-overlay-is-switched-off-for-both-canvases",
                   an_overlay_is_switched_off_for_both_canvases);
  g_test_add_func ("/canvas/an-error-in-the-scene-is-told-on-the-canvas",
                   an_error_in_the_scene_is_told_on_the_canvas);
  return g_test_run ();
}
