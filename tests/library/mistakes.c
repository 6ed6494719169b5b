/* A null, a NaN, a stale id, a wrong size or a number out of range, in each argument of every call.
 * The project is everything.json, in which each table's record is number 1. */
#include <math.h>

#include "spoiling.h"

static MwLibrary *library;
static MwWorld *world;
static MwTicketId ticket;

static const MwAgentId ann = { 0, 1 }, bo = { 1, 2 }, nobody;
static const MwWallId wall = { 0, 1 };
static const MwRouteId route = { 0, 1 };
static const MwObjectId oak = { 0, 1 };
static const MwZoneId zone = { 0, 1 };
static const MwBoardId board = { 0, 1 };

#define L MAYBE_NULL (library)
#define W MAYBE_NULL (world)
#define ANN ID (ann)
#define BO ID (bo)
#define RECORD CHOICE (1)
#define FIRST CHOICE (0)

static void
spoil_library (void)
{
  const MwCurveKey keys[] = { { .x = 0 }, { .x = 0.5f, .y = 0.5f }, { .x = 1, .y = 1 } };
  const MwAllocator unusable = { .size = sizeof unusable };
  MwLibrary *loaded;

  mw_library_destroy (NULL);
  g_assert_cmpint (mw_library_load (NULL, 9, NULL, &loaded), ==, MW_ERROR_INVALID_ARGUMENT);
  g_assert_cmpint (mw_library_load ("", 0, &unusable, &loaded), ==, MW_ERROR_INVALID_ARGUMENT);
  g_assert_cmpint (mw_library_load ("", 0, NULL, NULL), ==, MW_ERROR_INVALID_ARGUMENT);
  g_assert_nonnull (mw_result_get_message (999));
  g_assert_cmpfloat (mw_facing_to_degrees ((MwVec3){ NAN, 1, 0 }), ==, 0);
  g_assert_cmpfloat (mw_facing_from_degrees (NAN).x, ==, 0);
  VALUE (mw_event_kind_get_name (FIRST));
  VALUE (mw_ending_get_name (FIRST));
  VALUE (mw_action_result_get_name (FIRST));
  VALUE (mw_library_count (L, FIRST));
  VALUE (mw_library_find (L, FIRST, MAYBE_NULL ("Need")));
  VALUE (mw_library_get_name (L, FIRST, RECORD));
  VALUE (mw_library_is_enabled (L, FIRST, RECORD));
  EMPTY (mw_library_get_source (L, FIRST, RECORD));
  EMPTY (mw_library_find_source (L, FIRST, RECORD));
  VALUE (mw_library_evaluate_curve (L, RECORD, NUMBER (0.5f)));
  VALUE (mw_library_count_handlers (L));
  VALUE (mw_library_get_handler (L, FIRST));
  VALUE (mw_curve_evaluate (SIZED (MwCurveDef, .keys = MAYBE_NULL (keys), .key_count = 3),
                            NUMBER (0.5f)));
  VALUE (mw_curve_get_automatic_tangent (
    SIZED (MwCurveDef, .keys = MAYBE_NULL (keys), .key_count = 3), CHOICE (1)));
}

static MwResult
create_and_destroy (const MwLibrary *from, const MwWorldDef *def, MwWorld **out_world)
{
  MwResult result = mw_world_create (from, def, out_world);

  mw_world_destroy (out_world ? *out_world : NULL);
  return result;
}

static void
spoil_world (void)
{
  g_autoptr (GByteArray) saved = mw_test_save (world, nobody);
  g_autoptr (GByteArray) traveler = mw_test_save (world, ann);
  MwWorld *made;

  RESULT (create_and_destroy (L, SIZED (MwWorldDef, .scene = FIRST, .tick_rate = CHOICE (30)),
                              MAYBE_NULL (&made)));
  RESULT (mw_world_step (W));
  VALUE (mw_world_get_library (W));
  VALUE (mw_world_get_scene (W));
  VALUE (mw_world_get_tick_rate (W));
  VALUE (mw_world_get_step_count (W));
  VALUE (mw_world_seconds_to_steps (W, NUMBER (1)));
  VALUE (mw_world_hash (W));
  EMPTY (mw_world_count_events (W));
  EMPTY (mw_world_get_event (W, FIRST));
  RESULT (mw_world_save (W, NULL, 0, OUT (size_t)));
  RESULT (mw_world_restore (W, MAYBE_NULL (saved->data), saved->len));
  RESULT (mw_world_swap_library (W, L));
  RESULT (mw_agent_save (W, ANN, NULL, 0, OUT (size_t)));
  RESULT (mw_agent_restore (W, ANN, MAYBE_NULL (traveler->data), traveler->len, NULL));
  EMPTY (mw_world_count_dropped (W));
  EMPTY (mw_world_get_dropped (W, FIRST));
  RESULT (mw_ticket_finish (W, (MwTicketId){ ANN, CHOICE (ticket.number) }, true));
  RESULT (mw_world_set_handler (W, mw_spoil_pick (1) ? "" : "bow", NULL, NULL));
  RESULT (mw_world_observe_decisions (W, NULL, NULL));
}

