/* Tiled's maps that are refused, with the place and the cause. */
#include <zstd.h>

#include "engine/library/bounds.h"
#include "support/levels.h"
#include "support/project.h"

#define MAP "<map orientation='orthogonal' tilewidth='10' tileheight='10'>"

static void
assert_xml_refused (const char *content, const char *message)
{
  mw_test_assert_levels_refused (mw_test_write_level ("a.tmx", MAP "%s</map>", content), message);
}

static void
assert_data_refused (const char *attributes, const char *text, const char *message)
{
  g_autofree char *layer = g_strdup_printf (
    "<layer name='A' width='2' height='1'><data %s>%s</data></layer>", attributes, text);

  assert_xml_refused (layer, message);
}

static void
assert_json_refused (const char *layer, const char *message)
{
  mw_test_assert_levels_refused (
    mw_test_write_level ("a.tmj",
                         "{'orientation': 'orthogonal', 'tilewidth': 10, 'tileheight': 10,"
                         " 'layers': [{'name': 'A', 'width': 2, 'height': 1, %s}]}",
                         layer),
    message);
}

static void
other_orientations_are_named (void)
{
  mw_test_assert_levels_refused (mw_test_write_level ("a.tmx", "<map orientation='hexagonal'/>"),
                                 "a.tmx: The orientation “hexagonal” cannot be imported");
  mw_test_assert_levels_refused (
    mw_test_write_level ("a.json", "{'type': 'map', 'orientation': 'staggered'}"), "“staggered”");
}

static void
missing_and_wrong_files_are_named (void)
{
  assert_xml_refused ("<tileset firstgid='1' source='art/gone.tsx'/>",
                      "a.tmx: Tileset “art/gone.tsx”: No such file");
  assert_xml_refused ("<tileset firstgid='1' source='a.tmx'/>", "This is not a tileset");
  assert_xml_refused ("<objectgroup name='B'><object id='7' template='a.tmx'/></objectgroup>",
                      "Layer “B”: Object 7: Template “a.tmx”: This is not a template");
  mw_test_assert_levels_refused (mw_test_write_level ("b.tsx", "<tileset/>"), "Import a map");
  mw_test_assert_levels_refused (mw_test_write_level ("b.tmx", "<svg/>"), "not a Tiled map");
  mw_test_assert_levels_refused (mw_test_write_level ("b.tmj", "[]"), "not a Tiled map");
  mw_test_assert_levels_refused (mw_test_write_project ("b.json", "{}"), "neither a Tiled map");
}

static void
bad_layers_are_named (void)
{
  assert_data_refused ("encoding='csv'", "1,2,3", "Layer “A”: It has 3 tiles, which does not fit");
  assert_data_refused ("encoding='csv'", "1,x", "Layer “A”: Tile 2 must be a whole number");
  assert_data_refused ("encoding='csv'", "1.05,2", "Tile 1 must be");
  assert_data_refused ("encoding='csv'", "1 2", "Tile 1 must be");
  assert_data_refused ("encoding='csv'", "4294967296,1", "Tile 1 must be");
  assert_data_refused ("encoding='hex'", "", "The encoding “hex” is unknown");
  assert_data_refused ("encoding='base64'", "AQAA*AAEAAAA=", "Its base64 data is damaged");
  assert_data_refused ("encoding='base64' compression='lzma'", "AAAA", "“lzma” is unknown");
  assert_data_refused ("encoding='base64' compression='zlib'", "eJxjZA==", "zlib data is damaged");
  assert_data_refused ("encoding='base64' compression='zstd'", "KLUv/SAI", "zstd data is damaged");
  assert_xml_refused ("<layer name='A' width='wide'><data/></layer>", "“width” must be a number");
  assert_xml_refused ("<group name='G'><objectgroup name='B'><object id='3'>"
                      "<polygon points='0,0 nan,1'/></object></objectgroup></group>",
                      "Layer “G”: Layer “B”: Object 3: polygon: “x” must be a number");
  assert_json_refused ("'type': 'tilelayer', 'data': [1, -1]", "Layer “A”: Tile 2 must be");
  assert_json_refused ("'type': 'tilelayer'", "Layer “A”: “data” is missing");
  assert_json_refused ("'type': 'fog'", "The type “fog” is unknown");
}

static void
bad_syntax_has_its_line (void)
{
  assert_xml_refused ("\n\n<layer>", "line 3");
  assert_json_refused ("'data': [1,\n2\n],\n'type' 'tilelayer'", "Line 4: A colon is missing");
}

static void
tiles_are_limited_after_decompression (void)
{
  g_autofree char *zeros = g_malloc0 (MW_MAX_FILE_SIZE + 4);
  guint8 packed[8192];
  size_t size = ZSTD_compress (packed, sizeof packed, zeros, MW_MAX_FILE_SIZE + 4, 1);

  g_assert_false (ZSTD_isError (size));
  g_autofree char *text = g_base64_encode (packed, size);
  assert_data_refused ("encoding='base64' compression='zstd'", text, "limited to 64 MB");
  assert_xml_refused ("<layer width='1000000000' height='1000000000'><data/></layer>",
                      "limited to 64 MB");
}

static void
assert_nesting_refused (guint depth, const char *message)
{
  g_autoptr (GString) groups = g_string_new (NULL);

  for (guint i = 0; i < depth; i++)
    g_string_append (g_string_prepend (groups, "<group>"), "</group>");
  assert_xml_refused (groups->str, message);
}

static void
structure_is_limited (void)
{
  g_autofree char *commas = g_strnfill (4000000, ',');

  assert_nesting_refused (33, "Groups are limited to a nesting of 32");
  assert_nesting_refused (1000, "Elements are limited to a nesting of 100");
  assert_json_refused (commas, "limited to 400000 objects");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiled-refusals/orientation", other_orientations_are_named);
  g_test_add_func ("/tiled-refusals/files", missing_and_wrong_files_are_named);
  g_test_add_func ("/tiled-refusals/layers", bad_layers_are_named);
  g_test_add_func ("/tiled-refusals/syntax", bad_syntax_has_its_line);
  g_test_add_func ("/tiled-refusals/decompression", tiles_are_limited_after_decompression);
  g_test_add_func ("/tiled-refusals/structure", structure_is_limited);
  return g_test_run ();
}
