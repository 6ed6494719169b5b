/* Numbers as people type and read them. */
#include "document/cell.h"
#include "support/project.h"

static void
numbers_are_read_as_people_type_them (void)
{
  static const char *const twelve_and_a_half[] = { "12.5", "12,5", " 12.5 m ", "12.5m", "1.25e1" };
  static const char *const refused[] = { "", "m", "12 cm", "0x10", "nan", "inf", "1,250", "1.2.3" };
  double number = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (twelve_and_a_half); i++) {
    g_assert_true (mw_parse_number (twelve_and_a_half[i], "m", &number, NULL));
    g_assert_cmpfloat (number, ==, 12.5);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (mw_parse_number (refused[i], "m", &number, NULL));
  g_assert_true (mw_parse_number ("−3", NULL, &number, NULL));
  g_assert_cmpfloat (number, ==, -3);
}

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
numbers_are_shown_plainly (void)
{
  assert_text (mw_format_quantity (100, 2, "m"), "100 m");
  assert_text (mw_format_quantity (-0.5, 2, "°"), "−0.5°");
  assert_text (mw_format_number (-0.001, 2), "0");
  assert_text (mw_format_number (20, 0), "20");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/numbers/numbers-are-read-as-people-type-them",
                   numbers_are_read_as_people_type_them);
  g_test_add_func ("/numbers/numbers-are-shown-plainly", numbers_are_shown_plainly);
  return g_test_run ();
}
