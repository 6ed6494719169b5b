#include "support/garden.h"

#include "engine/library/bounds.h"

static const char vocabulary[] =
  "'variables': [{'name': 'Health', 'initial': 50}, {'name': 'Glow', 'scope': 'world'}],"
  "'noises': [{'name': 'Crackle'}],"
  "'tasks': [{'name': 'Fetch', 'target': 'object', 'target_noun': 'Well', 'target_range': 100,"
  "           'cooldown': 100, 'tree': [{'node': 'move_to'}]},"
  "          {'name': 'Shout', 'target': 'signal', 'cooldown': 100,"
  "           'conditions': [{'input': 'has_effect', 'effect': 'Fire', 'of': 'target', 'low': 1}],"
  "           'tree': [{'node': 'set_words', 'board': 'Nowhere'}]}],"
  "'brains': [{'name': 'Walker', 'tasks': ['Fetch']}, {'name': 'Listener', 'tasks': ['Shout']}],"
  "'characters': [{'name': 'Person', 'noun': 'Person'}, {'name': 'Walker', 'brain': 'Walker'},"
  "               {'name': 'Listener', 'brain': 'Listener'}],"
  "'nouns': ["
  "  {'name': 'Tree', 'blocks_sight': true, 'flammable': true},"
  "  {'name': 'Rock', 'blocks_movement': true, 'radius': 1},"
  "  {'name': 'Bush', 'flammable': true, 'variables': [{'variable': 'Health', 'value': 10}]},"
  "  {'name': 'Cloud', 'inherent': ['Floating']},"
  "  {'name': 'Reed', 'flammable': true, 'inherent': ['Damp']},"
  "  {'name': 'Stump', 'listens_as': ['Tree'], 'overrides': [{'verb': 'Float'}]},"
  "  {'name': 'Paper', 'flammable': true, 'overrides': [{'verb': 'Burn', 'effect': 'Blaze'}]},"
  "  {'name': 'Person', 'flammable': true}, {'name': 'Ash'}, {'name': 'Well', 'radius': 0}],"
  "'verbs': [{'name': 'Is'}, {'name': 'Burn', 'two_word_effect': 'Fire'},"
  "  {'name': 'Wet', 'two_word_effect': 'Damp', 'three_word_effect': 'Damp'},"
  "  {'name': 'Float', 'two_word_effect': 'Floating'}, {'name': 'Hide', 'two_word_effect': "
  "'Hidden'},"
  "  {'name': 'Follow', 'three_word_effect': 'Drawn'}, {'name': 'Fear', 'three_word_effect': "
  "'Shy'},"
  "  {'name': 'Heal', 'two_word_effect': 'Mending'}, {'name': 'Shine', 'two_word_effect': "
  "'Shining'},"
  "  {'name': 'Sing', 'two_word_effect': 'Singing'}, {'name': 'Flash', 'two_word_effect': "
  "'Flare'}],"
  "'effects': [{'name': 'Fire', 'kind': 'burn', 'noise': 'Crackle', 'spread_delay': 0.3},"
  "  {'name': 'Blaze', 'kind': 'burn', 'spread_delay': 0.2, 'burn_time': 0.5, 'burns_into': 'Ash'},"
  "  {'name': 'Flare', 'kind': 'burn', 'spread_radius': 0, 'burn_time': 0.4},"
  "  {'name': 'Damp', 'kind': 'wet'}, {'name': 'Floating', 'kind': 'float'},"
  "  {'name': 'Hidden', 'kind': 'hide'}, {'name': 'Drawn', 'kind': 'move_toward', 'speed': 2},"
  "  {'name': 'Shy', 'kind': 'move_away', 'speed': 4},"
  "  {'name': 'Mending', 'kind': 'change_variable', 'variable': 'Health', 'rate': 10},"
  "  {'name': 'Shining', 'kind': 'change_variable', 'variable': 'Glow'},"
  "  {'name': 'Singing', 'kind': 'host', 'handler': 'sing'}]";

char *
mw_test_dup_garden (const char *scene)
{
  return g_strdup_printf ("{%s, 'scenes': [{'name': 'Garden', 'tick_rate': 10, %s}]}", vocabulary,
                          scene);
}

MwTestPlay *
mw_test_garden_new (const char *scene)
{
  g_autofree char *json = mw_test_dup_garden (scene);

  return mw_test_play_new (json);
}

guint
mw_test_read_words (MwTestPlay *play, const char *text, MwWord *out_words)
{
  g_auto (GStrv) names = g_strsplit (text, " ", MW_MAX_WORDS);
  guint count = 0;

  for (; names[count]; count++) {
    MwNounId noun = mw_library_find (play->library, MW_RECORD_NOUN, names[count]);

    out_words[count] =
      (MwWord){ noun, noun ? 0 : mw_test_play_find (play, MW_RECORD_VERB, names[count]) };
  }
  return count;
}

void
mw_test_write (MwTestPlay *play, const char *board, const char *text)
{
  MwWord words[MW_MAX_WORDS];
  guint count = mw_test_read_words (play, text, words);

  mw_assert_ok (
    mw_board_set_words (play->world, mw_world_find_board (play->world, board), words, count));
}

MwThingId
mw_test_find_thing (MwTestPlay *play, const char *name)
{
  MwThingId thing = { mw_world_find_agent (play->world, name),
                      mw_world_find_object (play->world, name) };

  g_assert_true (thing.agent.generation != 0 || thing.object.generation != 0);
  return thing;
}

const char *
mw_test_describe_thing (MwTestPlay *play, MwThingId thing)
{
  MwThingState state = { .size = sizeof state };
  const MwThingEffect *held;

  mw_assert_ok (mw_thing_get_state (play->world, thing, &state));
  g_string_assign (play->log, state.noun
                                ? mw_library_get_name (play->library, MW_RECORD_NOUN, state.noun)
                                : "none");
  for (guint i = 0; (held = mw_thing_get_effect (play->world, thing, i)); i++)
    g_string_append_printf (play->log, " %s",
                            mw_library_get_name (play->library, MW_RECORD_EFFECT, held->effect));
  return play->log->str;
}
