#include "editor/form/matching.h"

#include <string.h>

static char *
dup_folded (const char *text)
{
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  g_autofree char *normal = g_utf8_normalize (text, -1, G_NORMALIZE_ALL);

  return g_utf8_casefold (normal ? normal : "", -1);
}

GStrv
mw_search_words_new (const char *typed)
{
  g_autofree char *folded = dup_folded (typed);

  return g_strsplit (g_strstrip (folded), " ", -1);
}

gboolean
mw_search_words_match (GStrv words, const char *text)
{
  g_autofree char *folded = dup_folded (text);

  for (guint i = 0; words[i]; i++)
    if (!strstr (folded, words[i]))
      return FALSE;
  return TRUE;
}
