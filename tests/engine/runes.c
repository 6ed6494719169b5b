/* World rules through the game's calls. tests/cases/world-rules.json has their events. */

#include <math.h>

#include "engine/base/vector.h"
#include "engine/library/bounds.h"
#include "support/garden.h"

#define BOARDS "'boards': [{'name': 'A'}, {'name': 'B'}, {'name': 'C'}]"
#define OAK "{'name': 'Oak', 'noun': 'Tree'}"

#define assert_thing(play, name, expected)                                                         \
  g_assert_cmpstr (mw_test_describe_thing (play, mw_test_find_thing (play, name)), ==, expected)

static void
take_steps (MwTestPlay *play, guint steps)
{
  for (guint i = 0; i < steps; i++)
    mw_assert_ok (mw_world_step (play->world));
}

static MwBoardState
state_of (MwTestPlay *play, const char *board)
{
  MwBoardState state = { .size = sizeof state };

  mw_assert_ok (mw_board_get_state (play->world, mw_world_find_board (play->world, board), &state));
  return state;
}

static MwObjectDef
def_of (MwTestPlay *play, const char *object)
{
  MwObjectDef def = MW_OBJECT_DEF_INIT;

  mw_assert_ok (mw_object_get (play->world, mw_world_find_object (play->world, object), &def));
  return def;
}

static void
grammar_names_each_flaw (void)
{
  static const struct {
    const char *text;
    MwSentenceKind kind;
    MwFlaw flaw;
  } readings[] = {
    { "Tree Burn", .kind = MW_SENTENCE_TWO_WORDS },
    { "Tree Is Burn", .kind = MW_SENTENCE_TWO_WORDS },
    { "Tree Follow Rock", .kind = MW_SENTENCE_THREE_WORDS },
    { "Tree Is Rock", .kind = MW_SENTENCE_TRANSFORMATION },
    { "Burn Is Wet", .kind = MW_SENTENCE_REDEFINITION },
    { "", .flaw = MW_FLAW_EMPTY },
    { "Tree", .flaw = MW_FLAW_UNFINISHED },
    { "Burn Is", .flaw = MW_FLAW_UNFINISHED },
    { "Tree Is Rock Rock", .flaw = MW_FLAW_TOO_LONG },
    { "Is Is Burn", .flaw = MW_FLAW_NO_SUBJECT },
    { "Tree Rock", .flaw = MW_FLAW_NO_VERB },
    { "Tree Burn Wet", .flaw = MW_FLAW_TWO_VERBS },
    { "Tree Is Is", .flaw = MW_FLAW_TWO_VERBS },
    { "Burn Is Tree", .flaw = MW_FLAW_VERB_FIRST },
    { "Burn Is Is", .flaw = MW_FLAW_VERB_FIRST },
    { "Tree Follow", .flaw = MW_FLAW_NEEDS_OBJECT },
    { "Tree Burn Rock", .flaw = MW_FLAW_TAKES_NO_OBJECT },
  };
  g_autoptr (MwTestPlay) play = mw_test_garden_new (BOARDS);
  MwWord words[MW_MAX_WORDS];

  for (gsize i = 0; i < G_N_ELEMENTS (readings); i++) {
    guint count = mw_test_read_words (play, readings[i].text, words);
    MwSentence sentence = mw_world_read_sentence (play->world, words, count);

    g_test_message ("%s", readings[i].text);
    g_assert_cmpint (sentence.kind, ==, readings[i].kind);
    g_assert_cmpint (sentence.flaw, ==, readings[i].flaw);
  }
}

