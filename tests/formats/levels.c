/* What LDtk levels become, and what all level formats share. */
#include "support/levels.h"
#include "formats/level/outline.h"
#include "support/project.h"

#define CAST "{'characters': [{'name': 'Guard'}], 'nouns': [{'name': 'Cask'}]}"

/* A project with tiles of 10 pixels and one level, "Yard". In the arguments ' stands for ". */
static const char *
write_yard (const char *definitions, const char *layers)
{
  return mw_test_write_level (
    "yard.ldtk",
    "{'defaultGridSize': 10, 'defs': {'layers': [%s]}, 'levels': [], 'worlds': [{'identifier': 'W',"
    " 'levels': [{'identifier': 'Yard', 'pxWid': 30, 'pxHei': 10, 'layerInstances': [%s]}]}]}",
    definitions, layers);
}

#define STRIP(name, rest)                                                                          \
  "{'__identifier': '" name                                                                        \
  "', '__type': 'IntGrid', '__gridSize': 10, '__cWid': 3, '__cHei': 1, " rest "}"

static void
assert_yard_walls (const char *definitions, const char *layers, const char *expected)
{
  g_autoptr (MwLevelSet) set = mw_test_read_levels (write_yard (definitions, layers));
  g_autoptr (MwDocument) document = mw_document_new ();

  g_free (mw_test_import_levels (set, document));
  mw_test_assert_shapes (mw_document_find_record (document, MW_ROW_SCENE, "Yard"), "walls",
                         expected);
}

static void
levels_become_scenes_in_one_undo_step (void)
{
  g_autoptr (MwLevelSet) set = mw_test_read_levels (mw_test_get_case_path ("keep.ldtk"));
  g_autoptr (MwDocument) document = mw_test_document_new ("{'scenes': [{'name': 'cellar'}]}");
  g_autofree char *report = mw_test_import_levels (set, document);
  const MwRow *hall = mw_document_find_record (document, MW_ROW_SCENE, "Hall");

  g_assert_cmpstr (report, ==,
                   "Made the scene “Hall”: 3 walls, 2 routes\n"
                   "Made the scene “Cellar 2”: 1 wall\n"
                   "3 entities have no character or noun, and are skipped: Sentry (2), Barrel (1)");
  mw_test_assert_shapes (hall, "walls", "0,0 12,0 12,7 0,7; 3,2 5,2 5,4 3,4; 1,6 11,6 11,1 1,1");
  mw_test_assert_shapes (hall, "routes", "1.5,1.5 6.5,1.5 6.5,5.5; 9.5,5.5 1.5,5.5");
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
  g_autoptr (MwLevelSet) set = mw_test_read_levels (write_yard (
    "", STRIP ("Ground",
               "'intGridCsv': [1, 0, 0]") ", {'__identifier': 'Wall art', '__type': 'Tiles', "
                                          "'__gridSize': 10, 'gridTiles': [{'px': [20, 0]}]}"));
  g_autoptr (MwDocument) document = mw_document_new ();
  g_autofree char *report = mw_test_import_levels (set, document);

  mw_assert_contains (report, "No walls were found. Layers to choose from: Ground, Wall art");

  g_assert_true (mw_level_set_choose_walls (set, (const char *[]){ "wall ART", NULL }, NULL));
  g_free (mw_test_import_levels (set, document));
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_SCENE), ==, 1);
  mw_test_assert_shapes (mw_document_get_record (document, MW_ROW_SCENE, 0), "walls",
                         "2,0 3,0 3,1 2,1");
}

