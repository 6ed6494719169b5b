/* Routes, agents and objects that were imported before are changed in place. So they keep what the
 * level does not say, such as a patrol or a wait, and whatever refers to them still does. */
#include "formats/level/import-private.h"

/* A route or an entity of the level, and its row once it has one. */
typedef struct Thing {
  const MwLevelTag *tag;
  const MwLevelRoute *route;
  const MwLevelEntity *entity;
  MwRowId row;
} Thing;

/* One of the scene's lists. */
typedef struct List {
  const MwImport *import;
  const char *key;
  GArray *things;           /* of Thing */
  GPtrArray *drafts;        /* of the things that have no row yet */
  GHashTable *last_numbers; /* by name, the number that the last new row of that name got */
} List;

static void
clear_list (List *list)
{
  g_array_unref (list->things);
  g_ptr_array_unref (list->drafts);
  g_hash_table_unref (list->last_numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (List, clear_list)

static List
make_list (const MwImport *import, const char *key)
{
  return (List){ import, key, g_array_new (FALSE, FALSE, sizeof (Thing)),
                 g_ptr_array_new_with_free_func ((GDestroyNotify) mw_row_free),
                 g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free) };
}

static const MwRow *
get_row (const List *list, const Thing *thing)
{
  return mw_document_get_row (list->import->document, thing->row);
}

/* --- Finding the rows of an earlier import --- */

/* Whether the row has this name, perhaps with a number after it. */
static gboolean
is_called (const MwRow *row, const char *name)
{
  if (!g_str_has_prefix (mw_row_get_name (row), name))
    return FALSE;

  const char *rest = mw_row_get_name (row) + strlen (name);
  return !*rest
         || (*rest == ' ' && g_ascii_string_to_unsigned (rest + 1, 10, 2, G_MAXUINT, NULL, NULL));
}

/* In order of trust: scripts that write levels give other ids each time, and people rename. */
typedef enum Evidence {
  BY_ID_AND_NAME,
  BY_NAME,
  BY_ID,
} Evidence;

static const MwRow *
find_row (const List *list, GHashTable *by_id, const MwLevelTag *tag, Evidence evidence)
{
  const MwRow *row = g_hash_table_lookup (by_id, tag->id);

  if (evidence == BY_ID_AND_NAME)
    return row && is_called (row, tag->name) ? row : NULL;
  if (evidence == BY_NAME)
    return tag->is_named
             ? mw_row_find_child (mw_import_get_scene (list->import), list->key, tag->name)
             : NULL;
  return row;
}

/* Gives things the rows that they had, and removes the level's other rows. */
static void
claim_rows (List *list)
{
  const MwImport *import = list->import;
  const MwRow *scene = mw_import_get_scene (import);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) unclaimed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < mw_row_get_n_children (scene, list->key); i++) {
    const MwRow *row = mw_row_get_child (scene, list->key, i);
    const char *id = mw_level_get_id_of_row (import->level, row);
    if (id) {
      g_hash_table_insert (by_id, (gpointer) id, (gpointer) row);
      g_hash_table_add (unclaimed, (gpointer) row);
    }
  }

  for (Evidence evidence = BY_ID_AND_NAME; evidence <= BY_ID; evidence++) {
    for (guint i = 0; i < list->things->len; i++) {
      Thing *thing = &g_array_index (list->things, Thing, i);
      const MwRow *row = thing->row ? NULL : find_row (list, by_id, thing->tag, evidence);
      if (g_hash_table_remove (unclaimed, row))
        thing->row = mw_row_get_id (row);
    }
  }

  for (guint i = mw_row_get_n_children (scene, list->key); i-- > 0;) {
    const MwRow *row = mw_row_get_child (scene, list->key, i);
    if (g_hash_table_contains (unclaimed, row))
      mw_document_remove (import->document, mw_row_get_id (row));
  }
}

/* --- Names and sources --- */

/* Goes on from the last number, since a level may have thousands of one name. */
static char *
dup_free_name (List *list, const char *wanted)
{
  guint *number = g_hash_table_lookup (list->last_numbers, wanted);

  if (!number)
    g_hash_table_insert (list->last_numbers, (gpointer) wanted, number = g_new0 (guint, 1));
  for (;;) {
    g_autofree char *name =
      ++*number == 1 ? g_strdup (wanted) : mw_name_with_number (wanted, *number);
    if (!mw_row_find_child (mw_import_get_scene (list->import), list->key, name))
      return g_steal_pointer (&name);
  }
}