static void
boards_say_how_they_stand (void)
{
  g_autoptr (MwTestPlay) play = mw_test_garden_new ("'objects': [" OAK "], " BOARDS);

  mw_test_write (play, "A", "Tree Burn");
  mw_test_write (play, "B", "Tree Float");
  mw_test_write (play, "A", "Tree Burn");
  g_assert_cmpint (state_of (play, "A").status, ==, MW_BOARD_OVERRULED);
  g_assert_cmpuint (state_of (play, "A").overruled_by.generation, ==, 2);

  /* A redefinition that leaves the newer with no effect gives the noun back to the older. */
  mw_test_write (play, "C", "Float Is Follow");
  g_assert_cmpint (state_of (play, "B").sentence.flaw, ==, MW_FLAW_NEEDS_OBJECT);
  take_steps (play, 1);
  assert_thing (play, "Oak", "Tree Fire");

  mw_test_write (play, "C", "Float Is Float");
  g_assert_cmpint (state_of (play, "C").status, ==, MW_BOARD_LOOPING);
  mw_assert_ok (mw_board_destroy (play->world, mw_world_find_board (play->world, "A")));
  take_steps (play, 1);
  assert_thing (play, "Oak", "Tree Floating");

  mw_assert_ok (mw_world_clear_words (play->world));
  take_steps (play, 1);
  assert_thing (play, "Oak", "Tree");
}

static void
redefinitions_chain_ten_deep (void)
{
  g_autoptr (GString) json =
    g_string_new ("{'effects': [{'name': 'Up'}], 'verbs': [{'name': 'Is'}");

  for (guint i = 0; i <= 12; i++)
    g_string_append_printf (json, ", {'name': 'V%u', 'two_word_effect': 'Up'}", i);
  g_string_append (json, "], 'scenes': [{'name': 'Chain', 'boards': [{'name': 'Last'}");
  for (guint i = 0; i < 12; i++)
    g_string_append_printf (json, ", {'words': [{'verb': 'V%u'}, {'verb': 'Is'}, {'verb': 'V%u'}]}",
                            i, i + 1);
  g_string_append (json, "]}]}");

  g_autoptr (MwTestPlay) play = mw_test_play_new (json->str);
  MwVerbId first = mw_test_play_find (play, MW_RECORD_VERB, "V0");

  g_assert_cmpuint (mw_world_resolve_verb (play->world, first), ==, first + 10);
  mw_test_write (play, "Last", "V12 Is V11");
  g_assert_cmpuint (mw_world_resolve_verb (play->world, first), ==, first);
}

static void
things_tell_what_changed_them (void)
{
  g_autoptr (MwTestPlay) play = mw_test_garden_new (
    "'objects': [{'name': 'Flint', 'noun': 'Rock'}, {'name': 'Oak', 'noun': 'Tree', 'x': 9},"
    "  {'name': 'Stub', 'noun': 'Stump', 'x': 5}, {'name': 'Gorse', 'noun': 'Bush', 'x': "
    "6}], " BOARDS);
  MwThingId things[4];
  MwBoardId chain[3];

  mw_test_write (play, "A", "Tree Burn");
  mw_test_write (play, "B", "Cloud Is Tree");
  mw_test_write (play, "C", "Rock Is Cloud");
  take_steps (play, 4);

  MwThingId flint = mw_test_find_thing (play, "Flint");
  g_assert_cmpuint (mw_thing_get_transformations (play->world, flint, chain, 3), ==, 2);
  g_assert_cmpuint (chain[0].generation, ==, 3);
  g_assert_cmpuint (mw_thing_get_effect (play->world, flint, 0)->board.generation, ==, 1);
  g_assert_cmpstr (mw_thing_get_effect (play->world, mw_test_find_thing (play, "Gorse"), 0)->lit_by,
                   ==, "Stub");

  MwNounId tree = mw_test_play_find (play, MW_RECORD_NOUN, "Tree");
  g_assert_cmpuint (mw_world_get_things (play->world, tree, things, 4), ==, 2);
  g_assert_cmpuint (things[0].object.generation, ==, flint.object.generation);
  g_assert_cmpuint (mw_board_get_targets (play->world, chain[1], NULL, 0), ==, 1);
  g_assert_cmpuint (
    mw_board_get_targets (play->world, mw_world_find_board (play->world, "A"), things, 4), ==, 3);
}

