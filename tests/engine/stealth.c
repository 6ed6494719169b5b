/* Zones, footsteps, shouts, bodies, objects that are seen, and a search that holds its score. */
#include "support/play.h"

/* Each is JSON for more fields or rows, or NULL. */
typedef struct Watch {
  const char *brain, *task, *thief, *noise, *scene, *cues;
} Watch;

static const char *
or_nothing (const char *fields)
{
  return fields != NULL ? fields : "'enabled': true";
}

/* Gus, at the origin, faces Tess, who is 6 m along x. Hal is behind him, and looks away. */
static const char *
watch (Watch more)
{
  return mw_test_format (
    "{'variables': [{'name': 'Stance', 'max': 1, 'initial': 1}, {'name': 'Gone', 'max': 1}],"
    " 'cones': [{'name': 'Eyes'}], 'factions': [{'name': 'Watch'}],"
    " 'noises': [{'name': 'Call', 'falloff': 0, %s}, {'name': 'Step', 'radius': 4.2}, {'name': "
    "'Crunch'}],"
    " 'nouns': [{'name': 'Vase', 'blocks_sight': true},"
    "   {'name': 'Frame', 'visibility_variable': 'Gone', 'variables': [{'variable': 'Gone'}]}],"
    " 'tasks': [{'name': 'Mind', 'target': 'signal', %s},"
    "   {'name': 'Idle', 'weight': 0.01},"
    "   {'name': 'Run', 'tree': [{'node': 'move_to', 'pace': 2}], 'target': 'agent'}],"
    " 'brains': [{'name': 'Guard', 'cones': ['Eyes'], 'tasks': ['Mind'], 'think_interval': 0.1, "
    "%s}],"
    " 'characters': [{'name': 'Guard', 'brain': 'Guard', 'faction': 'Watch'},"
    "   {'name': 'Thief', 'speed': 1, %s}],"
    " 'scenes': [{'name': 'Stage', 'tick_rate': 10, 'cues': [%s], %s,"
    "   'agents': [{'name': 'Gus', 'character': 'Guard'},"
    "              {'name': 'Tess', 'character': 'Thief', 'x': 6},"
    "              {'name': 'Hal', 'character': 'Guard', 'x': -9, 'facing': 180}]}]}",
    or_nothing (more.noise), or_nothing (more.task), or_nothing (more.brain),
    or_nothing (more.thief), more.cues != NULL ? more.cues : "", or_nothing (more.scene));
}

#define AROUND_TESS                                                                                \
  "'points': [{'x': 5, 'y': -1}, {'x': 7, 'y': -1}, {'x': 7, 'y': 1}, {'x': 5, 'y': 1}]"
#define HIDDEN "'visibility': 0"

static float
weight_after_a_step (Watch more)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (watch (more));

  mw_test_play_run (play, 1, NULL);
  return mw_test_play_state (play, "Gus").top_weight;
}

static void
shadows_and_crouching_multiply (void)
{
  const char *shade = "'zones': [{'visibility': 0.5, " AROUND_TESS "}]";
  const char *deep =
    "'zones': [{'visibility': 0.5, " AROUND_TESS "}, {'visibility': 0.2, " AROUND_TESS "}]";
  const char *crouched =
    "'visibility_variable': 'Stance', 'variables': [{'variable': 'Stance', 'value': 0.4}]";

  g_assert_cmpfloat_with_epsilon (weight_after_a_step ((Watch){ 0 }), 0.1, 1e-6);
  g_assert_cmpfloat_with_epsilon (weight_after_a_step ((Watch){ .scene = shade }), 0.05, 1e-6);
  g_assert_cmpfloat_with_epsilon (weight_after_a_step ((Watch){ .scene = deep }), 0.01, 1e-6);
  g_assert_cmpfloat_with_epsilon (
    weight_after_a_step ((Watch){ .scene = shade, .thief = crouched }), 0.02, 1e-6);
}

static void
darkness_hides_only_while_one_is_in_it (void)
{
  mw_assert_plays (
    watch ((Watch){ .scene = "'zones': [{'visibility': 0, " AROUND_TESS "}]",
                    .cues = "{'time': 1, 'cue': 'place', 'agent': 'Tess', 'x': 4},"
                            "{'time': 2, 'cue': 'place', 'agent': 'Tess', 'x': 6}" }),
    25, "seen lost", "10 Gus seen Tess; 20 Gus lost Tess");
}

