/* 10,000 agents deciding among 16 tasks of 4 considerations, beside a plain loop with libm.
 *
 * Everyone thinks on every step. The engine's time is that of the whole step, with nothing taken
 * off: it also switches tasks, reports that, and runs each agent's tree, which the loop does not.
 * Changing the inputs is left out of both. */
#include <math.h>
#include <stdlib.h>

#include "support/bench.h"
#include "support/play.h"

enum {
  AGENTS = 10000,
  TASKS = 16,
  CONSIDERATIONS = 4,
  INPUTS = 16,
  KEYS = 4,
  TICK_RATE = 60,
  STEPS = 200,
};

#define FULL 100   /* inputs are from 0 to this */
#define STRIDE 2.0 /* and each moves by up to this much on every step */

typedef struct Consideration {
  guint input;
  float from, to;
  MwCurveShape shape;
  float slope, exponent, y_shift;
  float keys[KEYS]; /* evenly spaced, and joined by straight lines */
} Consideration;

typedef struct Task {
  float weight;
  Consideration considerations[CONSIDERATIONS];
} Task;

static const struct {
  MwCurveShape shape;
  const char *name;
} shapes[] = {
  { MW_SHAPE_LINEAR, "linear" },     { MW_SHAPE_POLYNOMIAL, "polynomial" },
  { MW_SHAPE_LOGISTIC, "logistic" }, { MW_SHAPE_LOGIT, "logit" },
  { MW_SHAPE_NORMAL, "normal" },     { MW_SHAPE_SINE, "sine" },
  { MW_SHAPE_KEYS, "keys" },
};

/* In thousandths, so that the project's text holds the same number. */
static float
draw (GRand *random, double low, double high)
{
  return (float) (round (g_rand_double_range (random, low, high) * 1000) / 1000);
}

static void
invent (Task *tasks, GRand *random)
{
  for (guint i = 0; i < TASKS * CONSIDERATIONS; i++) {
    Consideration *made = &tasks[i / CONSIDERATIONS].considerations[i % CONSIDERATIONS];

    tasks[i / CONSIDERATIONS].weight = draw (random, 0.8, 1.2);
    made->input = (guint) g_rand_int_range (random, 0, INPUTS);
    made->from = draw (random, 0, 0.1 * FULL);
    made->to = draw (random, 0.9 * FULL, FULL);
    made->shape = shapes[i % G_N_ELEMENTS (shapes)].shape;
    made->slope = draw (random, 0.6, 0.9);
    made->exponent = draw (random, 0.5, 3);
    made->y_shift = draw (random, 0.05, 0.1);
    for (guint key = 0; key < KEYS; key++)
      made->keys[key] = draw (random, 0.1, 1);
  }
}

/* ---- The plain loop ---- */

static float
saturate (float value)
{
  return value < 0 ? 0 : value > 1 ? 1 : value;
}

static float
follow_keys (const float *keys, float x)
{
  float place = x * (KEYS - 1);
  int left = MIN ((int) place, KEYS - 2);

  return keys[left] + (keys[left + 1] - keys[left]) * (place - (float) left);
}

static float
respond (const Consideration *curve, float x)
{
  float m = curve->slope, k = curve->exponent, b = curve->y_shift;

  switch (curve->shape) {
  case MW_SHAPE_LINEAR:
    return m * x + b;
  case MW_SHAPE_POLYNOMIAL:
    return m * powf (x, k) + b;
  case MW_SHAPE_LOGISTIC:
    return m / (1 + expf (-10 * k * (x - 0.5f))) + b;
  case MW_SHAPE_LOGIT:
    return m * logf (x / (1 - x)) * 0.2f + 0.5f + b;
  case MW_SHAPE_NORMAL:
    return m * expf (-30 * k * (x - 0.5f) * (x - 0.5f)) + b;
  case MW_SHAPE_SINE:
    return m * sinf (2 * (float) G_PI * x) * 0.5f + 0.5f + b;
  default:
    return follow_keys (curve->keys, x);
  }
}

static inline float
total_plainly (const Task *task, const float *inputs)
{
  float total = task->weight;

  for (guint i = 0; i < CONSIDERATIONS; i++) {
    const Consideration *own = &task->considerations[i];
    float x = saturate ((inputs[own->input] - own->from) / (own->to - own->from));
    float score = saturate (respond (own, x));

    total *= score + score * (1 - score) * (1 - 1.0f / CONSIDERATIONS);
  }
  return total;
}

static void
decide_plainly (const Task *tasks, float (*inputs)[INPUTS], guint *winners)
{
  for (guint agent = 0; agent < AGENTS; agent++) {
    float best = -1;
    guint winner = 0;

    for (guint task = 0; task < TASKS; task++) {
      float total = total_plainly (&tasks[task], inputs[agent]);

      if (total > best) {
        best = total;
        winner = task;
      }
    }
    winners[agent] = winner;
  }
}

/* ---- The engine ---- */

static void
write_consideration (GString *text, const Consideration *own)
{
  guint shape = 0;

  while (shapes[shape].shape != own->shape)
    shape++;
  g_string_append_printf (text,
                          "{'input': 'variable', 'variable': 'Input %u', 'from': %g, 'to': %g,"
                          " 'curve': {'shape': '%s', ",
                          own->input, own->from, own->to, shapes[shape].name);
  if (own->shape == MW_SHAPE_KEYS) {
    for (guint key = 0; key < KEYS; key++)
      g_string_append_printf (text, "%s{'x': %.9g, 'y': %g}", key == 0 ? "'keys': [" : ", ",
                              (double) key / (KEYS - 1), own->keys[key]);
    g_string_append (text, "]}}");
  } else {
    g_string_append_printf (text, "'slope': %g, 'exponent': %g, 'y_shift': %g}}", own->slope,
                            own->exponent, own->y_shift);
  }
}