/* Takes `draft`, for add_drafts(). */
static void
keep_draft (List *list, const Thing *thing, MwRow *draft)
{
  g_autofree char *name = dup_free_name (list, thing->tag->name);
  g_autofree char *source = mw_level_dup_source (list->import->level, thing->tag);

  mw_row_set_text (draft, "name", name);
  mw_row_set_text (draft, "imported_from", source);
  g_ptr_array_add (list->drafts, draft);
}

/* After this every thing has a row. */
static gboolean
add_drafts (List *list, GError **error)
{
  const MwRow *scene = mw_import_get_scene (list->import);
  const MwField *field = mw_row_get_field (scene, list->key);
  guint position = mw_row_count (scene, field);

  if (!mw_document_append_to_scene (list->import->document, list->import->scene, field,
                                    list->drafts, error))
    return FALSE;
  for (guint i = 0; i < list->things->len; i++) {
    Thing *thing = &g_array_index (list->things, Thing, i);
    if (!thing->row)
      thing->row = mw_row_get_id (mw_row_at (scene, field, position++));
  }
  return TRUE;
}

/* What has no name in the level keeps the one that the designer gave it. */
static gboolean
update_tag (List *list, const Thing *thing, GError **error)
{
  MwDocument *document = list->import->document;
  g_autofree char *source = mw_level_dup_source (list->import->level, thing->tag);

  if (thing->tag->is_named && !is_called (get_row (list, thing), thing->tag->name)) {
    g_autofree char *name =
      mw_names_match (mw_row_get_name (get_row (list, thing)), thing->tag->name)
        ? g_strdup (thing->tag->name)
        : dup_free_name (list, thing->tag->name);
    if (!mw_document_set_text (document, thing->row, "name", name, error))
      return FALSE;
  }
  return mw_document_set_text (document, thing->row, "imported_from", source, error);
}

static gboolean
move_row (const MwImport *import, MwRowId row, MwLevelPoint pixels, GError **error)
{
  MwLevelPoint place = mw_import_to_meters (import, pixels);

  return mw_document_set_number (import->document, row, "x", place.x, error)
         && mw_document_set_number (import->document, row, "y", place.y, error);
}

/* Changes a thing's row, or keeps a draft for it. */
typedef gboolean (*Update) (List *list, const Thing *thing, GError **error);

static gboolean
update_list (List *list, Update update, GError **error)
{
  claim_rows (list);
  for (guint i = 0; i < list->things->len; i++)
    if (!update (list, &g_array_index (list->things, Thing, i), error))
      return FALSE;
  return add_drafts (list, error);
}

/* --- Routes --- */

static gboolean
stands_at (const MwImport *import, const MwRow *route, guint position, MwLevelPoint pixels)
{
  const MwRow *waypoint = mw_row_get_child (route, "waypoints", position);
  MwLevelPoint place = mw_import_to_meters (import, pixels);

  return mw_row_get_number (waypoint, "x") == place.x
         && mw_row_get_number (waypoint, "y") == place.y;
}

