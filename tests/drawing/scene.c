/* What a picture of a scene shows, read back from its pixels. */
#include "drawing/scene.h"

#include "drawing/scene-painter.h"
#include "support/garden.h"
#include "support/runs.h"
#include "support/yard.h"

#define SQUARE(from, to)                                                                           \
  "{'closed': true, 'points': [{'x': " #from ", 'y': " #from "}, {'x': " #to ", 'y': " #from "},"  \
  " {'x': " #to ", 'y': " #to "}, {'x': " #from ", 'y': " #to "}]}"
#define WALLED(walls, agents)                                                                      \
  "{'characters': [{'name': 'C'}],"                                                                \
  " 'scenes': [{'name': 'Yard', 'walls': [" walls "], 'agents': [" agents "]}]}"
#define AGENT_AT_5 "{'name': 'A', 'character': 'C', 'x': 5, 'y': 5}"

typedef struct Picture {
  MwFrame *frame;
  MwSceneView view;
  MwSceneLook look;
  cairo_surface_t *surface;
} Picture;

static void
clear_picture (Picture *picture)
{
  mw_frame_unref (picture->frame);
  cairo_surface_destroy (picture->surface);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Picture, clear_picture)

static void
draw (Picture *picture)
{
  cairo_t *cr = cairo_create (picture->surface);

  mw_scene_draw (cr, picture->frame, &picture->view, &picture->look);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (picture->surface);
}

static Picture
take_picture (const char *json, const char *scene, double time, MwOverlays overlays)
{
  g_autoptr (MwDocument) document = mw_test_document_new (json);
  g_autoptr (MwRun) run = mw_test_run_new (document, scene);

  mw_test_go_to (run, time);

  Picture picture = {
    .frame = mw_frame_new (run, 0),
    .view = { .width = 720, .height = 480 },
    .look = { .palette = mw_scene_palette_get (TRUE), .overlays = overlays },
    .surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 720, 480),
  };

  mw_scene_view_fit (&picture.view, mw_scene_get_bounds (picture.frame));
  draw (&picture);
  return picture;
}

static gboolean
pixel_is (const Picture *picture, int x, int y, MwColor color)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture->surface);
  guint32 pixel = pixels[y * cairo_image_surface_get_stride (picture->surface) / 4 + x];

  return ABS ((pixel >> 16 & 0xff) - color.red * 255) < 2
         && ABS ((pixel >> 8 & 0xff) - color.green * 255) < 2
         && ABS ((pixel & 0xff) - color.blue * 255) < 2;
}

static gboolean
place_is (const Picture *picture, double x, double y, MwColor color)
{
  MwSpot spot = mw_scene_view_to_pixels (&picture->view, (MwSpot){ x, y });

  return pixel_is (picture, spot.x, spot.y, color);
}

static guint
count_pixels (const Picture *picture, MwColor color)
{
  guint count = 0;

  for (int y = 0; y < picture->view.height; y++)
    for (int x = 0; x < picture->view.width; x++)
      count += pixel_is (picture, x, y, color);
  return count;
}

static void
factions_of_one_color_look_different (void)
{
  g_autoptr (GHashTable) looks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const char *faction = "ABCDE"; *faction; faction++) {
    g_autofree char *json = g_strdup_printf (
      "{'factions': [{'name': 'A', 'color': '#3584e4'}, {'name': 'B', 'color': '#3584e4'},"
      " {'name': 'C', 'color': '#3584e4'}, {'name': 'D', 'color': '#3584e4'},"
      " {'name': 'E', 'color': '#3584e4'}], 'characters': [{'name': 'C', 'faction': '%c'}],"
      " 'scenes': [{'name': 'Yard', 'agents': [" AGENT_AT_5 "]}]}",
      *faction);
    g_auto (Picture) picture = take_picture (json, "Yard", 0, 0);
    gsize size = (gsize) cairo_image_surface_get_stride (picture.surface) * 480;

    g_assert_true (g_hash_table_add (
      looks, g_compute_checksum_for_data (G_CHECKSUM_MD5,
                                          cairo_image_surface_get_data (picture.surface), size)));
  }
}