#define WALL SIZED (MwWallDef, .points = MAYBE_NULL (((MwVec3[]){ PLACE })), .point_count = 1)
#define ZONE                                                                                       \
  SIZED (MwZoneDef, .points = MAYBE_NULL (((MwVec3[]){ PLACE })), .point_count = 1,                \
         .visibility = NUMBER (1), .step_noise = RECORD)
#define ROUTE                                                                                      \
  SIZED (MwRouteDef, .mode = FIRST, .waypoint_count = 1,                                           \
         .waypoints = MAYBE_NULL ((&(MwWaypoint){ PLACE, PLACE, NUMBER (1) })))
#define OBJECT                                                                                     \
  SIZED (MwObjectDef, .noun = RECORD, .position = PLACE, .listens_as_count = 1,                    \
         .listens_as = MAYBE_NULL (&(MwNounId){ RECORD }))

static void
spoil_scenery (void)
{
  RESULT (mw_wall_create (W, WALL, NULL));
  RESULT (mw_wall_change (W, ID (wall), WALL));
  RESULT (mw_wall_destroy (W, ID (wall)));
  RESULT (mw_wall_get (W, ID (wall), BLANK (MwWallDef)));
  VALUE (mw_world_count_walls (W));
  VALUE (mw_world_get_wall (W, FIRST).generation);
  RESULT (mw_zone_create (W, ZONE, NULL));
  RESULT (mw_zone_change (W, ID (zone), ZONE));
  RESULT (mw_zone_destroy (W, ID (zone)));
  RESULT (mw_zone_get (W, ID (zone), BLANK (MwZoneDef)));
  VALUE (mw_zone_contains (W, ID (zone), PLACE));
  VALUE (mw_world_count_zones (W));
  VALUE (mw_world_get_zone (W, FIRST).generation);
  RESULT (mw_route_create (W, ROUTE, NULL));
  RESULT (mw_route_change (W, ID (route), ROUTE));
  RESULT (mw_route_destroy (W, ID (route)));
  RESULT (mw_route_get (W, ID (route), BLANK (MwRouteDef)));
  VALUE (mw_world_count_routes (W));
  VALUE (mw_world_get_route (W, FIRST).generation);
}

static void
spoil_objects (void)
{
  RESULT (mw_object_create (W, OBJECT, NULL));
  RESULT (mw_object_change (W, ID (oak), OBJECT));
  RESULT (mw_object_destroy (W, ID (oak)));
  RESULT (mw_object_get (W, ID (oak), BLANK (MwObjectDef)));
  VALUE (mw_world_count_objects (W));
  VALUE (mw_world_get_object (W, FIRST).generation);
  VALUE (mw_world_find_object (W, MAYBE_NULL ("Oak")).generation);
  RESULT (mw_object_set_facing (W, ID (oak), PLACE));
  VALUE (mw_object_get_facing (W, ID (oak)).x);
  RESULT (mw_object_set_owner (W, ID (oak), ANN));
  VALUE (mw_object_get_owner (W, ID (oak)).generation);
  VALUE (mw_object_get_use_point (W, ID (oak)).y);
  RESULT (mw_object_set_variable (W, ID (oak), RECORD, NUMBER (2)));
  RESULT (mw_object_get_variable (W, ID (oak), RECORD, OUT (float)));
  RESULT (mw_object_initialize_variable (W, ID (oak), RECORD, NUMBER (2)));
  RESULT (mw_object_reset_variable (W, ID (oak), RECORD));
}

#define AGENT SIZED (MwAgentDef, .character = RECORD, .position = PLACE, .facing = PLACE)

