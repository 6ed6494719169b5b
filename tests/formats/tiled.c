/* What Tiled's maps become. Tiles are 10 pixels unless a test says otherwise. */
#include "formats/level/level-file.h"
#include "support/decimal-comma.h"
#include "support/levels.h"
#include "support/project.h"

#define GRID "orientation='orthogonal' tilewidth='10' tileheight='10'"
#define JSON_GRID "'orientation': 'orthogonal', 'tilewidth': 10, 'tileheight': 10"
#define ISOMETRIC "orientation='isometric' tilewidth='20' tileheight='10'"

#define ROW(name, count, ids)                                                                      \
  "<layer name='" name "' width='" #count "' height='1'><data encoding='csv'>" ids "</data></"     \
  "layer>"
#define WALL_OBJECTS(objects) "<objectgroup name='Walls'>" objects "</objectgroup>"
#define TILESET(attributes, tiles) "<tileset firstgid='1' " attributes ">" tiles "</tileset>"
#define SQUARE_TILESET(tiles) TILESET ("tilewidth='10' tileheight='10'", tiles)
#define SHAPED_TILE(id, objects) "<tile id='" #id "'><objectgroup>" objects "</objectgroup></tile>"
#define WEDGE "<object x='1' y='2'><polygon points='0,0 6,0 0,3'/></object>"

static const char *
write_xml (const char *grid, const char *content)
{
  return mw_test_write_level ("yard.tmx", "<?xml version='1.0'?>\n<map %s>%s</map>", grid, content);
}

static const char *
write_json (const char *members)
{
  return mw_test_write_level ("yard.json", "{" JSON_GRID ", %s}", members);
}

static MwDocument *
import_file (const char *path)
{
  g_autoptr (MwLevelSet) set = mw_test_read_levels (path);
  MwDocument *document = mw_document_new ();

  g_free (mw_test_import_levels (set, document));
  return document;
}

static const MwRow *
get_yard (MwDocument *document)
{
  return mw_document_find_record (document, MW_ROW_SCENE, "yard");
}

static void
assert_walls (const char *path, const char *expected)
{
  g_autoptr (MwDocument) document = import_file (path);

  mw_test_assert_shapes (get_yard (document), "walls", expected);
}

