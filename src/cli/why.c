/* mindwright-cli why: explains an agent's last decision. */

#include "config.h"

#include <glib/gi18n.h>
#include <json.h>
#include <math.h>

#include "cli/playing.h"
#include "document/language.h"
#include "engine/library/bounds.h"
#include "lab/chances.h"
#include "lab/frame.h"

/* ---- For people ----------------------------------------------------------------------------- */

static void
print_candidate (const MwWhy *why, const MwChances *chances, guint place)
{
  const MwWhyCandidate *candidate = &why->candidates[place];
  g_autofree char *total =
    candidate->has_total ? g_strdup_printf ("%6.2f", candidate->total) : g_strdup ("     -");

  g_print ("\n%c%s  %s", candidate->chosen ? '>' : ' ', total, candidate->task);
  if (candidate->target)
    g_print (" (%s)", mw_name_or_someone (candidate->target));
  g_print ("\n%9s%s\n", "", candidate->reason);
  for (guint i = 0; i < candidate->n_considerations; i++) {
    const MwWhyConsideration *consideration = &candidate->considerations[i];
    g_print ("%9s%.2f  %s: %s\n", "", consideration->score, consideration->title,
             consideration->reading);
  }
  for (guint i = 0; chances && i < chances->n_items; i++)
    if (chances->items[i].candidate == place)
      g_print ("%9s%s\n", "", chances->items[i].text);
}

static void
print_memory (const MwFrameMind *mind)
{
  if (mind->n_signals > 0)
    g_print ("\n%s\n", _ ("Memory"));
  for (guint i = 0; i < mind->n_signals; i++)
    g_print (" %6.2f  %s (%s)\n", mind->signals[i].weight, mind->signals[i].name,
             mind->signals[i].sense);
}

static void
print_unseen (const MwFrameMind *mind)
{
  if (mind->n_unseen > 0)
    g_print ("\n%s\n", _ ("Not Seen"));
  for (guint i = 0; i < mind->n_unseen; i++)
    g_print ("  %s\n", mind->unseen[i].text);
}

static void
print_scan (const MwSocialWhy *scan)
{
  g_autofree char *clock = mw_format_time (scan->time);
  g_autofree char *heading = g_strdup_printf (_ ("%s, at %s"), scan->headline, clock);
  int indent = 0;

  g_print ("%s\n", heading);
  for (guint i = 0; i < scan->n_lines; i++) {
    const MwWhyLine *line = &scan->lines[i];

    if (line->kind == MW_WHY_LINE_DETAIL) {
      g_print ("%*s%s\n", indent + 4, "", line->text);
    } else {
      indent = line->kind == MW_WHY_LINE_STRATEGY ? 4 : 2;
      g_print ("%s%*s%s\n", line->kind == MW_WHY_LINE_STRATEGY ? "" : "\n", indent, "", line->text);
    }
  }
}

static void
print_notes (const char *heading, const MwFrameNote *notes, guint count)
{
  if (count > 0)
    g_print ("\n%s\n", heading);
  for (guint i = 0; i < count; i++)
    g_print ("  %s\n", notes[i].text);
}

static void
print_society (const MwFrame *frame)
{
  const MwFrameStrategy *strategy = &frame->mind->strategy;
  const char *heading = _ ("Attitudes");

  if (strategy->name) {
    g_autofree char *line =
      g_strdup_printf (_ ("Strategy: %s (%s), at step %u, with importance %d"), strategy->name,
                       strategy->objective, strategy->step, strategy->importance);
    g_print ("\n%s\n", line);
  }
  for (guint i = 0; i < frame->n_attitudes; i++) {
    const MwFrameAttitude *attitude = &frame->attitudes[i];
    if (&frame->agents[attitude->from] != frame->mind->agent)
      continue;
    if (heading)
      g_print ("\n%s\n", g_steal_pointer (&heading));
    g_print (" %6d  %s\n", attitude->value, mw_name_or_someone (frame->agents[attitude->to].name));
  }
  print_notes (_ ("Promises"), frame->mind->society.promises, frame->mind->society.n_promises);
  print_notes (_ ("History"), frame->mind->society.history, frame->mind->society.n_history);
}