static void
spoil_agents (void)
{
  RESULT (mw_agent_create (W, AGENT, NULL));
  RESULT (mw_agent_change (W, ANN, AGENT));
  RESULT (mw_agent_kill (W, ANN));
  RESULT (mw_agent_destroy (W, ANN));
  VALUE (mw_world_count_agents (W));
  VALUE (mw_world_get_agent (W, FIRST).generation);
  VALUE (mw_world_find_agent (W, MAYBE_NULL ("Ann")).generation);
  RESULT (mw_agent_get_state (W, ANN, BLANK (MwAgentState)));
  RESULT (mw_agent_set_pose (W, ANN, PLACE, PLACE));
  RESULT (mw_agent_steer (W, ANN, PLACE));
  RESULT (mw_agent_let_go (W, ANN));
  VALUE (mw_agent_get_relation (W, ANN, BO));
  VALUE (mw_agent_get_visibility (W, ANN));
  RESULT (mw_agent_set_patrols (W, ANN, MAYBE_NULL ((&(MwPatrol){ ID (route), 0 })), 1));
  RESULT (mw_agent_take_waypoint (W, ANN, OUT (MwWaypoint)));
  EMPTY (mw_agent_get_path (W, ANN, NULL, 9));
  VALUE (mw_agent_get_nodes (W, ANN, NULL, 9));
  VALUE (mw_agent_get_cones (W, ANN, NULL, 9));
  VALUE (mw_agent_get_cone_outline (W, ANN, RECORD, NULL, 9));
}

#define SUPPOSITION(number)                                                                        \
  SIZED (MwSupposition, .kind = CHOICE (MW_SUPPOSE_WEIGHT), .task = RECORD, .value = (number))

static void
spoil_deciding (void)
{
  const MwDecision *decision;

  RESULT (mw_variable_set (W, ANN, RECORD, NUMBER (2)));
  RESULT (mw_variable_get (W, ANN, RECORD, OUT (float)));
  RESULT (mw_variable_initialize (W, ANN, RECORD, NUMBER (2)));
  RESULT (mw_agent_ask_to_think (W, ANN));
  RESULT (mw_agent_think (W, ANN));
  RESULT (mw_agent_think_and_react (W, ANN));
  RESULT (mw_agent_set_busy (W, ANN, true));
  RESULT (mw_agent_give_task (
    W, ANN, SIZED (MwDynamicTaskDef, .task = RECORD, .target_agent = BO, .weight = NUMBER (1)),
    NULL));
  RESULT (mw_agent_enable_task (W, ANN, RECORD, false));
  RESULT (mw_agent_remove_task (W, ANN, RECORD));
  VALUE (mw_agent_get_dynamic_task (W, ANN, FIRST, NULL));
  RESULT (mw_agent_get_tasks (W, ANN, BLANK (MwAgentTasks)));
  RESULT (mw_world_trace_agent (W, ann));
  EMPTY (mw_world_get_traced_decision (W));
  RESULT (mw_agent_preview_decision (W, ANN, MAYBE_NULL (&decision)));
  RESULT (mw_agent_suppose (W, ANN, SUPPOSITION (NUMBER (1)), 1, MAYBE_NULL (&decision)));
  RESULT (mw_agent_read_actual (W, ANN, SUPPOSITION (0)));
  VALUE (mw_agent_suppositions_match (W, ANN, SUPPOSITION (0), SUPPOSITION (0)));
}

static void
spoil_senses (void)
{
  RESULT (mw_world_make_noise (W, RECORD, PLACE, ANN));
  RESULT (mw_agent_add_signal (W, ANN, MAYBE_NULL ("smell"), NUMBER (1), PLACE, BO));
  VALUE (mw_agent_count_signals (W, ANN));
  RESULT (mw_agent_get_signal (W, ANN, FIRST, BLANK (MwSignalState)));
  VALUE (mw_agent_get_severity_name (W, ANN, RECORD));
  RESULT (mw_agent_explain_sight (W, ANN, BO, BLANK (MwSightReport)));
  RESULT (mw_agent_watch_stand_in (
    W, ANN, SIZED (MwStandIn, .character = RECORD, .position = PLACE, .weight = NUMBER (0))));
  EMPTY (mw_world_count_sounds (W));
  EMPTY (mw_world_get_sound (W, FIRST));
}

#define STAT CHOICE (MW_STAT_WEALTH)
#define COINS ((MwHolding){ RECORD, mw_spoil_pick (1) ? -1 : 2 })
#define DEED ((MwDeed){ RECORD, ANN, BO, 0 })
#define TRY MAYBE_NULL (&(MwTry){ .deed = ((MwDeed){ RECORD, ann, bo, FIRST }) })
#define ENTRY MAYBE_NULL ((&(MwHistoryEntry){ .kind = FIRST, .what.deed = { RECORD, ann, bo, 0 } }))
#define GROUP ((MwAgentId[]){ BO })

