/* Searching as filters and lists do: every word typed must occur, in any order and any case. */
#pragma once

#include <glib.h>

GStrv mw_search_words_new (const char *typed);
gboolean mw_search_words_match (GStrv words, const char *text);
