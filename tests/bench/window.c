/* How many frames a second the real window shows of 1,000 guards. A frame counts once it has been
 * painted, and only if it is of a new step. */

#include <math.h>
#include <time.h>

#include "support/barracks.h"
#include "support/canvas.h"

#define TARGET_RATE 30
#define SECONDS 8

typedef struct Tally {
  MwPreview *preview;
  guint32 step_count; /* of the last frame painted */
  guint frames;
} Tally;

static void
count_frame (Tally *tally)
{
  guint32 step_count = mw_preview_get_frame (tally->preview)->step_count;

  tally->frames += step_count != tally->step_count;
  tally->step_count = step_count;
}

static double
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return (double) time.tv_sec + (double) time.tv_nsec / 1e9;
}

static gboolean
measure (MwDesktop *desktop, const char *name, double speed)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (mw_desktop_get_window (desktop)));
  Tally tally = { mw_desktop_get_preview (desktop), mw_desktop_get_frame (desktop)->step_count, 0 };

  mw_preview_set_speed (tally.preview, speed);
  mw_settle ();

  gulong handler =
    g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (count_frame), &tally);
  double wall = read_clock (CLOCK_MONOTONIC);
  double window = read_clock (CLOCK_THREAD_CPUTIME_ID);
  double whole = read_clock (CLOCK_PROCESS_CPUTIME_ID);

  mw_wait_until (read_clock (CLOCK_MONOTONIC) >= wall + SECONDS);
  wall = read_clock (CLOCK_MONOTONIC) - wall;
  window = read_clock (CLOCK_THREAD_CPUTIME_ID) - window;
  whole = read_clock (CLOCK_PROCESS_CPUTIME_ID) - whole;
  g_signal_handler_disconnect (clock, handler);

  g_print ("1,000 guards, %s, speed %g: %.1f frames a second, each taking %.1f ms in the window "
           "and %.1f ms in the run\n",
           name, speed, tally.frames / wall, window * 1000 / tally.frames,
           (whole - window) * 1000 / tally.frames);
  return round (tally.frames / wall) >= TARGET_RATE;
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);

  g_autofree char *text = mw_test_dup_barracks (1000);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (text);

  /* At speed 1 there are only 30 steps a second to show. */
  mw_go_to ("Scenes");
  gboolean is_fast = measure (desktop, "all in view", 1);
  is_fast &= measure (desktop, "all in view", 2);

  gtk_widget_grab_focus (GTK_WIDGET (mw_find_canvas ()));
  mw_key ("plus plus plus plus plus plus plus plus plus");
  is_fast &= measure (desktop, "zoomed in 5 times", 2);

  mw_go_to ("Tasks");
  is_fast &= measure (desktop, "beside the tasks", 2);
  return is_fast ? EXIT_SUCCESS : EXIT_FAILURE;
}
