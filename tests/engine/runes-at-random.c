/* Random sentences, made and broken in random order in random gardens. */

#include "engine/library/bounds.h"
#include "support/garden.h"

enum {
  N_GARDENS = 40,
  N_OBJECTS = 14,
  N_AGENTS = 2,
  N_BOARDS = 7,
  N_CHANGES = 40,
};

/* Few enough that loops of nouns and of verbs are common. The fiery verbs come last. */
static const char *const nouns[] = { "Tree", "Rock",  "Bush",  "Cloud",
                                     "Reed", "Stump", "Paper", "Person" };
static const char *const verbs[] = { "Wet", "Float", "Hide", "Follow", "Fear", "Burn", "Flash" };
#define N_TAME_VERBS 5

typedef struct Garden {
  GRand *random;
  MwTestPlay *play;
  MwTestPlay *twin; /* restored from `play` before each step, so that it judges every thing anew */
  guint n_verbs;
} Garden;

typedef struct Tally {
  guint loops, transformations, spreads, consequences;
} Tally;

static guint
draw (Garden *garden, guint count)
{
  return (guint) g_rand_int_range (garden->random, 0, (gint32) count);
}

static const char *
draw_noun (Garden *garden)
{
  return nouns[draw (garden, G_N_ELEMENTS (nouns))];
}

static void
open_row (Garden *garden, GString *json, const char *prefix, guint number)
{
  guint x = draw (garden, 9), y = draw (garden, 9);

  g_string_append_printf (json, "%s{'name': '%s%u', 'x': %u, 'y': %u", number > 0 ? ", " : "",
                          prefix, number, x, y);
}

static char *
dup_scene (Garden *garden)
{
  GString *json = g_string_new ("'agents': [");

  for (guint i = 0; i < N_AGENTS; i++) {
    open_row (garden, json, "A", i);
    g_string_append (json, ", 'character': 'Person'}");
  }
  g_string_append (json, "], 'objects': [");
  for (guint i = 0; i < N_OBJECTS; i++) {
    open_row (garden, json, "O", i);
    if (draw (garden, 5) == 0)
      g_string_append_printf (json, ", 'listens_as': ['%s']", draw_noun (garden));
    g_string_append_printf (json, ", 'noun': '%s'}", draw_noun (garden));
  }
  g_string_append (json, "], 'boards': [");
  for (guint i = 0; i < N_BOARDS; i++) {
    open_row (garden, json, "B", i);
    g_string_append_printf (json, ", 'ring_speed': %u}", draw (garden, 2) * 12);
  }
  g_string_append_c (json, ']');
  return g_string_free (json, FALSE);
}

static char *
dup_sentence (Garden *garden)
{
  const char *noun = draw_noun (garden), *other_noun = draw_noun (garden);
  const char *verb = verbs[draw (garden, garden->n_verbs)];
  const char *other_verb = verbs[draw (garden, garden->n_verbs)];

  switch (draw (garden, 9)) {
  case 0:
    return g_strdup ("");
  case 1:
  case 2:
    return g_strjoin (" ", noun, verb, NULL);
  case 3:
    return g_strjoin (" ", noun, verb, other_noun, NULL);
  case 4:
  case 5:
  case 6:
    return g_strjoin (" ", noun, "Is", other_noun, NULL);
  default:
    return g_strjoin (" ", verb, "Is", other_verb, NULL);
  }
}

static void
step (Garden *garden, Tally *tally)
{
  MwWorld *world = garden->play->world;
  g_autoptr (GBytes) snapshot = mw_test_play_save (garden->play);

  mw_assert_ok (mw_test_play_restore (garden->twin, snapshot));
  mw_assert_ok (mw_world_step (garden->twin->world));
  mw_assert_ok (mw_world_step (world));
  g_assert_cmpuint (mw_world_hash (world), ==, mw_world_hash (garden->twin->world));
  g_assert_cmpuint (mw_world_count_events (world), ==, mw_world_count_events (garden->twin->world));

  for (guint i = 0; i < mw_world_count_events (world); i++) {
    tally->transformations += mw_world_get_event (world, i)->kind == MW_EVENT_NOUN_CHANGED;
    tally->spreads += mw_world_get_event (world, i)->kind == MW_EVENT_FIRE_SPREAD;
  }
}

