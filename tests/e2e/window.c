/* Finding one's way about the window: problems, undo, typing, and the panes. */
#include "editor/canvas/scene-pane.h"
#include "editor/form/form.h"
#include "editor/preview/mind-pane.h"
#include "editor/window/record-page.h"
#include "editor/window/sidebar.h"
#include "support/desktop.h"
#include "support/errands.h"
#include "support/project.h"

#define CONES                                                                                      \
  "{'name': 'Manor', 'cones': [{'name': 'Near', 'range': 4}, {'name': 'Far', 'range': 20}]}"

static const MwRow *
find_cone (MwDesktop *desktop, const char *name)
{
  return mw_desktop_find_record (desktop, MW_ROW_CONE, name);
}

static double
range_of (MwDesktop *desktop, const char *cone)
{
  return mw_row_get_number (find_cone (desktop, cone), "range");
}

static void
set_range (MwDesktop *desktop, const char *cone, double range)
{
  g_assert_true (mw_document_set_number (mw_desktop_get_document (desktop),
                                         mw_row_get_id (find_cone (desktop, cone)), "range", range,
                                         NULL));
}

static MwTable *
find_table (void)
{
  return mw_record_page_get_table (mw_find_type (NULL, MW_TYPE_RECORD_PAGE, NULL));
}

static void
type_in_form (const char *label, const char *text)
{
  mw_click (mw_find_in (mw_find_type (NULL, MW_TYPE_FORM, NULL), label));
  mw_key ("ctrl+a");
  mw_type (text);
}

static double
saved_range (const char *path)
{
  g_autoptr (MwDocument) saved = mw_test_document_load (path);

  return mw_row_get_number (mw_document_find_record (saved, MW_ROW_CONE, "Near"), "range");
}

/* --- Problems --- */

static void
a_problem_leads_to_its_cell (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (CONES);
  GtkWidget *problems = mw_find ("Problems");

  set_range (desktop, "Far", -3);
  mw_find_in (problems, "1");
  mw_go_to ("Problems");
  mw_click (mw_find ("Cones › Far › Range"));
  mw_wait_until (mw_has_focus (GTK_WIDGET (find_table ())));
  mw_key ("F2 ctrl+a");
  mw_type ("30\n");

  mw_wait_until (range_of (desktop, "Far") == 30);
  mw_wait_until (!mw_peek (problems, "1"));
  mw_go_to ("Problems");
  mw_find ("No Problems");
}

static void
a_problem_in_the_settings_leads_to_its_entry (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{'settings': {'max_failures': -1}}");
  const MwRow *project = mw_document_get_project (mw_desktop_get_document (desktop));

  mw_key ("ctrl+shift+m");
  mw_click (mw_find_containing (NULL, "› Most failures"));
  mw_wait_until (mw_has_focus (mw_find ("Most failures")));
  mw_key ("ctrl+a");
  mw_type ("5\n");

  mw_wait_until (mw_row_get_number (mw_row_get_part (project, "settings"), "max_failures") == 5);
}

static void
a_problem_in_a_scene_leads_to_its_lists (void)
{
  g_autoptr (MwDesktop) desktop =
    mw_desktop_open_project ("{'scenes': [{'name': 'Hall'}, {'name': 'Yard', 'agents': [{'name': "
                             "'Ada', 'character': 'Gone'}]}]}");
  const MwRow *yard = mw_desktop_find_record (desktop, MW_ROW_SCENE, "Yard");

  mw_go_to ("Problems");
  mw_click (mw_find_containing (NULL, "Yard › Ada"));

  mw_wait_until (mw_table_get_selected (find_table ()) == mw_row_get_id (yard));
  mw_wait_until (mw_has_focus (mw_find_type (NULL, MW_TYPE_FORM, NULL)));
}

/* --- Undo --- */

