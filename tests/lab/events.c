/* Events read as sentences. */

#include "lab/events.h"

static void
events_read_as_sentences (void)
{
  static const struct {
    MwRunEvent event;
    const char *sentence;
  } cases[] = {
    { { .kind = MW_EVENT_TASK_STARTED, .agent = "Ada", .record = "Chase", .target = "Tom" },
      "Ada starts Chase (Tom)." },
    { { .kind = MW_EVENT_TASK_ENDED, .agent = "Ada", .record = "Rest", .how = MW_ENDING_FAILED },
      "Ada fails at Rest." },
    { { .kind = MW_EVENT_SEEN, .agent = "Ada", .target = "" }, "Ada sees Someone." },
    { { .kind = MW_EVENT_HEARD, .agent = "Ada", .record = "Stone", .value = 0.456f },
      "Ada hears Stone, with weight 0.46." },
    { { .kind = MW_EVENT_ALERTNESS_CHANGED, .agent = "Ada" }, "Ada is calm again." },
    { { .kind = MW_EVENT_WAYPOINT_REACHED, .agent = "Ada", .text = "Round", .waypoint = 2 },
      "Ada reaches waypoint 2 of Round." },
    { { .kind = MW_EVENT_VARIABLE_CHANGED, .record = "Hour", .value = 6, .text = "h" },
      "Hour is now 6 h." },
    { { .kind = MW_EVENT_STRATEGY_ADOPTED,
        .agent = "Brand",
        .deed = { "Attack", .target = "Wat" } },
      "Brand sets out to attack Wat, as promised." },
    { { .kind = MW_EVENT_ACTION,
        .agent = "Alys",
        .deed = { "Attack", .target = "Wat" },
        .result = MW_ACTION_TOO_GOOD },
      "Alys is too good to attack Wat." },
    { { .kind = MW_EVENT_ITEM_MOVED,
        .agent = "Hugh",
        .record = "Coin",
        .target = "Tilda",
        .amount = 57 },
      "Coin × 57 passes from Hugh to Tilda." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *sentence = mw_run_event_dup_sentence (&cases[i].event);
    g_assert_cmpstr (sentence, ==, cases[i].sentence);
  }
}

static void
a_clock_carries_into_the_minutes (void)
{
  g_autofree char *rounded_up = mw_format_time (59.999);
  g_autofree char *long_run = mw_format_time (6062.25);

  g_assert_cmpstr (rounded_up, ==, "1:00.00");
  g_assert_cmpstr (long_run, ==, "101:02.25");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/events/events-read-as-sentences", events_read_as_sentences);
  g_test_add_func ("/events/a-clock-carries-into-the-minutes", a_clock_carries_into_the_minutes);
  return g_test_run ();
}
