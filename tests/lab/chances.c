/* What Why says would have made a loser win is true when it is tried. */

#include "lab/chances.h"

#include <math.h>

#include "formats/examples.h"
#include "lab/agents.h"
#include "support/runs.h"

#define HUNGER "{'input': 'variable', 'variable': 'Hunger', 'to': 100}"
#define HUNGRY "'considerations': [" HUNGER "]"
#define FALLING "'curve': {'keys': [{'x': 0, 'y': 1}, {'x': 1, 'y': 0}]}"
#define NEAR "'target': 'object', 'considerations': [{'input': 'distance', 'to': 10, " FALLING "}]"

/* Ann has two tasks, A and B, and thinks twice a second. Her hunger is 20, and a pot is 9 m off. */
static MwDocument *
document_new (const char *a, const char *b)
{
  g_autofree char *json = g_strdup_printf (
    "{'variables': [{'name': 'Hunger', 'initial': 20}], 'nouns': [{'name': 'Pot'}],"
    " 'tasks': [{'name': 'A', %s}, {'name': 'B', %s}],"
    " 'brains': [{'name': 'Mind', 'tasks': ['A', 'B'], 'think_interval': 0.5}],"
    " 'characters': [{'name': 'Person', 'brain': 'Mind'}],"
    " 'scenes': [{'name': 'Room', 'agents': [{'name': 'Ann', 'character': 'Person'}],"
    "   'objects': [{'name': 'Pot', 'noun': 'Pot', 'x': 9}]}]}",
    a, b);
  return mw_test_document_new (json);
}

static MwAgentId
find_ann (const MwRun *run)
{
  return mw_world_find_agent (mw_run_get_world (run), "Ann");
}

static MwChances *
ask_ann (MwDocument *document, double time)
{
  g_autoptr (MwRun) run = mw_test_run_new (document, "Room");

  mw_test_go_to (run, time);
  g_autoptr (MwMoment) moment = mw_moment_new_at_decision (run, find_ann (run));
  return mw_chances_new (moment, NULL);
}

static void
a_loser_is_told_what_would_make_it_win (void)
{
  static const struct {
    const char *a, *b;
    double time;
    const char *text;
  } cases[] = {
    { "'weight': 0.505", HUNGRY, 0, "Would win if Hunger were over 51" },
    /* The margin counts, once A runs. */
    { "'weight': 0.505", HUNGRY, 1, "Would win if Hunger were over 66" },
    { "'weight': 0.505, 'interruptible': false", HUNGRY, 1,
      "Would be next if Hunger were over 51" },
    { "'weight': 0.375", NEAR, 0, "Would win if Distance to target were under 6.2 m" },
    /* A shared input moves both: A is 0.302 + hunger / 2. */
    { "'weight': 0.5, 'base_score': 0.302, " HUNGRY, HUNGRY, 0,
      "Would win if Hunger were over 61" },
    { HUNGRY, "'weight': 0.105", 0, "Would win if Hunger were under 10" },
    { NEAR, "'weight': 0.055", 0,
      "Would win if Distance to target for A (Pot) were between 9.5 m and 20 m" },
    { "'weight': 0.505", "'weight': 0.1", 0, "Would win if its weight were over 0.51" },
    { "'weight': 0.5", "'conditions': [{'input': 'severity', 'low': 'Medium'}]", 0,
      "Would win if Severity were at least Medium" },
    { "'weight': 0.5",
      "'conditions': [{'input': 'variable', 'variable': 'Hunger', 'low': 37, 'high': 37}]", 0,
      "Would win if Hunger were 37" },
    { "'weight': 0.505", "'conditions': [{'input': 'alertness', 'low': 'Strong'}], " HUNGRY, 0,
      "Would win if Alertness were Strong and Hunger were over 51" },
    { "'weight': 0.1", "'cooldown': 5, 'tree': [{'node': 'wait'}]", 2,
      "Would win if it were not cooling down" },
    { "'weight': 0.5", "'conditions': [{'input': 'signal_is', 'low': 1}]", 0,
      "Would win if “Signal is sight” were true" },
    { "'weight': 0.5",
      "'conditions': [{'input': 'variable', 'variable': 'Hunger', 'high': 30, 'not': true}]", 0,
      "Would win if Hunger were over 31" },
    { "'weight': 0.1, 'forced': true", HUNGRY, 0, NULL },
    { "'weight': 0.1", "'target': 'signal'", 0, NULL },
    { "'weight': 0.1", "'enabled': false", 0, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (MwDocument) document = document_new (cases[i].a, cases[i].b);
    g_autoptr (MwChances) chances = ask_ann (document, cases[i].time);

    g_assert_cmpuint (chances->n_candidates, ==, 2);
    g_assert_cmpstr (chances->n_items ? chances->items[0].text : NULL, ==, cases[i].text);
  }
}

static void
a_distance_is_true_when_the_pot_is_moved (void)
{
  g_autoptr (MwDocument) document = document_new ("'weight': 0.375", NEAR);
  g_autoptr (MwChances) chances = ask_ann (document, 0);

  for (int past = 0; past <= 1; past++) {
    mw_test_set_number (document, "scenes/Room/objects/Pot", "x",
                        chances->items[0].terms[0].high + past / 10.0);
    g_autoptr (MwRun) run = mw_test_run_new (document, "Room");

    mw_test_go_to (run, 0);
    g_assert_nonnull (mw_test_find_event (run, MW_EVENT_TASK_STARTED, "Ann", past ? "A" : "B"));
  }
}

/* Both want the one pot on the same step, and Bo gets it. Ann then idles, so Idle is no loser. */
static void
nothing_is_promised_of_a_target_taken_on_that_step (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'variables': [{'name': 'Hunger', 'initial': 90}], 'nouns': [{'name': 'Pot'}],"
    " 'tasks': [{'name': 'Idle', 'weight': 0.2},"
    "   {'name': 'Eat', 'target': 'object', 'max_per_target': 1, " HUNGRY "}],"
    " 'brains': [{'name': 'Mind', 'tasks': ['Idle', 'Eat']}],"
    " 'characters': [{'name': 'Person', 'brain': 'Mind'}],"
    " 'scenes': [{'name': 'Room', 'objects': [{'name': 'Pot', 'noun': 'Pot', 'x': 9}], 'agents':"
    "   [{'name': 'Bo', 'character': 'Person'}, {'name': 'Ann', 'character': 'Person', 'y': "
    "3}]}]}");
  g_autoptr (MwChances) chances = ask_ann (document, 0);

  g_assert_cmpuint (chances->n_items, ==, 0);
}

