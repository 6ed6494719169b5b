/* World rules in a run: words played by hand, edits, frames and biographies. */

#include "lab/biography.h"
#include "lab/kept-cues.h"
#include "support/garden.h"
#include "support/runs.h"

#define SCENE                                                                                      \
  "'agents': [{'name': 'Ann', 'character': 'Person', 'y': 20}],"                                   \
  "'objects': [{'name': 'Oak', 'noun': 'Tree'}, {'name': 'Gorse', 'noun': 'Bush', 'x': 1},"        \
  "  {'name': 'Map', 'noun': 'Paper', 'x': 9}, {'name': 'Flint', 'noun': 'Rock', 'x': -9}],"       \
  "'boards': [{'name': 'A'}, {'name': 'B'}, {}]"

typedef struct Garden {
  MwDocument *document;
  MwRun *run;
} Garden;

static void
garden_clear (Garden *garden)
{
  mw_run_free (garden->run);
  g_object_unref (garden->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Garden, garden_clear)

static Garden
open_garden (void)
{
  g_autofree char *json = mw_test_dup_garden (SCENE);
  MwDocument *document = mw_test_document_new (json);

  return (Garden){ document, mw_test_run_new (document, "Garden") };
}

static MwRowId
find (Garden *garden, const char *path)
{
  g_autofree char *whole = g_strconcat ("scenes/Garden/", path, NULL);

  return mw_test_find_row (garden->document, whole);
}

static void
play_for (Garden *garden, double seconds)
{
  mw_test_go_to (garden->run, mw_run_get_time (garden->run) + seconds);
}

static void
lay (Garden *garden, const char *board, const char *text)
{
  MwLiveCue cue = { MW_LIVE_CUE_SET_WORDS, .record = find (garden, board) };

  g_assert_true (mw_words_parse (garden->document, text, &cue.words, NULL));
  g_assert_true (mw_run_cue (garden->run, &cue, NULL));
  play_for (garden, 0.1);
}

static void
assert_story (Garden *garden, const char *path, const char *expected)
{
  g_autoptr (MwBiography) biography = mw_biography_new (garden->run, find (garden, path));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < biography->n_facts; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", biography->facts[i].text);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
played_words_replay_and_can_be_kept (void)
{
  g_auto (Garden) garden = open_garden ();

  play_for (&garden, 1);
  lay (&garden, "boards/3", "tree is rock");
  lay (&garden, "boards/3", "tree burn");
  mw_test_go_to (garden.run, 3);
  g_autofree char *played = mw_test_dup_log (garden.run);
  mw_assert_contains (played, "\"event\": \"fire_spread\", \"object\": \"Oak\", \"to\": \"Gorse\"");

  guint64 hash = mw_test_get_hash (garden.run);
  mw_test_go_to (garden.run, 0);
  mw_test_go_to (garden.run, 3);
  g_assert_cmpuint (mw_test_get_hash (garden.run), ==, hash);

  g_autoptr (MwFrame) frame = mw_frame_new (garden.run, 0);
  g_assert_true (mw_keep_cues (garden.document, frame, NULL));
  g_autoptr (MwRun) kept = mw_test_run_new (garden.document, "Garden");
  mw_test_go_to (kept, 3);
  g_autofree char *replayed = mw_test_dup_log (kept);
  g_assert_cmpstr (replayed, ==, played);
}

static void
edits_reach_a_running_scene (void)
{
  g_auto (Garden) garden = open_garden ();
  MwWordList list;

  lay (&garden, "boards/A", "tree float");
  mw_test_set_number (garden.document, "scenes/Garden/boards/A", "x", 4);
  MwRow *alias = mw_row_new (MW_ROW_ALIAS);
  mw_row_set_text (alias, "noun", "Tree");
  mw_document_insert (garden.document, find (&garden, "objects/Flint"),
                      mw_schema_get_field (MW_ROW_OBJECT, "listens_as"), 0, alias, NULL);
  mw_test_swap (garden.run, garden.document);
  play_for (&garden, 0.1);

  g_autoptr (MwFrame) moved = mw_frame_new (garden.run, 0);
  g_assert_cmpfloat (moved->boards[0].position.x, ==, 4);
  g_assert_cmpstr (moved->boards[0].sentence, ==, "TREE FLOAT");
  g_assert_true (moved->objects[3].nature.is_floating);

  mw_words_parse (garden.document, "tree is cloud", &list, NULL);
  mw_document_set_words (garden.document, find (&garden, "boards/A"), &list, NULL);
  mw_test_swap (garden.run, garden.document);
  play_for (&garden, 0.1);
  g_autoptr (MwFrame) rewritten = mw_frame_new (garden.run, 0);
  g_assert_cmpstr (rewritten->objects[0].noun, ==, "Cloud");
  g_assert_false (rewritten->objects[3].nature.is_floating);

  mw_document_remove (garden.document, find (&garden, "boards/A"));
  mw_test_swap (garden.run, garden.document);
  play_for (&garden, 0.1);
  assert_story (&garden, "objects/Oak", "It is Tree, as it was at first.");
}

static void
boards_say_why_they_do_nothing (void)
{
  static const char *const readings[][4] = {
    { "tree burn", "tree hide", "Overruled by B",
      "It rests while the newer TREE HIDE, on B, owns TREE." },
    { "tree burn", "burn is wet", "In force, as WET", "Each Tree gets the effect Damp." },
    { "tree burn", "burn is fear", "Not a sentence: needs a second noun",
      "Not a sentence: BURN now means FEAR, which has no effect with one noun." },
    { "burn is wet", "wet is burn", "Goes round in a loop",
      "Its redefinitions go round in a loop, so BURN means what it did." },
    { "tree rock", "", "Not a sentence: no verb",
      "Not a sentence: the second word must be a verb." },
  };
  g_auto (Garden) garden = open_garden ();

  for (gsize i = 0; i < G_N_ELEMENTS (readings); i++) {
    lay (&garden, "boards/A", readings[i][0]);
    lay (&garden, "boards/B", readings[i][1]);

    g_autoptr (MwFrame) frame = mw_frame_new (garden.run, 0);
    g_assert_cmpstr (frame->boards[0].verdict, ==, readings[i][2]);
    g_assert_cmpstr (frame->boards[0].meaning, ==, readings[i][3]);
  }
}

static void
a_biography_names_the_sentence_or_the_fire (void)
{
  g_auto (Garden) garden = open_garden ();

  lay (&garden, "boards/A", "person is cloud");
  assert_story (&garden, "agents/Ann",
                "It is Cloud. At first it was Person. PERSON IS CLOUD, on A, transforms it. "
                "Floating: every Cloud has it.");
  lay (&garden, "boards/A", "tree burn");
  lay (&garden, "boards/B", "paper burn");
  play_for (&garden, 1);
  assert_story (&garden, "objects/Oak",
                "It is Tree, as it was at first. Fire since 0:00.20: from TREE BURN, on A.");
  assert_story (&garden, "objects/Gorse",
                "It is Bush, as it was at first. Fire since 0:00.50: it spread from Oak.");
  assert_story (
    &garden, "objects/Map",
    "It is Ash. At first it was Paper. Blaze burned it down to Ash at 0:00.80, for good.");

  lay (&garden, "boards/B", "rock flash");
  play_for (&garden, 1);
  g_autoptr (MwBiography) flint = mw_biography_new (garden.run, find (&garden, "objects/Flint"));
  g_assert_cmpstr (flint->facts[0].text, ==, "It is gone from the scene.");
  mw_assert_contains (flint->history[1].text, "Flint burns away.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sentences/played-words-replay-and-can-be-kept",
                   played_words_replay_and_can_be_kept);
  g_test_add_func ("/sentences/edits-reach-a-running-scene", edits_reach_a_running_scene);
  g_test_add_func ("/sentences/boards-say-why-they-do-nothing", boards_say_why_they_do_nothing);
  g_test_add_func ("/sentences/a-biography-names-the-sentence-or-the-fire",
                   a_biography_names_the_sentence_or_the_fire);
  return g_test_run ();
}
