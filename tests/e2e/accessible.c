/* Every control has a name and a role for a screen reader, and Tab reaches it and leaves it. */
#include "document/starter.h"
#include "editor/manual/manual-window.h"
#include "editor/table/sheet.h"
#include "editor/window/pages.h"
#include "support/canvas.h"
#include "support/desktop-input.h"
#include "support/project.h"

typedef struct Walk {
  GHashTable *seen;   /* the tabs, popovers and pages that have been visited */
  GHashTable *faults; /* each once, in words */
  guint n_controls;
} Walk;

static GtkWidget *
get_part (GtkWidget *widget)
{
  while (gtk_widget_get_parent (widget) && !g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Mw"))
    widget = gtk_widget_get_parent (widget);
  return widget;
}

/* Enough to find it in the code. */
static char *
dup_description (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  return g_strdup_printf ("%s › %s › %s “%s”", G_OBJECT_TYPE_NAME (get_part (widget)),
                          parent ? G_OBJECT_TYPE_NAME (parent) : "", G_OBJECT_TYPE_NAME (widget),
                          tooltip ? tooltip
                          : id    ? id
                                  : "");
}

static void
add_fault (Walk *walk, GtkWidget *widget, const char *fault)
{
  g_autofree char *description = dup_description (widget);

  if (g_hash_table_add (walk->faults, g_strconcat (description, fault, NULL)))
    g_test_message ("%s %s", description, fault);
}

/* `widget` may be NULL. */
static gboolean
is_new (Walk *walk, GtkWidget *widget, const char *detail)
{
  g_autofree char *description = widget ? dup_description (widget) : NULL;

  return g_hash_table_add (walk->seen, g_strjoin (" ", detail ? detail : "", description, NULL));
}

/* --- Names and roles --- */

static GtkAccessibleRole
get_role (GtkWidget *widget)
{
  return gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));
}

/* A tooltip is no name: GTK 4.8 does not pass it on. */
static gboolean
has_name (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  g_autofree char *label = NULL;

  if (gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    label = gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");
  return label
         || gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static gboolean
holds_a_name (GtkWidget *widget)
{
  g_autoptr (GPtrArray) inside = mw_peek_all (widget, GTK_TYPE_WIDGET);

  for (guint i = 0; i < inside->len; i++) {
    if (has_name (inside->pdata[i]))
      return TRUE;
  }
  return FALSE;
}

/* Screen readers read out what is inside these. */
static gboolean
is_named_by_content (GtkWidget *widget)
{
  GtkAccessibleRole role = get_role (widget);

  return role == GTK_ACCESSIBLE_ROLE_LIST_ITEM || role == GTK_ACCESSIBLE_ROLE_ROW
         || role == GTK_ACCESSIBLE_ROLE_GRID_CELL;
}

/* What takes the focus, but for GTK's containers, which take it only to scroll or resize. */
static gboolean
is_control (GtkWidget *widget)
{
  if (!gtk_widget_get_focusable (widget) || GTK_IS_SCROLLED_WINDOW (widget) || GTK_IS_PANED (widget)
      || GTK_IS_NATIVE (widget))
    return FALSE;
  for (GtkWidget *above = widget; !GTK_IS_NATIVE (above); above = gtk_widget_get_parent (above)) {
    if (!gtk_widget_get_can_focus (above) || (above != widget && GTK_IS_BUTTON (above)))
      return FALSE;
  }
  return TRUE;
}

/* Of what is hidden, some gets its words only as it is shown: an empty button or label, a cell's
 * entry, and parts of GTK's own widgets. */
static gboolean
is_ready (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget) && !gtk_button_get_child (GTK_BUTTON (widget)))
    return FALSE;
  return !GTK_IS_LABEL (widget) && !is_named_by_content (widget)
         && !gtk_widget_get_ancestor (widget, MW_TYPE_SHEET)
         && !gtk_widget_get_ancestor (widget, GTK_TYPE_DROP_DOWN)
         && !gtk_widget_get_ancestor (widget, GTK_TYPE_STACK_SWITCHER)
         && !gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER_MENU);
}

static void
check_control (Walk *walk, GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  /* Newer GTK gives a nested button its parent's name, with no relation between the two. */
  gboolean takes_name = has_name (widget) || gtk_get_minor_version () >= 12;

  /* These speak for the part inside them that takes the focus. */
  if ((GTK_IS_TEXT (widget) && GTK_IS_EDITABLE (parent))
      || ((GTK_IS_MENU_BUTTON (parent) || GTK_IS_DROP_DOWN (parent)) && takes_name))
    widget = parent;

  GtkAccessibleRole role = get_role (widget);

  walk->n_controls++;
  if (role == GTK_ACCESSIBLE_ROLE_WIDGET || role == GTK_ACCESSIBLE_ROLE_GENERIC
      || role == GTK_ACCESSIBLE_ROLE_NONE || role == GTK_ACCESSIBLE_ROLE_PRESENTATION)
    add_fault (walk, widget, "has no role");
  if (is_named_by_content (widget) ? !holds_a_name (widget) : !has_name (widget))
    add_fault (walk, widget, "has no name");
  if (GTK_IS_TEXT_VIEW (widget) && gtk_text_view_get_accepts_tab (GTK_TEXT_VIEW (widget))
      && gtk_text_view_get_editable (GTK_TEXT_VIEW (widget)))
    add_fault (walk, widget, "keeps the Tab key");
}

