/* Editing a record in its form, down to the lists and parts inside it. */
#include "editor/form/field-editor.h"
#include "editor/form/form.h"
#include "support/cells.h"
#include "support/errands.h"
#include "support/home.h"
#include "support/project.h"

#define TOWN                                                                                       \
  "{'factions': [{'name': 'Watch', 'color': '#112233'}], 'brains': [{'name': 'Wary'}],"            \
  " 'characters': [{'name': 'Guard', 'radius': 0.5}, {'name': 'Burglar'}],"                        \
  " 'actions': [{'name': 'Attack'}, {'name': 'Threaten', 'type': 'verbal', 'speech': 'threat'}],"  \
  " 'criteria': [{'name': 'Brute'}], 'goals': [{'name': 'Revenge'}],"                              \
  " 'strategies': [{'name': 'Bully', 'goal': 'Revenge', 'steps': [{'action': 'Attack'},"           \
  "   {'action': 'Threaten', 'a': {'action': 'Attack'}, 'b': {'action': 'Attack'}}]}],"            \
  " 'scenes': [{'name': 'Yard', 'routes': [{'name': 'Round', 'waypoints': [{'x': 1}]}]}]}"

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
first (MwRowKind kind)
{
  return mw_document_get_record (document, kind, 0);
}

/* A plain form alone in a window, for a record whose page has an editor of its own. */
static MwDesktop *
open_form (MwRowKind kind)
{
  g_autoptr (MwDocument) town = mw_test_document_new (TOWN);
  MwWorkspace *workspace = mw_workspace_new (town);
  GtkWidget *form = mw_form_new (workspace);
  GtkWidget *scrolled = gtk_scrolled_window_new ();

  document = town;
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scrolled), form);
  g_object_set_data_full (G_OBJECT (form), "workspace", workspace, g_object_unref);
  mw_form_set_row (MW_FORM (form), mw_row_get_id (first (kind)));
  return mw_desktop_open_widget (scrolled, 700, 400);
}

static GtkWidget *
find_form (void)
{
  return mw_find_type (NULL, MW_TYPE_FORM, NULL);
}

static GtkWidget *
control (const char *label)
{
  return mw_find_in (find_form (), label);
}

static const char *
text_of (const char *label)
{
  return gtk_editable_get_text (GTK_EDITABLE (control (label)));
}

static void
type_into (const char *label, const char *text)
{
  mw_retype (control (label), text);
}

static void
a_field_has_its_unit_range_and_help (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Characters");
  GtkWidget *item =
    gtk_widget_get_parent (gtk_widget_get_ancestor (control ("Radius"), MW_TYPE_FIELD_EDITOR));

  g_assert_cmpstr (text_of ("Radius"), ==, "0.5");
  mw_find_in (item, "m");
  mw_find_in (item, "0 to 100 m");
  mw_find_in (item, "The room that it takes up");
}

static void
enter_and_leaving_commit_and_escape_does_not (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Characters");

  type_into ("Speed", "3");
  mw_key ("Return Tab 9 0 Tab 7 Escape Tab");
  g_assert_cmpfloat (mw_row_get_number (first (MW_ROW_CHARACTER), "speed"), ==, 3);
  g_assert_cmpfloat (mw_row_get_number (first (MW_ROW_CHARACTER), "turn_rate"), ==, 90);
  g_assert_cmpstr (text_of ("Radius"), ==, "0.5");
}

/* On X11, what claims it within the same millisecond would lose it again, and its selection too. */
static void
assert_not_given_up (GdkClipboard *primary)
{
  g_assert_nonnull (gdk_clipboard_get_content (primary));
}

static void
tab_hands_the_selection_straight_to_the_next_entry (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Characters");
  GdkClipboard *primary = gtk_widget_get_primary_clipboard (find_form ());
  GtkEditable *speed = GTK_EDITABLE (control ("Speed"));
  GtkEditable *turn_rate = GTK_EDITABLE (control ("Turn rate"));

  type_into ("Speed", "3\n");

  gulong watch = g_signal_connect (primary, "changed", G_CALLBACK (assert_not_given_up), NULL);

  mw_key ("Tab");
  g_signal_handler_disconnect (primary, watch);
  g_assert_true (gtk_editable_get_selection_bounds (turn_rate, NULL, NULL));
  g_assert_false (gtk_editable_get_selection_bounds (speed, NULL, NULL));

  mw_click (mw_find_cell (first (MW_ROW_CHARACTER), "name"));
  g_assert_false (gtk_editable_get_selection_bounds (turn_rate, NULL, NULL));
}

