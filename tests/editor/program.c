/* The program `mindwright` itself, started as a user starts it. */
#include "config.h"

#include "support/desktop.h"
#include "support/project.h"

static GSubprocess *
start (const char *variable_to_unset, const char *option, const char *argument)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  const char *program = g_test_get_filename (G_TEST_BUILT, "../src/editor/mindwright", NULL);
  g_autoptr (GError) error = NULL;
  GSubprocess *process;

  g_subprocess_launcher_unsetenv (launcher, variable_to_unset);
  /* Leaks are looked for in process, where those of GLib can be left out. */
  g_subprocess_launcher_setenv (launcher, "ASAN_OPTIONS", "detect_leaks=0", TRUE);
  process = g_subprocess_launcher_spawn (launcher, &error, program, option, argument, NULL);
  g_assert_no_error (error);
  return process;
}

static void
assert_ends (GSubprocess *process, int status, const char *output_part)
{
  g_autofree char *output = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, NULL, NULL));
  g_test_message ("%s", output);
  g_assert_true (g_subprocess_get_if_exited (process));
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, status);
  mw_assert_contains (output, output_part);
}

static gboolean
active_window_has_title (const char *title)
{
  g_autofree char *output = NULL;
  g_autofree char *complaint = NULL;

  g_assert_true (g_spawn_command_line_sync ("xdotool getactivewindow getwindowname", &output,
                                            &complaint, NULL, NULL));
  return g_str_equal (g_strchomp (output), title);
}

static void
quit_when_titled (GSubprocess *process, const char *title)
{
  mw_wait_until (active_window_has_title (title));
  g_assert_true (g_spawn_command_line_sync ("xdotool key ctrl+q", NULL, NULL, NULL, NULL));
  mw_wait_until (!g_subprocess_get_identifier (process));
  assert_ends (process, 0, "");
}

static void
the_version_needs_no_display (void)
{
  g_autoptr (GSubprocess) process = start ("DISPLAY", "--version", NULL);

  assert_ends (process, 0, "mindwright " MW_VERSION "\n");
}

static void
an_unknown_example_lists_the_known (void)
{
  g_autoptr (GSubprocess) process = start ("DISPLAY", "--example", "Day Watch");

  assert_ends (process, 2, "Night Watch");
}

static void
an_example_opens_without_the_settings_schema (void)
{
  g_autoptr (GSubprocess) process = start ("GSETTINGS_SCHEMA_DIR", "--example", "Night Watch");

  quit_when_titled (process, "Night Watch");
}

static void
a_file_on_the_command_line_opens (void)
{
  const char *path = mw_test_write_project ("manor.json", "{'name': 'Manor'}");
  g_autoptr (GSubprocess) process = start ("GSETTINGS_SCHEMA_DIR", "--", path);

  quit_when_titled (process, "Manor");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/program/the-version-needs-no-display", the_version_needs_no_display);
  g_test_add_func ("/program/an-unknown-example-lists-the-known",
                   an_unknown_example_lists_the_known);
  g_test_add_func ("/program/an-example-opens-without-the-settings-schema",
                   an_example_opens_without_the_settings_schema);
  g_test_add_func ("/program/a-file-on-the-command-line-opens", a_file_on_the_command_line_opens);
  return g_test_run ();
}