static void
undo_and_redo_show_what_they_change (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (CONES);

  set_range (desktop, "Far", 30);
  mw_key ("ctrl+z");

  mw_find ("Undone: Cones › Far › Range");
  g_assert_cmpfloat (range_of (desktop, "Far"), ==, 20);
  g_assert_cmpuint (mw_table_get_selected (find_table ()), ==,
                    mw_row_get_id (find_cone (desktop, "Far")));

  mw_key ("ctrl+shift+z");
  mw_find ("Redone: Cones › Far › Range");
  mw_click (mw_find ("Undo"));
  mw_wait_until (range_of (desktop, "Far") == 20);
  mw_key ("ctrl+y");
  mw_wait_until (range_of (desktop, "Far") == 30);
}

static void
undoing_a_new_record_shows_its_table (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (CONES);

  g_assert_true (
    mw_document_add_record (mw_desktop_get_document (desktop), mw_row_new (MW_ROW_NOISE), NULL));
  mw_key ("ctrl+z");

  mw_find ("No Noises");
}

static void
undo_takes_back_typing_before_older_edits (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (CONES);

  set_range (desktop, "Far", 30);
  mw_go_to ("Cones");
  type_in_form ("Range", "7");
  mw_key ("ctrl+z");

  mw_find ("Undone: Cones › Near › Range");
  g_assert_cmpfloat (range_of (desktop, "Near"), ==, 4);
  g_assert_cmpfloat (range_of (desktop, "Far"), ==, 30);
}

/* --- Typing --- */

static void
saving_commits_an_entry_and_typing_goes_on (void)
{
  const char *path = mw_test_write_project ("manor.json", CONES);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);

  mw_go_to ("Cones");
  type_in_form ("Range", "7");
  mw_key ("ctrl+s");
  g_assert_cmpfloat (saved_range (path), ==, 7);

  mw_key ("ctrl+a");
  mw_type ("8\n");
  mw_wait_until (range_of (desktop, "Near") == 8);
}

static void
saving_commits_a_cell (void)
{
  const char *path = mw_test_write_project ("manor.json", CONES);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);

  mw_go_to ("Cones");
  mw_click (mw_find_in (GTK_WIDGET (find_table ()), "4 m"));
  mw_key ("F2 ctrl+a");
  mw_type ("7");
  mw_click (mw_find ("Save"));

  g_assert_cmpfloat (saved_range (path), ==, 7);
  g_assert_false (mw_document_is_modified (mw_desktop_get_document (desktop)));
  g_assert_true (mw_has_focus (GTK_WIDGET (find_table ())));
}

static void
typing_counts_as_unsaved_work (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (CONES);

  mw_go_to ("Cones");
  type_in_form ("Range", "7");
  mw_key ("ctrl+w");

  mw_find ("Save Changes?");
  g_assert_cmpfloat (range_of (desktop, "Near"), ==, 7);
}

static void
the_project_is_named_in_its_settings (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (CONES);

  mw_choose_from_menu ("Project Settings");
  type_in_form ("Name", "<b>Keep & Co\n");

  mw_desktop_await_title (desktop, "• <b>Keep & Co");
  mw_key ("ctrl+z");
  mw_find_containing (NULL, "Undone:");
}

/* --- Panes --- */

static GtkWidget *
find_preview_column (void)
{
  return gtk_widget_get_parent (mw_find_type (NULL, MW_TYPE_MIND_PANE, NULL));
}

static void
the_next_window_has_the_same_panes (void)
{
  g_autoptr (MwDesktop) first = mw_desktop_open_project (CONES);
  g_autoptr (MwDesktop) second = NULL;
  GtkWidget *column = find_preview_column ();
  int width = gtk_widget_get_width (column);

  mw_drag (column, -1, 200, column, -61, 200);
  g_assert_cmpint (gtk_widget_get_width (column), >, width);
  width = gtk_widget_get_width (column);
  mw_key ("F9");
  g_assert_null (mw_peek_type (NULL, MW_TYPE_SIDEBAR, NULL));
  mw_key ("ctrl+q");
  mw_wait_until (!mw_desktop_get_window (first));

  second = mw_desktop_open_project (CONES);
  g_assert_null (mw_peek_type (GTK_WIDGET (mw_desktop_get_window (second)), MW_TYPE_SIDEBAR, NULL));
  g_assert_cmpint (gtk_widget_get_width (find_preview_column ()), ==, width);

  column = find_preview_column ();
  mw_drag (column, -1, 200, column, 29, 200);
  g_assert_cmpint (gtk_widget_get_width (column), <, width);
}

