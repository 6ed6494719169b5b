/* Moving about a table, editing its cells, and the clipboard. */
#include "editor/form/picker.h"
#include "support/cells.h"
#include "support/errands.h"

#define TOWN                                                                                       \
  "{'factions': [{'name': 'Watch'}, {'name': 'Thieves'}],"                                         \
  " 'noises': [{'name': 'Bell', 'radius': 30}, {'name': 'Stone', 'radius': 5},"                    \
  "            {'name': 'Cough', 'radius': 2}],"                                                   \
  " 'tasks': [{'name': 'Rest'}, {'name': 'Chase', 'target': 'signal'}],"                           \
  " 'curves': [{'name': 'Drawn'}, {'name': 'Steep', 'shape': 'polynomial', 'slope': 3}],"          \
  " 'characters': [{'name': 'Guard'}, {'name': 'Burglar'}]}"

static MwDocument *document;

static MwDesktop *
open_page (const char *title)
{
  MwDesktop *desktop = mw_desktop_open_project (TOWN);

  document = mw_desktop_get_document (desktop);
  mw_go_to (title);
  return desktop;
}

static const MwRow *
noise (const char *name)
{
  return mw_document_find_record (document, MW_ROW_NOISE, name);
}

static void
select_through (const char *first, const char *last, const char *key)
{
  mw_click (mw_find_cell (noise (first), key));
  mw_key_down ("shift");
  mw_click (mw_find_cell (noise (last), key));
  mw_key_up ("shift");
}

static void
assert_current (const char *name, const char *key)
{
  g_assert_true (gtk_widget_has_css_class (mw_find_cell (noise (name), key), "current"));
}

static void
arrows_and_tab_move_the_current_cell (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");

  mw_click (mw_find_cell (noise ("Bell"), "name"));
  mw_key ("Down Right Tab");
  assert_current ("Stone", "intensity");
  mw_key ("End Tab");
  assert_current ("Cough", "name");
  mw_key ("shift+Tab");
  assert_current ("Stone", "alerts");
  mw_key ("ctrl+Home Up Left");
  assert_current ("Bell", "name");
}

static void
typing_enter_f2_and_a_double_click_edit (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");

  mw_double_click (mw_find_cell (noise ("Bell"), "radius"));
  mw_type ("12.5");
  mw_key ("Down");
  mw_type ("7 m");
  mw_key ("Return Down F2 End 0 Tab Return");
  mw_type ("0.9");
  mw_key ("Return");
  mw_assert_column (MW_ROW_NOISE, "radius", "12.5 m|7 m|20 m");
  mw_assert_column (MW_ROW_NOISE, "intensity", "0.6|0.6|0.9");
}

static void
escape_cancels_and_leaving_commits (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");

  mw_click (mw_find_cell (noise ("Bell"), "radius"));
  mw_key ("9 Escape");
  g_assert_false (mw_document_can_undo (document));

  mw_key ("8");
  mw_click (mw_find_cell (noise ("Stone"), "radius"));
  mw_key ("6");
  mw_click (mw_find ("Filter"));
  mw_assert_column (MW_ROW_NOISE, "radius", "8 m|6 m|2 m");
  g_assert_true (mw_has_focus (mw_find ("Filter")));
}

static void
undo_while_typing_takes_back_just_that (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");

  mw_click (mw_find_cell (noise ("Bell"), "radius"));
  mw_key ("7 Down 8 ctrl+z Down 9 Return");
  mw_assert_column (MW_ROW_NOISE, "radius", "7 m|5 m|9 m");
}

static void
refused_text_stays_to_be_put_right (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");

  mw_click (mw_find_cell (noise ("Bell"), "radius"));
  mw_type ("far");
  mw_key ("Return");
  mw_find_containing (NULL, "is not a number");
  g_assert_false (mw_document_can_undo (document));

  mw_key ("4 Return");
  mw_assert_column (MW_ROW_NOISE, "radius", "4 m|5 m|2 m");
}