static void
typing_goes_to_the_record_that_it_began_in (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Characters");

  type_into ("Speed", "4");
  mw_click (mw_find_cell (mw_document_get_record (document, MW_ROW_CHARACTER, 1), "name"));
  mw_assert_column (MW_ROW_CHARACTER, "speed", "4 m/s|1.5 m/s");
  g_assert_cmpstr (text_of ("Speed"), ==, "1.5");
}

static void
other_edits_leave_the_typing_and_the_focus_alone (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Characters");
  MwRowId guard = mw_row_get_id (first (MW_ROW_CHARACTER));

  type_into ("Speed", "2");
  mw_document_set_number (document, guard, "speed", 9, NULL);
  mw_document_set_number (document, guard, "radius", 1, NULL);
  mw_document_set_boolean (document, guard, "social", TRUE, NULL);
  mw_settle ();
  mw_type (".5");
  g_assert_cmpstr (text_of ("Speed"), ==, "2.5");
  g_assert_cmpstr (text_of ("Radius"), ==, "1");
}

static void
refused_text_changes_nothing (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Characters");

  type_into ("Name", "burglar");
  mw_key ("Return");
  g_assert_cmpstr (text_of ("Name"), ==, "burglar");
  mw_key ("Tab");
  g_assert_cmpstr (text_of ("Name"), ==, "Guard");
  g_assert_false (mw_document_can_undo (document));
}

static void
a_problem_shows_until_the_field_is_reset (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Characters");

  type_into ("Radius", "500");
  mw_key ("Return");
  mw_find_containing (find_form (), "500");
  mw_click (control ("Reset Radius"));
  g_assert_cmpstr (text_of ("Radius"), ==, "0.3");
  g_assert_null (mw_peek_containing (find_form (), "500"));
  g_assert_null (mw_peek (find_form (), "Reset Radius"));
}

static void
fields_appear_as_they_apply (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Characters");

  g_assert_null (mw_peek (NULL, "Courage"));
  mw_click (control ("Social"));
  g_assert_cmpstr (gtk_editable_get_text (mw_find_type (NULL, GTK_TYPE_EDITABLE, "Courage")), ==,
                   "50");
}

static void
notes_are_folded_away_and_take_several_lines (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Factions");

  g_assert_null (mw_peek (find_form (), "Notes"));
  mw_click (mw_find_type (find_form (), GTK_TYPE_LABEL, "More"));
  type_into ("Notes", "one");
  mw_key ("Return t w o shift+Tab");
  g_assert_cmpstr (mw_row_get_text (first (MW_ROW_FACTION), "notes"), ==, "one\ntwo");
  control ("More (1 set)");
}

static void
a_color_comes_from_a_palette_and_can_be_reset (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Factions");

  mw_double_click (mw_find_cell (first (MW_ROW_FACTION), "color"));
  mw_pick ("green");
  g_assert_cmpstr (mw_row_get_text (first (MW_ROW_FACTION), "color"), ==, "#57c98a");
  mw_click (control ("Reset Color"));
  g_assert_false (mw_row_has (first (MW_ROW_FACTION), "color"));
}

static void
a_reference_is_chosen_and_followed (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Characters");

  mw_click (control ("Brain"));
  mw_pick ("war");
  g_assert_true (mw_row_get_target (first (MW_ROW_CHARACTER), "brain") == first (MW_ROW_BRAIN));
  mw_click (control ("Brain"));
  mw_click (mw_find ("Go to “Wary”"));
  mw_find_cell (first (MW_ROW_BRAIN), "name");
}

static void
a_limit_is_added_and_its_unused_end_is_empty (void)
{
  g_autoptr (MwDesktop) desktop = open_form (MW_ROW_GOAL);

  mw_click (control ("Add to Limits"));
  mw_pick ("wealth");
  mw_key ("Right BackSpace Right 2 0 Return");
  mw_assert_column (MW_ROW_LIMIT, "value", "Wealth");
  mw_assert_column (MW_ROW_LIMIT, "low", "");
  mw_assert_column (MW_ROW_LIMIT, "high", "20");

  mw_click (control ("Delete from Limits"));
  g_assert_cmpuint (mw_row_get_n_children (first (MW_ROW_GOAL), "limits"), ==, 0);
}

