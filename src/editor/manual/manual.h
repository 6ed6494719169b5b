/* The README and docs, as compiled into the program. See article.h for addresses. */
#pragma once

#include "editor/manual/article.h"

G_BEGIN_DECLS

#define MW_MANUAL_RESOURCES "/org/mindwright/Editor/manual/"
#define MW_MANUAL_FRONT "README.md"
#define MW_MANUAL_TUTORIAL "docs/tutorial.md"

typedef struct MwChapter {
  const char *part; /* the contents start a part with this title here; may be NULL */
  const char *title;
  const MwArticle *article;
} MwChapter;

typedef struct MwManual MwManual;

MwManual *mw_manual_new (void);
void mw_manual_free (MwManual *self);

/* Of MwChapter: the README, and then the pages that its tables list under "Manual". */
const GArray *mw_manual_get_contents (MwManual *self);

/* The article that `address` lies in, which lives as long as the manual; NULL if there is none. */
const MwArticle *mw_manual_get_article (MwManual *self, const char *address);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwManual, mw_manual_free)

G_END_DECLS