static void
write_on (Garden *garden, guint number, const char *text, Tally *tally)
{
  g_autofree char *board = g_strdup_printf ("B%u", number);
  MwBoardState state = { .size = sizeof state };
  MwWorld *world = garden->play->world;

  mw_test_write (garden->play, board, text);
  mw_assert_ok (mw_board_get_state (world, mw_world_get_board (world, number), &state));
  tally->loops +=
    state.status == MW_BOARD_LOOPING && state.sentence.subject.verb != state.sentence.object.verb;
  for (guint steps = draw (garden, 4); steps > 0; steps--)
    step (garden, tally);
}

/* Whether it has burned down or away, or burns with a fire that spread to it and has no effect
 * beside that but its noun's own. */
static gboolean
shows_consequences_of_fire (MwWorld *world, MwThingId thing)
{
  MwThingState state = { .size = sizeof state };
  const MwThingEffect *held;

  if (mw_thing_get_state (world, thing, &state) == MW_ERROR_NOT_FOUND)
    return TRUE;
  g_assert_cmpuint (state.noun, ==, state.original);
  g_assert_true (state.burned_by != 0 || state.original == state.given);
  for (guint i = 0; (held = mw_thing_get_effect (world, thing, i)); i++)
    g_assert_cmpint (held->cause, !=, MW_CAUSE_SENTENCE);
  return state.burned_by != 0 || state.is_burning;
}

static void
try_garden (Garden *garden, Tally *tally)
{
  g_autoptr (GPtrArray) originals = g_ptr_array_new_with_free_func (g_free);
  MwThingId things[N_AGENTS + N_OBJECTS] = { 0 };
  MwWorld *world = garden->play->world;
  guint first = draw (garden, N_BOARDS), stride = 1 + draw (garden, N_BOARDS - 1);

  step (garden, tally);
  for (guint i = 0; i < G_N_ELEMENTS (things); i++) {
    things[i] =
      (MwThingId){ mw_world_get_agent (world, i), mw_world_get_object (world, i - N_AGENTS) };
    g_ptr_array_add (originals, g_strdup (mw_test_describe_thing (garden->play, things[i])));
  }

  for (guint i = 0; i < N_CHANGES; i++) {
    g_autofree char *sentence = dup_sentence (garden);

    write_on (garden, draw (garden, N_BOARDS), sentence, tally);
  }
  /* The number of boards is prime, so any stride comes to all. */
  for (guint i = 0; i < N_BOARDS; i++)
    write_on (garden, (first + i * stride) % N_BOARDS, "", tally);
  step (garden, tally);

  for (guint i = 0; i < G_N_ELEMENTS (things); i++) {
    if (garden->n_verbs > N_TAME_VERBS && shows_consequences_of_fire (world, things[i]))
      tally->consequences++;
    else
      g_assert_cmpstr (mw_test_describe_thing (garden->play, things[i]), ==, originals->pdata[i]);
  }
}

static Tally
try_gardens (guint n_verbs)
{
  Tally tally = { 0 };

  for (guint32 seed = 1; seed <= N_GARDENS; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    Garden garden = { .random = random, .n_verbs = n_verbs };
    g_autofree char *scene = dup_scene (&garden);
    g_autoptr (MwTestPlay) play = garden.play = mw_test_garden_new (scene);
    g_autoptr (MwTestPlay) twin = garden.twin = mw_test_garden_new (scene);

    g_test_message ("seed %u", seed);
    try_garden (&garden, &tally);
  }
  g_assert_cmpuint (tally.loops, >, N_GARDENS / 4);
  g_assert_cmpuint (tally.transformations / N_GARDENS, >, 10);
  return tally;
}

static void
breaking_every_sentence_restores_everything (void)
{
  g_assert_cmpuint (try_gardens (N_TAME_VERBS).spreads, ==, 0);
}

static void
only_the_consequences_of_fire_remain (void)
{
  Tally tally = try_gardens (G_N_ELEMENTS (verbs));

  g_assert_cmpuint (tally.spreads, >, N_GARDENS / 2);
  g_assert_cmpuint (tally.consequences, >, N_GARDENS / 2);
  g_assert_cmpuint (tally.consequences / N_GARDENS, <, N_OBJECTS / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runes-at-random/breaking-every-sentence-restores-everything",
                   breaking_every_sentence_restores_everything);
  g_test_add_func ("/runes-at-random/only-the-consequences-of-fire-remain",
                   only_the_consequences_of_fire_remain);
  return g_test_run ();
}