static void
an_agent_and_its_patrol_are_built_in_the_form (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Scenes");

  mw_desktop_reveal (desktop, first (MW_ROW_SCENE), "tick_rate");
  mw_click (control ("Add to Agents"));
  mw_type ("Ada");
  mw_key ("Return");
  mw_click (control ("Add to Patrols"));
  mw_pick ("rou");
  mw_key ("Right Return");
  mw_pick ("str");

  const MwRow *ada = mw_row_find_child (first (MW_ROW_SCENE), "agents", "Ada");
  const MwRow *patrol = mw_row_get_child (ada, "patrols", 0);
  g_assert_cmpstr (mw_row_get_text (patrol, "route"), ==, "Round");
  g_assert_cmpstr (mw_row_get_text (patrol, "alertness"), ==, "Strong");

  mw_key ("2 Return");
  g_assert_cmpfloat (mw_row_get_number (patrol, "alertness"), ==, 2);
}

static void
tab_goes_through_the_whole_form_and_back (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Brains");
  guint n_stops = 0;

  mw_desktop_reveal (desktop, first (MW_ROW_BRAIN), "notes");
  for (; !mw_has_focus (control ("Name")); n_stops++) {
    g_assert_cmpuint (n_stops, <, 60);
    mw_key ("shift+Tab");
  }
  for (n_stops = 0; !mw_has_focus (control ("Notes")); n_stops++) {
    g_assert_cmpuint (n_stops, <, 60);
    mw_key ("Tab");
  }
  g_assert_false (mw_document_can_undo (document));
}

static void
a_long_list_opens_at_the_chosen_value (void)
{
  g_autoptr (MwDesktop) desktop = open_form (MW_ROW_GOAL);

  mw_click (control ("Add to Limits"));
  mw_key ("Page_Down Page_Down Page_Down Return Return");

  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (mw_find ("Choices")));
  mw_wait_until (gtk_adjustment_get_value (down) > 0);
  mw_key ("Escape");
}

static void
a_step_shows_only_what_its_action_speaks_of (void)
{
  g_autoptr (MwDesktop) desktop = open_form (MW_ROW_STRATEGY);
  const MwRow *threat = mw_row_get_child (first (MW_ROW_STRATEGY), "steps", 1);

  g_assert_null (mw_peek (find_form (), "First deed spoken of"));
  /* Building the step's form can outlast a double click on a busy machine. */
  mw_click (mw_find_cell (threat, "on_failure"));
  mw_double_click (mw_find_cell (threat, "on_failure"));
  mw_click (mw_find ("Step 1: Attack"));
  mw_assert_column (MW_ROW_STEP, "on_failure", "|Step 1");
  control ("Second deed spoken of");
  g_assert_null (mw_peek (find_form (), "Tense"));
}

static void
reveal_reaches_a_deeply_nested_field (void)
{
  g_autoptr (MwDesktop) desktop = open_form (MW_ROW_STRATEGY);
  const MwRow *threat = mw_row_get_child (first (MW_ROW_STRATEGY), "steps", 1);
  const MwRow *victim = mw_row_get_part (mw_row_get_part (threat, "b"), "on");

  mw_form_reveal (MW_FORM (find_form ()), mw_row_get_id (victim),
                  mw_row_get_field (victim, "criterion"));
  mw_settle ();
  mw_wait_until (mw_is_in_sight (mw_get_focus (), GTK_TYPE_VIEWPORT));
  mw_key ("b");
  mw_pick ("ru");
  g_assert_cmpstr (mw_row_get_text (victim, "criterion"), ==, "Brute");
}

static void
a_new_row_of_a_list_scrolls_into_sight (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Brains");

  mw_click (control ("Add to Severities"));
  mw_key ("Return Insert Return Insert Return");
  mw_wait_until (
    mw_is_in_sight (mw_find_cell (mw_row_get_child (first (MW_ROW_BRAIN), "severities", 5), "name"),
                    GTK_TYPE_VIEWPORT));
}

