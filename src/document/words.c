#include "config.h"

#include "document/words.h"

#include <glib/gi18n.h>

GPtrArray *
mw_document_list_words (MwDocument *document)
{
  static const MwRowKind kinds[] = { MW_ROW_NOUN, MW_ROW_VERB };
  GPtrArray *words = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    for (guint j = 0; j < mw_document_get_n_records (document, kinds[i]); j++) {
      const MwRow *word = mw_document_get_record (document, kinds[i], j);

      if (mw_row_is_enabled (word))
        g_ptr_array_add (words, (gpointer) word);
    }
  }
  return words;
}

char *
mw_word_dup_spelling (const char *name)
{
  return g_utf8_strup (name, -1);
}

char *
mw_row_dup_words (const MwRow *row)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < mw_row_get_n_children (row, "words"); i++) {
    const MwRow *word = mw_row_get_child (row, "words", i);
    const char *name = mw_row_get_text (word, mw_row_has (word, "noun") ? "noun" : "verb");
    g_autofree char *spelling = mw_word_dup_spelling (*name ? name : "…");

    if (mw_row_is_enabled (word))
      g_string_append_printf (text, "%s%s", text->len ? " " : "", spelling);
  }
  return g_string_free (text, FALSE);
}

/* ---- Typing ---- */

static const char *
skip_spaces (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

/* The word that spelled-out text begins with, or NULL. `*text` moves past it. */
static const MwRow *
read_word (const GPtrArray *words, const char **text, gboolean prefers_verb)
{
  const MwRow *best = NULL;
  gsize best_length = 0;

  for (guint i = 0; i < words->len; i++) {
    g_autofree char *spelling =
      g_strstrip (mw_word_dup_spelling (mw_row_get_name (words->pdata[i])));
    gsize length = strlen (spelling);

    if (length > 0 && g_str_has_prefix (*text, spelling)
        && ((*text)[length] == '\0' || g_ascii_isspace ((*text)[length]))
        && (length > best_length || (length == best_length && prefers_verb))) {
      best = words->pdata[i];
      best_length = length;
    }
  }
  *text = skip_spaces (*text + best_length);
  return best;
}

/* The second word is a verb, and so is the last of a redefinition. */
static gboolean
wants_verb (MwDocument *document, const MwWordList *so_far)
{
  return so_far->count == 1
         || (so_far->count == 2
             && mw_row_get_kind (mw_document_get_row (document, so_far->words[0])) == MW_ROW_VERB);
}

gboolean
mw_words_parse (MwDocument *document, const char *text, MwWordList *out_list, GError **error)
{
  g_autoptr (GPtrArray) words = mw_document_list_words (document);
  g_autofree char *spelled = mw_word_dup_spelling (text);

  *out_list = (MwWordList){ 0 };
  for (const char *rest = skip_spaces (spelled); *rest;) {
    const MwRow *word = read_word (words, &rest, wants_verb (document, out_list));

    if (!word) {
      g_autofree char *unknown = g_strndup (rest, strcspn (rest, " \t\r\n"));

      g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_VALUE,
                   _ ("There is no noun or verb “%s”"), unknown);
      return FALSE;
    }
    if (out_list->count == MW_MAX_WORDS) {
      g_set_error (
        error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_LIMIT,
        ngettext ("A board holds at most %d word", "A board holds at most %d words", MW_MAX_WORDS),
        MW_MAX_WORDS);
      return FALSE;
    }
    out_list->words[out_list->count++] = mw_row_get_id (word);
  }
  return TRUE;
}

char *
mw_words_complete (MwDocument *document, const char *text)
{
  g_autoptr (GPtrArray) words = mw_document_list_words (document);
  g_autofree char *spelled = mw_word_dup_spelling (text);
  const char *rest = skip_spaces (spelled);
  g_autofree char *ending = NULL;
  guint place = 0;

  while (*rest && read_word (words, &rest, FALSE))
    place++;
  /* The second word is most likely a verb, and those are listed last. */
  for (guint i = 0; *rest && i < words->len; i++) {
    const MwRow *word = words->pdata[i];
    g_autofree char *spelling = mw_word_dup_spelling (mw_row_get_name (word));

    if (!g_str_has_prefix (spelling, rest))
      continue;
    if (place != 1 || mw_row_get_kind (word) == MW_ROW_VERB)
      return g_strdup (spelling + strlen (rest));
    if (!ending)
      ending = g_strdup (spelling + strlen (rest));
  }
  return g_steal_pointer (&ending);
}

/* ---- Setting ---- */

gboolean
mw_row_set_words (MwRow *draft, MwDocument *document, const MwWordList *list)
{
  mw_row_clear_list (draft, "words");
  for (guint i = 0; i < list->count; i++) {
    const MwRow *record = mw_document_get_row (document, list->words[i]);

    if (!record)
      return FALSE;
    mw_row_set_text (mw_row_append_new (draft, "words"),
                     mw_row_get_kind (record) == MW_ROW_NOUN ? "noun" : "verb",
                     mw_row_get_name (record));
  }
  return TRUE;
}

gboolean
mw_document_set_words (MwDocument *document, MwRowId row, const MwWordList *list, GError **error)
{
  const MwRow *owner = mw_document_get_row (document, row);
  g_autoptr (MwRow) model = mw_row_new (MW_ROW_BOARD);

  if (!owner || !mw_row_set_words (model, document, list)) {
    g_set_error_literal (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_PLACE,
                         _ ("The board or one of its words has been deleted"));
    return FALSE;
  }

  const MwField *field = mw_row_get_field (owner, "words");

  mw_document_begin_step (document);
  gboolean done = mw_document_reset (document, row, field, error);
  for (guint i = 0; done && i < list->count; i++)
    done = mw_document_insert (document, row, field, MW_AT_END,
                               mw_row_copy (mw_row_get_child (model, "words", i)), error)
           != 0;
  return mw_document_finish_step (document, done);
}

gboolean
mw_document_has_board (MwDocument *document, const char *name)
{
  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_SCENE); i++) {
    const MwRow *board =
      mw_row_find_child (mw_document_get_record (document, MW_ROW_SCENE, i), "boards", name);

    if (board && g_str_equal (mw_row_get_name (board), name))
      return TRUE;
  }
  return FALSE;
}
