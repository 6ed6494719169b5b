/* What holds in any town: seeded random societies, in turns and in space. */
#include "support/play.h"

#define N_TOWNS 24
#define N_AGENTS 7
#define N_ITEMS 3
#define N_ACTIONS 9
#define N_CRITERIA 4
#define N_GOALS 4
#define N_STRATEGIES 10
#define MOST_STEPS 3
#define MAX_FAILURES 2

/* Each pass tries each step at most 1 + MAX_FAILURES times, and each jump begins another. */
static const guint most_tries = (MOST_STEPS * (1 + MAX_FAILURES) * (1 + MAX_FAILURES));

/* ---- Making a town ---- */

typedef struct Maker {
  GRand *random;
  GString *json;
} Maker;

#define put(self, ...) g_string_append_printf ((self)->json, __VA_ARGS__)
#define one_of(self, options) ((options)[roll ((self), 0, G_N_ELEMENTS (options) - 1)])

static int
roll (Maker *self, int least, int most)
{
  return g_rand_int_range (self->random, least, most + 1);
}

static gboolean
one_in (Maker *self, int count)
{
  return roll (self, 1, count) == 1;
}

static void
put_number (Maker *self, const char *key, int least, int most)
{
  put (self, ", '%s': %d", key, roll (self, least, most));
}

/* Rows are named by a letter and their number from 0. */
static void
put_name (Maker *self, const char *key, char letter, int count)
{
  put (self, ", '%s': '%c%d'", key, letter, roll (self, 0, count - 1));
}

static void
put_table (Maker *self, const char *key, char letter, int count, void (*fill) (Maker *, int))
{
  put (self, ", '%s': [", key);
  for (int i = 0; i < count; i++) {
    put (self, "%s{'name': '%c%d'", i > 0 ? ", " : "", letter, i);
    fill (self, i);
    put (self, "}");
  }
  put (self, "]");
}

static void
fill_item (Maker *self, int number)
{
  put (self, ", 'divisible': %s", number == 0 ? "true" : "false");
  put_number (self, "wealth", number == 0 ? 1 : 40, number == 0 ? 3 : 90);
  put_number (self, "influence", 0, 50);
}

/* Those that can be promised come first. */
#define N_PLAIN_ACTIONS 4

static void
fill_action (Maker *self, int number)
{
  static const char *const kinds[N_ACTIONS] = {
    "'outcome': 'give_item'", "'outcome': 'take_item'", "'outcome': 'kill'",
    "'speech': 'tease'",      "'speech': 'statement'",  "'speech': 'request'",
    "'speech': 'deal'",       "'speech': 'threat'",     "'speech': 'custom'",
  };
  static const char *const types[] = { "mechanic", "mechanic", "verbal", "vital" };

  put (self, ", %s, 'type': '%s'", kinds[number], one_of (self, types));
  put_number (self, "difficulty", 1, 20);
  put_number (self, "wickedness", -20, 50);
  put_number (self, "attitude_change", -40, 15);
  put_number (self, "success_chance", 20, number == 2 ? 40 : 100);
  put_number (self, "duration", 0, 1);
}

static void
fill_filter (Maker *self, int number)
{
  static const char *const values[] = { "evaluator_to_target", "target_to_evaluator",
                                        "objective_to_target", "wickedness" };

  if (number == 0) {
    put (self, ", 'subject': 'item'");
    return;
  }
  put (self, ", 'limits': [{'value': '%s'", one_of (self, values));
  put_number (self, one_in (self, 2) ? "low" : "high", -30, 30);
  put (self, "}]");
}

static void
fill_goal (Maker *self, int number)
{
  fill_filter (self, number);
  put_number (self, "importance", 1, 10);
  put_number (self, "cooldown", 0, 6);
}

static void
put_pick (Maker *self, const char *key, int n_steps)
{
  static const char *const restrictions[] = { "all_but_self", "not_objective", "not_listed",
                                              "self_only" };

  if (one_in (self, 4)) {
    put (self, ", '%s': {'restriction': '%s'", key, one_of (self, restrictions));
    put_name (self, "criterion", 'C', N_CRITERIA);
    put (self, "}");
  } else if (one_in (self, 8)) {
    put (self, ", '%s': {'step': %d}", key, roll (self, 1, n_steps));
  }
}

