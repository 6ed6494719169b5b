/* Adding, removing, ordering and finding a table's rows, and choosing its columns. */
#include "editor/table/sheet.h"
#include "editor/table/table-cell.h"
#include "editor/table/table.h"
#include "support/cells.h"

#define MANOR                                                                                      \
  "{'cones': [{'name': 'Wide', 'range': 10}, {'name': 'Far', 'range': 30, 'notes': 'tower'},"      \
  "           {'name': 'Near', 'range': 4}, {'name': 'Back', 'range': 9}],"                        \
  " 'brains': [{'name': 'Guard', 'cones': ['Wide', 'Near']}, {'name': 'Dog', 'cones': ['Near']}]}"

static MwDocument *document;

static MwDesktop *
open_cones (void)
{
  MwDesktop *desktop = mw_desktop_open_project (MANOR);

  document = mw_desktop_get_document (desktop);
  mw_go_to ("Cones");
  return desktop;
}

static const MwRow *
cone (const char *name)
{
  return mw_document_find_record (document, MW_ROW_CONE, name);
}

static GtkWidget *
name_cell (const char *name)
{
  return mw_find_cell (cone (name), "name");
}

static MwTable *
find_table (void)
{
  return mw_find_type (NULL, MW_TYPE_TABLE, NULL);
}

static void
sort_by (const char *title)
{
  mw_click (mw_find_in (GTK_WIDGET (find_table ()), title));
}

static void
new_adds_a_row_and_asks_for_its_name (void)
{
  g_autoptr (MwDesktop) desktop = open_cones ();

  mw_click (mw_find ("New"));
  mw_type ("Side");
  mw_key ("Return");
  mw_assert_column (MW_ROW_CONE, "name", "Wide|Far|Near|Back|Side");
  mw_key ("Insert");
  mw_type ("Up");
  mw_key ("Return");
  g_assert_cmpuint (mw_table_get_selected (find_table ()), ==, mw_row_get_id (cone ("Up")));
}

static void
duplicate_selects_the_copies (void)
{
  g_autoptr (MwDesktop) desktop = open_cones ();
  GtkWidget *paned = gtk_widget_get_ancestor (GTK_WIDGET (find_table ()), GTK_TYPE_PANED);

  /* Room for all six rows, however tall the theme makes them. */
  gtk_paned_set_position (GTK_PANED (paned), 300);
  mw_click (name_cell ("Wide"));
  mw_key ("shift+Down");
  mw_click (mw_find ("Duplicate"));
  mw_key ("Right 1 Return");
  mw_assert_column (MW_ROW_CONE, "name", "Wide|Wide 2|Far|Far 2|Near|Back");
  mw_assert_column (MW_ROW_CONE, "range", "10 m|1 m|30 m|1 m|4 m|9 m");
}

static void
delete_moves_on_to_the_next_row (void)
{
  g_autoptr (MwDesktop) desktop = open_cones ();

  mw_click (name_cell ("Far"));
  mw_key ("Delete");
  mw_assert_column (MW_ROW_CONE, "name", "Wide|Near|Back");
  g_assert_cmpuint (mw_table_get_selected (find_table ()), ==, mw_row_get_id (cone ("Near")));
  g_assert_null (mw_peek_containing (NULL, "Deleted"));
}

static void
deleting_a_record_in_use_says_so_and_offers_undo (void)
{
  g_autoptr (MwDesktop) desktop = open_cones ();

  mw_click (name_cell ("Near"));
  mw_key ("Delete");

  GtkWidget *news = mw_find ("Deleted “Near”, which is used by Brains › Guard and in 1 more place");
  while (!mw_peek_type (news, GTK_TYPE_BUTTON, "Undo"))
    news = gtk_widget_get_parent (news);
  mw_click (mw_find_in (news, "Undo"));
  mw_assert_column (MW_ROW_CONE, "name", "Wide|Far|Near|Back");
}

static void
the_offer_of_undo_ends_with_the_next_edit (void)
{
  g_autoptr (MwDesktop) desktop = open_cones ();

  mw_click (name_cell ("Near"));
  mw_key ("Delete");
  mw_find_containing (NULL, "Deleted");
  mw_key ("ctrl+d");
  g_assert_null (mw_peek_containing (NULL, "Deleted"));
}

static void
the_context_menu_disables_and_a_key_enables (void)
{
  g_autoptr (MwDesktop) desktop = open_cones ();

  mw_right_click (name_cell ("Back"));
  mw_click (mw_find ("Disable"));
  g_assert_false (mw_row_is_enabled (cone ("Back")));
  g_assert_true (gtk_widget_has_css_class (name_cell ("Back"), "off"));

  mw_key ("ctrl+slash");
  g_assert_true (mw_row_is_enabled (cone ("Back")));
}