/* Also what is hidden now, such as a bar or a popover that waits for its moment. */
static void
check_controls (Walk *walk, GtkWidget *widget)
{
  if (is_control (widget) && (gtk_widget_get_mapped (widget) || is_ready (widget)))
    check_control (walk, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    check_controls (walk, child);
}

/* --- The Tab key --- */

/* In a list it is the arrows that go from row to row. */
static gboolean
is_tab_stop (GtkWidget *widget)
{
  if (!is_control (widget) || !gtk_widget_is_sensitive (widget))
    return FALSE;
  for (; widget; widget = gtk_widget_get_parent (widget)) {
    if (GTK_IS_LIST_BOX (widget) || GTK_IS_FLOW_BOX (widget) || GTK_IS_LIST_BASE (widget)
        || GTK_IS_WINDOW_CONTROLS (widget))
      return FALSE;
  }
  return TRUE;
}

static void
check_tab_order (Walk *walk, GtkWidget *window)
{
  g_autoptr (GPtrArray) widgets = NULL;
  g_autoptr (GHashTable) reached = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  GtkWidget *focus;

  /* Until it comes to something for the second time, which in a trap is too soon. */
  do {
    g_signal_emit_by_name (window, "move-focus", GTK_DIR_TAB_FORWARD);
    focus = gtk_root_get_focus (GTK_ROOT (window));
  } while (g_hash_table_add (reached, g_object_ref (focus ? focus : window)));

  widgets = mw_peek_all (window, GTK_TYPE_WIDGET);
  for (guint i = 0; i < widgets->len; i++) {
    if (is_tab_stop (widgets->pdata[i]) && !g_hash_table_contains (reached, widgets->pdata[i]))
      add_fault (walk, widgets->pdata[i], "is not reached by Tab");
  }
  mw_settle ();
}

/* --- Going everywhere --- */

static void explore (Walk *walk, GtkWidget *within);

static GPtrArray *
hold_all (GtkWidget *within, GType type)
{
  GPtrArray *widgets = mw_peek_all (within, type);

  for (guint i = 0; i < widgets->len; i++)
    g_object_ref (widgets->pdata[i]);
  g_ptr_array_set_free_func (widgets, g_object_unref);
  return widgets;
}

/* Menus are left to GTK, which names their items. */
static void
open_popovers (Walk *walk, GtkWidget *within)
{
  g_autoptr (GPtrArray) buttons = hold_all (within, GTK_TYPE_MENU_BUTTON);

  for (guint i = 0; i < buttons->len; i++) {
    GtkMenuButton *button = buttons->pdata[i];

    if (!gtk_widget_get_mapped (buttons->pdata[i]) || !gtk_widget_is_sensitive (buttons->pdata[i])
        || GTK_IS_POPOVER_MENU (gtk_menu_button_get_popover (button))
        || !is_new (walk, buttons->pdata[i], NULL))
      continue;
    mw_scroll_into_sight (buttons->pdata[i]);
    gtk_menu_button_popup (button);
    mw_settle ();
    if (gtk_menu_button_get_popover (button))
      explore (walk, GTK_WIDGET (gtk_menu_button_get_popover (button)));
    gtk_menu_button_popdown (button);
  }
}

static void
turn_tabs (Walk *walk, GtkWidget *within)
{
  g_autoptr (GPtrArray) switchers = hold_all (within, GTK_TYPE_STACK_SWITCHER);

  for (guint i = 0; i < switchers->len; i++) {
    GtkStack *stack = gtk_stack_switcher_get_stack (switchers->pdata[i]);
    g_autoptr (GtkSelectionModel) tabs = gtk_stack_get_pages (stack);

    for (guint j = 0; j < g_list_model_get_n_items (G_LIST_MODEL (tabs)); j++) {
      g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (tabs), j);
      GtkStackPage *tab = GTK_STACK_PAGE (item);

      if (!gtk_stack_page_get_visible (tab)
          || !gtk_widget_get_visible (gtk_stack_page_get_child (tab))
          || !is_new (walk, GTK_WIDGET (stack), gtk_stack_page_get_title (tab)))
        continue;
      gtk_stack_set_visible_child (stack, gtk_stack_page_get_child (tab));
      mw_settle ();
      check_tab_order (walk, GTK_WIDGET (gtk_widget_get_root (within)));
      explore (walk, GTK_WIDGET (stack));
    }
  }
}

static void
explore (Walk *walk, GtkWidget *within)
{
  check_controls (walk, within);
  open_popovers (walk, within);
  turn_tabs (walk, within);
}

