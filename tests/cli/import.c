/* mindwright-cli import, for levels. */
#include "support/cli.h"
#include "support/levels.h"

#define PROJECT "{'characters': [{'name': 'Guard'}]}"

static void
the_options_shape_the_scene (void)
{
  const char *path = mw_test_write_project ("game.json", PROJECT);
  g_autoptr (MwTestOutcome) run = mw_test_run_cli (
    "import", path, mw_test_get_case_path ("keep.ldtk"), "--level", "hall", "--walls", "Collisions",
    "--tile-size", "0.5", "--agent", "Sentry=guard", NULL);

  g_assert_cmpint (run->status, ==, 0);
  mw_assert_contains (run->out, "Made the scene “Hall”: 4 walls, 2 routes, 2 agents\n");

  g_autoptr (MwDocument) document = mw_test_document_load (path);
  const MwRow *scene = mw_document_get_record (document, MW_ROW_SCENE, 0);
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_SCENE), ==, 1);
  g_assert_cmpfloat (mw_row_get_number (mw_row_get_child (scene, "agents", 0), "x"), ==, 0.75);
}

static void
a_missing_level_stands_in_its_own_way_only (void)
{
  const char *path = mw_test_write_project ("game.json", PROJECT);
  const char *source =
    mw_test_write_file ("keep.ldtk", mw_test_read_file (mw_test_get_case_path ("keep.ldtk")));
  g_autoptr (MwTestOutcome) all = mw_test_run_cli ("import", path, source, NULL);
  g_autoptr (MwTestOutcome) cellar =
    mw_test_run_cli ("import", path, source, "--level=Cellar", "--agent=Rat=Guard", NULL);
  g_autoptr (MwTestOutcome) hall = mw_test_run_cli ("import", path, source, "--level=Hall", NULL);
  g_autoptr (MwDocument) document = mw_test_document_load (path);

  g_assert_cmpint (all->status, ==, 2);
  mw_assert_contains (all->err, "keep.ldtk: Level “Cellar”: keep/Cellar.ldtkl: No such file");
  g_assert_cmpstr (cellar->err, ==, all->err);
  g_assert_cmpint (hall->status, ==, 0);
  mw_assert_contains (hall->out, "Made the scene “Hall”");
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_SCENE), ==, 1);
}

static void
importing_the_same_file_again_changes_no_byte (void)
{
  const char *path = mw_test_write_project ("game.json", PROJECT);
  const char *source = mw_test_get_case_path ("keep.ldtk");
  g_autoptr (MwTestOutcome) first = mw_test_run_cli ("import", path, source, "--agent=Sentry=Guard",
                                                     "--tile-size=0.5", "--walls=Collisions", NULL);
  const char *before = mw_test_read_file (path);
  g_autoptr (MwTestOutcome) second = mw_test_run_cli ("import", path, source, NULL);

  mw_assert_contains (second->out, "Updated the scene “Cellar”");
  g_assert_cmpstr (mw_test_read_file (path), ==, before);
}

static void
an_unknown_layer_is_named_and_nothing_changes (void)
{
  const char *path = mw_test_write_project ("game.json", PROJECT);
  const char *before = mw_test_read_file (path);
  g_autoptr (MwTestOutcome) run =
    mw_test_run_cli ("import", path, mw_test_get_case_path ("keep.ldtk"), "--walls", "Moat", NULL);

  g_assert_cmpint (run->status, ==, 2);
  mw_assert_contains (run->err, "no layer “Moat”. Its layers: Things, Collisions");
  g_assert_cmpstr (mw_test_read_file (path), ==, before);
}

static void
a_missing_tileset_is_named_and_nothing_changes (void)
{
  const char *path = mw_test_write_project ("game.json", PROJECT);
  const char *before = mw_test_read_file (path);
  const char *map =
    mw_test_write_level ("yard.tmx", "<map orientation='orthogonal' tilewidth='8' tileheight='8'>"
                                     "<tileset firstgid='1' source='stone.tsx'/></map>");
  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("import", path, map, NULL);

  g_assert_cmpint (run->status, ==, 2);
  mw_assert_contains (run->err, "yard.tmx: Tileset “stone.tsx”: No such file");
  g_assert_cmpstr (mw_test_read_file (path), ==, before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/options", the_options_shape_the_scene);
  g_test_add_func ("/import/missing-level", a_missing_level_stands_in_its_own_way_only);
  g_test_add_func ("/import/again", importing_the_same_file_again_changes_no_byte);
  g_test_add_func ("/import/unknown-layer", an_unknown_layer_is_named_and_nothing_changes);
  g_test_add_func ("/import/missing-tileset", a_missing_tileset_is_named_and_nothing_changes);
  return g_test_run ();
}