static void
a_place_on_a_shared_edge_is_in_one_zone (void)
{
  static const MwVec3 left[] = { { 0, 0, 0 }, { 3, 7, 0 }, { 0, 7, 0 } };
  static const MwVec3 right[] = { { 0, 0, 0 }, { 3, 0, 0 }, { 3, 7, 0 } };
  g_autoptr (MwTestPlay) play = mw_test_play_new ("{}");
  MwZoneDef def = MW_ZONE_DEF_INIT;
  MwZoneId a, b;

  def.point_count = 3;
  def.points = left;
  mw_assert_ok (mw_zone_create (play->world, &def, &a));
  def.points = right;
  mw_assert_ok (mw_zone_create (play->world, &def, &b));
  for (int i = 1; i < 100; i++) {
    MwVec3 place = { 0.03f * (float) i, 0.07f * (float) i, 0 };

    g_assert_true (mw_zone_contains (play->world, a, place)
                   != mw_zone_contains (play->world, b, place));
  }
}

static void
a_game_changes_zones (void)
{
  g_autoptr (MwTestPlay) play =
    mw_test_play_new (watch ((Watch){ .scene = "'zones': [{'name': 'Nook', " AROUND_TESS "}]" }));
  MwZoneId zone = mw_world_get_zone (play->world, 0);
  MwZoneDef def = MW_ZONE_DEF_INIT;

  mw_assert_ok (mw_zone_get (play->world, zone, &def));
  g_assert_cmpstr (def.name, ==, "Nook");
  def.visibility = -1;
  g_assert_cmpint (mw_zone_change (play->world, zone, &def), ==, MW_ERROR_INVALID_ARGUMENT);
  def.visibility = 0;
  mw_assert_ok (mw_zone_change (play->world, zone, &def));
  g_assert_cmpfloat (mw_agent_get_visibility (play->world, mw_test_play_agent (play, "Tess")), ==,
                     0);
  g_assert_cmpstr (mw_test_play_run (play, 2, "seen"), ==, "");
  mw_assert_ok (mw_zone_destroy (play->world, zone));
  g_assert_cmpint (mw_zone_destroy (play->world, zone), ==, MW_ERROR_NOT_FOUND);
  g_assert_cmpstr (mw_test_play_run (play, 2, "seen"), ==, "2 Gus seen Tess");
}