static void
the_worlds_clock_fills_its_dial_and_wraps (void)
{
  const char *json = "{'variables': [{'name': 'Hour', 'scope': 'world', 'max': 24, 'drift': 12,"
                     " 'wraps': true}, {'name': 'Own', 'wraps': true},"
                     " {'name': 'Rain', 'scope': 'world'}], 'scenes': [{'name': 'Yard'}]}";
  g_auto (Picture) morning = take_picture (json, "Yard", 0.5, MW_OVERLAY_NAMES);
  g_auto (Picture) evening = take_picture (json, "Yard", 1.5, MW_OVERLAY_NAMES);
  g_auto (Picture) next_day = take_picture (json, "Yard", 2.5, MW_OVERLAY_NAMES);
  MwColor fill = morning.look.palette->wary;

  g_assert_cmpuint (morning.frame->n_clocks, ==, 1);
  g_assert_cmpuint (count_pixels (&morning, fill), >, 0);
  g_assert_cmpuint (count_pixels (&evening, fill), >, 2UL * count_pixels (&morning, fill));
  g_assert_cmpuint (count_pixels (&evening, fill), >, 2UL * count_pixels (&next_day, fill));
}

static void
a_shadow_darkens_its_ground_and_a_cached_one_follows_an_edit (void)
{
  g_auto (Picture) picture =
    take_picture ("{'scenes': [{'name': 'Yard', 'zones': [{'visibility': 0.2,"
                  " 'points': [{}, {'x': 10}, {'y': 10}]}]}]}",
                  "Yard", 0, 0);
  g_auto (Picture) lit = take_picture ("{'scenes': [{'name': 'Yard', 'zones': [{'visibility': 3,"
                                       " 'points': [{}, {'x': 10}, {'y': 10}]}]}]}",
                                       "Yard", 0, 0);
  MwColor ground = picture.look.palette->ground;
  MwColor shade = mw_color_mix (ground, (MwColor){ 0, 0, 0.02f }, 0.71);
  MwSceneCache cache = { .density = 1 };

  picture.look.cache = lit.look.cache = &cache;
  draw (&lit);
  draw (&picture);
  mw_scene_cache_clear (&cache);
  g_assert_true (place_is (&picture, 3, 3, shade));
  g_assert_true (place_is (&picture, 7, 7, ground));
  g_assert_false (place_is (&lit, 3, 3, shade) || place_is (&lit, 3, 3, ground));
}

static void
zooming_keeps_the_place_under_the_pointer (void)
{
  MwSceneView view = { { 3, 4 }, 20, 800, 600 };
  MwSpot pointer = { 700, 50 };
  MwSpot before = mw_scene_view_to_meters (&view, pointer);

  mw_scene_view_zoom (&view, pointer, 2.5);
  g_assert_cmpfloat (view.scale, ==, 50);
  g_assert_cmpfloat (mw_spot_distance (mw_scene_view_to_pixels (&view, before), pointer), <, 1e-6);
}

static void
walls_and_agents_are_where_the_scene_has_them (void)
{
  g_auto (Picture) picture = take_picture (MW_TEST_YARD, "Yard", 0, 0);
  const MwFrameAgent *statue = &picture.frame->agents[0];

  for (int dark = 0; dark < 2; dark++) {
    const MwScenePalette *palette = picture.look.palette = mw_scene_palette_get (dark);

    draw (&picture);
    g_assert_true (place_is (&picture, 20, 5, palette->wall));
    g_assert_true (place_is (&picture, 20, 12, palette->ground));
    /* Its faction's mark is in the very middle. */
    g_assert_true (place_is (&picture, 26, 16 + 0.6 * statue->radius,
                             mw_scene_palette_adapt (palette, statue->color)));
  }
}