static void
spoil_society (void)
{
  VALUE (mw_agent_get_stat (W, ANN, STAT, MW_WHICH_TRUE));
  RESULT (mw_agent_set_stat (W, ANN, STAT, FIRST, NUMBER (2)));
  RESULT (mw_agent_reset_stats (W, ANN));
  RESULT (mw_agent_keep_stats (W, ANN));
  VALUE (mw_agent_get_attitude (W, ANN, BO, MW_WHICH_TRUE));
  RESULT (mw_agent_set_attitude (W, ANN, BO, FIRST, NUMBER (2)));
  RESULT (mw_agent_initialize_attitude (W, ANN, BO, 1, 2));
  VALUE (mw_agent_get_acquaintance (W, ANN, FIRST).generation);
  VALUE (mw_agent_get_holding (W, ANN, FIRST).item);
  RESULT (mw_agent_add_item (W, ANN, COINS));
  RESULT (mw_agent_remove_item (W, ANN, COINS));
  RESULT (mw_agent_give_item (W, ANN, BO, COINS));
  VALUE (mw_agent_get_impression (W, ANN, BO, STAT));
  VALUE (mw_agent_value_item (W, ANN, (MwHolding){ RECORD, 2 }));
  VALUE (mw_agent_value_action (W, ANN, DEED));
  RESULT (mw_agent_get_social_state (W, ANN, BLANK (MwSocialState)));
  RESULT (mw_world_match_criterion (
    W, SIZED (MwCriterionQuery, .criterion = RECORD, .evaluator = ANN, .target = BO, .item = FIRST),
    OUT (MwFit)));
  RESULT (mw_world_check_action (W, TRY, FIRST, OUT (MwCheck)));
  RESULT (mw_world_execute_action (W, MAYBE_NULL (&(MwTry){ .deed = DEED }), FIRST,
                                   OUT (MwActionResult)));
  VALUE (mw_agent_get_history_entry (W, ANN, FIRST));
  VALUE (mw_agent_remembers (W, ANN, ENTRY));
  RESULT (mw_agent_add_history (W, ANN, ENTRY));
  RESULT (mw_agent_clear_history (W, ANN));
}

static void
spoil_strategies (void)
{
  const MwScan *scan;

  RESULT (mw_agent_get_strategy (W, BO, BLANK (MwStrategyState)));
  EMPTY (mw_agent_get_promise (W, BO, FIRST));
  RESULT (mw_agent_scan_group (W, ANN, MAYBE_NULL (GROUP), 1));
  RESULT (mw_agent_adopt_strategy (W, ANN, RECORD, BO, FIRST, CHOICE (5)));
  RESULT (mw_world_adopt_action (W, DEED, CHOICE (5)));
  RESULT (mw_agent_end_strategy (W, BO, FIRST));
  RESULT (mw_agent_skip_step (W, BO, true));
  RESULT (mw_agent_step_back (W, BO));
  EMPTY (mw_world_get_traced_scan (W));
  RESULT (mw_agent_preview_scan (W, ANN, GROUP, 1, MAYBE_NULL (&scan)));
}

#define WORDS MAYBE_NULL (&(MwWord){ .noun = RECORD })
#define BOARD                                                                                      \
  SIZED (MwBoardDef, .position = PLACE, .words = WORDS, .word_count = RECORD,                      \
         .ring_speed = NUMBER (1))
#define THING ((MwThingId){ .object = ID (oak) })

static void
spoil_world_rules (void)
{
  VALUE (mw_world_read_sentence (
           W, MAYBE_NULL (((MwWord[]){ { .noun = RECORD }, { .verb = RECORD } })), CHOICE (2))
           .kind);
  RESULT (mw_board_create (W, BOARD, NULL));
  RESULT (mw_board_change (W, ID (board), BOARD));
  RESULT (mw_board_destroy (W, ID (board)));
  RESULT (mw_board_get (W, ID (board), BLANK (MwBoardDef)));
  VALUE (mw_world_count_boards (W));
  VALUE (mw_world_get_board (W, FIRST).generation);
  VALUE (mw_world_find_board (W, MAYBE_NULL ("Sign")).generation);
  RESULT (mw_board_set_words (W, ID (board), WORDS, RECORD));
  RESULT (mw_world_clear_words (W));
  RESULT (mw_board_get_state (W, ID (board), BLANK (MwBoardState)));
  VALUE (mw_world_find_owner (W, (MwWord){ .noun = RECORD }).generation);
  VALUE (mw_world_resolve_verb (W, RECORD));
  RESULT (mw_thing_get_state (W, THING, BLANK (MwThingState)));
  VALUE (mw_thing_get_effect (W, THING, FIRST));
  EMPTY (mw_thing_get_transformations (W, THING, NULL, 9));
  VALUE (mw_world_get_things (W, RECORD, NULL, 9));
  VALUE (mw_board_get_targets (W, ID (board), NULL, 9));
}

