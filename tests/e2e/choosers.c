/* Drop-down lists that can be searched. */
#include "editor/preview/row-chooser.h"
#include "support/desktop.h"

static void
typing_in_an_open_list_finds_any_part_of_a_name (void)
{
  static const char *const names[] = {
    "Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Guard Gil", "Hal", "Ida", "Jo", "Kit", "Lou",
  };
  MwRowChooser *chooser = g_object_new (MW_TYPE_ROW_CHOOSER, "label", "Agent", NULL);
  g_autoptr (GArray) offered = g_array_new (FALSE, FALSE, sizeof (MwRowName));

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_array_append_vals (offered, &(MwRowName){ i + 1, names[i] }, 1);
  mw_row_chooser_offer (chooser, offered);

  g_autoptr (MwDesktop) desktop = mw_desktop_open_widget (GTK_WIDGET (chooser), 300, 40);
  mw_click (GTK_WIDGET (chooser));
  mw_type ("gil\n");
  mw_wait_until (mw_row_chooser_get_row (chooser) == 7);

  mw_click (GTK_WIDGET (chooser));
  mw_type ("nobody\n");
  g_assert_cmpuint (mw_row_chooser_get_row (chooser), ==, 7);
  mw_key ("ctrl+a");
  mw_type ("lo\n");
  mw_wait_until (mw_row_chooser_get_row (chooser) == 12);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/choosers/typing-in-an-open-list-finds-any-part-of-a-name",
                   typing_in_an_open_list_finds_any_part_of_a_name);
  return g_test_run ();
}