static void
a_cone_stops_at_a_wall (void)
{
  g_auto (Picture) picture = take_picture (MW_TEST_YARD, "Yard", 0, MW_OVERLAY_CONES);

  g_assert_false (place_is (&picture, 19.5, 5, picture.look.palette->ground));
  g_assert_true (place_is (&picture, 20.5, 5, picture.look.palette->ground));
}

static void
cones_that_overlap_are_no_darker (void)
{
  g_auto (Picture) picture = take_picture (
    "{'cones': [{'name': 'Eye', 'range': 8, 'angle': 90}],"
    " 'brains': [{'name': 'B', 'cones': ['Eye'], 'interests': [{'noun': 'N', 'factor': 0}]}],"
    " 'nouns': [{'name': 'N'}], 'characters': [{'name': 'C', 'brain': 'B', 'noun': 'N'}],"
    " 'scenes': [{'name': 'Yard', 'walls': [" SQUARE (
      0, 12) "], 'agents': [" AGENT_AT_5 ", {'name': 'Z', 'character': 'C', 'x': 5, 'y': 7}]}]}",
    "Yard", 0, MW_OVERLAY_CONES);
  MwColor once = mw_color_mix (picture.look.palette->ground, picture.look.palette->good, 0.12);

  g_assert_true (place_is (&picture, 8, 3, once));
  g_assert_true (place_is (&picture, 9, 6, once));
}

static void
each_overlay_adds_something (void)
{
  static const MwOverlays overlays[] = {
    MW_OVERLAY_GRID,   MW_OVERLAY_ROUTES, MW_OVERLAY_CONES, MW_OVERLAY_PATHS,
    MW_OVERLAY_NOISES, MW_OVERLAY_NAMES,  MW_OVERLAY_TASKS,
  };
  g_auto (Picture) picture = take_picture (MW_TEST_YARD, "Yard", 0.7, 0);
  guint bare = count_pixels (&picture, picture.look.palette->ground);

  for (guint i = 0; i < G_N_ELEMENTS (overlays); i++) {
    picture.look.overlays = overlays[i];
    draw (&picture);
    g_assert_cmpuint (count_pixels (&picture, picture.look.palette->ground), <, bare);
  }
}

/* How many bytes of the picture change when the first agent's signal goes from faint to `weight`.
 */
static guint
count_changes_at_weight (Picture *picture, float weight)
{
  MwFrameAgent *agent = (MwFrameAgent *) &picture->frame->agents[0];
  const guint8 *pixels = cairo_image_surface_get_data (picture->surface);
  gsize size = (gsize) cairo_image_surface_get_stride (picture->surface) * 480;
  guint count = 0;

  agent->top_weight = 0.01f;
  draw (picture);

  g_autoptr (GBytes) faint = g_bytes_new (pixels, size);
  const guint8 *before = g_bytes_get_data (faint, NULL);

  agent->top_weight = weight;
  draw (picture);
  for (gsize i = 0; i < size; i++)
    count += pixels[i] != before[i];
  return count;
}

static void
a_marker_fills_as_the_signal_rises (void)
{
  g_auto (Picture) picture = take_picture (MW_TEST_YARD, "Yard", 0, 0);
  guint third = count_changes_at_weight (&picture, 0.3f);

  g_assert_cmpuint (third, >, 0);
  g_assert_cmpuint (count_changes_at_weight (&picture, 0.9f), >, third + third);
}

