#include "formats/level/import.h"
#include "formats/level/level-file.h"
#include "formats/level/outline.h"
#include "support/project.h"

#define CAST "{'characters': [{'name': 'Guard'}], 'nouns': [{'name': 'Cask'}]}"

static MwLevelSet *
try_read (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return mw_level_file_read (file, error);
}

static MwLevelSet *
read_levels (const char *path)
{
  g_autoptr (GError) error = NULL;
  MwLevelSet *set = try_read (path, &error);

  g_assert_no_error (error);
  return set;
}

/* A project with tiles of 10 pixels and one level, "Yard". In the arguments ' stands for ". */
static const char *
write_yard (const char *definitions, const char *layers)
{
  g_autofree char *text = g_strdup_printf (
    "{'defaultGridSize': 10, 'defs': {'layers': [%s]}, 'levels': [], 'worlds': [{'identifier': 'W',"
    " 'levels': [{'identifier': 'Yard', 'pxWid': 30, 'pxHei': 10, 'layerInstances': [%s]}]}]}",
    definitions, layers);

  return mw_test_write_file ("yard.ldtk", g_strdelimit (text, "'", '"'));
}

#define STRIP(name, rest)                                                                          \
  "{'__identifier': '" name                                                                        \
  "', '__type': 'IntGrid', '__gridSize': 10, '__cWid': 3, '__cHei': 1, " rest "}"

static char *
import (const MwLevelSet *set, MwDocument *document)
{
  g_autoptr (GError) error = NULL;
  char *report = mw_level_set_import (set, document, &error);

  g_assert_no_error (error);
  return report;
}

/* Each row's points, as "0,0 1,0; 4,4 5,4". */
static void
assert_shapes (const MwRow *scene, const char *list, const char *points, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < mw_row_get_n_children (scene, list); i++) {
    const MwRow *row = mw_row_get_child (scene, list, i);
    for (guint j = 0; j < mw_row_get_n_children (row, points); j++) {
      const MwRow *point = mw_row_get_child (row, points, j);
      g_string_append_printf (text, "%s%g,%g",
                              j > 0   ? " "
                              : i > 0 ? "; "
                                      : "",
                              mw_row_get_number (point, "x"), mw_row_get_number (point, "y"));
    }
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
assert_yard_walls (const char *definitions, const char *layers, const char *expected)
{
  g_autoptr (MwLevelSet) set = read_levels (write_yard (definitions, layers));
  g_autoptr (MwDocument) document = mw_document_new ();

  g_free (import (set, document));
  assert_shapes (mw_document_find_record (document, MW_ROW_SCENE, "Yard"), "walls", "points",
                 expected);
}

static void
levels_become_scenes_in_one_undo_step (void)
{
  g_autoptr (MwLevelSet) set = read_levels (mw_test_get_case_path ("keep.ldtk"));
  g_autoptr (MwDocument) document = mw_test_document_new ("{'scenes': [{'name': 'cellar'}]}");
  g_autofree char *report = import (set, document);
  const MwRow *hall = mw_document_find_record (document, MW_ROW_SCENE, "Hall");

  g_assert_cmpstr (report, ==,
                   "Made the scene “Hall”: 3 walls, 2 routes\n"
                   "Made the scene “Cellar 2”: 1 wall\n"
                   "3 entities have no character or noun, and are skipped: Sentry (2), Barrel (1)");
  assert_shapes (hall, "walls", "points", "0,0 12,0 12,7 0,7; 3,2 5,2 5,4 3,4; 1,6 11,6 11,1 1,1");
  assert_shapes (hall, "routes", "waypoints", "1.5,1.5 6.5,1.5 6.5,5.5; 9.5,5.5 1.5,5.5");
  g_assert_true (mw_row_get_boolean (mw_row_get_child (hall, "walls", 0), "closed"));
  g_assert_cmpstr (mw_row_get_name (mw_row_get_child (hall, "routes", 1)), ==, "Sentry 2");

  mw_document_undo (document);
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_SCENE), ==, 1);
}

static void
a_value_named_for_walls_goes_before_its_layer (void)
{
  assert_yard_walls ("{'identifier': 'Collision', '__type': 'IntGrid', 'intGridValues': ["
                     "{'value': 1, 'identifier': 'grass'}, {'value': 7, 'identifier': 'SOLID'}]}",
                     STRIP ("Collision", "'intGridCsv': [1, 7, 0]"), "1,0 2,0 2,1 1,1");
}

static void
sparse_values_are_one_less (void)
{
  assert_yard_walls ("{'identifier': 'Grid', '__type': 'IntGrid', 'intGridValues': ["
                     "{'identifier': 'wall'}, {'identifier': 'mud'}]}",
                     STRIP ("Grid", "'intGrid': [{'coordId': 2, 'v': 0}, {'coordId': 0, 'v': 1}]"),
                     "2,0 3,0 3,1 2,1");
}