static void
keys_move_the_selected_rows (void)
{
  g_autoptr (MwDesktop) desktop = open_cones ();

  mw_click (name_cell ("Wide"));
  mw_key ("shift+Down alt+Up");
  g_assert_false (mw_document_can_undo (document));
  mw_key ("alt+Down alt+Down alt+Down");
  mw_assert_column (MW_ROW_CONE, "name", "Near|Back|Wide|Far");
  mw_key ("alt+Up");
  mw_assert_column (MW_ROW_CONE, "name", "Near|Wide|Far|Back");
}

static void
a_drag_moves_rows_unless_escape_ends_it (void)
{
  g_autoptr (MwDesktop) desktop = open_cones ();

  mw_drag (name_cell ("Back"), 20, 12, name_cell ("Far"), 20, 3);
  mw_assert_column (MW_ROW_CONE, "name", "Wide|Back|Far|Near");

  mw_move_to (name_cell ("Wide"), 20, 12);
  mw_button_down (1);
  mw_glide_to (name_cell ("Near"), 20, 22);
  mw_key ("Escape");
  mw_button_up (1);
  mw_assert_column (MW_ROW_CONE, "name", "Wide|Back|Far|Near");
}

static void
sorting_leaves_the_project_alone (void)
{
  g_autoptr (MwDesktop) desktop = open_cones ();

  sort_by ("Range");
  mw_assert_column (MW_ROW_CONE, "name", "Near|Back|Wide|Far");
  sort_by ("Range");
  mw_assert_column (MW_ROW_CONE, "name", "Far|Wide|Back|Near");
  sort_by ("Name");
  mw_assert_column (MW_ROW_CONE, "name", "Back|Far|Near|Wide");

  mw_click (name_cell ("Far"));
  mw_key ("alt+Up");
  mw_find_containing (NULL, "Sorted rows cannot be moved");
  mw_click (mw_find ("Unsort"));
  mw_assert_column (MW_ROW_CONE, "name", "Wide|Far|Near|Back");
  mw_key ("Menu b d");
  mw_assert_column (MW_ROW_CONE, "name", "Wide|Near|Far|Back");
  g_assert_false (mw_document_can_undo (document));
}

static void
the_filter_narrows_the_rows (void)
{
  g_autoptr (MwDesktop) desktop = open_cones ();

  mw_click (name_cell ("Wide"));
  mw_key ("ctrl+f");
  mw_type ("AR");
  mw_assert_column (MW_ROW_CONE, "name", "Far|Near");
  mw_find ("2 of 4");
  mw_type (" tower");
  mw_assert_column (MW_ROW_CONE, "name", "Far");
  mw_type ("s");
  mw_find ("No row has all the words of the filter");
  g_assert_null (mw_peek (GTK_WIDGET (find_table ()), "Far"));
  mw_key ("Escape");
  mw_assert_column (MW_ROW_CONE, "name", "Wide|Far|Near|Back");
  mw_key ("ctrl+f");
  mw_type ("30");
  mw_assert_column (MW_ROW_CONE, "name", "Far");
}

static const char *
read_name_cell (const char *name)
{
  return gtk_inscription_get_text (mw_find_type (name_cell (name), GTK_TYPE_INSCRIPTION, NULL));
}

static void
a_long_table_shows_whatever_comes_into_sight (void)
{
  g_autoptr (GString) json = g_string_new ("{'cones': [{'name': 'Cone 1'}");

  for (guint i = 2; i <= 120; i++)
    g_string_append_printf (json, ", {'name': 'Cone %u'}", i);
  g_string_append (json, "]}");

  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (json->str);

  document = mw_desktop_get_document (desktop);
  mw_go_to ("Cones");
  mw_click (name_cell ("Cone 2"));
  mw_scroll (10);

  g_autofree char *column = mw_dup_column (MW_ROW_CONE, "name");
  g_auto (GStrv) names = g_strsplit (column, "|", -1);
  guint first = mw_row_get_position (cone (names[0]));

  g_assert_cmpuint (first, >, 2);
  for (guint i = 0; names[i]; i++)
    g_assert_cmpuint (mw_row_get_position (cone (names[i])), ==, first + i);

  /* Every row moves up, while it is out of sight. */
  mw_key ("ctrl+End");
  g_assert_cmpstr (read_name_cell ("Cone 120"), ==, "Cone 120");
  mw_document_remove (document, mw_row_get_id (cone ("Cone 1")));
  mw_settle ();
  g_assert_cmpuint (mw_table_get_selected (find_table ()), ==, mw_row_get_id (cone ("Cone 120")));
  mw_key ("ctrl+Home");
  g_assert_cmpstr (read_name_cell ("Cone 3"), ==, "Cone 3");
}

