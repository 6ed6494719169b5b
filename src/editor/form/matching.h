/* Searching as filters and lists do: every word typed must occur, in any order, whatever its case
 * and accents. */
#pragma once

#include <glib.h>

/* The text as it is compared: "Æsir’s Café" is "aesir’s cafe". */
char *mw_search_fold (const char *text);

GStrv mw_search_words_new (const char *typed);
gboolean mw_search_words_match (GStrv words, const char *text);