static void
an_empty_override_is_immunity (void)
{
  g_autoptr (MwTestPlay) play =
    mw_test_garden_new ("'objects': [{'name': 'Stub', 'noun': 'Stump'}], " BOARDS);

  mw_test_write (play, "A", "Tree Hide");
  take_steps (play, 1);
  assert_thing (play, "Stub", "Stump Hidden");
  mw_test_write (play, "B", "Hide Is Float");
  take_steps (play, 1);
  assert_thing (play, "Stub", "Stump");
}

static guint
count_corners (MwTestPlay *play)
{
  take_steps (play, 1);
  return mw_agent_get_path (play->world, mw_test_play_agent (play, "Ann"), NULL, 0);
}

static void
paths_follow_on_the_same_step (void)
{
  g_autoptr (MwTestPlay) play =
    mw_test_garden_new ("'agents': [{'name': 'Ann', 'character': 'Walker', 'x': -8}],"
                        "'objects': [" OAK ", {'noun': 'Well', 'x': 8}], " BOARDS);

  g_assert_cmpuint (count_corners (play), ==, 1);
  mw_test_write (play, "A", "Tree Is Rock");
  g_assert_cmpuint (count_corners (play), >, 1);
  mw_test_write (play, "B", "Rock Float");
  g_assert_cmpuint (count_corners (play), ==, 1);
}

static void
a_follower_stops_on_touching (void)
{
  g_autoptr (MwTestPlay) play =
    mw_test_garden_new ("'agents': [{'name': 'Ann', 'character': 'Person', 'y': 20}],"
                        "'objects': [{'name': 'Flint', 'noun': 'Rock', 'x': 6}, " OAK
                        ", {'noun': 'Tree', 'x': 30}]," BOARDS);

  mw_test_write (play, "A", "Rock Follow Tree");
  mw_test_write (play, "B", "Person Fear Tree");
  take_steps (play, 10);
  g_assert_cmpfloat_with_epsilon (def_of (play, "Flint").position.x, 4, 0.001);
  g_assert_cmpfloat_with_epsilon (mw_test_play_state (play, "Ann").position.y, 24, 0.001);
  take_steps (play, 30);
  mw_test_write (play, "A", "");
  take_steps (play, 1);
  g_assert_cmpfloat_with_epsilon (def_of (play, "Flint").position.x, 1.5, 0.001);
  g_assert_cmpfloat (def_of (play, "Oak").position.x, ==, 0);
}

static void
a_follower_slides_along_a_wall (void)
{
  g_autoptr (MwTestPlay) play = mw_test_garden_new (
    "'walls': [{'points': [{'x': 3, 'y': -20}, {'x': 3, 'y': 20}]}],"
    "'objects': [{'name': 'Flint', 'noun': 'Rock', 'x': 6, 'y': 6}, " OAK "], " BOARDS);

  mw_test_write (play, "A", "Rock Follow Tree");
  take_steps (play, 100);
  g_assert_cmpfloat (def_of (play, "Flint").position.x, >=, 4 - 0.001);
  g_assert_cmpfloat (def_of (play, "Flint").position.y, <, 0.5);
}

static void
a_ring_reaches_for_good (void)
{
  g_autoptr (MwTestPlay) play =
    mw_test_garden_new ("'agents': [{'name': 'Ann', 'character': 'Person', 'x': 1}],"
                        "'objects': [" OAK "], 'boards': [{'name': 'A', 'ring_speed': 1}]");
  MwVec3 far = { 50, 0, 0 };

  mw_test_write (play, "A", "Person Wet Tree");
  take_steps (play, 10);
  assert_thing (play, "Ann", "Person");
  take_steps (play, 1);

  MwObjectDef oak = def_of (play, "Oak");
  oak.position = far;
  mw_assert_ok (mw_object_change (play->world, mw_world_find_object (play->world, "Oak"), &oak));
  mw_assert_ok (mw_agent_set_pose (play->world, mw_test_play_agent (play, "Ann"), far, far));
  take_steps (play, 2);
  assert_thing (play, "Ann", "Person Damp");
  assert_thing (play, "Oak", "Tree Damp");
}

