#include "support/decimal-comma.h"

#include <locale.h>

#include "document/language.h"
#include "support/project.h"

#define LOCALE "de_DE.UTF-8"
#define LOCALE_FOLDER MW_TEST_BUILD_DIR "/support"
#define CATALOG_FOLDER MW_TEST_BUILD_DIR "/../po"

static void
leave_locale (gpointer unused)
{
  setlocale (LC_ALL, "C");
}

void
mw_test_use_decimal_comma (void)
{
  g_setenv ("LOCPATH", LOCALE_FOLDER, TRUE);
  g_assert_nonnull (setlocale (LC_ALL, LOCALE));
  g_unsetenv ("LOCPATH");
  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
  g_test_queue_destroy (leave_locale, NULL);
}

void
mw_test_pass_on_decimal_comma (void)
{
  mw_test_set_variable ("LOCPATH", LOCALE_FOLDER);
  mw_test_set_variable ("LC_ALL", LOCALE);
  /* glibc's newlocale() leaks whenever LOCPATH is set. */
  mw_test_set_variable ("LSAN_OPTIONS", "detect_leaks=0");
}

void
mw_test_use_german (void)
{
  mw_test_use_decimal_comma ();
  mw_test_set_variable ("LANGUAGE", "de");
  mw_test_set_variable ("MINDWRIGHT_LOCALEDIR", CATALOG_FOLDER);
  mw_language_bind_translations ();
}

void
mw_test_pass_on_german (void)
{
  mw_test_pass_on_decimal_comma ();
  mw_test_set_variable ("LANGUAGE", "de");
  mw_test_set_variable ("MINDWRIGHT_LOCALEDIR", CATALOG_FOLDER);
}
