/* The three tutorials on society. Each call below is one numbered step, and fails unless the page's
 * next step marks just those words. */
#include "document/problems.h"
#include "editor/society/society-editor.h"
#include "support/cards.h"
#include "support/project.h"

#define MOST_STEPS 20

static GMatchInfo *steps;
static guint n_taken;

/* What the next step has in bold or as code. `second` may be NULL. */
static void
read_step (const char *first, const char *second)
{
  g_assert_true (g_match_info_matches (steps));

  g_autofree char *number = g_match_info_fetch (steps, 1);
  g_autofree char *text = g_match_info_fetch (steps, 2);
  g_auto (GStrv) parts = g_regex_split_simple ("\\*\\*|`", text, 0, 0);
  g_autofree char *on_one_line = g_strdelimit (g_strdup (first), "\n", ' ');

  g_assert_cmpuint (g_ascii_strtoull (number, NULL, 10), ==, ++n_taken);
  g_assert_cmpuint (g_strv_length (parts), ==, second ? 5 : 3);
  g_assert_cmpstr (parts[1], ==, on_one_line);
  if (second)
    g_assert_cmpstr (parts[3], ==, second);
  g_match_info_next (steps, NULL);
}

static void
click (const char *name)
{
  read_step (name, NULL);
  mw_click (mw_find (name));
}

static void
go_to (const char *page)
{
  read_step (page, NULL);
  mw_go_to (page);
}

static void
type (const char *text)
{
  read_step (text, NULL);
  mw_type (text);
  mw_key ("Return");
}

static void
enter (const char *box, const char *text)
{
  read_step (box, text);
  mw_click (mw_find_type (mw_find_type (NULL, MW_TYPE_SOCIETY_EDITOR, NULL), GTK_TYPE_ENTRY, box));
  mw_key ("ctrl+a");
  mw_type (text);
  mw_key ("Return");
}

/* `card` is from 1, or 0 for a menu that is on none. */
static void
pick (guint card, const char *menu, const char *answer)
{
  read_step (menu, answer);
  mw_answer (card ? mw_find_card (card) : NULL, menu, answer);
}

static void
pick_from_list (const char *list, const char *option)
{
  read_step (list, option);
  mw_click (mw_find_in (mw_find_type (NULL, MW_TYPE_SOCIETY_EDITOR, NULL), list));
  mw_click (mw_find_in (mw_find_type (NULL, GTK_TYPE_POPOVER, NULL), option));
}

static MwDesktop *
begin (const char *page, const char *strategy)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "docs", page, NULL);
  g_autoptr (GRegex) step = g_regex_new ("^(\\d+)\\. (.*(\\n .*)*)", G_REGEX_MULTILINE, 0, NULL);
  MwDesktop *desktop = mw_desktop_open_start_page ();

  n_taken = 0;
  g_regex_match (step, mw_test_read_file (path), 0, &steps);
  click ("New Project");
  go_to ("Strategies");
  click ("Add a Strategy");
  type (strategy);
  return desktop;
}

static void
end (MwDesktop *desktop)
{
  g_assert_false (g_match_info_matches (steps));
  g_assert_cmpuint (n_taken, <=, MOST_STEPS);
  g_assert_cmpuint (mw_document_get_problems (mw_desktop_get_document (desktop))->len, ==, 0);
  g_clear_pointer (&steps, g_match_info_free);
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
  type ("Killing out of enmity");
  enter ("At most", "-75");
  enter ("Importance", "9");
  mw_find ("Someone I hate: my attitude to them is −100 to −75");
  click ("Back to the Strategy");
  pick (0, "Append Step", "Attack");
  click ("Try It");

  mw_find ("for Killing out of enmity");
  assert_finishes (desktop, "Lethal attack");
  mw_desktop_await_event (desktop, MW_EVENT_DIED, "Objective", NULL);
  end (desktop);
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
  click ("Try It");
  g_assert_cmpint (mw_desktop_await_event (desktop, MW_EVENT_ACTION, "Doer", "Threat")->result, ==,
                   MW_ACTION_SUCCESS);
  mw_desktop_await_event (desktop, MW_EVENT_ITEM_MOVED, "Objective", "Prize");

  go_to ("Characters");
  click ("Objective in Robbery");
  enter ("Courage", "90");
  click ("Restart");
  mw_desktop_await_event (desktop, MW_EVENT_DIED, "Objective", NULL);
  mw_desktop_await_event (desktop, MW_EVENT_ACTION, "Doer", "Take item");
  assert_finishes (desktop, "Robbery");
  end (desktop);
}

static void
a_conspiracy (void)
{
  g_autoptr (MwDesktop) desktop = begin ("tutorial-conspiracy.md", "Conspiracy");

  pick (0, "choose a goal", "Killing out of enmity");
  pick (0, "Append Step", "Statement");
  pick (1, "to the objective", "New Criterion…");
  type ("Potential assassin");
  pick_from_list ("Compare", "The target’s minus the objective’s");
  pick (0, "Add Limit", "Meanness");
  enter ("At least", "1");
  click ("Back to the Strategy");
  pick (1, "claims what?", "Attack");
  pick (1, "on me", "Friend of the listener");
  pick (0, "Append Step", "Request");
  pick (2, "to the objective", "Step 1’s target");
  pick (2, "asks for what?", "Attack");
  pick (2, "if it fails,\ntry again", "Go to step 1");
  click ("Try It");

  mw_find_containing (NULL, "If that fails, start again with someone else.");
  assert_finishes (desktop, "Conspiracy");
  mw_desktop_await_event (desktop, MW_EVENT_ACTION, "Potential assassin", "Attack");
  mw_desktop_await_event (desktop, MW_EVENT_DIED, "Objective", NULL);
  end (desktop);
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