static void
importing_again_keeps_the_designers_rows (void)
{
  g_autoptr (MwLevelSet) set = mw_test_read_levels (mw_test_get_case_path ("keep.ldtk"));
  g_autoptr (MwLevelSet) again = mw_test_read_levels (mw_test_get_case_path ("keep.ldtk"));
  g_autoptr (MwDocument) document = mw_test_document_new (CAST);
  MwRow *agent = mw_row_new (MW_ROW_AGENT);

  g_assert_true (mw_level_set_cast_entity (set, "Sentry", MW_ENTITY_AGENT, "Guard", NULL));
  g_assert_true (mw_level_set_cast_entity (set, "Barrel", MW_ENTITY_OBJECT, "Cask", NULL));
  g_free (mw_test_import_levels (set, document));

  MwRowId id = mw_row_get_id (mw_document_find_record (document, MW_ROW_SCENE, "Hall"));
  mw_row_set_text (mw_row_append_new (agent, "patrols"), "route", "Sentry 2");
  mw_document_insert (document, id, mw_schema_get_field (MW_ROW_SCENE, "agents"), 0, agent, NULL);
  mw_document_set_text (document, id, "name", "Great Hall", NULL);

  mw_level_set_recall (again, document);
  again->meters_per_tile = 2;
  g_autofree char *report = mw_test_import_levels (again, document);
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
  g_autoptr (MwLevelSet) set = mw_test_read_levels (mw_test_get_case_path ("keep.ldtk"));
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
bad_files_are_refused_with_the_place_and_the_cause (void)
{
  mw_test_assert_levels_refused (
    write_yard ("", STRIP ("A", "'intGridCsv': [1]")),
    "yard.ldtk: Level “Yard”: Layer “A”: The length of “intGridCsv” is 1");
  mw_test_assert_levels_refused (write_yard ("", STRIP ("A", "'intGridCsv': [1, 'x', 0]")),
                                 "Item 2 of “intGridCsv”");
  mw_test_assert_levels_refused (
    write_yard ("", STRIP ("A", "'intGrid': [{'coordId': 3, 'v': 0}]")), "outside the layer");
  mw_test_assert_levels_refused (write_yard ("", "{'__identifier': 'A', '__gridSize': 0}"),
                                 "“__gridSize” must be a number from 1");
  mw_test_assert_levels_refused (write_yard ("", "7"),
                                 "Item 1 of “layerInstances” must be an object");
  mw_test_assert_levels_refused (mw_test_get_case_path ("keep/Cellar.ldtkl"),
                                 "Import the project’s .ldtk file");
  mw_test_assert_levels_refused (mw_test_write_file ("list.ldtk", "[]"), "not an LDtk project");
  mw_test_assert_levels_refused (mw_test_write_file ("level.png", ""),
                                 "end in .tmx, .tmj, .ldtk or .json");
}

static gboolean
is_inside (const GArray *outlines, double x, double y)
{
  gboolean inside = FALSE;

  for (guint i = 0; i < outlines->len; i++) {
    const GArray *corners = g_array_index (outlines, MwLevelWall, i).points;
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

    g_autoptr (GArray) outlines = mw_level_trace_walls (level, NULL);
    for (int y = 0; y < 16; y++)
      for (int x = 0; x < 16; x++)
        g_assert_cmpint (is_inside (outlines, x + 0.5, y + 0.5), ==, solid[y][x]);
  }
}

/* Imports every level file below the folder, and counts them. */
static guint
import_samples (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  const char *name;
  guint count = 0;

  while (entries && (name = g_dir_read_name (entries))) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    count += import_samples (path);
    if (!g_regex_match_simple ("\\.(tmx|tmj|ldtk)$|^map\\.json$", name, 0, 0))
      continue;

    g_autoptr (MwLevelSet) set = mw_test_read_levels (path);
    g_autoptr (MwDocument) document = mw_document_new ();
    g_test_message ("%s", path);
    g_free (mw_test_import_levels (set, document));
    g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_SCENE), ==, set->levels->len);

    /* Whatever is in it can be walls. */
    for (guint i = 0; i < set->layers->len; i++) {
      const MwLevelLayer *layer = set->layers->pdata[i];
      for (guint j = 0; j < layer->paints->len; j++)
        ((MwLevelPaint *) layer->paints->pdata[j])->is_wall = TRUE;
    }
    g_autofree char *solid_report = mw_test_import_levels (set, document);
    g_assert_null (strstr (solid_report, "No walls"));
    count++;
  }
  return count;
}

static void
every_sample_imports (void)
{
  const char *folder = mw_test_get_sample_path ("");

  if (folder)
    g_assert_cmpuint (import_samples (folder), >, 0);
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
  g_test_add_func ("/levels/samples", every_sample_imports);
  return g_test_run ();
}
