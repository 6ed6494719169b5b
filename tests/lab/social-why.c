/* Why, the mind and the story of social agents, on the worked cases. */
#include "support/runs.h"

typedef struct Stage {
  MwDocument *document;
  MwRun *run;
  const char *scene;
  MwFrame *frame;
} Stage;

static void
stage_clear (Stage *stage)
{
  g_clear_pointer (&stage->frame, mw_frame_unref);
  mw_run_free (stage->run);
  g_object_unref (stage->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stage, stage_clear)

static Stage
play (const char *scene)
{
  MwDocument *document = mw_test_document_load (mw_test_get_case_path ("society.json"));

  return (Stage){ document, mw_test_run_new (document, scene), scene, NULL };
}

static MwRowId
find_agent (const Stage *stage, const char *name)
{
  g_autofree char *path = g_strdup_printf ("scenes/%s/agents/%s", stage->scene, name);

  return mw_test_find_row (stage->document, path);
}

/* Lasts until the next look. */
static const MwFrameMind *
look (Stage *stage, const char *agent, double time)
{
  mw_test_go_to (stage->run, time);

  guint64 hash = mw_test_get_hash (stage->run);

  g_clear_pointer (&stage->frame, mw_frame_unref);
  stage->frame = mw_frame_new (stage->run, find_agent (stage, agent));
  g_assert_cmphex (mw_test_get_hash (stage->run), ==, hash);
  return stage->frame->mind;
}

/* `path` leads to the row that the line must be about. */
static void
check_line (const Stage *stage, const char *text, const char *path)
{
  const MwSocialWhy *why = stage->frame->mind->society.why;
  g_autoptr (GString) all = g_string_new (NULL);

  for (guint i = 0; i < why->n_lines; i++) {
    if (g_str_equal (why->lines[i].text, text)) {
      g_assert_cmpuint (why->lines[i].source, ==, mw_test_find_row (stage->document, path));
      return;
    }
    g_string_append_printf (all, "%s\n", why->lines[i].text);
  }
  g_error ("“%s” is not among:\n%s", text, all->str);
}

static void
why_goes_back_to_the_scan_that_adopted_the_strategy (void)
{
  g_auto (Stage) stage = play ("Conspiracy with a second candidate");
  const MwFrameMind *mind = look (&stage, "Mort", 2);

  g_assert_cmpstr (mind->society.why->headline, ==, "Why Mort chose Conspiracy, about Wat");
  g_assert_cmpfloat (mind->society.why->time, ==, 0);
  check_line (&stage, "Goal “Killing out of enmity” fits Wat, importance 9",
              "goals/Killing out of enmity");
  check_line (&stage, "Mort’s attitude to Wat is −90; it needs −100 to −75",
              "goals/Killing out of enmity/limits/1");
  check_line (&stage, "Conspiracy, difficulty 6: adopted", "strategies/Conspiracy");
  check_line (
    &stage, "Alys fits “Potential assassin”: Alys’s meanness minus Wat’s is 40; it needs 1 to 100",
    "strategies/Conspiracy/steps/1");
  check_line (&stage, "Step 1, Attack: bad odds. Wat seems 50; Mort dares up to 19.5",
              "strategies/Lethal attack/steps/1");
  check_line (&stage, "Mort’s attitude to Edda is 0; it needs −60 to −30",
              "goals/Mockery/limits/1");
}

static void
why_says_what_holds_someone_back (void)
{
  g_auto (Stage) good = play ("A good character holds back");
  g_auto (Stage) poor = play ("Purchase refused");
  g_auto (Stage) bully = play ("Teasing");

  g_assert_cmpstr (look (&good, "Alys", 0)->society.why->headline, ==,
                   "Why Alys takes up no strategy");
  check_line (
    &good, "Step 1, Attack: too good for it. “Attack” has wickedness 75 here; Alys goes up to 10",
    "strategies/Lethal attack/steps/1");
  check_line (&good, "Step 1, Statement: Alys knows nobody suitable who fits “Potential assassin”",
              "strategies/Conspiracy/steps/1");

  look (&poor, "Pip", 1);
  check_line (&poor, "Tilda’s Ring has appeal 60; Pip wants items from 50",
              "goals/Item acquisition");
  check_line (&poor, "Purchase, difficulty 2: failed before", "strategies/Purchase");

  look (&bully, "Rolf", 1);
  check_line (&bully, "It was reached, and rests for another 4 s", "goals/Mockery");
}

static void
a_promise_shows_in_why (void)
{
  g_auto (Stage) stage = play ("Conspiracy");

  look (&stage, "Brand", 1);
  check_line (&stage, "Promise to attack Wat, importance 9: taken up", "actions/Attack");
}

static void
a_live_cue_gives_a_forecast_and_then_changes_the_run (void)
{
  g_auto (Stage) stage = play ("A good character holds back");
  MwLiveCue cue = { .kind = MW_LIVE_CUE_SET_STAT,
                    .agent = find_agent (&stage, "Alys"),
                    .stat = MW_STAT_WICKEDNESS,
                    .which = MW_WHICH_BOTH,
                    .value = 90 };

  look (&stage, "Alys", 1);
  g_assert_true (mw_run_cue (stage.run, &cue, NULL));
  g_assert_true (look (&stage, "Alys", 1)->society.why->is_forecast);
  check_line (&stage,
              "Step 1, Attack: too lawful for it. “Attack” has anarchy 50 here; Alys goes up to 10",
              "strategies/Lethal attack/steps/1");

  cue = (MwLiveCue){ .kind = MW_LIVE_CUE_SET_ATTITUDE,
                     .agent = find_agent (&stage, "Wat"),
                     .to = cue.agent,
                     .which = MW_WHICH_SEEMED,
                     .value = -100 };
  g_assert_true (mw_run_cue (stage.run, &cue, NULL));
  g_assert_cmpstr (look (&stage, "Alys", 1)->society.why->headline, ==,
                   "Why Alys would choose Lethal attack, about Wat");
  g_assert_false (look (&stage, "Alys", 2)->society.why->is_forecast);
  g_assert_null (look (&stage, "Wat", 2)->society.why);
}

static void
why_covers_a_scene_in_space (void)
{
  g_auto (Stage) stage = play ("Robbery by threat");

  mw_test_set_text (stage.document, "scenes/Robbery by threat", "mode", "space");
  mw_test_set_number (stage.document, "scenes/Robbery by threat/agents/Tilda", "x", 8);
  mw_test_swap (stage.run, stage.document);

  g_assert_cmpstr (look (&stage, "Brand", 3)->why->chosen, ==, "Robbery");
  check_line (&stage, "Step 1, Trade offer: Brand holds nothing that fits “Money”",
              "strategies/Purchase/steps/1");
}

static void
the_mind_has_its_goal_step_holdings_and_history (void)
{
  g_auto (Stage) stage = play ("Robbery by force");
  const MwFrameMind *mind = look (&stage, "Brand", 0);
  MwRowId attack = mw_test_find_row (stage.document, "strategies/Robbery/steps/2");

  g_assert_cmpstr (mind->strategy.goal, ==, "Item acquisition");
  g_assert_cmpstr (mind->strategy.item, ==, "Ring");
  g_assert_cmpuint (mind->strategy.step_source, ==, attack);
  g_assert_true (mw_frame_is_step_running (stage.frame, attack));
  g_assert_cmpint (mind->society.stats[MW_STAT_MEANNESS].value, ==, 80);
  g_assert_cmpstr (mind->society.history[0].text, ==, "Failed at “Threat” with Osric");
  g_assert_cmpstr (mind->society.history[1].text, ==, "Brand tried to threaten Osric");
  g_assert_cmpstr (look (&stage, "Brand", 2)->society.holdings[0].name, ==, "Ring");
}

static void
speech_with_no_line_shows_what_is_said (void)
{
  g_auto (Stage) stage = play ("Conspiracy");

  g_assert_cmpstr (look (&stage, "Mort", 0)->agent->speech, ==, "Wat tried to attack Edda!");
  g_assert_cmpstr (look (&stage, "Mort", 1)->agent->speech, ==, "Will you attack Wat?");
  g_assert_cmpstr (look (&stage, "Brand", 1)->agent->speech, ==, "Very well.");

  g_auto (Stage) robbery = play ("Robbery by threat");

  g_assert_cmpstr (look (&robbery, "Brand", 0)->agent->speech, ==, "Hand it over, or else.");
}

static char *
dup_story (const char *scene, const char *about)
{
  g_auto (Stage) stage = play (scene);
  MwAgentId agent = look (&stage, about, 5)->agent->id;
  GString *story = g_string_new (NULL);

  for (guint i = 0; i < mw_run_count_events (stage.run); i++) {
    const MwRunEvent *event = mw_run_get_event (stage.run, i);
    g_autofree char *sentence = mw_run_event_dup_sentence (event);

    if (mw_run_event_is_story (event) && mw_run_event_involves (event, agent))
      g_string_append_printf (story, "%s\n", sentence);
  }
  return g_string_free (story, FALSE);
}

static void
the_story_says_what_was_claimed_asked_offered_and_threatened (void)
{
  g_autofree char *edda = dup_story ("Conspiracy", "Edda");
  g_autofree char *wat = dup_story ("Conspiracy", "Wat");
  g_autofree char *purchase = dup_story ("Purchase", "Tilda");
  g_autofree char *robbery = dup_story ("Robbery by threat", "Tilda");

  g_assert_cmpstr (edda, ==,
                   "Mort lies to Brand that Wat tried to attack Edda, and is believed.\n");
  mw_assert_contains (wat, "Brand thinks less of Wat: 0 → −72.\n"
                           "Mort asks Brand to attack Wat, and gets a promise.\n");
  mw_assert_contains (purchase,
                      "Hugh offers to give Coin to Tilda if Tilda will give Ring to Hugh.");
  mw_assert_contains (
    robbery,
    "Brand threatens to attack Tilda unless Tilda will give Ring to Brand. Tilda gives in.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/social-why/why-goes-back-to-the-scan-that-adopted-the-strategy",
                   why_goes_back_to_the_scan_that_adopted_the_strategy);
  g_test_add_func ("/social-why/why-says-what-holds-someone-back",
                   why_says_what_holds_someone_back);
  g_test_add_func ("/social-why/a-promise-shows-in-why", a_promise_shows_in_why);
  g_test_add_func ("/social-why/a-live-cue-gives-a-forecast-and-then-changes-the-run",
                   a_live_cue_gives_a_forecast_and_then_changes_the_run);
  g_test_add_func ("/social-why/why-covers-a-scene-in-space", why_covers_a_scene_in_space);
  g_test_add_func ("/social-why/the-mind-has-its-goal-step-holdings-and-history",
                   the_mind_has_its_goal_step_holdings_and_history);
  g_test_add_func ("/social-why/speech-with-no-line-shows-what-is-said",
                   speech_with_no_line_shows_what_is_said);
  g_test_add_func ("/social-why/the-story-says-what-was-claimed-asked-offered-and-threatened",
                   the_story_says_what_was_claimed_asked_offered_and_threatened);
  return g_test_run ();
}
