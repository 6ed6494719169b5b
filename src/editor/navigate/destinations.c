#include "editor/navigate/destinations.h"

#include "editor/form/matching.h"

/* How well a title answers what was typed, from the best. */
typedef enum Fit {
  FIT_WHOLE,       /* "patrol" for Patrol */
  FIT_START,       /* "pat" */
  FIT_WORD_STARTS, /* "wa ni" for Night Watch */
  FIT_INSIDE,      /* "rol" */
  FIT_WITH_DETAIL, /* "task pat" */
  FIT_LETTERS,     /* "ptrl" */
  FIT_NONE,
} Fit;

typedef struct Entry {
  MwDestination destination; /* first, so that an entry is one */
  char *title, *detail;      /* folded for searching */
  guint length;              /* of that title */
  Fit fit;                   /* in the latest search */
} Entry;

struct MwDestinations {
  GPtrArray *entries;
};

/* --- Gathering --- */

static void
entry_free (Entry *entry)
{
  g_free (entry->destination.title);
  g_free (entry->destination.detail);
  g_free (entry->destination.action);
  g_clear_pointer (&entry->destination.target, g_variant_unref);
  g_clear_object (&entry->destination.origin);
  g_free (entry->title);
  g_free (entry->detail);
  g_free (entry);
}

MwDestinations *
mw_destinations_new (void)
{
  MwDestinations *self = g_new (MwDestinations, 1);

  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free);
  return self;
}

void
mw_destinations_free (MwDestinations *self)
{
  g_ptr_array_unref (self->entries);
  g_free (self);
}

static MwDestination *
add (MwDestinations *self, MwDestinationKind kind, const char *title, const char *detail)
{
  Entry *entry = g_new0 (Entry, 1);

  entry->destination =
    (MwDestination){ .kind = kind, .title = g_strdup (title), .detail = g_strdup (detail) };
  entry->title = mw_search_fold (title);
  entry->detail = mw_search_fold (detail);
  entry->length = strlen (entry->title);
  g_ptr_array_add (self->entries, entry);
  return &entry->destination;
}

static void
set_place (MwDestination *destination, const MwPage *page, MwRowId row, const GArray *recent)
{
  destination->page = page;
  destination->row = row;
  for (guint i = 0; i < recent->len; i++) {
    const MwProjectPlace *place = &g_array_index (recent, MwProjectPlace, i);

    if (place->page == page && place->record == row)
      destination->recency = recent->len - i;
  }
}

static char *
dup_path (const char *outer, const char *inner)
{
  return *inner ? g_strconcat (outer, " › ", inner, NULL) : g_strdup (outer);
}

static void
add_contents (MwDestinations *self, const MwPage *page, const MwRow *scene)
{
  const MwRowType *type = mw_row_get_type (scene);
  g_autofree char *detail = dup_path (mw_page_get_title (page), mw_row_get_name (scene));

  for (const MwField *list = type->fields; list < type->fields + type->n_fields; list++) {
    for (guint i = 0; i < mw_row_count (scene, list); i++) {
      const MwRow *row = mw_row_at (scene, list, i);

      if (*mw_row_get_name (row)) {
        MwDestination *content = add (self, MW_DESTINATION_CONTENT, mw_row_get_name (row), detail);

        content->page = page;
        content->row = mw_row_get_id (row);
      }
    }
  }
}

static void
add_page (MwDestinations *self, const MwPage *page, MwDocument *document, const GArray *recent)
{
  const MwField *table = mw_page_get_table (page);
  const char *title = mw_page_get_title (page);

  set_place (add (self, MW_DESTINATION_PAGE, title, ""), page, 0, recent);
  for (guint i = 0; table && i < mw_document_get_n_records (document, table->kind); i++) {
    const MwRow *record = mw_document_get_record (document, table->kind, i);
    g_autofree char *detail = dup_path (title, mw_row_get_text (record, "folder"));

    set_place (add (self, MW_DESTINATION_RECORD, mw_row_get_name (record), detail), page,
               mw_row_get_id (record), recent);
    if (table->kind == MW_ROW_SCENE)
      add_contents (self, page, record);
  }
}