static void
the_row_being_edited_outlasts_the_filter (void)
{
  g_autoptr (MwDesktop) desktop = open_cones ();

  mw_click (mw_find ("Filter"));
  mw_type ("back");
  mw_key ("Return");
  mw_type ("Rear");
  mw_key ("Return");
  mw_assert_column (MW_ROW_CONE, "name", "Rear");
}

static void
find_uses_goes_to_a_use (void)
{
  g_autoptr (MwDesktop) desktop = open_cones ();
  const MwRow *dog = mw_document_find_record (document, MW_ROW_BRAIN, "Dog");

  mw_click (name_cell ("Far"));
  mw_key ("ctrl+u");
  mw_find ("Nothing uses “Far”");
  mw_key ("Escape Down");
  mw_click (mw_find ("Find Uses"));
  mw_find ("“Near” is used in 2 places");
  mw_click (mw_find_containing (NULL, "Brains › Dog"));

  GtkWidget *use = mw_find_cell (mw_row_get_child (dog, "cones", 0), "cone");
  g_assert_true (mw_has_focus (gtk_widget_get_ancestor (use, MW_TYPE_SHEET)));
}

static void
chosen_columns_are_remembered (void)
{
  g_autoptr (MwDesktop) desktop = open_cones ();

  sort_by ("Range");
  mw_click (mw_find ("Menu of Cones"));
  mw_click (mw_find ("Columns…"));

  GtkWidget *chooser = gtk_widget_get_parent (mw_find ("Columns"));
  mw_click (mw_find_in (chooser, "Notes"));
  mw_click (mw_find_in (chooser, "Range"));
  mw_key ("Escape");
  mw_assert_column (MW_ROW_CONE, "notes", "|tower||");
  mw_assert_column (MW_ROW_CONE, "range", "");

  g_autoptr (GtkWidget) another =
    g_object_ref_sink (mw_table_new (mw_desktop_get_workspace (desktop)));
  mw_table_set_records (MW_TABLE (another), MW_ROW_CONE);
  g_assert_true (
    mw_table_shows_field (MW_TABLE (another), mw_schema_get_field (MW_ROW_CONE, "notes")));
}

static gboolean
read_level (MwRowId row, MwGauge *out_gauge, gpointer level)
{
  *out_gauge = (MwGauge){ .value = *(double *) level, .fraction = *(double *) level };
  return row == mw_row_get_id (cone ("Far"));
}

static void
a_gauge_is_read_again_on_demand (void)
{
  static double level = 0.25;
  g_autoptr (MwDesktop) desktop = open_cones ();
  MwTable *table = find_table ();

  mw_table_set_gauge (table, read_level, &level, NULL);
  mw_table_refresh_gauge (table, "Level");
  mw_find ("0.25");
  level = 0.75;
  mw_table_refresh_gauge (table, "Level");
  mw_find ("0.75");
  mw_table_refresh_gauge (table, NULL);
  mw_wait_until (!mw_peek (NULL, "Level"));
}

static MwDesktop *
open_many_cones (guint count)
{
  MwRow *project = mw_row_new (MW_ROW_PROJECT);

  for (guint i = 1; i <= count; i++) {
    g_autofree char *name = g_strdup_printf ("Cone %u", i);

    mw_row_set_text (mw_row_append_new (project, "cones"), "name", name);
  }

  g_autoptr (MwDocument) many = mw_document_new_from_draft (project, NULL);
  MwDesktop *desktop = mw_desktop_open_document (many);
  document = many;
  mw_go_to ("Cones");
  return desktop;
}

static void
ten_thousand_rows_hold_their_place_through_edits (void)
{
  g_autoptr (MwDesktop) desktop = open_many_cones (10000);
  GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (
    mw_find_type (GTK_WIDGET (find_table ()), GTK_TYPE_SCROLLED_WINDOW, NULL));

  mw_workspace_reveal (mw_desktop_get_workspace (desktop), mw_row_get_id (cone ("Cone 7000")),
                       NULL);
  mw_click (mw_find_cell (cone ("Cone 7000"), "range"));

  double place = gtk_adjustment_get_value (down);
  g_assert_cmpfloat (place, >, 100000);
  mw_key ("5 Return Up Delete");
  g_assert_cmpfloat (mw_row_get_number (cone ("Cone 7000"), "range"), ==, 5);
  g_assert_null (cone ("Cone 6999"));
  g_assert_cmpfloat_with_epsilon (gtk_adjustment_get_value (down), place, 30);
}

