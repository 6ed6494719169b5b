#include "config.h"

#include "editor/manual/manual.h"

#include <gio/gio.h>

#define CONTENTS MW_MANUAL_FRONT "#manual"

struct MwManual {
  GHashTable *articles; /* those read so far, by path */
  GArray *contents;
};

const MwArticle *
mw_manual_get_article (MwManual *self, const char *address)
{
  g_autofree char *path = g_strndup (address, strcspn (address, "#"));
  g_autofree char *resource = g_strconcat (MW_MANUAL_RESOURCES, path, NULL);
  MwArticle *article = g_hash_table_lookup (self->articles, path);
  g_autoptr (GBytes) bytes = article ? NULL : g_resources_lookup_data (resource, 0, NULL);
  gsize size;
  const char *text = bytes ? g_bytes_get_data (bytes, &size) : NULL;

  if (text && g_utf8_validate_len (text, size, NULL)) {
    article = mw_article_new (path, text); /* a resource always ends in a zero */
    g_hash_table_insert (self->articles, article->path, article);
  }
  return article;
}

static void
add_chapters (MwManual *self, const MwPassage *table, const char *part)
{
  for (guint i = 0; i < table->links->len; i++) {
    const MwLink *link = &g_array_index (table->links, MwLink, i);
    MwChapter chapter = { part, link->text, mw_manual_get_article (self, link->address) };

    if (chapter.article) {
      g_array_append_val (self->contents, chapter);
      part = NULL;
    }
  }
}

static void
read_contents (MwManual *self)
{
  const MwArticle *front = mw_manual_get_article (self, MW_MANUAL_FRONT);
  MwChapter first = { NULL, front->title, front };
  const char *part = NULL;
  guint start;

  g_array_append_val (self->contents, first);
  if (!g_ptr_array_find (front->passages, mw_article_find (front, CONTENTS), &start))
    g_return_if_reached ();

  for (guint i = start + 1; i < front->passages->len; i++) {
    const MwPassage *passage = front->passages->pdata[i];

    if (passage->kind == MW_PASSAGE_HEADING)
      part = passage->text->str;
    else if (passage->kind == MW_PASSAGE_TABLE)
      add_chapters (self, passage, part);
  }
}

MwManual *
mw_manual_new (void)
{
  MwManual *self = g_new0 (MwManual, 1);

  self->articles =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) mw_article_free);
  self->contents = g_array_new (FALSE, FALSE, sizeof (MwChapter));
  read_contents (self);
  return self;
}

void
mw_manual_free (MwManual *self)
{
  g_array_unref (self->contents);
  g_hash_table_unref (self->articles);
  g_free (self);
}

const GArray *
mw_manual_get_contents (MwManual *self)
{
  return self->contents;
}
