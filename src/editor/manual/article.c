#include "config.h"

#include "editor/manual/article.h"

#include <md4c.h>

/* A translucent gray suits light and dark alike. */
#define CODE_SPAN "<span face=\"monospace\" size=\"90%\" bgcolor=\"#808080\" bgalpha=\"14%\">"
#define BULLETED (-1)

typedef struct Reader {
  MwArticle *article;
  MwPassage *passage; /* the one that text goes to, or NULL between two */
  GArray *lists;      /* for each list round it, the next item's number or BULLETED */
  char *marker;       /* for the next passage */
  guint quotes;       /* how many it is in */
  gsize link_start;   /* in the passage's text */
} Reader;

/* --- Passages --- */

static void
link_clear (gpointer data)
{
  MwLink *link = data;

  g_free (link->address);
  g_free (link->text);
}

static void
cell_free (gpointer cell)
{
  g_string_free (cell, TRUE);
}

static void
passage_free (gpointer data)
{
  MwPassage *passage = data;

  g_free (passage->marker);
  g_free (passage->address);
  g_string_free (passage->text, TRUE);
  g_ptr_array_unref (passage->cells);
  g_array_unref (passage->links);
  g_free (passage);
}

static MwPassage *
begin_passage (Reader *reader, MwPassageKind kind)
{
  MwPassage *passage = g_new0 (MwPassage, 1);

  passage->kind = kind;
  passage->depth = reader->lists->len;
  passage->marker = g_steal_pointer (&reader->marker);
  passage->text = g_string_new (NULL);
  passage->cells = g_ptr_array_new_with_free_func (cell_free);
  passage->links = g_array_new (FALSE, FALSE, sizeof (MwLink));
  g_array_set_clear_func (passage->links, link_clear);
  if (kind != MW_PASSAGE_TABLE)
    g_ptr_array_add (passage->cells, g_string_new (NULL));

  g_ptr_array_add (reader->article->passages, passage);
  reader->passage = passage;
  return passage;
}

/* A paragraph begins with its first text, since md4c announces none in a tight list. */
static MwPassage *
ensure_passage (Reader *reader)
{
  if (reader->passage)
    return reader->passage;
  return begin_passage (reader, reader->quotes > 0 ? MW_PASSAGE_QUOTE : MW_PASSAGE_PARAGRAPH);
}

static void
append_markup (Reader *reader, const char *markup)
{
  GPtrArray *cells = ensure_passage (reader)->cells;

  g_string_append (cells->pdata[cells->len - 1], markup);
}

static void
append_text (Reader *reader, const char *text, gssize length)
{
  g_autofree char *markup = g_markup_escape_text (text, length);

  append_markup (reader, markup);
  g_string_append_len (reader->passage->text, text, length);
}

/* --- Addresses --- */

static char *
dup_heading_address (const MwArticle *article, const char *title)
{
  g_autoptr (GString) base = g_string_new (article->path);
  char *address;

  g_string_append_c (base, '#');
  for (const char *c = title; *c; c = g_utf8_next_char (c)) {
    gunichar letter = g_utf8_get_char (c);

    if (g_unichar_isalnum (letter) || letter == '_' || letter == '-' || letter == ' ')
      g_string_append_unichar (base, letter == ' ' ? '-' : g_unichar_tolower (letter));
  }

  address = g_strdup (base->str);
  for (guint repeat = 1; mw_article_find (article, address); repeat++) {
    g_free (address);
    address = g_strdup_printf ("%s-%u", base->str, repeat);
  }
  return address;
}

static char *
dup_link_address (const MwArticle *article, const MD_ATTRIBUTE *attribute)
{
  g_autofree char *target = g_strndup (attribute->size ? attribute->text : "", attribute->size);
  g_autofree char *folder = g_build_filename ("/", article->path, "..", NULL);
  g_autofree char *path = NULL;

  if (g_uri_peek_scheme (target))
    return g_steal_pointer (&target);
  if (target[0] == '#')
    return g_strconcat (article->path, target, NULL);
  path = g_canonicalize_filename (target, folder);
  return g_strdup (g_path_skip_root (path));
}

/* --- What md4c calls. Each returns 0 to go on. --- */