static void
print_text (const MwWhy *why, const MwChances *chances, const MwSocialWhy *scan,
            const MwFrame *frame)
{
  const MwFrameMind *mind = frame->mind;
  g_autofree char *clock = why ? mw_format_time (why->time) : NULL;
  g_autofree char *heading =
    why ? g_strdup_printf (_ ("%s, at %s"), why->headline, clock)
        : g_strdup_printf (_ ("%s has not chosen among tasks yet."), mind->agent->name);

  if (why || !scan)
    g_print ("%s\n", heading);
  for (guint i = 0; why && i < why->n_candidates; i++)
    print_candidate (why, chances, why->ranking[i]);
  print_memory (mind);
  print_unseen (mind);
  if (scan && (why || mind->n_signals > 0))
    g_print ("\n");
  if (scan)
    print_scan (scan);
  print_society (frame);
}

/* ---- For scripts ---------------------------------------------------------------------------- */

static void
add_text (json_object *object, const char *key, const char *text)
{
  json_object_object_add (object, key, text ? json_object_new_string (text) : NULL);
}

/* Null unless it is finite. */
static void
add_real (json_object *object, const char *key, float number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  json_object_object_add (
    object, key,
    isfinite (number) ? json_object_new_double_s (number, mw_float_to_text (number, text)) : NULL);
}

static json_object *
add_array (json_object *object, const char *key)
{
  json_object *array = json_object_new_array ();
  json_object_object_add (object, key, array);
  return array;
}

static json_object *
append_object (json_object *array)
{
  json_object *object = json_object_new_object ();
  json_object_array_add (array, object);
  return object;
}

static void
append_chance (json_object *chances, const MwChance *chance)
{
  json_object *object = append_object (chances);
  add_text (object, "text", chance->text);
  json_object_object_add (object, "pending", json_object_new_boolean (chance->must_wait));

  json_object *terms = add_array (object, "terms");
  for (guint i = 0; i < chance->n_terms; i++) {
    json_object *term = append_object (terms);
    add_text (term, "title", chance->terms[i].title);
    add_real (term, "low", (float) chance->terms[i].low);
    add_real (term, "high", (float) chance->terms[i].high);
  }
}

static void
append_candidate (json_object *candidates, const MwWhy *why, const MwChances *chances, guint place)
{
  const MwWhyCandidate *candidate = &why->candidates[place];
  json_object *object = append_object (candidates);
  add_text (object, "task", candidate->task);
  add_text (object, "target", candidate->target);
  add_real (object, "total", candidate->has_total ? candidate->total : NAN);
  json_object_object_add (object, "chosen", json_object_new_boolean (candidate->chosen));
  add_text (object, "reason", candidate->reason);

  json_object *considerations = add_array (object, "considerations");
  for (guint i = 0; i < candidate->n_considerations; i++) {
    json_object *consideration = append_object (considerations);
    add_text (consideration, "title", candidate->considerations[i].title);
    add_real (consideration, "raw", candidate->considerations[i].raw);
    add_real (consideration, "x", candidate->considerations[i].x);
    add_real (consideration, "score", candidate->considerations[i].score);
  }

  json_object *would_win = add_array (object, "would_win");
  for (guint i = 0; chances && i < chances->n_items; i++)
    if (chances->items[i].candidate == place)
      append_chance (would_win, &chances->items[i]);
}

static void
add_memory (json_object *root, const MwFrameMind *mind)
{
  add_text (root, "severity", mind->agent->severity_name);
  add_text (root, "alertness", mind->alertness);

  json_object *memory = add_array (root, "memory");
  for (guint i = 0; i < mind->n_signals; i++) {
    json_object *signal = append_object (memory);
    add_text (signal, "signal", mind->signals[i].name);
    add_text (signal, "sense", mind->signals[i].sense);
    add_real (signal, "weight", mind->signals[i].weight);
    add_real (signal, "age", mind->signals[i].age);
  }

  json_object *unseen = add_array (root, "unseen");
  for (guint i = 0; i < mind->n_unseen; i++) {
    json_object *other = append_object (unseen);
    add_text (other, "agent", mind->unseen[i].name);
    add_text (other, "cause", mw_sight_verdict_get_key (mind->unseen[i].report.verdict));
    add_real (other, "distance", mind->unseen[i].report.distance);
    add_text (other, "reason", mind->unseen[i].text);
  }
}