static void
a_click_or_space_toggles_a_check_box (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");

  mw_click (mw_find_in (mw_find_cell (noise ("Stone"), "alerts"), "Alerts"));
  g_assert_false (mw_row_get_boolean (noise ("Stone"), "alerts"));
  mw_key ("space");
  g_assert_true (mw_row_get_boolean (noise ("Stone"), "alerts"));
}

static void
one_edit_goes_to_all_selected_rows_as_one_step (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");

  mw_click (mw_find_cell (noise ("Bell"), "radius"));
  mw_key_down ("ctrl");
  mw_click (mw_find_cell (noise ("Cough"), "radius"));
  mw_key_up ("ctrl");
  mw_key ("9 Return");
  mw_assert_column (MW_ROW_NOISE, "radius", "9 m|5 m|9 m");

  mw_key ("ctrl+z");
  mw_assert_column (MW_ROW_NOISE, "radius", "30 m|5 m|2 m");
  g_assert_false (mw_document_can_undo (document));
}

static void
backspace_goes_back_to_the_default (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");

  select_through ("Bell", "Stone", "radius");
  mw_key ("BackSpace");
  mw_assert_column (MW_ROW_NOISE, "radius", "10 m|10 m|2 m");
}

static void
a_choice_comes_from_a_list (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Tasks");

  mw_double_click (mw_find_cell (mw_document_get_record (document, MW_ROW_TASK, 0), "target"));
  mw_click (mw_find_in (mw_find ("Choices"), "Object"));
  mw_key ("Down Return Down Return");
  mw_assert_column (MW_ROW_TASK, "target", "Object|Agent");
}

static void
a_resting_pointer_does_not_change_what_enter_picks (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Tasks");

  mw_double_click (mw_find_cell (mw_document_get_record (document, MW_ROW_TASK, 1), "target"));
  mw_move_to (mw_find_in (mw_find ("Choices"), "Object"), 5, 5);
  mw_key ("Down Return");
  mw_assert_column (MW_ROW_TASK, "target", "None|Agent");
}

static void
a_reference_is_searched_for_or_created (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Characters");

  mw_click (mw_find_cell (mw_document_get_record (document, MW_ROW_CHARACTER, 0), "faction"));
  mw_key ("t");
  mw_pick ("hie");
  mw_key ("Down Return");
  mw_pick ("Monks");
  mw_assert_column (MW_ROW_CHARACTER, "faction", "Thieves|Monks");
  g_assert_nonnull (mw_document_find_record (document, MW_ROW_FACTION, "Monks"));

  mw_key ("ctrl+z");
  g_assert_null (mw_document_find_record (document, MW_ROW_FACTION, "Monks"));
  g_assert_false (mw_row_has (mw_document_get_record (document, MW_ROW_CHARACTER, 1), "faction"));
}

static void
a_field_that_does_not_apply_is_blank (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Curves");

  mw_assert_column (MW_ROW_CURVE, "slope", "|3");
  mw_click (mw_find_cell (mw_document_get_record (document, MW_ROW_CURVE, 0), "slope"));
  mw_key ("5");
  mw_find_containing (NULL, "does not apply");
  g_assert_false (mw_document_can_undo (document));
}

static void
a_problem_puts_an_icon_in_its_cell (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");
  GtkWidget *cell = mw_find_cell (noise ("Bell"), "muffling");

  mw_click (cell);
  mw_key ("3 Return");
  mw_find_containing (mw_find_type (cell, GTK_TYPE_IMAGE, NULL), "0 to 1");
  mw_key ("1 Return");
  g_assert_null (mw_peek_type (cell, GTK_TYPE_IMAGE, NULL));
}

static void
a_copy_takes_the_marked_cells_or_whole_rows (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");

  mw_click (mw_find_cell (noise ("Stone"), "radius"));
  g_assert_cmpstr (mw_copy (), ==, "5");
  mw_key ("shift+Right shift+Down");
  g_assert_cmpstr (mw_copy (), ==, "5\t0.6\n2\t0.6\n");
  select_through ("Bell", "Stone", "name");
  g_assert_cmpstr (mw_copy (), ==, "Bell\t30\t0.6\t0.2\t0.5\tYes\nStone\t5\t0.6\t0.2\t0.5\tYes\n");
}