static void
a_moving_board_hides_no_other_ring (void)
{
  g_autoptr (MwTestPlay) play = mw_test_garden_new (
    "'agents': [{'name': 'Ann', 'character': 'Person', 'x': 50}],"
    "'boards': [{'name': 'A', 'ring_speed': 1}, {'name': 'B', 'ring_speed': 1, 'y': 50}]");
  MwBoardId carried = mw_world_find_board (play->world, "B");
  MwBoardDef def = MW_BOARD_DEF_INIT;

  mw_test_write (play, "A", "Person Wet");
  mw_test_write (play, "B", "Tree Float");
  take_steps (play, 10);
  mw_assert_ok (mw_agent_set_pose (play->world, mw_test_play_agent (play, "Ann"), (MwVec3){ 0 },
                                   (MwVec3){ 0 }));
  mw_assert_ok (mw_board_get (play->world, carried, &def));
  def.position.x++;
  mw_assert_ok (mw_board_change (play->world, carried, &def));
  take_steps (play, 1);
  assert_thing (play, "Ann", "Person Damp");
}

/* The rock last took its footing 0.8 m back, in Ann's way. */
static void
a_follower_stopped_by_a_swap_blocks_only_where_it_is (void)
{
  g_autoptr (MwTestPlay) play = mw_test_garden_new (
    "'objects': [{'name': 'Flint', 'noun': 'Rock', 'x': 0.3}, {'noun': 'Tree', 'x': -9},"
    "  {'noun': 'Well', 'y': 8}], " BOARDS);
  g_autofree char *json = mw_test_dup_garden (BOARDS);
  g_autoptr (GString) tamed = g_string_new (json);
  MwAgentDef ann = MW_AGENT_DEF_INIT;

  mw_test_write (play, "A", "Rock Fear Tree");
  take_steps (play, 3);
  g_assert_cmpfloat_with_epsilon (def_of (play, "Flint").position.x, 1.5, 0.001);
  g_assert_cmpuint (g_string_replace (tamed, "move_away", "wet", 0), ==, 1);
  mw_test_play_swap (play, tamed->str);

  ann.name = "Ann";
  ann.character = mw_test_play_find (play, MW_RECORD_CHARACTER, "Walker");
  ann.position.y = -8;
  mw_assert_ok (mw_agent_create (play->world, &ann, NULL));
  take_steps (play, 5);
  g_assert_cmpuint (count_corners (play), ==, 1);
}

static void
effects_change_variables (void)
{
  g_autoptr (MwTestPlay) play =
    mw_test_garden_new ("'objects': [{'name': 'Gorse', 'noun': 'Bush'}, " OAK "], " BOARDS);
  float health = 0;

  mw_test_write (play, "A", "Bush Heal");
  mw_test_write (play, "B", "Tree Shine");
  take_steps (play, 20);
  mw_assert_ok (mw_object_get_variable (play->world, mw_world_find_object (play->world, "Gorse"),
                                        mw_test_play_find (play, MW_RECORD_VARIABLE, "Health"),
                                        &health));
  g_assert_cmpfloat_with_epsilon (health, 30, 0.001);
  mw_assert_ok (mw_variable_get (play->world, (MwAgentId){ 0 },
                                 mw_test_play_find (play, MW_RECORD_VARIABLE, "Glow"), &health));
  g_assert_cmpfloat_with_epsilon (health, 2, 0.001);
}

static void
the_game_is_told_of_its_own_effects (void)
{
  g_autoptr (MwTestPlay) play = mw_test_garden_new ("'objects': [" OAK "], " BOARDS);
  const MwExpectedHandler *handler = mw_library_get_handler (play->library, 0);

  g_assert_cmpint (handler->kind, ==, MW_HANDLER_EFFECT);
  mw_test_write (play, "A", "Tree Sing");
  take_steps (play, 1);
  g_assert_cmpstr (mw_world_get_event (play->world, 0)->text, ==, handler->name);
  g_assert_cmpstr (mw_world_get_event (play->world, 0)->thing.name, ==, "Oak");
}

