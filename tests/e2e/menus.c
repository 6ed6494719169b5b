/* Context menus, by pointer and by key, and the window that lists the shortcuts. */
#include "editor/canvas/scene-outline.h"
#include "editor/curve/curve-area.h"
#include "editor/task/consideration-card.h"
#include "editor/tree/tree-editor.h"
#include "support/cards.h"
#include "support/cells.h"
#include "support/lanes.h"
#include "support/yard-canvas.h"

#define MANOR                                                                                      \
  "{'tasks': [{'name': 'Do', 'considerations': [{'input': 'random'}], 'tree': [{'node': "          \
  "'wander'}]}],"                                                                                  \
  " 'actions': [{'name': 'Wave'}], 'strategies': [{'name': 'Greet', 'steps': [{'action': "         \
  "'Wave'}]}],"                                                                                    \
  " 'curves': [{'name': 'Peak', 'keys': [{'x': 0, 'y': 0}, {'x': 0.5, 'y': 0.8}, {'x': 1, 'y': "   \
  "0}]}],"                                                                                         \
  " 'characters': [{'name': 'Guard'}],"                                                            \
  " 'scenes': [{'name': 'Yard', 'agents': [{'name': 'Ada', 'character': 'Guard'},"                 \
  "                                        {'name': 'Bo', 'character': 'Guard', 'x': 3}]}]}"

#define SCREEN_WIDTH 1366
#define SCREEN_HEIGHT 768

static GtkWidget *
find_item (const char *name)
{
  return mw_find_in (mw_find_type (NULL, GTK_TYPE_POPOVER_MENU, NULL), name);
}

static void
dismiss_menu_with (const char *item)
{
  find_item (item);
  mw_key ("Escape");
  mw_wait_until (!mw_peek_type (NULL, GTK_TYPE_POPOVER_MENU, NULL));
}

/* The right click must also leave the focus there, for the keys. */
static void
assert_has_menu (GtkWidget *widget, const char *item)
{
  const char *keys[] = { "Menu", "shift+F10" };

  g_test_message ("Right click on %s", G_OBJECT_TYPE_NAME (widget));
  mw_right_click (widget);
  dismiss_menu_with (item);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_test_message ("%s in %s", keys[i], G_OBJECT_TYPE_NAME (mw_get_focus ()));
    mw_key (keys[i]);
    dismiss_menu_with (item);
  }
}

static void
every_editor_has_a_menu (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MANOR);
  MwDocument *document = mw_desktop_get_document (desktop);

  assert_has_menu (mw_find_type (NULL, MW_TYPE_CANVAS, NULL), "Paste Here");
  assert_has_menu (mw_find_in (mw_find_type (NULL, MW_TYPE_SCENE_OUTLINE, NULL), "Bo"), "Rename…");
  mw_desktop_get_timeline (desktop);
  assert_has_menu (mw_find_lanes (), "Zoom In");

  mw_go_to ("Tasks");
  assert_has_menu (mw_find_cell (mw_document_get_record (document, MW_ROW_TASK, 0), "name"),
                   "Find Uses");
  assert_has_menu (mw_find_type (NULL, MW_TYPE_CONSIDERATION_CARD, NULL), "Disable");
  assert_has_menu (mw_find_type (NULL, MW_TYPE_CURVE_AREA, NULL), "Copy Curve");
  mw_click (mw_find ("Tree"));
  assert_has_menu (mw_find_containing (mw_find_type (NULL, MW_TYPE_TREE_EDITOR, NULL), "Wander"),
                   "Disable");

  mw_go_to ("Strategies");
  assert_has_menu (mw_find_card (1), "Disable");
}

static void
a_menu_acts_on_what_was_clicked (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MANOR);
  MwDocument *document = mw_desktop_get_document (desktop);
  const MwRow *scene = mw_document_get_record (document, MW_ROW_SCENE, 0);
  const MwRow *curve = mw_document_find_record (document, MW_ROW_CURVE, "Peak");
  GtkWidget *outline = mw_find_type (NULL, MW_TYPE_SCENE_OUTLINE, NULL);

  mw_click (mw_find_in (outline, "Bo"));
  mw_right_click (mw_find_in (outline, "Ada"));
  mw_click (find_item ("Delete"));
  g_assert_cmpuint (mw_row_get_n_children (scene, "agents"), ==, 1);
  g_assert_nonnull (mw_row_find_child (scene, "agents", "Bo"));

  mw_go_to ("Curves");

  MwCurveArea *area = mw_find_type (NULL, MW_TYPE_CURVE_AREA, NULL);
  MwPlotPoint peak = mw_curve_area_locate_point (area, 0.5, 0.8);

  mw_right_click_at (GTK_WIDGET (area), peak.x, peak.y);
  mw_click (find_item ("Delete Key"));
  g_assert_cmpuint (mw_row_get_n_children (curve, "keys"), ==, 2);
  g_assert_cmpfloat (mw_row_get_number (mw_row_get_child (curve, "keys", 1), "x"), ==, 1);
}

/* --- The shortcuts window --- */

/* Adds every accelerator within `widget`, as GTK spells it. */
static void
collect_accelerators (GtkWidget *widget, GHashTable *listed)
{
  if (GTK_IS_SHORTCUT_LABEL (widget)) {
    const char *all = gtk_shortcut_label_get_accelerator (GTK_SHORTCUT_LABEL (widget));
    g_auto (GStrv) each = g_strsplit (all ? all : "", " ", -1);
    GdkModifierType modifiers;
    guint key;

    for (guint i = 0; each[i]; i++) {
      g_assert_true (gtk_accelerator_parse (each[i], &key, &modifiers));
      g_hash_table_add (listed, gtk_accelerator_name (key, modifiers));
    }
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    collect_accelerators (child, listed);
}

static void
the_shortcuts_window_fits_and_has_those_of_the_application (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_start_page ();
  GtkApplication *application = gtk_window_get_application (mw_desktop_get_window (desktop));
  g_auto (GStrv) actions = gtk_application_list_action_descriptions (application);
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GtkRequisition size;

  mw_key ("ctrl+question");

  GtkWidget *window = mw_find_type (NULL, GTK_TYPE_SHORTCUTS_WINDOW, NULL);

  gtk_widget_get_preferred_size (window, NULL, &size);
  g_assert_cmpint (size.width, <=, SCREEN_WIDTH);
  g_assert_cmpint (size.height, <=, SCREEN_HEIGHT);

  collect_accelerators (window, listed);
  g_assert_nonnull (actions[0]);
  for (guint i = 0; actions[i]; i++) {
    g_auto (GStrv) accelerators = gtk_application_get_accels_for_action (application, actions[i]);

    if (!g_hash_table_contains (listed, accelerators[0]))
      g_test_fail_printf ("%s, for %s, is not listed", accelerators[0], actions[i]);
  }
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/menus/everywhere", every_editor_has_a_menu);
  g_test_add_func ("/menus/what-was-clicked", a_menu_acts_on_what_was_clicked);
  g_test_add_func ("/menus/shortcuts", the_shortcuts_window_fits_and_has_those_of_the_application);
  return g_test_run ();
}
