/* Every page opens, fits the smallest screen, and can be used with a screen reader. */
#include "editor/window/pages.h"
#include "editor/preview/preview.h"
#include "editor/table/table.h"
#include "editor/window/project-view.h"
#include "editor/window/record-page.h"
#include "support/decimal-comma.h"
#include "support/desktop.h"
#include "support/preview.h"
#include "support/random-edits.h"

#define SCREEN_WIDTH 1366
#define SCREEN_HEIGHT 768
#define N_RANDOM_EDITS 60

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget)
         || GTK_IS_DROP_DOWN (widget) || GTK_IS_SWITCH (widget) || GTK_IS_SCALE (widget)
         || GTK_IS_EDITABLE (widget) || GTK_IS_TEXT_VIEW (widget);
}

/* A list, or a widget of ours that takes the keyboard, such as the canvas. */
static gboolean
holds_controls (GtkWidget *widget)
{
  return GTK_IS_LIST_BOX (widget)
         || (gtk_widget_get_focusable (widget)
             && g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Mw"));
}

static gboolean
has_name (GtkWidget *widget)
{
  g_autofree char *name = mw_widget_dup_name (widget);

  return (name && *name)
         || gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget),
                                              GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void
report_nameless (GtkWidget *widget, const char *place)
{
  g_autoptr (GString) path = g_string_new (NULL);

  for (; widget && path->len < 120; widget = gtk_widget_get_parent (widget))
    g_string_append_printf (path, " < %s", G_OBJECT_TYPE_NAME (widget));
  g_test_message ("No accessible name in %s%s", place, path->str);
  g_test_fail ();
}

/* The parts of a control go by its name. */
static void
check_names (GtkWidget *widget, const char *place)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if ((is_control (widget) || holds_controls (widget)) && !has_name (widget))
    report_nameless (widget, place);
  if (is_control (widget))
    return;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    check_names (child, place);
}

static void
check_icons (GtkWidget *window, const char *place)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gtk_widget_get_display (window));
  g_autoptr (GPtrArray) images = mw_peek_all (window, GTK_TYPE_IMAGE);

  for (guint i = 0; i < images->len; i++) {
    const char *name = gtk_image_get_icon_name (images->pdata[i]);

    if (name && !gtk_icon_theme_has_icon (theme, name))
      g_test_fail_printf ("%s shows the missing icon %s", place, name);
  }
}

static void
check_window (MwDesktop *desktop, const char *place)
{
  GtkWidget *window = GTK_WIDGET (mw_desktop_get_window (desktop));
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
  GtkRequisition least;

  gtk_widget_get_preferred_size (content, &least, NULL);
  if (least.width > SCREEN_WIDTH || least.height > SCREEN_HEIGHT)
    g_test_fail_printf ("%s needs %d×%d", place, least.width, least.height);
  check_names (window, place);
  check_icons (window, place);
}

static void
check_tabs (MwDesktop *desktop, GtkWidget *within, const char *place)
{
  g_autoptr (GPtrArray) stacks = mw_peek_all (within, GTK_TYPE_STACK_SWITCHER);

  for (guint i = 0; i < stacks->len; i++) {
    g_autoptr (GPtrArray) tabs = mw_peek_all (stacks->pdata[i], GTK_TYPE_BUTTON);

    for (guint tab = 1; tab < tabs->len; tab++) {
      mw_click (tabs->pdata[tab]);
      check_window (desktop, place);
    }
    if (tabs->len > 1)
      mw_click (tabs->pdata[0]);
  }
}

static void
visit_every_page (MwDesktop *desktop)
{
  mw_preview_set_playing (mw_desktop_get_preview (desktop), FALSE);
  for (guint i = 0; i < mw_pages_count (); i++) {
    const char *title = mw_page_get_title (mw_pages_get (i));
    GtkWidget *records;

    mw_go_to (title);
    check_window (desktop, title);
    records = mw_peek_type (NULL, MW_TYPE_RECORD_PAGE, NULL);
    if (records || i == 0)
      check_tabs (desktop, records, title);
  }
}

static void
every_table_has_a_page (void)
{
  const MwRowType *project = mw_schema_get_type (MW_ROW_PROJECT);

  for (guint i = 0; i < project->n_fields; i++) {
    if (project->fields[i].type == MW_FIELD_LIST)
      g_assert_nonnull (mw_pages_find (project->fields[i].key));
  }
}

static void
the_start_page_is_sound (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_start_page ();

  check_window (desktop, "the start page");
}

static void
pages_are_sound_in_an_empty_project (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{}");

  visit_every_page (desktop);
}

static void
pages_are_sound_in_night_watch (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_example ("Night Watch");

  visit_every_page (desktop);
}

static void
pages_are_sound_in_market_town (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_example ("Market Town");

  visit_every_page (desktop);
}

static void
a_long_choice_gets_the_widest_column (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{'criteria': [{'name': 'Anyone'}]}");

  mw_go_to ("Criteria");

  GtkWidget *table = mw_find_type (NULL, MW_TYPE_TABLE, NULL);
  GtkWidget *compare = mw_find_type (table, GTK_TYPE_INSCRIPTION, "The target’s stats");
  g_autoptr (PangoLayout) longest =
    gtk_widget_create_pango_layout (compare, "The target’s minus the objective’s");
  int width;

  pango_layout_get_pixel_size (longest, &width, NULL);
  g_assert_cmpint (gtk_widget_get_width (compare), >=, width);
}

