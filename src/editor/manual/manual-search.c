#include "config.h"

#include "editor/manual/manual-search.h"

/* A word counts once for each passage that has it, up to a limit, and far more in a heading. */
#define MOST_MENTIONS 5
#define HEADING_RANK 10

#define EXCERPT_LEAD 20 /* bytes */
#define EXCERPT_CHARACTERS 120

/* A pattern for each word, which matches it wherever a word of the text begins so. */
static GStrv
dup_patterns (const char *query)
{
  g_auto (GStrv) words = g_strsplit_set (query, " \t\n", -1);
  g_autoptr (GStrvBuilder) patterns = g_strv_builder_new ();

  for (char **word = words; *word; word++) {
    g_autofree char *escaped = g_regex_escape_string (*word, -1);
    g_autofree char *pattern = g_strconcat ("(?<!\\p{L})", escaped, NULL);

    if (**word)
      g_strv_builder_add (patterns,
                          g_unichar_isalpha (g_utf8_get_char (*word)) ? pattern : escaped);
  }
  return g_strv_builder_end (patterns);
}

GRegex *
mw_manual_query_to_regex (const char *query)
{
  g_auto (GStrv) patterns = dup_patterns (query);
  g_autofree char *any = g_strjoinv ("|", patterns);

  return *any ? g_regex_new (any, G_REGEX_CASELESS, 0, NULL) : NULL;
}

static gboolean
mentions (const MwPassage *passage, const GRegex *word)
{
  return g_regex_match (word, passage->text->str, 0, NULL);
}

/* A section is a heading and the passages up to the next. 0 if it lacks a word. */
static guint
rank_section (MwPassage **section, guint length, GPtrArray *words)
{
  guint rank = 0;

  for (guint w = 0; w < words->len; w++) {
    guint count = 0;

    for (guint i = 0; i < length; i++)
      count += mentions (section[i], words->pdata[w]);
    if (count == 0)
      return 0;
    rank += MIN (count, MOST_MENTIONS) + HEADING_RANK * mentions (section[0], words->pdata[w]);
  }
  return rank;
}

static const MwPassage *
find_best_passage (MwPassage **section, guint length, GPtrArray *words)
{
  const MwPassage *best = section[0];
  guint most = 0;

  for (guint i = 0; i < length; i++) {
    guint count = 0;

    for (guint w = 0; w < words->len; w++)
      count += mentions (section[i], words->pdata[w]);
    if (count > most) {
      most = count;
      best = section[i];
    }
  }
  return best;
}

static void
search_chapter (const MwChapter *chapter, GPtrArray *words, GArray *hits)
{
  MwPassage **passages = (MwPassage **) chapter->article->passages->pdata;
  guint count = chapter->article->passages->len;

  for (guint start = 0, end = 0; start < count; start = end) {
    MwManualHit hit = { .chapter = chapter, .heading = passages[start] };

    do
      end++;
    while (end < count && passages[end]->kind != MW_PASSAGE_HEADING);

    hit.rank = rank_section (passages + start, end - start, words);
    if (hit.rank > 0) {
      hit.passage = find_best_passage (passages + start, end - start, words);
      g_array_append_val (hits, hit);
    }
  }
}

static int
compare_hits (gconstpointer a, gconstpointer b)
{
  return (int) ((const MwManualHit *) b)->rank - (int) ((const MwManualHit *) a)->rank;
}

GArray *
mw_manual_search (MwManual *manual, const char *query)
{
  const GArray *contents = mw_manual_get_contents (manual);
  g_auto (GStrv) patterns = dup_patterns (query);
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func ((GDestroyNotify) g_regex_unref);
  GArray *hits = g_array_new (FALSE, FALSE, sizeof (MwManualHit));

  for (char **pattern = patterns; *pattern; pattern++) {
    GRegex *word = g_regex_new (*pattern, G_REGEX_CASELESS, 0, NULL);

    if (!word) /* too long to compile, and so for any page to have */
      return hits;
    g_ptr_array_add (words, word);
  }
  for (guint i = 0; i < contents->len; i++)
    search_chapter (&g_array_index (contents, MwChapter, i), words, hits);
  g_array_sort (hits, compare_hits); /* stable, so ties keep the manual's order */
  return hits;
}

char *
mw_manual_hit_dup_excerpt (const MwManualHit *hit, const GRegex *words)
{
  GPtrArray *passages = hit->chapter->article->passages;
  const char *text = hit->passage->text->str;
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *excerpt = NULL;
  guint position;
  int start = 0;

  /* The heading is shown anyway. */
  if (hit->passage == hit->heading && g_ptr_array_find (passages, hit->heading, &position)
      && position + 1 < passages->len)
    text = ((MwPassage *) passages->pdata[position + 1])->text->str;

  if (g_regex_match (words, text, 0, &match))
    g_match_info_fetch_pos (match, 0, &start, NULL);
  start = MAX (start - EXCERPT_LEAD, 0);
  while (start > 0 && !g_ascii_isspace (text[start - 1]))
    start--;

  excerpt =
    g_utf8_substring (text + start, 0, MIN (g_utf8_strlen (text + start, -1), EXCERPT_CHARACTERS));
  return g_strconcat (start > 0 ? "…" : "", g_strdelimit (excerpt, "\n", ' '), NULL);
}