static void
each_mood_differs_without_color (void)
{
  g_auto (Picture) picture = take_picture (MW_TEST_YARD, "Yard", 0, MW_OVERLAY_CONES);
  MwFrameAgent *agent = (MwFrameAgent *) &picture.frame->agents[1];
  MwScenePalette one_hue = *picture.look.palette;
  g_autoptr (GHashTable) looks =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  one_hue.good = one_hue.bad = one_hue.wary;
  picture.look.palette = &one_hue;
  agent->n_severities = 2;
  for (agent->severity = 0; agent->severity <= 2; agent->severity++) {
    draw (&picture);
    g_assert_true (g_hash_table_add (
      looks, g_bytes_new (cairo_image_surface_get_data (picture.surface),
                          (gsize) cairo_image_surface_get_stride (picture.surface) * 480)));
  }
}

static void
a_thick_wall_is_solid_and_its_room_is_not (void)
{
  const char *projects[] = {
    WALLED (SQUARE (0, 20) "," SQUARE (2, 18) "," SQUARE (9, 11), AGENT_AT_5),
    WALLED (SQUARE (0, 20) "," SQUARE (2, 18) "," SQUARE (9, 11), ""),
  };

  for (guint i = 0; i < G_N_ELEMENTS (projects); i++) {
    g_auto (Picture) picture = take_picture (projects[i], "Yard", 0, 0);

    g_assert_true (place_is (&picture, 1, 10, picture.look.palette->solid));
    g_assert_true (place_is (&picture, 5, 10, picture.look.palette->ground));
    g_assert_true (place_is (&picture, 10, 10, picture.look.palette->solid));
  }
}

static void
a_room_drawn_as_one_line_is_hollow_and_its_pillar_solid (void)
{
  const char *projects[] = {
    WALLED (SQUARE (0, 20) "," SQUARE (9, 11), AGENT_AT_5),
    WALLED (SQUARE (0, 20) "," SQUARE (9, 11), ""),
  };

  for (guint i = 0; i < G_N_ELEMENTS (projects); i++) {
    g_auto (Picture) picture = take_picture (projects[i], "Yard", 0, 0);

    g_assert_true (place_is (&picture, 5, 10, picture.look.palette->ground));
    g_assert_true (place_is (&picture, 10, 10, picture.look.palette->solid));
  }
}

static void
a_backdrop_shows_through_what_is_solid (void)
{
  g_auto (Picture) picture = take_picture (WALLED (SQUARE (0, 20) "," SQUARE (9, 11), AGENT_AT_5),
                                           "Yard", 0, MW_OVERLAY_BACKDROP);
  g_auto (MwBackdrop) backdrop = { .box = { 0, 0, 20, 20 }, .opacity = 1 };

  picture.look.backdrop = &backdrop;
  draw (&picture);
  g_assert_true (place_is (&picture, 10, 10, picture.look.palette->solid));

  backdrop.image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 8, 8);
  draw (&picture);
  g_assert_false (place_is (&picture, 10, 10, picture.look.palette->solid));
}

static void
a_turns_scene_is_a_ring_with_attitudes (void)
{
  g_auto (Picture) picture = take_picture (MW_TEST_YARD, "Court", 0, MW_OVERLAY_ALL);

  g_assert_cmpuint (count_pixels (&picture, picture.look.palette->good), >, 100);
  g_assert_cmpuint (count_pixels (&picture, picture.look.palette->bad), >, 100);
  for (guint i = 0; i < picture.frame->n_agents; i++) {
    const MwFrameAgent *agent = &picture.frame->agents[i];
    MwSpot seat = mw_scene_locate_agent (picture.frame, &picture.view, agent);

    g_assert_true (mw_scene_view_shows (&picture.view, seat, 0));
    g_assert_true (mw_scene_pick_agent (picture.frame, &picture.view, seat) == agent);
  }
}

static void
the_farthest_and_closest_views_still_draw (void)
{
  g_auto (Picture) picture =
    take_picture (WALLED (SQUARE (-99000, 99000), AGENT_AT_5), "Yard", 0, MW_OVERLAY_ALL);
  MwSpot middle = { picture.view.width / 2, picture.view.height / 2 };

  picture.view.center = (MwSpot){ 0, 99000 };
  mw_scene_view_zoom (&picture.view, middle, 1e12);
  draw (&picture);
  g_assert_true (place_is (&picture, 0.3, 99000, picture.look.palette->wall));

  mw_scene_view_zoom (&picture.view, middle, 1e-24);
  draw (&picture);
  g_assert_cmpuint (count_pixels (&picture, picture.look.palette->wall), <, 2000);
}