static void
add_society (json_object *root, const MwFrame *frame)
{
  add_text (root, "strategy", frame->mind->strategy.name);
  add_text (root, "objective", frame->mind->strategy.objective);

  json_object *attitudes = add_array (root, "attitudes");
  for (guint i = 0; i < frame->n_attitudes; i++) {
    if (&frame->agents[frame->attitudes[i].from] != frame->mind->agent)
      continue;
    json_object *attitude = append_object (attitudes);
    add_text (attitude, "to", frame->agents[frame->attitudes[i].to].name);
    add_real (attitude, "value", frame->attitudes[i].value);
    add_real (attitude, "seemed", frame->attitudes[i].seemed);
  }
}

static void
add_time (json_object *object, double time)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  json_object_object_add (object, "time",
                          json_object_new_double_s (time, mw_time_to_text (time, text)));
}

static void
add_notes (json_object *object, const char *key, const MwFrameNote *notes, guint count)
{
  json_object *array = add_array (object, key);
  for (guint i = 0; i < count; i++)
    json_object_array_add (array, json_object_new_string (notes[i].text));
}

static json_object *
describe_scan (const MwSocialWhy *scan, const MwFrameSociety *society)
{
  static const char *const kinds[] = {
    [MW_WHY_LINE_PROMISE] = "promise",
    [MW_WHY_LINE_GOAL] = "goal",
    [MW_WHY_LINE_STRATEGY] = "strategy",
    [MW_WHY_LINE_DETAIL] = "detail",
  };
  json_object *object = json_object_new_object ();

  add_time (object, scan->time);
  add_text (object, "goal", scan->goal);
  add_text (object, "strategy", scan->strategy);
  add_text (object, "objective", scan->objective);
  json_object *lines = add_array (object, "lines");
  for (guint i = 0; i < scan->n_lines; i++) {
    json_object *line = append_object (lines);
    add_text (line, "kind", kinds[scan->lines[i].kind]);
    add_text (line, "text", scan->lines[i].text);
  }
  add_notes (object, "promises", society->promises, society->n_promises);
  add_notes (object, "history", society->history, society->n_history);
  return object;
}

static void
print_json (const MwWhy *why, const MwChances *chances, const MwSocialWhy *scan,
            const MwFrame *frame)
{
  json_object *root = json_object_new_object ();

  add_time (root, why ? why->time : frame->time);
  add_text (root, "agent", frame->mind->agent->name);
  add_text (root, "chosen", why ? why->chosen : NULL);
  json_object *candidates = add_array (root, "candidates");
  for (guint i = 0; why && i < why->n_candidates; i++)
    append_candidate (candidates, why, chances, i);
  add_memory (root, frame->mind);
  add_society (root, frame);
  json_object_object_add (root, "society",
                          scan ? describe_scan (scan, &frame->mind->society) : NULL);

  g_print ("%s\n", json_object_to_json_string_ext (root, JSON_C_TO_STRING_SPACED
                                                           | JSON_C_TO_STRING_NOSLASHESCAPE));
  json_object_put (root);
}

/* ---- The command ---------------------------------------------------------------------------- */

/* The scene's own spelling of an agent's name. */
static const char *
find_name (const MwRow *scene, const char *name, GError **error)
{
  const MwRow *row = mw_row_find_child (scene, "agents", name);
  if (!row)
    row = mw_row_find_child (scene, "cues", name);
  if (row)
    return mw_row_get_name (row);

  if (mw_row_get_n_children (scene, "agents") == 0) {
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("%s has no agent called “%s”."), mw_row_get_name (scene), name);
    return NULL;
  }

  g_autoptr (GString) names = g_string_new (NULL);
  for (guint i = 0; i < mw_row_get_n_children (scene, "agents"); i++)
    g_string_append_printf (names, "\n  %s",
                            mw_row_get_name (mw_row_get_child (scene, "agents", i)));
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s has no agent called “%s”. It has:%s"), mw_row_get_name (scene), name,
               names->str);
  return NULL;
}