static void
a_stopped_search_gives_nothing (void)
{
  g_autoptr (MwDocument) document = document_new ("'weight': 0.5", HUNGRY);
  g_autoptr (MwRun) run = mw_test_run_new (document, "Room");
  g_autoptr (MwMoment) moment = mw_moment_new_now (run, find_ann (run));
  MwProgress progress = { 0 };

  mw_cancel_request (&progress.cancel);
  g_assert_null (mw_chances_new (moment, &progress));
}

/* ---- Over the examples ---- */

typedef struct Trial {
  const MwChances *chances;
  const MwWhy *why;
  GRand *random;
  guint n_supposed, n_real;
} Trial;

/* The limit that is named, and then anywhere in what is promised. */
static float
pick_value (const MwChanceTerm *term, GRand *random, guint attempt)
{
  double far = 3 * fabs (term->supposition.value) + 1;
  double low = isinf (term->low) ? term->high - far : term->low;
  double high = isinf (term->high) ? term->low + far : term->high;

  if (attempt == 0 || term->low == term->high)
    return term->supposition.value;
  return (float) MAX (g_rand_double_range (random, low, high),
                      term->supposition.kind == MW_SUPPOSE_WEIGHT ? 0 : -INFINITY);
}

static void
try_by_supposing (MwWorld *world, MwAgentId agent, void *user_data)
{
  Trial *trial = user_data;
  const MwDecision *decision = NULL;

  g_assert_cmpint (mw_agent_suppose (world, agent, NULL, 0, &decision), ==, MW_OK);
  g_assert_cmpint (decision->outcome, ==, trial->why->outcome);
  for (guint i = 0; i < decision->candidate_count; i++)
    if (trial->why->candidates[i].has_total)
      g_assert_cmpfloat (decision->candidates[i].choice.total, ==, trial->why->candidates[i].total);

  for (guint i = 0; i < trial->chances->n_items * 4; i++) {
    const MwChance *chance = &trial->chances->items[i / 4];
    MwSupposition suppositions[MW_MAX_SUPPOSITIONS];

    for (guint j = 0; j < chance->n_terms; j++) {
      suppositions[j] = chance->terms[j].supposition;
      suppositions[j].value = pick_value (&chance->terms[j], trial->random, i % 4);
    }
    g_test_message ("%s at %g: %s", trial->why->agent, trial->why->time, chance->text);
    g_assert_cmpint (mw_agent_suppose (world, agent, suppositions, chance->n_terms, &decision), ==,
                     MW_OK);
    g_assert_cmpint (chance->must_wait ? decision->winner : decision->chosen, ==,
                     chance->candidate);
    trial->n_supposed++;
  }
}

/* The agent's own variable that a term is about, or NULL. */
static const MwRow *
find_variable (MwDocument *document, const MwChanceTerm *term)
{
  const MwRow *row = mw_document_get_row (document, term->source);

  if (term->supposition.kind == MW_SUPPOSE_CONSIDERATION && mw_row_has (row, "shared"))
    row = mw_row_get_target (row, "shared");
  if (term->supposition.kind > MW_SUPPOSE_CONDITION
      || mw_row_get_choice (row, "input") != MW_INPUT_VARIABLE
      || mw_row_get_choice (row, "of") != MW_OF_SELF)
    return NULL;
  return mw_row_get_target (row, "variable");
}