static void
what_leaves_nothing_is_removed_or_dies (void)
{
  g_autoptr (MwTestPlay) play = mw_test_garden_new (
    "'agents': [{'name': 'Ann', 'character': 'Person', 'x': 9}], 'objects': [" OAK "], " BOARDS);

  mw_test_write (play, "A", "Tree Flash");
  mw_test_write (play, "B", "Person Is Tree");
  take_steps (play, 4);
  assert_thing (play, "Ann", "Tree Flare");
  take_steps (play, 1);
  g_assert_cmpuint (mw_world_count_objects (play->world), ==, 0);
  g_assert_false (mw_test_play_state (play, "Ann").alive);
  mw_assert_ok (mw_world_clear_words (play->world));
  mw_assert_ok (mw_world_swap_library (play->world, play->library));
  take_steps (play, 1);
  assert_thing (play, "Ann", "none");
}

static void
a_fire_is_heard_as_its_maker (void)
{
  g_autoptr (MwTestPlay) play = mw_test_garden_new (
    "'agents': [{'name': 'Ann', 'character': 'Listener', 'x': 3}], 'objects': [" OAK "], " BOARDS);

  mw_test_write (play, "A", "Tree Burn");
  const char *log = mw_test_play_run (play, 1, "task_started task_ended");
  mw_assert_contains (log, "task_started Shout Oak");
  /* There is no board of the name that the task writes on. */
  mw_assert_contains (log, "failed");
}

static void
a_swap_follows_the_new_vocabulary (void)
{
  g_autoptr (MwTestPlay) play =
    mw_test_garden_new ("'objects': [" OAK ", {'name': 'Gorse', 'noun': 'Bush'}], " BOARDS);

  mw_test_write (play, "A", "Tree Is Rock");
  mw_test_write (play, "B", "Bush Float");
  take_steps (play, 1);
  mw_test_play_swap (play,
                     "{'nouns': [{'name': 'Bush'}, {'name': 'Tree'}],"
                     " 'verbs': [{'name': 'Float', 'two_word_effect': 'Damp'}, {'name': 'Is'}],"
                     " 'effects': [{'name': 'Damp', 'kind': 'wet'}],"
                     " 'scenes': [{'name': 'Garden'}]}");
  g_assert_cmpint (state_of (play, "A").sentence.flaw, ==, MW_FLAW_UNKNOWN_WORD);
  take_steps (play, 1);
  assert_thing (play, "Oak", "Tree");
  assert_thing (play, "Gorse", "Bush Damp");
}

static void
assert_only_removal (MwTestPlay *play, const char *thing, const char *text)
{
  take_steps (play, 1);
  g_assert_cmpuint (mw_world_count_events (play->world), ==, 1);

  const MwEvent *event = mw_world_get_event (play->world, 0);
  g_assert_cmpint (event->kind, ==, MW_EVENT_EFFECT_REMOVED);
  g_assert_cmpuint (event->effect, ==, 0);
  g_assert_cmpstr (event->thing.name, ==, thing);
  g_assert_cmpstr (event->text, ==, text);
}

static void
an_effect_that_the_library_loses_is_reported_as_removed (void)
{
  g_autoptr (MwTestPlay) play = mw_test_garden_new ("'objects': [" OAK "], " BOARDS);

  mw_test_write (play, "A", "Tree Sing");
  take_steps (play, 1);
  g_autoptr (GBytes) singing = mw_test_play_save (play);
  mw_test_play_swap (play, "{'nouns': [{'name': 'Tree'}], 'scenes': [{'name': 'Garden'}]}");
  g_autoptr (GBytes) swapped = mw_test_play_save (play);

  assert_only_removal (play, "Oak", "sing");
  mw_assert_ok (mw_test_play_restore (play, swapped));
  assert_only_removal (play, "Oak", "sing");
  mw_assert_ok (mw_test_play_restore (play, singing));
  assert_only_removal (play, "Oak", "Singing");
}

