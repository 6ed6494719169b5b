/* The strategy editor. */
#include "editor/strategy/phrase.h"
#include "editor/tree/catalog.h"
#include "support/canvas.h"
#include "support/cards.h"
#include "support/cells.h"
#include "support/project.h"
#include "support/rows.h"

static MwDocument *document;

static MwDesktop *
given_strategy (const char *name)
{
  MwDesktop *desktop = mw_desktop_open_file (mw_test_get_case_path ("society.json"));

  document = mw_desktop_get_document (desktop);
  mw_desktop_hold_at_start (desktop);
  mw_go_to ("Strategies");
  mw_click (mw_find_cell (mw_document_find_record (document, MW_ROW_STRATEGY, name), "name"));
  return desktop;
}

/* "Threat>3,-Attack", where a minus is a disabled step and > leads to the step for failure. */
static void
assert_robbery (const char *expected)
{
  const MwRow *robbery = mw_test_get_row (document, "strategies/Robbery");
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < mw_row_get_n_children (robbery, "steps"); i++) {
    const MwRow *step = mw_row_get_child (robbery, "steps", i);

    g_string_append_printf (text, "%s%s%s", i ? "," : "", mw_row_is_enabled (step) ? "" : "-",
                            mw_row_get_text (step, "action"));
    if (mw_row_has (step, "on_failure"))
      g_string_append_printf (text, ">%u",
                              mw_row_get_position (mw_row_get_target (step, "on_failure")) + 1);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
cards_are_moved_copied_disabled_and_deleted (void)
{
  g_autoptr (MwDesktop) desktop = given_strategy ("Robbery");

  mw_answer (mw_find_card (2), "if it fails,\ntry again", "Go to step 1");
  mw_drag (mw_find_in (mw_find_card (3), "Take item"), 10, 8, mw_find_card (1), 80, 4);
  assert_robbery ("Take item,Threat,Attack>2");
  g_assert_null (mw_peek_type (NULL, MW_TYPE_CATALOG, NULL));

  mw_key ("alt+Down ctrl+d ctrl+slash");
  assert_robbery ("Threat,Take item,-Take item,Attack>1");
  mw_find_in (mw_find_card (3), "left out");
  mw_key ("Up Delete");
  assert_robbery ("Threat,-Take item,Attack>1");
}

static void
the_failure_arrow_is_dragged (void)
{
  g_autoptr (MwDesktop) desktop = given_strategy ("Robbery");
  GtkWidget *arrow = mw_find_in (mw_find_card (3), "Failure Arrow");

  mw_drag (arrow, 6, 27, mw_find_card (1), 400, 20);
  assert_robbery ("Threat,Attack,Take item>1");
  mw_find_containing (NULL, "If that fails, start again.");

  mw_move_to (arrow, 6, 27);
  mw_button_down (1);
  mw_glide_to (mw_find_card (2), 400, 20);
  assert_robbery ("Threat,Attack,Take item>2");
  mw_key ("Escape");
  mw_glide_to (mw_find_card (2), 300, 20);
  mw_button_up (1);
  assert_robbery ("Threat,Attack,Take item>1");

  mw_key ("ctrl+z");
  assert_robbery ("Threat,Attack,Take item");
  g_assert_false (mw_document_can_undo (document));
}

static void
a_card_shows_what_its_speech_needs (void)
{
  g_autoptr (MwDesktop) desktop = given_strategy ("Lethal attack");
  GtkWidget *card = mw_find_card (1);

  g_assert_null (mw_peek_containing (card, "spoken of"));
  mw_answer (card, "Attack", "Trade offer");
  mw_find_in (card, "Say what is offered, or this step cannot be taken");
  mw_answer (card, "offers what?", "Give item");
  mw_answer (card, "(the wanted one)", "Money");
  mw_answer (card, "asks for what?", "Tease");
  mw_find ("Offer the objective a deal: I will give something that fits “Money” to them if they "
           "tease me.");
  g_assert_null (mw_peek_containing (card, "Say what"));

  mw_answer (card, "Trade offer", "Statement");
  mw_answer (card, "in the past", "Future");
  mw_find_in (card, "by the objective");
  g_assert_null (mw_peek_containing (card, "Money"));
  g_assert_null (mw_peek_containing (card, "Tease"));
}

static void
a_pick_goes_by_one_thing_at_a_time (void)
{
  g_autoptr (MwDesktop) desktop = given_strategy ("Conspiracy");
  const MwRow *pick =
    mw_row_get_part (mw_test_get_row (document, "strategies/Conspiracy/steps/2"), "on");
  GtkWidget *card = mw_find_card (2);

  mw_answer (card, "to step 1’s target", "Friend of the listener");
  g_assert_false (mw_row_has (pick, "step"));
  mw_find_containing (card, "must name an earlier step");
  mw_answer (card, "but not the objective", "Step 1’s target");
  mw_find_in (card, "going by step 1, but not the objective");
  g_assert_null (mw_peek_containing (card, "must name"));

  mw_answer (card, "to someone who fits “Friend of the listener”", "Myself");
  mw_find_in (card, "to me");
  g_assert_null (mw_peek_containing (card, "but not"));
  mw_key ("ctrl+z");
  mw_find_in (card, "going by step 1, but not the objective");
}

static void
a_criterion_is_made_without_losing_the_place (void)
{
  g_autoptr (MwDesktop) desktop = given_strategy ("Robbery");

  mw_answer (mw_find_card (2), "on the objective", "New Criterion…");
  mw_type ("Witness\n");
  mw_click (mw_find ("Back to the Strategy"));
  g_assert_true (mw_has_focus (gtk_widget_get_ancestor (
    mw_find_in (mw_find_card (2), "on someone who fits “Witness”"), MW_TYPE_PHRASE)));

  mw_answer (NULL, "for Item acquisition", "New Goal…");
  mw_find ("Back to the Strategy");
  mw_click (mw_find ("Undo"));
  mw_wait_until (!mw_peek (NULL, "Back to the Strategy"));
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_GOAL), ==, 3);
}