static void
the_scene_shows_once_on_every_page (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{'scenes': [{'name': 'Hall'}]}");
  const char *clicks[] = { "Cones", "Scenes", "Scenes and Contents", "Canvas" };

  for (guint i = 0; i < G_N_ELEMENTS (clicks); i++) {
    g_autoptr (GPtrArray) panes = NULL;
    gboolean is_large;

    mw_click (mw_find (clicks[i]));
    panes = mw_peek_all (GTK_WIDGET (mw_desktop_get_window (desktop)), MW_TYPE_SCENE_PANE);
    g_assert_cmpuint (panes->len, ==, 1);
    is_large = gtk_widget_get_width (panes->pdata[0]) > 600;
    g_assert_cmpint (is_large, ==, i % 2 == 1);
  }
}

static void
tasks_show_the_selected_agents_scores (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (
    "{'tasks': [{'name': 'Rest', 'weight': 0.75, 'tree': [{'node': 'wait'}]}],"
    " 'brains': [{'name': 'Lazy', 'tasks': ['Rest']}],"
    " 'characters': [{'name': 'Guard', 'brain': 'Lazy'}],"
    " 'scenes': [{'name': 'Hall', 'agents': [{'name': 'Ada', 'character': 'Guard'}]}]}");
  GtkWidget *window = GTK_WIDGET (mw_desktop_get_window (desktop));

  mw_find_in (window, "Score · Ada");
  mw_find_in (GTK_WIDGET (find_table ()), "0.75");
}

static void
shortcuts_and_about_open_from_the_menu (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_start_page ();

  mw_choose_from_menu ("Keyboard Shortcuts");
  gtk_window_close (mw_find_type (NULL, GTK_TYPE_SHORTCUTS_WINDOW, NULL));
  mw_wait_until (gtk_window_is_active (mw_desktop_get_window (desktop)));
  mw_choose_from_menu ("About Mindwright");
  mw_find_type (NULL, ADW_TYPE_ABOUT_WINDOW, NULL);
}

static void
a_closed_project_is_freed (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_example ("Night Watch");
  MwDocument *document = NULL;

  g_set_weak_pointer (&document, mw_desktop_get_document (desktop));
  for (guint i = 0; i < mw_pages_count (); i++)
    mw_key ("alt+Next");
  mw_key ("ctrl+w");

  mw_wait_until (document == NULL);
}

static void
a_squeezed_sidebar_keeps_its_titles_whole (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{}");
  GtkWidget *sidebar = mw_find_type (NULL, MW_TYPE_SIDEBAR, NULL);
  GtkLabel *title = mw_find_type (sidebar, GTK_TYPE_LABEL, "Considerations");

  gtk_paned_set_position (GTK_PANED (gtk_widget_get_ancestor (sidebar, GTK_TYPE_PANED)), 10);
  mw_settle ();
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (title)));
  g_assert_cmpint (gtk_widget_get_width (sidebar), >, gtk_widget_get_width (GTK_WIDGET (title)));
}

static void
a_squeezed_sentence_does_not_widen_the_window (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{'tasks': [{'name': 'Rest'}]}");
  GtkWidget *window = GTK_WIDGET (mw_desktop_get_window (desktop));
  GtkWidget *page = mw_find_type (NULL, MW_TYPE_RECORD_PAGE, NULL);
  int width = gtk_widget_get_width (window), page_width = gtk_widget_get_width (page);

  mw_find ("No Considerations");
  gtk_paned_set_position (mw_find_type (page, GTK_TYPE_PANED, NULL), gtk_widget_get_height (page));
  mw_settle ();
  g_assert_cmpint (width, <=, 1366);
  g_assert_cmpint (gtk_widget_get_width (window), ==, width);
  g_assert_cmpint (gtk_widget_get_width (page), ==, page_width);
}