static void
reveal_opens_the_fold (void)
{
  g_autoptr (MwDesktop) desktop = open_page ("Goals");

  mw_desktop_reveal (desktop, first (MW_ROW_BRAIN), "memory_size");
  g_assert_true (mw_has_focus (control ("Memory size")));
  mw_wait_until (mw_is_in_sight (control ("Memory size"), GTK_TYPE_VIEWPORT));
}

static void
keys_choose_the_fields_that_show (void)
{
  g_autoptr (MwDocument) town = mw_test_document_new (TOWN);
  g_autoptr (MwWorkspace) workspace = mw_workspace_new (town);
  GtkWidget *form = mw_form_new (workspace);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_widget (form, 700, 600);
  MwRowId guard = mw_row_get_id (mw_document_get_record (town, MW_ROW_CHARACTER, 0));

  mw_form_set_row (MW_FORM (form), guard);
  mw_form_show_only (MW_FORM (form), "speed radius folder");
  mw_form_leave_out (MW_FORM (form), "radius");
  mw_find ("Speed");
  mw_find ("Folder");
  g_assert_null (mw_peek (form, "Radius"));
  g_assert_null (mw_peek (form, "Society"));
  g_assert_false (
    mw_form_reveal (MW_FORM (form), guard, mw_schema_get_field (MW_ROW_CHARACTER, "radius")));

  mw_document_remove (town, guard);
  mw_wait_until (!mw_peek (form, "Speed"));
}

static void
the_color_dialog_colors_the_row_that_it_was_opened_for (void)
{
  g_autoptr (MwDesktop) desktop =
    mw_desktop_open_project ("{'factions': [{'name': 'Watch', 'color': '#112233'}, {'name': "
                             "'Thieves', 'color': '#445566'}]}");

  document = mw_desktop_get_document (desktop);
  mw_go_to ("Factions");

  const MwRow *thieves = mw_document_get_record (document, MW_ROW_FACTION, 1);
  GtkWidget *cell = mw_find_cell (thieves, "name");

  mw_click (mw_find_type (find_form (), GTK_TYPE_COLOR_BUTTON, NULL));

  GtkWidget *dialog = mw_find_type (NULL, GTK_TYPE_COLOR_CHOOSER_DIALOG, NULL);

  mw_click_at (cell, 10, 10);
  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (dialog), &(GdkRGBA){ 1, 0, 0, 1 });
  gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_OK);
  g_assert_cmpstr (mw_row_get_text (first (MW_ROW_FACTION), "color"), ==, "#ff0000");
  g_assert_cmpstr (mw_row_get_text (thieves, "color"), ==, "#445566");
}

static void
the_wheel_scrolls_a_form_from_over_its_table (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MW_TEST_HOME);
  const MwRow *task = mw_desktop_get_row (desktop, "brains/Folk/tasks/1");

  mw_desktop_reveal (desktop, task, NULL);

  GtkWidget *cell = mw_find_cell (task, "task");
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (
    GTK_SCROLLABLE (gtk_widget_get_ancestor (cell, GTK_TYPE_VIEWPORT)));

  mw_click (cell);

  double before = gtk_adjustment_get_value (scroll);

  mw_scroll (1);
  mw_wait_until (gtk_adjustment_get_value (scroll) > before);
}

static void
a_negative_number_has_the_minus_that_tables_show (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{'variables': [{'name': '-1'}]}");

  document = mw_desktop_get_document (desktop);
  mw_go_to ("Variables");
  type_into ("Drift", "-6\n");
  g_assert_cmpstr (text_of ("Drift"), ==, "−6");
  g_assert_cmpstr (text_of ("Name"), ==, "-1");

  mw_key ("End 7 Return");
  g_assert_cmpfloat (mw_row_get_number (first (MW_ROW_VARIABLE), "drift"), ==, -67);
}

static void
a_line_never_breaks_before_a_unit (void)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "label", "6 m", "wrap", TRUE, NULL);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_widget (GTK_WIDGET (label), 200, 200);
  static const struct {
    const char *text;
    int lines;
  } cases[] = {
    { "6 m", 1 }, { "2 m/s", 1 }, { "6 men", 2 }, { "for 0.5 s, 12 m", 3 }, { "a m", 2 }
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    gtk_label_set_text (label, cases[i].text);

    g_autoptr (PangoLayout) narrow = pango_layout_copy (gtk_label_get_layout (label));

    pango_layout_set_width (narrow, 1);
    g_assert_cmpint (pango_layout_get_line_count (narrow), ==, cases[i].lines);
  }
}

