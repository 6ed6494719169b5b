/* mindwright-cli run: plays a scene and prints what happens. */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/playing.h"
#include "engine/library/bounds.h"
#include "lab/story.h"

static void
print_sentence (double time, const char *sentence)
{
  g_autofree char *clock = mw_format_time (time);
  g_autofree char *line = g_strdelimit (g_strdup (sentence), "\n", ' ');

  g_print ("%8s  %s\n", clock, line);
}

static void
print_event (const MwRunEvent *event, gboolean as_json)
{
  g_autofree char *text =
    as_json ? mw_run_event_dup_json (event) : mw_run_event_dup_sentence (event);
  if (as_json)
    g_print ("%s\n", text);
  else
    print_sentence (event->time, text);
}

static void
print_end (const MwRun *run, gboolean as_json)
{
  char time[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *hash = g_strdup_printf ("%016" G_GINT64_MODIFIER "x",
                                           (guint64) mw_world_hash (mw_run_get_world (run)));

  if (as_json) {
    g_print ("{\"event\": \"end\", \"time\": %s, \"hash\": \"%s\"}\n",
             mw_time_to_text (mw_run_get_time (run), time), hash);
  } else {
    g_autofree char *sentence = g_strdup_printf (_ ("The run ends, with hash %s."), hash);
    print_sentence (mw_run_get_time (run), sentence);
  }
}

/* The event to tell at this place: an action and its line change places. */
static const MwRunEvent *
get_told_event (const MwRun *run, guint place)
{
  const MwRunEvent *event = mw_run_get_event (run, place);

  if (place + 1 < mw_run_count_events (run) && mw_story_is_line (mw_run_get_event (run, place + 1)))
    return mw_run_get_event (run, place + 1);
  return mw_story_is_line (event) ? event->previous : event;
}

/* Prints after each second of the scene, so that a long run can be read as it goes. */
static gboolean
play (MwRun *run, double seconds, gboolean as_json, GError **error)
{
  guint printed = 0;
  for (guint second = 0; second < seconds + 1; second++) {
    if (!mw_run_play_to (run, MIN (second, seconds), NULL, error))
      return FALSE;
    for (guint count = mw_run_count_events (run); printed < count; printed++)
      print_event (as_json ? mw_run_get_event (run, printed) : get_told_event (run, printed),
                   as_json);
  }
  print_end (run, as_json);
  return TRUE;
}

static gboolean
run_command (const MwCommand *self, const char *const *argv, GError **error)
{
  g_autofree char *scene_name = NULL;
  g_autofree char *seconds_text = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *module = NULL;
  gboolean as_json = FALSE;
  const GOptionEntry options[] = {
    { "scene", 0, 0, G_OPTION_ARG_STRING, &scene_name, N_ ("The scene to play, or else the first"),
      N_ ("NAME") },
    { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_text,
      N_ ("How long to play, or else the scene’s duration"), N_ ("TIME") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("The seed to use in place of the scene’s"),
      N_ ("NUMBER") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print each event as a line of JSON"), NULL },
    MW_MODULE_OPTION (&module),
    G_OPTION_ENTRY_NULL,
  };

  double seconds = 0;
  g_auto (GStrv) arguments = mw_command_parse (self, argv, options, error);
  if (!arguments
      || !mw_cli_parse_number ("--seconds", seconds_text, 0, MW_MAX_SECONDS, &seconds, error))
    return FALSE;

  g_autoptr (MwDocument) document = mw_cli_load (arguments[0], error);
  const MwRow *scene = document ? mw_cli_find_scene (document, scene_name, error) : NULL;
  g_autoptr (MwRun) run = scene ? mw_cli_start_run (document, scene, seed, module, error) : NULL;
  return run && play (run, seconds_text ? seconds : mw_run_get_duration (run), as_json, error);
}

const MwCommand mw_command_run = {
  .name = "run",
  .usage = N_ ("FILE"),
  .summary = N_ ("Play a scene and print its events"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run_command,
};