static void
pasting_past_the_end_adds_rows_in_one_step (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");

  mw_click (mw_find_cell (noise ("Cough"), "name"));
  mw_paste ("Sneeze\t3\r\n\"A \"\"boom\"\"\"\t80\r\nBell\t1\r\n");
  mw_assert_column (MW_ROW_NOISE, "name", "Bell|Stone|Sneeze|A \"boom\"|Bell 2");
  mw_assert_column (MW_ROW_NOISE, "radius", "30 m|5 m|3 m|80 m|1 m");

  mw_key ("ctrl+z");
  mw_assert_column (MW_ROW_NOISE, "name", "Bell|Stone|Cough");
}

static void
one_pasted_line_fills_the_selection (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");

  select_through ("Stone", "Cough", "radius");
  mw_paste ("4");
  mw_assert_column (MW_ROW_NOISE, "radius", "30 m|4 m|4 m");
}

static void
copied_rows_paste_as_new_ones (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");

  select_through ("Bell", "Stone", "name");
  mw_key ("ctrl+c ctrl+shift+v");
  mw_assert_column (MW_ROW_NOISE, "name", "Bell|Stone|Cough|Bell 2|Stone 2");
  mw_assert_column (MW_ROW_NOISE, "radius", "30 m|5 m|2 m|30 m|5 m");
}

static void
a_bad_pasted_cell_is_named_and_nothing_changes (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");

  mw_click (mw_find_cell (noise ("Cough"), "radius"));
  mw_paste ("1\t0.1\n2\tloud\n");
  mw_find_containing (NULL, "Row 2, column “Intensity”");
  mw_paste ("1\t2\t3\t0\tNo\tmore");
  mw_find_containing (NULL, "Row 1 runs past the last column");
  mw_assert_column (MW_ROW_NOISE, "radius", "30 m|5 m|2 m");
  g_assert_false (mw_document_can_undo (document));
}

static void
only_looking_into_a_cell_changes_no_other_row (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");

  select_through ("Bell", "Cough", "radius");
  mw_key ("F2 Tab shift+Tab F2");
  mw_go_to ("Tasks");
  g_assert_false (mw_document_can_undo (document));

  mw_go_to ("Noises");
  select_through ("Bell", "Cough", "radius");
  mw_key ("F2 Return");
  mw_assert_column (MW_ROW_NOISE, "radius", "2 m|2 m|2 m");
}

static void
note_first_frame (GdkFrameClock *clock, GtkInscription *text)
{
  if (mw_document_can_undo (document) && !g_object_get_data (G_OBJECT (text), "first-shown"))
    g_object_set_data_full (G_OBJECT (text), "first-shown",
                            g_strdup (gtk_inscription_get_text (text)), g_free);
}

static void
the_first_frame_after_an_edit_shows_it (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Noises");
  GtkWidget *cell = mw_find_cell (noise ("Bell"), "radius");
  GObject *text = mw_find_type (cell, GTK_TYPE_INSCRIPTION, NULL);

  g_signal_connect_object (gtk_widget_get_frame_clock (cell), "after-paint",
                           G_CALLBACK (note_first_frame), text, 0);
  mw_click (cell);
  mw_type ("77");
  mw_key ("Return");

  g_assert_cmpstr (g_object_get_data (text, "first-shown"), ==, "77 m");
}

static void
a_column_comes_once_it_is_set_even_after_typing (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Factions");
  const MwRow *watch = mw_document_find_record (document, MW_ROW_FACTION, "Watch");
  const MwField *enemies = mw_row_get_field (watch, "enemies");
  MwRow *enemy = mw_row_new (enemies->kind);

  mw_click (mw_find_cell (watch, "name"));
  mw_type ("Guards\n");
  mw_row_set_text (enemy, "faction", "Thieves");
  mw_document_insert (document, mw_row_get_id (watch), enemies, MW_AT_END, enemy, NULL);
  mw_find_cell (watch, "enemies");
  g_assert_true (gtk_widget_has_css_class (mw_find_cell (watch, "name"), "current"));
}

