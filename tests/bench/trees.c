/* 10,000 agents ticking a running tree of 20 nodes, beside a minimal interpreter of the same tree,
 * and beside npm's mistreevous (trees.cjs) if `./dev bench` could install that.
 *
 * The agents think once, at the start. The engine's time is that of the whole step, with nothing
 * taken off. Changing the inputs is left out of all three, which must get the same work done. */
#include <stdlib.h>
#include <string.h>

#include "support/bench.h"
#include "support/play.h"

enum {
  AGENTS = 10000,
  INPUTS = 3,
  NODES = 20,
  TICK_RATE = 60,
  STEPS = 600,
  PEER_STEPS = 60, /* it is slow */
};

typedef enum Kind {
  REPEAT,
  SELECTOR, /* reactive */
  SEQUENCE,
  PARALLEL,
  IF,   /* an input is at least `limit` */
  WAIT, /* so many steps */
  WORK, /* adds to a sum */
} Kind;

typedef struct Node {
  Kind kind;
  guint end;    /* the node after its last descendant */
  guint number; /* the input, the steps or the amount */
  float limit;
} Node;

/* clang-format off */
static const Node tree[NODES] = {
  { REPEAT, 20, 0, 0 },
    { SELECTOR, 20, 0, 0 },
      { IF, 6, 0, 90 },
        { WAIT, 4, 12, 0 },
        { WORK, 5, 1, 0 },
        { WAIT, 6, 6, 0 },
      { IF, 11, 1, 80 },
        { PARALLEL, 10, 0, 0 },
          { WAIT, 9, 9, 0 },
          { WAIT, 10, 15, 0 },
        { WORK, 11, 2, 0 },
      { IF, 14, 2, 70 },
        { WAIT, 13, 18, 0 },
        { WORK, 14, 3, 0 },
      { SEQUENCE, 20, 0, 0 },
        { WAIT, 16, 15, 0 },
        { WORK, 17, 4, 0 },
        { SEQUENCE, 20, 0, 0 },
          { WAIT, 19, 24, 0 },
          { WORK, 20, 5, 0 },
};
/* clang-format on */

/* Each input climbs from 0 to 99 in a few seconds and starts over, out of step with the others. */
static float
get_input (guint agent, guint input, guint step)
{
  guint period = 200 + 70 * input, head_start = (guint32) (agent * 2654435761u) >> (8 + input);
  guint whole = (step + head_start) % period * 100 / period;

  return (float) whole;
}

/* ---- The minimal interpreter ---- */

typedef enum Status {
  RUNNING,
  SUCCEEDED,
  FAILED,
} Status;

typedef struct Ticker {
  float inputs[INPUTS];
  guint work;
  guint16 states[NODES]; /* the running child, the steps waited, or that it is done; else 0 */
} Ticker;

static Status tick (Ticker *ticker, guint node);

static void
reset (Ticker *ticker, guint node)
{
  memset (&ticker->states[node], 0, (tree[node].end - node) * sizeof *ticker->states);
}

static Status
tick_sequence (Ticker *ticker, guint node)
{
  guint child = ticker->states[node] != 0 ? ticker->states[node] : node + 1;
  Status status = SUCCEEDED;

  while (child < tree[node].end && (status = tick (ticker, child)) == SUCCEEDED)
    child = tree[child].end;
  ticker->states[node] = status == RUNNING ? child : 0;
  return status;
}

static Status
tick_selector (Ticker *ticker, guint node)
{
  guint child = node + 1;
  Status status = FAILED;

  while (child < tree[node].end && (status = tick (ticker, child)) == FAILED)
    child = tree[child].end;
  if (ticker->states[node] > child)
    reset (ticker, ticker->states[node]);
  ticker->states[node] = status == RUNNING ? child : 0;
  return status;
}

/* Its state has a bit for each child that is done. */
static Status
tick_parallel (Ticker *ticker, guint node)
{
  Status status = SUCCEEDED;

  for (guint child = node + 1, bit = 1; child < tree[node].end; child = tree[child].end, bit *= 2) {
    Status own = ticker->states[node] & bit ? SUCCEEDED : tick (ticker, child);

    if (own == SUCCEEDED)
      ticker->states[node] |= bit;
    else if (status != FAILED)
      status = own;
  }
  if (status != RUNNING)
    reset (ticker, node);
  return status;
}

static Status
tick (Ticker *ticker, guint node)
{
  Status status;

  switch (tree[node].kind) {
  case REPEAT:
    status = tick_sequence (ticker, node);
    return status == SUCCEEDED ? tick_sequence (ticker, node) : status;
  case SELECTOR:
    return tick_selector (ticker, node);
  case SEQUENCE:
    return tick_sequence (ticker, node);
  case PARALLEL:
    return tick_parallel (ticker, node);
  case IF:
    if (ticker->inputs[tree[node].number] >= tree[node].limit)
      return tick_sequence (ticker, node);
    if (ticker->states[node] != 0)
      reset (ticker, node);
    return FAILED;
  case WAIT:
    if (ticker->states[node]++ < tree[node].number)
      return RUNNING;
    ticker->states[node] = 0;
    return SUCCEEDED;
  default:
    ticker->work += tree[node].number;
    return SUCCEEDED;
  }
}

/* ---- The engine ---- */