static void
put_deed (Maker *self, int n_actions, int n_steps)
{
  put (self, "{'action': 'A%d'", roll (self, 0, n_actions - 1));
  put_pick (self, "on", n_steps);
  if (one_in (self, 2))
    put (self, ", 'item': 'C0'");
}

static void
fill_strategy (Maker *self, int number)
{
  int n_steps = roll (self, 1, MOST_STEPS);

  put (self, ", 'goal': 'G%d', 'steps': [", number % N_GOALS);
  for (int i = 0; i < n_steps; i++) {
    put (self, "%s", i > 0 ? ", " : "");
    put_deed (self, N_ACTIONS, n_steps);
    if (one_in (self, 3))
      put_number (self, "on_failure", 1, n_steps);
    put (self, ", 'end_on_success': %s", one_in (self, 4) ? "true" : "false");
    put (self, ", 'skip_checks': %s, 'a': ", one_in (self, 4) ? "true" : "false");
    put_deed (self, N_PLAIN_ACTIONS, n_steps);
    put (self, "}, 'b': ");
    put_deed (self, N_PLAIN_ACTIONS, n_steps);
    put (self, "}}");
  }
  put (self, "]");
}

static void
fill_character (Maker *self, int number)
{
  put (self, ", 'social': true, 'brain': 'B', 'items': [{'item': 'I0'");
  put_number (self, "amount", 1, 60);
  put (self, "}, {'item': 'I%d'}]", roll (self, 1, N_ITEMS - 1));
  put_number (self, "wickedness", -50, 70);
  put_number (self, "meanness", 0, 100);
  put_number (self, "courage", 0, 100);
  put_number (self, "initial_attitude", -50, 50);
  put_number (self, "sudden_change", 0, 30);
  put_number (self, "lie_probability", 0, 100);
  put_number (self, "notice_range", 3, 12);
}

static void
fill_agent (Maker *self, int number)
{
  put (self, ", 'character': 'P%d', 'x': %d", number, number * 2);
  put_number (self, "y", 0, 6);
}

static char *
dup_town (guint32 seed, gboolean in_turns)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Maker maker = { random, g_string_new (NULL) }, *self = &maker;

  put (self,
       "{'tasks': [{'name': 'T', 'weight': 0.25, 'tree': [{'node': 'wander'}, {'node': 'wait'}]}],"
       " 'brains': [{'name': 'B', 'tasks': ['T']}], 'settings': {'max_failures': %d",
       MAX_FAILURES);
  put_number (self, "history_size", 1, 20);
  put (self, ", 'solo_assumption': %s}", one_in (self, 3) ? "true" : "false");
  put_table (self, "items", 'I', N_ITEMS, fill_item);
  put_table (self, "actions", 'A', N_ACTIONS, fill_action);
  put_table (self, "criteria", 'C', N_CRITERIA, fill_filter);
  put_table (self, "goals", 'G', N_GOALS, fill_goal);
  put_table (self, "strategies", 'S', N_STRATEGIES, fill_strategy);
  put_table (self, "characters", 'P', N_AGENTS, fill_character);
  put (self,
       ", 'scenes': [{'name': 'Town', 'mode': '%s', 'tick_rate': 5, 'seed': %u,"
       " 'walls': [{'points': [{'x': 5, 'y': 1}, {'x': 5, 'y': 4}]}],"
       " 'cues': [{'time': 9, 'cue': 'kill', 'agent': 'N1'}]",
       in_turns ? "turns" : "space", seed);
  put_table (self, "agents", 'N', N_AGENTS, fill_agent);
  put (self, "}]}");
  return g_string_free (self->json, FALSE);
}

/* ---- Watching it ---- */

typedef struct Watch {
  gboolean is_dead[N_AGENTS], has_strategy[N_AGENTS];
  guint tries[N_AGENTS];
  gint64 items[N_ITEMS + 1];
  guint *counts; /* of each kind of event */
} Watch;

static void
count_items (const MwWorld *world, gint64 totals[N_ITEMS + 1])
{
  MwHolding holding;

  for (guint i = 0; i < N_AGENTS; i++) {
    MwAgentId agent = mw_world_get_agent (world, i);

    for (guint j = 0; (holding = mw_agent_get_holding (world, agent, j)).item != 0; j++) {
      g_assert_cmpint (holding.amount, >, 0);
      totals[holding.item] += holding.amount;
    }
  }
}