/* Just before the decision, sets the variable or else edits the weight. Gives what it was. */
static float
really_set (MwDocument *document, MwRun *run, const MwWhy *why, const MwChanceTerm *term,
            float value)
{
  const MwRow *variable = find_variable (document, term);
  float before = 0;

  mw_test_go_to (run, why->time - 1.0 / mw_world_get_tick_rate (mw_run_get_world (run)));
  if (!variable) {
    before = (float) mw_row_get_number (mw_document_get_row (document, term->source), term->field);
    g_assert_true (mw_document_set_number (document, term->source, term->field, value, NULL));
    mw_test_swap (run, document);
    return before;
  }

  const MwWorld *world = mw_run_get_world (run);
  MwLiveCue cue = { .kind = MW_LIVE_CUE_SET_VARIABLE,
                    .agent = why->agent_source,
                    .record = mw_row_get_id (variable),
                    .value = value };
  mw_variable_get (
    world, mw_lab_find_agent (world, cue.agent),
    mw_library_find_source (mw_world_get_library (world), MW_RECORD_VARIABLE, cue.record), &before);
  g_assert_true (mw_run_cue (run, &cue, NULL));
  return before;
}

static void
try_for_real (Trial *trial, MwDocument *document, MwRun *run, MwAgentId agent,
              const MwChance *chance)
{
  const MwChanceTerm *term = &chance->terms[0];

  if (chance->n_terms > 1 || trial->why->time == 0
      || (term->supposition.kind != MW_SUPPOSE_WEIGHT && !find_variable (document, term)))
    return;

  float before = really_set (document, run, trial->why, term, term->supposition.value);
  g_assert_true (mw_run_step (run, NULL));

  g_autoptr (MwWhy) after = mw_run_explain (run, agent);
  const MwWhyCandidate *loser = &after->candidates[chance->candidate];
  g_test_message ("For real, %s at %g: %s", after->agent, after->time, chance->text);
  g_assert_cmpfloat (after->time, ==, trial->why->time);
  g_assert_true (chance->must_wait ? loser->won : loser->chosen);
  really_set (document, run, trial->why, term, before);
  trial->n_real++;
}

static void
try_a_moment (Trial *trial, MwDocument *document, MwRun *run)
{
  const MwWorld *world = mw_run_get_world (run);
  MwAgentId agent = mw_world_get_agent (
    world, (guint) g_rand_int_range (trial->random, 0, (int) mw_world_count_agents (world)));
  guint64 hash = mw_test_get_hash (run);
  g_autoptr (MwWhy) why = mw_run_explain (run, agent);
  g_autoptr (MwMoment) moment = mw_moment_new_at_decision (run, agent);

  if (!why)
    return;
  g_autoptr (MwChances) chances = mw_chances_new (moment, NULL);
  g_assert_true (mw_chances_fit (chances, why));
  g_assert_cmphex (mw_test_get_hash (run), ==, hash);

  trial->chances = chances;
  trial->why = why;
  mw_moment_visit (moment, try_by_supposing, trial);
  for (guint i = 0; i < chances->n_items; i++)
    try_for_real (trial, document, run, agent, &chances->items[i]);
}

static void
every_chance_in_the_examples_is_true (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  Trial trial = { .random = random };

  for (guint i = 0; i < mw_examples_count (); i++) {
    g_autoptr (MwDocument) document = mw_examples_load (mw_examples_get (i)->id, NULL);
    g_autoptr (MwRun) run = mw_test_run_new (
      document, mw_row_get_name (mw_document_get_record (document, MW_ROW_SCENE, 0)));

    for (guint j = 0; j < 8; j++) {
      mw_test_go_to (run, 4 * (j + g_rand_double (random)));
      try_a_moment (&trial, document, run);
    }
  }
  g_test_message ("%u supposed, %u for real", trial.n_supposed, trial.n_real);
  g_assert_cmpuint (trial.n_supposed, >, 200);
  g_assert_cmpuint (trial.n_real, >, 25);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chances/a-loser-is-told-what-would-make-it-win",
                   a_loser_is_told_what_would_make_it_win);
  g_test_add_func ("/chances/a-distance-is-true-when-the-pot-is-moved",
                   a_distance_is_true_when_the_pot_is_moved);
  g_test_add_func ("/chances/nothing-is-promised-of-a-target-taken-on-that-step",
                   nothing_is_promised_of_a_target_taken_on_that_step);
  g_test_add_func ("/chances/a-stopped-search-gives-nothing", a_stopped_search_gives_nothing);
  g_test_add_func ("/chances/every-chance-in-the-examples-is-true",
                   every_chance_in_the_examples_is_true);
  return g_test_run ();
}
