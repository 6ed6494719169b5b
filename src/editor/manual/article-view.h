/* Shows one article of the manual, in a column that scrolls. */
#pragma once

#include <gtk/gtk.h>

#include "editor/manual/article.h"

G_BEGIN_DECLS

#define MW_TYPE_ARTICLE_VIEW (mw_article_view_get_type ())
G_DECLARE_FINAL_TYPE (MwArticleView, mw_article_view, MW, ARTICLE_VIEW, GtkWidget)

/* A place in the text, which holds at any width. The article must outlive its use. */
typedef struct MwReadingPlace {
  const MwArticle *article;
  const MwPassage *passage;
  double past; /* the share of the passage that lies above the view */
} MwReadingPlace;

/* Whatever matches `marked`, which may be NULL, is highlighted. */
void mw_article_view_show (MwArticleView *self, MwReadingPlace place, GRegex *marked);

/* What is at the top of the view. Its article is NULL until one has been shown. */
MwReadingPlace mw_article_view_get_place (MwArticleView *self);

G_END_DECLS