static GBytes *
dup_pixels (Picture *picture, MwSceneCache *cache)
{
  picture->look.cache = cache;
  draw (picture);
  return g_bytes_new (cairo_image_surface_get_data (picture->surface),
                      (gsize) cairo_image_surface_get_stride (picture->surface)
                        * cairo_image_surface_get_height (picture->surface));
}

static void
cached_scenery_is_never_stale (void)
{
  static const char *const projects[] = {
    WALLED (SQUARE (0, 10), AGENT_AT_5),
    WALLED (SQUARE (0, 10) "," SQUARE (1, 3), AGENT_AT_5),
    WALLED (SQUARE (0, 10) "," SQUARE (1, 4), AGENT_AT_5),
    MW_TEST_YARD,
  };
  MwSceneCache cache = { .density = 1 };

  for (guint i = 0; i < G_N_ELEMENTS (projects); i++) {
    g_auto (Picture) picture = take_picture (projects[i], "Yard", 0, MW_OVERLAY_ALL);
    MwSceneCache fresh = { .density = 1 };
    g_autoptr (GBytes) expected = dup_pixels (&picture, &fresh);
    g_autoptr (GBytes) actual = dup_pixels (&picture, &cache);

    g_assert_true (g_bytes_equal (actual, expected));
    mw_scene_cache_clear (&fresh);
  }
  mw_scene_cache_clear (&cache);
}

/* A digest of the pixels within 2 m of the origin, where a tree stands far from a board. */
static guint
digest_tree (const char *words, double time)
{
  g_autofree char *scene =
    g_strdup_printf ("'objects': [{'noun': 'Tree'}, {'noun': 'Ash', 'x': -4, 'y': -4}],"
                     "'boards': [{'x': 8, 'ring_speed': 4, 'words': [%s]}]",
                     words);
  g_autofree char *json = mw_test_dup_garden (scene);
  g_auto (Picture) picture = take_picture (json, "Garden", time, 0);
  MwSpot corner = mw_scene_view_to_pixels (&picture.view, (MwSpot){ -2, -2 });
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture.surface);
  int side = (int) (4 * picture.view.scale);
  guint digest = 0;

  for (int y = (int) corner.y; y < (int) corner.y + side; y++)
    for (int x = (int) corner.x; x < (int) corner.x + side; x++)
      digest = digest * 31 + pixels[y * cairo_image_surface_get_stride (picture.surface) / 4 + x];
  return digest;
}

static void
a_ring_and_each_effect_have_a_look (void)
{
  const guint digests[] = {
    digest_tree ("", 9),
    digest_tree ("{'noun': 'Tree'}, {'verb': 'Burn'}", 9),
    digest_tree ("{'noun': 'Tree'}, {'verb': 'Wet'}", 9),
    digest_tree ("{'noun': 'Tree'}, {'verb': 'Float'}", 9),
    digest_tree ("{'noun': 'Tree'}, {'verb': 'Hide'}", 9),
    digest_tree ("{'noun': 'Tree'}, {'verb': 'Is'}, {'noun': 'Rock'}", 9),
    digest_tree ("{'noun': 'Tree'}, {'verb': 'Sing'}", 1.8),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (digests); i++)
    for (gsize j = 0; j < i; j++)
      g_assert_cmpuint (digests[i], !=, digests[j]);
  /* The game's own effect has none, and the ring has passed. */
  g_assert_cmpuint (digest_tree ("{'noun': 'Tree'}, {'verb': 'Sing'}", 9), ==, digests[0]);
}