static guint
count_cells (GtkWidget *widget)
{
  guint count = MW_IS_TABLE_CELL (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    count += count_cells (child);
  return count;
}

/* In pixels below the header. */
static double
locate_cone (GtkWidget *list, const char *name)
{
  graphene_rect_t bounds;

  mw_settle ();
  g_assert_true (gtk_widget_compute_bounds (name_cell (name), list, &bounds));
  return bounds.origin.y;
}

static void
a_long_table_scrolls_by_the_pixel_with_a_screenful_of_widgets (void)
{
  g_autoptr (MwDesktop) desktop = open_many_cones (1000);
  GtkWidget *table = GTK_WIDGET (find_table ());
  GtkWidget *list = mw_find_type (table, GTK_TYPE_LIST_VIEW, NULL);
  GtkAdjustment *down =
    gtk_scrolled_window_get_vadjustment (mw_find_type (table, GTK_TYPE_SCROLLED_WINDOW, NULL));
  double top = locate_cone (list, "Cone 1");
  double row = locate_cone (list, "Cone 2") - top;
  g_autoptr (GPtrArray) in_sight = mw_peek_all (table, MW_TYPE_TABLE_CELL);

  g_assert_cmpuint (count_cells (table), <, 2UL * in_sight->len);
  g_assert_cmpfloat (gtk_adjustment_get_upper (down), ==, 1000 * row);
  for (int beyond = 0; beyond < 40; beyond += 13) {
    gtk_adjustment_set_value (down, 500 * row + beyond);
    g_assert_cmpfloat_with_epsilon (locate_cone (list, "Cone 503"), top + 2 * row - beyond, 1.5);
  }

  mw_click (name_cell ("Cone 504"));
  gtk_adjustment_set_value (down, 502 * row);
  mw_settle ();
  g_assert_true (gtk_widget_get_state_flags (
                   gtk_widget_get_parent (gtk_widget_get_parent (name_cell ("Cone 504"))))
                 & GTK_STATE_FLAG_SELECTED);

  mw_key ("ctrl+End");
  g_assert_cmpfloat_with_epsilon (locate_cone (list, "Cone 1000"),
                                  top + gtk_widget_get_height (list) - row, 1.5);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/table-rows/new-adds-a-row-and-asks-for-its-name",
                   new_adds_a_row_and_asks_for_its_name);
  g_test_add_func ("/table-rows/duplicate-selects-the-copies", duplicate_selects_the_copies);
  g_test_add_func ("/table-rows/delete-moves-on-to-the-next-row", delete_moves_on_to_the_next_row);
  g_test_add_func ("/table-rows/deleting-a-record-in-use-says-so-and-offers-undo",
                   deleting_a_record_in_use_says_so_and_offers_undo);
  g_test_add_func ("/table-rows/the-offer-of-undo-ends-with-the-next-edit",
                   the_offer_of_undo_ends_with_the_next_edit);
  g_test_add_func ("/table-rows/the-context-menu-disables-and-a-key-enables",
                   the_context_menu_disables_and_a_key_enables);
  g_test_add_func ("/table-rows/keys-move-the-selected-rows", keys_move_the_selected_rows);
  g_test_add_func ("/table-rows/a-drag-moves-rows-unless-escape-ends-it",
                   a_drag_moves_rows_unless_escape_ends_it);
  g_test_add_func ("/table-rows/sorting-leaves-the-project-alone",
                   sorting_leaves_the_project_alone);
  g_test_add_func ("/table-rows/the-filter-narrows-the-rows", the_filter_narrows_the_rows);
  g_test_add_func ("/table-rows/the-row-being-edited-outlasts-the-filter",
                   the_row_being_edited_outlasts_the_filter);
  g_test_add_func ("/table-rows/find-uses-goes-to-a-use", find_uses_goes_to_a_use);
  g_test_add_func ("/table-rows/chosen-columns-are-remembered", chosen_columns_are_remembered);
  g_test_add_func ("/table-rows/a-gauge-is-read-again-on-demand", a_gauge_is_read_again_on_demand);
  g_test_add_func ("/table-rows/ten-thousand-rows-hold-their-place-through-edits",
                   ten_thousand_rows_hold_their_place_through_edits);
  g_test_add_func ("/table-rows/a-long-table-shows-whatever-comes-into-sight",
                   a_long_table_shows_whatever_comes_into_sight);
  g_test_add_func ("/table-rows/a-long-table-scrolls-by-the-pixel-with-a-screenful-of-widgets",
                   a_long_table_scrolls_by_the_pixel_with_a_screenful_of_widgets);
  return g_test_run ();
}
