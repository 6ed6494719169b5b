/* Objects that become agents, and importing a map again after it has changed. */
#include "support/levels.h"
#include "support/project.h"

#define CAST "{'characters': [{'name': 'Guard'}, {'name': 'Captain'}], 'nouns': [{'name': 'Cask'}]}"

#define SENTRY(id, x) "<object id='" #id "' type='Sentry' x='" #x "' y='0'><point/></object>"
#define PATH(id, name, points)                                                                     \
  "<object id='" #id "' name='" name "'><polyline points='" points "'/></object>"
#define WALL(x) "<object type='Wall' x='" #x "' height='10'/>"

static MwLevelSet *
read_yard (MwDocument *document, const char *objects)
{
  MwLevelSet *set = mw_test_read_levels (
    mw_test_write_level ("yard.tmx",
                         "<map orientation='orthogonal' tilewidth='10' tileheight='10'>"
                         "<objectgroup name='Things'>%s</objectgroup></map>",
                         objects));

  mw_level_set_recall (set, document);
  return set;
}

/* Sentries become guards the first time, and after that only if it is remembered. */
static const MwRow *
import_yard (MwDocument *document, const char *objects)
{
  g_autoptr (MwLevelSet) set = read_yard (document, objects);

  if (mw_document_get_n_records (document, MW_ROW_SCENE) == 0)
    mw_level_set_cast_entity (set, "Sentry", MW_ENTITY_AGENT, "Guard", NULL);
  g_free (mw_test_import_levels (set, document));
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_SCENE), ==, 1);
  return mw_document_get_record (document, MW_ROW_SCENE, 0);
}

static MwRowId
append (MwDocument *document, const MwRow *owner, const char *list, MwRow *draft)
{
  return mw_document_insert (document, mw_row_get_id (owner), mw_row_get_field (owner, list),
                             MW_AT_END, draft, NULL);
}

static const MwRow *
add_patrol (MwDocument *document, const MwRow *agent, const char *route)
{
  MwRow *patrol = mw_row_new (MW_ROW_PATROL);

  mw_row_set_text (patrol, "route", route);
  return mw_document_get_row (document, append (document, agent, "patrols", patrol));
}

static void
objects_are_cast_by_class_or_name_and_follow_their_references (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (CAST);
  g_autoptr (MwLevelSet) set = read_yard (
    document,
    "<object id='1' name='Odo' type='Sentry'><properties>"
    "<property name='post' type='object' value='2'/><property name='path' type='object' value='4'/>"
    "</properties></object><object id='2' name='Barrel' x='10' width='10' height='20'/>" PATH (
      3, "North", "0,0 10,0") PATH (4, "South", "0,10 10,10") "<object id='5'/>");

  g_assert_true (mw_level_set_cast_entity (set, "Sentry", MW_ENTITY_AGENT, "Guard", NULL));
  g_assert_true (mw_level_set_cast_entity (set, "Barrel", MW_ENTITY_OBJECT, "Cask", NULL));
  g_autofree char *report = mw_test_import_levels (set, document);
  const MwRow *yard = mw_document_get_record (document, MW_ROW_SCENE, 0);
  const MwRow *patrol = mw_row_get_child (mw_row_find_child (yard, "agents", "Odo"), "patrols", 0);

  mw_assert_contains (report, "is skipped: Things (1)");
  g_assert_cmpstr (mw_row_get_text (patrol, "route"), ==, "South");
  g_assert_cmpfloat (mw_row_get_number (mw_row_find_child (yard, "objects", "Barrel"), "x"), ==,
                     1.5);
}

static void
an_imported_agent_moves_and_keeps_what_it_was_given (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (CAST);
  const MwRow *yard = import_yard (document, SENTRY (1, 0) SENTRY (2, 10) SENTRY (3, 20)
                                               PATH (4, "North", "0,0 10,0"));
  const MwRow *last = mw_row_get_child (yard, "agents", 2);

  add_patrol (document, last, "North");
  mw_document_set_text (document, mw_row_get_id (last), "character", "Captain", NULL);
  mw_document_set_text (document, mw_row_get_id (last), "name", "Odo", NULL);
  g_autofree char *before = mw_test_document_dup_text (document);
  import_yard (document, SENTRY (2, 10) SENTRY (3, 50) SENTRY (5, 0) PATH (4, "Gate", "0,0 20,0"));

  const MwRow *odo = mw_row_find_child (yard, "agents", "Odo");
  g_assert_cmpuint (mw_row_get_n_children (yard, "agents"), ==, 3);
  g_assert_cmpfloat (mw_row_get_number (odo, "x"), ==, 5);
  g_assert_cmpstr (mw_row_get_text (odo, "character"), ==, "Captain");
  g_assert_cmpstr (mw_row_get_text (mw_row_get_child (odo, "patrols", 0), "route"), ==, "Gate");
  g_assert_cmpstr (mw_row_get_text (mw_row_get_child (yard, "agents", 2), "character"), ==,
                   "Guard");

  mw_document_undo (document);
  mw_test_assert_document_text (document, before);
}

