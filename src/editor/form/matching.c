#include "editor/form/matching.h"

#include <string.h>

/* The accents of Latin, Greek and Cyrillic. In other scripts a mark makes another letter. */
#define FIRST_ACCENT 0x300
#define LAST_ACCENT 0x36f

/* Some letters, such as ø and ł, do not come apart into a plain one and an accent. */
static void
append_plain (GString *text, gunichar letter)
{
  char spelled[8] = "";

  if (letter <= 0x7f) {
    g_string_append_c (text, (char) letter);
    return;
  }
  g_unichar_to_utf8 (letter, spelled);

  gboolean is_latin = g_unichar_get_script (letter) == G_UNICODE_SCRIPT_LATIN;
  g_autofree char *plain = is_latin ? g_str_to_ascii (spelled, "C") : NULL;

  g_string_append (text, plain && *plain != '?' ? plain : spelled);
}

char *
mw_search_fold (const char *text)
{
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  g_autofree char *normal = g_utf8_normalize (text, -1, G_NORMALIZE_ALL);
  g_autofree char *lower = g_utf8_casefold (normal ? normal : "", -1);
  GString *folded = g_string_sized_new (strlen (lower));

  for (const char *at = lower; *at; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);

    if (letter < FIRST_ACCENT || letter > LAST_ACCENT)
      append_plain (folded, letter);
  }
  return g_string_free (folded, FALSE);
}

GStrv
mw_search_words_new (const char *typed)
{
  g_autofree char *folded = mw_search_fold (typed);

  return g_strsplit (g_strstrip (folded), " ", -1);
}

gboolean
mw_search_words_match (GStrv words, const char *text)
{
  g_autofree char *folded = mw_search_fold (text);

  for (guint i = 0; words[i]; i++)
    if (!strstr (folded, words[i]))
      return FALSE;
  return TRUE;
}