static void
layers_merge_across_offsets (void)
{
  assert_yard_walls (
    "",
    STRIP ("Walls", "'intGridCsv': [1, 0, 0]") "," STRIP (
      "More walls", "'intGridCsv': [1, 1, 0], '__pxTotalOffsetX': 5, '__pxTotalOffsetY': -5"),
    "0.5,-0.5 2.5,-0.5 2.5,0.5 1,0.5 1,1 0,1 0,0 0.5,0");
}

static void
without_walls_the_layers_are_listed (void)
{
  g_autoptr (MwLevelSet) set = read_levels (write_yard (
    "", STRIP ("Ground",
               "'intGridCsv': [1, 0, 0]") ", {'__identifier': 'Wall art', '__type': 'Tiles', "
                                          "'__gridSize': 10, 'gridTiles': [{'px': [20, 0]}]}"));
  g_autoptr (MwDocument) document = mw_document_new ();
  g_autofree char *report = import (set, document);

  mw_assert_contains (report, "No walls were found. Layers to choose from: Ground, Wall art");

  g_assert_true (mw_level_set_choose_walls (set, (const char *[]){ "wall ART", NULL }, NULL));
  g_free (import (set, document));
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_SCENE), ==, 1);
  assert_shapes (mw_document_get_record (document, MW_ROW_SCENE, 0), "walls", "points",
                 "2,0 3,0 3,1 2,1");
}

static void
importing_again_keeps_the_designers_rows (void)
{
  g_autoptr (MwLevelSet) set = read_levels (mw_test_get_case_path ("keep.ldtk"));
  g_autoptr (MwLevelSet) again = read_levels (mw_test_get_case_path ("keep.ldtk"));
  g_autoptr (MwDocument) document = mw_test_document_new (CAST);
  MwRow *agent = mw_row_new (MW_ROW_AGENT);

  g_assert_true (mw_level_set_cast_entity (set, "Sentry", MW_ENTITY_AGENT, "Guard", NULL));
  g_assert_true (mw_level_set_cast_entity (set, "Barrel", MW_ENTITY_OBJECT, "Cask", NULL));
  g_free (import (set, document));

  MwRowId id = mw_row_get_id (mw_document_find_record (document, MW_ROW_SCENE, "Hall"));
  mw_row_set_text (mw_row_append_new (agent, "patrols"), "route", "Sentry 2");
  mw_document_insert (document, id, mw_schema_get_field (MW_ROW_SCENE, "agents"), 0, agent, NULL);
  mw_document_set_text (document, id, "name", "Great Hall", NULL);

  again->meters_per_tile = 2;
  mw_level_set_recall_entities (again, document);
  g_autofree char *report = import (again, document);
  mw_assert_contains (report,
                      "Updated the scene “Great Hall”: 3 walls, 2 routes, 2 agents, 1 object");

  const MwRow *hall = mw_document_get_row (document, id);
  g_assert_cmpuint (mw_row_get_n_children (hall, "walls"), ==, 3);
  g_assert_cmpuint (mw_row_get_n_children (hall, "agents"), ==, 3);
  for (guint i = 0; i < 3; i++) {
    const MwRow *patrol = mw_row_get_child (mw_row_get_child (hall, "agents", i), "patrols", 0);
    g_assert_true (mw_row_get_target (patrol, "route")
                   == mw_row_get_child (hall, "routes", i != 1));
  }
  g_assert_cmpfloat (mw_row_get_number (mw_row_get_child (hall, "agents", 1), "y"), ==, 3);
  g_assert_cmpfloat (mw_row_get_number (mw_row_get_child (hall, "objects", 0), "x"), ==, 21);
}

static void
a_failed_import_changes_nothing (void)
{
  g_autoptr (MwLevelSet) set = read_levels (mw_test_get_case_path ("keep.ldtk"));
  g_autoptr (MwDocument) document = mw_document_new ();
  g_autoptr (GError) error = NULL;
  MwLevel *cellar = g_ptr_array_index (set->levels, 1);

  g_array_index (cellar->patches, MwLevelPatch, 0).box.right = 1e8;
  g_assert_null (mw_level_set_import (set, document, &error));
  mw_assert_contains (error->message, "keep.ldtk: Level “Cellar”: ");
  mw_assert_contains (error->message, "100 km");
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_SCENE), ==, 0);
  g_assert_false (mw_document_can_undo (document));
}

static void
assert_refused (const char *path, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (try_read (path, &error));
  mw_assert_contains (error->message, message);
}

