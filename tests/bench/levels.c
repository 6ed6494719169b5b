/* Imports a Tiled map of 500 by 500 tiles, from reading it to saving the project. */
#include <glib/gstdio.h>
#include <time.h>

#include "formats/project-file.h"
#include "support/levels.h"

#define SIDE 500
#define RUNS 5
#define TARGET_SECONDS 2.0

/* Scattered tiles hardly merge, so this is near the most wall points that a scene can hold. */
#define SOLID_SHARE 0.2

static void
append_layer (GString *map, const char *name, double share, GRand *random)
{
  g_string_append_printf (map, "<layer name='%s' width='%d' height='%d'><data encoding='csv'>",
                          name, SIDE, SIDE);
  for (int i = 0; i < SIDE * SIDE; i++)
    g_string_append_printf (map, "%s%d", i > 0 ? "," : "",
                            g_rand_double (random) < share ? g_rand_int_range (random, 1, 200) : 0);
  g_string_append (map, "</data></layer>");
}

static void
write_map (const char *path)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) map =
    g_string_new ("<map orientation='orthogonal' tilewidth='16' tileheight='16'>"
                  "<tileset firstgid='1' tilewidth='16' tileheight='16'/>");

  append_layer (map, "Floor", 1, random);
  append_layer (map, "Grass", 0.1, random);
  append_layer (map, "Walls", SOLID_SHARE, random);
  g_string_append (map, "</map>");
  g_assert_true (g_file_set_contents (path, map->str, -1, NULL));
}

/* In seconds of processor time. */
static double
time_import (const char *map, GFile *project, guint *out_walls)
{
  clock_t start = clock ();
  g_autoptr (MwLevelSet) set = mw_test_read_levels (map);
  g_autoptr (MwDocument) document = mw_document_new ();

  g_free (mw_test_import_levels (set, document));
  g_assert_true (mw_project_save (document, project, NULL));
  *out_walls = mw_row_get_n_children (mw_document_get_record (document, MW_ROW_SCENE, 0), "walls");
  return (double) (clock () - start) / CLOCKS_PER_SEC;
}

int
main (void)
{
  g_autofree char *folder = g_dir_make_tmp ("mindwright-XXXXXX", NULL);
  g_autofree char *map = g_build_filename (folder, "moor.tmx", NULL);
  g_autoptr (GFile) project = g_file_new_build_filename (folder, "game.mind", NULL);
  double slowest = 0;
  guint walls;

  write_map (map);
  for (int i = 0; i < RUNS; i++) {
    double seconds = time_import (map, project, &walls);
    slowest = MAX (slowest, seconds);
    g_file_delete (project, NULL, NULL);
  }
  g_unlink (map);
  g_rmdir (folder);

  g_print ("A level of %d by %d tiles and %u walls imports in %.2f s; the target is %g s\n", SIDE,
           SIDE, walls, slowest, TARGET_SECONDS);
  return slowest < TARGET_SECONDS ? 0 : 1;
}