static void
the_keyboard_reaches_every_phrase (void)
{
  g_autoptr (MwDesktop) desktop = given_strategy ("Robbery");

  mw_click (mw_find_in (mw_find_card (2), "2"));
  mw_key ("Insert");
  mw_find_type (NULL, MW_TYPE_CATALOG, NULL);
  mw_type ("tease\n");
  assert_robbery ("Threat,Attack,Take item,Tease");

  mw_key ("Tab Tab Tab Tab shift+Tab Tab space");
  mw_find_type (NULL, MW_TYPE_CATALOG, NULL);
  mw_type ("go to step 2x");
  mw_key ("Left Delete Return");
  assert_robbery ("Threat,Attack,Take item,Tease>2");
}

static void
a_ready_made_action_and_its_step_are_one_edit (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{'strategies': [{'name': 'S'}]}");

  document = mw_desktop_get_document (desktop);
  mw_go_to ("Strategies");
  mw_click (mw_find ("Try It"));
  mw_find ("Choose the strategy’s goal first");
  mw_answer (NULL, "Append Step", "Tease");
  g_assert_cmpfloat (mw_row_get_number (mw_test_get_row (document, "actions/Tease"), "wickedness"),
                     ==, 20);
  g_assert_cmpuint (mw_row_get_n_children (
                      mw_row_get_part (mw_document_get_project (document), "settings"), "insults"),
                    >, 0);
  mw_key ("ctrl+z");
  g_assert_false (mw_document_can_undo (document));
}

static void
a_problem_leads_to_its_phrase (void)
{
  g_autoptr (MwDesktop) desktop = given_strategy ("Robbery");
  MwRowId demand = mw_row_get_id (
    mw_row_get_part (mw_test_get_row (document, "strategies/Purchase/steps/1"), "b"));

  mw_document_reset (document, demand, mw_schema_get_field (MW_ROW_CONTENT, "action"), NULL);
  mw_go_to ("Problems");
  mw_click (mw_find_containing (NULL, "Say what is asked for"));
  mw_wait_until (
    mw_has_focus (gtk_widget_get_ancestor (mw_find ("asks for what?"), MW_TYPE_PHRASE)));
}

static void
the_table_tells_difficulty_and_users (void)
{
  g_autoptr (MwDesktop) desktop = given_strategy ("Robbery");

  mw_find_type (NULL, GTK_TYPE_INSCRIPTION, "34");
  mw_find_type (NULL, GTK_TYPE_INSCRIPTION, "Cutthroat");
  mw_test_set_number (document, "actions/Threat", "difficulty", 9);
  mw_test_set_number (document, "actions/Threat", "min_intelligence", 100);
  mw_find_type (NULL, GTK_TYPE_INSCRIPTION, "40");
  mw_find_type (NULL, GTK_TYPE_INSCRIPTION, "Nobody");
}

static void
a_trial_plays_and_lights_its_step (void)
{
  g_autoptr (MwDesktop) desktop = given_strategy ("Conspiracy");

  mw_click (mw_find ("Try It"));
  mw_desktop_await_event (desktop, MW_EVENT_STRATEGY_ADOPTED, "Doer", "Conspiracy");

  mw_desktop_hold_at_start (desktop);
  mw_desktop_take_steps (desktop, 1);
  mw_find_in (mw_find_card (2), "Doer is at this step");
  g_assert_null (mw_peek (mw_find_card (1), "Doer is at this step"));

  mw_key ("ctrl+z");
  mw_find ("Undone: changes to several tables");
  mw_find ("Try It");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/strategies/cards-are-moved-copied-disabled-and-deleted",
                   cards_are_moved_copied_disabled_and_deleted);
  g_test_add_func ("/strategies/the-failure-arrow-is-dragged", the_failure_arrow_is_dragged);
  g_test_add_func ("/strategies/a-card-shows-what-its-speech-needs",
                   a_card_shows_what_its_speech_needs);
  g_test_add_func ("/strategies/a-pick-goes-by-one-thing-at-a-time",
                   a_pick_goes_by_one_thing_at_a_time);
  g_test_add_func ("/strategies/a-criterion-is-made-without-losing-the-place",
                   a_criterion_is_made_without_losing_the_place);
  g_test_add_func ("/strategies/the-keyboard-reaches-every-phrase",
                   the_keyboard_reaches_every_phrase);
  g_test_add_func ("/strategies/a-ready-made-action-and-its-step-are-one-edit",
                   a_ready_made_action_and_its_step_are_one_edit);
  g_test_add_func ("/strategies/a-problem-leads-to-its-phrase", a_problem_leads_to_its_phrase);
  g_test_add_func ("/strategies/the-table-tells-difficulty-and-users",
                   the_table_tells_difficulty_and_users);
  g_test_add_func ("/strategies/a-trial-plays-and-lights-its-step",
                   a_trial_plays_and_lights_its_step);
  return g_test_run ();
}