static void
a_window_closed_under_its_open_list_leaves_the_others_usable (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{}");
  GtkWidget *list = gtk_drop_down_new_from_strings ((const char *[]){ "One", "Two", NULL });
  g_autoptr (MwDesktop) other = mw_desktop_open_widget (list, 300, 200);

  mw_click (list);
  mw_find_type (list, GTK_TYPE_POPOVER, NULL);
  gtk_window_close (mw_desktop_get_window (other));
  mw_go_to ("Goals");
}

static void
a_list_closes_once_its_button_is_scrolled_out_of_sight (void)
{
  GtkWidget *list = gtk_drop_down_new_from_strings ((const char *[]){ "One", "Two", NULL });
  GtkScrolledWindow *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, NULL);
  GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (scroller);

  g_object_set (list, "margin-top", 50, "margin-bottom", 5000, NULL);

  g_autoptr (MwDesktop) desktop = mw_desktop_open_widget (GTK_WIDGET (scroller), 300, 200);

  mw_click (list);

  GtkWidget *popover = mw_find_type (list, GTK_TYPE_POPOVER, NULL);

  gtk_adjustment_set_value (down, 40);
  mw_settle ();
  g_assert_true (gtk_widget_get_mapped (popover));

  gtk_adjustment_set_value (down, 4000);
  mw_settle ();
  g_assert_false (gtk_widget_get_mapped (popover));
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/window/a-problem-leads-to-its-cell", a_problem_leads_to_its_cell);
  g_test_add_func ("/window/a-problem-in-the-settings-leads-to-its-entry",
                   a_problem_in_the_settings_leads_to_its_entry);
  g_test_add_func ("/window/a-problem-in-a-scene-leads-to-its-lists",
                   a_problem_in_a_scene_leads_to_its_lists);
  g_test_add_func ("/window/undo-and-redo-show-what-they-change",
                   undo_and_redo_show_what_they_change);
  g_test_add_func ("/window/undoing-a-new-record-shows-its-table",
                   undoing_a_new_record_shows_its_table);
  g_test_add_func ("/window/undo-takes-back-typing-before-older-edits",
                   undo_takes_back_typing_before_older_edits);
  g_test_add_func ("/window/saving-commits-an-entry-and-typing-goes-on",
                   saving_commits_an_entry_and_typing_goes_on);
  g_test_add_func ("/window/saving-commits-a-cell", saving_commits_a_cell);
  g_test_add_func ("/window/typing-counts-as-unsaved-work", typing_counts_as_unsaved_work);
  g_test_add_func ("/window/the-project-is-named-in-its-settings",
                   the_project_is_named_in_its_settings);
  g_test_add_func ("/window/the-next-window-has-the-same-panes",
                   the_next_window_has_the_same_panes);
  g_test_add_func ("/window/the-scene-shows-once-on-every-page",
                   the_scene_shows_once_on_every_page);
  g_test_add_func ("/window/tasks-show-the-selected-agents-scores",
                   tasks_show_the_selected_agents_scores);
  g_test_add_func ("/window/shortcuts-and-about-open-from-the-menu",
                   shortcuts_and_about_open_from_the_menu);
  g_test_add_func ("/window/a-closed-project-is-freed", a_closed_project_is_freed);
  g_test_add_func ("/window/a-squeezed-sidebar-keeps-its-titles-whole",
                   a_squeezed_sidebar_keeps_its_titles_whole);
  g_test_add_func ("/window/a-squeezed-sentence-does-not-widen-the-window",
                   a_squeezed_sentence_does_not_widen_the_window);
  g_test_add_func ("/window/one-closed-under-its-open-list-leaves-the-others-usable",
                   a_window_closed_under_its_open_list_leaves_the_others_usable);
  g_test_add_func ("/window/a-list-closes-once-its-button-is-scrolled-out-of-sight",
                   a_list_closes_once_its_button_is_scrolled_out_of_sight);
  return g_test_run ();
}