static MwVec2
place_of (MwTestPlay *play, guint position)
{
  MwObjectDef def = MW_OBJECT_DEF_INIT;

  mw_assert_ok (mw_object_get (play->world, mw_world_get_object (play->world, position), &def));
  return mw_vec2 (def.position.x, def.position.y);
}

static MwVec2
find_nearest_other (const MwVec2 *places, guint count, guint own)
{
  MwVec2 nearest = { INFINITY, INFINITY };

  for (guint i = 0; i < count; i++)
    if (i != own
        && mw_vec2_distance (places[own], places[i]) < mw_vec2_distance (places[own], nearest))
      nearest = places[i];
  return nearest;
}

/* They move in turn, so each sees the older ones where they have just gone. One is far out. */
static void
each_of_a_throng_flees_the_very_nearest (void)
{
  g_autoptr (MwTestPlay) play = mw_test_garden_new (BOARDS);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  MwObjectDef def = MW_OBJECT_DEF_INIT;
  MwVec2 places[300];

  def.noun = mw_test_play_find (play, MW_RECORD_NOUN, "Ash");
  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    places[i].x = def.position.x = (float) g_rand_double_range (random, 0, 6);
    places[i].y = def.position.y = i == 200 ? 20 : (float) g_rand_double_range (random, 0, 6);
    mw_assert_ok (mw_object_create (play->world, &def, NULL));
  }
  mw_test_write (play, "A", "Ash Fear Ash");
  for (guint step = 0; step < 10; step++) {
    take_steps (play, 1);
    for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
      MwVec2 threat = find_nearest_other (places, G_N_ELEMENTS (places), i);
      MwVec2 expected = mw_vec2_advance (places[i], mw_vec2_direction (threat, places[i]), 0.4f);

      places[i] = place_of (play, i);
      g_assert_cmpfloat (mw_vec2_distance (places[i], expected), <, 1e-4);
    }
  }
}

static void
bad_boards_are_refused (void)
{
  g_autoptr (MwTestPlay) play = mw_test_garden_new (BOARDS);
  MwBoardId board = mw_world_find_board (play->world, "A");
  MwWord words[MW_MAX_WORDS + 1] = { { 1, 1 }, { 999, 0 } };
  MwBoardDef def = MW_BOARD_DEF_INIT;
  uint64_t hash = mw_world_hash (play->world);

  def.ring_speed = NAN;
  g_assert_cmpint (mw_board_create (play->world, &def, NULL), ==, MW_ERROR_INVALID_ARGUMENT);
  g_assert_cmpint (mw_board_set_words (play->world, board, words, 1), ==,
                   MW_ERROR_INVALID_ARGUMENT);
  g_assert_cmpint (mw_board_set_words (play->world, board, words + 1, 1), ==, MW_ERROR_NOT_FOUND);
  g_assert_cmpint (mw_board_set_words (play->world, board, words, G_N_ELEMENTS (words)), ==,
                   MW_ERROR_LIMIT);
  g_assert_cmpint (mw_board_destroy (play->world, (MwBoardId){ 0 }), ==, MW_ERROR_NOT_FOUND);
  g_assert_cmpuint (mw_world_hash (play->world), ==, hash);
}

#define BUSY_SCENE                                                                                 \
  "'objects': [" OAK ", {'name': 'Gorse', 'noun': 'Bush', 'x': 1},"                                \
  "  {'name': 'Flint', 'noun': 'Rock', 'x': 5, 'listens_as': ['Ash']}],"                           \
  "'boards': [{'name': 'A', 'ring_speed': 9, 'words': [{'noun': 'Tree'}, {'verb': 'Burn'}]},"      \
  "  {'name': 'B', 'words': [{'noun': 'Rock'}, {'verb': 'Fear'}, {'noun': 'Tree'}]}]"