static void
bad_files_are_refused_with_the_place_and_the_cause (void)
{
  assert_refused (write_yard ("", STRIP ("A", "'intGridCsv': [1]")),
                  "yard.ldtk: Level “Yard”: Layer “A”: The length of “intGridCsv” is 1");
  assert_refused (write_yard ("", STRIP ("A", "'intGridCsv': [1, 'x', 0]")),
                  "Item 2 of “intGridCsv”");
  assert_refused (write_yard ("", STRIP ("A", "'intGrid': [{'coordId': 3, 'v': 0}]")),
                  "outside the layer");
  assert_refused (write_yard ("", "{'__identifier': 'A', '__gridSize': 0}"),
                  "“__gridSize” must be a number from 1");
  assert_refused (write_yard ("", "7"), "Item 1 of “layerInstances” must be an object");
  assert_refused (
    mw_test_write_file ("keep.ldtk", mw_test_read_file (mw_test_get_case_path ("keep.ldtk"))),
    "Level “Cellar”: keep/Cellar.ldtkl: No such file");
  assert_refused (mw_test_get_case_path ("keep/Cellar.ldtkl"), "Import the project’s .ldtk file");
  assert_refused (mw_test_write_file ("list.ldtk", "[]"), "not an LDtk project");
  assert_refused (mw_test_write_file ("level.png", ""), "end in .ldtk");
}

static gboolean
is_inside (const GPtrArray *outlines, double x, double y)
{
  gboolean inside = FALSE;

  for (guint i = 0; i < outlines->len; i++) {
    const GArray *corners = g_ptr_array_index (outlines, i);
    for (guint j = 0; j < corners->len; j++) {
      MwLevelPoint a = g_array_index (corners, MwLevelPoint, j);
      MwLevelPoint b = g_array_index (corners, MwLevelPoint, (j + 1) % corners->len);
      MwLevelPoint c = g_array_index (corners, MwLevelPoint, (j + 2) % corners->len);
      g_assert_true ((a.x == b.x) != (b.x == c.x));
      inside ^= a.x > x && (a.y > y) != (b.y > y);
    }
  }
  return inside;
}

static void
outlines_hold_exactly_the_solid_tiles (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const MwLevelPaint stone = { .is_wall = TRUE };

  for (int percent = 0; percent <= 100; percent += 10) {
    g_autoptr (MwLevelSet) set = mw_level_set_new ("");
    MwLevel *level = mw_level_set_add_level (set, "", "");
    gboolean solid[16][16];

    for (int y = 0; y < 16; y++) {
      for (int x = 0; x < 16; x++) {
        solid[y][x] = g_rand_int_range (random, 0, 100) < percent;
        if (solid[y][x])
          mw_level_add_patch (level, (MwLevelBox){ x, y, x + 1, y + 1 }, &stone);
      }
    }

    g_autoptr (GPtrArray) outlines = mw_level_trace_walls (level, NULL);
    for (int y = 0; y < 16; y++)
      for (int x = 0; x < 16; x++)
        g_assert_cmpint (is_inside (outlines, x + 0.5, y + 0.5), ==, solid[y][x]);
  }
}

static void
ldtks_own_samples_import (void)
{
  const char *const names[] = {
    "app/extraFiles/samples/Entities.ldtk",
    "app/extraFiles/samples/SeparateLevelFiles.ldtk",
    "app/extraFiles/samples/Test_file_for_API_showing_all_features.ldtk",
    "tests/oldVersions/0.9.3/SeparateLevelFiles.ldtk",
    "tests/oldVersions/0.9.3/Typical_2D_platformer_example.ldtk",
    "tests/oldVersions/0.9.3/Typical_TopDown_example.ldtk",
  };
  const char *folder = mw_test_get_sample_path ("ldtk/ldtk");

  for (guint i = 0; folder && i < G_N_ELEMENTS (names); i++) {
    g_autofree char *path = g_build_filename (folder, names[i], NULL);
    g_autoptr (MwLevelSet) set = read_levels (path);
    g_autoptr (MwDocument) document = mw_document_new ();
    g_autofree char *report = import (set, document);
    g_assert_null (strstr (report, "No walls"));
    g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_SCENE), ==, set->levels->len);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/levels/become-scenes", levels_become_scenes_in_one_undo_step);
  g_test_add_func ("/levels/guess", a_value_named_for_walls_goes_before_its_layer);
  g_test_add_func ("/levels/sparse-grid", sparse_values_are_one_less);
  g_test_add_func ("/levels/offsets", layers_merge_across_offsets);
  g_test_add_func ("/levels/no-walls", without_walls_the_layers_are_listed);
  g_test_add_func ("/levels/again", importing_again_keeps_the_designers_rows);
  g_test_add_func ("/levels/failure", a_failed_import_changes_nothing);
  g_test_add_func ("/levels/bad-files", bad_files_are_refused_with_the_place_and_the_cause);
  g_test_add_func ("/levels/outlines", outlines_hold_exactly_the_solid_tiles);
  g_test_add_func ("/levels/samples", ldtks_own_samples_import);
  return g_test_run ();
}
