/* A page of the manual, read from Markdown into a flat list of passages.
 *
 * An address is a file's path from the top of the source tree, with an anchor if it means a
 * heading: "docs/rules.md#curves". Anchors are spelled as GitHub spells them.
 */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum MwPassageKind {
  MW_PASSAGE_HEADING,
  MW_PASSAGE_PARAGRAPH,
  MW_PASSAGE_QUOTE,
  MW_PASSAGE_CODE,
  MW_PASSAGE_TABLE,
  MW_PASSAGE_PICTURE,
} MwPassageKind;

typedef struct MwLink {
  char *address; /* or a whole URI, if it leads out of the manual */
  char *text;
} MwLink;

typedef struct MwPassage {
  MwPassageKind kind;
  guint level;      /* a heading's, from 1 */
  guint columns;    /* a table's, whose first row holds the titles */
  guint depth;      /* how many lists it is in */
  char *marker;     /* the bullet or number, if it begins an item of a list */
  char *address;    /* a heading's own, or that of a picture's file */
  GString *text;    /* all of it, plain; for a picture, what it shows */
  GPtrArray *cells; /* GStrings of label markup: a table's row by row, and otherwise one */
  GArray *links;    /* of MwLink */
} MwPassage;

typedef struct MwArticle {
  char *path;
  char *title;
  GPtrArray *passages;
} MwArticle;

/* `text` is UTF-8. Unless `path` ends in ".md", it becomes one passage of code. */
MwArticle *mw_article_new (const char *path, const char *text);
void mw_article_free (MwArticle *self);

/* The heading with that address, or the first passage if it is the article's path; else NULL. */
const MwPassage *mw_article_find (const MwArticle *self, const char *address);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwArticle, mw_article_free)

G_END_DECLS
