/* The fields, columns and tabs that stay out of the way until they are used. */
#include "editor/form/form.h"
#include "support/cells.h"
#include "support/errands.h"
#include "support/home.h"
#include "support/preview.h"

static void
notes_show_while_their_field_is_folded_away (void)
{
  g_autoptr (MwDesktop) desktop =
    mw_desktop_open_project ("{'nouns': [{'name': 'Bed', 'notes': 'One <b> each'}]}");

  mw_go_to ("Nouns");

  GtkWidget *notes = mw_find_type (NULL, GTK_TYPE_LABEL, "One <b> each");
  GtkWidget *fold = gtk_widget_get_prev_sibling (notes);

  gtk_widget_activate (fold);
  g_assert_false (gtk_widget_get_visible (notes));
}

static void
a_fold_opens_itself_only_for_what_changes_play (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MW_TEST_HOME);

  mw_go_to ("Variables");
  GtkWidget *form = mw_find_type (NULL, MW_TYPE_FORM, NULL);
  g_assert_null (mw_peek (form, "Wraps"));
  mw_click (mw_find_cell (mw_desktop_get_row (desktop, "variables/Hour"), "name"));
  mw_find_in (form, "Wraps");
  mw_click (mw_find_cell (mw_desktop_get_row (desktop, "variables/Noted"), "name"));
  g_assert_null (mw_peek (form, "Wraps"));
}

static void
a_link_opens_the_fold_and_a_negation_gets_a_column (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MW_TEST_HOME);
  const MwRow *condition = mw_desktop_get_row (desktop, "tasks/Sleep/conditions/1");

  mw_go_to ("Tasks");
  mw_click (mw_find ("Conditions (1)"));
  g_assert_null (mw_peek (NULL, "Not"));
  mw_desktop_reveal (desktop, condition, "not");
  mw_key ("space");
  mw_wait_until (mw_desktop_is_doing (desktop, "Ann", "Sleep"));
  mw_find_cell (condition, "not");
}

static void
an_ending_is_added_from_the_tree_tab (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MW_TEST_HOME);

  mw_go_to ("Tasks");
  mw_click (mw_find ("Tree"));
  g_assert_null (mw_peek (NULL, "On End"));
  mw_click (mw_find ("On End…"));
  mw_click (mw_find ("Add Node"));
  mw_find ("Say");
  g_assert_null (mw_peek (NULL, "Wait"));
  mw_click (mw_find ("Say"));
  mw_wait_until (mw_row_get_n_children (mw_desktop_get_row (desktop, "tasks/Sleep"), "on_end")
                 == 1);
  g_assert_cmpuint (mw_row_get_n_children (mw_desktop_get_row (desktop, "tasks/Sleep"), "tree"), ==,
                    0);
  mw_click (mw_find ("Tree"));
  mw_find ("On End");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/folds/notes-show-while-their-field-is-folded-away",
                   notes_show_while_their_field_is_folded_away);
  g_test_add_func ("/folds/a-fold-opens-itself-only-for-what-changes-play",
                   a_fold_opens_itself_only_for_what_changes_play);
  g_test_add_func ("/folds/a-link-opens-the-fold-and-a-negation-gets-a-column",
                   a_link_opens_the_fold_and_a_negation_gets_a_column);
  g_test_add_func ("/folds/an-ending-is-added-from-the-tree-tab",
                   an_ending_is_added_from_the_tree_tab);
  return g_test_run ();
}
