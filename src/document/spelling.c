#include "config.h"

#include "document/spelling.h"

#include <glib/gi18n.h>

#include "document/references.h"

#define LONGEST_WORD 64   /* bytes; a longer one gets no suggestion */
#define MOST_SLIPS 3      /* in a long word; a short one is allowed fewer */
#define MOST_TARGETS 5000 /* names that are worth comparing with */

static void
squeeze_into (GString *squeezed, const char *word)
{
  g_string_truncate (squeezed, 0);
  for (const char *c = word; *c; c = g_utf8_next_char (c)) {
    if (g_ascii_isalnum (*c))
      g_string_append_c (squeezed, g_ascii_tolower (*c));
    else if (!g_ascii_isprint (*c) && g_unichar_isalnum (g_utf8_get_char (c)))
      g_string_append_unichar (squeezed, g_unichar_tolower (g_utf8_get_char (c)));
  }
}

char *
mw_spelling_squeeze (const char *word)
{
  GString *squeezed = g_string_new (NULL);

  squeeze_into (squeezed, word);
  return g_string_free (squeezed, FALSE);
}

/* How many letters must be added, dropped, changed or swapped to turn `a` into `b`. */
static guint
count_slips (const char *a, const char *b)
{
  gsize n = strlen (a), m = strlen (b);
  guint8 slips[LONGEST_WORD + 1][LONGEST_WORD + 1];

  if (MAX (n, m) > LONGEST_WORD || MAX (n, m) - MIN (n, m) > MOST_SLIPS)
    return G_MAXUINT;

  for (gsize i = 0; i <= n; i++) {
    for (gsize j = 0; j <= m; j++) {
      if (i == 0 || j == 0) {
        slips[i][j] = i + j;
        continue;
      }
      int fewest = MIN (slips[i - 1][j], slips[i][j - 1]) + 1;

      fewest = MIN (fewest, slips[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        fewest = MIN (fewest, slips[i - 2][j - 2] + 1);
      slips[i][j] = fewest;
    }
  }
  return slips[n][m];
}

typedef struct Search {
  char *typed;    /* squeezed */
  GString *tried; /* the latest word, squeezed */
  guint slips_to_beat;
  const char *nearest;
} Search;

static Search
search_begin (const char *typed)
{
  char *squeezed = mw_spelling_squeeze (typed);

  return (Search){ squeezed, g_string_new (NULL),
                   MIN (strlen (squeezed) / 3, MOST_SLIPS) + (*squeezed != '\0'), NULL };
}

static void
search_try (Search *search, const char *word, const char *answer)
{
  squeeze_into (search->tried, word);

  /* After a near miss only the same word can do better, and that needs no table. */
  if (search->slips_to_beat <= 1 && !g_str_equal (search->typed, search->tried->str))
    return;

  guint slips = count_slips (search->typed, search->tried->str);

  if (slips < search->slips_to_beat) {
    search->slips_to_beat = slips;
    search->nearest = answer;
  }
}

static const char *
search_end (Search *search)
{
  g_free (search->typed);
  g_string_free (search->tried, TRUE);
  return search->nearest;
}

const char *
mw_spelling_suggest (const char *typed, const char *const *words)
{
  Search search = search_begin (typed);

  for (; *words; words++)
    search_try (&search, *words, *words);
  return search_end (&search);
}

const char *
mw_spelling_suggest_key (const char *typed, const MwRowType *type)
{
  Search search = search_begin (typed);

  for (guint i = 0; i < type->n_fields; i++)
    search_try (&search, type->fields[i].key, type->fields[i].key);
  for (guint i = 0; i < type->n_fields; i++)
    search_try (&search, type->fields[i].label, type->fields[i].key);
  return search_end (&search);
}

const char *
mw_spelling_suggest_option (const char *typed, const MwField *field)
{
  Search search = search_begin (typed);

  for (const MwOption *option = field->options; option->key; option++)
    search_try (&search, option->key, option->key);
  for (const MwOption *option = field->options; option->key; option++)
    search_try (&search, option->label, option->key);
  return search_end (&search);
}

const char *
mw_spelling_suggest_target (const char *typed, const MwRow *row, const MwField *field)
{
  g_autoptr (GPtrArray) targets = mw_row_list_targets (row, field);
  Search search = search_begin (typed);

  for (guint i = 0; i < MIN (targets->len, MOST_TARGETS); i++)
    search_try (&search, mw_row_get_name (targets->pdata[i]), mw_row_get_name (targets->pdata[i]));
  return search_end (&search);
}

char *
mw_spelling_dup_message (const char *suggestion, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (!suggestion)
    return g_steal_pointer (&message);
  /* Translators: the first %s is a whole sentence without its full stop. */
  return g_strdup_printf (_ ("%s. Did you mean “%s”?"), message, suggestion);
}
