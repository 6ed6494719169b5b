/* Characters and mindsets: the plane of wickedness and anarchy, true and seemed stats, items. */
#include "editor/society/moral-plane.h"
#include "editor/society/plane-picture.h"
#include "editor/society/society-editor.h"
#include "editor/table/table.h"
#include "support/desktop.h"
#include "support/errands.h"

static const char project[] =
  "{'characters': [{'name': 'Saint', 'social': true, 'wickedness': -80},"
  "                {'name': 'Brute', 'social': true, 'wickedness': 60, 'anarchy': 40},"
  "                {'name': 'Dog'}],"
  " 'mindsets': [{'name': 'Meek', 'wickedness': -50, 'anarchy': -50},"
  "              {'name': 'Wild', 'anarchy': 80}],"
  " 'items': [{'name': 'Ring'}]}";

static MwDocument *document;
static GtkWidget *plane;

static MwDesktop *
given_page (const char *title)
{
  MwDesktop *desktop = mw_desktop_open_project (project);

  document = mw_desktop_get_document (desktop);
  mw_go_to (title);
  plane = mw_find_type (NULL, MW_TYPE_MORAL_PLANE, NULL);
  return desktop;
}

static const MwRow *
get_character (const char *name)
{
  return mw_document_find_record (document, MW_ROW_CHARACTER, name);
}

static void
drag_on_plane (MwSpot from, MwSpot to)
{
  MwSceneView view =
    mw_plane_get_view (gtk_widget_get_width (plane), gtk_widget_get_height (plane));

  from = mw_scene_view_to_pixels (&view, from);
  to = mw_scene_view_to_pixels (&view, to);
  mw_drag (plane, from.x, from.y, plane, to.x, to.y);
}

static void
assert_near (const MwRow *row, double anarchy, double wickedness)
{
  g_assert_cmpfloat_with_epsilon (mw_row_get_number (row, "anarchy"), anarchy, 1.5);
  g_assert_cmpfloat_with_epsilon (mw_row_get_number (row, "wickedness"), wickedness, 1.5);
}

static void
dragging_a_character_selects_it_and_is_one_step (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Characters");

  drag_on_plane ((MwSpot){ 40, 60 }, (MwSpot){ -30, 108 });
  assert_near (get_character ("Brute"), -30, 100);
  g_assert_cmpuint (mw_table_get_selected (mw_find_type (NULL, MW_TYPE_TABLE, NULL)), ==,
                    mw_row_get_id (get_character ("Brute")));
  g_assert_true (mw_has_focus (plane));

  mw_key ("ctrl+z");
  assert_near (get_character ("Brute"), 40, 60);
  g_assert_false (mw_document_can_undo (document));
}

static void
the_arrows_nudge (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Characters");

  mw_click (plane);
  mw_key ("Right Right shift+Up shift+Up shift+Up Down");
  g_assert_cmpfloat (mw_row_get_number (get_character ("Saint"), "anarchy"), ==, 2);
  g_assert_cmpfloat (mw_row_get_number (get_character ("Saint"), "wickedness"), ==, -99);
}

static void
each_page_moves_only_its_own_kind (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Mindsets");

  drag_on_plane ((MwSpot){ 40, 60 }, (MwSpot){ 0, 0 });
  g_assert_false (mw_document_can_undo (document));
  drag_on_plane ((MwSpot){ -50, -50 }, (MwSpot){ -10, 20 });
  assert_near (mw_document_find_record (document, MW_ROW_MINDSET, "Meek"), -10, 20);
}

static void
a_stat_can_seem_other_than_it_is (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Characters");

  g_assert_null (mw_peek (NULL, "Handle: Seemed wealth"));
  mw_click (mw_find ("Seemed wealth"));
  mw_type ("90\n");
  mw_click (mw_find ("Handle: Seemed wealth"));
  mw_key ("Home");
  g_assert_true (mw_row_has (get_character ("Saint"), "seemed_wealth"));
  g_assert_cmpfloat (mw_row_get_number (get_character ("Saint"), "seemed_wealth"), ==, 0);
  g_assert_cmpfloat (mw_row_get_number (get_character ("Saint"), "wealth"), ==, 50);

  mw_key ("Delete");
  g_assert_false (mw_row_has (get_character ("Saint"), "seemed_wealth"));
  g_assert_true (mw_has_focus (mw_find ("Handle: Wealth")));
}

static void
a_character_is_given_an_item (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Characters");

  mw_click (mw_find_in (mw_find_type (NULL, MW_TYPE_SOCIETY_EDITOR, NULL), "Add to Items"));
  mw_type_choice ("Ring");
  g_assert_cmpstr (mw_row_get_text (mw_row_get_child (get_character ("Saint"), "items", 0), "item"),
                   ==, "Ring");
}

static void
only_a_social_character_has_the_society_tab (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Characters");

  mw_click (mw_find ("Dog"));
  mw_find ("Turn rate");
  g_assert_null (mw_peek_type (NULL, GTK_TYPE_TOGGLE_BUTTON, "Details"));
  g_assert_false (gtk_widget_get_mapped (plane));

  mw_document_set_boolean (document, mw_row_get_id (get_character ("Dog")), "social", TRUE, NULL);
  mw_wait_until (gtk_widget_get_mapped (plane));
  mw_click (mw_find_type (NULL, GTK_TYPE_TOGGLE_BUTTON, "Details"));
  mw_find ("Turn rate");
}

static void
a_field_is_revealed_on_its_tab (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Characters");
  const MwRow *brute = get_character ("Brute");

  mw_desktop_reveal (desktop, brute, "radius");
  mw_wait_until (mw_has_focus (mw_find ("Radius")));
  mw_desktop_reveal (desktop, brute, "courage");
  mw_wait_until (mw_has_focus (mw_find ("Courage")));
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/morals/dragging-a-character-selects-it-and-is-one-step",
                   dragging_a_character_selects_it_and_is_one_step);
  g_test_add_func ("/morals/the-arrows-nudge", the_arrows_nudge);
  g_test_add_func ("/morals/each-page-moves-only-its-own-kind", each_page_moves_only_its_own_kind);
  g_test_add_func ("/morals/a-stat-can-seem-other-than-it-is", a_stat_can_seem_other_than_it_is);
  g_test_add_func ("/morals/a-character-is-given-an-item", a_character_is_given_an_item);
  g_test_add_func ("/morals/only-a-social-character-has-the-society-tab",
                   only_a_social_character_has_the_society_tab);
  g_test_add_func ("/morals/a-field-is-revealed-on-its-tab", a_field_is_revealed_on_its_tab);
  return g_test_run ();
}
