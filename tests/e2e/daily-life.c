/* Laying out homes: who gets a bed, and finding one's way through the forms of a full scene. */
#include "editor/form/picker.h"
#include "support/cells.h"
#include "support/rows.h"
#include "support/yard-canvas.h"

#define VILLAGE                                                                                    \
  "{'nouns': [{'name': 'Bed', 'notes': 'One <b> each'}], 'brains': [{'name': 'Folk', 'tasks': "    \
  "['Sleep']}],"                                                                                   \
  " 'tasks': [{'name': 'Sleep', 'target': 'object', 'target_noun': 'Bed', 'target_owned': true,"   \
  "   'conditions': [{'input': 'distance', 'low': 90}]}],"                                         \
  " 'characters': [{'name': 'Folk', 'brain': 'Folk'}],"                                            \
  " 'scenes': [{'name': 'Yard',"                                                                   \
  "   'walls': [{'closed': true, 'points': [{}, {'x': 30}, {'x': 30, 'y': 20}, {'y': 20}]}],"      \
  "   'agents': [{'name': 'Ann', 'character': 'Folk', 'x': 4, 'y': 4},"                            \
  "              {'name': 'Ben', 'character': 'Folk', 'x': 20, 'y': 4}]}]}"

static const char *
get_owner (MwDesktop *desktop, const char *path)
{
  return mw_row_get_text (mw_yard_get (desktop, path), "owner");
}

static void
each_gets_the_nearest_free_bed (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (VILLAGE);

  mw_take_tool ("Object");
  mw_click_in_scene (20, 8);
  g_assert_cmpstr (get_owner (desktop, "objects/Bed"), ==, "Ben");
  mw_key ("ctrl+z");
  g_assert_false (mw_document_can_undo (mw_desktop_get_document (desktop)));
  mw_click_in_scene (20, 8);
  mw_click_in_scene (24, 8);
  g_assert_cmpstr (get_owner (desktop, "objects/Bed 2"), ==, "Ann");
  mw_click_in_scene (12, 8);
  g_assert_false (mw_row_has (mw_yard_get (desktop, "objects/Bed 3"), "owner"));
  mw_take_tool ("Character");
  mw_click_in_scene (26, 4);
  g_assert_cmpstr (get_owner (desktop, "objects/Bed 3"), ==, "Folk");
}

static void
notes_show_while_their_field_is_folded_away (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (VILLAGE);

  mw_go_to ("Nouns");

  GtkWidget *notes = mw_find_type (NULL, GTK_TYPE_LABEL, "One <b> each");
  GtkWidget *fold = gtk_widget_get_prev_sibling (notes);

  gtk_widget_activate (fold);
  g_assert_false (gtk_widget_get_visible (notes));
}

static void
the_wheel_scrolls_a_form_from_over_its_table (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (VILLAGE);
  MwDocument *document = mw_desktop_get_document (desktop);
  MwRowId task = mw_test_find_row (document, "brains/Folk/tasks/1");

  mw_workspace_reveal (mw_desktop_get_workspace (desktop), task, NULL);

  GtkWidget *cell = mw_find_cell (mw_document_get_row (document, task), "task");
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (
    GTK_SCROLLABLE (gtk_widget_get_ancestor (cell, GTK_TYPE_VIEWPORT)));

  mw_click (cell);

  double before = gtk_adjustment_get_value (scroll);

  mw_scroll (1);
  mw_wait_until (gtk_adjustment_get_value (scroll) > before);
}

static void
a_click_lands_where_a_hidden_pane_had_its_handle (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (VILLAGE);
  GtkWidget *canvas = GTK_WIDGET (mw_find_canvas ());
  int edge = gtk_widget_get_width (canvas);

  mw_take_tool ("Object");
  mw_key ("ctrl+F9");
  mw_wait_until (gtk_widget_get_width (canvas) > edge);
  mw_click_at (canvas, edge + 1, 100);
  g_assert_cmpuint (mw_yard_count (desktop, "", "objects"), ==, 1);
}

static void
a_table_has_the_keys_as_soon_as_its_list_closes (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (VILLAGE);
  MwDocument *document = mw_desktop_get_document (desktop);

  mw_go_to ("Characters");
  mw_click (mw_find_cell (mw_document_get_record (document, MW_ROW_CHARACTER, 0), "brain"));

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
  g_test_add_func ("/daily-life/each-gets-the-nearest-free-bed", each_gets_the_nearest_free_bed);
  g_test_add_func ("/daily-life/notes-show-while-their-field-is-folded-away",
                   notes_show_while_their_field_is_folded_away);
  g_test_add_func ("/daily-life/the-wheel-scrolls-a-form-from-over-its-table",
                   the_wheel_scrolls_a_form_from_over_its_table);
  g_test_add_func ("/daily-life/a-click-lands-where-a-hidden-pane-had-its-handle",
                   a_click_lands_where_a_hidden_pane_had_its_handle);
  g_test_add_func ("/daily-life/a-table-has-the-keys-as-soon-as-its-list-closes",
                   a_table_has_the_keys_as_soon_as_its_list_closes);
  return g_test_run ();
}