static void
the_columns_of_nouns_fit (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{'nouns': [{'name': 'Tree'}]}");

  mw_go_to ("Nouns");

  GtkAdjustment *across = gtk_scrollable_get_hadjustment (
    mw_find_type (mw_find_type (NULL, MW_TYPE_TABLE, NULL), GTK_TYPE_COLUMN_VIEW, NULL));

  g_assert_cmpfloat (gtk_adjustment_get_upper (across), <=, gtk_adjustment_get_page_size (across));
}

/* German words are longer. This page is the widest, and this example has the widest preview. */
static void
tasks_are_sound_in_german (void)
{
  mw_test_use_german ();
  g_autoptr (MwDesktop) desktop = mw_desktop_open_example ("Rune Garden");

  mw_preview_set_playing (mw_desktop_get_preview (desktop), FALSE);
  mw_go_to ("Aufgaben");
  check_window (desktop, "Aufgaben");
  check_tabs (desktop, mw_find_type (NULL, MW_TYPE_RECORD_PAGE, NULL), "Aufgaben");
}

static void
every_empty_table_offers_its_first_record (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{}");

  for (guint i = 0; i < mw_pages_count (); i++) {
    const MwPage *page = mw_pages_get (i);
    const MwField *table = mw_page_get_table (page);

    if (!table)
      continue;
    mw_go_to (mw_page_get_title (page));
    mw_find (page->purpose);
    mw_click (mw_find (page->start));
    mw_wait_until (mw_document_get_n_records (mw_desktop_get_document (desktop), table->kind) == 1);
    mw_find_type (NULL, MW_TYPE_TABLE, NULL);
    check_window (desktop, page->id);
  }
}

static void
note_first_of_kind (const MwRow *row, gpointer firsts)
{
  if (!g_hash_table_contains (firsts, mw_row_get_type (row)))
    g_hash_table_insert (firsts, (gpointer) mw_row_get_type (row), (gpointer) row);
}

static void
reveal_every_field (MwWorkspace *workspace, const MwRow *row)
{
  const MwRowType *type = mw_row_get_type (row);
  MwProjectView *view = mw_find_type (NULL, MW_TYPE_PROJECT_VIEW, NULL);
  const MwRow *record = mw_row_get_record (row);

  for (guint i = 0; i < type->n_fields; i++) {
    mw_workspace_reveal (workspace, mw_row_get_id (row), &type->fields[i]);
    if (record)
      g_assert_true (mw_page_get_table (mw_project_view_get_page (view))
                     == mw_row_get_owner_field (record));
  }
  mw_workspace_reveal (workspace, mw_row_get_id (row), NULL);
  mw_settle ();
}

static void
any_field_can_be_revealed_and_nothing_changes (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_example ("Market Town");
  g_autoptr (GHashTable) firsts = g_hash_table_new (NULL, NULL);
  MwWorkspace *workspace = mw_desktop_get_workspace (desktop);
  MwDocument *document = mw_desktop_get_document (desktop);

  mw_preview_set_playing (mw_workspace_get_preview (workspace), FALSE);
  mw_row_walk (mw_document_get_project (document), note_first_of_kind, firsts);
  for (MwRowKind kind = MW_ROW_NONE + 1; kind < MW_N_ROW_KINDS; kind++) {
    const MwRow *row = g_hash_table_lookup (firsts, mw_schema_get_type (kind));

    if (row)
      reveal_every_field (workspace, row);
  }
  g_assert_false (mw_document_can_undo (document));
}

static void
the_window_follows_any_edits_and_their_undoing (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_example ("Night Watch");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  MwDocument *document = mw_desktop_get_document (desktop);
  GActionGroup *actions = G_ACTION_GROUP (mw_desktop_get_window (desktop));

  for (guint i = 0; i < N_RANDOM_EDITS; i++) {
    mw_test_edit_at_random (document, random);
    mw_settle ();
  }
  for (guint i = 0; i < N_RANDOM_EDITS; i++) {
    g_action_group_activate_action (actions, "undo", NULL);
    mw_settle ();
  }
  g_assert_false (mw_document_is_modified (document));
  g_assert_true (mw_document_can_redo (document));
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/pages/every-table-has-a-page", every_table_has_a_page);
  g_test_add_func ("/pages/the-start-page-is-sound", the_start_page_is_sound);
  g_test_add_func ("/pages/pages-are-sound-in-an-empty-project",
                   pages_are_sound_in_an_empty_project);
  g_test_add_func ("/pages/pages-are-sound-in-night-watch", pages_are_sound_in_night_watch);
  g_test_add_func ("/pages/pages-are-sound-in-market-town", pages_are_sound_in_market_town);
  g_test_add_func ("/pages/a-long-choice-gets-the-widest-column",
                   a_long_choice_gets_the_widest_column);
  g_test_add_func ("/pages/the-columns-of-nouns-fit", the_columns_of_nouns_fit);
  g_test_add_func ("/pages/tasks-are-sound-in-german", tasks_are_sound_in_german);
  g_test_add_func ("/pages/every-empty-table-offers-its-first-record",
                   every_empty_table_offers_its_first_record);
  g_test_add_func ("/pages/any-field-can-be-revealed-and-nothing-changes",
                   any_field_can_be_revealed_and_nothing_changes);
  g_test_add_func ("/pages/the-window-follows-any-edits-and-their-undoing",
                   the_window_follows_any_edits_and_their_undoing);
  return g_test_run ();
}