static void
a_patrol_follows_its_routes_name_when_ids_change (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (CAST);
  const MwRow *yard = import_yard (document, PATH (1, "North", "0,0 10,0"));
  MwRowId agent = append (document, yard, "agents", mw_row_new (MW_ROW_AGENT));
  const MwRow *patrol = add_patrol (document, mw_document_get_row (document, agent), "North");

  import_yard (document, PATH (1, "South", "0,10 10,10") PATH (2, "North", "0,0 20,0"));
  mw_test_assert_shapes (yard, "routes", "0,0 2,0; 0,1 1,1");
  g_assert_true (mw_row_get_target (patrol, "route") == mw_row_get_child (yard, "routes", 0));

  import_yard (document, "");
  g_assert_null (mw_row_get_target (patrol, "route"));
  import_yard (document, PATH (9, "North", "0,0 30,0"));
  g_assert_nonnull (mw_row_get_target (patrol, "route"));
}

static const MwRow *
get_waypoint (const MwRow *yard, guint position)
{
  return mw_row_get_child (mw_row_get_child (yard, "routes", 0), "waypoints", position);
}

static void
waypoints_keep_their_waits (void)
{
  g_autoptr (MwDocument) document = mw_document_new ();
  const MwRow *yard = import_yard (document, PATH (1, "North", "0,0 10,0 20,0"));

  mw_document_set_number (document, mw_row_get_id (get_waypoint (yard, 1)), "wait", 4, NULL);
  import_yard (document, PATH (1, "North", "0,0 5,5 10,0 20,0 30,0"));
  mw_test_assert_shapes (yard, "routes", "0,0 0.5,0.5 1,0 2,0 3,0");
  g_assert_cmpfloat (mw_row_get_number (get_waypoint (yard, 2), "wait"), ==, 4);

  import_yard (document, PATH (1, "North", "10,0 20,0"));
  mw_test_assert_shapes (yard, "routes", "1,0 2,0");
  g_assert_cmpfloat (mw_row_get_number (get_waypoint (yard, 0), "wait"), ==, 4);
}

static void
only_walls_that_changed_are_replaced (void)
{
  g_autoptr (MwDocument) document = mw_document_new ();
  const MwRow *yard = import_yard (document, WALL (0) WALL (10) WALL (20));
  MwRowId window = mw_row_get_id (mw_row_get_child (yard, "walls", 1));

  mw_document_set_boolean (document, window, "blocks_sight", FALSE, NULL);
  mw_document_duplicate (document, mw_row_get_id (mw_row_get_child (yard, "walls", 2)), NULL);
  import_yard (document, WALL (30) WALL (10));
  mw_test_assert_shapes (yard, "walls", "1,0 1,1; 2,0 2,1; 3,0 3,1");
  g_assert_false (mw_row_get_boolean (mw_row_get_child (yard, "walls", 0), "blocks_sight"));
}

static void
the_scale_and_the_ticks_are_remembered (void)
{
  g_autoptr (MwDocument) document = mw_document_new ();
  g_autoptr (MwLevelSet) set = read_yard (document, WALL (0) "<object x='10' height='10'/>");
  const MwLevelLayer *things = set->layers->pdata[0];

  set->meters_per_tile = 0.5;
  ((MwLevelPaint *) things->paints->pdata[0])->is_wall = FALSE;
  ((MwLevelPaint *) things->paints->pdata[1])->is_wall = TRUE;
  g_free (mw_test_import_levels (set, document));

  const MwRow *yard = import_yard (
    document, WALL (0) "<object x='20' height='10'/><object type='Solid' x='40' height='10'/>");
  mw_test_assert_shapes (yard, "walls", "1,0 1,0.5; 2,0 2,0.5");
}

static void
a_failed_update_changes_nothing (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (CAST);
  g_autoptr (GError) error = NULL;

  import_yard (document, WALL (0) SENTRY (1, 0) PATH (2, "North", "0,0 10,0"));
  g_autofree char *before = mw_test_document_dup_text (document);
  g_autoptr (MwLevelSet) set = read_yard (document, WALL (10) SENTRY (1, 10) SENTRY (3, 2000000));

  g_assert_null (mw_level_set_import (set, document, &error));
  mw_assert_contains (error->message, "100 km");
  mw_test_assert_document_text (document, before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiled-again/casting",
                   objects_are_cast_by_class_or_name_and_follow_their_references);
  g_test_add_func ("/tiled-again/agents", an_imported_agent_moves_and_keeps_what_it_was_given);
  g_test_add_func ("/tiled-again/patrols", a_patrol_follows_its_routes_name_when_ids_change);
  g_test_add_func ("/tiled-again/waypoints", waypoints_keep_their_waits);
  g_test_add_func ("/tiled-again/walls", only_walls_that_changed_are_replaced);
  g_test_add_func ("/tiled-again/choices", the_scale_and_the_ticks_are_remembered);
  g_test_add_func ("/tiled-again/failure", a_failed_update_changes_nothing);
  return g_test_run ();
}