/* Adds or removes waypoints where the route differs from the points, until there are as many. */
static gboolean
resize_route (const MwImport *import, const MwRow *route, const GArray *points, GError **error)
{
  const MwField *waypoints = mw_row_get_field (route, "waypoints");

  for (guint i = 0; mw_row_count (route, waypoints) != points->len;) {
    guint count = mw_row_count (route, waypoints);
    if (i < MIN (count, points->len)
        && stands_at (import, route, i, g_array_index (points, MwLevelPoint, i)))
      i++;
    else if (count > points->len)
      mw_document_remove (import->document, mw_row_get_id (mw_row_at (route, waypoints, i)));
    else if (!mw_document_insert (import->document, mw_row_get_id (route), waypoints, i++,
                                  mw_row_new (MW_ROW_WAYPOINT), error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
update_route (List *list, const Thing *thing, GError **error)
{
  const GArray *points = thing->route->points;

  if (!thing->row) {
    MwRow *draft = mw_row_new (MW_ROW_ROUTE);
    for (guint i = 0; i < points->len; i++)
      mw_import_set_place (list->import, mw_row_append_new (draft, "waypoints"),
                           g_array_index (points, MwLevelPoint, i));
    keep_draft (list, thing, draft);
    return TRUE;
  }

  const MwRow *route = get_row (list, thing);
  if (!resize_route (list->import, route, points, error))
    return FALSE;
  for (guint i = 0; i < points->len; i++)
    if (!move_row (list->import, mw_row_get_id (mw_row_get_child (route, "waypoints", i)),
                   g_array_index (points, MwLevelPoint, i), error))
      return FALSE;
  return update_tag (list, thing, error);
}

/* Fills `names` with the name in the scene of each route, by its id. */
static gboolean
update_routes (const MwImport *import, GHashTable *names, GError **error)
{
  g_auto (List) list = make_list (import, "routes");

  for (guint i = 0; i < import->level->routes->len; i++) {
    const MwLevelRoute *route = &g_array_index (import->level->routes, MwLevelRoute, i);
    if (!mw_level_route_is_wall (route))
      g_array_append_vals (list.things, &(Thing){ &route->tag, .route = route }, 1);
  }
  if (!update_list (&list, update_route, error))
    return FALSE;

  for (guint i = 0; i < list.things->len; i++) {
    const Thing *thing = &g_array_index (list.things, Thing, i);
    g_hash_table_insert (names, (gpointer) thing->tag->id,
                         g_strdup (mw_row_get_name (get_row (&list, thing))));
  }
  return TRUE;
}

/* --- Agents and objects --- */

static gboolean
update_entity (List *list, const Thing *thing, GError **error)
{
  const MwEntityKind *kind = thing->entity->kind;
  gboolean is_agent = kind->role == MW_ENTITY_AGENT;
  const char *record_key = is_agent ? "character" : "noun";

  if (!thing->row) {
    MwRow *draft = mw_row_new (is_agent ? MW_ROW_AGENT : MW_ROW_OBJECT);
    mw_row_set_text (draft, record_key, kind->record);
    mw_import_set_place (list->import, draft, thing->entity->center);
    keep_draft (list, thing, draft);
    return TRUE;
  }

  /* The designer may have made one of the guards a captain. */
  const char *old_id = mw_level_get_id_of_row (list->import->level, get_row (list, thing));
  gboolean keeps_record = kind->is_recalled && g_str_equal (old_id, thing->tag->id);
  return (keeps_record
          || mw_document_set_text (list->import->document, thing->row, record_key, kind->record,
                                   error))
         && move_row (list->import, thing->row, thing->entity->center, error)
         && update_tag (list, thing, error);
}

/* An agent with no route to walk patrols the first that its entity refers to. */
static gboolean
update_patrol (const List *list, const Thing *thing, GHashTable *route_names, GError **error)
{
  const MwImport *import = list->import;
  const MwRow *agent = get_row (list, thing);
  const char *route = NULL;

  for (guint i = 0; !route && i < thing->entity->link_count; i++)
    route =
      g_hash_table_lookup (route_names, import->level->links->pdata[thing->entity->first_link + i]);
  if (!route)
    return TRUE;

  if (mw_row_get_n_children (agent, "patrols") == 0) {
    MwRow *draft = mw_row_new (MW_ROW_PATROL);
    mw_row_set_text (draft, "route", route);
    return mw_document_insert (import->document, thing->row, mw_row_get_field (agent, "patrols"), 0,
                               draft, error)
           != 0;
  }

  const MwRow *patrol = mw_row_get_child (agent, "patrols", 0);
  return mw_row_get_target (patrol, "route")
         || mw_document_set_text (import->document, mw_row_get_id (patrol), "route", route, error);
}

static gboolean
update_entities (const MwImport *import, MwEntityRole role, GHashTable *route_names, GError **error)
{
  g_auto (List) list = make_list (import, role == MW_ENTITY_AGENT ? "agents" : "objects");

  for (guint i = 0; i < import->level->entities->len; i++) {
    const MwLevelEntity *entity = &g_array_index (import->level->entities, MwLevelEntity, i);
    if (entity->kind->role == role)
      g_array_append_vals (list.things, &(Thing){ &entity->tag, .entity = entity }, 1);
  }
  if (!update_list (&list, update_entity, error))
    return FALSE;

  for (guint i = 0; role == MW_ENTITY_AGENT && i < list.things->len; i++)
    if (!update_patrol (&list, &g_array_index (list.things, Thing, i), route_names, error))
      return FALSE;
  return TRUE;
}

gboolean
mw_import_update_things (const MwImport *import, GError **error)
{
  g_autoptr (GHashTable) route_names =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  return update_routes (import, route_names, error)
         && update_entities (import, MW_ENTITY_AGENT, route_names, error)
         && update_entities (import, MW_ENTITY_OBJECT, route_names, error);
}