static void
write_node (GString *text, guint node)
{
  static const char *const kinds[] = {
    [REPEAT] = "'repeat'",
    [SELECTOR] = "'selector', 'reactive': true",
    [SEQUENCE] = "'sequence'",
    [PARALLEL] = "'parallel'",
    [IF] = "'if'",
    [WAIT] = "'wait'",
    [WORK] = "'change_variable', 'variable': 'Work'",
  };
  const Node *own = &tree[node];

  g_string_append_printf (text, "{'node': %s", kinds[own->kind]);
  if (own->kind == IF)
    g_string_append_printf (
      text, ", 'conditions': [{'input': 'variable', 'variable': 'Input %u', 'low': %g}]",
      own->number, own->limit);
  else if (own->kind == WAIT)
    g_string_append_printf (text, ", 'seconds': %g", (double) own->number / TICK_RATE);
  else if (own->kind == WORK)
    g_string_append_printf (text, ", 'value': %u", own->number);
  for (guint child = node + 1; child < own->end; child = tree[child].end) {
    g_string_append (text, child == node + 1 ? ", 'children': [" : ", ");
    write_node (text, child);
  }
  g_string_append (text, own->end > node + 1 ? "]}" : "}");
}

static MwLibrary *
make_library (void)
{
  g_autoptr (GString) text =
    g_string_new ("{'variables': [{'name': 'Input 0'}, {'name': 'Input 1'}, {'name': 'Input 2'},"
                  "               {'name': 'Work', 'max': 100000}],"
                  " 'brains': [{'name': 'Brain', 'think_interval': 0, 'tasks': ['Live']}],"
                  " 'characters': [{'name': 'Ticker', 'brain': 'Brain'}],"
                  " 'tasks': [{'name': 'Live', 'tree': [");

  write_node (text, 0);
  g_string_append (text, "]}]}");
  return mw_test_library_new (text->str);
}

static void
change_inputs (MwWorld *world, const MwLibrary *library, Ticker *tickers, guint step)
{
  for (guint input = 0; input < INPUTS; input++) {
    g_autofree char *name = g_strdup_printf ("Input %u", input);
    MwVariableId id = mw_library_find (library, MW_RECORD_VARIABLE, name);

    for (guint i = 0; i < AGENTS; i++) {
      tickers[i].inputs[input] = get_input (i, input, step);
      mw_assert_ok (mw_variable_initialize (world, mw_world_get_agent (world, i), id,
                                            tickers[i].inputs[input]));
    }
  }
}

/* Fails unless each agent has done the same work in both. Gives the sum. */
static guint
compare_work (const MwWorld *world, const MwLibrary *library, const Ticker *tickers)
{
  MwVariableId id = mw_library_find (library, MW_RECORD_VARIABLE, "Work");
  guint sum = 0;

  for (guint i = 0; i < AGENTS; i++) {
    float work;

    mw_assert_ok (mw_variable_get (world, mw_world_get_agent (world, i), id, &work));
    g_assert_cmpfloat (work, ==, tickers[i].work);
    sum += tickers[i].work;
  }
  return sum;
}

/* ---- The peer ---- */

/* Nanoseconds a tick, or 0 if it is not there. */
static double
time_peer (guint expected_work)
{
  g_autofree char *folder = g_canonicalize_filename (g_test_get_dir (G_TEST_BUILT), NULL);
  g_autofree char *module = g_build_filename (folder, "node_modules", "mistreevous", NULL);
  g_autofree char *script = g_test_build_filename (G_TEST_DIST, "bench", "trees.cjs", NULL);
  g_autofree char *node = g_find_program_in_path ("node");
  g_autofree char *agents = g_strdup_printf ("%d", AGENTS);
  g_autofree char *steps = g_strdup_printf ("%d", PEER_STEPS);
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;
  char *rest;
  int status;

  if (node == NULL || !g_file_test (module, G_FILE_TEST_IS_DIR))
    return 0;
  if (g_spawn_sync (NULL, (char *[]){ node, script, module, agents, steps, NULL }, NULL,
                    G_SPAWN_DEFAULT, NULL, NULL, &output, NULL, &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (g_ascii_strtoull (output, &rest, 10), ==, expected_work);
  return g_ascii_strtod (rest, NULL);
}

int
main (int argc, char **argv)
{
  static Ticker tickers[AGENTS];
  double minimal_times[STEPS], engine_times[STEPS];
  guint early_work = 0;

  g_test_init (&argc, &argv, NULL);
  MwLibrary *library = make_library ();
  MwWorld *world = mw_bench_world_new (library, TICK_RATE, "Ticker", AGENTS);

  for (guint i = 0; i < AGENTS; i++)
    mw_assert_ok (mw_agent_ask_to_think (world, mw_world_get_agent (world, i)));
  for (guint step = 0; step < STEPS; step++) {
    change_inputs (world, library, tickers, step);
    double began = mw_bench_get_time ();

    for (guint i = 0; i < AGENTS; i++)
      tick (&tickers[i], 0);
    minimal_times[step] = mw_bench_get_time () - began;
    engine_times[step] = mw_bench_time_step (world);
    if (step + 1 == PEER_STEPS)
      early_work = compare_work (world, library, tickers);
  }
  g_assert_cmpuint (compare_work (world, library, tickers), >, early_work);
  mw_world_destroy (world);
  mw_library_destroy (library);

  double minimal = mw_bench_summarize (minimal_times, STEPS).median * 1e6 / AGENTS;
  double engine = mw_bench_summarize (engine_times, STEPS).median * 1e6 / AGENTS;

  g_print ("The minimal interpreter: %.1f ns a tick. The engine: %.1f ns.\n", minimal, engine);
  gboolean is_met = mw_bench_check ("A tick", engine / minimal, 4, "times the minimal interpreter");
  double peer = time_peer (early_work);

  if (peer > 0) {
    g_print ("Mistreevous: %.0f ns. The engine is %.0f times as fast.\n", peer, peer / engine);
    is_met &= mw_bench_check ("A tick", engine / peer, 1.0 / 50, "times Mistreevous");
  } else {
    g_print ("SKIPPED: Mistreevous, which needs Node and npm when `./dev bench` runs.\n");
  }
  return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