static void
every_encoding_gives_the_same_walls (void)
{
  static const char cup[] = "0,0 1,0 1,1 2,1 2,0 3,0 3,2 0,2";
  static const struct {
    const char *encoding, *compression, *text;
  } forms[] = {
    { "csv", "", "1,0,2147483649,1,1,4026531841" },
    { "base64", "", "AQAAAAAAAAABAACAAQAAAAEAAAABAADw" },
    { "base64", "zlib", "eJxjZIAARgaGBkYIDcIfAAfIAXY=" },
    { "base64", "gzip", "H4sIAAAAAAACA2NkgABGBoYGRggNwh8ACcLofhgAAAA=" },
    { "base64", "zstd", "KLUv/QRYwQAAAQAAAAAAAAABAACAAQAAAAEAAAABAADwuBsahQ==" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autofree char *xml =
      g_strdup_printf ("<layer name='Walls' width='3' height='2'>"
                       "<data encoding='%s' compression='%s'>\r\n %s\r\n</data></layer>",
                       forms[i].encoding, forms[i].compression, forms[i].text);
    g_autofree char *json =
      g_strdup_printf ("'layers': [{'type': 'tilelayer', 'name': 'Walls', 'width': 3, 'height': 2,"
                       " 'encoding': '%s', 'compression': '%s', 'data': '%s'}]",
                       forms[i].encoding, forms[i].compression, forms[i].text);
    assert_walls (write_xml (GRID, xml), cup);
    assert_walls (write_json (json), cup);
  }
  assert_walls (write_xml (GRID, "<layer name='Walls' width='3' height='2'><data>\n<tile gid='1'/>"
                                 "<tile/><tile gid='1'/><tile gid='1'/><tile gid='1'/>\n"
                                 "<tile gid='1'/>\n</data></layer>"),
                cup);
  assert_walls (write_json ("'layers': [{'type': 'tilelayer', 'name': 'Walls', 'width': 3,"
                            " 'height': 2, 'data' : [1.0, 0, 2147483649,\n1, 1, 1\n]}]"),
                cup);
}

static void
chunks_merge_and_keep_their_places (void)
{
  const char *path =
    write_xml (GRID " infinite='1' width='9' height='9'",
               "<layer name='Walls' width='9' height='9'><data encoding='csv'>"
               "<chunk x='-2' y='-1' width='2' height='1'>0,1</chunk>"
               "<chunk x='0' y='-1' width='2' height='1'>1,0</chunk>"
               "<chunk x='4000' y='4000' width='1' height='1'>1</chunk></data></layer>"
               "<layer name='Empty' width='9' height='9'><data encoding='csv'/></layer>");
  g_autoptr (MwLevelSet) set = mw_test_read_levels (path);

  g_assert_cmpfloat (((MwLevel *) set->levels->pdata[0])->bounds.left, ==, -10);
  assert_walls (path, "-1,-1 1,-1 1,0 -1,0; 4000,4000 4001,4000 4001,4001 4000,4001");
}

static void
tiles_are_solid_by_property_or_by_a_shape_that_fills_them (void)
{
  const char *content =
    "<tileset firstgid='1' tilewidth='10' tileheight='10'>"
    "<tile id='0'><properties><property name='collides' value='true'/></properties></tile>"
    "<tile id='1'><properties><property name='solid' value='false'/></properties></tile>"
    "<tile id='2'><objectgroup><object x='0.1' y='0' width='9.9' height='10'/></objectgroup></tile>"
    "<tile id='3'><objectgroup><object x='5' y='5'><point/></object></objectgroup></tile>"
    "</tileset><tileset firstgid='5' tilewidth='10' tileheight='10'>"
    "<tile id='1'><properties><property name='Solid' value='true'/></properties></tile>"
    "</tileset>" ROW ("Ground", 6, "1,3,2,4,5,6");

  assert_walls (write_xml (GRID, content), "0,0 2,0 2,1 0,1; 5,0 6,0 6,1 5,1");
}

static void
early_json_has_tiles_by_id (void)
{
  assert_walls (
    write_json ("'tilesets': [{'firstgid': 1, 'tilewidth': 10, 'tileheight': 10,"
                " 'tileproperties': {'0': {'solid': true}},"
                " 'tiles': {'1': {'objectgroup': {'objects': [{'width': 5, 'height': 5}]}}}}],"
                " 'layers': [{'type': 'tilelayer', 'width': 2, 'height': 1, 'data': [1, 2]}]"),
    "0,0 1,0 1,1 0,1; 1,0 1.5,0 1.5,0.5 1,0.5");
}

static void
flips_apply_to_collision_shapes (void)
{
  assert_walls (write_xml (GRID, SQUARE_TILESET (SHAPED_TILE (0, WEDGE)) ROW (
                                   "Ground", 5, "1,2147483649,1073741825,536870913,2684354561")),
                "0.1,0.2 0.7,0.2 0.1,0.5; "
                "1.9,0.2 1.3,0.2 1.9,0.5; " /* horizontal */
                "2.1,0.8 2.7,0.8 2.1,0.5; " /* vertical */
                "3.2,0.1 3.2,0.7 3.5,0.1; " /* diagonal */
                "4.8,0.1 4.8,0.7 4.5,0.1"); /* a quarter turn clockwise */
}

static void
a_tall_tile_stands_on_its_cell (void)
{
  assert_walls (write_xml (GRID, TILESET ("tilewidth='10' tileheight='30'",
                                          "<tileoffset x='5' y='0'/>" SHAPED_TILE (0, WEDGE))
                                   ROW ("Trees", 1, "1")),
                "0.6,-1.8 1.2,-1.8 0.6,-1.5");
}

static void
objects_turn_about_their_anchors (void)
{
  assert_walls (
    write_xml (GRID,
               SQUARE_TILESET (SHAPED_TILE (1, WEDGE)) WALL_OBJECTS (
                 "<object x='10' y='10' width='30' height='10' rotation='90'/>"
                 "<object x='10' y='10' width='30' height='10' gid='1'/>"
                 "<object x='10' y='10' width='30' height='10' gid='1' rotation='90'/>"
                 "<object x='0' y='20' width='20' height='20' gid='2147483650'/>"
                 "<object x='10' y='10' rotation='180'><polygon points='0,0 10,0 0,-5'/></object>"
                 "<object x='10' y='10' width='30' height='10'><text>Note</text></object>")),
    "1,1 1,4 0,4 0,1; 1,0 4,0 4,1 1,1; 2,1 2,4 1,4 1,1; 1.8,0.4 0.6,0.4 1.8,1; 1,1 0,1 1,1.5");
  assert_walls (write_xml (GRID, TILESET ("tilewidth='10' tileheight='10' objectalignment='center'",
                                          "") WALL_OBJECTS ("<object x='10' y='10' gid='1'/>")),
                "0.5,0.5 1.5,0.5 1.5,1.5 0.5,1.5");
}

static void
an_ellipse_becomes_a_polygon (void)
{
  g_autoptr (MwDocument) document = import_file (write_xml (
    GRID, WALL_OBJECTS ("<object x='10' y='0' width='40' height='20'><ellipse/></object>")));
  const MwRow *wall = mw_row_get_child (get_yard (document), "walls", 0);

  g_assert_cmpuint (mw_row_get_n_children (wall, "points"), >=, 12);
  for (guint i = 0; i < mw_row_get_n_children (wall, "points"); i++) {
    double x = (mw_row_get_number (mw_row_get_child (wall, "points", i), "x") - 3) / 2;
    double y = mw_row_get_number (mw_row_get_child (wall, "points", i), "y") - 1;
    g_assert_cmpfloat_with_epsilon (x * x + y * y, 1, 1e-3);
  }
}

static void
a_polyline_is_an_open_wall_or_else_a_route (void)
{
  g_autoptr (MwLevelSet) set = mw_test_read_levels (write_xml (
    GRID, "<group name='Yard'><objectgroup name='Paths'>"
          "<object class='LowWall' x='10' y='0'><polyline points='0,0 10,0 10,10'/></object>"
          "<object name='The&#10;round' x='0' y='20'><polyline points='0,0 10,0'/></object>"
          "<object x='0' y='30'><polyline points='0,0 10,0'/></object></objectgroup></group>"));
  g_autoptr (MwDocument) document = mw_document_new ();

  g_free (mw_test_import_levels (set, document));
  const MwRow *yard = get_yard (document);
  mw_test_assert_shapes (yard, "walls", "1,0 2,0 2,1");
  g_assert_false (mw_row_get_boolean (mw_row_get_child (yard, "walls", 0), "closed"));
  mw_test_assert_shapes (yard, "routes", "0,2 1,2; 0,3 1,3");
  g_assert_cmpstr (mw_row_get_name (mw_row_get_child (yard, "routes", 0)), ==, "The round");
  g_assert_cmpstr (mw_row_get_name (mw_row_get_child (yard, "routes", 1)), ==, "Paths");

  g_assert_true (mw_level_set_choose_walls (set, (const char *[]){ "paths", NULL }, NULL));
  g_free (mw_test_import_levels (set, document));
  mw_test_assert_shapes (yard, "walls", "1,0 2,0 2,1; 0,2 1,2; 0,3 1,3");
  mw_test_assert_shapes (yard, "routes", "");
}

static void
group_offsets_add_up_and_hidden_layers_count (void)
{
  assert_walls (
    write_xml (
      GRID,
      "<group name='Collision' offsetx='10' visible='0'><group name='B' offsetx='5' offsety='20'>"
      "<layer name='C' offsety='-2.5' width='1' height='1'><data encoding='csv'>1</data></layer>"
      "</group></group>" ROW ("C", 1, "1")),
    "1.5,1.75 2.5,1.75 2.5,2.75 1.5,2.75");
}

static void
cells_are_square_on_the_ground (void)
{
  assert_walls (write_xml ("orientation='orthogonal' tilewidth='20' tileheight='10'",
                           ROW ("Walls", 2, "0,1")
                             WALL_OBJECTS ("<object x='40' y='10' width='20' height='10'/>")),
                "1,0 2,0 2,1 1,1; 2,1 3,1 3,2 2,2");
  assert_walls (
    write_xml (
      ISOMETRIC,
      "<group name='G' offsetx='10' offsety='5'>" ROW ("Walls", 2, "0,1") "</group>" WALL_OBJECTS (
        "<object x='40' y='10' width='20' height='10'/>"
        "<object x='10' y='10' width='20' height='40' gid='1'/>")),
    "2,0 3,0 3,1 2,1; 4,1 6,1 6,2 4,2; 0,0 1,0 1,1 0,1");
}

static void
isometric_shapes_are_laid_on_the_ground (void)
{
  const char *content =
    "<tileset firstgid='1' tilewidth='20' tileheight='30'><tile id='0'><objectgroup>"
    "<object x='10' y='20'><polygon points='0,0 10,5 0,10 -10,5'/></object>"
    "</objectgroup></tile></tileset><tileset firstgid='2' tilewidth='20' tileheight='30'>"
    "<grid orientation='isometric' width='20' height='10'/>"
    "<tile id='0'><objectgroup><object width='5' height='10'/></objectgroup></tile>"
    "</tileset>" ROW ("Ground", 4, "1,1,0,2");

  assert_walls (write_xml (ISOMETRIC, content), "0,0 2,0 2,1 0,1; 3,0 3.5,0 3.5,1 3,1");
}

static void
external_files_may_be_in_the_other_syntax_and_elsewhere (void)
{
  g_mkdir_with_parents (mw_test_get_path ("art/kit"), 0700);
  mw_test_write_level ("art/stone.tsj",
                       "{'type': 'tileset', 'tilewidth': 10, 'tileheight': 10, 'tiles': [{'id': 0,"
                       " 'properties': [{'name': 'solid', 'type': 'bool', 'value': true}]}]}");
  mw_test_write_level ("art/props.tsx",
                       "<tileset tilewidth='99' tileheight='99'><tile id='0' type='Wall'>"
                       "<image width='10' height='10'/><objectgroup>" WEDGE
                       "</objectgroup></tile></tileset>");
  mw_test_write_level ("art/kit/rock.tj", "{'tileset': {'firstgid': 1, 'source': '../props.tsx'},"
                                          " 'object': {'gid': 1, 'width': 10, 'height': 10}}");
  mw_test_write_level ("art/kit/slab.tx",
                       "<template><object type='Solid' width='10' height='10'/></template>");

  assert_walls (
    write_xml (GRID, "<tileset firstgid='1' source='art\\stone.tsj'/>" ROW (
                       "Ground", 1, "1") "<objectgroup><object template='art/kit/rock.tj' x='20' "
                                         "y='10' width='20'/></objectgroup>"),
    "0,0 1,0 1,1 0,1; 2.2,0.2 3.4,0.2 2.2,0.5");
  assert_walls (write_json ("'layers': [{'type': 'objectgroup', 'objects': ["
                            "{'template': 'art/kit/slab.tx', 'x': 10, 'y': 0, 'height': 20}]}]"),
                "1,0 2,0 2,2 1,2");
}

static void
numbers_do_not_depend_on_the_locale (void)
{
  const char *path = write_xml (GRID, WALL_OBJECTS ("<object x='2.5' width='7.5'/>"));

  mw_test_use_decimal_comma ();
  g_autoptr (MwDocument) document = import_file (path);
  const MwRow *wall = mw_row_get_child (get_yard (document), "walls", 0);
  g_assert_cmpfloat (mw_row_get_number (mw_row_get_child (wall, "points", 0), "x"), ==, 0.25);
}

static gboolean
is_recognized (const char *text)
{
  g_autoptr (GFile) file = g_file_new_for_path (mw_test_write_level ("a.JSON", "%s", text));

  return mw_level_file_is_recognized (file);
}

static void
a_json_file_is_told_by_what_it_holds (void)
{
  g_assert_true (is_recognized ("{'height': 3, 'layers': [{'data': [1, 2"));
  g_assert_true (is_recognized ("{'levels': []}"));
  g_assert_false (is_recognized ("{'layers': [], 'format': 'mindwright'}"));
  g_assert_false (is_recognized ("{'name': 'layers', 'scenes': [{'layers': 1}]}"));
  g_assert_false (is_recognized (""));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiled/encodings", every_encoding_gives_the_same_walls);
  g_test_add_func ("/tiled/chunks", chunks_merge_and_keep_their_places);
  g_test_add_func ("/tiled/solid-tiles", tiles_are_solid_by_property_or_by_a_shape_that_fills_them);
  g_test_add_func ("/tiled/early-json", early_json_has_tiles_by_id);
  g_test_add_func ("/tiled/flips", flips_apply_to_collision_shapes);
  g_test_add_func ("/tiled/tall-tile", a_tall_tile_stands_on_its_cell);
  g_test_add_func ("/tiled/anchors", objects_turn_about_their_anchors);
  g_test_add_func ("/tiled/ellipse", an_ellipse_becomes_a_polygon);
  g_test_add_func ("/tiled/polylines", a_polyline_is_an_open_wall_or_else_a_route);
  g_test_add_func ("/tiled/groups", group_offsets_add_up_and_hidden_layers_count);
  g_test_add_func ("/tiled/square-cells", cells_are_square_on_the_ground);
  g_test_add_func ("/tiled/isometric-shapes", isometric_shapes_are_laid_on_the_ground);
  g_test_add_func ("/tiled/external-files",
                   external_files_may_be_in_the_other_syntax_and_elsewhere);
  g_test_add_func ("/tiled/locale", numbers_do_not_depend_on_the_locale);
  g_test_add_func ("/tiled/recognizing", a_json_file_is_told_by_what_it_holds);
  return g_test_run ();
}