static void
a_label_keeps_off_the_next_object (void)
{
  /* The walls leave a label no room above or below. */
  const char *json =
    "{'nouns': [{'name': 'Bed', 'color': '#ff0000', 'radius': 0.5}], 'scenes': [{'name': 'Yard',"
    " 'walls': [{'points': [{'x': -9, 'y': -0.7}, {'x': 9, 'y': -0.7}]},"
    "           {'points': [{'x': -9, 'y': 0.7}, {'x': 9, 'y': 0.7}]}],"
    " 'objects': [{'name': 'The first bed', 'noun': 'Bed'},"
    "             {'name': 'The second bed', 'noun': 'Bed', 'x': 1.5}]}]}";
  g_auto (Picture) bare = take_picture (json, "Yard", 0, 0);
  g_auto (Picture) labeled = take_picture (json, "Yard", 0, MW_OVERLAY_NAMES);
  const MwScenePalette *palette = bare.look.palette;
  MwColor inside = mw_color_mix (
    palette->ground, mw_scene_palette_adapt (palette, bare.frame->objects[1].color), 0.18);

  g_assert_cmpuint (count_pixels (&bare, inside), >, 0);
  g_assert_cmpuint (count_pixels (&labeled, inside), ==, count_pixels (&bare, inside));
}

static gboolean
names_show (Picture *picture)
{
  gsize size = (gsize) cairo_image_surface_get_stride (picture->surface) * picture->view.height;
  const guchar *pixels = cairo_image_surface_get_data (picture->surface);

  mw_scene_view_fit (&picture->view, mw_scene_get_bounds (picture->frame));
  picture->look.overlays = MW_OVERLAY_TASKS;
  draw (picture);

  g_autofree guchar *nameless = g_memdup2 (pixels, size);

  picture->look.overlays |= MW_OVERLAY_NAMES;
  draw (picture);
  return memcmp (nameless, pixels, size) != 0;
}

static void
a_small_picture_of_many_shows_tasks_without_names (void)
{
  g_auto (Picture) picture = take_picture (
    "{'tasks': [{'name': 'Idle', 'tree': [{'node': 'wait', 'seconds': 9}]}],"
    " 'brains': [{'name': 'B', 'tasks': ['Idle']}], 'characters': [{'name': 'C', 'brain': 'B'}],"
    " 'scenes': [{'name': 'Yard', 'agents': [" AGENT_AT_5 ", {'name': 'B', 'character': 'C'}]}]}",
    "Yard", 1, 0);

  g_assert_true (names_show (&picture));
  picture.view.width = picture.view.height = 200;
  g_assert_false (names_show (&picture));
}

static void
a_later_label_keeps_off_an_agents_name (void)
{
  g_auto (Picture) picture =
    take_picture (WALLED (SQUARE (0, 10), AGENT_AT_5), "Yard", 0, MW_OVERLAY_NAMES);
  MwSpot agent = mw_scene_locate_agent (picture.frame, &picture.view, picture.frame->agents);
  double radius = mw_scene_measure_agent (picture.frame, &picture.view, picture.frame->agents);
  cairo_t *cr = cairo_create (picture.surface);
  MwPainter painter;
  MwBox box;

  mw_painter_init (&painter, cr, &picture.view, picture.look.palette);
  mw_scene_paint (&painter, picture.frame, &picture.look);
  g_assert_true (mw_painter_find_room (&painter, agent, radius + 8, (MwSpot){ 80, 14 }, &box));
  g_assert_cmpfloat (box.top, >, agent.y);
  mw_painter_clear (&painter);
  cairo_destroy (cr);
}