static MwAgentState
find_agent (const MwRun *run, const char *name)
{
  const MwWorld *world = mw_run_get_world (run);
  MwAgentState state = { .size = sizeof state };
  mw_agent_get_state (world, mw_world_find_agent (world, name), &state);
  return state;
}

/* Goes to `time` or, if the agent has been removed by then, to its last moment. */
static gboolean
go_to_agent (MwRun *run, const char *name, double time, GError **error)
{
  double tick = 1.0 / mw_world_get_tick_rate (mw_run_get_world (run));
  double last_present = -1;

  for (guint step = 0; step * tick < time + tick; step++) {
    if (!mw_run_play_to (run, MIN (step * tick, time), NULL, error))
      return FALSE;
    if (find_agent (run, name).name)
      last_present = mw_run_get_time (run);
  }
  if (last_present >= 0)
    return mw_run_seek (run, last_present, NULL, error);

  g_autofree char *clock = mw_format_time (time);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("No agent called “%s” has been in the scene by %s."), name, clock);
  return FALSE;
}

static gboolean
explain (MwRun *run, const char *name, gboolean as_json, GError **error)
{
  MwAgentState state = find_agent (run, name);
  MwAgentId agent = mw_world_find_agent (mw_run_get_world (run), name);
  g_autoptr (MwWhy) why = mw_run_explain (run, agent);
  g_autoptr (MwSocialWhy) scan = mw_run_explain_scan (run, agent);
  g_autoptr (MwMoment) moment = mw_moment_new_at_decision (run, agent);
  g_autoptr (MwChances) chances = moment ? mw_chances_new (moment, NULL) : NULL;

  /* Memory is shown as it was at the decision, or at the scan if that came later. */
  if (why && !mw_run_seek (run, MAX (why->time, scan ? scan->time : 0), NULL, error))
    return FALSE;
  g_autoptr (MwFrame) frame = mw_frame_new (run, state.source);
  if (as_json)
    print_json (why, chances, scan, frame);
  else
    print_text (why, chances, scan, frame);
  return TRUE;
}

static gboolean
run_command (const MwCommand *self, const char *const *argv, GError **error)
{
  g_autofree char *agent_name = NULL;
  g_autofree char *scene_name = NULL;
  g_autofree char *time_text = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *module = NULL;
  gboolean as_json = FALSE;
  const GOptionEntry options[] = {
    { "agent", 0, 0, G_OPTION_ARG_STRING, &agent_name, N_ ("The agent to ask about"), N_ ("NAME") },
    { "scene", 0, 0, G_OPTION_ARG_STRING, &scene_name, N_ ("The scene to play, or else the first"),
      N_ ("NAME") },
    { "at", 0, 0, G_OPTION_ARG_STRING, &time_text,
      N_ ("Explain the last decision up to this many seconds, or else the first"), N_ ("TIME") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("The seed to use in place of the scene’s"),
      N_ ("NUMBER") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print one JSON object"), NULL },
    MW_MODULE_OPTION (&module),
    G_OPTION_ENTRY_NULL,
  };

  double time = 0;
  g_auto (GStrv) arguments = mw_command_parse (self, argv, options, error);
  if (!arguments || !mw_cli_parse_number ("--at", time_text, 0, MW_MAX_SECONDS, &time, error))
    return FALSE;
  if (!agent_name) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Say whom to ask about with --agent NAME."));
    return FALSE;
  }
  if (as_json)
    mw_language_use_neutral ();

  g_autoptr (MwDocument) document = mw_cli_load (arguments[0], error);
  const MwRow *scene = document ? mw_cli_find_scene (document, scene_name, error) : NULL;
  g_autoptr (MwRun) run = scene ? mw_cli_start_run (document, scene, seed, module, error) : NULL;
  const char *name = run ? find_name (scene, agent_name, error) : NULL;
  return name && go_to_agent (run, name, time, error) && explain (run, name, as_json, error);
}

const MwCommand mw_command_why = {
  .name = "why",
  .usage = N_ ("FILE --agent NAME"),
  .summary = N_ ("Explain an agent’s last decision"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run_command,
};
