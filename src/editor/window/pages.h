/* The pages of the window, in the sidebar's order. */
#pragma once

#include "document/row.h"

G_BEGIN_DECLS

#define MW_PAGE_EXPECTATIONS "expectations"
#define MW_PAGE_PROBLEMS "problems"
#define MW_PAGE_SETTINGS "settings"

typedef struct MwPage {
  const char *id;      /* a table's key in the project, or that of Problems or Settings */
  const char *manual;  /* the address of what the manual says about it */
  const char *section; /* the sidebar starts a section with this title here; may be NULL */
  const char *empty;   /* an empty table's title, */
  const char *purpose; /* what it is for, */
  const char *start;   /* and the button that adds its first record; all untranslated */
} MwPage;

guint mw_pages_count (void);
const MwPage *mw_pages_get (guint position);
guint mw_page_get_position (const MwPage *page);
/* NULL if there is none. */
const MwPage *mw_pages_find (const char *id);
/* The page that shows `field` of `row`. `field` may be NULL. */
const MwPage *mw_pages_find_for_row (const MwRow *row, const MwField *field);

/* The project's list that it shows; NULL for Problems and Settings. */
const MwField *mw_page_get_table (const MwPage *page);
/* Translated. */
const char *mw_page_get_title (const MwPage *page);
char *mw_page_dup_icon_name (const MwPage *page);

G_END_DECLS