/* As the place tool draws one, from whatever radius has been typed. */
static void
a_vast_circle_covers_what_it_should (void)
{
  const MwColor black = { 0, 0, 0 }, red = { 1, 0, 0 }, green = { 0, 1, 0 };
  Picture picture = {
    .view = { .scale = 1, .width = 60, .height = 40 },
    .surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 60, 40),
  };
  cairo_t *cr = cairo_create (picture.surface);
  MwPainter painter;

  mw_painter_init (&painter, cr, &picture.view, mw_scene_palette_get (TRUE));
  mw_painter_add_circle (&painter, (MwSpot){ 20 - 1e8, 20 }, 1e8);
  mw_painter_fill (&painter, red, 1);
  cairo_surface_flush (picture.surface);
  g_assert_true (pixel_is (&picture, 18, 2, red) && pixel_is (&picture, 22, 2, black));

  mw_painter_add_circle (&painter, (MwSpot){ 5, 5 }, 1e30);
  mw_painter_fill (&painter, green, 1);
  cairo_surface_flush (picture.surface);
  g_assert_true (pixel_is (&picture, 0, 0, green) && pixel_is (&picture, 59, 39, green));

  mw_painter_clear (&painter);
  cairo_destroy (cr);
  cairo_surface_destroy (picture.surface);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene/zooming-keeps-the-place-under-the-pointer",
                   zooming_keeps_the_place_under_the_pointer);
  g_test_add_func ("/scene/the-worlds-clock-fills-its-dial-and-wraps",
                   the_worlds_clock_fills_its_dial_and_wraps);
  g_test_add_func ("/scene/walls-and-agents-are-where-the-scene-has-them",
                   walls_and_agents_are_where_the_scene_has_them);
  g_test_add_func ("/scene/cones-that-overlap-are-no-darker", cones_that_overlap_are_no_darker);
  g_test_add_func ("/scene/a-cone-stops-at-a-wall", a_cone_stops_at_a_wall);
  g_test_add_func ("/scene/each-overlay-adds-something", each_overlay_adds_something);
  g_test_add_func ("/scene/a-marker-fills-as-the-signal-rises", a_marker_fills_as_the_signal_rises);
  g_test_add_func ("/scene/each-mood-differs-without-color", each_mood_differs_without_color);
  g_test_add_func ("/scene/a-thick-wall-is-solid-and-its-room-is-not",
                   a_thick_wall_is_solid_and_its_room_is_not);
  g_test_add_func ("/scene/a-room-drawn-as-one-line-is-hollow-and-its-pillar-solid",
                   a_room_drawn_as_one_line_is_hollow_and_its_pillar_solid);
  g_test_add_func ("/scene/a-backdrop-shows-through-what-is-solid",
                   a_backdrop_shows_through_what_is_solid);
  g_test_add_func ("/scene/a-turns-scene-is-a-ring-with-attitudes",
                   a_turns_scene_is_a_ring_with_attitudes);
  g_test_add_func ("/scene/the-farthest-and-closest-views-still-draw",
                   the_farthest_and_closest_views_still_draw);
  g_test_add_func ("/scene/cached-scenery-is-never-stale", cached_scenery_is_never_stale);
  g_test_add_func ("/scene/a-shadow-darkens-its-ground-and-a-cached-one-follows-an-edit",
                   a_shadow_darkens_its_ground_and_a_cached_one_follows_an_edit);
  g_test_add_func ("/scene/a-ring-and-each-effect-have-a-look", a_ring_and_each_effect_have_a_look);
  g_test_add_func ("/scene/a-label-keeps-off-the-next-object", a_label_keeps_off_the_next_object);
  g_test_add_func ("/scene/a-small-picture-of-many-shows-tasks-without-names",
                   a_small_picture_of_many_shows_tasks_without_names);
  g_test_add_func ("/scene/a-later-label-keeps-off-an-agents-name",
                   a_later_label_keeps_off_an_agents_name);
  g_test_add_func ("/scene/factions-of-one-color-look-different",
                   factions_of_one_color_look_different);
  g_test_add_func ("/scene/a-vast-circle-covers-what-it-should",
                   a_vast_circle_covers_what_it_should);
  return g_test_run ();
}