static MwLibrary *
make_library (const Task *tasks)
{
  g_autoptr (GString) text = g_string_new ("{'variables': [");

  for (guint i = 0; i < INPUTS; i++)
    g_string_append_printf (text, "%s{'name': 'Input %u', 'max': %d}", i ? ", " : "", i, FULL);
  g_string_append (text, "], 'tasks': [");
  for (guint i = 0; i < TASKS; i++) {
    g_string_append_printf (text, "%s{'name': 'Task %u', 'weight': %g, 'considerations': [",
                            i ? ", " : "", i, tasks[i].weight);
    for (guint j = 0; j < CONSIDERATIONS; j++) {
      g_string_append (text, j ? ", " : "");
      write_consideration (text, &tasks[i].considerations[j]);
    }
    g_string_append (text, "]}");
  }
  g_string_append (text, "], 'brains': [{'name': 'Brain', 'think_interval': 0.001, 'tasks': [");
  for (guint i = 0; i < TASKS; i++)
    g_string_append_printf (text, "%s'Task %u'", i ? ", " : "", i);
  g_string_append (text, "]}], 'characters': [{'name': 'Thinker', 'brain': 'Brain'}]}");
  return mw_test_library_new (text->str);
}

static void
change_inputs (MwWorld *world, const MwLibrary *library, float (*inputs)[INPUTS], GRand *random)
{
  MwVariableId ids[INPUTS];

  for (guint i = 0; i < INPUTS; i++) {
    g_autofree char *name = g_strdup_printf ("Input %u", i);

    ids[i] = mw_library_find (library, MW_RECORD_VARIABLE, name);
  }
  for (guint agent = 0; agent < AGENTS; agent++) {
    MwAgentId id = mw_world_get_agent (world, agent);

    for (guint i = 0; i < INPUTS; i++) {
      float moved = inputs[agent][i] + (float) (STRIDE * (g_rand_int (random) / 0x1p31 - 1));

      inputs[agent][i] = CLAMP (moved, 0, FULL);
      mw_assert_ok (mw_variable_initialize (world, id, ids[i], inputs[agent][i]));
    }
  }
}

/* Fails unless the winners are the same, or so close that rounding decides. Counts the latter. */
static guint
compare_winners (const MwWorld *world, const MwLibrary *library, const Task *tasks,
                 float (*inputs)[INPUTS], const guint *winners)
{
  guint places[TASKS + 1], near_ties = 0;

  for (guint i = 0; i < TASKS; i++) {
    g_autofree char *name = g_strdup_printf ("Task %u", i);

    places[mw_library_find (library, MW_RECORD_TASK, name)] = i;
  }
  for (guint agent = 0; agent < AGENTS; agent++) {
    MwAgentTasks chosen = { .size = sizeof chosen };
    float total = total_plainly (&tasks[winners[agent]], inputs[agent]);

    mw_assert_ok (mw_agent_get_tasks (world, mw_world_get_agent (world, agent), &chosen));
    g_assert_cmpuint (chosen.best.task, !=, 0);
    g_assert_cmpfloat_with_epsilon (chosen.best.total, total, 1e-4);
    if (places[chosen.best.task] != winners[agent]) {
      g_assert_cmpfloat_with_epsilon (
        total_plainly (&tasks[places[chosen.best.task]], inputs[agent]), total, 1e-5);
      near_ties++;
    }
  }
  return near_ties;
}

int
main (void)
{
  static float inputs[AGENTS][INPUTS];
  static guint winners[AGENTS];
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Task tasks[TASKS];
  double plain_times[STEPS], engine_times[STEPS];
  guint near_ties = 0, switches = 0;

  invent (tasks, random);
  for (guint i = 0; i < AGENTS * INPUTS; i++)
    inputs[i / INPUTS][i % INPUTS] = draw (random, 0, FULL);

  MwLibrary *library = make_library (tasks);
  MwWorld *world = mw_bench_world_new (library, TICK_RATE, "Thinker", AGENTS);

  for (guint step = 0; step < STEPS; step++) {
    change_inputs (world, library, inputs, random);
    double began = mw_bench_get_time ();

    decide_plainly (tasks, inputs, winners);
    plain_times[step] = mw_bench_get_time () - began;
    engine_times[step] = mw_bench_time_step (world);
    near_ties += compare_winners (world, library, tasks, inputs, winners);
    for (guint i = 0; i < mw_world_count_events (world); i++)
      switches += mw_world_get_event (world, i)->kind == MW_EVENT_TASK_ENDED;
  }
  mw_world_destroy (world);
  mw_library_destroy (library);

  double plain = mw_bench_summarize (plain_times, STEPS).median * 1e6 / AGENTS;
  double engine = mw_bench_summarize (engine_times, STEPS).median * 1e6 / AGENTS;

  g_print (
    "Of %d decisions, %u change the task. The two differ on %u, all ties but for rounding.\n",
    AGENTS * STEPS, switches, near_ties);
  g_print ("The plain loop: %.0f ns a decision. The engine: %.0f ns, or %.1f times as fast.\n",
           plain, engine, plain / engine);
  return mw_bench_check ("Deciding", engine / plain, 1.0 / 4, "times the plain loop")
           ? EXIT_SUCCESS
           : EXIT_FAILURE;
}
