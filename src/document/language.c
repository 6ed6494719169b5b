#include "config.h"

#include "document/language.h"

#include <glib/gi18n.h>
#include <locale.h>

void
mw_language_bind_translations (void)
{
  const char *uninstalled = g_getenv ("MINDWRIGHT_LOCALEDIR");

  bindtextdomain (GETTEXT_PACKAGE, uninstalled ? uninstalled : MW_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

void
mw_language_use_neutral (void)
{
  setlocale (LC_MESSAGES, "C");
  setlocale (LC_NUMERIC, "C");
}

static char *
dup_with_initial (const char *text, gunichar (*change) (gunichar))
{
  GString *result = g_string_append_unichar (g_string_new (NULL), change (g_utf8_get_char (text)));

  return g_string_free (g_string_append (result, g_utf8_next_char (text)), FALSE);
}

char *
mw_dup_capitalized (const char *text)
{
  return *text ? dup_with_initial (text, g_unichar_totitle) : g_strdup ("");
}

char *
mw_dup_within_sentence (const char *text)
{
  /* Translators: this is a setting. With "lower", the action Attack reads "tries to attack Wat",
   * and a step "Then ask Wat". Write "keep" if these should keep their first capital. */
  gboolean keeps_capital = g_str_equal (C_ ("initial within a sentence", "lower"), "keep");
  gboolean is_abbreviation = *text && g_unichar_isupper (g_utf8_get_char (g_utf8_next_char (text)));

  if (!*text || keeps_capital || is_abbreviation)
    return g_strdup (text);
  return dup_with_initial (text, g_unichar_tolower);
}