static void
a_table_has_the_keys_as_soon_as_its_list_closes (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Characters");

  mw_click (mw_find_cell (mw_document_get_record (document, MW_ROW_CHARACTER, 0), "faction"));

  GtkWidget *table = mw_get_focus ();

  mw_type ("F");
  gtk_popover_popdown (mw_find_type (NULL, MW_TYPE_PICKER, NULL));
  /* No frame has been drawn since, as when someone types ahead. */
  g_assert_true (gtk_widget_is_focus (table));
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/table-cells/arrows-and-tab-move-the-current-cell",
                   arrows_and_tab_move_the_current_cell);
  g_test_add_func ("/table-cells/typing-enter-f2-and-a-double-click-edit",
                   typing_enter_f2_and_a_double_click_edit);
  g_test_add_func ("/table-cells/escape-cancels-and-leaving-commits",
                   escape_cancels_and_leaving_commits);
  g_test_add_func ("/table-cells/undo-while-typing-takes-back-just-that",
                   undo_while_typing_takes_back_just_that);
  g_test_add_func ("/table-cells/refused-text-stays-to-be-put-right",
                   refused_text_stays_to_be_put_right);
  g_test_add_func ("/table-cells/a-click-or-space-toggles-a-check-box",
                   a_click_or_space_toggles_a_check_box);
  g_test_add_func ("/table-cells/one-edit-goes-to-all-selected-rows-as-one-step",
                   one_edit_goes_to_all_selected_rows_as_one_step);
  g_test_add_func ("/table-cells/backspace-goes-back-to-the-default",
                   backspace_goes_back_to_the_default);
  g_test_add_func ("/table-cells/a-choice-comes-from-a-list", a_choice_comes_from_a_list);
  g_test_add_func ("/table-cells/a-resting-pointer-does-not-change-what-enter-picks",
                   a_resting_pointer_does_not_change_what_enter_picks);
  g_test_add_func ("/table-cells/a-reference-is-searched-for-or-created",
                   a_reference_is_searched_for_or_created);
  g_test_add_func ("/table-cells/a-field-that-does-not-apply-is-blank",
                   a_field_that_does_not_apply_is_blank);
  g_test_add_func ("/table-cells/a-problem-puts-an-icon-in-its-cell",
                   a_problem_puts_an_icon_in_its_cell);
  g_test_add_func ("/table-cells/a-copy-takes-the-marked-cells-or-whole-rows",
                   a_copy_takes_the_marked_cells_or_whole_rows);
  g_test_add_func ("/table-cells/pasting-past-the-end-adds-rows-in-one-step",
                   pasting_past_the_end_adds_rows_in_one_step);
  g_test_add_func ("/table-cells/one-pasted-line-fills-the-selection",
                   one_pasted_line_fills_the_selection);
  g_test_add_func ("/table-cells/copied-rows-paste-as-new-ones", copied_rows_paste_as_new_ones);
  g_test_add_func ("/table-cells/a-bad-pasted-cell-is-named-and-nothing-changes",
                   a_bad_pasted_cell_is_named_and_nothing_changes);
  g_test_add_func ("/table-cells/only-looking-into-a-cell-changes-no-other-row",
                   only_looking_into_a_cell_changes_no_other_row);
  g_test_add_func ("/table-cells/the-first-frame-after-an-edit-shows-it",
                   the_first_frame_after_an_edit_shows_it);
  g_test_add_func ("/table-cells/a-column-comes-once-it-is-set-even-after-typing",
                   a_column_comes_once_it_is_set_even_after_typing);
  g_test_add_func ("/table-cells/a-table-has-the-keys-as-soon-as-its-list-closes",
                   a_table_has_the_keys_as_soon_as_its_list_closes);
  return g_test_run ();
}