static void
a_long_choice_is_shown_whole (void)
{
  g_autoptr (MwDesktop) desktop =
    mw_desktop_open_project ("{'criteria': [{'name': 'Brute', 'compare': 'relative_to_objective',"
                             "               'limits': [{'value': 'meanness', 'low': 1}]}]}");
  guint shown = 0;

  mw_go_to ("Criteria");

  g_autoptr (GPtrArray) labels = mw_peek_all (NULL, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (g_str_equal (gtk_label_get_text (labels->pdata[i]), "The target’s minus the objective’s"))
      shown += !pango_layout_is_ellipsized (gtk_label_get_layout (labels->pdata[i]));
  g_assert_cmpuint (shown, ==, 2); /* in its button, and on the limit */
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/forms/a-field-has-its-unit-range-and-help",
                   a_field_has_its_unit_range_and_help);
  g_test_add_func ("/forms/enter-and-leaving-commit-and-escape-does-not",
                   enter_and_leaving_commit_and_escape_does_not);
  g_test_add_func ("/forms/typing-goes-to-the-record-that-it-began-in",
                   typing_goes_to_the_record_that_it_began_in);
  g_test_add_func ("/forms/other-edits-leave-the-typing-and-the-focus-alone",
                   other_edits_leave_the_typing_and_the_focus_alone);
  g_test_add_func ("/forms/refused-text-changes-nothing", refused_text_changes_nothing);
  g_test_add_func ("/forms/a-problem-shows-until-the-field-is-reset",
                   a_problem_shows_until_the_field_is_reset);
  g_test_add_func ("/forms/fields-appear-as-they-apply", fields_appear_as_they_apply);
  g_test_add_func ("/forms/notes-are-folded-away-and-take-several-lines",
                   notes_are_folded_away_and_take_several_lines);
  g_test_add_func ("/forms/a-color-comes-from-a-palette-and-can-be-reset",
                   a_color_comes_from_a_palette_and_can_be_reset);
  g_test_add_func ("/forms/a-reference-is-chosen-and-followed", a_reference_is_chosen_and_followed);
  g_test_add_func ("/forms/a-limit-is-added-and-its-unused-end-is-empty",
                   a_limit_is_added_and_its_unused_end_is_empty);
  g_test_add_func ("/forms/an-agent-and-its-patrol-are-built-in-the-form",
                   an_agent_and_its_patrol_are_built_in_the_form);
  g_test_add_func ("/forms/tab-goes-through-the-whole-form-and-back",
                   tab_goes_through_the_whole_form_and_back);
  g_test_add_func ("/forms/a-long-list-opens-at-the-chosen-value",
                   a_long_list_opens_at_the_chosen_value);
  g_test_add_func ("/forms/a-step-shows-only-what-its-action-speaks-of",
                   a_step_shows_only_what_its_action_speaks_of);
  g_test_add_func ("/forms/reveal-reaches-a-deeply-nested-field",
                   reveal_reaches_a_deeply_nested_field);
  g_test_add_func ("/forms/a-new-row-of-a-list-scrolls-into-sight",
                   a_new_row_of_a_list_scrolls_into_sight);
  g_test_add_func ("/forms/reveal-opens-the-fold", reveal_opens_the_fold);
  g_test_add_func ("/forms/keys-choose-the-fields-that-show", keys_choose_the_fields_that_show);
  g_test_add_func ("/forms/the-color-dialog-colors-the-row-that-it-was-opened-for",
                   the_color_dialog_colors_the_row_that_it_was_opened_for);
  g_test_add_func ("/forms/the-wheel-scrolls-a-form-from-over-its-table",
                   the_wheel_scrolls_a_form_from_over_its_table);
  g_test_add_func ("/forms/tab-hands-the-selection-straight-to-the-next-entry",
                   tab_hands_the_selection_straight_to_the_next_entry);
  g_test_add_func ("/forms/a-negative-number-has-the-minus-that-tables-show",
                   a_negative_number_has_the_minus_that_tables_show);
  g_test_add_func ("/forms/a-line-never-breaks-before-a-unit", a_line_never_breaks_before_a_unit);
  g_test_add_func ("/forms/a-long-choice-is-shown-whole", a_long_choice_is_shown_whole);
  return g_test_run ();
}