void
mw_destinations_add_project (MwDestinations *self, MwDocument *document, const GArray *recent)
{
  for (guint i = 0; i < mw_pages_count (); i++)
    add_page (self, mw_pages_get (i), document, recent);
}

static gboolean
is_same_command (gconstpointer entry, gconstpointer other)
{
  const MwDestination *a = entry, *b = other;

  return a->kind == MW_DESTINATION_COMMAND && a->origin == b->origin
         && g_str_equal (a->title, b->title);
}

void
mw_destinations_add_command (MwDestinations *self, const char *title, const char *detail,
                             GtkWidget *origin, const char *action, GVariant *target)
{
  const MwDestination wanted = { .title = (char *) title, .origin = origin };

  if (g_ptr_array_find_with_equal_func (self->entries, &wanted, is_same_command, NULL))
    return;

  MwDestination *command = add (self, MW_DESTINATION_COMMAND, title, detail ? detail : "");

  g_set_object (&command->origin, origin);
  command->action = g_strdup (action);
  command->target = target ? g_variant_ref_sink (target) : NULL;
}

/* --- Searching --- */

static gboolean
starts_a_word (const char *text, const char *word)
{
  for (const char *at = strstr (text, word); at; at = strstr (at + 1, word))
    if (at == text || !g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (at))))
      return TRUE;
  return FALSE;
}

/* Whether `text` starts with the first of them, and has the others in their order. */
static gboolean
has_letters (const char *text, const char *letters)
{
  if (g_utf8_get_char (text) != g_utf8_get_char (letters))
    return FALSE;
  for (; *text && *letters; text = g_utf8_next_char (text))
    if (g_utf8_get_char (text) == g_utf8_get_char (letters))
      letters = g_utf8_next_char (letters);
  return !*letters;
}

static Fit
fit_word (const Entry *entry, const char *word)
{
  if (starts_a_word (entry->title, word))
    return FIT_WORD_STARTS;
  if (strstr (entry->title, word))
    return FIT_INSIDE;
  if (starts_a_word (entry->detail, word))
    return FIT_WITH_DETAIL;
  return has_letters (entry->title, word) ? FIT_LETTERS : FIT_NONE;
}

/* A phrase fits only as well as the worst of its words. */
static Fit
fit_phrase (const Entry *entry, const char *phrase, GStrv words)
{
  Fit worst = FIT_WORD_STARTS;

  if (g_str_has_prefix (entry->title, phrase))
    return g_str_equal (entry->title, phrase) ? FIT_WHOLE : FIT_START;
  for (guint i = 0; words[i] && worst != FIT_NONE; i++) {
    Fit fit = *words[i] ? fit_word (entry, words[i]) : worst;

    worst = MAX (worst, fit);
  }
  return worst;
}

static Fit
fit_nothing (const MwDestination *destination)
{
  return destination->recency > 0 || !destination->row ? FIT_WHOLE : FIT_NONE;
}

static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const Entry *a = *(const Entry *const *) first;
  const Entry *b = *(const Entry *const *) second;

  if (a->fit != b->fit)
    return (int) a->fit - (int) b->fit;
  if (a->destination.recency != b->destination.recency)
    return (int) b->destination.recency - (int) a->destination.recency;
  if (a->destination.kind != b->destination.kind)
    return (int) a->destination.kind - (int) b->destination.kind;

  /* A shorter title is nearer to what was typed. The sort is stable, so the rest stay in order. */
  return a->fit == FIT_WHOLE || a->fit == FIT_WITH_DETAIL ? 0 : (int) a->length - (int) b->length;
}

GPtrArray *
mw_destinations_search (MwDestinations *self, const char *typed)
{
  g_auto (GStrv) words = mw_search_words_new (typed);
  g_autofree char *phrase = g_strjoinv (" ", words);
  GPtrArray *matches = g_ptr_array_new ();

  for (guint i = 0; i < self->entries->len; i++) {
    Entry *entry = self->entries->pdata[i];

    entry->fit = *phrase ? fit_phrase (entry, phrase, words) : fit_nothing (&entry->destination);
    if (entry->fit != FIT_NONE)
      g_ptr_array_add (matches, entry);
  }
  g_ptr_array_sort (matches, compare_entries);
  return matches;
}