static void
check_event (Watch *watch, const MwEvent *event)
{
  guint agent = event->agent.generation - 1;

  watch->counts[event->kind]++;
  /* All that befalls the dead is that what they had under way ends, and that they are robbed. */
  if (event->kind != MW_EVENT_STRATEGY_ENDED && event->kind != MW_EVENT_TASK_ENDED
      && event->kind != MW_EVENT_ITEM_MOVED)
    g_assert_false (watch->is_dead[agent]);

  if (event->kind == MW_EVENT_DIED) {
    watch->is_dead[agent] = TRUE;
  } else if (event->kind == MW_EVENT_ACTION) {
    g_assert_true (watch->has_strategy[agent]);
    g_assert_cmpuint (++watch->tries[agent], <=, most_tries);
  } else if (event->kind == MW_EVENT_STRATEGY_ADOPTED || event->kind == MW_EVENT_STRATEGY_ENDED) {
    g_assert_cmpint (watch->has_strategy[agent], ==, event->kind == MW_EVENT_STRATEGY_ENDED);
    watch->has_strategy[agent] = !watch->has_strategy[agent];
    watch->tries[agent] = 0;
  }
}

static void
check_step (Watch *watch, MwWorld *world)
{
  gint64 items[N_ITEMS + 1] = { 0 };

  mw_assert_ok (mw_world_step (world));
  for (guint i = 0; i < mw_world_count_events (world); i++)
    check_event (watch, mw_world_get_event (world, i));

  count_items (world, items);
  g_assert_cmpmem (items, sizeof items, watch->items, sizeof items);
  for (guint i = 0; i < N_AGENTS; i++) {
    MwStrategyState state = { .size = sizeof state };

    g_assert_cmpint (mw_agent_get_strategy (world, mw_world_get_agent (world, i), &state) == MW_OK,
                     ==, watch->has_strategy[i]);
    g_assert_false (watch->is_dead[i] && watch->has_strategy[i]);
  }
}

/* The twin is restored before every step, and traced and questioned besides. */
static void
keep_up (MwTestPlay *twin, MwTestPlay *play, guint step)
{
  g_autoptr (GBytes) snapshot = mw_test_play_save (play);
  MwAgentId agent = mw_world_get_agent (play->world, step % N_AGENTS);
  const MwScan *scan = NULL;

  mw_assert_ok (mw_test_play_restore (twin, snapshot));
  mw_assert_ok (mw_world_trace_agent (twin->world, agent));
  mw_agent_preview_scan (twin->world, agent, NULL, 0, &scan);
  mw_assert_ok (mw_world_step (twin->world));
}

static void
check_towns (gboolean in_turns, guint n_steps)
{
  guint counts[MW_EVENT_ITEM_MOVED + 1] = { 0 };

  for (guint32 seed = 1; seed <= N_TOWNS; seed++) {
    g_autofree char *json = dup_town (seed, in_turns);
    g_autoptr (MwTestPlay) play = mw_test_play_new (json);
    g_autoptr (MwTestPlay) twin = mw_test_play_new (json);
    Watch watch = { .counts = counts };

    g_test_message ("Town %u", seed);
    count_items (play->world, watch.items);
    for (guint step = 0; step < n_steps; step++) {
      keep_up (twin, play, step);
      check_step (&watch, play->world);
      g_assert_cmpuint (mw_world_count_events (twin->world), ==,
                        mw_world_count_events (play->world));
      g_assert_cmphex (mw_world_hash (twin->world), ==, mw_world_hash (play->world));
    }
  }

  /* Quiet towns would prove nothing. */
  g_assert_cmpuint (counts[MW_EVENT_DIED], >, N_TOWNS);
  g_assert_cmpuint (counts[MW_EVENT_ITEM_MOVED], >, N_TOWNS);
  g_assert_cmpuint (counts[MW_EVENT_STRATEGY_ENDED], >, (guint64) 10 * N_TOWNS);
}

static void
the_rules_hold_in_turns (void)
{
  check_towns (TRUE, 30);
}

static void
the_rules_hold_in_space (void)
{
  check_towns (FALSE, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/towns/the-rules-hold-in-turns", the_rules_hold_in_turns);
  g_test_add_func ("/towns/the-rules-hold-in-space", the_rules_hold_in_space);
  return g_test_run ();
}