/* A scene that played would only slow the walk. */
static MwDesktop *
open_paused (const char *example)
{
  MwDesktop *desktop = mw_desktop_open_start_page ();

  mw_window_open_example (MW_WINDOW (mw_desktop_get_window (desktop)), example);
  mw_preview_set_playing (mw_desktop_get_preview (desktop), FALSE);
  mw_preview_step (mw_desktop_get_preview (desktop));
  mw_desktop_get_frame (desktop);
  mw_preview_stop_work (mw_desktop_get_preview (desktop));
  mw_settle ();
  return desktop;
}

/* The example's scene, and the pages of those tables that it is the first to have records in. With
 * `fills_gaps`, all the other pages too, each with a new record. */
static void
explore_example (Walk *walk, const char *example, gboolean fills_gaps)
{
  g_autoptr (MwDesktop) desktop = open_paused (example);
  GtkWidget *window = GTK_WIDGET (mw_desktop_get_window (desktop));
  MwDocument *document = mw_desktop_get_document (desktop);
  const MwRow *project = mw_document_get_project (document);

  explore (walk, window);
  for (guint i = 0; i < mw_pages_count (); i++) {
    const MwPage *page = mw_pages_get (i);
    const MwField *table = mw_page_get_table (page);
    gboolean is_gap = table && mw_row_count (project, table) == 0;

    if ((is_gap && !fills_gaps) || !is_new (walk, NULL, page->id))
      continue;
    gtk_widget_activate_action (window, "win.show-page", "s", page->id);
    if (is_gap) {
      mw_settle ();
      check_controls (walk, window);
      mw_document_add_record (document, mw_starter_new_row (project, table), NULL);
    }
    if (table)
      mw_workspace_reveal (mw_desktop_get_workspace (desktop),
                           mw_row_get_id (mw_row_at (project, table, 0)), NULL);
    mw_settle ();
    mw_preview_stop_work (mw_desktop_get_preview (desktop));
    check_tab_order (walk, window);
    explore (walk, window);
  }
}

static void
set_up (Walk *walk, gconstpointer data)
{
  walk->seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  walk->faults = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static void
report (Walk *walk, gconstpointer data)
{
  g_test_message ("%u controls in %u places", walk->n_controls, g_hash_table_size (walk->seen));
  g_assert_cmpuint (walk->n_controls, >, 0);
  if (g_hash_table_size (walk->faults) > 0)
    g_test_fail ();
  g_hash_table_unref (walk->seen);
  g_hash_table_unref (walk->faults);
}

static void
pages_have_names_and_roles (Walk *walk, gconstpointer data)
{
  explore_example (walk, "night-watch", FALSE);
  explore_example (walk, "rune-garden", FALSE);
  explore_example (walk, "market-town", TRUE);
}

static void
explore_dialog (Walk *walk, MwDesktop *desktop)
{
  GtkWidget *dialog;

  mw_wait_until ((dialog = mw_peek_type (NULL, GTK_TYPE_WINDOW, NULL))
                 != GTK_WIDGET (mw_desktop_get_window (desktop)));
  mw_settle ();
  check_tab_order (walk, dialog);
  explore (walk, dialog);
  gtk_window_close (GTK_WINDOW (dialog));
  mw_settle ();
}

static void
dialogs_have_names_and_roles (Walk *walk, gconstpointer data)
{
  static const char *const actions[] = { "win.add-recipe", "win.show-changes", "win.export-table" };
  g_autoptr (MwDesktop) desktop = mw_desktop_open_start_page ();
  MwWindow *window = MW_WINDOW (mw_desktop_get_window (desktop));
  g_autoptr (MwDocument) document = mw_test_document_new ("{'noises': [{'name': 'Bell'}]}");
  const char *paths[] = { mw_test_get_case_path ("keep.ldtk"),
                          mw_test_write_file ("noises.csv", "name,radius\nHorn,9\n") };

  check_tab_order (walk, GTK_WIDGET (window));
  explore (walk, GTK_WIDGET (window));
  mw_window_set_project (window, document, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++) {
    g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), actions[i], NULL));
    explore_dialog (walk, desktop);
  }
  for (guint i = 0; i < G_N_ELEMENTS (paths); i++) {
    g_autoptr (GFile) file = g_file_new_for_path (paths[i]);

    mw_window_open_file (window, file);
    explore_dialog (walk, desktop);
  }
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "win.go-to-anything", NULL));
  mw_settle ();
  check_controls (walk, GTK_WIDGET (window));
  mw_show_manual (gtk_window_get_application (GTK_WINDOW (window)), "docs/fuzzing.md");
  mw_settle ();
  check_controls (walk, mw_find_type (NULL, MW_TYPE_MANUAL_WINDOW, NULL));
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add ("/accessible/pages", Walk, NULL, set_up, pages_have_names_and_roles, report);
  g_test_add ("/accessible/dialogs", Walk, NULL, set_up, dialogs_have_names_and_roles, report);
  return g_test_run ();
}