static bool
take_ticket (MwWorld *own_world, const MwTicket *offered, void *user_data)
{
  if (offered->id.agent.generation == ann.generation)
    ticket = offered->id;
  return true;
}

/* So that each call has something to work on. */
static void
furnish (void)
{
  const MwVec3 corners[] = { { -9, -9, 0 }, { 30, -9, 0 }, { -9, 30, 0 } };
  const MwWord words[] = { { .noun = 1 }, { .verb = 1 } };
  MwZoneDef zone_def = MW_ZONE_DEF_INIT;
  MwBoardDef board_def = MW_BOARD_DEF_INIT;
  MwDynamicTaskDef task = MW_DYNAMIC_TASK_DEF_INIT;

  zone_def.points = corners;
  zone_def.point_count = G_N_ELEMENTS (corners);
  board_def.name = "Sign";
  board_def.words = words;
  board_def.word_count = G_N_ELEMENTS (words);
  task.task = 1;
  mw_assert_ok (mw_world_set_handler (world, "dance", take_ticket, NULL));
  mw_assert_ok (mw_zone_create (world, &zone_def, NULL));
  mw_assert_ok (mw_board_create (world, &board_def, NULL));
  mw_assert_ok (mw_object_initialize_variable (world, oak, 1, 1));
  mw_assert_ok (mw_object_set_owner (world, oak, ann));
  mw_assert_ok (mw_agent_set_attitude (world, ann, bo, MW_WHICH_TRUE, 5));
  mw_assert_ok (
    mw_agent_add_history (world, ann, &(MwHistoryEntry){ .what.deed = { 1, ann, bo, 0 } }));
  mw_assert_ok (mw_world_step (world));
  mw_assert_ok (mw_agent_give_task (world, ann, &task, NULL));
  mw_assert_ok (mw_agent_adopt_strategy (world, bo, 1, ann, 0, 5));
  mw_assert_ok (mw_agent_skip_step (world, bo, true));
}

static void
check_that_none_is_left_out (const char *calls)
{
  static const char by_hand[] = "mw_library_load (mw_library_destroy (mw_result_get_message ("
                                "mw_facing_to_degrees (mw_facing_from_degrees (mw_world_create ("
                                "mw_world_destroy (";
  g_autoptr (GRegex) declaration =
    g_regex_new ("^\\w[\\w ]* \\*?(mw_\\w+ \\()", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *header = NULL;

  g_assert_true (g_file_get_contents (MW_HEADER_PATH, &header, NULL, NULL));
  g_assert_true (g_regex_match (declaration, header, 0, &match));
  for (; g_match_info_matches (match); g_match_info_next (match, NULL)) {
    g_autofree char *start = g_match_info_fetch (match, 1);

    if (!strstr (calls, start) && !strstr (by_hand, start))
      g_test_fail_printf ("Add a line for %s) to " __FILE__, start);
  }
}

static void
every_call_refuses_every_mistake (void)
{
  library = mw_test_load_pack ("everything.mwpack");
  mw_assert_ok (mw_test_create_world (library, 1, NULL, &world));
  furnish ();

  mw_spoil_start (world);
  spoil_library ();
  spoil_world ();
  spoil_scenery ();
  spoil_objects ();
  spoil_agents ();
  spoil_deciding ();
  spoil_senses ();
  spoil_society ();
  spoil_strategies ();
  spoil_world_rules ();
  RESULT (mw_world_set_host (W, &(MwHost){ .size = mw_spoil_pick (1) ? 4 : sizeof (MwHost) }));
  g_autofree char *calls = mw_spoil_finish ();

  check_that_none_is_left_out (calls);
  mw_world_destroy (world);
  mw_library_destroy (library);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mistakes/every-call-refuses-every-mistake", every_call_refuses_every_mistake);
  return g_test_run ();
}