static void
begin_item (Reader *reader)
{
  int *number = &g_array_index (reader->lists, int, reader->lists->len - 1);

  g_free (reader->marker);
  reader->marker = *number == BULLETED ? g_strdup ("•") : g_strdup_printf ("%d.", (*number)++);
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *user_data)
{
  Reader *reader = user_data;

  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
    int first = type == MD_BLOCK_OL ? (int) ((MD_BLOCK_OL_DETAIL *) detail)->start : BULLETED;

    g_array_append_val (reader->lists, first);
    reader->passage = NULL;
  } else if (type == MD_BLOCK_LI) {
    begin_item (reader);
  } else if (type == MD_BLOCK_QUOTE) {
    reader->quotes++;
    reader->passage = NULL;
  } else if (type == MD_BLOCK_H) {
    begin_passage (reader, MW_PASSAGE_HEADING)->level = ((MD_BLOCK_H_DETAIL *) detail)->level;
  } else if (type == MD_BLOCK_CODE) {
    begin_passage (reader, MW_PASSAGE_CODE);
  } else if (type == MD_BLOCK_TABLE) {
    begin_passage (reader, MW_PASSAGE_TABLE)->columns =
      ((MD_BLOCK_TABLE_DETAIL *) detail)->col_count;
  } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
    g_ptr_array_add (reader->passage->cells, g_string_new (NULL));
  }
  return 0;
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *user_data)
{
  Reader *reader = user_data;
  MwPassage *passage = reader->passage;

  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    g_array_set_size (reader->lists, reader->lists->len - 1);
  else if (type == MD_BLOCK_QUOTE)
    reader->quotes--;
  else if (type == MD_BLOCK_H)
    passage->address = dup_heading_address (reader->article, passage->text->str);
  else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
    g_string_append_c (passage->text, ' ');

  if (type == MD_BLOCK_TABLE || (passage && passage->kind != MW_PASSAGE_TABLE))
    reader->passage = NULL;
  return 0;
}

static void
begin_link (Reader *reader, const MD_SPAN_A_DETAIL *detail)
{
  MwLink link = { .address = dup_link_address (reader->article, &detail->href) };
  g_autofree char *markup = g_markup_printf_escaped ("<a href=\"%s\">", link.address);

  append_markup (reader, markup);
  g_array_append_val (reader->passage->links, link);
  reader->link_start = reader->passage->text->len;
}

static void
end_link (Reader *reader)
{
  GArray *links = reader->passage->links;

  g_array_index (links, MwLink, links->len - 1).text =
    g_strdup (reader->passage->text->str + reader->link_start);
  append_markup (reader, "</a>");
}

/* A picture in the midst of other text is only its description. */
static int
enter_span (MD_SPANTYPE type, void *detail, void *user_data)
{
  Reader *reader = user_data;

  if (type == MD_SPAN_EM)
    append_markup (reader, "<i>");
  else if (type == MD_SPAN_STRONG)
    append_markup (reader, "<b>");
  else if (type == MD_SPAN_CODE)
    append_markup (reader, CODE_SPAN);
  else if (type == MD_SPAN_A)
    begin_link (reader, detail);
  else if (type == MD_SPAN_IMG && !reader->passage)
    begin_passage (reader, MW_PASSAGE_PICTURE)->address =
      dup_link_address (reader->article, &((MD_SPAN_IMG_DETAIL *) detail)->src);
  return 0;
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *user_data)
{
  Reader *reader = user_data;

  if (type == MD_SPAN_EM)
    append_markup (reader, "</i>");
  else if (type == MD_SPAN_STRONG)
    append_markup (reader, "</b>");
  else if (type == MD_SPAN_CODE)
    append_markup (reader, "</span>");
  else if (type == MD_SPAN_A)
    end_link (reader);
  return 0;
}

static int
read_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *reader)
{
  if (type == MD_TEXT_SOFTBR)
    append_text (reader, " ", 1);
  else
    append_text (reader, text, size);
  return 0;
}

/* --- Articles --- */

static void
read_markdown (Reader *reader, const char *text)
{
  static const MD_PARSER parser = {
    .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
    .enter_block = enter_block,
    .leave_block = leave_block,
    .enter_span = enter_span,
    .leave_span = leave_span,
    .text = read_text,
  };

  if (md_parse (text, strlen (text), &parser, reader) != 0)
    g_error ("Out of memory while reading %s", reader->article->path);
}

static void
read_code (Reader *reader, const char *text)
{
  g_autofree char *name = g_path_get_basename (reader->article->path);
  MwPassage *heading = begin_passage (reader, MW_PASSAGE_HEADING);

  heading->level = 1;
  heading->address = g_strdup (reader->article->path);
  append_text (reader, name, -1);
  begin_passage (reader, MW_PASSAGE_CODE);
  append_text (reader, text, -1);
}

MwArticle *
mw_article_new (const char *path, const char *text)
{
  g_autoptr (GArray) lists = g_array_new (FALSE, FALSE, sizeof (int));
  MwArticle *self = g_new0 (MwArticle, 1);
  Reader reader = { .article = self, .lists = lists };
  const MwPassage *first;

  self->path = g_strdup (path);
  self->passages = g_ptr_array_new_with_free_func (passage_free);
  if (g_str_has_suffix (path, ".md"))
    read_markdown (&reader, text);
  else
    read_code (&reader, text);
  g_free (reader.marker);

  first = mw_article_find (self, path);
  self->title = g_strdup (first && first->kind == MW_PASSAGE_HEADING ? first->text->str : path);
  return self;
}

void
mw_article_free (MwArticle *self)
{
  g_free (self->path);
  g_free (self->title);
  g_ptr_array_unref (self->passages);
  g_free (self);
}

const MwPassage *
mw_article_find (const MwArticle *self, const char *address)
{
  for (guint i = 0; i < self->passages->len; i++) {
    const MwPassage *passage = self->passages->pdata[i];

    if (g_str_equal (address, self->path)
        || (passage->kind == MW_PASSAGE_HEADING && g_strcmp0 (passage->address, address) == 0))
      return passage;
  }
  return NULL;
}