static void
a_steady_fire_allocates_nothing (void)
{
  g_autoptr (MwTestPlay) play = mw_test_garden_new (BUSY_SCENE);

  take_steps (play, 20);
  guint allocations = play->memory.allocations;
  take_steps (play, 100);
  g_assert_cmpuint (play->memory.allocations, ==, allocations);
}

static void
rules_catch_up_after_each_failed_allocation (void)
{
  g_autoptr (MwTestPlay) play = mw_test_garden_new (BUSY_SCENE);
  g_autoptr (GBytes) start = mw_test_play_save (play);
  gboolean has_failed = TRUE;

  for (guint n = 1; has_failed; n++) {
    mw_assert_ok (mw_test_play_restore (play, start));
    play->memory.failing_allocation = play->memory.allocations + n;
    for (guint step = 0; step < 8; step++) {
      MwResult result = mw_world_step (play->world);

      g_assert_true (result == MW_OK || result == MW_ERROR_OUT_OF_MEMORY);
    }
    has_failed = play->memory.allocations >= play->memory.failing_allocation;
    g_assert_true (has_failed || n > 1);
    play->memory.failing_allocation = 0;
    take_steps (play, 4);
    assert_thing (play, "Oak", "Tree Fire");
    assert_thing (play, "Gorse", "Bush Fire");
    assert_thing (play, "Flint", "Rock Shy");
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runes/grammar-names-each-flaw", grammar_names_each_flaw);
  g_test_add_func ("/runes/boards-say-how-they-stand", boards_say_how_they_stand);
  g_test_add_func ("/runes/redefinitions-chain-ten-deep", redefinitions_chain_ten_deep);
  g_test_add_func ("/runes/things-tell-what-changed-them", things_tell_what_changed_them);
  g_test_add_func ("/runes/an-empty-override-is-immunity", an_empty_override_is_immunity);
  g_test_add_func ("/runes/paths-follow-on-the-same-step", paths_follow_on_the_same_step);
  g_test_add_func ("/runes/a-follower-stops-on-touching", a_follower_stops_on_touching);
  g_test_add_func ("/runes/a-follower-slides-along-a-wall", a_follower_slides_along_a_wall);
  g_test_add_func ("/runes/a-ring-reaches-for-good", a_ring_reaches_for_good);
  g_test_add_func ("/runes/a-moving-board-hides-no-other-ring", a_moving_board_hides_no_other_ring);
  g_test_add_func ("/runes/a-follower-stopped-by-a-swap-blocks-only-where-it-is",
                   a_follower_stopped_by_a_swap_blocks_only_where_it_is);
  g_test_add_func ("/runes/effects-change-variables", effects_change_variables);
  g_test_add_func ("/runes/the-game-is-told-of-its-own-effects",
                   the_game_is_told_of_its_own_effects);
  g_test_add_func ("/runes/what-leaves-nothing-is-removed-or-dies",
                   what_leaves_nothing_is_removed_or_dies);
  g_test_add_func ("/runes/a-fire-is-heard-as-its-maker", a_fire_is_heard_as_its_maker);
  g_test_add_func ("/runes/a-swap-follows-the-new-vocabulary", a_swap_follows_the_new_vocabulary);
  g_test_add_func ("/runes/an-effect-that-the-library-loses-is-reported-as-removed",
                   an_effect_that_the_library_loses_is_reported_as_removed);
  g_test_add_func ("/runes/each-of-a-throng-flees-the-very-nearest",
                   each_of_a_throng_flees_the_very_nearest);
  g_test_add_func ("/runes/bad-boards-are-refused", bad_boards_are_refused);
  g_test_add_func ("/runes/a-steady-fire-allocates-nothing", a_steady_fire_allocates_nothing);
  g_test_add_func ("/runes/rules-catch-up-after-each-failed-allocation",
                   rules_catch_up_after_each_failed_allocation);
  return g_test_run ();
}