static void
in_zone_reads_either_place_and_a_missing_zone_fails (void)
{
  const char *nook = "'zones': [{'name': 'Nook'}, {'name': 'Nook', " AROUND_TESS "}]";
  const struct {
    const char *condition, *events;
  } cases[] = {
    { "'zone': 'Nook', 'of': 'target', 'low': 1", "0 Gus task_started Mind Tess" },
    { "'zone': 'Nook', 'low': 1", "" },
    { "'zone': 'Nook', 'low': 1, 'not': true", "0 Gus task_started Mind Tess" },
    { "'zone': 'Attic', 'low': 1, 'not': true", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const char *task =
      mw_test_format ("'conditions': [{'input': 'in_zone', %s}]", cases[i].condition);

    mw_assert_plays (watch ((Watch){ .scene = nook, .task = task }), 2, "task_started",
                     cases[i].events);
  }
}

#define WALK "{'cue': 'steer', 'agent': 'Tess', 'x': -1}"

static void
a_footstep_comes_each_meter_and_carries_by_pace (void)
{
  const char *shod = HIDDEN ", 'step_noise': 'Step'";

  mw_assert_plays (watch ((Watch){ .thief = shod, .cues = WALK }), 41, "heard",
                   "20 Gus heard Step Tess; 30 Gus heard Step Tess; 40 Gus heard Step Tess");
  mw_assert_plays (
    watch (
      (Watch){ .thief = shod,
               .cues = "{'cue': 'give_task', 'agent': 'Tess', 'task': 'Run', 'target': 'Gus'}" }),
    11, "heard", "5 Gus heard Step Tess; 10 Gus heard Step Tess");
  mw_assert_plays (
    watch ((Watch){ .thief = shod, .cues = "{'cue': 'place', 'agent': 'Tess', 'x': 2}" }), 5,
    "heard", "");
}

static void
a_zone_has_its_own_footsteps (void)
{
  const char *gravel = "'zones': [{'step_noise': 'Crunch', 'points': [{'x': 4.5, 'y': -1}, {'x': "
                       "7, 'y': -1}, {'x': 7, 'y': 1}, {'x': 4.5, 'y': 1}]}]";

  mw_assert_plays (watch ((Watch){ .thief = HIDDEN, .scene = gravel, .cues = WALK }), 31, "heard",
                   "10 Gus heard Crunch Tess");
  mw_assert_plays (
    watch ((Watch){ .thief = HIDDEN ", 'step_noise': 'Step'", .scene = gravel, .cues = WALK }), 31,
    "heard", "10 Gus heard Crunch Tess; 20 Gus heard Step Tess; 30 Gus heard Step Tess");
}

static float
where_hal_looks (const char *shares)
{
  const char *task =
    mw_test_format ("'cooldown': 9, 'conditions': [{'input': 'sees_target', 'low': 1}],"
                    "'tree': [{'node': 'make_noise', 'noise': 'Call', 'shares_target': %s}]",
                    shares);
  g_autoptr (MwTestPlay) play =
    mw_test_play_new (watch ((Watch){ .task = task, .brain = "'track_above': 0.1" }));
  MwSignalState signal = { .size = sizeof signal };

  mw_test_play_run (play, 1, NULL);
  mw_test_play_reload (play);
  g_assert_cmpstr (mw_test_play_run (play, 3, "heard"), ==, "1 Hal heard Call Gus");
  mw_assert_ok (mw_agent_get_signal (play->world, mw_test_play_agent (play, "Hal"), 0, &signal));
  return signal.position.x;
}

static void
a_shout_shares_the_place_of_its_target (void)
{
  g_assert_cmpfloat (where_hal_looks ("false"), ==, 0);
  g_assert_cmpfloat (where_hal_looks ("true"), ==, 6);
}

static void
a_noise_reaches_only_those_it_is_for (void)
{
  const char *task = "'cooldown': 9, 'conditions': [{'input': 'sees_target', 'low': 1}], 'tree': "
                     "[{'node': 'make_noise', 'noise': 'Call'}]";
  const struct {
    const char *audience, *events;
  } cases[] = {
    { "'heard_by': 'all'", "1 Tess heard Call Gus; 1 Hal heard Call Gus" },
    { "'heard_by': 'allies'", "1 Hal heard Call Gus" },
    { "'heard_by': 'target'", "1 Tess heard Call Gus" },
    { "'heard_by': 'others'", "1 Tess heard Call Gus" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    mw_assert_plays (
      watch ((Watch){ .task = task, .noise = cases[i].audience, .thief = "'brain': 'Guard'" }), 3,
      "heard", cases[i].events);
}

#define KILL "{'time': 1, 'cue': 'kill', 'agent': 'Tess'}"
#define ON_BODY(seconds)                                                                           \
  "'conditions': [{'input': 'is_dead', 'of': 'target', 'low': 1}],"                                \
  "'tree': [{'node': 'forget_signal', 'ignore_for': " seconds "}]"

static void
the_dead_are_seen_only_with_an_interest_in_them (void)
{
  mw_assert_plays (watch ((Watch){ .cues = KILL }), 12, "seen lost",
                   "0 Gus seen Tess; 10 Gus lost Tess");
  mw_assert_plays (
    watch ((Watch){ .cues = KILL, .brain = "'dead_interest': 1", .thief = "'faction': 'Watch'" }),
    12, "seen lost", "10 Gus seen Tess");
}

static void
what_is_forgotten_can_be_ignored_for_a_while (void)
{
  mw_assert_plays (
    watch ((Watch){ .cues = KILL, .brain = "'dead_interest': 1", .task = ON_BODY ("0") }), 12,
    "task_started", "10 Gus task_started Mind Tess; 11 Gus task_started Mind Tess");
  mw_assert_plays (
    watch ((Watch){ .cues = KILL, .brain = "'dead_interest': 1", .task = ON_BODY ("2") }), 35,
    "task_started", "10 Gus task_started Mind Tess; 30 Gus task_started Mind Tess");
  mw_assert_plays (
    watch ((Watch){ .thief = HIDDEN,
                    .task = "'tree': [{'node': 'forget_signal', 'ignore_for': 5}]",
                    .cues = "{'cue': 'noise', 'noise': 'Step', 'x': 2}, {'time': 1, 'cue': "
                            "'noise', 'noise': 'Step', 'x': 2.5},"
                            "{'time': 2, 'cue': 'noise', 'noise': 'Step', 'y': 3}" }),
    25, "heard", "0 Gus heard Step; 20 Gus heard Step");
}

#define EXHIBITS                                                                                   \
  "'objects': [{'name': 'Ming', 'noun': 'Vase', 'x': 4, 'y': 2}, {'name': 'Mona', 'noun': "        \
  "'Frame', 'x': 4, 'y': -2}]"

static void
objects_are_seen_by_an_interest_in_their_noun (void)
{
  const char *task = "'target_noun': 'Vase', 'conditions': [{'input': 'sees_target', 'low': 1}]";

  mw_assert_plays (watch ((Watch){ .scene = EXHIBITS, .task = task }), 2, "seen task_started",
                   "0 Gus seen Tess");
  mw_assert_plays (
    watch ((Watch){ .scene = EXHIBITS,
                    .task = task,
                    .brain = "'interests': [{'noun': 'Vase'}]",
                    .cues = "{'time': 1, 'cue': 'remove', 'name': 'Ming'}" }),
    12, "seen lost task_started",
    "0 Gus seen Tess; 0 Gus seen Ming; 0 Gus task_started Mind Ming; 10 Gus lost Ming");
}

static void
an_object_shows_by_its_variable (void)
{
  mw_assert_plays (
    watch ((Watch){
      .scene = EXHIBITS,
      .thief = HIDDEN,
      .brain = "'interests': [{'noun': 'Frame'}]",
      .cues =
        "{'time': 1, 'cue': 'set_variable', 'object': 'Mona', 'variable': 'Gone', 'value': 1}" }),
    12, "seen variable_changed", "10 variable_changed Gone Mona 1; 10 Gus seen Mona");
}

static void
a_sight_need_not_alert (void)
{
  mw_assert_plays (watch ((Watch){ .scene = EXHIBITS,
                                   .thief = HIDDEN,
                                   .brain = "'interests': [{'noun': 'Vase', 'alerts': false}]" }),
                   20, "task_started severity_changed", "0 Gus task_started Mind Ming");
}

static void
a_held_score_outlasts_its_signal (void)
{
  const char *cues = "{'cue': 'noise', 'noise': 'Step', 'x': 1}, {'cue': 'give_task', 'agent': "
                     "'Gus', 'task': 'Idle', 'weight': 30}";
  const char *search =
    "'considerations': [{'input': 'signal_weight'}], 'tree': [{'node': 'wait', 'seconds': 12}]";

  mw_assert_plays (watch ((Watch){ .thief = HIDDEN, .cues = cues, .task = search }), 125,
                   "task_ended", "28 Gus task_ended Mind Step interrupted");
  mw_assert_plays (watch ((Watch){ .thief = HIDDEN,
                                   .cues = cues,
                                   .task = mw_test_format ("'hold_score': true, %s", search) }),
                   125, "task_ended", "120 Gus task_ended Mind Step finished");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stealth/shadows-and-crouching-multiply", shadows_and_crouching_multiply);
  g_test_add_func ("/stealth/darkness-hides-only-while-one-is-in-it",
                   darkness_hides_only_while_one_is_in_it);
  g_test_add_func ("/stealth/a-place-on-a-shared-edge-is-in-one-zone",
                   a_place_on_a_shared_edge_is_in_one_zone);
  g_test_add_func ("/stealth/a-game-changes-zones", a_game_changes_zones);
  g_test_add_func ("/stealth/in-zone-reads-either-place-and-a-missing-zone-fails",
                   in_zone_reads_either_place_and_a_missing_zone_fails);
  g_test_add_func ("/stealth/a-footstep-comes-each-meter-and-carries-by-pace",
                   a_footstep_comes_each_meter_and_carries_by_pace);
  g_test_add_func ("/stealth/a-zone-has-its-own-footsteps", a_zone_has_its_own_footsteps);
  g_test_add_func ("/stealth/a-shout-shares-the-place-of-its-target",
                   a_shout_shares_the_place_of_its_target);
  g_test_add_func ("/stealth/a-noise-reaches-only-those-it-is-for",
                   a_noise_reaches_only_those_it_is_for);
  g_test_add_func ("/stealth/the-dead-are-seen-only-with-an-interest-in-them",
                   the_dead_are_seen_only_with_an_interest_in_them);
  g_test_add_func ("/stealth/what-is-forgotten-can-be-ignored-for-a-while",
                   what_is_forgotten_can_be_ignored_for_a_while);
  g_test_add_func ("/stealth/objects-are-seen-by-an-interest-in-their-noun",
                   objects_are_seen_by_an_interest_in_their_noun);
  g_test_add_func ("/stealth/an-object-shows-by-its-variable", an_object_shows_by_its_variable);
  g_test_add_func ("/stealth/a-sight-need-not-alert", a_sight_need_not_alert);
  g_test_add_func ("/stealth/a-held-score-outlasts-its-signal", a_held_score_outlasts_its_signal);
  return g_test_run ();
}
