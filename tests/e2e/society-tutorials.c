/* The three tutorials on society, step by step. */
#include "editor/society/society-editor.h"
#include "editor/strategy/strategy-editor.h"
#include "support/cards.h"
#include "support/tutorial.h"

static void
enter (const char *box, const char *text)
{
  mw_tutorial_enter (mw_find_type (NULL, MW_TYPE_SOCIETY_EDITOR, NULL), box, text);
}

/* `card` is from 1, or 0 for a menu that is on none. */
static void
pick (guint card, const char *menu, const char *answer)
{
  mw_tutorial_read_step (menu, answer);
  mw_answer (card ? mw_find_card (card) : NULL, menu, answer);
}

static void
pick_from_list (const char *list, const char *option)
{
  mw_tutorial_read_step (list, option);
  mw_click (mw_find_in (mw_find_type (NULL, MW_TYPE_SOCIETY_EDITOR, NULL), list));
  mw_click (mw_find_in (mw_find_type (NULL, GTK_TYPE_POPOVER, NULL), option));
}

static MwDesktop *
begin (const char *page, const char *strategy)
{
  mw_tutorial_begin (page);

  MwDesktop *desktop = mw_desktop_open_start_page ();

  mw_tutorial_click ("New Project");
  mw_tutorial_go_to ("Strategies");
  mw_tutorial_click ("Add a Strategy");
  mw_tutorial_type (strategy);
  return desktop;
}

static void
assert_finishes (MwDesktop *desktop, const char *strategy)
{
  g_assert_cmpint (mw_desktop_await_event (desktop, MW_EVENT_STRATEGY_ENDED, "Doer", strategy)->how,
                   ==, MW_ENDING_FINISHED);
}

static void
a_lethal_attack (void)
{
  g_autoptr (MwDesktop) desktop = begin ("tutorial-attack.md", "Lethal attack");

  pick (0, "choose a goal", "New Goal…");
  mw_tutorial_type ("Killing out of enmity");
  enter ("At most", "-75");
  enter ("Importance", "9");
  mw_find ("Someone I hate: my attitude to them is −100 to −75");
  mw_tutorial_click ("Back to the Strategy");
  pick (0, "Append Step", "Attack");
  mw_tutorial_click ("Try It");

  mw_find ("for Killing out of enmity");
  assert_finishes (desktop, "Lethal attack");
  mw_desktop_await_event (desktop, MW_EVENT_DIED, "Objective", NULL);
  mw_tutorial_end (desktop);
}

static void
a_robbery (void)
{
  g_autoptr (MwDesktop) desktop = begin ("tutorial-robbery.md", "Robbery");

  pick (0, "choose a goal", "Item acquisition");
  pick (0, "Append Step", "Threat");
  pick (1, "threatens what?", "Attack");
  pick (1, "demands what?", "Give item");
  pick (1, "if it works, that is all", "Stop here");
  pick (0, "Append Step", "Attack");
  pick (0, "Append Step", "Take item");
  mw_tutorial_illustrate ("robbery.png", mw_find_type (NULL, MW_TYPE_STRATEGY_EDITOR, NULL));
  mw_tutorial_click ("Try It");
  g_assert_cmpint (mw_desktop_await_event (desktop, MW_EVENT_ACTION, "Doer", "Threat")->result, ==,
                   MW_ACTION_SUCCESS);
  mw_desktop_await_event (desktop, MW_EVENT_ITEM_MOVED, "Objective", "Prize");

  mw_tutorial_go_to ("Characters");
  mw_tutorial_click ("Objective in Robbery");
  enter ("Courage", "90");
  mw_tutorial_click ("Restart");
  mw_desktop_await_event (desktop, MW_EVENT_DIED, "Objective", NULL);
  mw_desktop_await_event (desktop, MW_EVENT_ACTION, "Doer", "Take item");
  assert_finishes (desktop, "Robbery");
  mw_tutorial_end (desktop);
}

static void
a_conspiracy (void)
{
  g_autoptr (MwDesktop) desktop = begin ("tutorial-conspiracy.md", "Conspiracy");

  pick (0, "choose a goal", "Killing out of enmity");
  pick (0, "Append Step", "Statement");
  pick (1, "to the objective", "New Criterion…");
  mw_tutorial_type ("Potential assassin");
  pick_from_list ("Compare", "The target’s minus the objective’s");
  pick (0, "Add Limit", "Meanness");
  enter ("At least", "1");
  mw_tutorial_click ("Back to the Strategy");
  pick (1, "claims what?", "Attack");
  pick (1, "on me", "Friend of the listener");
  pick (0, "Append Step", "Request");
  pick (2, "to the objective", "Step 1’s target");
  pick (2, "asks for what?", "Attack");
  pick (2, "if it fails,\ntry again", "Go to step 1");
  mw_tutorial_click ("Try It");

  mw_find_containing (NULL, "If that fails, start again with someone else.");
  assert_finishes (desktop, "Conspiracy");
  mw_desktop_await_event (desktop, MW_EVENT_ACTION, "Potential assassin", "Attack");
  mw_desktop_await_event (desktop, MW_EVENT_DIED, "Objective", NULL);
  mw_tutorial_end (desktop);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/society-tutorials/a-lethal-attack", a_lethal_attack);
  g_test_add_func ("/society-tutorials/a-robbery", a_robbery);
  g_test_add_func ("/society-tutorials/a-conspiracy", a_conspiracy);
  return g_test_run ();
}
